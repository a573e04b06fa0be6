//! Edits that move a statement: past its neighbour, out of its block, or into the block beside it.

use tree_sitter::Node;

use super::{Change, Editor, Host, Splice};
use crate::source::outline::dialect::{self, Dialect};
use crate::source::outline::{Place, body_of, children, has_jump, line_of};

/// A longer block is not copied for each move in it, which gets a build of its own instead.
const LONGEST_SHARED_BLOCK: usize = 2000;

impl<'t> Editor<'_, 't> {
    pub(super) fn moves(&mut self) {
        let Some(statement) = self.own_statement() else {
            return;
        };
        let Some(block) = statement.parent().filter(|&block| self.is_block(block)) else {
            return;
        };
        let siblings = children(block);
        let Some(at) = siblings.iter().position(|&sibling| sibling == statement) else {
            return;
        };
        let before = at
            .checked_sub(1)
            .map(|before| siblings[before])
            .filter(|&it| self.may_move(it));
        let after = siblings
            .get(at + 1)
            .copied()
            .filter(|&it| self.may_move(it));
        if !self.may_move(statement) {
            return;
        }
        if let Some(after) = after.filter(|&after| self.order_matters(statement, after)) {
            self.host_in(block);
            self.splice(
                Change::Move,
                vec![
                    (statement.byte_range(), self.text(after).into()),
                    (after.byte_range(), self.text(statement).into()),
                ],
            );
        }
        if self.here().place != Place::Statement || has_jump(statement) {
            return;
        }
        self.move_out(statement, block, at == 0, at + 1 == siblings.len());
        for (neighbour, comes_first) in [(before, false), (after, true)] {
            let Some(inner) = neighbour
                .and_then(body_of)
                .filter(|&inner| dialect::is_block(inner))
            else {
                continue;
            };
            let statements = children(inner);
            let end = if comes_first {
                statements.first()
            } else {
                statements.last()
            };
            if let Some(&end) = end.filter(|&&end| {
                self.outline.begins_its_line(end) && self.shares_a_name(statement, inner)
            }) {
                self.host_in(block);
                self.splice(
                    Change::Move,
                    vec![
                        self.removal(statement),
                        self.insertion(statement, end, comes_first),
                    ],
                );
            }
        }
    }

    /// The statement that this point is, or whose condition it is.
    pub(super) fn own_statement(&self) -> Option<Node<'t>> {
        let node = self.here().node;
        match self.here().place {
            Place::Statement | Place::Loop => Some(node),
            Place::Condition => {
                let holder = crate::source::outline::ancestors(node)
                    .find(|outer| outer.child_by_field_name("condition").is_some());
                holder.filter(|holder| holder.kind() == "if_statement")
            }
            _ => None,
        }
    }

    fn is_block(&self, node: Node) -> bool {
        dialect::is_block(node) && node.kind() != "constructor_body"
            || node == self.outline.root && !self.outline.dialect.is_typed()
    }

    fn may_move(&self, statement: Node<'t>) -> bool {
        let is_plain = ["expression_statement", "if_statement"].contains(&statement.kind())
            || dialect::is_loop(statement, self.outline.dialect);
        let ends_its_line = statement
            .next_named_sibling()
            .is_none_or(|next| next.is_extra() || line_of(next) > statement.end_position().row + 1);
        is_plain
            && self.outline.begins_its_line(statement)
            && ends_its_line
            && !self.outline.reads_input(statement)
    }

    /// Whether one of two statements changes what the other uses, or may keep it from running.
    fn order_matters(&self, first: Node<'t>, second: Node<'t>) -> bool {
        let outline = self.outline;
        let calls_own = |node| {
            outline
                .functions
                .iter()
                .any(|function| outline.calls(node, &[function.name]))
        };
        let affects = |one, other| {
            let used = outline.names_in(other);
            has_jump(one)
                || calls_own(one)
                || outline
                    .written_in(one)
                    .iter()
                    .any(|name| used.contains(name))
        };
        affects(first, second) || affects(second, first)
    }

    fn shares_a_name(&self, statement: Node<'t>, block: Node<'t>) -> bool {
        let outline = self.outline;
        let used = outline.names_in(block);
        outline
            .names_in(statement)
            .iter()
            .any(|name| used.contains(name) && outline.variable(self.here(), name).is_some())
    }

    /// The first statement of a loop or a branch goes before it, and the last one after it.
    fn move_out(&mut self, statement: Node<'t>, block: Node<'t>, is_first: bool, is_last: bool) {
        let outline = self.outline;
        let Some(holder) = block
            .parent()
            .filter(|&it| body_of(it) == Some(block) && !dialect::is_function(it))
        else {
            return;
        };
        let Some(outer) = holder
            .parent()
            .filter(|&outer| self.is_block(outer) && outline.begins_its_line(holder))
        else {
            return;
        };
        let is_declared_within = |name: &&str| {
            outline
                .variable(self.here(), name)
                .is_some_and(|it| holder.byte_range().contains(&it.node.start_byte()))
        };
        if is_first && is_last
            || outline.dialect != Dialect::Python
                && outline.names_in(statement).iter().any(is_declared_within)
        {
            return;
        }
        if is_first || is_last {
            self.host_in(outer);
            self.splice(
                Change::Move,
                vec![
                    self.removal(statement),
                    self.insertion(statement, holder, is_first),
                ],
            );
        }
    }

    /// Python cannot choose between two forms of a block as it runs.
    pub(super) fn host_in(&mut self, node: Node) {
        let is_shared = self.outline.dialect != Dialect::Python
            && node != self.outline.root
            && node.byte_range().len() <= LONGEST_SHARED_BLOCK;
        self.host = if is_shared {
            Host::Statement(node.byte_range())
        } else {
            Host::Whole
        };
    }

    fn removal(&self, statement: Node) -> Splice {
        (statement.byte_range(), String::new())
    }

    fn insertion(&self, statement: Node, beside: Node, comes_first: bool) -> Splice {
        let text = self.text(statement);
        let margin = self.outline.margin(beside);
        if comes_first {
            (
                beside.start_byte()..beside.start_byte(),
                format!("{text}\n{margin}"),
            )
        } else {
            (
                beside.end_byte()..beside.end_byte(),
                format!("\n{margin}{text}"),
            )
        }
    }
}
