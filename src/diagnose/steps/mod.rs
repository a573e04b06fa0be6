//! The learner's program on the failing input, step by step.

mod moments;
mod values;

use std::ops::Range;

pub(crate) use values::Form;

use super::inquiry::Inquiry;
use crate::error::Result;
use crate::problem::Compare;
use crate::source::instrument::{Recording, Traced};
use crate::source::outline::{Outline, Place};
use crate::words::{Text, excerpt, grouped, joined, why as say};
use moments::{Moment, moments};
use values::{History, Shown};

/// A longer run is folded to its beginning, the steps up to the first wrong token, and its end.
const MOST_STEPS: usize = 600;
const BEFORE_WRONG: usize = 250;
const AT_THE_END: usize = 50;

#[derive(Clone, Debug)]
pub(crate) struct RunSteps {
    pub steps: Vec<RunStep>,
    /// The index of the step that prints the first wrong token.
    pub first_wrong: Option<usize>,
    /// All that the program printed.
    pub output: Vec<u8>,
    /// Where in that it is first wrong.
    pub wrong_at: Option<usize>,
    /// How the run was folded or cut, if it was.
    pub notes: Vec<Text>,
}

/// A line, and how things stand once it has run.
#[derive(Clone, Debug)]
pub(crate) struct RunStep {
    /// From 1.
    pub line: usize,
    pub text: Text,
    /// How many calls are open, and the innermost few as a function and its line, the innermost last.
    pub depth: usize,
    pub calls: Vec<(String, usize)>,
    pub variables: Vec<Shown>,
    /// How much of the output has been printed.
    pub printed: usize,
}

impl RunSteps {
    /// None if the program cannot be built to record its steps, or then does something else.
    pub(super) fn record(inquiry: &Inquiry, outline: &Outline) -> Result<Option<RunSteps>> {
        let submission = inquiry.submission;
        let failure = inquiry.failure;
        let jury = submission.jury;
        let Some(traced) = Traced::build(&jury.builder, &submission.program.source, outline)?
        else {
            return Ok(None);
        };
        let run = |stretches: [Range<usize>; 3]| {
            traced.run(
                &jury.cold,
                &failure.case.input,
                &stretches,
                submission.limits,
            )
        };
        let wrong_at = |recording: &Recording| {
            let difference = Compare::TOKENS
                .judge(failure.case.expected.as_deref()?, &recording.output)
                .difference;
            Some(difference?[1]).filter(|&at| {
                at < recording.output.len() && !recording.output[at..].trim_ascii().is_empty()
            })
        };
        let mut recording = run([0..MOST_STEPS, 0..0, 0..0])?;
        let total = recording.events.len();
        let is_mended = failure.execution.ending == crate::run::Ending::Clean
            && !recording.is_cut
            && super::samples::is_right(jury, &failure.case, Some(&recording.output))?;
        if total == 0 || is_mended {
            return Ok(None);
        }
        let mut notes = Vec::from_iter(recording.is_cut.then(|| say::run_cut(grouped(total))));
        if total > MOST_STEPS {
            let wrong = wrong_at(&recording)
                .map_or(total, |at| {
                    recording
                        .events
                        .partition_point(|event| event.printed <= at)
                        + 2
                })
                .max(BEFORE_WRONG);
            recording = run([
                0..MOST_STEPS - BEFORE_WRONG - AT_THE_END,
                wrong - BEFORE_WRONG..wrong,
                total - AT_THE_END..total,
            ])?;
            notes.push(say::run_folded(grouped(total)));
        }
        let wrong_at = wrong_at(&recording);
        let steps = told(outline, &recording, &moments(outline, &recording));
        let first_wrong = wrong_at.and_then(|at| steps.iter().position(|step| step.printed > at));
        Ok(Some(RunSteps {
            steps,
            first_wrong,
            output: recording.output,
            wrong_at,
            notes,
        }))
    }
}

fn told(outline: &Outline, recording: &Recording, moments: &[Moment]) -> Vec<RunStep> {
    let mut history = History::of(moments);
    let mut printed = 0;
    let step = |(index, moment): (usize, &Moment)| {
        let point = &outline.points[moment.point];
        let (variables, changes) = history.advance(outline, moment, index);
        let new = &recording.output[printed.min(moment.printed)..moment.printed];
        printed = moment.printed;
        let function = point
            .function
            .map_or("", |function| outline.functions[function].name);
        let facts = [
            (moment.skipped > 0).then(|| say::steps_left_out(grouped(moment.skipped))),
            (point.place == Place::Entry).then(|| say::is_called(function)),
            moment.is_resumed.then(say::call_returns),
            moment.holds.map(|holds| {
                if holds {
                    say::condition_holds()
                } else {
                    say::condition_fails()
                }
            }),
            (!changes.is_empty()).then(|| {
                Text::verbatim(
                    joined(changes.iter().take(4), ", ")
                        + if changes.len() > 4 { ", …" } else { "" },
                )
            }),
            (!new.trim_ascii().is_empty() && moment.skipped == 0)
                .then(|| say::prints(excerpt(new.trim_ascii()))),
        ];
        let facts: Vec<Text> = facts.into_iter().flatten().collect();
        let code = || {
            Text::verbatim(excerpt(
                outline
                    .text
                    .lines()
                    .nth(point.line - 1)
                    .unwrap_or_default()
                    .trim()
                    .as_bytes(),
            ))
        };
        let name = |point: usize| {
            outline.points[point]
                .function
                .map_or("", |function| outline.functions[function].name)
                .to_owned()
        };
        RunStep {
            line: point.line,
            text: say::step(
                point.line,
                if facts.is_empty() {
                    code()
                } else {
                    Text::join(&facts, " · ")
                },
            ),
            depth: moment.depth,
            calls: moment
                .frames
                .iter()
                .map(|frame| (name(frame.point), outline.points[frame.point].line))
                .collect(),
            variables,
            printed,
        }
    };
    moments.iter().enumerate().map(step).collect()
}
