//! The lines that work out what a failing run prints, for a program of which no experiment singles out a line.

use std::collections::BTreeMap;

use super::samples::Sample;
use crate::source::outline::{Outline, Place, Point, descendants, dialect};
use crate::words::{Text, why as say};

/// With more, naming them tells a learner nothing that the source does not.
const MOST_LINES: usize = 3;

/// Each line with what is said of it. There is none unless the run prints on one line only, so that the wrong token is that line's.
pub(super) fn lines_of_the_output<'t>(
    outline: &Outline<'t>,
    failing: &Sample,
) -> BTreeMap<usize, Text> {
    let reached = outline
        .points
        .iter()
        .enumerate()
        .filter(|(index, _)| failing.reaches(*index));
    let reached = Vec::from_iter(reached.map(|(_, point)| point));
    let printing = Vec::from_iter(reached.iter().filter(|point| outline.prints(point)));
    let [printing] = printing[..] else {
        return BTreeMap::new();
    };
    let mut lines = BTreeMap::new();
    let mut names = Vec::new();
    for value in outline.printed_by(printing.node) {
        names.extend(outline.names_in(value));
        if descendants(value)
            .into_iter()
            .any(|part| dialect::is_binary(part) || dialect::is_call(part))
        {
            lines.insert(printing.line, say::works_out_the_output());
        }
    }
    for point in reached
        .into_iter()
        .filter(|point| is_computing(outline, point))
    {
        if let Some(name) = outline
            .written_in(point.node)
            .into_iter()
            .find(|name| names.contains(name))
        {
            lines
                .entry(point.line)
                .or_insert(say::works_out_what_is_printed(name));
        }
    }
    if lines.len() > MOST_LINES {
        lines.clear();
    }
    lines
}

/// Whether it is a statement that does more than read the input, or set a first value.
fn is_computing<'t>(outline: &Outline<'t>, point: &Point<'t>) -> bool {
    matches!(point.place, Place::Statement | Place::Declaration)
        && !outline.reads_input(point.node)
        && !outline.sets_a_constant(point.node)
}
