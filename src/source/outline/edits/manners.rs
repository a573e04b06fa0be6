//! Which edits a tutor would write. One that only switches code off, or multiplies by 1, shows the line, and is no fix.

use tree_sitter::Node;

use super::{Change, Edit};
use crate::source::outline::dialect::{self, Dialect, operands};
use crate::source::outline::{Outline, Parsed, Place, ancestors, arguments, children, descendants};

impl<'t> Outline<'t> {
    /// The source with an edit made. None if the edit leaves code that does nothing, which a tutor would have deleted.
    pub(crate) fn as_a_fix(&self, edit: &Edit) -> Option<String> {
        let edited = self
            .deletion_for(edit)
            .as_ref()
            .unwrap_or(edit)
            .whole(self.text);
        let parsed = Parsed::new(&edited, self.dialect)?;
        (parsed.outline().idle_parts() <= self.idle_parts()).then_some(edited)
    }

    /// For an edit that makes a condition false, the one that deletes its statement.
    fn deletion_for(&self, edit: &Edit) -> Option<Edit> {
        if edit.change != Change::Override || edit.addition() != self.dialect.truths()[0] {
            return None;
        }
        let statement = ancestors(self.points[edit.point].node)
            .find(|outer| outer.child_by_field_name("condition").is_some())?;
        let block = statement
            .parent()
            .filter(|&block| dialect::is_block(block) || block == self.root)?;
        let stands_alone = statement.child_by_field_name("alternative").is_none()
            && statement.kind() != "do_statement"
            && children(block).len() > 1;
        stands_alone.then(|| {
            Edit::alone(
                Change::Removal,
                edit.line,
                vec![(statement.byte_range(), String::new())],
            )
        })
    }

    /// How many constant conditions, loops that cannot go round, and operations with no effect it has.
    fn idle_parts(&self) -> usize {
        let conditions = self
            .points
            .iter()
            .filter(|point| point.place == Place::Condition);
        let is_constant = |node: Node| self.names_in(node).is_empty();
        let constant = conditions.filter(|point| is_constant(point.node)).count();
        let is_idle = |&node: &Node<'t>| {
            let is_always = node.kind() == "if_statement"
                && self
                    .field(node, "condition")
                    .trim_matches(['(', ')'])
                    .eq_ignore_ascii_case("true");
            is_always || self.has_no_effect(node) || self.cannot_go_round(node)
        };
        constant
            + descendants(self.root)
                .iter()
                .filter(|node| is_idle(node))
                .count()
    }

    fn has_no_effect(&self, node: Node<'t>) -> bool {
        let Some([left, operator, right]) = operands(node) else {
            let given = arguments(node);
            return ["max", "min"].contains(&self.callee_name(node))
                && given.len() == 2
                && self.text_of(given[0]) == self.text_of(given[1]);
        };
        let sides = [left, right].map(|side| self.text_of(side));
        let is_fixed = [left, right].iter().all(|&side| dialect::is_number(side));
        match (operator.kind(), sides) {
            ("*" | "/" | "//" | "%" | "**" | "*=" | "/=" | "//=" | "%=", [_, "0" | "1"])
            | ("*", ["0" | "1", _]) => true,
            ("+" | "-" | "<<" | ">>" | "+=" | "-=", [_, "0"])
            | ("+" | "/" | "//" | "%", ["0", _]) => true,
            ("<" | "<=" | ">" | ">=" | "==" | "!=", _) if is_fixed => true,
            ("+" | "*" | "+=" | "*=", _) => false,
            (_, [left, right]) => left == right,
        }
    }

    /// Whether a counted loop's test goes against its step, or its range is empty.
    fn cannot_go_round(&self, node: Node<'t>) -> bool {
        if self.dialect == Dialect::Python {
            let given = Vec::from_iter(
                arguments(node)
                    .into_iter()
                    .map(|argument| self.text_of(argument)),
            );
            return self.callee_name(node) == "range"
                && (matches!(given[..], ["0" | "1"] | [_, "0" | "1"])
                    || given.len() == 2 && given[0] == given[1]);
        }
        let step = [self.field(node, "update"), self.field(node, "increment")].concat();
        let ("for_statement", Some(test)) = (node.kind(), node.child_by_field_name("condition"))
        else {
            return false;
        };
        descendants(test)
            .into_iter()
            .filter_map(operands)
            .any(|[counter, operator, _]| {
                let is_counter = step.trim_matches(['+', '-']) == self.text_of(counter);
                match operator.kind() {
                    ">" | ">=" => is_counter && step.contains("++"),
                    "<" | "<=" => is_counter && step.contains("--"),
                    sign => is_counter && sign == "==",
                }
            })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::source::outline::Mismatch;

    fn fixes(source: &str, dialect: Dialect) -> Vec<String> {
        let parsed = Parsed::new(source, dialect).unwrap();
        let outline = parsed.outline();
        outline
            .edits(&Mismatch::default())
            .iter()
            .filter_map(|edit| outline.as_a_fix(edit))
            .collect()
    }

    #[test]
    fn code_is_deleted_and_never_switched_off() {
        let all = fixes(
            "int main() {\n  int s = 0, M = 3;\n  for (int i = 0; i < M; i++) s++;\n  return s;\n}\n",
            Dialect::C,
        );
        assert!(all.iter().any(|fix| fix.contains("i <= M")));
        assert!(all.contains(&"int main() {\n  int s = 0, M = 3;\n  return s;\n}\n".to_owned()));
        assert!(
            !all.iter()
                .any(|fix| fix.contains("i > M") || fix.contains("; 0;"))
        );

        let all = fixes("i = 4\nprint(i**2)\n", Dialect::Python);
        assert!(
            all.iter().any(|fix| fix.contains("i**3"))
                && !all.iter().any(|fix| fix.contains("i**1"))
        );
    }

    #[test]
    fn a_slip_is_mended_wherever_it_was_copied_and_what_was_left_out_is_added() {
        let cases = [
            (
                "k = 1\nfor i in r:\n    if i in d:\n        d[i] += 1\n",
                "if k in d:\n        d[k] += 1",
            ),
            (
                "from itertools import permutations\nf(permutations(a))\n",
                "import combinations\nf(combinations(a))",
            ),
            ("d = [0] * 9\nd[1] = 1\n", "d[1] = 1; d[0] = 1"),
            ("g[i][j] = 1\n", "g[j][i] = 1"),
            ("st = []\nif ok:\n    f()\n", "if not st and ok:"),
            ("h = 30\nif h > 23:\n    h = 0\n", "h %= 24"),
            ("if a < r or b < r:\n    f()\n", "(a < r) != (b < r)"),
        ];
        for (source, wanted) in cases {
            assert!(
                fixes(source, Dialect::Python)
                    .iter()
                    .any(|fix| fix.contains(wanted)),
                "{wanted}"
            );
        }
    }

    #[test]
    fn statements_move_and_a_max_gets_another_term() {
        let all = fixes(
            "for i in a:\n    s += i\n    if s > 9:\n        break\n    d[i] = max(d[i - 2], s)\n",
            Dialect::Python,
        );
        for wanted in [
            "    if s > 9:\n        break\n    s += i\n",
            "max(d[i - 2], s, d[i - 1])",
            "break\nd[i] = max",
        ] {
            assert!(all.iter().any(|fix| fix.contains(wanted)), "{wanted}");
        }
    }
}
