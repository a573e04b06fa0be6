//! The library's front door. The command line does its work through this too.

mod by_path;
mod checkup;
mod collection_index;
mod collections;
mod commands;
mod definition;
mod describing;
mod diagnosing;
mod exchange;
mod explaining;
mod finding;
mod inputs;
mod judging;
mod keeping;
mod listing;
mod lookup;
mod many;

mod group;
mod readiness;
mod recording;
mod report_parts;
mod reports;
mod shortcuts;
mod showing;
mod study_list;
mod vetting;

pub(crate) use checkup::Checkup;
pub use collections::Survey;
pub(crate) use commands::shell_command;
pub use definition::Workspace;
pub(crate) use describing::{LONGEST_PAGE_MB, read_statement, samples_in};
pub use diagnosing::{Passing, Why, WhyReport};
pub use exchange::{Exported, Imported};
pub(crate) use explaining::ReferenceRun;
pub(crate) use group::Grid;
pub(crate) use listing::Filter;
pub use listing::{Listed, ProblemList};
pub(crate) use many::{Many, Row};
pub(crate) use readiness::Readiness;
pub use reports::{
    CheckReport, Claim, Compilation, Effort, FindReport, JudgeReport, NextSteps, Run, RunReport,
    Subject,
};
pub use shortcuts::{Counterexample, judge};
pub(crate) use showing::{Sample, Shown};
pub(crate) use study_list::{StudyList, next_in};
