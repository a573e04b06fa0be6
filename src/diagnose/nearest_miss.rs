//! What came nearest to the real judge's verdict, when nothing failed here.

use super::cost::busiest_line;
use crate::error::Result;
use crate::judge::{Outcome, Submission, sanitize};
use crate::verdict::Verdict;
use crate::words::{Text, grouped, why as say};

/// The passing runs that a nearest miss is chosen from.
pub(crate) struct Passes<'a> {
    pub slowest: &'a Outcome,
    pub hungriest: &'a Outcome,
    pub longest: &'a Outcome,
}

pub(crate) fn nearest_miss(
    submission: &Submission,
    verdict: Verdict,
    passes: &Passes,
) -> Result<Text> {
    let limits = submission.limits;
    let bytes = |outcome: &Outcome| grouped(outcome.case.input.len());
    let percent = |share: f64| (100.0 * share).round();
    match verdict {
        Verdict::TimeLimitExceeded => {
            let slowest = passes.slowest;
            let share = slowest.time_for_the_judge().div_duration_f64(limits.time);
            let mut facts = vec![say::slowest_input(bytes(slowest), percent(share))];
            let busiest = busiest_line(submission, &slowest.case.input)?;
            facts.extend(busiest.map(|(line, share)| say::busiest_line(line, percent(share))));
            Ok(Text::join(&facts, " "))
        }
        Verdict::MemoryLimitExceeded => {
            let kilobytes = passes.hungriest.execution.memory_kb;
            let share = kilobytes as f64 / (limits.memory_mb << 10) as f64;
            Ok(say::hungriest_input(
                bytes(passes.hungriest),
                grouped(kilobytes),
                percent(share),
            ))
        }
        _ => {
            let tried = [passes.longest, passes.slowest, passes.hungriest];
            let found = tried
                .into_iter()
                .find_map(|outcome| Some((outcome, sanitize(submission, outcome)?)));
            Ok(match found {
                Some((outcome, finding)) => match finding.line {
                    Some(line) => say::passes_by_luck_at(bytes(outcome), line, &finding.message),
                    None => say::passes_by_luck(bytes(outcome), &finding.message),
                },
                None => say::nothing_came_near(bytes(passes.longest)),
            })
        }
    }
}
