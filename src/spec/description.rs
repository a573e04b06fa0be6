//! What a description declares, apart from its constructs: its names and its conditions.

use std::collections::BTreeSet;

use super::expr::Expr;
use super::slots::Slots;

/// A condition that rests on more slots than this is only checked.
const MOST_NEEDS: usize = 64;

#[derive(Debug)]
pub(crate) struct Description {
    pub text: String,
    pub slots: Slots,
    pub guides: Vec<Guide>,
    /// Whether taking a part out of an input can put a later number out of its range.
    pub is_interlinked: bool,
}

/// The name that `name = …` gives an item, and its offset in the description.
pub(crate) type Label = Option<(String, usize)>;

/// What follows a `where`.
#[derive(Clone, Debug)]
pub(crate) struct Condition {
    pub expr: Expr,
    pub text: String,
    /// Its offset in the description.
    pub at: usize,
}

impl Condition {
    #[inline]
    pub(crate) fn holds(&self, names: &[i128]) -> bool {
        self.expr.value(names) == Some(1)
    }
}

/// A condition that steers the values before it.
#[derive(Clone, Debug)]
pub(crate) struct Guide {
    pub(super) condition: Expr,
    /// Its offset in the description.
    pub(super) at: usize,
    /// Every slot that it rests on, in order.
    pub(super) needs: Vec<usize>,
}

impl Guide {
    /// Has a condition steer the slots from the offset `from` on. Earlier ones may never lead to it.
    pub(crate) fn install(
        condition: Expr,
        at: usize,
        from: usize,
        slots: &mut Slots,
        guides: &mut Vec<Guide>,
    ) {
        let mut needs = BTreeSet::new();
        let mut waiting = condition.slots();
        while let Some(slot) = waiting.pop() {
            if needs.insert(slot) {
                waiting.extend(slots.sources(slot));
            }
            if needs.len() > MOST_NEEDS {
                return;
            }
        }
        for &slot in &needs {
            if (from..usize::MAX).contains(&slots[slot].settled.0) {
                slots[slot].guides.push(guides.len());
                let peers = Vec::from_iter(
                    needs
                        .iter()
                        .filter(|&&later| slots.follows_beside(slot, later)),
                );
                slots[slot].peers.extend(peers);
            }
        }
        guides.push(Guide {
            condition,
            at,
            needs: needs.into_iter().collect(),
        });
    }
}
