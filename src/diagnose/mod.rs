//! From a failing input to its cause: when the program fails, the trap, the first wrong value, the line, and a fix.
//!
//! | File | Job |
//! |---|---|
//! | `inquiry`, `clock`, `diagnosis` | What is asked, the time for it, and one diagnosis from start to end |
//! | `observer`, `condition/` | What the program does on small inputs, and the rule in that |
//! | `samples` | Which lines it runs on some of those |
//! | `signs`, `traps/`, `cases` | What the runs have shown, and the usual traps |
//! | `reference`, `divergence/` | The right program traced, and where the learner's parts from it |
//! | `trials/` | What each small edit does to the samples |
//! | `flips`, `origin` | The conditions at which it takes a wrong turn, and the lines that work out its output |
//! | `evidence`, `ranking` | What speaks against each line, and the lines in order |
//! | `cost`, `growth` | Where the time or the memory goes, and how the time grows |
//! | `nearest_miss` | What came nearest to the real judge's verdict, when nothing failed |
//! | `fixing`, `vetting` | The first edit, or pair of edits, that stands up to every test |
//! | `steps/` | A program step by step |

mod cases;
mod clock;
mod condition;
mod cost;
mod diagnosis;
mod divergence;
mod evidence;
mod fixing;
mod flips;
mod growth;
mod inquiry;
mod nearest_miss;
mod observer;
mod origin;
mod ranking;
mod reference;
mod samples;
mod signs;
mod steps;
mod traps;
mod trials;
mod vetting;

use serde::Serialize;

pub(crate) use diagnosis::Diagnosis;
pub(crate) use inquiry::Inquiry;
pub(crate) use nearest_miss::{Passes, nearest_miss};
pub(crate) use reference::steps_of_reference;
pub(crate) use steps::{Form, Rounds, RunStep, RunSteps, Shown};
pub(crate) use vetting::{Vetted, first_failure, is_clean_on};

use crate::words::Text;

/// When a program fails.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Condition {
    /// The rule alone, such as "N = 1" or "nearly every input".
    pub text: Text,
    /// The same as a sentence, with what it rests on.
    pub sentence: Text,
    /// How many inputs that the program fails it was tested on. They are new ones, if the problem has enough.
    pub failing: usize,
    /// How many that it passes.
    pub passing: usize,
}

/// A usual mistake, which a run has shown or whose usual cure mends the failures.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Trap {
    /// Its name, such as `shared-rows`.
    pub kind: &'static str,
    /// From 1.
    pub line: usize,
    /// Why it is wrong.
    pub why: Text,
    /// What to do about it.
    pub cure: Text,
    /// Whether its cure mends every failure that was seen.
    pub explains_all: bool,
}

/// The first value in which a program parts from the reference on the failing input.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Divergence {
    /// With its subscripts, such as `dp[3]`.
    pub variable: String,
    /// The line that set it, from 1.
    pub line: usize,
    /// Its value.
    pub yours: String,
    /// That of the variable of the reference which holds the same on passing inputs.
    pub right: String,
    /// The same in words.
    pub sentence: Text,
    #[serde(skip)]
    pub(crate) tables: Option<SideBySide>,
    /// Whether it still has its first value, so that `line` only made the table.
    #[serde(skip)]
    pub(crate) is_never_set: bool,
}

/// A part of two tables, at the moment that they part.
#[derive(Clone, Debug)]
pub(crate) struct SideBySide {
    pub yours: Vec<Vec<String>>,
    pub right: Vec<Vec<String>>,
    /// The indices of the rows, of which a list has none, and of the columns.
    pub rows: Vec<i64>,
    pub columns: Vec<i64>,
    /// The place of the wrong cell among those.
    pub wrong: [usize; 2],
}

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

/// An edit with which the program passed the smallest inputs, those near its failures, `judge` and a fresh search.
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
