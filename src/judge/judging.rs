//! Running a program on a problem's tests.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::outcome::{Case, Outcome, Usage};
use super::saved;
use super::submission::Submission;
use super::test_set::{Test, test_set};
use crate::control::{Cutoff, Progress};
use crate::error::Result;
use crate::threads::{cores, side_by_side};
use crate::verdict::Verdict;
use crate::words::Text;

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

pub(crate) struct Judging {
    /// The tests up to the first that failed.
    pub results: Vec<TestResult>,
    pub total: usize,
    pub failure: Option<Outcome>,
    /// Remarks on accepted outputs.
    pub notes: Vec<Text>,
}

/// Runs the saved counterexamples, and then the tests from small to large, until one fails.
pub(crate) fn run_tests(submission: &Submission) -> Result<Judging> {
    let set = test_set(submission.jury)?;
    let saved = saved::cases(submission.jury)?.into_iter().map(Test::from);
    let tests: Vec<Test> = saved.chain(set).collect();

    let mut judging = Judging {
        results: Vec::new(),
        total: tests.len(),
        failure: None,
        notes: Vec::new(),
    };
    for outcome in run_side_by_side(submission, &tests) {
        let outcome = outcome?;
        let name = outcome.case.name.clone();
        judging.results.push(TestResult {
            name,
            verdict: outcome.verdict(),
            usage: outcome.usage(),
        });
        if !outcome.passed() {
            judging.failure = Some(outcome);
            break;
        }
        let remark = outcome
            .judgement
            .reason
            .filter(|remark| !judging.notes.contains(remark));
        judging.notes.extend(remark);
    }
    Ok(judging)
}

/// The outcomes in the tests' order, at least up to the first that fails.
fn run_side_by_side(submission: &Submission, tests: &[Test]) -> Vec<Result<Outcome>> {
    let jury = submission.jury;
    let next = AtomicUsize::new(0);
    let first_failure = AtomicUsize::new(usize::MAX);
    let work = || {
        let mut done = Vec::new();
        loop {
            let index = next.fetch_add(1, Relaxed);
            let overtaken = || first_failure.load(Relaxed) < index;
            let Some(test) = tests.get(index).filter(|_| !overtaken()) else {
                break;
            };
            jury.control.tell(Progress::Judging {
                test: index + 1,
                total: tests.len(),
            });
            let run = |case| {
                let is_chosen = test.name.starts_with("sample")
                    || test.name.starts_with("saved")
                    || tests.len() <= THOROUGH_EVERY;
                let run = if is_chosen || index % THOROUGH_EVERY == THOROUGH_EVERY - 1 {
                    Submission::run_thoroughly
                } else {
                    Submission::run_cold
                };
                run(
                    submission,
                    case,
                    submission.limits.time,
                    Cutoff::when(&overtaken),
                )
            };
            let Some(mut outcome) = test.load(jury).and_then(run).transpose() else {
                break;
            };
            match &mut outcome {
                Ok(passed) if passed.passed() => forget_texts(passed),
                _ => _ = first_failure.fetch_min(index, Relaxed),
            }
            done.push((index, outcome));
        }
        done
    };
    let mut done: Vec<_> = side_by_side(0..cores().min(MOST_JOBS), |_| work())
        .into_iter()
        .flatten()
        .collect();
    done.sort_by_key(|(index, _)| *index);
    done.into_iter().map(|(_, outcome)| outcome).collect()
}

/// Only a failure's texts are shown, and all of them together could be gigabytes.
fn forget_texts(outcome: &mut Outcome) {
    outcome.case = Case {
        name: std::mem::take(&mut outcome.case.name),
        ..Case::default()
    };
    outcome.execution.output = Vec::new();
    outcome.execution.errors = Vec::new();
}
