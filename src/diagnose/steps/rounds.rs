//! The coarse view: the board after each round of the program's main loop.

use super::moments::Moment;
use super::values::{Form, History, Shown, table};
use crate::source::instrument::{Event, Recording};
use crate::source::outline::{Outline, Place, Point};

/// So many rounds are shown, and then the end.
pub(super) const MOST_ROUNDS: usize = 12;

#[derive(Clone, Debug)]
pub(crate) struct Rounds {
    /// The loop's, from 1.
    pub line: usize,
    /// The variables that change, before the first round and after each.
    pub boards: Vec<Vec<Shown>>,
    /// Whether rounds are left out before the last board.
    pub is_cut: bool,
}

/// The first time that a loop runs.
struct LoopRun<'a> {
    line: usize,
    /// The start of each round, and what follows the loop.
    starts: Vec<&'a Event>,
    is_cut: bool,
    /// How many events it spans.
    length: usize,
    /// The variables from outside it that it changes, and whether one of them is a grid.
    changed: Vec<usize>,
    has_grid: bool,
    reads_input: bool,
}

impl Rounds {
    /// None if no loop changes a list or a grid, other than by reading it.
    pub(super) fn of(outline: &Outline, recording: &Recording) -> Option<Rounds> {
        let loops = outline
            .points
            .iter()
            .filter(|point| point.place == Place::Loop);
        let main = loops
            .filter_map(|point| first_run(outline, point, &recording.events))
            .max_by_key(|run| (!run.reads_input, run.has_grid, run.length))?;
        let moments = Vec::from_iter(main.starts.iter().enumerate().map(|(round, event)| {
            Moment {
                point: event.point,
                is_resumed: false,
                holds: None,
                // Nothing has changed in the first board.
                skipped: usize::from(round == 0),
                depth: 0,
                frames: Vec::new(),
                values: event
                    .values
                    .iter()
                    .flatten()
                    .filter(|(variable, _)| main.changed.contains(variable))
                    .cloned()
                    .collect(),
                printed: 0,
            }
        }));
        let mut history = History::of(&moments);
        let boards = moments
            .iter()
            .map(|moment| history.advance(outline, moment, 1).0)
            .collect();
        Some(Rounds {
            line: main.line,
            boards,
            is_cut: main.is_cut,
        })
    }
}

/// The variables that differ between the loop's `head` and a later round's start, and the form of each. Those that it reads are left out.
fn changed_variables<'a, 't>(
    outline: &Outline<'t>,
    point: &Point<'t>,
    head: &Event,
    starts: &[&'a Event],
) -> (Vec<usize>, Vec<Form>) {
    let reading = outline.points.iter().filter(|it| {
        matches!(it.place, Place::Statement | Place::Declaration) && outline.reads_input(it.node)
    });
    let read = Vec::from_iter(
        reading
            .filter(|it| point.node.byte_range().contains(&it.node.start_byte()))
            .flat_map(|it| outline.written_in(it.node)),
    );
    let value_in = |event: &'a Event, variable: usize| {
        event
            .values
            .iter()
            .flatten()
            .find(|(other, _)| *other == variable)
            .map(|(_, value)| value)
    };
    let mut changed = Vec::new();
    let mut forms = Vec::new();
    for (variable, before) in head.values.iter().flatten() {
        if !read.contains(&outline.variables[*variable].name)
            && starts
                .iter()
                .filter_map(|event| value_in(event, *variable))
                .any(|value| value != before)
        {
            changed.push(*variable);
            forms.push(table(before).0);
        }
    }
    (changed, forms)
}

fn first_run<'a, 't>(
    outline: &Outline<'t>,
    point: &Point<'t>,
    events: &'a [Event],
) -> Option<LoopRun<'a>> {
    let is_inside = |event: &Event| {
        point
            .node
            .byte_range()
            .contains(&outline.points[event.point].node.start_byte())
    };
    let first = events.iter().position(is_inside)?;
    let head = &events[first];
    let length = events[first..]
        .iter()
        .take_while(|event| {
            event.depth > head.depth || is_inside(event) && event.depth == head.depth
        })
        .count();
    let mut starts = Vec::from_iter(
        events[first..first + length]
            .iter()
            .filter(|event| (event.point, event.depth) == (head.point, head.depth)),
    );
    let recorded = starts
        .iter()
        .take_while(|event| event.values.is_some())
        .count()
        .min(MOST_ROUNDS + 1);
    // A point past the cap may leave no event at all.
    let is_cut = recorded < starts.len() || recorded > MOST_ROUNDS;
    starts.truncate(recorded);
    let ended_by_its_test = !is_cut
        && events[first + length - 1].point == head.point
        && outline.points[head.point].place == Place::Condition;
    let after = events
        .get(first + length)
        .filter(|event| event.values.is_some() && event.depth == head.depth);
    if !ended_by_its_test {
        starts.extend(after);
    }
    let (changed, forms) = changed_variables(outline, point, head, &starts);
    let has_grid = forms.contains(&Form::Grid);
    let is_worth_showing =
        (has_grid || forms.contains(&Form::Row)) && outline.filled_by(point.node).is_none();
    is_worth_showing.then_some(LoopRun {
        line: point.line,
        starts,
        is_cut: is_cut && after.is_some(),
        length,
        changed,
        has_grid,
        reads_input: outline.reads_input(point.node),
    })
}
