//! Edits of calls.

use tree_sitter::Node;

use super::{Change, Editor};
use crate::source::outline::children;
use crate::source::outline::dialect::Dialect;

/// Functions that are mistaken for one another.
const TWINS: [[&str; 2]; 12] = [
    ["min", "max"],
    ["MIN", "MAX"],
    ["ceil", "floor"],
    ["abs", "fabs"],
    ["lower_bound", "upper_bound"],
    ["bisect_left", "bisect_right"],
    ["pop", "popleft"],
    ["pop", "shift"],
    ["front", "back"],
    ["pollFirst", "pollLast"],
    ["any", "all"],
    ["print", "println"],
];

/// Python's functions and methods, each with those that may have been meant.
const PYTHON_TWINS: [(&str, &[&str]); 12] = [
    ("set", &["sorted", "list"]),
    ("list", &["set", "sorted"]),
    ("sorted", &["list"]),
    ("int", &["round", "float"]),
    ("round", &["int"]),
    ("float", &["int"]),
    ("upper", &["lower", "swapcase"]),
    ("lower", &["upper", "swapcase"]),
    ("find", &["rfind"]),
    ("strip", &["rstrip"]),
    ("append", &["extend", "appendleft"]),
    ("sum", &["len", "max"]),
];

impl<'t> Editor<'_, 't> {
    pub(super) fn call(&mut self, node: Node<'t>) {
        let Some(callee) = self.outline.callee(node) else {
            return;
        };
        let name = self.text(callee);
        let arguments = node
            .child_by_field_name("arguments")
            .map(children)
            .unwrap_or_default();
        for pair in TWINS.iter().filter(|pair| pair.contains(&name)) {
            let twin = pair[usize::from(pair[0] == name)];
            if self.is_available(twin, &arguments) {
                self.replace(Change::Operator, callee, twin);
            }
        }
        self.other_imports(callee);
        if self.outline.dialect == Dialect::Python {
            self.other_builtins(node, callee, &arguments);
        }
        for pair in arguments.windows(2) {
            let kinds = [pair[0], pair[1]].map(|argument| self.kind(argument));
            if kinds[0] == kinds[1]
                && self.outline.may_be_number(kinds[0])
                && pair[1].kind() != "keyword_argument"
                && !["min", "max"].contains(&name)
            {
                self.splice(
                    Change::Name,
                    vec![
                        (pair[0].byte_range(), self.text(pair[1]).into()),
                        (pair[1].byte_range(), self.text(pair[0]).into()),
                    ],
                );
            }
        }
        self.mend_library_call(node, name, &arguments);
    }

    /// Another of Python's own functions in this one's place, and a range that starts no lower than it may.
    fn other_builtins(&mut self, call: Node<'t>, callee: Node<'t>, arguments: &[Node<'t>]) {
        let name = self.text(callee);
        for twin in PYTHON_TWINS
            .iter()
            .filter(|(own, _)| *own == name)
            .flat_map(|(_, twins)| *twins)
        {
            self.replace(Change::Operator, callee, *twin);
        }
        if let ("range", [start, _]) = (name, arguments)
            && self.text(*start).contains('-')
        {
            for least in [0, 1] {
                self.replace(
                    Change::Addition,
                    *start,
                    format!("max({}, {least})", self.text(*start)),
                );
            }
        }
        // `[input()]` is one string, and not its letters.
        if let Some(list) = call
            .parent()
            .filter(|it| it.kind() == "list" && children(*it).len() == 1)
        {
            self.replace(Change::Operator, list, format!("list({})", self.text(call)));
        }
    }

    /// Whether the program can call a function of this name in its twin's place.
    fn is_available(&self, twin: &str, arguments: &[Node]) -> bool {
        let dialect = self.outline.dialect;
        match twin {
            "popleft" | "pop" => {
                dialect == Dialect::Python || dialect == Dialect::JavaScript && twin == "pop"
            }
            "shift" => dialect == Dialect::JavaScript,
            "print" | "println" => dialect == Dialect::Java && !arguments.is_empty(),
            "fabs" => dialect.is_native(),
            "min" | "max" if dialect == Dialect::C => {
                self.outline.text.contains(&format!("{twin}("))
            }
            "MIN" | "MAX" => self.outline.text.contains(&format!("{twin}(")),
            "front" | "back" | "bisect_left" | "bisect_right" | "ceil" | "floor"
            | "lower_bound" | "upper_bound" | "any" | "all" | "abs" | "pollFirst" | "pollLast"
            | "min" | "max" => true,
            _ => false,
        }
    }

    /// The usual slips in sorting, reading and printing.
    fn mend_library_call(&mut self, node: Node<'t>, name: &str, arguments: &[Node<'t>]) {
        let dialect = self.outline.dialect;
        let inside = node
            .child_by_field_name("arguments")
            .map(|list| list.byte_range())
            .unwrap_or_default();
        let end = inside.end.saturating_sub(1);
        match (dialect, name, arguments.len()) {
            (Dialect::JavaScript, "sort", 0) => ["(a, b) => a - b", "(a, b) => b - a"]
                .into_iter()
                .for_each(|order| self.splice(Change::Remedy, vec![(end..end, order.into())])),
            (Dialect::Python, "sort" | "sorted", count)
                if !self.text(node).contains("reverse")
                    && arguments
                        .iter()
                        .all(|argument| argument.kind() != "for_in_clause") =>
            {
                let comma = if count > 0 { ", " } else { "" };
                self.splice(
                    Change::Operator,
                    vec![(end..end, format!("{comma}reverse=True"))],
                );
            }
            (Dialect::Python, "readline" | "input", 0) => self.replace(
                Change::Remedy,
                node,
                format!("{}.rstrip()", self.text(node)),
            ),
            (Dialect::Python, "split", 1) => self.replace(Change::Removal, arguments[0], ""),
            (Dialect::Python, "input", 1) => self.replace(Change::Removal, arguments[0], ""),
            (Dialect::Python, "print", 1)
                if arguments[0].kind() != "list_splat"
                    && self.mismatch.wrong.contains(['.', '[']) =>
            {
                let value = self.text(arguments[0]);
                [format!("int({value})"), format!("*{value}")]
                    .into_iter()
                    .for_each(|text| self.replace(Change::Offset, arguments[0], text));
            }
            _ => {}
        }
    }
}
