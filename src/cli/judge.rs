//! `judge`.

use std::path::Path;
use std::time::{Duration, SystemTime};

use serde_json::{Value, json};

use super::console::{Console, FAINT, PLAIN};
use super::report::{self, Case};
use super::report_page::{self, Fate};
use super::target::Target;
use super::{Finding, arguments};
use crate::judge::{Line, run_tests};
use crate::problem::{Jury, Verdict};
use crate::run::process::{catch_interrupts, check_interrupt};
use crate::words::{ErrorKind, Result, cli as say, grouped};

const WATCH_TICK: Duration = Duration::from_millis(60);

pub(super) fn judge(options: arguments::Judge, console: &Console) -> Result<Finding> {
    super::explain::check_page(options.html.as_deref())?;
    let target = Target::of(&options.entry)?;
    target.problem.check_judgeable()?;
    catch_interrupts()?;
    if !options.watch {
        return once(&target, options.html.as_deref(), console);
    }
    loop {
        let judged = stamps(&target);
        match once(&target, options.html.as_deref(), console) {
            // An editor may have had the file away for a moment.
            Err(error) if error.kind() == ErrorKind::Io => console.error(&error),
            outcome => _ = outcome?,
        }
        console.remark(&say::watching(&target.source.name));
        // A save may come in several writes, so wait for a change and then for a quiet tick.
        let mut before = judged.clone();
        loop {
            std::thread::sleep(WATCH_TICK);
            check_interrupt()?;
            let now = stamps(&target);
            if now != judged && now == before && !now.is_empty() {
                break;
            }
            before = now;
        }
    }
}

/// When the source and its headers were last saved.
fn stamps(target: &Target) -> Vec<(SystemTime, u64)> {
    let headers = target.source.headers(&target.source.bytes().unwrap_or_default(), &[]);
    let about = target.source.path.iter().chain(headers.keys()).filter_map(|path| path.metadata().ok());
    about.filter_map(|about| Some((about.modified().ok()?, about.len()))).collect()
}

fn once(target: &Target, page: Option<&Path>, console: &Console) -> Result<Finding> {
    let jury = Jury::new(&target.problem);
    let Some(contestant) =
        report::build(&jury, target, json!({"verdict": null, "tests": []}), page, console)?
    else {
        return Ok(Finding::Wrong);
    };
    let judging = run_tests(&jury, &contestant, &|text| console.progress(text))?;
    let mut case =
        judging.failure.as_ref().map(|failure| Case::study(&jury, target, &contestant, failure, console));
    check_interrupt()?;
    if let Some(case) = &mut case {
        let name = format!("{}.in", case.outcome.name);
        case.file = Some(jury.workshop()?.cache.file(&name, &case.outcome.input)?.folder.join(name));
    }
    let time = judging.lines.iter().map(|line| line.time).max().unwrap_or_default();
    let memory = judging.lines.iter().map(|line| line.memory_kb).max().unwrap_or_default();
    let passed = say::all_passed(judging.total, time.as_millis(), grouped(memory));
    let progress = case
        .as_ref()
        .map_or(passed, |case| say::on_test(judging.lines.len(), judging.total, &case.outcome.name));
    let fate = case.as_ref().map_or(Fate::Passed(Verdict::Accepted.text()), Fate::Failed);
    report_page::write(page, target, fate, std::slice::from_ref(&progress), console)?;
    let verdict = case.as_ref().map_or(Verdict::Accepted, |case| case.outcome.verdict());
    let line = |line: &Line| json!({"name": line.name, "verdict": line.verdict, "time_ms": line.time.as_millis() as u64, "wall_ms": line.wall.as_millis() as u64, "memory_kb": line.memory_kb});
    let object = || {
        let tests: Value = judging.lines.iter().map(line).collect();
        let more = json!({"total_tests": judging.total, "compiled": contestant.program.compiled, "failure": case.as_ref().map(|case| case.json(console))});
        report::with_remarks(
            json!({"verdict": verdict, "tests": tests}),
            more,
            &contestant.program,
            &judging.notes,
            console,
        )
    };
    console.tell(object, |sheet| {
        match &case {
            Some(case) => {
                case.heading(sheet, progress.clone());
                case.body(sheet, report::LINES);
                sheet.gap();
                sheet.line(FAINT, &case.usage());
            }
            None => report::verdict(sheet, verdict, None, Some(progress.clone())),
        }
        report::remarks(sheet, &contestant.program, &judging.notes);
        let searchable = (target.problem.has_reference() || target.problem.has_more_inputs())
            .then(|| (say::to_find(), target.command("find", &[])));
        match &case {
            Some(case) => case.next_steps(sheet, searchable, page),
            None => page.iter().for_each(|page| sheet.line(PLAIN, &say::page_written(page.display()))),
        }
    })?;
    Ok(Finding::of(case.is_none()))
}
