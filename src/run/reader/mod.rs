//! A testlib validator, built against banrye's own header, so that it can also record and draw.

mod session;

pub(crate) use session::{Drawn, Session};

use super::builder::Builder;
use super::cache::Entry;
use super::language::Language;
use crate::error::Result;

const HEADER: &str = include_str!("testlib.h");
const RUNTIME: &str = include_str!("runtime.cpp");

/// The header and its compiled runtime, in the cache.
pub(super) struct OwnTestlib(Entry);

impl OwnTestlib {
    /// None if the compiler does not take it.
    pub(super) fn build(
        builder: &Builder,
        language: &Language,
        command: &[String],
    ) -> Result<Option<OwnTestlib>> {
        Ok(builder
            .object(
                language,
                command,
                &[("runtime.cpp", RUNTIME), ("testlib.h", HEADER)],
            )?
            .map(OwnTestlib))
    }

    /// What a compiler needs to take it in place of any other `testlib.h`.
    pub(super) fn flags(&self) -> Vec<String> {
        let path = |name: &str| self.0.folder.join(name).to_string_lossy().into_owned();
        let object = Builder::object_in(&self.0);
        let words = [
            "-include",
            "bits/stdc++.h",
            "-include",
            &path("testlib.h"),
            "-iquote",
            &path(""),
            "-idirafter",
            &path(""),
            &object.to_string_lossy(),
        ];
        words.map(str::to_owned).into()
    }
}

/// A validator's source with each call on `inf` on a line of its own, as a call is known by its line.
pub(super) fn one_read_to_a_line(source: &str) -> String {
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
