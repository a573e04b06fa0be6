//! From a failing input to the line at fault. The reference is only ever run, and never read.
//!
//! | File | Job |
//! |---|---|
//! | `inquiry`, `clock`, `diagnosis` | What is asked, the time for it, and one diagnosis from start to end |
//! | `samples` | What the program does on small inputs round the failing one |
//! | `trials` | What each small edit does to those |
//! | `evidence`, `ranking` | What speaks against each line, and the lines in order |
//! | `traps`, `cases` | The usual traps, where a run shows them |
//! | `cost`, `growth` | Where the time or the memory goes, and how the time grows |
//! | `nearest_miss` | What came nearest to the real judge's verdict, when nothing failed |
//! | `fixing` | The first edit that stands up to judging |
//! | `steps` | The program step by step |

mod cases;
mod clock;
mod cost;
mod diagnosis;
mod evidence;
mod fixing;
mod growth;
mod inquiry;
mod nearest_miss;
mod ranking;
mod samples;
mod steps;
mod traps;
mod trials;

use serde::Serialize;

pub(crate) use diagnosis::Diagnosis;
pub(crate) use fixing::Vetted;
pub(crate) use inquiry::Inquiry;
pub(crate) use nearest_miss::{Passes, nearest_miss};
pub(crate) use steps::{Form, RunStep, RunSteps};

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
