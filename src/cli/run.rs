//! `run`.

use super::console::{Console, Status};
use super::{arguments, target};
use crate::error::Result;
use crate::problem::Task;
use crate::render::{json, text};
use crate::verdict::Verdict;
use crate::workspace::Workspace;

pub(super) fn run(
    options: arguments::Run,
    workspace: &Workspace,
    console: &Console,
) -> Result<Status> {
    let (problem, program) = options.target.resolve(workspace)?;
    // Before the user is left to type an input.
    problem.require(Task::Run)?;
    let file = options.input.as_deref();
    let input = target::input(&problem, None, file, console)?;
    console.catch_interrupts()?;
    let report = workspace
        .run(&problem, &program, &input, &console.control)
        .map_err(target::in_file(file))?;
    console.tell(
        || json::Ran::new(&report, console.lang),
        |sheet| text::ran(sheet, &report),
    )?;
    Ok(Status::of(report.run.is_some_and(|run| {
        matches!(run.verdict, None | Some(Verdict::Accepted))
    })))
}
