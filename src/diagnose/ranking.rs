//! The lines in order, each with its evidence.

use std::collections::BTreeMap;

use super::Suspect;
use crate::words::Text;

pub(super) const MOST_LINES: usize = 5;
/// A line with less than this does not stand out. Nor does one with less than a share of the first's.
const LEAST: f64 = 0.1;
const LEAST_SHARE: f64 = 0.1;

/// A first line that scores more than this, as one with a trap does, hides no more of the others.
const STRONG_SCORE: f64 = 1.5;

/// What a trap that a run shows is worth, which no edit comes up to.
pub(super) const CERTAIN: f64 = 3.0;

#[derive(Default)]
struct Line {
    score: f64,
    /// Its weightiest piece of evidence, with its weight.
    reason: Option<(f64, Text)>,
}

#[derive(Default)]
pub(super) struct Ranking {
    lines: BTreeMap<usize, Line>,
}

impl Ranking {
    pub(super) fn add(&mut self, line: usize, weight: f64, reason: Text) {
        let line = self.lines.entry(line).or_default();
        line.score += weight;
        if line
            .reason
            .as_ref()
            .is_none_or(|(heaviest, _)| weight > *heaviest)
        {
            line.reason = Some((weight, reason));
        }
    }

    /// Evidence that orders the lines, and is too weak to name one by.
    pub(super) fn add_quietly(&mut self, line: usize, weight: f64) {
        self.lines.entry(line).or_default().score += weight;
    }

    pub(super) fn standing(&self, line: usize) -> f64 {
        self.lines.get(&line).map_or(0.0, |line| line.score)
    }

    pub(super) fn suspects(&self) -> Vec<Suspect> {
        let mut lines: Vec<_> = self.lines.iter().collect();
        lines.sort_by(|a, b| b.1.score.total_cmp(&a.1.score));
        let least = lines.first().map_or(0.0, |(_, first)| {
            (LEAST_SHARE * first.score.min(STRONG_SCORE)).max(LEAST)
        });
        let suspect = |(&line, about): (&usize, &Line)| {
            Some(Suspect {
                line,
                reason: about.reason.clone()?.1,
            })
        };
        lines
            .into_iter()
            .filter(|(_, line)| line.score >= least)
            .filter_map(suspect)
            .take(MOST_LINES)
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ranked(evidence: &[(usize, f64)]) -> Vec<Suspect> {
        let mut ranking = Ranking::default();
        for &(line, weight) in evidence {
            ranking.add(line, weight, Text::verbatim(weight));
        }
        ranking.suspects()
    }

    fn lines(evidence: &[(usize, f64)]) -> Vec<usize> {
        ranked(evidence)
            .iter()
            .map(|suspect| suspect.line)
            .collect()
    }

    #[test]
    fn evidence_adds_up_and_the_weightiest_is_the_reason() {
        let evidence = [(7, 0.25), (2, 0.6), (7, 0.5)];
        assert_eq!(lines(&evidence), [7, 2]);
        assert_eq!(ranked(&evidence)[0].reason, Text::verbatim(0.5));
    }

    #[test]
    fn equal_scores_go_to_the_earlier_line_and_only_five_are_named() {
        assert_eq!(
            lines(&[9, 8, 7, 6, 5, 4].map(|line| (line, 1.0))),
            [4, 5, 6, 7, 8]
        );
    }

    #[test]
    fn a_weak_line_does_not_stand_out_and_a_trap_does_not_hide_a_fair_one() {
        assert!(lines(&[(1, 0.09)]).is_empty());
        assert_eq!(lines(&[(1, CERTAIN), (2, 0.2), (3, 0.12)]), [1, 2]);
    }
}
