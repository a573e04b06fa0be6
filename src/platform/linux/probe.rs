//! Finding out which protections hold, by having a job try to break each.

use std::time::Duration;

use super::confine::{Breach, TARGET, landlock_abi};
use super::warden::Warden;
use super::wire::{PROBE, ROLE};
use crate::control::{CancelToken, Cutoff};
use crate::error::Result;
use crate::platform::job::{End, Job, Protections};

pub(crate) fn protections(cancel: &CancelToken) -> Result<Protections> {
    let target = tempfile::Builder::new().prefix("banrye-").tempfile()?;
    let mut job = Job::new(vec!["/proc/self/exe".into()], Duration::from_secs(20), 1024);
    job.environment = vec![
        (ROLE.to_owned(), PROBE.to_owned()),
        (
            TARGET.to_owned(),
            target.path().to_string_lossy().into_owned(),
        ),
    ];
    let finished = Warden::start(cancel)?.run(&job, &[], Cutoff::NEVER)?;
    let stopped =
        |breach: Breach| finished.end == End::Exit(0) && finished.output.contains(&(breach as u8));
    Ok(Protections {
        limits: std::fs::exists("/proc/self/stat").unwrap_or(false) && finished.memory_kb > 0,
        files: stopped(Breach::Write) && stopped(Breach::Truncate),
        network: stopped(Breach::Socket),
        signals: stopped(Breach::Signal),
        landlock_abi: landlock_abi(),
    })
}
