//! `check`.

use std::path::Path;

use super::console::{Console, Status};
use super::{arguments, target};
use crate::error::{Error, Result};
use crate::files::{read_file, read_stream};
use crate::problem::Task;
use crate::render::{json, text};
use crate::verdict::Verdict;
use crate::words::cli as say;
use crate::workspace::Workspace;

const MOST_OUTPUT_MB: u64 = 256;

pub(super) fn check(
    options: arguments::Check,
    workspace: &Workspace,
    console: &Console,
) -> Result<Status> {
    let problem = workspace.problem(&options.problem)?;
    problem.require(Task::Judge)?;
    let output = if options.output != Path::new("-") {
        read_file(&options.output, MOST_OUTPUT_MB)?
    } else if options.input != options.output {
        read_stream(std::io::stdin().lock(), 0, MOST_OUTPUT_MB)?
    } else {
        return Err(Error::usage(say::one_standard_input()));
    };
    let file = Some(options.input.as_path());
    let input = target::input(&problem, problem.solve_spec(), file, console)?;
    let report = workspace
        .check(&problem, &input, &output, &console.control)
        .map_err(target::in_file(file))?;
    console.tell(
        || json::Checked::new(&report, console.lang),
        |sheet| text::checked(sheet, &report, &output),
    )?;
    Ok(Status::of(report.verdict == Verdict::Accepted))
}
