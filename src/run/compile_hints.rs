//! What to do about a compile error that is no mistake in the code.

use super::compiler::lacks_a_header;
use super::language::{Family, Language};
use super::source::Source;
use super::toolchain::DENIED;
use crate::files;
use crate::words::{Text, run as say};

/// How lines begin that only one language has.
const SIGNS: [(&str, &[Family], &[&str]); 6] = [
    (
        "C/C++",
        &[Family::C, Family::Cpp],
        &["#include <", "#include<", "using namespace std"],
    ),
    (
        "Java",
        &[Family::Java, Family::Kotlin],
        &["import java.", "public static void main("],
    ),
    (
        "Python",
        &[Family::Python],
        &[
            "def ",
            "import sys",
            "from collections ",
            "elif ",
            "n = int(input(",
        ],
    ),
    (
        "JavaScript",
        &[Family::JavaScript],
        &[
            "const fs ",
            "const input = require(",
            "let input = require(",
            "console.log(",
        ],
    ),
    ("Kotlin", &[Family::Kotlin], &["fun main("]),
    ("Rust", &[Family::Rust], &["fn main(", "use std::"]),
];

/// Advice for a source that is plainly in another language than the one that it was taken for.
pub(crate) fn other_language(source: &Source, language: &Language) -> Option<Text> {
    let text = source.text().ok()?;
    let has = |starts: &[&str]| {
        text.lines().any(|line| {
            starts
                .iter()
                .any(|start| line.trim_start().starts_with(start))
        })
    };
    let seen = Vec::from_iter(SIGNS.iter().filter(|(.., starts)| has(starts)));
    if seen
        .iter()
        .any(|(_, families, _)| families.contains(&language.family))
    {
        return None;
    }
    seen.first()
        .map(|(name, ..)| say::other_language(*name, &language.name))
}

/// Advice for a Java source that uses a class from another file in its folder.
fn class_in_another_file(source: &Source, messages: &str) -> Option<Text> {
    let folder = files::parent(source.path.as_ref()?);
    let symbols = messages.lines().filter_map(|line| {
        line.trim()
            .strip_prefix("symbol:")?
            .split_whitespace()
            .nth(1)
    });
    let mut candidates = symbols.map(|name| format!("{name}.java"));
    let file = candidates.find(|file| file != source.file_name() && folder.join(file).is_file())?;
    Some(say::class_in_another_file(file, source.file_name()))
}

pub(super) fn hint(source: &Source, language: &Language, messages: &str) -> Option<Text> {
    other_language(source, language).or_else(|| match language.family {
        _ if messages.contains(DENIED) => Some(say::file_is_out_of_reach()),
        Family::C | Family::Cpp if lacks_a_header(messages) && source.includes_a_barred_file() => {
            Some(say::file_is_out_of_reach())
        }
        Family::Java => class_in_another_file(source, messages),
        _ => None,
    })
}
