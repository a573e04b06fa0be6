//! `why`'s page: the failing run, the lines at fault, and the learner's program step by step.

use super::page::Page;
use super::player::data::{
    Findings, Landmarks, OwnPanel, OwnRun, OwnStep, Played, ShownFix, Slot, SuspectLine, Variable,
};
use super::sheet::visible;
use super::text::LINES_SHOWN;
use crate::diagnose::{RunStep, RunSteps};
use crate::words::{Lang, Text, explain::more_frames, grouped, why as say};
use crate::workspace::WhyReport;

/// A step shows so many bytes of the end of the output so far.
const OUTPUT_BYTES: usize = 300;
const INPUT_BYTES: usize = 2000;

pub(crate) fn html(report: &WhyReport, lang: Lang) -> String {
    let (page, run) = parts(report, lang);
    page.html(run.as_ref().map(Played::OwnRun), lang)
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
pub(crate) fn parts(report: &WhyReport, lang: Lang) -> (Page<'_>, Option<OwnRun>) {
    let source: Vec<String> = report.found.subject.source.lines().map(code_line).collect();
    let mut page = Page::from(&report.found);
    page.line = report
        .lines
        .first()
        .map(|suspect| suspect.line)
        .or(page.line);
    if let Some(nearest) = &report.nearest {
        page.beside
            .push((say::nearest_passing(), nearest.input.as_bytes()));
        page.beside
            .push((say::its_answer(), nearest.expected.as_bytes()));
    }
    page.findings = findings(report, &source, lang);
    let run = report
        .steps
        .as_ref()
        .zip(page.failure)
        .map(|(steps, failure)| OwnRun {
            method: said(&say::your_run(), lang),
            about: "",
            input: visible(&failure.input[..failure.input.len().min(INPUT_BYTES)]),
            code: source,
            steps: steps.steps.iter().map(|it| step(it, steps, lang)).collect(),
            figures: [],
            questions: [],
            notes: steps.notes.iter().map(|note| said(note, lang)).collect(),
            own: Landmarks {
                first_wrong: steps.first_wrong,
                suspects: lines_shown(report).iter().map(|line| line - 1).collect(),
            },
        });
    (page, run)
}

fn said(text: &Text, lang: Lang) -> String {
    visible(text.get(lang).as_bytes())
}

fn code_line(line: &str) -> String {
    visible(line.replace('\t', "    ").as_bytes())
}

/// None if there is nothing to say.
fn findings(report: &WhyReport, source: &[String], lang: Lang) -> Option<Findings> {
    /// A diff's first lines name its files.
    const DIFF_HEADING: usize = 2;
    let mut sentences = Vec::from_iter(
        report
            .growth
            .iter()
            .map(|growth| said(&growth.summary, lang)),
    );
    if report.nothing_stands_out {
        sentences.push(said(&say::nothing_stands_out(), lang));
    }
    if sentences.is_empty() && report.lines.is_empty() && report.fix.is_none() {
        return None;
    }
    let lines = report
        .lines
        .iter()
        .take(LINES_SHOWN)
        .map(|suspect| SuspectLine {
            line: suspect.line,
            code: source
                .get(suspect.line - 1)
                .map(|code| code.trim().to_owned()),
            reason: said(&suspect.reason, lang),
        });
    Some(Findings {
        title: said(&say::where_to_look(), lang),
        lines: lines.collect(),
        sentences,
        fix: report.fix.as_ref().map(|fix| ShownFix {
            title: said(&say::a_fix(), lang),
            diff: fix.diff.lines().skip(DIFF_HEADING).map(code_line).collect(),
            sentence: said(&say::fix_passed(grouped(fix.inputs)), lang),
        }),
    })
}

fn step(step: &RunStep, steps: &RunSteps, lang: Lang) -> OwnStep {
    let start = step.printed.saturating_sub(OUTPUT_BYTES);
    let wrong = steps
        .wrong_at
        .unwrap_or(usize::MAX)
        .clamp(start, step.printed);
    OwnStep {
        line: step.line - 1,
        text: said(&step.text, lang),
        panels: [
            OwnPanel::Variables {
                title: said(&say::variables(), lang),
                variables: variables(step),
            },
            OwnPanel::Stack {
                title: said(&say::calls(), lang),
                frames: frames(step, lang),
            },
            OwnPanel::Output {
                title: said(&say::output_so_far(), lang),
                right: visible(&steps.output[start..wrong]),
                wrong: visible(&steps.output[wrong..step.printed]),
            },
        ],
    }
}

fn variables(step: &RunStep) -> Vec<Variable> {
    let shown = step.variables.iter().map(|variable| {
        let rows = variable.rows.iter().map(|row| {
            row.iter()
                .map(|cell| {
                    Slot(
                        visible(cell.text.as_bytes()),
                        cell.has_changed.into(),
                        cell.set_at,
                    )
                })
                .collect()
        });
        Variable {
            name: visible(variable.name.as_bytes()),
            form: variable.form,
            rows: rows.collect(),
        }
    });
    shown.collect()
}

fn frames(step: &RunStep, lang: Lang) -> Vec<String> {
    let mut frames = Vec::new();
    let hidden = step.depth - step.calls.len();
    if hidden > 0 {
        frames.push(said(&more_frames(hidden), lang));
    }
    for (name, line) in &step.calls {
        let name = if name.is_empty() {
            said(&say::top_level(), lang)
        } else {
            visible(name.as_bytes())
        };
        frames.push(format!("{name} : {line}"));
    }
    frames
}
