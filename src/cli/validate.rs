//! `validate`.

use serde_json::json;

use super::console::{BAD, Console, GOOD};
use super::{Finding, arguments, target};
use crate::input::Fault;
use crate::problem::{Jury, Problem};
use crate::words::{ErrorKind, Result, Text, cli as say, input};

pub(super) fn validate(options: arguments::Validate, console: &Console) -> Result<Finding> {
    let (problem, file) = (target::problem(&options.given.problem)?, options.given.file.as_deref());
    let outcome = target::input(&problem, problem.spec.as_ref(), file).and_then(|bytes| {
        let exact = || if options.strict { check_exact(&problem, &bytes) } else { Ok(()) };
        problem.validate(&bytes).and_then(|()| exact()).map_err(target::in_file(file))
    });
    let fault = match outcome {
        Err(error) if error.kind() != ErrorKind::Input => return Err(error),
        outcome => outcome.err(),
    };
    console.tell(
        || json!({"valid": fault.is_none(), "reason": fault.as_ref().map(|fault| console.say(fault.text()))}),
        |sheet| match &fault {
            Some(fault) => sheet.line(BAD, &say::invalid(fault.text())),
            None => sheet.line(GOOD, &say::valid()),
        },
    )?;
    Ok(Finding::of(fault.is_none()))
}

/// Checks that a valid input is, byte for byte, in its exact form.
fn check_exact(problem: &Problem, bytes: &[u8]) -> Result<()> {
    let jury = Jury::new(problem);
    let mut desk = jury.desk();
    if problem.spec.is_none() && desk.validator_objects(bytes)?.is_none() {
        return Ok(());
    }
    let exact = desk.admit(bytes)??;
    let Some(at) = (0..exact.len().max(bytes.len())).find(|&at| exact.get(at) != bytes.get(at)) else {
        return Ok(());
    };
    let name = |byte: Option<&u8>| match byte {
        None => input::the_end(),
        Some(b' ') => input::a_space(),
        Some(b'\n') => input::a_line_end(),
        Some(&byte) if byte.is_ascii_graphic() => Text::verbatim(format_args!("`{}`", char::from(byte))),
        Some(byte) => input::a_byte(format_args!("{byte:#04x}")),
    };
    Err(Fault::new(at, input::not_exact(name(exact.get(at)), name(bytes.get(at)))).locate(bytes))
}
