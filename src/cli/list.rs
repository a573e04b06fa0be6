//! `list`.

use serde_json::{Value, json};

use super::arguments;
use super::console::{Console, Status};
use super::render::sheet::{FAINT, PLAIN, STRONG, padded};
use crate::error::Result;
use crate::words::cli as say;
use crate::workspace::{Listed, Workspace};

pub(super) fn list(
    options: arguments::List,
    workspace: &Workspace,
    console: &Console,
) -> Result<Status> {
    let query = options.query.join(" ");
    let list = workspace.list(&query)?;
    for reason in &list.skipped {
        console.remark(&say::skipped(reason));
    }
    let object = |row: &Listed| json!({"id": row.id, "title": console.say(&row.title), "name": row.name, "collection": row.collection});
    console.tell(
        || json!({"problems": list.problems.iter().map(object).collect::<Value>()}),
        |sheet| {
            for row in &list.problems {
                sheet.span(STRONG, &padded(&row.id, 6)).span(PLAIN, " ");
                sheet
                    .span(PLAIN, &padded(console.say(&row.title), 32))
                    .span(PLAIN, " ");
                sheet
                    .span(
                        FAINT,
                        row.name.or(row.collection.as_deref()).unwrap_or_default(),
                    )
                    .end();
            }
            if list.problems.is_empty() {
                sheet.line(PLAIN, &say::nothing_matches(&query));
            }
        },
    )?;
    // The process is about to end, and freeing ten thousand rows would show in its time.
    std::mem::forget(list);
    Ok(Status::Well)
}
