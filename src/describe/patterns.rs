//! Regular expressions over a [`Sentence`](super::sentence::Sentence), in which each formula is one character.
//!
//! | In a pattern | Matches |
//! |---|---|
//! | `{c}` | A constant, such as `10^5` |
//! | `{n}` | A name, such as `N`, `A_i` or the length of `S` |
//! | `{f}` | Either, or arithmetic on them |
//! | `{q}` | A quotation |
//! | `{s}` | Whatever may be a symbol of the input: a constant, a name or a quotation |
//! | `{and}` | What stands between the items of a list |
//! | `{unit}` | A Korean counting word, or nothing |

use regex_lite::Regex;

/// Each kind of atom has this many private-use characters, from its own first one.
pub(super) const KIND_SIZE: u32 = 0x400;
pub(super) const CONSTANTS: u32 = 0xE000;
pub(super) const NAMES: u32 = 0xE400;
pub(super) const COMPOUNDS: u32 = 0xE800;
pub(super) const QUOTATIONS: u32 = 0xEC00;

const SHORTHANDS: [(&str, &str); 7] = [
    ("{c}", "[\u{e000}-\u{e3ff}]"),
    ("{n}", "[\u{e400}-\u{e7ff}]"),
    ("{f}", "[\u{e000}-\u{ebff}]"),
    ("{q}", "[\u{ec00}-\u{efff}]"),
    ("{s}", "[\u{e000}-\u{e7ff}\u{ec00}-\u{efff}]"),
    (
        "{and}",
        "(?: ?(?:, and|, 그리고|,|와|과|이랑|그리고|및|and) ?)",
    ),
    (
        "{unit}",
        "(?: ?(?:개|명|자리|글자|문자|자|분|초|원|번|칸|장|줄|회|일|살|점|층|마리|가지|대|%))?",
    ),
];

pub(super) fn compiled(pattern: &str) -> Regex {
    let expanded = SHORTHANDS
        .iter()
        .fold(pattern.to_owned(), |text, (short, long)| {
            text.replace(short, long)
        });
    Regex::new(&expanded).expect("every pattern is a literal that the tests compile")
}

/// The pieces, joined, as an expression that is compiled when it is first used.
macro_rules! pattern {
    ($($piece:literal),+ $(,)?) => {{
        static COMPILED: std::sync::LazyLock<regex_lite::Regex> =
            std::sync::LazyLock::new(|| $crate::describe::patterns::compiled(concat!($($piece),+)));
        &*COMPILED
    }};
}
pub(super) use pattern;
