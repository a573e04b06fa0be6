//! Finding a function in a source, with its parameters and their types.

use tree_sitter::Node;

use super::types::Type;
use super::{USUAL_NAME, types};
use crate::run::{Family, Language};
use crate::source::outline::{Dialect, Parsed, ancestors, children, descendants, line_of};

/// How often a type's names are replaced by what they stand for.
const ALIAS_DEPTH: usize = 4;

#[derive(Clone, Debug)]
pub(super) struct Signature {
    pub dialect: Dialect,
    pub line: usize,
    /// The Java class that it is a method of.
    pub owner: String,
    pub parameters: Vec<Parameter>,
    /// Whether it takes any number of further arguments.
    pub is_variadic: bool,
    /// Present in C++ and Java. It has no name.
    pub result: Option<Parameter>,
}

#[derive(Clone, Debug)]
pub(super) struct Parameter {
    pub name: String,
    /// Its offset in the source.
    pub at: usize,
    /// Its type as it is written, without `const` and `&`. Empty in Python and JavaScript.
    pub written: String,
    /// None there too, and for a type that cannot be passed.
    pub kind: Option<Type>,
    pub has_default: bool,
}

/// None for a language whose functions are not called.
pub(super) fn dialect_of(language: &Language) -> Option<Dialect> {
    match language.family {
        Family::Cpp => Some(Dialect::Cpp),
        Family::Java => Some(Dialect::Java),
        Family::JavaScript => Some(Dialect::JavaScript),
        Family::Python => Some(Dialect::Python),
        _ => None,
    }
}

struct Finder<'t> {
    text: &'t str,
    dialect: Dialect,
    nodes: Vec<Node<'t>>,
}

impl Signature {
    pub(super) fn find(text: &str, dialect: Dialect, name: &str) -> Option<Signature> {
        let parsed = Parsed::new(text, dialect)?;
        let finder = Finder {
            text,
            dialect,
            nodes: descendants(parsed.root()),
        };
        let function = finder.function(name)?;
        let declarator = if dialect == Dialect::Cpp {
            cpp_declarator(function)?
        } else {
            function
        };
        let listed = declarator.child_by_field_name("parameters").map(children);
        let all = listed.or_else(|| {
            declarator
                .child_by_field_name("parameter")
                .map(|only| vec![only])
        });
        let is_rest = |node: &Node| {
            ["splat", "rest_", "spread", "separator"]
                .iter()
                .any(|kind| node.kind().contains(kind))
        };
        let parameters = all
            .iter()
            .flatten()
            .take_while(|node| !is_rest(node))
            .map(|&node| finder.parameter(node));
        let class = ancestors(function).find(|node| node.kind() == "class_declaration");
        Some(Signature {
            dialect,
            line: line_of(declarator.child_by_field_name("name").unwrap_or(declarator)),
            owner: class
                .map_or("", |class| finder.field(class, "name"))
                .to_owned(),
            parameters: parameters
                .filter(|parameter| parameter.written != "void")
                .collect(),
            // Another function under a new name has no parameters to be seen.
            is_variadic: all
                .as_ref()
                .map_or(function.kind() != "lambda", |all| all.iter().any(is_rest)),
            result: match function.child_by_field_name("type") {
                Some(node) if dialect.is_typed() => Some(finder.typed(
                    String::new(),
                    node.start_byte(),
                    finder.text_of(node).to_owned(),
                )),
                _ => None,
            },
        })
    }
}

fn cpp_declarator(function: Node<'_>) -> Option<Node<'_>> {
    descendants(function.child_by_field_name("declarator")?)
        .into_iter()
        .find(|node| node.kind() == "function_declarator")
}

impl<'t> Finder<'t> {
    fn text_of(&self, node: Node) -> &'t str {
        &self.text[node.byte_range()]
    }

    fn field(&self, node: Node, name: &str) -> &'t str {
        node.child_by_field_name(name)
            .map_or("", |child| self.text_of(child))
    }

    /// The function that a node gives this name.
    fn defined_by(&self, node: Node<'t>, name: &str) -> Option<Node<'t>> {
        let (named, function) = match node.kind() {
            "function_definition" if self.dialect == Dialect::Cpp => {
                (self.field(cpp_declarator(node)?, "declarator"), node)
            }
            "function_definition" | "function_declaration" | "method_declaration" => {
                (self.field(node, "name"), node)
            }
            _ if self.dialect.is_typed() => return None,
            "variable_declarator" => (self.field(node, "name"), node.child_by_field_name("value")?),
            "assignment" | "assignment_expression" => {
                (self.field(node, "left"), node.child_by_field_name("right")?)
            }
            _ => return None,
        };
        let is_nested =
            |outer: Node| outer.kind().contains("function") || outer.kind().starts_with("class_");
        (named == name && (self.dialect == Dialect::Java || !ancestors(node).any(is_nested)))
            .then_some(function)
    }

    /// Of several, an interpreter takes the last. Of overloads, Programmers' own is public, in `Solution`, and first.
    fn function(&self, name: &str) -> Option<Node<'t>> {
        let mut all = self
            .nodes
            .iter()
            .filter_map(|&node| self.defined_by(node, name));
        if !self.dialect.is_typed() {
            return all.next_back();
        }
        all.min_by_key(|&node| {
            let class = ancestors(node).find(|outer| outer.kind() == "class_declaration");
            (
                class.is_some_and(|class| self.field(class, "name") != "Solution"),
                !self.text_of(node).starts_with("public"),
            )
        })
    }

    fn parameter(&self, node: Node<'t>) -> Parameter {
        let has_default = [
            "default_parameter",
            "optional_parameter",
            "assignment_pattern",
        ]
        .iter()
        .any(|kind| node.kind().contains(kind));
        let named = ["name", "left", "declarator"]
            .iter()
            .find_map(|field| node.child_by_field_name(field))
            .unwrap_or(node);
        let identifier = if named.kind().ends_with("_pattern") {
            None
        } else {
            descendants(named)
                .into_iter()
                .find(|inner| inner.kind() == "identifier")
        };
        let name = self.text_of(identifier.unwrap_or(named)).to_owned();
        if !self.dialect.is_typed() {
            return Parameter {
                name,
                at: node.start_byte(),
                written: String::new(),
                kind: None,
                has_default,
            };
        }
        // Brackets and stars stand round the name, and belong to the type.
        let signs: String = [
            self.field(node, "declarator"),
            self.field(node, "dimensions"),
        ]
        .concat()
        .matches(['[', ']', '*'])
        .collect();
        Parameter {
            has_default,
            ..self.typed(
                name,
                node.start_byte(),
                format!("{}{signs}", self.field(node, "type")),
            )
        }
    }

    fn typed(&self, name: String, at: usize, written: String) -> Parameter {
        let aliases = self.aliases();
        let mut words = types::words(&written);
        for _ in 0..ALIAS_DEPTH {
            let meaning = |word: String| {
                aliases
                    .iter()
                    .find(|(alias, _)| *alias == word)
                    .map_or(vec![word], |(_, meaning)| types::words(meaning))
            };
            words = words.into_iter().flat_map(meaning).take(64).collect();
        }
        Parameter {
            name,
            at,
            kind: Type::of(&words, self.dialect),
            written,
            has_default: false,
        }
    }

    /// C++'s `typedef`s, `using`s and `#define`s.
    fn aliases(&self) -> Vec<(&'t str, &'t str)> {
        let alias = |&node: &Node| match node.kind() {
            "type_definition" => Some((self.field(node, "declarator"), self.field(node, "type"))),
            "alias_declaration" => Some((self.field(node, "name"), self.field(node, "type"))),
            "preproc_def" => Some((self.field(node, "name"), self.field(node, "value"))),
            _ => None,
        };
        // One that holds its own name, as `#define long long long` does, would grow without end.
        let is_finite =
            |(name, meaning): &(&str, &str)| !meaning.split_whitespace().any(|word| word == *name);
        self.nodes
            .iter()
            .filter_map(alias)
            .filter(is_finite)
            .collect()
    }
}

/// Whether a source has a function `solution`, and nothing that would start it.
pub(crate) fn lacks_entry_point(text: &str, language: &Language) -> bool {
    if !text.contains(USUAL_NAME) {
        return false;
    }
    let parsed =
        dialect_of(language).and_then(|dialect| Some((dialect, Parsed::new(text, dialect)?)));
    parsed.is_some_and(|(dialect, parsed)| {
        let finder = Finder {
            text,
            dialect,
            nodes: descendants(parsed.root()),
        };
        let Some(function) = finder.function(USUAL_NAME) else {
            return false;
        };
        let outside = finder
            .nodes
            .iter()
            .filter(|node| !function.byte_range().contains(&node.start_byte()));
        let is_at_top =
            |node: &Node| !ancestors(*node).any(|outer| outer.kind().contains("function"));
        let mut calls = outside
            .filter(|node| node.kind().starts_with("call") && is_at_top(node))
            .map(|&node| finder.field(node, "function"));
        match dialect.is_typed() {
            true => finder.function("main").is_none(),
            false => !calls.any(|callee| {
                finder.function(callee).is_some()
                    || ["print", "input", "console.log"].contains(&callee)
                    || callee.contains("stdin")
                    || callee.contains("readline")
            }),
        }
    })
}
