//! banrye's own `testlib.h`. A validator that is built against it can also record its reads, and draw inputs.

use crate::run::Library;

pub(crate) static OWN_TESTLIB: Library = Library {
    name: "testlib.h",
    header: include_str!("testlib.h"),
    runtime: include_str!("runtime.cpp"),
    rewrite: one_read_to_a_line,
};

/// A validator's source with each call on `inf` on a line of its own, as a call is known by its line.
fn one_read_to_a_line(source: &str) -> String {
    let mut spread = String::new();
    let mut is_directive = false;
    for line in source.lines() {
        is_directive |= line.trim_start().starts_with('#');
        let mut copied = 0;
        for (at, _) in line.match_indices("inf.").skip(1) {
            let before = &line[..at];
            let is_code = !is_directive
                && !before.contains("//")
                && before.matches('"').count().is_multiple_of(2)
                && !before.ends_with(|last: char| last.is_alphanumeric() || last == '_');
            if is_code {
                spread.extend([&line[copied..at], "\n"]);
                copied = at;
            }
        }
        spread.extend([&line[copied..], "\n"]);
        is_directive &= line.ends_with('\\');
    }
    spread
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_calls_in_code_are_moved_to_new_lines() {
        assert_eq!(
            one_read_to_a_line("u = inf.a(); v = inf.b();"),
            "u = inf.a(); v = \ninf.b();\n"
        );
        for kept in [
            "inf.a(\"inf.b\"); // inf.c\n",
            "#define A \\\n inf.a(); inf.b()\n",
            "inf.a(); myinf.b();\n",
        ] {
            assert_eq!(one_read_to_a_line(kept), kept);
        }
    }
}
