//! Seeded randomness that gives the same numbers on every machine.

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

pub(crate) struct Random(SplitMix64);

impl Random {
    pub(crate) fn new(seed: u64) -> Self {
        Random(SplitMix64::seed_from_u64(seed))
    }

    /// One of a seed's independent streams.
    pub(crate) fn stream(seed: u64, index: u64) -> Self {
        Random::new(Random::new(Random::new(seed).word() ^ index).word())
    }

    pub(crate) fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A seed for a generator program. It has 31 bits, so that any language reads it as an `int`.
    pub(crate) fn seed(&mut self) -> u64 {
        self.word() >> 33
    }

    pub(crate) fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.word()) * bound as u128) >> 64) as usize
    }

    pub(crate) fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == 0
    }

    /// Any of `low..=high`, evenly.
    pub(crate) fn between(&mut self, low: i128, high: i128) -> i128 {
        let span = high.abs_diff(low);
        let offset = if span < 1 << 48 {
            (u128::from(self.word()) * (span + 1)) >> 64
        } else {
            loop {
                let bits = (u128::from(self.word()) << 64 | u128::from(self.word()))
                    >> span.leading_zeros();
                if bits <= span {
                    break bits;
                }
            }
        };
        low.wrapping_add_unsigned(offset)
    }

    /// Any of `low..=high`, with every number of bits in the distance from `low` as likely.
    pub(crate) fn any_scale(&mut self, low: i128, high: i128) -> i128 {
        let span = high.abs_diff(low);
        let bits = self.below(129 - span.leading_zeros() as usize) as u32;
        let reach = span.min(u128::MAX.checked_shr(128 - bits).unwrap_or(0));
        self.between(low, low.wrapping_add_unsigned(reach))
    }

    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
