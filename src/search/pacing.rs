//! Keeping time for the small inputs, which a few large ones would otherwise take.
//!
//! Where a process is slow to start, as on Windows, the special inputs would take it in starting alone.

use std::time::Duration;

use super::options::Search;

/// A start is slow if a search has time for fewer than this many.
const FEW_STARTS: u32 = 80;

/// Until a thread has tried this many small inputs, they are owed as long as each large one took.
const ENOUGH_SMALL: usize = 4096;
/// They are owed this share of the search's time before the first.
const HEAD_START: f64 = 0.08;

/// One thread's.
pub(super) struct Pacing {
    /// The search's time. None if it has a number of runs, and so must not depend on the clock.
    time: Option<Duration>,
    quickest_cold: Option<Duration>,
    /// If not, it is the program's own work that is slow.
    is_quick_warm: bool,
    /// The time that ordinary inputs are to get before the next special one.
    owed: Duration,
    /// How many small inputs it is yet to try before the large ones may starve them.
    small_wanted: usize,
    /// The time that is owed to those.
    owed_to_small: Duration,
}

impl Pacing {
    pub(super) fn for_search(options: &Search) -> Pacing {
        let time = if options.runs.is_none() {
            options.time_limit()
        } else {
            None
        };
        let mut pacing = Pacing::new(time);
        if let Some(time) = time
            && !options.is_about_limits()
        {
            pacing.small_wanted = ENOUGH_SMALL;
            pacing.owed_to_small = time.mul_f64(HEAD_START);
        }
        pacing
    }

    fn new(time: Option<Duration>) -> Pacing {
        Pacing {
            time,
            quickest_cold: None,
            is_quick_warm: false,
            owed: Duration::ZERO,
            small_wanted: 0,
            owed_to_small: Duration::ZERO,
        }
    }

    /// What a start takes, if that is slow.
    pub(super) fn slow_start(&self) -> Option<Duration> {
        if !self.is_quick_warm {
            return None;
        }
        let least = self.time? / FEW_STARTS;
        self.quickest_cold.filter(|&start| start > least)
    }

    pub(super) fn defers_specials(&self) -> bool {
        !self.owed.is_zero() || self.small_wanted > 0 && !self.owed_to_small.is_zero()
    }

    pub(super) fn note_special(&mut self, took: Duration) {
        self.owed_to_small += took;
    }

    pub(super) fn note_audit(&mut self, wall: Duration) {
        self.quickest_cold = Some(
            self.quickest_cold
                .map_or(wall, |quickest| quickest.min(wall)),
        );
    }

    pub(super) fn note_cold_special(&mut self) {
        self.owed += self.slow_start().unwrap_or_default();
    }

    /// Only a quick program gets a batch of several inputs.
    pub(super) fn note_batch(&mut self, size: usize, took: Duration, is_warm: bool) {
        self.is_quick_warm = is_warm && (self.is_quick_warm || size > 1);
        self.owed = self.owed.saturating_sub(took);
        self.owed_to_small = self.owed_to_small.saturating_sub(took);
        self.small_wanted = self.small_wanted.saturating_sub(size);
    }
}

#[test]
fn only_a_slow_start_in_a_timed_search_earns_warm_runs_a_turn() {
    let ms = Duration::from_millis;
    let ten_seconds = Some(Duration::from_secs(10));
    for (time, start, size, is_warm, batches_owed) in [
        (ten_seconds, 200, 64, true, 20),
        (ten_seconds, 60, 64, true, 0),
        (ten_seconds, 200, 1, true, 0),
        (ten_seconds, 200, 64, false, 0),
        (None, 200, 64, true, 0),
    ] {
        let mut pacing = Pacing::new(time);
        pacing.note_audit(ms(start));
        pacing.note_audit(ms(900));
        pacing.note_batch(size, ms(10), is_warm);
        pacing.note_cold_special();
        for _ in 0..batches_owed {
            assert!(pacing.defers_specials());
            pacing.note_batch(size, ms(10), is_warm);
        }
        assert!(!pacing.defers_specials());
    }
}
