//! A problem folder: `problem.toml`, statements, `tests/` and `mistakes/`. See docs/problem-folder.md.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use include_dir::Dir;

use super::compare::Compare;
use super::definition::Problem;
use super::latitude::Latitude;
use super::manifest::{KeptMistake, Manifest};
use super::native::Native;
use super::parts::{
    Answers, BuiltIn, Checking, FixedTest, Inputs, Judged, Mistake, Origin, Protocol, Referee,
    Statement,
};
use super::site_rules::usual_comparison;
use crate::error::{Error, ErrorKind, Result};
use crate::files::{self, lasting_name, read_toml};
use crate::run::{Limits, Rules, Source};
use crate::source::call::Function;
use crate::spec::Spec;
use crate::words::{Text, problem as say, some_of};

const MANIFEST: &str = "problem.toml";

pub(crate) enum Files {
    Embedded(&'static Dir<'static>),
    Disk(PathBuf),
}

impl Files {
    fn file(&self, name: &str) -> Option<Source> {
        match self {
            Files::Embedded(folder) => {
                let path = format!("{}/{name}", folder.path().display());
                // `get_file` compares paths piece by piece, which shows in the time to start.
                let is_it = |file: &&include_dir::File| file.path().as_os_str() == path.as_str();
                let file = folder
                    .files()
                    .chain(folder.dirs().flat_map(Dir::files))
                    .find(is_it)?;
                Some(Source::embedded(name, file.contents()))
            }
            Files::Disk(folder) => Some(folder.join(name))
                .filter(|path| path.is_file())
                .map(Source::file),
        }
    }

    /// The files in `tests/`, by name.
    fn tests(&self) -> Result<BTreeMap<String, Source>> {
        match self {
            Files::Embedded(folder) => {
                let files = folder
                    .dirs()
                    .filter(|inner| inner.path().ends_with("tests"))
                    .flat_map(Dir::files);
                let named = files.filter_map(|file| {
                    Some((
                        file.path().to_str()?.rsplit(['/', '\\']).next()?,
                        file.contents(),
                    ))
                });
                Ok(named
                    .map(|(name, bytes)| (name.to_owned(), Source::embedded(name, bytes)))
                    .collect())
            }
            Files::Disk(folder) if folder.join("tests").is_dir() => {
                let names = files::names(&folder.join("tests"))?.into_iter();
                Ok(names
                    .map(|name| (name.clone(), Source::file(folder.join("tests").join(name))))
                    .collect())
            }
            Files::Disk(_) => Ok(BTreeMap::new()),
        }
    }
}

impl Problem {
    /// The problem in a folder with a `problem.toml`.
    pub fn open(folder: &Path) -> Result<Problem> {
        let real = dunce::canonicalize(folder).map_err(Error::at(folder))?;
        let id = real.file_name().unwrap_or_default().to_string_lossy();
        let mut problem = load(&id, &Files::Disk(folder.to_owned()), None)
            .map_err(|error| error.within(folder.join(MANIFEST).display()))?;
        let handle = folder.to_string_lossy();
        problem.naming.handle = if handle.contains(std::path::is_separator) {
            handle.into_owned()
        } else {
            format!("./{handle}")
        };
        problem.save_by_folder(&real);
        Ok(problem)
    }

    /// Keeps its counterexamples apart from those of other folders with the same name.
    pub(crate) fn save_by_folder(&mut self, real: &Path) {
        self.naming.saved_under = format!(
            "{}-{}",
            self.id(),
            lasting_name(real.as_os_str().as_encoded_bytes())
        );
        (self.naming.key, self.folder) = (self.naming.saved_under.clone(), Some(real.to_owned()));
    }
}

/// `native` is a built-in problem's code.
pub(crate) fn load(
    id: &str,
    files: &Files,
    native: Option<&'static dyn Native>,
) -> Result<Problem> {
    let manifest = files
        .file(MANIFEST)
        .ok_or_else(|| Error::problem(say::no_manifest()))?;
    let manifest: Manifest = read_toml(&manifest.bytes()?, ErrorKind::Problem)?;
    if manifest.format.is_none() {
        return Err(Error::problem(say::no_format()));
    }
    let folder = Loader {
        files,
        manifest: &manifest,
    };
    let mut problem = Problem {
        statement: folder.statement(),
        limits: folder.limits(native.is_some())?,
        inputs: folder.inputs()?,
        answers: Answers::from_references(
            folder.programs(manifest.reference.iter().chain(&manifest.spare_references))?,
            true,
        ),
        checking: folder.checking()?,
        mistakes: folder.mistakes()?,
        ..Problem::blank(id)
    };
    problem.notes = left_out(files, &problem.inputs.tests)?;
    if native.is_none() {
        assume_comparison(&mut problem, &manifest)?;
        problem.let_referee_answer();
    }
    if let Some(title) = manifest.title() {
        problem.naming.title = title;
    }
    if let Some((native, solve_spec)) = native.zip(
        manifest
            .solve_input
            .as_deref()
            .map(Spec::parse)
            .transpose()?,
    ) {
        problem.answers = Answers::Native(native);
        problem.origin = Origin::BuiltIn(Box::new(BuiltIn {
            native,
            solve_spec,
            spec_replaced: false,
            exported_solution: files.file("export/solution.py"),
            exported_rules: files.file("export/rules.py"),
        }));
    }
    Ok(problem)
}

/// Reads each part of a problem from its manifest and its files.
struct Loader<'a> {
    files: &'a Files,
    manifest: &'a Manifest,
}

impl Loader<'_> {
    fn program(&self, name: &str) -> Result<Source> {
        let source = self
            .files
            .file(name)
            .ok_or_else(|| Error::problem(say::missing_file(name)))?;
        Ok(Source {
            language: self.manifest.compilers.get(name).cloned(),
            ..source
        })
    }

    fn programs<'n>(&self, names: impl Iterator<Item = &'n String>) -> Result<Vec<Source>> {
        names.map(|name| self.program(name)).collect()
    }

    fn referee(
        &self,
        name: Option<&str>,
        protocol: Protocol,
        arguments: &[String],
    ) -> Result<Option<Referee>> {
        let Some(name) = name else { return Ok(None) };
        Ok(Some(Referee {
            source: self.program(name)?,
            protocol,
            arguments: arguments.iter().map(Into::into).collect(),
        }))
    }

    fn statement(&self) -> Statement {
        let file = |name: &str| {
            self.files
                .file(name)
                .or_else(|| self.files.file("statement.md"))
        };
        Statement {
            korean: file("statement.ko.md"),
            english: file("statement.en.md"),
            link: self.manifest.url.clone(),
            ..Statement::default()
        }
    }

    fn limits(&self, is_built_in: bool) -> Result<Limits> {
        let manifest = self.manifest;
        let rules = match manifest.language_extras {
            Some(false) => Rules::NoExtras,
            _ if is_built_in || manifest.boj_number().is_some() => Rules::Boj,
            _ => Rules::LikeBoj,
        };
        let usual = Limits {
            rules,
            ..Limits::USUAL
        };
        usual
            .with(manifest.time_limit, manifest.memory_limit)
            .map_err(Error::problem)
    }

    fn inputs(&self) -> Result<Inputs> {
        let manifest = self.manifest;
        Ok(Inputs {
            spec: manifest.input.as_deref().map(Spec::parse).transpose()?,
            drafted: None,
            generators: self.programs(manifest.generators.iter())?,
            spare_seeds: 0,
            validator: self.referee(
                manifest.validator.as_deref(),
                manifest.validator_protocol,
                &manifest.validator_arguments,
            )?,
            tests: fixed_tests(self.files)?,
        })
    }

    fn checking(&self) -> Result<Checking> {
        let manifest = self.manifest;
        let compare = |rule: &str| Compare::parse(rule).map_err(Error::problem);
        let by_test = manifest
            .compare_by_test
            .iter()
            .map(|(test, rule)| Ok((test.clone(), compare(rule)?)));
        let function = manifest.function.as_deref().map(Function::named);
        Ok(Checking {
            interactor: self.referee(
                manifest.interactor.as_deref(),
                manifest.interactor_protocol,
                &[],
            )?,
            promised_most: None,
            judged: if manifest.interactive || manifest.interactor.is_some() {
                Judged::Interactively
            } else {
                Judged::ByOutput
            },
            compare: manifest
                .compare
                .as_deref()
                .map_or(Ok(Compare::BOJ), compare)?,
            compare_by_test: by_test.collect::<Result<_>>()?,
            function: function.transpose().map_err(Error::problem)?,
            checker: self.referee(
                manifest.checker.as_deref(),
                manifest.checker_protocol,
                &manifest.checker_arguments,
            )?,
        })
    }

    fn mistakes(&self) -> Result<Vec<Mistake>> {
        let mistake = |(name, kept): (&String, &KeptMistake)| {
            Ok(Mistake {
                program: self.program(&format!("mistakes/{name}"))?,
                verdict: kept.verdict,
                hint: Text::new(kept.en.clone(), kept.ko.clone()),
            })
        };
        self.manifest.mistakes.iter().map(mistake).collect()
    }
}

/// Fills in how outputs compare, for a judge's problem that does not say.
fn assume_comparison(problem: &mut Problem, manifest: &Manifest) -> Result<()> {
    if manifest.compare.is_some()
        || manifest.checker.is_some()
        || problem.checking.judged == Judged::Interactively
    {
        return Ok(());
    }
    if manifest.several_answers {
        problem.checking.judged = Judged::Unstated(Latitude::ANYTHING);
        return Ok(());
    }
    let (Some(url), None) = (manifest.url.as_deref(), &manifest.function) else {
        return Ok(());
    };
    problem.checking.judged = Judged::Unstated(Latitude::default());
    if manifest.boj_number().is_none() {
        let samples = problem.inputs.tests.iter().filter(|test| test.is_sample());
        let answers: Vec<Vec<u8>> = samples
            .filter_map(|test| test.stored_answer().transpose())
            .collect::<Result<_>>()?;
        problem.checking.compare = usual_comparison(url, &answers);
        problem
            .notes
            .push(say::comparison_assumed(problem.checking.compare.name()));
    }
    Ok(())
}

/// A note for each file in `tests/` that is no part of a test.
fn left_out(files: &Files, tests: &[FixedTest]) -> Result<Vec<Text>> {
    if matches!(files, Files::Embedded(_)) {
        return Ok(Vec::new());
    }
    let used: HashSet<&str> = tests
        .iter()
        .flat_map(|test| [Some(&test.input), test.answer.as_ref()])
        .flatten()
        .map(Source::file_name)
        .collect();
    let unused: Vec<String> = files
        .tests()?
        .into_keys()
        .filter(|name| !used.contains(name.as_str()))
        .collect();
    Ok(Vec::from_iter(
        (!unused.is_empty()).then(|| say::files_left_out(some_of(&unused))),
    ))
}

fn fixed_tests(files: &Files) -> Result<Vec<FixedTest>> {
    let mut rest = files.tests()?;
    let inputs: Vec<(String, Source)> = rest
        .extract_if(.., |name, _| name.ends_with(".in"))
        .collect();
    let test = |(mut name, input): (String, Source)| {
        name.truncate(name.len() - ".in".len());
        let answer = rest
            .remove(&format!("{name}.out"))
            .or_else(|| rest.remove(&format!("{name}.ans")));
        FixedTest {
            name,
            input,
            printed: false,
            answer,
        }
    };
    Ok(inputs.into_iter().map(test).collect())
}
