//! `find`.

use std::time::Duration;

use super::console::{Console, Status};
use super::watch::{Saved, watch};
use super::{arguments, target};
use crate::error::{Error, Result};
use crate::problem::Problem;
use crate::render::{json, text};
use crate::run::Source;
use crate::search::Search;
use crate::words::cli as say;
use crate::workspace::{Claim, FindReport, Workspace};

/// A longer `--time` is taken for a slip.
const YEAR_SECONDS: f64 = 365.0 * 86_400.0;

pub(super) fn find(
    arguments::Watched {
        find: options,
        watch: is_watched,
    }: arguments::Watched,
    workspace: &Workspace,
    console: &Console,
) -> Result<Status> {
    let page = options.html.as_deref();
    target::check_page(page)?;
    let search = search(&options)?;
    console.catch_interrupts()?;
    let once = |workspace: &Workspace, problem: &Problem, program: &Source| {
        let report = workspace.find(problem, program, &search, &console.control)?;
        target::write_page(page, (&report).into(), workspace, problem, console)?;
        console.tell(
            || json::Found::new(&report, console.lang),
            |sheet| text::found(sheet, &report, page),
        )?;
        Ok(status(&report, console))
    };
    if is_watched {
        return watch(&options.target, Saved::Ignored, console, once);
    }
    let (problem, program) = options.target.resolve(workspace)?;
    once(workspace, &problem, &program)
}

pub(super) fn status(report: &FindReport, console: &Console) -> Status {
    if console.control.cancel.is_cancelled() {
        return Status::Interrupted;
    }
    Status::of(matches!(
        report.claim,
        Claim::AllInputsPass | Claim::NoneFound
    ))
}

pub(super) fn search(options: &arguments::Find) -> Result<Search> {
    let usual = Search::default();
    let time = match options.time {
        Some(seconds) if seconds > 0.0 && seconds <= YEAR_SECONDS => {
            Duration::from_secs_f64(seconds)
        }
        Some(_) => return Err(Error::usage(say::bad_time())),
        None if options.runs.is_some() => Duration::MAX,
        None => usual.time,
    };
    let jobs = options.jobs.map_or(usual.jobs, usize::from);
    Ok(Search {
        time,
        runs: options.runs,
        seed: options.seed,
        jobs,
        cold: options.cold,
        verdict: options.verdict.map(Into::into),
        ..Search::default()
    })
}
