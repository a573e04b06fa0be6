//! Following a long call, and stopping it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crate::error::{Error, Result};
use crate::words::{Text, grouped, judge as say};

/// Stops the calls that were given it, from any thread. Its clones are the same token.
#[derive(Clone, Debug, Default)]
pub struct CancelToken {
    pub(crate) flag: Arc<AtomicBool>,
    parent: Option<Arc<CancelToken>>,
}

impl CancelToken {
    /// A token that has not been cancelled.
    pub fn new() -> CancelToken {
        CancelToken::default()
    }

    /// Ends the calls, and every process that they started, within a few milliseconds.
    pub fn cancel(&self) {
        self.flag.store(true, Ordering::Relaxed);
    }

    /// Whether it has been cancelled.
    pub fn is_cancelled(&self) -> bool {
        self.flag.load(Ordering::Relaxed)
            || self
                .parent
                .as_ref()
                .is_some_and(|parent| parent.is_cancelled())
    }

    /// A token that this one cancels, and that can also be cancelled alone.
    pub(crate) fn child(&self) -> CancelToken {
        CancelToken {
            flag: Arc::default(),
            parent: Some(Arc::new(self.clone())),
        }
    }

    /// Takes back its own cancellation, though not its parent's.
    pub(crate) fn reset(&self) {
        self.flag.store(false, Ordering::Relaxed);
    }

    /// An error of kind `Interrupted`, once it has been cancelled.
    pub(crate) fn check(&self) -> Result<()> {
        if self.is_cancelled() {
            Err(Error::interrupted())
        } else {
            Ok(())
        }
    }
}

/// What a call is doing now. Events come from any of its threads, up to thousands a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(tag = "stage", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Progress {
    /// Building the program, or the problem's own.
    Compiling,
    /// Generating tests and their answers.
    MakingTests,
    /// Running a test.
    #[non_exhaustive]
    Judging {
        /// Its number, from 1.
        test: usize,
        /// How many there are.
        total: usize,
    },
    /// Looking for a failing input.
    #[non_exhaustive]
    Searching {
        /// The inputs tried so far.
        runs: u64,
        /// The time since the search began.
        elapsed: Duration,
    },
    /// Making a failing input smaller.
    #[non_exhaustive]
    Shrinking {
        /// The size of the input that is being tried.
        tokens: usize,
        /// The inputs tried so far.
        runs: u64,
    },
    /// Running the inputs that are smaller than a counterexample.
    #[non_exhaustive]
    Proving {
        /// The inputs tried so far.
        runs: u64,
        /// The time since the search began.
        elapsed: Duration,
    },
    /// Gathering clues to a failure's cause.
    Studying,
    /// Judging small edits of a program.
    Fixing,
    /// Judging many programs.
    #[non_exhaustive]
    Programs {
        /// How many have their verdicts.
        done: usize,
        /// How many there are.
        total: usize,
    },
    /// Cloning or reading a collection.
    ReadingCollection,
    /// Receiving a collection's repository.
    #[non_exhaustive]
    Downloading {
        /// How much has come.
        percent: usize,
    },
    /// Opening each problem of a collection.
    #[non_exhaustive]
    ReadingProblems {
        /// How many have been opened.
        done: usize,
        /// How many there are.
        total: usize,
    },
}

/// The width of a progress bar.
const BAR: usize = 30;

impl Progress {
    /// The event as one short line.
    pub fn text(self) -> Text {
        let seconds = |elapsed: Duration| format!("{:.1}", elapsed.as_secs_f64());
        match self {
            Progress::Compiling => say::compiling(),
            Progress::MakingTests => say::making_tests(),
            Progress::Judging { test, total } => say::judging(test, total),
            Progress::Searching { runs, elapsed } => {
                say::searching(grouped(runs), seconds(elapsed))
            }
            Progress::Shrinking { tokens, runs } => say::shrinking(grouped(tokens), grouped(runs)),
            Progress::Proving { runs, elapsed } => say::proving(grouped(runs), seconds(elapsed)),
            Progress::Programs { done, total } => {
                let filled = done * BAR / total.max(1);
                crate::words::study::judging_many(
                    format!("[{}{}]", "#".repeat(filled), "-".repeat(BAR - filled)),
                    done,
                    total,
                )
            }
            Progress::Studying => say::studying(),
            Progress::Fixing => crate::words::why::fixing(),
            Progress::ReadingCollection => say::reading_collection(),
            Progress::Downloading { percent } => crate::words::study::downloading(percent),
            Progress::ReadingProblems { done, total } => {
                crate::words::study::reading_problems(grouped(done), grouped(total))
            }
        }
    }

    /// How much of its stage is done, from 0 to 1, where that is known.
    pub(crate) fn share(self) -> Option<f64> {
        match self {
            Progress::Judging { test: done, total }
            | Progress::Programs { done, total }
            | Progress::ReadingProblems { done, total } => Some(done as f64 / total.max(1) as f64),
            Progress::Downloading { percent } => Some(percent as f64 / 100.0),
            _ => None,
        }
    }
}

/// A call's cancellation token, and who hears of its progress. By default nobody stops or hears it.
#[derive(Clone, Default)]
pub struct Control {
    pub(crate) cancel: CancelToken,
    pub(crate) listener: Option<Arc<dyn Fn(Progress) + Send + Sync>>,
    /// Whether other calls keep every core busy, so that this one runs its tests one at a time.
    pub(crate) shares_the_cores: bool,
}

impl Control {
    /// Lets this token stop the call.
    pub fn cancelled_by(self, token: &CancelToken) -> Control {
        Control {
            cancel: token.clone(),
            ..self
        }
    }

    /// Passes each event to `listener`, which should return quickly.
    pub fn on_progress(self, listener: impl Fn(Progress) + Send + Sync + 'static) -> Control {
        Control {
            listener: Some(Arc::new(listener)),
            ..self
        }
    }

    pub(crate) fn tell(&self, progress: Progress) {
        if let Some(listener) = &self.listener {
            listener(progress);
        }
    }
}

/// Ends one wait early, when its result is no longer needed. Unlike cancelling, that is no error.
#[derive(Clone, Copy)]
pub(crate) struct Cutoff<'a>(Option<&'a dyn Fn() -> bool>);

impl<'a> Cutoff<'a> {
    pub(crate) const NEVER: Cutoff<'static> = Cutoff(None);

    pub(crate) fn when(reached: &'a dyn Fn() -> bool) -> Self {
        Cutoff(Some(reached))
    }

    pub(crate) fn reached(self) -> bool {
        self.0.is_some_and(|reached| reached())
    }
}
