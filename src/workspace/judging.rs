//! `judge` and `run`.

use super::commands;
use super::definition::Workspace;
use super::reports::{Compilation, JudgeReport, NextSteps, Run, RunReport, Subject};
use crate::control::{Control, Cutoff, Progress};
use crate::error::{Error, Result};
use crate::judge::{Case, Judging, Submission, run_tests};
use crate::problem::{Problem, Reference, Task, Validator};
use crate::run::Source;
use crate::verdict::Verdict;
use crate::words::{Text, grouped, report as say};

impl Workspace {
    /// Compiles a program and runs the problem's tests on it, until one fails.
    ///
    /// A wrong program gives a report. An error means that banrye could not judge it.
    pub fn judge(
        &self,
        problem: &Problem,
        program: &Source,
        control: &Control,
    ) -> Result<JudgeReport> {
        problem.require(Task::Judge)?;
        let subject = Subject::of(problem, program);
        let jury = self.jury(problem, control);
        control.tell(Progress::Compiling);
        let submission = match Submission::build(&jury, program)? {
            Ok(submission) => submission,
            Err(messages) => {
                return Ok(JudgeReport {
                    subject,
                    verdict: Verdict::CompileError,
                    compilation: Compilation::failed(messages),
                    tests: Vec::new(),
                    total_tests: 0,
                    failure: None,
                    summary: Text::default(),
                    notes: Vec::new(),
                    next: NextSteps::default(),
                });
            }
        };

        let judging = run_tests(&submission)?;
        let summary = summary(&judging);
        let verdict = judging
            .failure
            .as_ref()
            .map_or(Verdict::Accepted, |failure| failure.verdict());
        let mut failure = judging
            .failure
            .map(|outcome| Run::study(&submission, outcome));
        control.cancel.check()?;
        let mut next = NextSteps::default();
        if let Some(run) = &mut failure {
            let name = format!("{}.in", run.test.as_deref().unwrap_or_default());
            run.input_file = Some(
                self.setup
                    .cache()?
                    .file(&name, &run.input)?
                    .folder
                    .join(name),
            );
            next = commands::after_failure(problem, program, run.input_file.as_deref());
            next.find = problem
                .can(Task::Search)
                .then(|| commands::command("find", problem, program, &[]));
        }
        Ok(JudgeReport {
            subject,
            verdict,
            compilation: Compilation::of(&submission),
            tests: judging.results,
            total_tests: judging.total,
            failure,
            summary,
            notes: [submission.program.notes, judging.notes].concat(),
            next,
        })
    }

    /// Runs a program on one input, as a person saved it, and holds its output against the answer.
    ///
    /// An invalid input is an error of kind `Input`.
    pub fn run(
        &self,
        problem: &Problem,
        program: &Source,
        input: &[u8],
        control: &Control,
    ) -> Result<RunReport> {
        problem.require(Task::Run)?;
        let subject = Subject::of(problem, program);
        let jury = self.jury(problem, control);
        let input = Validator::new(&jury).admit(input)?;
        control.tell(Progress::Compiling);
        let submission = match Submission::build(&jury, program)? {
            Ok(submission) => submission,
            Err(messages) => {
                return Ok(RunReport {
                    subject,
                    compilation: Compilation::failed(messages),
                    run: None,
                    notes: Vec::new(),
                });
            }
        };
        let expected = if problem.has_reference() {
            Reference::new(&jury).answer(&input)?
        } else {
            jury.stored_answer(&input)?
        };
        let case = Case {
            name: String::new(),
            input,
            expected,
        };
        let outcome = submission.run_cold(case, submission.limits.time, Cutoff::NEVER)?;
        let run = Run::study(&submission, outcome.ok_or_else(Error::interrupted)?);
        control.cancel.check()?;
        Ok(RunReport {
            subject,
            compilation: Compilation::of(&submission),
            run: Some(run),
            notes: submission.program.notes,
        })
    }
}

fn summary(judging: &Judging) -> Text {
    if let Some(failure) = &judging.failure {
        return say::on_test(judging.results.len(), judging.total, &failure.case.name);
    }
    let usages = || judging.results.iter().map(|result| result.usage);
    let time = usages().map(|usage| usage.time).max().unwrap_or_default();
    let memory = usages()
        .map(|usage| usage.memory_kb)
        .max()
        .unwrap_or_default();
    say::all_passed(judging.total, time.as_millis(), grouped(memory))
}
