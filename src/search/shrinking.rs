//! Shrinking the best failure: the shrinker proposes inputs, and this tries them on the program.

use std::time::{Duration, Instant};

use super::deadline::Deadline;
use super::options::Minimal;
use super::rules::{self, Standing, WarmResult};
use super::shared::{Failure, Shared};
use super::sweep::Workers;
use super::worker::{Probe, Worker};
use crate::control::{Cutoff, Progress};
use crate::error::{ErrorKind, Result};
use crate::inputs::{Layout, Shrunk, Trial, shrink};
use crate::judge::Outcome;
use crate::jury::{Case, InputOrigin, Structure};
use crate::run::Runner;
use crate::spec::Shape;
use crate::threads::lock;
use crate::verdict::Verdict;

/// No sound program has to be stopped on an input this short.
const SHORT_INPUT: usize = 1 << 15;
/// Longer than a small input takes any right program, but for starting a JVM or Node.
const MOMENT: Duration = Duration::from_millis(150);

/// How many of the least values a lone number is tried at. A cold run costs far more than a warm one.
const WARM_SCAN: i128 = 5000;
const COLD_SCAN: i128 = 32;

/// The most that is spent on an input which may turn out to be invalid.
const UNCHECKED_TIME: Duration = Duration::from_secs(4);

/// How work on a failure ended.
pub(super) enum Minimised {
    /// The best failure is now known to be this small.
    Minimal(Minimal),
    /// A warm runner was caught out, so the search must start again.
    Discredited,
}

/// How much is shown for each step of the shrinker.
#[derive(Clone, Copy, PartialEq)]
enum Pace {
    /// A run that lasts this long is taken for a time-out, until the result is confirmed.
    Hasty(Duration),
    /// A warm failure is taken, and only the result is confirmed.
    Warm,
    /// Each step is run cold, and must be one that the program may be blamed for.
    Cold,
}

/// Shrinks a failure, confirms the result cold, and makes that the best.
pub(super) fn shrink_failure(workers: &mut Workers, failure: &Outcome) -> Result<Minimised> {
    let shared = workers.shared;
    // A small input that had to be stopped is most likely an endless loop, and a moment shows one.
    let never_ended = failure.timed_out() && failure.execution.code.is_none();
    if never_ended && failure.case.input.len() <= SHORT_INPUT {
        let moment = if shared.runners.starts_slowly() {
            4 * MOMENT
        } else {
            MOMENT
        };
        if moment < shared.runners.limits().time
            && let Some(reached) = shrink_with(workers, failure, Pace::Hasty(moment))?
        {
            return Ok(reached);
        }
    }
    for pace in [Pace::Warm, Pace::Cold] {
        let best = shared
            .best()
            .map_or_else(|| failure.clone(), |best| best.outcome);
        if let Some(reached) = shrink_with(workers, &best, pace)? {
            return Ok(reached);
        }
    }
    Ok(Minimised::Minimal(Minimal::No))
}

/// Shrinks the best failure where nothing can say what is valid, and keeps the result beside it.
pub(super) fn shrink_unchecked(workers: &mut Workers) -> Result<()> {
    let shared = workers.shared;
    let is_answered = |best: &Failure| {
        best.outcome.case.expected.is_some() && !rules::shows_only_cold(best.outcome.verdict())
    };
    let Some(best) = shared
        .best()
        .filter(|best| is_answered(best) && shared.problem.can_draw())
    else {
        return Ok(());
    };
    let worker = &mut workers.all[0];
    let layout = worker.feeder.supply.layout(&best.outcome.case.input)?;
    let start = layout.shape(&best.outcome.case.input);
    let deadline = shared.closing().min(Deadline::from_now(UNCHECKED_TIME));
    let mut trial = Unchecked {
        shared,
        worker,
        layout,
        failure: &best.outcome,
        deadline,
        smallest: None,
    };
    shrink(start, &mut trial)?;
    *lock(&shared.unchecked) = trial.smallest;
    Ok(())
}

/// Every step is confirmed cold, and must fail as the generator's input does. An invalid input is likely to
/// fail in another way, or to stop the reference.
struct Unchecked<'a, 'b> {
    shared: &'a Shared<'b>,
    worker: &'a mut Worker<'b>,
    layout: Layout,
    failure: &'a Outcome,
    deadline: Deadline,
    smallest: Option<Outcome>,
}

impl Unchecked<'_, '_> {
    fn outcome(&mut self, input: &[u8]) -> Result<Option<Outcome>> {
        if matches!(self.worker.probe(input)?, Probe::Passes | Probe::Unfit) {
            return Ok(None);
        }
        let is_late = || self.deadline.has_passed();
        self.worker
            .confirm(input, InputOrigin::Edited, Cutoff::when(&is_late))
    }
}

impl Trial for Unchecked<'_, '_> {
    fn read(&mut self, text: &[u8]) -> Option<Shape> {
        self.layout.resembles(text).then(|| self.layout.shape(text))
    }

    fn fails(&mut self, shape: &Shape) -> Result<bool> {
        let outcome = match self.outcome(&shape.text()) {
            Err(error)
                if matches!(
                    error.kind(),
                    ErrorKind::Reference | ErrorKind::Checker | ErrorKind::Input
                ) =>
            {
                None
            }
            outcome => outcome?,
        };
        let is_answered = |outcome: &Outcome| {
            outcome
                .case
                .expected
                .as_ref()
                .is_some_and(|answer| !answer.trim_ascii().is_empty())
        };
        let alike = outcome.filter(|outcome| {
            is_answered(outcome)
                && outcome.verdict() == self.failure.verdict()
                && outcome.crash() == self.failure.crash()
        });
        Ok(alike.map(|outcome| self.smallest = Some(outcome)).is_some())
    }

    fn time_is_up(&self) -> bool {
        self.deadline.has_passed() || self.shared.jury.cancel().is_cancelled()
    }

    fn suggestions(&mut self, _: &[u8]) -> Vec<Vec<u8>> {
        Vec::new()
    }
}

/// None if the result turns out to be only slow, or one that the program may not be blamed for.
fn shrink_with(workers: &mut Workers, failure: &Outcome, pace: Pace) -> Result<Option<Minimised>> {
    let shared = workers.shared;
    let worker = &mut workers.all[0];
    let input = &failure.case.input;
    let structure = worker.feeder.supply.structure(input)?;
    let start = structure.shape(input);
    let runner = shared.runners.current();
    let mut trial = Shrinking {
        shared,
        worker,
        structure,
        verdict: failure.verdict(),
        runs: &mut workers.runs,
        unconfirmed: false,
        cut_short: false,
        pace,
    };
    let Shrunk { smallest, finished } = shrink(start, &mut trial)?;
    shared.jury.cancel().check()?;
    let minimal = if finished && !trial.cut_short {
        Minimal::Local
    } else {
        Minimal::No
    };
    if !trial.unconfirmed {
        return Ok(Some(Minimised::Minimal(minimal)));
    }
    let limits = shared.runners.limits();
    let guessed = matches!(pace, Pace::Hasty(_)) && trial.verdict == Verdict::TimeLimitExceeded;
    Ok(
        match trial
            .worker
            .confirm(&smallest.text(), InputOrigin::Edited, Cutoff::NEVER)?
        {
            Some(cold) if guessed && !rules::may_replace(&cold, trial.verdict, limits) => None,
            Some(cold) if rules::discredits(WarmResult::Wrong, &cold, limits) => {
                shared.discredit(runner);
                Some(Minimised::Discredited)
            }
            Some(cold) if is_in_doubt(shared, &cold)? => None,
            Some(cold) => {
                shared.adopt(cold);
                Some(Minimised::Minimal(minimal))
            }
            None => Some(Minimised::Minimal(Minimal::No)),
        },
    )
}

/// With no reference there is no witness, and a shrunk input need only be valid.
fn is_in_doubt(shared: &Shared, shrunk: &Outcome) -> Result<bool> {
    Ok(shared.problem.has_reference() && shared.is_set_aside(shrunk)?)
}

struct Shrinking<'a, 'b> {
    shared: &'a Shared<'b>,
    worker: &'a mut Worker<'b>,
    structure: Structure<'b>,
    /// The verdict on the smallest failure so far.
    verdict: Verdict,
    runs: &'a mut u64,
    /// Whether that failure has been seen only warm.
    unconfirmed: bool,
    /// Whether some step could not be tried in full.
    cut_short: bool,
    pace: Pace,
}

/// What becomes of an input that the shrinker proposes.
#[derive(PartialEq, Eq)]
enum Candidate {
    Taken,
    Rejected,
}

impl Shrinking<'_, '_> {
    fn try_input(&mut self, input: &[u8]) -> Result<Candidate> {
        let probe = if self.pace == Pace::Cold || rules::shows_only_cold(self.verdict) {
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
        if !self.worker.feeder.supply.passes_validator(input)? {
            return Ok(Candidate::Rejected);
        }
        let started = Instant::now();
        let case = Case::new(input, InputOrigin::Edited);
        let Some(case) = self.worker.feeder.answered(case)? else {
            return Ok(Candidate::Rejected);
        };
        // On a busy machine a moment is longer, as the reference has just shown.
        let moment = match (self.pace, self.verdict) {
            (Pace::Hasty(moment), Verdict::TimeLimitExceeded) => {
                Some(moment.max(6 * started.elapsed()))
            }
            _ => None,
        };
        let lasted = Deadline::after(Instant::now(), moment);
        let cutoff = || lasted.min(shared.closing()).has_passed();
        let Some(cold) = self.worker.run_cold(case, Cutoff::when(&cutoff))? else {
            if lasted.has_passed() {
                *self.runs += 1;
                self.unconfirmed = true;
                return Ok(Candidate::Taken);
            }
            self.cut_short = true;
            return Ok(Candidate::Rejected);
        };
        *self.runs += 1;
        if !rules::may_replace(&cold, self.verdict, shared.runners.limits()) {
            // A smaller input that fails is being passed over.
            self.cut_short |= shared.standing(&cold) == Standing::Fails;
            return Ok(Candidate::Rejected);
        }
        if is_in_doubt(shared, &cold)? {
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
        self.worker
            .feeder
            .supply
            .read_proposal(&self.structure, text)
    }

    fn fails(&mut self, shape: &Shape) -> Result<bool> {
        self.shared.jury.control.tell(Progress::Shrinking {
            tokens: shape.size().tokens,
            runs: *self.runs,
        });
        match self.try_input(&shape.text()) {
            Err(error) if self.shared.jury.passes_over(&error, InputOrigin::Edited) => Ok(false),
            candidate => Ok(candidate? == Candidate::Taken),
        }
    }

    fn time_is_up(&self) -> bool {
        let closing = self.shared.closing();
        let no_time_to_be_firm = self.verdict == Verdict::TimeLimitExceeded
            && !matches!(self.pace, Pace::Hasty(_))
            && closing.time_left() <= rules::firm_time(self.shared.runners.limits());
        closing.has_passed() || no_time_to_be_firm || self.shared.jury.cancel().is_cancelled()
    }

    /// With a description the enumerator does this, and better.
    fn scan_length(&self) -> i128 {
        let is_quick = self.pace != Pace::Cold
            && self.shared.runners.current() != Runner::Cold
            && !rules::shows_only_cold(self.verdict);
        match (self.structure.is_inferred(), is_quick) {
            (false, _) => 0,
            (true, true) => WARM_SCAN,
            (true, false) => COLD_SCAN,
        }
    }

    fn suggestions(&mut self, text: &[u8]) -> Vec<Vec<u8>> {
        self.shared.problem.suggestions(text)
    }
}
