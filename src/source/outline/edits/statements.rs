//! Edits of statements and of loops.

use tree_sitter::Node;

use super::{Change, Editor, Host};
use crate::source::outline::dialect::{Dialect, operands};
use crate::source::outline::types::Base;
use crate::source::outline::{Variable, ancestors, children, descendants, dialect};

impl<'t> Editor<'_, 't> {
    pub(super) fn statement(&mut self, node: Node<'t>) {
        let dialect = self.outline.dialect;
        self.host = Host::Statement(node.byte_range());
        self.expression(node);
        let is_in_loop = ancestors(node)
            .take_while(|&outer| !dialect::is_function(outer))
            .any(|outer| dialect::is_loop(outer, dialect));
        let end = if dialect == Dialect::Python { "" } else { ";" };
        match node.kind() {
            "break_statement" if is_in_loop => {
                self.replace(Change::Operator, node, format!("continue{end}"))
            }
            "continue_statement" | "return_statement"
                if is_in_loop
                    && (dialect != Dialect::Java || node.kind() == "continue_statement") =>
            {
                self.replace(Change::Operator, node, format!("break{end}"))
            }
            _ => {}
        }
        // Java reasons from its jumps to what can be reached, and from there to missing returns.
        if node.kind() == "expression_statement"
            || dialect != Dialect::Java && node.kind() != "pass_statement"
        {
            let has_company = node.parent().is_some_and(|block| {
                (dialect::is_block(block) || block == self.outline.root)
                    && (dialect != Dialect::Python || children(block).len() > 1)
            });
            let stands_alone = self.outline.begins_its_line(node)
                && node
                    .next_sibling()
                    .is_none_or(|next| next.start_position().row > node.end_position().row);
            let nothing = match dialect {
                Dialect::Python if has_company && stands_alone => "",
                Dialect::Python => "pass",
                _ if has_company => "",
                _ => "{}",
            };
            self.replace(Change::Removal, node, nothing);
        }
        let ends_branch = node.next_named_sibling().is_none()
            && node.parent().is_some_and(|block| {
                dialect::is_block(block)
                    && block.parent().is_some_and(|it| it.kind() == "if_statement")
            });
        if is_in_loop
            && ends_branch
            && node.kind() == "expression_statement"
            && dialect != Dialect::Java
        {
            self.replace(
                Change::Guard,
                node,
                format!("{}; break{end}", self.text(node).trim_end_matches(';')),
            );
        }
    }

    /// The parts of a `for` but its condition.
    pub(super) fn loop_header(&mut self, node: Node<'t>) {
        let dialect = self.outline.dialect;
        let part = |names: [&str; 2]| names.iter().find_map(|name| node.child_by_field_name(name));
        if dialect::is_for_each(node, dialect) {
            let Some(source) = part(["right", "value"])
                .filter(|source| !dialect.is_typed() && source.kind() != "expression_list")
            else {
                return;
            };
            self.host = Host::Value(source.byte_range());
            self.expression(source);
            if dialect == Dialect::Python {
                self.range(source);
            }
            return;
        }
        let starts = part(["initializer", "init"])
            .into_iter()
            .flat_map(descendants);
        let values: Vec<Node> = starts
            .filter_map(|start| {
                start.child_by_field_name(if dialect::is_assignment(start) {
                    "right"
                } else {
                    "value"
                })
            })
            .collect();
        for &value in &values {
            self.host = Host::Value(value.byte_range());
            self.expression(value);
        }
        let Some(step) = part(["update", "increment"]) else {
            return;
        };
        if let Some(amount) = step.child_by_field_name("right")
            && dialect == Dialect::Java
        {
            self.host = Host::Value(amount.byte_range());
            self.expression(amount);
        } else if dialect != Dialect::Java {
            // The loop's own variables are in scope from its next point on.
            self.point += 1;
            self.host = Host::Effect(step.byte_range());
            self.expression(step);
            self.point -= 1;
        }
        if let ([start], Some(test)) = (
            &values[..],
            node.child_by_field_name("condition").and_then(operands),
        ) {
            self.host = Host::Statement(node.byte_range());
            self.reversal(*start, test, step);
        }
    }

    /// A loop that counts through the same numbers the other way.
    fn reversal(
        &mut self,
        start: Node<'t>,
        [counter, operator, bound]: [Node<'t>; 3],
        step: Node<'t>,
    ) {
        let (last, sign, turn) = match operator.kind() {
            "<" => (format!("{} - 1", self.text(bound)), ">=", "--"),
            "<=" => (self.text(bound).to_owned(), ">=", "--"),
            ">" => (format!("{} + 1", self.text(bound)), "<=", "++"),
            ">=" => (self.text(bound).to_owned(), "<=", "++"),
            _ => return,
        };
        if step.kind() == "update_expression"
            && counter.kind() == "identifier"
            && self.text(step).contains(self.text(counter))
        {
            let splices = [
                (start, last),
                (operator, sign.to_owned()),
                (bound, self.text(start).to_owned()),
                (step, format!("{}{turn}", self.text(counter))),
            ];
            self.splice(
                Change::Structure,
                splices
                    .map(|(node, text)| (node.byte_range(), text))
                    .to_vec(),
            );
        }
    }

    /// What a Python `for` runs through: backward, or from 1.
    fn range(&mut self, source: Node<'t>) {
        self.replace(
            Change::Structure,
            source,
            format!("reversed({})", self.text(source)),
        );
        let arguments = source
            .child_by_field_name("arguments")
            .map(children)
            .unwrap_or_default();
        if let ("range", [only]) = (self.outline.field(source, "function"), &arguments[..]) {
            let end = self.text(*only);
            [format!("1, {end}"), format!("1, {end} + 1")]
                .into_iter()
                .for_each(|both| self.replace(Change::Constant, *only, both));
        }
    }

    /// A new first statement for a loop's body, which puts back a variable that the body changes.
    pub(super) fn resets(&mut self, body: Node<'t>) {
        let outline = self.outline;
        let Some(&first) = children(body)
            .first()
            .filter(|&&first| dialect::is_block(body) && outline.begins_its_line(first))
        else {
            return;
        };
        let names: Vec<&str> = descendants(body)
            .into_iter()
            .filter(|part| part.kind() == "identifier")
            .map(|part| self.text(part))
            .collect();
        let header = body
            .parent()
            .map(|header| header.start_byte())
            .unwrap_or_default();
        for variable in self.in_scope() {
            let is_ours =
                outline.dialect != Dialect::Python || variable.function == self.here().function;
            let is_outer =
                variable.node.start_byte() < header || variable.function != self.here().function;
            if let Some(reset) = self.reset(variable)
                && is_ours
                && is_outer
                && names.contains(&variable.name)
            {
                self.host = Host::Before(first.byte_range());
                let at = first.start_byte();
                let before = self.edits.len();
                self.splice(
                    Change::Reset,
                    vec![(at..at, format!("{reset}\n{}", outline.margin(first)))],
                );
                // What is wrong is where the variable gets its value.
                self.edits[before].line = crate::source::outline::line_of(variable.node);
            }
        }
    }

    fn reset(&self, variable: &Variable<'t>) -> Option<String> {
        let name = variable.name;
        let dialect = self.outline.dialect;
        let reads = |value: &Node<'t>| {
            self.outline.reads_input(*value)
                || self.outline.calls(*value, &["require", "shift"])
                || self.text(*value).contains("System.")
        };
        let is_whole_value = |value: &Node| {
            !matches!(
                value.kind(),
                "initializer_list" | "array_initializer" | "argument_list"
            ) && value
                .parent()
                .is_some_and(|it| !self.text(it).starts_with(['[', '{']))
        };
        let clears = ["vector", "set", "map", "string", "deque", "list"]
            .iter()
            .any(|word| variable.written.contains(word));
        Some(match variable.value {
            Some(value) if reads(&value) => return None,
            _ if variable.fixed_dimensions > 0
                && variable.kind.base != Base::Unknown
                && variable.kind.base != Base::Text
                && !variable.is_constant
                && variable.kind.depth == variable.fixed_dimensions =>
            {
                let has_memset = ["string.h", "cstring", "bits/stdc++"]
                    .iter()
                    .any(|header| self.outline.text.contains(header));
                format!(
                    "{}memset({name}, 0, sizeof {name});",
                    if has_memset { "" } else { "__builtin_" }
                )
            }
            _ if variable.fixed_dimensions == 1 && clears && dialect == Dialect::Cpp => {
                format!("for (auto &each : {name}) each.clear();")
            }
            Some(value) if variable.is_constant && dialect == Dialect::JavaScript => {
                match self.text(value) {
                    "[]" => format!("{name}.length = 0;"),
                    "new Set()" | "new Map()" => format!("{name}.clear();"),
                    made if made.contains("=>") => return None,
                    made => format!("{name}{};", &made[made.rfind(".fill(")?..]),
                }
            }
            _ if variable.is_constant || variable.fixed_dimensions > 0 => return None,
            Some(value) if is_whole_value(&value) => format!(
                "{name} = {}{}",
                self.text(value),
                if dialect == Dialect::Python { "" } else { ";" }
            ),
            None if dialect.is_typed() && variable.kind.is_number() => format!("{name} = 0;"),
            None if dialect == Dialect::Cpp && clears => format!("{name}.clear();"),
            None if dialect == Dialect::Cpp
                && ["stack", "queue"]
                    .iter()
                    .any(|word| variable.written.contains(word)) =>
            {
                format!("{name} = {{}};")
            }
            _ => return None,
        })
    }
}
