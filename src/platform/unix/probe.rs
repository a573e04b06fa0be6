//! Finding out which protections hold, by having a job try to break each.

use std::time::Duration;

use super::processes::{own_executable, usage};
use super::warden::Warden;
use super::wire::{PROBE, ROLE};
use crate::control::{CancelToken, Cutoff};
use crate::error::Result;
use crate::platform::job::{Job, Protections};

pub(crate) fn protections(cancel: &CancelToken) -> Result<Protections> {
    let mut job = Job::new(
        vec![own_executable()?.into()],
        Duration::from_secs(20),
        1024,
    );
    job.environment.push((ROLE.to_owned(), PROBE.to_owned()));
    let target = tempfile::Builder::new().prefix("banrye-").tempfile()?;
    job.environment.push((
        super::wire::TARGET.to_owned(),
        target.path().to_string_lossy().into_owned(),
    ));
    let finished = Warden::start(cancel)?.run(&job, &[], Cutoff::NEVER)?;
    let limits = usage(std::process::id() as i32).is_some() && finished.memory_kb > 0;
    #[cfg(target_os = "linux")]
    if !super::is_portable() {
        use super::confine::{Breach, landlock_abi};
        let stopped = |breach: Breach| {
            finished.end == crate::platform::End::Exit(0)
                && finished.output.contains(&(breach as u8))
        };
        return Ok(Protections {
            limits,
            files: stopped(Breach::Write) && stopped(Breach::Truncate),
            network: stopped(Breach::Socket),
            signals: stopped(Breach::Signal),
            landlock_abi: landlock_abi(),
        });
    }
    Ok(Protections {
        limits,
        ..Protections::default()
    })
}
