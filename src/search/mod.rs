//! Find a failing input, then make it smallest.
//!
//! | File | Job |
//! |---|---|
//! | `phases` | The search from start to end |
//! | `rules` | What counts as a failure, and what discredits a runner |
//! | `runners` | The one way to the user's program, which the tests replace |
//! | `stream`, `batch` | Which input stands at each place of one numbered stream |
//! | `sweep`, `tally` | All threads taking batches from a stream |
//! | `worker`, `feeder` | One thread running a batch, and filling it with inputs and answers |
//! | `pacing` | Keeping time for warm runs where processes start slowly |
//! | `shaped`, `steering` | Large inputs by recipes, and choosing recipes by what earlier ones did |
//! | `climbing` | Looking among small inputs for the motif that makes the most work |
//! | `nearest` | The passing runs that came nearest to failing |
//! | `minimise`, `shrinking`, `flaky` | What is done with a failure |
//! | `shared`, `deadline` | What the threads share, and when they stop |
//!
//! The failure at the lowest place wins, so the result does not depend on how many threads there are.

mod batch;
mod climbing;
mod deadline;
mod feeder;
mod flaky;
mod minimise;
mod nearest;
mod options;
mod origin;
mod pacing;
mod phases;
mod rules;
mod runners;
mod shaped;
mod shared;
mod shrinking;
mod steering;
mod stream;
mod sweep;
mod tally;
#[cfg(test)]
mod tests;
mod worker;

pub(crate) use nearest::Nearest;
pub use options::{Minimal, Search};
pub use origin::MadeBy;
pub(crate) use phases::{Conclusion, Findings, search};
