//! Reports as the JSON of docs/commands.md, in one language. Fields may be added, but never changed.

use serde_json::{Value, json};

use crate::judge::{TestResult, Usage};
use crate::search::{MadeBy, Minimal};
use crate::verdict::Verdict;
use crate::words::{Lang, Text};
use crate::workspace::{
    CheckReport, Claim, Compilation, FindReport, JudgeReport, NextSteps, Run, RunReport, Subject,
    WhyReport,
};

/// The bytes of an output that JSON carries.
const MOST_OUTPUT: usize = 8 << 20;

pub(crate) fn texts(texts: &[Text], lang: Lang) -> Value {
    texts.iter().map(|text| text.get(lang)).collect()
}

/// One object with the fields of all, a later one's taking the place of an earlier one's.
fn merged(objects: impl IntoIterator<Item = Value>) -> Value {
    let fields = |object| {
        if let Value::Object(fields) = object {
            Some(fields)
        } else {
            None
        }
    };
    Value::Object(objects.into_iter().filter_map(fields).flatten().collect())
}

pub(crate) fn judged(report: &JudgeReport, lang: Lang) -> Value {
    let test = |test: &TestResult| {
        merged([
            json!({"name": test.name, "verdict": test.verdict}),
            usage(test.usage),
        ])
    };
    let own = json!({
        "verdict": report.verdict,
        "tests": report.tests.iter().map(test).collect::<Value>(),
        "total_tests": report.total_tests,
    "largest_input": report.largest_input,
        "samples_only": report.samples_only,
        "compiled": report.compilation.fresh,
        "failure": report.failure.as_ref().map(|failure| run(failure, &report.next, lang)),
    });
    merged([
        own,
        remarks(&report.subject, &report.compilation, &report.notes, lang),
    ])
}

pub(crate) fn ran(report: &RunReport, lang: Lang) -> Value {
    let mut own = match &report.run {
        Some(only) => run(only, &NextSteps::default(), lang),
        None => json!({"verdict": Verdict::CompileError}),
    };
    own["invalid"] = report
        .invalid
        .as_ref()
        .map(|reason| reason.get(lang))
        .into();
    merged([
        own,
        remarks(&report.subject, &report.compilation, &report.notes, lang),
    ])
}

pub(crate) fn found(report: &FindReport, lang: Lang) -> Value {
    let effort = &report.effort;
    let own = json!({
        "found": report.failure.is_some(),
        "verdict": (report.claim == Claim::DoesNotCompile).then_some(Verdict::CompileError),
        "input": null,
        "expected": null,
        "actual": null,
        "minimal": if let Claim::Fails(minimal) = report.claim { minimal } else { Minimal::No },
        "runs": effort.runs,
        "search_seconds": (effort.elapsed.as_secs_f64() * 1e4).round() / 1e4,
        "exhaustive": report.claim == Claim::AllInputsPass,
        "seed": effort.seed,
        "flaky": report.claim == Claim::Flaky,
        "runner": effort.runner,
        "enumerated": effort.enumerated,
        "first_tokens": effort.first_tokens,
        "stepped_down": effort.stepped_down,
        "slow_reference": effort.slow_reference,
        "interrupted": effort.interrupted,
        "repeat": report.next.repeat,
        "made_by": report.made_by.map(MadeBy::name),
        "generator_seed": if let Some(MadeBy::Generator(seed)) = report.made_by { Some(seed) } else { None },
        "unchecked": report.unchecked.as_ref().map(|smaller| run(smaller, &NextSteps::default(), lang)),
    });
    let failure = report
        .failure
        .as_ref()
        .map(|failure| run(failure, &report.next, lang));
    merged(
        [
            own,
            remarks(&report.subject, &report.compilation, &report.notes, lang),
        ]
        .into_iter()
        .chain(failure),
    )
}

pub(crate) fn diagnosed(report: &WhyReport, lang: Lang) -> Value {
    let own = json!({
        "lines": report.lines.iter().map(|it| json!({"line": it.line, "reason": it.reason.get(lang)})).collect::<Value>(),
        "nearest": report.nearest,
        "growth": report.growth.as_ref().map(|it| json!({"exponent": it.exponent, "of": it.of, "summary": it.summary.get(lang)})),
        "fix": report.fix,
        "finished": report.finished,
    });
    merged([found(&report.found, lang), own])
}

pub(crate) fn checked(report: &CheckReport, lang: Lang) -> Value {
    json!({"verdict": report.verdict, "reason": report.reason.as_ref().map(|reason| reason.get(lang))})
}

fn remarks(subject: &Subject, compilation: &Compilation, notes: &[Text], lang: Lang) -> Value {
    json!({"problem": subject.problem, "title": subject.title.get(lang),"compiler_output": compilation.messages.get(lang), "notes": texts(notes, lang)})
}

fn usage(usage: Usage) -> Value {
    json!({
        "time_ms": usage.time.as_millis() as u64,
        "wall_ms": usage.wall.as_millis() as u64,
        "memory_kb": usage.memory_kb,
    })
}

fn run(run: &Run, next: &NextSteps, lang: Lang) -> Value {
    let text = String::from_utf8_lossy;
    let actual = carried(&run.output);
    let own = json!({
        "verdict": run.verdict,
        "input": text(&run.input),
        "expected": run.expected.as_deref().map(text),
        "actual": text(actual),
        "call": run.call,
        "printed": run.call.as_ref().map(|_| text(carried(&run.printed))),
        "actual_cut": actual.len() < run.output.len(),
        "stderr": text(&run.errors),
        "reason": run.reason.as_ref().map(|reason| Text::join([reason].into_iter().chain(&run.remarks), " ").get(lang).to_owned()),
        "kind": run.crash,
        "line": run.line,
        "sanitizer": run.clues.sanitizer.as_ref().map(|finding| &finding.message),
        "hints": texts(&run.clues.hints, lang),
        "input_file": run.input_file.as_ref().map(|file| file.to_string_lossy()),
        "replay": next.replay,
        "explain": next.explain,
        "why": next.why,
    });
    merged([own, usage(run.usage)])
}

/// As much of an output as JSON carries. A control byte grows sixfold there, so it counts as six.
fn carried(output: &[u8]) -> &[u8] {
    let mut weight = 0;
    let kept = output.iter().take_while(|&&byte| {
        weight += if byte.is_ascii_graphic() || byte == b' ' || byte == b'\n' {
            1
        } else {
            6
        };
        weight <= MOST_OUTPUT
    });
    &output[..kept.count()]
}
