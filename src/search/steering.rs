//! Choosing inputs by what earlier ones did, where drawing blindly would not come upon a mistake.

use std::collections::HashSet;
use std::time::Instant;

use super::options::Search;
use super::worker::Worker;
use crate::control::Cutoff;
use crate::error::Result;
use crate::inputs::Recipe;
use crate::judge::Outcome;
use crate::spec::{Parts, Random};

/// A climb stays below this size, so that its steps are quick.
const CLIMBING_SCALE: i128 = 3000;
const CLIMBING_STEPS: usize = 12;
/// A hunt looks at so many inputs, of at most this size, and runs the program on the best few.
const HUNTED: usize = 1200;
const HUNTING_SCALE: i128 = 12;
const BEST_KEPT: usize = 4;
/// The share of a search's time that one hunt or one exploration may take.
const MOST_SHARE: f64 = 0.12;
/// An exploration takes so many steps, at up to this size.
const EXPLORING_STEPS: usize = 150;
const EXPLORING_SCALE: i128 = 600;
const EXPLORING_FUEL: u64 = 200_000;

#[derive(Clone, Copy)]
pub(super) enum Steering {
    /// Toward an answer with a number far from zero.
    ClimbToAnswer,
    /// Toward much time for each byte of input.
    ClimbToTime,
    /// Toward the motif that makes the most counted work.
    ClimbToWork,
    /// For the most extreme answers among many small inputs, which only the reference is run on.
    Hunt,
    /// Toward statements that the program has not yet run, or not as often.
    Explore,
}

impl Steering {
    /// What is done in this turn after the listed recipes. None is a recipe at random.
    pub(super) fn at(turn: usize, options: &Search) -> Option<Steering> {
        match turn {
            0 | 2 => Some(Steering::Hunt),
            1 => Some(Steering::Explore),
            _ if turn % 32 == 19 && !options.is_about_answers() => Some(Steering::ClimbToWork),
            _ if turn.is_multiple_of(64) => Some(Steering::Hunt),
            _ if turn % 64 == 32 => Some(Steering::Explore),
            // Time differs from run to run, so a repeatable search does not climb toward it.
            _ if turn % 4 == 1 && options.runs.is_none() && !options.is_about_answers() => {
                Some(Steering::ClimbToTime)
            }
            _ => (turn % 2 == 1).then_some(Steering::ClimbToAnswer),
        }
    }
}

/// How far from zero the numbers of an answer lie.
fn magnitudes(answer: &[u8]) -> impl Iterator<Item = f64> {
    let words = answer.split(u8::is_ascii_whitespace);
    words
        .filter_map(|word| str::from_utf8(word).ok()?.parse::<f64>().ok())
        .map(f64::abs)
}

impl Worker<'_> {
    /// The first failure on the way, or else the last outcome.
    pub(super) fn steer(
        &mut self,
        steering: Steering,
        parts: Parts,
        random: &mut Random,
        cutoff: Cutoff,
    ) -> Result<Option<Outcome>> {
        let extremeness = |outcome: &Outcome| {
            magnitudes(outcome.case.expected.as_deref().unwrap_or_default()).fold(0.0, f64::max)
        };
        let slowness = |outcome: &Outcome| {
            outcome.execution.time.as_secs_f64() / (outcome.case.input.len() as f64 + 1e5)
        };
        let chosen = match steering {
            Steering::ClimbToAnswer => return self.climb(extremeness, parts, random, cutoff),
            Steering::ClimbToTime => return self.climb(slowness, parts, random, cutoff),
            Steering::ClimbToWork => self.climb_on_work(random, cutoff)?,
            Steering::Hunt => self.hunt(parts, random, cutoff)?,
            Steering::Explore => self.explore(parts, random, cutoff)?,
        };
        let mut last = None;
        for recipe in chosen {
            match self.try_recipe(recipe, cutoff)? {
                Some(outcome) if !outcome.passed() => return Ok(Some(outcome)),
                outcome => last = outcome.or(last),
            }
            if !self.has_time() {
                break;
            }
        }
        Ok(last)
    }

    fn has_time(&self) -> bool {
        let limit = self.shared.options.time_limit();
        limit.is_none_or(|time| self.shared.started.elapsed() < time)
    }

    /// Whether work that began then may go on. With a number of runs it must not depend on the clock.
    pub(super) fn may_go_on(&self, began: Instant, cutoff: Cutoff) -> bool {
        let options = self.shared.options;
        let is_brief = options.runs.is_some()
            || began.elapsed().as_secs_f64() < MOST_SHARE * options.time.as_secs_f64();
        is_brief && self.has_time() && !cutoff.reached()
    }

    /// Changes one choice of a recipe at a time, and keeps those that score higher, until a run fails.
    fn climb(
        &mut self,
        score: fn(&Outcome) -> f64,
        parts: Parts,
        random: &mut Random,
        cutoff: Cutoff,
    ) -> Result<Option<Outcome>> {
        let mut best = Recipe::mixed(parts, CLIMBING_SCALE, random);
        let mut height = 0.0;
        let mut last = None;
        for _ in 0..CLIMBING_STEPS {
            if !self.has_time() {
                break;
            }
            let recipe = best.mutated(parts, CLIMBING_SCALE, random);
            let Some(outcome) = self.try_recipe(recipe, cutoff)? else {
                continue;
            };
            if !outcome.passed() {
                return Ok(Some(outcome));
            }
            if score(&outcome) >= height {
                (best, height) = (recipe, score(&outcome));
            }
            last = Some(outcome);
        }
        Ok(last)
    }

    /// The recipes whose answers lie furthest from zero, each with another answer.
    fn hunt(&mut self, parts: Parts, random: &mut Random, cutoff: Cutoff) -> Result<Vec<Recipe>> {
        let began = Instant::now();
        let mut found = Vec::new();
        for _ in 0..HUNTED {
            if !self.may_go_on(began, cutoff) {
                break;
            }
            let recipe = Recipe::pointed(parts, HUNTING_SCALE, random);
            let Some(made) = self.feeder.supply.make(recipe)? else {
                continue;
            };
            if let Some(answer) = self.feeder.glance(&made.text)? {
                found.push((
                    magnitudes(answer).sum::<f64>(),
                    blake3::hash(answer),
                    recipe,
                ));
            }
        }
        found.sort_by(|a, b| b.0.total_cmp(&a.0));
        let mut seen = HashSet::new();
        found.retain(|&(_, answer, _)| seen.insert(answer));
        Ok(found
            .into_iter()
            .take(BEST_KEPT)
            .map(|(.., recipe)| recipe)
            .collect())
    }

    /// The recipes on which the program did something new, from the latest. Each step changes one of them.
    fn explore(
        &mut self,
        parts: Parts,
        random: &mut Random,
        cutoff: Cutoff,
    ) -> Result<Vec<Recipe>> {
        let Some(mut counter) = self.shared.runners.counter()? else {
            return Ok(Vec::new());
        };
        let began = Instant::now();
        let mut seen = HashSet::new();
        let mut kept = Vec::new();
        for step in 0..EXPLORING_STEPS {
            if !self.may_go_on(began, cutoff) {
                break;
            }
            let recipe = match kept.len() {
                1.. if step % 4 > 0 => Recipe::mutated(
                    random.pick(&kept[kept.len() / 2..]),
                    parts,
                    EXPLORING_SCALE,
                    random,
                ),
                _ => Recipe::mixed(parts, EXPLORING_SCALE, random),
            };
            let Some(made) = self.feeder.supply.make(recipe)? else {
                continue;
            };
            let before = seen.len();
            match counter.warm(&made.text, EXPLORING_FUEL, cutoff)? {
                Some(counts) => seen.extend(counts.levels.into_iter().enumerate()),
                //  It crashed, which a cold run is about to show.
                None => {
                    kept.push(recipe);
                    break;
                }
            }
            if seen.len() > before {
                kept.push(recipe);
            }
        }
        Ok(kept.into_iter().rev().take(2 * BEST_KEPT).collect())
    }
}
