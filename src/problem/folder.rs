//! A problem folder: `problem.toml`, statements, `tests/` and `mistakes/`. See docs/problem-folder.md.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use include_dir::Dir;
use serde::Deserialize;

use super::{Compare, FixedTest, Mistake, Problem, Protocol, Refusal, Verdict};
use crate::input::Spec;
use crate::run::{Key, Limits, Source, folders, read_toml};
use crate::words::{Error, ErrorKind, Result, Text, problem as say};

const MANIFEST: &str = "problem.toml";

/// Words in one language for all, or in each.
#[derive(Deserialize)]
#[serde(untagged)]
pub(crate) enum Words {
    Same(String),
    Each { ko: String, en: String },
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct KeptMistake {
    verdict: Verdict,
    ko: String,
    en: String,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Manifest {
    format: Option<u32>,
    pub title: Option<Words>,
    pub url: Option<String>,
    pub time_limit: Option<f64>,
    pub memory_limit: Option<u64>,
    pub input: Option<String>,
    solve_input: Option<String>,
    pub reference: Option<String>,
    pub generators: Vec<String>,
    pub validator: Option<String>,
    pub validator_protocol: Protocol,
    pub checker: Option<String>,
    pub checker_protocol: Protocol,
    pub compare: Option<String>,
    pub interactive: bool,
    mistakes: BTreeMap<String, KeptMistake>,
}

impl Manifest {
    pub(crate) fn titled(title: &str) -> Manifest {
        Manifest { title: Some(Words::Same(title.to_owned())), ..Manifest::default() }
    }

    pub(crate) fn title(&self) -> Option<Text> {
        self.title.as_ref().map(|title| match title {
            Words::Same(title) => Text::verbatim(title),
            Words::Each { ko, en } => Text::new(en.clone(), ko.clone()),
        })
    }
}

pub(super) enum Files {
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
                let file = folder.files().chain(folder.dirs().flat_map(Dir::files)).find(is_it)?;
                Some(Source::embedded(name, file.contents()))
            }
            Files::Disk(folder) => {
                Some(folder.join(name)).filter(|path| path.is_file()).map(|path| Source::file(&path))
            }
        }
    }

    /// The files in `tests/`, by name.
    fn tests(&self) -> Result<BTreeMap<String, Source>> {
        match self {
            Files::Embedded(folder) => {
                let files =
                    folder.dirs().filter(|inner| inner.path().ends_with("tests")).flat_map(Dir::files);
                let named = files
                    .filter_map(|file| Some((file.path().to_str()?.rsplit('/').next()?, file.contents())));
                Ok(named.map(|(name, bytes)| (name.to_owned(), Source::embedded(name, bytes))).collect())
            }
            Files::Disk(folder) if folder.join("tests").is_dir() => {
                let names = folders::names(&folder.join("tests"))?.into_iter();
                Ok(names.map(|name| (name.clone(), Source::file(&folder.join("tests").join(name)))).collect())
            }
            Files::Disk(_) => Ok(BTreeMap::new()),
        }
    }
}

/// Limits as a file or a flag states them, if they make sense.
pub(crate) fn checked_limits(
    seconds: Option<f64>,
    megabytes: Option<u64>,
    usual: Limits,
) -> Result<Limits, Text> {
    if seconds.is_some_and(|seconds| !(0.001..=3600.0).contains(&seconds)) {
        return Err(say::bad_time_limit());
    }
    if megabytes.is_some_and(|megabytes| !(1..=65536).contains(&megabytes)) {
        return Err(say::bad_memory_limit());
    }
    Ok(Limits {
        time: seconds.map_or(usual.time, Duration::from_secs_f64),
        memory_mb: megabytes.unwrap_or(usual.memory_mb),
    })
}

pub(super) fn open(folder: &Path) -> Result<Problem> {
    let real = folder.canonicalize().map_err(Error::at(folder))?;
    let id = real.file_name().unwrap_or_default().to_string_lossy();
    let problem = load(&id, &Files::Disk(folder.to_owned()))
        .map_err(|error| error.within(folder.join(MANIFEST).display()))?;
    let shelf = format!("{id}-{}", &Key::lasting(real.as_os_str().as_encoded_bytes()));
    let handle = folder.to_string_lossy();
    let handle = if handle.contains('/') { handle.into_owned() } else { format!("./{handle}") };
    Ok(Problem { handle, shelf, slow_reference: true, ..problem })
}

pub(super) fn load(id: &str, files: &Files) -> Result<Problem> {
    let malformed = |reason: Text| Error::new(ErrorKind::Problem, reason);
    let manifest = files.file(MANIFEST).ok_or_else(|| malformed(say::no_manifest()))?;
    let manifest: Manifest = read_toml(&manifest.bytes()?, ErrorKind::Problem)?;
    manifest.format.ok_or_else(|| malformed(say::no_format()))?;
    let program = |name: &String| files.file(name).ok_or_else(|| malformed(say::missing_file(name)));
    let spec = |text: &Option<String>| text.as_deref().map(Spec::parse).transpose();
    let mut tests = files.tests()?;
    let inputs: Vec<(String, Source)> = tests.extract_if(.., |name, _| name.ends_with(".in")).collect();
    let test = |(mut name, input): (String, Source)| {
        name.truncate(name.len() - ".in".len());
        let answer = tests.remove(&format!("{name}.out")).or_else(|| tests.remove(&format!("{name}.ans")));
        FixedTest { name, input, printed: false, answer }
    };
    let mistake = |(name, kept): (&String, &KeptMistake)| {
        let hint = Text::new(kept.en.clone(), kept.ko.clone());
        Ok(Mistake { program: program(&format!("mistakes/{name}"))?, verdict: kept.verdict, hint })
    };
    Ok(Problem {
        title: manifest.title().unwrap_or_else(|| Text::verbatim(id)),
        statements: ["statement.ko.md", "statement.en.md"]
            .map(|name| files.file(name).or_else(|| files.file("statement.md"))),
        limits: checked_limits(manifest.time_limit, manifest.memory_limit, Problem::USUAL_LIMITS)
            .map_err(malformed)?,
        spec: spec(&manifest.input)?,
        solve_spec: spec(&manifest.solve_input)?,
        references: manifest.reference.iter().map(program).collect::<Result<_>>()?,
        generators: manifest.generators.iter().map(program).collect::<Result<_>>()?,
        validator: manifest.validator.as_ref().map(program).transpose()?,
        checker: manifest.checker.as_ref().map(program).transpose()?,
        validator_protocol: manifest.validator_protocol,
        checker_protocol: manifest.checker_protocol,
        compare: manifest.compare.as_deref().map_or(Ok(Compare::Boj), Compare::parse).map_err(malformed)?,
        tests: inputs.into_iter().map(test).collect(),
        mistakes: manifest.mistakes.iter().map(mistake).collect::<Result<_>>()?,
        stand_ins: ["export/solution.py", "export/rules.py"].map(|name| files.file(name)),
        refusal: manifest.interactive.then_some(Refusal::Interactive),
        link: manifest.url,
        ..Problem::blank(id)
    })
}
