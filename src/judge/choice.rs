//! Which tests a problem gets: its fixed ones, and a repeatable choice of generated ones.

use std::collections::HashSet;

use super::outcome::Case;
use crate::error::{Error, ErrorKind, Result};
use crate::input::{Enumerator, Random, Recipe, Step, Style};
use crate::problem::{Generator, Jury, Maker, Validator};
use crate::words::problem as say;

/// A problem with at most this many inputs is tested on all of them.
const FEW_INPUTS: usize = 100;
const GENERATED: u64 = 40;
/// How the names of the small tests that are made from a validator begin.
pub(super) const FROM_VALIDATOR: &str = "drawn_";
const DRAWN: [(&str, Style, u64); 4] = [
    ("random_small", Style::Small, 4),
    ("random", Style::Mixed, 8),
    ("largest", Style::Largest, 1),
    ("extreme", Style::Extreme, 3),
];

/// Hands each distinct valid test to `keep`, with its answer if the problem states one.
pub(super) fn choose_tests(jury: &Jury, keep: &mut dyn FnMut(Case) -> Result<()>) -> Result<()> {
    let inputs = &jury.problem.inputs;
    let generator = Generator::new(jury);
    let mut validator = Validator::new(jury);
    let mut seen = HashSet::new();
    let mut offer = |name: String, input: Vec<u8>, expected: Option<Vec<u8>>| {
        // A second stored answer for one input is a test of its own, so that a clash shows.
        let is_new = seen.insert(blake3::hash(&input))
            || expected.is_some() && jury.problem.as_built_in().is_none();
        if is_new {
            keep(Case {
                name,
                input,
                expected,
            })
        } else {
            Ok(())
        }
    };
    let (samples, others): (Vec<_>, Vec<_>) =
        inputs.tests.iter().partition(|test| test.is_sample());
    for test in samples.into_iter().chain(others) {
        if let Some(input) = jury.fixed_test(test)? {
            offer(test.name.clone(), input, test.stored_answer()?)?;
        }
    }

    if let Some(all) = inputs
        .spec
        .as_ref()
        .and_then(|spec| few_inputs(Enumerator::new(spec)))
    {
        for (number, input) in (1..).zip(all) {
            if validator.fits(&input) && validator.objection(&input)?.is_none() {
                offer(format!("every_input_{number}"), input, None)?;
            }
        }
    } else if inputs.spec.is_some() {
        for (name, style, count) in DRAWN {
            for number in 1..=count {
                offer(
                    format!("{name}_{number}"),
                    generator.generate(number, style)?,
                    None,
                )?;
            }
        }
    }

    // A validator that stands alone gives the small tests too.
    let mut maker = Maker::new(jury);
    let stands_alone = inputs.spec.is_none()
        && inputs.generators.is_empty()
        && (jury.problem.reference_may_be_slow() || inputs.tests.is_empty());
    if stands_alone && let Some(parts) = maker.parts()? {
        for seed in 1..=GENERATED {
            if let Some(made) =
                maker.make(Recipe::mixed(parts, seed.into(), &mut Random::new(seed)))?
            {
                offer(format!("{FROM_VALIDATOR}{seed}"), made.text, None)?;
            }
        }
    }

    let mut objections = Vec::new();
    for seed in (1..=GENERATED).filter(|_| !inputs.generators.is_empty()) {
        let input = generator.run(seed)?;
        match validator.objection(&input)? {
            None if validator.fits(&input) => offer(format!("seed_{seed}"), input, None)?,
            reason => objections.push(reason.unwrap_or_default()),
        }
    }
    if objections.len() == GENERATED as usize {
        return Err(Error::new(
            ErrorKind::Generator,
            say::only_invalid_inputs(&objections[0]),
        ));
    }
    if !objections.is_empty() {
        jury.note(say::generated_left_out(objections.len(), GENERATED));
    }
    Ok(())
}

/// All of the inputs, if they are few.
pub(super) fn few_inputs(mut enumerator: Enumerator) -> Option<Vec<Vec<u8>>> {
    let mut all = Vec::new();
    for _ in 0..4 * FEW_INPUTS {
        let mut text = Vec::new();
        match enumerator.step(&mut text) {
            Step::Input if all.len() == FEW_INPUTS => break,
            Step::Input => all.push(text),
            Step::Working => {}
            Step::Done => return Some(all),
        }
    }
    None
}
