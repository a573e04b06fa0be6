//! The two files that SW Expert Academy gives with a problem: `sample_input.txt` and `sample_output.txt`.

use std::path::{Path, PathBuf};

use super::draft::Draft;
use crate::error::{Error, Result};
use crate::files;
use crate::files::read_text;
use crate::problem::Manifest;
use crate::words::interop as say;

const MOST_MB: u64 = 128;

/// Older problems leave out `sample_`, and a browser numbers a second download.
fn is_named(name: &str, half: &str) -> bool {
    let name = name.to_lowercase();
    name.strip_prefix("sample_")
        .unwrap_or(&name)
        .starts_with(half)
        && name.ends_with(".txt")
}

/// The inputs that a path stands for: those in a folder, or that of either file.
pub(crate) fn inputs(path: &Path) -> Vec<PathBuf> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    if path.is_dir() {
        let names = files::names(path).unwrap_or_default().into_iter();
        names
            .filter(|name| is_named(name, "input"))
            .map(|name| path.join(name))
            .collect()
    } else {
        Vec::from_iter(
            (is_named(&name, "input") || is_named(&name, "output"))
                .then(|| path.with_file_name(name.replacen("output", "input", 1))),
        )
    }
}

pub(crate) fn read(inputs: &[PathBuf]) -> Result<Draft> {
    let id = inputs
        .first()
        .and_then(|input| files::parent(input).file_name())
        .unwrap_or_default()
        .to_string_lossy();
    let mut draft = Draft::new(&id, Manifest::titled(&id));
    for (number, input) in (1..).zip(inputs) {
        let name = input.file_name().unwrap_or_default().to_string_lossy();
        let output = input.with_file_name(
            name.replacen("input", "output", 1)
                .replacen("Input", "Output", 1),
        );
        if output == *input || !output.is_file() {
            return Err(Error::problem(say::swea_needs_both(
                &name,
                output.display(),
            )));
        }
        draft.add_test(
            &format!("sample_{number}"),
            read_text(input, MOST_MB)?.into_bytes(),
            Some(read_text(&output, MOST_MB)?.into_bytes()),
        );
    }
    draft.notes.push(say::no_limits_given());
    Ok(draft)
}
