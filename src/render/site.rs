//! What `serve` answers its page with: one struct for each message. `web/page/types.d.ts` says the same to the script.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::json::{ListedProblem, ShownProblem};
use super::player::Played;
use super::player::data::{CaseReport, GroupTable};
use super::problem::sample_titles;
use crate::record::{Author, Draft, Entry};
use crate::statement::Prose;
use crate::verdict::Verdict;
use crate::words::{Lang, Text, grouped, web::under_other_rules};
use crate::workspace::{Listed, Readiness, Sample};

/// What the page needs before it can show anything.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Start<'a> {
    pub lang: &'static str,
    pub labels: BTreeMap<&'static str, String>,
    pub languages: Vec<&'a str>,
    pub extensions: &'a BTreeMap<String, String>,
    pub folder: Option<Cow<'a, str>>,
    /// The address of the collection to start with.
    pub first_collection: &'static str,
}

#[derive(Serialize)]
pub(crate) struct Files {
    pub files: Vec<String>,
}

#[derive(Serialize)]
pub(crate) struct File {
    pub stamp: String,
    /// None if the page has the text with this stamp.
    #[serde(flatten)]
    pub contents: Option<FileContents>,
}

#[derive(Serialize)]
pub(crate) struct FileContents {
    pub text: String,
    pub language: String,
    /// The problem that its path names.
    pub problem: Option<NamedProblem>,
}

#[derive(Serialize)]
pub(crate) struct NamedProblem {
    pub handle: String,
    pub key: String,
    pub title: String,
}

/// What a pasted or dropped program seems to be.
#[derive(Serialize)]
pub(crate) struct Recognised<'a> {
    /// None if the one that is chosen will do.
    pub language: Option<&'a str>,
    pub problem: Option<NamedProblem>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Problems<'a> {
    pub problems: Vec<ProblemRow<'a>>,
    pub total: usize,
    pub solved: usize,
    /// Whether it is still being found out which can be judged.
    pub is_surveying: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub choices: Option<Choices<'a>>,
}

#[derive(Serialize)]
pub(crate) struct ProblemRow<'a> {
    #[serde(flatten)]
    pub listed: ListedProblem<'a>,
    /// Empty for one that no collection has.
    pub handle: String,
    pub readiness: Option<Readiness>,
}

impl<'a> ProblemRow<'a> {
    pub(crate) fn new(problem: &'a Listed, readiness: Option<Readiness>, lang: Lang) -> Self {
        ProblemRow {
            listed: ListedProblem::new(problem, lang),
            handle: if problem.is_at_hand() {
                problem.handle()
            } else {
                String::new()
            },
            readiness,
        }
    }
}

/// What the list can be filtered by.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Choices<'a> {
    pub tags: BTreeSet<&'a str>,
    pub tiers: Vec<&'a str>,
    pub skipped: Vec<&'a str>,
    /// Whether there is no collection.
    pub is_bare: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct OpenProblem<'a> {
    #[serde(flatten)]
    pub shown: ShownProblem<'a>,
    pub key: &'a str,
    pub limits: String,
    pub prose: Option<Vec<Prose>>,
    pub description: Option<&'a str>,
    /// From its statement, where it has no inputs of its own.
    pub draft: Option<DraftedDescription<'a>>,
    pub is_function: bool,
    /// Whether the learner may give it parts of their own.
    pub may_keep: bool,
    pub has_kept: bool,
    pub lacks_reference: bool,
    pub examples: Vec<Example<'a>>,
    pub can: Abilities,
}

/// A sample, under its titles.
#[derive(Serialize)]
pub(crate) struct Example<'a> {
    titles: [String; 2],
    input: &'a str,
    output: Option<&'a str>,
}

impl<'a> Example<'a> {
    pub(crate) fn new(sample: &'a Sample, number: usize, lang: Lang) -> Self {
        Example {
            titles: sample_titles(sample, number).map(|title| title.get(lang).to_owned()),
            input: &sample.input,
            output: sample.answer.as_deref(),
        }
    }
}

/// Which buttons a problem has.
#[derive(Serialize)]
pub(crate) struct Abilities {
    pub sample: bool,
    pub judge: bool,
    pub run: bool,
    pub find: bool,
    pub why: bool,
    pub explain: bool,
}

/// A line of a job's answer, before its last.
#[derive(Serialize)]
#[serde(untagged)]
pub(crate) enum JobNews<'a> {
    Begun {
        job: i64,
    },
    Progress {
        progress: &'a str,
        share: Option<f64>,
    },
    SoFar {
        #[serde(rename = "soFar")]
        so_far: &'a JobResult<'a>,
    },
}

/// A job's last line. Each kind of job fills its own fields.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct JobResult<'a> {
    pub report: Option<CaseReport>,
    pub explanation: Option<Played<'a>>,
    /// The failing input, for the page to go on from.
    pub input: Option<Cow<'a, str>>,
    /// The lines to mark in the editor.
    pub lines: Vec<usize>,
    pub fixed: Option<&'a str>,
    pub may_fix: bool,
    pub sample: Option<Example<'a>>,
    /// Whether more time might find more.
    pub ran_out: bool,
    pub is_compiled: bool,
    pub sentences: Vec<String>,
    pub group: Option<GroupTable>,
    /// The group's table as one file.
    pub file: Option<String>,
    pub lang: &'static str,
    /// The same in the other language, for a reader who changes to that.
    pub other: Option<Box<JobResult<'a>>>,
}

impl<'a> JobResult<'a> {
    /// `result` gives it in one language.
    pub(crate) fn in_both(lang: Lang, result: impl Fn(Lang) -> JobResult<'a>) -> JobResult<'a> {
        let said = |lang: Lang| JobResult {
            lang: lang.code(),
            ..result(lang)
        };
        JobResult {
            other: Some(Box::new(said(lang.other()))),
            ..said(lang)
        }
    }
}

#[derive(Serialize)]
pub(crate) struct Stopped {
    pub stopped: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Submission<'a> {
    id: i64,
    at: i64,
    handle: Option<String>,
    title: &'a str,
    program: &'a str,
    language: &'a str,
    verdict: String,
    accepted: bool,
    time: String,
    memory: String,
    summary: String,
    is_own: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    source: Option<String>,
}

impl<'a> Submission<'a> {
    pub(crate) fn new(
        entry: &'a Entry,
        handle: Option<String>,
        source: Option<String>,
        lang: Lang,
    ) -> Self {
        let figure = |text| {
            if entry.verdict == Verdict::CompileError {
                String::new()
            } else {
                text
            }
        };
        Submission {
            id: entry.id,
            at: entry.unix_ms,
            handle,
            title: entry.title.get(lang),
            program: &entry.program,
            language: &entry.language,
            verdict: entry.verdict.text().get(lang).to_owned(),
            accepted: entry.verdict == Verdict::Accepted,
            time: figure(format!("{} ms", entry.time_ms)),
            memory: figure(format!("{} KB", grouped(entry.memory_kb))),
            summary: format!(
                "{} {}",
                entry.summary.get(lang),
                if entry.flags.is_empty() {
                    Text::default()
                } else {
                    under_other_rules()
                }
                .get(lang)
            )
            .trim()
            .to_owned(),
            is_own: entry.author == Author::User,
            source,
        }
    }
}

#[derive(Serialize)]
pub(crate) struct Submissions<'a> {
    pub submissions: Vec<Submission<'a>>,
    pub more: bool,
}

#[derive(Serialize)]
pub(crate) struct Drafts {
    pub more: bool,
    pub drafts: Vec<Draft>,
}

#[derive(Serialize)]
pub(crate) struct Saved {}

/// Each line of a source as pieces, each a text and its colour or none.
#[derive(Serialize)]
pub(crate) struct Colours<'a> {
    pub lines: Vec<Vec<(&'a str, &'a str)>>,
}

/// A few small inputs of a description, or what is wrong with it.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Preview<'a> {
    Samples(Vec<String>),
    Fault(&'a str),
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct DraftedDescription<'a> {
    pub spec: &'a str,

    pub is_function: bool,
    pub doubts: Vec<ShownDoubt<'a>>,
    pub remarks: Vec<String>,
}

impl<'a> DraftedDescription<'a> {
    pub(crate) fn new(draft: &'a crate::describe::Draft, lang: Lang) -> Self {
        DraftedDescription {
            spec: draft.spec.text(),
            is_function: !draft.parameters.is_empty(),
            doubts: draft
                .doubts
                .iter()
                .map(|it| ShownDoubt {
                    sentence: &it.sentence,
                    reason: it.reason.get(lang),
                })
                .collect(),
            remarks: draft
                .output
                .remarks()
                .iter()
                .map(|it| it.get(lang).to_owned())
                .collect(),
        }
    }
}

#[derive(Serialize)]
pub(crate) struct ShownDoubt<'a> {
    pub sentence: &'a str,
    pub reason: &'a str,
}

#[derive(Serialize)]
pub(crate) struct Collections {
    pub collections: Vec<ShownCollection>,
}

#[derive(Serialize)]
pub(crate) struct ShownCollection {
    pub name: String,
    pub source: String,
    pub gives: String,
    /// Why it does not open.
    pub fault: Option<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Study<'a> {
    pub sections: Vec<StudySection<'a>>,
    pub solved: usize,
    pub total: usize,
    pub next: Option<NamedProblem>,
    pub is_surveying: bool,
}

#[derive(Serialize)]
pub(crate) struct StudySection<'a> {
    pub heading: &'a str,
    pub problems: Vec<ProblemRow<'a>>,
}

#[derive(Serialize)]
pub(crate) struct Review<'a> {
    pub mistakes: Vec<ShownMistake<'a>>,
    pub more: bool,
    /// Those that were made on several problems, from the commonest.
    pub kinds: Vec<MistakeKind>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ShownMistake<'a> {
    pub id: i64,
    pub at: i64,
    pub handle: Option<String>,
    pub title: &'a str,
    pub kind: String,
    pub input: Option<&'a str>,
    pub source: &'a str,
    pub language: &'a str,
    pub is_solved: bool,
}

#[derive(Serialize)]
pub(crate) struct MistakeKind {
    pub key: String,
    pub name: String,
    pub problems: usize,
}
