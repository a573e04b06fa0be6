//! Compiling the code that banrye itself brings along, once for each command.

use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;

use super::builder::Builder;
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
