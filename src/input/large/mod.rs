//! Large inputs of many shapes. A [`Recipe`] chooses the sizes, and a shape for each kind of thing.

mod described;
mod edges;
mod grids;
mod numbers;
mod recipe;
mod words;

pub(super) use described::Survey;
pub(super) use edges::{Edges, Links};
use grids::Cells;
pub(super) use numbers::{Numbers, made_distinct};
pub(crate) use recipe::{Parts, Recipe};
pub(super) use words::Letters;

/// An input that was made by a recipe.
pub(crate) struct Made {
    pub text: Vec<u8>,
    /// For each of the input's limits, whether it was reached.
    pub reached: Vec<bool>,
    /// The greatest size in it.
    pub widest: i128,
}
