//! Many programs' verdicts, as a table.

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use super::sheet::{BAD, FAINT, GOOD, NOTICE, PLAIN, STRONG, Sheet, padded, visible};
use crate::verdict::Verdict;
use crate::words::{Lang, grouped, study as say};
use crate::workspace::Row;

/// A longer name pushes its own row out of line, and not all the others.
const WIDEST_NAME: usize = 48;

/// The file, the problem and the verdict stand at the left of their columns, and the time and the memory at the right.
/// The remark comes last, and is not padded.
const VERDICT_COLUMN: usize = 2;
const REMARK_COLUMN: usize = 5;

struct Line {
    style: Style,
    cells: Vec<String>,
}

/// `total` counts the programs that were not reached too. `again` judges a wrong one by itself.
pub(crate) fn text(sheet: &mut Sheet, rows: &[Row], total: usize, again: Option<&str>) {
    let lang = sheet.lang;
    let heading = Line {
        style: STRONG,
        cells: say::columns()
            .get(lang)
            .split('|')
            .map(str::to_owned)
            .collect(),
    };
    let mut lines = vec![heading];
    lines.extend(rows.iter().map(|row| line_of(row, lang)));
    table(sheet, &lines);
    sheet.gap();
    summary(sheet, rows, total);
    if let Some(command) = again {
        sheet.gap();
        sheet.command(&say::to_see_one(), command);
    }
}

fn line_of(row: &Row, lang: Lang) -> Line {
    let (style, verdict, remark) = match &row.judged {
        Ok(judged) => {
            let style = if judged.verdict == Verdict::Accepted {
                GOOD
            } else {
                BAD
            };
            (
                style,
                judged.verdict.text(),
                judged.remark.clone().unwrap_or_default(),
            )
        }
        Err(error) => (NOTICE, say::not_judged(), error.text().first_line()),
    };
    let [time, memory] = match &row.judged {
        Ok(judged) if judged.verdict != Verdict::CompileError => [
            format!("{} ms", judged.usage.time.as_millis()),
            format!("{} KB", grouped(judged.usage.memory_kb)),
        ],
        _ => Default::default(),
    };
    let [file, problem] = [row.file.as_str(), row.problem.as_deref().unwrap_or("?")]
        .map(|name| visible(name.replace('\n', " ").as_bytes()));
    Line {
        style,
        cells: vec![
            file,
            problem,
            verdict.get(lang).to_owned(),
            time,
            memory,
            remark.get(lang).to_owned(),
        ],
    }
}

fn table(sheet: &mut Sheet, lines: &[Line]) {
    let width_of = |column: usize| {
        let widths = lines.iter().map(|line| line.cells[column].width());
        widths
            .filter(|&width| width <= WIDEST_NAME)
            .max()
            .unwrap_or(0)
    };
    let widths: Vec<usize> = (0..REMARK_COLUMN).map(width_of).collect();
    for (number, Line { style, cells }) in lines.iter().enumerate() {
        for (column, (cell, &width)) in cells.iter().zip(&widths).enumerate() {
            let aligned = if column <= VERDICT_COLUMN {
                padded(cell, width)
            } else {
                " ".repeat(width.saturating_sub(cell.width())) + cell
            };
            let is_styled = number == 0 || column == VERDICT_COLUMN;
            sheet
                .span(if is_styled { *style } else { PLAIN }, &aligned)
                .span(PLAIN, "  ");
        }
        sheet.span(FAINT, &cells[REMARK_COLUMN]).end();
    }
}

/// The counts, and each note once.
fn summary(sheet: &mut Sheet, rows: &[Row], total: usize) {
    let judged = Vec::from_iter(rows.iter().flat_map(|row| &row.judged));
    let accepted = judged
        .iter()
        .filter(|judged| judged.verdict == Verdict::Accepted)
        .count();
    sheet.line(
        STRONG,
        &say::tally(accepted, judged.len() - accepted, rows.len() - judged.len()),
    );
    if rows.len() < total {
        sheet.line(NOTICE, &say::stopped_before(total - rows.len()));
    }
    let mut told = Vec::new();
    for note in judged.iter().flat_map(|judged| &judged.notes) {
        if !told.contains(&note) {
            sheet.line(NOTICE, note);
            told.push(note);
        }
    }
}
