//! 16496 and 1422: the largest number that given numbers make side by side.

mod explanation;
mod native;

pub(super) use explanation::{LARGEST, Sorting, WITH_REPEATS};
pub(super) use native::Largest;
