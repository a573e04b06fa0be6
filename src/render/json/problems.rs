//! What `show` and `list` print.

use serde::Serialize;

use super::{text, texts};
use crate::record::Standing;
use crate::render::problem::{judge_input, programs, reach, solve_input, tags};
use crate::words::Lang;
use crate::workspace::{Listed, Shown};

#[derive(Serialize)]
struct Sample<'a> {
    input: &'a str,
    output: Option<&'a str>,
    generated: bool,
}

#[derive(Serialize)]
struct Method {
    name: &'static str,
    about: String,
    up_to: Option<u64>,
}

#[derive(Serialize)]
pub(crate) struct ShownProblem<'a> {
    id: &'a str,
    title: &'a str,
    url: Option<&'a str>,
    statement: Option<&'a str>,
    tier: Option<&'a str>,
    tags: Vec<&'a str>,
    time_limit_ms: u128,
    memory_limit_mb: u64,
    input: Option<&'a str>,
    solve_input: Option<&'a str>,
    compare: String,
    function: Option<&'a str>,
    programs: Vec<&'a str>,
    samples: Vec<Sample<'a>>,
    methods: Vec<Method>,
    refused: Option<&'a str>,
    notes: Vec<&'a str>,
}

impl<'a> ShownProblem<'a> {
    pub(crate) fn new(shown: &'a Shown, lang: Lang) -> Self {
        let problem = shown.problem;
        let samples = shown.samples.iter().map(|sample| Sample {
            input: &sample.input,
            output: sample.answer.as_deref(),
            generated: sample.is_generated,
        });
        let methods = problem.all_methods().iter().map(|method| Method {
            name: method.name,
            about: (method.about)().get(lang).to_owned(),
            up_to: reach(method),
        });
        ShownProblem {
            id: problem.id(),
            title: problem.title().get(lang),
            url: problem.statement.link.as_deref(),
            statement: shown.statement.as_deref(),
            tier: problem.statement.topics.tier.as_deref(),
            tags: tags(&problem.statement.topics, lang),
            time_limit_ms: problem.limits.time.as_millis(),
            memory_limit_mb: problem.limits.memory_mb,
            input: judge_input(problem),
            solve_input: solve_input(problem),
            compare: problem.checking.compare.name(),
            function: problem
                .checking
                .function
                .as_ref()
                .map(|function| function.name()),
            programs: programs(problem),
            samples: samples.collect(),
            methods: methods.collect(),
            refused: text(shown.refusal.as_ref(), lang),
            notes: texts(&shown.notes, lang),
        }
    }
}

#[derive(Serialize)]
pub(crate) struct ListedProblem<'a> {
    id: &'a str,
    title: &'a str,
    name: Option<&'a str>,
    collection: Option<&'a str>,
    tier: Option<&'a str>,
    tags: Vec<&'a str>,
    progress: Standing,
}

impl<'a> ListedProblem<'a> {
    pub(crate) fn new(row: &'a Listed, lang: Lang) -> Self {
        ListedProblem {
            id: &row.id,
            title: row.title.get(lang),
            name: row.name,
            collection: row.collection.as_deref(),
            tier: row.topics.tier.as_deref(),
            tags: tags(&row.topics, lang),
            progress: row.standing,
        }
    }
}

#[derive(Serialize)]
pub(crate) struct ProblemList<'a> {
    problems: Vec<ListedProblem<'a>>,
}

impl<'a> ProblemList<'a> {
    pub(crate) fn new(rows: &'a [Listed], lang: Lang) -> Self {
        ProblemList {
            problems: rows
                .iter()
                .map(|row| ListedProblem::new(row, lang))
                .collect(),
        }
    }
}
