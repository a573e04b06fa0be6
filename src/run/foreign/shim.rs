//! What a C or C++ program is built with where the compiler or its library is not BOJ's.

use std::ffi::OsString;

use super::code::Code;
use super::prelude::prelude;
use crate::error::Result;
use crate::run::builder::Builder;
use crate::run::cache::Entry;
use crate::run::language::Language;

pub(super) const CODE: &str = include_str!("shim.c");
pub(super) const STANDARD_HEADERS: &str = include_str!("stdc++.h");
/// Those that clang's libraries may lack.
pub(super) const HEADERS: [(&str, &str); 2] = [
    ("bits/stdc++.h", STANDARD_HEADERS),
    ("malloc.h", "#include <stdlib.h>\n"),
];
const PRELUDE: &str = "linux_names.h";
/// On Arm, dividing by zero gives 0 unless the compiler checks for it.
const CHECK_DIVISIONS: [&str; 3] = [
    "-fsanitize=integer-divide-by-zero",
    "-fsanitize-trap=integer-divide-by-zero",
    "-ftrap-function=banrye_divided_by_zero",
];

const CHECK_DIVISIONS_IN_GCC: [&str; 2] = [
    "-fsanitize=integer-divide-by-zero",
    "-fsanitize-undefined-trap-on-error",
];

/// More words for a compiler's command, and the entries that hold the files that they name.
#[derive(Default)]
pub(crate) struct Shim {
    pub flags: Vec<OsString>,
    pub entries: Vec<Entry>,
}

impl Shim {
    /// For the source `text`. It is empty with gcc on x86-64 Linux.
    pub(in crate::run) fn of(
        builder: &Builder,
        language: &Language,
        command: &[String],
        text: &str,
        is_clang: bool,
    ) -> Result<Shim> {
        let mut shim = Shim::default();
        let is_sanitized = command.iter().any(|word| word.starts_with("-fsanitize="));
        if cfg!(target_arch = "aarch64") && language.is_c_or_cpp() && !is_clang && !is_sanitized {
            shim.flags.extend(CHECK_DIVISIONS_IN_GCC.map(Into::into));
        }
        if !(is_clang || cfg!(windows) && language.is_c_or_cpp()) {
            return Ok(shim);
        }
        let code = Code::of(text);
        if let Some(header) = prelude(&code, language.family, is_clang) {
            let entry = builder.setup.cache()?.file(PRELUDE, header.as_bytes())?;
            shim.flags
                .extend(["-include".into(), entry.folder.join(PRELUDE).into()]);
            shim.entries.push(entry);
        }
        if is_clang {
            for (name, header) in HEADERS {
                let entry = builder.setup.cache()?.file(name, header.as_bytes())?;
                shim.flags
                    .extend(["-idirafter".into(), entry.folder.clone().into()]);
                shim.entries.push(entry);
            }
        }
        if !is_sanitized
            && let Some(entry) = builder.object(language, command, &[(&language.source, CODE)])?
        {
            let flags: &[&str] = if cfg!(windows) {
                &["-Wl,--wrap=qsort,--wrap=getc,--wrap=getchar,--wrap=rand,--wrap=srand"]
            } else {
                &CHECK_DIVISIONS
            };
            shim.flags.push(Builder::object_in(&entry).into());
            shim.flags.extend(flags.iter().map(Into::into));
            shim.entries.push(entry);
        }
        Ok(shim)
    }
}
