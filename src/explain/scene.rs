//! The kinds of picture. `docs/explain.md` describes them as JSON.

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Mark {
    Plain,
    Faded,
    Current,
    Good,
    Bad,
    /// The two things that are being compared.
    First,
    Second,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Cell(pub String, pub Mark);

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(crate) enum Panel {
    /// Labelled rows of boxes. `tight` ones are digits that stand side by side.
    Cells {
        title: String,
        rows: Vec<(String, Vec<Cell>)>,
        tight: bool,
    },
    /// Each pile's number of stones, and its height as a share of all of them.
    Piles {
        title: String,
        piles: [(Cell, f32); 3],
    },
    /// The discs on each peg, bottom first, and the disc that has just moved.
    Pegs {
        title: String,
        pegs: [Vec<u32>; 3],
        moved: Option<u32>,
    },
    /// The top comes last.
    Stack { title: String, frames: Vec<String> },
    Table {
        title: String,
        head: Vec<String>,
        rows: Vec<(Vec<String>, Mark)>,
    },
    /// The first `shown` nodes or points of a figure, with a path through them picked out.
    Figure {
        title: String,
        figure: usize,
        shown: usize,
        current: Option<usize>,
        path: Vec<usize>,
    },
    /// Named series over N = 1, 2, …, on a logarithmic scale.
    Chart {
        title: String,
        series: Vec<(String, Vec<f64>)>,
    },
}

/// A picture that grows from step to step, and so is stored once.
#[derive(Debug, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(crate) enum Figure {
    /// A `deep` tree is drawn from left to right, and any other from the top down.
    Tree { nodes: Vec<Node>, deep: bool },
    Plot {
        points: Vec<Point>,
        axes: [String; 2],
        labelled: bool,
    },
}

#[derive(Debug, Serialize)]
pub(crate) struct Node {
    pub parent: Option<usize>,
    pub label: String,
    /// The index of the step from which it has this mark.
    pub fate: Option<(usize, Mark)>,
}

#[derive(Debug, Serialize)]
pub(crate) struct Point {
    pub x: f64,
    pub y: f64,
    pub label: String,
    /// The point that it was reached from.
    pub from: Option<usize>,
    pub mark: Mark,
}

/// At most `most` of `length` cells, round the one at `focus`, with `…` where some are left out.
pub(crate) fn window(
    length: usize,
    focus: usize,
    most: usize,
    cell: impl Fn(usize) -> Cell,
) -> Vec<Cell> {
    let start = focus
        .saturating_sub(most / 2)
        .min(length.saturating_sub(most));
    let end = length.min(start + most);
    let gap = || Cell("…".to_owned(), Mark::Faded);
    (start > 0)
        .then(gap)
        .into_iter()
        .chain((start..end).map(cell))
        .chain((end < length).then(gap))
        .collect()
}

/// Long text as its two ends.
pub(crate) fn abridged(text: impl ToString, most: usize) -> String {
    let letters: Vec<char> = text.to_string().chars().collect();
    match letters.len().checked_sub(most) {
        Some(1..) => letters[..most / 2]
            .iter()
            .chain(&['…'])
            .chain(&letters[letters.len() - (most - 1) / 2..])
            .collect(),
        _ => letters.into_iter().collect(),
    }
}
