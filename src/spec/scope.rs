//! The names that a description has given so far.

use std::sync::Arc;

use super::expr::Expr;

/// A name, and what can be asked of it.
#[derive(Clone, Default)]
pub(crate) struct Binding {
    pub name: String,
    /// Its slot, if it is one value.
    pub single: Option<(usize, Each)>,
    /// The slot that stands for its values, if it is a list, a table or a word.
    pub many: Option<(usize, Each)>,
    pub length: Option<Expr>,
    /// A table's rows have this length.
    pub width: Option<Expr>,
    /// The slots of the `repeat`s round it that have ended, from the innermost. Through any, it can only be tallied.
    pub within: Vec<usize>,
}

/// What a slot's number means.
#[derive(Clone)]
pub(crate) enum Each {
    /// With its decimals.
    Number(u32),
    /// The place of one of these.
    Letter(Arc<[char]>),
    Word(Arc<[String]>),
}
