//! Joining a sentence's atoms and the signs between them into formulas.

use super::formula::Formula;
use super::sentence::{Atom, Sentence};
use crate::spec::Operator;

/// Deeper brackets and longer runs of signs are left as text.
const MOST_DEPTH: usize = 12;
const MOST_OPERATORS: usize = 40;

struct Parser<'s> {
    sentence: &'s Sentence,
    letters: &'s [char],
    at: usize,
    depth: usize,
    operators: usize,
}

pub(super) fn combine(sentence: &mut Sentence) {
    let letters = Vec::from_iter(sentence.text.chars());
    let mut text = String::new();
    let mut at = 0;
    while at < letters.len() {
        // After a word or an atom, a dash is no minus.
        let is_a_dash = letters[at] == '-'
            && (text.ends_with(|it: char| it.is_ascii_alphabetic())
                || letters.get(at + 1) == Some(&' '));
        let mut parser = Parser {
            sentence,
            letters: &letters,
            at,
            depth: 0,
            operators: 0,
        };
        let formula = if letters[at] == ' ' || is_a_dash {
            None
        } else {
            parser.sum()
        };
        // A name in brackets is a remark, and keeps them.
        match (formula, parser.at, parser.operators) {
            (Some(formula), end, 1..) => {
                text.push(sentence.add(Atom::Formula(formula)));
                at = end;
            }
            _ => {
                text.push(letters[at]);
                at += 1;
            }
        }
    }
    sentence.text = text;
}

impl Parser<'_> {
    /// Does `parse`, and goes back to where it was if that fails.
    fn attempt<T>(&mut self, parse: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let before = (self.at, self.operators);
        self.depth += 1;
        let parsed = if self.depth > MOST_DEPTH || self.operators > MOST_OPERATORS {
            None
        } else {
            parse(self)
        };
        self.depth -= 1;
        if parsed.is_none() {
            (self.at, self.operators) = before;
        }
        parsed
    }

    fn next_letter(&mut self) -> Option<char> {
        self.at += self
            .letters
            .get(self.at..)?
            .iter()
            .take_while(|it| **it == ' ')
            .count()
            + 1;
        self.letters.get(self.at - 1).copied()
    }

    fn expect(&mut self, wanted: &str) -> Option<()> {
        wanted
            .chars()
            .all(|letter| self.next_letter() == Some(letter))
            .then_some(())
    }

    /// Operands with any of these signs between them, joined from the left.
    fn run(
        &mut self,
        signs: &[(char, Operator)],
        operand: fn(&mut Self) -> Option<Formula>,
    ) -> Option<Formula> {
        let mut all = operand(self)?;
        while let Some((operator, next)) = self.attempt(|parser| {
            let letter = parser.next_letter()?;
            let (_, operator) = signs.iter().find(|(sign, _)| *sign == letter)?;
            Some((*operator, operand(parser)?))
        }) {
            self.operators += 1;
            all = Formula::binary(operator, all, next);
        }
        Some(all)
    }

    fn sum(&mut self) -> Option<Formula> {
        self.run(
            &[('+', Operator::Add), ('-', Operator::Subtract)],
            Self::product,
        )
    }

    fn product(&mut self) -> Option<Formula> {
        self.run(
            &[('×', Operator::Multiply), ('/', Operator::Divide)],
            Self::signed,
        )
    }

    fn signed(&mut self) -> Option<Formula> {
        if let Some(inner) =
            self.attempt(|parser| parser.expect("-").and_then(|()| parser.signed()))
        {
            self.operators += 1;
            return Some(inner.negated());
        }
        let power = self.run(&[('^', Operator::Power)], Self::operand)?;
        // As in `N(N-1)`.
        if power.as_term().is_some()
            && self.letters.get(self.at) == Some(&'(')
            && let Some(factor) = self.attempt(|parser| {
                parser
                    .operand()
                    .filter(|it| matches!(it, Formula::Binary(..)) && !it.terms().is_empty())
            })
        {
            return Some(Formula::binary(Operator::Multiply, power, factor));
        }
        // As in `2N`.
        let touches = self
            .letters
            .get(self.at)
            .and_then(|it| self.sentence.terms(&it.to_string()).pop());
        match (&power, touches) {
            (Formula::Number(_), Some(term)) if term.base.len() == 1 => {
                self.operators += 1;
                let factor = self.run(&[('^', Operator::Power)], Self::operand)?;
                Some(Formula::binary(Operator::Multiply, power, factor))
            }
            _ => Some(power),
        }
    }

    fn operand(&mut self) -> Option<Formula> {
        let letter = self.next_letter()?;
        let operator = match letter {
            '(' => {
                return self
                    .attempt(|parser| parser.sum().zip(parser.expect(")")))
                    .map(|it| it.0);
            }
            'm' if self.attempt(|parser| parser.expect("in(")).is_some() => Operator::Min,
            'm' if self.attempt(|parser| parser.expect("ax(")).is_some() => Operator::Max,
            _ => return self.sentence.formula(&letter.to_string()),
        };
        self.attempt(|parser| {
            parser
                .run(&[(',', operator)], Self::sum)
                .zip(parser.expect(")"))
        })
        .map(|it| it.0)
    }
}
