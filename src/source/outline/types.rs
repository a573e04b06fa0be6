//! As much of an expression's type as it takes to write edits that compile.

use tree_sitter::Node;

use super::dialect::operands;
use super::{Outline, Point, children, dialect};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Base {
    Integer,
    Real,
    Truth,
    Text,
    /// Some other type, or one that is not written down.
    #[default]
    Unknown,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Type {
    pub base: Base,
    /// How many subscripts lead to the base.
    pub depth: usize,
}

const INTEGERS: [&str; 14] = [
    "int", "long", "short", "char", "byte", "unsigned", "signed", "size_t", "ll", "LL", "ull",
    "int64_t", "uint64_t", "__int128",
];

impl Type {
    const fn of(base: Base) -> Type {
        Type { base, depth: 0 }
    }

    /// That of a type as it is written in C, C++ or Java.
    pub(super) fn written(text: &str) -> Type {
        let words: Vec<&str> = text
            .split(|letter: char| !letter.is_alphanumeric() && letter != '_')
            .filter(|word| !["", "std", "const"].contains(word))
            .collect();
        let lists = words
            .iter()
            .take_while(|word| ["vector", "deque", "array"].contains(word))
            .count();
        let base = match &words[lists..] {
            rest if rest.contains(&"double")
                && !text[text.rfind('<').map_or(0, |at| at + 1)..].contains(',')
                && text.matches('<').count() == lists =>
            {
                Base::Real
            }
            ["float", ..] => Base::Real,
            ["bool" | "boolean", ..] => Base::Truth,
            ["string" | "String", ..] => Base::Text,
            [first, ..] if INTEGERS.contains(first) => Base::Integer,
            _ => Base::Unknown,
        };
        Type {
            base,
            depth: lists + text.matches('[').count(),
        }
    }

    pub(crate) fn is_number(self) -> bool {
        self.depth == 0 && matches!(self.base, Base::Integer | Base::Real)
    }

    pub(super) fn is(self, base: Base) -> bool {
        self == Type::of(base)
    }
}

impl<'t> Outline<'t> {
    pub(crate) fn type_of(&self, node: Node<'t>, point: &Point) -> Type {
        let inner = |index: usize| {
            children(node)
                .get(index)
                .map_or(Type::default(), |&child| self.type_of(child, point))
        };
        let text = self.text_of(node);
        match node.kind() {
            "identifier" => self
                .variable(point, text)
                .map_or(Type::default(), |variable| variable.kind),
            "parenthesized_expression" | "update_expression" => inner(0),
            "unary_expression" | "unary_operator" if text.starts_with('-') => inner(0),
            "conditional_expression" | "ternary_expression" if self.dialect.is_typed() => inner(1),
            "cast_expression" => Type::written(self.field(node, "type")),
            "field_access" if text.ends_with(".length") => Type::of(Base::Integer),
            "true" | "false" => Type::of(Base::Truth),
            "list" | "array" | "list_comprehension" => Type {
                base: Base::Unknown,
                depth: 1,
            },
            _ if dialect::is_number(node)
                && text.contains(['.', 'e', 'E'])
                && !text.starts_with("0x") =>
            {
                Type::of(Base::Real)
            }
            _ if dialect::is_number(node) || dialect::is_character(node) => Type::of(Base::Integer),
            _ if dialect::is_string(node) => Type::of(Base::Text),
            _ if dialect::is_subscript(node) => match inner(0) {
                Type {
                    base,
                    depth: depth @ 1..,
                } => Type {
                    base,
                    depth: depth - 1,
                },
                Type {
                    base: Base::Text, ..
                } if self.dialect.is_typed() => Type::of(Base::Integer),
                _ => Type::default(),
            },
            _ if dialect::is_assignment(node) => inner(0),
            _ if dialect::is_call(node) => self.type_of_call(node, point),
            _ => operands(node).map_or(Type::default(), |[left, operator, right]| {
                let [left, right] = [left, right].map(|side| self.type_of(side, point));
                match operator.kind() {
                    "<" | "<=" | ">" | ">=" | "==" | "!=" | "&&" | "||" => Type::of(Base::Truth),
                    _ if left.is_number() && right.is_number() => {
                        if left.is(Base::Real) {
                            left
                        } else {
                            right
                        }
                    }
                    "*" if left.depth > 0 => left,
                    _ => Type::default(),
                }
            }),
        }
    }

    fn type_of_call(&self, call: Node<'t>, point: &Point) -> Type {
        let name = self.callee(call).map_or("", |name| self.text_of(name));
        let first = call
            .child_by_field_name("arguments")
            .and_then(|all| children(all).first().copied());
        match (
            self.functions.iter().find(|function| function.name == name),
            name,
        ) {
            (Some(own), _) => own.returns,
            (
                _,
                "size" | "length" | "strlen" | "len" | "charAt" | "nextInt" | "nextLong"
                | "parseInt" | "parseLong",
            ) => Type::of(Base::Integer),
            (_, "pow" | "sqrt" | "ceil" | "floor" | "fabs") if self.dialect.is_typed() => {
                Type::of(Base::Real)
            }
            (_, "min" | "max" | "abs") => first
                .map(|first| self.type_of(first, point))
                .filter(|kind| kind.is_number())
                .unwrap_or_default(),
            _ => Type::default(),
        }
    }

    /// Whether a number may be added to it. Where types are not written, that is found out by running it.
    pub(super) fn may_be_number(&self, kind: Type) -> bool {
        kind.is_number() || kind.is(Base::Unknown) && !self.dialect.is_typed()
    }
}
