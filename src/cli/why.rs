//! `why`.

use std::cell::RefCell;

use super::console::{Console, Status};
use super::{arguments, find, target};
use crate::error::Result;
use crate::files;
use crate::render::json;
use crate::render::why_text::WhyPrinter;
use crate::workspace::{Why, WhyReport, Workspace};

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
    let printer = RefCell::new(WhyPrinter::default());
    let so_far = |report: &WhyReport| {
        // A fault in printing shows again with the whole report.
        if !console.json {
            _ = console.print_prose(|sheet| printer.borrow_mut().news(sheet, report));
        }
    };
    let report = workspace
        .why_as_it_comes(&problem, &program, &asked, &console.control, &so_far)
        .map_err(target::in_file(file))?;
    if let Some(path) = page {
        files::write_whole(
            path,
            crate::render::why_page::html(&report, console.lang).as_bytes(),
        )?;
    }
    console.tell(
        || json::Diagnosed::new(&report, console.lang),
        |sheet| printer.borrow_mut().finish(sheet, &report, page),
    )?;
    Ok(find::status(&report.found, console))
}
