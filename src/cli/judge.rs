//! `judge`.

use std::path::Path;

use super::console::{Console, Status};
use super::render::{json, text};
use super::watch::{Saved, watch};
use super::{arguments, target};
use crate::error::Result;
use crate::problem::Problem;
use crate::run::Source;
use crate::verdict::Verdict;
use crate::workspace::Workspace;

pub(super) fn judge(
    options: arguments::Judge,
    workspace: &Workspace,
    console: &Console,
) -> Result<Status> {
    let page = options.html.as_deref();
    target::check_page(page)?;
    console.catch_interrupts()?;
    let once = |workspace: &Workspace, problem: &Problem, program: &Source| {
        once(workspace, problem, program, page, console)
    };
    if options.watch {
        return watch(&options.target, Saved::Watched, console, once);
    }
    let (problem, program) = options.target.resolve(workspace)?;
    once(workspace, &problem, &program)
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
