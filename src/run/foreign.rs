//! Making a program that was written for BOJ's Linux behave alike on another system, or saying that it may not.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::cache::{Cache, Entry, Key};
use super::language::{Family, Language};
use super::toolchain::identity;
use crate::error::{Error, Result};
use crate::files;
use crate::words::{Text, run as say};

/// The stack that a Windows program reserves, if it has 64-bit addresses and if not.
const STACK_BYTES: (u64, u32) = (1 << 30, 256 << 20);

/// A source as it is built on `system`. Every line and column stays where it is.
pub(super) fn adapted(mut text: String, family: Family, system: &str) -> String {
    // `process.platform === "linux" ? "/dev/stdin" : "input.txt"` is how most of them read.
    if family == Family::JavaScript && system != "linux" {
        const ASKED: &str = "process.platform";
        let is_whole = |&at: &usize| {
            !text[..at]
                .ends_with(|before: char| before.is_alphanumeric() || "._$'\"".contains(before))
        };
        for at in Vec::from_iter(text.match_indices(ASKED).map(|(at, _)| at).filter(is_whole)) {
            text.replace_range(
                at..at + ASKED.len(),
                &format!("{:1$}", "\"linux\"", ASKED.len()),
            );
        }
    }
    // On Windows the streams are files of those names in the program's own folder.
    for quote in ['"', '\'', '`'].into_iter().filter(|_| system == "windows") {
        for stream in ["stdin", "stdout"] {
            text = text.replace(
                &format!("{quote}/dev/{stream}{quote}"),
                &format!("{quote}dev//{stream}{quote}"),
            );
        }
    }
    text
}

/// What in a C or C++ source may give another verdict on `system` than on BOJ.
pub(super) fn cautions(text: &str, name: &str, system: &str, is_arm: bool) -> Vec<Text> {
    let code = super::java::tokens(text);
    let is_long = |at: Option<usize>| at.and_then(|at| code.get(at)) == Some(&"long");
    let is_alone = |at: usize| {
        is_long(Some(at))
            && !is_long(at.checked_sub(1))
            && !matches!(code.get(at + 1), Some(&("long" | "double")))
    };
    let has = |pair: [&str; 2]| code.windows(2).any(|found| found == pair);
    let all = [
        (
            system == "windows" && (0..code.len()).any(is_alone),
            say::long_is_short(name),
        ),
        (
            system == "windows" && has(["rand", "("]),
            say::rand_is_small(name),
        ),
        (
            system == "macos" && is_arm && has(["long", "double"]),
            say::long_double_is_short(name),
        ),
    ];
    all.into_iter()
        .filter_map(|(holds, caution)| holds.then_some(caution))
        .collect()
}

/// The header that a compiler could not find, if it is one that BOJ's had.
pub(super) fn missing_header(messages: &str) -> Option<&str> {
    let line = messages
        .lines()
        .find(|line| line.contains("No such file") || line.contains("file not found"))?;
    let was_there = |word: &&str| {
        [
            "sys/",
            "ext/",
            "bits/",
            "unistd.h",
            "immintrin.h",
            "x86intrin.h",
        ]
        .iter()
        .any(|start| word.starts_with(start))
    };
    line.rsplit_once("error: ")?
        .1
        .split([' ', '\'', ':'])
        .find(was_there)
}

/// Sets the stack in a Windows executable's header, which is the only place that the system takes it from.
fn widen_stack(image: &mut [u8]) -> Option<()> {
    let signature = u32::from_le_bytes(*image.get(0x3c..)?.first_chunk()?) as usize;
    let optional = image
        .get_mut(signature..)?
        .split_at_mut_checked(24)
        .filter(|(first, _)| first.starts_with(b"PE\0\0"))?
        .1;
    let size = match optional.first_chunk()? {
        [0x0b, 0x02] => STACK_BYTES.0.to_le_bytes().to_vec(),
        _ => STACK_BYTES.1.to_le_bytes().to_vec(),
    };
    optional
        .get_mut(72..72 + size.len())?
        .copy_from_slice(&size);
    Some(())
}

/// Copies a Windows executable, or rewrites it, with a stack like the judge's.
pub(super) fn copy_with_stack(from: &Path, to: &Path) -> io::Result<()> {
    let mut image = fs::read(from)?;
    widen_stack(&mut image).ok_or(io::ErrorKind::InvalidData)?;
    fs::write(to, image)
}

/// On Windows, a copy of Python or Node with such a stack, and the entry that holds it. None for one
/// that cannot be copied, as the Store's cannot.
pub(super) fn roomy_interpreter(
    tool: &Path,
    language: &Language,
    cache: &Cache,
) -> Result<Option<(PathBuf, Entry)>> {
    let needs_one = cfg!(windows) && matches!(language.family, Family::Python | Family::JavaScript);
    let Some(name) = tool.file_name().filter(|_| needs_one) else {
        return Ok(None);
    };
    let (home, is_python) = (files::parent(tool), language.family == Family::Python);
    let entry = cache.entry(
        Key::new("roomy interpreter").add(identity(tool)),
        |folder| {
            let libraries = files::names(home)
                .unwrap_or_default()
                .into_iter()
                .filter(|name| is_python && name.ends_with(".dll") && !name.starts_with("api-ms-"));
            // As a virtual environment has it, so that the copy finds its library.
            fs::write(
                folder.join("pyvenv.cfg"),
                format!("home = {}\n", home.display()),
            )
            .map_err(Error::at(folder))?;
            Ok(copy_with_stack(tool, &folder.join(name)).and_then(|()| {
                libraries
                    .into_iter()
                    .try_for_each(|name| fs::copy(home.join(&name), folder.join(name)).map(drop))
            }))
        },
    )?;
    Ok(entry.ok().map(|entry| (entry.folder.join(name), entry)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_adapted_source_keeps_its_columns() {
        let source = "read(process.platform === 'linux' ? '/dev/stdin' : './dev/stdin')";
        assert_eq!(
            adapted(source.into(), Family::JavaScript, "windows"),
            "read(\"linux\"          === 'linux' ? 'dev//stdin' : './dev/stdin')"
        );
        assert_eq!(adapted(source.into(), Family::JavaScript, "linux"), source);
    }

    #[test]
    fn only_a_lone_long_is_warned_of() {
        let count = |source| cautions(source, "a.c", "windows", false).len();
        assert_eq!(
            [
                "unsigned long n;",
                "long long int n; long double x; // long",
                "puts(\"long\");"
            ]
            .map(count),
            [1, 0, 0]
        );
        assert_eq!(
            cautions("long n; long double x;", "a.c", "macos", true).len(),
            1
        );
    }

    #[test]
    fn a_missing_header_of_the_judges_is_told_from_a_misspelt_one() {
        assert_eq!(
            missing_header("Main.cc:1:10: fatal error: sys/mman.h: No such file or directory"),
            Some("sys/mman.h")
        );
        assert_eq!(
            missing_header("Main.cc:1:10: fatal error: 'ext/rope' file not found"),
            Some("ext/rope")
        );
        assert_eq!(
            missing_header("Main.cc:1:10: fatal error: studio.h: No such file or directory"),
            None
        );
    }
}
