//! `library`.

use serde_json::{Value, json};

use super::console::{Console, GOOD, NOTICE, PLAIN};
use super::{Finding, arguments};
use crate::interop::library::{self, Library};
use crate::run::process::{catch_interrupts, check_interrupt};
use crate::words::{Error, Result, cli as say, grouped};

pub(super) fn library(action: arguments::Library, console: &Console) -> Result<Finding> {
    catch_interrupts()?;
    match action {
        arguments::Library::Add { source, name } => {
            console.progress(say::reading_library());
            survey(&[library::add(&source, name.as_deref())?], true, console)?;
        }
        arguments::Library::Update { name } => {
            let mut chosen =
                name.map_or_else(library::all, |name| library::named(&name).map(|library| vec![library]))?;
            console.progress(say::reading_library());
            // One that fails does not hold up the others, though it still ends the command in an error.
            let mut faults = Vec::new();
            chosen.retain(|library| {
                let updated = library.update().and_then(|()| library.listings());
                updated.map_err(|error| faults.push(error.within(&library.name))).is_ok()
            });
            check_interrupt()?;
            let last = faults.pop();
            faults.iter().for_each(|fault| console.remark(&say::skipped(fault.text())));
            if last.is_none() || !console.json {
                survey(&chosen, false, console)?;
            }
            last.map_or(Ok(()), Err)?;
        }
        arguments::Library::List => list(console)?,
        arguments::Library::Remove { name } => {
            let removed = library::remove(&name)?;
            let words = if removed.url.is_some() {
                say::clone_removed(&name)
            } else {
                say::library_removed(&name, removed.path.display())
            };
            console.tell(|| json!({"removed": name}), |sheet| sheet.line(PLAIN, &words))?;
        }
    }
    Ok(Finding::Well)
}

fn describe(library: &Library, problems: Option<usize>) -> Value {
    json!({"name": library.name, "path": library.path.to_string_lossy(), "url": library.url, "problems": problems})
}

fn list(console: &Console) -> Result<()> {
    let count = |library: &Library| {
        library
            .listings()
            .map_err(|error| console.remark(&say::skipped(error.text())))
            .ok()
            .map(|all| all.len())
    };
    let all: Vec<_> = library::all()?.into_iter().map(|library| (count(&library), library)).collect();
    console.tell(
        || json!({"libraries": all.iter().map(|(problems, library)| describe(library, *problems)).collect::<Value>()}),
        |sheet| {
            for (problems, library) in &all {
                let source = library.url.clone().unwrap_or_else(|| library.path.display().to_string());
                sheet.line(PLAIN, &say::library_row(&library.name, problems.map_or("?".to_owned(), grouped), source));
            }
            if all.is_empty() {
                sheet.line(PLAIN, &say::no_libraries());
            }
        },
    )
}

/// Opens every problem, and tells how many can be judged and which are malformed.
fn survey(libraries: &[Library], added: bool, console: &Console) -> Result<()> {
    let mut surveys = Vec::new();
    for library in libraries {
        let (listings, mut refused, mut malformed) =
            (library.listings()?, Vec::<(String, Error)>::new(), Vec::new());
        for listing in &listings {
            check_interrupt()?;
            match library.open(&listing.place).and_then(|problem| listing.title.clone().map(|_| problem)) {
                Ok(problem) => refused.extend(
                    problem
                        .and_then(|problem| problem.check_judgeable().err())
                        .map(|error| (listing.id().to_owned(), error)),
                ),
                Err(error) => malformed.push(error.text().clone()),
            }
        }
        surveys.push((library, listings.len(), refused, malformed));
    }
    let warning = added.then(say::library_runs_code);
    let object = || {
        let one = |(library, total, refused, malformed): &(&Library, usize, Vec<(String, Error)>, Vec<_>)| {
            let mut object = describe(library, Some(*total));
            object["refused"] = refused
                .iter()
                .map(|(id, error)| json!({"id": id, "reason": console.say(error.text())}))
                .collect();
            object["malformed"] = console.say_all(malformed);
            object
        };
        json!({"libraries": surveys.iter().map(one).collect::<Value>(), "notes": console.say_all(warning.as_slice())})
    };
    console.tell(object, |sheet| {
        for (library, total, refused, malformed) in &surveys {
            let ready = total - refused.len() - malformed.len();
            sheet.line(GOOD, &say::library_read(&library.name, grouped(total), grouped(ready)));
            if !refused.is_empty() {
                sheet.line(PLAIN, &say::some_refused(grouped(refused.len())));
            }
            malformed.iter().for_each(|fault| sheet.line(NOTICE, &say::skipped(fault)));
        }
        warning.iter().for_each(|warning| sheet.paragraph("", NOTICE, console.say(warning)));
    })
}
