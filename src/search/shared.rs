//! What all of a search's threads share.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};
use std::time::{Duration, Instant};

use super::deadline::Deadline;
use super::nearest::Nearest;
use super::options::Search;
use super::rules::{self, Standing};
use super::runners::Runners;
use crate::error::Result;
use crate::judge::Outcome;
use crate::jury::{Jury, Proof};
use crate::problem::Problem;
use crate::run::Runner;
use crate::spec::{Shape, Size};
use crate::threads::lock;

/// A failure that was seen cold, with its input taken apart.
#[derive(Clone)]
pub(super) struct Failure {
    pub shape: Shape,
    pub outcome: Outcome,
}

pub(super) struct Shared<'a> {
    pub jury: &'a Jury<'a>,
    pub problem: &'a Problem,
    pub runners: &'a dyn Runners,
    pub options: &'a Search,
    pub started: Instant,
    /// How long the reference may take on one input, if it may be a brute force.
    pub patience: Option<Duration>,
    /// After how long an accepted program counts as hanging on a draft's input.
    pub hangs_after: Option<Duration>,
    /// The sizes of inputs that it was too slow for.
    too_slow: Mutex<Vec<Size>>,
    /// The size of the largest input that it has answered.
    largest_answered: Mutex<Size>,
    /// The smallest failure so far. It is reported even if the search is cut short.
    best: Mutex<Option<Failure>>,
    /// When confirming and shrinking must be over.
    closing: Mutex<Deadline>,
    stepped_down: AtomicBool,
    /// What shrinking reached, where nothing can say whether that is valid.
    pub unchecked: Mutex<Option<Outcome>>,
    pub nearest: Mutex<Nearest>,
    /// The greatest size of a recipe that a brute force can answer, once that is known.
    pub answerable: OnceLock<i128>,
    /// How many failures are being vouched for. That work is not cut short.
    vouching: AtomicU64,
    vouched: AtomicBool,
    /// Generated inputs that were invalid.
    pub invalid: AtomicU64,
}

impl<'a> Shared<'a> {
    pub(super) fn new(jury: &'a Jury<'a>, runners: &'a dyn Runners, options: &'a Search) -> Self {
        let started = Instant::now();
        let twice = options.time_limit().map(|time| time.saturating_mul(2));
        Shared {
            jury,
            problem: jury.problem,
            runners,
            options,
            started,
            patience: None,
            hangs_after: None,
            too_slow: Mutex::default(),
            largest_answered: Mutex::new(Size::of_text(b"")),
            best: Mutex::default(),
            closing: Mutex::new(Deadline::after(started, twice)),
            stepped_down: AtomicBool::new(false),
            nearest: Mutex::default(),
            unchecked: Mutex::default(),
            answerable: OnceLock::new(),
            vouching: AtomicU64::new(0),
            vouched: AtomicBool::new(false),
            invalid: AtomicU64::new(0),
        }
    }

    pub(super) fn shape(&self, input: &[u8]) -> Shape {
        let described = self.jury.listing().and_then(|spec| spec.shape(input).ok());
        described.unwrap_or_else(|| Shape::plain(input))
    }

    pub(super) fn standing(&self, cold: &Outcome) -> Standing {
        rules::standing(cold, self.runners.limits())
    }

    pub(super) fn best(&self) -> Option<Failure> {
        lock(&self.best).clone()
    }

    /// Makes this the best failure, whatever the best was.
    pub(super) fn adopt(&self, outcome: Outcome) {
        *lock(&self.best) = Some(Failure {
            shape: self.shape(&outcome.case.input),
            outcome,
        });
    }

    /// Keeps a failure if it is the first, or is firm and the best is larger or only marginal.
    pub(super) fn consider(&self, outcome: &Outcome) {
        let shape = self.shape(&outcome.case.input);
        let mut best = lock(&self.best);
        let beats = |best: &Failure| {
            self.standing(outcome) == Standing::Fails
                && (shape.is_smaller_than(&best.shape)
                    || self.standing(&best.outcome) == Standing::Marginal)
        };
        if best.as_ref().is_none_or(beats) {
            *best = Some(Failure {
                shape,
                outcome: outcome.clone(),
            });
        }
    }

    /// Whether a cold run failed on an input that the program may not be blamed for. The time limit does not cut short the
    /// hearing of witnesses.
    pub(super) fn is_set_aside(&self, cold: &Outcome) -> Result<bool> {
        if cold.passed() {
            return Ok(false);
        }
        let may_blame = || {
            self.jury
                .may_blame(&cold.case, &cold.execution, cold.verdict())
        };
        if cold.case.origin.proof_needed(self.problem) != Proof::Witnesses {
            return Ok(!may_blame()?);
        }
        let started = Instant::now();
        let closing = self.closing();
        self.vouching.fetch_add(1, Relaxed);
        let is_blamed = may_blame();
        // The first time it compiles several programs, and shrinking must not pay for that.
        if matches!(is_blamed, Ok(true)) && !self.vouched.swap(true, Relaxed) {
            self.close_at(closing.later_by(started.elapsed()));
        }
        self.vouching.fetch_sub(1, Relaxed);
        Ok(!is_blamed?)
    }

    pub(super) fn closing(&self) -> Deadline {
        *lock(&self.closing)
    }

    /// When whatever is still running is ended. A cold run that began in time may still finish, but
    /// the problem's own programs are not waited for.
    pub(super) fn last_moment(&self) -> Deadline {
        if self.vouching.load(Relaxed) > 0 {
            return Deadline::Never;
        }
        let is_settling =
            lock(&self.best).is_some() || self.stepped_down() || self.vouched.load(Relaxed);
        let planned = if is_settling {
            self.closing()
        } else {
            Deadline::after(self.started, self.options.time_limit())
        };
        planned.later_by(rules::firm_time(self.runners.limits()) + Duration::from_secs(2))
    }

    pub(super) fn close_at(&self, deadline: Deadline) {
        *lock(&self.closing) = deadline;
    }

    /// Gives up a warm runner that a cold run has contradicted.
    pub(super) fn discredit(&self, runner: Runner) {
        self.stepped_down.store(true, Relaxed);
        self.runners.step_down(runner);
    }

    pub(super) fn stepped_down(&self) -> bool {
        self.stepped_down.load(Relaxed)
    }

    /// Notes that the reference was too slow for this input, which confines the search from now on.
    pub(super) fn note_too_slow(&self, input: &[u8]) {
        lock(&self.too_slow).push(Size::of_text(input));
    }

    /// Notes inputs that a reference which may be a brute force has answered.
    pub(super) fn note_answered<'t>(&self, inputs: impl Iterator<Item = &'t [u8]>) {
        if self.patience.is_some() {
            let size = inputs.map(Size::of_text).max();
            let mut largest = lock(&self.largest_answered);
            *largest = size.map_or(*largest, |size| size.max(*largest));
        }
    }

    /// If the reference was too slow for some input: the size of the largest that it answered.
    pub(super) fn confined_to(&self) -> Option<Size> {
        let least_too_slow = lock(&self.too_slow).iter().copied().min()?;
        Some(if self.patience.is_some() {
            *lock(&self.largest_answered)
        } else {
            least_too_slow
        })
    }

    /// Whether an input has four fifths of the tokens, and half the sum, of one that the reference
    /// was too slow for.
    pub(super) fn is_beyond_reference(&self, input: &[u8]) -> bool {
        if lock(&self.too_slow).is_empty() {
            return false;
        }
        let size = Size::of_text(input);
        let is_near =
            |slow: &Size| size.tokens >= slow.tokens - slow.tokens / 5 && size.sum >= slow.sum / 2;
        lock(&self.too_slow).iter().any(is_near)
    }
}
