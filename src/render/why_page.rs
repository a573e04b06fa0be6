//! `why`'s page: the failing run, the lines at fault, and the learner's program step by step.

use serde_json::{Value, json};

use super::page::Page;
use super::sheet::visible;
use super::text::LINES_SHOWN;
use crate::diagnose::{Form, Step, Steps};
use crate::words::{Lang, Text, explain::more_frames, grouped, why as say};
use crate::workspace::WhyReport;

/// A step shows so many bytes of the end of the output so far.
const OUTPUT_BYTES: usize = 300;
const INPUT_BYTES: usize = 2000;

pub(crate) fn html(report: &WhyReport, lang: Lang) -> String {
    let (page, run) = parts(report, lang);
    page.html(run, lang)
}

/// The numbers of the lines at fault that a reader is shown.
pub(crate) fn lines_shown(report: &WhyReport) -> Vec<usize> {
    report
        .lines
        .iter()
        .take(LINES_SHOWN)
        .map(|suspect| suspect.line)
        .collect()
}

/// The report, and the learner's own run for the player.
pub(crate) fn parts(report: &WhyReport, lang: Lang) -> (Page<'_>, Option<Value>) {
    let said = |text: &Text| visible(text.get(lang).as_bytes());
    let source: Vec<String> = report
        .found
        .subject
        .source
        .lines()
        .map(|line| visible(line.replace('\t', "    ").as_bytes()))
        .collect();
    let suspects = report.lines.iter().take(LINES_SHOWN);
    let mut page = Page::from(&report.found);
    page.line = report
        .lines
        .first()
        .map(|suspect| suspect.line)
        .or(page.line);
    if let Some(nearest) = &report.nearest {
        page.beside.extend([
            (say::nearest_passing(), nearest.input.as_bytes()),
            (say::its_answer(), nearest.expected.as_bytes()),
        ]);
    }
    let mut sentences: Vec<Text> = report
        .growth
        .iter()
        .map(|growth| growth.summary.clone())
        .collect();
    sentences.extend(report.nothing_stands_out.then(say::nothing_stands_out));
    page.findings = (!sentences.is_empty() || !report.lines.is_empty() || report.fix.is_some()).then(|| {
        json!({
            "title": said(&say::where_to_look()),
            "lines": suspects.clone().map(|it| json!({"line": it.line, "code": source.get(it.line - 1).map(|code| code.trim()), "reason": said(&it.reason)})).collect::<Value>(),
            "sentences": sentences.iter().map(said).collect::<Value>(),
            "fix": report.fix.as_ref().map(|fix| json!({
                "title": said(&say::a_fix()),
                "diff": fix.diff.lines().skip(2).map(|line| visible(line.replace('\t', "    ").as_bytes())).collect::<Value>(),
                "sentence": said(&say::fix_passed(grouped(fix.inputs))),
            })),
        })
    });
    let run = report.steps.as_ref().zip(page.failure).map(|(steps, failure)| {
        json!({
            "method": said(&say::your_run()),
            "about": "",
            "input": visible(&failure.input[..failure.input.len().min(INPUT_BYTES)]),
            "code": source,
            "steps": steps.steps.iter().map(|it| step(it, steps, lang)).collect::<Value>(),
            "figures": [],
            "questions": [],
            "notes": steps.notes.iter().map(said).collect::<Value>(),
            "own": {"firstWrong": steps.first_wrong, "suspects": suspects.map(|suspect| suspect.line - 1).collect::<Value>()},
        })
    });
    (page, run)
}

fn step(step: &Step, steps: &Steps, lang: Lang) -> Value {
    let variables = step.variables.iter().map(|variable| {
        let rows = variable.rows.iter().map(|row| row.iter().map(|cell| json!([visible(cell.text.as_bytes()), u8::from(cell.has_changed), cell.set_at])).collect::<Value>());
        let form = match variable.form {
            Form::Single => "single",
            Form::Row => "row",
            Form::Grid => "grid",
        };
        json!({"name": visible(variable.name.as_bytes()), "form": form, "rows": rows.collect::<Value>()})
    });
    let hidden = step.depth - step.calls.len();
    let call = |(name, line): &(String, usize)| {
        format!(
            "{} : {line}",
            if name.is_empty() {
                say::top_level().get(lang).to_owned()
            } else {
                visible(name.as_bytes())
            }
        )
    };
    let frames = (hidden > 0)
        .then(|| more_frames(hidden).get(lang).to_owned())
        .into_iter()
        .chain(step.calls.iter().map(call));
    let start = step.printed.saturating_sub(OUTPUT_BYTES);
    let wrong = steps
        .wrong_at
        .unwrap_or(usize::MAX)
        .clamp(start, step.printed);
    json!({
        "line": step.line - 1,
        "text": visible(step.text.get(lang).as_bytes()),
        "panels": [
            {"kind": "variables", "title": say::variables().get(lang), "variables": variables.collect::<Value>()},
            {"kind": "stack", "title": say::calls().get(lang), "frames": frames.collect::<Value>()},
            {"kind": "output", "title": say::output_so_far().get(lang), "right": visible(&steps.output[start..wrong]), "wrong": visible(&steps.output[wrong..step.printed])},
        ],
    })
}
