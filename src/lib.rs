//! Solve, judge, break and explain Baekjoon Online Judge problems, offline.
//!
//! - [`algo`] holds the algorithms, as plain functions.
//! - A [`Problem`] solves, validates and generates inputs.
//! - [`judge()`] gives a program its [`Verdict`].
//! - A [`Search`] finds the smallest input that breaks a program.
//! - A [`Spec`] describes an input.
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
mod cli;
mod explain;
#[cfg(test)]
mod fuzz;
mod input;
mod interop;
mod judge;
mod problem;
mod run;
mod search;
mod words;

#[doc(hidden)]
pub use cli::main;
pub use input::Spec;
pub use judge::judge;
pub use problem::{Problem, Verdict};
pub use search::{Counterexample, Minimal, Search};
pub use words::{Error, ErrorKind, Lang, Result, Text};

/// The README's example runs as a test.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
