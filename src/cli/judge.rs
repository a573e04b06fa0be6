//! `judge`.

use std::path::Path;
use std::time::{Duration, SystemTime};

use super::console::{Console, Status};
use super::render::{json, text};
use super::{arguments, target};
use crate::error::{ErrorKind, Result};
use crate::problem::Problem;
use crate::run::Source;
use crate::verdict::Verdict;
use crate::words::cli as say;
use crate::workspace::Workspace;

const WATCH_TICK: Duration = Duration::from_millis(60);

pub(super) fn judge(
    options: arguments::Judge,
    workspace: &Workspace,
    console: &Console,
) -> Result<Status> {
    let page = options.html.as_deref();
    target::check_page(page)?;
    let (problem, program) = options.target.resolve(workspace)?;
    console.catch_interrupts()?;
    if !options.watch {
        return once(workspace, &problem, &program, page, console);
    }
    loop {
        let judged = stamps(&program);
        // A new workspace reads the settings again.
        match once(&Workspace::new(), &problem, &program, page, console) {
            // An editor may have had the file away for a moment.
            Err(error) if error.kind() == ErrorKind::Io => console.error(&error),
            outcome => _ = outcome?,
        }
        console.remark(&say::watching(&program.name));
        wait_for_save(&program, &judged, console)?;
    }
}

fn once(
    workspace: &Workspace,
    problem: &Problem,
    program: &Source,
    page: Option<&Path>,
    console: &Console,
) -> Result<Status> {
    let report = workspace.judge(problem, program, &console.control)?;
    target::write_page(page, (&report).into(), problem, console)?;
    console.tell(
        || json::judged(&report, console.lang),
        |sheet| text::judged(sheet, &report, page),
    )?;
    Ok(Status::of(report.verdict == Verdict::Accepted))
}

/// When a file was last saved, and its length.
type Stamp = (SystemTime, u64);

/// Those of the source and of its headers.
fn stamps(program: &Source) -> Vec<Stamp> {
    let headers = program.headers(&program.bytes().unwrap_or_default(), &[]);
    let about = program
        .path
        .iter()
        .chain(headers.keys())
        .filter_map(|path| path.metadata().ok());
    about
        .filter_map(|about| Some((about.modified().ok()?, about.len())))
        .collect()
}

/// A save may come in several writes, so this waits for a change and then for a quiet tick.
fn wait_for_save(program: &Source, judged: &[Stamp], console: &Console) -> Result<()> {
    let mut before = judged.to_vec();
    loop {
        std::thread::sleep(WATCH_TICK);
        console.control.cancel.check()?;
        let now = stamps(program);
        if now != judged && now == before && !now.is_empty() {
            return Ok(());
        }
        before = now;
    }
}
