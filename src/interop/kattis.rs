//! Reading a Kattis problem package, in the legacy format or in the 2023-07 and 2025-09 ones.

use serde::Deserialize;
use serde_json::Value;

use super::archive::Files;
use super::draft::Draft;
use crate::error::{Error, Result};
use crate::files::{read_yaml, to_text};
use crate::problem::{Compare, Manifest, Protocol, Words};
use crate::run::Limits;
use crate::words::interop as say;

const VERSIONS: [&str; 5] = [
    "legacy",
    "legacy-icpc",
    "2023-07",
    "2023-07-draft",
    "2025-09",
];
/// The languages in which a program is looked for, the fastest first.
const EXTENSIONS: [&str; 10] = [
    "cpp", "cc", "cxx", "c", "rs", "go", "java", "py", "js", "kt",
];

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
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct StatedLimits {
    time_limit: Option<f64>,
    memory: Option<u64>,
}

/// A test group's settings.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Group {
    output_validator_flags: Value,
    output_validator_args: Value,
}

/// The words of a string, or of a list of them.
fn words(value: &Value) -> Vec<String> {
    match value {
        Value::String(text) => text.split_whitespace().map(str::to_owned).collect(),
        Value::Number(number) => vec![number.to_string()],
        Value::Array(items) => items.iter().flat_map(words).collect(),
        _ => Vec::new(),
    }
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
    match (
        tolerance("float_absolute_tolerance"),
        tolerance("float_relative_tolerance"),
    ) {
        (None, None) if flags.iter().any(|flag| flag == "space_change_sensitive") => Compare::Lines,
        (None, None) => Compare::Tokens,
        (absolute, relative) => Compare::Float {
            absolute: absolute.unwrap_or(0.0),
            relative: relative.unwrap_or(0.0),
        },
    }
}

/// A statement's LaTeX with its headings and lists as Markdown. Its mathematics stays as it is.
fn from_latex(tex: &str) -> String {
    let unseen = ["\\problemname", "%", "\\begin{itemize}", "\\end{itemize}"];
    let line = |line: &str| {
        let heading = ["\\section*{", "\\section{", "\\subsection*{"]
            .iter()
            .find_map(|start| line.trim().strip_prefix(start)?.strip_suffix('}'));
        match (heading, line.trim_start().strip_prefix("\\item ")) {
            (Some(heading), _) => format!("## {heading}\n"),
            (_, Some(item)) => format!("- {item}\n"),
            _ => format!("{line}\n"),
        }
    };
    let seen = tex.lines().filter(|line| {
        !unseen
            .iter()
            .any(|start| line.trim_start().starts_with(start))
    });
    seen.map(line).collect::<String>().trim_start().into()
}

pub(super) fn read(id: &str, mut files: Files) -> Result<Draft> {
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
    let in_language = |code: &str| {
        metadata
            .name
            .get(code)
            .and_then(Value::as_str)
            .map(str::to_owned)
    };
    let number = words(&metadata.name).pop();
    let any_name = metadata
        .name
        .as_str()
        .or(number.as_deref())
        .or_else(|| metadata.name.as_object()?.values().next()?.as_str())
        .unwrap_or(id);
    let mut draft = Draft::new(
        id,
        Manifest::titled(&in_language("en").unwrap_or_else(|| any_name.to_owned())),
    );
    if let Some((ko, en)) = in_language("ko").zip(in_language("en")) {
        draft.manifest.title = Some(Words::Each { ko, en });
    }
    let limits = metadata.limits.unwrap_or_default();
    let text_of = |name: &str| {
        files
            .get(name)
            .map(|bytes| String::from_utf8_lossy(bytes).into_owned())
    };
    let in_ini = |ini: String| {
        ini.lines().find_map(|line| {
            Some(
                line.trim()
                    .strip_prefix("timelimit")?
                    .trim_matches([' ', '=', '\'', '"'])
                    .to_owned(),
            )
        })
    };
    let beside = text_of(".timelimit").or_else(|| in_ini(text_of("domjudge-problem.ini")?));
    draft.manifest.time_limit = limits.time_limit.or_else(|| beside?.trim().parse().ok());
    (draft.manifest.memory_limit, draft.manifest.url) =
        (limits.memory.or(Some(2048)), metadata.source_url);
    Limits::USUAL
        .with(draft.manifest.time_limit, draft.manifest.memory_limit)
        .map_err(|reason| Error::problem(reason).within("problem.yaml"))?;
    draft.notes.extend(
        draft
            .manifest
            .time_limit
            .is_none()
            .then(say::no_time_limit_given),
    );

    let kinds: Vec<String> = words(&metadata.r#type)
        .into_iter()
        .chain(words(&metadata.validation.unwrap_or_default().into()))
        .collect();
    draft.manifest.interactive = kinds
        .iter()
        .any(|kind| kind == "interactive" || kind == "multi-pass");
    let mut flags = words(&metadata.validator_flags.unwrap_or_default().into());
    let mut uneven = false;
    for (name, bytes) in files
        .iter()
        .filter(|(name, _)| name.starts_with("data/") && name.ends_with(".yaml"))
    {
        let group: Group = read_yaml(bytes).map_err(|error| error.within(name))?;
        let own: Vec<String> = [group.output_validator_flags, group.output_validator_args]
            .iter()
            .flat_map(words)
            .collect();
        uneven |= !own.is_empty() && name.matches('/').count() > 1;
        flags.extend(own);
    }
    let custom = kinds.iter().any(|kind| kind == "custom")
        || files
            .keys()
            .any(|name| name.starts_with("output_validator/"));
    if custom {
        let checker = take_program(
            &mut draft,
            &files,
            &["output_validators/", "output_validator/"],
            "checker",
        );
        if !draft.manifest.interactive && (checker.is_none() || !flags.is_empty()) {
            return Err(Error::problem(say::checker_not_portable()));
        }
        (draft.manifest.checker, draft.manifest.checker_protocol) = (checker, Protocol::Kattis);
    } else {
        draft.manifest.compare = Some(comparison(&flags).name());
        draft.notes.extend(uneven.then(say::one_comparison));
        let has_letters = || {
            files.iter().any(|(name, bytes)| {
                name.ends_with(".ans") && bytes.iter().any(u8::is_ascii_alphabetic)
            })
        };
        draft.notes.extend(
            (!flags.iter().any(|flag| flag == "case_sensitive") && has_letters())
                .then(say::case_matters_here),
        );
    }
    draft.manifest.reference =
        take_program(&mut draft, &files, &["submissions/accepted/"], "reference");
    // An input is valid only if every validator says so, and a folder has room for one.
    let folders = ["input_validators/", "input_format_validators/"];
    let mut validators: Vec<&str> = files
        .keys()
        .filter_map(|name| {
            folders
                .iter()
                .find_map(|folder| name.strip_prefix(folder)?.split('/').next())
        })
        .collect();
    validators.dedup();
    if validators.len() == 1 {
        draft.manifest.validator = take_program(&mut draft, &files, &folders, "validator");
        draft.manifest.validator_protocol = Protocol::Kattis;
    }
    draft.notes.extend(
        (draft.manifest.validator.is_none() && !validators.is_empty())
            .then(say::validator_left_out),
    );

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
    let is_test = |name: &String| {
        (name.starts_with("data/sample/") || name.starts_with("data/secret/"))
            && name.ends_with(".in")
    };
    for (name, input) in files
        .extract_if(.., |name, _| is_test(name))
        .collect::<Vec<_>>()
    {
        let base = &name[..name.len() - ".in".len()];
        let answer = files
            .remove(&format!("{base}.ans"))
            .ok_or_else(|| Error::problem(say::no_answer_file(&name)))?;
        draft.add_test(
            &base["data/".len()..].replacen("sample/sample", "sample", 1),
            input,
            Some(answer),
        );
    }
    Ok(draft)
}

/// Copies the first program under these folders that is one source file, with the headers beside
/// it, into the draft's folder `role`. Returns its path there.
fn take_program(draft: &mut Draft, files: &Files, folders: &[&str], role: &str) -> Option<String> {
    let extension = |name: &str| {
        name.rsplit_once('.')
            .and_then(|(_, end)| EXTENSIONS.iter().position(|known| *known == end))
    };
    let beside = |name: &str, other: &str| {
        other.rsplit_once('/').map(|parts| parts.0) == name.rsplit_once('/').map(|parts| parts.0)
    };
    let stands_alone = |name: &&String| {
        let Some(folder) = folders.iter().find(|folder| name.starts_with(**folder)) else {
            return false;
        };
        let in_own_folder = name[folder.len()..].contains('/') || *folder == "output_validator/";
        !in_own_folder
            || !files.keys().any(|other| {
                other != *name
                    && beside(name, other)
                    && (extension(other).is_some() || other.ends_with("/run"))
            })
    };
    let main = files
        .keys()
        .filter(|name| extension(name).is_some())
        .filter(stands_alone)
        .min_by_key(|name| extension(name))?;
    let copy_of = |name: &str| format!("{role}/{}", name.rsplit('/').next().unwrap_or_default());
    let wanted = |name: &String| {
        name == main || beside(main, name) && (name.ends_with(".h") || name.ends_with(".hpp"))
    };
    draft.files.extend(
        files
            .iter()
            .filter(|(name, _)| wanted(name))
            .map(|(name, bytes)| (copy_of(name), bytes.clone())),
    );
    Some(copy_of(main))
}
