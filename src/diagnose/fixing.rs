//! The first edit that stands up to judging and to a fresh search.

use std::time::Duration;

use super::Fix;
use super::clock::Clock;
use super::inquiry::Inquiry;
use super::ranking::Ranking;
use super::trials::{Aim, Trials, quality};
use crate::control::Progress;
use crate::error::Result;
use crate::judge::make_tests;
use crate::jury::Case;
use crate::run::Source;
use crate::source::outline::{Change, Host, Outline};
use crate::words::{Text, grouped, why as say};

/// What came of judging and searching an edited program.
pub(crate) enum Vetted {
    /// With the number of inputs.
    Passes(u64),
    /// With the case, unless it did not compile.
    Fails(Option<Case>),
    OutOfTime,
}

/// The inner error says why there is none, and what was not tried.
pub(super) fn fix(
    inquiry: &Inquiry,
    outline: &Outline,
    trials: &mut Trials,
    ranking: &Ranking,
    is_merely_slow: bool,
    vet: Vet,
) -> Result<Result<Fix, Text>> {
    let jury = inquiry.submission.jury;
    make_tests(jury)?;
    jury.control.tell(Progress::Fixing);
    let clock = Clock::start(inquiry.time);
    let mut refuted = Vec::new();
    let mut cases = Vec::<Case>::new();
    let left = loop {
        let mut left = candidates(trials, ranking, is_merely_slow);
        left.retain(|index| !refuted.contains(index));
        // What has broken one edit is likely to break those like it, and is cheap to try on them.
        if let Some(case) = cases.pop() {
            refuted.extend(trials.refuted_by(&case, &left, clock.share(15))?);
            continue;
        }
        let Some(&index) = left.first() else {
            let before = trials.waiting.len();
            trials.try_waiting(clock.share(50), Aim::Fix)?;
            if trials.waiting.len() == before {
                break 0;
            }
            continue;
        };
        let edited = trials.edited(index);
        match vet(&edited, clock.left())? {
            Vetted::Passes(inputs) => {
                let source = edited.text()?;
                let name = inquiry.submission.program.source.file_name();
                let diff = similar::TextDiff::from_lines(outline.text, &source)
                    .unified_diff()
                    .context_radius(2)
                    .header(name, name)
                    .to_string();
                return Ok(Ok(Fix {
                    source,
                    diff,
                    inputs,
                }));
            }
            Vetted::Fails(case) => {
                refuted.push(index);
                cases.extend(case);
            }
            Vetted::OutOfTime => break left.len(),
        }
    };
    let tried = if is_merely_slow {
        refuted.len()
    } else {
        trials.scores.iter().flatten().count()
    };
    Ok(Err(match (left, trials.waiting.len()) {
        (0, 0) if is_merely_slow => say::no_quick_fix(),
        (0, 0) => say::no_fix(grouped(tried)),
        (left, untried) => say::no_fix_in_time(grouped(tried), grouped(untried), grouped(left)),
    }))
}

/// The edits that nothing has refuted, the likeliest first.
fn candidates(trials: &Trials, ranking: &Ranking, is_merely_slow: bool) -> Vec<usize> {
    let promise = |index: usize| {
        let edit = &trials.edits[index];
        let quality = match &trials.scores[index] {
            _ if is_merely_slow => (edit.change == Change::Remedy
                && edit.host == Host::Whole
                && !edit.addition().contains("recursion")
                && ranking.blames_a_stream)
                .then_some(1.0),
            Some(score) if score.is_complete && !score.is_refuted => Some(quality(score)),
            _ => None,
        };
        Some((
            quality? * edit.change.weight() + 0.2 * ranking.standing(edit.line),
            index,
        ))
    };
    let mut all: Vec<_> = (0..trials.edits.len()).filter_map(promise).collect();
    all.sort_by(|a, b| b.0.total_cmp(&a.0));
    all.into_iter().map(|(_, index)| index).collect()
}

/// Judges an edited source and searches it afresh, within a time.
pub(crate) type Vet<'a> = &'a dyn Fn(&Source, Duration) -> Result<Vetted>;
