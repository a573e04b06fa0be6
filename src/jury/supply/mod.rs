//! The only chooser of inputs. `judge`, `find`, `why`, `gen` and `export` all ask a [`Supply`], which picks among the
//! problem's description, generators, validator and stored tests, and marks each input with what made it.
//!
//! | File | Gives |
//! |---|---|
//! | `sources` | Which source serves a request, and single inputs from each |
//! | `seeded` | The input for a seed |
//! | `small_tests`, `large_tests`, `quick_tests` | The tests that `judge` runs |
//! | `nearby` | Small inputs round a failing one |
//! | `structure` | An input's counts and lists, for shrinking |

mod large_tests;
mod nearby;
mod quick_tests;
mod seeded;
mod small_tests;
mod sources;
mod structure;
#[cfg(test)]
mod tests;

pub(crate) use nearby::Wanted;
pub(crate) use small_tests::Coverage;
pub(crate) use sources::{RandomSource, Supply, Turn};
pub(crate) use structure::Structure;
