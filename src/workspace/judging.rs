//! `judge` and `run`.

use super::commands;
use super::definition::Workspace;
use super::finding::nearest_miss_of;
use super::reports::{Compilation, JudgeReport, NextSteps, Run, RunReport, Subject};
use crate::control::{Control, Cutoff, Progress};
use crate::error::{Error, ErrorKind, Result};
use crate::judge::{
    Clues, Judging, LargestInput, Submission, make_tests, prepare_tests, run_tests, saved,
};
use crate::jury::{Case, Dispute, InputOrigin, Jury, Reference, Validator};
use crate::problem::{Problem, Task};
use crate::record::Author;
use crate::run::Source;
use crate::search::{Conclusion, Search, search};
use crate::spec::decode;
use crate::verdict::Verdict;
use crate::words::{Text, grouped, report as say};

impl Workspace {
    /// Compiles a program and runs the problem's tests on it, until one fails.
    ///
    /// A wrong program gives a report. An error means that banrye could not judge it. The verdict is recorded as
    /// the user's own, unless the program lies in a collection.
    pub fn judge(
        &self,
        problem: &Problem,
        program: &Source,
        control: &Control,
    ) -> Result<JudgeReport> {
        self.judge_as(self.author_of(program), problem, program, None, control)
    }

    /// The same for a program that the real judge gave this verdict. If it passes the tests, a search aims at that verdict.
    pub fn judge_rejected(
        &self,
        problem: &Problem,
        program: &Source,
        verdict: Verdict,
        control: &Control,
    ) -> Result<JudgeReport> {
        self.judge_as(
            self.author_of(program),
            problem,
            program,
            Some(verdict),
            control,
        )
    }

    pub(crate) fn judge_as(
        &self,
        author: Author,
        problem: &Problem,
        program: &Source,
        known: Option<Verdict>,
        control: &Control,
    ) -> Result<JudgeReport> {
        let problem = &problem.for_program(program);
        problem.require(Task::Judge)?;
        let mut report = self.with_jury(problem, control, |jury| judge(jury, program, known))?;
        self.keep_verdict(&mut report, problem, program, author);
        Ok(report)
    }

    /// Makes the problem's tests, and builds the program as it is so far, so that the next verdict waits for neither.
    pub(crate) fn prepare(
        &self,
        problem: &Problem,
        program: Option<&Source>,
        control: &Control,
    ) -> Result<()> {
        let jury = self.jury(problem, control);
        jury.screen_inputs();
        std::thread::scope(|scope| {
            scope.spawn(|| program.map(|program| Submission::build(&jury, program).is_ok()));
            make_tests(&jury)
        })
    }

    /// Runs a program on one input, as a person saved it, and holds its output against the answer.
    ///
    /// An invalid input is run as it is, and gets no verdict.
    pub fn run(
        &self,
        problem: &Problem,
        program: &Source,
        input: &[u8],
        control: &Control,
    ) -> Result<RunReport> {
        let problem = &problem.for_program(program);
        problem.require(Task::Run)?;
        self.with_jury(problem, control, |jury| run(jury, program, input))
    }
}

/// Searches for a failure like the `known` one, which the tests have not shown. Returns the nearest miss, if there is none.
fn search_further(
    submission: &mut Submission,
    known: Option<Verdict>,
    judging: &mut Judging,
) -> Result<Option<Text>> {
    let jury = submission.jury;
    submission.warm = jury.warm_form(&submission.program.source)?;
    let options = Search {
        verdict: known,
        ..Search::default()
    };
    let findings = search(jury, submission, &options, &[])?;
    let nearest_miss = nearest_miss_of(submission, &findings, &options)?;
    if let Conclusion::Fails(failure, _) | Conclusion::Flaky(failure) = findings.conclusion {
        judging.on_boj = judging.on_boj.max(failure.on_boj);
        judging.failure = Some(*failure);
    } else {
        jury.check_decided()?;
        jury.tell_doubts();
    }
    Ok(nearest_miss)
}

fn judge(jury: &Jury, program: &Source, known: Option<Verdict>) -> Result<JudgeReport> {
    let problem = jury.problem;
    let subject = Subject::of(problem, program);
    jury.control.tell(Progress::Compiling);
    jury.screen_inputs();
    let built = std::thread::scope(|scope| {
        scope.spawn(|| prepare_tests(jury));
        Submission::build(jury, program)
    });
    let mut submission = match built? {
        Ok(submission) => submission,
        Err(messages) => return Ok(not_compiled(subject, messages, jury.function_hint(program))),
    };

    let mut judging = run_tests(&submission)?;
    let mut summary = summary(&judging);
    let mut nearest_miss = None;
    if known.is_some()
        && judging.failure.is_none()
        && problem.can(Task::Search)
        && problem.has_reference()
    {
        nearest_miss = search_further(&mut submission, known, &mut judging)?;
        if judging.failure.is_some() {
            summary = say::found_by_search(judging.total);
        }
    }
    let verdict = match (&judging.failure, submission.refusal()) {
        (Some(failure), _) => failure.verdict(),
        (None, Some(refusal)) => {
            summary = say::right_but_refused(passed(&judging));
            refusal
        }
        (None, None) => {
            submission.check_cautions(None)?;
            Verdict::Accepted
        }
    };
    if verdict == Verdict::Accepted {
        note_uncharged_memory(&submission, &judging);
    }

    let mut failure = judging
        .failure
        .map(|outcome| Run::examined(&submission, outcome));
    jury.cancel().check()?;

    let next = next_steps(jury, program, failure.as_mut())?;
    Ok(JudgeReport {
        subject,
        verdict,
        compilation: Compilation::of(&submission),
        tests: judging.results,
        total_tests: judging.total,
        small_inputs: judging.small_inputs,
        on_boj: judging.on_boj,
        largest_input: judging.largest,
        samples_only: judging.samples_only,
        failure,
        summary,
        notes: [
            Vec::from_iter(nearest_miss.clone()),
            jury.notes(),
            judging.notes,
        ]
        .concat(),
        nearest_miss,
        next,
    })
}

/// Explains a pass whose figure for memory is over the limit.
fn note_uncharged_memory(submission: &Submission, judging: &Judging) {
    let limit_mb = submission.limits.memory_mb;
    if judging
        .results
        .iter()
        .any(|result| result.usage.memory_kb > limit_mb << 10)
    {
        submission.jury.note(say::runtime_not_charged(limit_mb));
    }
}

/// Keeps the failing input for the commands that go on from it, or forgets the last one.
fn next_steps(jury: &Jury, program: &Source, failure: Option<&mut Run>) -> Result<NextSteps> {
    let problem = jury.problem;
    let path = program.path.as_deref().unwrap_or(program.name.as_ref());
    let may_find_more = failure.is_some() || problem.can(Task::Generate) && problem.has_reference();
    let mut next = NextSteps::default();
    if let Some(run) = failure {
        let test = run.test.as_deref().unwrap_or_default();
        run.input_file = Some(saved::keep_failure(jury, path, test, &run.input)?);
        next = commands::after_failure(problem, program, run.input_file.as_deref());
        // A test is seldom the smallest failing input, and `why` finds that by itself.
        next.why =
            (!problem.is_interactive()).then(|| commands::command("why", problem, program, &[]));
    } else {
        saved::forget_failure(jury, path);
    }
    if may_find_more && problem.can(Task::Search) {
        next.find = Some(commands::command("find", problem, program, &[]));
    }
    Ok(next)
}

fn not_compiled(subject: Subject, messages: Text, hint: Option<Text>) -> JudgeReport {
    JudgeReport {
        subject,
        verdict: Verdict::CompileError,
        compilation: Compilation::failed(messages),
        tests: Vec::new(),
        total_tests: 0,
        small_inputs: 0,
        on_boj: None,
        nearest_miss: None,
        largest_input: LargestInput::default(),
        samples_only: false,
        failure: None,
        summary: Text::default(),
        notes: Vec::from_iter(hint),
        next: NextSteps::default(),
    }
}

fn summary(judging: &Judging) -> Text {
    if let Some(failure) = &judging.failure {
        return say::on_test(judging.results.len(), judging.total, &failure.case.name);
    }
    if let Some(warning) = judging.on_boj.and_then(|on_boj| on_boj.warning()) {
        Text::join([&warning, &passed(judging)], " ")
    } else if judging.largest.at_limits {
        passed(judging)
    } else if judging.samples_only {
        say::samples_only(passed(judging))
    } else {
        say::below_limits(passed(judging))
    }
}

fn passed(judging: &Judging) -> Text {
    let usages = || judging.results.iter().map(|result| result.usage);
    let time = usages().map(|usage| usage.time).max().unwrap_or_default();
    let memory = usages()
        .map(|usage| usage.memory_kb)
        .max()
        .unwrap_or_default();
    let tests = say::all_passed(
        judging.total,
        grouped(judging.largest.bytes),
        time.as_millis(),
        grouped(memory),
    );
    match judging.small_inputs {
        0 => tests,
        count => say::and_small_inputs(tests, grouped(count)),
    }
}

/// An input as a person saved it, in its exact form and with its answer if there is one to be had.
pub(super) fn given_case(jury: &Jury, input: &[u8]) -> Result<Case> {
    // A stored test is run as `judge` runs it, even if the validator would not have it.
    let stored = if jury.problem.is_described() {
        None
    } else {
        jury.stored_answer(input)?
    };
    let input = match Validator::new(jury).admit(input) {
        Err(_) if stored.is_some() => input.to_vec(),
        admitted => admitted?,
    };
    let expected = match stored {
        None if jury.problem.has_reference() => Reference::new(jury).answer(&input)?,
        None => jury.stored_answer(&input)?,
        stored => stored,
    };
    Ok(Case::new(input, InputOrigin::Given).answered(expected))
}

/// An invalid input as it was typed, with what the reference prints for it if that ends well.
fn invalid_case(jury: &Jury, input: &[u8]) -> Result<Case> {
    let mut text = String::from_utf8_lossy(&decode(input)?).replace("\r\n", "\n");
    if !text.ends_with('\n') {
        text.push('\n');
    }
    let mut expected = None;
    if !jury.problem.references().is_empty() {
        let answer = Reference::within_limits(jury)
            .and_then(|mut reference| reference.answer(text.as_bytes()));
        expected = answer.unwrap_or_default();
    }
    Ok(Case::new(text, InputOrigin::Given).answered(expected))
}

fn run(jury: &Jury, program: &Source, input: &[u8]) -> Result<RunReport> {
    let subject = Subject::of(jury.problem, program);
    let (case, invalid) = match given_case(jury, input) {
        // A function cannot be called with an input that gives no arguments.
        Err(fault)
            if fault.kind() == ErrorKind::Input && jury.problem.checking.function.is_none() =>
        {
            (invalid_case(jury, input)?, Some(fault.text().clone()))
        }
        case => (case?, None),
    };
    jury.control.tell(Progress::Compiling);
    let submission = match Submission::build(jury, program)? {
        Ok(submission) => submission,
        Err(messages) => {
            return Ok(RunReport {
                subject,
                compilation: Compilation::failed(messages),
                run: None,
                invalid,
                notes: Vec::from_iter(jury.function_hint(program)),
            });
        }
    };
    let attempt = |case| {
        submission
            .run_thoroughly(case, submission.limits.time, Cutoff::NEVER)?
            .ok_or_else(Error::interrupted)
    };
    if let Some(reason) = &invalid {
        jury.aside(say::input_is_invalid(reason));
        let outcome = attempt(case.clone().answered(None))?;
        let run = Run {
            verdict: None,
            expected: case.expected,
            ..Run::with_clues(&submission, outcome, Clues::default())
        };
        return Ok(RunReport {
            subject,
            compilation: Compilation::of(&submission),
            run: Some(run),
            invalid,
            notes: jury.notes(),
        });
    }
    let mut outcome = attempt(case)?;
    jury.check_decided()?;
    if let Some(expected) = &outcome.case.expected
        && jury.dispute(&outcome.case.input, expected, &outcome.execution.output)?
            == Dispute::Joined
        && jury.stored_answer(input)?.is_none()
    {
        outcome = attempt(Case {
            expected: None,
            ..outcome.case
        })?;
    }
    let run = Run::examined(&submission, outcome);
    jury.cancel().check()?;
    Ok(RunReport {
        subject,
        compilation: Compilation::of(&submission),
        run: Some(run),
        invalid: None,
        notes: jury.notes(),
    })
}
