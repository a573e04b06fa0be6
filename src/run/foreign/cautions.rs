//! What in a source may give another verdict here than on BOJ.

use super::code::Code;
use crate::run::language::Family;
use crate::words::{Text, run as say};

/// Something in a source that cannot be made to go as it does on BOJ. The results that it may explain are no verdicts.
#[derive(Clone, Debug)]
pub(crate) enum Caution {
    /// It may not compile there.
    Passing(Text),
    /// Its real numbers are less exact here.
    NearMiss(Text),
    /// It may take another path here, as to a file that is missing.
    Crash(Text),
}

impl Caution {
    pub(crate) fn text(&self) -> &Text {
        let (Caution::Passing(text) | Caution::NearMiss(text) | Caution::Crash(text)) = self;
        text
    }
}

/// Other libraries bring these along with `<iostream>`, and BOJ's does not. Each has the headers that do, the usual one first.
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

/// For the adapted `text` of a source.
pub(in crate::run) fn cautions(
    text: &str,
    file: &str,
    family: Family,
    system: &str,
    is_arm: bool,
) -> Vec<Caution> {
    if system == "linux" {
        return Vec::new();
    }
    let sign = unlike(family, system)
        .iter()
        .find(|sign| text.contains(**sign));
    let mut all = Vec::from_iter(sign.map(|sign| Caution::Crash(say::unlike_here(file, sign))));
    let code = Code::of(text);
    if system == "macos" && is_arm && code.has_words(&["long", "double"]) {
        all.push(Caution::NearMiss(say::long_double_is_short(file)));
    }
    if family == Family::Cpp {
        all.extend(missing_header(&code, file).map(Caution::Passing));
    }
    all
}

#[test]
fn each_is_given_only_where_it_holds() {
    use Family::{C, Cpp, JavaScript, Python};
    for (family, system, source, named) in [
        (C, "windows", "long n; long double x;", None),
        (Cpp, "macos", "all.sort(); some->count(1);", None),
        (C, "macos", "long n; long double x;", Some("long double")),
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
        let said = Text::join(
            cautions(source, "a", family, system, true)
                .iter()
                .map(Caution::text),
            "\n",
        );
        let said = said.get(crate::words::Lang::En);
        assert!(
            named.map_or(said.is_empty(), |named| said.contains(named)),
            "{source}: {said}"
        );
        assert!(cautions(source, "a", family, "linux", true).is_empty());
    }
}
