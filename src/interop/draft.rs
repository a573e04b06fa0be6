//! Writing a new folder whole or not at all, and the problem that goes into one.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Component, Path, PathBuf};

use rustix::fs::{CWD, RenameFlags, renameat_with};
use tempfile::TempDir;

use crate::Lang;
use crate::problem::{Manifest, Problem, Protocol};
use crate::run::folders;
use crate::run::process::check_interrupt;
use crate::words::{Error, ErrorKind, Result, Text, interop as say};

/// A folder that is written aside, and appears under its name only when it is finished.
pub(crate) struct NewFolder {
    pub path: PathBuf,
    aside: TempDir,
    replace: bool,
}

fn is_vacant(path: &Path) -> bool {
    path.symlink_metadata().is_err() || fs::read_dir(path).is_ok_and(|mut entries| entries.next().is_none())
}

impl NewFolder {
    pub(crate) fn begin(path: &Path, replace: bool) -> Result<NewFolder> {
        let holds_us = || {
            std::env::current_dir()
                .is_ok_and(|here| path.canonicalize().is_ok_and(|path| here.starts_with(path)))
        };
        if path.file_name().is_none() || holds_us() {
            return Err(Error::new(ErrorKind::Usage, say::is_current_folder(path.display())));
        } else if !replace && !is_vacant(path) {
            return Err(Error::new(ErrorKind::Usage, say::already_there(path.display())));
        }
        let parent = folders::parent(path);
        let usual = fs::Permissions::from_mode(0o777);
        let aside = fs::create_dir_all(parent)
            .and_then(|()| tempfile::Builder::new().prefix(".banrye-").permissions(usual).tempdir_in(parent));
        Ok(NewFolder { path: path.to_owned(), aside: aside.map_err(Error::at(parent))?, replace })
    }

    /// Where the files are until it is finished.
    pub(crate) fn aside(&self) -> &Path {
        self.aside.path()
    }

    /// `name` must stay inside the folder, and be new to it.
    pub(crate) fn add(&mut self, name: &str, bytes: &[u8]) -> Result<()> {
        check_interrupt()?;
        let path = self.aside().join(name);
        if !Path::new(name).components().all(|part| matches!(part, Component::Normal(_))) || path.exists() {
            return Err(super::malformed(say::bad_name(name)));
        }
        fs::create_dir_all(folders::parent(&path))
            .and_then(|()| fs::write(&path, bytes))
            .map_err(Error::at(&self.path.join(name)))
    }

    /// Puts the folder in place. What was there is kept under another name, which the note gives.
    pub(crate) fn finish(self) -> Result<Option<Text>> {
        check_interrupt()?;
        if !self.replace || is_vacant(&self.path) {
            // A rename takes the place of an empty folder, and of nothing else.
            return fs::rename(self.aside(), &self.path).map(|()| None).map_err(Error::at(&self.path));
        }
        let name = self.path.file_name().unwrap_or_default().to_string_lossy();
        let mut spares = (1..).map(|number| self.path.with_file_name(format!("{name}.old{number}")));
        let old = spares.find(|spare| spare.symlink_metadata().is_err()).unwrap_or_default();
        // At every moment the name holds either all of the old or all of the new.
        let swap = || {
            fs::rename(self.aside(), &old)?;
            renameat_with(CWD, &old, CWD, &self.path, RenameFlags::EXCHANGE).or_else(|_| {
                fs::rename(&old, self.aside())?;
                fs::rename(&self.path, &old)?;
                fs::rename(self.aside(), &self.path)
            })
        };
        swap().map_err(Error::at(&self.path))?;
        Ok(Some(say::old_kept(old.display())))
    }
}

/// A problem that is to become a folder.
pub(crate) struct Draft {
    /// The folder's name, unless the user gives another.
    pub id: String,
    pub manifest: Manifest,
    pub files: Vec<(String, Vec<u8>)>,
    /// What was left out, or could not be carried over exactly.
    pub notes: Vec<Text>,
}

/// Text as one harmless part of a path.
pub(super) fn plain_name(text: &str) -> String {
    let words =
        text.split(|letter: char| !letter.is_alphanumeric() && letter != '_').filter(|word| !word.is_empty());
    let name: String = words.collect::<Vec<_>>().join("-").chars().take(50).collect();
    if name.is_empty() { "problem".to_owned() } else { name }
}

impl Draft {
    pub(crate) fn new(id: &str, manifest: Manifest) -> Draft {
        Draft { id: plain_name(id), manifest, files: Vec::new(), notes: Vec::new() }
    }

    pub(crate) fn add_test(&mut self, name: &str, input: Vec<u8>, answer: Option<Vec<u8>>) {
        let taken = |name: &String| self.files.iter().any(|(file, _)| *file == format!("tests/{name}.in"));
        let mut names = [plain_name(name)]
            .into_iter()
            .chain((2..).map(|number| format!("{}-{number}", plain_name(name))));
        let name = names.find(|name| !taken(name)).unwrap_or_default();
        self.files.push((format!("tests/{name}.in"), input));
        self.files.extend(answer.map(|answer| (format!("tests/{name}.out"), answer)));
    }

    /// Writes the folder, if it is one that opens. Returns the problem, and what to tell the user.
    pub(crate) fn write(mut self, path: &Path, replace: bool, lang: Lang) -> Result<(Problem, Vec<Text>)> {
        let mut folder = NewFolder::begin(path, replace)?;
        folder.add("problem.toml", self.manifest_text(lang).as_bytes())?;
        self.files.iter().try_for_each(|(name, bytes)| folder.add(name, bytes))?;
        fs::create_dir_all(folder.aside().join("tests")).map_err(Error::at(path))?;
        Problem::open(folder.aside())?;
        self.notes.extend(folder.finish()?);
        Ok((Problem::open(path)?, self.notes))
    }

    /// Every key with its comment. One that is not set is shown commented out, with an example.
    fn manifest_text(&self, lang: Lang) -> String {
        let manifest = &self.manifest;
        let string = |text: &Option<String>| text.clone().map(toml::Value::String);
        let title = manifest.title().map(|title| match (title.get(Lang::Ko), title.get(Lang::En)) {
            (ko, en) if ko == en => ko.into(),
            (ko, en) => toml::Value::Table(
                [("ko", ko), ("en", en)]
                    .into_iter()
                    .map(|(key, text)| (key.to_owned(), text.into()))
                    .collect(),
            ),
        });
        let kattis = |protocol| (protocol == Protocol::Kattis).then(|| "kattis".into());
        let keys: [(Option<Text>, &str, Option<toml::Value>, &str); 14] = [
            (Some(say::about_format()), "format", Some(1.into()), ""),
            (None, "title", title, "\"A+B\""),
            (None, "url", string(&manifest.url), ""),
            (Some(say::about_limits()), "time_limit", Some(manifest.time_limit.unwrap_or(2.0).into()), ""),
            (None, "memory_limit", Some((manifest.memory_limit.unwrap_or(256) as i64).into()), ""),
            (Some(say::about_input()), "input", string(&manifest.input), "\"N:1..1000; A:-10^9..10^9 * N\""),
            (Some(say::about_reference()), "reference", string(&manifest.reference), "\"reference.py\""),
            (
                Some(say::about_generators()),
                "generators",
                (!manifest.generators.is_empty()).then(|| manifest.generators.clone().into()),
                "[\"generator.py\"]",
            ),
            (None, "validator", string(&manifest.validator), "\"validator.cpp\""),
            (None, "validator_protocol", kattis(manifest.validator_protocol), ""),
            (Some(say::about_compare()), "compare", string(&manifest.compare), "\"float:1e-6\""),
            (None, "checker", string(&manifest.checker), "\"checker.cpp\""),
            (None, "checker_protocol", kattis(manifest.checker_protocol), ""),
            (None, "interactive", manifest.interactive.then(|| true.into()), ""),
        ];
        let mut text = String::new();
        for (comment, key, value, example) in keys {
            text.extend(comment.map(|comment| format!("\n# {}\n", comment.get(lang).replace('\n', "\n# "))));
            match value {
                Some(value) => text += &format!("{key} = {value}\n"),
                None if example.is_empty() => {}
                None => text += &format!("# {key} = {example}\n"),
            }
        }
        text.trim_start().to_owned()
    }
}
