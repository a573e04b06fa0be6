//! Arguments and results as text: in JSON, and as each language writes them.

use super::types::{Container, Type};
use crate::source::outline::Dialect;
use crate::spec::{Fault, Sort};
use crate::words::{call as say, excerpt, joined};

const MOST_DEPTH: usize = 32;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Value {
    /// Its digits, which may be any number of them.
    Integer(String),
    /// As it was written.
    Real(String),
    Boolean(bool),
    String(String),
    List(Vec<Value>),
    /// Anything else that a function returned, by its name or its text.
    Other(String),
}

struct Parser<'a> {
    text: &'a str,
    at: usize,
}

impl Parser<'_> {
    fn rest(&mut self) -> &str {
        self.at = self.text.len() - self.text[self.at..].trim_start().len();
        &self.text[self.at..]
    }

    fn eat(&mut self, sign: &str) -> bool {
        let is_next = self.rest().starts_with(sign);
        self.at += if is_next { sign.len() } else { 0 };
        is_next
    }

    fn fault(&mut self) -> Fault {
        let found = excerpt(
            self.rest()
                .split_whitespace()
                .next()
                .unwrap_or_default()
                .as_bytes(),
        );
        Fault::new(
            self.at,
            if found.is_empty() {
                say::value_missing()
            } else {
                say::not_a_value(found)
            },
        )
    }

    /// Values up to `closing`, or to the end for none. Commas or line ends stand between them.
    fn values(&mut self, closing: Option<&str>, depth: usize) -> Result<Vec<Value>, Fault> {
        let mut values = Vec::new();
        while !closing.map_or(self.rest().is_empty(), |closing| self.eat(closing)) {
            values.push(self.value(depth)?);
            if !self.eat(",") && closing.is_some_and(|closing| !self.rest().starts_with(closing)) {
                return Err(self.fault());
            }
        }
        Ok(values)
    }

    fn value(&mut self, depth: usize) -> Result<Value, Fault> {
        // Java names a list's type before it.
        if self.eat("new ") {
            self.at += self.rest().find('{').unwrap_or(0);
        }
        for (opening, closing) in [("[", "]"), ("{", "}")] {
            if depth < MOST_DEPTH && self.eat(opening) {
                return self.values(Some(closing), depth + 1).map(Value::List);
            }
        }
        if let Some(quote) = self
            .rest()
            .chars()
            .next()
            .filter(|first| "\"'".contains(*first))
        {
            return self.string(quote);
        }
        let word = self
            .rest()
            .split(|letter: char| !letter.is_ascii_alphanumeric() && !"+-.".contains(letter))
            .next()
            .unwrap_or_default();
        let length = word.len();
        let digits = word.trim_end_matches('L');
        let unsigned = digits.strip_prefix('-').unwrap_or(digits);
        let value = match word {
            "true" | "True" => Value::Boolean(true),
            "false" | "False" => Value::Boolean(false),
            "null" | "NaN" | "Infinity" | "-Infinity" => Value::Other(word.to_owned()),
            _ if !unsigned.starts_with(|first: char| first.is_ascii_digit())
                || unsigned.starts_with('0')
                    && unsigned[1..].starts_with(|second: char| second.is_ascii_digit()) =>
            {
                return Err(self.fault());
            }
            _ if unsigned.bytes().all(|byte| byte.is_ascii_digit()) => {
                Value::Integer(if unsigned == "0" { unsigned } else { digits }.to_owned())
            }
            _ if word.parse::<f64>().is_ok_and(f64::is_finite) && !word.ends_with('.') => {
                Value::Real(word.to_owned())
            }
            _ => return Err(self.fault()),
        };
        self.at += length;
        Ok(value)
    }

    fn string(&mut self, quote: char) -> Result<Value, Fault> {
        let mut json = String::from('"');
        let mut letters = self.text[self.at + 1..].chars();
        while let Some(letter) = letters.next().filter(|&letter| letter != quote) {
            match (letter, (letter == '\\').then(|| letters.next()).flatten()) {
                (_, Some('\'')) => json.push('\''),
                (_, Some(escaped)) => json.extend(['\\', escaped]),
                ('"', None) => json.push_str("\\\""),
                (_, None) => json.push(letter),
            }
        }
        let end = self.text.len() - letters.as_str().len();
        let is_closed = end > self.at + 1 && self.text[..end].ends_with(quote);
        if !is_closed {
            return Err(self.fault());
        }
        let text: String = serde_json::from_str(&(json + "\"")).map_err(|_| self.fault())?;
        self.at = end;
        // The calling code names what is no value so.
        Ok(text.strip_prefix('\0').map_or_else(
            || Value::String(text.clone()),
            |name| Value::Other(name.to_owned()),
        ))
    }
}

impl Value {
    /// One value, in JSON or as a program writes it.
    pub(crate) fn parse(text: &str) -> Result<Value, Fault> {
        let mut parser = Parser { text, at: 0 };
        let value = parser.value(0)?;
        if parser.rest().is_empty() {
            Ok(value)
        } else {
            Err(parser.fault())
        }
    }

    /// What the calling code printed.
    pub(super) fn of_result(output: &[u8]) -> Value {
        let text = String::from_utf8_lossy(output);
        Value::parse(&text).unwrap_or_else(|_| Value::Other(excerpt(text.trim().as_bytes())))
    }

    /// The arguments in a call of this function, or in a text that holds nothing but them.
    pub(super) fn arguments(text: &str, function: &str) -> Result<Vec<Value>, Fault> {
        let mut parser = Parser { text, at: 0 };
        if !(parser.eat(function) && parser.eat("(")) {
            return Parser { text, at: 0 }.values(None, 0);
        }
        let values = parser.values(Some(")"), 0)?;
        parser.eat(";");
        if parser.rest().is_empty() {
            Ok(values)
        } else {
            Err(parser.fault())
        }
    }

    pub(crate) fn json(&self) -> String {
        self.literal(Dialect::JavaScript, None)
    }

    /// As a program in this language writes it, for a parameter of this type.
    pub(super) fn literal(&self, dialect: Dialect, kind: Option<&Type>) -> String {
        let sort = kind.map(|kind| kind.sort);
        match self {
            Value::Integer(digits) if sort == Some(Sort::Boolean) => (digits != "0").to_string(),
            Value::Integer(digits) | Value::Real(digits) if dialect != Dialect::Java => {
                digits.clone()
            }
            Value::Integer(digits) | Value::Real(digits) => {
                match kind.map(|kind| kind.base.as_str()) {
                    Some("long" | "Long") => format!("{digits}L"),
                    Some("float" | "Float") => format!("{digits}f"),
                    Some("Double") => format!("{digits}d"),
                    _ => digits.clone(),
                }
            }
            Value::Boolean(truth) if dialect == Dialect::Python => {
                if *truth { "True" } else { "False" }.to_owned()
            }
            Value::Boolean(truth) => truth.to_string(),
            Value::String(text) => serde_json::Value::from(text.as_str()).to_string(),
            Value::Other(name) => name.clone(),
            Value::List(items) => {
                let item = kind.map(Type::item);
                let all = joined(
                    items
                        .iter()
                        .map(|value| value.literal(dialect, item.as_ref())),
                    ", ",
                );
                match (dialect, kind.filter(|kind| !kind.lists.is_empty())) {
                    (Dialect::Java, Some(kind)) if kind.lists[0] == Container::Array => format!(
                        "new {}{{{}}}",
                        kind.java_class(),
                        all.replace(&format!("new {}{{", kind.item().java_class()), "{")
                    ),
                    (Dialect::Java, Some(_)) => format!("new ArrayList<>(List.of({all}))"),
                    // C++ would take two strings in braces for the two ends of one.
                    (Dialect::Cpp, Some(kind))
                        if kind.sort == Sort::String
                            && kind.lists.len() == 1
                            && items.len() == 2 =>
                    {
                        format!("vector<string>{{{all}}}")
                    }
                    (Dialect::Cpp, _) => format!("{{{all}}}"),
                    _ => format!("[{all}]"),
                }
            }
        }
    }

    /// The same as a parameter of this type takes it. A statement may leave the quotes off a string of digits.
    pub(super) fn taken_as(self, kind: &Type) -> Option<Value> {
        match (self, kind.sort) {
            (Value::List(items), _) if !kind.lists.is_empty() => {
                let item = kind.item();
                items
                    .into_iter()
                    .map(|value| value.taken_as(&item))
                    .collect::<Option<_>>()
                    .map(Value::List)
            }
            _ if !kind.lists.is_empty() => None,
            (Value::Integer(digits), Sort::Integer(least, most)) => digits
                .parse()
                .is_ok_and(|value| (least..=most).contains(&value))
                .then_some(Value::Integer(digits)),
            (Value::Integer(digits), Sort::Boolean) if ["0", "1"].contains(&&*digits) => {
                Some(Value::Boolean(digits == "1"))
            }
            (Value::Integer(digits) | Value::Real(digits), Sort::String) => {
                Some(Value::String(digits))
            }
            (value @ (Value::Integer(_) | Value::Real(_)), Sort::Real)
            | (value @ Value::Boolean(_), Sort::Boolean)
            | (value @ Value::String(_), Sort::String) => Some(value),
            _ => None,
        }
    }
}

/// A result as a reader is shown it, whichever language printed it.
pub(crate) fn shown_result(output: &[u8]) -> Vec<u8> {
    if output.is_empty() {
        Vec::new()
    } else {
        (Value::of_result(output).json() + "\n").into_bytes()
    }
}
