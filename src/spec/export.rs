//! A description as a Python program that validates exact bytes, for judges that have no banrye.

use super::description::Condition;
use super::expr::{Expr, Operator};
use super::indented::{Indented, WritesPython};
use super::slots::{Fold, Slots, Tally};

/// The validator as it is being written. The slot numbered 3 is its variable `v3`.
pub(crate) struct Python<'a> {
    slots: &'a Slots,
    code: Indented,
}

impl WritesPython for Python<'_> {
    fn code(&mut self) -> &mut Indented {
        &mut self.code
    }
}

impl<'a> Python<'a> {
    /// A whole validator, round what `describe` writes.
    pub(super) fn program(slots: &'a Slots, describe: impl FnOnce(&mut Self)) -> String {
        let mut python = Python {
            slots,
            code: Indented::default(),
        };
        python.nested("def describe(reader: Reader) -> None:", describe);
        let library = include_str!("validator.py");
        let own = python.code.text;
        format!("{library}\n\n{own}\n\nvalidate(describe)\n")
    }

    pub(crate) fn check(&mut self, condition: Option<&Condition>) {
        if let Some(condition) = condition {
            self.line(format_args!("need({})", expr(&condition.expr)));
        }
    }

    pub(crate) fn tallies(&self, owner: usize) -> Vec<(usize, &'a Tally)> {
        let slots = self.slots;
        slots
            .tallies(owner)
            .iter()
            .filter_map(|&slot| Some((slot, slots.tally(slot)?)))
            .collect()
    }

    /// Sets a tally from the list of its terms.
    pub(crate) fn fold(&mut self, slot: usize, fold: &Fold, terms: &str) {
        self.line(match fold {
            Fold::Max => format!("v{slot} = max({terms}, default=0)"),
            Fold::Min => format!("v{slot} = min({terms}, default=0)"),
            Fold::Keep => format!("v{slot} = {terms}"),
            Fold::Count(_) | Fold::Sum => format!("v{slot} = sum({terms})"),
        });
    }

    /// Sets the tallies of a list of values.
    pub(crate) fn total(&mut self, owner: usize, values: &str) {
        for (slot, tally) in self.tallies(owner) {
            self.fold(
                slot,
                &tally.fold,
                &format!("[{} for v{owner} in {values}]", expr(&tally.term)),
            );
        }
    }
}

/// JSON's strings and lists are Python's too.
pub(crate) fn literal(value: impl serde::Serialize) -> String {
    serde_json::to_string(&value).unwrap_or_default()
}

pub(crate) fn expr(tree: &Expr) -> String {
    let (operator, [a, b]) = match tree {
        Expr::Number(number) => return format!("({number})"),
        Expr::Name(slot) => return format!("v{slot}"),
        Expr::Element(element) => {
            let indices = element
                .indices
                .iter()
                .map(|[index, size]| format!("({}, {})", expr(index), expr(size)));
            let value = format!(
                "element(v{}, [{}])",
                element.kept,
                crate::words::joined(indices, ", ")
            );
            return element.alphabet.as_ref().map_or(value.clone(), |alphabet| {
                format!("ord({}[{value}])", literal(String::from_iter(&**alphabet)))
            });
        }
        Expr::Binary(operator, sides) => (operator, sides.each_ref().map(expr)),
    };
    let sign = match operator {
        Operator::Divide => return format!("quotient({a}, {b})"),
        Operator::Remainder => return format!("({a} - {b} * quotient({a}, {b}))"),
        Operator::Min => return format!("min({a}, {b})"),
        Operator::Max => return format!("max({a}, {b})"),
        Operator::Gcd => return format!("math.gcd({a}, {b})"),
        Operator::Add => "+",
        Operator::Subtract => "-",
        Operator::Multiply => "*",
        Operator::Power => "**",
        Operator::Equal => "==",
        Operator::Unequal => "!=",
        Operator::Less => "<",
        Operator::AtMost => "<=",
        Operator::And => "and",
        Operator::Or => "or",
    };
    format!("({a} {sign} {b})")
}
