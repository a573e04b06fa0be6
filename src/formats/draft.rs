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

    /// Every key that is set, under a comment for each group. The most useful of the others are shown commented out.
    fn manifest_text(&self, lang: Lang) -> String {
        let manifest = &self.manifest;
        let kattis = |protocol| (protocol == Protocol::Kattis).then_some("kattis");
        let mut file = ManifestText {
            text: String::new(),
            lang,
        };
        file.comment(say::about_format());
        file.key("format", Some(1));
        file.key_or_example("title", manifest.title().map(title), r#""A+B""#);
        file.key("url", manifest.url.as_deref());
        file.comment(say::about_limits());
        file.key("time_limit", manifest.time_limit.or(Some(2.0)));
        file.key(
            "memory_limit",
            Some(manifest.memory_limit.unwrap_or(256) as i64),
        );
        file.key("language_extras", manifest.language_extras);
        file.comment(say::about_input());
        file.key_or_example(
            "input",
            manifest.input.as_deref(),
            r#""N:1..1000; A:-10^9..10^9 * N""#,
        );
        file.key("function", manifest.function.as_deref());
        file.comment(say::about_reference());
        file.key_or_example(
            "reference",
            manifest.reference.as_deref(),
            r#""reference.py""#,
        );
        file.key("spare_references", unless_empty(&manifest.spare_references));
        file.comment(say::about_generators());
        file.key_or_example(
            "generators",
            unless_empty(&manifest.generators),
            r#"["generator.py"]"#,
        );
        file.key_or_example(
            "validator",
            manifest.validator.as_deref(),
            r#""validator.cpp""#,
        );
        file.key("validator_protocol", kattis(manifest.validator_protocol));
        file.key(
            "validator_arguments",
            unless_empty(&manifest.validator_arguments),
        );
        file.comment(say::about_compare());
        file.key_or_example("compare", manifest.compare.as_deref(), r#""float:1e-6""#);
        file.key_or_example("checker", manifest.checker.as_deref(), r#""checker.cpp""#);
        file.key("checker_protocol", kattis(manifest.checker_protocol));
        file.key(
            "checker_arguments",
            unless_empty(&manifest.checker_arguments),
        );
        file.key("compilers", unless_empty(&manifest.compilers));
        file.key("compare_by_test", unless_empty(&manifest.compare_by_test));
        file.key("several_answers", manifest.several_answers.then_some(true));
        file.key("interactive", manifest.interactive.then_some(true));
        file.key("interactor", manifest.interactor.as_deref());
        file.key("interactor_protocol", kattis(manifest.interactor_protocol));
        file.text.trim_start().to_owned()
    }
}

fn unless_empty<T: Clone + Default + PartialEq>(items: &T) -> Option<T> {
    (*items != T::default()).then(|| items.clone())
}

fn title(title: Text) -> toml::Value {
    let [ko, en] = [Lang::Ko, Lang::En].map(|lang| title.get(lang));
    if ko == en {
        return ko.into();
    }
    toml::Table::from_iter([("ko".to_owned(), ko.into()), ("en".to_owned(), en.into())]).into()
}

struct ManifestText {
    text: String,
    lang: Lang,
}

impl ManifestText {
    fn comment(&mut self, comment: Text) {
        self.text += &format!("\n# {}\n", comment.get(self.lang).replace('\n', "\n# "));
    }

    fn key(&mut self, key: &str, value: Option<impl Into<toml::Value>>) {
        if let Some(value) = value {
            self.text += &format!("{key} = {}\n", value.into());
        }
    }

    fn key_or_example(&mut self, key: &str, value: Option<impl Into<toml::Value>>, example: &str) {
        if value.is_none() {
            self.text += &format!("# {key} = {example}\n");
        }
        self.key(key, value);
    }
}
