//! What is changed in a source written for BOJ, when it is built on another system.

use super::code::{Code, offsets};
use super::long::with_wide_longs;
use super::microsoft;
use crate::run::language::Family;

/// The ways in which programs ask for the system, to choose between `/dev/stdin` and a file; and BOJ's answers.
fn questions(family: Family) -> &'static [(&'static str, &'static str)] {
    match family {
        Family::JavaScript => &[
            ("process.platform", "\"linux\""),
            ("os.platform()", "\"linux\""),
            ("require('os').platform()", "\"linux\""),
            ("require(\"os\").platform()", "\"linux\""),
            ("os.EOL", "\"\\n\""),
            ("require('os').EOL", "\"\\n\""),
            ("require(\"os\").EOL", "\"\\n\""),
        ],
        Family::Python => &[("sys.platform", "\"linux\""), ("os.name", "\"posix\"")],
        _ => &[],
    }
}

fn is_in_name(letter: char) -> bool {
    letter.is_alphanumeric() || "_$".contains(letter)
}

/// Writes `new` from `at`, and blanks for the rest of `old`.
fn overwrite(text: &mut String, at: usize, old: &str, new: &str) {
    text.replace_range(at..at + old.len(), &format!("{new:0$}", old.len()));
}

fn answer(text: &mut String, question: &str, answer: &str) {
    let is_whole = |&at: &usize| {
        let before = &text[..at];
        let after = &text[at + question.len()..];
        let is_assigned =
            after.trim_start().starts_with('=') && !after.trim_start().starts_with("==");
        !before.ends_with(|letter| is_in_name(letter) || ".'\"{".contains(letter))
            && !after.starts_with(is_in_name)
            && !is_assigned
    };
    for at in Vec::from_iter(
        text.match_indices(question)
            .map(|(at, _)| at)
            .filter(is_whole),
    ) {
        overwrite(text, at, question, answer);
    }
}

fn change_argument(text: &mut String, function: &str, old: &str, new: &str) {
    let is_argument = |&at: &usize| {
        let call = text[..at].trim_end().strip_suffix('(');
        call.is_some_and(|call| call.trim_end().ends_with(function))
            && text[at + old.len()..].trim_start().starts_with(')')
    };
    for at in Vec::from_iter(
        text.match_indices(old)
            .map(|(at, _)| at)
            .filter(is_argument),
    ) {
        overwrite(text, at, old, new);
    }
}

/// Puts macros that gcc always has in place of Linux's own, and ones that it never has in place of other systems'.
fn answer_system_macros(text: &mut String) {
    const OF_LINUX: [&str; 4] = ["__linux__", "__linux", "__unix__", "__unix"];
    const OF_OTHERS: [&str; 6] = [
        "_WIN32",
        "_WIN64",
        "WIN32",
        "__MINGW32__",
        "__MINGW64__",
        "__APPLE__",
    ];
    let answers = OF_LINUX.map(|name| (name, "__GNUC__".to_owned()));
    for (name, answer) in answers
        .into_iter()
        .chain(OF_OTHERS.map(|name| (name, name.to_lowercase())))
    {
        for at in offsets(name, text).into_iter().rev() {
            overwrite(text, at, name, &answer);
        }
    }
}

/// A source without its `#pragma GCC target`s, which name extensions of x86 and only make it faster.
pub(in crate::run) fn without_x86_targets(text: &str) -> String {
    let is_target = |line: &str| {
        line.split_whitespace()
            .collect::<String>()
            .starts_with("#pragmaGCCtarget")
    };
    text.split_inclusive('\n')
        .map(|line| if is_target(line) { "\n" } else { line })
        .collect()
}

/// Gives a capital to a source's own `itoa` or `scanf_s`.
fn rename_microsofts_names(text: &mut String) {
    let original = text.clone();
    let code = Code::of(&original);
    for name in microsoft::taken_by(&code) {
        let mut renamed = name.to_owned();
        renamed[..=name.len() - name.trim_start_matches('_').len()].make_ascii_uppercase();
        if !code.names(&renamed) {
            for at in offsets(name, &original) {
                overwrite(text, at, name, &renamed);
            }
        }
    }
}

/// A comment with these words stands before and after code that banrye has put into a source. That code is written for
/// every system, and asks which one it is on.
pub(crate) const OWN_CODE_FENCE: &str = "banrye: runtime";

/// A source as it is built on `system`. Every line stays where it is.
pub(in crate::run) fn adapted(text: String, family: Family, system: &str) -> String {
    if system == "linux" {
        return text;
    }
    let [before, own, after] = text.splitn(3, OWN_CODE_FENCE).collect::<Vec<_>>()[..] else {
        return adapted_whole(text, family, system);
    };
    let fenced = format!("{OWN_CODE_FENCE}{own}{OWN_CODE_FENCE}");
    adapted_whole([before, OWN_CODE_FENCE, after].concat(), family, system).replacen(
        OWN_CODE_FENCE,
        &fenced,
        1,
    )
}

fn adapted_whole(mut text: String, family: Family, system: &str) -> String {
    for (question, on_boj) in questions(family) {
        answer(&mut text, question, on_boj);
    }
    // On BOJ this loses no input.
    if matches!(family, Family::C | Family::Cpp) {
        change_argument(&mut text, "fflush", "stdin", "0");
        answer_system_macros(&mut text);
    }
    if system != "windows" {
        return text;
    }
    if matches!(family, Family::C | Family::Cpp) {
        rename_microsofts_names(&mut text);
        text = with_wide_longs(&text);
    }
    // The streams are files of those names in the program's own folder.
    for quote in ['"', '\'', '`'] {
        for stream in ["stdin", "stdout"] {
            text = text.replace(
                &format!("{quote}/dev/{stream}{quote}"),
                &format!("{quote}dev//{stream}{quote}"),
            );
        }
    }
    // On BOJ these commands are not found, and print nothing.
    if matches!(family, Family::C | Family::Cpp | Family::Python) {
        for command in ["pause", "PAUSE", "Pause", "cls", "CLS"] {
            for quote in ['"', '\''] {
                change_argument(
                    &mut text,
                    "system",
                    &format!("{quote}{command}{quote}"),
                    "\"rem\"",
                );
            }
        }
    }
    text
}

#[test]
fn an_adapted_source_keeps_its_columns() {
    use Family::{C, JavaScript, Python};
    for (family, source, on_windows) in [
        (
            JavaScript,
            "read(process.platform === 'linux' ? '/dev/stdin' : './dev/stdin')",
            "read(\"linux\"          === 'linux' ? 'dev//stdin' : './dev/stdin')",
        ),
        (
            JavaScript,
            "s.split(os.EOL), pos.EOL",
            r#"s.split("\n"  ), pos.EOL"#,
        ),
        (
            Python,
            "os.name == 'nt'; os.names",
            "\"posix\" == 'nt'; os.names",
        ),
        (
            C,
            "void itoa(int); itoa(1); puts(\"itoa\");",
            "void Itoa(int); Itoa(1); puts(\"itoa\");",
        ),
        (
            C,
            "#if defined(_WIN32) || !__linux__",
            "#if defined(_win32) || !__GNUC__ ",
        ),
        (Python, "os.name = f'{os.name}'", "os.name = f'{os.name}'"),
        (
            C,
            "fflush( stdin ); f(stdin);",
            "fflush( 0     ); f(stdin);",
        ),
        (
            C,
            r#"system ("pause"); puts("pause");"#,
            r#"system ("rem"  ); puts("pause");"#,
        ),
    ] {
        assert_eq!(adapted(source.into(), family, "windows"), on_windows);
        assert_eq!(adapted(source.into(), family, "linux"), source);
    }
}

#[test]
fn banryes_own_code_in_a_source_is_left_as_it_is() {
    let own = format!("// {OWN_CODE_FENCE}\n#ifdef _WIN32\nlong a;\n#endif\n// {OWN_CODE_FENCE}\n");
    assert_eq!(
        adapted(format!("{own}long b;"), Family::C, "windows"),
        format!("{own}long long b;")
    );
}
