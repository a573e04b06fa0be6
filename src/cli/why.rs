//! `why`.

use super::console::{Console, Status};
use super::{arguments, find, target};
use crate::error::Result;
use crate::files;
use crate::render::{json, text};
use crate::workspace::{Why, Workspace};

pub(super) fn why(
    options: arguments::Why,
    workspace: &Workspace,
    console: &Console,
) -> Result<Status> {
    let page = options.find.html.as_deref();
    let file = options.input.as_deref();
    target::check_page(page)?;
    let (problem, program) = options.find.target.resolve(workspace)?;
    let search = find::search(&options.find)?;
    let input = file
        .map(|_| target::input(&problem, problem.description(), file, console))
        .transpose()?;
    console.catch_interrupts()?;
    let asked = Why {
        search,
        input,
        fix: options.fix,
        steps: page.is_some(),
    };
    let report = workspace
        .why(&problem, &program, &asked, &console.control)
        .map_err(target::in_file(file))?;
    if let Some(path) = page {
        files::write_whole(
            path,
            crate::render::why_page::html(&report, console.lang).as_bytes(),
        )?;
    }
    console.tell(
        || json::Diagnosed::new(&report, console.lang),
        |sheet| text::diagnosed(sheet, &report, page),
    )?;
    Ok(find::status(&report.found, console))
}
