//! Edits of operators.

use tree_sitter::Node;

use super::{Change, Editor};
use crate::source::outline::dialect::{Dialect, operands};
use crate::source::outline::types::Base;
use crate::source::outline::{ancestors, children, descendants, dialect};

const COMPARISONS: [&str; 6] = ["<", "<=", ">", ">=", "==", "!="];

fn is_a_comparison(node: Node) -> bool {
    operands(node).is_some_and(|[_, operator, _]| COMPARISONS.contains(&operator.kind()))
}

impl<'t> Editor<'_, 't> {
    /// `n % 4` as a term of a condition, for `n % 4 == 0`.
    fn test_for_zero(&mut self, term: Node<'t>) {
        if operands(term).is_some_and(|[_, operator, _]| operator.kind() == "%") {
            self.replace(Change::Operator, term, format!("{} == 0", self.text(term)));
        }
    }

    /// The operators that may have been meant in this one's place.
    fn other_operators(
        &self,
        node: Node<'t>,
        [left, operator, right]: [Node<'t>; 3],
        are_numbers: bool,
    ) -> Vec<&'static str> {
        let dialect = self.outline.dialect;
        let kinds = [left, right].map(|side| self.kind(side));
        let are_whole = kinds.iter().all(|kind| kind.is(Base::Integer)) || !dialect.is_typed();
        let [and, or] = dialect.connectives();
        let sign = operator.kind();
        match sign {
            "<" | "<=" | ">" | ">=" => COMPARISONS.to_vec(),
            "==" | "!=" if are_numbers => COMPARISONS.to_vec(),
            "==" | "!=" => vec!["==", "!="],
            "===" | "!==" => [&COMPARISONS[..5], &["===", "!=="]].concat(),
            "in" | "not in" if dialect == Dialect::Python => vec!["in", "not in"],
            "is" => vec!["=="],
            _ if sign == and || sign == or => vec![and, or],
            _ if !are_numbers => Vec::new(),
            "+" | "-" | "*" | "/" | "%" | "//" => ["+", "-", "*", "/", "%", "//"]
                .into_iter()
                .filter(|&other| {
                    (other != "%" || are_whole) && (other != "//" || dialect == Dialect::Python)
                })
                .collect(),
            "=" if ancestors(node).next().is_some_and(|parent| {
                ["parenthesized_expression", "condition_clause"].contains(&parent.kind())
            }) && dialect != Dialect::Java =>
            {
                vec!["=="]
            }
            "=" if dialect == Dialect::Python && left.kind() == "pattern_list" => Vec::new(),
            "=" | "+=" | "-=" | "*=" => vec!["=", "+=", "-="],
            "/=" if dialect == Dialect::Python => vec!["//="],
            "/=" | "%=" if are_whole => vec!["/=", "%="],
            "&" | "|" | "^" if are_whole => vec!["&", "|", "^"],
            "<<" | ">>" if are_whole => vec!["<<", ">>"],
            _ => Vec::new(),
        }
    }

    pub(super) fn operation(&mut self, node: Node<'t>) {
        let Some([left, operator, right]) = operands(node) else {
            return;
        };
        let dialect = self.outline.dialect;
        let kinds = [left, right].map(|side| self.kind(side));
        let are_numbers = kinds.iter().all(|&kind| self.outline.may_be_number(kind))
            || dialect == Dialect::C
                && kinds.iter().all(|kind| kind.depth == 0)
                && !dialect::is_assignment(node);
        let [and, or] = dialect.connectives();
        let sign = operator.kind();
        let others = self.other_operators(node, [left, operator, right], are_numbers);
        for other in others
            .into_iter()
            .filter(|&other| other != "=" || dialect != Dialect::Java || kinds[0] == kinds[1])
        {
            let is_boundary = other.get(..1) == sign.get(..1)
                && (other.len() != sign.len() && !other.starts_with('=') || sign == "=");
            self.replace(
                if is_boundary {
                    Change::Boundary
                } else {
                    Change::Operator
                },
                operator,
                other,
            );
        }
        let is_arithmetic = are_numbers && ["+", "-", "*", "/", "%", "//"].contains(&sign);
        if is_arithmetic || sign == and || sign == or {
            [left, right]
                .into_iter()
                .for_each(|kept| self.replace(Change::Removal, node, self.text(kept)));
        }
        if sign == and || sign == or {
            [left, right]
                .into_iter()
                .for_each(|term| self.test_for_zero(term));
        }
        if sign == or && [left, right].iter().all(|&side| is_a_comparison(side)) {
            let either = format!("({}) != ({})", self.text(left), self.text(right));
            self.replace(Change::Operator, node, either);
        }
        if sign == "=" && self.text(right) == "0" && are_numbers {
            self.wrapping(node, left);
        }
        if is_arithmetic {
            self.arithmetic(node, [left, operator, right]);
        }
        if dialect == Dialect::Java
            && ["==", "!="].contains(&sign)
            && !kinds
                .iter()
                .any(|kind| kind.is_number() || kind.is(Base::Truth))
            && right.kind() != "null_literal"
        {
            let not = if sign == "!=" { "!" } else { "" };
            self.replace(
                Change::Operator,
                node,
                format!("{not}{}.equals({})", self.text(left), self.text(right)),
            );
        }
    }

    /// `hour %= 24` for `hour = 0`, under a condition such as `hour > 23`.
    fn wrapping(&mut self, assignment: Node<'t>, target: Node<'t>) {
        let test = ancestors(assignment).find_map(|outer| outer.child_by_field_name("condition"));
        let comparisons = test.into_iter().flat_map(descendants).filter_map(operands);
        for [left, sign, right] in comparisons {
            let (Ok(limit), true) = (
                self.text(right).parse::<i32>(),
                self.text(left) == self.text(target),
            ) else {
                continue;
            };
            let period = limit.saturating_add((sign.kind() == ">").into());
            self.replace(
                Change::Operator,
                assignment,
                format!("{} %= {period}", self.text(target)),
            );
        }
    }

    fn arithmetic(&mut self, node: Node<'t>, [left, operator, right]: [Node<'t>; 3]) {
        let dialect = self.outline.dialect;
        let sign = operator.kind();
        let first = self.text(left);
        let second = self.text(right);
        if sign != "+" && sign != "*" && !dialect::is_binary(left) {
            self.replace(Change::Operator, node, format!("{second} {sign} {first}"));
        }
        let is_whole = self.kind(node).is(Base::Integer);
        match (sign, dialect) {
            ("*" | "+", Dialect::C | Dialect::Cpp)
                if is_whole && !dialect::is_binary(left) && self.accepts_any_number(node) =>
            {
                self.replace(Change::Room, left, format!("1LL * {first}"))
            }
            ("*" | "+", Dialect::Java)
                if is_whole
                    && !dialect::is_binary(left)
                    && ["", "long"]
                        .contains(&self.destination(node).trim_end_matches(['[', ']'])) =>
            {
                self.replace(Change::Room, left, format!("(long) {first}"))
            }
            ("/", Dialect::JavaScript) => self.replace(
                Change::Operator,
                node,
                format!("Math.floor({})", self.text(node)),
            ),
            ("/", Dialect::C | Dialect::Cpp)
                if is_whole
                    && !ancestors(node).any(|outer| {
                        dialect::is_subscript(outer)
                            || self.text(outer).contains('%') && dialect::is_binary(outer)
                    })
                    && self.accepts_any_number(node) =>
            {
                self.replace(Change::Operator, left, format!("1.0 * {first}"));
            }
            ("-", _) if dialect != Dialect::C || is_whole => {
                let function = match dialect {
                    Dialect::Java | Dialect::JavaScript => "Math.abs",
                    _ => "abs",
                };
                self.replace(
                    Change::Offset,
                    node,
                    format!("{function}({})", self.text(node)),
                );
            }
            _ => {}
        }
        if sign == "//" || sign == "/" && is_whole {
            self.replace(Change::Offset, left, format!("({first} + {second} - 1)"));
        }
        // `a + b / c` for `(a + b) / c`.
        if let Some([inner, tighter, _]) = operands(right)
            && ["+", "-"].contains(&sign)
            && self.kind(right) == self.kind(left)
            && ["*", "/", "//", "%"].contains(&tighter.kind())
        {
            let sum = left.start_byte()..inner.end_byte();
            self.splice(
                Change::Operator,
                vec![(sum.clone(), format!("({})", &self.outline.text[sum]))],
            );
        }
    }

    pub(super) fn choice(&mut self, node: Node<'t>) {
        if let [first, second, third] = children(node)[..] {
            let yes = if self.outline.dialect == Dialect::Python {
                first
            } else {
                second
            };
            self.splice(
                Change::Operator,
                vec![
                    (yes.byte_range(), self.text(third).into()),
                    (third.byte_range(), self.text(yes).into()),
                ],
            );
        }
    }
}
