//! Where the time or the memory goes.

use std::collections::BTreeMap;
use std::time::Duration;

use super::Growth;
use super::clock::Clock;
use super::growth::{self, Timings};
use super::inquiry::{Inquiry, SMALL_INPUT};
use super::ranking::{CERTAIN, Ranking};
use crate::error::Result;
use crate::judge::Submission;
use crate::run::Limits;
use crate::source::instrument::{Meter, Profile, Profiled};
use crate::source::outline::{Outline, Place, Point, descendants, line_of};
use crate::threads::join;
use crate::verdict::Verdict;
use crate::words::{Text, grouped, why as say};

/// A run this short still ends in time when probes slow it.
const QUICK_SECONDS: f64 = 0.15;
/// Time that grows by a lower power of the size is taken for linear. N log N measures a little above 1.
const NEARLY_LINEAR: f64 = 1.4;
/// A line that takes most of the memory by filling a fixed array puts that array's declaration just ahead of itself.
const ARRAY_SHARE: f64 = 0.5;
const ARRAY_LEAD: f64 = 0.1;

/// A line that reads or prints, and takes more than this share of the time, is worth doing in a faster way.
const STREAM_SHARE: f64 = 0.35;

const PROFILING_TIME: Duration = Duration::from_millis(1500);
/// A line with a smaller share of the cost is not named.
const LEAST_SHARE: f64 = 0.12;
/// A line that takes more nanoseconds than this each time does more than read or print.
const SLOWEST_READ: f64 = 15_000.0;

#[derive(Default)]
pub(super) struct Cost {
    pub growth: Option<Growth>,
    pub is_endless: bool,
    /// The lines that take much of the time.
    pub hot_lines: Vec<usize>,
    /// The one of those whose reading or printing is the cost.
    pub slow_stream_line: Option<usize>,
}

pub(super) fn measure(
    inquiry: &Inquiry,
    outline: &Outline,
    clock: Clock,
    ranking: &mut Ranking,
) -> Result<Cost> {
    let submission = inquiry.submission;
    let failing = &inquiry.failure.case.input;
    let jury = submission.jury;
    let meter = if inquiry.failure.verdict() == Verdict::MemoryLimitExceeded {
        Meter::Memory
    } else {
        Meter::Time
    };
    let limits = Limits {
        time: PROFILING_TIME.min(clock.left() / 3).max(PROFILING_TIME / 5),
        ..submission.limits
    };
    let (profiled, Timings { growth, timings }) = build_and_time(inquiry, outline, clock)?;
    let Some(profiled) = profiled else {
        return Ok(Cost {
            growth,
            ..Cost::default()
        });
    };

    // Probes slow a program, so where there is a smaller input that shows the cost, that is profiled.
    let timing = timings
        .iter()
        .rfind(|timing| timing.seconds < QUICK_SECONDS)
        .or(timings.first());
    let profile = profiled.run(
        &jury.cold,
        timing.map_or(failing, |timing| &timing.input),
        meter,
        limits,
    )?;
    let is_short = inquiry.is_small() || meter == Meter::Time && failing.len() < SMALL_INPUT;
    let is_unexplained = growth.is_none() && !profile.finished && is_short;
    let endless = if is_unexplained {
        endless_loop(outline, &profile)
    } else {
        None
    };
    let mut cost = Cost {
        growth,
        is_endless: endless.is_some(),
        ..Cost::default()
    };
    if let Some((line, reason)) = one_culprit(inquiry, outline, &profile, meter, endless) {
        ranking.add(line, CERTAIN, reason);
    } else {
        let on = match (&cost.growth, timing) {
            (Some(growth), Some(timing)) => say::at_size(&growth.of, grouped(timing.size)),
            _ => say::on_this_input(),
        };
        blame_costly_lines(outline, &profile, meter, &mut cost, &on, ranking);
    }
    Ok(cost)
}

/// Builds the program with a profiler's probes, and meanwhile measures how its time grows.
fn build_and_time(
    inquiry: &Inquiry,
    outline: &Outline,
    clock: Clock,
) -> Result<(Option<Profiled>, Timings)> {
    let submission = inquiry.submission;
    std::thread::scope(|scope| {
        let profiled = scope.spawn(|| {
            Profiled::build(
                &submission.jury.builder,
                &submission.program.source,
                outline,
            )
        });
        let timings = if inquiry.failure.timed_out() {
            growth::measure(inquiry, clock.share(65))?
        } else {
            Timings::default()
        };
        Ok((join(profiled)?, timings))
    })
}

/// The line of an endless loop, or of a statement that never ended, with what is said of it.
fn one_culprit(
    inquiry: &Inquiry,
    outline: &Outline,
    profile: &Profile,
    meter: Meter,
    endless: Option<(&Point, u64)>,
) -> Option<(usize, Text)> {
    Some(match (endless, meter) {
        (Some((point, rounds)), _) if inquiry.is_small() => {
            (point.line, say::endless(grouped(rounds)))
        }
        (Some((point, rounds)), _) => (point.line, say::still_going(grouped(rounds))),
        (None, Meter::Time) => (outline.points[profile.stuck_at?].line, say::stuck_here()),
        (None, Meter::Memory) => (
            outline.points[profile.stuck_at?].line,
            say::allocates_at_once(),
        ),
    })
}

/// The line that takes the most of the time on this input, with its share.
pub(super) fn busiest_line(submission: &Submission, input: &[u8]) -> Result<Option<(usize, f64)>> {
    let jury = submission.jury;
    let Some(parsed) = submission.parsed() else {
        return Ok(None);
    };
    let outline = parsed.outline();
    let Some(profiled) = Profiled::build(&jury.builder, &submission.program.source, &outline)?
    else {
        return Ok(None);
    };
    let profile = profiled.run(
        &jury.cold,
        input,
        Meter::Time,
        Limits {
            time: PROFILING_TIME,
            ..submission.limits
        },
    )?;
    let lines = costly_lines(&outline, &profile, Meter::Time).into_iter();
    Ok(lines
        .map(|line| (line.point.line, line.share))
        .max_by(|a, b| a.1.total_cmp(&b.1)))
}

/// `on` says which input was profiled.
fn blame_costly_lines(
    outline: &Outline,
    profile: &Profile,
    meter: Meter,
    cost: &mut Cost,
    on: &Text,
    ranking: &mut Ranking,
) {
    for line in costly_lines(outline, profile, meter) {
        let count = if profile.finished && line.count == 1 {
            say::once()
        } else if profile.finished {
            say::times(grouped(line.count))
        } else {
            say::times_or_more(grouped(line.count))
        };
        let percent = (100.0 * line.share).round();
        let is_linear = cost
            .growth
            .as_ref()
            .map_or(line.spent < SLOWEST_READ * line.count as f64, |growth| {
                growth.exponent < NEARLY_LINEAR
            });
        let stream = if is_linear && line.share > STREAM_SHARE {
            outline.slow_stream(line.point)
        } else {
            None
        };
        if line.share > STREAM_SHARE && meter == Meter::Time {
            cost.hot_lines.push(line.point.line);
            cost.slow_stream_line = stream.map(|_| line.point.line).or(cost.slow_stream_line);
        }
        let reason = match stream {
            _ if meter == Meter::Memory => {
                say::allocates(grouped((line.spent / f64::from(1 << 20)).round()), count)
            }
            Some(stream) => say::stream_is_the_cost(percent, stream.call, stream.cure),
            None => say::time_goes_here(percent, count, on),
        };
        ranking.add(line.point.line, CERTAIN * line.share, reason);
        if let Some(array) = fixed_array(outline, line.point)
            && meter == Meter::Memory
            && line.share > ARRAY_SHARE
        {
            ranking.add(
                array,
                CERTAIN * line.share + ARRAY_LEAD,
                say::array_fills(line.point.line),
            );
        }
    }
}

/// The innermost loop that was entered early and was still going round at the end, with its rounds.
fn endless_loop<'a, 't>(
    outline: &'a Outline<'t>,
    profile: &Profile,
) -> Option<(&'a Point<'t>, u64)> {
    let charged = || outline.points.iter().zip(&profile.charges);
    let loops = charged().filter(|(point, charge)| {
        point.place == Place::Loop && charge.count > 0 && charge.seen < 0.3
    });
    let going = loops.filter_map(|(point, _)| {
        let (_, round) = charged().find(|(inner, _)| {
            inner.place == Place::Round && inner.node.parent() == Some(point.node)
        })?;
        (round.seen > 0.7 && round.count > 1000).then_some((point, round.count))
    });
    going
        .min_by_key(|(point, _)| point.node.byte_range().len())
        .filter(|(point, _)| !outline.is_for_each(point))
}

struct Costly<'a, 't> {
    /// The line's dearest point.
    point: &'a Point<'t>,
    count: u64,
    spent: f64,
    share: f64,
}

fn costly_lines<'a, 't>(
    outline: &'a Outline<'t>,
    profile: &Profile,
    meter: Meter,
) -> Vec<Costly<'a, 't>> {
    // The cheapest busy point costs little but its probe.
    let busy = profile
        .charges
        .iter()
        .filter(|charge| charge.count >= 1000 && meter == Meter::Time);
    let probe = busy
        .map(|charge| 0.9 * charge.spent / charge.count as f64)
        .min_by(f64::total_cmp)
        .unwrap_or(0.0);
    let mut lines = BTreeMap::<usize, Vec<(f64, u64, &Point)>>::new();
    for (point, charge) in outline.points.iter().zip(&profile.charges) {
        lines.entry(point.line).or_default().push((
            (charge.spent - probe * charge.count as f64).max(0.0),
            charge.count,
            point,
        ));
    }
    let total: f64 = lines.values().flatten().map(|charge| charge.0).sum();
    let costly = |charges: Vec<(f64, u64, &'a Point<'t>)>| {
        let spent: f64 = charges.iter().map(|charge| charge.0).sum();
        let (_, count, point) = charges.into_iter().max_by(|a, b| a.0.total_cmp(&b.0))?;
        Some(Costly {
            point,
            count,
            spent,
            share: spent / total,
        })
        .filter(|line| line.share >= LEAST_SHARE)
    };
    lines.into_values().filter_map(costly).collect()
}

/// A C array takes its memory when it is first written to. This is the line that declares the one that a point names.
fn fixed_array(outline: &Outline, point: &Point) -> Option<usize> {
    let named = descendants(point.node)
        .into_iter()
        .filter_map(|node| outline.variable(point, outline.text_of(node)));
    named
        .into_iter()
        .find(|variable| {
            variable.fixed_dimensions > 0 && variable.kind.depth == variable.fixed_dimensions
        })
        .map(|variable| line_of(variable.node))
}
