//! An input as tokens, with what is known of which counts govern which lists; and its size.

use std::cmp::Ordering;
use std::ops::Range;
use std::sync::Arc;

use super::digits::{read_number, write_number, write_padded};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Value {
    /// Held in units of the last decimal.
    Number {
        units: i128,
        decimals: u32,
    },
    Word(Box<str>),
}

#[derive(Clone, Debug)]
pub(crate) struct Token {
    pub value: Value,
    /// The line ends that follow it.
    pub breaks: u32,
    /// Whether the next one follows it with no space.
    pub is_joined: bool,
    /// How many digits a number is written with, if it has leading zeros.
    pub width: u8,
    /// The token that it must equal, across a symmetric matrix's diagonal.
    pub twin: Option<u32>,
    /// The token that states how many things there are, if this one names one of them.
    pub label_of: Option<usize>,
    /// The valid number nearest to zero, or the least letter, as far as is known.
    pub least: i128,
    /// The valid number furthest from zero on its side, or 0 if that is not known.
    pub most: i128,
}

#[derive(Clone, Debug)]
pub(crate) enum Items {
    /// Each item is a stretch of tokens.
    Tokens(Vec<Range<usize>>),
    /// Item i is letter i of each of these words.
    Letters(Range<usize>),
    /// Item i is this word's letter at `order[i]`. The two brackets of a pair are neighbours there.
    Pairs { word: usize, order: Vec<usize> },
    /// Item i is column i of these tokens, which stand in rows of `columns`.
    Columns { cells: Range<usize>, columns: usize },
}

/// Things that can be taken out of an input, provided that their count goes down with them.
#[derive(Clone, Debug)]
pub(crate) struct List {
    /// The token that states the length, if one does.
    pub count: Option<usize>,
    /// How many items go when that token drops by one.
    pub stride: usize,
    /// Whether its length is a round's index, so that the earlier rounds lack what a later one loses.
    pub is_growing: bool,
    pub items: Items,
}

impl List {
    pub(crate) fn new(count: Option<usize>, items: Items) -> List {
        List {
            count,
            stride: 1,
            is_growing: false,
            items,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Shape {
    pub(crate) tokens: Vec<Token>,
    pub(crate) lists: Vec<List>,
    /// The tokens that are one word of a few, each with those words.
    pub(crate) options: Vec<(usize, Arc<[String]>)>,
    /// The rows of each symmetric grid.
    pub(crate) mirrors: Vec<Range<usize>>,
}

const FRACTION: u128 = 10u128.pow(18);

impl Value {
    /// A number if writing it out gives the same bytes again, and otherwise a word.
    pub(crate) fn of(token: &[u8]) -> Value {
        let decimals = token
            .iter()
            .position(|&byte| byte == b'.')
            .map_or(0, |point| token.len() - point - 1) as u32;
        let number = (decimals <= 18)
            .then(|| read_number(token, decimals))
            .flatten();
        let writes_back = |&units: &i128| {
            let mut text = Vec::new();
            write_number(&mut text, units, decimals);
            text == token
        };
        match number.filter(writes_back) {
            Some(units) => Value::Number { units, decimals },
            None => Value::Word(String::from_utf8_lossy(token).into()),
        }
    }

    /// The whole part and the fraction, in units of 10^−18. A word counts as its length.
    pub(crate) fn magnitude(&self) -> (u128, u128) {
        match self {
            Value::Number { units, decimals: 0 } => (units.unsigned_abs(), 0),
            Value::Number { units, decimals } => {
                let unit = 10u128.pow(*decimals);
                (
                    units.unsigned_abs() / unit,
                    units.unsigned_abs() % unit * (FRACTION / unit),
                )
            }
            Value::Word(word) => (word.chars().count() as u128, 0),
        }
    }

    pub(crate) fn order(&self, other: &Value) -> Ordering {
        match (self, other) {
            (Value::Number { units: a, .. }, Value::Number { units: b, .. }) => {
                (self.magnitude(), *a < 0).cmp(&(other.magnitude(), *b < 0))
            }
            (Value::Word(a), Value::Word(b)) => a.cmp(b),
            (Value::Number { .. }, Value::Word(_)) => Ordering::Less,
            (Value::Word(_), Value::Number { .. }) => Ordering::Greater,
        }
    }
}

impl Token {
    pub(crate) fn new(value: Value) -> Self {
        Token {
            value,
            breaks: 0,
            is_joined: false,
            width: 0,
            twin: None,
            label_of: None,
            least: 0,
            most: 0,
        }
    }

    pub(crate) fn units(&self) -> Option<i128> {
        match self.value {
            Value::Number { units, .. } => Some(units),
            Value::Word(_) => None,
        }
    }

    pub(crate) fn set(&mut self, number: i128) {
        if let Value::Number { units, .. } = &mut self.value {
            *units = number;
        }
    }

    pub(crate) fn letters(&self) -> Vec<char> {
        match &self.value {
            Value::Word(word) => word.chars().collect(),
            Value::Number { .. } => Vec::new(),
        }
    }
}

/// The two leading measures of "smallest": the tokens, and then the sum of their magnitudes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Size {
    pub tokens: usize,
    pub sum: u128,
    fraction: u128,
}

impl Size {
    /// That of text which is split at blanks.
    pub(crate) fn of_text(text: &[u8]) -> Size {
        let words = text
            .split(u8::is_ascii_whitespace)
            .filter(|word| !word.is_empty());
        Size::of(words.map(|word| Value::of(word).magnitude()))
    }

    /// Each magnitude is a whole part and a fraction.
    fn of(magnitudes: impl Iterator<Item = (u128, u128)>) -> Size {
        let mut tokens = 0;
        let mut sum = 0u128;
        let mut fraction = 0;
        for (whole, part) in magnitudes {
            tokens += 1;
            sum = sum.saturating_add(whole);
            fraction += part;
        }
        Size {
            tokens,
            sum: sum.saturating_add(fraction / FRACTION),
            fraction: fraction % FRACTION,
        }
    }
}

impl Shape {
    /// Text split at blanks, with no knowledge of its lists.
    pub(crate) fn plain(text: &[u8]) -> Shape {
        let mut tokens: Vec<Token> = Vec::new();
        for line in text.split_inclusive(|&byte| byte == b'\n') {
            let words = line
                .split(u8::is_ascii_whitespace)
                .filter(|word| !word.is_empty());
            tokens.extend(words.map(|word| Token::new(Value::of(word))));
            if let Some(last) = tokens.last_mut() {
                last.breaks += 1;
            }
        }
        Shape {
            tokens,
            ..Shape::default()
        }
    }

    pub(crate) fn size(&self) -> Size {
        Size::of(self.tokens.iter().map(|token| token.value.magnitude()))
    }

    /// Fewer tokens; then a smaller sum of magnitudes; then the first token that differs.
    pub(crate) fn is_smaller_than(&self, other: &Shape) -> bool {
        let first_difference = || {
            let mut orders = self
                .tokens
                .iter()
                .zip(&other.tokens)
                .map(|(a, b)| a.value.order(&b.value));
            orders
                .find(|order| order.is_ne())
                .unwrap_or(Ordering::Equal)
        };
        self.size()
            .cmp(&other.size())
            .then_with(first_difference)
            .is_lt()
    }

    /// Carries each change in a copy of its tokens across the diagonal of a symmetric matrix or grid.
    pub(crate) fn mirror(&self, changed: &mut [Token]) {
        for (at, old) in self.tokens.iter().enumerate() {
            if let Some(twin) = old.twin
                && changed[at].value != old.value
            {
                changed[twin as usize].value = changed[at].value.clone();
            }
        }
        for rows in &self.mirrors {
            let mut grid: Vec<Vec<char>> =
                changed[rows.clone()].iter().map(Token::letters).collect();
            for (row, old) in self.tokens[rows.clone()].iter().enumerate() {
                for (column, letter) in old.letters().into_iter().enumerate() {
                    let new = grid[row].get(column).copied().filter(|&new| new != letter);
                    if let Some((twin, new)) = grid[column].get_mut(row).zip(new) {
                        *twin = new;
                    }
                }
            }
            for (token, letters) in changed[rows.clone()].iter_mut().zip(grid) {
                token.value = Value::Word(String::from_iter(letters).into());
            }
        }
    }

    pub(crate) fn text(&self) -> Vec<u8> {
        render(&self.tokens)
    }
}

pub(crate) fn render(tokens: &[Token]) -> Vec<u8> {
    let mut text = Vec::new();
    for token in tokens {
        match &token.value {
            Value::Number { units, decimals } => {
                write_padded(&mut text, *units, *decimals, token.width)
            }
            Value::Word(word) => text.extend_from_slice(word.as_bytes()),
        }
        match token.breaks {
            0 if token.is_joined => {}
            0 => text.push(b' '),
            breaks => text.extend((0..breaks).map(|_| b'\n')),
        }
    }
    text
}
