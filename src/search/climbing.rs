//! Climbing on counted work. A count of steps shows growth on inputs that run in a millisecond, so the motif that
//! makes the most work is looked for among small inputs, and then laid over the largest.

use std::collections::HashSet;
use std::time::Instant;

use super::worker::Worker;
use crate::control::Cutoff;
use crate::error::Result;
use crate::inputs::Recipe;
use crate::spec::Random;

const STEPS: usize = 4000;
/// The small inputs have sizes of at most this, halved until they fit in so many bytes.
const SMALL_SIZE: i128 = 160;
const SMALL_BYTES: usize = 2500;
/// A run that takes this many steps on such an input is stopped, and counts as slow as any.
const FUEL: u64 = 2_000_000;
const BEST_KEPT: usize = 4;
/// One step in this many changes one of the best motifs, and the others try a new one.
const MUTATION_ODDS: usize = 3;

impl Worker<'_> {
    /// The recipes whose small inputs made the most work, from the most. Empty where the work cannot be counted.
    pub(super) fn climb_on_work(
        &mut self,
        random: &mut Random,
        cutoff: Cutoff,
    ) -> Result<Vec<Recipe>> {
        let shared = self.shared;
        let Some(spec) = shared.jury.listing() else {
            return Ok(Vec::new());
        };
        let Some(mut counter) = shared.runners.counter()? else {
            return Ok(Vec::new());
        };
        let parts = spec.parts();
        let began = Instant::now();
        let mut seen = HashSet::new();
        let mut best: Vec<(u64, Recipe)> = Vec::new();
        for _ in 0..STEPS {
            if !self.may_go_on(began, cutoff) || best.first().is_some_and(|&(work, _)| work == FUEL)
            {
                break;
            }
            let recipe = if !best.is_empty() && random.one_in(MUTATION_ODDS) {
                random.pick(&best).1.with_mutated_motif(random)
            } else {
                Recipe::with_any_motif(parts, random)
            };
            let Some(made) =
                spec.make(recipe.capped(SMALL_SIZE), SMALL_BYTES, shared.jury.cancel())
            else {
                continue;
            };
            if !seen.insert(blake3::hash(&made.text)) || !self.feeder.is_valid_warm(&made.text)? {
                continue;
            }
            let Some(counts) = counter.warm(&made.text, FUEL, cutoff)? else {
                continue;
            };
            let work = if counts.ran_dry {
                FUEL
            } else {
                counts.work().min(FUEL - 1)
            };
            // Motifs that make the very same work are as a rule alike.
            if let Err(rank) = best.binary_search_by(|(other, _)| work.cmp(other)) {
                best.insert(rank, (work, recipe));
                best.truncate(BEST_KEPT);
            }
        }
        Ok(best.into_iter().map(|(_, recipe)| recipe).collect())
    }
}
