//! Many programs' verdicts, as a table.

use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use super::json::texts;
use super::sheet::{BAD, FAINT, GOOD, NOTICE, PLAIN, STRONG, Sheet, padded, visible};
use crate::verdict::Verdict;
use crate::words::{Lang, grouped, study as say};
use crate::workspace::Row;

/// A longer name pushes its own row out of line, and not all the others.
const WIDEST_NAME: usize = 48;

pub(crate) fn json(rows: &[Row], lang: Lang) -> Value {
    let row = |row: &Row| {
        let judged = row.judged.as_ref();
        json!({
            "file": row.file,
            "problem": row.problem,
            "verdict": judged.ok().map(|judged| judged.verdict),
            "time_ms": judged.ok().map(|judged| judged.usage.time.as_millis() as u64),
            "memory_kb": judged.ok().map(|judged| judged.usage.memory_kb),
            "reason": judged.map_or_else(|error| Some(error.text()), |judged| judged.remark.as_ref()).map(|reason| reason.get(lang)),
            "notes": texts(judged.map_or(&[], |judged| &judged.notes), lang),
        })
    };
    json!({"programs": rows.iter().map(row).collect::<Value>()})
}

/// `total` counts the programs that were not reached too. `again` judges a wrong one by itself.
pub(crate) fn text(sheet: &mut Sheet, rows: &[Row], total: usize, again: Option<&str>) {
    let lang = sheet.lang;
    let mut lines = vec![(
        STRONG,
        say::columns()
            .get(lang)
            .split('|')
            .map(str::to_owned)
            .collect::<Vec<_>>(),
    )];
    for Row {
        file,
        problem,
        judged,
    } in rows
    {
        let (style, cells) = match judged {
            Ok(judged) => {
                let figure = |text: String| {
                    if judged.verdict == Verdict::CompileError {
                        String::new()
                    } else {
                        text
                    }
                };
                let (time, memory) = (
                    format!("{} ms", judged.usage.time.as_millis()),
                    format!("{} KB", grouped(judged.usage.memory_kb)),
                );
                let remark = judged.remark.clone().unwrap_or_default();
                (
                    if judged.verdict == Verdict::Accepted {
                        GOOD
                    } else {
                        BAD
                    },
                    [
                        judged.verdict.text().get(lang).to_owned(),
                        figure(time),
                        figure(memory),
                        remark.get(lang).to_owned(),
                    ],
                )
            }
            Err(error) => (
                NOTICE,
                [
                    say::not_judged().get(lang).to_owned(),
                    String::new(),
                    String::new(),
                    error.text().first_line().get(lang).to_owned(),
                ],
            ),
        };
        let named = [file.as_str(), problem.as_deref().unwrap_or("?")]
            .map(|name| visible(name.replace('\n', " ").as_bytes()));
        lines.push((style, named.into_iter().chain(cells).collect()));
    }
    let widths: Vec<usize> = (0..5)
        .map(|column| {
            lines
                .iter()
                .map(|(_, cells)| cells[column].width())
                .filter(|&width| width <= WIDEST_NAME)
                .max()
                .unwrap_or(0)
        })
        .collect();
    for (number, (style, cells)) in lines.iter().enumerate() {
        for (column, &width) in widths.iter().enumerate() {
            let cell = if column < 3 {
                padded(&cells[column], width)
            } else {
                " ".repeat(width.saturating_sub(cells[column].width())) + &cells[column]
            };
            sheet
                .span(
                    if number == 0 || column == 2 {
                        *style
                    } else {
                        PLAIN
                    },
                    &cell,
                )
                .span(PLAIN, "  ");
        }
        sheet.span(FAINT, &cells[5]).end();
    }

    let accepted = rows
        .iter()
        .filter(|row| {
            row.judged
                .as_ref()
                .is_ok_and(|judged| judged.verdict == Verdict::Accepted)
        })
        .count();
    let unjudged = rows.iter().filter(|row| row.judged.is_err()).count();
    sheet.gap();
    sheet.line(
        STRONG,
        &say::tally(accepted, rows.len() - accepted - unjudged, unjudged),
    );
    if rows.len() < total {
        sheet.line(NOTICE, &say::stopped_before(total - rows.len()));
    }
    let mut told = Vec::new();
    for note in rows
        .iter()
        .flat_map(|row| &row.judged)
        .flat_map(|judged| &judged.notes)
    {
        if !told.contains(&note) {
            sheet.line(NOTICE, note);
            told.push(note);
        }
    }
    if let Some(command) = again {
        sheet.gap();
        sheet.command(&say::to_see_one(), command);
    }
}
