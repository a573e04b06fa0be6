//! Writing a Kattis problem package, in the legacy format that DOMjudge and problemtools both read.

use serde::Serialize;

use super::adapters::{
    COMPILED, PYTHON, TESTLIB_CHECKER, TESTLIB_INTERACTOR, TESTLIB_VALIDATOR, UNCHANGED,
};
use crate::error::{Error, ErrorKind, Result};
use crate::formats::new_folder::NewFolder;
use crate::judge::Test;
use crate::jury::{Case, Jury};
use crate::platform::make_executable;
use crate::problem::{Compare, Problem, Protocol, Referee, Rule};
use crate::run::{Family, Source};
use crate::verdict::Verdict;
use crate::words::{Lang, Text, interop as say};

pub(crate) fn write(jury: &Jury, tests: &[Test], folder: &mut NewFolder) -> Result<Vec<Text>> {
    let problem = jury.problem;
    let mut notes = Vec::new();
    let longest = write_tests(jury, tests, folder)?;
    folder.add("problem.yaml", metadata(problem, longest)?.as_bytes())?;
    let seconds = problem.limits.time.as_secs_f64();
    folder.add(
        "domjudge-problem.ini",
        format!("timelimit = {seconds}\n").as_bytes(),
    )?;
    write_statement(problem, folder, &mut notes)?;
    write_submissions(jury, folder, &mut notes)?;
    write_validators(jury, folder, &mut notes)?;
    let name = folder
        .path
        .file_name()
        .unwrap_or_default()
        .to_string_lossy();
    if !name
        .bytes()
        .all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
    {
        notes.push(say::package_name(&name));
    }
    Ok(notes)
}

/// Gives the length of the longest answer.
fn write_tests(jury: &Jury, tests: &[Test], folder: &mut NewFolder) -> Result<usize> {
    let mut longest = 0;
    let only_samples = tests.iter().all(Test::is_sample);
    for (place, test) in tests.iter().enumerate() {
        let Case {
            input, expected, ..
        } = test.load(jury)?;
        let answer = expected.unwrap_or_default();
        let name: String = test
            .name
            .chars()
            .map(|letter| {
                if letter.is_ascii_alphanumeric() {
                    letter
                } else {
                    '_'
                }
            })
            .collect();
        let sample = test.is_sample();
        let name = name.trim_end_matches('_');
        // A package must have secret tests, and they run in the order of their names.
        let places = [
            sample.then(|| format!("sample/{name}")),
            (!sample || only_samples).then(|| format!("secret/{place:03}_{name}")),
        ];
        for base in places.into_iter().flatten() {
            folder.add(&format!("data/{}.in", base.trim_end_matches('_')), &input)?;
            folder.add(&format!("data/{}.ans", base.trim_end_matches('_')), &answer)?;
        }
        longest = longest.max(answer.len());
    }
    Ok(longest)
}

fn write_statement(problem: &Problem, folder: &mut NewFolder, notes: &mut Vec<Text>) -> Result<()> {
    let english = english(problem)?;
    let has_english = english.is_some();
    folder.add(
        "problem_statement/problem.en.tex",
        latex(problem, english).as_bytes(),
    )?;
    let statement = &problem.statement;
    let korean = if has_english {
        statement.korean.as_ref()
    } else {
        statement.korean.as_ref().or(statement.english.as_ref())
    };
    if let Some(korean) = korean {
        folder.add("attachments/statement.ko.md", korean.text()?.as_bytes())?;
        if !has_english {
            notes.push(say::statement_only_attached());
        }
    }
    Ok(())
}

fn write_submissions(jury: &Jury, folder: &mut NewFolder, notes: &mut Vec<Text>) -> Result<()> {
    let problem = jury.problem;
    let built_in = problem.as_built_in();
    let accepted = match problem.references() {
        [] if problem.is_interactive() => problem.accepted.first(),
        [] => built_in.and_then(|built_in| built_in.exported_solution.as_ref()),
        _ => Some(&jury.reference_program()?.program.source),
    };
    match accepted {
        Some(source) => submission(folder, "accepted", source)?,
        None => notes.push(say::package_lacks_solution()),
    }
    // The other verdicts hang on limits that a package's judge sets for itself.
    for mistake in &problem.mistakes {
        match mistake.verdict {
            Verdict::WrongAnswer => submission(folder, "wrong_answer", &mistake.program)?,
            Verdict::RuntimeError => submission(folder, "run_time_error", &mistake.program)?,
            _ => {}
        }
    }
    Ok(())
}

fn write_validators(jury: &Jury, folder: &mut NewFolder, notes: &mut Vec<Text>) -> Result<()> {
    let problem = jury.problem;
    let built_in = problem.as_built_in();
    if let Some(spec) = problem.description() {
        folder.add(
            "input_validators/description.py",
            spec.python_validator().as_bytes(),
        )?;
    }
    if let Some(rules) = built_in.and_then(|built_in| built_in.exported_rules.as_ref()) {
        folder.add("input_validators/rules.py", &rules.bytes()?)?;
    }
    match &problem.inputs.validator {
        Some(validator) if validator.is_filter() => {
            return Err(Error::problem(say::cannot_export_program(
                &validator.source.name,
            )));
        }
        Some(validator) => wrapped(
            jury,
            folder,
            "input_validators/validator",
            validator,
            TESTLIB_VALIDATOR,
        )?,
        None if !problem.is_described() => notes.push(say::package_lacks_validator()),
        None => {}
    }
    if let Some(interactor) = &problem.checking.interactor {
        wrapped(
            jury,
            folder,
            "output_validators/interactor",
            interactor,
            TESTLIB_INTERACTOR,
        )?;
    }
    if let Some(checker) = &problem.checking.checker {
        wrapped(
            jury,
            folder,
            "output_validators/checker",
            checker,
            TESTLIB_CHECKER,
        )?;
    }
    Ok(())
}

fn metadata(problem: &Problem, longest_answer: usize) -> Result<String> {
    let Compare { rule, ignores_case } = problem.checking.compare;
    let flags = match rule {
        Rule::Float { absolute, relative } => {
            format!("float_absolute_tolerance {absolute:e} float_relative_tolerance {relative:e}")
        }
        Rule::Lines => "space_change_sensitive".to_owned(),
        Rule::Boj | Rule::Tokens => String::new(),
    };
    let flags = format!(
        "{} {flags}",
        if ignores_case { "" } else { "case_sensitive" }
    )
    .trim()
    .to_owned();
    let hex = blake3::hash(format!("banrye {}", problem.naming.saved_under).as_bytes()).to_hex();
    let uuid = format!(
        "{}-{}-8{}-a{}-{}",
        &hex[..8],
        &hex[8..12],
        &hex[12..15],
        &hex[15..18],
        &hex[18..30]
    );
    let has_checker = problem.checking.checker.is_some() || problem.is_interactive();
    let yaml = Metadata {
        name: problem.title().get(Lang::En),
        uuid,
        limits: PackageLimits {
            memory: problem.limits.memory_mb,
            output: ((longest_answer >> 19) + 2).max(8),
        },
        validation: has_checker.then_some(if problem.is_interactive() {
            "custom interactive"
        } else {
            "custom"
        }),
        validator_flags: (!has_checker).then_some(flags),
        rights: problem.as_built_in().is_some().then(|| Rights {
            source: format!("Baekjoon Online Judge {}", problem.id()),
            license: "permission",
            rights_owner: "The banrye authors",
        }),
    };
    serde_saphyr::to_string(&yaml).map_err(|error| Error::new(ErrorKind::Io, Text::verbatim(error)))
}

/// The English statement, unless it is in Korean after all: the package's LaTeX has no Hangul.
fn english(problem: &Problem) -> Result<Option<String>> {
    let text = problem
        .statement
        .english
        .as_ref()
        .map(Source::text)
        .transpose()?;
    Ok(text.filter(|text| !text.contains(|letter| ('가'..='힣').contains(&letter))))
}

/// The title for the LaTeX. One in Hangul gives way to the problem's number.
fn title(problem: &Problem) -> String {
    [problem.title().get(Lang::En), problem.id()]
        .into_iter()
        .find(|name| name.is_ascii())
        .unwrap_or("Problem")
        .to_owned()
}

/// Markdown's headings, lists and paragraphs as LaTeX. All else stays text.
fn latex(problem: &Problem, english: Option<String>) -> String {
    let escape = |text: &str| -> String {
        let one = |letter: char| match letter {
            '&' | '%' | '$' | '#' | '_' | '{' | '}' => format!("\\{letter}"),
            '\\' => "\\textbackslash{}".to_owned(),
            '~' => "\\textasciitilde{}".to_owned(),
            '^' => "\\textasciicircum{}".to_owned(),
            '<' | '>' => format!("${letter}$"),
            '≤' => "$\\le$".to_owned(),
            '≥' => "$\\ge$".to_owned(),
            '−' => "$-$".to_owned(),
            _ if letter.is_ascii() => letter.to_string(),
            _ => "?".to_owned(),
        };
        let mut pieces = text.split("10^");
        let first: String = pieces.next().unwrap_or_default().chars().map(one).collect();
        pieces.fold(first, |all, piece| {
            let (power, rest) = piece.split_at(
                piece
                    .find(|letter: char| !letter.is_ascii_digit())
                    .unwrap_or(piece.len()),
            );
            format!(
                "{all}$10^{{{power}}}${}",
                rest.chars().map(one).collect::<String>()
            )
        })
    };
    let attached = problem
        .statement
        .korean
        .as_ref()
        .or(problem.statement.english.as_ref())
        .and(Some("the attachment statement.ko.md."));
    let fallback = || {
        format!(
            "See {}",
            attached
                .or(problem.statement.link.as_deref())
                .unwrap_or("the original statement.")
        )
    };
    let mut tex = format!(
        "\\problemname{{{}}}\n%% plainproblemname: {}\n\n",
        escape(&title(problem)),
        problem.title().get(Lang::En).replace(['\n', '\r'], " ")
    );
    let mut in_list = false;
    for line in english.unwrap_or_else(fallback).lines().chain([""]) {
        let item = line.strip_prefix("- ");
        if item.is_some() != std::mem::replace(&mut in_list, item.is_some()) {
            tex += if in_list {
                "\\begin{itemize}\n"
            } else {
                "\\end{itemize}\n"
            };
        }
        tex += &match item {
            Some(item) => format!("\\item {}\n", escape(item)),
            None if line.starts_with('#') => {
                format!(
                    "\\section*{{{}}}\n",
                    escape(line.trim_start_matches(['#', ' ']))
                )
            }
            None => escape(line) + "\n",
        };
    }
    tex
}

fn submission(folder: &mut NewFolder, verdict: &str, source: &Source) -> Result<()> {
    // Without this line a package's `.py` may be taken for Python 2.
    let first_line = if source.name.ends_with(".py") {
        "#!/usr/bin/env python3\n"
    } else {
        ""
    };
    let name = if source.name.ends_with(".java") {
        "Main.java"
    } else {
        source.file_name()
    };
    folder.add(
        &format!("submissions/{verdict}/{name}"),
        [first_line, &source.text()?].concat().as_bytes(),
    )
}

/// A validator or a checker with its headers, and the scripts that build it and adapt its protocol.
fn wrapped(
    jury: &Jury,
    folder: &mut NewFolder,
    place: &str,
    Referee {
        source,
        protocol,
        arguments,
    }: &Referee,
    adapter: &str,
) -> Result<()> {
    let language = jury.builder.language_of(source)?;
    let text = source.text()?.into_bytes();
    let (build, program) = match language.family {
        Family::Cpp => (
            format!("g++ -O2 -std={} -I. -o program Main.cc", language.standard),
            COMPILED,
        ),
        Family::C => ("gcc -O2 -I. -o program Main.c -lm".to_owned(), COMPILED),
        Family::Python => ("true".to_owned(), PYTHON),
        _ => {
            return Err(Error::new(
                ErrorKind::Problem,
                say::cannot_export_program(&source.name),
            ));
        }
    };
    folder.add(&format!("{place}/{}", language.source), &text)?;
    if language.is_c_or_cpp() {
        for (path, bytes) in source.headers(&text, &[]).iter() {
            folder.add(
                &format!(
                    "{place}/{}",
                    path.file_name().unwrap_or_default().to_string_lossy()
                ),
                bytes,
            )?;
        }
    }
    let run = if *protocol == Protocol::Kattis {
        UNCHANGED
    } else {
        adapter
    };
    let arguments = arguments.iter().map(|word| {
        format!(
            " {}",
            shlex::try_quote(&word.to_string_lossy()).unwrap_or_default()
        )
    });
    let run = run.replace(" ARGUMENTS", &arguments.collect::<String>());
    for (name, script) in [
        ("build", format!("{build}\n")),
        ("run", run.replace("PROGRAM", program)),
    ] {
        folder.add(
            &format!("{place}/{name}"),
            format!("#!/bin/sh\n{script}").as_bytes(),
        )?;
        make_executable(&folder.aside().join(place).join(name))?;
    }
    Ok(())
}

/// `problem.yaml`.
#[derive(Serialize)]
struct Metadata<'a> {
    name: &'a str,
    uuid: String,
    limits: PackageLimits,
    #[serde(skip_serializing_if = "Option::is_none")]
    validation: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    validator_flags: Option<String>,
    #[serde(flatten)]
    rights: Option<Rights>,
}

/// In megabytes.
#[derive(Serialize)]
struct PackageLimits {
    memory: u64,
    output: usize,
}

#[derive(Serialize)]
struct Rights {
    source: String,
    license: &'static str,
    rights_owner: &'static str,
}
