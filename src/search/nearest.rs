//! The passing runs that came nearest to failing.

use crate::judge::Outcome;

#[derive(Default)]
pub(crate) struct Nearest {
    pub slowest: Option<Outcome>,
    pub hungriest: Option<Outcome>,
    pub longest: Option<Outcome>,
}

impl Nearest {
    pub(super) fn consider(&mut self, passed: &Outcome) {
        keep_greater(&mut self.slowest, passed, Outcome::time_for_the_judge);
        keep_greater(&mut self.hungriest, passed, |outcome| {
            outcome.execution.memory_kb
        });
        keep_greater(&mut self.longest, passed, |outcome| {
            outcome.case.input.len()
        });
    }
}

fn keep_greater<T: Ord>(
    kept: &mut Option<Outcome>,
    new: &Outcome,
    measure: impl Fn(&Outcome) -> T,
) {
    if kept
        .as_ref()
        .is_none_or(|kept| measure(new) > measure(kept))
    {
        *kept = Some(new.clone());
    }
}
