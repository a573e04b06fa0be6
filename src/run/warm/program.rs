//! A program's warm form, and the runners that it can have.

use std::sync::atomic::{AtomicUsize, Ordering};

use crate::platform::Job;
use crate::run::{Entry, Family, Limits, Program};

/// How a program is run on each input, from the fastest to the most faithful.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Runner {
    /// In one process, whose state is put back after each run.
    SameProcess,
    /// In a fork of a process that has already started up.
    ForkServer,
    /// In a new process each time, as a judge runs it.
    Cold,
}

pub(crate) struct WarmProgram {
    /// For a native language, the build that has the driver in it. Without the driver's variable in
    /// its environment it runs as any other build does.
    pub program: Program,
    /// None if it has no runners.
    driver: Option<Entry>,
    /// From the fastest. After the last comes [`Runner::Cold`].
    runners: &'static [Runner],
    /// How many of them have been given up.
    given_up: AtomicUsize,
}

impl WarmProgram {
    pub(super) fn new(
        program: Program,
        driver: Option<Entry>,
        runners: &'static [Runner],
    ) -> WarmProgram {
        WarmProgram {
            program,
            driver,
            runners,
            given_up: AtomicUsize::new(0),
        }
    }

    /// The fastest runner that has not been given up.
    pub(crate) fn runner(&self) -> Runner {
        self.runners
            .get(self.given_up.load(Ordering::Relaxed))
            .copied()
            .unwrap_or(Runner::Cold)
    }

    /// Gives up a runner, for every thread.
    pub(crate) fn step_down(&self, from: Runner) {
        if let Some(index) = self.runners.iter().position(|&runner| runner == from) {
            self.given_up.fetch_max(index + 1, Ordering::Relaxed);
        }
    }

    pub(super) fn job(&self, runner: Runner, limits: Limits, by_argument: bool) -> Job {
        let program = &self.program;
        let folder = self
            .driver
            .as_ref()
            .map(|driver| driver.folder.to_string_lossy().into_owned())
            .unwrap_or_default();
        let script = |name: &str| {
            (
                vec![("{source}", format!("{folder}/{name}"))],
                vec![program.source_path().into()],
            )
        };
        let (places, mut arguments) = match program.language.family {
            Family::Python => script("driver.py"),
            Family::JavaScript => script("driver.cjs"),
            Family::Java => {
                let places = vec![
                    ("{folder}", folder.clone()),
                    ("{class}", "banrye.Driver".to_owned()),
                ];
                (
                    places,
                    vec![program.folder().into(), program.class.clone().into()],
                )
            }
            _ => (Vec::new(), Vec::new()),
        };
        // Room in the process's own arguments, into which each run's is written.
        if by_argument {
            arguments.push("0".repeat(24).into());
        }
        let mut job = program.job(limits, &places);
        job.argv.extend(arguments);
        job.readable.push(folder.into());
        job.environment.push((
            "BANRYE_RUNNER".to_owned(),
            if runner == Runner::SameProcess {
                "same"
            } else {
                "fork"
            }
            .to_owned(),
        ));
        job
    }
}
