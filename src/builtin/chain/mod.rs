//! 16936: ordering numbers by dividing by 3 and doubling.

mod explanation;
mod native;

pub(super) use explanation::TOPIC;
pub(super) use native::Chain;
