//! Compiling the code that banrye itself brings along, once for each command.

use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;

use super::builder::{Builder, Library};
use super::cache::{Entry, Key};
use super::compiler::Compiler;
use super::language::Language;
use super::program::fill;
use super::toolchain::identity;
use crate::error::{Error, Result};

const OBJECT: &str = "own.o";

impl Builder<'_> {
    /// An entry with these files, by name and text, and what the command makes of them. None if it fails.
    pub(super) fn own_code(
        &self,
        language: &Language,
        argv: Vec<OsString>,
        files: &[(&str, &str)],
    ) -> Result<Option<Entry>> {
        let mut key = Key::new("own code");
        key.add(identity(argv[0].as_ref())).add(format!("{argv:?}"));
        for (_, text) in files {
            key.add(text);
        }
        let entry = self.setup.cache()?.entry(&key, |folder| {
            files
                .iter()
                .try_for_each(|(name, text)| fs::write(folder.join(name), text))
                .map_err(Error::at(folder))?;
            let compiler = Compiler {
                readable: super::readable::of_compiler(&argv[0], language),
                base: None,
                argv,
                language,
                folder,
                seconds: 120.0,
                cancel: &self.cancel,
            };
            Ok(compiler.run()?.map(drop))
        })?;
        Ok(entry.ok())
    }

    /// The same with a program's own command, which makes an object file of the first of the files.
    pub(super) fn object(
        &self,
        language: &Language,
        command: &[String],
        files: &[(&str, &str)],
    ) -> Result<Option<Entry>> {
        let mut argv = fill(
            command,
            &[
                ("{source}", files[0].0.into()),
                ("{program}", OBJECT.into()),
            ],
        );
        argv.push("-c".into());
        self.own_code(language, argv, files)
    }

    pub(super) fn object_in(entry: &Entry) -> PathBuf {
        entry.folder.join(OBJECT)
    }
}

/// A [`Library`], compiled.
pub(super) struct BuiltLibrary {
    /// What a compiler needs to take it in place of any other header of its name.
    pub flags: Vec<String>,
    /// Keeps its files in the cache.
    _entry: Entry,
}

impl Builder<'_> {
    /// None if the compiler does not take it.
    pub(super) fn library(
        &self,
        library: &Library,
        language: &Language,
        command: &[String],
    ) -> Result<Option<BuiltLibrary>> {
        let files = [
            ("runtime.cpp", library.runtime),
            (library.name, library.header),
        ];
        let Some(entry) = self.object(language, command, &files)? else {
            return Ok(None);
        };
        let path = |name: &str| entry.folder.join(name).to_string_lossy().into_owned();
        let object = Builder::object_in(&entry);
        let flags = [
            "-include",
            "bits/stdc++.h",
            "-include",
            &path(library.name),
            "-iquote",
            &path(""),
            "-idirafter",
            &path(""),
            &object.to_string_lossy(),
        ];
        Ok(Some(BuiltLibrary {
            flags: flags.map(str::to_owned).into(),
            _entry: entry,
        }))
    }
}
