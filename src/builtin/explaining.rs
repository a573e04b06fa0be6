//! Explaining a built-in problem's input, and comparing its methods.

use std::time::{Duration, Instant};

use super::catalogue;
use crate::error::{Error, ErrorKind, Result};
use crate::explain::{Explanation, StepCounter, Story, Topic};
use crate::problem::{Method, Problem};
use crate::spec::{Fault, decode, token_offset};
use crate::words::{Lang, explain as say, grouped};

fn topic(problem: &Problem) -> Result<&'static Topic> {
    catalogue::topic(problem)
        .ok_or_else(|| Error::new(ErrorKind::Problem, say::only_built_in(problem.id())))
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
    let (method, numbers) = prepare(problem, topic, input, method)?;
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
#[derive(Clone, Copy)]
pub(crate) struct Cost {
    pub steps: u64,
    pub time: Duration,
}

pub(crate) struct MethodCost {
    pub method: &'static Method,
    /// None if the method does not go as far as the input.
    pub cost: Option<Cost>,
}

pub(crate) fn compare(problem: &Problem, input: &[u8]) -> Result<Vec<MethodCost>> {
    const ENOUGH: Duration = Duration::from_millis(30);
    let topic = topic(problem)?;
    let (_, numbers) = prepare(problem, topic, input, None)?;
    let mut rows = Vec::new();
    let Some(native) = problem.native() else {
        return Ok(rows);
    };
    for method in native.methods() {
        if numbers.iter().any(|&number| number > method.most) {
            rows.push(MethodCost { method, cost: None });
            continue;
        }
        let mut steps = StepCounter::default();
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
        rows.push(MethodCost {
            method,
            cost: Some(Cost {
                steps: steps.0.max(1),
                time: least,
            }),
        });
    }
    Ok(rows)
}
