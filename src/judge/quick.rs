//! Running the quick tests: warm, with a cold run only where an output differs.

use std::time::{Duration, Instant};

use super::submission::Submission;
use super::test_set::quick_tests;
use crate::control::Cutoff;
use crate::error::{Error, Result};
use crate::jury::{Case, Checker};
use crate::run::{Limits, Outputs, Texts, Warm};
use crate::threads::join;

/// The time that they get, which only a slow program uses up. Most mistakes show on the first few hundred, so those get longer.
const MOST_TIME: Duration = Duration::from_millis(350);
const FIRST_TESTS: usize = 400;
const FIRST_TESTS_TIME: Duration = Duration::from_millis(1500);
/// A warm run that takes longer is left to a cold one.
const PATIENCE: Duration = Duration::from_millis(500);

/// The quick tests, and a program's warm outputs for them so far.
pub(super) struct QuickTests<'a> {
    submission: &'a Submission<'a>,
    cases: Vec<Case>,
    inputs: Texts,
    outputs: Outputs,
    warm: Option<Warm>,
    started: Option<Instant>,
    /// How many have been looked at.
    pub done: usize,
}

impl<'a> QuickTests<'a> {
    /// Makes the tests, and builds the program's warm form beside that.
    pub(super) fn prepare(submission: &'a Submission<'a>) -> Result<Self> {
        let jury = submission.jury;
        let may_have_any = jury.problem.has_reference()
            && (jury.problem.can_draw() || jury.problem.drawing_validator().is_some());
        let mut cases = Vec::new();
        let mut warm = submission.warm.clone();
        if may_have_any {
            let build = || jury.warm_form(&submission.program.source);
            std::thread::scope(|scope| {
                let building = warm.is_none().then(|| scope.spawn(build));
                cases = quick_tests(jury)?;
                if let Some(building) = building {
                    warm = join(building)?;
                }
                Ok::<_, Error>(())
            })?;
        }
        let limits = Limits {
            time: PATIENCE.min(submission.limits.time),
            ..submission.limits
        };
        Ok(QuickTests {
            submission,
            cases,
            inputs: Texts::default(),
            outputs: Outputs::default(),
            warm: warm.map(|program| Warm::new(program, limits, jury.cancel())),
            started: None,
            done: 0,
        })
    }

    /// The next test that is not known to pass, without its answer, which is to be had cold. None at the end.
    pub(super) fn next_suspect(&mut self) -> Result<Option<Case>> {
        let started = *self.started.get_or_insert_with(Instant::now);
        while self.done < self.cases.len() {
            // A checker that is a program may take longer than the runs did.
            let is_checked_in_time = started.elapsed() < 2 * FIRST_TESTS_TIME;
            if !is_checked_in_time || self.done == self.outputs.len() && !self.run_more(started)? {
                break;
            }
            let case = &self.cases[self.done];
            let output = self.outputs.get(self.done);
            let expected = case.expected.as_deref().unwrap_or_default();
            self.done += 1;
            let checker = Checker::for_verdicts(self.submission.jury);
            // A checker that fails is asked again, on a cold run.
            let is_right =
                |output| matches!(checker.accepts(&case.input, expected, output), Ok(true));
            if !output.is_some_and(is_right) {
                let suspect = Case::new(&case.input[..], case.origin);
                return Ok(Some(suspect.named(format!("small_{}", self.done))));
            }
        }
        Ok(None)
    }

    /// Gets at least one more output, unless the time is up.
    fn run_more(&mut self, started: Instant) -> Result<bool> {
        let (wanted, allowed) = if self.done < FIRST_TESTS {
            (FIRST_TESTS, FIRST_TESTS_TIME)
        } else {
            (usize::MAX, MOST_TIME)
        };
        for case in self.cases.iter().take(wanted).skip(self.inputs.len()) {
            self.inputs.push(&case.input);
        }
        let is_late = || started.elapsed() > allowed;
        match &mut self.warm {
            Some(warm) => {
                _ = warm.advance(&self.inputs, &mut self.outputs, Cutoff::when(&is_late))?
            }
            None if is_late() => {}
            None => self.outputs.push(None),
        }
        Ok(self.done < self.outputs.len())
    }
}
