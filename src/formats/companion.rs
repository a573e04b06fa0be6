//! Competitive Companion's JSON, which is also what a cph `.prob` file holds.

use serde::Deserialize;

use super::draft::Draft;
use crate::error::{Error, Result};
use crate::files::read_json;
use crate::problem::Manifest;
use crate::run::Limits;
use crate::words::interop as say;

pub(crate) const MOST_MB: u64 = 16;
const MOST_TESTS: usize = 1000;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "an object")]
struct Task {
    name: String,
    url: Option<String>,
    /// In milliseconds.
    time_limit: Option<f64>,
    /// In megabytes.
    memory_limit: Option<f64>,
    interactive: Option<bool>,
    tests: Vec<Sample>,
    input: Option<Stream>,
    output: Option<Stream>,
    batch: Option<Batch>,
    /// cph's mark on a problem that came from no site.
    local: Option<bool>,
    custom_checker_path: Option<String>,
}

#[derive(Deserialize)]
#[serde(expecting = "an object")]
struct Sample {
    input: String,
    output: String,
}

#[derive(Deserialize)]
#[serde(expecting = "an object")]
struct Stream {
    r#type: String,
}

#[derive(Deserialize)]
#[serde(expecting = "an object")]
struct Batch {
    size: usize,
}

/// The problem, and how many the extension is sending together with it.
pub(crate) fn read(bytes: &[u8]) -> Result<(Draft, usize)> {
    let task: Task = read_json(bytes, "Competitive Companion / cph JSON")?;
    if task.tests.len() > MOST_TESTS {
        return Err(Error::problem(say::package_too_large(MOST_MB, MOST_TESTS)));
    }
    // cph keeps a local problem's source path where the address would be.
    let url = task.url.filter(|url| url.starts_with("http"));
    // It also puts "Local: " before such a problem's name, in the editor's language.
    let is_local = task.local == Some(true) || task.name.starts_with("Local: ");
    let name = match task.name.split_once(": ") {
        Some((_, name)) if is_local => name,
        _ => &*task.name,
    };

    let mut manifest = Manifest::titled(name);
    manifest.time_limit = task
        .time_limit
        .filter(|&limit| limit != 0.0)
        .map(|limit| limit / 1000.0);
    manifest.memory_limit = task
        .memory_limit
        .filter(|&limit| limit != 0.0)
        .map(|limit| limit.ceil() as u64);
    Limits::USUAL
        .with(manifest.time_limit, manifest.memory_limit)
        .map_err(Error::problem)?;
    manifest.url = url;
    manifest.interactive = task.interactive.unwrap_or(false);
    if manifest.url.is_some() && manifest.boj_number().is_none() {
        manifest.language_extras = Some(false);
    }
    let id = manifest.boj_number().unwrap_or(name).to_owned();
    let mut draft = Draft::new(&id, manifest);
    if [task.input, task.output]
        .into_iter()
        .flatten()
        .any(|stream| !stream.r#type.starts_with("std"))
    {
        draft.notes.push(say::uses_files());
    }
    if let Some(path) = task.custom_checker_path.filter(|path| !path.is_empty()) {
        draft.notes.push(say::cph_checker_left_out(path));
    }
    for (number, Sample { input, output }) in (1..).zip(task.tests) {
        let name = format!("sample_{number}");
        // cph has "" for an answer that the user has not typed in. An empty answer is "\n".
        if !output.is_empty() {
            draft.add_test(&name, input.into_bytes(), Some(output.into_bytes()));
        } else if input.trim().is_empty() {
            draft.notes.push(say::blank_test_left_out(number));
        } else {
            draft.notes.push(say::answer_not_typed(&name));
            draft.add_test(&name, input.into_bytes(), None);
        }
    }
    Ok((draft, task.batch.map_or(1, |batch| batch.size)))
}
