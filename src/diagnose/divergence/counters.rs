//! Pairing two single values, by all that they go through or by where they end.

use std::collections::{BTreeMap, BTreeSet};

use super::lives::{Life, Pairing, Parting, Setting, Side};

/// Two variables are the same thing if they agree on so many passing inputs, and take so many different values there.
const FEWEST_INPUTS: usize = 4;
const FEWEST_VALUES: usize = 4;
/// Their histories count only if they are this long in all.
const SHORTEST_HISTORY: usize = 12;

/// `printed` is the first wrong token of the output, which a learner knows to be wrong already.
pub(super) fn pair(yours: Side, right: Side, printed: &str) -> Pairing {
    let passing = Vec::from_iter(
        (1..yours.runs.len()).filter_map(|run| yours.life(run).zip(right.life(run))),
    );
    let (Some(own), Some(other)) = (yours.life(0), right.life(0)) else {
        return Pairing::Unrelated;
    };
    if passing.len() < FEWEST_INPUTS {
        return Pairing::Unrelated;
    }
    let part = |own: &Setting, other: &Setting| {
        Pairing::Part(Box::new(Parting {
            variable: yours.variable,
            index: (0, 0),
            yours: own.clone(),
            right: other.clone(),
            is_never_set: false,
            right_cells: BTreeMap::new(),
        }))
    };
    if have_same_histories(&passing)
        && let Some((own, other)) = own
            .history
            .iter()
            .zip(&other.history)
            .find(|(own, other)| own.value != other.value)
    {
        return part(own, other);
    }
    let ends: Option<Vec<_>> = passing
        .iter()
        .map(|(own, other)| {
            Some(&end_of(own)?.value)
                .filter(|value| end_of(other).is_some_and(|it| it.value == **value))
        })
        .collect();
    let end_alike = ends.is_some_and(|ends| BTreeSet::from_iter(ends).len() >= FEWEST_VALUES);
    match (end_of(own), end_of(other)) {
        (Some(own), Some(other)) if end_alike && own.value == other.value => Pairing::Agree,
        (Some(own), Some(other)) if end_alike && own.value != printed => part(own, other),
        _ => Pairing::Unrelated,
    }
}

fn end_of(life: &Life) -> Option<&Setting> {
    if life.is_final {
        life.cells.values().next()
    } else {
        None
    }
}

fn have_same_histories(passing: &[(&Life, &Life)]) -> bool {
    let mut values = Vec::new();
    for (own, other) in passing {
        let is_cut = own.has_gap_in_history || other.has_gap_in_history;
        if !is_cut && own.history.len() != other.history.len()
            || own
                .history
                .iter()
                .zip(&other.history)
                .any(|(a, b)| a.value != b.value)
        {
            return false;
        }
        values.extend(
            own.history
                .iter()
                .take(other.history.len())
                .map(|setting| &setting.value),
        );
    }
    values.len() >= SHORTEST_HISTORY && BTreeSet::from_iter(values).len() >= FEWEST_VALUES
}
