//! Reports for a terminal.

use std::path::Path;

use super::sheet::{BAD, FAINT, GOOD, NOTICE, PLAIN, STRONG, Sheet};
use super::texts::{self, Titled};
use crate::judge::Usage;
use crate::verdict::Verdict;
use crate::words::{Text, grouped, report as say, why};
use crate::workspace::{
    CheckReport, Claim, Compilation, FindReport, JudgeReport, NextSteps, Run, RunReport, Subject,
};

/// The lines of an input or an output that a report shows.
pub(super) const LINES: usize = 12;
/// With `run` the output is what the user came to see, so more of it is shown.
const RUN_LINES: usize = 60;
/// A call of up to this many bytes is shown whole, to be pasted.
const WHOLE_CALL: usize = 2000;

/// `page` is where the report was also written as a page.
pub(crate) fn judged(sheet: &mut Sheet, report: &JudgeReport, page: Option<&Path>) {
    title(sheet, &report.subject);
    let crash = report.failure.as_ref().and_then(|run| run.crash.as_deref());
    verdict(sheet, report.verdict, crash, &report.summary);
    if let Some(run) = &report.failure {
        body(sheet, &report.subject, run, LINES);
        sheet.gap();
        sheet.line(FAINT, &usage(run.usage));
    }
    remarks(sheet, &report.compilation, &report.notes);
    next_steps(sheet, &report.next, report.failure.is_some(), page);
    last_step(sheet, &report.next);
}

pub(crate) fn ran(sheet: &mut Sheet, report: &RunReport) {
    title(sheet, &report.subject);
    match &report.run {
        None => verdict(sheet, Verdict::CompileError, None, &Text::default()),
        Some(run) => {
            match run.verdict {
                Some(given) => verdict(sheet, given, run.crash.as_deref(), &usage(run.usage)),
                None if report.invalid.is_some() => {
                    sheet.line(NOTICE, &say::ran_on_invalid(usage(run.usage)))
                }
                None => sheet.line(STRONG, &say::unjudged(usage(run.usage))),
            }
            body(sheet, &report.subject, run, RUN_LINES);
        }
    }
    remarks(sheet, &report.compilation, &report.notes);
}

pub(crate) fn found(sheet: &mut Sheet, report: &FindReport, page: Option<&Path>) {
    outcome(sheet, report);
    remarks(sheet, &report.compilation, &report.notes);
    next_steps(sheet, &report.next, report.failure.is_some(), page);
    if let Some(repeat) = &report.next.repeat {
        sheet.gap();
        sheet.line(STRONG, &say::how_it_ran());
        for sentence in &report.details {
            sheet.sentence(FAINT, sentence);
        }
        sheet.command(&say::to_repeat(), repeat);
    }
    last_step(sheet, &report.next);
}

/// The failing run or the want of one, and what that establishes.
pub(super) fn outcome(sheet: &mut Sheet, report: &FindReport) {
    title(sheet, &report.subject);
    match (&report.failure, report.claim) {
        (Some(run), _) => {
            if let Some(given) = run.verdict {
                verdict(sheet, given, run.crash.as_deref(), &say::counterexample());
            }
            body(sheet, &report.subject, run, LINES);
            if let Some(smaller) = &report.unchecked {
                show(sheet, smaller, texts::unchecked(smaller), LINES);
            }
            sheet.gap();
        }
        (None, Claim::DoesNotCompile) => {
            verdict(sheet, Verdict::CompileError, None, &Text::default())
        }
        (None, Claim::AllInputsPass) => sheet.line(GOOD, &say::none_found()),
        (None, _) => sheet.line(NOTICE, &say::none_found()),
    }
    for sentence in &report.summary {
        sheet.sentence(PLAIN, sentence);
    }
}

fn title(sheet: &mut Sheet, subject: &Subject) {
    let title = subject.heading();
    sheet.line(STRONG, &title);
}

pub(crate) fn checked(sheet: &mut Sheet, report: &CheckReport, output: &[u8]) {
    verdict(sheet, report.verdict, None, &Text::default());
    if let Some(reason) = &report.reason {
        sheet.line(PLAIN, reason);
    }
    if report.verdict != Verdict::Accepted {
        sheet.excerpt(
            &say::expected(),
            &report.expected,
            report.difference.map(|at| at[0]),
            LINES,
        );
        sheet.excerpt(
            &say::actual(),
            output,
            report.difference.map(|at| at[1]),
            LINES,
        );
    }
}

fn verdict(sheet: &mut Sheet, verdict: Verdict, crash: Option<&str>, aside: &Text) {
    let lang = sheet.lang;
    let style = if verdict == Verdict::Accepted {
        GOOD
    } else {
        BAD
    };
    sheet.span(style, verdict.text().get(lang));
    if let Some(kind) = crash {
        sheet.span(style, &format!(" ({kind})"));
    }
    sheet.span(PLAIN, "  ").span(FAINT, aside.get(lang)).end();
}

pub(super) fn usage(usage: Usage) -> Text {
    say::usage(
        usage.time.as_millis(),
        usage.wall.as_millis(),
        grouped(usage.memory_kb),
    )
}

fn body(sheet: &mut Sheet, subject: &Subject, run: &Run, lines: usize) {
    for sentence in run.reason.iter().chain(&run.remarks) {
        sheet.line(PLAIN, sentence);
    }
    run.line
        .into_iter()
        .for_each(|line| source_line(sheet, subject, line));
    show(sheet, run, texts::texts(run), lines);
    sheet.messages(&say::error_stream(), &run.errors);
    if !run.clues.hints.is_empty() {
        let lang = sheet.lang;
        sheet.gap();
        sheet.line(STRONG, &say::possibly());
        for hint in &run.clues.hints {
            sheet.paragraph("  - ", PLAIN, hint.get(lang));
        }
    }
}

/// `lines` is for the outputs.
fn show(sheet: &mut Sheet, run: &Run, texts: Vec<Titled>, lines: usize) {
    for (index, Titled { title, text, mark }) in texts.into_iter().enumerate() {
        match run
            .call
            .as_ref()
            .filter(|call| index == 0 && call.len() <= WHOLE_CALL)
        {
            Some(call) => {
                sheet.gap();
                sheet.line(STRONG, &title);
                sheet.span(PLAIN, "  ").span(PLAIN, call).end();
            }
            None => sheet.excerpt(&title, text, mark, if index == 0 { LINES } else { lines }),
        }
    }
}

pub(super) fn source_line(sheet: &mut Sheet, subject: &Subject, line: usize) {
    if let Some(code) = line
        .checked_sub(1)
        .and_then(|index| subject.source.lines().nth(index))
    {
        let code: String = code.trim().replace('\t', " ").chars().take(200).collect();
        sheet
            .span(FAINT, &format!("{line:3} │ "))
            .span(NOTICE, &code)
            .end();
    }
}

/// What the compiler had to say, and the notes.
pub(super) fn remarks(sheet: &mut Sheet, compilation: &Compilation, notes: &[Text]) {
    let title = if compilation.succeeded {
        say::compiler_warns()
    } else {
        say::compiler_says()
    };
    sheet.messages(&title, compilation.messages.get(sheet.lang).as_bytes());
    if !notes.is_empty() {
        sheet.gap();
    }
    for note in notes {
        sheet.line(NOTICE, note);
    }
}

fn last_step(sheet: &mut Sheet, next: &NextSteps) {
    if let Some(command) = &next.why {
        sheet.gap();
        sheet.command(&why::to_why(), command);
    }
}

pub(super) fn next_steps(sheet: &mut Sheet, next: &NextSteps, failed: bool, page: Option<&Path>) {
    let steps = [
        (say::to_replay(), &next.replay),
        (
            if failed {
                say::to_find()
            } else {
                say::to_look_further()
            },
            &next.find,
        ),
        (say::to_explain(), &next.explain),
    ];
    if page.is_some() || steps.iter().any(|(_, command)| command.is_some()) {
        sheet.gap();
    }
    if let Some(page) = page {
        sheet.line(PLAIN, &say::page_written(page.display()));
    }
    for (purpose, command) in steps {
        if let Some(command) = command {
            sheet.command(&purpose, command);
        }
    }
}
