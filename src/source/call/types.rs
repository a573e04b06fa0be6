//! The types that C++ and Java give a parameter or a result.

use crate::source::outline::Dialect;
use crate::spec::Sort;

/// The greatest integer up to which JavaScript's numbers hold them all.
pub(super) const JAVASCRIPT_MOST: i128 = (1 << 53) - 1;
const MOST_DEPTH: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Type {
    pub sort: Sort,
    /// The words of the values' own type, such as `long long` or `Integer`.
    pub base: String,
    /// The lists round them, from the outermost.
    pub lists: Vec<Container>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Container {
    Array,
    /// A `vector` or a `List`.
    Generic,
}

/// A type's words and signs, without those that do not change what it holds.
pub(super) fn words(written: &str) -> Vec<String> {
    let spaced = ["<", ">", "[", "]", "&", "*", "::", ".", ","]
        .iter()
        .fold(written.to_owned(), |text, sign| {
            text.replace(sign, &format!(" {sign} "))
        });
    let noise = [
        "const", "final", "&", "::", ".", "std", "java", "util", "lang",
    ];
    spaced
        .split_whitespace()
        .filter(|word| !noise.contains(word))
        .map(str::to_owned)
        .collect()
}

fn integer(bits: u32, is_signed: bool) -> Sort {
    if is_signed {
        Sort::Integer(-1 << (bits - 1), (1 << (bits - 1)) - 1)
    } else {
        Sort::Integer(0, (1 << bits) - 1)
    }
}

fn sort_of(words: &[&str]) -> Option<Sort> {
    let is_signed = !words.contains(&"unsigned");
    let plain: Vec<&str> = words
        .iter()
        .copied()
        .filter(|word| !["unsigned", "signed", "int"].contains(word))
        .collect();
    Some(match plain[..] {
        ["bool" | "boolean" | "Boolean"] => Sort::Boolean,
        ["string" | "String"] => Sort::String,
        ["float" | "Float" | "double" | "Double"] | ["long", "double"] => Sort::Real,
        ["byte" | "Byte"] => integer(8, true),
        ["short" | "Short" | "int16_t"] => integer(16, is_signed),
        [] | ["Integer" | "int32_t"] if !words.is_empty() => integer(32, is_signed),
        ["long" | "Long" | "int64_t"] | ["long", "long"] => integer(64, is_signed),
        ["uint32_t"] => integer(32, false),
        ["uint64_t" | "size_t"] => integer(64, false),
        _ => return None,
    })
}

impl Type {
    /// None for one that is not among those that can be passed.
    pub(super) fn of(words: &[String], dialect: Dialect) -> Option<Type> {
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        let mut inner = &words[..];
        let mut lists = Vec::new();
        loop {
            inner = match inner {
                [rest @ .., "[", "]"] if dialect == Dialect::Java => {
                    lists.push(Container::Array);
                    rest
                }
                ["vector" | "List" | "ArrayList", "<", rest @ .., ">"] => {
                    lists.push(Container::Generic);
                    rest
                }
                _ => {
                    return Some(Type {
                        sort: sort_of(inner)?,
                        base: inner.join(" "),
                        lists,
                    })
                    .filter(|it| it.lists.len() <= MOST_DEPTH);
                }
            };
        }
    }

    /// The type of this list's items.
    pub(super) fn item(&self) -> Type {
        Type {
            lists: self.lists.iter().skip(1).copied().collect(),
            ..self.clone()
        }
    }

    /// As Java writes it, without generic arguments.
    pub(super) fn java_class(&self) -> String {
        match self.lists.first() {
            None => self.base.clone(),
            Some(Container::Array) => self.item().java_class() + "[]",
            Some(Container::Generic) => "java.util.ArrayList".to_owned(),
        }
    }
}
