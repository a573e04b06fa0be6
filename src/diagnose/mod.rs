//! From a failing input to the line at fault. The reference is only ever run, and never read.
//!
//! | File | Job |
//! |---|---|
//! | `inquiry` | One diagnosis from start to end |
//! | `inputs`, `samples` | Small inputs round the failing one, and what the program does on each |
//! | `trials` | What each small edit does to those |
//! | `ranking` | The lines in order, each with its evidence |
//! | `traps`, `cases` | The usual traps, where a run shows them |
//! | `cost`, `growth` | Where the time or the memory goes, and how the time grows |
//! | `fixing` | The first edit that stands up to judging |
//! | `steps` | The program step by step |

mod cases;
mod cost;
mod fixing;
mod growth;
mod inputs;
mod inquiry;
mod ranking;
mod samples;
mod steps;
mod traps;
mod trials;

use serde::Serialize;

pub(crate) use fixing::Vetted;
pub(crate) use inquiry::{Diagnosis, Inquiry};
pub(crate) use steps::{Form, Step, Steps};

use crate::words::Text;

/// A line that may be at fault.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Suspect {
    /// Its number, from 1.
    pub line: usize,
    /// The evidence, in one sentence.
    pub reason: Text,
}

/// How a program's time grows with its input.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Growth {
    /// The power of the size that the time was measured to follow.
    pub exponent: f64,
    /// The size's name.
    pub of: String,
    /// The same in words, with the time that it comes to at the limit.
    pub summary: Text,
}

/// An edit with which the program passed `judge` and a fresh search.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Fix {
    /// The whole edited source.
    pub source: String,
    /// The change, as a unified diff.
    pub diff: String,
    /// How many inputs it passed.
    pub inputs: u64,
}
