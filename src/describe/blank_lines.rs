//! Blank lines in an input. A layout passes over them, but a program that reads by lines counts on each.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::draft::{Doubt, LONGEST_SAMPLE};
use super::layout::Rows;
use super::patterns::pattern;
use super::reading::Reading;
use crate::spec::Spec;
use crate::words::describe as say;

/// No usual input has blank lines in more places of its layout.
const MOST_INSERTED: usize = 4;

/// For each blank line, how many tokens come before it.
fn places(input: &str) -> BTreeSet<usize> {
    let mut tokens = 0;
    let mut places = BTreeSet::new();
    for line in input.lines() {
        match line.split_whitespace().count() {
            0 => _ = places.insert(tokens),
            count => tokens += count,
        }
    }
    places
}

/// In how many places the samples and a description differ about a blank line. `None` if it does not read them.
fn misfits(spec: &Spec, samples: &[&str], may_end_blank: bool) -> Option<usize> {
    let count = |sample: &&str| {
        let written = spec.shape(sample.as_bytes()).ok()?.text();
        let written = String::from_utf8_lossy(&written);
        let written = if may_end_blank {
            written.trim_end()
        } else {
            &written
        };
        Some(
            places(sample)
                .symmetric_difference(&places(written))
                .count(),
        )
    };
    samples.iter().map(count).sum()
}

/// Each description that has one more blank line: after a line, or at an end of a `repeat`.
fn with_one_more(spec: &Spec) -> Vec<Spec> {
    let text = spec.text();
    let inserted = |at: usize, blank: &str| {
        Spec::parse(&format!("{}{blank}{}", &text[..at], &text[at..])).ok()
    };
    let first = pattern!(r"\{(\n *)")
        .captures_iter(text)
        .filter_map(|found| Some((found.get(0)?.end(), format!("\"\"{}", &found[1]))));
    let after = pattern!(r"(?m)^( *)[^\n]*[^{\n]$")
        .captures_iter(text)
        .filter_map(|found| Some((found.get(0)?.end(), format!("\n{}\"\"", &found[1]))));
    let opening = text
        .match_indices(" { ")
        .map(|(at, brace)| (at + brace.len(), "\"\"; ".to_owned()));
    let closing = pattern!(r"[^ \n] \}")
        .find_iter(text)
        .map(|found| (found.end() - " }".len(), "; \"\"".to_owned()));
    let mut places = Vec::from_iter(after.chain(first).chain(opening).chain(closing));
    // The last comes first: a blank line before a sample's only case most likely comes before each.
    places.sort_by_key(|(at, _)| Reverse(*at));
    places
        .iter()
        .filter_map(|(at, blank)| inserted(*at, blank))
        .collect()
}

impl Reading {
    /// Gives the description the samples' blank lines. The result is a doubt, if it may still lack some.
    pub(super) fn add_blank_lines(&self, spec: &mut Spec, samples: &[String]) -> Option<Doubt> {
        let samples = samples
            .iter()
            .map(|it| it.trim())
            .filter(|it| it.len() <= LONGEST_SAMPLE);
        let samples = Vec::from_iter(samples.filter(|it| !places(it).is_empty()));
        // After counted cases, nothing reads a last blank line.
        let may_end_blank = matches!(self.layout.cases, Some((_, Rows::Counted(_))));
        let mut left = misfits(spec, &samples, may_end_blank)?;
        for _ in 0..MOST_INSERTED {
            if left == 0 {
                break;
            }
            let scored = with_one_more(spec)
                .into_iter()
                .filter_map(|it| Some((misfits(&it, &samples, may_end_blank)?, it)));
            match scored.min_by_key(|(misfits, _)| *misfits) {
                Some((misfits, better)) if misfits < left => (left, *spec) = (misfits, better),
                _ => break,
            }
        }
        let asks_for_one = pattern!(
            "빈 ?줄(?:로|이 (?:하나|한|있|주어|들어)|을 사이| (?:하나|한))|(?i:(?:a|one|single|by) (?:blank|empty) line)"
        );
        let asking = self
            .said
            .iter()
            .find(|it| it.is_binding() && asks_for_one.is_match(&it.sentence.written));
        let is_lacking = left > 0 || samples.is_empty() && asking.is_some();
        is_lacking.then(|| Doubt::new(asking, say::lacks_blank_lines()).missing_a_rule())
    }
}
