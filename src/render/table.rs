//! Many programs' verdicts, as a table.

use anstyle::Style;
use unicode_width::UnicodeWidthStr;

use super::sheet::{BAD, FAINT, GOOD, NOTICE, PLAIN, STRONG, Sheet, padded, visible};
use crate::verdict::Verdict;
use crate::words::{Lang, Text, grouped, joined, some_of, study as say};
use crate::workspace::{Grid, Row};

/// A longer name pushes its own row out of line, and not all the others.
const WIDEST_NAME: usize = 48;

/// The file, the problem and the verdict stand at the left of their columns, and the time and the memory at the right.
/// The remark comes last, and is not padded.
const VERDICT_COLUMN: usize = 2;
const REMARK_COLUMN: usize = 5;
const GRID_COLUMNS: usize = 5;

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
    grid(sheet, rows);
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
    sheet.line(STRONG, &tally(rows));
    if rows.len() < total {
        sheet.line(NOTICE, &say::stopped_before(total - rows.len()));
    }
    for note in notes(rows) {
        sheet.line(NOTICE, &note);
    }
}

pub(super) fn tally(rows: &[Row]) -> Text {
    let judged = Vec::from_iter(rows.iter().flat_map(|row| &row.judged));
    let accepted = judged
        .iter()
        .filter(|judged| judged.verdict == Verdict::Accepted)
        .count();
    say::tally(accepted, judged.len() - accepted, rows.len() - judged.len())
}

/// Each note once, after the files that it is about.
pub(super) fn notes(rows: &[Row]) -> Vec<Text> {
    let mut told: Vec<(&Text, Vec<&str>)> = Vec::new();
    for row in rows {
        for note in row.judged.iter().flat_map(|judged| &judged.notes) {
            match told.iter_mut().find(|(known, _)| *known == note) {
                Some((_, files)) => files.push(&row.file),
                None => told.push((note, vec![&row.file])),
            }
        }
    }
    told.iter()
        .map(|(note, files)| say::about_files(some_of(files), *note))
        .collect()
}

/// What stands for a program in a table of members by problems.
pub(super) fn mark(row: &Row) -> Text {
    match &row.judged {
        Ok(judged)
            if judged.verdict == Verdict::Accepted
                && judged.remark == Some(say::samples_alone()) =>
        {
            say::samples_alone()
        }
        Ok(judged) if judged.verdict == Verdict::Accepted => Text::verbatim("✓"),
        Ok(judged) => judged.verdict.text(),
        Err(_) => say::not_judged(),
    }
}

/// A few problems at a time, so that the lines stay short.
fn grid(sheet: &mut Sheet, rows: &[Row]) {
    let Grid {
        members,
        problems,
        cells,
    } = Grid::of(rows);
    let is_shared =
        (0..problems.len()).any(|at| cells.iter().filter(|own| !own[at].is_empty()).count() > 1);
    if members.len() < 2 || !is_shared && problems.len() > GRID_COLUMNS {
        return;
    }
    let lang = sheet.lang;
    let cell = |own: &Vec<usize>| {
        if own.is_empty() {
            "·".to_owned()
        } else {
            joined(
                own.iter().map(|&at| mark(&rows[at]).get(lang).to_owned()),
                ", ",
            )
        }
    };
    for (part, names) in problems.chunks(GRID_COLUMNS).enumerate() {
        let mut lines = vec![[&[String::new()], names].concat()];
        for (member, own) in members.iter().zip(&cells) {
            let own = own
                .iter()
                .skip(part * GRID_COLUMNS)
                .take(names.len())
                .map(cell);
            lines.push(
                [visible(member.replace('\n', " ").as_bytes())]
                    .into_iter()
                    .chain(own)
                    .collect(),
            );
        }
        sheet.table("", &lines);
        sheet.gap();
    }
}
