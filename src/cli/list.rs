//! `list`.

use super::arguments;
use super::console::{Console, Status};
use crate::error::Result;
use crate::render::json;
use crate::render::problem::list_text;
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
    let query = query.join(" ");
    let asks_topics = !tag.is_empty() || !tier.is_empty();
    let list = workspace.list_filtered(Filter::new(&query, &tag, &tier, progress.as_deref())?)?;
    for reason in &list.skipped {
        console.remark(&say::skipped(reason));
    }
    console.tell(
        || json::ProblemList::new(&list.problems, console.lang),
        |sheet| {
            list_text(sheet, &list.problems);
            if list.problems.is_empty() {
                sheet.line(
                    PLAIN,
                    &if asks_topics || progress.is_some() {
                        study::nothing_fits()
                    } else {
                        say::nothing_matches(&query)
                    },
                );
                if asks_topics {
                    sheet.line(PLAIN, &study::no_topics());
                }
            }
        },
    )?;
    // The process is about to end, and freeing ten thousand rows would show in its time.
    std::mem::forget(list);
    Ok(Status::Well)
}
