//! A program on one input, step by step and round by round.

pub(super) mod moments;
mod rounds;
pub(super) mod values;

pub(crate) use rounds::Rounds;
pub(crate) use values::{Form, Shown};

use crate::control::Cutoff;
use crate::error::Result;
use crate::jury::{Case, Jury};
use crate::problem::Compare;
use crate::run::Limits;
use crate::source::instrument::{Recording, Sampling, Traced};
use crate::source::outline::{Outline, Place};
use crate::words::{Text, excerpt, grouped, joined, why as say};
use moments::{Moment, moments};
use values::History;

/// A longer run is folded to its beginning, the steps up to the first wrong token, and its end.
const MOST_STEPS: usize = 600;
const BEFORE_WRONG: usize = 250;
const AT_THE_END: usize = 50;
/// A run that is too long to record whole has each line recorded only so often.
const CAP: usize = 40;
/// For the rounds, variables are recorded for so many steps.
const STEPS_FOR_ROUNDS: usize = 4000;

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
    pub rounds: Option<Rounds>,
    /// Whether it ended cleanly and was not stopped.
    pub is_whole: bool,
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
    /// None if it takes no step.
    pub(super) fn record(
        jury: &Jury,
        traced: &Traced,
        outline: &Outline,
        case: &Case,
        limits: Limits,
    ) -> Result<Option<RunSteps>> {
        let run = |sampling: &Sampling| {
            traced.run(&jury.cold, &case.input, sampling, limits, Cutoff::NEVER)
        };
        let wrong_at = |recording: &Recording| {
            let difference = Compare::TOKENS
                .judge(case.expected.as_deref()?, &recording.output)
                .difference;
            Some(difference?[1]).filter(|&at| {
                at < recording.output.len() && !recording.output[at..].trim_ascii().is_empty()
            })
        };
        let mut notes = Vec::new();
        let mut cap = 0;
        let mut recording = run(&Sampling::first(MOST_STEPS, cap))?;
        if recording.is_cut
            && let capped = run(&Sampling::first(MOST_STEPS, CAP))?
            && !capped.is_cut
        {
            (recording, cap) = (capped, CAP);
            notes.push(say::run_capped(CAP));
        }
        let total = recording.events.len();
        if total == 0 {
            return Ok(None);
        }
        notes.extend(recording.is_cut.then(|| say::run_cut(grouped(total))));
        if total > MOST_STEPS {
            let printing = |at| {
                recording
                    .events
                    .partition_point(|event| event.printed <= at)
                    + 2
            };
            let wrong = wrong_at(&recording)
                .map_or(total, printing)
                .max(BEFORE_WRONG);
            let stretches = [
                0..MOST_STEPS - BEFORE_WRONG - AT_THE_END,
                wrong - BEFORE_WRONG..wrong,
                total - AT_THE_END..total,
            ];
            recording = run(&Sampling { stretches, cap })?;
            if cap == 0 {
                notes.push(say::run_folded(grouped(total)));
            }
        }
        let wrong_at = wrong_at(&recording);
        let steps = told(outline, &recording, moments(outline, &recording), cap == 0);
        Ok(Some(RunSteps {
            first_wrong: wrong_at.and_then(|at| steps.iter().position(|step| step.printed > at)),
            rounds: Rounds::of(
                outline,
                &run(&Sampling::first(STEPS_FOR_ROUNDS, rounds::MOST_ROUNDS + 1))?,
            ),
            is_whole: recording.is_clean && !recording.is_cut,
            output: recording.output,
            steps,
            wrong_at,
            notes,
        }))
    }
}

/// In Python and JavaScript the top level's loop counters are globals too. Within a function, only those that it names are its business.
fn hide_strangers(outline: &Outline, moments: &mut [Moment]) {
    if outline.dialect.is_typed() {
        return;
    }
    for body in outline
        .points
        .iter()
        .filter(|point| point.place == Place::Entry)
    {
        let named = outline.names_in(body.node);
        for moment in moments
            .iter_mut()
            .filter(|moment| outline.points[moment.point].function == body.function)
        {
            moment.values.retain(|(index, _)| {
                outline.variables[*index].function == body.function
                    || named.contains(&outline.variables[*index].name)
            });
        }
    }
}

/// `is_counted` says whether the number of steps that are left out is known.
fn told(
    outline: &Outline,
    recording: &Recording,
    mut moments: Vec<Moment>,
    is_counted: bool,
) -> Vec<RunStep> {
    hide_strangers(outline, &mut moments);
    let mut history = History::of(&moments);
    let mut printed = 0;
    let name = |point: usize| {
        outline.points[point]
            .function
            .map_or("", |function| outline.functions[function].name)
            .to_owned()
    };
    let step = |(index, moment): (usize, &Moment)| {
        let line = outline.points[moment.point].line;
        let (variables, changes) = history.advance(outline, moment, index);
        let new = &recording.output[printed.min(moment.printed)..moment.printed];
        printed = moment.printed;
        let mut facts = match moment.skipped {
            0 => Vec::new(),
            skipped if is_counted => vec![say::steps_left_out(grouped(skipped))],
            _ => vec![say::later()],
        };
        facts.extend(what_happens(outline, moment, &changes));
        if !new.trim_ascii().is_empty() && moment.skipped == 0 {
            facts.push(say::prints(excerpt(new.trim_ascii())));
        }
        if facts.is_empty() {
            facts.push(Text::verbatim(excerpt(
                outline
                    .text
                    .lines()
                    .nth(line - 1)
                    .unwrap_or_default()
                    .trim()
                    .as_bytes(),
            )));
        }
        RunStep {
            line,
            text: say::step(line, Text::join(&facts, " · ")),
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

fn what_happens(outline: &Outline, moment: &Moment, changes: &[String]) -> Vec<Text> {
    const MOST_CHANGES: usize = 4;
    let point = &outline.points[moment.point];
    let mut facts = Vec::new();
    if let (Place::Loop, Some(arrays)) = (point.place, outline.filled_by(point.node)) {
        return vec![say::fills(joined(arrays, ", "))];
    }
    if let (Place::Entry, Some(function)) = (point.place, point.function) {
        facts.push(say::is_called(outline.functions[function].name));
    }
    facts.extend(moment.is_resumed.then(say::call_returns));
    facts.extend(moment.holds.map(|holds| {
        if holds {
            say::condition_holds()
        } else {
            say::condition_fails()
        }
    }));
    if !changes.is_empty() {
        let more = if changes.len() > MOST_CHANGES {
            ", …"
        } else {
            ""
        };
        facts.push(Text::verbatim(
            joined(changes.iter().take(MOST_CHANGES), ", ") + more,
        ));
    }
    facts
}
