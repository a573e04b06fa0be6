//! The numbers of a repeated line, drawn for all of its rounds at once.

use std::collections::HashMap;

use super::expr::Interval;
use super::graph::Edge;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Column {
    Slot(usize),
    /// The choices among this many alternatives.
    Choice(usize),
}

/// The columns of the innermost repeated block.
pub(super) struct Columns {
    pub rounds: usize,
    /// The values to come, from the last.
    queues: HashMap<Column, Vec<i128>>,
}

impl Columns {
    pub(super) fn new(rounds: usize) -> Self {
        Columns {
            rounds,
            queues: HashMap::new(),
        }
    }

    pub(super) fn is_drawn(&self, column: Column) -> bool {
        self.queues.contains_key(&column)
    }

    pub(super) fn set(&mut self, column: Column, mut values: Vec<i128>) {
        values.reverse();
        self.queues.insert(column, values);
    }

    /// Makes the columns of two slots the ends of these edges, whose first vertex is `first`.
    pub(super) fn set_pairs(&mut self, [from, to]: [usize; 2], edges: Vec<Edge>, first: i128) {
        let (us, vs) = edges
            .into_iter()
            .map(|(u, v)| (first + u as i128, first + v as i128))
            .unzip();
        self.set(Column::Slot(from), us);
        self.set(Column::Slot(to), vs);
    }

    /// A column's next value, brought within this round's range.
    pub(super) fn next(&mut self, column: Column, (low, high): Interval) -> Option<i128> {
        Some(self.queues.get_mut(&column)?.pop()?.clamp(low, high))
    }
}
