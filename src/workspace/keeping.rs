//! The user's own parts for a problem, kept in a problem folder of their data as a layer above the collections.

use std::fs;
use std::path::{Path, PathBuf};

use toml_edit::{DocumentMut, Item, Key, Value};

use super::commands::shell_command;
use super::definition::Workspace;
use crate::control::Control;
use crate::error::{Error, ErrorKind, Result};
use crate::files::{edit_toml, read_file, read_toml, write_whole};
use crate::formats::plain_name;
use crate::platform::FileLock;
use crate::problem::{FixedTest, Manifest, Overrides, Problem, Protocol, Referee};
use crate::run::{Rules, Source};
use crate::words::{Text, describe as say};

const MANIFEST: &str = "problem.toml";

/// A problem of which only the number is known.
pub(super) fn numbered(id: &str) -> Option<Problem> {
    id.strip_prefix("programmers/")
        .unwrap_or(id)
        .parse::<u32>()
        .ok()?;
    let mut problem = Problem::blank(id);
    problem.naming.saved_under = id.replace('/', "-");
    problem.limits.rules = if id.contains('/') {
        Rules::NoExtras
    } else {
        Rules::Boj
    };
    problem.statement.states_limits = false;
    Some(problem)
}

/// Copies a program into a folder of its role's name, with the headers beside it. Returns its path there.
fn copy_program(folder: &Path, role: &str, path: &Path) -> Result<String> {
    let source = Source::file(path);
    let bytes = source.bytes()?;
    for (place, bytes) in source.headers_beside(&bytes) {
        write_whole(&folder.join(role).join(place), &bytes)?;
    }
    let name = format!("{role}/{}", source.file_name());
    write_whole(&folder.join(&name), &bytes).map(|()| name)
}

/// Copies the programs into the folder, and gives the keys of `problem.toml` for all the parts.
fn stored_parts(folder: &Path, parts: &Overrides) -> Result<Vec<(&'static str, Value)>> {
    let copy = |role: &str, path: &Option<PathBuf>| {
        path.as_ref()
            .map(|path| copy_program(folder, role, path))
            .transpose()
    };
    let interactor = parts
        .interactor
        .as_ref()
        .map(|path| Referee::interactor(Source::file(path)))
        .transpose()?;
    let values = [
        ("input", parts.description()?.map(|spec| spec.text().into())),
        (
            "reference",
            copy("reference", &parts.reference)?.map(Into::into),
        ),
        (
            "generators",
            copy("generator", &parts.generator)?.map(|name| Value::from_iter([name])),
        ),
        (
            "validator",
            copy("validator", &parts.validator)?.map(Into::into),
        ),
        ("checker", copy("checker", &parts.checker)?.map(Into::into)),
        (
            "interactor",
            copy("interactor", &parts.interactor)?.map(Into::into),
        ),
        (
            "interactor_protocol",
            interactor.map(|it| {
                if it.protocol == Protocol::Kattis {
                    "kattis"
                } else {
                    "testlib"
                }
                .into()
            }),
        ),
        ("function", parts.function.clone().map(Into::into)),
        ("compare", parts.compare.clone().map(Into::into)),
        ("time_limit", parts.time_limit.map(Into::into)),
        (
            "memory_limit",
            parts.memory_limit.map(|limit| Value::from(limit as i64)),
        ),
    ];
    Ok(values
        .into_iter()
        .filter_map(|(key, value)| Some((key, value?)))
        .collect())
}

/// The `problem.toml` so far, with any comments that the user has put in it.
fn kept_manifest(path: &Path) -> Result<DocumentMut> {
    if path.is_file() {
        edit_toml(&read_file(path, 1)?, ErrorKind::Problem)
    } else {
        Ok(toml_edit::Table::from_iter([("format", 1)]).into())
    }
}

/// The comments above the key and after its value go with it.
fn rename_key(manifest: &mut DocumentMut, from: &str, to: &str) {
    if let Some((old, value)) = manifest.remove_entry(from) {
        let key = Key::new(to).with_leaf_decor(old.leaf_decor().clone());
        manifest.insert_formatted(&key, value);
    }
}

impl Workspace {
    fn kept_folder(&self, key: &str) -> PathBuf {
        self.folders()
            .data
            .join("kept")
            .join(plain_name(&key.replace('/', "-")))
    }

    pub(crate) fn has_kept(&self, key: &str) -> bool {
        self.kept_folder(key).join(MANIFEST).is_file()
    }

    /// An error if a program among the parts does not build, or the reference does not give the samples' answers.
    fn try_parts(&self, problem: &Problem, parts: &Overrides) -> Result<()> {
        let whole = self.finished(problem.clone(), parts)?;
        let programs = [
            &parts.reference,
            &parts.generator,
            &parts.validator,
            &parts.checker,
            &parts.interactor,
        ];
        if programs.iter().all(|it| it.is_none()) {
            return Ok(());
        }
        let control = Control::default();
        let jury = self.jury(&whole, &control);
        if parts.reference.is_some() && !whole.is_interactive() {
            jury.reference_program()?;
        }
        jury.assemble()
    }

    /// Remembers these parts for the problem, beside those that were kept before. From now on they take the place of its own.
    pub fn keep_parts(&self, problem: &Problem, parts: &Overrides) -> Result<()> {
        if parts.flags().is_empty() {
            return Err(Error::usage(say::nothing_to_keep()));
        }
        self.try_parts(problem, parts)?;
        let folder = self.kept_folder(&problem.naming.key);
        let _lock = fs::create_dir_all(&folder)
            .and_then(|()| FileLock::hold(&folder))
            .map_err(Error::at(&folder))?;
        let path = folder.join(MANIFEST);
        let mut manifest = kept_manifest(&path).map_err(|error| error.within(path.display()))?;
        // Each takes the other's place.
        if parts.compare.is_some() {
            rename_key(&mut manifest, "checker", "compare");
        } else if parts.checker.is_some() {
            rename_key(&mut manifest, "compare", "checker");
        }
        for (key, mut value) in stored_parts(&folder, parts)? {
            if let Some(old) = manifest.get(key).and_then(Item::as_value) {
                value.decor_mut().clone_from(old.decor());
            }
            manifest[key] = value.into();
        }
        write_whole(&path, manifest.to_string().as_bytes())
    }

    /// Remembers a statement in Markdown and its samples too, for a problem that has none.
    pub(crate) fn keep_statement(
        &self,
        problem: &Problem,
        markdown: Option<&str>,
        samples: &[(String, String)],
    ) -> Result<()> {
        let folder = self.kept_folder(&problem.naming.key);
        if let Some(markdown) = markdown {
            write_whole(&folder.join("statement.md"), markdown.as_bytes())?;
        }
        for (number, (input, answer)) in (1..).zip(samples) {
            write_whole(
                &folder.join(format!("tests/sample_{number}.in")),
                input.as_bytes(),
            )?;
            write_whole(
                &folder.join(format!("tests/sample_{number}.out")),
                answer.as_bytes(),
            )?;
        }
        Ok(())
    }

    /// Drops all that was kept for the problem. Says whether there was anything.
    pub fn forget_parts(&self, problem: &Problem) -> Result<bool> {
        let folder = self.kept_folder(&problem.naming.key);
        if !folder.exists() {
            return Ok(false);
        }
        fs::remove_dir_all(&folder)
            .map_err(Error::at(&folder))
            .map(|()| true)
    }

    /// The problem with what was kept for it.
    pub(super) fn with_kept(&self, mut problem: Problem) -> Result<Problem> {
        if !self.has_kept(&problem.naming.key) {
            return Ok(problem);
        }
        let folder = self.kept_folder(&problem.naming.key);
        let kept = Problem::open(&folder)?;
        let manifest: Manifest =
            read_toml(&read_file(&folder.join(MANIFEST), 1)?, ErrorKind::Problem)?;
        let path = |name: Option<&String>| name.map(|name| folder.join(name));
        let parts = Overrides {
            reference: path(manifest.reference.as_ref()),
            spec: manifest.input,
            generator: path(manifest.generators.first()),
            validator: path(manifest.validator.as_ref()),
            function: manifest.function,
            compare: manifest.compare,
            checker: path(manifest.checker.as_ref()),
            interactor: path(manifest.interactor.as_ref()),
            time_limit: manifest.time_limit,
            memory_limit: manifest.memory_limit,
        };
        let flags = problem.naming.flags.clone();
        let has_own_inputs = problem.can_draw()
            || problem.can_validate()
            || !problem.inputs.tests.iter().all(FixedTest::is_sample);
        let replaces_inputs = has_own_inputs && (parts.spec.is_some() || parts.generator.is_some());
        let replaces_limits = problem.statement.states_limits
            && (parts.time_limit.is_some() || parts.memory_limit.is_some());
        let notes = problem.notes.clone();
        let mut tests = std::mem::take(&mut problem.inputs.tests);
        if !tests.iter().any(FixedTest::is_sample) {
            tests.extend(kept.inputs.tests);
        }
        problem = problem.with(&parts)?;
        // A description may be narrower than the statement.
        let is_allowed = |test: &FixedTest| match (
            &parts.spec,
            problem.description(),
            &problem.checking.function,
        ) {
            (Some(_), Some(spec), None) => {
                !test.printed
                    && test
                        .input
                        .bytes()
                        .is_ok_and(|input| spec.validate(&input).is_ok())
            }
            _ => true,
        };
        tests.retain(is_allowed);
        problem.inputs.tests = tests;
        problem.statement.complete(kept.statement);
        let names = Vec::from_iter(
            parts
                .flags()
                .into_iter()
                .step_by(2)
                .map(|flag| Text::verbatim(flag.trim_start_matches('-'))),
        );
        (problem.naming.flags, problem.notes) = (flags, notes);
        problem.naming.is_altered = replaces_inputs || replaces_limits;
        problem
            .notes
            .extend(problem.naming.is_altered.then(say::kept_parts_replace));
        let command = shell_command(["describe", &problem.naming.handle, "--forget"]);
        problem
            .notes
            .push(say::kept_parts_are_used(Text::join(&names, ", "), command));
        Ok(problem)
    }
}
