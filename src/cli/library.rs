//! `library`.

use super::arguments;
use super::console::{Console, Status};
use crate::collections::Collection;
use crate::error::Result;
use crate::render::json;
use crate::render::sheet::{GOOD, NOTICE, PLAIN};
use crate::words::{Text, cli as say, grouped};
use crate::workspace::{Survey, Workspace};

pub(super) fn library(
    action: arguments::Library,
    workspace: &Workspace,
    console: &Console,
) -> Result<Status> {
    console.catch_interrupts()?;
    match action {
        arguments::Library::Add {
            source,
            name,
            accepted,
            mine,
        } => {
            let survey =
                workspace.add_either(&source, name.as_deref(), accepted, &console.control)?;
            let mut notes = vec![say::library_runs_code()];
            if mine {
                notes.extend(workspace.claim_history(&survey.collection)?);
            }
            tell_surveys(&[survey], &notes, console)?;
        }
        arguments::Library::Update { name } => update(name.as_deref(), workspace, console)?,
        arguments::Library::List => list(workspace, console)?,
        arguments::Library::Remove { name } => {
            let words = workspace.remove_collection(&name)?.removal_text();
            console.tell(
                || json::Removed { removed: &name },
                |sheet| sheet.line(PLAIN, &words),
            )?;
        }
    }
    Ok(Status::Well)
}

/// One that fails does not hold up the others, though it still ends the command in an error.
fn update(name: Option<&str>, workspace: &Workspace, console: &Console) -> Result<()> {
    let chosen = match name {
        Some(name) => vec![workspace.collection(name)?],
        None => workspace.collections()?,
    };
    let mut surveys = Vec::new();
    let mut faults = Vec::new();
    for Collection { name, .. } in chosen {
        match workspace.update_collection(&name, &console.control) {
            Ok(survey) => surveys.push(survey),
            Err(error) => faults.push(error.within(name)),
        }
        console.control.cancel.check()?;
    }
    let last = faults.pop();
    for fault in faults {
        console.remark(&say::skipped(fault.text()));
    }
    if last.is_none() || !console.json {
        tell_surveys(&surveys, &[], console)?;
    }
    last.map_or(Ok(()), Err)
}

fn list(workspace: &Workspace, console: &Console) -> Result<()> {
    let mut all = Vec::new();
    for collection in workspace.collections()? {
        let listings = collection.listings(&workspace.folders().cache, &console.control.cancel);
        if let Err(error) = &listings {
            console.remark(&say::skipped(error.text()));
        }
        all.push((collection, listings.ok().map(|listings| listings.len())));
    }
    console.tell(
        || json::Libraries::new(&all),
        |sheet| {
            for (collection, problems) in &all {
                let source = collection
                    .url
                    .clone()
                    .unwrap_or_else(|| collection.path.display().to_string());
                sheet.line(
                    PLAIN,
                    &say::library_row(
                        &collection.name,
                        problems.map_or("?".to_owned(), grouped),
                        source,
                    ),
                );
            }
            if all.is_empty() {
                sheet.line(PLAIN, &say::no_libraries());
            }
        },
    )
}

fn tell_surveys(surveys: &[Survey], notes: &[Text], console: &Console) -> Result<()> {
    console.tell(
        || json::Surveys::new(surveys, notes, console.lang),
        |sheet| {
            for survey in surveys {
                sheet.line(GOOD, &survey.heading());
                for fact in survey.facts() {
                    sheet.line(PLAIN, &fact);
                }
                for fault in &survey.malformed {
                    sheet.line(NOTICE, &say::skipped(fault));
                }
            }
            for note in notes {
                sheet.sentence(NOTICE, note);
            }
        },
    )
}
