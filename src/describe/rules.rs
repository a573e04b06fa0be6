//! What a statement promises of its input.

use crate::spec::{Expr, Operator};

/// Each `usize` is a column.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Claim {
    AtMost(Expr, Expr),
    Unequal(Expr, Expr),
    /// Over a list, or over the test cases.
    SumAtMost(Expr, Expr),
    /// A number has at most this many digits, and they may be more than any integer holds.
    Digits(usize, i128),
    /// A number is written in this base, which is less than ten.
    Base(usize, i128),
    /// It leaves this remainder by this divisor.
    Remainder(usize, i128, i128),
    /// The first is a multiple of the second.
    Multiple(Expr, Expr),
    Coprime(usize, usize),
    /// The statement says how many decimals a real has.
    Decimals(usize),
    Letters(usize, String),
    Among(usize, Vec<String>),
    /// No two rows are alike in these columns.
    Distinct(Vec<usize>),
    /// With the description's word for the order.
    Sorted(usize, &'static str),
    /// A table has exactly one of this symbol.
    Once(usize, String),
    /// A table's first cell and its last hold this symbol.
    Corners(usize, String),
    /// A table has this property, as the description words it.
    Table(usize, String),
    /// The column and the next are the ends of a graph's edges, which has this property.
    Graph(usize, &'static str),
}

#[derive(Clone, Debug)]
pub(super) struct Rule {
    pub claim: Claim,
    /// The sentence that says it.
    pub sentence: usize,
    /// Whether the sentence may as well mean something else. It then only fills a gap.
    pub is_weak: bool,
}

pub(super) fn plus(expr: Expr, number: i128) -> Expr {
    let (base, own) = split_constant(&expr);
    match (base, own.saturating_add(number).max(-i128::MAX)) {
        (None, total) => Expr::Number(total),
        (Some(base), 0) => base.clone(),
        (Some(base), total @ ..0) => {
            Expr::binary(Operator::Subtract, base.clone(), Expr::Number(-total))
        }
        (Some(base), total) => Expr::binary(Operator::Add, base.clone(), Expr::Number(total)),
    }
}

/// An expression as something else plus a number.
pub(super) fn split_constant(expr: &Expr) -> (Option<&Expr>, i128) {
    match expr {
        Expr::Number(number) => (None, *number),
        Expr::Binary(operator, sides) => match (operator, &sides[1]) {
            (Operator::Add, Expr::Number(number)) => (Some(&sides[0]), *number),
            (Operator::Subtract, Expr::Number(number)) => (Some(&sides[0]), -number),
            _ => (Some(expr), 0),
        },
        _ => (Some(expr), 0),
    }
}

/// If `side` is a column but for a constant: that column, and the other side with the constant moved over.
pub(super) fn isolated(side: &Expr, other: &Expr) -> Option<(usize, Expr)> {
    match split_constant(side) {
        (Some(Expr::Name(column)), constant) => Some((*column, plus(other.clone(), -constant))),
        _ => None,
    }
}
