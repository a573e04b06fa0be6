//! Edits that put one name for another in several places at once, as a slip is often copied.

use tree_sitter::Node;

use super::{Change, Editor, Host};
use crate::source::outline::dialect::Dialect;
use crate::source::outline::{Place, descendants};

/// A name is swapped for no more than so many others, the innermost first.
const MOST_PEERS: usize = 3;
/// In lines.
const LONGEST_BRANCH: usize = 6;
/// Functions that are imported by name, and mistaken for one another.
const IMPORTED_TWINS: [&str; 3] = [
    "permutations",
    "combinations",
    "combinations_with_replacement",
];

impl<'t> Editor<'_, 't> {
    fn rename(&mut self, change: Change, uses: &[Node<'t>], name: &str) {
        self.splice(
            change,
            uses.iter()
                .map(|it| (it.byte_range(), name.to_owned()))
                .collect(),
        );
    }

    fn uses(&self, within: Node<'t>, name: &str) -> Vec<Node<'t>> {
        let mut uses = descendants(within);
        uses.retain(|&part| part.kind() == "identifier" && self.text(part) == name);
        uses
    }

    /// Every use of a variable in this statement, in this condition, or in all of its `if`.
    pub(super) fn renamings(&mut self) {
        let node = self.here().node;
        match self.here().place {
            Place::Statement => self.host = Host::Statement(node.byte_range()),
            Place::Condition => self.host = Host::Condition(node.byte_range()),
            _ => return,
        }
        self.rename_within(node);
        // A whole `if` needs a build of its own, which only Python's are cheap enough for.
        if self.outline.dialect == Dialect::Python
            && let Some(branch) = self.own_statement().filter(|&it| it != node)
            && self.text(branch).lines().count() <= LONGEST_BRANCH
        {
            self.host = Host::Whole;
            self.rename_within(branch);
        }
    }

    fn rename_within(&mut self, within: Node<'t>) {
        let mut names = self.outline.names_in(self.here().node);
        names.sort_unstable();
        names.dedup();
        for name in names {
            let uses = self.uses(within, name);
            let Some(own) = self.outline.variable(self.here(), name) else {
                continue;
            };
            if uses.len() > 1
                && own.kind.depth == 0
                && !uses
                    .iter()
                    .any(|&it| self.is_target(it) || self.is_receiver(it))
            {
                for peer in self.peers(own).into_iter().take(MOST_PEERS) {
                    self.rename(Change::Name, &uses, peer);
                }
            }
        }
    }

    /// One function of `itertools` for another, in its import too.
    pub(super) fn other_imports(&mut self, callee: Node<'t>) {
        let name = self.text(callee);
        if self.outline.dialect == Dialect::Python && IMPORTED_TWINS.contains(&name) {
            let host = std::mem::replace(&mut self.host, Host::Whole);
            let mut uses = self.uses(self.outline.root, name);
            uses.sort_by_key(|&it| it != callee);
            for twin in IMPORTED_TWINS {
                self.rename(Change::Operator, &uses, twin);
            }
            self.host = host;
        }
    }
}
