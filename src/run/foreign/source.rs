//! A source written for BOJ: what is changed in it on another system, and what is said of it.

use crate::run::java::tokens;
use crate::run::language::Family;
use crate::words::{Text, run as say};

/// Functions and headers that MinGW has from Microsoft, and BOJ's Linux had not.
const MICROSOFTS_FUNCTIONS: [&str; 24] = [
    "scanf_s",
    "sscanf_s",
    "fscanf_s",
    "gets_s",
    "printf_s",
    "sprintf_s",
    "strcpy_s",
    "strncpy_s",
    "strcat_s",
    "strtok_s",
    "memcpy_s",
    "freopen_s",
    "itoa",
    "_itoa",
    "_itoa_s",
    "strrev",
    "_strrev",
    "strupr",
    "_strupr",
    "strlwr",
    "_strlwr",
    "stricmp",
    "_stricmp",
    "_atoi64",
];
const MICROSOFTS_HEADERS: [&str; 6] = ["windows", "conio", "io", "tchar", "intrin", "crtdbg"];

/// A source as it is built on `system`. Every line and column stays where it is.
pub(in crate::run) fn adapted(mut text: String, family: Family, system: &str) -> String {
    // `process.platform === "linux" ? "/dev/stdin" : "input.txt"` is how most of them read.
    if family == Family::JavaScript && system != "linux" {
        const ASKED: &str = "process.platform";
        let is_whole = |&at: &usize| {
            !text[..at]
                .ends_with(|before: char| before.is_alphanumeric() || "._$'\"".contains(before))
        };
        for at in Vec::from_iter(text.match_indices(ASKED).map(|(at, _)| at).filter(is_whole)) {
            text.replace_range(
                at..at + ASKED.len(),
                &format!("{:1$}", "\"linux\"", ASKED.len()),
            );
        }
    }
    // On Windows the streams are files of those names in the program's own folder.
    for quote in ['"', '\'', '`'].into_iter().filter(|_| system == "windows") {
        for stream in ["stdin", "stdout"] {
            text = text.replace(
                &format!("{quote}/dev/{stream}{quote}"),
                &format!("{quote}dev//{stream}{quote}"),
            );
        }
    }
    // On BOJ these commands were not found, and printed nothing.
    if system == "windows" && matches!(family, Family::C | Family::Cpp | Family::Python) {
        for command in ["pause", "PAUSE", "Pause", "cls", "CLS"] {
            text = text.replace(
                &format!("system(\"{command}\")"),
                &format!("system(\"{:1$}\")", "rem", command.len()),
            );
        }
    }
    text
}

/// The first of Microsoft's functions and headers that a source uses, and does not define.
fn microsofts(code: &[&str]) -> Option<String> {
    let before = |at: usize, steps: usize| at.checked_sub(steps).map_or("", |at| code[at]);
    let is_type = |word: &str| {
        ["*", "&", ">"].contains(&word)
            || word.starts_with(|first: char| first.is_alphabetic() || first == '_')
                && !["return", "else", "do"].contains(&word)
    };
    let is_macros_body = |at: usize| before(at, 2) == "define";
    let is_used = |name: &&str| {
        let mut places = (0..code.len()).filter(|&at| code[at] == *name);
        let is_own = places
            .clone()
            .any(|at| is_type(before(at, 1)) && !is_macros_body(at));
        !is_own && places.any(|at| code.get(at + 1) == Some(&"(") || is_macros_body(at))
    };
    let header = code.windows(6).find_map(|words| match words {
        ["include", "<", name, ".", "h", ">"]
            if MICROSOFTS_HEADERS.contains(&&*name.to_lowercase()) =>
        {
            Some(format!("<{name}.h>"))
        }
        _ => None,
    });
    header.or_else(|| {
        MICROSOFTS_FUNCTIONS
            .into_iter()
            .find(is_used)
            .map(str::to_owned)
    })
}

/// Whether the preprocessor may leave some of it out.
fn is_conditional(code: &[&str]) -> bool {
    code.windows(2)
        .any(|pair| matches!(pair, ["#", "if" | "ifdef" | "ifndef"]))
}

/// Why BOJ would not have compiled a C or C++ source that `system` does.
pub(in crate::run) fn refused_on_boj(text: &str, name: &str, system: &str) -> Option<Text> {
    let code = (system == "windows")
        .then(|| tokens(text))
        .filter(|code| !is_conditional(code))?;
    microsofts(&code).map(|word| say::microsoft_only(name, word))
}

/// What in a C or C++ source may give another verdict on `system` than on BOJ.
pub(in crate::run) fn cautions(text: &str, name: &str, system: &str, is_arm: bool) -> Vec<Text> {
    let code = tokens(text);
    let is_long = |at: Option<usize>| at.and_then(|at| code.get(at)) == Some(&"long");
    let is_alone = |at: usize| {
        is_long(Some(at))
            && !is_long(at.checked_sub(1))
            && !matches!(code.get(at + 1), Some(&("long" | "double")))
    };
    let has = |pair: [&str; 2]| code.windows(2).any(|found| found == pair);
    let all = [
        (
            system == "windows" && (0..code.len()).any(is_alone),
            say::long_is_short(name),
        ),
        (
            system == "windows" && has(["rand", "("]),
            say::rand_is_small(name),
        ),
        (
            system == "macos" && is_arm && has(["long", "double"]),
            say::long_double_is_short(name),
        ),
    ];
    let microsofts = microsofts(&code).filter(|_| system == "windows");
    all.into_iter()
        .filter_map(|(holds, caution)| holds.then_some(caution))
        .chain(microsofts.map(|word| say::microsoft_only(name, word)))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_adapted_source_keeps_its_columns() {
        let source = "read(process.platform === 'linux' ? '/dev/stdin' : './dev/stdin')";
        assert_eq!(
            adapted(source.into(), Family::JavaScript, "windows"),
            "read(\"linux\"          === 'linux' ? 'dev//stdin' : './dev/stdin')"
        );
        assert_eq!(adapted(source.into(), Family::JavaScript, "linux"), source);
    }

    #[test]
    fn microsofts_functions_are_refused_unless_the_source_may_supply_them() {
        let is_refused = |source| refused_on_boj(source, "a.c", "windows").is_some();
        for source in [
            "int main() { scanf_s(\"%d\", &n); }",
            "#include <Windows.h>",
            "#define scanf scanf_s\nint n;",
            "return itoa(n, s, 10);",
        ] {
            assert!(is_refused(source), "{source}");
            assert!(refused_on_boj(source, "a.c", "macos").is_none());
        }
        for source in [
            "#define scanf_s scanf\nint main() { scanf_s(\"%d\", &n); }",
            "char *itoa(int n); int main() { itoa(1); }",
            "string a, strrev; // scanf_s(",
            "#ifdef _WIN32\n#include <windows.h>\n#endif",
        ] {
            assert!(!is_refused(source), "{source}");
        }
    }

    #[test]
    fn only_a_lone_long_is_warned_of() {
        let count = |source| cautions(source, "a.c", "windows", false).len();
        assert_eq!(
            [
                "unsigned long n;",
                "long long int n; long double x; // long",
                "puts(\"long\");"
            ]
            .map(count),
            [1, 0, 0]
        );
        assert_eq!(
            cautions("long n; long double x;", "a.c", "macos", true).len(),
            1
        );
    }
}
