//! The commands that a report offers.

use std::borrow::Cow;
use std::path::Path;

use super::reports::NextSteps;
use crate::problem::Problem;
use crate::run::Source;
use crate::words::joined;

/// A command that a shell reads back as `banrye` and these words.
pub(crate) fn shell_command<'a>(words: impl IntoIterator<Item = &'a str>) -> String {
    let words = Vec::from_iter(words);
    if cfg!(windows) {
        for_powershell(&words)
    } else {
        format!("banrye {}", joined(words.into_iter().map(quoted), " "))
    }
}

fn is_plain(word: &str) -> bool {
    !word.is_empty()
        && word
            .chars()
            .all(|letter| letter.is_alphanumeric() || "-_./:=+".contains(letter))
}

/// A word as a C runtime reads it back. Backslashes are doubled only before a quote.
fn for_c_runtime(word: &str) -> String {
    let piece = |piece: &str| piece.to_owned() + &piece[piece.trim_end_matches('\\').len()..];
    format!("\"{}\"", joined(word.split('"').map(piece), "\"\""))
}

fn for_powershell(words: &[&str]) -> String {
    let is_bare = |word: &str| is_plain(&word.replace('\\', "/"));
    // Its versions pass these on differently, unless all are told to leave their quoting to us.
    let is_tricky = |word: &str| {
        word.is_empty() || word.contains('"') || word.ends_with('\\') && !is_bare(word)
    };
    let quoted = |word: &&str| {
        if is_bare(word) {
            return (*word).to_owned();
        }
        let word = if is_tricky(word) {
            for_c_runtime(word)
        } else {
            (*word).to_owned()
        };
        let is_quote = |letter| matches!(letter, '\'' | '‘'..='‛');
        let doubled = word
            .chars()
            .flat_map(|letter| std::iter::repeat_n(letter, 1 + usize::from(is_quote(letter))));
        format!("'{}'", String::from_iter(doubled))
    };
    let command = format!("banrye {}", joined(words.iter().map(quoted), " "));
    if words.iter().any(|word| is_tricky(word)) {
        format!("& {{ $PSNativeCommandArgumentPassing = 'Legacy'; {command} }}")
    } else {
        command
    }
}

fn quoted(word: &str) -> Cow<'_, str> {
    if is_plain(word) {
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
    let can_be_explained = problem.native().is_some()
        || problem.naming.flags.is_empty()
            && !problem.naming.handle.is_empty()
            && !problem.solutions().is_empty();
    NextSteps {
        replay: Some(command("run", problem, source, &["--input", &file])),
        why: (!problem.is_interactive())
            .then(|| command("why", problem, source, &["--input", &file])),
        explain: can_be_explained
            .then(|| shell_command(["explain", &problem.naming.handle, &file])),
        ..NextSteps::default()
    }
}

#[test]
fn words_are_quoted_for_powershell() {
    assert_eq!(
        for_powershell(&["run", r"C:\내 코드\a.py", r".\b.py", "it's $5"]),
        r"banrye run 'C:\내 코드\a.py' .\b.py 'it''s $5'"
    );
    assert_eq!(
        for_powershell(&["--spec", r#""END" a\"#]),
        r#"& { $PSNativeCommandArgumentPassing = 'Legacy'; banrye --spec '"""END"" a\\"' }"#
    );
}
