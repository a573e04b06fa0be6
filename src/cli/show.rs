//! `show`.

use super::arguments;
use super::console::{Console, Status};
use crate::error::Result;
use crate::render::problem;
use crate::workspace::{Shown, Workspace};

pub(super) fn show(
    options: arguments::Show,
    workspace: &Workspace,
    console: &Console,
) -> Result<Status> {
    let problem = workspace.with_topics(workspace.problem(&options.problem)?);
    let mut shown = Shown::of(&problem, console.lang)?;
    if shown.wants_a_sample() {
        console.catch_interrupts()?;
        match workspace.generated_sample(&problem, &console.control)? {
            Ok(sample) => shown.samples.push(sample),
            Err(reason) => shown.notes.push(reason),
        }
    }
    console.tell(
        || problem::json(&shown, console.lang),
        |sheet| problem::text(sheet, &shown),
    )?;
    Ok(Status::Well)
}
