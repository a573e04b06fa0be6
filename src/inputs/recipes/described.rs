//! A description's input, by a recipe or in a style.

use super::Made;
use super::provider::{Reach, RecipeProvider};
use super::recipe::{Recipe, Sizes};
use super::styles::Style;
use crate::control::CancelToken;
use crate::spec::{Construct, MOST_THINGS, Random, Room, Spec, Writer};

/// An attempt that grows past this many bytes is abandoned.
pub(crate) const MOST_BYTES: usize = 64 << 20;
/// Bisecting ends when the sizes that fit and that do not are this close, as a share of the size.
const CLOSE_ENOUGH: i128 = 200;

const STYLES_ROOM: Room = Room {
    bytes: MOST_BYTES,
    things: MOST_THINGS,
    is_firm: false,
};

/// Where a draw met its dead end.
pub(in crate::inputs) struct DeadEnd {
    /// The greatest size so far. It is 0 in a small input.
    widest: i128,
    /// Whether smaller sizes would have helped.
    overflowed: bool,
    /// An offset in the description.
    pub at: Option<usize>,
    pub is_too_long: bool,
}

impl Spec {
    /// Whether even its smallest input is more than is ever made.
    pub(in crate::inputs) fn is_too_large(&self) -> bool {
        self.block.extent().least_bytes > MOST_BYTES as u64
    }

    /// An input of at most so many bytes, with smaller sizes than the recipe's if it must be. The caller
    /// validates it.
    pub(crate) fn make(
        &self,
        mut recipe: Recipe,
        most_bytes: usize,
        cancel: &CancelToken,
    ) -> Option<Made> {
        let room = Room {
            bytes: most_bytes,
            things: MOST_THINGS.min(most_bytes),
            is_firm: true,
        };
        let mut text = Vec::new();
        loop {
            match self.write(recipe, room, &mut text, cancel) {
                Ok(Reach { reached, widest }) => {
                    return Some(Made {
                        text,
                        reached,
                        widest,
                    });
                }
                Err(end) if end.overflowed && end.widest > 1 => {
                    recipe.cap = end.widest.min(MOST_THINGS as i128) / 2
                }
                Err(_) => return None,
            }
        }
    }

    /// Appends a valid input, or returns false if this draw met a dead end.
    pub(crate) fn attempt(
        &self,
        random: &mut Random,
        style: Style,
        text: &mut Vec<u8>,
        cancel: &CancelToken,
    ) -> bool {
        if self.is_too_large() {
            return false;
        }
        let start = text.len();
        let recipe = style.recipe(random);
        let Err(end) = self.write(recipe, STYLES_ROOM, text, cancel) else {
            return true;
        };
        // The limits cannot all be met at once, so bisect for the greatest sizes that can.
        let mut fits = 0;
        let mut too_large = end.widest.min(MOST_BYTES as i128);
        let mut trial = Vec::new();
        while too_large - fits > 1 + fits / CLOSE_ENOUGH && !cancel.is_cancelled() {
            let cap = fits.midpoint(too_large);
            if self
                .write(recipe.capped(cap), STYLES_ROOM, &mut trial, cancel)
                .is_ok()
            {
                fits = cap;
                text.splice(start.., trial.drain(..));
            } else {
                too_large = cap;
            }
        }
        fits > 0
    }

    /// Where the small input of this seed meets a dead end, if it does.
    pub(in crate::inputs) fn small_dead_end(
        &self,
        seed: u64,
        cancel: &CancelToken,
    ) -> Option<DeadEnd> {
        let recipe = Style::Small.recipe(&mut Random::new(seed));
        self.write(recipe, STYLES_ROOM, &mut Vec::new(), cancel)
            .err()
    }

    /// Appends one input, or nothing at a dead end.
    fn write(
        &self,
        recipe: Recipe,
        room: Room,
        text: &mut Vec<u8>,
        cancel: &CancelToken,
    ) -> Result<Reach, DeadEnd> {
        let sizes = match recipe.sizes {
            Sizes::Small(_) => Vec::new(),
            _ => self.survey().sizes,
        };
        let start = text.len();
        let mut provider = RecipeProvider::new(recipe, &sizes, room.bytes);
        let mut writer = Writer::new(
            &self.description,
            &mut provider,
            recipe.habits(),
            Random::new(!recipe.seed),
            text,
            room,
            cancel,
        );
        if self
            .block
            .write(&mut writer)
            .and_then(|()| writer.has_room(0, 0))
            .is_some()
        {
            return Ok(provider.reach);
        }
        let end = DeadEnd {
            widest: 0,
            overflowed: writer.overflowed,
            at: writer.stuck_at,
            is_too_long: writer.is_too_long,
        };
        text.truncate(start);
        Err(DeadEnd {
            widest: provider.reach.widest.min(recipe.cap),
            ..end
        })
    }
}
