//! A traced algorithm in, steps and pictures out.
//!
//! Each problem's module watches the real algorithm, and tells what it sees as a [`Story`]: steps
//! whose pictures are a few kinds of [`Panel`]. The terminal and the page both draw from that.

mod cards;
mod chain;
mod good_sequence;
mod hanoi;
mod ordering;
mod page;
mod scene;
mod stones;
mod story;

use std::time::{Duration, Instant};

pub(crate) use page::{SCRIPT, STYLE, page};
pub(crate) use scene::{Cell, Figure, Mark, Node, Panel, Point};
pub(crate) use story::{Explanation, Story};

use crate::algo::Observer;
use crate::error::{Error, ErrorKind, Result};
use crate::input::{Fault, decode, token_offset};
use crate::problem::{Method, Problem};
use crate::words::{Lang, explain as say, grouped};

/// How a built-in problem is explained.
struct Topic {
    /// The method that the problem is usually taught by.
    textbook: &'static str,
    /// The greatest first number of an input that is traced.
    most: i128,
    tell: fn(&mut Story, &[i128]),
    /// Runs a method, counting what it does.
    count: fn(&str, &[i128], &mut Steps),
}

/// An observer that only counts.
#[derive(Default)]
struct Steps(u64);

impl<Event> Observer<Event> for Steps {
    fn see(&mut self, _: Event) {
        self.0 += 1;
    }
}

fn topic(problem: &Problem) -> Result<Topic> {
    match problem.as_built_in().map(|_| problem.id()) {
        Some("16936") => Ok(chain::TOPIC),
        Some("12886") => Ok(stones::TOPIC),
        Some("29158") => Ok(cards::TOPIC),
        Some("16496") => Ok(ordering::LARGEST),
        Some("1422") => Ok(ordering::WITH_REPEATS),
        Some("2661") => Ok(good_sequence::TOPIC),
        Some("11729") => Ok(hanoi::MOVES),
        Some("1914") => Ok(hanoi::COUNT),
        _ => Err(Error::new(
            ErrorKind::Problem,
            say::only_built_in(problem.id()),
        )),
    }
}

/// An error unless the problem is one that can be explained.
pub(crate) fn check_explainable(problem: &Problem) -> Result<()> {
    topic(problem).map(drop)
}

/// The method and the input's numbers. By default it is the textbook method, if that goes so far.
fn prepare(
    problem: &Problem,
    topic: &Topic,
    input: &[u8],
    method: Option<&str>,
) -> Result<(&'static Method, Vec<i128>)> {
    let (method, numbers) = match method {
        None => problem
            .prepare(input, Some(topic.textbook))
            .or_else(|_| problem.prepare(input, None))?,
        named => problem.prepare(input, named)?,
    };
    if numbers[0] > topic.most {
        let text = decode(input)?;
        return Err(Fault::new(
            token_offset(&text, 0),
            say::too_large_to_trace(grouped(topic.most)),
        )
        .locate(&text));
    }
    Ok((method, numbers))
}

pub(crate) fn explain(
    problem: &Problem,
    input: &[u8],
    method: Option<&str>,
    lang: Lang,
) -> Result<Explanation> {
    let topic = topic(problem)?;
    let (method, numbers) = prepare(problem, &topic, input, method)?;
    let text = decode(input)?;
    let shown = problem
        .solve_spec()
        .and_then(|spec| spec.shape(&text).ok())
        .unwrap_or_default()
        .text();
    let mut story = Story::new(problem, method, &shown, lang);
    (topic.tell)(&mut story, &numbers);
    Ok(story.explanation)
}

/// A method's steps on an input, and its time.
type Cost = (u64, Duration);

/// Each method, with its cost if it goes that far.
pub(crate) fn compare(
    problem: &Problem,
    input: &[u8],
) -> Result<Vec<(&'static Method, Option<Cost>)>> {
    const ENOUGH: Duration = Duration::from_millis(30);
    let topic = topic(problem)?;
    let (_, numbers) = prepare(problem, &topic, input, None)?;
    let mut rows = Vec::new();
    let Some(native) = problem.as_built_in().map(|built_in| built_in.native) else {
        return Ok(rows);
    };
    for method in native.methods() {
        if numbers.iter().any(|&number| number > method.most) {
            rows.push((method, None));
            continue;
        }
        let mut steps = Steps::default();
        let mut least = Duration::MAX;
        let started = Instant::now();
        // The time is that of the untraced code: the least of as many runs as fit in a moment.
        while least == Duration::MAX || started.elapsed() < ENOUGH {
            let before = Instant::now();
            native.solve(
                method.name,
                std::hint::black_box(&numbers),
                &mut std::io::sink(),
            )?;
            least = least.min(before.elapsed());
        }
        (topic.count)(method.name, &numbers, &mut steps);
        rows.push((method, Some((steps.0.max(1), least))));
    }
    Ok(rows)
}
