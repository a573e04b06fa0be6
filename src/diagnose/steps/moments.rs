//! From events, each of which comes before a point runs, to how things stand after each.

use serde_json::Value;

use crate::source::instrument::{Event, Recording};
use crate::source::outline::{Outline, Place, ancestors};

/// A moment keeps so many of the innermost calls.
const MOST_FRAMES: usize = 7;

/// An open call.
#[derive(Clone, Copy)]
pub(in crate::diagnose) struct Frame {
    /// No other call has it.
    pub id: usize,
    depth: usize,
    /// The point that it has come to, and that point's event.
    pub point: usize,
    event: usize,
}

pub(in crate::diagnose) struct Moment {
    pub point: usize,
    /// Whether the point had called a function, and is now finished.
    pub is_resumed: bool,
    /// For a condition, what it came to.
    pub holds: Option<bool>,
    /// The events since the moment before that are left out.
    pub skipped: usize,
    pub depth: usize,
    pub frames: Vec<Frame>,
    pub values: Vec<(usize, Value)>,
    pub printed: usize,
}

pub(in crate::diagnose) fn moments(outline: &Outline, recording: &Recording) -> Vec<Moment> {
    let events = &recording.events;
    let mut moments = Vec::new();
    let mut frames = Vec::<Frame>::new();
    let mut skipped = 0;
    for (index, event) in events.iter().enumerate() {
        let is_entry = outline.points[event.point].place == Place::Entry;
        frames.truncate(frames.partition_point(|frame| {
            frame.depth < event.depth || frame.depth == event.depth && !is_entry
        }));
        let id = frames
            .pop_if(|frame| frame.depth == event.depth)
            .map_or(index, |frame| frame.id);
        frames.push(Frame {
            id,
            depth: event.depth,
            point: event.point,
            event: index,
        });
        let next = events.get(index + 1);
        if event.values.is_none() || next.is_some_and(|next| next.values.is_none()) {
            skipped += 1;
            continue;
        }
        // The calls that end before the next event, from the innermost, and then the one that goes on.
        let goes_on_at = next.map_or(0, |next| {
            next.depth
                - usize::from(outline.points[next.point].place == Place::Entry && next.depth > 0)
        });
        let is_cut = next.is_none() && (recording.is_cut || !recording.is_clean);
        let first = if is_cut {
            frames.len() - 1
        } else {
            frames
                .partition_point(|frame| frame.depth <= goes_on_at)
                .saturating_sub(1)
        };
        let levels: Vec<usize> = (first..frames.len())
            .rev()
            .enumerate()
            .filter(|&(count, level)| count < MOST_FRAMES || level == first)
            .map(|(_, level)| level)
            .collect();
        let printer = levels
            .iter()
            .find(|&&level| outline.prints(&outline.points[frames[level].point]))
            .unwrap_or(&levels[0]);
        let mut globals = event.values.clone().unwrap_or_default();
        globals.retain(|(variable, _)| outline.variables[*variable].function.is_none());
        for &level in &levels {
            let frame = frames[level];
            let stays = next.filter(|next| {
                next.depth == frame.depth && outline.points[next.point].place != Place::Entry
            });
            moments.push(Moment {
                point: frame.point,
                is_resumed: frame.event != index,
                holds: stays.and_then(|next| holds(outline, frame.point, next.point)),
                skipped: std::mem::take(&mut skipped),
                depth: level + 1,
                frames: frames[(level + 1).saturating_sub(MOST_FRAMES)..=level].to_vec(),
                values: match stays {
                    Some(next) => before_next(outline, &events[frame.event], next),
                    None => on_leaving(
                        outline,
                        &events[frame.event],
                        next.unwrap_or(event),
                        &mut globals,
                    ),
                },
                printed: if level <= *printer {
                    next.map_or(recording.output.len(), |next| next.printed)
                } else {
                    event.printed
                },
            });
        }
    }
    moments
}

/// The variables once a point has run, if the next event is in another call. By then the caller may have changed a global too,
/// so a new value in `globals` is credited to this point only if it writes that variable.
fn on_leaving(
    outline: &Outline,
    own: &Event,
    next: &Event,
    globals: &mut [(usize, Value)],
) -> Vec<(usize, Value)> {
    let point = &outline.points[own.point];
    let written = if point.place == Place::Entry {
        Vec::new()
    } else {
        outline.written_in(point.node)
    };
    for (variable, value) in globals.iter_mut() {
        let is_written =
            point.scope.contains(variable) && written.contains(&outline.variables[*variable].name);
        if let Some((_, newer)) = next
            .values
            .iter()
            .flatten()
            .find(|(other, _)| other == variable && is_written)
        {
            value.clone_from(newer);
        }
    }
    let latest = |known: &(usize, Value)| {
        globals
            .iter()
            .find(|(variable, _)| *variable == known.0)
            .unwrap_or(known)
            .clone()
    };
    own.values.iter().flatten().map(latest).collect()
}

/// The variables once a point has run, if the next event is in the same call.
fn before_next(outline: &Outline, own: &Event, next: &Event) -> Vec<(usize, Value)> {
    let mut values = next.values.clone().unwrap_or_default();
    // A `for` declares its variable as it is about to test it, which the line before did not do.
    let is_declared_later = |variable: usize| {
        outline.dialect != crate::source::outline::Dialect::Python
            && outline.variables[variable].function.is_some()
            && outline.variables[variable].node.start_byte()
                > outline.points[own.point].node.end_byte()
    };
    values.retain(|(variable, _)| !is_declared_later(*variable));
    // The next round's counter belongs to the loop's own step.
    let is_next_round = matches!(
        outline.points[next.point].place,
        Place::Round | Place::Condition
    ) && own.point != next.point;
    let header = ancestors(outline.points[next.point].node)
        .find(|outer| outer.kind().contains("for_"))
        .filter(|header| {
            is_next_round
                && crate::source::outline::line_of(*header) == outline.points[next.point].line
        });
    if let Some(body) = header.and_then(|header| header.child_by_field_name("body")) {
        let start = header.map_or(0, |header| header.start_byte());
        let counters = header
            .into_iter()
            .flat_map(|header| {
                ["left", "name", "declarator", "update", "increment"]
                    .map(|field| header.child_by_field_name(field))
            })
            .flatten();
        let names: Vec<&str> = counters
            .filter(|part| (start..body.start_byte()).contains(&part.start_byte()))
            .flat_map(crate::source::outline::descendants)
            .map(|part| outline.text_of(part))
            .collect();
        let older = |variable: usize| {
            own.values
                .iter()
                .flatten()
                .find(|(known, _)| *known == variable)
                .cloned()
        };
        values = values
            .into_iter()
            .filter_map(|value| {
                if names.contains(&outline.variables[value.0].name) {
                    older(value.0)
                } else {
                    Some(value)
                }
            })
            .collect();
    }
    values.sort_by_key(|(variable, _)| *variable);
    values
}

/// Whether a condition held, by whether the next point lies in what it guards.
fn holds(outline: &Outline, point: usize, next: usize) -> Option<bool> {
    let condition = Some(&outline.points[point]).filter(|point| point.place == Place::Condition)?;
    let guarded = ancestors(condition.node).find_map(|outer| {
        outer
            .child_by_field_name("consequence")
            .or_else(|| outer.child_by_field_name("body"))
    })?;
    Some(
        point == next
            || guarded
                .byte_range()
                .contains(&outline.points[next].node.start_byte()),
    )
}
