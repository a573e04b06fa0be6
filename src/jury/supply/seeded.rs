//! The valid input for a seed, which is the same on every machine.

use super::sources::Supply;
use crate::error::Result;
use crate::inputs::{Recipe, Style};
use crate::jury::case::{Case, InputOrigin};
use crate::jury::official::Role;
use crate::problem::Task;
use crate::spec::{Random, Spec};
use crate::words::{Text, problem as say};

/// A generator takes no size, so the smallest or the largest of this many of its inputs stands in.
const CHOICES: usize = 24;
/// How many invalid inputs are put up with, in making a valid one.
const MOST_INVALID: u32 = 100;
/// The greatest size in a validator's small input, and in its usual one.
const SMALL_SIZE: i128 = 6;
const USUAL_SIZE: i128 = 600;
/// Reading an input back takes many times its size in memory, so a longer one is read only if it must be.
const LONG_INPUT: usize = 1 << 20;

impl Supply<'_> {
    /// By the description if there is one. Otherwise a generator gives it, but the validator gives the largest.
    pub(crate) fn for_seed(&mut self, seed: u64, style: Style) -> Result<Case> {
        let problem = self.jury.problem;
        problem.require(Task::Generate)?;
        if let Some(spec) = problem.description() {
            return self.described_for_seed(spec, seed, style);
        }
        let has_generators = !problem.inputs.generators.is_empty();
        if (style == Style::Largest || !has_generators)
            && let Some(case) = self.validators_for_seed(seed, style)?
        {
            return Ok(case);
        }
        if !has_generators {
            return Err(Role::Validator.error(say::validator_cannot_draw()));
        }
        self.generated_for_seed(seed, style)
    }

    fn described_for_seed(&mut self, spec: &Spec, seed: u64, style: Style) -> Result<Case> {
        let jury = self.jury;
        let is_valid_as_written = jury.problem.native().is_none() && !spec.text().contains('|');
        let mut random = Random::new(seed);
        let mut objection = None;
        for attempt in 0..=MOST_INVALID {
            let style = style.relaxed(attempt);
            let mut text = Vec::new();
            if !jury
                .problem
                .attempt(&mut random, style, &mut text, jury.cancel())
            {
                text = spec.draw(&mut random, style, jury.cancel())?;
            }
            jury.cancel().check()?;
            match self.validator.objection(&text)? {
                None if is_valid_as_written && text.len() > LONG_INPUT || self.fits(&text) => {
                    return Ok(Case::new(text, InputOrigin::Description));
                }
                reason => objection = reason.or(objection),
            }
        }
        Err(only_invalid(objection))
    }

    fn generated_for_seed(&mut self, first_seed: u64, style: Style) -> Result<Case> {
        let wanted = if style == Style::Mixed { 1 } else { CHOICES };
        let mut random = Random::new(first_seed);
        let seeds = std::iter::once(first_seed).chain(std::iter::repeat_with(|| random.seed()));
        let mut cases = Vec::new();
        let mut objection = None;
        for seed in seeds.take(wanted + MOST_INVALID as usize) {
            let text = self.generator.run(seed)?;
            self.jury.cancel().check()?;
            match self.validator.objection(&text)? {
                None if self.fits(&text) => {
                    cases.push(Case::new(text, InputOrigin::Generator(seed)))
                }
                reason => objection = reason.or(objection),
            }
            if cases.len() == wanted {
                break;
            }
        }
        let length = |case: &Case| case.input.len();
        let chosen = match style {
            Style::Small => cases.into_iter().min_by_key(length),
            _ => cases.into_iter().max_by_key(length),
        };
        chosen.ok_or_else(|| only_invalid(objection))
    }

    /// None if the validator gives no input.
    fn validators_for_seed(&mut self, seed: u64, style: Style) -> Result<Option<Case>> {
        let Some(parts) = self.parts()? else {
            return Ok(None);
        };
        let mut random = Random::new(seed);
        let recipes = match style {
            Style::Largest => Recipe::usual(parts, seed),
            Style::Small => (0..MOST_INVALID)
                .map(|_| Recipe::plain(random.word()).capped(SMALL_SIZE))
                .collect(),
            _ => (0..MOST_INVALID)
                .map(|_| Recipe::mixed(parts, USUAL_SIZE, &mut random))
                .collect(),
        };
        let mut longest: Option<Case> = None;
        for recipe in recipes {
            let Some(made) = self.make(recipe)? else {
                continue;
            };
            let is_enough = style != Style::Largest || made.reached[0];
            let is_longer = longest
                .as_ref()
                .is_none_or(|longest| longest.input.len() < made.text.len());
            if (is_enough || is_longer) && self.passes_validator(&made.text)? {
                longest = Some(self.case_of(recipe, made));
                if is_enough {
                    break;
                }
            }
        }
        Ok(longest)
    }
}

pub(super) fn only_invalid(objection: Option<Text>) -> crate::error::Error {
    Role::Generator.error(say::only_invalid_inputs(objection.unwrap_or_default()))
}
