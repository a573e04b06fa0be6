//! Edits that add what was left out: a term of a `max`, a bound, an early exit, a sort, a conversion.

use tree_sitter::Node;

use super::{Change, Editor, Host};
use crate::source::outline::dialect::{self, Dialect, operands};
use crate::source::outline::{Base, Place, ancestors, arguments, children, descendants};

/// A `max` is given no more than so many new terms, one at a time.
const MOST_TERMS: usize = 16;

impl<'t> Editor<'_, 't> {
    pub(super) fn omissions(&mut self) {
        let outline = self.outline;
        let node = self.here().node;
        if self.here().place != Place::Statement || node.has_error() {
            return;
        }
        self.host = Host::Statement(node.byte_range());
        for call in descendants(node) {
            if ["max", "min"].contains(&outline.callee_name(call)) && arguments(call).len() > 1 {
                self.more_terms(call);
            }
        }
        if outline.reads_input(node) {
            self.after_reading(node);
        } else if outline.prints(self.here()) {
            self.printing(node);
        } else if let Some(&expression) = children(node).first() {
            self.keeping(expression);
        }
    }

    /// `max(a, b)` or `min(a, b)`. None in C, which has neither.
    fn extreme(&self, name: &str, first: &str, second: &str) -> Option<String> {
        let dialect = self.outline.dialect;
        let exists = dialect != Dialect::C || self.outline.text.contains(&format!("{name}("));
        exists.then(|| format!("{}{name}({first}, {second})", dialect.math_prefix()))
    }

    /// The cells next to those that a `max` compares, the value that it replaces, 0, and the numbers in scope.
    fn more_terms(&mut self, call: Node<'t>) {
        let outline = self.outline;
        let mut terms = vec!["0".to_owned()];
        for cell in descendants(self.here().node).into_iter().filter(|&part| {
            dialect::is_subscript(part) && self.outline.may_be_number(self.kind(part))
        }) {
            let (base, indices) = outline.subscripts(cell);
            terms.push(self.text(cell).to_owned());
            if !outline.targets_in(self.here().node).contains(&cell) {
                continue;
            }
            terms.extend(cells_beside(self.text(base), &indices));
        }
        terms.extend(
            outline
                .written_in(self.here().node)
                .into_iter()
                .filter(|name| {
                    outline
                        .variable(self.here(), name)
                        .is_some_and(|it| outline.may_be_number(it.kind))
                })
                .map(str::to_owned),
        );
        // Where types are written, `max` wants two of one type.
        if !outline.dialect.is_typed() {
            let numbers = self
                .in_scope()
                .rev()
                .filter(|it| outline.may_be_number(it.kind) && it.name != "_");
            terms.extend(numbers.map(|it| it.name.to_owned()));
        }
        let given = Vec::from_iter(
            arguments(call)
                .into_iter()
                .map(|argument| self.text(argument).replace(' ', "")),
        );
        terms.retain(|term| !given.contains(&term.replace(' ', "")));
        for term in terms.into_iter().take(MOST_TERMS) {
            let end = call.end_byte() - 1;
            if !outline.dialect.is_typed() {
                self.splice(Change::Addition, vec![(end..end, format!(", {term}"))]);
            } else if let Some(nested) =
                self.extreme(outline.callee_name(call), self.text(call), &term)
            {
                self.replace(Change::Addition, call, nested);
            }
        }
    }

    /// `best = x` for `best = max(best, x)`, and a value that Python works out and drops.
    fn keeping(&mut self, expression: Node<'t>) {
        let outline = self.outline;
        match operands(expression) {
            Some([left, operator, right])
                if operator.kind() == "=" && outline.may_be_number(self.kind(left)) =>
            {
                let is_plain = left.kind() == "identifier" || dialect::is_subscript(left);
                let is_repeated = ancestors(expression).any(|outer| {
                    dialect::is_loop(outer, outline.dialect) || dialect::is_function(outer)
                });
                if is_plain
                    && is_repeated
                    && !dialect::is_number(right)
                    && !outline.calls(right, &["max", "min"])
                    && self.kind(left) == self.kind(right)
                {
                    for name in ["max", "min"] {
                        if let Some(kept) = self.extreme(name, self.text(left), self.text(right)) {
                            self.replace(Change::Addition, right, kept);
                        }
                    }
                }
            }
            _ if outline.dialect == Dialect::Python
                && !dialect::is_assignment(expression)
                && self.here().node.kind() == "expression_statement" =>
            {
                if let Some(name) = outline
                    .receiver(expression)
                    .or(arguments(expression).first().copied())
                    .filter(|name| name.kind() == "identifier")
                    && ["replace", "strip", "rstrip", "upper", "lower", "sorted"]
                        .contains(&outline.callee_name(expression))
                {
                    self.replace(
                        Change::Addition,
                        expression,
                        format!("{} = {}", self.text(name), self.text(expression)),
                    );
                }
                if !outline.has_printing(outline.root) {
                    self.replace(
                        Change::Addition,
                        expression,
                        format!("print({})", self.text(expression)),
                    );
                }
            }
            _ => {}
        }
    }

    /// A bound on what is printed, the best of a table for its last cell, and an end after an early answer.
    fn printing(&mut self, statement: Node<'t>) {
        let outline = self.outline;
        for value in outline.printed_by(statement) {
            if !outline.may_be_number(self.kind(value)) {
                continue;
            }
            if ["0", "1"].contains(&self.mismatch.right.as_str())
                && let Some(bounded) = self.extreme("max", self.text(value), &self.mismatch.right)
            {
                self.replace(Change::Addition, value, bounded);
            }
            if outline.dialect == Dialect::Python && dialect::is_subscript(value) {
                let table = self.text(children(value)[0]);
                for name in ["max", "min", "sum"] {
                    self.replace(Change::Addition, value, format!("{name}({table})"));
                }
            }
        }
        let ends_a_branch = statement.next_named_sibling().is_none()
            && statement
                .parent()
                .filter(|&block| dialect::is_block(block))
                .and_then(|block| block.parent())
                .is_some_and(|it| it.kind() == "if_statement");
        if ends_a_branch {
            let exit = match outline.dialect {
                Dialect::Python => "exit()",
                Dialect::C | Dialect::Cpp => "return 0;",
                Dialect::Java => "System.exit(0);",
                Dialect::JavaScript => "process.exit(0);",
            };
            self.replace(
                Change::Addition,
                statement,
                format!("{}; {exit}", self.text(statement).trim_end_matches(';')),
            );
        }
    }

    /// Two values read in the other order, a list that is not sorted, and a number that stays text.
    fn after_reading(&mut self, statement: Node<'t>) {
        let outline = self.outline;
        if outline.dialect == Dialect::Python
            && !outline.has_printing(outline.root)
            && outline.targets_in(statement).is_empty()
        {
            self.replace(
                Change::Addition,
                statement,
                format!("print({})", self.text(statement)),
            );
        }
        let mut targets = outline.targets_in(statement);
        targets.sort_by_key(Node::start_byte);
        for pair in targets.windows(2) {
            self.splice(
                Change::Name,
                vec![
                    (pair[0].byte_range(), self.text(pair[1]).into()),
                    (pair[1].byte_range(), self.text(pair[0]).into()),
                ],
            );
        }
        if outline.dialect != Dialect::Python {
            return;
        }
        // A first line that only gives a length may have been left unread.
        let first_read = outline.points.iter().find(|it| {
            it.place == Place::Statement
                && outline.reads_input(it.node)
                && !self.text(it.node).starts_with("input =")
        });
        if first_read.is_some_and(|it| it.node == statement) {
            self.replace(
                Change::Addition,
                statement,
                format!("input(); {}", self.text(statement)),
            );
        }
        if let Some([left, _, right]) = children(statement).first().copied().and_then(operands)
            && left.kind() == "identifier"
            && (self.kind(right).depth > 0 || self.text(right).starts_with("list("))
            && !self.kind(right).is(Base::Text)
        {
            self.replace(
                Change::Addition,
                right,
                format!("sorted({})", self.text(right)),
            );
        }
    }
}

/// The cells of a table that the one with these indices is often worked out from.
fn cells_beside(table: &str, indices: &[&str]) -> Vec<String> {
    let steps: &[[&str; 2]] = match indices.len() {
        1 => &[[" - 1", ""], [" - 2", ""], [" + 1", ""]],
        2 => &[
            [" - 1", ""],
            ["", " - 1"],
            [" - 1", " - 1"],
            [" - 1", " + 1"],
            [" + 1", ""],
            ["", " + 1"],
        ],
        _ => &[],
    };
    let cell = |steps: &[&str; 2]| {
        let brackets = indices
            .iter()
            .zip(steps)
            .map(|(index, step)| format!("[{index}{step}]"));
        format!("{table}{}", String::from_iter(brackets))
    };
    steps.iter().map(cell).collect()
}
