//! Running a stream of inputs on all threads, until one fails or the stream or the time ends.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use super::batch::Batch;
use super::deadline::Deadline;
use super::shared::Shared;
use super::stream::{Scope, Stream};
use super::tally::Tally;
use super::worker::{BatchEnd, Cutoffs, Examined, Worker};
use crate::control::{Cutoff, Progress};
use crate::error::Result;
use crate::inputs::Enumerator;
use crate::judge::Outcome;
use crate::run::Runner;
use crate::threads::{lock, side_by_side};

/// How long a batch should take: long enough to hide its overhead, short enough to stop promptly.
const BATCH_TIME: Duration = Duration::from_millis(12);
const MOST_BATCH: usize = 1 << 14;
/// After this share of the search's time, the special inputs that are left are brought forward.
const HURRY_AFTER: f64 = 0.4;
/// They wait until this share while a warm runner has not yet had the first small inputs, which cost far less.
const HURRY_AT_LATEST: f64 = 0.8;
/// A batch may take this many times what the quickest one did, which on a busy machine is mostly waiting.
const OVERHEADS_A_BATCH: u32 = 4;
const LONGEST_BATCH_TIME: Duration = Duration::from_millis(200);
/// In this part of its time, a slow search runs the enumerator's inputs alone.
const LISTING_TURN: std::ops::Range<f64> = 0.25..HURRY_AFTER;

pub(super) enum SweepEnd {
    /// The failure at the lowest place; and the enumerator after it, if all before it have passed.
    Failed(Box<Outcome>, Option<Box<Enumerator>>),
    /// Every input that the enumerator has was run, and passed.
    AllPassed,
    /// Nothing failed firmly before the stream or the time ended.
    NoneFailed,
    /// A warm runner was caught out, so none of its passes count.
    Discredited,
}

/// The threads of a search, and what they have done.
pub(super) struct Workers<'a> {
    pub shared: &'a Shared<'a>,
    /// At least one.
    pub all: Vec<Worker<'a>>,
    /// The inputs that the program was run on, each counted once for each phase that tried it.
    pub runs: u64,
}

/// One sweep, as its threads share it.
struct Sweep<'a> {
    shared: &'a Shared<'a>,
    scope: Scope,
    deadline: Deadline,
    earlier_runs: u64,
    stream: Mutex<Stream>,
    tally: Mutex<Tally>,
    /// No batch that starts at or after this place is wanted any more.
    unwanted_from: AtomicU64,
    discredited: AtomicBool,
}

impl<'a> Workers<'a> {
    pub(super) fn new(shared: &'a Shared<'a>) -> Self {
        let all = (0..shared.options.jobs.max(1))
            .map(|_| Worker::new(shared))
            .collect();
        Workers {
            shared,
            all,
            runs: 0,
        }
    }

    /// How the sweep ended, and how many of the enumerator's first inputs all passed.
    pub(super) fn sweep(&mut self, stream: Stream, deadline: Deadline) -> Result<(SweepEnd, u64)> {
        let sweep = Sweep {
            shared: self.shared,
            scope: stream.scope.clone(),
            deadline,
            earlier_runs: self.runs,
            stream: Mutex::new(stream),
            tally: Mutex::default(),
            unwanted_from: AtomicU64::new(u64::MAX),
            discredited: AtomicBool::new(false),
        };
        let results = side_by_side(&mut self.all, |worker| {
            sweep.work(worker).inspect_err(|_| sweep.stop_all())
        });
        let mut tally = lock(&sweep.tally);
        self.runs += tally.runs;
        results.into_iter().collect::<Result<()>>()?;

        let end = if sweep.discredited.load(Relaxed) {
            SweepEnd::Discredited
        } else if let Some((outcome, enumerator)) = tally.first_failure() {
            SweepEnd::Failed(outcome, enumerator.map(Box::new))
        } else if lock(&sweep.stream).listed_all && tally.is_unbroken() {
            SweepEnd::AllPassed
        } else {
            SweepEnd::NoneFailed
        };
        Ok((end, tally.enumerated))
    }
}

impl Sweep<'_> {
    fn stop_all(&self) {
        self.unwanted_from.store(0, Relaxed);
    }

    fn goes_on(&self) -> bool {
        // A search runs its first batch however little time there is.
        let owes_a_batch = || self.scope.below.is_none() && lock(&self.tally).frontier == 0;
        self.unwanted_from.load(Relaxed) == u64::MAX
            && (!self.deadline.has_passed() || owes_a_batch())
    }

    /// One thread's part: it takes batches for as long as any is wanted.
    fn work(&self, worker: &mut Worker) -> Result<()> {
        let mut batch = Batch::default();
        let mut size = 1;
        let mut quickest = Duration::MAX;
        while self.goes_on() {
            self.shared.jury.cancel().check()?;
            lock(&self.stream).claim(size, worker.pacing.defers_specials(), &mut batch);
            if batch.places.is_empty() {
                break;
            }
            let started = Instant::now();
            let place = batch.places.start;
            // One that began in time gets a moment to finish.
            let deadline = self.deadline.max(Deadline::from_now(4 * BATCH_TIME));
            let overtaken = || self.unwanted_from.load(Relaxed) <= place;
            let late = || overtaken() || place > 0 && deadline.has_passed();
            let cutoffs = Cutoffs {
                late: Cutoff::when(&late),
                overtaken: Cutoff::when(&overtaken),
            };
            let examined = worker.examine(&mut batch, &self.scope, cutoffs)?;
            if batch.special.is_none() {
                let spent = started.elapsed().saturating_sub(examined.auditing);
                quickest = quickest.min(spent);
                let target = (OVERHEADS_A_BATCH * quickest).clamp(BATCH_TIME, LONGEST_BATCH_TIME);
                size = next_size(size, spent, target);
            }
            self.react(place, &examined);
            self.count(&batch, examined);
        }
        Ok(())
    }

    /// Lets the batch at this place change what the other threads do.
    fn react(&self, place: u64, examined: &Examined) {
        match examined.end {
            BatchEnd::Discredited => {
                self.discredited.store(true, Relaxed);
                self.stop_all();
            }
            BatchEnd::Failed(..) => _ = self.unwanted_from.fetch_min(place + 1, Relaxed),
            BatchEnd::Passed | BatchEnd::Unfinished => {}
        }
        if examined.ends_listing {
            lock(&self.stream).stop_listing();
        }
        // With a number of runs the stream must not depend on the clock.
        let options = self.shared.options;
        let spent = match options.runs {
            None => self.shared.started.elapsed().div_duration_f64(options.time),
            Some(_) => 0.0,
        };
        let mut stream = lock(&self.stream);
        stream.favour_listing(LISTING_TURN.contains(&spent));
        let owes_small_inputs =
            stream.is_at_its_start() && self.shared.runners.current() != Runner::Cold;
        let hurry_after = if owes_small_inputs {
            HURRY_AT_LATEST
        } else {
            HURRY_AFTER
        };
        if examined.saw_marginal || spent > hurry_after {
            stream.hurry();
        }
    }

    fn count(&self, batch: &Batch, examined: Examined) {
        let mut tally = lock(&self.tally);
        tally.add(batch, examined);
        let runs = self.earlier_runs + tally.runs;
        let elapsed = self.shared.started.elapsed();
        self.shared.jury.control.tell(match self.scope.below {
            Some(_) => Progress::Proving { runs, elapsed },
            None => Progress::Searching { runs, elapsed },
        });
    }
}

/// Doubles a batch's size while it takes less than the target, and cuts it to what would take twice that.
fn next_size(size: usize, spent: Duration, target: Duration) -> usize {
    if spent < target {
        return (2 * size).min(MOST_BATCH);
    }
    let fitting = size as f64 * 2.0 * target.div_duration_f64(spent);
    (fitting as usize).clamp(1, size)
}
