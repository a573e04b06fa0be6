//! Inputs by recipes: trying one, and bisecting a failing one's size.

use std::time::{Duration, Instant};

use super::rules;
use super::shared::Shared;
use super::steering::Steering;
use super::worker::Worker;
use crate::control::Cutoff;
use crate::error::Result;
use crate::inputs::{Made, Recipe};
use crate::judge::Outcome;
use crate::jury::{Answer, Reference, Scale};
use crate::spec::Random;

/// The greatest size that a recipe at any scale may have.
const ANY_SCALE: i128 = 1 << 21;
/// A problem whose sizes go no further has its extremes in its values.
const SMALL_LIMITS: i128 = 24;
/// Bisecting ends when the sizes that pass and that fail are this close, as a share of the size.
const CLOSE_ENOUGH: i128 = 16;

/// A search climbs on counted work before the recipe with this number, when the commonest shapes have passed.
const USUAL_CLIMB: u64 = 8;
/// One for a broken limit does so before this one, and again after so many more.
const FIRST_CLIMB: u64 = 4;
const CLIMBS_EVERY: u64 = 12;

/// The first size that a brute force is tried on. Each next one is four times as great.
const FIRST_PROBE: i128 = 500;

/// How long a reference that may be a brute force gets for a recipe's input.
fn answering_time(shared: &Shared) -> Duration {
    8 * shared.patience.unwrap_or_default()
}

impl Worker<'_> {
    /// The outcome of the stream's shaped place with this number. A climb gives its last.
    pub(super) fn run_shaped(&mut self, number: u64, cutoff: Cutoff) -> Result<Option<Outcome>> {
        let Some(parts) = self.feeder.supply.parts()? else {
            return Ok(None);
        };
        let options = self.shared.options;
        let mut random = Random::stream(options.seed, !number);
        let listed = Recipe::listed(parts, options.seed);
        // The first recipe is only a smaller form of a later one, and where the limits are small it is the same.
        let is_small = |made: Made| made.widest <= SMALL_LIMITS;
        if number == 0
            && self
                .feeder
                .supply
                .make(Recipe::plain(1).capped(SMALL_LIMITS + 1))?
                .is_some_and(is_small)
        {
            return self.steer(Steering::Hunt, parts, &mut random, cutoff);
        }
        let climbs = match options.verdict {
            None => number == USUAL_CLIMB,
            Some(_) => options.is_about_limits() && number % CLIMBS_EVERY == FIRST_CLIMB,
        };
        if climbs {
            let climbed = self.steer(Steering::ClimbToWork, parts, &mut random, cutoff)?;
            if climbed.as_ref().is_some_and(|outcome| !outcome.passed()) {
                return Ok(climbed);
            }
        }
        let recipe = match (number as usize).checked_sub(listed.len()) {
            None => listed[number as usize],
            Some(turn) => match Steering::at(turn, options) {
                Some(steering) => return self.steer(steering, parts, &mut random, cutoff),
                None => Recipe::mixed(parts, ANY_SCALE, &mut random),
            },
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
            let mut answerable = 0;
            let mut size = FIRST_PROBE;
            let mut before = Duration::MAX;
            while let Some(made) = self
                .feeder
                .supply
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

    /// None if the recipe gives no input that the program may be judged by.
    pub(super) fn try_recipe(&mut self, recipe: Recipe, cutoff: Cutoff) -> Result<Option<Outcome>> {
        let shared = self.shared;
        let Some(made) = self.feeder.supply.make(recipe)? else {
            return Ok(None);
        };
        let is_described = shared.problem.is_described();
        let mut reference = match shared.patience {
            Some(_) => Reference::new(shared.jury).with_patience(Some(answering_time(shared))),
            None if is_described => Reference::new(shared.jury),
            None => Reference::within_limits(shared.jury)?,
        };
        let is_answerable = (1..=self.answerable()).contains(&made.widest.max(1));
        let mut case = self.feeder.supply.case_of(recipe, made);
        if is_answerable {
            match reference.answer_by_recipe(&case.input, case.origin)? {
                Answer::Given(answer) => case.expected = Some(answer),
                Answer::Lacking => {}
                Answer::Unfit(_) => return Ok(None),
            }
        } else if !is_described && shared.patience.is_none() {
            return Ok(None);
        }
        if case.expected.is_some() {
            shared.note_answered([&case.input[..]].into_iter());
        } else if shared.patience.is_some() {
            shared.note_too_slow(&case.input);
        }
        let Some(outcome) = self.run_cold(case, cutoff)? else {
            return Ok(None);
        };
        if shared.is_set_aside(&outcome)? {
            return Ok(None);
        }
        Ok(Some(outcome))
    }
}

/// If the best failure came from a recipe, makes it the least size at which that recipe fails.
pub(super) fn bisect(shared: &Shared, worker: &mut Worker, runs: &mut u64) -> Result<()> {
    let Some(best) = shared.best() else {
        return Ok(());
    };
    let Some(Scale {
        recipe,
        widest: mut fails,
    }) = best.outcome.case.scale
    else {
        return Ok(());
    };
    let mut passes = 0;
    let mut verdict = best.outcome.verdict();
    let limits = shared.runners.limits();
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
