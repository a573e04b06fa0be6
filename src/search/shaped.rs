//! Inputs by recipes: trying one, climbing toward a telling one, and bisecting a failing one's size.

use std::time::{Duration, Instant};

use super::rules;
use super::shared::Shared;
use super::worker::Worker;
use crate::control::Cutoff;
use crate::error::{ErrorKind, Result};
use crate::input::{Parts, Random, Recipe};
use crate::judge::{Case, Outcome};
use crate::problem::Reference;

/// The greatest size that a recipe at any scale may have.
const ANY_SCALE: i128 = 1 << 21;
/// A climb stays below this size, so that its steps are quick.
const CLIMBING_SCALE: i128 = 3000;
const CLIMBING_STEPS: usize = 12;
/// Bisecting ends when the sizes that pass and that fail are this close, as a share of the size.
const CLOSE_ENOUGH: i128 = 16;

/// The first size that a brute force is tried on. Each next one is four times as great.
const FIRST_PROBE: i128 = 500;

/// How long a reference that may be a brute force gets for a recipe's input.
fn answering_time(shared: &Shared) -> Duration {
    8 * shared.patience.unwrap_or_default()
}

/// What a climb goes toward.
#[derive(Clone, Copy)]
enum Goal {
    /// An answer with a number far from zero.
    ExtremeAnswer,
    /// Much time for each byte of input.
    Work,
}

impl Goal {
    fn score(self, outcome: &Outcome) -> f64 {
        match self {
            Goal::Work => {
                outcome.execution.time.as_secs_f64() / (outcome.case.input.len() as f64 + 1e5)
            }
            Goal::ExtremeAnswer => {
                let answer =
                    String::from_utf8_lossy(outcome.case.expected.as_deref().unwrap_or_default());
                answer
                    .split_whitespace()
                    .filter_map(|word| word.parse::<f64>().ok())
                    .map(f64::abs)
                    .fold(0.0, f64::max)
            }
        }
    }
}

impl Worker<'_> {
    /// The outcome of the stream's shaped place with this number. A climb gives its last.
    pub(super) fn run_shaped(&mut self, number: u64, cutoff: Cutoff) -> Result<Option<Outcome>> {
        let Some(parts) = self.supply.maker.parts()? else {
            return Ok(None);
        };
        let options = self.shared.options;
        let mut random = Random::stream(options.seed, !number);
        let recipe = match Recipe::listed(parts, options.seed).get(number as usize) {
            Some(&recipe) => recipe,
            // Time differs from run to run, so a repeatable search does not climb toward it.
            None if number % 4 == 1 && options.runs.is_none() => {
                return self.climb(Goal::Work, parts, &mut random, cutoff);
            }
            None if number % 2 == 1 => {
                return self.climb(Goal::ExtremeAnswer, parts, &mut random, cutoff);
            }
            None => Recipe::mixed(parts, ANY_SCALE, &mut random),
        };
        let outcome = self.try_recipe(recipe, cutoff)?;
        if outcome
            .as_ref()
            .is_some_and(|outcome| outcome.passed() && outcome.case.expected.is_none())
            && self.answerable() > 0
        {
            let smaller = recipe.capped(self.answerable());
            return Ok(self.try_recipe(smaller, cutoff)?.or(outcome));
        }
        Ok(outcome)
    }

    /// The greatest size that the reference can do, found from below, where trying is cheap.
    fn answerable(&mut self) -> i128 {
        let shared = self.shared;
        if !shared.problem.has_reference() || shared.patience.is_none() {
            return if shared.problem.has_reference() {
                i128::MAX
            } else {
                0
            };
        }
        let probe = || {
            let mut reference = Reference::new(shared.jury).with_patience(shared.patience);
            let (mut answerable, mut size, mut before) = (0, FIRST_PROBE, Duration::MAX);
            while let Some(made) = self
                .supply
                .maker
                .make(Recipe::plain(1).capped(size))
                .ok()
                .flatten()
            {
                let started = Instant::now();
                if !matches!(reference.answer(&made.text), Ok(Some(_))) {
                    break;
                }
                let took = started.elapsed();
                answerable = if made.widest < size { i128::MAX } else { size };
                if answerable > size
                    || took.mul_f64(took.div_duration_f64(before).max(4.0)) > answering_time(shared)
                {
                    break;
                }
                reference = reference.with_patience(Some(answering_time(shared)));
                (size, before) = (4 * size, took);
            }
            answerable
        };
        *shared.answerable.get_or_init(probe)
    }

    /// Changes one choice of a recipe at a time, and keeps those that score higher, until a run fails.
    fn climb(
        &mut self,
        goal: Goal,
        parts: Parts,
        random: &mut Random,
        cutoff: Cutoff,
    ) -> Result<Option<Outcome>> {
        let (mut best, mut height, mut last) =
            (Recipe::mixed(parts, CLIMBING_SCALE, random), 0.0, None);
        let options = self.shared.options;
        let has_time = || {
            options
                .time_limit()
                .is_none_or(|time| self.shared.started.elapsed() < time)
        };
        for _ in (0..CLIMBING_STEPS).take_while(|_| has_time()) {
            let recipe = best.mutated(parts, CLIMBING_SCALE, random);
            let Some(outcome) = self.try_recipe(recipe, cutoff)? else {
                continue;
            };
            if !outcome.passed() {
                return Ok(Some(outcome));
            }
            if goal.score(&outcome) >= height {
                (best, height) = (recipe, goal.score(&outcome));
            }
            last = Some(outcome);
        }
        Ok(last)
    }

    /// None if the recipe gives no input that the program may be judged by.
    fn try_recipe(&mut self, recipe: Recipe, cutoff: Cutoff) -> Result<Option<Outcome>> {
        let shared = self.shared;
        let Some(made) = self.supply.maker.make(recipe)? else {
            return Ok(None);
        };
        let is_described = shared.problem.inputs.spec.is_some();
        let mut reference = match shared.patience {
            Some(_) => Reference::new(shared.jury).with_patience(Some(answering_time(shared))),
            None if is_described => Reference::new(shared.jury),
            None => Reference::within_limits(shared.jury)?,
        };
        let answer = if (1..=self.answerable()).contains(&made.widest.max(1)) {
            reference.answer(&made.text)
        } else {
            Ok(None)
        };
        let expected = match answer {
            Ok(None) if shared.patience.is_some() => {
                shared.note_too_slow(&made.text);
                None
            }
            Ok(Some(answer)) if is_described || !answer.trim_ascii().is_empty() => Some(answer),
            Ok(None) if is_described => None,
            Err(error) if is_described || error.kind() != ErrorKind::Reference => {
                return Err(error);
            }
            _ => return Ok(None),
        };
        let case = Case {
            name: String::new(),
            input: made.text,
            expected,
        };
        let Some(outcome) = self.run_cold(case, cutoff)? else {
            return Ok(None);
        };
        if !outcome.passed() {
            if !is_described && !shared.may_blame(&outcome)? {
                return Ok(None);
            }
            shared.remember_recipe(&outcome, recipe, made.widest);
        }
        Ok(Some(outcome))
    }
}

/// If the best failure came from a recipe, makes it the least size at which that recipe fails.
pub(super) fn bisect(shared: &Shared, worker: &mut Worker, runs: &mut u64) -> Result<()> {
    let Some(best) = shared.best() else {
        return Ok(());
    };
    let Some((recipe, mut fails)) = shared.recipe_of(&best.outcome) else {
        return Ok(());
    };
    let (mut passes, mut verdict, limits) = (0, best.outcome.verdict(), shared.runners.limits());
    // Half of the time is left for the shrinker.
    let reserve = shared.closing().time_left() / 2;
    let has_time = || shared.closing().time_left() > reserve.max(rules::firm_time(limits));
    while fails - passes > 1 + fails / CLOSE_ENOUGH && has_time() {
        // Small sizes are cheap to try, so the number of digits is halved first.
        let size = (fails * passes.max(1)).isqrt().max(passes + 1);
        let tried = worker.try_recipe(recipe.capped(size), Cutoff::NEVER)?;
        *runs += u64::from(tried.is_some());
        match tried {
            Some(outcome) if rules::may_replace(&outcome, verdict, limits) => {
                (fails, verdict) = (size, outcome.verdict());
                shared.adopt(outcome);
            }
            _ => passes = size,
        }
    }
    Ok(())
}
