//! `list`.

use serde_json::{Value, json};

use super::arguments;
use super::console::{Console, Status};
use crate::error::Result;
use crate::render::problem::{list_text, listed_json};
use crate::render::sheet::PLAIN;
use crate::words::{cli as say, study};
use crate::workspace::{Filter, Workspace};

pub(super) fn list(
    options: arguments::List,
    workspace: &Workspace,
    console: &Console,
) -> Result<Status> {
    let arguments::List {
        query,
        tag,
        tier,
        progress,
    } = options;
    let (query, asks_topics) = (query.join(" "), !tag.is_empty() || !tier.is_empty());
    let list = workspace.list_filtered(Filter::new(&query, &tag, &tier, progress.as_deref())?)?;
    for reason in &list.skipped {
        console.remark(&say::skipped(reason));
    }
    console.tell(
        || json!({"problems": list.problems.iter().map(|row| listed_json(row, console.lang)).collect::<Value>()}),
        |sheet| {
            list_text(sheet, &list.problems);
            if list.problems.is_empty() {
                sheet.line(PLAIN, &if asks_topics || progress.is_some() { study::nothing_fits() } else { say::nothing_matches(&query) });
                asks_topics.then(|| sheet.line(PLAIN, &study::no_topics()));
            }
        },
    )?;
    // The process is about to end, and freeing ten thousand rows would show in its time.
    std::mem::forget(list);
    Ok(Status::Well)
}
