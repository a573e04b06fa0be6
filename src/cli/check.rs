//! `check`.

use std::path::Path;

use serde_json::json;

use super::console::{Console, PLAIN};
use super::{Finding, arguments, report, target};
use crate::input::{read_checked, read_file, strip_marks};
use crate::problem::{Jury, Verdict};
use crate::words::{Result, cli as say};

const MOST_OUTPUT_MB: u64 = 256;

pub(super) fn check(options: arguments::Check, console: &Console) -> Result<Finding> {
    let problem = target::problem(&options.problem)?;
    problem.check_judgeable()?;
    let output = match options.output == Path::new("-") {
        true if options.input == options.output => return Err(target::usage(say::one_standard_input())),
        true => read_checked(std::io::stdin().lock(), |_| Ok(()))?,
        false => read_file(&options.output, MOST_OUTPUT_MB)?,
    };
    let input =
        target::input(&problem, problem.solve_spec.as_ref().or(problem.spec.as_ref()), Some(&options.input))?;
    let jury = Jury::new(&problem);
    let mut desk = jury.desk();
    // A built-in problem's outputs are checked as far as it is solved, past the judge's limits.
    let admitted = if problem.native.is_some() {
        Ok(crate::input::decode(&input).into_owned())
    } else {
        desk.admit(&input)?
    };
    let answered = admitted.and_then(|input| {
        Ok((desk.stated_answer(&input)?.map_or_else(|| desk.required_answer(&input), Ok)?, input))
    });
    let (expected, input) = answered.map_err(target::in_file(Some(&options.input)))?;
    // A shell on Windows saves a program's output with a byte-order mark, or as UTF-16.
    let output = strip_marks(&output);
    let judgement = desk.check(&input, &expected, &output)?;
    let accepted = judgement.verdict == Verdict::Accepted;
    console.tell(
        || json!({"verdict": judgement.verdict, "reason": judgement.reason.as_ref().map(|reason| console.say(reason))}),
        |sheet| {
            report::verdict(sheet, judgement.verdict, None, None);
            judgement.reason.iter().for_each(|reason| sheet.line(PLAIN, reason));
            if !accepted {
                report::outputs(sheet, Some(&expected), &output, judgement.difference, report::LINES);
            }
        },
    )?;
    Ok(Finding::of(accepted))
}
