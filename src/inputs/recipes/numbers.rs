//! Lists of numbers.

use crate::spec::{Interval, Random};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::inputs) enum Numbers {
    Random,
    AnyScale,
    /// Where programs tend to break: on and beside the bounds, squares, and powers of two and of ten.
    Boundaries,
    /// Often equal to the number before, or next to it.
    Echo,
    Greatest,
    /// The greatest, and now and then a little less.
    NearGreatest,
    Least,
    /// All as near to zero as they may be.
    Zero,
    Rising,
    Falling,
    /// Random values in order.
    Sorted,
    Reversed,
    /// One random value throughout.
    Equal,
    /// Rising and then falling.
    OrganPipe,
    Few,
    /// The two bounds in turn.
    Alternating,
    /// The two bounds and their neighbours.
    Bounds,
    /// Powers of ten, whose sums and products land exactly on a round limit.
    Round,
    /// The worst case of a quicksort whose pivot is the middle element.
    AgainstMiddlePivot,
    /// Musser's sequence, against a pivot that is the median of the first, middle and last.
    AgainstMedianOfThree,
    /// The worst case of `Arrays.sort` in Java 7 to 13, which has two pivots.
    AgainstDualPivot,
    /// Multiples of the number of buckets in C++'s `unordered_map`.
    AgainstBuckets,
    /// The slots that a Python `dict` or `set` tries in turn for one key, and then that key.
    AgainstProbing,
}

/// The numbers of buckets that libstdc++ grows through.
const BUCKETS: [i128; 10] = [
    1109, 2357, 5087, 10273, 20753, 42043, 85229, 172933, 351061, 712697,
];

/// The widths in bits at which C's and JavaScript's numbers overflow, with the commonest twice.
const OVERFLOW_BITS: [u32; 5] = [31, 31, 32, 53, 63];

impl Numbers {
    /// Whether a value depends on its place, so that a list must be drawn whole.
    pub(super) fn is_positional(self) -> bool {
        use Numbers::{
            AnyScale, Boundaries, Bounds, Echo, Greatest, Least, NearGreatest, Round, Zero,
        };
        !matches!(
            self,
            Numbers::Random
                | AnyScale
                | Boundaries
                | Echo
                | Greatest
                | NearGreatest
                | Least
                | Zero
                | Bounds
                | Round
        )
    }

    /// One value, which comes after `last`. For `P:1..i`, which gives each vertex its parent, `Greatest` is
    /// a path, `Least` a star, `Rising` a binary tree and `Falling` a deep one.
    pub(super) fn one(self, (low, high): Interval, last: i128, random: &mut Random) -> i128 {
        let zero = 0.clamp(low, high);
        let value = match self {
            Numbers::Greatest => high,
            Numbers::NearGreatest if random.one_in(8) => high.saturating_sub(random.between(0, 11)),
            Numbers::NearGreatest => high,
            Numbers::Least => low,
            Numbers::Zero => zero,
            Numbers::Echo if !random.one_in(3) => last.saturating_add(nudge(random)),
            Numbers::AnyScale | Numbers::Echo => any_scale(low, high, random),
            Numbers::Boundaries => boundary(low, high, random).saturating_add(nudge(random)),
            Numbers::Bounds => random.pick(&[
                low,
                low,
                low.saturating_add(1),
                zero,
                high.saturating_sub(1),
                high,
                high,
            ]),
            Numbers::Round => {
                let most_zeros = high.max(low.saturating_neg()).max(1).ilog10();
                let power = 10i128.pow(random.below(most_zeros as usize + 1) as u32);
                if low < 0 && random.one_in(2) {
                    -power
                } else {
                    power
                }
            }
            Numbers::Rising => low.midpoint(high),
            Numbers::Falling | Numbers::Few => high.saturating_sub(random.between(0, 3)),
            _ => random.between(low, high),
        };
        value.clamp(low, high)
    }

    /// `count` numbers of `low..=high`.
    pub(in crate::inputs) fn list(
        self,
        count: usize,
        low: i128,
        high: i128,
        random: &mut Random,
    ) -> Vec<i128> {
        if self.is_positional() {
            return self.by_place(count, low, high, random);
        }
        let mut last = 0;
        let next = |_| {
            last = self.one((low, high), last, random);
            last
        };
        (0..count).map(next).collect()
    }

    fn by_place(self, count: usize, low: i128, high: i128, random: &mut Random) -> Vec<i128> {
        let zero = 0.clamp(low, high);
        // The value of a rank, with the ranks spread over the whole range.
        let step = high.abs_diff(low).saturating_add(1) as f64 / count as f64;
        let ranked = |rank: usize| low.saturating_add((rank as f64 * step) as i128).min(high);
        let each = |value: &mut dyn FnMut(usize) -> i128| {
            (0..count).map(|at| value(at).clamp(low, high)).collect()
        };
        match self {
            Numbers::Rising => each(&mut |at| ranked(at)),
            Numbers::Falling => each(&mut |at| ranked(count - 1 - at)),
            Numbers::OrganPipe => each(&mut |at| ranked(2 * at.min(count - 1 - at))),
            Numbers::Equal => vec![any_scale(low, high, random); count],
            Numbers::Few => {
                let few = [(); 3].map(|()| random.between(low, high));
                each(&mut |_| random.pick(&few))
            }
            Numbers::Alternating => each(&mut |at| if at % 2 == 0 { high } else { low }),
            Numbers::AgainstMiddlePivot => {
                let mut ranks: Vec<usize> = (0..count).collect();
                (2..count).for_each(|at| ranks.swap(at, at / 2));
                each(&mut |at| ranked(ranks[at]))
            }
            Numbers::AgainstMedianOfThree => {
                each(&mut |at| ranked(against_median_of_three(at, count)))
            }
            Numbers::AgainstDualPivot => {
                let ranks = against_dual_pivot(count);
                each(&mut |at| ranked(ranks[at]))
            }
            Numbers::AgainstBuckets => {
                let (buckets, multiples, filler) =
                    worst_buckets(count as i128, high.saturating_sub(zero));
                let first = zero.saturating_add((buckets - zero.rem_euclid(buckets)) % buckets);
                each(&mut |at| match at as i128 {
                    at if at < filler => zero + 1 + at,
                    at => first.saturating_add((at - filler) % multiples * buckets),
                })
            }
            Numbers::AgainstProbing => {
                let slots = 1i128
                    << (high.saturating_sub(1))
                        .clamp(2, (count as i128).max(2))
                        .ilog2();
                let mut slot = 1;
                each(&mut |at| match at as i128 {
                    0 => slots + 1,
                    // A table is kept at most two thirds full, and grows fourfold or twofold.
                    at if at <= slots / 3 => {
                        slot = (5 * slot + 1) % slots;
                        slot
                    }
                    _ => 1,
                })
            }
            _ => {
                let mut values = Numbers::Random.list(count, low, high, random);
                values.sort_unstable();
                if self == Numbers::Reversed {
                    values.reverse();
                }
                values
            }
        }
    }
}

fn nudge(random: &mut Random) -> i128 {
    random.pick(&[0, 0, 1, -1])
}

/// Any of `low..=high`, with every number of bits in the distance from zero as likely.
fn any_scale(low: i128, high: i128, random: &mut Random) -> i128 {
    let zero = 0.clamp(low, high);
    if low < zero && (zero == high || random.one_in(2)) {
        -random.any_scale(-zero, -low)
    } else {
        random.any_scale(zero, high)
    }
}

/// It may lie outside the range.
fn boundary(low: i128, high: i128, random: &mut Random) -> i128 {
    let near = any_scale(low, high, random);
    let magnitude = near.unsigned_abs().max(1);
    let can_overflow = low.unsigned_abs().max(high.unsigned_abs()) > i32::MAX as u128;
    match random.below(8) {
        0 => low,
        1 => high,
        2 => near.signum() * near.abs().isqrt().pow(2),
        3 => near.signum() * 10i128.pow(magnitude.ilog10()),
        4 if can_overflow => near.signum() << random.pick(&OVERFLOW_BITS),
        _ => near.signum() << magnitude.ilog2(),
    }
}

/// The rank at this place in Musser's sequence, on which a median of three is always a poor pivot.
fn against_median_of_three(at: usize, count: usize) -> usize {
    let half = count / 4 * 2;
    match at {
        _ if at >= 2 * half => at,
        _ if at >= half => 2 * (at - half) + 1,
        _ if at.is_multiple_of(2) => at,
        _ => half + at - 1,
    }
}

/// Ranks with which each round of that sort takes its pivots from the least four elements left.
///
/// It samples five places round the middle, and the second and the fourth become the pivots. With
/// everything else greater, partitioning moves only the five elements that are followed here.
fn against_dual_pivot(count: usize) -> Vec<usize> {
    /// Below this length it sorts by insertion.
    const SHORT: usize = 47;
    // For each place, the place in the input of the element that stands there now.
    let mut origins: Vec<usize> = (0..count).collect();
    let mut ranks = vec![0; count];
    let mut left = 0;
    while count - left >= SHORT {
        let length = count - left;
        let right = count - 1;
        let seventh = length / 8 + length / 64 + 1;
        let middle = left.midpoint(right);
        let samples = [
            middle - 2 * seventh,
            middle - seventh,
            middle,
            middle + seventh,
        ];
        for (rank, place) in (left..).zip(samples) {
            ranks[origins[place]] = rank;
        }
        for (to, from) in samples.into_iter().zip([left + 2, left, left + 1, right]) {
            origins[to] = origins[from];
        }
        origins[right] = origins[left + 3];
        left += 4;
    }
    (left..count).for_each(|rank| ranks[origins[rank]] = rank);
    ranks
}

/// The number of buckets that makes the most work; how many of its multiples to use; and how many
/// other keys must come first, for the table to grow to it.
fn worst_buckets(count: i128, span: i128) -> (i128, i128, i128) {
    let plans = BUCKETS.windows(2).map(|pair| {
        let multiples = (span / pair[1]).clamp(1, pair[1] - 1).min(count.max(1));
        (pair[1], multiples, (pair[0] + 1 - multiples).max(0))
    });
    plans
        .max_by_key(|&(_, multiples, filler)| multiples * (count - filler - multiples / 2))
        .unwrap_or((1, 1, 0))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::spec::made_distinct;

    #[test]
    fn distinct_values_keep_their_order_and_their_range() {
        let mut values = [5, 1, 5, 5, 1];
        assert!(made_distinct(&mut values, 1, 6));
        assert_eq!(values, [4, 1, 5, 6, 2]);
        assert!(!made_distinct(&mut values, 1, 4));
    }

    #[test]
    fn the_sequences_against_quicksort_are_permutations() {
        for shape in [
            Numbers::AgainstMiddlePivot,
            Numbers::AgainstMedianOfThree,
            Numbers::AgainstDualPivot,
        ] {
            for count in 1..400 {
                let mut values = shape.list(count, 1, count as i128, &mut Random::new(1));
                values.sort_unstable();
                assert_eq!(values, Vec::from_iter(1..=count as i128), "{shape:?}");
            }
        }
    }
}
