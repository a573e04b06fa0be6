//! Where the values of a written input come from. The writer keeps them within the conditions.

use super::expr::Interval;
use super::graph::{Edge, Rules};
use super::letters::{Letter, Letters};

/// The five draws that every input is made of.
pub(crate) trait Provider {
    fn number(&mut self, role: Role, range: Interval, context: Context) -> i128;

    fn numbers(&mut self, count: usize, range: Interval, context: Context) -> Vec<i128>;

    /// Its letters are places in an alphabet of `kinds`, which is at least 1.
    fn word(&mut self, length: usize, kinds: usize, context: Context) -> Vec<Letter>;

    /// A grid, row by row, in the same way.
    fn cells(&mut self, rows: usize, columns: usize, kinds: usize, context: Context)
    -> Vec<Letter>;

    /// None if the rules allow no such graph.
    fn edges(&mut self, rules: Rules, vertices: usize, count: usize) -> Option<Vec<Edge>>;
}

/// What a number is for.
#[derive(Clone, Copy)]
pub(crate) enum Role {
    /// It decides how much follows. The count of open-ended cases has no slot.
    Size(Option<usize>),
    /// Any other number that stands alone, with its slot.
    Single(usize),
    /// A value whose range changes with its index.
    Element,
    /// One of several alternatives.
    Choice,
}

/// Where the writer stands when it draws.
#[derive(Clone, Copy)]
pub(crate) struct Context {
    /// The input's length so far.
    pub written: usize,
    /// Whether this is one of several words, or lies at any depth in one of several rounds.
    pub is_repeated: bool,
    /// How often this part has failed. After a failure a shape is given up, as it may be what breaks a condition.
    pub failures: usize,
}

/// The choices that hold for a whole input.
#[derive(Clone, Copy)]
pub(crate) struct Habits {
    pub sharing: Sharing,
    pub split: Split,
    /// The shape of balanced brackets.
    pub nesting: Letters,
    /// Whether a grid's start and goal are in opposite corners.
    pub uses_far_corners: bool,
    /// Whether a number in a repeated line is drawn for all rounds at once, so that its column has a list's shape.
    pub shapes_columns: bool,
    /// Whether two such numbers with one range are drawn as a graph's edges.
    pub shapes_pairs: bool,
}

/// How the cases of one input share a bounded sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sharing {
    /// There are as few as there may be.
    OneCase,
    /// The first takes all that it can.
    FirstTakesMost,
    Even,
}

/// How numbers side by side share a bound, as N and M do in `sum(N*M) <= 100`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Split {
    FirstTakesMost,
    Even,
    LastTakesMost,
}
