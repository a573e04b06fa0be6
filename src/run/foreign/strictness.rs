//! What compiles on another system, and is a Compile Error on BOJ.

use super::code::Code;
use super::microsoft;
use super::shim::STANDARD_HEADERS;
use crate::words::{Text, run as say};

/// Windows and macOS find a file in any case, and Windows with either slash.
fn misspelt_header(code: &Code, file: &str) -> Option<Text> {
    let is_standard = |header: &str| {
        let in_cpp = header.strip_suffix(".h").map(|stem| format!("c{stem}"));
        header == "bits/stdc++.h"
            || STANDARD_HEADERS.contains(&format!("<{}>", in_cpp.as_deref().unwrap_or(header)))
    };
    code.system_headers().find_map(|header| {
        let right = header.to_lowercase().replace('\\', "/");
        (right != header && is_standard(&right))
            .then(|| say::header_is_misspelt(file, header, right))
    })
}

/// Why BOJ does not compile a C or C++ source that `system` does. `standard` is as `-std` takes it.
pub(in crate::run) fn refused_on_boj(
    text: &str,
    file: &str,
    standard: &str,
    system: &str,
) -> Option<Text> {
    let whole = (system != "linux").then(|| Code::of(text))?;
    let code = whole.unconditional();
    let lacks_gets = standard
        .split_once("++")
        .is_some_and(|(_, year)| !matches!(year, "98" | "03" | "0x" | "11"));
    if system == "windows"
        && let Some(word) = microsoft::first_used(&code, &whole)
    {
        return Some(say::microsoft_only(file, word));
    }
    misspelt_header(&code, file).or_else(|| {
        (lacks_gets && code.calls("gets") && !whole.may_declare("gets"))
            .then(|| say::gets_is_gone(file))
    })
}

#[test]
fn microsofts_names_are_refused_unless_the_source_may_supply_them() {
    let is_refused = |source, system| refused_on_boj(source, "a.c", "gnu11", system).is_some();
    for source in [
        "int main() { scanf_s(\"%d\", &n); }",
        "#include <Windows.h>",
        "#include \"conio.h\"",
        "int p = 1'000'000'007; int main() { return scanf_s(\"%d\", &p); }",
        "#define scanf scanf_s\nint n;",
        "return itoa(n, s, 10);",
        "#ifdef LOCAL\nf();\n#endif\nscanf_s(\"%d\", &n);",
        "while (n && scanf_s(\"%d\", &n));",
        "typedef __int64 ll;",
    ] {
        assert!(
            is_refused(source, "windows") && !is_refused(source, "macos"),
            "{source}"
        );
    }
    for source in [
        "#ifndef _MSC_VER\n#define scanf_s scanf\n#endif\nint main() { scanf_s(\"%d\", &n); }",
        "char *itoa(int n); int main() { itoa(1); }",
        "string a, strrev(a); cout << strrev; // scanf_s(",
        "#ifdef _WIN32\n#if X\n#endif\n#include <windows.h>\n#endif",
        "typedef long long __int64; __int64 n;",
    ] {
        assert!(!is_refused(source, "windows"), "{source}");
    }
}

#[test]
fn so_are_a_header_in_capitals_and_gets() {
    for (source, standard, is_refused) in [
        ("#include <Stdio.h>", "gnu11", true),
        ("#include <bits\\stdc++.h>", "gnu++17", true),
        ("#include <Algorithm>", "gnu++17", true),
        (
            "#include <Eigen/Dense>\n#include \"Queue\"\n#include \"String.h\"",
            "gnu++17",
            false,
        ),
        ("int main() { gets(s); }", "gnu++17", true),
        ("int main() { gets(s); }", "gnu++11", false),
        ("int main() { gets(s); }", "gnu11", false),
        ("int main() { reader.gets(s); }", "gnu++17", false),
        (
            "#define gets(s) fgets(s, 9, stdin)\nint main() { gets(s); }",
            "gnu++17",
            false,
        ),
    ] {
        let refused = ["macos", "windows", "linux"]
            .map(|system| refused_on_boj(source, "a", standard, system).is_some());
        assert_eq!(refused, [is_refused, is_refused, false], "{source}");
    }
}
