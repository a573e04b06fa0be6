//! How much input each part of a description can amount to. The enumerator prunes by these bounds.

use super::expr::Interval;
use super::shape::Value;

/// Bounds on a stretch of input. Its *weight* is its tokens, plus the magnitude of each number,
/// length and letter's place in its alphabet: a measure in which lengths and values grow together.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Extent {
    pub least_tokens: u64,
    pub least_bytes: u64,
    pub least_sum: u128,
    pub least_weight: u128,
    pub most_weight: u128,
}

impl Extent {
    #[inline]
    pub(crate) fn plus(self, other: Extent) -> Extent {
        Extent {
            least_tokens: self.least_tokens.saturating_add(other.least_tokens),
            least_bytes: self.least_bytes.saturating_add(other.least_bytes),
            least_sum: self.least_sum.saturating_add(other.least_sum),
            least_weight: self.least_weight.saturating_add(other.least_weight),
            most_weight: self.most_weight.saturating_add(other.most_weight),
        }
    }

    #[inline]
    pub(crate) fn times(self, count: usize) -> Extent {
        self.repeated((count as i128, count as i128))
    }

    pub(crate) fn repeated(self, (least, most): Interval) -> Extent {
        let least = least.max(0) as u128;
        let most = most.max(0) as u128;
        Extent {
            least_tokens: self
                .least_tokens
                .saturating_mul(least.try_into().unwrap_or(u64::MAX)),
            least_sum: self.least_sum.saturating_mul(least),
            least_bytes: self
                .least_bytes
                .saturating_mul(least.try_into().unwrap_or(u64::MAX)),
            least_weight: self.least_weight.saturating_mul(least),
            most_weight: self.most_weight.saturating_mul(most),
        }
    }

    pub(crate) fn either(self, other: Extent) -> Extent {
        Extent {
            least_tokens: self.least_tokens.min(other.least_tokens),
            least_bytes: self.least_bytes.min(other.least_bytes),
            least_sum: self.least_sum.min(other.least_sum),
            least_weight: self.least_weight.min(other.least_weight),
            most_weight: self.most_weight.max(other.most_weight),
        }
    }

    /// What the parts from each index on amount to, with one more entry for the end.
    pub(crate) fn tails(parts: impl Iterator<Item = Extent>) -> Vec<Extent> {
        let mut tails: Vec<Extent> = parts.chain([Extent::default()]).collect();
        for index in (1..tails.len()).rev() {
            tails[index - 1] = tails[index - 1].plus(tails[index]);
        }
        tails
    }

    /// A decision that costs up to `most` and writes nothing.
    pub(crate) fn choice(most: u128) -> Extent {
        Extent {
            most_weight: most,
            ..Extent::default()
        }
    }

    pub(crate) fn number((low, high): Interval, decimals: u32) -> Extent {
        let least = low.max(high.min(0)).unsigned_abs();
        let most = low.unsigned_abs().max(high.unsigned_abs());
        let least_sum = least / 10u128.pow(decimals);
        Extent {
            least_tokens: 1,
            least_bytes: u64::from(least.max(1).ilog10()) + 2,
            least_sum,
            least_weight: least + 1,
            most_weight: most + 1,
        }
    }

    pub(crate) fn word((low, high): Interval, letters: usize) -> Extent {
        let least = low.max(0) as u128;
        let most = high.max(1) as u128;
        let most_weight = most.saturating_mul(letters as u128).saturating_add(1);
        Extent {
            least_tokens: 1,
            least_bytes: u64::try_from(least + 1).unwrap_or(u64::MAX),
            least_sum: least,
            least_weight: least + 1,
            most_weight,
        }
    }

    pub(crate) fn literal(word: &str) -> Extent {
        let least_sum = Value::of(word.as_bytes()).magnitude().0;
        Extent {
            least_tokens: 1,
            least_bytes: word.len() as u64 + 1,
            least_sum,
            least_weight: 1,
            most_weight: 1,
        }
    }
}
