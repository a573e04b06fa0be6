//! `gen`.

use super::arguments::{Gen, Size};
use super::console::{Console, Status};
use crate::error::Result;
use crate::problem::{Overrides, Problem};
use crate::render::json;
use crate::workspace::Workspace;

pub(super) fn generate(options: Gen, workspace: &Workspace, console: &Console) -> Result<Status> {
    let problem = match &options.problem {
        Some(name) => workspace.problem(name)?,
        None => Problem::blank(""),
    };
    let problem = problem.with(&Overrides {
        spec: options.spec,
        validator: options.validator,
        ..Overrides::default()
    })?;
    let generate = match options.size {
        Some(Size::Small) => Workspace::generate_small,
        Some(Size::Max) => Workspace::generate_largest,
        None => Workspace::generate,
    };
    let starts_programs = !problem.is_described() || problem.inputs.validator.is_some();
    if starts_programs {
        console.catch_interrupts()?;
    }
    let mut input = generate(workspace, &problem, options.seed, &console.control)?;
    if console.json {
        input = json::line(&json::Generated {
            input: String::from_utf8_lossy(&input),
            seed: options.seed,
        })
        .into();
    }
    console.raw(&input).map(|()| Status::Well)
}
