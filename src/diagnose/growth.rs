//! How the program's time grows, from runs of the program itself on inputs of the failing one's kind.

use std::time::Duration;

use super::Growth;
use super::clock::Clock;
use super::inquiry::Inquiry;
use crate::control::Cutoff;
use crate::error::Result;
use crate::inputs::Recipe;
use crate::jury::Supply;
use crate::run::{Ending, Execution, Limits, Request};
use crate::words::{Text, grouped, why as say};

/// A run is measured if it takes this many seconds more than the least input's, and is long enough at the second.
const MEASURABLE: f64 = 0.025;
const ENOUGH: f64 = 0.3;
const PATIENCE: Duration = Duration::from_millis(1500);
const MOST_RUNS: usize = 22;
/// An input of no more bytes is slow for the values of its numbers, and not for its size.
const FEW_NUMBERS: usize = 20;
/// A power above this is taken for exponential growth.
const STEEPEST: f64 = 4.6;

/// One run that ended.
pub(super) struct Timing {
    pub size: i128,
    pub input: Vec<u8>,
    /// Beyond those of the quickest.
    pub seconds: f64,
}

#[derive(Default)]
pub(super) struct Timings {
    pub growth: Option<Growth>,
    /// Those that could be measured, from the least.
    pub timings: Vec<Timing>,
}

/// Inputs of one kind at any size.
enum Family {
    Recipe(Recipe),
    /// The failing input with the token at this index changed.
    Number(usize, i128),
}

pub(super) fn measure(inquiry: &Inquiry, clock: Clock) -> Result<Timings> {
    let mut supply = Supply::new(inquiry.submission.jury);
    let tokens: Vec<&[u8]> = inquiry
        .failure
        .case
        .input
        .split(u8::is_ascii_whitespace)
        .filter(|token| !token.is_empty())
        .take(13)
        .collect();
    let numbers = tokens.iter().enumerate().filter_map(|(index, token)| {
        Some((
            str::from_utf8(token).ok()?.parse::<i64>().ok()?.into(),
            index,
        ))
    });
    let mut numbers: Vec<(i128, usize)> = numbers
        .filter(|&(number, _)| tokens.len() <= 12 && number >= 8)
        .collect();
    numbers.sort_unstable_by(|a, b| b.cmp(a));
    let greatest = numbers
        .into_iter()
        .take(3)
        .map(|(number, index)| Family::Number(index, number));
    let usual = supply
        .parts()?
        .filter(|parts| parts.sizes > 0)
        .map(|parts| Recipe::usual(parts, inquiry.seed))
        .unwrap_or_default();
    let mut recipes = Vec::new();
    if !usual.is_empty() && inquiry.failure.case.input.len() > FEW_NUMBERS {
        recipes.extend(inquiry.recipe);
        recipes.extend(usual.into_iter().take(4));
    }
    let recipes = recipes
        .into_iter()
        .map(|recipe| Family::Recipe(recipe.uncapped()));
    for family in greatest.chain(recipes) {
        let timings = climb(inquiry, &mut supply, &family, clock)?;
        if let Some(growth) = fit(inquiry, &mut supply, &family, &timings)? {
            return Ok(Timings {
                growth: Some(growth),
                timings,
            });
        }
    }
    Ok(Timings::default())
}

impl Family {
    /// An input of about this size, and its size.
    fn at(
        &self,
        inquiry: &Inquiry,
        supply: &mut Supply,
        size: i128,
    ) -> Result<Option<(i128, Vec<u8>)>> {
        let (index, size) = match *self {
            Family::Recipe(recipe) => {
                return Ok(supply
                    .make(recipe.capped(size))?
                    .map(|made| (made.widest, made.text)));
            }
            Family::Number(index, own) => (index, size.min(own)),
        };
        let mut input = Vec::new();
        let mut count = 0;
        for piece in inquiry
            .failure
            .case
            .input
            .split_inclusive(u8::is_ascii_whitespace)
        {
            let token = piece.trim_ascii_end();
            input.extend(if count == index && !token.is_empty() {
                [size.to_string().as_bytes(), &piece[token.len()..]].concat()
            } else {
                piece.to_vec()
            });
            count += usize::from(!token.is_empty());
        }

        Ok(supply.is_valid(&input)?.then_some((size, input)))
    }

    /// The greatest size that the problem allows, as far as is known.
    fn limit(&self, inquiry: &Inquiry, supply: &mut Supply) -> Result<i128> {
        Ok(match *self {
            Family::Recipe(recipe) => supply.make(recipe)?.map_or(0, |made| made.widest),
            Family::Number(index, own) => {
                let fields = inquiry
                    .submission
                    .jury
                    .problem
                    .description()
                    .map(|spec| spec.leading_numbers())
                    .unwrap_or_default();
                fields.get(index).map_or(own, |&(_, most)| most)
            }
        })
    }
}

/// Small sizes go up by steps, as the growth may be exponential. Others go up the faster, the shorter their run was.
fn next_size(size: i128, seconds: f64) -> i128 {
    if size < 32 {
        size + 7
    } else if seconds > MEASURABLE {
        size * 2
    } else if seconds > MEASURABLE / 5.0 {
        size * 3
    } else {
        size * 6
    }
}

fn timed_run(inquiry: &Inquiry, input: &[u8], cutoff: Cutoff) -> Result<Execution> {
    const MOST_OUTPUT: usize = 64 << 20;
    let submission = inquiry.submission;
    let limits = Limits {
        time: PATIENCE,
        ..submission.limits
    };
    let request = Request {
        cutoff,
        ..Request::new(input, limits, MOST_OUTPUT)
    };
    submission.jury.cold.run(&submission.program, request)
}

/// Raises the size until a run is long enough, and goes back by halves from one that is too long.
fn climb(
    inquiry: &Inquiry,
    supply: &mut Supply,
    family: &Family,
    clock: Clock,
) -> Result<Vec<Timing>> {
    let mut timings = Vec::<Timing>::new();
    let mut least = f64::INFINITY;
    let mut size = 4;
    let mut fits = 0;
    let mut too_great = None;
    for _ in (0..MOST_RUNS).take_while(|_| clock.left() > PATIENCE / 2) {
        let mut seconds = 0.0;
        if let Some((made, input)) = family.at(inquiry, supply, size)? {
            let run = timed_run(inquiry, &input, Cutoff::when(&|| clock.is_up()))?;
            if run.ending != Ending::Clean {
                too_great = Some(made.min(size));
            } else if made <= fits && size > made {
                break;
            } else {
                least = least.min(run.time.as_secs_f64());
                (fits, seconds) = (made, run.time.as_secs_f64() - least);
                // A runtime that is slow to start varies by more than a short run takes.
                if seconds > MEASURABLE.max(least / 2.0) {
                    timings.push(Timing {
                        size: made,
                        input,
                        seconds,
                    });
                }
            }
        }
        size = match too_great {
            _ if seconds > ENOUGH && timings.len() > 1 => break,
            None if seconds > ENOUGH => break,
            Some(great) if great - fits <= 1 => break,
            Some(great) => (fits.max(1) * great).isqrt().max(fits + 1),
            None => next_size(size, seconds),
        };
    }
    // One long run needs a shorter one beside it.
    if let [only] = &timings[..] {
        let size = if only.size < 64 {
            only.size - 2
        } else {
            only.size * 3 / 5
        };
        if let Some((size, input)) = family.at(inquiry, supply, size)? {
            let run = timed_run(inquiry, &input, Cutoff::NEVER)?;
            let seconds = run.time.as_secs_f64() - least;
            if run.ending == Ending::Clean && seconds > MEASURABLE / 2.0 {
                timings.insert(
                    0,
                    Timing {
                        size,
                        input,
                        seconds,
                    },
                );
            }
        }
    }
    Ok(timings)
}

/// None unless the runs show a growth that comes near the time limit.
fn fit(
    inquiry: &Inquiry,
    supply: &mut Supply,
    family: &Family,
    timings: &[Timing],
) -> Result<Option<Growth>> {
    let Some((last, first)) = timings
        .last()
        .zip(timings.get(timings.len().saturating_sub(3)))
        .filter(|(last, first)| last.size > first.size)
    else {
        return Ok(None);
    };
    let exponent =
        libm::log(last.seconds / first.seconds) / libm::log(last.size as f64 / first.size as f64);
    let limit = family.limit(inquiry, supply)?.max(last.size);
    let doubling = (last.size - first.size) as f64 / libm::log2(last.seconds / first.seconds);
    // The nearest half is likelier to be the true power than the measured one is.
    let power = (2.0 * exponent).round() / 2.0;
    let seconds = last.seconds
        * if exponent > STEEPEST {
            libm::exp2((limit - last.size) as f64 / doubling)
        } else {
            libm::pow(limit as f64 / last.size as f64, power)
        };
    if exponent < 0.25 || seconds < inquiry.submission.limits.time.as_secs_f64() / 3.0 {
        return Ok(None);
    }
    let place = match family {
        Family::Number(index, _) => Some(*index),
        Family::Recipe(_) => last
            .input
            .split(u8::is_ascii_whitespace)
            .take(8)
            .position(|token| token == last.size.to_string().as_bytes()),
    };
    let names = supply.leading_names()?;
    let of = place
        .and_then(|place| names.get(place))
        .filter(|name| !name.is_empty())
        .map_or("N".to_owned(), String::clone);
    let rate = match power {
        _ if exponent > STEEPEST => say::doubles_every(&of, format!("{doubling:.1}")),
        0.5 => say::about(format!("√{of}")),
        1.0 => say::about(&of),
        2.0 => say::about(format!("{of}²")),
        3.0 => say::about(format!("{of}³")),
        _ => say::about(format!("{of}^{power}")),
    };
    let summary = say::growth(rate, duration(seconds), &of, grouped(limit));
    Ok(Some(Growth {
        exponent: (10.0 * exponent).round() / 10.0,
        of,
        summary,
    }))
}

fn duration(seconds: f64) -> Text {
    match seconds {
        ..10.0 => say::seconds(format!("{seconds:.1}")),
        ..600.0 => say::seconds(seconds.round()),
        ..7200.0 => say::minutes((seconds / 60.0).round()),
        ..172_800.0 => say::hours((seconds / 3600.0).round()),
        ..31_536_000.0 => say::days((seconds / 86_400.0).round()),
        _ => say::over_a_year(),
    }
}
