//! A statement's arithmetic, with its names not yet matched to the input's values.

use crate::spec::{Expr, Operator};

/// What a name speaks of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Measure {
    Value,
    Length,
    /// `|x|`: a word's length, and a number's magnitude.
    Bars,
    Sum,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Term {
    pub base: String,
    /// Its subscript, or what its last brackets hold.
    pub index: String,
    /// How many lists deep it reaches.
    pub depth: usize,
    pub measure: Measure,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Formula {
    Number(i128),
    Term(Term),
    Binary(Operator, Box<[Formula; 2]>),
}

impl Term {
    pub(super) fn named(base: &str) -> Term {
        Term {
            base: base.to_owned(),
            index: String::new(),
            depth: 0,
            measure: Measure::Value,
        }
    }

    /// Whether its index runs over a list, as in `A_i`, and is no part of its name, as in `x_1`.
    pub(super) fn is_element(&self) -> bool {
        let is_running = |letter: char| "ijk+-1, ".contains(letter);
        let runs = self.index.contains(['i', 'j', 'k']) && self.index.chars().all(is_running);
        runs || self.index.contains(',') || self.depth > 0 && self.index.is_empty()
    }

    /// What a description calls it.
    pub(super) fn name(&self) -> String {
        if self.is_element() {
            return self.base.clone();
        }
        let index = self.index.chars().filter(char::is_ascii_alphanumeric);
        self.base.chars().chain(index).collect()
    }

    /// Whether it is only a place in a list, as `i` is in "the i-th line".
    pub(super) fn is_counter(&self) -> bool {
        ["i", "j", "k"].contains(&self.base.as_str()) && self.index.is_empty()
    }
}

impl Formula {
    pub(super) fn binary(operator: Operator, left: Formula, right: Formula) -> Formula {
        // A decimal fraction is kept as a quotient.
        if let (Formula::Number(a), Formula::Number(b)) = (&left, &right)
            && operator != Operator::Divide
            && let Some(value) = operator.apply(*a, *b)
        {
            return Formula::Number(value);
        }
        Formula::Binary(operator, Box::new([left, right]))
    }

    pub(super) fn plus(self, number: i128) -> Formula {
        if let Formula::Binary(operator @ (Operator::Add | Operator::Subtract), sides) = &self
            && let [inner, Formula::Number(own)] = &**sides
        {
            let own = if *operator == Operator::Add {
                *own
            } else {
                -own
            };
            return inner
                .clone()
                .plus(own.saturating_add(number).max(-i128::MAX));
        }
        match number {
            0 => self,
            ..0 => Formula::binary(Operator::Subtract, self, Formula::Number(-number)),
            _ => Formula::binary(Operator::Add, self, Formula::Number(number)),
        }
    }

    pub(super) fn negated(self) -> Formula {
        Formula::binary(Operator::Subtract, Formula::Number(0), self)
    }

    /// From left to right.
    pub(super) fn terms(&self) -> Vec<&Term> {
        match self {
            Formula::Number(_) => Vec::new(),
            Formula::Term(term) => vec![term],
            Formula::Binary(_, sides) => sides.iter().flat_map(Formula::terms).collect(),
        }
    }

    /// The same with each name replaced, if every one can be.
    pub(super) fn resolved(&self, name: &dyn Fn(&Term) -> Option<Expr>) -> Option<Expr> {
        match self {
            Formula::Number(number) => Some(Expr::Number(*number)),
            Formula::Term(term) => name(term),
            Formula::Binary(operator, sides) => Some(Expr::binary(
                *operator,
                sides[0].resolved(name)?,
                sides[1].resolved(name)?,
            )),
        }
    }

    pub(super) fn as_term(&self) -> Option<&Term> {
        match self {
            Formula::Term(term) => Some(term),
            _ => None,
        }
    }
}
