//! Errors that come of a toolchain older than the judge's. They say nothing of the program, so they are no verdict.

use std::path::Path;

use super::language::{Family, Language};
use super::program::Program;
use super::toolchain::{advice, is_clang, version};
use crate::words::{Text, run as say};

/// The minor versions of the judge's Python 3 and PyPy.
const JUDGES_PYTHON: u32 = 13;
const JUDGES_PYPY: u32 = 11;
/// The first gcc that knows all of C++17.
const GCC_FOR_CPP17: u32 = 8;

/// For each minor version of Python 3, what an older one says in its last line when a program uses something new.
const NEW_IN_PYTHON: [(u32, &[&str]); 6] = [
    (
        8,
        &[
            "'comb'",
            "'perm'",
            "'isqrt'",
            "'prod'",
            "'dist'",
            "pow() 2nd argument cannot be negative",
        ],
    ),
    (
        9,
        &[
            "'lcm'",
            "'cache'",
            "'removeprefix'",
            "'removesuffix'",
            "'graphlib'",
            "'zoneinfo'",
            "'type' object is not subscriptable",
            "gcd expected 2",
            "for |: 'dict' and 'dict'",
        ],
    ),
    (
        10,
        &[
            "'pairwise'",
            "'bit_count'",
            "zip() takes no keyword",
            "bisect_left() takes",
            "bisect_right() takes",
            "'key' is an invalid keyword argument for bisect",
            "'key' is an invalid keyword argument for insort",
            "for |: 'type' and",
            "for |: 'types.GenericAlias' and",
            "'TypeAlias'",
            "argument 'slots'",
            "Counter' object has no attribute 'total'",
        ],
    ),
    (
        11,
        &[
            "'cbrt'",
            "'exp2'",
            "'Self'",
            "'StrEnum'",
            "'tomllib'",
            "'set_int_max_str_digits'",
            "_bytes() missing required argument",
            "'datetime' has no attribute 'UTC'",
        ],
    ),
    (
        12,
        &[
            "'batched'",
            "'sumprod'",
            "'int' object has no attribute 'is_integer'",
            "Fraction.__format__",
        ],
    ),
    (13, &["'fma'", "replace() takes no keyword"]),
];
/// The same for its syntax: how the line that an older one refuses begins, or what it says of it.
const NEW_SYNTAX_IN_PYTHON: [(u32, &[&str]); 3] = [
    (10, &["    match "]),
    (11, &["    except*"]),
    (12, &["f-string", "    type ", "f\"", "f'"]),
];
const NEW_IN_CPP17: [&str; 9] = [
    "auto [",
    "auto& [",
    "auto &[",
    "auto[",
    "if constexpr",
    "optional",
    "string_view",
    "'gcd' was not declared",
    "'lcm' was not declared",
];
/// How the codes of Mono's errors begin when it cannot parse a line.
const CSHARP_SYNTAX_ERRORS: [&str; 9] = [
    "CS100", "CS102", "CS103", "CS104", "CS151", "CS152", "CS1644", "CS0116", "CS8",
];
const NEW_TYPES_IN_CSHARP: [&str; 2] = ["string?", "PriorityQueue<"];
/// What C# 8 and later have. Mono's compiler knows C# 7.
const NEW_SYNTAX_IN_CSHARP: [&str; 18] = [
    "using var ",
    "switch {",
    "switch\n",
    "new()",
    "= new(",
    "[^",
    "..",
    "??=",
    "record ",
    ")!",
    "!;",
    "is not ",
    "= [",
    "namespace ",
    "static int ",
    "static void ",
    "static bool ",
    "static long ",
];

/// The numbers in a tool's version, as `[3, 9, 6]`.
fn numbers(tool: &Path) -> Option<Vec<u32>> {
    let said = version(tool)?;
    let is_version =
        |word: &&str| word.starts_with(|first: char| first.is_ascii_digit()) && word.contains('.');
    let word = said.split([' ', '(']).find(is_version)?;
    Some(
        word.split(['.', '-'])
            .map_while(|number| number.parse().ok())
            .collect(),
    )
}

/// The version of this Python, if `said` shows that it lacks something of the judge's.
fn python_lacks(
    tool: &Path,
    language: &Language,
    said: &str,
    table: &[(u32, &[&str])],
) -> Option<Text> {
    let judges = if language.name.contains("pypy") {
        JUDGES_PYPY
    } else {
        JUDGES_PYTHON
    };
    let is_shown = |(minor, signs): &&(u32, &[&str])| {
        *minor <= judges && signs.iter().any(|sign| said.contains(sign))
    };
    let needed = table
        .iter()
        .filter(is_shown)
        .map(|(minor, _)| *minor)
        .max()?;
    let own = *numbers(tool)?.get(1)?;
    (own < needed).then(|| say::python_too_old(own, needed, judges, said.trim_end()))
}

/// Whether Python could not parse a line. Its other errors name a rule, which every version has.
fn is_unknown_syntax(messages: &str) -> bool {
    let reason = messages
        .rsplit_once("SyntaxError: ")
        .map_or("", |(_, reason)| reason);
    [
        "invalid syntax",
        "f-string",
        "unterminated string",
        "EOL while",
        "expected ':'",
    ]
    .iter()
    .any(|start| reason.starts_with(start))
}

fn is_python_of_any_version(text: &str) -> bool {
    let mut parser = tree_sitter::Parser::new();
    parser
        .set_language(&tree_sitter_python::LANGUAGE.into())
        .is_ok()
        && parser
            .parse(text, None)
            .is_some_and(|tree| !tree.root_node().has_error())
}

/// Why these errors in the source `text` are no Compile Error, if the judge's newer compiler may well take it.
pub(super) fn refuses_newer_code(
    compiler: &Path,
    language: &Language,
    text: &str,
    messages: &str,
) -> Option<Text> {
    match language.family {
        Family::Python if is_unknown_syntax(messages) && is_python_of_any_version(text) => {
            python_lacks(compiler, language, messages, &NEW_SYNTAX_IN_PYTHON)
        }
        Family::Cpp
            if NEW_IN_CPP17.iter().any(|sign| messages.contains(sign)) && !is_clang(compiler) =>
        {
            let is_old = *numbers(compiler)?.first()? < GCC_FOR_CPP17;
            is_old.then(|| say::too_old(&language.name, advice(language), messages))
        }
        Family::CSharp if may_be_newer_csharp(text, messages) => {
            Some(say::csharp_too_old(messages))
        }
        _ => None,
    }
}

/// Whether the line of the first error has something that C# 7 lacks, or the source counts on implicit `using`s.
fn may_be_newer_csharp(text: &str, messages: &str) -> bool {
    let first_error = || {
        let (place, code) = messages
            .lines()
            .find_map(|line| line.split_once("): error "))?;
        let number: usize = place.rsplit_once('(')?.1.split(',').next()?.parse().ok()?;
        Some((
            text.split_inclusive('\n').nth(number.checked_sub(1)?)?,
            code,
        ))
    };
    let lacks_a_using = messages.contains("`Console' does not exist")
        || messages.contains("`System.Linq' using directive")
        || messages.contains("`System.Collections.Generic' using directive");
    let is_new = |(line, code): (&str, &str)| {
        let has = |signs: &[&str]| signs.iter().any(|sign| line.contains(sign));
        let is_syntax = CSHARP_SYNTAX_ERRORS
            .iter()
            .any(|start| code.starts_with(start));
        has(&NEW_TYPES_IN_CSHARP) || is_syntax && has(&NEW_SYNTAX_IN_CSHARP)
    };
    lacks_a_using || first_error().is_some_and(is_new)
}

impl Program {
    /// Why a crash with this error stream is no Runtime Error, if the judge's newer interpreter would not have it.
    pub(super) fn needs_a_newer_runtime(&self, errors: &str) -> Option<Text> {
        let reason = errors.trim_end().lines().next_back()?;
        // What is new in a module is missing from the module. A bare name that is missing was never imported.
        let is_unimported =
            reason.starts_with("NameError") && !self.source.text().ok()?.contains("import *");
        if self.language.family != Family::Python || is_unimported {
            return None;
        }
        python_lacks(
            self.tool.as_deref()?,
            &self.language,
            reason,
            &NEW_IN_PYTHON,
        )
    }
}
