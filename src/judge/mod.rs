//! Tests in, verdicts out.

mod clues;
mod judging;
mod on_boj;
mod outcome;
mod quick;
pub(crate) mod saved;
mod submission;
mod test_cache;
mod test_set;

pub(crate) use clues::sanitize;
pub use clues::{Clues, SanitizerFinding};
pub(crate) use judging::{Judging, run_tests};
pub use judging::{LargestInput, TestResult};
pub use on_boj::OnBoj;
pub(crate) use outcome::Outcome;
pub use outcome::Usage;
pub(crate) use submission::Submission;
pub(crate) use test_set::{Test, make_tests, prepare_tests, test_set};
