//! Tests in, verdicts out.

mod choice;
mod clues;
mod judging;
mod outcome;
pub(crate) mod saved;
mod submission;
mod test_set;

pub use clues::{Clues, SanitizerFinding};
pub use judging::TestResult;
pub(crate) use judging::{Judging, run_tests};
pub use outcome::Usage;
pub(crate) use outcome::{Case, Outcome};
pub(crate) use submission::Submission;
pub(crate) use test_set::{Test, test_set};
