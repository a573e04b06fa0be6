//! 2661: the least sequence with no block repeated.

mod explanation;
mod native;

pub(super) use explanation::TOPIC;
pub(super) use native::GoodSequence;
