//! `why`'s report for a terminal, each finding as it comes.

use std::path::Path;

use anstyle::Style;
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
    let indices = Vec::from_iter(tables.columns.iter().map(i64::to_string));
    let cells = tables
        .yours
        .iter()
        .chain(&tables.right)
        .flatten()
        .chain(&indices);
    let width = 2 + cells.map(|cell| cell.width()).max().unwrap_or(0);
    let titles = [say::yours(), say::right()].map(|title| title.get(sheet.lang).to_owned());
    let sides = [(&tables.yours, BAD), (&tables.right, GOOD)];
    let wrong_in = |row: usize, mark| (row == tables.wrong[0]).then_some((tables.wrong[1], mark));
    if tables.rows.is_empty() {
        let margin = 1 + titles[0].width().max(titles[1].width());
        sheet
            .span(PLAIN, UNDER_A_LINE)
            .span(PLAIN, &padded("", margin));
        row_of_cells(sheet, &indices, width, FAINT, None);
        for (title, (rows, mark)) in titles.iter().zip(sides) {
            sheet.end();
            sheet
                .span(PLAIN, UNDER_A_LINE)
                .span(FAINT, &padded(title, margin));
            row_of_cells(sheet, &rows[0], width, PLAIN, wrong_in(0, mark));
        }
        return sheet.end();
    }
    let half = (width * indices.len()).max(10) + 3;
    let heading = format!("    {}{}", padded(&titles[0], half), titles[1]);
    sheet.span(PLAIN, UNDER_A_LINE).span(FAINT, &heading).end();
    for (at, index) in tables.rows.iter().enumerate() {
        sheet
            .span(PLAIN, UNDER_A_LINE)
            .span(FAINT, &format!("{index:2} "));
        for (rows, mark) in sides {
            row_of_cells(sheet, &rows[at], width, PLAIN, wrong_in(at, mark));
            sheet.span(PLAIN, &" ".repeat(half - width * indices.len()));
        }
        sheet.end();
    }
}

/// `wrong` is the place of the cell that goes in brackets, and its style.
fn row_of_cells(
    sheet: &mut Sheet,
    cells: &[String],
    width: usize,
    style: Style,
    wrong: Option<(usize, Style)>,
) {
    for (column, cell) in cells.iter().enumerate() {
        let (style, cell) = match wrong {
            Some((place, mark)) if place == column => (mark, format!("[{cell}]")),
            _ => (style, format!(" {cell} ")),
        };
        sheet.span(
            style,
            &format!("{}{cell}", " ".repeat(width - cell.width())),
        );
    }
}
