//! The lines that work out what a failing run prints, for a program of which no experiment singles out a line.

use std::collections::BTreeMap;

use tree_sitter::Node;

use super::samples::Sample;
use crate::source::outline::{Outline, Place, Point, ancestors, descendants, dialect, loops_round};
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
    if outline.text_of(printing.node).contains("err") {
        return BTreeMap::new();
    }
    let mut lines = BTreeMap::new();
    let mut values = outline.printed_by(printing.node);
    if values
        .iter()
        .flat_map(|&it| descendants(it))
        .any(dialect::is_binary)
    {
        lines.insert(printing.line, say::works_out_the_output());
    }
    if values.is_empty() {
        // A fixed text is chosen by the condition round it.
        let choice = ancestors(printing.node).find(|it| it.kind() == "if_statement");
        values.extend(choice.and_then(|it| it.child_by_field_name("condition")));
    }
    let names = Vec::from_iter(values.into_iter().flat_map(|it| outline.names_in(it)));
    for &point in &reached {
        if !is_computing(outline, point) || !may_come_before(outline, point, printing) {
            continue;
        }
        let declared = |at: &Point, name: &str| outline.variable(at, name).map(|it| it.node);
        let is_printed = |name: &&str| {
            // A variable is not yet in scope where it is declared.
            let is_declared_here =
                |node: Node| point.node.byte_range().contains(&node.start_byte());
            names.contains(name)
                && declared(printing, name)
                    .is_some_and(|it| declared(point, name) == Some(it) || is_declared_here(it))
        };
        if let Some(name) = outline.written_in(point.node).into_iter().find(is_printed) {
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

fn may_come_before(outline: &Outline, point: &Point, printing: &Point) -> bool {
    let loops = loops_round(printing.node, outline.dialect);
    point.function != printing.function
        || point.line <= printing.line
        || loops_round(point.node, outline.dialect)
            .iter()
            .any(|it| loops.contains(it))
}
