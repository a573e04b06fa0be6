//! A group's table for a page: members by problems, each failure with its report.

use super::page::Page;
use super::player::data::{GroupEntry, GroupTable};
use super::sheet::visible;
use super::{player, table};
use crate::verdict::Verdict;
use crate::words::{Lang, Text, study as say};
use crate::workspace::{Grid, Row};

pub(crate) fn data(rows: &[Row], lang: Lang) -> GroupTable {
    let said = |text: &Text| super::wording::for_page(&visible(text.get(lang).as_bytes()));
    let entry = |&at: &usize| {
        let row = &rows[at];
        let judged = row.judged.as_ref();
        GroupEntry {
            file: visible(row.file.as_bytes()),
            mark: said(&table::mark(row)),
            is_accepted: judged.is_ok_and(|it| it.verdict == Verdict::Accepted),
            remark: said(&judged.map_or_else(
                |error| error.text().clone(),
                |it| it.remark.clone().unwrap_or_default(),
            )),
            report: judged.ok().and_then(|it| {
                Some(
                    Page::from(it.report.as_deref()?)
                        .data(true, lang)
                        .for_page(),
                )
            }),
        }
    };
    let Grid {
        members,
        problems,
        cells,
    } = Grid::of(rows);
    let unplaced = rows.iter().filter(|row| row.problem.is_none());
    let faults = unplaced.filter_map(|row| {
        Some(say::about_files(
            &row.file,
            row.judged.as_ref().err()?.text(),
        ))
    });
    GroupTable {
        members: members.iter().map(|it| visible(it.as_bytes())).collect(),
        problems,
        cells: cells
            .iter()
            .map(|own| {
                own.iter()
                    .map(|cell| cell.iter().map(entry).collect())
                    .collect()
            })
            .collect(),
        tally: said(&table::tally(rows)),
        notes: faults
            .chain(table::notes(rows))
            .map(|note| said(&note))
            .filter(|it| !it.is_empty())
            .collect(),
    }
}

/// As one file.
pub(crate) fn html(rows: &[Row], lang: Lang) -> String {
    player::group_page(say::group_title().get(lang), data(rows, lang), lang)
}
