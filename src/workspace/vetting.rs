//! Holding a fix to every test that there is.

use std::sync::mpsc;
use std::time::{Duration, Instant};

use super::definition::Workspace;
use crate::control::Control;
use crate::diagnose::{Vetted, first_failure, is_clean_on};
use crate::error::{ErrorKind, Result};
use crate::judge::{Submission, run_tests};
use crate::jury::{Case, Jury};
use crate::problem::{Problem, Task};
use crate::run::Source;
use crate::search::{Conclusion, Search, search};

/// The longest that a fix is searched for a new failure. With less than the second there is no search to speak of.
const LONGEST_SEARCH: Duration = Duration::from_secs(2);
const SHORTEST_SEARCH: Duration = Duration::from_millis(200);

impl Workspace {
    /// Runs an edited program on the cases, judges it and searches it afresh, and gives that up after `time`.
    pub(super) fn vet(
        &self,
        problem: &Problem,
        edited: &Source,
        cases: &[Case],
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
            judge_and_search(&self.jury(problem, &quiet), edited, cases, options, time)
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
    cases: &[Case],
    options: &Search,
    time: Duration,
) -> Result<Vetted> {
    let started = Instant::now();
    let Ok(submission) = Submission::build_for_search(jury, edited)? else {
        return Ok(Vetted::Fails(None));
    };
    if let Some(case) = first_failure(&submission, cases)? {
        return Ok(Vetted::Fails(Some(case)));
    }
    if !is_clean_on(&submission, &cases[0])? {
        return Ok(Vetted::Fails(None));
    }
    let judging = match run_tests(&submission) {
        Err(_) if jury.has_undecided() => return Ok(Vetted::Fails(None)),
        judging => judging?,
    };
    if let Some(failure) = judging.failure {
        return Ok(Vetted::Fails(Some(failure.case)));
    }
    let tests = (cases.len() + judging.results.len()) as u64;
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
