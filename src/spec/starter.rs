//! The Python that reads an input, as a learner would write it: the start of a slow, obvious solution.

use std::collections::HashMap;

use super::expr::{Expr, Operator};
use super::indented::{Indented, WritesPython};

const KEYWORDS: [&str; 16] = [
    "as", "if", "in", "is", "or", "and", "def", "del", "for", "not", "from", "int", "map", "list",
    "input", "range",
];

#[derive(Default)]
pub(crate) struct Starter {
    code: Indented,
    /// The variable of each slot that has been read.
    names: HashMap<usize, String>,
    /// The variables of the latest line.
    pub latest: Vec<String>,
    /// Whether it must see a line before it takes it.
    pub looks_ahead: bool,
    /// Whether some part has no plain way to be read.
    pub is_lost: bool,
}

impl WritesPython for Starter {
    fn code(&mut self) -> &mut Indented {
        &mut self.code
    }
}

impl Starter {
    pub(super) fn program(read: impl FnOnce(&mut Starter)) -> String {
        let mut starter = Starter::default();
        read(&mut starter);
        let code = starter.code.text;
        if starter.is_lost {
            "import sys\n\nlines = sys.stdin.read().splitlines()\n".to_owned()
        } else if starter.looks_ahead {
            format!(
                "import sys\nfrom collections import deque\n\nlines = deque(sys.stdin.read().splitlines())\ninput = lines.popleft\n\n{code}"
            )
        } else {
            code
        }
    }

    /// Gives a slot its variable.
    pub(crate) fn name(&mut self, slot: usize, wanted: &str) -> String {
        let name = if KEYWORDS.contains(&wanted) {
            format!("{wanted}_")
        } else {
            wanted.to_owned()
        };
        self.names.insert(slot, name.clone());
        name
    }

    /// A variable for a whole list that the description may not name.
    pub(crate) fn collection(
        &mut self,
        slot: usize,
        label: Option<&(String, usize)>,
        usual: &str,
    ) -> String {
        let taken = self
            .names
            .values()
            .filter(|it| it.starts_with(usual))
            .count();
        let usual = if taken == 0 {
            usual.to_owned()
        } else {
            format!("{usual}{}", taken + 1)
        };
        self.name(slot, label.map_or(&usual, |(name, _)| name))
    }

    pub(crate) fn count(&mut self, count: &Expr) -> String {
        let (operator, sides) = match count {
            Expr::Number(number) => return number.to_string(),
            Expr::Name(slot) if self.names.contains_key(slot) => return self.names[slot].clone(),
            Expr::Binary(operator, sides) => (operator, sides),
            Expr::Name(_) | Expr::Element(_) => {
                self.is_lost = true;
                return String::new();
            }
        };
        let [left, right] = sides.each_ref().map(|side| match side {
            Expr::Binary(..) => format!("({})", self.count(side)),
            _ => self.count(side),
        });
        match operator {
            Operator::Add => format!("{left} + {right}"),
            Operator::Subtract => format!("{left} - {right}"),
            Operator::Multiply => format!("{left} * {right}"),
            Operator::Divide => format!("{left} // {right}"),
            Operator::Power => format!("{left} ** {right}"),
            Operator::Min => format!("min({left}, {right})"),
            Operator::Max => format!("max({left}, {right})"),
            _ => {
                self.is_lost = true;
                String::new()
            }
        }
    }
}
