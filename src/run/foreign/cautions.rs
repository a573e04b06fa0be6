//! What in a source may give another verdict here than on BOJ.

use super::code::{Code, SYSTEM_MACROS};
use super::microsoft;
use crate::run::language::Family;
use crate::words::{Text, run as say};

/// Other libraries bring these along with `<iostream>`, and BOJ's did not. Each has the headers that did, the usual one first.
const NEED_THEIR_HEADER: [(&[&str], &[&str]); 4] = [
    (
        &[
            "memset", "memcpy", "strlen", "strcmp", "strncmp", "strcpy", "strcat", "strtok",
            "strstr",
        ],
        &["cstring", "string.h", "memory.h"],
    ),
    (
        &[
            "sort",
            "stable_sort",
            "reverse",
            "unique",
            "count",
            "next_permutation",
            "max_element",
            "min_element",
            "binary_search",
        ],
        &["algorithm"],
    ),
    (
        &[
            "sqrt", "pow", "ceil", "floor", "round", "fabs", "log", "log2", "log10",
        ],
        &["cmath", "math.h", "complex", "random"],
    ),
    (
        &["INT_MAX", "INT_MIN", "LLONG_MAX", "LLONG_MIN"],
        &["climits", "limits.h"],
    ),
];

/// The libraries' names that take or give a `long`.
const OF_LONG: &str = "atol stol stoul strtol strtoul labs lround LONG_MAX LONG_MIN ULONG_MAX __builtin_popcountl __builtin_clzl __builtin_ctzl";

fn uses_long(code: &Code, text: &str) -> bool {
    code.has_lone_long()
        || OF_LONG.split(' ').any(|name| code.names(name))
        || ["%ld", "%lu", "%li"]
            .iter()
            .any(|format| text.contains(format))
}

fn missing_header(code: &Code, file: &str) -> Option<Text> {
    let is_used = |name: &&&str| {
        if name.starts_with(char::is_uppercase) {
            code.names(name) && !code.has_macro(name)
        } else {
            code.calls(name) && !code.may_declare(name)
        }
    };
    let mut lacking = NEED_THEIR_HEADER
        .iter()
        .filter(|(_, headers)| !code.includes(headers));
    lacking.find_map(|(names, headers)| {
        Some(say::header_left_out(
            file,
            names.iter().find(is_used)?,
            headers[0],
        ))
    })
}

/// Text that means something else on `system`, and that is not [adapted](super::adapted).
fn unlike(family: Family, system: &str) -> &'static [&'static str] {
    match (family, system) {
        (Family::C | Family::Cpp, "windows") => &["%I64"],
        (Family::Python, "windows") => &[
            "array('l'",
            "array(\"l\"",
            "array('L'",
            "array(\"L\"",
            "mmap",
            "linesep",
            "os import name",
            "platform",
        ],
        (Family::JavaScript, "windows") => &["platform", "EOL"],
        (Family::Python | Family::JavaScript, _) => &["platform"],
        (Family::Java | Family::Kotlin, "windows") => {
            &["lineSeparator", "line.separator", "os.name"]
        }
        _ => &[],
    }
}

fn in_c_or_cpp(
    text: &str,
    file: &str,
    family: Family,
    system: &str,
    is_arm: bool,
) -> [Option<Text>; 6] {
    let (code, is_windows) = (&Code::of(text), system == "windows");
    let has_long_double = code.has_words(&["long", "double"]);
    [
        SYSTEM_MACROS
            .iter()
            .find(|name| code.names(name))
            .map(|name| say::unlike_here(file, name)),
        (is_windows && uses_long(code, text)).then(|| say::long_is_short(file)),
        (is_windows && code.calls("rand")).then(|| say::rand_is_small(file)),
        (system == "macos" && is_arm && has_long_double).then(|| say::long_double_is_short(file)),
        microsoft::first_used(code, code)
            .filter(|_| is_windows)
            .map(|word| say::microsoft_only(file, word)),
        missing_header(code, file).filter(|_| family == Family::Cpp),
    ]
}

/// For the adapted `text` of a source.
pub(in crate::run) fn cautions(
    text: &str,
    file: &str,
    family: Family,
    system: &str,
    is_arm: bool,
) -> Vec<Text> {
    if system == "linux" {
        return Vec::new();
    }
    let sign = unlike(family, system)
        .iter()
        .find(|sign| text.contains(**sign));
    let mut all = Vec::from_iter(sign.map(|sign| say::unlike_here(file, sign)));
    if matches!(family, Family::C | Family::Cpp) {
        all.extend(
            in_c_or_cpp(text, file, family, system, is_arm)
                .into_iter()
                .flatten(),
        );
    }
    all
}

#[test]
fn each_is_given_only_where_it_holds() {
    use Family::{C, Cpp, JavaScript, Python};
    for (family, system, source, named) in [
        (C, "windows", "unsigned long n;", Some("32 bits")),
        (
            C,
            "windows",
            "long long int n; long double x; puts(\"long\"); // long",
            None,
        ),
        (C, "windows", "scanf(\"%ld\", &n);", Some("32 bits")),
        (C, "windows", "n = 1L << 40;", Some("32 bits")),
        (C, "windows", "n = 1LL << 40; x = 1.0L + 1e9L;", None),
        (C, "macos", "#ifdef __unix__", Some("__unix__")),
        (Cpp, "macos", "all.sort(); some->count(1);", None),
        (C, "macos", "long n; long double x;", Some("long double")),
        (C, "windows", "printf(\"%I64d\", n);", Some("%I64")),
        (
            Cpp,
            "macos",
            "#include <iostream>\nint main() { std::sort(a, b); }",
            Some("<algorithm>"),
        ),
        (
            Cpp,
            "macos",
            "#include <string.h>\nvoid sort() { memset(a, 0, 1); sort(); }",
            None,
        ),
        (
            Cpp,
            "windows",
            "#include <iostream>\nint n = INT_MAX;",
            Some("<climits>"),
        ),
        (
            Cpp,
            "windows",
            "#include \"bits/stdc++.h\"\nint n = INT_MAX;",
            None,
        ),
        (Python, "windows", "a = array('l')", Some("array")),
        (
            JavaScript,
            "macos",
            "const { platform } = process;",
            Some("platform"),
        ),
    ] {
        let said = Text::join(&cautions(source, "a", family, system, true), "\n");
        let said = said.get(crate::words::Lang::En);
        assert!(
            named.map_or(said.is_empty(), |named| said.contains(named)),
            "{source}: {said}"
        );
        assert!(cautions(source, "a", family, "linux", true).is_empty());
    }
}
