//! `validate`.

use super::console::{Console, Status};
use super::{arguments, target};
use crate::error::{ErrorKind, Result};
use crate::render::json;
use crate::render::sheet::{BAD, GOOD};
use crate::words::cli as say;
use crate::workspace::Workspace;

pub(super) fn validate(
    options: arguments::Validate,
    workspace: &Workspace,
    console: &Console,
) -> Result<Status> {
    let problem = workspace.problem(&options.given.problem)?;
    let file = options.given.file.as_deref();
    let validate = if options.strict {
        Workspace::validate_strictly
    } else {
        Workspace::validate
    };
    let outcome = target::input(&problem, problem.description(), file, console).and_then(|input| {
        validate(workspace, &problem, &input, &console.control).map_err(target::in_file(file))
    });
    let fault = match outcome {
        Err(error) if error.kind() != ErrorKind::Input => return Err(error),
        outcome => outcome.err(),
    };
    console.tell(
        || json::Validity {
            valid: fault.is_none(),
            reason: fault.as_ref().map(|fault| console.say(fault.text())),
        },
        |sheet| match &fault {
            Some(fault) => sheet.line(BAD, &say::invalid(fault.text())),
            None => sheet.line(GOOD, &say::valid()),
        },
    )?;
    Ok(Status::of(fault.is_none()))
}
