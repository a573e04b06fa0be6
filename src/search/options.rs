//! How to search, and how small a result is.

use std::time::Duration;

use crate::threads::cores;
use crate::verdict::Verdict;

/// How to search.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Search {
    /// How long to look for a failure. Making one smallest may take as long again.
    /// `Duration::MAX` sets no limit.
    pub time: Duration,
    /// Stop after this many inputs. With a fixed seed the result is then the same for any `jobs`.
    pub runs: Option<u64>,
    /// The seed of the random inputs.
    pub seed: u64,
    /// The number of threads.
    pub jobs: usize,
    /// Start a new process for every run.
    pub cold: bool,
    /// What the real judge said. The search aims at that, and if nothing fails it reports its nearest miss.
    pub verdict: Option<Verdict>,
    /// The most time for running the inputs that are smaller than a failure, unless `runs` is set.
    pub(crate) proof_time: Duration,
}

impl Default for Search {
    fn default() -> Self {
        Search {
            time: Duration::from_secs(10),
            runs: None,
            seed: 1,
            jobs: cores(),
            cold: false,
            verdict: None,
            proof_time: Duration::MAX,
        }
    }
}

impl Search {
    /// Whether the real judge said that the program took too much time or memory.
    pub(crate) fn is_about_limits(&self) -> bool {
        matches!(
            self.verdict,
            Some(Verdict::TimeLimitExceeded | Verdict::MemoryLimitExceeded)
        )
    }

    /// Whether it said that the program was wrong, or crashed.
    pub(crate) fn is_about_answers(&self) -> bool {
        self.verdict.is_some() && !self.is_about_limits()
    }
    pub(crate) fn time_limit(&self) -> Option<Duration> {
        Some(self.time).filter(|&time| time != Duration::MAX)
    }
}

/// How small a counterexample is known to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Minimal {
    /// Every smaller valid input was run, and passed.
    Proved,
    /// No shrinking step still fails.
    Local,
    /// Shrinking was not possible, or did not finish.
    No,
}
