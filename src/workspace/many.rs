//! Judging many programs at once.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::definition::Workspace;
use super::reports::JudgeReport;
use crate::control::{Control, Progress};
use crate::error::{Error, Result};
use crate::files;
use crate::judge::{Usage, make_tests};
use crate::problem::{Overrides, Problem, Task};
use crate::record::Author;
use crate::run::Source;
use crate::threads::{cores, side_by_side};
use crate::verdict::Verdict;
use crate::words::{Text, study as say};

const MOST_DEPTH: usize = 12;
const MOST_PROGRAMS: usize = 50_000;
/// Folders that hold what a tool made.
const NOT_LOOKED_IN: [&str; 5] = [
    "node_modules",
    "target",
    "__pycache__",
    "venv",
    "site-packages",
];
/// A file with one of these extensions is a program, though in no language that is set up here.
const OTHER_LANGUAGES: [&str; 20] = [
    "ada", "asm", "bas", "cob", "d", "dart", "f95", "gs", "hs", "lua", "ml", "pas", "php", "pl",
    "rb", "scala", "sql", "swift", "ts", "vb",
];

/// How many programs are to be judged.
#[derive(Clone, Copy)]
pub(crate) struct Many<'a> {
    /// The problem of them all. Without it, each has the one that its path names.
    pub named: Option<&'a str>,
    pub parts: &'a Overrides,
    pub author: Author,
    pub keeps_reports: bool,
}

/// What came of one program.
pub(crate) struct Row {
    pub file: String,
    /// The number of its problem, if that is known.
    pub problem: Option<String>,
    /// Or why it could not be judged.
    pub judged: Result<Judged>,
}

/// As much of a report as a table shows.
pub(crate) struct Judged {
    pub verdict: Verdict,
    /// The most of any test.
    pub usage: Usage,
    /// Where it failed, or that the tests stop short of the limits.
    pub remark: Option<Text>,
    pub notes: Vec<Text>,
    /// That of a program that did not pass, if it was asked for.
    pub report: Option<Box<JudgeReport>>,
}

impl Judged {
    fn of(report: JudgeReport, keeps_report: bool) -> Judged {
        let remark = match report.verdict {
            Verdict::Accepted if report.samples_only => Some(say::samples_alone()),
            Verdict::Accepted => (!report.largest_input.at_limits).then(say::below_the_limits),
            Verdict::CompileError => None,
            _ => Some(report.summary.clone()),
        };
        Judged {
            verdict: report.verdict,
            usage: report.most_usage(),
            remark,
            notes: report.notes.clone(),
            report: (keeps_report && report.verdict != Verdict::Accepted).then(|| Box::new(report)),
        }
    }
}

fn key_of(problem: &Result<Problem>) -> &str {
    problem
        .as_ref()
        .map_or("", |problem| &problem.naming.saved_under)
}

/// Makes the rows with these indices in this order, until it is cancelled. They are returned by index.
fn on_all_cores(order: &[usize], row: impl Fn(usize) -> Row + Sync, control: &Control) -> Vec<Row> {
    let total = order.len();
    let next = AtomicUsize::new(0);
    let finished = AtomicUsize::new(0);
    control.tell(Progress::Programs { done: 0, total });
    let work = |_| {
        let mut rows = Vec::new();
        while let Some(&index) = order.get(next.fetch_add(1, Relaxed)) {
            let row = row(index);
            if control.cancel.is_cancelled() {
                break;
            }
            rows.push((index, row));
            let done = finished.fetch_add(1, Relaxed) + 1;
            control.tell(Progress::Programs { done, total });
        }
        rows
    };
    let mut rows = Vec::from_iter(side_by_side(0..cores(), work).into_iter().flatten());
    rows.sort_by_key(|(index, _)| *index);
    rows.into_iter().map(|(_, row)| row).collect()
}

/// Each program's rank among those of its problem, with its index. One of each problem comes first, so that no thread waits
/// while another makes the tests.
fn one_of_each_first(problems: &[Result<Problem>]) -> Vec<(usize, usize)> {
    let mut counts: HashMap<&str, usize> = HashMap::new();
    let mut order = Vec::new();
    for (index, problem) in problems.iter().enumerate() {
        let count = counts.entry(key_of(problem)).or_default();
        order.push((*count, index));
        *count += 1;
    }
    order.sort_unstable();
    order
}

impl Workspace {
    /// The programs in a folder and under it, by name, but for a problem's own. Links to folders are not followed.
    pub(crate) fn programs_in(&self, folder: &Path) -> Result<Vec<PathBuf>> {
        let settings = self.setup.settings()?;
        let is_program = |path: &Path| {
            let end = path
                .extension()
                .unwrap_or_default()
                .to_string_lossy()
                .to_lowercase();
            settings.extensions.contains_key(&end) || OTHER_LANGUAGES.contains(&end.as_str())
        };
        let mut programs = Vec::new();
        let mut waiting = vec![(folder.to_owned(), 0)];
        while let Some((here, depth)) = waiting.pop() {
            let names = if depth == 0 {
                files::names(&here)?
            } else {
                files::names(&here).unwrap_or_default()
            };
            let problem = names
                .iter()
                .any(|name| name == "problem.toml")
                .then(|| Problem::open(&here).ok())
                .flatten();
            let is_its_own = |name: &String| {
                problem.as_ref().is_some_and(|problem| {
                    name == "mistakes" || problem.programs().any(|own| own.file_name() == name)
                })
            };
            for name in names.iter().filter(|name| {
                !name.starts_with('.')
                    && !NOT_LOOKED_IN.contains(&name.as_str())
                    && !is_its_own(name)
            }) {
                let path = here.join(name);
                if path.symlink_metadata().is_ok_and(|about| about.is_dir()) {
                    if depth < MOST_DEPTH {
                        waiting.push((path, depth + 1));
                    }
                } else if is_program(&path) && path.metadata().map_or(true, |about| about.is_file())
                {
                    programs.push(path);
                }
            }
            if programs.len() > MOST_PROGRAMS {
                return Err(Error::usage(say::too_many_programs(
                    folder.display(),
                    MOST_PROGRAMS,
                )));
            }
        }
        programs.sort();
        Ok(programs)
    }

    /// Cancelled, it gives the rows that were done.
    pub(crate) fn judge_many(
        &self,
        programs: &[Source],
        Many {
            named,
            parts,
            author,
            keeps_reports,
        }: Many,
        control: &Control,
    ) -> Result<Vec<Row>> {
        let lookup = self.lookup();
        let common = named
            .map(|name| self.finished(lookup.by_name(name)?, parts))
            .transpose()?;
        let problem_of = |program: &Source| {
            control.cancel.check()?;
            self.setup.settings()?.language_of(program)?;
            common
                .clone()
                .map_or_else(|| lookup.for_program(program, None, parts), Ok)
        };
        let problems: Vec<Result<Problem>> = programs.iter().map(problem_of).collect();
        let order = one_of_each_first(&problems);
        // A problem's tests are made once, by the first of its programs, if it has several.
        let later = order.iter().filter(|(rank, _)| *rank > 0);
        let tests_made: HashMap<&str, OnceLock<()>> = later
            .map(|&(_, index)| (key_of(&problems[index]), OnceLock::new()))
            .collect();

        let quiet = Control {
            shares_the_cores: programs.len() >= cores(),
            ..Control::default().cancelled_by(&control.cancel)
        };
        let judge = |program: &Source, problem: &Problem| {
            let held = problem.for_program(program);
            if let Some(made) = tests_made.get(problem.naming.saved_under.as_str())
                && held.can(Task::Judge)
                && !held.references().is_empty()
            {
                // A fault in making them is met again, and told, in judging.
                made.get_or_init(|| _ = make_tests(&self.jury(&held, &quiet)));
            }
            self.judge_as(author, problem, program, None, &quiet)
                .map(|report| Judged::of(report, keeps_reports))
        };
        let row = |index: usize| {
            let program = &programs[index];
            let problem = problems[index].as_ref();
            Row {
                file: program.name.clone(),
                problem: problem.ok().map(|problem| problem.id().to_owned()),
                judged: problem
                    .map_err(Error::clone)
                    .and_then(|problem| judge(program, problem)),
            }
        };
        Ok(on_all_cores(
            &Vec::from_iter(order.iter().map(|&(_, index)| index)),
            row,
            control,
        ))
    }
}
