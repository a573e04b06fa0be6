//! `show`.

use serde_json::Value;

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
    // The statement does not wait for a generator to compile.
    if !console.json {
        console.tell(Value::default, |sheet| problem::text(sheet, &shown))?;
    }
    if shown.wants_a_sample() {
        console.catch_interrupts()?;
        match workspace.generated_sample(&problem, &console.control)? {
            generated if !console.json => console.tell(Value::default, |sheet| {
                problem::generated_text(sheet, &generated)
            })?,
            Ok(sample) => shown.samples.push(sample),
            Err(reason) => shown.notes.push(reason),
        }
    }
    if console.json {
        console.tell(|| problem::json(&shown, console.lang), |_| ())?;
    }
    Ok(Status::Well)
}
