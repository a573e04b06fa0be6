//! `--watch`: doing a command again whenever its program or its problem changes.
//!
//! It polls. Under WSL the system sends no events for Windows' files, and some watched paths do not exist yet.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::arguments::Target;
use super::console::{Console, Status};
use crate::error::{ErrorKind, Result};
use crate::problem::Problem;
use crate::run::Source;
use crate::words::cli as say;
use crate::workspace::Workspace;

const TICK: Duration = Duration::from_millis(60);

/// When a file or a folder was last changed, and its length. None if it is not there.
type Stamp = Option<(SystemTime, u64)>;

/// Whether a newly saved counterexample is a change. It is not to the search that saved it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Saved {
    Watched,
    Ignored,
}

/// Does the work until it is interrupted.
pub(super) fn watch(
    target: &Target,
    saved: Saved,
    console: &Console,
    work: impl Fn(&Workspace, &Problem, &Source) -> Result<Status>,
) -> Result<Status> {
    let (mut problem, mut program) = target.resolve(&Workspace::new())?;
    loop {
        // A new workspace reads the settings again.
        let workspace = Workspace::new();
        let opened = target
            .resolve(&workspace)
            .map(|now| (problem, program) = now);
        let mut paths = problem.files();
        paths.extend(target.parts.spec.iter().map(PathBuf::from));
        if saved == Saved::Watched {
            paths.push(workspace.counterexamples_of(&problem));
        }
        paths.extend(
            program
                .headers(&program.bytes().unwrap_or_default(), &[])
                .into_keys(),
        );
        paths.extend(program.path.clone());
        let before = stamps(&paths);
        match opened.and_then(|()| work(&workspace, &problem, &program)) {
            Ok(Status::Interrupted) => return Ok(Status::Interrupted),
            // An editor may have had a file away for a moment, and the next save may mend anything else.
            Err(error)
                if !matches!(
                    error.kind(),
                    ErrorKind::Interrupted | ErrorKind::ClosedPipe | ErrorKind::Toolchain
                ) =>
            {
                console.error(&error)
            }
            outcome => _ = outcome?,
        }
        console.remark(&say::watching(&program.name));
        wait_for_change(&paths, &before, program.path.as_deref(), console)?;
    }
}

fn stamps(paths: &[PathBuf]) -> Vec<Stamp> {
    let stamp = |path: &PathBuf| {
        path.metadata()
            .ok()
            .and_then(|about| Some((about.modified().ok()?, about.len())))
    };
    paths.iter().map(stamp).collect()
}

/// A save may come in several writes, so this waits for a change and then for a quiet tick.
fn wait_for_change(
    paths: &[PathBuf],
    seen: &[Stamp],
    program: Option<&Path>,
    console: &Console,
) -> Result<()> {
    let mut before = seen.to_vec();
    loop {
        std::thread::sleep(TICK);
        console.control.cancel.check()?;
        let now = stamps(paths);
        if now != seen && now == before && program.is_none_or(Path::exists) {
            return Ok(());
        }
        before = now;
    }
}
