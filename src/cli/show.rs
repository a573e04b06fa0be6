//! `show`.

use super::arguments;
use super::console::{Console, Status};
use crate::error::Result;
use crate::render::{json, problem};
use crate::workspace::Workspace;

pub(super) fn show(
    options: arguments::Show,
    workspace: &Workspace,
    console: &Console,
) -> Result<Status> {
    let problem = workspace.with_topics(workspace.problem(&options.problem)?);
    if options.solution {
        console.catch_interrupts()?;
        let solution = workspace.solution(&problem, &console.control)?;
        let source = solution.text()?;
        if console.json {
            console.print_json(&json::Solution {
                problem: problem.id(),
                file: solution.file_name(),
                source: &source,
            })?;
        } else {
            console.source(&source)?;
        }
        return Ok(Status::Well);
    }
    let mut shown = workspace.show(&problem, console.lang)?;
    // The statement does not wait for a generator to compile.
    if !console.json {
        console.print_prose(|sheet| problem::text(sheet, &shown))?;
    }
    if shown.wants_a_sample() {
        console.catch_interrupts()?;
        match workspace.generated_sample(&problem, &console.control)? {
            generated if !console.json => {
                console.print_prose(|sheet| problem::generated_text(sheet, &generated))?
            }
            Ok(sample) => shown.samples.push(sample),
            Err(reason) => shown.notes.push(reason),
        }
    }
    if console.json {
        console.print_json(&json::ShownProblem::new(&shown, console.lang))?;
    }
    Ok(Status::Well)
}
