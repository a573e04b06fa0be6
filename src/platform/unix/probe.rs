//! Finding out which protections hold, by having a job try to break each.

use std::time::Duration;

use super::processes::{own_executable, usage};
use super::warden::Warden;
use super::wire::{PROBE, ROLE};
use crate::control::{CancelToken, Cutoff};
use crate::error::Result;
use crate::platform::job::{Finished, Job, Protections};

/// Runs this executable as a job. It tries the breaches if these variables give it a target.
fn probe(mut environment: Vec<(String, String)>, cancel: &CancelToken) -> Result<Finished> {
    environment.push((ROLE.to_owned(), PROBE.to_owned()));
    let job = Job {
        environment,
        readable: vec![std::env::current_exe()?.into()],
        ..Job::new(
            vec![own_executable()?.into()],
            Duration::from_secs(20),
            1024,
        )
    };
    Warden::start(cancel)?.run(&job, &[], Cutoff::NEVER)
}

fn is_measured(probe: &Finished) -> bool {
    usage(std::process::id() as i32).is_some() && probe.memory_kb > 0
}

#[cfg(target_os = "linux")]
fn with_confinement(cancel: &CancelToken) -> Result<Protections> {
    use super::confine::{Breach, landlock_abi};
    let target = tempfile::Builder::new().prefix("banrye-").tempfile()?;
    let finished = probe(
        vec![(
            super::wire::TARGET.to_owned(),
            target.path().to_string_lossy().into_owned(),
        )],
        cancel,
    )?;
    let stopped = |breach: Breach| {
        finished.end == crate::platform::End::Exit(0) && finished.output.contains(&(breach as u8))
    };
    Ok(Protections {
        limits: is_measured(&finished),
        files: stopped(Breach::Read) && stopped(Breach::Write) && stopped(Breach::Truncate),

        network: stopped(Breach::Socket),
        signals: stopped(Breach::Signal),
        landlock_abi: landlock_abi(),
    })
}

pub(crate) fn protections(cancel: &CancelToken) -> Result<Protections> {
    #[cfg(target_os = "linux")]
    if !super::is_portable() {
        return with_confinement(cancel);
    }
    Ok(Protections {
        limits: is_measured(&probe(Vec::new(), cancel)?),
        ..Protections::default()
    })
}
