//! Inputs of every size and many shapes. A [`Recipe`] chooses the sizes, and a shape for each kind of thing.

mod described;
mod edges;
mod grids;
mod motif;
mod numbers;
mod provider;
mod recipe;
mod styles;

pub(crate) use described::MOST_BYTES;
pub(crate) use edges::{Edges, Links};
pub(crate) use recipe::Recipe;
pub(crate) use styles::Style;

/// An input that was made by a recipe.
pub(crate) struct Made {
    pub text: Vec<u8>,
    /// For each of the input's limits, whether it was reached.
    pub reached: Vec<bool>,
    /// The greatest size in it.
    pub widest: i128,
}
