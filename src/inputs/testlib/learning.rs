//! Learning what a validator reads, from inputs that it accepts.

use std::sync::OnceLock;

use super::drawer::{Attempt, Drawer, DrawingValidator, SMALL_PATIENCE};
use super::model::Model;
use super::planner::Strictness;
use super::session::{Drawn, Session};
use super::sizes::{Ceiling, Plan};
use super::trace::Trace;
use crate::error::Result;
use crate::inputs::Recipe;
use crate::run::Key;

/// Longer examples teach no more, and slow the learning.
pub(crate) const LONGEST_EXAMPLE: usize = 1 << 14;

const BLIND_DRAWS: u64 = 60;

/// All that is known of how to have a validator draw.
pub(crate) struct Learned {
    pub model: Model,
    pub plan: Plan,
    /// The validator's.
    pub source: String,
    /// The name of a key that covers all that this depends on.
    pub identity: String,
    pub ceiling: OnceLock<Result<Ceiling>>,
}

impl Learned {
    pub(crate) fn ceiling_key(&self) -> Key {
        let mut key = Key::new("ceiling");
        key.add(&self.identity);
        key
    }
}

/// None if the validator accepts nothing, or does not end.
pub(crate) fn learn(validator: DrawingValidator, examples: &[Vec<u8>]) -> Result<Option<Model>> {
    let mut session = Session::new(validator.program, validator.cancel);
    let mut trace = Trace::default();
    for example in examples {
        match session.record(example, SMALL_PATIENCE)? {
            Drawn::Accepted(record) => trace.add(&record, true),
            Drawn::Endless => return Ok(None),
            Drawn::Stalled => {
                validator.note_stall();
                return Ok(None);
            }
            _ => {}
        }
    }
    // Blind draws vary what a generator may always print the same, such as a size.
    let nothing = Model::default();
    let mut drawer = Drawer::new(validator, &nothing, None);
    drawer.session = session;
    drawer.patience = SMALL_PATIENCE;
    for seed in 0..BLIND_DRAWS {
        match drawer.attempt(
            Recipe::plain(seed).capped(2 + i128::from(seed % 8)),
            Strictness::Loose,
            LONGEST_EXAMPLE,
        )? {
            Attempt::Made(made, _) => match drawer.session.record(&made.text, SMALL_PATIENCE)? {
                Drawn::Accepted(record) => trace.add(&record, false),
                Drawn::Stalled => validator.note_stall(),
                _ => {}
            },
            Attempt::Stalled => break,
            _ => {}
        }
    }
    Ok((!trace.is_empty()).then(|| Model::learn(&trace)))
}
