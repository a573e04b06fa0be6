//! Making inputs, and making them smaller.
//!
//! | File | Job |
//! |---|---|
//! | `recipes/` | Inputs of chosen or random sizes and shapes |
//! | `draw` | One valid input from a description, by whichever means finds it |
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

mod testlib;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use enumerate::{Advance, Enumerator};
pub(crate) use mutate::neighbours;
pub(crate) use recipes::{MOST_BYTES, Made, Recipe, Style};
pub(crate) use shrink::{Layout, Shrunk, Trial, shrink};

pub(crate) use testlib::{
    Attempt, Ceiling, Drawer, DrawingValidator, LONGEST_EXAMPLE, Learned, Model, OWN_TESTLIB,
    SizeSearch, learn,
};
