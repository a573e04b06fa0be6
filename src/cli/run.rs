//! `run`.

use serde_json::json;

use super::console::{Console, STRONG};
use super::report::{self, Case};
use super::target::{self, Target};
use super::{Finding, arguments};
use crate::problem::{Jury, Verdict};
use crate::run::process::{Watch, catch_interrupts, check_interrupt};
use crate::words::{Error, Result, cli as say};

/// The output is what the user came to see, so more of it is shown than in a report.
const LINES: usize = 60;

pub(super) fn run(options: arguments::Run, console: &Console) -> Result<Finding> {
    let (target, file) = (Target::of(&options.entry)?, options.input.as_deref());
    let problem = &target.problem;
    if problem.refusal.is_some() {
        problem.check_judgeable()?;
    }
    let input = target::input(problem, problem.spec.as_ref(), file)?;
    catch_interrupts()?;
    let jury = Jury::new(problem);
    let mut desk = jury.desk();
    let input = desk.admit(&input)?.map_err(target::in_file(file))?;
    let Some(contestant) = report::build(&jury, &target, json!({}), None, console)? else {
        return Ok(Finding::Wrong);
    };
    let expected = if problem.has_reference() { desk.answer(&input)? } else { desk.stated_answer(&input)? };
    let outcome =
        contestant.try_cold(&mut desk, "", input, expected, contestant.limits.time, Watch::default())?;
    let outcome = outcome.ok_or_else(Error::interrupted)?;
    let case = Case::study(&jury, &target, &contestant, &outcome, console);
    check_interrupt()?;
    let unjudged = outcome.expected.is_none() && outcome.verdict() == Verdict::Accepted;
    let object = || {
        report::with_remarks(
            case.json(console),
            if unjudged { json!({"verdict": null}) } else { json!({}) },
            &contestant.program,
            &[],
            console,
        )
    };
    console.tell(object, |sheet| {
        if unjudged {
            sheet.line(STRONG, &say::unjudged(case.usage()));
        } else {
            case.heading(sheet, case.usage());
        }
        case.body(sheet, LINES);
        report::remarks(sheet, &contestant.program, &[]);
    })?;
    Ok(Finding::of(outcome.verdict() == Verdict::Accepted))
}
