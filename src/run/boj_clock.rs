//! How long a run would have taken on BOJ, where system calls were slow. docs/evaluation.md has the fit.

use std::hint::black_box;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

const SECONDS_A_CALL: f64 = 25e-6;
/// BOJ's time for each second of processor time on the machine that the fit was made on.
const PROCESSOR_FACTOR: f64 = 1.0;
/// What the calibration took there.
const CALIBRATION_THERE: Duration = Duration::from_micros(1200);
/// A short loop says little about a machine, so it may move the estimate only this far.
const MOST_CORRECTION: f64 = 1.5;

/// How many times as fast this machine is as that one.
static SPEED: LazyLock<f64> = LazyLock::new(|| {
    let once = |_| {
        let started = Instant::now();
        black_box((0..1_000_000u64).fold(1u64, |state, step| {
            black_box(state.wrapping_mul(state) ^ step)
        }));
        started.elapsed()
    };
    let quickest = (0..3).map(once).min().unwrap_or(CALIBRATION_THERE);
    CALIBRATION_THERE
        .div_duration_f64(quickest)
        .clamp(1.0 / MOST_CORRECTION, MOST_CORRECTION)
});

/// The time that these system calls alone would have taken.
pub(crate) fn time_of_calls(system_calls: u64) -> Duration {
    Duration::from_secs_f64(SECONDS_A_CALL * system_calls as f64)
}

pub(crate) fn time_on_boj(processor_time: Duration, system_calls: u64) -> Duration {
    processor_time.mul_f64(PROCESSOR_FACTOR * *SPEED) + time_of_calls(system_calls)
}
