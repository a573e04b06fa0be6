//! Keeping each verdict in the record.

use super::definition::Workspace;
use super::reports::{FindReport, JudgeReport, Run, Subject};
use crate::collections::{Collection, backup};
use crate::error::{Error, Result};
use crate::judge::Usage;
use crate::problem::Problem;
use crate::record::{Author, Entry, Mistake, Record, now_ms};
use crate::run::Source;
use crate::verdict::Verdict;
use crate::words::{Text, joined, study as say};

/// A longer failing input is of no use in a review.
const LONGEST_INPUT: usize = 1 << 14;

impl JudgeReport {
    /// The most time and memory of any test.
    pub(crate) fn most_usage(&self) -> Usage {
        let most = |all: Usage, one: Usage| Usage {
            time: all.time.max(one.time),
            wall: all.wall.max(one.wall),
            memory_kb: all.memory_kb.max(one.memory_kb),
        };
        self.tests
            .iter()
            .map(|test| test.usage)
            .fold(Usage::default(), most)
    }
}

impl Workspace {
    pub(crate) fn record(&self) -> Record {
        Record::in_folder(&self.folders().data)
    }

    /// Whose a single program is taken to be. Those in a collection are other people's.
    pub(crate) fn author_of(&self, program: &Source) -> Author {
        let real = |path: &std::path::Path| dunce::canonicalize(path).ok();
        let path = program.path.as_deref().and_then(real).unwrap_or_default();
        let collections = self.collections().unwrap_or_default();
        let mut folders = collections
            .iter()
            .filter_map(|collection| real(&collection.path));
        if folders.any(|folder| path.starts_with(folder)) {
            Author::Other
        } else {
            Author::User
        }
    }

    /// Takes the submissions in a boj-vault backup for the user's own history. Returns how many were new, and what is
    /// wrong with each that does not open.
    pub(crate) fn take_history(&self, collection: &Collection) -> Result<(usize, Vec<Text>)> {
        let history = backup::history(&collection.path);
        if history.is_empty() {
            return Err(Error::usage(say::no_history_in(&collection.name)));
        }
        let mut past = Vec::new();
        let mut faults = Vec::new();
        for submission in history {
            match submission.and_then(|it| Ok((Source::file(&it.source).text()?, it))) {
                Ok((source, it)) => past.extend(it.verdict().map(|verdict| {
                    (
                        past_entry(&it, verdict),
                        it.date().unwrap_or_default(),
                        source,
                    )
                })),
                Err(error) => faults.push(error.text().clone()),
            }
        }
        Ok((self.record().add_past(&past)?, faults))
    }

    /// Notes that a search has broken a program, unless flags made the problem another one.
    pub(super) fn keep_break(&self, report: &mut FindReport, problem: &Problem) {
        if problem.naming.flags.is_empty()
            && let Err(error) = self
                .record()
                .add_break(&problem.naming.key, &report.subject.source)
        {
            report.notes.push(say::not_recorded(error.text()));
        }
    }

    /// Notes a failure of the user's own program for their review, unless flags made the problem another one.
    pub(super) fn keep_mistake(
        &self,
        problem: &Problem,
        program: &Source,
        subject: &Subject,
        run: &Run,
        trap: Option<&str>,
    ) -> Result<()> {
        let is_unaltered = problem.naming.flags.is_empty() && !problem.naming.is_altered;
        if !is_unaltered || self.author_of(program) != Author::User {
            return Ok(());
        }
        let Some(verdict) = run.verdict else {
            return Ok(());
        };
        let input = run.plain_call.as_ref().unwrap_or(&run.input);
        self.record().add_mistake(&Mistake {
            id: 0,
            unix_ms: now_ms(),
            problem: problem.naming.key.clone(),
            handle: handle_of(problem),
            title: subject.heading(),
            language: self.language_name(program),
            verdict,
            source: subject.source.clone(),
            input: (input.len() <= LONGEST_INPUT)
                .then(|| String::from_utf8_lossy(input).into_owned()),
            trap: trap.map(str::to_owned),
        })
    }

    fn language_name(&self, program: &Source) -> String {
        let language = self
            .setup
            .settings()
            .and_then(|settings| settings.language_of(program));
        language
            .map(|language| language.name.clone())
            .unwrap_or_default()
    }

    /// A record that cannot be written costs the report only a note.
    pub(super) fn keep_verdict(
        &self,
        report: &mut JudgeReport,
        problem: &Problem,
        program: &Source,
        author: Author,
    ) {
        let naming = &problem.naming;
        let usage = report.most_usage();
        let entry = Entry {
            id: 0,
            unix_ms: now_ms(),
            problem: naming.key.clone(),
            handle: handle_of(problem),
            title: report.subject.heading(),
            flags: joined(
                naming
                    .flags
                    .iter()
                    .map(String::as_str)
                    .chain(naming.is_altered.then_some("--keep")),
                " ",
            ),
            program: program.name.clone(),
            language: self.language_name(program),
            verdict: report.verdict,
            time_ms: usage.time.as_millis() as i64,
            memory_kb: usage.memory_kb as i64,
            summary: report.summary.clone(),
            author,
            samples_only: report.samples_only,
        };
        let with_input = |()| match &report.failure {
            Some(run) if author == Author::User => {
                self.keep_mistake(problem, program, &report.subject, run, None)
            }
            _ => Ok(()),
        };
        if let Err(error) = self
            .record()
            .add(&entry, &report.subject.source)
            .and_then(with_input)
        {
            report.notes.push(say::not_recorded(error.text()));
        }
    }
}

/// What opens a problem again.
fn handle_of(problem: &Problem) -> String {
    problem.folder.as_ref().map_or_else(
        || problem.naming.handle.clone(),
        |folder| folder.to_string_lossy().into_owned(),
    )
}

fn past_entry(submission: &backup::Submission, verdict: Verdict) -> Entry {
    let number = submission.problem_id.to_string();
    Entry {
        id: 0,
        unix_ms: 0,
        title: Text::verbatim(format_args!("{number} {}", submission.problem_title)),
        handle: number.clone(),
        problem: number,
        flags: String::new(),
        program: format!(
            "BOJ #{}",
            submission.source.file_name().unwrap_or_default().display()
        ),
        language: submission.language().to_owned(),
        verdict,
        time_ms: submission.time.unwrap_or(0),
        memory_kb: submission.memory.unwrap_or(0),
        summary: say::judged_by_boj(&submission.result),
        author: Author::User,
        samples_only: false,
    }
}
