//! The walk through an expression, and edits of its names and terms.

use tree_sitter::Node;

use super::{Change, Editor};
use crate::source::outline::dialect::{Dialect, operands};
use crate::source::outline::types::{Base, Type};
use crate::source::outline::{Place, Variable, ancestors, children, descendants, dialect, line_of};

/// A name is swapped for no more than so many others, the innermost first.
const MOST_NAMES: usize = 10;

impl<'t> Editor<'_, 't> {
    /// Every edit within an expression, or within a statement that holds no other.
    pub(super) fn expression(&mut self, node: Node<'t>) {
        let has_own_points = node
            .child_by_field_name("body")
            .is_some_and(dialect::is_block);
        let opens_input = self.outline.callee(node).is_some_and(|name| {
            [
                "require",
                "readFileSync",
                "createInterface",
                "open",
                "freopen",
            ]
            .contains(&self.text(name))
        });
        if has_own_points
            || opens_input
            || matches!(
                node.kind(),
                "sizeof_expression"
                    | "type_descriptor"
                    | "template_argument_list"
                    | "lambda_parameters"
                    | "comment"
            )
        {
            return;
        }
        match node.kind() {
            "identifier" => self.name(node),
            "true" | "false" => {
                self.replace(Change::Constant, node, self.truth(node.kind() == "false"))
            }
            "update_expression" => {
                let text = self.text(node);
                self.replace(
                    Change::Operator,
                    node,
                    if text.contains("++") {
                        text.replace("++", "--")
                    } else {
                        text.replace("--", "++")
                    },
                );
            }
            "unary_expression" | "unary_operator" | "not_operator" => children(node)
                .into_iter()
                .for_each(|operand| self.replace(Change::Removal, node, self.text(operand))),
            "conditional_expression" | "ternary_expression" => self.choice(node),
            _ if dialect::is_number(node) => self.number(node),
            _ if dialect::is_character(node) || dialect::is_string(node) => self.string(node),
            _ if dialect::is_call(node) => self.call(node),
            _ if dialect::is_subscript(node) => self.transposition(node),
            _ => self.operation(node),
        }
        self.offsets(node);
        children(node)
            .into_iter()
            .for_each(|child| self.expression(child));
    }

    pub(super) fn truth(&self, value: bool) -> &'static str {
        match self.outline.dialect {
            Dialect::Python => Dialect::Python,
            _ => Dialect::Java,
        }
        .truths()[usize::from(value)]
    }

    pub(super) fn kind(&self, node: Node<'t>) -> Type {
        self.outline.type_of(node, self.here())
    }

    /// Whether an expression is written to, or its address is taken.
    pub(super) fn is_target(&self, node: Node) -> bool {
        let Some(parent) = node.parent() else {
            return false;
        };
        let is_left = parent.child_by_field_name("left") == Some(node);
        let is_streamed = !is_left
            && operands(parent).is_some_and(|[_, operator, _]| operator.kind() == ">>")
            && self.text(parent).contains("cin");
        let is_swapped = parent
            .parent()
            .and_then(|call| call.child_by_field_name("function"))
            .is_some_and(|name| self.text(name).ends_with("swap"));
        is_left && (dialect::is_assignment(parent) || parent.kind() == "for_in_clause")
            || is_streamed
            || is_swapped
            || matches!(
                parent.kind(),
                "update_expression"
                    | "pointer_expression"
                    | "pattern_list"
                    | "tuple_pattern"
                    | "array_pattern"
                    | "delete_statement"
            )
            || parent.kind() == "array" && self.is_target(parent)
    }

    /// Whether an identifier stands for a member, a function or a keyword argument.
    fn is_label(&self, node: Node) -> bool {
        let parent = node.parent();
        [
            "function",
            "name",
            "attribute",
            "field",
            "parameter",
            "parameters",
        ]
        .iter()
        .any(|field| parent.and_then(|parent| parent.child_by_field_name(field)) == Some(node))
    }

    /// The variables in scope that could stand where this one does.
    pub(super) fn peers(&self, own: &Variable) -> Vec<&'t str> {
        let scope = self.in_scope().rev();
        let is_peer = |other: &&Variable| match self.outline.dialect {
            Dialect::C => {
                other.kind == own.kind && (own.kind.is_number() || other.written == own.written)
            }
            Dialect::Cpp | Dialect::Java => other.written == own.written && other.kind == own.kind,
            _ => {
                other.kind.depth == own.kind.depth
                    || other.kind.is(Base::Unknown)
                    || own.kind.is(Base::Unknown)
            }
        };
        scope
            .filter(is_peer)
            .map(|other| other.name)
            .filter(|&name| name != own.name && name != "_")
            .take(MOST_NAMES)
            .collect()
    }

    fn name(&mut self, node: Node<'t>) {
        if self.is_label(node) {
            return;
        }
        let Some(own) = self.outline.variable(self.here(), self.text(node)) else {
            return self.unknown_name(node);
        };
        let is_target = self.is_target(node);
        for peer in self.peers(own) {
            // Assigning to a name in a Python function makes it a local of all of that function.
            let is_assignable = |other: &Variable| {
                !other.is_constant
                    && (self.outline.dialect != Dialect::Python
                        || other.function == self.here().function)
            };
            if !is_target
                || self
                    .outline
                    .variable(self.here(), peer)
                    .is_some_and(is_assignable)
            {
                self.replace(Change::Name, node, peer);
            }
        }
        if !is_target
            && self.outline.may_be_number(own.kind)
            && !self.is_receiver(node)
            && self.accepts_any_number(node)
        {
            ["0", "1"]
                .into_iter()
                .for_each(|constant| self.replace(Change::Offset, node, constant));
        }
    }

    /// A name that stands nowhere else, in a language that finds that out only as it runs, is a slip of the pen.
    fn unknown_name(&mut self, node: Node<'t>) {
        let outline = self.outline;
        let name = self.text(node);
        let is_elsewhere =
            |part: &Node| self.text(*part) == name && line_of(*part) != line_of(node);
        let is_builtin = [
            "int", "str", "float", "len", "sys", "Math", "Number", "console",
        ]
        .contains(&name);
        if outline.dialect.is_typed()
            || is_builtin
            || descendants(outline.root).iter().any(is_elsewhere)
        {
            return;
        }
        let uses = Vec::from_iter(
            descendants(self.here().node)
                .into_iter()
                .filter(|&part| part.kind() == "identifier" && self.text(part) == name),
        );
        if self.here().place == Place::Loop || uses.iter().any(|&part| self.is_target(part)) {
            return;
        }
        for known in self.in_scope().rev().take(MOST_NAMES) {
            self.splice(
                Change::Name,
                uses.iter()
                    .map(|part| (part.byte_range(), known.name.to_owned()))
                    .collect(),
            );
        }
    }

    /// Whether something is subscripted, or has a member taken.
    pub(super) fn is_receiver(&self, node: Node) -> bool {
        node.parent().is_some_and(|parent| {
            let takes = dialect::is_subscript(parent)
                || matches!(
                    parent.kind(),
                    "attribute"
                        | "member_expression"
                        | "field_expression"
                        | "field_access"
                        | "method_invocation"
                );
            takes && parent.start_byte() == node.start_byte()
        })
    }

    /// C++'s `min` and `max` want both of their arguments to have one type.
    pub(super) fn accepts_any_number(&self, node: Node<'t>) -> bool {
        let call = node
            .parent()
            .and_then(|list| list.parent())
            .and_then(|call| self.outline.callee(call));
        self.outline.dialect != Dialect::Cpp
            || call.is_none_or(|name| !["min", "max"].contains(&self.text(name)))
    }

    /// The written type of what a Java expression's value goes into. It is empty where any number will do.
    pub(super) fn destination(&self, node: Node<'t>) -> &str {
        let written = |name: Option<Node>| {
            let name = name
                .and_then(|name| {
                    descendants(name)
                        .into_iter()
                        .find(|part| part.kind() == "identifier")
                })
                .map(|name| self.text(name));
            self.outline
                .variables
                .iter()
                .rfind(|variable| Some(variable.name) == name)
                .map_or("int", |variable| &variable.written)
        };
        let holder = |outer: Node<'t>| match outer.kind() {
            "variable_declarator" => Some(written(outer.child_by_field_name("name"))),
            "assignment_expression" => Some(written(outer.child_by_field_name("left"))),
            "argument_list" if self.outline.prints(self.here()) => Some(""),
            "array_access" | "argument_list" | "dimensions_expr" => Some("int"),
            "method_declaration" if self.here().node.kind() == "return_statement" => {
                Some(self.outline.field(outer, "type"))
            }
            _ => (self.kind(outer).is(Base::Truth) || outer.kind() == "cast_expression")
                .then_some(""),
        };
        ancestors(node).find_map(holder).unwrap_or_default()
    }

    fn offsets(&mut self, node: Node<'t>) {
        let Some(parent) = node.parent() else { return };
        let is_term = node.kind() == "identifier"
            && !self.is_label(node)
            && self
                .outline
                .variable(self.here(), self.text(node))
                .is_some()
            || dialect::is_subscript(node)
            || dialect::is_call(node)
            || dialect::is_binary(node)
                && node.kind() != "comparison_operator"
                && node.kind() != "boolean_operator"
            || node.kind() == "parenthesized_expression"
            || self.text(node).ends_with(".length");
        let is_summed =
            operands(parent).is_some_and(|[_, operator, _]| ["+", "-"].contains(&operator.kind()));
        let is_value = !self.is_target(node)
            && !self.is_receiver(node)
            && parent.kind() != "expression_statement"
            && parent.kind() != "parenthesized_expression";
        let is_narrow =
            self.outline.dialect == Dialect::Java && self.destination(node).starts_with("char");
        if !is_term
            || is_summed
            || is_narrow
            || !is_value
            || !self.outline.may_be_number(self.kind(node))
        {
            return;
        }
        let binds_tighter = |holder: Node| {
            operands(holder).is_some_and(|[_, operator, _]| {
                ["*", "/", "//", "%", "**"].contains(&operator.kind())
            })
        };
        let binds_looser = operands(node)
            .is_some_and(|[_, operator, _]| !["+", "-"].contains(&operator.kind()))
            && !binds_tighter(node);
        let text = if binds_looser {
            format!("({})", self.text(node))
        } else {
            self.text(node).to_owned()
        };
        let needs_brackets = binds_tighter(parent)
            || parent.kind().starts_with("unary")
            || parent.kind() == "cast_expression";
        for sign in ['+', '-'] {
            let sum = format!("{text} {sign} 1");
            self.replace(
                Change::Offset,
                node,
                if needs_brackets {
                    format!("({sum})")
                } else {
                    sum
                },
            );
        }
    }
}
