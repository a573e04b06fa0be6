//! A problem that is to become a folder.

use std::fs;
use std::path::Path;

use super::new_folder::{NewFolder, plain_name};
use crate::control::CancelToken;
use crate::error::{Error, Result};
use crate::problem::{Manifest, Problem, Protocol};
use crate::words::{Lang, Text, interop as say};

pub(crate) struct Draft {
    /// The folder's name, unless the user gives another.
    pub id: String,
    pub manifest: Manifest,
    pub files: Vec<(String, Vec<u8>)>,
    /// What was left out, or could not be carried over exactly.
    pub notes: Vec<Text>,
}

impl Draft {
    pub(crate) fn new(id: &str, manifest: Manifest) -> Draft {
        Draft {
            id: plain_name(id),
            manifest,
            files: Vec::new(),
            notes: Vec::new(),
        }
    }

    /// Gives the name that the test gets.
    pub(crate) fn add_test(
        &mut self,
        name: &str,
        input: Vec<u8>,
        answer: Option<Vec<u8>>,
    ) -> String {
        let taken = |name: &String| {
            self.files
                .iter()
                .any(|(file, _)| *file == format!("tests/{name}.in"))
        };
        let mut names = [plain_name(name)]
            .into_iter()
            .chain((2..).map(|number| format!("{}-{number}", plain_name(name))));
        let name = names.find(|name| !taken(name)).unwrap_or_default();
        self.files.push((format!("tests/{name}.in"), input));
        self.files
            .extend(answer.map(|answer| (format!("tests/{name}.out"), answer)));
        name
    }

    /// Writes the folder, if it is one that opens. Returns the problem, and what to tell the user.
    pub(crate) fn write(
        mut self,
        path: &Path,
        replace: bool,
        lang: Lang,
        cancel: &CancelToken,
    ) -> Result<(Problem, Vec<Text>)> {
        let mut folder = NewFolder::begin(path, replace, cancel)?;
        folder.add("problem.toml", self.manifest_text(lang).as_bytes())?;
        self.files
            .iter()
            .try_for_each(|(name, bytes)| folder.add(name, bytes))?;
        fs::create_dir_all(folder.aside().join("tests")).map_err(Error::at(path))?;
        Problem::open(folder.aside())?;
        self.notes.extend(folder.finish()?);
        let problem = Problem::open(path)?;
        self.notes.extend(problem.notes.iter().cloned());
        Ok((problem, self.notes))
    }

    /// Every key with its comment. One that is not set is shown commented out, with an example.
    fn manifest_text(&self, lang: Lang) -> String {
        let manifest = &self.manifest;
        let string = |text: &Option<String>| text.clone().map(toml::Value::String);
        let title =
            manifest
                .title()
                .map(|title| match (title.get(Lang::Ko), title.get(Lang::En)) {
                    (ko, en) if ko == en => ko.into(),
                    (ko, en) => toml::Value::Table(
                        [("ko", ko), ("en", en)]
                            .into_iter()
                            .map(|(key, text)| (key.to_owned(), text.into()))
                            .collect(),
                    ),
                });
        let list = |items: &[String]| (!items.is_empty()).then(|| items.to_vec().into());
        let kattis = |protocol| (protocol == Protocol::Kattis).then(|| "kattis".into());
        let keys: [(Option<Text>, &str, Option<toml::Value>, &str); 22] = [
            (Some(say::about_format()), "format", Some(1.into()), ""),
            (None, "title", title, "\"A+B\""),
            (None, "url", string(&manifest.url), ""),
            (
                Some(say::about_limits()),
                "time_limit",
                Some(manifest.time_limit.unwrap_or(2.0).into()),
                "",
            ),
            (
                None,
                "memory_limit",
                Some((manifest.memory_limit.unwrap_or(256) as i64).into()),
                "",
            ),
            (
                None,
                "language_extras",
                manifest.language_extras.map(Into::into),
                "",
            ),
            (
                Some(say::about_input()),
                "input",
                string(&manifest.input),
                "\"N:1..1000; A:-10^9..10^9 * N\"",
            ),
            (None, "function", string(&manifest.function), ""),
            (
                Some(say::about_reference()),
                "reference",
                string(&manifest.reference),
                "\"reference.py\"",
            ),
            (
                None,
                "spare_references",
                list(&manifest.spare_references),
                "",
            ),
            (
                Some(say::about_generators()),
                "generators",
                list(&manifest.generators),
                "[\"generator.py\"]",
            ),
            (
                None,
                "validator",
                string(&manifest.validator),
                "\"validator.cpp\"",
            ),
            (
                None,
                "validator_protocol",
                kattis(manifest.validator_protocol),
                "",
            ),
            (
                None,
                "validator_arguments",
                list(&manifest.validator_arguments),
                "",
            ),
            (
                Some(say::about_compare()),
                "compare",
                string(&manifest.compare),
                "\"float:1e-6\"",
            ),
            (
                None,
                "checker",
                string(&manifest.checker),
                "\"checker.cpp\"",
            ),
            (
                None,
                "checker_protocol",
                kattis(manifest.checker_protocol),
                "",
            ),
            (
                None,
                "checker_arguments",
                list(&manifest.checker_arguments),
                "",
            ),
            (
                None,
                "compilers",
                (!manifest.compilers.is_empty()).then(|| manifest.compilers.clone().into()),
                "",
            ),
            (
                None,
                "compare_by_test",
                (!manifest.compare_by_test.is_empty())
                    .then(|| manifest.compare_by_test.clone().into()),
                "",
            ),
            (
                None,
                "several_answers",
                manifest.several_answers.then(|| true.into()),
                "",
            ),
            (
                None,
                "interactive",
                manifest.interactive.then(|| true.into()),
                "",
            ),
        ];
        let mut text = String::new();
        for (comment, key, value, example) in keys {
            text.extend(
                comment.map(|comment| format!("\n# {}\n", comment.get(lang).replace('\n', "\n# "))),
            );
            match value {
                Some(value) => text += &format!("{key} = {value}\n"),
                None if example.is_empty() => {}
                None => text += &format!("# {key} = {example}\n"),
            }
        }
        text.trim_start().to_owned()
    }
}
