//! `("yes"|"no")` and `bool`: one word of a few. It is held as a number, its place among them.

use std::sync::Arc;

use crate::error::Result;
use crate::spec::arguments::Sort;
use crate::spec::extent::Extent;
use crate::spec::lexer::Lexer;
use crate::spec::read::{Read, Reader};
use crate::spec::shape::{Token, Value};
use crate::spec::spelling::Joins;
use crate::words::{Text, input as say, joined};

#[derive(Clone, Debug)]
pub(super) struct Among {
    pub words: Arc<[String]>,
    is_boolean: bool,
}

impl Among {
    /// None if something else comes next.
    pub(super) fn parse(lexer: &mut Lexer) -> Result<Option<Among>> {
        let start = lexer.at;
        // A number called `bool` may begin a range.
        if lexer.name() == "bool"
            && lexer
                .peek()
                .is_none_or(|letter| letter.is_whitespace() || ";}|\"#".contains(letter))
        {
            return Ok(Some(Among {
                words: ["false", "true"].map(String::from).into(),
                is_boolean: true,
            }));
        }
        lexer.at = start;
        if !lexer
            .rest()
            .strip_prefix('(')
            .is_some_and(|rest| rest.trim_start().starts_with('"'))
        {
            return Ok(None);
        }
        let mut words: Vec<String> = Vec::new();
        while lexer.eat(if words.is_empty() { "(" } else { "|" }) {
            lexer.blanks();
            let at = lexer.at;
            let word = lexer.quoted()?;
            if word.contains(char::is_whitespace) || words.iter().any(|other| other == word) {
                return Err(lexer.error_at(at, say::bad_option()));
            }
            words.push(word.to_owned());
            lexer.blanks();
        }
        lexer.expect(")")?;
        Ok(Some(Among {
            words: words.into(),
            is_boolean: false,
        }))
    }

    pub(super) fn sort(&self) -> Sort {
        if self.is_boolean {
            Sort::Boolean
        } else {
            Sort::String
        }
    }

    pub(super) fn extent(&self) -> Extent {
        let each = self.words.iter().map(|word| Extent::literal(word));
        each.reduce(Extent::either)
            .unwrap_or_default()
            .plus(Extent::choice(self.words.len() as u128))
    }

    /// Whether one of its words is another with this letter after it.
    pub(super) fn may_run_into(&self, letter: char) -> bool {
        let goes_on = |short: &String| {
            self.words.iter().any(|long| {
                long.strip_prefix(short)
                    .is_some_and(|rest| rest.starts_with(letter))
            })
        };
        self.words.iter().any(goes_on)
    }

    pub(super) fn read(
        &self,
        slot: usize,
        joins: Joins,
        reader: &mut Reader,
        name: impl Fn() -> Text,
    ) -> Read<i128> {
        let longest = |rest: &[u8]| {
            self.words
                .iter()
                .filter(|word| rest.starts_with(word.as_bytes()))
                .map(String::len)
                .max()
                .unwrap_or(0)
        };
        let token = reader.part(joins, longest);
        let Some(place) = self.words.iter().position(|word| word.as_bytes() == token) else {
            return Err(reader.mismatch(say::named(
                name(),
                say::one_of(joined(self.words.iter().take(12), ", ")),
            )));
        };
        reader.numbers.push(place as i128);
        if let Some(record) = &mut reader.record {
            record
                .shape
                .options
                .push((record.shape.tokens.len(), self.words.clone()));
        }
        reader.keep(|| Token::new(Value::of(token)));
        reader.tell(|sink| {
            if self.is_boolean {
                sink.plain(slot, token)
            } else {
                sink.string(slot, token)
            }
        });
        Ok(place as i128)
    }
}
