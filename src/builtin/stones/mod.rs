//! 12886: making three groups of stones equal.

mod explanation;
mod native;

pub(super) use explanation::TOPIC;
pub(super) use native::Stones;
