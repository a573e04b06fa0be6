//! `list`.

use serde_json::{Value, json};

use super::console::{Console, FAINT, PLAIN, STRONG, padded};
use super::{Finding, arguments};
use crate::interop::library;
use crate::problem::built_in;
use crate::words::{Error, Lang, Result, Text, cli as say};

pub(super) struct Row {
    pub id: String,
    pub title: Text,
    /// A built-in problem's name.
    name: Option<&'static str>,
    collection: Option<std::rc::Rc<str>>,
}

impl Row {
    pub(super) fn handle(&self) -> String {
        self.collection
            .as_ref()
            .map_or_else(|| self.id.clone(), |collection| format!("{collection}:{}", self.id))
    }
}

/// The problems whose number starts with the query or whose title holds it; and what did not open.
pub(super) fn search(query: &str) -> Result<(Vec<Row>, Vec<Error>)> {
    let plain = |text: &str| text.replace(' ', "").to_lowercase();
    let (query, mut faults) = (plain(query), Vec::new());
    let mut rows: Vec<Row> = built_in()
        .map(|(name, problem)| Row {
            id: problem.id,
            title: problem.title,
            name: Some(name),
            collection: None,
        })
        .collect();
    for library in library::all()? {
        let collection = Some(library.name.as_str().into());
        for listing in library.listings().map_err(|error| faults.push(error)).unwrap_or_default() {
            let id = listing.id().to_owned();
            match listing.title {
                Ok(title) => rows.push(Row { id, title, name: None, collection: Option::clone(&collection) }),
                Err(error) => faults.push(error),
            }
        }
    }
    let names = |row: &Row| {
        [row.title.get(Lang::Ko), row.title.get(Lang::En), row.name.unwrap_or_default()]
            .into_iter()
            .any(|name| plain(name).contains(&query))
    };
    rows.retain(|row| query.is_empty() || row.id.starts_with(&query) || names(row));
    Ok((rows, faults))
}

pub(super) fn list(options: arguments::List, console: &Console) -> Result<Finding> {
    let query = options.query.join(" ");
    let (rows, faults) = search(&query)?;
    faults.iter().for_each(|fault| console.remark(&say::skipped(fault.text())));
    let object = |row: &Row| json!({"id": row.id, "title": console.say(&row.title), "name": row.name, "collection": row.collection.as_deref()});
    console.tell(
        || json!({"problems": rows.iter().map(object).collect::<Value>()}),
        |sheet| {
            for row in &rows {
                sheet
                    .span(STRONG, &padded(&row.id, 6))
                    .span(PLAIN, " ")
                    .span(PLAIN, &padded(console.say(&row.title), 32));
                sheet
                    .span(PLAIN, " ")
                    .span(FAINT, row.name.or(row.collection.as_deref()).unwrap_or_default())
                    .end();
            }
            if rows.is_empty() {
                sheet.line(PLAIN, &say::nothing_matches(&query));
            }
        },
    )?;
    // The process is about to end, and freeing ten thousand rows would show in its time.
    std::mem::forget(rows);
    Ok(Finding::Well)
}
