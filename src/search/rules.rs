//! What counts as a failure, and what discredits a warm runner. Each rule is here and nowhere else.

use std::time::Duration;

use crate::judge::Outcome;
use crate::run::{Ending, Limits};
use crate::verdict::Verdict;

/// A time-out is firm at twice the limit, or this far past it: it would be one on a faster machine too.
const FIRM_MARGIN: Duration = Duration::from_secs(2);
/// An input or an output longer than this may be more than a warm runner takes.
const DEMANDING_BYTES: usize = 1 << 20;

/// What a cold run means to the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Standing {
    Passes,
    /// It ended by itself, over the time limit but not firmly. That is reported only if nothing firmer
    /// turns up, so the search goes on.
    Marginal,
    Fails,
}

/// What a warm run made of an input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum WarmResult {
    Right,
    Wrong,
    /// The program crashed or hung, or the runner declined the run.
    NoOutput,
}

/// The processor time at which a time-out is firm.
pub(super) fn firm_time(limits: Limits) -> Duration {
    limits.time + limits.time.min(FIRM_MARGIN)
}

/// A warm run that takes longer than this is left to a cold one, which can time it truly.
pub(super) fn warm_patience(limits: Limits) -> Duration {
    limits.time.min(Duration::from_secs(1))
}

/// Whether a warm run that gave no output after so long may have been given up, and not have crashed.
pub(super) fn may_have_given_up(took: Duration, limits: Limits) -> bool {
    took >= warm_patience(limits) / 2
}

pub(super) fn standing(cold: &Outcome, limits: Limits) -> Standing {
    let run = &cold.execution;
    let ended_by_itself = run.code.is_some();
    if cold.passed() {
        Standing::Passes
    } else if run.ending == Ending::OutOfTime && ended_by_itself && run.time < firm_time(limits) {
        Standing::Marginal
    } else {
        Standing::Fails
    }
}

/// Whether a smaller input's outcome may replace a failure with the verdict `best`.
///
/// A time-out never replaces a failure of another kind, which tells the user more.
pub(super) fn may_replace(smaller: &Outcome, best: Verdict, limits: Limits) -> bool {
    standing(smaller, limits) == Standing::Fails
        && (!smaller.timed_out() || best == Verdict::TimeLimitExceeded)
}

/// Whether only a cold run can show this verdict, as warm ones measure neither time nor memory.
pub(super) fn shows_only_cold(verdict: Verdict) -> bool {
    matches!(
        verdict,
        Verdict::TimeLimitExceeded | Verdict::MemoryLimitExceeded
    )
}

/// Whether a cold run of the same input shows that a warm runner gets this program wrong.
pub(super) fn discredits(warm: WarmResult, cold: &Outcome, limits: Limits) -> bool {
    match warm {
        WarmResult::Right => !cold.passed() && !shows_only_cold(cold.verdict()),
        WarmResult::Wrong => cold.passed(),
        // A warm runner also declines what is long or large, and that is no fault of it.
        WarmResult::NoOutput => {
            let long = cold.execution.wall > warm_patience(limits) / 4;
            let large = cold.case.input.len().max(cold.execution.output.len()) > DEMANDING_BYTES;
            cold.passed() && !long && !large
        }
    }
}

/// Whether a warm runner has left so many runs to cold ones that it only costs time. It is then given
/// up, so that the report does not call a cold search warm.
pub(super) fn is_useless(declined: u64, answered: u64) -> bool {
    declined >= 8 && declined > answered
}

/// Whether a warm pass at this place of the stream is always run again cold. The places are 3, 31,
/// 255 and so on, each eight times as far as the last, so that a search of any length has a few.
pub(super) fn is_audited(place: u64) -> bool {
    let count = place + 1;
    count.is_power_of_two() && count.ilog2() % 3 == 2
}
