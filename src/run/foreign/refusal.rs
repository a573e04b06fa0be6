//! Errors of another compiler that may say nothing of what BOJ's gcc does.

use std::path::Path;

use super::code::Code;
use crate::run::compiler::lacks_a_header;
use crate::run::toolchain::is_clang;
use crate::words::{Text, run as say};

/// How the names of headers begin that BOJ has, and another system may lack.
const LINUX_HEADERS: [&str; 9] = [
    "sys/",
    "ext/",
    "bits/extc++.h",
    "bits/stdtr1c++.h",
    "bits/stl_",
    "unistd.h",
    "alloca.h",
    "immintrin.h",
    "x86intrin.h",
];
/// What clang with libc++ says of code that gcc takes.
const TAKEN_BY_GCC: [&str; 11] = [
    // From version 19 on, libc++ has no `basic_string<int>`.
    "undefined template 'std::char_traits<",
    // libc++'s headers bring in more names, with which a program's own may clash.
    "candidate found by name lookup is 'std::",
    "variable-sized object may not be initialized",
    "but method is not marked const",
    "would lose const qualifier",
    // Of an `__int128`.
    "call to 'abs' is ambiguous",
    "'_Find_first'",
    "'_Find_next'",
    "only meant to be used on x86",
    "deduced conflicting types for parameter '_Tp' ('int64_t'",
    "vs. 'int64_t'",
];

/// The header that a compiler could not find, if it is one that BOJ's has.
fn missing_header(messages: &str) -> Option<&str> {
    let line = messages.lines().find(|line| lacks_a_header(line))?;
    let was_there = |word: &&str| LINUX_HEADERS.iter().any(|start| word.starts_with(start));
    line.rsplit_once("error: ")?
        .1
        .split([' ', '\'', ':'])
        .find(was_there)
}

/// Whether clang refuses a `main` with no type. The line after an error is the source's.
fn wants_a_type_for_main(messages: &str) -> bool {
    let mut pairs = messages.lines().zip(messages.lines().skip(1));
    pairs.any(|(error, source)| {
        error.contains("type specifier")
            && source
                .rsplit('|')
                .next()
                .is_some_and(|source| source.trim_start().starts_with("main"))
    })
}

/// Whether a program's own name clashes with one that a system's header has brought in.
fn clashes_with_a_header(messages: &str) -> bool {
    messages.contains("as different kind of symbol")
        && messages
            .lines()
            .any(|line| line.contains(".h:") && line.contains("note: previous"))
}

/// Whether C has a function inside another, as gcc allows. A lost brace looks the same, but leaves one open.
fn nests_functions(messages: &str) -> bool {
    messages.lines().any(|line| {
        line.contains(".c:") && line.contains("function definition is not allowed here")
    }) && !messages.contains("expected '}'")
}

/// Why a compiler's errors are no Compile Error, if they are not. With gcc on Linux they always are.
pub(in crate::run) fn is_no_verdict(messages: &str, compiler: &Path) -> Option<Text> {
    let is_clang = is_clang(compiler);
    if let Some(header) = missing_header(messages)
        && (is_clang || cfg!(windows))
    {
        return Some(say::header_is_missing(header));
    }
    let gcc_may_take_it = TAKEN_BY_GCC.iter().any(|sign| messages.contains(sign))
        || wants_a_type_for_main(messages)
        || clashes_with_a_header(messages)
        || nests_functions(messages);
    (is_clang && gcc_may_take_it).then(|| say::gcc_may_take_it(messages.trim_end()))
}

/// A header to read first, with which gcc 13 and later take a source as BOJ's gcc does.
pub(in crate::run) fn header_for_newer_gcc(messages: &str, source: &str) -> Option<&'static str> {
    /// Up to gcc 12 these brought `<cstdint>` along.
    const WITH_CSTDINT: [&str; 14] = [
        "iostream", "istream", "ostream", "string", "sstream", "fstream", "iomanip", "bitset",
        "random", "complex", "memory", "chrono", "regex", "iterator",
    ];
    if messages.contains("target specific option mismatch") && messages.contains("allocator") {
        // It must be read before a `#pragma GCC target`.
        Some("bits/allocator.h")
    } else if messages.contains("<cstdint>") && Code::of(source).includes(&WITH_CSTDINT) {
        Some("cstdint")
    } else {
        None
    }
}

#[test]
fn a_missing_header_of_the_judges_is_told_from_a_misspelt_one() {
    assert_eq!(
        missing_header("Main.cc:1:10: fatal error: sys/mman.h: No such file or directory"),
        Some("sys/mman.h")
    );
    assert_eq!(
        missing_header("Main.cc:1:10: fatal error: 'ext/rope' file not found"),
        Some("ext/rope")
    );
    assert_eq!(
        missing_header("Main.cc:1:10: fatal error: studio.h: No such file or directory"),
        None
    );
    assert_eq!(
        missing_header("Main.cc:1:10: fatal error: 'bits/stdc+.h' file not found"),
        None
    );
}
