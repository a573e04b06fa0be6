//! `find`.

use std::time::Duration;

use serde_json::json;

use super::console::{Console, GOOD, NOTICE, PLAIN};
use super::report::{self, Case};
use super::report_page::{self, Fate};
use super::target::{Target, usage};
use super::{Finding, arguments};
use crate::judge::saved;
use crate::problem::{Jury, Problem, Verdict};
use crate::run::Tier;
use crate::run::process::{catch_interrupts, interrupted};
use crate::search::{self, Entrant, Minimal, Report, Search};
use crate::words::{Result, Text, cli as say, grouped};

/// With `--runs` and no `--time`, the search takes as long as it takes.
const UNLIMITED: Duration = Duration::from_secs(365 * 86_400);

pub(super) fn find(options: arguments::Find, console: &Console) -> Result<Finding> {
    super::explain::check_page(options.html.as_deref())?;
    let target = Target::of(&options.entry)?;
    let usual = Search::default();
    let time = match options.time {
        Some(seconds) if seconds > 0.0 && seconds <= UNLIMITED.as_secs_f64() => {
            Duration::from_secs_f64(seconds)
        }
        Some(_) => return Err(usage(say::bad_time())),
        None if options.runs.is_some() => UNLIMITED,
        None => usual.time,
    };
    let search = Search {
        time,
        runs: options.runs,
        seed: options.seed,
        jobs: options.jobs.map_or(usual.jobs, usize::from),
        cold: options.cold,
    };
    catch_interrupts()?;
    let mut jury = Jury::new(&target.problem);
    jury.warm = !search.cold;
    console.progress(say::compiling());
    let mut object = json!({
        "found": false, "verdict": null, "input": null, "expected": null, "actual": null, "minimal": Minimal::No, "runs": 0,
        "search_seconds": 0.0, "exhaustive": false, "seed": search.seed, "flaky": false, "runner": null,
    });
    let page = options.html.as_deref();
    let entrant = match Entrant::prepare(&jury, &target.source)? {
        Ok(entrant) => entrant,
        Err(messages) => {
            return report::compile_error(&target, &messages, object, page, console).map(|()| Finding::Wrong);
        }
    };
    let result = search::find(&jury, &entrant, &search, &|text| console.progress(text))?;
    let mut notes = cautions(&result, &target.problem);
    let mut case = result
        .failure
        .as_ref()
        .map(|failure| Case::study(&jury, &target, &entrant.contestant, failure, console));
    if let Some(case) = &mut case {
        // A counterexample that cannot be saved is still worth showing.
        case.file = saved::save(&target.problem, &case.outcome.input)
            .map_err(|error| notes.push(say::not_saved(error.text())))
            .ok();
    }
    let summary = summary(&result, &target.problem, search.seed);
    let fate = case.as_ref().map_or(Fate::Passed(say::none_found()), Fate::Failed);
    report_page::write(page, &target, fate, &summary, console)?;

    let mut again = vec!["--seed".to_owned(), search.seed.to_string()];
    again.extend(options.runs.iter().flat_map(|runs| ["--runs".to_owned(), runs.to_string()]));
    again.extend(options.time.iter().flat_map(|time| ["--time".to_owned(), time.to_string()]));
    again.extend(search.cold.then(|| "--cold".to_owned()));
    let again = target.command("find", &again.iter().map(String::as_str).collect::<Vec<_>>());
    let figures = [
        ("found", json!(case.is_some())),
        ("minimal", json!(result.minimal)),
        ("runs", json!(result.runs)),
        ("search_seconds", json!((result.elapsed.as_secs_f64() * 1e4).round() / 1e4)),
        ("exhaustive", json!(result.exhaustive)),
        ("flaky", json!(result.flaky)),
        ("runner", json!(result.runner)),
        ("enumerated", json!(result.enumerated)),
        ("first_tokens", json!(result.first_tokens)),
        ("stepped_down", json!(result.stepped_down)),
        ("slow_reference", json!(result.too_slow.is_some())),
        ("interrupted", json!(result.interrupted)),
        ("repeat", json!(again)),
    ];
    figures.into_iter().for_each(|(name, figure)| object[name] = figure);
    let program = &entrant.contestant.program;
    console.tell(
        || {
            report::with_remarks(
                object,
                case.as_ref().map_or(json!({}), |case| case.json(console)),
                program,
                &notes,
                console,
            )
        },
        |sheet| {
            match &case {
                Some(case) => {
                    case.heading(sheet, say::counterexample());
                    case.body(sheet, report::LINES);
                    sheet.gap();
                }
                None => sheet.line(if result.exhaustive { GOOD } else { NOTICE }, &say::none_found()),
            }
            summary.iter().for_each(|line| sheet.paragraph("", PLAIN, console.say(line)));
            report::remarks(sheet, program, &notes);
            match &case {
                Some(case) => case.next_steps(sheet, Some((say::to_repeat(), again.clone())), page),
                None => {
                    sheet.gap();
                    page.iter().for_each(|page| sheet.line(PLAIN, &say::page_written(page.display())));
                    sheet.command(&say::to_repeat(), &again);
                }
            }
        },
    )?;
    Ok(if result.interrupted || interrupted() { Finding::Interrupted } else { Finding::of(case.is_none()) })
}

/// What the search established, and how.
fn summary(result: &Report, problem: &Problem, seed: u64) -> Vec<Text> {
    let claim = match (&result.failure, result.minimal) {
        (None, _) if result.exhaustive => say::all_tried(grouped(result.enumerated)),
        (None, _) if result.enumerated > 0 => {
            say::some_tried_with_smallest(grouped(result.runs), grouped(result.enumerated))
        }
        (None, _) => say::some_tried(grouped(result.runs)),
        _ if result.flaky => say::flaky(),
        (_, Minimal::Proved) => say::proved(),
        (_, Minimal::Local) => say::local(),
        _ if problem.spec.is_none() && problem.validator.is_none() => say::cannot_shrink(),
        _ => say::not_smallest(),
    };
    let runner = match result.runner {
        Tier::SameProcess => say::ran_in_one_process(),
        Tier::ForkServer => say::ran_forked(),
        Tier::Cold => say::ran_cold(),
    };
    let effort =
        say::effort(grouped(result.runs), format_args!("{:.2}", result.elapsed.as_secs_f64()), seed, runner);
    let trusts_warm = result.runner != Tier::Cold && (result.exhaustive || result.minimal == Minimal::Proved);
    let sampled = (trusts_warm && result.exhaustive).then(say::limits_sampled);
    [claim].into_iter().chain(sampled).chain([effort]).chain(trusts_warm.then(say::trusts_warm)).collect()
}

fn cautions(result: &Report, problem: &Problem) -> Vec<Text> {
    let own_limits = problem.handle.is_empty() && problem.limits == Problem::USUAL_LIMITS;
    let limit_broken = result.failure.as_ref().is_some_and(|failure| {
        matches!(failure.verdict(), Verdict::TimeLimitExceeded | Verdict::MemoryLimitExceeded)
    });
    let notes = [
        result.interrupted.then(say::stopped_early),
        result.stepped_down.then(say::stepped_down),
        result.seed_ignored.then(say::seed_ignored),
        result.too_slow.map(|size| say::confined(grouped(size.tokens), grouped(size.sum))),
        (result.invalid > 0).then(|| say::invalid_skipped(grouped(result.invalid))),
        (own_limits && limit_broken).then(say::usual_limits),
    ];
    notes.into_iter().flatten().collect()
}
