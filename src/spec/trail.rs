//! What the rounds of a `repeat` are compared by.

/// The values of the rounds that are under way, each with its slot. A word is its letters and then −1.
#[derive(Default)]
pub(crate) struct Trail {
    pub values: Vec<(usize, i128)>,
    /// How many `repeat`s want them.
    pub listeners: usize,
}

impl Trail {
    pub(crate) fn len(&self) -> usize {
        self.values.len()
    }

    pub(crate) fn truncate(&mut self, length: usize) {
        self.values.truncate(length);
    }

    #[inline]
    pub(super) fn push(&mut self, slot: usize, value: i128) {
        if self.listeners > 0 {
            self.values.push((slot, value));
        }
    }

    #[inline]
    pub(super) fn push_word(&mut self, slot: usize, word: &[u8]) {
        if self.listeners > 0 {
            self.values.extend(
                word.iter()
                    .map(|&byte| byte.into())
                    .chain([-1])
                    .map(|value| (slot, value)),
            );
        }
    }
}

/// The fields by which rounds are compared.
#[derive(Clone, Debug, Default)]
pub(crate) struct Key {
    /// None stands for the whole round.
    pub(super) slots: Vec<usize>,
    pub(super) names: String,
    /// Whether each value of those fields counts by itself, as `unique` asks.
    pub(crate) is_pooled: bool,
    /// The slot whose value every round begins with, if there is one.
    pub(super) first: Option<usize>,
}

impl Key {
    /// Whether this is the earliest of its fields.
    pub(crate) fn is_led_by(&self, slot: usize) -> bool {
        self.slots.iter().min() == Some(&slot)
    }

    pub(crate) fn is_whole(&self) -> bool {
        self.slots.is_empty()
    }

    pub(crate) fn holds(&self, slot: usize) -> bool {
        self.is_whole() || self.slots.contains(&slot)
    }

    pub(crate) fn begins_with(&self, slot: usize) -> bool {
        self.first == Some(slot)
    }

    /// What a round with this trail is compared by.
    pub(super) fn of(&self, trail: &[(usize, i128)]) -> Vec<i128> {
        let of_slot = |wanted: Option<usize>| {
            trail
                .iter()
                .filter(move |(slot, _)| wanted.is_none_or(|wanted| wanted == *slot))
                .map(|&(_, value)| value)
        };
        match self.is_whole() {
            true => of_slot(None).collect(),
            false => self
                .slots
                .iter()
                .flat_map(|&slot| of_slot(Some(slot)))
                .collect(),
        }
    }
}
