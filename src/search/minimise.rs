//! From a failure to the smallest one: shrink it, then run all that is smaller if there is time.

use std::time::Duration;

use super::deadline::Deadline;
use super::options::Minimal;
use super::shaped::bisect;
use super::shared::{Failure, Shared};
use super::shrinking::{Minimised, shrink_failure, shrink_unchecked};
use super::stream::Stream;
use super::sweep::{SweepEnd, Workers};
use crate::error::Result;
use crate::inputs::Enumerator;
use crate::spec::Shape;

/// When the smaller inputs are too many to run, this many of the very smallest are tried anyway.
const NEARBY: u64 = 4000;
/// With no way to check an input, this many more are generated, in the hope of a smaller failure.
const MORE_DRAWS: u64 = 2000;
/// The time that those two may take, unless the search is to be repeatable.
const BEST_EFFORT: Duration = Duration::from_millis(1200);
/// With a number of runs, a proof may take that many again, or this many if that is more.
const LEAST_PROOF: u64 = 1 << 20;
/// The least time for all of this when the search has no time limit.
const LEAST_GRACE: Duration = Duration::from_secs(120);
/// The same for a time-out, whose result is not repeatable however long it gets.
const LEAST_GRACE_FOR_TIME_OUT: Duration = Duration::from_secs(10);

/// Makes the best failure smallest. `resume` is the enumerator at a point before which every input
/// has passed.
pub(super) fn minimise(
    workers: &mut Workers,
    first: &Failure,
    resume: Option<Enumerator>,
) -> Result<Minimised> {
    let shared = workers.shared;
    let least = if first.outcome.timed_out() {
        LEAST_GRACE_FOR_TIME_OUT
    } else {
        LEAST_GRACE
    };
    let grace = shared
        .options
        .time_limit()
        .unwrap_or_else(|| shared.started.elapsed().max(least));
    shared.close_at(shared.closing().min(Deadline::from_now(grace)));
    if !shared.problem.can_validate() {
        return draw_smaller(workers).and_then(|drawn| shrink_unchecked(workers).map(|()| drawn));
    }
    // A function's sample is a call, which the description cannot take apart. One of its own inputs must fail first.
    let is_call = shared.problem.checking.function.is_some()
        && shared
            .problem
            .description()
            .is_some_and(|spec| spec.shape(&first.outcome.case.input).is_err());
    if is_call && let Some(enumerator) = workers.all[0].feeder.supply.enumerator() {
        match workers
            .sweep(Stream::described(enumerator, NEARBY), best_effort(shared))?
            .0
        {
            SweepEnd::Failed(described, _) => shared.adopt(*described),
            SweepEnd::Discredited => return Ok(Minimised::Discredited),
            SweepEnd::AllPassed | SweepEnd::NoneFailed => {
                return Ok(Minimised::Minimal(Minimal::No));
            }
        }
    }

    bisect(shared, &mut workers.all[0], &mut workers.runs)?;
    shrink_and_prove(workers, resume)
}

/// Each round shrinks the best failure, and ends unless enumerating finds a smaller one.
fn shrink_and_prove(workers: &mut Workers, mut resume: Option<Enumerator>) -> Result<Minimised> {
    let shared = workers.shared;
    while let Some(Failure { shape, outcome }) = shared.best() {
        let none_is_smaller = !outcome.timed_out()
            && shared.jury.sketch().is_none()
            && resume
                .clone()
                .is_some_and(|rest| rest.has_none_within(shape.size()));
        let shrunk = if none_is_smaller {
            Minimised::Minimal(Minimal::No)
        } else {
            shrink_failure(workers, &outcome)?
        };
        let (Minimised::Minimal(_), Some(best), Some(from_the_start)) = (
            &shrunk,
            shared.best(),
            workers.all[0].feeder.supply.enumerator(),
        ) else {
            return Ok(shrunk);
        };
        // Warm runs do not measure time, so their passes could prove nothing about a time-out.
        // Nor could a sketch that lacks the failing input.
        let is_listed = shared
            .jury
            .sketch()
            .is_none_or(|sketch| sketch.gives(&best.outcome.case.input));
        if best.outcome.timed_out() || !is_listed {
            return Ok(shrunk);
        }
        let enumerator = resume.take().unwrap_or(from_the_start);
        match run_all_smaller(workers, enumerator, best.shape)? {
            SweepEnd::Failed(smaller, rest) => {
                shared.adopt(*smaller);
                resume = rest.map(|rest| *rest);
            }
            SweepEnd::AllPassed => return Ok(Minimised::Minimal(Minimal::Proved)),
            SweepEnd::NoneFailed => return Ok(shrunk),
            SweepEnd::Discredited => return Ok(Minimised::Discredited),
        }
    }
    Ok(Minimised::Minimal(Minimal::No))
}

/// The deadline for work that is unlikely to settle anything.
fn best_effort(shared: &Shared) -> Deadline {
    match shared.options.runs {
        Some(_) => shared.closing(),
        None => shared.closing().min(Deadline::from_now(
            BEST_EFFORT.min(shared.options.proof_time),
        )),
    }
}

/// Runs every input that is smaller than `best` if that can be afforded, and otherwise the smallest.
fn run_all_smaller(
    workers: &mut Workers,
    mut enumerator: Enumerator,
    best: Shape,
) -> Result<SweepEnd> {
    let shared = workers.shared;
    enumerator.bound(best.size());
    let affordable = match shared.options.runs {
        Some(runs) => runs.max(LEAST_PROOF) as f64,
        None => {
            workers.all[0].rate()
                * workers.all.len() as f64
                * shared
                    .closing()
                    .time_left()
                    .min(shared.options.proof_time)
                    .as_secs_f64()
        }
    };
    let (end, deadline) = if enumerator.estimate() <= affordable {
        (None, shared.closing())
    } else {
        (Some(NEARBY), best_effort(shared))
    };
    Ok(workers
        .sweep(Stream::proof(enumerator, best, end), deadline)?
        .0)
}

/// No made-up input can be known to be valid, so only generated ones are tried.
fn draw_smaller(workers: &mut Workers) -> Result<Minimised> {
    let shared = workers.shared;
    while let Some(best) = shared.best()
        && shared.problem.can_draw()
    {
        match workers
            .sweep(
                Stream::smaller_draws(best.shape, MORE_DRAWS),
                best_effort(shared),
            )?
            .0
        {
            SweepEnd::Failed(smaller, _) => shared.adopt(*smaller),
            SweepEnd::Discredited => return Ok(Minimised::Discredited),
            SweepEnd::AllPassed | SweepEnd::NoneFailed => break,
        }
    }
    Ok(Minimised::Minimal(Minimal::No))
}
