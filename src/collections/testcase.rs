//! A problem folder in testcase.ac's format: `metadata.yaml`, and programs known by their names.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::Deserialize;

use crate::error::{Error, Result};
use crate::files;
use crate::files::{read_file, read_yaml};
use crate::problem::{Answers, FixedTest, Inputs, Judged, Origin, Problem, Referee, Statement};
use crate::run::{Limits, Rules, Source};
use crate::words::Text;

/// How many other seeds a generator gets when it crashes. The user cannot mend it.
const SPARE_SEEDS: u32 = 12;

pub(super) const METADATA: &str = "metadata.yaml";

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Metadata {
    title: Option<String>,
    external_link: Option<String>,
    time_limit_ms: Option<u64>,
    memory_limit_mb: Option<u64>,
    is_special_judge: bool,
    output_only: bool,
    codes: Option<BTreeMap<String, String>>,
}

/// Whether a folder with these names in it is a problem, and not a group of them.
pub(super) fn is_problem(names: &[String]) -> bool {
    let signs = [METADATA, "problem.toml", "validator.cpp"];
    names.iter().any(|name| {
        signs.contains(&name.as_str())
            || name.contains('.') && (name.starts_with("correct") || name.starts_with("generator"))
    })
}

pub(crate) fn holds_a_problem(folder: &Path) -> bool {
    files::names(folder).is_ok_and(|names| is_problem(&names))
}

/// The folders in which the collection may keep `testlib.h`.
fn header_folders(folder: &Path) -> Vec<PathBuf> {
    let places = folder
        .ancestors()
        .skip(1)
        .take(8)
        .flat_map(|above| [above.join("third_party/testlib"), above.to_owned()]);
    places
        .filter(|place| place.join("testlib.h").is_file())
        .take(1)
        .collect()
}

/// testcase.ac gives languages their extras in `boj` alone. `id` is the place, without `boj/`.
fn rules(folder: &Path, id: &str) -> Rules {
    if files::parent(folder).ends_with("boj") {
        return Rules::Boj;
    }
    let is_under_a_site = files::parent(files::parent(folder))
        .ancestors()
        .take(6)
        .any(|above| above.ends_with("testcase"));
    if is_under_a_site || id.contains('/') {
        Rules::NoExtras
    } else {
        Rules::LikeBoj
    }
}

/// A folder that the user named: in banrye's own format, or in this one.
pub(crate) fn open_folder(folder: &Path) -> Result<Problem> {
    let names = files::names(folder)?;
    if !is_problem(&names) || names.iter().any(|name| name == "problem.toml") {
        return Problem::open(folder);
    }
    let real = dunce::canonicalize(folder).map_err(Error::at(folder))?;
    let mut problem = open(
        &real,
        &real.file_name().unwrap_or_default().to_string_lossy(),
    )?;
    problem.naming.handle = folder.to_string_lossy().into_owned();
    problem.save_by_folder(&real);
    Ok(problem)
}

/// A limit of 0 means that none is stated.
fn limits_of(metadata: &Metadata, rules: Rules) -> Result<Limits> {
    let [milliseconds, megabytes] = [metadata.time_limit_ms, metadata.memory_limit_mb]
        .map(|limit| limit.filter(|&limit| limit > 0));
    let usual = Limits {
        rules,
        ..Limits::USUAL
    };
    usual
        .with(milliseconds.map(|limit| limit as f64 / 1000.0), megabytes)
        .map_err(Error::problem)
}

/// The format has no flag for it. An interactive problem has no inputs, and says so at most in its title.
fn is_interactive(files: &[String], title: &str, has_no_inputs: bool) -> bool {
    let says_so = ["interactive", "인터랙티브"]
        .iter()
        .any(|word| title.to_lowercase().contains(word));
    files.iter().any(|name| name.starts_with("interactor")) || has_no_inputs && says_so
}

fn settings_of(folder: &Path, id: &str, has_metadata: bool) -> Result<(Metadata, Limits)> {
    let path = folder.join(METADATA);
    let located = |error: Error| error.within(path.display());
    let metadata = if has_metadata {
        read_yaml(&read_file(&path, 1)?).map_err(located)?
    } else {
        Metadata::default()
    };
    let limits = limits_of(&metadata, rules(&std::path::absolute(folder)?, id)).map_err(located)?;
    Ok((metadata, limits))
}

pub(super) fn open(folder: &Path, id: &str) -> Result<Problem> {
    let names = files::names(folder)?;
    let has = |name: &str| names.iter().any(|other| other == name);
    if has("problem.toml") {
        return Problem::open(folder);
    }
    let (metadata, limits) = settings_of(folder, id, has(METADATA))?;
    let includes = header_folders(&std::path::absolute(folder)?);
    let codes = metadata.codes.unwrap_or_default();
    let file = |name: &str| Source {
        language: codes
            .get(name)
            .cloned()
            .or_else(|| name.ends_with(".cpp").then(|| "c++23".to_owned())),
        includes: includes.clone(),
        ..Source::file(folder.join(name))
    };
    let starting = |prefix: &'static str| {
        names
            .iter()
            .filter(move |name| name.starts_with(prefix) && !name.ends_with(".out"))
    };
    let mut tests = fixed_tests(&names, &file);
    if metadata.output_only {
        tests.push(FixedTest {
            name: "no_input".to_owned(),
            input: Source::embedded("no_input", b""),
            printed: false,
            answer: None,
        });
    }
    let generators: Vec<Source> = starting("generator").map(|name| file(name)).collect();
    let title = metadata.title.unwrap_or_else(|| id.to_owned());
    let interactive = is_interactive(&names, &title, tests.is_empty() && generators.is_empty());
    let present = |name: &str| has(name).then(|| file(name));
    let mut problem = Problem {
        origin: Origin::Collection,
        statement: Statement {
            korean: present("description.md"),
            link: metadata.external_link,
            ..Statement::default()
        },
        limits,
        inputs: Inputs {
            drafted: None,
            spec: None,
            generators,
            spare_seeds: SPARE_SEEDS,
            validator: present("validator.cpp").map(Referee::testlib),
            tests,
        },
        answers: Answers::from_references(
            starting("correct").map(|name| file(name)).collect(),
            false,
        ),
        ..Problem::blank(id)
    };
    problem.naming.title = Text::verbatim(title);
    problem.checking.checker = present("checker.cpp").map(Referee::testlib);
    if interactive {
        problem.checking.judged = Judged::Interactively;
    } else if metadata.is_special_judge {
        problem.checking.judged = Judged::BySpecialJudge;
    }
    Ok(problem)
}

/// The stored inputs, and the programs that print one, each with its answer if that is stored.
fn fixed_tests(names: &[String], file: &dyn Fn(&str) -> Source) -> Vec<FixedTest> {
    let has = |name: &str| names.iter().any(|other| other == name);
    let mut tests = Vec::new();
    for name in names {
        let printed = name.starts_with("singlegen") && !name.ends_with(".out");
        let is_program = ["correct", "rejected", "generator", "singlegen"]
            .iter()
            .any(|prefix| name.starts_with(prefix));
        let is_answer = name.contains(".out")
            && (name.ends_with(".out") || has(&name.replacen(".out", ".in", 1)));
        if printed
            || !is_program && !is_answer && (name.starts_with("testcase") || name.contains(".in"))
        {
            let answer = Some(if printed {
                format!("{name}.out")
            } else {
                name.replacen(".in", ".out", 1)
            })
            .filter(|answer| answer != name && has(answer));
            let stem = name.split('.').next().unwrap_or_default();
            let clashes = tests.iter().any(|test: &FixedTest| test.name == stem);
            tests.push(FixedTest {
                name: if clashes { name } else { stem }.to_owned(),
                input: file(name),
                printed,
                answer: answer.map(|name| file(&name)),
            });
        }
    }
    tests
}
