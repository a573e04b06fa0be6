//! Competitive Companion's JSON, which is also what a cph `.prob` file holds.

use serde::Deserialize;

use super::draft::Draft;
use crate::error::{Error, Result};
use crate::files::read_json;
use crate::problem::Manifest;
use crate::run::Limits;
use crate::words::interop as say;

pub(super) const MOST_MB: u64 = 16;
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
pub(super) fn read(bytes: &[u8]) -> Result<(Draft, usize)> {
    let task: Task = read_json(bytes, "Competitive Companion / cph JSON")?;
    if task.tests.len() > MOST_TESTS {
        return Err(Error::problem(say::package_too_large(MOST_MB, MOST_TESTS)));
    }
    // cph keeps a local problem's source path where the address would be.
    let url = task.url.filter(|url| url.starts_with("http"));
    let number = url.as_deref().and_then(|url| {
        url.split_once("acmicpc.net/problem/")?
            .1
            .split(['/', '?', '#'])
            .next()
    });
    let id = number
        .unwrap_or(task.name.strip_prefix("Local: ").unwrap_or(&task.name))
        .to_owned();
    let mut manifest = Manifest::titled(&task.name);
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
    (manifest.url, manifest.interactive) = (url, task.interactive.unwrap_or(false));
    let mut draft = Draft::new(&id, manifest);
    if [task.input, task.output]
        .into_iter()
        .flatten()
        .any(|stream| !stream.r#type.starts_with("std"))
    {
        draft.notes.push(say::uses_files());
    }
    for (number, Sample { input, output }) in (1..).zip(task.tests) {
        // cph leaves the output empty in a test whose answer the user has not typed in.
        let answer = (!output.trim().is_empty()).then(|| output.into_bytes());
        if answer.is_some() || !input.trim().is_empty() {
            draft.add_test(&format!("sample_{number}"), input.into_bytes(), answer);
        }
    }
    Ok((draft, task.batch.map_or(1, |batch| batch.size)))
}
