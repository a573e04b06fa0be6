//! Shrinking the best failure: the shrinker proposes inputs, and this tries them on the program.

use super::options::Minimal;
use super::rules::{self, Standing, WarmResult};
use super::shared::Shared;
use super::sweep::Crew;
use super::worker::{Probe, Worker};
use crate::control::{Cutoff, Progress};
use crate::error::{ErrorKind, Result};
use crate::input::{Layout, Shape, Shrunk, Trial, shrink};
use crate::judge::{Case, Outcome};
use crate::verdict::Verdict;

/// Longer examples would slow every guess at a layout.
const SHORT_EXAMPLE: usize = 1 << 15;
const EXAMPLE_SEEDS: u64 = 32;

/// How work on a failure ended.
pub(super) enum Reached {
    /// The best failure is now known to be this small.
    Minimal(Minimal),
    /// A warm runner was caught out, so the search must start again.
    Discredited,
}

/// Shrinks a failure, confirms the result cold, and makes that the best.
pub(super) fn shrink_failure(crew: &mut Crew, failure: &Outcome) -> Result<Reached> {
    let shared = crew.shared;
    let worker = &mut crew.workers[0];
    let input = &failure.case.input;
    let layout = match shared.problem.inputs.spec {
        Some(_) => None,
        None => Some(infer_layout(shared, worker, input)?),
    };
    let start = layout
        .as_ref()
        .map_or_else(|| shared.shape(input), |layout| layout.shape(input));
    let runner = shared.runners.current();
    let mut trial = Shrinking {
        shared,
        worker,
        layout,
        verdict: failure.verdict(),
        runs: &mut crew.runs,
        unconfirmed: false,
        cut_short: false,
    };
    let Shrunk { smallest, finished } = shrink(start, &mut trial)?;
    shared.jury.control.cancel.check()?;
    let minimal = if finished && !trial.cut_short {
        Minimal::Local
    } else {
        Minimal::No
    };
    if !trial.unconfirmed {
        return Ok(Reached::Minimal(minimal));
    }
    match trial.worker.confirm(&smallest.text(), Cutoff::NEVER)? {
        Some(cold) if rules::discredits(WarmResult::Wrong, &cold, shared.runners.limits()) => {
            shared.discredit(runner);
            Ok(Reached::Discredited)
        }
        Some(cold) => {
            shared.adopt(cold);
            Ok(Reached::Minimal(minimal))
        }
        None => Ok(Reached::Minimal(Minimal::No)),
    }
}

/// The layout of the problem's generated and stored inputs, for want of a description.
fn infer_layout(shared: &Shared, worker: &mut Worker, failing: &[u8]) -> Result<Layout> {
    let seeds: Vec<u64> = (1..=EXAMPLE_SEEDS).collect();
    let generated = worker.supply.generator.run_each(&seeds, Cutoff::NEVER)?;
    let mut examples: Vec<Vec<u8>> = generated.into_iter().flatten().collect();
    for test in shared
        .problem
        .inputs
        .tests
        .iter()
        .filter(|test| !test.printed)
    {
        examples.push(shared.jury.fixed_input(test)?);
    }
    let mut short: Vec<&[u8]> = examples
        .iter()
        .map(Vec::as_slice)
        .filter(|it| it.len() <= SHORT_EXAMPLE)
        .collect();
    // A long failing input only has to fit the result, unless there is little else to go by.
    if failing.len() <= SHORT_EXAMPLE || examples.len() < 4 {
        short.push(failing);
    }
    Ok(Layout::infer(&short))
}

struct Shrinking<'a, 'b> {
    shared: &'a Shared<'b>,
    worker: &'a mut Worker<'b>,
    layout: Option<Layout>,
    /// The verdict on the smallest failure so far.
    verdict: Verdict,
    runs: &'a mut u64,
    /// Whether that failure has been seen only warm.
    unconfirmed: bool,
    /// Whether some step could not be tried in full.
    cut_short: bool,
}

/// What becomes of an input that the shrinker proposes.
#[derive(PartialEq, Eq)]
enum Candidate {
    Taken,
    Rejected,
}

impl Shrinking<'_, '_> {
    fn try_input(&mut self, input: &[u8]) -> Result<Candidate> {
        let probe = if rules::shows_only_cold(self.verdict) {
            Probe::Unknown
        } else {
            self.worker.probe(input)?
        };
        match probe {
            Probe::Unfit => Ok(Candidate::Rejected),
            Probe::Unknown => self.try_cold(input),
            Probe::Passes => {
                *self.runs += 1;
                Ok(Candidate::Rejected)
            }
            Probe::Fails => {
                *self.runs += 1;
                self.unconfirmed = true;
                Ok(Candidate::Taken)
            }
        }
    }

    fn try_cold(&mut self, input: &[u8]) -> Result<Candidate> {
        let shared = self.shared;
        if self.worker.supply.validator.objection(input)?.is_some() {
            return Ok(Candidate::Rejected);
        }
        let case = Case::unnamed(input, self.worker.supply.answer(input)?);
        let Some(cold) = self
            .worker
            .run_cold(case, Cutoff::when(&|| shared.closing().has_passed()))?
        else {
            self.cut_short = true;
            return Ok(Candidate::Rejected);
        };
        *self.runs += 1;
        if !rules::may_replace(&cold, self.verdict, shared.runners.limits()) {
            // A smaller input that fails is being passed over.
            self.cut_short |= shared.standing(&cold) == Standing::Fails;
            return Ok(Candidate::Rejected);
        }
        self.verdict = cold.verdict();
        self.unconfirmed = false;
        shared.adopt(cold);
        Ok(Candidate::Taken)
    }
}

impl Trial for Shrinking<'_, '_> {
    fn read(&mut self, text: &[u8]) -> Option<Shape> {
        if let Some(layout) = &self.layout {
            return Some(layout.shape(text));
        }
        let shape = self.shared.problem.inputs.spec.as_ref()?.shape(text).ok()?;
        self.worker.supply.validator.fits(text).then_some(shape)
    }

    fn fails(&mut self, shape: &Shape) -> Result<bool> {
        self.shared.jury.control.tell(Progress::Shrinking {
            tokens: shape.size().tokens,
            runs: *self.runs,
        });
        match self.try_input(&shape.text()) {
            // A validator seldom knows all that the statement promises. If the reference cannot do a
            // made-up input, it is the input that is to blame.
            Err(error)
                if matches!(error.kind(), ErrorKind::Reference | ErrorKind::Checker)
                    && self.layout.is_some() =>
            {
                Ok(false)
            }
            candidate => Ok(candidate? == Candidate::Taken),
        }
    }

    fn time_is_up(&self) -> bool {
        let closing = self.shared.closing();
        let no_time_to_be_firm = self.verdict == Verdict::TimeLimitExceeded
            && closing.time_left() <= rules::firm_time(self.shared.runners.limits());
        closing.has_passed() || no_time_to_be_firm || self.shared.jury.control.cancel.is_cancelled()
    }

    fn suggestions(&mut self, text: &[u8]) -> Vec<Vec<u8>> {
        self.shared.problem.suggestions(text)
    }
}
