//! The time and the memory that one run may take.

use std::time::Duration;

use crate::words::{Text, problem as say};

/// Whose rules say what a language gets beyond a problem's limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rules {
    /// It is a problem of BOJ's.
    Boj,
    /// It is not known whose it is. It gets BOJ's extra time and memory.
    LikeBoj,
    /// It is another judge's, which gives every language the same.
    NoExtras,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Limits {
    pub rules: Rules,
    /// Processor time.
    pub time: Duration,
    pub memory_mb: u64,
    /// False where the statement says 추가 시간 없음.
    pub gives_extra_time: bool,
}

impl Limits {
    /// The limits of a problem that states none.
    pub(crate) const USUAL: Limits = Limits {
        time: Duration::from_secs(2),
        memory_mb: 256,
        rules: Rules::LikeBoj,
        gives_extra_time: true,
    };

    /// These limits, but for those that a file or a flag states; or why one of those makes no sense.
    pub(crate) fn with(self, seconds: Option<f64>, megabytes: Option<u64>) -> Result<Limits, Text> {
        if seconds.is_some_and(|seconds| !(0.001..=3600.0).contains(&seconds)) {
            return Err(say::bad_time_limit());
        }
        if megabytes.is_some_and(|megabytes| !(1..=65536).contains(&megabytes)) {
            return Err(say::bad_memory_limit());
        }
        Ok(Limits {
            time: seconds.map_or(self.time, Duration::from_secs_f64),
            memory_mb: megabytes.unwrap_or(self.memory_mb),
            ..self
        })
    }
}
