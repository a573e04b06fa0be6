//! `why`'s page: the failing run, the hints, and the learner's program step by step.

use super::page::Page;
use super::player::data::{Hint, HintLine, OwnRun, Played, Tables};
use super::sheet::visible;
use super::steps::{self, code_line, said};
use super::why_text::other_lines;
use crate::diagnose::SideBySide;
use crate::words::{Lang, Text, condition, grouped, why as say};
use crate::workspace::WhyReport;

/// A diff's first lines name its files.
const DIFF_HEADING: usize = 2;

pub(crate) fn html(report: &WhyReport, lang: Lang) -> String {
    let (page, run) = parts(report, lang);
    page.html(run.as_ref().map(Played::OwnRun), lang)
}

/// The report, and the learner's own run for the player.
pub(crate) fn parts(report: &WhyReport, lang: Lang) -> (Page<'_>, Option<OwnRun>) {
    let mut page = Page::from(&report.found);
    if let Some(nearest) = &report.nearest {
        page.beside
            .push((say::nearest_passing(), nearest.input.as_bytes()));
        page.beside
            .push((say::its_answer(), nearest.expected.as_bytes()));
    }
    page.findings = hints(report, lang);
    let run = report
        .steps
        .as_ref()
        .zip(page.failure)
        .map(|(steps, failure)| {
            steps::played(
                &say::your_run(),
                &report.found.subject.source,
                &failure.input,
                steps,
                lang,
            )
        });
    (page, run)
}

/// From the one that gives least away.
fn hints(report: &WhyReport, lang: Lang) -> Vec<Hint> {
    let all_said = |texts: &[&Text]| Vec::from_iter(texts.iter().map(|text| said(text, lang)));
    let hint = |title: Text, sentences: &[&Text]| Hint {
        title: said(&title, lang),
        sentences: all_said(sentences),
        ..Hint::default()
    };
    let at_line = |line: usize, reasons: &[&Text]| HintLine {
        line,
        code: report
            .found
            .subject
            .source
            .lines()
            .nth(line - 1)
            .map(|code| code_line(code.trim())),
        reasons: all_said(reasons),
    };
    let mut hints = Vec::new();
    let when = Vec::from_iter(
        report
            .condition
            .iter()
            .map(|it| &it.sentence)
            .chain(&report.patterns)
            .chain(report.growth.iter().map(|it| &it.summary)),
    );
    if !when.is_empty() {
        hints.push(hint(condition::heading(), &when));
    }
    for trap in &report.traps {
        hints.push(Hint {
            lines: vec![at_line(trap.line, &[&trap.why, &trap.cure])],
            ..hint(say::a_trap(), &[])
        });
    }
    if let Some(divergence) = &report.divergence {
        hints.push(Hint {
            lines: Vec::from_iter(
                (!divergence.is_never_set).then(|| at_line(divergence.line, &[])),
            ),
            tables: divergence.tables.as_ref().map(|it| tables(it, lang)),
            ..hint(say::first_wrong_value(), &[&divergence.sentence])
        });
    }
    let lines = Vec::from_iter(
        other_lines(report).map(|suspect| at_line(suspect.line, &[&suspect.reason])),
    );
    if !lines.is_empty() {
        hints.push(Hint {
            lines,
            ..hint(say::where_to_look(), &[])
        });
    } else if report.nothing_stands_out {
        hints.push(hint(say::where_to_look(), &[&say::nothing_stands_out()]));
    }
    if let Some(fix) = &report.fix {
        hints.push(Hint {
            diff: diff_lines(&fix.diff),
            ..hint(say::a_fix(), &[&say::fix_passed(grouped(fix.inputs))])
        });
    }
    hints
}

/// Without the names of the files, and the remark on a missing last newline.
fn diff_lines(diff: &str) -> Vec<String> {
    let lines = diff.lines().skip(DIFF_HEADING);
    lines
        .filter(|line| !line.starts_with('\\'))
        .map(code_line)
        .collect()
}

fn tables(tables: &SideBySide, lang: Lang) -> Tables {
    let shown = |rows: &[Vec<String>]| {
        rows.iter()
            .map(|row| row.iter().map(|cell| visible(cell.as_bytes())).collect())
            .collect()
    };
    Tables {
        sides: [
            (said(&say::yours(), lang), shown(&tables.yours)),
            (said(&say::right(), lang), shown(&tables.right)),
        ],
        rows: tables.rows.clone(),
        columns: tables.columns.clone(),
        wrong: tables.wrong,
    }
}
