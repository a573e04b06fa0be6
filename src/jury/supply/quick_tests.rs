//! The few thousand small inputs that `judge` runs warm: the smallest in order, the corners, and drawn ones.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use super::sources::Supply;
use crate::control::Cutoff;
use crate::error::Result;
use crate::inputs::{Advance, Enumerator, Style};
use crate::jury::case::{Case, InputOrigin};
use crate::spec::Random;

/// They are made in rounds, each with some from every source, so that any first part of them is a fair mix.
const ROUNDS: u32 = 16;
const ENUMERATED: usize = 96;
const DRAWN: usize = 96;
const GENERATED: usize = 16;
const BY_VALIDATOR: usize = 12;
const CORNERS: usize = 12;
/// With at most about this many inputs, a problem gets them all.
const FEW_INPUTS: f64 = 4096.0;
const LONGEST_INPUT: usize = 1 << 13;
/// After this long, which only a slow reference or generator takes, no round begins but the second.
const MOST_TIME: Duration = Duration::from_millis(700);
/// After this long they end in any case.
const LONGEST_TIME: Duration = Duration::from_secs(3);

impl Supply<'_> {
    /// Each is valid, and has the reference's answer from a warm run.
    pub(crate) fn quick_tests(&mut self) -> Result<Vec<Case>> {
        let mut tests = Vec::new();
        if !self.jury.problem.has_reference() || !self.has_random_inputs()? {
            return Ok(tests);
        }
        let mut enumerator = self.enumerator();
        let is_few = enumerator
            .as_ref()
            .is_some_and(|all| all.estimate() <= FEW_INPUTS);
        let mut seen = HashSet::new();
        let mut random = Random::new(1);
        // What is built or learned on first use must not take their time.
        self.jury.assemble()?;
        self.parts()?;
        let started = Instant::now();
        let is_late = || started.elapsed() > LONGEST_TIME;
        for round in 0..ROUNDS {
            let steps = if is_few {
                FEW_INPUTS as usize / 8
            } else {
                ENUMERATED
            };
            let mut cases = self.next_enumerated(&mut enumerator, steps);
            let has_listed_all = is_few && enumerator.is_none();
            if round == 0 {
                let corners = self.enumerator().map(|all| all.corners(CORNERS));
                cases.extend(
                    corners
                        .into_iter()
                        .flatten()
                        .map(|input| Case::new(input, self.made_origin())),
                );
            }
            if !is_few {
                cases.extend(self.drawn_for(round, &mut random, Cutoff::when(&is_late))?);
            }
            cases.retain(|case| {
                case.input.len() <= LONGEST_INPUT && seen.insert(case.input.clone())
            });
            let valid = self.those_valid(cases, Cutoff::when(&is_late))?;
            tests.extend(self.answered_soon(valid, Cutoff::when(&is_late))?);
            if has_listed_all || is_late() || !is_few && round > 0 && started.elapsed() > MOST_TIME
            {
                break;
            }
        }
        Ok(tests)
    }

    /// The inputs of its next steps. It is taken away once it has listed all.
    pub(super) fn next_enumerated(
        &self,
        enumerator: &mut Option<Enumerator>,
        steps: usize,
    ) -> Vec<Case> {
        let mut cases = Vec::new();
        for _ in 0..steps {
            let mut text = Vec::new();
            match enumerator.as_mut().map(|all| all.step(&mut text)) {
                Some(Advance::Input) if text.len() <= LONGEST_INPUT => {
                    cases.push(Case::new(text, self.made_origin()))
                }
                Some(Advance::Working) => {}
                _ => *enumerator = None,
            }
        }
        cases
    }

    /// Sizes grow with the round. Half of the inputs have tiny values, and half have any.
    pub(super) fn drawn_for(
        &mut self,
        round: u32,
        random: &mut Random,
        cutoff: Cutoff,
    ) -> Result<Vec<Case>> {
        let jury = self.jury;
        let mut cases = Vec::new();
        let length = 3 + round;
        for number in 0..DRAWN as u32 {
            let bits = if number % 2 == 0 {
                2 + number % 7
            } else {
                i128::BITS
            };
            let style = Style::Within { length, bits };
            let mut text = Vec::new();
            let is_drawn = match jury.sketch() {
                Some(sketch) => sketch.attempt(random, style, &mut text, jury.cancel()),
                None => jury
                    .problem
                    .attempt(random, style, &mut text, jury.cancel()),
            };
            if !is_drawn || text.len() > LONGEST_INPUT {
                break;
            }
            cases.push(Case::new(text, self.made_origin()));
        }
        if !jury.problem.inputs.generators.is_empty() {
            let seeds: Vec<u64> = (0..GENERATED).map(|_| random.seed()).collect();
            cases.extend(self.generated_cases(&seeds, cutoff)?);
        }
        if !jury.problem.is_described() {
            for _ in 0..BY_VALIDATOR {
                cases.extend(self.by_any_recipe((2 * length).into(), random)?);
            }
        }
        Ok(cases)
    }

    pub(super) fn generated_cases(&mut self, seeds: &[u64], cutoff: Cutoff) -> Result<Vec<Case>> {
        let printed = self.generated(seeds, cutoff)?.into_iter().zip(seeds);
        Ok(printed
            .filter_map(|(text, &seed)| Some(Case::new(text?, InputOrigin::Generator(seed))))
            .collect())
    }
}
