//! Finding out which protections hold. Windows has only the limits.

use std::time::Duration;

use super::warden::Warden;
use crate::control::{CancelToken, Cutoff};
use crate::error::Result;
use crate::platform::job::{End, Job, Protections};

pub(crate) fn protections(cancel: &CancelToken) -> Result<Protections> {
    let shell = std::env::var_os("ComSpec").unwrap_or("cmd.exe".into());
    let job = Job::new(
        vec![shell, "/c".into(), "exit".into()],
        Duration::from_secs(20),
        1024,
    );
    let finished = Warden::start(cancel)?.run(&job, &[], Cutoff::NEVER)?;
    Ok(Protections {
        limits: finished.end == End::Exit(0) && finished.memory_kb > 0,
        ..Protections::default()
    })
}
