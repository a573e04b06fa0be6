//! Pairing two lists or grids by how they end, allowing for a shift of index, a transposition and another filling.

use std::collections::BTreeSet;

use super::lives::{Index, Life, Pairing, Parting, Setting, Side};

/// Two tables are the same thing if they agree on so many passing inputs, with contents that differ between those, and in so many cells.
const FEWEST_INPUTS: usize = 3;
const FEWEST_CELLS: usize = 8;
/// Two that are the same for every input need so many different values alike before they part.
const FEWEST_CONSTANTS: usize = 5;

/// Which cell of the reference's table stands for one of the learner's.
#[derive(Clone, Copy)]
struct Alignment {
    shift: Index,
    is_transposed: bool,
}

impl Alignment {
    fn all(dimensions: usize) -> Vec<Alignment> {
        let (rows, turns): (&[i64], &[bool]) = if dimensions == 2 {
            (&[0, 1, -1], &[false, true])
        } else {
            (&[0], &[false])
        };
        let shifts = rows
            .iter()
            .flat_map(|&row| [0, 1, -1].map(|column| (row, column)));
        shifts
            .flat_map(|shift| {
                turns.iter().map(move |&is_transposed| Alignment {
                    shift,
                    is_transposed,
                })
            })
            .collect()
    }

    fn apply(self, (row, column): Index) -> Index {
        let (row, column) = if self.is_transposed {
            (column, row)
        } else {
            (row, column)
        };
        (row + self.shift.0, column.saturating_add(self.shift.1))
    }
}

/// How two cells compare.
#[derive(Clone, Copy, PartialEq)]
enum Likeness {
    Same,
    BothUnset,
    OnlyYoursSet,
    OnlyRightSet,
    Different,
}

struct Tables<'a> {
    yours: Side<'a>,
    right: Side<'a>,
    /// What each is filled with, in any run.
    fillings: [BTreeSet<&'a str>; 2],
    alignment: Alignment,
}

struct Compared<'a> {
    index: Index,
    yours: &'a Setting,
    right: &'a Setting,
    likeness: Likeness,
}

pub(super) fn pair(yours: Side, right: Side, dimensions: usize) -> Pairing {
    let fillings = [yours, right].map(|side| {
        side.lives()
            .flat_map(|life| &life.fillings)
            .map(String::as_str)
            .collect()
    });
    let mut tables = Tables {
        yours,
        right,
        fillings,
        alignment: Alignment {
            shift: (0, 0),
            is_transposed: false,
        },
    };
    let mut found = Pairing::Unrelated;
    for alignment in Alignment::all(dimensions) {
        tables.alignment = alignment;
        match (tables.pairing(), &found) {
            (Pairing::Agree, _) => return Pairing::Agree,
            (parting, Pairing::Unrelated) => found = parting,
            _ => {}
        }
    }
    found
}

impl<'a> Tables<'a> {
    /// None unless both were recorded to their ends.
    fn compare(&self, run: usize) -> Option<Vec<Compared<'a>>> {
        let is_final = |life: &&Life| life.is_final;
        let own = self.yours.life(run).filter(is_final)?;
        let other = self.right.life(run).filter(is_final)?;
        let compared = |(&index, yours): (&Index, &'a Setting)| {
            let right = other.cells.get(&self.alignment.apply(index))?;
            let likeness = match (
                self.fillings[0].contains(&yours.value[..]),
                self.fillings[1].contains(&right.value[..]),
            ) {
                (true, true) => Likeness::BothUnset,
                _ if yours.value == right.value => Likeness::Same,
                (false, true) => Likeness::OnlyYoursSet,
                (true, false) => Likeness::OnlyRightSet,
                (false, false) => Likeness::Different,
            };
            Some(Compared {
                index,
                yours,
                right,
                likeness,
            })
        };
        Some(own.cells.iter().filter_map(compared).collect())
    }

    fn pairing(&self) -> Pairing {
        let Some(failing) = self.compare(0) else {
            return Pairing::Unrelated;
        };
        let passing =
            Vec::from_iter((1..self.yours.runs.len()).filter_map(|run| self.compare(run)));
        // An input may pass by luck, with wrong cells that its answer does not rest on.
        let agreeing = Vec::from_iter(passing.iter().filter(|cells| {
            cells
                .iter()
                .all(|cell| cell.likeness != Likeness::Different)
        }));
        let occurs = |likeness| {
            agreeing
                .iter()
                .copied()
                .flatten()
                .any(|cell| cell.likeness == likeness)
        };
        let alike = |cells: &Vec<Compared<'a>>| {
            Vec::from_iter(
                cells
                    .iter()
                    .filter(|cell| cell.likeness == Likeness::Same)
                    .map(|cell| (cell.index, &cell.yours.value)),
            )
        };
        let contents = BTreeSet::from_iter(
            agreeing
                .iter()
                .copied()
                .map(alike)
                .filter(|cells| !cells.is_empty()),
        );
        // Marks say little: where one has a mark that the other lacks, they are not the same marks.
        let are_marks =
            BTreeSet::from_iter(contents.iter().flatten().map(|(_, value)| value)).len() < 2;
        let differ = 3 * agreeing.len() < 2 * passing.len()
            || (are_marks || occurs(Likeness::OnlyYoursSet)) && occurs(Likeness::OnlyRightSet)
            || are_marks && occurs(Likeness::OnlyYoursSet);
        let is_paired = !differ
            && contents.len() >= FEWEST_INPUTS
            && contents.iter().flatten().count() >= FEWEST_CELLS;
        // A cell that only one of them sets is wrong only if that never happens on a passing input.
        let is_wrong = |cell: &&Compared| match cell.likeness {
            Likeness::Same | Likeness::BothUnset => false,
            Likeness::Different => true,
            one_sided => is_paired && !occurs(one_sided),
        };
        let first = first_of(&Vec::from_iter(failing.iter().filter(is_wrong)));
        match first {
            None if is_paired => Pairing::Agree,
            Some(cell) if is_paired || self.are_one_fixed_table(&failing, &passing, cell) => {
                Pairing::Part(Box::new(self.parting(cell)))
            }
            _ => Pairing::Unrelated,
        }
    }

    /// A table that is worked out beforehand is wrong on passing inputs too, in cells that they do not ask for.
    fn are_one_fixed_table(
        &self,
        failing: &[Compared],
        passing: &[Vec<Compared>],
        wrong: &Compared,
    ) -> bool {
        let is_fixed = |cells: &Vec<Compared>| {
            cells
                .iter()
                .zip(failing)
                .all(|(a, b)| a.yours.value == b.yours.value)
                && cells.len() == failing.len()
        };
        let before = failing
            .iter()
            .filter(|cell| cell.yours.at < wrong.yours.at && cell.likeness == Likeness::Same);
        let is_own_index = |cell: &&Compared| {
            cell.yours
                .value
                .parse::<i64>()
                .is_ok_and(|value| value.abs_diff(cell.index.1) <= 1)
        };
        let values = BTreeSet::from_iter(
            before
                .filter(|cell| !is_own_index(cell))
                .map(|cell| &cell.yours.value),
        );
        !passing.is_empty() && passing.iter().all(is_fixed) && values.len() >= FEWEST_CONSTANTS
    }

    fn parting(&self, cell: &Compared) -> Parting {
        let at = if cell.likeness == Likeness::OnlyYoursSet {
            usize::MAX
        } else {
            cell.right.at
        };
        let theirs = self.right.runs[0].cells_at(self.right.variable, at);
        let indices = self
            .yours
            .life(0)
            .into_iter()
            .flat_map(|life| life.cells.keys());
        Parting {
            variable: self.yours.variable,
            index: cell.index,
            yours: cell.yours.clone(),
            right: cell.right.clone(),
            is_never_set: cell.likeness == Likeness::OnlyRightSet,
            right_cells: indices
                .filter_map(|&index| {
                    Some((
                        index,
                        (*theirs.get(&self.alignment.apply(index))?).to_owned(),
                    ))
                })
                .collect(),
        }
    }
}

/// The wrong cell that the learner's program set first, unless the reference had by then set one that it never does.
fn first_of<'a, 'b>(wrong: &[&'b Compared<'a>]) -> Option<&'b Compared<'a>> {
    let (unset, set): (Vec<_>, Vec<_>) = wrong
        .iter()
        .copied()
        .partition(|cell| cell.likeness == Likeness::OnlyRightSet);
    let set = set.into_iter().min_by_key(|cell| cell.yours.at);
    let unset = unset.into_iter().min_by_key(|cell| cell.right.at);
    match (set, unset) {
        (Some(set), Some(unset))
            if set.likeness == Likeness::Different && unset.right.at < set.right.at =>
        {
            Some(unset)
        }
        _ => set.or(unset),
    }
}
