//! The language of a source that has no file name.

/// Each language's extension, with what only its programs say. An earlier one is tried first.
const SIGNS: [(&str, &[&str]); 9] = [
    ("cs", &["using System", "Console.Write"]),
    ("kt", &["fun main", "fun solution("]),
    ("go", &["package main"]),
    ("rs", &["fn main("]),
    (
        "java",
        &[
            "import java.",
            "static void main",
            "class Solution {",
            "class Solution{",
        ],
    ),
    (
        "cpp",
        &[
            "using namespace",
            "std::",
            "<iostream>",
            "stdc++.h",
            "<vector>",
            "<cstdio>",
            "<algorithm>",
        ],
    ),
    ("c", &["#include", "int main("]),
    ("js", &["console.log", "require(", "function solution"]),
    ("py", &["print(", "input()", "def ", "import sys"]),
];

/// The extension that its file would have.
pub(crate) fn extension_of(source: &str) -> Option<&'static str> {
    let is_comment = |line: &&str| {
        ["//", "# ", "/*", "* "]
            .iter()
            .any(|sign| line.starts_with(sign))
    };
    let lines = Vec::from_iter(
        source
            .lines()
            .map(str::trim_start)
            .filter(|line| !is_comment(line)),
    );
    let says = |sign: &&str| lines.iter().any(|line| line.contains(sign));
    SIGNS
        .iter()
        .find(|(_, signs)| signs.iter().any(says))
        .map(|(extension, _)| *extension)
}

#[test]
fn a_source_tells_its_language() {
    for (source, extension) in [
        ("#include <stdio.h>\nint main() {}", Some("c")),
        ("#include <cstdio>\nint main() {}", Some("cpp")),
        ("# like std::sort\nprint(input())", Some("py")),
        (
            "class Main { public static void main(String[] a) { System.out.print(1); } }",
            Some("java"),
        ),
        ("1 2 3", None),
    ] {
        assert_eq!(extension_of(source), extension, "{source}");
    }
}
