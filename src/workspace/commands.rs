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
    format!(
        "banrye {}",
        if cfg!(windows) {
            for_powershell(&words)
        } else {
            joined(words.into_iter().map(quoted), " ")
        }
    )
}

fn is_plain(word: &str) -> bool {
    !word.is_empty()
        && word
            .chars()
            .all(|letter| letter.is_alphanumeric() || "-_./:=+".contains(letter))
}

fn for_powershell(words: &[&str]) -> String {
    // Its versions pass a double quote on differently, unless `--%` has them pass the rest as it stands.
    let is_verbatim = words
        .iter()
        .any(|word| word.is_empty() || word.contains('"'));
    let quoted = |word: &&str| {
        if is_plain(&word.replace('\\', "/")) {
            return (*word).to_owned();
        } else if !is_verbatim {
            let is_quote = |letter| matches!(letter, '\'' | '‘'..='‛');
            let doubled: String = word
                .chars()
                .flat_map(|letter| std::iter::repeat_n(letter, 1 + usize::from(is_quote(letter))))
                .collect();
            return format!("'{doubled}'");
        }
        // As a C runtime reads it: backslashes are doubled only before a quote.
        let piece = |piece: &str| piece.to_owned() + &piece[piece.trim_end_matches('\\').len()..];
        format!("\"{}\"", joined(word.split('"').map(piece), "\"\""))
    };
    joined(
        is_verbatim
            .then(|| "--%".to_owned())
            .into_iter()
            .chain(words.iter().map(quoted)),
        " ",
    )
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
    NextSteps {
        replay: Some(command("run", problem, source, &["--input", &file])),
        why: Some(command("why", problem, source, &["--input", &file])),
        explain: problem
            .as_built_in()
            .map(|_| shell_command(["explain", &problem.naming.handle, &file])),
        ..NextSteps::default()
    }
}

#[test]
fn words_are_quoted_for_powershell() {
    assert_eq!(
        for_powershell(&["run", r"C:\내 코드\a.py", r".\b.py", "it's $5"]),
        r"run 'C:\내 코드\a.py' .\b.py 'it''s $5'"
    );
    assert_eq!(
        for_powershell(&["--spec", r#""END" a\"#]),
        r#"--% --spec """END"" a\\""#
    );
}
