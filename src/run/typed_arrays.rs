//! Holding a JavaScript program's typed arrays to the memory limit. They lie outside the heap, which is all that
//! Node caps.

use super::builder::Builder;
use super::cold::{Cold, Ending, Execution, Request};
use super::language::Family;
use super::program::Program;
use crate::error::Result;

const SCRIPT: &str = "typed_arrays.cjs";
/// What the script leaves with once the program holds too much.
const TOO_MUCH: i32 = 86;
/// No Node is smaller, so a run that stays within this of the limit cannot have passed it.
const LEAST_NODE_MB: u64 = 24;
const WORDS: [&str; 7] = [
    "8Array",
    "ClampedArray",
    "16Array",
    "32Array",
    "64Array",
    "ArrayBuffer",
    "Buffer.alloc",
];

impl Builder<'_> {
    /// Whether a run that ended well held more live data than its limit. If it may have, it is run again with
    /// a script that collects garbage and then measures.
    pub(crate) fn held_too_much(
        &self,
        program: &Program,
        request: Request,
        run: &Execution,
        cold: &Cold,
    ) -> Result<bool> {
        let limit_mb = request.limits.memory_mb;
        if program.language.family != Family::JavaScript
            || run.ending != Ending::Clean
            || run.memory_kb <= (limit_mb + LEAST_NODE_MB) << 10
        {
            return Ok(false);
        }
        let text = program.source.text()?;
        if !WORDS.iter().any(|word| text.contains(word)) {
            return Ok(false);
        }
        let entry = self
            .setup
            .cache()?
            .file(SCRIPT, include_bytes!("typed_arrays.cjs"))?;
        let script = entry.folder.join(SCRIPT);
        let variables = [
            (
                "NODE_OPTIONS",
                format!(
                    "--require {}",
                    serde_json::Value::from(script.to_string_lossy())
                ),
            ),
            ("BANRYE_MEMORY_MB", limit_mb.to_string()),
        ];
        let measured = cold.run(
            program,
            Request {
                variables: &variables,
                readable: Some(&script),
                ..request
            },
        )?;
        Ok(measured.code == Some(TOO_MUCH))
    }
}
