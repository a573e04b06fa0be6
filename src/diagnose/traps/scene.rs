//! What a trap is looked for in, and what is found.

use tree_sitter::Node;

use crate::diagnose::condition::Flaw;
use crate::source::instrument::Watch;
use crate::source::outline::dialect::{self, operands};
use crate::source::outline::{
    Change, Dialect, Edit, Mismatch, Outline, Place, Splice, ancestors, children, descendants,
    line_of,
};
use crate::words::Text;

/// A pattern in more places than this is cured in all of them at once, and not in each alone too.
const MOST_PLACES_ALONE: usize = 4;

/// What the runs have shown.
#[derive(Default)]
pub(in crate::diagnose) struct Signs {
    /// The beginning of the failing input.
    pub input: String,
    pub statement: String,
    /// Whether the answer is what a function returns.
    pub is_function: bool,
    pub is_small: bool,
    pub is_costly: bool,
    pub mismatch: Mismatch,
    pub flaw: Option<Flaw>,
    /// Whether the failing output is longer than the answer.
    pub prints_more: bool,
    /// The kind of crash, the error stream and the sanitizer's finding, together.
    pub errors: String,
    /// The line of that finding, or else of the crash.
    pub crash_line: Option<usize>,
    /// What the watches saw on the failing input, and seldom on passing ones.
    pub warnings: Vec<(Watch, usize)>,
    /// For each point, about the logarithm of how often the failing run reached it. Empty if that is not known.
    pub levels: Vec<u8>,
    /// The lines that take much of the time.
    pub hot_lines: Vec<usize>,
    pub slow_stream_line: Option<usize>,
    pub cases_pass_alone: bool,
    /// Whether the right token is a word or -1 that many answers have, and none of the program's outputs.
    pub never_gives_the_answer: bool,
    /// The few values of one number of the input on which it fails, and the one answer that they have.
    pub special_case: Option<(Vec<i128>, String)>,
}

impl Signs {
    /// The line of the crash or of the sanitizer's finding, if that says these words.
    pub(super) fn sanitizer_line(&self, words: &str) -> Option<usize> {
        if self.errors.contains(words) {
            self.crash_line
        } else {
            None
        }
    }

    pub(in crate::diagnose) fn overflows_its_stack(&self) -> bool {
        [
            "RecursionError",
            "StackOverflow",
            "StackSizeExceeded",
            "stack-overflow",
        ]
        .iter()
        .any(|kind| self.errors.contains(kind))
    }
}

pub(in crate::diagnose) struct Scene<'a, 't> {
    pub outline: &'a Outline<'t>,
    pub signs: &'a Signs,
    /// The small edits, of which some are a trap's cure.
    pub edits: &'a [Edit],
}

/// When a lead's cures are tried.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Urgency {
    /// Before the small edits.
    First,
    /// Among them, as the pattern is in many right programs too.
    Unhurried,
    /// Only for a fix, where no other has been found. Its cure would hide any mistake, so it is not named.
    LastResort,
}

/// A place that may be a trap.
pub(super) struct Lead {
    pub line: usize,
    pub why: Text,
    pub cure: Text,
    /// Ways to cure it, the best first.
    pub edits: Vec<Edit>,
    /// Whether a run has shown it, so that no cure has to.
    pub is_shown: bool,
    pub urgency: Urgency,
}

impl Lead {
    pub(super) fn on_line(line: usize, why: Text, cure: Text) -> Lead {
        Lead {
            line,
            why,
            cure,
            edits: Vec::new(),
            is_shown: false,
            urgency: Urgency::First,
        }
    }

    pub(super) fn at(node: Node, why: Text, cure: Text) -> Lead {
        Lead::on_line(line_of(node), why, cure)
    }

    pub(super) fn of_edit(edit: &Edit, why: Text, cure: Text) -> Lead {
        Lead {
            edits: vec![edit.clone()],
            ..Lead::on_line(edit.line, why, cure)
        }
    }

    /// One lead for each node with its new text, and one for all together. `words` is given the new text.
    pub(super) fn for_each_or_all(
        places: Vec<(Node, String)>,
        words: impl Fn(&str) -> (Text, Text),
    ) -> Vec<Lead> {
        let lead = |places: &[(Node, String)]| {
            let (why, cure) = words(&places[0].1);
            Lead::at(places[0].0, why, cure).cured_by(
                places
                    .iter()
                    .map(|(node, text)| (node.byte_range(), text.clone()))
                    .collect(),
            )
        };
        let mut leads = Vec::new();
        if places.len() <= MOST_PLACES_ALONE {
            leads.extend(places.chunks(1).map(lead));
        }
        if places.len() > 1 {
            leads.push(lead(&places));
        }
        leads
    }

    pub(super) fn add_cure(&mut self, splices: Vec<Splice>) {
        if !splices.is_empty() {
            self.edits
                .push(Edit::alone(Change::Remedy, self.line, splices));
        }
    }

    pub(super) fn cured_by(mut self, splices: Vec<Splice>) -> Lead {
        self.add_cure(splices);
        self
    }

    pub(super) fn replacing(self, node: Node, text: impl Into<String>) -> Lead {
        self.cured_by(vec![(node.byte_range(), text.into())])
    }

    pub(super) fn shown(self) -> Lead {
        Lead {
            is_shown: true,
            ..self
        }
    }

    pub(super) fn unhurried(self) -> Lead {
        Lead {
            urgency: Urgency::Unhurried,
            ..self
        }
    }

    pub(super) fn last_resort(self) -> Lead {
        Lead {
            urgency: Urgency::LastResort,
            ..self
        }
    }
}

impl<'t> Scene<'_, 't> {
    pub(super) fn text(&self, node: Node) -> &'t str {
        self.outline.text_of(node)
    }

    /// False if the failing run is known not to come to this node.
    pub(super) fn reaches(&self, node: Node) -> bool {
        let index = self
            .outline
            .points
            .iter()
            .position(|point| point.node == node);
        index
            .and_then(|index| self.signs.levels.get(index))
            .is_none_or(|&level| level > 0)
    }

    /// The two sides of each `=`, also in a declaration.
    pub(super) fn assignments(&self) -> Vec<(Node<'t>, Node<'t>)> {
        let sides = |node: Node<'t>| match operands(node) {
            Some([left, operator, right]) => (operator.kind() == "=").then_some((left, right)),
            None if ["init_declarator", "variable_declarator"].contains(&node.kind()) => {
                Some((*children(node).first()?, node.child_by_field_name("value")?))
            }
            None => None,
        };
        descendants(self.outline.root)
            .into_iter()
            .filter_map(sides)
            .collect()
    }

    /// The expressions that the failing run prints.
    pub(super) fn printed(&self) -> Vec<Node<'t>> {
        let outline = self.outline;
        let printing = outline
            .points
            .iter()
            .filter(|point| outline.prints(point) && self.reaches(point.node));
        printing
            .flat_map(|point| outline.printed_by(point.node))
            .collect()
    }

    /// A new statement on a line before this one.
    pub(super) fn inserting(&self, statement: Node, new: &str) -> Splice {
        (
            statement.start_byte()..statement.start_byte(),
            format!("{new}\n{}", self.outline.margin(statement)),
        )
    }

    /// A new statement after the one that holds a node, in the same branch.
    pub(super) fn following(&self, node: Node<'t>, new: &str) -> Option<Splice> {
        let outline = self.outline;
        let statement = std::iter::once(node)
            .chain(ancestors(node))
            .find(|&outer| dialect::is_simple_statement(outer) || dialect::is_declaration(outer))?;
        let end = statement.end_byte();
        let is_in_block = statement
            .parent()
            .is_some_and(|parent| dialect::is_block(parent) || parent == outline.root);
        Some(match outline.dialect {
            _ if is_in_block && outline.begins_its_line(statement) => {
                (end..end, format!("\n{}{new}", outline.margin(statement)))
            }
            Dialect::Python => (end..end, format!("; {new}")),
            _ if is_in_block => (end..end, format!(" {new}")),
            _ => (
                statement.byte_range(),
                format!("{{ {} {new} }}", self.text(statement)),
            ),
        })
    }

    pub(super) fn deleting(&self, statement: Node) -> Splice {
        let outline = self.outline;
        let block = statement
            .parent()
            .filter(|&parent| dialect::is_block(parent) || parent == outline.root);
        let nothing = match (outline.dialect, block) {
            (Dialect::Python, Some(block))
                if outline.begins_its_line(statement) && children(block).len() > 1 =>
            {
                ""
            }
            (Dialect::Python, _) => "pass",
            (_, Some(_)) => "",
            (_, None) => "{}",
        };
        (statement.byte_range(), nothing.to_owned())
    }

    /// New lines at the top of a Python program.
    pub(super) fn at_the_top(&self, lines: &str) -> Splice {
        let first = children(self.outline.root)
            .into_iter()
            .find(|statement| statement.kind() != "future_import_statement");
        let at = first.map_or(0, |first| first.start_byte());
        (at..at, format!("{lines}\n"))
    }

    /// A function of `string.h`, under a name that works whether that is included or not.
    pub(super) fn builtin(&self, name: &str) -> String {
        let is_included = ["string.h", "cstring", "bits/stdc++"]
            .iter()
            .any(|header| self.outline.text.contains(header));
        if is_included {
            name.to_owned()
        } else {
            format!("__builtin_{name}")
        }
    }

    /// The line of the busiest call by which a function comes back to itself.
    pub(in crate::diagnose) fn recursive_call(&self) -> Option<usize> {
        let outline = self.outline;
        let mut calls = Vec::new();
        for (index, point) in outline.points.iter().enumerate() {
            if !matches!(
                point.place,
                Place::Statement | Place::Declaration | Place::Condition
            ) {
                continue;
            }
            for name in descendants(point.node)
                .into_iter()
                .filter_map(|node| outline.callee(node))
            {
                let callee = outline
                    .functions
                    .iter()
                    .position(|function| function.name == self.text(name));
                calls.extend(
                    point
                        .function
                        .zip(callee)
                        .map(|pair| (pair, index, line_of(name))),
                );
            }
        }
        let comes_back =
            |(caller, callee)| calls.iter().any(|(pair, ..)| *pair == (callee, caller));
        let busiest = calls
            .iter()
            .rev()
            .filter(|(pair, ..)| comes_back(*pair))
            .max_by_key(|(_, point, _)| self.signs.levels.get(*point));
        busiest.map(|&(.., line)| line)
    }
}

#[cfg(test)]
pub(super) mod testing {
    pub(in crate::diagnose) use super::Signs;
    use super::{Mismatch, Scene};
    use crate::diagnose::traps::Finder;
    pub(in crate::diagnose) use crate::source::outline::Dialect::*;
    use crate::source::outline::{Dialect, Parsed};

    pub(in crate::diagnose::traps) fn mismatch(wrong: &str, right: &str) -> Signs {
        Signs {
            mismatch: Mismatch {
                wrong: wrong.into(),
                right: right.into(),
            },
            ..Signs::default()
        }
    }

    /// The source with each cure of each lead.
    pub(in crate::diagnose::traps) fn cured_with(
        find: Finder,
        dialect: Dialect,
        signs: &Signs,
        source: &str,
    ) -> Vec<String> {
        let parsed = Parsed::new(source, dialect).unwrap();
        let outline = &parsed.outline();
        let leads = find(&Scene {
            outline,
            signs,
            edits: &outline.edits(&signs.mismatch),
        });
        leads
            .iter()
            .flat_map(|lead| &lead.edits)
            .map(|edit| edit.whole(source))
            .collect()
    }

    pub(in crate::diagnose::traps) fn cured(
        find: Finder,
        dialect: Dialect,
        source: &str,
    ) -> Vec<String> {
        cured_with(find, dialect, &Signs::default(), source)
    }
}
