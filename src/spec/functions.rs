//! Names in arithmetic, and the functions on them: `len`, `sum`, `min`, `max`, `count`, `abs` and `gcd`.

use super::expr::{Element, Expr, Operator};
use super::lexer::{Lexer, Scaled};
use super::scope::{Binding, Each};
use super::slots::Fold;
use crate::error::Result;
use crate::words::input as say;

const FUNCTIONS: [&str; 7] = ["len", "sum", "min", "max", "count", "abs", "gcd"];

impl Lexer<'_> {
    /// A name in scope; or, inside a function, one whose `repeat` has ended.
    fn binding(&mut self, name: &str, at: usize) -> Result<Binding> {
        let mut named = self
            .scope
            .iter()
            .rev()
            .filter(|binding| binding.name == name);
        let found = named
            .clone()
            .find(|binding| binding.within.is_empty())
            .or_else(|| named.next())
            .cloned();
        match found {
            None if name == "not" => Err(self.error_at(at, say::no_not())),
            None => Err(self.error_at(at, say::unknown_name(name))),
            Some(binding) if self.open_calls == 0 && !binding.within.is_empty() => {
                Err(self.error_at(at, say::only_tallied(name)))
            }
            Some(binding) => self.gather(&binding.within, at).map(|()| binding),
        }
    }

    /// Notes that the expression in hand has a value for each round of these `repeat`s.
    fn gather(&mut self, rounds: &[usize], at: usize) -> Result<()> {
        if rounds.ends_with(&self.gathered) {
            self.gathered = rounds.to_vec();
        } else if !self.gathered.ends_with(rounds) {
            return Err(self.error_at(at, say::different_repeats()));
        }
        Ok(())
    }

    pub(crate) fn named_number(&mut self, name: &str, at: usize) -> Result<Scaled> {
        match self.binding(name, at)? {
            Binding {
                single: Some((slot, Each::Number(decimals))),
                ..
            } => Ok((Expr::Name(slot), decimals)),
            Binding {
                many: Some((list, each @ (Each::Number(_) | Each::Letter(_)))),
                length,
                width,
                ..
            } if self.peek() == Some('[') => {
                self.element(list, each, length.into_iter().chain(width), at)
            }
            _ => Err(self.error_at(at, say::not_a_single_number(name))),
        }
    }

    /// The indices after a list's or a table's name, one for each of its sizes.
    fn element(
        &mut self,
        list: usize,
        each: Each,
        sizes: impl Iterator<Item = Expr>,
        at: usize,
    ) -> Result<Scaled> {
        let mut indices = Vec::new();
        for size in sizes {
            self.spend(size.size())?;
            self.expect("[")?;
            let start = self.at;
            let index = self.nested(true, Self::sum)?;
            let index = self.in_units(index, 0, start)?;
            if index.interval(&self.slots.ranges).1 < 1 {
                return Err(self.error_at(start, say::index_from_one()));
            }
            indices.push([index, size]);
            self.blanks();
            self.expect("]")?;
        }
        let kept = self
            .slots
            .add_tally(list, Fold::Keep, Expr::Name(list))
            .ok_or_else(|| self.error_at(at, say::known_too_late()))?;
        self.is_interlinked = true;
        let (alphabet, range, decimals) = match each {
            Each::Number(decimals) => (None, self.slots.ranges[list], decimals),
            Each::Letter(alphabet) => (Some(alphabet), (0, u32::from(char::MAX).into()), 0),
            Each::Word(_) => (None, self.slots.ranges[list], 0),
        };
        Ok((
            Expr::Element(Box::new(Element {
                kept,
                indices,
                alphabet,
                range,
            })),
            decimals,
        ))
    }

    fn absolute(&mut self) -> Result<Scaled> {
        let (value, decimals) = self.sum()?;
        // It stands twice, so nesting doubles it.
        self.spend(value.size())?;
        let negated = self.binary(Operator::Subtract, Expr::Number(0), value.clone())?;
        let greater = self.binary(Operator::Max, value, negated)?;
        Ok((
            self.binary(Operator::Max, greater, Expr::Number(0))?,
            decimals,
        ))
    }

    /// What follows a function's opening bracket.
    pub(crate) fn call(&mut self, function: &str, at: usize) -> Result<Scaled> {
        if !FUNCTIONS.contains(&function) {
            return Err(self.error_at(at, say::unknown_function(function, FUNCTIONS.join(", "))));
        }
        let outer = std::mem::take(&mut self.gathered);
        self.open_calls += 1;
        let value = self.nested(true, |lexer| match function {
            "len" => lexer.length(),
            "abs" => lexer.absolute(),
            "gcd" => lexer
                .sum()
                .and_then(|first| lexer.folded(Operator::Gcd, first)),
            _ => lexer.tally(function, at),
        });
        self.open_calls -= 1;
        let inner = std::mem::replace(&mut self.gathered, outer);
        let value = value?;
        self.close()?;
        if self.open_calls == 0 && !inner.is_empty() {
            return Err(self.error_at(at, say::one_for_each_round()));
        }
        self.gather(&inner, at).map(|()| value)
    }

    fn length(&mut self) -> Result<Scaled> {
        self.blanks();
        let at = self.at;
        let name = self.name();
        if name.is_empty() {
            return Err(self.error(say::expected_value()));
        }
        let length = self.binding(name, at)?.length;
        self.is_interlinked = true;
        self.spend(length.as_ref().map_or(0, Expr::size))?;
        length
            .map(|length| (length, 0))
            .ok_or_else(|| self.error_at(at, say::has_no_length(name)))
    }

    /// A function's first argument: the slot of its list if it is one, each value, and what that means.
    fn argument(&mut self, is_count: bool) -> Result<(Option<usize>, Expr, Each)> {
        self.blanks();
        let at = self.at;
        let name = self.name();
        self.blanks();
        if !name.is_empty() && self.peek() == Some(if is_count { ',' } else { ')' }) {
            match self.binding(name, at)? {
                Binding {
                    many: Some((slot, each)),
                    ..
                } if is_count || matches!(each, Each::Number(_)) => {
                    return Ok((Some(slot), Expr::Name(slot), each));
                }
                Binding {
                    single: Some((slot, each)),
                    ..
                } if is_count => return Ok((None, Expr::Name(slot), each)),
                _ => {}
            }
        }
        self.at = at;
        self.sum()
            .map(|(each, decimals)| (None, each, Each::Number(decimals)))
    }

    fn tally(&mut self, function: &str, at: usize) -> Result<Scaled> {
        let (list, mut each, meaning) = self.argument(function == "count")?;
        let mut decimals = if let Each::Number(decimals) = meaning {
            decimals
        } else {
            0
        };
        let mut fold = match function {
            "min" => Fold::Min,
            "max" => Fold::Max,
            "sum" => Fold::Sum,
            _ => {
                decimals = 0;
                Fold::Count(self.counted(&meaning)?)
            }
        };
        self.blanks();
        let is_plain = list.is_none() && (self.gathered.is_empty() || self.peek() == Some(','));
        if is_plain && matches!(fold, Fold::Min | Fold::Max) {
            return self.folded(fold.operator(), (each, decimals));
        }
        // Inside another function it takes one level, and leaves the rest to that.
        let mut owners: Vec<usize> = list
            .into_iter()
            .chain(std::mem::take(&mut self.gathered))
            .collect();
        if owners.is_empty() {
            return Err(self.error_at(at, say::nothing_to_tally(function)));
        } else if self.open_calls > 1 {
            self.gathered = owners.split_off(1);
        }
        for owner in owners {
            let outer = if let Fold::Count(_) = fold {
                Fold::Sum
            } else {
                fold.clone()
            };
            let slot = self
                .slots
                .add_tally(owner, std::mem::replace(&mut fold, outer), each);
            each = Expr::Name(slot.ok_or_else(|| self.error_at(at, say::known_too_late()))?);
        }
        self.is_interlinked = true;
        Ok((each, decimals))
    }

    /// The second argument of `count`, as its slot would hold it.
    fn counted(&mut self, meaning: &Each) -> Result<Expr> {
        self.blanks();
        self.expect(",")?;
        self.blanks();
        let at = self.at;
        let place = match meaning {
            Each::Number(decimals) => {
                let value = self.sum()?;
                return self.in_units(value, *decimals, at);
            }
            Each::Letter(letters) => {
                let letter = self.letter_or_quoted()?;
                letters.iter().position(|&other| letter == [other])
            }
            Each::Word(words) => {
                let word = self.quoted()?;
                words.iter().position(|other| other == word)
            }
        };
        place
            .map(|place| Expr::Number(place as i128))
            .ok_or_else(|| self.error_at(at, say::never_there()))
    }

    /// The rest of `min(a, b, …)`, `max(a, b, …)` or `gcd(a, b, …)`.
    fn folded(&mut self, operator: Operator, mut all: Scaled) -> Result<Scaled> {
        while self.symbol(",") {
            let next = self.sum()?;
            all = self.scaled(operator, all, next)?;
        }
        Ok(all)
    }
}
