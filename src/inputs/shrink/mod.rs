//! Making a failing input smaller.

mod layout;
mod removal;
mod shrinker;

pub(crate) use layout::Layout;
pub(crate) use shrinker::{Shrunk, Trial, shrink};
