//! Which tests a problem gets at its limits.

use std::collections::HashSet;

use super::small_tests::Keep;
use super::sources::Supply;
use crate::error::Result;
use crate::inputs::Recipe;
use crate::jury::case::Case;
use crate::jury::reference::{Answer, Reference};
use crate::threads::side_by_side;

/// No more are made once they come to this much.
const ENOUGH_BYTES: usize = 12 << 20;
/// This many are made however large they are.
const FEWEST: usize = 4;
/// An input this short may be within a brute force's reach, though a longer one was not.
const SHORT: usize = 1 << 10;
/// How many are made side by side. It is fixed, so that every machine makes the same ones.
const AT_ONCE: usize = 2;
/// After so many recipes that give no test, a doubtful draft gets no more: the reference may hang on each.
const MOST_IN_VAIN: usize = 4;

struct LargeTest {
    case: Case,
    /// For each of the problem's limits, whether it is reached.
    reached: Vec<bool>,
}

impl Supply<'_> {
    /// Hands each distinct test to `keep`, and says whether those with answers together reach every limit.
    pub(crate) fn large_tests(&self, keep: Keep) -> Result<bool> {
        let Some(parts) = self.parts()? else {
            return Ok(false);
        };
        let mut seen = HashSet::new();
        let mut bytes = 0;
        let mut in_vain = 0;
        let mut reached = Vec::new();
        // A brute force is not asked again once it has been too slow.
        let mut all_are_answered = true;
        let mut supplies = [(); AT_ONCE].map(|()| Supply::new(self.jury));
        for recipes in Recipe::usual(parts, 1).chunks(AT_ONCE) {
            let tests = side_by_side(supplies.iter_mut().zip(recipes), |(supply, &recipe)| {
                supply.large_test(recipe, all_are_answered)
            });
            for test in tests {
                let Some(test) = test? else {
                    in_vain += 1;
                    continue;
                };
                if !seen.insert(blake3::hash(&test.case.input)) {
                    continue;
                }
                let is_answered = test.case.expected.is_some();
                reached.resize(test.reached.len(), false);
                for (so_far, now) in reached.iter_mut().zip(test.reached) {
                    *so_far |= now && is_answered;
                }
                all_are_answered &= is_answered;
                bytes += test.case.input.len();
                keep(test.case.named(format!("large_{}", seen.len())))?;
            }
            let has_enough = seen.len() >= FEWEST && bytes >= ENOUGH_BYTES;
            if has_enough || in_vain >= MOST_IN_VAIN && self.jury.problem.is_in_doubt() {
                break;
            }
        }
        // With no sizes the limits are those of the values, and any unanswered test may be the one at them.
        let is_checked = all_are_answered || !reached.is_empty();
        Ok(!seen.is_empty() && is_checked && reached.iter().all(|&reached| reached))
    }

    /// None if the recipe gives no test.
    fn large_test(&mut self, recipe: Recipe, asks_reference: bool) -> Result<Option<LargeTest>> {
        let Some(made) = self.make(recipe)? else {
            return Ok(None);
        };
        let reached = made.reached.clone();
        let mut case = self.case_of(recipe, made);
        if asks_reference || case.input.len() <= SHORT {
            match Reference::within_limits(self.jury)?.answer_by_recipe(&case.input, case.origin)? {
                Answer::Given(answer) => case.expected = Some(answer),
                Answer::Lacking => {}
                Answer::Unfit(_) => return Ok(None),
            }
        }
        Ok(Some(LargeTest { case, reached }))
    }
}
