//! The time that a part of a diagnosis has.

use std::time::{Duration, Instant};

/// A stretch of time that has begun.
#[derive(Clone, Copy)]
pub(super) struct Clock {
    started: Instant,
    length: Duration,
}

impl Clock {
    pub(super) fn start(length: Duration) -> Clock {
        Clock {
            started: Instant::now(),
            length,
        }
    }

    pub(super) fn length(self) -> Duration {
        self.length
    }

    pub(super) fn left(self) -> Duration {
        self.length.saturating_sub(self.started.elapsed())
    }

    pub(super) fn is_up(self) -> bool {
        self.left().is_zero()
    }

    /// One that starts now, with this many hundredths of what is left.
    pub(super) fn share(self, percent: u32) -> Clock {
        Clock::start(self.left() / 100 * percent)
    }
}
