//! The greatest numbers that a line's condition allows, for the largest inputs.

use super::Random;
use super::constructs::{Field, Line};

fn range(field: &Field, names: &[i128]) -> Option<(i128, i128)> {
    let (low, high) = field.bounds()?;
    Some((low.value(names)?, high.value(names)?)).filter(|(low, high)| low <= high)
}

/// Sets the names of a line of single numbers to values that meet its condition, and raises them
/// one by one as far as it allows. `reach` says how far above its least a field may be raised, if at all.
pub(super) fn meet_condition(
    line: &Line,
    names: &mut [i128],
    reach: impl Fn(&Field) -> Option<i128>,
    random: &mut Random,
) -> Option<()> {
    let is_single = |field: &Field| field.bounds().is_some();
    let mut raised: Vec<&Field> = line
        .fields
        .iter()
        .filter(|field| reach(field).is_some())
        .collect();
    (!raised.is_empty() && line.fields.iter().all(is_single)).then_some(())?;
    let allowed = |field: &Field, names: &[i128]| {
        range(field, names).map(|(low, high)| {
            (
                low,
                reach(field)
                    .filter(|&reach| reach < i128::MAX)
                    .map_or(high, |reach| high.min(low.saturating_add(reach))),
            )
        })
    };
    let is_valid = |names: &[i128]| {
        let within = |field| {
            allowed(field, names)
                .is_some_and(|(low, high)| (low..=high).contains(&names[field.slot]))
        };
        line.fields.iter().all(within) && line.holds(names)
    };
    (0..500).find(|attempt| {
        let drawn = line.fields.iter().try_for_each(|field| {
            let (low, high) = allowed(field, names)?;
            names[field.slot] = if attempt % 2 == 0 {
                random.between(low, high)
            } else {
                random.any_scale(low, high)
            };
            Some(())
        });
        drawn.is_some() && is_valid(names)
    })?;
    random.shuffle(&mut raised);
    // One may have room only after another has risen, as K has in K < N.
    for field in raised.iter().cycle().take(raised.len() * raised.len()) {
        let high = allowed(field, names)?.1;
        let mut raise_to = |value: &dyn Fn(i128) -> i128| {
            let old = names[field.slot];
            names[field.slot] = value(old).max(old);
            if !is_valid(names) {
                names[field.slot] = old;
            }
        };
        (0..16).for_each(|below| raise_to(&|_| high.saturating_sub(below)));
        (0..127)
            .rev()
            .for_each(|bit| raise_to(&|old| old.saturating_add(1 << bit).min(high)));
    }
    Some(())
}
