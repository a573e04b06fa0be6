//! A learner's source, taken apart by tree-sitter: where it can be watched, and how it can be edited.

mod colours;
pub(crate) mod dialect;
mod edits;
mod splice;
mod streams;
mod types;
mod uses;
mod walk;

use std::ops::Range;

use tree_sitter::{Node, Parser, Tree};

pub(crate) use colours::colours;
pub(crate) use dialect::Dialect;
pub(crate) use edits::{Change, Edit, Host, Mismatch, Splice};
pub(crate) use splice::{Wrap, wrapped};
pub(crate) use types::{Base, Type};
pub(crate) use uses::{arguments, body_of, has_jump, loops_round, statements_in};

/// A longer source is not taken apart.
const MOST_BYTES: usize = 64 << 10;
/// Nor is one that nests deeper, so that walking it cannot overflow the stack.
const MOST_DEPTH: u32 = 200;

/// A source and its syntax tree.
pub(crate) struct Parsed {
    text: String,
    dialect: Dialect,
    tree: Tree,
}

/// What a place in a program is. Each but `Global` can be given a probe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    /// One that holds no other, and declares nothing.
    Statement,
    Declaration,
    /// The expression that decides a branch or a loop.
    Condition,
    /// A whole loop, which is reached once however often it goes round.
    Loop,
    /// A loop's body.
    Round,
    /// A function's body.
    Entry,
    /// A declaration or a macro outside any function.
    Global,
}

pub(crate) struct Point<'t> {
    pub place: Place,
    pub node: Node<'t>,
    /// From 1. That of a body is its loop's or its function's.
    pub line: usize,
    /// An index into the outline's functions.
    pub function: Option<usize>,
    /// The variables that can be named there, as indices into the outline's, from the outermost.
    pub scope: Vec<usize>,
}

pub(crate) struct Variable<'t> {
    pub name: &'t str,
    pub kind: Type,
    /// Its type as it is written, with its brackets. Empty in a language that writes none.
    pub written: String,
    /// How many of its dimensions are those of a C array whose length is known.
    pub fixed_dimensions: usize,
    pub function: Option<usize>,
    /// Where its name is declared.
    pub node: Node<'t>,
    pub value: Option<Node<'t>>,
    /// Whether it is a local that starts with no value.
    pub is_unset: bool,
    pub is_constant: bool,
}

pub(crate) struct Function<'t> {
    pub name: &'t str,
    pub returns: Type,
}

pub(crate) struct Outline<'t> {
    pub text: &'t str,
    pub dialect: Dialect,
    pub root: Node<'t>,
    /// In the order of the source.
    pub points: Vec<Point<'t>>,
    pub variables: Vec<Variable<'t>>,
    pub functions: Vec<Function<'t>>,
}

impl Parsed {
    /// None if the source is too long or too deep, or the parser follows less than most of it.
    pub(crate) fn new(text: &str, dialect: Dialect) -> Option<Parsed> {
        let mut parser = Parser::new();
        parser.set_language(&dialect.grammar()).ok()?;
        let tree = parser.parse(Some(text).filter(|text| text.len() <= MOST_BYTES)?, None)?;
        let mut lost = 0;
        let mut cursor = tree.walk();
        for index in 0..tree.root_node().descendant_count() {
            cursor.goto_descendant(index);
            lost += if cursor.node().is_error() {
                cursor.node().byte_range().len()
            } else {
                0
            };
            if cursor.depth() > MOST_DEPTH || 5 * lost > text.len() {
                return None;
            }
        }
        drop(cursor);
        Some(Parsed {
            text: text.to_owned(),
            dialect,
            tree,
        })
    }

    pub(crate) fn root(&self) -> Node<'_> {
        self.tree.root_node()
    }

    pub(crate) fn outline(&self) -> Outline<'_> {
        walk::outline(&self.text, self.dialect, self.tree.root_node())
    }
}

/// The line that a node begins on, from 1.
pub(crate) fn line_of(node: Node) -> usize {
    node.start_position().row + 1
}

/// A node's named children, but for comments.
pub(crate) fn children(node: Node<'_>) -> Vec<Node<'_>> {
    node.named_children(&mut node.walk())
        .filter(|child| !child.is_extra() || child.is_error())
        .collect()
}

/// A node and all the named ones in it, each before those that it holds.
pub(crate) fn descendants(node: Node<'_>) -> Vec<Node<'_>> {
    let mut all = Vec::new();
    let mut waiting = vec![node];
    while let Some(node) = waiting.pop() {
        all.push(node);
        waiting.extend(children(node).into_iter().rev());
    }
    all
}

pub(crate) fn ancestors(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    std::iter::successors(node.parent(), Node::parent)
}

impl<'t> Outline<'t> {
    pub(crate) fn text_of(&self, node: Node) -> &'t str {
        &self.text[node.byte_range()]
    }

    /// The text of a node's field, or nothing if it has no such field.
    pub(crate) fn field(&self, node: Node, name: &str) -> &'t str {
        node.child_by_field_name(name)
            .map_or("", |child| self.text_of(child))
    }

    /// The last name of the function that a call calls: `max` for `Math.max(a, b)`.
    pub(crate) fn callee(&self, node: Node<'t>) -> Option<Node<'t>> {
        if !dialect::is_call(node) {
            return None;
        }
        let function = node
            .child_by_field_name("function")
            .or_else(|| node.child_by_field_name("name"))?;
        Some(children(function).pop().unwrap_or(function))
    }

    /// That name as text, or nothing if the node is no call.
    pub(crate) fn callee_name(&self, node: Node<'t>) -> &'t str {
        self.callee(node).map_or("", |name| self.text_of(name))
    }

    /// Every call of a function of one of these names.
    pub(crate) fn calls_of(&self, names: &[&str]) -> Vec<Node<'t>> {
        let mut calls = descendants(self.root);
        calls.retain(|&node| names.contains(&self.callee_name(node)));
        calls
    }

    /// The innermost point that holds a node.
    pub(crate) fn point_round(&self, node: Node) -> Option<&Point<'t>> {
        let holds = |point: &&Point| {
            point.node.start_byte() <= node.start_byte() && node.end_byte() <= point.node.end_byte()
        };
        self.points
            .iter()
            .filter(holds)
            .min_by_key(|point| point.node.byte_range().len())
    }

    /// The variable that an identifier means.
    pub(crate) fn variable_at(&self, name: Node) -> Option<&Variable<'t>> {
        self.variable(self.point_round(name)?, self.text_of(name))
    }

    /// Whether the text under a node calls a function of one of these names.
    pub(crate) fn calls(&self, node: Node<'t>, names: &[&str]) -> bool {
        let mut callees = descendants(node)
            .into_iter()
            .filter_map(|node| self.callee(node));
        callees.any(|name| names.contains(&self.text_of(name)))
    }

    /// The blanks that a node's line begins with.
    pub(crate) fn margin(&self, node: Node) -> &'t str {
        let line = &self.text[node.start_byte() - node.start_position().column..];
        &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
    }

    pub(crate) fn begins_its_line(&self, node: Node) -> bool {
        self.margin(node).len() == node.start_position().column
    }

    /// The indent that a Python statement has, or would have on a line of its own.
    pub(crate) fn indent(&self, statement: Node) -> String {
        let block = if statement.kind() == "block" {
            Some(statement)
        } else {
            statement.parent()
        };
        match block
            .filter(|block| block.kind() == "block")
            .and_then(|block| Some((*children(block).first()?, block.parent()?)))
        {
            Some((first, _)) if self.begins_its_line(first) => self.margin(first).to_owned(),
            Some((_, header)) => format!("{} ", self.margin(header)),
            None => String::new(),
        }
    }

    /// The variable that a name means at a point.
    pub(crate) fn variable(&self, point: &Point, name: &str) -> Option<&Variable<'t>> {
        point
            .scope
            .iter()
            .map(|&index| &self.variables[index])
            .rfind(|variable| variable.name == name)
    }

    /// Whether a point is a loop that runs through a collection, and so must end.
    pub(crate) fn is_for_each(&self, point: &Point) -> bool {
        dialect::is_for_each(point.node, self.dialect)
    }

    /// The part of a function's body in which a statement may come first. A constructor's call of another must stay so.
    pub(crate) fn inside(&self, body: Node) -> Range<usize> {
        let call = children(body)
            .into_iter()
            .find(|first| first.kind() == "explicit_constructor_invocation");
        call.map_or(body.start_byte() + 1, |call| call.end_byte())..body.end_byte() - 1
    }
}
