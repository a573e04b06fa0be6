//! What a Python source needs before it is run.

use super::cache::{Cache, Entry};
use crate::error::Result;

/// A source that is not UTF-8, in the encoding that a comment on its first two lines names.
pub(super) fn as_declared(source: &[u8]) -> Option<String> {
    let text = String::from_utf8_lossy(source);
    let mut comments = text
        .lines()
        .take(2)
        .filter(|line| line.trim_start().starts_with('#'));
    let (_, rest) = comments.find_map(|line| line.split_once("coding"))?;
    let label = rest
        .trim_start_matches([':', '='])
        .split_whitespace()
        .next()?;
    let encoding = encoding_rs::Encoding::for_label(label.as_bytes())?;
    let is_other = str::from_utf8(source).is_err() && encoding != encoding_rs::UTF_8;
    is_other.then(|| encoding.decode(source).0.into_owned())
}

/// Voids a comment such as `# -*- coding: cp949 -*-` on the first two lines, where Python would obey
/// it. The source is written out in UTF-8 whatever it was saved in, so the comment no longer holds.
pub(super) fn without_coding_line(source: &str) -> String {
    let line = |(index, line): (usize, &str)| {
        if index < 2 && line.trim_start().starts_with('#') {
            line.replace("coding", "CODING")
        } else {
            line.to_owned()
        }
    };
    source.split_inclusive('\n').enumerate().map(line).collect()
}

/// The hash seeds under which a program is tried, in place of the random one that a judge has.
pub(crate) const HASH_SEEDS: std::ops::Range<u32> = 0..8;

/// Whether the source may make a set or take a hash. The order of a set of strings follows the seed.
pub(super) fn may_use_hash_order(source: &str) -> bool {
    let mut words = source.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
    let is_set_display = |after: &str| {
        let inside = after.split('}').next().unwrap_or_default();
        !inside.contains(':') && (inside.contains([',', '*']) || inside.contains(" for "))
    };
    words.any(|word| ["set", "frozenset", "hash", "add", "keys"].contains(&word))
        || source.split('{').skip(1).any(is_set_display)
}

/// A folder for `PYTHONPATH`, with which Python finds no installed package.
pub(super) fn package_guard(cache: &Cache) -> Result<Entry> {
    cache.file("sitecustomize.py", include_bytes!("sitecustomize.py"))
}
