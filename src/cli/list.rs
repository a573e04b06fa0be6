//! `list`.

use super::arguments;
use super::console::{Console, Status};
use crate::error::Result;
use crate::record::Standing;
use crate::render::json;
use crate::render::problem::list_text;
use crate::render::sheet::PLAIN;
use crate::words::{cli as say, study};
use crate::workspace::{Filter, StudyList, Workspace, next_in, shell_command};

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
        from,
    } = options;
    let study_list = from.as_deref().map(StudyList::open).transpose()?;
    let query = query.join(" ");
    let asks_topics = !tag.is_empty() || !tier.is_empty();
    let list = workspace.list_filtered(
        Filter::new(&query, &tag, &tier, progress.as_deref())?,
        study_list.as_ref(),
    )?;
    for reason in &list.skipped {
        console.remark(&say::skipped(reason));
    }
    console.tell(
        || json::ProblemList::new(&list.problems, console.lang),
        |sheet| {
            list_text(sheet, &list.problems);
            if study_list.is_some() && !list.problems.is_empty() {
                let solved = list
                    .problems
                    .iter()
                    .filter(|it| it.standing == Standing::Solved)
                    .count();
                sheet.gap();
                sheet.line(PLAIN, &study::list_progress(solved, list.problems.len()));
                if let Some(next) = next_in(&list.problems) {
                    sheet.command(
                        &study::comes_next(&next.title),
                        &shell_command(["show", &next.id]),
                    );
                }
            }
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
