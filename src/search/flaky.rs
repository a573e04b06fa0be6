//! Whether a program sometimes passes an input that it has failed.

use std::time::{Duration, Instant};

use super::deadline::Deadline;
use super::rules;
use super::shared::Shared;
use super::worker::{Probe, Worker};
use crate::control::Cutoff;
use crate::error::Result;
use crate::judge::Outcome;
use crate::run::Runner;

/// Warm runs are cheap, so they look first: this many at least and at most, and for this long.
const LEAST_PROBES: u32 = 24;
const MOST_PROBES: u32 = 64;
const PROBING: Duration = Duration::from_millis(40);
/// Slow ones stop short of the least number after this long.
const MOST_PROBING: Duration = Duration::from_millis(400);
/// Cold runs decide. They get a glance if the warm ones all failed, and otherwise a long look.
const MOST_RERUNS: u32 = 24;
const GLANCE: Duration = Duration::from_millis(10);
const LONG_LOOK: Duration = Duration::from_millis(800);

/// Whether the program passes, cold, an input that it has failed cold.
pub(super) fn is_flaky(shared: &Shared, worker: &mut Worker, failure: &Outcome) -> Result<bool> {
    let time_left = shared
        .closing()
        .later_by(Duration::from_secs(1))
        .time_left();
    if failure.timed_out() || failure.execution.wall > time_left.max(Duration::from_secs(1)) {
        return Ok(false);
    }
    let in_doubt = shared.stepped_down()
        || shared.runners.current() == Runner::Cold
        || varies_warm(worker, failure)?;
    let deadline = Deadline::from_now(if in_doubt { LONG_LOOK } else { GLANCE });
    for _ in 0..MOST_RERUNS {
        if worker
            .run_cold(failure.case.clone(), Cutoff::NEVER)?
            .is_some_and(|again| again.passed())
        {
            return Ok(true);
        }
        if deadline.has_passed() {
            break;
        }
    }
    Ok(false)
}

/// Whether any of a few warm runs does not plainly fail.
fn varies_warm(worker: &mut Worker, failure: &Outcome) -> Result<bool> {
    if failure.case.expected.is_none() || rules::shows_only_cold(failure.verdict()) {
        return Ok(false);
    }
    let started = Instant::now();
    for probes in 0..MOST_PROBES {
        if started.elapsed()
            > if probes < LEAST_PROBES {
                MOST_PROBING
            } else {
                PROBING
            }
        {
            break;
        }
        if worker.probe(&failure.case.input)? != Probe::Fails {
            return Ok(true);
        }
    }
    Ok(false)
}
