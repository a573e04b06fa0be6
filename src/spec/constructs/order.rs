//! `distinct`, `sorted` and `descending`, for the values of a list and for the rounds of a `repeat`.

use std::collections::HashSet;
use std::hash::Hash;

use super::field::Field;
use crate::error::Result;
use crate::spec::parse::Parser;
use crate::spec::trail::Key;
use crate::words::{Text, input as say};

/// What a list's values must be like.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Order {
    pub distinct: bool,
    /// Either way.
    pub sorted: bool,
    pub descending: bool,
}

impl Order {
    pub(crate) const ANY: Order = Order {
        distinct: false,
        sorted: false,
        descending: false,
    };

    pub(super) fn parse(parser: &mut Parser) -> Order {
        let mut order = Order::ANY;
        while order.take_word(parser) {}
        order
    }

    /// Takes one of its words, if one comes next.
    fn take_word(&mut self, parser: &mut Parser) -> bool {
        match ["distinct", "sorted", "descending"]
            .into_iter()
            .find(|word| parser.lexer.keyword(word))
        {
            Some("distinct") => self.distinct = true,
            Some(word) => {
                (self.sorted, self.descending) = (true, self.descending || word == "descending")
            }
            None => return false,
        }
        true
    }

    /// As the exported validator takes it.
    pub(super) fn python(self) -> String {
        format!(
            "{}, {}",
            u8::from(self.distinct),
            i8::from(self.sorted) * if self.descending { -1 } else { 1 }
        )
    }
}

#[derive(Clone, Copy)]
pub(super) enum Breach {
    Repeated,
    Falls,
    Rises,
}

impl Breach {
    pub(super) fn in_list(self, name: &str, value: String) -> Text {
        match self {
            Breach::Repeated => say::repeated(name, value),
            Breach::Falls => say::unsorted(name, value),
            Breach::Rises => say::not_descending(name, value),
        }
    }

    pub(super) fn in_rounds(self, key: &Key) -> Text {
        let what = if key.is_whole() {
            say::the_rounds()
        } else {
            Text::verbatim(&key.names)
        };
        match self {
            Breach::Repeated => say::round_repeated(what),
            Breach::Falls => say::round_falls(what),
            Breach::Rises => say::round_rises(what),
        }
    }
}

/// Holds one value after another to an order.
pub(super) struct Seen<T> {
    order: Order,
    all: Option<HashSet<T>>,
    last: Option<T>,
}

impl<T: Ord + Hash + Clone> Seen<T> {
    #[inline]
    pub(super) fn new(order: Order) -> Self {
        Seen {
            order,
            all: None,
            last: None,
        }
    }

    #[inline]
    pub(super) fn admit(&mut self, value: T) -> Result<(), Breach> {
        if self.order.distinct && !self.all.get_or_insert_default().insert(value.clone()) {
            return Err(Breach::Repeated);
        }
        match &self.last {
            _ if !self.order.sorted => return Ok(()),
            Some(last) if self.order.descending && *last < value => return Err(Breach::Rises),
            Some(last) if !self.order.descending && *last > value => return Err(Breach::Falls),
            _ => self.last = Some(value),
        }
        Ok(())
    }
}

impl Key {
    /// Each of `distinct`, `unique`, `sorted` and `descending` that comes next, with the fields in brackets after it.
    /// `fields` are the round's own.
    pub(super) fn parse_all(parser: &mut Parser, fields: &[&Field]) -> Result<Vec<(Order, Key)>> {
        let mut rules: Vec<(Order, Key)> = Vec::new();
        loop {
            let mut order = Order::ANY;
            let mut key = Key::default();
            let at = parser.lexer.at;
            if parser.lexer.keyword("unique") {
                (order.distinct, key.is_pooled) = (true, true);
                parser.lexer.expect("(")?;
                parser.lexer.at -= 1;
            } else if !order.take_word(parser) {
                return Ok(rules);
            } else if order.sorted && rules.iter().any(|(earlier, _)| earlier.sorted) {
                return Err(parser.lexer.error_at(at + 1, say::sorted_twice()));
            }
            let mut more = parser.lexer.eat("(");
            while more {
                parser.lexer.blanks();
                let at = parser.lexer.at;
                let name = parser.lexer.name();
                let field = fields
                    .iter()
                    .rfind(|field| field.name == name && !field.is_literal());
                if key.is_pooled && field.is_some_and(|field| !field.is_number()) {
                    return Err(parser.lexer.error_at(at, say::unique_takes_numbers()));
                }
                key.slots.push(
                    field
                        .ok_or_else(|| parser.lexer.error_at(at, say::expected_own_field()))?
                        .slot,
                );
                key.names += &format!("{}{name}", if key.names.is_empty() { "" } else { ", " });
                parser.lexer.blanks();
                more = parser.lexer.eat(",");
                if !more {
                    parser.lexer.expect(")")?;
                }
            }
            rules.push((order, key));
        }
    }
}
