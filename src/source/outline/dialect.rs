//! The five grammars, and their several names for the same thing.

use tree_sitter::{Language, Node};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dialect {
    C,
    Cpp,
    Java,
    JavaScript,
    Python,
}

impl Dialect {
    pub(super) fn grammar(self) -> Language {
        match self {
            Dialect::C => tree_sitter_c::LANGUAGE,
            Dialect::Cpp => tree_sitter_cpp::LANGUAGE,
            Dialect::Java => tree_sitter_java::LANGUAGE,
            Dialect::JavaScript => tree_sitter_javascript::LANGUAGE,
            Dialect::Python => tree_sitter_python::LANGUAGE,
        }
        .into()
    }

    pub(crate) fn is_native(self) -> bool {
        matches!(self, Dialect::C | Dialect::Cpp)
    }

    pub(crate) fn is_typed(self) -> bool {
        self.is_native() || self == Dialect::Java
    }

    /// How it writes "and" and "or".
    pub(crate) fn connectives(self) -> [&'static str; 2] {
        if self == Dialect::Python {
            ["and", "or"]
        } else {
            ["&&", "||"]
        }
    }

    /// What ends a statement.
    pub(crate) fn terminator(self) -> &'static str {
        if self == Dialect::Python { "" } else { ";" }
    }

    /// What stands before `max`, `min` and `abs`.
    pub(crate) fn math_prefix(self) -> &'static str {
        match self {
            Dialect::Java | Dialect::JavaScript => "Math.",
            _ => "",
        }
    }

    /// How it writes false and true.
    pub(crate) fn truths(self) -> [&'static str; 2] {
        match self {
            Dialect::C => ["0", "1"],
            Dialect::Python => ["False", "True"],
            _ => ["false", "true"],
        }
    }
}

pub(crate) fn is_block(node: Node) -> bool {
    matches!(
        node.kind(),
        "compound_statement" | "block" | "statement_block" | "constructor_body"
    )
}

pub(crate) fn is_simple_statement(node: Node) -> bool {
    let name = node.kind().strip_suffix("_statement");
    matches!(
        name,
        Some(
            "expression"
                | "return"
                | "break"
                | "continue"
                | "throw"
                | "goto"
                | "pass"
                | "raise"
                | "assert"
                | "delete"
        )
    )
}

pub(crate) fn is_declaration(node: Node) -> bool {
    matches!(
        node.kind(),
        "declaration"
            | "local_variable_declaration"
            | "field_declaration"
            | "lexical_declaration"
            | "variable_declaration"
    )
}

pub(crate) fn is_function(node: Node) -> bool {
    matches!(
        node.kind(),
        "function_definition"
            | "function_declaration"
            | "function_expression"
            | "generator_function_declaration"
            | "method_declaration"
            | "method_definition"
            | "constructor_declaration"
            | "arrow_function"
            | "lambda_expression"
            | "lambda"
    )
}

pub(crate) fn is_for_each(node: Node, dialect: Dialect) -> bool {
    matches!(
        node.kind(),
        "for_range_loop" | "enhanced_for_statement" | "for_in_statement"
    ) || node.kind() == "for_statement" && dialect == Dialect::Python
}

pub(crate) fn is_loop(node: Node, dialect: Dialect) -> bool {
    matches!(
        node.kind(),
        "for_statement" | "while_statement" | "do_statement"
    ) || is_for_each(node, dialect)
}

pub(crate) fn is_call(node: Node) -> bool {
    matches!(
        node.kind(),
        "call_expression" | "method_invocation" | "call"
    )
}

pub(crate) fn is_binary(node: Node) -> bool {
    matches!(
        node.kind(),
        "binary_expression" | "binary_operator" | "comparison_operator" | "boolean_operator"
    )
}

pub(crate) fn is_assignment(node: Node) -> bool {
    matches!(
        node.kind(),
        "assignment_expression"
            | "augmented_assignment_expression"
            | "assignment"
            | "augmented_assignment"
    )
}

pub(crate) fn is_subscript(node: Node) -> bool {
    matches!(
        node.kind(),
        "subscript_expression" | "array_access" | "subscript"
    )
}

pub(crate) fn is_number(node: Node) -> bool {
    matches!(
        node.kind(),
        "number_literal"
            | "decimal_integer_literal"
            | "decimal_floating_point_literal"
            | "number"
            | "integer"
            | "float"
    )
}

pub(crate) fn is_string(node: Node) -> bool {
    matches!(node.kind(), "string_literal" | "string")
}

pub(crate) fn is_character(node: Node) -> bool {
    matches!(node.kind(), "char_literal" | "character_literal")
}

/// The operands and the operator of a node that has just two. Python's `not in` is one operator.
pub(crate) fn operands(node: Node<'_>) -> Option<[Node<'_>; 3]> {
    let parts: Vec<Node> = node
        .children(&mut node.walk())
        .filter(|part| !part.is_extra())
        .collect();
    if is_binary(node) || is_assignment(node) {
        parts.try_into().ok()
    } else {
        None
    }
}
