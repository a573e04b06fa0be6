//! What a statement does: which names it reads and writes, and whether it reads the input or prints.

use tree_sitter::Node;

use super::dialect::{self, Dialect, operands};
use super::{Outline, Place, Point, ancestors, children, descendants};

/// Methods that change the collection that they are called on.
const CHANGING_METHODS: [&str; 37] = [
    "add",
    "addFirst",
    "addLast",
    "append",
    "appendleft",
    "assign",
    "clear",
    "delete",
    "discard",
    "emplace",
    "emplace_back",
    "erase",
    "extend",
    "fill",
    "insert",
    "offer",
    "poll",
    "pollFirst",
    "pollLast",
    "pop",
    "pop_back",
    "pop_front",
    "popleft",
    "push",
    "push_back",
    "push_front",
    "put",
    "remove",
    "resize",
    "reverse",
    "rotate",
    "set",
    "shift",
    "sort",
    "splice",
    "unshift",
    "update",
];
/// Functions that change what their first arguments name.
const CHANGING_FUNCTIONS: [&str; 12] = [
    "fill",
    "fill_n",
    "heappop",
    "heappush",
    "iota",
    "memcpy",
    "memset",
    "next_permutation",
    "qsort",
    "reverse",
    "sort",
    "swap",
];
const READERS: [&str; 17] = [
    "fgets",
    "getchar",
    "getline",
    "gets",
    "input",
    "next",
    "nextDouble",
    "nextInt",
    "nextLine",
    "nextLong",
    "nextToken",
    "read",
    "readFileSync",
    "readLine",
    "readline",
    "readlines",
    "scanf",
];
const PRINTERS: [&str; 10] = [
    "print",
    "println",
    "printf",
    "puts",
    "putchar",
    "write",
    "log",
    "flush",
    "close",
    "writeSync",
];

pub(crate) fn arguments(call: Node<'_>) -> Vec<Node<'_>> {
    match call.child_by_field_name("arguments") {
        Some(only) if only.kind() == "generator_expression" => vec![only],
        list => list.map(children).unwrap_or_default(),
    }
}

/// A loop's body, or what an `if` does when its condition holds.
pub(crate) fn body_of(node: Node<'_>) -> Option<Node<'_>> {
    node.child_by_field_name("body")
        .or_else(|| node.child_by_field_name("consequence"))
}

/// A block's statements, or the one statement that stands in place of a block.
pub(crate) fn statements_in(body: Node<'_>) -> Vec<Node<'_>> {
    if dialect::is_block(body) || body.parent().is_none() {
        children(body)
    } else {
        vec![body]
    }
}

/// The loops of its own function that hold a node, from the innermost.
pub(crate) fn loops_round(node: Node<'_>, dialect: Dialect) -> Vec<Node<'_>> {
    let in_function = ancestors(node).take_while(|&outer| !dialect::is_function(outer));
    in_function
        .filter(|&outer| dialect::is_loop(outer, dialect))
        .collect()
}

/// Whether it holds a `break`, a `continue` or a `return`.
pub(crate) fn has_jump(node: Node) -> bool {
    let jumps = ["break_statement", "continue_statement", "return_statement"];
    descendants(node)
        .iter()
        .any(|part| jumps.contains(&part.kind()))
}

impl<'t> Outline<'t> {
    /// `a[i][j]` as `a` and the texts of its indices. Any other expression has no indices.
    pub(crate) fn subscripts(&self, mut node: Node<'t>) -> (Node<'t>, Vec<&'t str>) {
        let mut indices = Vec::new();
        while dialect::is_subscript(node)
            && let [base, index, ..] = children(node)[..]
        {
            let inner = if index.kind() == "subscript_argument_list" {
                children(index).pop()
            } else {
                None
            };
            indices.insert(0, self.text_of(inner.unwrap_or(index)));
            node = base;
        }
        (node, indices)
    }

    /// The object that a method is called on.
    pub(crate) fn receiver(&self, call: Node<'t>) -> Option<Node<'t>> {
        let function = call.child_by_field_name("function");
        let member = function.filter(|it| {
            ["attribute", "field_expression", "member_expression"].contains(&it.kind())
        });
        call.child_by_field_name("object")
            .or_else(|| children(member?).first().copied())
    }

    /// Every identifier under a node.
    pub(crate) fn names_in(&self, node: Node<'t>) -> Vec<&'t str> {
        let names = descendants(node)
            .into_iter()
            .filter(|part| part.kind() == "identifier");
        names.map(|name| self.text_of(name)).collect()
    }

    /// The expressions under a node that are given a value or changed.
    pub(crate) fn targets_in(&self, node: Node<'t>) -> Vec<Node<'t>> {
        let mut targets = Vec::new();
        for part in descendants(node) {
            let field = |name| part.child_by_field_name(name);
            let callee = self.callee_name(part);
            match part.kind() {
                "update_expression" => targets.extend(children(part)),
                "pointer_expression" if self.text_of(part).starts_with('&') => {
                    targets.extend(children(part))
                }
                "init_declarator" => targets.extend(field("declarator")),
                "variable_declarator" | "named_expression" => targets.extend(field("name")),
                "for_statement" => targets.extend(field("left")),
                _ if dialect::is_assignment(part) => targets.extend(field("left")),
                _ if self.is_extraction(part) => targets.extend(field("right")),
                _ => {}
            }
            if CHANGING_METHODS.contains(&callee) {
                targets.extend(self.receiver(part));
            }
            if CHANGING_FUNCTIONS.contains(&callee) {
                targets.extend(arguments(part).into_iter().take(if callee == "swap" {
                    2
                } else {
                    1
                }));
            }
        }
        let is_several = |target: Node| {
            [
                "pattern_list",
                "tuple_pattern",
                "list_pattern",
                "array_pattern",
                "array",
                "structured_binding_declarator",
            ]
            .contains(&target.kind())
        };
        targets
            .into_iter()
            .flat_map(|target| {
                if is_several(target) {
                    children(target)
                } else {
                    vec![target]
                }
            })
            .collect()
    }

    /// The variables that the code under a node changes by name.
    pub(crate) fn written_in(&self, node: Node<'t>) -> Vec<&'t str> {
        let first_name = |target| self.names_in(target).first().copied();
        self.targets_in(node)
            .into_iter()
            .filter_map(first_name)
            .collect()
    }

    /// Whether a statement names nothing but what it sets, and does not go by the value that this had.
    pub(crate) fn sets_a_constant(&self, statement: Node<'t>) -> bool {
        let text = self.text_of(statement);
        let is_update = ["++", "--", "+=", "-=", "*="]
            .iter()
            .any(|sign| text.contains(sign));
        !is_update && self.names_in(statement).len() <= self.written_in(statement).len()
    }

    /// Whether it is the `>>` of `cin >> x`.
    fn is_extraction(&self, node: Node<'t>) -> bool {
        operands(node).is_some_and(|[left, operator, _]| {
            operator.kind() == ">>" && self.names_in(left).first() == Some(&"cin")
        })
    }

    pub(crate) fn reads_input(&self, node: Node<'t>) -> bool {
        self.calls(node, &READERS)
            || self
                .names_in(node)
                .iter()
                .any(|name| ["cin", "stdin"].contains(name))
    }

    /// Whether a point's statement looks as if it prints.
    pub(crate) fn prints(&self, point: &Point<'t>) -> bool {
        point.place == Place::Statement && self.has_printing(point.node)
    }

    pub(crate) fn has_printing(&self, node: Node<'t>) -> bool {
        self.calls(node, &PRINTERS) || self.names_in(node).contains(&"cout")
    }

    /// The expressions that a printing statement prints, but for fixed text.
    pub(crate) fn printed_by(&self, statement: Node<'t>) -> Vec<Node<'t>> {
        let mut printed = Vec::new();
        for node in descendants(statement) {
            if PRINTERS.contains(&self.callee_name(node)) {
                printed.extend(arguments(node));
            } else if let Some([left, operator, right]) = operands(node)
                && operator.kind() == "<<"
                && self.names_in(left).first() == Some(&"cout")
            {
                printed.push(right);
            }
        }
        printed.retain(|&node| {
            let is_fixed =
                dialect::is_string(node) || dialect::is_character(node) || dialect::is_number(node);
            !is_fixed
                && !["keyword_argument", "list_splat"].contains(&node.kind())
                && !self.text_of(node).ends_with("endl")
        });
        printed
    }

    /// An expression's text, in brackets unless it binds tighter than any operator.
    pub(crate) fn operand_text(&self, node: Node<'t>) -> String {
        let is_loose = dialect::is_binary(node)
            || node.kind().starts_with("conditional")
            || node.kind().starts_with("ternary");
        if is_loose {
            format!("({})", self.text_of(node))
        } else {
            self.text_of(node).to_owned()
        }
    }

    /// If it is a loop that only gives the cells of arrays fixed values, those arrays.
    pub(crate) fn filled_by(&self, node: Node<'t>) -> Option<Vec<&'t str>> {
        let is_counted = dialect::is_loop(node, self.dialect) && node.kind().contains("for_");
        if !is_counted {
            return None;
        }
        let changing: Vec<&str> = loops_round(body_of(node)?, self.dialect)
            .into_iter()
            .flat_map(|outer| self.written_in(outer))
            .collect();
        let mut arrays = Vec::new();
        for statement in statements_in(body_of(node)?) {
            if let Some(inner) = self.filled_by(statement) {
                arrays.extend(inner);
                continue;
            }
            let [left, operator, right] = operands(*children(statement).first()?)?;
            let is_fixed = !descendants(right).into_iter().any(dialect::is_call)
                && self
                    .names_in(right)
                    .iter()
                    .all(|name| !changing.contains(name));
            let (array, indices) = self.subscripts(left);
            let is_each_cell =
                !indices.is_empty() && indices.iter().all(|index| changing.contains(index));
            if statement.kind() != "expression_statement"
                || operator.kind() != "="
                || !is_each_cell
                || !is_fixed
            {
                return None;
            }
            arrays.push(self.text_of(array));
        }
        Some(arrays).filter(|arrays| !arrays.is_empty())
    }
}
