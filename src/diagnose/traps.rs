//! The usual traps, each named only where a run shows it.

use super::inquiry::Inquiry;
use super::ranking::{CERTAIN, Ranking};
use super::samples::{Sample, Samples};
use super::trials::{Trials, quality};
use crate::source::instrument::Watch;
use crate::source::outline::{Change, Dialect, Edit, Outline, Place, descendants, line_of};
use crate::words::{Text, why as say};

/// The line of a crash is often only where an earlier mistake shows, so an edit that mends all may outweigh it.
const CRASH: f64 = 0.45;

impl Inquiry<'_> {
    fn overflows_its_stack(&self) -> bool {
        let kinds = ["RecursionError", "StackOverflow", "StackSizeExceeded"];
        self.failure
            .crash()
            .is_some_and(|crash| kinds.contains(&crash.kind.as_str()))
            || self
                .sanitizer
                .is_some_and(|finding| finding.message.contains("stack-overflow"))
    }
}

/// What the failing run says by itself, in any language.
pub(super) fn of_the_run(inquiry: &Inquiry, ranking: &mut Ranking) {
    let crash = inquiry
        .failure
        .crash()
        .and_then(|crash| Some((crash.line?, say::stops_here(&crash.kind))));
    let finding = inquiry
        .sanitizer
        .and_then(|finding| Some((finding.line?, say::sanitizer_here(&finding.message))));
    if let Some((line, reason)) = finding.or(crash).filter(|(line, _)| *line > 0) {
        let is_overflow = inquiry
            .sanitizer
            .is_some_and(|finding| finding.message.contains("integer overflow"));
        ranking.add(
            line,
            if is_overflow {
                3.0 * CRASH
            } else if inquiry.overflows_its_stack() {
                CRASH / 2.0
            } else {
                CRASH
            },
            reason,
        );
    }
}

/// What the build with probes shows.
pub(super) fn of_the_counts(
    inquiry: &Inquiry,
    outline: &Outline,
    samples: &Samples,
    ranking: &mut Ranking,
) {
    let own = &samples.failing[0];
    if let Some(line) = recursive_call(outline, own)
        && inquiry.overflows_its_stack()
    {
        match (inquiry.is_small(), outline.dialect) {
            (true, _) => ranking.add(line, CRASH, say::recursion_never_stops()),
            (false, Dialect::Python) => ranking.add(line, CERTAIN, say::recursion_limit()),
            (false, _) => ranking.add(line, CERTAIN, say::recursion_too_deep()),
        }
    }
    // A hash overflows on passing inputs too.
    let is_usual = |warning| {
        4 * samples
            .passing
            .iter()
            .flat_map(|sample| &sample.counts)
            .filter(|counts| counts.warnings.contains(warning))
            .count()
            > samples.passing.len()
    };
    if let Some(&(watch, line)) = own
        .counts
        .iter()
        .flat_map(|counts| &counts.warnings)
        .find(|warning| !is_usual(warning))
    {
        let reason = match (watch, outline.dialect) {
            (Watch::SortedAsText, _) => say::sorted_as_text(),
            (Watch::Inexact, Dialect::Java) => say::overflows(),
            (Watch::Inexact, _) => say::loses_digits(),
        };
        ranking.add(line, CERTAIN, reason);
    }
}

/// The line of the busiest call by which a function comes back to itself.
fn recursive_call(outline: &Outline, sample: &Sample) -> Option<usize> {
    let mut calls = Vec::new();
    for (index, point) in outline.points.iter().enumerate().filter(|(_, point)| {
        matches!(
            point.place,
            Place::Statement | Place::Declaration | Place::Condition
        )
    }) {
        for name in descendants(point.node)
            .into_iter()
            .filter_map(|node| outline.callee(node))
        {
            let callee = outline
                .functions
                .iter()
                .position(|function| function.name == outline.text_of(name));
            calls.extend(
                point
                    .function
                    .zip(callee)
                    .map(|(caller, callee)| (caller, callee, index, line_of(name))),
            );
        }
    }
    let comes_back = |caller: usize, callee: usize| {
        caller == callee
            || calls
                .iter()
                .any(|call| (call.0, call.1) == (callee, caller))
    };
    let level = |point: usize| {
        sample
            .counts
            .as_ref()
            .map_or(0, |counts| counts.levels[point])
    };
    calls
        .iter()
        .rev()
        .filter(|call| comes_back(call.0, call.1))
        .max_by_key(|call| level(call.2))
        .map(|call| call.3)
}

/// Traps that the output shows, at the line where an edit does away with them.
pub(super) fn of_the_edits(
    inquiry: &Inquiry,
    outline: &Outline,
    is_stale: bool,
    samples: &Samples,
    trials: &Trials,
    ranking: &mut Ranking,
) {
    let best_line = |is_cure: &dyn Fn(&Edit) -> bool| {
        let tried = trials
            .edits
            .iter()
            .zip(&trials.scores)
            .filter_map(|(edit, score)| Some((quality(score.as_ref()?), edit)));
        tried
            .filter(|(quality, edit)| *quality > 0.6 && is_cure(edit))
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, edit)| edit.line)
    };
    let cure = |is_cure: &dyn Fn(&Edit) -> bool| {
        let mut tried = trials.edits.iter().zip(&trials.scores);
        tried
            .find(|(edit, score)| {
                is_cure(edit) && score.as_ref().is_some_and(|score| quality(score) == 1.0)
            })
            .map(|(edit, _)| edit.line)
    };
    if let Some(line) = cure(&|edit| is_stale && edit.change == Change::Reset) {
        ranking.add(line, CERTAIN, say::left_from_before());
    }
    // Even a small input may take a sound recursion deep, as a grid of 40 by 40 does.
    let is_only_deep = inquiry.is_small()
        && inquiry.overflows_its_stack()
        && cure(&|edit| edit.addition().contains("setrecursionlimit")).is_some();
    if let Some(line) = recursive_call(outline, &samples.failing[0])
        && is_only_deep
    {
        ranking.add(line, CERTAIN, say::recursion_limit());
    }
    if let Some(reason) = float_for_integer(inquiry) {
        let mut printing = outline
            .points
            .iter()
            .filter(|point| outline.prints(point))
            .map(|point| point.line);
        let only = printing.next().filter(|_| printing.next().is_none());
        let division = best_line(&|edit| edit.addition().starts_with("//"));
        if let Some(line) = division.or_else(|| best_line(&|_| true)).or(only) {
            ranking.add(line, CERTAIN, reason);
        }
    }
}

/// Why the first wrong token is wrong, if it is the right whole number written as a real one.
fn float_for_integer(inquiry: &Inquiry) -> Option<Text> {
    let mismatch = inquiry.mismatch();
    let wrong = mismatch.wrong.parse::<f64>().ok()?;
    let right = mismatch.right.parse::<i128>().ok()? as f64;
    let slack = if mismatch.wrong.contains(['e', 'E']) {
        1e-5 * right.abs()
    } else {
        0.0
    };
    (mismatch.wrong.contains(['.', 'e', 'E']) && (wrong - right).abs() <= slack)
        .then(|| say::float_for_integer(&mismatch.wrong, &mismatch.right))
}
