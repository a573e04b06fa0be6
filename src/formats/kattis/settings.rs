//! What a Kattis package sets for its groups of tests and for single tests, and its constants.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;
use serde_json::{Map, Value};

use crate::error::Result;
use crate::files::read_yaml;
use crate::formats::archive::Files;

/// One `testdata.yaml`, `test_group.yaml`, or test's own YAML file.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Group {
    #[serde(alias = "output_validator_flags")]
    output_validator_args: Value,
    #[serde(alias = "input_validator_flags")]
    input_validator_args: Value,
    /// For the submission itself.
    args: Value,
}

/// The different lists of arguments that a validator gets over all the tests.
#[derive(Default)]
pub(super) struct Arguments(pub BTreeSet<Vec<String>>);

impl Arguments {
    pub(super) fn same_for_all(&self) -> Option<&[String]> {
        (self.0.len() <= 1).then(|| self.0.first().map_or(&[][..], Vec::as_slice))
    }
}

#[derive(Default)]
pub(super) struct Settings {
    pub validator: Arguments,
    pub checker: Arguments,
    /// The output validator's arguments for each test, by its input's file.
    pub checker_by_test: BTreeMap<String, Vec<String>>,
    /// The files and folders that give a submission more than its standard input.
    pub extras: Vec<String>,
}

pub(super) fn is_test(name: &str) -> bool {
    let in_a_group = name.starts_with("data/sample/") || name.starts_with("data/secret/");
    in_a_group && name.ends_with(".in") && !name.contains(".files/")
}

/// The words of a string, of a list of them, or of a map from a validator's name to either.
pub(super) fn words(value: &Value) -> Vec<String> {
    match value {
        Value::String(text) => text.split_whitespace().map(str::to_owned).collect(),
        Value::Number(number) => vec![number.to_string()],
        Value::Array(items) => items.iter().flat_map(words).collect(),
        Value::Object(map) => map
            .iter()
            .filter(|(key, _)| *key != "name")
            .flat_map(|(_, value)| words(value))
            .collect(),
        Value::Null | Value::Bool(_) => Vec::new(),
    }
}

impl Settings {
    pub(super) fn read(files: &Files) -> Result<Settings> {
        let mut settings = Settings::default();
        // By the folder or the test that each is for.
        let mut groups = BTreeMap::new();
        for (name, bytes) in files.iter().filter(|(name, _)| name.starts_with("data/")) {
            if let Some((test, _)) = name.split_once(".files/") {
                settings.extras.push(format!("{test}.files"));
            } else if let Some(stem) = name.strip_suffix(".yaml") {
                let group: Group = read_yaml(bytes).map_err(|error| error.within(name))?;
                let place = stem
                    .strip_suffix("/testdata")
                    .or(stem.strip_suffix("/test_group"))
                    .unwrap_or(stem);
                if !words(&group.args).is_empty() {
                    settings.extras.push(name.clone());
                }
                groups.insert(place, group);
            }
        }
        settings.extras.dedup();
        for test in files.keys().filter(|name| is_test(name)) {
            // The nearest file that sets a key holds.
            let own = test.strip_suffix(".in");
            let places = || {
                std::iter::successors(own, |place| place.rsplit_once('/').map(|(above, _)| above))
            };
            let nearest = |key: fn(&Group) -> &Value| {
                places()
                    .filter_map(|place| groups.get(place))
                    .map(key)
                    .find(|value| !value.is_null())
                    .map(words)
                    .unwrap_or_default()
            };
            settings
                .validator
                .0
                .insert(nearest(|group| &group.input_validator_args));
            let for_checker = nearest(|group| &group.output_validator_args);
            settings.checker.0.insert(for_checker.clone());
            settings.checker_by_test.insert(test.clone(), for_checker);
        }
        Ok(settings)
    }
}

/// Replaces `{{name}}` and `{{name.form}}` in all text but the tests and `problem.yaml`.
pub(super) fn fill_in_constants(files: &mut Files, constants: &Map<String, Value>) {
    let written = |value: &Value| {
        value
            .as_str()
            .map_or_else(|| value.to_string(), str::to_owned)
    };
    let mut pairs = Vec::new();
    for (name, value) in constants {
        let plain = value.get("value").unwrap_or(value);
        pairs.extend([
            (name.clone(), written(plain)),
            (format!("{name}.value"), written(plain)),
        ]);
        for (form, value) in value.as_object().into_iter().flatten() {
            pairs.push((format!("{name}.{form}"), written(value)));
        }
    }
    for (name, bytes) in files {
        let is_data = name.starts_with("data/") && !name.ends_with(".yaml");
        if !is_data && let Ok(text) = str::from_utf8(bytes) {
            let fill = |text: String, (key, value): &(String, String)| {
                text.replace(&format!("{{{{{key}}}}}"), value)
            };
            *bytes = pairs.iter().fold(text.to_owned(), fill).into_bytes();
        }
    }
}
