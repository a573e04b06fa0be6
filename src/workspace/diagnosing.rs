//! `why`.

use std::time::Duration;

use serde::Serialize;

use super::commands;
use super::definition::Workspace;
use super::finding::Searched;
use super::reports::FindReport;
use crate::control::Control;
use crate::diagnose::{
    Condition, Diagnosis, Divergence, Fix, Growth, Inquiry, RunSteps, Suspect, Trap,
};
use crate::error::{Error, Result};
use crate::jury::{Case, Jury};
use crate::problem::{Problem, Task};
use crate::run::Source;
use crate::search::Search;
use crate::words::{Text, problem::needs_a_dialogue};

/// The time for the lines, and for a fix, if the search is bounded by its runs and sets none.
const UNHURRIED: Duration = Duration::from_secs(60);

/// The learner is waiting for the explanation, which a proof that the input is the smallest adds nothing to.
const PROOF_TIME: Duration = Duration::from_millis(400);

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
    /// When it fails, if a rule for that has held on new inputs.
    pub condition: Option<Condition>,
    /// What else its failures have in common, such as that its answer is never too small.
    pub patterns: Vec<Text>,
    /// The usual mistakes that it has been shown to make.
    pub traps: Vec<Trap>,
    /// The first value in which it parts from the reference.
    pub divergence: Option<Divergence>,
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
            condition: diagnosis.condition,
            patterns: diagnosis.patterns,
            traps: diagnosis.traps,
            divergence: diagnosis.divergence,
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

    fn offer_commands(&mut self, problem: &Problem, program: &Source, asked: &Why) {
        let failure = self.found.failure.as_ref();
        let Some(file) = failure.and_then(|run| run.input_file.clone()) else {
            return;
        };
        let file = file.to_string_lossy();
        let again = |more: &[&str]| {
            let flags = [&["--input", &file], more].concat();
            commands::command("why", problem, program, &flags)
        };
        self.fix_command = (!asked.fix && self.growth.is_none()).then(|| again(&["--fix"]));
        self.html_command = (!asked.steps).then(|| again(&["--html", "why.html"]));
    }
}

/// Runs the program on the input if one is given, and else looks for one that it fails.
fn failure_to_explain<'a>(
    jury: &'a Jury<'a>,
    program: &Source,
    input: Option<&[u8]>,
    task: Task,
    search: &Search,
) -> Result<Searched<'a>> {
    match input {
        Some(input) => Searched::on_input(jury, program, input, search),
        None if task == Task::Judge => Searched::on_tests(jury, program, search),
        None => Searched::by_search(jury, program, search),
    }
}

/// How the failure is to be come by. An error if the problem does not allow that.
fn task_of(problem: &Problem, options: &Why) -> Result<Task> {
    if problem.is_interactive() {
        return Err(Error::usage(needs_a_dialogue(problem.id())));
    }
    let task = match options.input {
        Some(_) => Task::Run,
        None if !problem.can(Task::Search) && problem.can(Task::Judge) => Task::Judge,
        None => Task::Search,
    };
    problem.require(task).map(|()| task)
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
        self.why_as_it_comes(problem, program, options, control, &|_| {})
    }

    /// Names the kind of the mistake for the review. A record that cannot be written has been told of already.
    fn keep_trap(&self, report: &WhyReport, problem: &Problem, program: &Source) {
        let trap = report
            .traps
            .iter()
            .find(|it| it.explains_all)
            .or(report.traps.first());
        if let Some((trap, run)) = trap.zip(report.found.failure.as_ref()) {
            _ = self.keep_mistake(
                problem,
                program,
                &report.found.subject,
                run,
                Some(trap.kind),
            );
        }
    }

    /// The same. `tell` hears of the report so far, whenever there is a failure and more is known of it.
    pub(crate) fn why_as_it_comes(
        &self,
        problem: &Problem,
        program: &Source,
        options: &Why,
        control: &Control,
        tell: &dyn Fn(&WhyReport),
    ) -> Result<WhyReport> {
        let problem = &*problem.for_program(program);
        let task = task_of(problem, options)?;
        let mut jury = self.jury(problem, control);
        jury.warm &= !options.search.cold;
        let search = &Search {
            proof_time: PROOF_TIME,
            ..options.search.clone()
        };
        let searched = failure_to_explain(&jury, program, options.input.as_deref(), task, search);
        // As in `judge`, stored answers may stand in for a reference that is of no use here.
        if searched.is_err()
            && let Some(fault) = jury.reference_fault()
            && let Some(stored) = problem.without_reference(fault)
        {
            return self.why_as_it_comes(&stored, program, options, control, tell);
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
            let inquiry = Inquiry {
                submission,
                failure: outcome,
                sanitizer: run.clues.sanitizer.as_ref(),
                recipe: *recipe,
                time: match search.time {
                    Duration::MAX => UNHURRIED,
                    time => time,
                },
                seed: search.seed,
                jobs: search.jobs.max(1),
                wants_steps: options.steps,
                has_first_edit: false,
            };
            let vet = |edited: &Source, cases: &[Case], time| {
                self.vet(problem, edited, cases, search, time, control)
            };
            let tell = |so_far: &Diagnosis| {
                tell(&WhyReport {
                    nothing_stands_out: false,
                    ..WhyReport::new(found.clone(), so_far.clone())
                })
            };
            tell(&diagnosis);
            diagnosis = inquiry.diagnose(options.fix.then_some(&vet), &tell)?;
        }
        let is_followed = failure.is_some_and(|(submission, ..)| submission.parsed().is_some());
        let mut report = WhyReport::new(found, diagnosis);
        self.keep_trap(&report, problem, program);
        if is_followed {
            report.offer_commands(problem, program, options);
        }
        Ok(report)
    }
}
