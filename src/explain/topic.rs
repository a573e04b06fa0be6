//! What a built-in problem gives `explain`.

use super::story::Story;
use crate::algo::Observer;

/// How a built-in problem is explained.
pub(crate) struct Topic {
    /// The method that the problem is usually taught by.
    pub textbook: &'static str,
    /// The greatest first number of an input that is traced.
    pub most: i128,
    pub tell: fn(&mut Story, &[i128]),
    /// Runs a method, counting what it does.
    pub count: fn(&str, &[i128], &mut StepCounter),
}

/// An observer that only counts.
#[derive(Default)]
pub(crate) struct StepCounter(pub u64);

impl<Event> Observer<Event> for StepCounter {
    fn see(&mut self, _: Event) {
        self.0 += 1;
    }
}
