//! `why`.

use std::sync::mpsc;
use std::time::{Duration, Instant};

use serde::Serialize;

use super::commands;
use super::definition::Workspace;
use super::finding::Searched;
use super::reports::FindReport;
use crate::control::Control;
use crate::diagnose::{Diagnosis, Fix, Growth, Inquiry, RunSteps, Suspect, Vetted};
use crate::error::{ErrorKind, Result};
use crate::judge::{Submission, run_tests};
use crate::jury::Jury;
use crate::problem::{Problem, Task};
use crate::run::Source;
use crate::search::{Conclusion, Search, search};

/// The longest that a fix is searched for a new failure. With less than the second there is no search to speak of.
const LONGEST_SEARCH: Duration = Duration::from_secs(3);
const SHORTEST_SEARCH: Duration = Duration::from_millis(200);

/// What [`Workspace::why`] is asked.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Why {
    /// How to find a failure. Its `time` is also the most that the lines take, and the most that a fix does.
    pub search: Search,
    /// An input to look into, as a person saved it, in place of a search.
    pub input: Option<Vec<u8>>,
    /// Whether to look for a small edit that fixes the program.
    pub fix: bool,
    /// Whether to record the program's steps, for a page.
    pub(crate) steps: bool,
}

/// An input that the program passes.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Passing {
    /// The input.
    pub input: String,
    /// Its answer.
    pub expected: String,
}

/// What [`Workspace::why`] found.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct WhyReport {
    /// The failure, and the notes.
    pub found: FindReport,
    /// At most five lines, the likeliest first. There is none if nothing stands out.
    pub lines: Vec<Suspect>,
    /// Whether the lines were compared, and none of them stands out.
    pub nothing_stands_out: bool,
    /// False if the time ended before the edits that rank the lines had been tried.
    pub finished: bool,
    /// The passing input that is most like the failing one.
    pub nearest: Option<Passing>,
    /// How the time grows, if the program is too slow.
    pub growth: Option<Growth>,
    /// A fix, if one was asked for and found.
    pub fix: Option<Fix>,
    /// The same call as a command, with `--fix` and with `--html`, where those were not given and may serve.
    #[serde(skip)]
    pub(crate) fix_command: Option<String>,
    #[serde(skip)]
    pub(crate) html_command: Option<String>,
    #[serde(skip)]
    pub(crate) steps: Option<RunSteps>,
}

impl WhyReport {
    fn new(mut found: FindReport, diagnosis: Diagnosis) -> WhyReport {
        found.notes.extend(diagnosis.notes);
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        WhyReport {
            found,
            nothing_stands_out: diagnosis.is_examined
                && !diagnosis.is_cut_short
                && diagnosis.lines.is_empty(),
            finished: !diagnosis.is_cut_short,
            lines: diagnosis.lines,
            nearest: diagnosis.nearest.map(|case| Passing {
                input: text(&case.input),
                expected: text(&case.expected.unwrap_or_default()),
            }),
            growth: diagnosis.growth,
            fix: diagnosis.fix,
            fix_command: None,
            html_command: None,
            steps: diagnosis.steps,
        }
    }
}

impl Workspace {
    /// Finds a failure as [`Workspace::find`] does, or takes the one given, and says where the mistake is.
    ///
    /// It never changes the program's file.
    pub fn why(
        &self,
        problem: &Problem,
        program: &Source,
        options: &Why,
        control: &Control,
    ) -> Result<WhyReport> {
        let problem = &*problem.for_program(program);
        let only_tests =
            options.input.is_none() && !problem.can(Task::Search) && problem.can(Task::Judge);
        problem.require(match options.input {
            Some(_) => Task::Run,
            None if only_tests => Task::Judge,
            None => Task::Search,
        })?;
        let mut jury = self.jury(problem, control);
        jury.warm = !options.search.cold;
        let searched = match &options.input {
            Some(input) => Searched::on_input(&jury, program, input, &options.search),
            None if only_tests => Searched::on_tests(&jury, program, &options.search),
            None => Searched::by_search(&jury, program, &options.search),
        };
        // As in `judge`, stored answers may stand in for a reference that is of no use here.
        if searched.is_err()
            && let Some(fault) = jury.reference_fault()
            && let Some(stored) = problem.without_reference(fault)
        {
            return self.why(&stored, program, options, control);
        }
        let Searched {
            report: mut found,
            failure,
        } = searched?;
        self.keep(&mut found, problem, program, control);
        found.next.why = None;

        let mut diagnosis = Diagnosis::default();
        if let Some(((submission, outcome, recipe), run)) =
            failure.as_ref().zip(found.failure.as_ref())
            && !control.cancel.is_cancelled()
        {
            let Search {
                time, seed, jobs, ..
            } = options.search;
            // A search that is bounded by its runs sets no time.
            let time = if time == Duration::MAX {
                6 * Search::default().time
            } else {
                time
            };
            let inquiry = Inquiry {
                submission,
                failure: outcome,
                sanitizer: run.clues.sanitizer.as_ref(),
                recipe: *recipe,
                time,
                seed,
                jobs: jobs.max(1),
                wants_steps: options.steps,
            };
            let vet =
                |edited: &Source, time| self.vet(problem, edited, &options.search, time, control);
            diagnosis = inquiry.diagnose(options.fix.then_some(&vet))?;
        }
        let is_followed = failure.is_some_and(|(submission, ..)| submission.parsed().is_some());
        let file = found
            .failure
            .as_ref()
            .and_then(|run| run.input_file.clone());
        let mut report = WhyReport::new(found, diagnosis);
        if is_followed && let Some(file) = file {
            let file = file.to_string_lossy();
            let again = |more: &[&str]| {
                commands::command(
                    "why",
                    problem,
                    program,
                    &[&["--input", &file], more].concat(),
                )
            };
            report.fix_command =
                (!options.fix && report.growth.is_none()).then(|| again(&["--fix"]));
            report.html_command = (!options.steps).then(|| again(&["--html", "why.html"]));
        }
        Ok(report)
    }

    /// Judges an edited program and searches it afresh, and gives that up after `time`.
    fn vet(
        &self,
        problem: &Problem,
        edited: &Source,
        options: &Search,
        time: Duration,
        control: &Control,
    ) -> Result<Vetted> {
        let token = control.cancel.child();
        let (working, done) = mpsc::channel::<()>();
        let quiet = Control::default().cancelled_by(&token);
        let vetted = std::thread::scope(|scope| {
            scope.spawn(move || {
                if done.recv_timeout(time) == Err(mpsc::RecvTimeoutError::Timeout) {
                    token.cancel();
                }
            });
            let _working = working;
            judge_and_search(&self.jury(problem, &quiet), edited, options, time)
        });
        match vetted {
            Err(error) if error.kind() == ErrorKind::Interrupted => {
                control.cancel.check().map(|()| Vetted::OutOfTime)
            }
            vetted => vetted,
        }
    }
}

fn judge_and_search(
    jury: &Jury,
    edited: &Source,
    options: &Search,
    time: Duration,
) -> Result<Vetted> {
    let started = Instant::now();
    let Ok(submission) = Submission::build_for_search(jury, edited)? else {
        return Ok(Vetted::Fails(None));
    };
    let judging = match run_tests(&submission) {
        Err(_) if jury.has_undecided() => return Ok(Vetted::Fails(None)),
        judging => judging?,
    };
    if let Some(failure) = judging.failure {
        return Ok(Vetted::Fails(Some(failure.case)));
    }
    let tests = judging.results.len() as u64;
    let problem = jury.problem;
    if !problem.has_reference() || !problem.can(Task::Generate) {
        return Ok(Vetted::Passes(tests));
    }
    let time = (time.saturating_sub(started.elapsed()) / 3).min(LONGEST_SEARCH);
    if time < SHORTEST_SEARCH {
        return Ok(Vetted::OutOfTime);
    }
    let findings = search(
        jury,
        &submission,
        &Search {
            time,
            runs: None,
            seed: options.seed.wrapping_add(1),
            ..options.clone()
        },
        &[],
    )?;
    Ok(match findings.conclusion {
        Conclusion::Fails(failure, _) | Conclusion::Flaky(failure) => {
            Vetted::Fails(Some(failure.case))
        }
        _ if jury.has_undecided() => Vetted::Fails(None),
        _ if findings.interrupted => Vetted::OutOfTime,
        Conclusion::AllPass | Conclusion::NoneFound => Vetted::Passes(tests + findings.runs),
    })
}
