//! Tests in, verdicts out.

mod clues;
mod outcome;
pub(crate) mod saved;
mod tests;

use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

pub(crate) use clues::Clues;
pub(crate) use outcome::{Contestant, Outcome};
pub(crate) use tests::{Test, test_set};

use crate::problem::{Jury, Problem, Verdict};
use crate::run::process::Watch;
use crate::run::{Built, Flavor, Source};
use crate::words::{Result, Text, judge as say};

/// Tests that run side by side. More would cost memory, and disturb one another's times.
const MOST_JOBS: usize = 3;

/// Told what is going on, for a progress line.
pub(crate) type Progress<'a> = &'a (dyn Fn(Text) + Sync);

pub(crate) struct Line {
    pub name: String,
    pub verdict: Verdict,
    pub time: Duration,
    pub wall: Duration,
    pub memory_kb: u64,
}

pub(crate) struct Judging {
    /// The tests up to the first that failed.
    pub lines: Vec<Line>,
    pub total: usize,
    pub failure: Option<Outcome>,
    /// Remarks on the tests and on accepted outputs.
    pub notes: Vec<Text>,
}

/// Compiles a program and runs a problem's tests on it. The language follows the file's extension.
///
/// ```no_run
/// let problem = banrye::Problem::built_in("2661").unwrap();
/// let verdict = banrye::judge(&problem, "2661.cpp".as_ref())?;
/// println!("{}", verdict.text().get(banrye::Lang::Ko));
/// # Ok::<(), banrye::Error>(())
/// ```
pub fn judge(problem: &Problem, program: &Path) -> Result<Verdict> {
    problem.check_judgeable()?;
    let jury = Jury::new(problem);
    let Built::Ready(program) = jury.workshop()?.build(&Source::file(program), Flavor::Judged)? else {
        return Ok(Verdict::CompileError);
    };
    let judging = run_tests(&jury, &Contestant::new(program, problem), &|_| {})?;
    Ok(judging.failure.map_or(Verdict::Accepted, |failure| failure.verdict()))
}

pub(crate) fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// Does the work for each item on a thread of its own, and gives the results in order.
pub(crate) fn side_by_side<Item: Send, Done: Send>(
    items: impl IntoIterator<Item = Item>,
    work: impl Fn(Item) -> Done + Sync,
) -> Vec<Done> {
    std::thread::scope(|scope| {
        let threads: Vec<_> = items.into_iter().map(|item| scope.spawn(|| work(item))).collect();
        threads
            .into_iter()
            .map(|thread| thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
            .collect()
    })
}

/// Runs the saved counterexamples, and then the tests from small to large, until one fails.
pub(crate) fn run_tests(jury: &Jury, contestant: &Contestant, progress: Progress) -> Result<Judging> {
    let set = test_set(jury, progress)?;
    let tests: Vec<Test> = saved::tests(jury)?.into_iter().chain(set.tests).collect();
    let (next, first_failure) = (AtomicUsize::new(0), AtomicUsize::new(usize::MAX));
    let work = || {
        let (mut desk, mut done) = (jury.desk(), Vec::new());
        loop {
            let index = next.fetch_add(1, Relaxed);
            let Some(test) = tests.get(index).filter(|_| index < first_failure.load(Relaxed)) else { break };
            progress(say::judging(index + 1, tests.len()));
            let overtaken = || first_failure.load(Relaxed) < index;
            let loaded = match test.has_answer(jury.problem) {
                true => test.load(&mut desk).map(|(input, answer)| (input, Some(answer))),
                false => test.input().map(|input| (input, None)),
            };
            let outcome = loaded.and_then(|(input, expected)| {
                contestant.try_cold(
                    &mut desk,
                    &test.name,
                    input,
                    expected,
                    contestant.limits.time,
                    Watch(Some(&overtaken)),
                )
            });
            let Some(mut outcome) = outcome.transpose() else { break };
            match &mut outcome {
                // Only a failure's texts are kept.
                Ok(passed) if passed.verdict() == Verdict::Accepted => passed.forget_texts(),
                _ => _ = first_failure.fetch_min(index, Relaxed),
            }
            done.push((index, outcome));
        }
        done
    };
    let mut done: Vec<_> =
        side_by_side(0..cores().min(MOST_JOBS), |_| work()).into_iter().flatten().collect();
    done.sort_by_key(|(index, _)| *index);
    let mut judging = Judging { lines: Vec::new(), total: tests.len(), failure: None, notes: set.notes };
    for (_, outcome) in done {
        let outcome = outcome?;
        let (verdict, execution) = (outcome.verdict(), &outcome.execution);
        judging.lines.push(Line {
            name: outcome.name.clone(),
            verdict,
            time: execution.time,
            wall: execution.wall,
            memory_kb: execution.memory_kb,
        });
        if verdict != Verdict::Accepted {
            judging.failure = Some(outcome);
            break;
        }
        let remark = outcome.judgement.reason.filter(|remark| !judging.notes.contains(remark));
        judging.notes.extend(remark);
    }
    Ok(judging)
}
