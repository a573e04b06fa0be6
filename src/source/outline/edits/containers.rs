//! Edits about lists and other collections: which cell, whether there is one, and a first case that was left out.

use tree_sitter::Node;

use super::{Change, Editor, Host};
use crate::source::outline::dialect::{self, Dialect, operands};
use crate::source::outline::{Place, Variable, children, loops_round};

/// A condition is given a test of no more than so many collections.
const MOST_TESTED: usize = 3;

impl<'t> Editor<'_, 't> {
    /// `a[j][i]` for `a[i][j]`.
    pub(super) fn transposition(&mut self, cell: Node<'t>) {
        if let (table, indices) = self.outline.subscripts(cell)
            && let [row, column] = indices[..]
        {
            self.replace(
                Change::Name,
                cell,
                format!("{}[{column}][{row}]", self.text(table)),
            );
        }
    }

    /// Whether the stacks, queues and lists in scope are empty, each way round.
    pub(super) fn tests_of_emptiness(&self) -> Vec<String> {
        let tests = |variable: &Variable| {
            let name = variable.name;
            let is_one_of = |kinds: &[&str]| {
                variable.fixed_dimensions == 0
                    && kinds.iter().any(|kind| variable.written.contains(kind))
            };
            let starts_empty = variable
                .value
                .is_some_and(|value| ["[]", "deque()"].contains(&self.text(value)));
            match self.outline.dialect {
                Dialect::Cpp if is_one_of(&["stack", "queue", "deque", "vector", "set"]) => {
                    Some([format!("{name}.empty()"), format!("!{name}.empty()")])
                }
                Dialect::Java
                    if is_one_of(&["Stack", "Queue", "Deque", "List"])
                        && !variable.written.contains('[') =>
                {
                    Some([format!("{name}.isEmpty()"), format!("!{name}.isEmpty()")])
                }
                Dialect::Python if starts_empty => Some([format!("not {name}"), name.to_owned()]),
                Dialect::JavaScript if starts_empty => {
                    Some([format!("!{name}.length"), format!("{name}.length")])
                }
                _ => None,
            }
        };
        self.in_scope()
            .rev()
            .filter_map(tests)
            .take(MOST_TESTED)
            .flatten()
            .collect()
    }

    /// Beside `dp[1] = 1`, the cell before it or after it.
    pub(super) fn base_cases(&mut self) {
        let outline = self.outline;
        let statement = self.here().node;
        let is_in_a_block = statement
            .parent()
            .is_some_and(|it| dialect::is_block(it) || it == outline.root);
        if self.here().place != Place::Statement
            || !is_in_a_block
            || loops_round(statement, outline.dialect).len() > 1
        {
            return;
        }
        let Some([cell, sign, value]) = children(statement).first().copied().and_then(operands)
        else {
            return;
        };
        let (table, indices) = outline.subscripts(cell);
        let ([index], "=", Ok(value)) =
            (&indices[..], sign.kind(), self.text(value).parse::<i32>())
        else {
            return;
        };
        let Ok(index) = index.parse::<u8>() else {
            return;
        };
        self.host = Host::Statement(statement.byte_range());
        let own = self.text(statement).trim_end_matches(';');
        for other in [index.checked_sub(1), index.checked_add(1)]
            .into_iter()
            .flatten()
        {
            for value in [1, value, value.saturating_add(1)] {
                let both = format!(
                    "{own}; {}[{other}] = {value}{}",
                    self.text(table),
                    outline.dialect.terminator()
                );
                self.replace(Change::Addition, statement, both);
            }
        }
    }
}
