//! Reading a runtime error's kind and line from how a program ended and what it printed.

use super::language::Family;
use super::program::Program;
use crate::platform::End;

/// A runtime error, by the name that BOJ gives it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Crash {
    pub kind: String,
    pub line: Option<usize>,
}

impl Crash {
    pub(super) fn of_kind(kind: &str) -> Crash {
        Crash {
            kind: kind.to_owned(),
            line: None,
        }
    }

    /// Whether the runtime gave up for want of memory, before or without passing the limit itself.
    pub(super) fn is_out_of_memory(errors: &str) -> bool {
        let signs = [
            "instance of 'std::bad_alloc'",
            "exception of type std::bad_alloc",
            "java.lang.OutOfMemoryError",
            "System.OutOfMemoryException",
            "Garbage collector could not allocate",
            "\nMemoryError",
            "JavaScript heap out of memory",
            "runtime: out of memory",
            "memory allocation of ",
        ];
        signs.iter().any(|sign| errors.contains(sign))
    }

    pub(super) fn diagnose(program: &Program, end: &End, errors: &str) -> Crash {
        let family = program.language.family;
        let mut lines = source_lines(errors, &program.file);
        let line = match family {
            // Python prints the innermost call last.
            Family::Python => lines.last(),
            Family::C | Family::Cpp | Family::Other if !errors.contains("Assertion") => None,
            _ => lines.next(),
        };
        let kind = kind_in(errors, family);
        let fallback = match end {
            // gcc's check of a division traps so on Arm.
            End::Crash(kind)
                if kind == "Trap" && cfg!(all(target_os = "linux", target_arch = "aarch64")) =>
            {
                "DivisionByZero"
            }
            End::Crash(kind) if kind == "Trap" => "IllegalInstruction",
            End::Crash(kind) => kind,
            _ => "NZEC",
        };
        Crash {
            kind: kind
                .filter(|kind| !kind.is_empty())
                .unwrap_or(fallback)
                .to_owned(),
            line,
        }
    }
}

/// What a runtime's messages call the error.
fn kind_in(errors: &str, family: Family) -> Option<&str> {
    let after = |marker: &str| errors.split_once(marker).map(|(_, rest)| name_at(rest));
    let first_of = |kinds: &[(&str, &'static str)]| {
        kinds
            .iter()
            .find(|(sign, _)| errors.contains(sign))
            .map(|&(_, kind)| kind)
    };
    match family {
        Family::Python => {
            let (_, last_call) = errors.rsplit_once("  File \"")?;
            last_call
                .lines()
                .skip(1)
                .find(|line| !line.starts_with(' '))
                .map(name_at)
        }
        Family::Java | Family::Kotlin => {
            thrown_in_java(errors).or(first_of(&[("Main method not found", "NoSuchMethod")]))
        }
        Family::CSharp => {
            let thrown =
                after("Unhandled Exception:\n").map(|name| name.trim_end_matches("Exception"));
            first_of(&[("StackOverflow", "StackOverflow")]).or(thrown)
        }
        Family::JavaScript => {
            let thrown = errors
                .lines()
                .map(name_at)
                .find(|name| name.ends_with("Error"));
            first_of(&[
                ("Maximum call stack size", "StackSizeExceeded"),
                ("ENOENT", "ENOENT"),
            ])
            .or(thrown)
        }
        Family::Rust | Family::Go => first_of(&[
            ("index out of", "IndexOutOfBounds"),
            ("divide by zero", "DivisionByZero"),
            ("overflowed its stack", "StackOverflow"),
            ("stack overflow", "StackOverflow"),
            ("nil pointer", "NilPointer"),
            ("ParseIntError", "ParseIntError"),
            ("panic", "Panic"),
        ]),
        Family::C | Family::Cpp | Family::Other => {
            let thrown =
                after("throwing an instance of '").or(after("uncaught exception of type "));
            thrown.or(first_of(&[
                ("Assertion", "AssertionFailed"),
                ("double free", "DoubleFree"),
                ("Double free", "DoubleFree"),
                ("invalid pointer", "InvalidPointer"),
                ("being freed was not allocated", "InvalidPointer"),
            ]))
        }
    }
}

/// The innermost cause, without its `Exception` or `Error`, unless only something like `IO` would be left.
fn thrown_in_java(errors: &str) -> Option<&str> {
    let (_, rest) = errors.rsplit_once("Caused by: ").or_else(|| {
        errors
            .split_once("Exception in thread \"")?
            .1
            .split_once("\" ")
    })?;
    let name = name_at(rest);
    let short = name
        .strip_suffix("Exception")
        .or(name.strip_suffix("Error"));
    Some(short.filter(|short| short.len() > 2).unwrap_or(name))
}

/// The last part of the qualified name that the text starts with.
fn name_at(text: &str) -> &str {
    let end = text
        .find(|letter: char| !letter.is_alphanumeric() && !"_.:$".contains(letter))
        .unwrap_or(text.len());
    text[..end]
        .trim_end_matches(':')
        .rsplit(['.', ':'])
        .next()
        .unwrap_or_default()
}

/// The line numbers that follow the file's name, as in `Main.cc:12`, `Main.c, line 12` or `Main.py", line 12`.
pub(super) fn source_lines<'a>(errors: &'a str, file: &'a str) -> impl Iterator<Item = usize> + 'a {
    errors
        .split(file)
        .skip(1)
        .filter(move |_| !file.is_empty())
        .filter_map(|rest| {
            let digits = [":", ", line ", ", Line ", "\", line "]
                .into_iter()
                .find_map(|joint| rest.strip_prefix(joint))?;
            digits[..digits
                .find(|letter: char| !letter.is_ascii_digit())
                .unwrap_or(digits.len())]
                .parse()
                .ok()
        })
}

/// What a sanitizer found, and on which line, from an error stream that names the source `file`.
pub(crate) fn sanitizer_finding(errors: &str, file: &str) -> Option<(String, Option<usize>)> {
    let line_after = |marker: &str| Some(errors.split_once(marker)?.1.lines().next()?.to_owned());
    let address = || {
        Some(
            line_after("ERROR: AddressSanitizer: ")?
                .split(" on ")
                .next()?
                .to_owned(),
        )
    };
    let library = || Some(format!("Assertion '{}", line_after("Assertion '")?));
    let uncaught = || {
        ["terminate called", "uncaught exception"]
            .into_iter()
            .find_map(|sign| Some(format!("{sign}{}", line_after(sign)?)))
    };
    let finding = line_after("runtime error: ")
        .or_else(library)
        .or_else(uncaught)
        .or_else(address)
        .filter(|finding| finding != "ABRT")?;
    let start = errors
        .find("runtime error: ")
        .or(errors.find("ERROR: AddressSanitizer"))
        .unwrap_or(0);
    let report = &errors[errors[..start].rfind('\n').unwrap_or(0)..];
    Some((finding, source_lines(report, file).next()))
}
