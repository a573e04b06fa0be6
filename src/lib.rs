//! Solve, judge, break and explain Baekjoon Online Judge problems, offline.
//!
//! A [`Workspace`] does what the command line does. It finds a [`Problem`] by its number, and its
//! [`judge`](Workspace::judge), [`run`](Workspace::run) and [`find`](Workspace::find) return reports.
//!
//! ```no_run
//! use banrye::{Claim, Control, Search, Source, Workspace};
//!
//! let workspace = Workspace::new();
//! let problem = workspace.problem("2661")?;
//! let report = workspace.find(&problem, &Source::file("2661.cpp"), &Search::default(), &Control::default())?;
//! match (report.claim, report.failure) {
//!     (_, Some(failure)) => print!("{}", String::from_utf8_lossy(&failure.input)),
//!     (Claim::AllInputsPass, _) => println!("right on every input"),
//!     _ => println!("not settled"),
//! }
//! # Ok::<(), banrye::Error>(())
//! ```
//!
//! [`algo`] holds the algorithms as plain functions, and a [`Spec`] describes an input. A built-in
//! problem needs no workspace to be solved:
//!
//! ```
//! let problem = banrye::Problem::built_in("16936").unwrap();
//! let mut answer = Vec::new();
//! problem.solve(b"4\n10 15 5 20\n", Some("dfs"), &mut answer)?;
//! assert_eq!(answer, b"15 5 10 20\n");
//!
//! let error = problem.validate(b"2\n4 7\n").unwrap_err();
//! assert!(error.text().get(banrye::Lang::Ko).starts_with("2번째 줄"));
//! # Ok::<(), banrye::Error>(())
//! ```
//!
//! To run other programs, the library starts a copy of the current executable as their supervisor.
//! That copy never reaches `main`.

pub mod algo;
mod builtin;
mod cli;
mod collections;
mod control;
mod describe;
mod diagnose;
mod error;
mod explain;
mod files;
mod folders;
mod formats;
#[cfg(test)]
mod fuzz;
mod inputs;
mod judge;
mod jury;
mod platform;
mod problem;
mod record;
mod render;
mod run;
mod search;
mod source;
mod spec;
mod statement;
mod threads;
mod verdict;
mod web;
mod words;
mod workspace;

#[doc(hidden)]
pub use cli::main;
pub use collections::{Collection, Format};
pub use control::{CancelToken, Control, Progress};
pub use describe::{Doubt, Draft};
pub use diagnose::{Condition, Divergence, Fix, Growth, Suspect, Trap};
pub use error::{Error, ErrorKind, Result};
pub use folders::Folders;
pub use judge::{Clues, LargestInput, OnBoj, SanitizerFinding, TestResult, Usage};
pub use problem::{Overrides, Problem};
pub use run::{Runner, Source};
pub use search::{MadeBy, Minimal, Search};
pub use spec::Spec;
pub use verdict::Verdict;
pub use words::{Lang, Text};
pub use workspace::{
    CheckReport, Claim, Compilation, Counterexample, Effort, Exported, FindReport, Imported,
    JudgeReport, Listed, NextSteps, Passing, ProblemList, Run, RunReport, Subject, Survey, Why,
    WhyReport, Workspace, judge,
};

/// The README's example runs as a test.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

/// The manual's is compiled.
#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct Manual;
