//! Running a stream of inputs on all threads, until one fails or the stream or the time ends.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use super::batch::Batch;
use super::feed::Feed;
use super::worker::{Examined, Worker};
use super::{Hunt, lock};
use crate::input::Enumerator;
use crate::judge::{Outcome, side_by_side};
use crate::run::process::{Watch, check_interrupt};
use crate::words::{Result, grouped, judge as say};

/// How long a batch should take: long enough to hide its overhead, short enough to stop promptly.
const BATCH_TIME: Duration = Duration::from_millis(12);
const MOST_BATCH: usize = 1 << 14;

pub(super) struct Swept {
    /// The failure at the lowest place.
    pub failure: Option<Outcome>,
    /// The enumerator at a point before which every input has passed.
    pub resume: Option<Enumerator>,
    pub enumerated: u64,
    /// Whether every input that the enumerator has was run.
    pub complete: bool,
    /// Whether a warm runner was caught out, so that none of this counts.
    pub distrusted: bool,
}

/// The batches that are done. Only an unbroken run of them from the start is counted.
#[derive(Default)]
struct Ledger {
    frontier: u64,
    runs: u64,
    enumerated: u64,
    /// Whether an enumerated input was passed over before the frontier.
    gaps: bool,
    ahead: BTreeMap<u64, (u64, Examined)>,
    failures: BTreeMap<u64, (Outcome, Option<Enumerator>)>,
    /// The batch that the frontier stopped in.
    stopped_in: Option<u64>,
}

impl Ledger {
    fn record(&mut self, batch: &Batch, mut examined: Examined) {
        if let Some((slot, failure)) = examined.failure.take() {
            self.failures.insert(batch.places.start, (failure, batch.enumerator_after(slot)));
        }
        self.ahead.insert(batch.places.start, (batch.places.end, examined));
        while self.stopped_in.is_none()
            && let Some((end, examined)) = self.ahead.remove(&self.frontier)
        {
            self.runs += examined.runs;
            self.enumerated += if self.gaps { 0 } else { examined.enumerated };
            self.gaps |= examined.gaps;
            if examined.whole {
                self.frontier = end;
            } else {
                self.stopped_in = Some(self.frontier);
            }
        }
    }
}

pub(super) fn sweep(
    hunt: &Hunt,
    workers: &mut [Worker],
    feed: Feed,
    deadline: Instant,
    runs: &mut u64,
) -> Result<Swept> {
    let (below, draws, earlier) = (feed.below.clone(), feed.draws, *runs);
    let hurry_at = hunt.search.runs.is_none().then(|| hunt.started + hunt.search.time.mul_f64(0.4));
    let (feed, ledger) = (Mutex::new(feed), Mutex::new(Ledger::default()));
    // Nothing at or after this place is wanted any more.
    let (cut_off, distrusted) = (AtomicU64::new(u64::MAX), AtomicBool::new(false));
    let work = |worker: &mut Worker| -> Result<()> {
        let (mut batch, mut size) = (Batch::default(), 1);
        // The first batch is run however little time there is.
        while cut_off.load(Relaxed) == u64::MAX
            && (Instant::now() < deadline || below.is_none() && lock(&ledger).frontier == 0)
        {
            check_interrupt()?;
            if !lock(&feed).claim(size, &mut batch) {
                break;
            }
            let (started, place) = (Instant::now(), batch.places.start);
            let overtaken = || cut_off.load(Relaxed) <= place;
            let late = || overtaken() || Instant::now() > deadline.max(started + 4 * BATCH_TIME) && place > 0;
            let examined = worker.examine(
                &mut batch,
                below.as_ref(),
                draws,
                Watch(Some(&late)),
                Watch(Some(&overtaken)),
            )?;
            if examined.distrusted {
                distrusted.store(true, Relaxed);
                cut_off.store(0, Relaxed);
            } else if examined.failure.is_some() {
                cut_off.fetch_min(place + 1, Relaxed);
            }
            if examined.listed_too_slow {
                lock(&feed).stop_listing();
            }
            if examined.marginal || hurry_at.is_some_and(|at| Instant::now() > at) {
                lock(&feed).hurry();
            }
            let spent = started.elapsed().saturating_sub(examined.auditing);
            if batch.special.is_none() {
                size = if spent < BATCH_TIME {
                    (2 * size).min(MOST_BATCH)
                } else {
                    (size * BATCH_TIME.as_micros() as usize * 2 / spent.as_micros() as usize).clamp(1, size)
                };
            }
            let mut ledger = lock(&ledger);
            ledger.record(&batch, examined);
            let (count, seconds) =
                (grouped(earlier + ledger.runs), format!("{:.1}", hunt.started.elapsed().as_secs_f64()));
            (hunt.progress)(if below.is_some() {
                say::proving(count, seconds)
            } else {
                say::searching(count, seconds)
            });
        }
        Ok(())
    };
    let outcomes = side_by_side(workers, |worker| work(worker).inspect_err(|_| cut_off.store(0, Relaxed)));
    let (feed, mut ledger) = (lock(&feed), lock(&ledger));
    *runs = earlier + ledger.runs;
    outcomes.into_iter().collect::<Result<()>>()?;
    let complete = feed.listed_all && !ledger.gaps && ledger.stopped_in.is_none() && ledger.ahead.is_empty();
    let (failure, resume) = match ledger.failures.pop_first() {
        Some((place, (failure, enumerator))) => {
            (Some(failure), enumerator.filter(|_| ledger.stopped_in == Some(place) && !ledger.gaps))
        }
        None => (None, None),
    };
    Ok(Swept {
        failure,
        resume,
        enumerated: ledger.enumerated,
        complete,
        distrusted: distrusted.into_inner(),
    })
}
