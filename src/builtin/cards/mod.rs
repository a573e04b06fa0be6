//! 29158: the largest number that cards of primes make.

mod explanation;
mod native;

pub(super) use explanation::TOPIC;
pub(super) use native::Cards;
