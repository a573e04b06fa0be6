//! The commands that a report offers.

use std::borrow::Cow;
use std::path::Path;

use super::reports::NextSteps;
use crate::problem::Problem;
use crate::run::Source;

/// A command that a shell reads back as `banrye` and these words.
pub(crate) fn shell_command<'a>(words: impl IntoIterator<Item = &'a str>) -> String {
    ["banrye"]
        .into_iter()
        .chain(words)
        .map(quoted)
        .collect::<Vec<_>>()
        .join(" ")
}

fn quoted(word: &str) -> Cow<'_, str> {
    let is_plain = |letter: char| letter.is_alphanumeric() || "-_./:=+".contains(letter);
    if !word.is_empty() && word.chars().all(is_plain) {
        word.into()
    } else if !word.contains('\'') {
        format!("'{word}'").into()
    } else {
        shlex::try_quote(word).unwrap_or_default()
    }
}

/// The command `name` for this program and problem, with more words after them.
pub(super) fn command(name: &str, problem: &Problem, source: &Source, more: &[&str]) -> String {
    let program = if source.name.starts_with('-') {
        format!("./{}", source.name)
    } else {
        source.name.clone()
    };
    let mut words = vec![name];
    if !problem.naming.handle.is_empty() {
        words.push(&problem.naming.handle);
    }
    words.push(&program);
    if let Some(language) = &source.language {
        words.extend(["--compiler", language]);
    }
    words.extend(problem.naming.flags.iter().map(String::as_str));
    words.extend(more);
    shell_command(words)
}

/// The steps that go on from a failing input in a file.
pub(super) fn after_failure(
    problem: &Problem,
    source: &Source,
    input_file: Option<&Path>,
) -> NextSteps {
    let Some(file) = input_file.map(Path::to_string_lossy) else {
        return NextSteps::default();
    };
    NextSteps {
        replay: Some(command("run", problem, source, &["--input", &file])),
        why: Some(command("why", problem, source, &["--input", &file])),
        explain: problem
            .as_built_in()
            .map(|_| shell_command(["explain", &problem.naming.handle, &file])),
        ..NextSteps::default()
    }
}
