//! 11729 and 1914: the towers of Hanoi.

mod explanation;
mod native;

pub(super) use explanation::{COUNT, MOVES};
pub(super) use native::Hanoi;
