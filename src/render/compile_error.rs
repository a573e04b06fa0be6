//! The line of a source that a compiler's first error is about.

use std::sync::LazyLock;

use regex_lite::Regex;

/// A file's name and a line: as most compilers write them, and as Python, C#, Rust and Node.js do.
static PLACE: LazyLock<Regex> = LazyLock::new(|| {
    let forms = [
        r"^(\S[^\n]*?\.\w+):(\d+)(?::\d+)?: *(?:fatal )?(?:error|required from here)",
        r#"File "([^"\n]+)", line (\d+)"#,
        r"^(\S[^\n]*?\.cs)\((\d+),\d+\): error",
        r"^error[^\n]*\n *--> ([^\n]+?):(\d+):\d+",
        r"^(\S[^\n]*?\.(?:go|c?js)):(\d+)",
    ];
    Regex::new(&format!("(?m){}", forms.join("|"))).expect("it is a literal")
});

/// An error inside a header is passed over for the line of the source that led to it.
pub(super) fn line_of(messages: &str) -> Option<usize> {
    PLACE.captures_iter(messages).find_map(|found| {
        let mut groups = found.iter().skip(1).flatten();
        let (file, line) = (groups.next()?.as_str(), groups.next()?.as_str());
        let is_a_header = [".h", ".hpp", ".tcc"].iter().any(|end| file.ends_with(end));
        if is_a_header { None } else { line.parse().ok() }
    })
}

#[test]
fn each_compilers_first_error_gives_its_line() {
    for messages in [
        "a.cpp:2:1: warning: unused\n/usr/include/algo.h:9:1: error: no match\na.cpp:7:3: error: x",
        "Main.java:7: error: ';' expected",
        "  File \"Main.py\", line 7\n    x = (\nSyntaxError",
        "Main.cs(7,1): error CS1002",
        "warning: unused\n --> a.rs:1:1\nerror[E0425]: no x\n --> a.rs:7:5",
        "./Main.go:7:2: undefined: x",
    ] {
        assert_eq!(line_of(messages), Some(7), "{messages}");
    }
}
