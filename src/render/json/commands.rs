//! What the other commands print.

use std::borrow::Cow;
use std::path::Path;

use serde::Serialize;

use super::texts;
use crate::builtin::MethodCost;
use crate::collections::Collection;
use crate::error::{Error, ErrorKind};
use crate::platform::Backend;
use crate::render::player::data::OwnRun;
use crate::words::{Lang, Text};
use crate::workspace::{Checkup, Imported, Survey};

#[derive(Serialize)]
struct Reason {
    kind: ErrorKind,
    message: String,
}

/// Any command's error.
#[derive(Serialize)]
pub(crate) struct Failure {
    error: Reason,
}

impl Failure {
    pub(crate) fn new(error: &Error, message: String) -> Self {
        Failure {
            error: Reason {
                kind: error.kind(),
                message,
            },
        }
    }
}

/// A completion script, or the manual page.
#[derive(Serialize)]
pub(crate) struct PlainText<'a> {
    pub text: Cow<'a, str>,
}

#[derive(Serialize)]
pub(crate) struct Validity<'a> {
    pub valid: bool,
    pub reason: Option<&'a str>,
}

#[derive(Serialize)]
pub(crate) struct Generated<'a> {
    pub input: Cow<'a, str>,
    pub seed: u64,
}

#[derive(Serialize)]
pub(crate) struct Solved<'a> {
    pub problem: &'a str,
    pub method: Option<&'a str>,
    pub output: Cow<'a, str>,
}

#[derive(Serialize)]
pub(crate) struct Serving {
    pub url: String,
}

#[derive(Serialize)]
pub(crate) struct Removed<'a> {
    pub removed: &'a str,
}

#[derive(Serialize)]
struct Library<'a> {
    name: &'a str,
    path: Cow<'a, str>,
    url: Option<&'a str>,
    problems: Option<usize>,
}

impl<'a> Library<'a> {
    fn new(collection: &'a Collection, problems: Option<usize>) -> Self {
        Library {
            name: &collection.name,
            path: collection.path.to_string_lossy(),
            url: collection.url.as_deref(),
            problems,
        }
    }
}

#[derive(Serialize)]
pub(crate) struct Libraries<'a> {
    libraries: Vec<Library<'a>>,
}

impl<'a> Libraries<'a> {
    /// Each collection comes with its number of problems, if it could be read.
    pub(crate) fn new(counted: &'a [(Collection, Option<usize>)]) -> Self {
        Libraries {
            libraries: counted
                .iter()
                .map(|(collection, problems)| Library::new(collection, *problems))
                .collect(),
        }
    }
}

#[derive(Serialize)]
struct Refusal<'a> {
    id: &'a str,
    reason: &'a str,
}

#[derive(Serialize)]
struct SurveyedLibrary<'a> {
    #[serde(flatten)]
    library: Library<'a>,
    refused: Vec<Refusal<'a>>,
    statements: usize,
    references_given: usize,
    malformed: Vec<&'a str>,
}

/// What `library add` and `library update` found.
#[derive(Serialize)]
pub(crate) struct Surveys<'a> {
    libraries: Vec<SurveyedLibrary<'a>>,
    notes: Vec<&'a str>,
}

impl<'a> Surveys<'a> {
    pub(crate) fn new(surveys: &'a [Survey], notes: &'a [Text], lang: Lang) -> Self {
        let libraries = surveys.iter().map(|survey| SurveyedLibrary {
            library: Library::new(&survey.collection, Some(survey.problems)),
            refused: survey
                .refused
                .iter()
                .map(|(id, reason)| Refusal {
                    id,
                    reason: reason.get(lang),
                })
                .collect(),
            statements: survey.statements,
            references_given: survey.references_given,
            malformed: texts(&survey.malformed, lang),
        });
        Surveys {
            libraries: libraries.collect(),
            notes: texts(notes, lang),
        }
    }
}

#[derive(Serialize)]
struct NewProblem<'a> {
    folder: &'a str,
    title: &'a str,
    tests: usize,
    notes: Vec<&'a str>,
}

#[derive(Serialize)]
pub(crate) struct Imports<'a> {
    problems: Vec<NewProblem<'a>>,
    skipped: Vec<&'a str>,
}

impl<'a> Imports<'a> {
    pub(crate) fn new(made: &'a [Imported], skipped: &'a [Text], lang: Lang) -> Self {
        let problems = made.iter().map(|Imported { problem, notes }| NewProblem {
            folder: &problem.naming.handle,
            title: problem.title().get(lang),
            tests: problem.inputs.tests.len(),
            notes: texts(notes, lang),
        });
        Imports {
            problems: problems.collect(),
            skipped: texts(skipped, lang),
        }
    }
}

#[derive(Serialize)]
pub(crate) struct Exported<'a> {
    folder: Cow<'a, str>,
    tests: usize,
    notes: Vec<&'a str>,
}

impl<'a> Exported<'a> {
    pub(crate) fn new(folder: &'a Path, tests: usize, notes: &'a [Text], lang: Lang) -> Self {
        Exported {
            folder: folder.to_string_lossy(),
            tests,
            notes: texts(notes, lang),
        }
    }
}

#[derive(Serialize)]
struct ComparedMethod {
    name: &'static str,
    steps: Option<u64>,
    seconds: Option<f64>,
}

/// `explain --compare`.
#[derive(Serialize)]
pub(crate) struct Comparison<'a> {
    problem: &'a str,
    methods: Vec<ComparedMethod>,
}

impl<'a> Comparison<'a> {
    pub(crate) fn new(problem: &'a str, costs: &[MethodCost]) -> Self {
        let methods = costs
            .iter()
            .map(|MethodCost { method, cost }| ComparedMethod {
                name: method.name,
                steps: cost.map(|cost| cost.steps),
                seconds: cost.map(|cost| cost.time.as_secs_f64()),
            });
        Comparison {
            problem,
            methods: methods.collect(),
        }
    }
}

#[derive(Serialize)]
struct Language<'a> {
    name: &'a str,
    found: bool,
    version: Option<&'a str>,
    install: &'a str,
}

#[derive(Serialize)]
struct Protections {
    limits: bool,
    files: bool,
    network: bool,
    signals: bool,
}

#[derive(Serialize)]
struct Folders<'a> {
    settings: Cow<'a, str>,
    data: Cow<'a, str>,
    cache: Cow<'a, str>,
}

#[derive(Serialize)]
pub(crate) struct Doctor<'a> {
    languages: Vec<Language<'a>>,
    protections: Protections,
    landlock_abi: Option<i64>,
    backend: Backend,
    folders: Folders<'a>,
}

impl<'a> Doctor<'a> {
    pub(crate) fn new(checkup: &'a Checkup) -> Self {
        let Checkup {
            languages,
            protections,
            backend,
            folders,
        } = checkup;
        let languages = languages.iter().map(|(language, version)| Language {
            name: &language.name,
            found: version.is_ok(),
            version: version.as_deref().ok(),
            install: &language.install,
        });
        Doctor {
            languages: languages.collect(),
            protections: Protections {
                limits: protections.limits,
                files: protections.files,
                network: protections.network,
                signals: protections.signals,
            },
            landlock_abi: protections.landlock_abi,
            backend: *backend,
            folders: Folders {
                settings: folders.settings.to_string_lossy(),
                data: folders.data.to_string_lossy(),
                cache: folders.cache.to_string_lossy(),
            },
        }
    }
}

/// `show --solution`.
#[derive(Serialize)]
pub(crate) struct Solution<'a> {
    pub problem: &'a str,
    pub file: &'a str,
    pub source: &'a str,
}

/// `explain`, for a problem that is explained by its reference's steps.
#[derive(Serialize)]
pub(crate) struct ReferenceSteps<'a> {
    problem: &'a str,
    #[serde(flatten)]
    run: &'a OwnRun,
}

impl<'a> ReferenceSteps<'a> {
    pub(crate) fn new(problem: &'a str, run: &'a OwnRun) -> Self {
        ReferenceSteps { problem, run }
    }
}
