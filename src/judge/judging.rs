//! Running a program on a problem's tests, while the larger ones are still being made.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::on_boj::OnBoj;
use super::outcome::{Outcome, Usage};
use super::quick::QuickTests;
use super::saved;
use super::submission::Submission;
use super::test_set::{Reach, Test, large_tests, samples_to_begin_with, small_tests};
use crate::control::{Cutoff, Progress};
use crate::error::{ErrorKind, Result};
use crate::jury::Case;
use crate::threads::{cores, join, side_by_side};
use crate::verdict::Verdict;
use crate::words::{Text, judge as say};

/// Tests that run side by side. More would cost memory, and disturb one another's times.
const MOST_JOBS: usize = 3;
/// Besides samples and saved counterexamples, one test in this many is run under every hash seed.
const THOROUGH_EVERY: usize = 8;

/// How a program did on one test.
#[derive(Clone, Debug, serde::Serialize)]
#[non_exhaustive]
pub struct TestResult {
    /// The test's name.
    pub name: String,
    /// The verdict on this test alone.
    pub verdict: Verdict,
    /// What the run took.
    pub usage: Usage,
}

/// How far a problem's tests go.
#[derive(Clone, Copy, Debug, Default, serde::Serialize)]
#[non_exhaustive]
pub struct LargestInput {
    /// The length of the longest input that the program was run on.
    pub bytes: usize,
    /// Whether it has passed tests that reach each of the problem's limits.
    pub at_limits: bool,
}

#[derive(Default)]
pub(crate) struct Judging {
    /// The tests up to the first that failed.
    pub results: Vec<TestResult>,
    /// How many tests had been made by then.
    pub total: usize,
    pub failure: Option<Outcome>,
    pub largest: LargestInput,
    /// Whether it has passed, on nothing but samples.
    pub samples_only: bool,
    /// How many of the quick tests it has passed.
    pub small_inputs: usize,
    /// The greatest estimate of its time on BOJ.
    pub on_boj: Option<OnBoj>,
    /// Remarks on accepted outputs.
    pub notes: Vec<Text>,
    /// The failures that the program was not blamed for.
    set_aside: usize,
    /// The tests that it passed with no answer to compare with.
    unanswered: usize,
    /// Whether it has passed a test that has an answer and is no sample.
    is_past_samples: bool,
}

/// On a longer test that passes, the other borrowed references are not run to see whether they differ.
const SHORT_TEST: usize = 1 << 16;

/// What came of one test.
enum Tried {
    Judged {
        outcome: Box<Outcome>,
        bytes: usize,
        is_answered: bool,
    },
    /// The program failed it, but the input may be one that the statement forbids.
    SetAside,
}

/// Runs the saved counterexamples, the samples, the tests from small to large, and the quick tests, until one fails.
pub(crate) fn run_tests(submission: &Submission) -> Result<Judging> {
    let jury = submission.jury;
    let mut judging = Judging::default();
    let samples = samples_to_begin_with(jury)?;
    let is_done: Vec<String> = samples.iter().map(|test| test.name.clone()).collect();
    let saved = || saved::cases(jury).map(|cases| cases.into_iter().map(Test::from));
    let mut begun = Vec::new();
    if !samples.is_empty() {
        begun.extend(saved()?.chain(samples));
        judging.run(submission, &begun)?;
    }
    if judging.failure.is_some() {
        return Ok(judging);
    }

    let mut has_every_small_test = false;
    let small = || {
        let (mut tests, lacks_some) = small_tests(jury)?;
        has_every_small_test = !lacks_some;
        tests.retain(|test| !is_done.contains(&test.name));
        if begun.is_empty() {
            tests.splice(..0, saved()?);
        }
        Ok(tests)
    };
    let large = judging.run_beside(submission, small, || large_tests(jury))?;
    if let Some((tests, reach)) = large {
        let is_reached = match reach {
            Reach::Reached => true,
            Reach::ByEverySmallTest => has_every_small_test && judging.unanswered == 0,
            Reach::Short => false,
        };
        let quick =
            judging.run_beside(submission, || Ok(tests), || QuickTests::prepare(submission))?;
        if let Some(quick) = quick {
            judging.run_quick(submission, quick)?;
        }
        if judging.failure.is_none() {
            jury.check_decided()?;
            judging.largest.at_limits =
                is_reached && judging.set_aside == 0 && !jury.problem.is_in_doubt();
            judging.samples_only = !judging.is_past_samples && !judging.largest.at_limits;
        }
    }
    if judging.set_aside > 0 && judging.results.is_empty() {
        jury.check_decided()?;
        return Err(crate::error::Error::problem(say::no_test_counts(
            judging.set_aside,
        )));
    } else if judging.set_aside > 0 {
        jury.aside(say::failures_set_aside(judging.set_aside));
        jury.tell_doubts();
    }
    Ok(judging)
}

impl Judging {
    /// Runs some tests while the next stage is prepared. That is given up if one fails.
    fn run_beside<T: Send>(
        &mut self,
        submission: &Submission,
        tests: impl FnOnce() -> Result<Vec<Test>>,
        prepare: impl FnOnce() -> Result<T> + Send,
    ) -> Result<Option<T>> {
        let cancel = submission.jury.cancel();
        std::thread::scope(|scope| {
            let next = scope.spawn(prepare);
            let ran = tests().and_then(|tests| self.run(submission, &tests));
            if ran.is_ok() && self.failure.is_none() {
                return join(next).map(Some);
            }
            cancel.cancel();
            _ = join(next);
            cancel.reset();
            ran.map(|()| None)
        })
    }

    /// Only a quick test that fails is listed among the results.
    fn run_quick(&mut self, submission: &Submission, mut quick: QuickTests) -> Result<()> {
        let mut uncounted = 0;
        while let Some(case) = quick.next_suspect()? {
            let tried = match try_test(submission, &case.into(), false, Cutoff::NEVER) {
                Err(error) if matches!(error.kind(), ErrorKind::Reference | ErrorKind::Checker) => {
                    None
                }
                tried => tried?,
            };
            match tried {
                Some(Tried::Judged { outcome, .. }) if outcome.passed() => {}
                Some(failure @ Tried::Judged { .. }) => {
                    self.total += 1;
                    self.count(failure);
                    uncounted += 1;
                    break;
                }
                Some(Tried::SetAside) => {
                    self.set_aside += 1;
                    uncounted += 1;
                }
                None => uncounted += 1,
            }
        }
        self.small_inputs = quick.done - uncounted;
        Ok(())
    }

    fn run(&mut self, submission: &Submission, tests: &[Test]) -> Result<()> {
        let before = self.total;
        self.total += tests.len();
        for tried in run_side_by_side(submission, tests, before) {
            self.count(tried?);
            if self.failure.is_some() {
                break;
            }
        }
        Ok(())
    }

    fn count(&mut self, tried: Tried) {
        let Tried::Judged {
            outcome,
            bytes,
            is_answered,
        } = tried
        else {
            self.total -= 1;
            self.set_aside += 1;
            return;
        };
        self.largest.bytes = self.largest.bytes.max(bytes);
        self.unanswered += usize::from(!is_answered);
        // Other judges' packages repeat the samples among their tests, under names such as `secret/Sample1`.
        self.is_past_samples |= is_answered && !outcome.case.name.to_lowercase().contains("sample");
        self.on_boj = self.on_boj.max(outcome.on_boj);
        self.results.push(TestResult {
            name: outcome.case.name.clone(),
            verdict: outcome.verdict(),
            usage: outcome.usage(),
        });
        if outcome.passed() {
            if let Some(remark) = outcome.judgement.reason
                && !self.notes.contains(&remark)
            {
                self.notes.push(remark);
            }
        } else {
            self.failure = Some(*outcome);
        }
    }
}

/// What came of the tests in their order, at least up to the first that fails.
fn run_side_by_side(submission: &Submission, tests: &[Test], before: usize) -> Vec<Result<Tried>> {
    let next = AtomicUsize::new(0);
    let first_failure = AtomicUsize::new(usize::MAX);
    let work = || {
        let mut done = Vec::new();
        loop {
            let index = next.fetch_add(1, Relaxed);
            let overtaken = || first_failure.load(Relaxed) < index;
            if index >= tests.len() || overtaken() {
                break;
            }
            let test = &tests[index];
            submission.jury.control.tell(Progress::Judging {
                test: before + index + 1,
                total: before + tests.len(),
            });
            let is_chosen = test.is_sample()
                || test.name.starts_with("saved")
                || before + tests.len() <= THOROUGH_EVERY;
            let is_thorough = is_chosen || index % THOROUGH_EVERY == THOROUGH_EVERY - 1;
            let Some(tried) =
                try_test(submission, test, is_thorough, Cutoff::when(&overtaken)).transpose()
            else {
                break;
            };
            match &tried {
                Ok(Tried::SetAside) => {}
                Ok(Tried::Judged { outcome, .. }) if outcome.passed() => {}
                _ => _ = first_failure.fetch_min(index, Relaxed),
            }
            done.push((index, tried));
        }
        done
    };
    let jobs = if submission.jury.control.shares_the_cores {
        1
    } else {
        cores().min(MOST_JOBS)
    };
    let mut done: Vec<_> = side_by_side(0..jobs, |_| work())
        .into_iter()
        .flatten()
        .collect();
    done.sort_by_key(|(index, _)| *index);
    done.into_iter().map(|(_, tried)| tried).collect()
}

/// None if the cutoff is reached.
fn try_test(
    submission: &Submission,
    test: &Test,
    is_thorough: bool,
    cutoff: Cutoff,
) -> Result<Option<Tried>> {
    let run = if is_thorough {
        Submission::run_thoroughly
    } else {
        Submission::run_cold
    };
    let Some(mut outcome) = run(
        submission,
        test.load(submission.jury)?,
        submission.limits.time,
        cutoff,
    )?
    else {
        return Ok(None);
    };
    let bytes = outcome.case.input.len();
    let is_answered = outcome.case.expected.is_some();
    let jury = submission.jury;
    let case = &outcome.case;
    if outcome.passed() {
        // It may share a mistake with the borrowed reference.
        if is_thorough
            && bytes <= SHORT_TEST
            && !case.origin.may_be_forbidden(jury.problem)
            && let Some(expected) = &case.expected
        {
            jury.dissent(&case.input, expected)?;
        }
        forget_texts(&mut outcome);
    } else if !jury.may_blame(case, &outcome.execution, outcome.verdict())? {
        return Ok(Some(Tried::SetAside));
    }
    Ok(Some(Tried::Judged {
        outcome: Box::new(outcome),
        bytes,
        is_answered,
    }))
}

/// Only a failure's texts are shown, and all of them together could be gigabytes.
fn forget_texts(outcome: &mut Outcome) {
    outcome.case = Case {
        name: std::mem::take(&mut outcome.case.name),
        ..Case::default()
    };
    outcome.execution.output = Vec::new();
    outcome.execution.printed = Vec::new();
    outcome.execution.errors = Vec::new();
}
