//! When something must be over.

use std::time::{Duration, Instant};

/// An earlier deadline is the lesser, and `Never` is the greatest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Deadline {
    At(Instant),
    Never,
}

impl Deadline {
    /// `Never` for no limit, and for one that is further off than the clock can count.
    pub(super) fn after(start: Instant, limit: Option<Duration>) -> Deadline {
        limit
            .and_then(|limit| start.checked_add(limit))
            .map_or(Deadline::Never, Deadline::At)
    }

    pub(super) fn from_now(limit: Duration) -> Deadline {
        Deadline::after(Instant::now(), Some(limit))
    }

    pub(super) fn later_by(self, more: Duration) -> Deadline {
        match self {
            Deadline::At(instant) => Deadline::after(instant, Some(more)),
            Deadline::Never => Deadline::Never,
        }
    }

    pub(super) fn time_left(self) -> Duration {
        match self {
            Deadline::At(instant) => instant.saturating_duration_since(Instant::now()),
            Deadline::Never => Duration::MAX,
        }
    }

    pub(super) fn has_passed(self) -> bool {
        self.time_left().is_zero()
    }
}
