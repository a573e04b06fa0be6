//! Tracing both programs on the failing input and on some passing ones, and choosing the pair that parts first.

use std::collections::BTreeMap;
use std::time::Duration;

use super::lives::{Index, Pairing, Parting, Run, Side};
use super::{counters, tables};
use crate::control::Cutoff;
use crate::diagnose::clock::Clock;
use crate::diagnose::inquiry::Inquiry;
use crate::diagnose::observer::{is_right, spread};
use crate::diagnose::reference::{roomy, traceable};
use crate::diagnose::samples::Samples;
use crate::diagnose::{Divergence, SideBySide};
use crate::error::Result;
use crate::jury::Case;
use crate::source::instrument::{Sampling, Traced};
use crate::source::outline::{Outline, body_of, line_of, loops_round};
use crate::threads::join;
use crate::words::{excerpt, why as say};

const PASSING_INPUTS: usize = 10;
const NEAREST_INPUTS: usize = 3;
/// An input on which the program takes more steps is too long to follow.
const MOST_WORK: u64 = 1 << 24;
/// Each line is recorded so often, and so many steps in all.
const CAP: usize = 70;
const MOST_STEPS: usize = 2500;
/// How many rows and columns round the wrong cell are shown.
const WINDOW: i64 = 8;

/// The learner's traced build is made by `own`, when it is first needed.
pub(in crate::diagnose) fn first_wrong_value<'a>(
    inquiry: &Inquiry,
    outline: &Outline,
    own: &(dyn Fn() -> Result<Option<&'a Traced>> + Sync),
    samples: &Samples,
    time: Duration,
) -> Result<Option<Divergence>> {
    let jury = inquiry.submission.jury;
    let cases = cases(samples);
    let (Some((source, parsed)), 2..) = (traceable(jury).next(), cases.len()) else {
        return Ok(None);
    };
    let (yours, right) = std::thread::scope(|scope| {
        let right = scope.spawn(|| {
            let outline = parsed.outline();
            runs(
                inquiry,
                Traced::build(&jury.builder, &source, &outline)?.as_ref(),
                &outline,
                &cases,
                true,
                Clock::start(time),
            )
        });
        (
            own().and_then(|traced| {
                runs(inquiry, traced, outline, &cases, false, Clock::start(time))
            }),
            join(right),
        )
    });
    let both = yours?
        .into_iter()
        .zip(right?)
        .map(|(yours, right)| yours.zip(right));
    let both = Vec::from_iter(both);
    if both.first().is_none_or(Option::is_none) {
        return Ok(None);
    }
    let (yours, right): (Vec<Run>, Vec<Run>) = both.into_iter().flatten().unzip();
    let parting = first_parting(outline, &yours, &right, &inquiry.mismatch().wrong);
    Ok(parting.map(|parting| told(outline, &yours[0], parting)))
}

/// The failing case, and then passing ones: the most like it, and others of every size.
fn cases(samples: &Samples) -> Vec<&Case> {
    let failing = &samples.failing[0];
    if failing.counts.is_none() || failing.steps() > MOST_WORK || failing.case.input.len() > 1 << 10
    {
        return Vec::new();
    }
    let mut passing = Vec::from_iter(samples.passing.iter().filter(|it| {
        it.counts.is_some()
            && it.steps() <= 4 * failing.steps() + 4000
            && it.case.input.len() < 1 << 9
    }));
    let nearest = Vec::from_iter(passing.drain(..passing.len().min(NEAREST_INPUTS)));
    passing.sort_by_key(|sample| std::cmp::Reverse(sample.steps()));
    let chosen = nearest
        .into_iter()
        .chain(spread(passing, PASSING_INPUTS - NEAREST_INPUTS));
    std::iter::once(failing)
        .chain(chosen)
        .map(|sample| &sample.case)
        .collect()
}

/// A run is none unless it passes or fails with probes as it does without.
fn runs(
    inquiry: &Inquiry,
    traced: Option<&Traced>,
    outline: &Outline,
    cases: &[&Case],
    is_reference: bool,
    clock: Clock,
) -> Result<Vec<Option<Run>>> {
    let submission = inquiry.submission;
    let mut runs = Vec::new();
    for case in cases {
        let (Some(traced), false) = (traced, clock.is_up()) else {
            break;
        };
        let recording = traced.run(
            &submission.jury.cold,
            &case.input,
            &Sampling::first(MOST_STEPS, CAP),
            roomy(submission.limits),
            Cutoff::when(&|| clock.is_up()),
        )?;
        let should_pass = is_reference || !runs.is_empty();
        let is_faithful = recording.is_clean
            && !recording.is_cut
            && is_right(submission.jury, case, Some(&recording.output))? == should_pass;
        runs.push(is_faithful.then(|| Run::of(outline, &recording)));
    }
    Ok(runs)
}

fn first_parting(
    outline: &Outline,
    yours: &[Run],
    right: &[Run],
    printed: &str,
) -> Option<Parting> {
    let mut partings = Vec::new();
    for (&variable, life) in &yours[0].lives {
        let name = outline.variables[variable].node;
        let is_counter = loops_round(name, outline.dialect)
            .first()
            .and_then(|&it| body_of(it))
            .is_some_and(|body| name.start_byte() < body.start_byte());
        let own = Side {
            runs: yours,
            variable,
        };
        let others = right[0]
            .lives
            .iter()
            .filter(|(_, other)| other.dimensions == life.dimensions);
        let others = others
            .map(|(&variable, _)| Side {
                runs: right,
                variable,
            })
            .filter(|other| other.is_computed() == own.is_computed());
        let pairings = Vec::from_iter(others.map(|other| match life.dimensions {
            // A value that is only read may equal the answer on every passing input, if those are all trivial.
            0 if is_counter || !own.is_computed() => Pairing::Unrelated,
            0 => counters::pair(own, other, printed),
            dimensions => tables::pair(own, other, dimensions),
        }));
        // If it could be one of several variables of the reference, and one of them agrees, it is not known to be wrong.
        if !pairings
            .iter()
            .any(|pairing| matches!(pairing, Pairing::Agree))
        {
            partings.extend(pairings.into_iter().filter_map(|pairing| {
                if let Pairing::Part(parting) = pairing {
                    Some(*parting)
                } else {
                    None
                }
            }));
        }
    }
    partings.retain(|parting| parting.is_never_set || parting.yours.line.is_some());
    partings
        .into_iter()
        .min_by_key(|parting| (parting.is_never_set, parting.yours.at))
}

fn told(outline: &Outline, run: &Run, parting: Parting) -> Divergence {
    let Parting {
        variable,
        index,
        yours,
        right,
        is_never_set,
        right_cells,
    } = parting;
    let declared = &outline.variables[variable];
    let dimensions = run.lives[&variable].dimensions;
    let name = match dimensions {
        0 => declared.name.to_owned(),
        1 => format!("{}[{}]", declared.name, index.1),
        _ => format!("{}[{}][{}]", declared.name, index.0, index.1),
    };
    let line = yours.line.unwrap_or(line_of(declared.node));
    let [own_text, right_text] = [&yours.text, &right.text].map(|text| excerpt(text.as_bytes()));
    let sentence = if is_never_set {
        say::left_unset(&name, own_text, right_text)
    } else {
        say::set_wrongly(&name, own_text, right_text, line)
    };
    let own_cells = run.cells_at(variable, if is_never_set { usize::MAX } else { yours.at });
    let tables =
        (dimensions > 0).then(|| side_by_side(&own_cells, &right_cells, index, dimensions == 2));
    Divergence {
        variable: name,
        line,
        yours: yours.text,
        right: right.text,
        sentence,
        tables,
        is_never_set,
    }
}

/// The cells round the wrong one, as far as either table is in use.
fn side_by_side(
    yours: &BTreeMap<Index, &str>,
    right: &BTreeMap<Index, String>,
    wrong: Index,
    is_grid: bool,
) -> SideBySide {
    let filling = yours.values().next_back();
    let used = yours.iter().filter(|&(index, text)| {
        right.contains_key(index) && (Some(text) != filling || yours.len() < 2 * WINDOW as usize)
    });
    let last = used.fold(wrong, |last, (index, _)| {
        (last.0.max(index.0), last.1.max(index.1))
    });
    let window = |wrong: i64, last: i64| {
        let first = wrong.saturating_sub(WINDOW - 2).max(0).min(wrong);
        Vec::from_iter(first..=last.min(first.saturating_add(WINDOW - 1)))
    };
    let rows = window(wrong.0, last.0);
    let columns = window(wrong.1, last.1);
    let cut = |cell: &dyn Fn(Index) -> Option<String>| {
        rows.iter()
            .map(|&row| {
                columns
                    .iter()
                    .map(|&column| cell((row, column)).unwrap_or_default())
                    .collect()
            })
            .collect()
    };
    SideBySide {
        yours: cut(&|index| yours.get(&index).map(|text| excerpt(text.as_bytes()))),
        right: cut(&|index| right.get(&index).map(|text| excerpt(text.as_bytes()))),
        wrong: [
            (wrong.0 - rows[0]) as usize,
            (wrong.1 - columns[0]) as usize,
        ],
        rows: if is_grid { rows } else { Vec::new() },
        columns,
    }
}
