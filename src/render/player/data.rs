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
    pub findings: Option<Findings>,
    pub extras: Vec<Listing>,
}

#[derive(Serialize)]
pub(crate) struct Listing {
    #[serde(flatten)]
    pub excerpt: Excerpt,
    pub title: String,
}

/// The lines at fault.
#[derive(Clone, Serialize)]
pub(crate) struct Findings {
    pub title: String,
    pub lines: Vec<SuspectLine>,
    pub sentences: Vec<String>,
    pub fix: Option<ShownFix>,
}

#[derive(Clone, Serialize)]
pub(crate) struct SuspectLine {
    pub line: usize,
    pub code: Option<String>,
    pub reason: String,
}

#[derive(Clone, Serialize)]
pub(crate) struct ShownFix {
    pub title: String,
    pub diff: Vec<String>,
    pub sentence: String,
}

/// The learner's program, step by step, in the form of an explanation.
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
    /// The lines at fault, from 0.
    pub suspects: Vec<usize>,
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
}

/// A value, 1 if it has just changed, and the step that set it.
#[derive(Serialize)]
pub(crate) struct Slot(pub String, pub u8, pub Option<usize>);
