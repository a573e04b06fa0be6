//! What a page's script is given. `types.d.ts` says the same to the script.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::diagnose::Form;
use crate::explain::Explanation;
use crate::render::excerpt::Excerpt;

#[derive(Serialize)]
pub(super) struct PageData<'a> {
    pub title: &'a str,
    pub labels: BTreeMap<&'static str, String>,
    pub explanation: Option<Played<'a>>,
    pub report: Option<CaseReport>,
    pub group: Option<GroupTable>,
}

#[derive(Serialize)]
pub(crate) struct GroupTable {
    pub members: Vec<String>,
    pub problems: Vec<String>,
    /// For each member and each problem, their programs.
    pub cells: Vec<Vec<Vec<GroupEntry>>>,
    pub tally: String,
    pub notes: Vec<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct GroupEntry {
    pub file: String,
    pub mark: String,
    pub is_accepted: bool,
    pub remark: String,
    pub report: Option<CaseReport>,
}

/// What the player steps through.
#[derive(Clone, Copy, Serialize)]
#[serde(untagged)]
pub(crate) enum Played<'a> {
    Algorithm(&'a Explanation),
    OwnRun(&'a OwnRun),
}

/// A verdict, with its counterexample.
#[derive(Serialize)]
pub(crate) struct CaseReport {
    pub verdict: String,
    pub accepted: bool,
    pub program: String,
    pub sentences: Vec<String>,
    pub summary: Vec<String>,
    pub details: Vec<String>,
    pub hints: Vec<String>,
    pub texts: Vec<Listing>,
    pub findings: Vec<Hint>,
    pub extras: Vec<Listing>,
}

#[derive(Serialize)]
pub(crate) struct Listing {
    #[serde(flatten)]
    pub excerpt: Excerpt,
    pub title: String,
}

/// One finding of `why`. The page opens them one at a time.
#[derive(Clone, Default, Serialize)]
pub(crate) struct Hint {
    pub title: String,
    pub lines: Vec<HintLine>,
    pub diff: Vec<String>,
    pub sentences: Vec<String>,
    pub tables: Option<Tables>,
}

#[derive(Clone, Serialize)]
pub(crate) struct HintLine {
    pub line: usize,
    pub code: Option<String>,
    pub reasons: Vec<String>,
}

/// The learner's table and the right one, each under its title.
#[derive(Clone, Serialize)]
pub(crate) struct Tables {
    pub sides: [(String, Vec<Vec<String>>); 2],
    pub rows: Vec<i64>,
    pub columns: Vec<i64>,
    pub wrong: [usize; 2],
}

/// A program, step by step, in the form of an explanation.
#[derive(Serialize)]
pub(crate) struct OwnRun {
    pub method: String,
    pub about: &'static str,
    pub input: String,
    pub code: Vec<String>,
    pub steps: Vec<OwnStep>,
    pub figures: [(); 0],
    pub questions: [(); 0],
    pub notes: Vec<String>,
    pub own: Landmarks,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Landmarks {
    /// The step that first prints a wrong token.
    pub first_wrong: Option<usize>,
    pub rounds: Option<Boards>,
}

/// The variables after each round of the main loop.
#[derive(Serialize)]
pub(crate) struct Boards {
    pub title: String,
    pub boards: Vec<Board>,
}

#[derive(Serialize)]
pub(crate) struct Board {
    pub title: String,
    pub variables: Vec<Variable>,
}

#[derive(Serialize)]
pub(crate) struct OwnStep {
    pub line: usize,
    pub text: String,
    pub panels: [OwnPanel; 3],
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(crate) enum OwnPanel {
    Variables {
        title: String,
        variables: Vec<Variable>,
    },
    Stack {
        title: String,
        frames: Vec<String>,
    },
    Output {
        title: String,
        right: String,
        wrong: String,
    },
}

#[derive(Serialize)]
pub(crate) struct Variable {
    pub name: String,
    pub form: Form,
    pub rows: Vec<Vec<Slot>>,
    /// Those of a map.
    pub keys: Vec<String>,
}

/// A value, 1 if it has just changed, and the step that set it.
#[derive(Serialize)]
pub(crate) struct Slot(pub String, pub u8, pub Option<usize>);
