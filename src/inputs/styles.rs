//! Random inputs: at every scale, at the boundaries, and at the limits.

use std::collections::{BTreeSet, HashSet};

use super::recipes::Edges;
use crate::control::CancelToken;
use crate::spec::{
    Construct, Edge, Interval, Letter, Letters, MOST_THINGS, Order, Random, Room, Rules, Sharing,
    Spec, Split, ValueSource, Words, Writer,
};

/// Sizes take their least value once this many bytes are written, so nested counts do not multiply.
pub(super) const ROOMY_BYTES: usize = 8 << 20;
/// An attempt that grows past this many bytes is abandoned.
pub(crate) const MOST_BYTES: usize = 64 << 20;

/// What sort of input to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    /// Short, with small values: one that a person can follow.
    Small,
    /// Sizes of up to a few thousand, and values of any scale.
    Mixed,
    /// Sizes at most this far above their least, and values of at most this many bits.
    Within { length: u32, bits: u32 },
    /// Sizes and the numbers that open the input at their limits, and other values anywhere.
    Largest,
    /// Sizes at their limits, and values in a pattern: all at a limit, equal, sorted or reversed.
    Extreme,
}

impl Style {
    /// After failed attempts, a style that leaves more ways to meet the conditions.
    pub(crate) fn relaxed(self, failures: u32) -> Style {
        match (self, failures) {
            (_, ..4) => self,
            (Style::Largest | Style::Extreme, ..24) => Style::Within {
                length: 1 << (28 - failures),
                bits: 127,
            },
            (Style::Small, ..16) => Style::Within {
                length: 12,
                bits: failures,
            },
            _ => Style::Mixed,
        }
    }
}

/// How the numbers of one input are drawn.
#[derive(Clone, Copy, PartialEq)]
enum Values {
    Even,
    AnyScale,
    Boundaries,
    Top,
    Bottom,
    /// Often equal to the number before, or next to it.
    Echo,
}

/// Where a draw met its dead end.
pub(super) struct DeadEnd {
    /// In the largest styles, how far above their least the sizes went. In the others it is 0.
    widest: i128,
    /// An offset in the description.
    pub at: Option<usize>,
    pub is_too_long: bool,
}

impl Spec {
    /// Whether even its smallest input is more than is ever made.
    pub(super) fn is_too_large(&self) -> bool {
        self.0.block.extent().least_bytes > MOST_BYTES as u64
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
        let Err(DeadEnd {
            widest: mut too_large,
            ..
        }) = self.write(random, style, i128::MAX, text, cancel)
        else {
            return true;
        };
        // The limits cannot all be met at once, so bisect for the greatest sizes that can.
        let mut fits = 0;
        let mut trial = Vec::new();
        while too_large - fits > 1 + fits / 200 && !cancel.is_cancelled() {
            let cap = fits.midpoint(too_large);
            trial.clear();
            if self.write(random, style, cap, &mut trial, cancel).is_ok() {
                fits = cap;
                text.splice(start.., trial.drain(..));
            } else {
                too_large = cap;
            }
        }
        fits > 0
    }

    /// One draw. In the largest styles, sizes go `cap` above their least.
    pub(super) fn write(
        &self,
        random: &mut Random,
        style: Style,
        cap: i128,
        text: &mut Vec<u8>,
        cancel: &CancelToken,
    ) -> Result<(), DeadEnd> {
        let mut values = RandomValues::new(random, style, cap);
        let start = text.len();
        let room = Room {
            bytes: MOST_BYTES,
            things: MOST_THINGS,
            is_firm: false,
        };
        let mut writer = Writer::new(&self.0, &mut values, text, room, cancel);
        let written = self.0.block.write(&mut writer);
        let bytes = writer.written();
        let at = writer.stuck_at;
        let is_too_long = writer.is_too_long || bytes > MOST_BYTES;
        if written.is_some() && bytes <= MOST_BYTES {
            return Ok(());
        }
        text.truncate(start);
        let widest = values.widest;
        match written {
            None => Err(DeadEnd {
                widest: widest.min(MOST_BYTES as i128),
                at,
                is_too_long,
            }),
            // Its last lines took it past the limit, so its sizes are scaled down by as much.
            Some(()) if widest.min(cap) > 0 => {
                let share = MOST_BYTES as f64 / bytes as f64 * 0.995;
                self.write(
                    random,
                    style,
                    (widest.min(cap) as f64 * share) as i128,
                    text,
                    cancel,
                )
            }
            Some(()) => Err(DeadEnd {
                widest: 0,
                at: None,
                is_too_long,
            }),
        }
    }
}

/// Values by chance.
struct RandomValues<'a> {
    random: &'a mut Random,
    /// How far sizes go above their least.
    length: i128,
    /// The same in the largest styles, where they go all the way; and the furthest that one has gone.
    cap: i128,
    widest: i128,
    /// How far values go from the valid number nearest to zero.
    reach: i128,
    values: Values,
    /// Whether lists are left as drawn, with no pattern put on them.
    tidy: bool,
    /// Whether single numbers take their limit: at the start of a largest input, until that fails.
    opening: bool,
    last: i128,
    sharing: Option<Sharing>,
    split: Option<Split>,
}

impl ValueSource for RandomValues<'_> {
    fn random(&mut self) -> &mut Random {
        self.random
    }

    fn size(&mut self, _: Option<usize>, (low, high): Interval, written: usize) -> i128 {
        let roomy = if self.is_largest() {
            ROOMY_BYTES
        } else {
            4096 + 40 * self.length as usize
        };
        if written > roomy {
            return self.random.between(low, high.min(low.saturating_add(1)));
        }
        if self.is_largest() {
            self.widest = self.widest.max(high.saturating_sub(low));
            return high.min(low.saturating_add(self.cap));
        }
        let top = high.min(low.saturating_add(self.length));
        if self.random.one_in(6) {
            top
        } else {
            self.random.between(low, top)
        }
    }

    fn single(&mut self, _: usize, (low, high): Interval) -> i128 {
        if self.opening {
            high
        } else {
            self.value(low, high)
        }
    }

    fn element(&mut self, (low, high): Interval) -> i128 {
        self.value(low, high)
    }

    fn streams(&self) -> bool {
        self.tidy
    }

    fn numbers(&mut self, count: usize, (low, high): Interval, order: Order) -> Option<Vec<i128>> {
        let mut values = match order.distinct {
            true => self.distinct(low, high, count)?,
            false => (0..count).map(|_| self.value(low, high)).collect(),
        };
        self.arrange(&mut values, order);
        Some(values)
    }

    fn words(
        &mut self,
        Words {
            count,
            kinds,
            lengths: (low, high),
            order,
            ..
        }: Words,
        written: usize,
    ) -> Option<Vec<Vec<Letter>>> {
        let mut words = Vec::new();
        let mut seen = HashSet::new();
        let mut bytes = 0;
        for attempt in 0..count * 20 + 100 {
            let length = if attempt > 2 * count {
                self.random.any_scale(low, high)
            } else {
                self.size(None, (low, high), written)
            };
            bytes += usize::try_from(length)
                .ok()
                .filter(|&length| length <= MOST_BYTES - bytes)?;
            let word = self.word(kinds, length as usize);
            if !order.distinct || seen.insert(word.clone()) {
                words.push(word);
            }
            if words.len() == count {
                self.arrange(&mut words, order);
                return Some(words);
            }
        }
        None
    }

    fn nesting(&mut self) -> Letters {
        self.random.pick(&[
            Letters::Random,
            Letters::Random,
            Letters::Random,
            Letters::Nested,
            Letters::Periodic,
        ])
    }

    fn letters(&mut self, rows: usize, columns: usize, kinds: usize) -> Vec<Letter> {
        self.last = self.random.below(kinds) as i128;
        if kinds == 0 {
            vec![0; rows * columns]
        } else {
            self.word(kinds, rows * columns)
        }
    }

    fn matrix(&mut self, rows: usize, columns: usize, range: Interval) -> Option<Vec<i128>> {
        if rows == 0 {
            Some(Vec::new())
        } else {
            self.numbers(rows * columns, range, Order::ANY)
        }
    }

    fn place(&mut self, _: usize, cells: usize, is_free: &dyn Fn(usize) -> bool) -> Option<usize> {
        let mut places = std::iter::repeat_with(|| match self.random.below(6) {
            0 => 0,
            1 => cells - 1,
            _ => self.random.below(cells),
        });
        places.find(|&place| is_free(place))
    }

    fn edges(&mut self, rules: Rules, vertices: usize, count: usize) -> Option<Vec<Edge>> {
        Edges::any_graph(rules, vertices, count, self.random)
    }

    fn branch(&mut self, options: usize) -> usize {
        self.random.below(options)
    }

    fn sharing(&mut self) -> Sharing {
        *self.sharing.get_or_insert_with(|| {
            self.random
                .pick(&[Sharing::OneCase, Sharing::FirstTakesMost, Sharing::Even])
        })
    }

    fn split(&mut self) -> Split {
        if !self.is_largest() {
            return Split::FirstTakesMost;
        }
        *self.split.get_or_insert_with(|| {
            self.random.pick(&[
                Split::Even,
                Split::Even,
                Split::FirstTakesMost,
                Split::LastTakesMost,
            ])
        })
    }

    fn begin_item(&mut self, is_line: bool) {
        self.opening &= is_line;
    }

    fn pattern(&self) -> u8 {
        self.values as u8
    }

    fn set_pattern(&mut self, pattern: u8) {
        use Values::{AnyScale, Bottom, Boundaries, Echo, Even, Top};
        self.values = [Even, AnyScale, Boundaries, Top, Bottom, Echo][usize::from(pattern)];
    }

    fn relax(&mut self, attempt: usize) {
        self.opening = false;
        self.split = Some(Split::FirstTakesMost);
        self.values = if attempt.is_multiple_of(2) {
            Values::Even
        } else {
            Values::AnyScale
        };
    }
}

impl<'a> RandomValues<'a> {
    fn new(random: &'a mut Random, style: Style, cap: i128) -> Self {
        use Values::{AnyScale, Bottom, Boundaries, Echo, Even, Top};
        let any = [
            Even, Even, AnyScale, AnyScale, AnyScale, Boundaries, Boundaries, Echo, Echo, Top,
        ];
        let (length, bits, values) = match style {
            Style::Small => (6, 4, Even),
            Style::Mixed => {
                let length =
                    random.pick(&[3, 5, 5, 8, 8, 8, 12, 12, 12, 20, 20, 20, 40, 40, 150, 600]);
                (
                    if random.one_in(200) { 5000 } else { length },
                    random.pick(&[2, 3, 4, 7, 127, 127, 127, 127]),
                    random.pick(&any),
                )
            }
            Style::Within { length, bits } => (length.into(), bits, random.pick(&any[..9])),
            Style::Largest => (i128::MAX, 127, Even),
            Style::Extreme => (
                i128::MAX,
                127,
                random.pick(&[Top, Top, Bottom, Echo, Boundaries, Even]),
            ),
        };
        RandomValues {
            random,
            length,
            cap,
            widest: 0,
            reach: i128::MAX >> (127 - bits.min(127)),
            values,
            tidy: matches!(style, Style::Small | Style::Largest),
            opening: style == Style::Largest,
            last: 0,
            sharing: None,
            split: None,
        }
    }
    fn is_largest(&self) -> bool {
        self.length == i128::MAX
    }

    fn value(&mut self, low: i128, high: i128) -> i128 {
        let centre = low.max(high.min(0));
        let (low, high) = (
            low.max(centre.saturating_sub(self.reach)),
            high.min(centre.saturating_add(self.reach)),
        );
        let random = &mut *self.random;
        let any_scale =
            |random: &mut Random| match low < centre && (centre == high || random.one_in(2)) {
                true => -random.any_scale(-centre, -low),
                false => random.any_scale(centre, high),
            };
        let nudge = random.pick(&[0, 0, 1, -1]);
        let value = match self.values {
            Values::Even => random.between(low, high),
            Values::Top => high.saturating_sub(if random.one_in(8) {
                random.below(12) as i128
            } else {
                0
            }),
            Values::Bottom => low,
            Values::Echo if !random.one_in(3) => self.last.saturating_add(nudge),
            Values::AnyScale | Values::Echo => any_scale(random),
            Values::Boundaries => {
                let near = any_scale(random);
                let reach = low.unsigned_abs().max(high.unsigned_abs());
                let magnitude = near.unsigned_abs().max(1);
                let edge = match random.below(8) {
                    0 => low,
                    1 => high,
                    2 => near.signum() * near.abs().isqrt().pow(2),
                    3 => near.signum() * 10i128.pow(magnitude.ilog10()),
                    4 if reach >> 31 != 0 => near.signum() << random.pick(&[31, 31, 32, 53, 63]),
                    _ => near.signum() << magnitude.ilog2(),
                };
                edge.saturating_add(nudge)
            }
        };
        self.last = value.clamp(low, high);
        self.last
    }

    fn distinct(&mut self, low: i128, high: i128, count: usize) -> Option<Vec<i128>> {
        let spare = high.abs_diff(low).checked_sub(count as u128 - 1)?;
        let mut chosen = BTreeSet::new();
        if spare > 4 * count as u128 {
            (0..count).for_each(|_| _ = chosen.insert(self.value(low, high)));
            // The pattern repeats itself, so fill up from round about it.
            let centre = self.last;
            let reach = self.reach.max(4 * count as i128);
            let (low, high) = (
                low.max(centre.saturating_sub(reach)),
                high.min(centre.saturating_add(reach)),
            );
            while chosen.len() < count {
                chosen.insert(self.random.between(low, high));
            }
        } else {
            chosen.extend(low..=high);
        }
        let mut values = Vec::from_iter(chosen);
        self.random.shuffle(&mut values);
        values.truncate(count);
        Some(values)
    }

    fn arrange<T: Ord + Clone>(&mut self, values: &mut [T], order: Order) {
        match if self.tidy { 9 } else { self.random.below(10) } {
            0 if !order.distinct => values.fill(values[0].clone()),
            _ if order.sorted => values.sort_unstable(),
            1 => values.sort_unstable(),
            2 => values.sort_unstable_by(|a, b| b.cmp(a)),
            _ => {}
        }
    }

    /// Letters from a part of the alphabet, at times mostly one of them, periodic or mirrored.
    fn word(&mut self, kinds: usize, length: usize) -> Vec<Letter> {
        let kinds = self.reach.min(kinds as i128).max(1) as usize;
        let random = &mut *self.random;
        let favourite = (self.last.unsigned_abs() as usize % kinds) as Letter;
        let bias = if self.tidy {
            1
        } else {
            random.pick(&[1, 1, 1, 3, 12, usize::MAX])
        };
        let mut word: Vec<Letter> = (0..length)
            .map(|_| {
                if random.one_in(bias) {
                    random.below(kinds) as Letter
                } else {
                    favourite
                }
            })
            .collect();
        match (
            if self.tidy { 9 } else { random.below(10) },
            1 + random.below(4),
        ) {
            (0, period) => (period..length).for_each(|at| word[at] = word[at - period]),
            (1, _) => (0..length / 2).for_each(|at| word[length - 1 - at] = word[at]),
            _ => {}
        }
        word
    }
}
