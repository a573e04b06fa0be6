//! The usual cures of the usual traps, each of which is about the whole program.

use super::{Change, Editor, Host};
use crate::source::outline::dialect::Dialect;
use crate::source::outline::{Place, children, descendants};

impl Editor<'_, '_> {
    pub(super) fn remedies(&mut self) {
        let outline = self.outline;
        let Some(first) = outline
            .points
            .iter()
            .position(|point| point.function.is_none() || outline.dialect.is_typed())
        else {
            return;
        };
        (self.point, self.host) = (first, Host::Whole);
        match outline.dialect {
            Dialect::Python => self.python_remedies(),
            Dialect::C | Dialect::Cpp => {
                self.widen_all();
                self.faster_streams();
            }
            Dialect::Java | Dialect::JavaScript => {}
        }
    }

    fn python_remedies(&mut self) {
        let outline = self.outline;
        let statements = children(outline.root);
        let start = statements
            .iter()
            .find(|statement| statement.kind() != "future_import_statement")
            .map_or(0, |first| first.start_byte());
        let mut prepend = |line: &str| {
            self.splice(
                Change::Remedy,
                vec![(start..start, format!("import sys\n{line}\n"))],
            )
        };
        if !outline.functions.is_empty() && !outline.text.contains("setrecursionlimit") {
            prepend("sys.setrecursionlimit(10**6)");
        }
        if outline.calls(outline.root, &["input"]) && !outline.text.contains("readline") {
            prepend("input = sys.stdin.readline");
            prepend("input = lambda: sys.stdin.readline().rstrip()");
        }
    }

    /// Every `int` at once, as one that overflows is seldom alone.
    fn widen_all(&mut self) {
        let outline = self.outline;
        let holders = descendants(outline.root)
            .into_iter()
            .filter(|node| match node.kind() {
                "declaration" | "field_declaration" => true,
                "function_definition" => !outline.field(*node, "declarator").starts_with("main"),
                _ => false,
            });
        self.widen(&holders.collect::<Vec<_>>());
    }

    fn faster_streams(&mut self) {
        let outline = self.outline;
        let is_main = |function: Option<usize>| {
            function.is_some_and(|index| outline.functions[index].name == "main")
        };
        let main = outline
            .points
            .iter()
            .find(|point| point.place == Place::Entry && is_main(point.function));
        if !outline.text.contains("cin") {
            return;
        }
        let Some(&first) = main
            .map(|main| children(main.node))
            .unwrap_or_default()
            .first()
        else {
            return;
        };
        let flushes = descendants(outline.root).into_iter().filter(|node| {
            ["endl", "std::endl"].contains(&self.text(*node))
                && node
                    .parent()
                    .is_some_and(|it| it.kind() == "binary_expression")
        });
        let mut splices: Vec<_> = flushes
            .map(|node| (node.byte_range(), "'\\n'".to_owned()))
            .collect();
        if !outline.text.contains("sync_with_stdio") {
            let at = first.start_byte();
            let margin = outline.margin(first);
            splices.insert(0, (at..at, format!("std::ios::sync_with_stdio(false);\n{margin}std::cin.tie(nullptr);\n{margin}")));
        }
        self.splice(Change::Remedy, splices);
    }
}
