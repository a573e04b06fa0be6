//! Lists of numbers.

use crate::spec::Random;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::inputs) enum Numbers {
    Random,
    AnyScale,
    Greatest,
    Least,
    /// All as near to zero as they may be.
    Zero,
    Rising,
    Falling,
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

impl Numbers {
    /// `count` numbers of `low..=high`.
    pub(in crate::inputs) fn list(
        self,
        count: usize,
        low: i128,
        high: i128,
        random: &mut Random,
    ) -> Vec<i128> {
        let zero = 0.clamp(low, high);
        // The value of a rank, with the ranks spread over the whole range.
        let step = high.abs_diff(low).saturating_add(1) as f64 / count as f64;
        let ranked = |rank: usize| low.saturating_add((rank as f64 * step) as i128).min(high);
        let few: Vec<i128> = (0..3).map(|_| random.between(low, high)).collect();
        let mut each = |value: &mut dyn FnMut(usize, &mut Random) -> i128| {
            (0..count)
                .map(|at| value(at, random).clamp(low, high))
                .collect()
        };
        match self {
            Numbers::Random => each(&mut |_, random| random.between(low, high)),
            Numbers::AnyScale => each(&mut |_, random| random.any_scale(low, high)),
            Numbers::Greatest => vec![high; count],
            Numbers::Least => vec![low; count],
            Numbers::Zero => vec![zero; count],
            Numbers::Rising => each(&mut |at, _| ranked(at)),
            Numbers::Falling => each(&mut |at, _| ranked(count - 1 - at)),
            Numbers::OrganPipe => each(&mut |at, _| ranked(2 * at.min(count - 1 - at))),
            Numbers::Few => each(&mut |_, random| random.pick(&few)),
            Numbers::Alternating => each(&mut |at, _| if at % 2 == 0 { high } else { low }),
            Numbers::Bounds => each(&mut |_, random| {
                random.pick(&[
                    low,
                    low,
                    low.saturating_add(1),
                    zero,
                    high.saturating_sub(1),
                    high,
                    high,
                ])
            }),
            Numbers::Round => {
                let digits = high.max(low.saturating_neg()).max(1).ilog10() as usize + 1;
                each(&mut |_, random| {
                    10i128.pow(random.below(digits) as u32)
                        * if low < 0 && random.one_in(2) { -1 } else { 1 }
                })
            }
            Numbers::AgainstMiddlePivot => {
                let mut ranks: Vec<usize> = (0..count).collect();
                (2..count).for_each(|at| ranks.swap(at, at / 2));
                each(&mut |at, _| ranked(ranks[at]))
            }
            Numbers::AgainstMedianOfThree => {
                let half = count / 4 * 2;
                each(&mut |at, _| {
                    ranked(match at {
                        _ if at >= 2 * half => at,
                        _ if at >= half => 2 * (at - half) + 1,
                        _ if at % 2 == 0 => at,
                        _ => half + at - 1,
                    })
                })
            }
            Numbers::AgainstDualPivot => {
                let ranks = against_dual_pivot(count);
                each(&mut |at, _| ranked(ranks[at]))
            }
            Numbers::AgainstBuckets => {
                let (buckets, multiples, filler) =
                    worst_buckets(count as i128, high.saturating_sub(zero));
                let first = zero.saturating_add((buckets - zero.rem_euclid(buckets)) % buckets);
                each(&mut |at, _| match at as i128 {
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
                each(&mut |at, _| match at as i128 {
                    0 => slots + 1,
                    // A table is kept at most two thirds full, and grows fourfold or twofold.
                    at if at <= slots / 3 => {
                        slot = (5 * slot + 1) % slots;
                        slot
                    }
                    _ => 1,
                })
            }
        }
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
