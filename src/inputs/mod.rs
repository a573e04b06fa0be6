//! Making inputs, and making them smaller.
//!
//! | File | Job |
//! |---|---|
//! | `styles`, `draw` | Random inputs from a description |
//! | `recipes/` | Inputs of chosen sizes and shapes |
//! | `enumerate` | Every input in turn, from the smallest |
//! | `shrink/`, `mutate` | Making a failing input smaller, or a little different |
//! | `testlib/` | Inputs from a validator, for want of a description |

mod draw;
mod enumerate;
mod mutate;
#[cfg(test)]
mod properties;
mod recipes;
mod shrink;
mod styles;
mod testlib;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use enumerate::{Advance, Enumerator};
pub(crate) use mutate::neighbours;
pub(crate) use recipes::{Made, Recipe};
pub(crate) use shrink::{Layout, Shrunk, Trial, shrink};
pub(crate) use styles::{MOST_BYTES, Style};
pub(crate) use testlib::{
    Attempt, Ceiling, Drawer, DrawingValidator, LONGEST_EXAMPLE, Learned, Model, OWN_TESTLIB,
    SizeSearch, learn,
};
