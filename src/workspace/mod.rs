//! The library's front door. The command line does its work through this too.

mod collections;
mod commands;
mod definition;
mod diagnosing;
mod exchange;
mod finding;
mod inputs;
mod judging;
mod lookup;
mod reports;
mod shortcuts;
mod study;

pub use collections::Survey;
pub(crate) use commands::shell_command;
pub use definition::Workspace;
pub use diagnosing::{Passing, Why, WhyReport};
pub use exchange::{Exported, Imported};
pub use lookup::{Listed, ProblemList};
pub use reports::{
    CheckReport, Claim, Compilation, Effort, FindReport, JudgeReport, NextSteps, Run, RunReport,
    Subject,
};
pub use shortcuts::{Counterexample, judge};
