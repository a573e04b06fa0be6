//! Which tests a problem gets below its limits: its stored ones, and a repeatable choice of made ones.

use std::collections::HashSet;

use super::seeded::only_invalid;
use super::sources::Supply;
use crate::error::Result;
use crate::inputs::{Advance, Enumerator, Style};
use crate::jury::case::{Case, InputOrigin};
use crate::spec::Random;
use crate::words::problem as say;

/// A problem with at most this many inputs is tested on all of them.
const FEW_INPUTS: usize = 100;
/// How many tests the generators give, or a validator that stands alone.
const GENERATED: u64 = 40;
/// The tests from a description: their name, their style and their number.
const DESCRIBED: [(&str, Style, u64); 4] = [
    ("random_small", Style::Small, 4),
    ("random", Style::Mixed, 8),
    ("largest", Style::Largest, 1),
    ("extreme", Style::Extreme, 3),
];

/// What takes each test as it is made.
pub(super) type Keep<'k> = &'k mut dyn FnMut(Case) -> Result<()>;

/// Which tests reach a problem's limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Coverage {
    /// The small ones do: they are every input.
    SmallTests,
    /// Large ones can be made and answered.
    LargeTests,
    None,
}

impl Supply<'_> {
    pub(crate) fn coverage(&self) -> Coverage {
        if self.all_if_few().is_some() {
            Coverage::SmallTests
        } else if self.may_follow_recipes() && self.jury.problem.has_reference() {
            Coverage::LargeTests
        } else {
            Coverage::None
        }
    }

    /// Hands each distinct valid test to `keep`, with its answer if the problem stores one.
    pub(crate) fn small_tests(&mut self, keep: Keep) -> Result<()> {
        let problem = self.jury.problem;
        let mut seen = HashSet::new();
        let mut keep_new = |case: Case| {
            // A second stored answer for one input is a test of its own, so that a clash shows.
            let may_clash = case.expected.is_some();
            if seen.insert(blake3::hash(&case.input)) || may_clash {
                keep(case)?;
            }
            Ok(())
        };
        let (samples, others): (Vec<_>, Vec<_>) = problem
            .inputs
            .tests
            .iter()
            .partition(|test| test.is_sample());
        for test in samples.into_iter().chain(others) {
            if let Some(case) = self.stored(test)? {
                keep_new(case)?;
            }
        }
        if problem.is_described() {
            self.described_tests(&mut keep_new)?;
        }
        if !problem.inputs.generators.is_empty() {
            self.generated_tests(&mut keep_new)?;
        } else if !problem.is_described()
            && (problem.reference_may_be_slow() || problem.inputs.tests.is_empty())
        {
            self.validators_tests(&mut keep_new)?;
        }
        Ok(())
    }

    fn described_tests(&mut self, keep: Keep) -> Result<()> {
        if let Some(all) = self.all_if_few() {
            for (number, input) in (1..).zip(all) {
                if self.is_valid(&input)? {
                    keep(
                        Case::new(input, InputOrigin::Description)
                            .named(format!("every_input_{number}")),
                    )?;
                }
            }
            return Ok(());
        }
        for (name, style, count) in DESCRIBED {
            for number in 1..=count {
                keep(
                    self.for_seed(number, style)?
                        .named(format!("{name}_{number}")),
                )?;
            }
        }
        Ok(())
    }

    fn validators_tests(&mut self, keep: Keep) -> Result<()> {
        for seed in 1..=GENERATED {
            if let Some(case) = self.by_any_recipe(seed.into(), &mut Random::new(seed))? {
                keep(case.named(format!("drawn_{seed}")))?;
            }
        }
        Ok(())
    }

    fn generated_tests(&mut self, keep: Keep) -> Result<()> {
        let mut objections = Vec::new();
        for seed in 1..=GENERATED {
            let input = self.generator.run(seed)?;
            match self.validator.objection(&input)? {
                None if self.fits(&input) => keep(
                    Case::new(input, InputOrigin::Generator(seed)).named(format!("seed_{seed}")),
                )?,
                reason => objections.push(reason),
            }
        }
        if objections.len() == GENERATED as usize {
            return Err(only_invalid(objections.swap_remove(0)));
        }
        if !objections.is_empty() {
            self.jury
                .note(say::generated_left_out(objections.len(), GENERATED));
        }
        Ok(())
    }

    /// All of the description's inputs, if they are few.
    fn all_if_few(&self) -> Option<Vec<Vec<u8>>> {
        /// Some steps of the enumerator give no input.
        const MOST_STEPS: usize = 4 * FEW_INPUTS;
        let mut enumerator = Enumerator::new(self.jury.problem.description()?);
        let mut all = Vec::new();
        for _ in 0..MOST_STEPS {
            let mut text = Vec::new();
            match enumerator.step(&mut text) {
                Advance::Input if all.len() == FEW_INPUTS => break,
                Advance::Input => all.push(text),
                Advance::Working => {}
                Advance::Done => return Some(all),
            }
        }
        None
    }
}
