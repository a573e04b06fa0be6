//! `why`'s report for a terminal, each finding as it comes.

use std::path::Path;

use unicode_width::UnicodeWidthStr;

use super::sheet::{BAD, FAINT, GOOD, PLAIN, STRONG, Sheet, padded};
use super::text::{LINES, next_steps, outcome, remarks, source_line};
use crate::diagnose::{Fix, SideBySide, Suspect};
use crate::words::{Text, condition, grouped, why as say};
use crate::workspace::{NextSteps, WhyReport};

/// How many of the lines at fault a reader is shown.
const LINES_SHOWN: usize = 3;
/// What stands before a sentence about the line above it.
const UNDER_A_LINE: &str = "      ";

/// The lines at fault that a reader is shown, but for those that a trap or the first wrong value has told of.
pub(super) fn other_lines(report: &WhyReport) -> impl Iterator<Item = &Suspect> {
    let is_told = |suspect: &Suspect| {
        report.traps.iter().any(|trap| trap.line == suspect.line)
            || report
                .divergence
                .as_ref()
                .is_some_and(|it| suspect.reason == say::sets_first_wrong(&it.variable))
    };
    // Where a trap explains every failure, other lines that can be bent to the same effect are noise.
    let is_explained = report.traps.iter().any(|trap| trap.explains_all);
    report
        .lines
        .iter()
        .take(if is_explained { 0 } else { LINES_SHOWN })
        .filter(move |suspect| !is_told(suspect))
}

/// Remembers what has been printed.
#[derive(Default)]
pub(crate) struct WhyPrinter {
    has_failure: bool,
    has_condition: bool,
    traps: usize,
    has_divergence: bool,
    has_lines: bool,
}

impl WhyPrinter {
    /// What the report has that it had not before.
    pub(crate) fn news(&mut self, sheet: &mut Sheet, report: &WhyReport) {
        let lang = sheet.lang;
        let subject = &report.found.subject;
        if !std::mem::replace(&mut self.has_failure, true) {
            outcome(sheet, &report.found);
        }
        let sentences = Vec::from_iter(
            report
                .condition
                .iter()
                .map(|it| &it.sentence)
                .chain(&report.patterns),
        );
        if !sentences.is_empty() && !std::mem::replace(&mut self.has_condition, true) {
            heading(sheet, &condition::heading());
            sentences
                .into_iter()
                .for_each(|sentence| sheet.paragraph("  ", PLAIN, sentence.get(lang)));
        }
        for trap in report.traps.iter().skip(self.traps) {
            heading(sheet, &say::a_trap());
            source_line(sheet, subject, trap.line);
            sheet.paragraph(UNDER_A_LINE, PLAIN, trap.why.get(lang));
            sheet.paragraph(UNDER_A_LINE, PLAIN, trap.cure.get(lang));
        }
        self.traps = report.traps.len();
        if let Some(divergence) = &report.divergence
            && !std::mem::replace(&mut self.has_divergence, true)
        {
            heading(sheet, &say::first_wrong_value());
            if !divergence.is_never_set {
                source_line(sheet, subject, divergence.line);
            }
            sheet.paragraph(UNDER_A_LINE, PLAIN, divergence.sentence.get(lang));
            divergence
                .tables
                .iter()
                .for_each(|tables| side_by_side(sheet, tables));
        }
        if other_lines(report).next().is_some() && !std::mem::replace(&mut self.has_lines, true) {
            heading(sheet, &say::where_to_look());
            for suspect in other_lines(report) {
                source_line(sheet, subject, suspect.line);
                sheet.paragraph(UNDER_A_LINE, PLAIN, suspect.reason.get(lang));
            }
        }
    }

    /// The rest of the whole report. `page` is where it was also written as a page.
    pub(crate) fn finish(&mut self, sheet: &mut Sheet, report: &WhyReport, page: Option<&Path>) {
        let found = &report.found;
        self.news(sheet, report);
        sheet.resume();
        if report.nothing_stands_out {
            sheet.sentence(PLAIN, &say::nothing_stands_out());
        }
        report
            .growth
            .iter()
            .for_each(|growth| sheet.sentence(PLAIN, &growth.summary));
        // A condition or a trap says more.
        if let (Some(nearest), None, []) = (&report.nearest, &report.condition, &report.traps[..]) {
            sheet.excerpt(
                &say::nearest_passing(),
                nearest.input.as_bytes(),
                None,
                LINES,
            );
            sheet.excerpt(&say::its_answer(), nearest.expected.as_bytes(), None, LINES);
        }
        report.fix.iter().for_each(|fix| diff(sheet, fix));
        remarks(sheet, &found.compilation, &found.notes);
        sheet.gap();
        next_steps(
            sheet,
            &NextSteps {
                explain: found.next.explain.clone(),
                ..NextSteps::default()
            },
            true,
            page,
        );
        for (purpose, command) in [
            (say::to_fix(), &report.fix_command),
            (say::to_step(), &report.html_command),
        ] {
            command
                .iter()
                .for_each(|command| sheet.command(&purpose, command));
        }
    }
}

fn heading(sheet: &mut Sheet, title: &Text) {
    sheet.resume();
    sheet.line(STRONG, title);
}

fn diff(sheet: &mut Sheet, fix: &Fix) {
    heading(sheet, &say::a_fix());
    for line in fix
        .diff
        .lines()
        .skip(2)
        .filter(|line| !line.starts_with('\\'))
    {
        let style = match line.as_bytes().first() {
            Some(b'+') => GOOD,
            Some(b'-') => BAD,
            _ => FAINT,
        };
        sheet.span(style, &line.replace('\t', "    ")).end();
    }
    sheet.sentence(PLAIN, &say::fix_passed(grouped(fix.inputs)));
}

/// Two grids stand side by side, and two lists one above the other. The wrong cell is in brackets.
fn side_by_side(sheet: &mut Sheet, tables: &SideBySide) {
    let lang = sheet.lang;
    let sides = [
        (say::yours(), &tables.yours, BAD),
        (say::right(), &tables.right, GOOD),
    ];
    let indices = Vec::from_iter(tables.columns.iter().map(i64::to_string));
    let cells = tables
        .yours
        .iter()
        .chain(&tables.right)
        .flatten()
        .chain(&indices);
    let width = cells.map(|cell| cell.width()).max().unwrap_or(0);
    let row = |sheet: &mut Sheet, cells: &[String], marked: Option<usize>, style, mark| {
        for (column, cell) in cells.iter().enumerate() {
            let (style, cell) = if marked == Some(column) {
                (mark, format!("[{cell}]"))
            } else {
                (style, format!(" {cell} "))
            };
            sheet.span(
                style,
                &format!("{}{cell}", " ".repeat(width + 2 - cell.width())),
            );
        }
    };
    let marked = |row: usize| (row == tables.wrong[0]).then_some(tables.wrong[1]);
    if tables.rows.is_empty() {
        let margin = 1 + sides
            .iter()
            .map(|(title, ..)| title.get(lang).width())
            .max()
            .unwrap_or(0);
        row(
            sheet
                .span(PLAIN, UNDER_A_LINE)
                .span(PLAIN, &padded("", margin)),
            &indices,
            None,
            FAINT,
            FAINT,
        );
        for (title, cells, mark) in &sides {
            sheet.end();
            row(
                sheet
                    .span(PLAIN, UNDER_A_LINE)
                    .span(FAINT, &padded(title.get(lang), margin)),
                &cells[0],
                marked(0),
                PLAIN,
                *mark,
            );
        }
        return sheet.end();
    }
    let half = ((width + 2) * indices.len()).max(10) + 3;
    sheet
        .span(PLAIN, UNDER_A_LINE)
        .span(
            FAINT,
            &format!(
                "    {}{}",
                padded(sides[0].0.get(lang), half),
                sides[1].0.get(lang)
            ),
        )
        .end();
    for (at, index) in tables.rows.iter().enumerate() {
        sheet
            .span(PLAIN, UNDER_A_LINE)
            .span(FAINT, &format!("{index:2} "));
        for (_, cells, mark) in &sides {
            row(sheet, &cells[at], marked(at), PLAIN, *mark);
            sheet.span(PLAIN, &" ".repeat(half - (width + 2) * indices.len()));
        }
        sheet.end();
    }
}
