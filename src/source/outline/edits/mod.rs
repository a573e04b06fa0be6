//! The small edits that a mistake is often one of.

mod calls;
mod conditions;
mod containers;
mod declarations;
mod expressions;
mod literals;
mod manners;
mod moves;
mod omissions;
mod operators;
mod renaming;
mod statements;

use std::collections::HashSet;
use std::ops::Range;

use tree_sitter::Node;

use super::{Outline, Place, Point, Variable};

/// What kind of change an edit is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    /// `<` for `<=`, or the like.
    Boundary,
    Operator,
    /// A number by one, or to another that the program has.
    Constant,
    /// One more or less than an expression.
    Offset,
    Name,
    Text,
    /// A wider type, or a longer array.
    Room,
    /// Leaving out a statement or a term.
    Removal,
    /// One more term in a condition.
    Guard,
    /// A condition turned round, or made constant.
    Override,
    Structure,
    /// Giving a variable its first value, or giving it that again.
    Reset,
    /// A statement moved before or after its neighbour, or into or out of a block.
    Move,
    /// A step or a term that was left out: a `max`, an early exit, a sort.
    Addition,
    /// The usual cure of one of the usual traps.
    Remedy,
}

impl Change {
    /// How likely an edit of this kind that mends the tests is to be on the line at fault.
    pub(crate) fn weight(self) -> f64 {
        match self {
            Change::Boundary | Change::Text | Change::Remedy => 1.0,
            Change::Room | Change::Constant | Change::Structure | Change::Reset => 0.85,
            Change::Operator | Change::Name | Change::Removal | Change::Move => 0.8,
            Change::Addition => 0.75,
            Change::Offset => 0.7,
            Change::Guard | Change::Override => 0.6,
        }
    }
}

/// The part of a source that can be swapped, as it runs, for its edited form.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Host {
    Statement(Range<usize>),
    Condition(Range<usize>),
    Value(Range<usize>),
    /// An expression whose value is not used.
    Effect(Range<usize>),
    /// The edit is a new statement, which goes before this part.
    Before(Range<usize>),
    /// The edit needs a build of its own.
    Whole,
}

impl Host {
    pub(crate) fn range(&self) -> Option<Range<usize>> {
        match self {
            Host::Statement(range)
            | Host::Condition(range)
            | Host::Value(range)
            | Host::Effect(range)
            | Host::Before(range) => Some(range.clone()),
            Host::Whole => None,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Edit {
    pub change: Change,
    /// The line that it tells of, from 1.
    pub line: usize,
    /// The point that must be reached for it to matter.
    pub point: usize,
    pub host: Host,
    /// In order, and apart.
    splices: Vec<Splice>,
}

/// A part of a source, and the text that takes its place.
pub(crate) type Splice = (Range<usize>, String);

/// The first token of a failing output that is wrong, and the answer's token there.
#[derive(Default)]
pub(crate) struct Mismatch {
    pub wrong: String,
    pub right: String,
}

impl Mismatch {
    /// By how much the wrong token is too large, if both are integers.
    fn excess(&self) -> Option<i64> {
        self.wrong
            .parse::<i64>()
            .ok()?
            .checked_sub(self.right.parse().ok()?)
    }
}

impl Edit {
    /// An edit with a build of its own. Splices that overlap an earlier one are left out.
    pub(crate) fn alone(change: Change, line: usize, mut splices: Vec<Splice>) -> Edit {
        splices.sort_by_key(|(range, _)| (range.start, range.end));
        splices.dedup_by(|later, earlier| later.0.start < earlier.0.end || later == earlier);
        Edit {
            change,
            line,
            point: 0,
            host: Host::Whole,
            splices,
        }
    }

    pub(crate) fn is_same_as(&self, other: &Edit) -> bool {
        self.splices == other.splices
    }

    /// A part of the source that holds all of the edit, with the edit made.
    pub(crate) fn apply(&self, text: &str, part: Range<usize>) -> String {
        let mut edited = String::new();
        let mut copied = part.start;
        for (range, replacement) in &self.splices {
            edited.extend([&text[copied..range.start], replacement]);
            copied = range.end;
        }
        edited + &text[copied..part.end]
    }

    /// The whole source with the edit made, and without the lines that it leaves blank.
    pub(crate) fn whole(&self, text: &str) -> String {
        let with_its_line = |(range, new): &Splice| {
            let before = text[..range.start].trim_end_matches([' ', '\t']);
            let after = text[range.end..].trim_start_matches([' ', '\t']);
            let ends_its_line = after.is_empty() || after.starts_with(['\r', '\n']);
            let start = match before.strip_suffix('\n') {
                Some(earlier) if new.is_empty() && ends_its_line => {
                    earlier.trim_end_matches('\r').len()
                }
                _ => range.start,
            };
            (start..range.end, new.clone())
        };
        Edit::alone(
            self.change,
            self.line,
            self.splices.iter().map(with_its_line).collect(),
        )
        .apply(text, 0..text.len())
    }

    /// In how many places it changes the source.
    pub(crate) fn places(&self) -> usize {
        self.splices.len()
    }

    /// The text that it adds.
    pub(crate) fn addition(&self) -> &str {
        self.splices[0].1.trim()
    }
}

/// Gathers the edits of one source.
struct Editor<'a, 't> {
    outline: &'a Outline<'t>,
    mismatch: &'a Mismatch,
    point: usize,
    host: Host,
    edits: Vec<Edit>,
}

impl<'t> Outline<'t> {
    /// Every edit, with no two alike.
    pub(crate) fn edits(&self, mismatch: &Mismatch) -> Vec<Edit> {
        let mut editor = Editor {
            outline: self,
            mismatch,
            point: 0,
            host: Host::Whole,
            edits: Vec::new(),
        };
        for (index, &Point { place, node, .. }) in self.points.iter().enumerate() {
            editor.point = index;
            match place {
                Place::Statement => editor.statement(node),
                Place::Condition => editor.condition(node),
                Place::Declaration | Place::Global => editor.declaration(node),
                Place::Loop => editor.loop_header(node),
                Place::Round => editor.resets(node),
                Place::Entry => {}
            }
            editor.moves();
            editor.omissions();
            editor.base_cases();
            editor.renamings();
        }
        editor.widen_all();
        let mut edits = editor.edits;
        edits.sort_by(|a, b| b.change.weight().total_cmp(&a.change.weight()));
        let mut seen = HashSet::new();
        edits.retain(|edit| seen.insert(edit.splices.clone()));
        // The edits of a host stand together.
        edits.sort_by_key(|edit| {
            edit.host
                .range()
                .map(|range| (range.start, range.end, matches!(edit.host, Host::Before(_))))
        });
        edits
    }
}

impl<'a, 't> Editor<'a, 't> {
    fn here(&self) -> &'a Point<'t> {
        &self.outline.points[self.point]
    }

    /// The variables that can be named here, from the outermost.
    fn in_scope(&self) -> impl DoubleEndedIterator<Item = &'a Variable<'t>> + use<'a, 't> {
        let outline = self.outline;
        self.here()
            .scope
            .iter()
            .map(move |&index| &outline.variables[index])
    }

    fn text(&self, node: Node) -> &'t str {
        self.outline.text_of(node)
    }

    fn replace(&mut self, change: Change, node: Node, text: impl Into<String>) {
        self.splice(change, vec![(node.byte_range(), text.into())]);
    }

    /// The edit tells of the line of its first splice.
    fn splice(&mut self, change: Change, mut splices: Vec<Splice>) {
        let text = self.outline.text;
        splices.retain(|(range, new)| text[range.clone()] != *new);
        let Some((first, _)) = splices.first() else {
            return;
        };
        let line = 1 + text[..first.start].matches('\n').count();
        splices.sort_by_key(|(range, _)| range.start);
        splices.dedup_by_key(|(range, _)| range.start);
        self.edits.push(Edit {
            change,
            line,
            point: self.point,
            host: self.host.clone(),
            splices,
        });
    }
}
