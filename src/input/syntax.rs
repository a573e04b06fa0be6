//! A description, parsed. `perm` is a list of distinct numbers here, and `tree` is a graph.

use super::expr::{Expr, Interval};
use super::extent::Extent;

#[derive(Debug)]
pub(super) struct Description {
    pub text: String,
    pub block: Block,
    /// What each named number can be, by slot.
    pub ranges: Vec<Interval>,
    /// Whether each named number decides how much input follows, by slot.
    pub is_size: Vec<bool>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Block {
    pub items: Vec<Item>,
    /// What the items from each index on can amount to, with one more entry for the end.
    pub tails: Vec<Extent>,
}

#[derive(Clone, Debug)]
pub(super) enum Item {
    Line(Line),
    Repeat {
        times: Expr,
        body: Block,
    },
    /// Cases whose number the input does not state: up to a closing line, or to the end.
    Cases {
        least: Expr,
        most: Expr,
        body: Block,
        closing: Vec<String>,
    },
    Choice(Vec<Block>),
    Grid(Grid),
    Graph(Graph),
}

#[derive(Clone, Debug, Default)]
pub(super) struct Line {
    pub fields: Vec<Field>,
    /// The `where` condition, and its text.
    pub condition: Option<(Expr, String)>,
    /// As in [`Block`], for the fields.
    pub tails: Vec<Extent>,
}

#[derive(Clone, Debug)]
pub(super) struct Field {
    pub name: String,
    pub slot: usize,
    pub kind: Kind,
    /// The length, if this is a list.
    pub count: Option<Expr>,
    pub distinct: bool,
    pub sorted: bool,
    /// What one value can amount to.
    pub each: Extent,
}

#[derive(Clone, Debug)]
pub(super) enum Kind {
    Number {
        low: Expr,
        high: Expr,
        decimals: u32,
    },
    /// The letters are in ascending order, and the bounds are on the length.
    Word {
        letters: Vec<char>,
        low: Expr,
        high: Expr,
    },
    Literal(String),
}

#[derive(Clone, Debug)]
pub(super) struct Grid {
    pub rows: Expr,
    pub columns: Expr,
    /// Every letter that may appear, in ascending order.
    pub letters: Vec<char>,
    /// Those that appear exactly once.
    pub once: Vec<char>,
}

#[derive(Clone, Debug)]
pub(super) struct Graph {
    pub vertices: Expr,
    pub edges: Expr,
    pub rules: Rules,
    /// What follows the two vertices on each line.
    pub weights: Line,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Rules {
    pub connected: bool,
    pub simple: bool,
    pub directed: bool,
    pub acyclic: bool,
}

impl Grid {
    /// The letters that may appear any number of times.
    pub(super) fn plain_letters(&self) -> Vec<char> {
        let letters = self.letters.iter().copied();
        letters
            .filter(|letter| !self.once.contains(letter))
            .collect()
    }
}

impl Line {
    pub(super) fn holds(&self, names: &[i128]) -> bool {
        self.condition
            .as_ref()
            .is_none_or(|(condition, _)| condition.value(names) == Some(1))
    }
}

/// Whether text begins with the tokens of a closing line.
pub(super) fn closes(text: &[u8], closing: &[String]) -> bool {
    let mut tokens = text
        .split(u8::is_ascii_whitespace)
        .filter(|token| !token.is_empty());
    !closing.is_empty()
        && closing
            .iter()
            .all(|word| tokens.next() == Some(word.as_bytes()))
}

pub(super) fn write_letter(text: &mut Vec<u8>, letter: char) {
    text.extend_from_slice(letter.encode_utf8(&mut [0; 4]).as_bytes());
}

/// Ends a line whose every token was written with a space after it.
#[inline]
pub(super) fn end_line(text: &mut Vec<u8>) {
    text.pop_if(|last| *last == b' ');
    text.push(b'\n');
}
