//! The first wrong value. The learner's variables are paired with the reference's by what they hold on passing inputs, and
//! the pair that parts first on the failing input is shown.
//!
//! | File | Job |
//! |---|---|
//! | `lives` | What one run did with each variable |
//! | `tables`, `counters` | Pairing lists and grids, and single values |
//! | `tracing` | Running both programs, and choosing the first parting |

mod counters;
mod lives;
mod tables;
mod tracing;

pub(super) use tracing::first_wrong_value;
