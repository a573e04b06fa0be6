//! What the symbols of a list or a grid keep to: which there are, how many, and where.

use std::collections::{BTreeMap, BTreeSet};

use crate::spec::Random;

/// So many lists must agree on something, before it is taken for a rule.
pub(super) const EVIDENCE: usize = 5;
/// A symbol that no example has more of may have a limit.
const FEW: usize = 15;

/// One list of an example, with the length of its rows if it is a grid.
pub(super) type Sample = (Vec<i128>, Option<usize>);

#[derive(Clone, Debug, Default)]
pub(super) struct Census {
    /// For each symbol, the least and the most that a list has. Empty if there are many symbols.
    counts: BTreeMap<i128, (usize, usize)>,
    longest: usize,
    first: Option<i128>,
    last: Option<i128>,
    border: Option<i128>,
    diagonal: Option<i128>,
    symmetric: bool,
}

/// The one value that all of these are.
fn agreed(mut values: impl Iterator<Item = i128>) -> Option<i128> {
    let first = values.next()?;
    values.all(|value| value == first).then_some(first)
}

fn is_on_border(at: usize, cells: usize, columns: usize) -> bool {
    at < columns
        || at + columns >= cells
        || at.is_multiple_of(columns)
        || at % columns == columns - 1
}

impl Census {
    pub(super) fn learn(samples: &[Sample], has_few_symbols: bool) -> Census {
        let samples: Vec<&Sample> = samples
            .iter()
            .filter(|(values, _)| values.len() > 1)
            .collect();
        let all = || {
            samples
                .iter()
                .flat_map(|(values, _)| values.iter().copied())
        };
        let mut census = Census {
            longest: samples
                .iter()
                .map(|(values, _)| values.len())
                .max()
                .unwrap_or(0),
            ..Census::default()
        };
        let symbols = if has_few_symbols {
            all().collect()
        } else {
            BTreeSet::new()
        };
        for symbol in symbols {
            let counts = || {
                samples
                    .iter()
                    .map(|(values, _)| values.iter().filter(|&&value| value == symbol).count())
            };
            let least = if samples.len() >= EVIDENCE {
                counts().min()
            } else {
                None
            };
            census
                .counts
                .insert(symbol, (least.unwrap_or(0), counts().max().unwrap_or(0)));
        }
        // Chance would not put this value in the same place of every list.
        let is_no_accident = |value: &i128| {
            let share = all().filter(|other| other == value).count() as f64 / all().count() as f64;
            share.powi(samples.len() as i32) < 0.01
        };
        census.first = agreed(samples.iter().map(|(values, _)| values[0])).filter(is_no_accident);
        census.last = agreed(samples.iter().map(|(values, _)| values[values.len() - 1]))
            .filter(is_no_accident);

        let grids: Vec<(&[i128], usize)> = samples
            .iter()
            .filter_map(|(values, columns)| Some((&values[..], (*columns)?)))
            .collect();
        let rim = grids.iter().flat_map(|&(cells, columns)| {
            (0..cells.len())
                .filter(move |&at| is_on_border(at, cells.len(), columns))
                .map(move |at| cells[at])
        });
        census.border = agreed(rim).filter(is_no_accident);
        if !grids.is_empty() && grids.iter().all(|(cells, side)| cells.len() == side * side) {
            census.diagonal = agreed(
                grids
                    .iter()
                    .flat_map(|&(cells, side)| cells.iter().copied().step_by(side + 1)),
            )
            .filter(is_no_accident);
            census.symmetric = grids.iter().all(|&(cells, side)| {
                (0..cells.len()).all(|at| cells[at] == cells[at % side * side + at / side])
            });
        }
        census
    }

    /// How many of a symbol there must be, and may be.
    fn quota(&self, symbol: i128, strictly: bool) -> (usize, usize) {
        match self.counts.get(&symbol) {
            Some(&(least, most)) if least == most && most < self.longest / 2 => (least, most),
            Some(&(least, most)) if strictly && most <= FEW && 2 * most <= self.longest => {
                (least.max(1), most)
            }
            Some(&(least, _)) => (least.min(if strictly { 3 } else { 1 }), usize::MAX),
            None => (0, usize::MAX),
        }
    }

    /// Those of the symbols that there may be any number of.
    pub(super) fn plentiful(&self, symbols: &[i128], strictly: bool) -> Vec<i128> {
        let plenty: Vec<i128> = symbols
            .iter()
            .copied()
            .filter(|&symbol| self.quota(symbol, strictly).1 == usize::MAX)
            .collect();
        if plenty.is_empty() {
            symbols.to_vec()
        } else {
            plenty
        }
    }

    /// Changes a list until it keeps to all of this.
    pub(super) fn impose(
        &self,
        values: &mut [i128],
        columns: Option<usize>,
        strictly: bool,
        random: &mut Random,
    ) {
        let cells = values.len();
        if cells < 2 {
            return;
        }
        let side = columns.filter(|side| side * side == cells);
        let fixed = |at: usize| {
            let border = if columns.is_some_and(|columns| is_on_border(at, cells, columns)) {
                self.border
            } else {
                None
            };
            let diagonal = if side.is_some_and(|side| at.is_multiple_of(side + 1)) {
                self.diagonal
            } else {
                None
            };
            let first = if at == 0 { self.first } else { None };
            let last = if at + 1 == cells { self.last } else { None };
            first.or(last).or(border).or(diagonal)
        };
        for (at, value) in values.iter_mut().enumerate() {
            *value = fixed(at).unwrap_or(*value);
        }
        let mut placed = BTreeSet::new();
        for &symbol in self.counts.keys() {
            let (least, most) = self.quota(symbol, strictly);
            let wanted = if most == usize::MAX {
                least
            } else {
                most.min(cells / 4).max(least)
            };
            let present = values
                .iter()
                .filter(|&&value| value == symbol)
                .take(wanted)
                .count();
            let free = std::iter::repeat_with(|| random.below(cells))
                .take(50 * wanted)
                .filter(|&at| fixed(at).is_none() && placed.insert(at));
            free.take(wanted - present)
                .for_each(|at| values[at] = symbol);
        }
        if let Some(side) = side
            && self.symmetric
        {
            (0..cells)
                .filter(|at| at % side < at / side)
                .for_each(|at| values[at] = values[at % side * side + at / side]);
        }
    }
}
