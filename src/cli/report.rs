//! The report on a failure, which `judge`, `run` and `find` share.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::console::{BAD, Console, FAINT, GOOD, NOTICE, PLAIN, STRONG, Sheet, shell_command};
use super::report_page::{self, Fate};
use super::target::Target;
use crate::judge::{Clues, Contestant, Outcome};
use crate::problem::{Jury, Verdict};
use crate::run::{Built, Crash, Ending, Flavor, Program};
use crate::words::{Result, Text, cli as say, grouped};

/// The lines of an input or an output that a report shows.
pub(super) const LINES: usize = 12;
/// The bytes of an output that JSON carries.
const MOST_JSON_BYTES: usize = 8 << 20;

pub(super) fn verdict(sheet: &mut Sheet, verdict: Verdict, kind: Option<&str>, aside: Option<Text>) {
    let (lang, style) = (sheet.lang, if verdict == Verdict::Accepted { GOOD } else { BAD });
    sheet
        .span(style, verdict.text().get(lang))
        .span(style, &kind.map(|kind| format!(" ({kind})")).unwrap_or_default());
    sheet.span(PLAIN, "  ").span(FAINT, aside.unwrap_or_default().get(lang)).end();
}

pub(super) fn outputs(
    sheet: &mut Sheet,
    expected: Option<&[u8]>,
    output: &[u8],
    difference: Option<[usize; 2]>,
    lines: usize,
) {
    expected
        .iter()
        .for_each(|expected| sheet.excerpt(&say::expected(), expected, difference.map(|at| at[0]), lines));
    sheet.excerpt(&say::actual(), output, difference.map(|at| at[1]), lines);
}

/// Builds the user's program; or reports that it does not compile, with `object` as the JSON.
pub(super) fn build(
    jury: &Jury,
    target: &Target,
    object: Value,
    page: Option<&Path>,
    console: &Console,
) -> Result<Option<Contestant>> {
    console.progress(say::compiling());
    match jury.workshop()?.build(&target.source, Flavor::Judged)? {
        Built::Ready(program) => Ok(Some(Contestant::new(program, jury.problem))),
        Built::Refused(messages) => compile_error(target, &messages, object, page, console).map(|()| None),
    }
}

pub(super) fn compile_error(
    target: &Target,
    messages: &Text,
    mut object: Value,
    page: Option<&Path>,
    console: &Console,
) -> Result<()> {
    report_page::write(page, target, Fate::NotCompiled(messages), &[], console)?;
    (object["verdict"], object["compiler_output"]) =
        (json!(Verdict::CompileError), console.say(messages).into());
    console.tell(
        || object,
        |sheet| {
            verdict(sheet, Verdict::CompileError, None, None);
            sheet.messages(&say::compiler_says(), console.say(messages).as_bytes());
        },
    )
}

/// What the compiler and banrye had to say of the program, and any other notes.
pub(super) fn remarks(sheet: &mut Sheet, program: &Program, notes: &[Text]) {
    sheet.messages(&say::compiler_warns(), program.warnings.as_bytes());
    if !program.notes.is_empty() || !notes.is_empty() {
        sheet.gap();
    }
    program.notes.iter().chain(notes).for_each(|note| sheet.line(NOTICE, note));
}

/// Adds the same to a JSON object, and the fields of `more`.
pub(super) fn with_remarks(
    mut object: Value,
    more: Value,
    program: &Program,
    notes: &[Text],
    console: &Console,
) -> Value {
    object["compiler_output"] = program.warnings.as_str().into();
    object["notes"] = console.say_all(&[&program.notes, notes].concat());
    object
        .as_object_mut()
        .into_iter()
        .for_each(|fields| fields.extend(more.as_object().cloned().unwrap_or_default()));
    object
}

/// One run, with all that is known of it.
pub(super) struct Case<'a> {
    pub target: &'a Target,
    pub outcome: &'a Outcome,
    pub clues: Clues,
    /// A file that holds its input.
    pub file: Option<PathBuf>,
}

impl<'a> Case<'a> {
    pub(super) fn study(
        jury: &Jury,
        target: &'a Target,
        contestant: &Contestant,
        outcome: &'a Outcome,
        console: &Console,
    ) -> Case<'a> {
        let mut case = Case { target, outcome, clues: Clues::default(), file: None };
        if outcome.verdict() != Verdict::Accepted && !crate::run::process::interrupted() {
            console.progress(say::studying());
            // An interruption now costs only the clues.
            case.clues = Clues::gather(jury, contestant, outcome).unwrap_or_default();
        }
        case
    }

    fn crash(&self) -> Option<&Crash> {
        if let Ending::Crashed(crash) = &self.outcome.execution.ending { Some(crash) } else { None }
    }

    pub(super) fn line(&self) -> Option<usize> {
        self.crash().and_then(|crash| crash.line).or(self
            .clues
            .finding
            .as_ref()
            .and_then(|finding| finding.1))
    }

    pub(super) fn usage(&self) -> Text {
        say::usage(
            self.outcome.execution.time.as_millis(),
            self.outcome.execution.wall.as_millis(),
            grouped(self.outcome.execution.memory_kb),
        )
    }

    /// The reason, and what the sanitizers add to it.
    pub(super) fn reasons(&self) -> Vec<Text> {
        let finding = self.clues.finding.as_ref().map(|(finding, line)| match line {
            Some(line) => say::sanitizer_at(self.target.source.file_name(), line, finding),
            None => say::sanitizer(finding),
        });
        let has_blank_end = self.outcome.input.windows(2).any(|pair| pair == b" \n");
        let blanks = (has_blank_end && self.crash().is_some()).then(say::input_ends_in_blank);
        self.outcome.judgement.reason.iter().cloned().chain(finding).chain(blanks).collect()
    }

    pub(super) fn heading(&self, sheet: &mut Sheet, aside: Text) {
        verdict(sheet, self.outcome.verdict(), self.crash().map(|crash| crash.kind.as_str()), Some(aside));
    }

    pub(super) fn body(&self, sheet: &mut Sheet, lines: usize) {
        let Outcome { input, expected, execution, judgement, .. } = self.outcome;
        self.reasons().iter().for_each(|reason| sheet.line(PLAIN, reason));
        let source = self.target.source.text().unwrap_or_default();
        if let Some((line, code)) = self
            .line()
            .and_then(|line| Some((line, source.split(|&byte| byte == b'\n').nth(line.checked_sub(1)?)?)))
        {
            let code = String::from_utf8_lossy(code.trim_ascii()).replace('\t', " ");
            sheet
                .span(FAINT, &format!("{line:3} │ "))
                .span(NOTICE, &code.chars().take(200).collect::<String>())
                .end();
        }
        sheet.excerpt(&say::input(), input, None, LINES);
        outputs(sheet, expected.as_deref(), &execution.output, judgement.difference, lines);
        sheet.messages(&say::error_stream(), &execution.errors);
        if !self.clues.hints.is_empty() {
            let lang = sheet.lang;
            sheet.gap();
            sheet.line(STRONG, &say::possibly());
            self.clues.hints.iter().for_each(|hint| sheet.paragraph("  - ", PLAIN, hint.get(lang)));
        }
    }

    fn replay(&self) -> Option<String> {
        Some(self.target.command("run", &["--input", &self.file.as_ref()?.to_string_lossy()]))
    }

    fn explain(&self) -> Option<String> {
        let (problem, file) = (&self.target.problem, self.file.as_ref()?);
        problem.native.map(|_| shell_command(["explain", &problem.handle, &file.to_string_lossy()]))
    }

    /// The commands to go on with, `explain` last.
    pub(super) fn next_steps(&self, sheet: &mut Sheet, more: Option<(Text, String)>, page: Option<&Path>) {
        sheet.gap();
        page.iter().for_each(|page| sheet.line(PLAIN, &say::page_written(page.display())));
        let steps = [
            self.replay().map(|command| (say::to_replay(), command)),
            more,
            self.explain().map(|command| (say::to_explain(), command)),
        ];
        steps.iter().flatten().for_each(|(purpose, command)| sheet.command(purpose, command));
    }

    pub(super) fn json(&self, console: &Console) -> Value {
        let Outcome { input, expected, execution, judgement, .. } = self.outcome;
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        // A control byte grows sixfold in JSON, so output that is full of them is cut sooner.
        let mut weight = 0;
        let kept = execution.output.iter().take_while(|&&byte| {
            weight += if byte.is_ascii_graphic() || byte == b' ' || byte == b'\n' { 1 } else { 6 };
            weight <= MOST_JSON_BYTES
        });
        let actual = &execution.output[..kept.count()];
        json!({
            "verdict": self.outcome.verdict(), "input": text(input), "expected": expected.as_deref().map(text),
            "actual": text(actual), "actual_cut": actual.len() < execution.output.len(), "stderr": text(&execution.errors),
            "reason": judgement.reason.as_ref().map(|reason| console.say(reason)),
            "kind": self.crash().map(|crash| &crash.kind), "line": self.line(),
            "sanitizer": self.clues.finding.as_ref().map(|finding| &finding.0), "hints": console.say_all(&self.clues.hints),
            "time_ms": execution.time.as_millis() as u64, "wall_ms": execution.wall.as_millis() as u64, "memory_kb": execution.memory_kb,
            "input_file": self.file.as_ref().map(|file| file.to_string_lossy()), "replay": self.replay(), "explain": self.explain(),
        })
    }
}
