//! Precompiling the heavy header that a C++ source starts with.

use std::fs;
use std::path::{Path, PathBuf};

use super::cache::{Entry, Key};
use super::compiler::Compiler;
use super::language::{Family, Language};
use super::program::fill;
use super::readable;
use super::setup::Setup;
use super::toolchain::identity;
use crate::control::CancelToken;
use crate::error::{Error, Result};
use crate::threads::lock;

const ALL: &str = "bits/stdc++.h";

/// A header that is worth precompiling.
pub(super) struct Header {
    /// As `#include` names it.
    name: &'static str,
    /// The text that includes the real one.
    stand_in: String,
    /// The real one, unless it is the compiler's own.
    file: Option<PathBuf>,
}

impl Header {
    /// The whole standard library.
    pub(super) fn all() -> Header {
        Header {
            name: ALL,
            stand_in: format!("#include_next <{ALL}>\n"),
            file: None,
        }
    }

    /// The header of the source's first `#include`, the only one that a compiler takes precompiled.
    pub(super) fn leading(
        language: &Language,
        source: &str,
        testlib: Option<&Path>,
    ) -> Option<Header> {
        let is_include =
            |line: &&str| line.trim_start().starts_with('#') && line.contains("include");
        let first = source.lines().find(is_include)?;
        if language.family != Family::Cpp {
            return None;
        }
        if first.contains(ALL) {
            return Some(Header::all());
        }
        let path = testlib?;
        if !first.contains("testlib.h") {
            return None;
        }
        let stand_in = format!("#include \"{}\"\n", path.display());
        Some(Header {
            name: "testlib.h",
            stand_in,
            file: Some(path.to_owned()),
        })
    }

    /// A folder to search first, in which it is precompiled for this command. The compiler itself
    /// falls back to the real header where the precompiled one does not apply.
    pub(super) fn precompile(
        &self,
        language: &Language,
        command: &[String],
        setup: &Setup,
        cancel: &CancelToken,
    ) -> Result<Option<Entry>> {
        let mut key = Key::new("header");
        key.add(&self.stand_in)
            .add(self.file.as_deref().map(identity).unwrap_or_default())
            .add(command.join(" "))
            .add(identity(Path::new(&command[0])));
        let _alone = lock(&setup.precompiling);
        let entry = setup.cache()?.entry(&key, |folder| {
            let write = || {
                fs::create_dir(folder.join("bits"))?;
                fs::write(folder.join(self.name), &self.stand_in)?;
                fs::write(
                    folder.join("all.hpp"),
                    self.stand_in.replace("include_next", "include"),
                )
            };
            write().map_err(Error::at(folder))?;
            let places = [
                ("{source}", "all.hpp".to_owned()),
                ("{program}", format!("{}.gch", self.name)),
            ];
            let mut argv = fill(command, &places);
            argv.push("-c".into());
            let mut readable = readable::of_compiler(&argv[0], language);
            readable.extend(self.file.clone());
            Ok(Compiler {
                readable,
                base: None,
                argv,
                language,
                folder,
                seconds: 120.0,
                cancel,
            }
            .run()?
            .map(drop))
        })?;
        Ok(entry.ok())
    }
}
