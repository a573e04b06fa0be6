//! Running git, with its progress.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use crate::control::{Control, Progress};
use crate::error::{Error, ErrorKind, Result};
use crate::words::interop as say;

const TICK: Duration = Duration::from_millis(50);

/// From `Receiving objects:  42% (420/1000)`.
fn percent(line: &str) -> Option<usize> {
    line.split_once('%')?.0.rsplit(' ').next()?.parse().ok()
}

/// It asks for no password, as nobody may be at the terminal.
pub(super) fn git(command: &mut Command, control: &Control) -> Result<()> {
    let started = command
        .env("GIT_TERMINAL_PROMPT", "0")
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn();
    let mut child = started.map_err(|_| Error::new(ErrorKind::Toolchain, say::needs_git()))?;
    let (sender, pieces) = mpsc::channel();
    if let Some(errors) = child.stderr.take() {
        // It is not waited for, as git's own helpers may keep the pipe open.
        std::thread::spawn(move || {
            BufReader::new(errors)
                .split(b'\r')
                .map_while(Result::ok)
                .try_for_each(|piece| sender.send(piece))
        });
    }
    let mut said = Vec::new();
    while !control.cancel.is_cancelled() {
        let piece = match pieces.recv_timeout(TICK) {
            Ok(piece) => piece,
            Err(RecvTimeoutError::Timeout) => continue,
            Err(RecvTimeoutError::Disconnected) => break,
        };
        for line in String::from_utf8_lossy(&piece).lines() {
            match percent(line) {
                Some(percent) => control.tell(Progress::Downloading { percent }),
                None if line.ends_with("...") || line.is_empty() => {}
                None => said.push(line.to_owned()),
            }
        }
    }
    if control.cancel.is_cancelled() {
        _ = child.kill();
    }
    let status = child.wait()?;
    control.cancel.check()?;
    if status.success() {
        return Ok(());
    }
    Err(Error::new(ErrorKind::Io, say::git_failed(said.join("\n"))))
}
