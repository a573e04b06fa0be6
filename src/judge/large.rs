//! Choosing a problem's tests at its limits.

use std::collections::HashSet;

use super::outcome::Case;
use crate::error::Result;
use crate::input::{Made, Recipe};
use crate::problem::{Jury, Maker, Reference};
use crate::threads::side_by_side;

/// No more are made once they come to this much.
const ENOUGH_BYTES: usize = 12 << 20;
/// This many are made however large they are.
const FEWEST: usize = 4;
/// An input this short may be within a brute force's reach, though a longer one was not.
const SHORT: usize = 1 << 10;
/// How many are made side by side. It is fixed, so that every machine makes the same ones.
const AT_ONCE: usize = 2;

/// Hands each distinct test to `keep`, and says whether together they reach every limit.
pub(super) fn choose_large(jury: &Jury, keep: &mut dyn FnMut(Case) -> Result<()>) -> Result<bool> {
    let Some(parts) = Maker::new(jury).parts()? else {
        return Ok(false);
    };
    let (mut seen, mut bytes, mut reached) = (HashSet::new(), 0, Vec::new());
    // A brute force is not asked again once it has been too slow.
    let mut is_answered = true;
    let mut makers = [(); AT_ONCE].map(|()| Maker::new(jury));
    for recipes in Recipe::usual(parts, 1).chunks(AT_ONCE) {
        let asks = is_answered;
        for answered in side_by_side(makers.iter_mut().zip(recipes), |(maker, &recipe)| {
            answered(jury, maker, recipe, asks)
        }) {
            let Some((made, expected)) =
                answered?.filter(|(made, _)| seen.insert(blake3::hash(&made.text)))
            else {
                continue;
            };
            reached.resize(made.reached.len(), false);
            reached
                .iter_mut()
                .zip(made.reached)
                .for_each(|(so_far, now)| *so_far |= now && expected.is_some());
            is_answered &= expected.is_some();
            bytes += made.text.len();
            keep(Case {
                name: format!("large_{}", seen.len()),
                input: made.text,
                expected,
            })?;
        }
        if seen.len() >= FEWEST && bytes >= ENOUGH_BYTES {
            break;
        }
    }
    // With no sizes the limits are those of the values, and any unanswered test may be the one at them.
    let is_checked = is_answered || !reached.is_empty();
    Ok(!seen.is_empty() && is_checked && reached.iter().all(|&reached| reached))
}

/// A recipe's input, and its answer if it has one. None if it is no test.
fn answered(
    jury: &Jury,
    maker: &mut Maker,
    recipe: Recipe,
    asks: bool,
) -> Result<Option<(Made, Option<Vec<u8>>)>> {
    let Some(made) = maker.make(recipe)? else {
        return Ok(None);
    };
    if !asks && made.text.len() > SHORT {
        return Ok(Some((made, None)));
    }
    let answer = Reference::within_limits(jury)?.answer_made(&made.text)?;
    Ok(answer.map(|answer| (made, answer)))
}
