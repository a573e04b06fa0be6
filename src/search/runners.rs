//! All that the search knows of the user's program: how to run it cold, and warm.

use std::time::Duration;

use crate::control::Cutoff;
use crate::error::Result;
use crate::judge::{Outcome, Submission};
use crate::jury::Case;
use crate::run::{Family, Limits, Outputs, Runner, Texts, Warm};
use crate::source::instrument::Counter;

/// A program's runners, shared by all threads.
pub(crate) trait Runners: Sync {
    fn limits(&self) -> Limits;

    /// As [`Submission::run_thoroughly`].
    fn run_cold(&self, case: Case, allowance: Duration, cutoff: Cutoff) -> Result<Option<Outcome>>;

    /// A warm runner for one thread, which gives a run up after `patience`. None if there is none.
    fn warm_runner(&self, patience: Duration) -> Option<Box<dyn WarmRunner + '_>>;

    /// The fastest runner that has not been given up.
    fn current(&self) -> Runner;

    /// Gives up this runner, for every thread.
    fn step_down(&self, from: Runner);

    /// Whether a cold run is so slow to start that short fixed tests are better run warm.
    fn starts_slowly(&self) -> bool;

    /// A runner that counts how often each statement runs. None if the program cannot be built so.
    fn counter(&self) -> Result<Option<Counter<'_>>> {
        Ok(None)
    }
}

pub(crate) trait WarmRunner: Send {
    /// As [`Warm::advance`].
    fn advance(&mut self, inputs: &Texts, outputs: &mut Outputs, cutoff: Cutoff) -> Result<Runner>;
}

impl WarmRunner for Warm {
    fn advance(&mut self, inputs: &Texts, outputs: &mut Outputs, cutoff: Cutoff) -> Result<Runner> {
        Warm::advance(self, inputs, outputs, cutoff)
    }
}

impl Runners for Submission<'_> {
    fn limits(&self) -> Limits {
        self.limits
    }

    fn run_cold(&self, case: Case, allowance: Duration, cutoff: Cutoff) -> Result<Option<Outcome>> {
        self.run_thoroughly(case, allowance, cutoff)
    }

    fn warm_runner(&self, patience: Duration) -> Option<Box<dyn WarmRunner + '_>> {
        let limits = Limits {
            time: patience,
            ..self.limits
        };
        Some(Box::new(Warm::new(
            self.warm.clone()?,
            limits,
            self.jury.cancel(),
        )))
    }

    fn current(&self) -> Runner {
        self.warm
            .as_ref()
            .map_or(Runner::Cold, |warm| warm.runner())
    }

    fn step_down(&self, from: Runner) {
        if let Some(warm) = &self.warm {
            warm.step_down(from);
        }
    }

    fn counter(&self) -> Result<Option<Counter<'_>>> {
        let counted = if self.jury.warm {
            self.counted()?
        } else {
            None
        };
        Ok(counted.map(|counted| Counter::new(counted, self.limits, self.jury.cancel())))
    }

    /// These runtimes also cap their heaps, so a warm run shows what a cold one would.
    fn starts_slowly(&self) -> bool {
        matches!(
            self.program.language.family,
            Family::Java | Family::JavaScript
        )
    }
}
