//! Reading a Kattis problem package, in the legacy format or in the 2023-07 and 2025-09 ones.

use serde::Deserialize;
use serde_json::Value;

use super::programs::{single_files, take};
use super::settings;
use super::settings::{Settings, words};
use crate::error::{Error, Result};
use crate::files::{read_yaml, to_text};
use crate::formats::archive::Files;
use crate::formats::draft::Draft;
use crate::problem::{Compare, Manifest, Protocol, Rule, Words};
use crate::run::Limits;
use crate::statement::from_latex;
use crate::words::{interop as say, some_of};

const VERSIONS: [&str; 5] = [
    "legacy",
    "legacy-icpc",
    "2023-07",
    "2023-07-draft",
    "2025-09",
];
/// How many accepted submissions come over. The first that builds here and passes the samples is used.
const MOST_REFERENCES: usize = 4;

#[derive(Default, Deserialize)]
#[serde(default)]
struct Metadata {
    problem_format_version: Option<String>,
    name: Value,
    source_url: Option<String>,
    r#type: Value,
    limits: Option<StatedLimits>,
    validation: Option<String>,
    validator_flags: Option<String>,
    constants: Option<serde_json::Map<String, Value>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct StatedLimits {
    time_limit: Option<f64>,
    memory: Option<u64>,
}

/// What the default output validator does under these flags. Of several tolerances the loosest holds.
fn comparison(flags: &[String]) -> Compare {
    let tolerance = |kind: &str| {
        let named = flags
            .windows(2)
            .filter(|pair| pair[0] == kind || pair[0] == "float_tolerance");
        named
            .filter_map(|pair| pair[1].parse::<f64>().ok())
            .reduce(f64::max)
    };
    let rule = match (
        tolerance("float_absolute_tolerance"),
        tolerance("float_relative_tolerance"),
    ) {
        (None, None) if flags.iter().any(|flag| flag == "space_change_sensitive") => Rule::Lines,
        (None, None) => Rule::Tokens,
        (absolute, relative) => Rule::Float {
            absolute: absolute.unwrap_or(0.0),
            relative: relative.unwrap_or(0.0),
        },
    };
    Compare {
        rule,
        ignores_case: !flags.iter().any(|flag| flag == "case_sensitive"),
    }
}

/// What Kattis gives a package that states no limit.
const USUAL_MEMORY_MB: u64 = 2048;

/// A package's name is one text, or one for each language.
fn titled(name: &Value, id: &str) -> Manifest {
    let in_language = |code: &str| Some(name.get(code)?.as_str()?.to_owned());
    let number = words(name).pop();
    let any_name = name
        .as_str()
        .or(number.as_deref())
        .or_else(|| name.as_object()?.values().next()?.as_str())
        .unwrap_or(id);
    let mut manifest = Manifest::titled(&in_language("en").unwrap_or_else(|| any_name.to_owned()));
    if let Some((ko, en)) = in_language("ko").zip(in_language("en")) {
        manifest.title = Some(Words::Each { ko, en });
    }
    manifest
}

/// The time limit in one of the two files that judges add to a package.
fn time_limit_beside(files: &Files) -> Option<f64> {
    let text_of = |name: &str| files.get(name).map(|bytes| String::from_utf8_lossy(bytes));
    if let Some(text) = text_of(".timelimit") {
        return text.trim().parse().ok();
    }
    let ini = text_of("domjudge-problem.ini")?;
    let value = ini
        .lines()
        .find_map(|line| line.trim().strip_prefix("timelimit"))?;
    value
        .trim_matches([' ', '=', '\'', '"'])
        .trim()
        .parse()
        .ok()
}

pub(crate) fn read(id: &str, mut files: Files) -> Result<Draft> {
    let yaml = files
        .get("problem.yaml")
        .ok_or_else(|| Error::problem(say::not_a_package()))?;
    let metadata: Metadata = read_yaml(yaml).map_err(|error| error.within("problem.yaml"))?;
    if let Some(version) = metadata
        .problem_format_version
        .as_ref()
        .filter(|version| !VERSIONS.contains(&version.as_str()))
    {
        return Err(Error::problem(say::newer_package(
            version,
            VERSIONS.join(", "),
        )));
    }
    let mut draft = Draft::new(id, titled(&metadata.name, id));
    let limits = metadata.limits.unwrap_or_default();
    draft.manifest.time_limit = limits.time_limit.or_else(|| time_limit_beside(&files));
    draft.manifest.memory_limit = limits.memory.or(Some(USUAL_MEMORY_MB));
    draft.manifest.url = metadata.source_url;
    Limits::USUAL
        .with(draft.manifest.time_limit, draft.manifest.memory_limit)
        .map_err(|reason| Error::problem(reason).within("problem.yaml"))?;
    if draft.manifest.time_limit.is_none() {
        draft.notes.push(say::no_time_limit_given());
    }

    let kinds: Vec<String> = words(&metadata.r#type)
        .into_iter()
        .chain(words(&metadata.validation.unwrap_or_default().into()))
        .collect();
    draft.manifest.interactive = kinds
        .iter()
        .any(|kind| kind == "interactive" || kind == "multi-pass");
    draft.manifest.language_extras = Some(false);
    if kinds
        .iter()
        .any(|kind| kind == "scoring" || kind == "score")
    {
        draft.notes.push(say::scoring_left_out());
    }

    settings::fill_in_constants(&mut files, &metadata.constants.unwrap_or_default());
    let settings = Settings::read(&files)?;
    let custom = kinds.iter().any(|kind| kind == "custom")
        || files
            .keys()
            .any(|name| name.starts_with("output_validator/"));
    let flags = words(&metadata.validator_flags.unwrap_or_default().into());
    if kinds.iter().any(|kind| kind == "multi-pass") {
        draft.notes.push(say::passes_left_out());
    } else if custom {
        take_checker(&mut draft, &files, &flags, &settings)?;
    } else {
        set_comparison(&mut draft, &flags, &settings);
    }
    take_references(&mut draft, &files);
    take_validator(&mut draft, &files, &settings);
    if !settings.extras.is_empty() {
        draft
            .notes
            .push(say::test_arguments_left_out(some_of(&settings.extras)));
    }
    take_statements(&mut draft, &mut files)?;
    take_tests(&mut draft, files, &flags, &settings)?;
    Ok(draft)
}

/// The checker or the interactor of a package that `export` wrote, which is a source behind an adapter.
fn exported_checker(files: &Files) -> Option<(&str, Protocol)> {
    let (script, bytes) = files
        .iter()
        .find(|(name, _)| name.starts_with("output_validators/") && name.ends_with("/run"))?;
    let folder = script.strip_suffix("run")?;
    let is_another =
        |name: &String| name.starts_with("output_validator") && !name.starts_with(folder);
    if files.keys().any(is_another) {
        return None;
    }
    let main = format!("{folder}Main.");
    let source = files.keys().find(|name| name.starts_with(&main))?;
    Some((source, super::adapters::protocol_behind(bytes)?))
}

fn take_checker(
    draft: &mut Draft,
    files: &Files,
    flags: &[String],
    settings: &Settings,
) -> Result<()> {
    let (found, protocol) = match exported_checker(files) {
        Some((source, protocol)) => (vec![source], protocol),
        None => (
            single_files(files, &["output_validators/", "output_validator/"]),
            Protocol::Kattis,
        ),
    };
    match (&found[..], settings.checker.same_for_all()) {
        ([only], Some([])) if draft.manifest.interactive && flags.is_empty() => {
            draft.manifest.interactor = Some(take(draft, files, only, "interactor"));
            draft.manifest.interactor_protocol = protocol;
            Ok(())
        }
        ([only], Some(arguments)) if !draft.manifest.interactive => {
            draft.manifest.checker = Some(take(draft, files, only, "checker"));
            draft.manifest.checker_protocol = protocol;
            draft.manifest.checker_arguments = [flags, arguments].concat();
            Ok(())
        }
        _ if draft.manifest.interactive => Ok(()),
        _ => Err(Error::problem(say::checker_not_portable())),
    }
}

/// Inputs that are no test of the package's are compared in the loosest way that any test is.
fn set_comparison(draft: &mut Draft, flags: &[String], settings: &Settings) {
    let all = Vec::from_iter(
        flags
            .iter()
            .chain(settings.checker.0.iter().flatten())
            .cloned(),
    );
    draft.manifest.compare = Some(comparison(&all).name());
}

fn take_references(draft: &mut Draft, files: &Files) {
    let is_python_2 = |name: &str| {
        files[name]
            .split(|&byte| byte == b'\n')
            .next()
            .is_some_and(|line| line.trim_ascii_end().ends_with(b"python2"))
    };
    let usable = single_files(files, &["submissions/accepted/"])
        .into_iter()
        .filter(|name| !is_python_2(name));
    for (index, name) in usable.take(MOST_REFERENCES).enumerate() {
        if index == 0 {
            draft.manifest.reference = Some(take(draft, files, name, "reference"));
        } else {
            let spare = take(draft, files, name, &format!("reference-{}", index + 1));
            draft.manifest.spare_references.push(spare);
        }
    }
    let has = |folder: &str| files.keys().any(|name| name.starts_with(folder));
    if draft.manifest.reference.is_none() && has("submissions/accepted/") {
        draft.notes.push(say::no_usable_solution());
    }
    if has("include/") {
        draft.notes.push(say::include_left_out());
    }
}

/// An input is valid only if every validator says so, and a folder has room for one.
fn take_validator(draft: &mut Draft, files: &Files, settings: &Settings) {
    let folders = ["input_validators/", "input_format_validators/"];
    let mut all: Vec<&str> = files
        .keys()
        .filter_map(|name| {
            folders
                .iter()
                .find_map(|folder| name.strip_prefix(folder)?.split('/').next())
        })
        .collect();
    all.dedup();
    match (
        all.len(),
        &single_files(files, &folders)[..],
        settings.validator.same_for_all(),
    ) {
        (0, ..) => {}
        (1, [only], Some(arguments)) => {
            draft.manifest.validator = Some(take(draft, files, only, "validator"));
            draft.manifest.validator_protocol = Protocol::Kattis;
            draft.manifest.validator_arguments = arguments.to_vec();
        }
        (1, [_], None) => draft.notes.push(say::validator_arguments_differ()),
        _ => draft.notes.push(say::validator_left_out()),
    }
}

fn take_statements(draft: &mut Draft, files: &mut Files) -> Result<()> {
    for code in ["ko", "en"] {
        let places = [
            format!("statement/problem.{code}.md"),
            format!("attachments/statement.{code}.md"),
            format!("problem_statement/problem.{code}.tex"),
        ];
        let more = [
            format!("statement/problem.{code}.tex"),
            if code == "en" {
                "problem_statement/problem.tex".to_owned()
            } else {
                String::new()
            },
        ];
        let Some((place, bytes)) = places
            .iter()
            .chain(&more)
            .find_map(|place| files.remove_entry(place))
        else {
            continue;
        };
        let text = to_text(&bytes).map_err(|error| error.within(&place))?;
        let text = if place.ends_with(".tex") {
            from_latex(&text)
        } else {
            text.into_owned()
        };
        draft
            .files
            .push((format!("statement.{code}.md"), text.into_bytes()));
    }
    Ok(())
}

fn take_tests(
    draft: &mut Draft,
    mut files: Files,
    flags: &[String],
    settings: &Settings,
) -> Result<()> {
    for (name, input) in files
        .extract_if(.., |name, _| settings::is_test(name))
        .collect::<Vec<_>>()
    {
        let base = &name[..name.len() - ".in".len()];
        let answer = files
            .remove(&format!("{base}.ans"))
            .ok_or_else(|| Error::problem(say::no_answer_file(&name)))?;
        let test = draft.add_test(
            &base["data/".len()..].replacen("sample/sample", "sample", 1),
            input,
            Some(answer),
        );
        let own_flags = settings
            .checker_by_test
            .get(&name)
            .map_or(&[][..], Vec::as_slice);
        let own = comparison(&[flags, own_flags].concat()).name();
        if draft
            .manifest
            .compare
            .as_ref()
            .is_some_and(|usual| *usual != own)
        {
            draft.manifest.compare_by_test.insert(test, own);
        }
    }
    let is_answer =
        |name: &&String| name.ends_with(".ans") && settings::is_test(&name.replace(".ans", ".in"));
    draft.notes.extend(
        files
            .keys()
            .filter(is_answer)
            .map(say::answer_without_input),
    );
    Ok(())
}
