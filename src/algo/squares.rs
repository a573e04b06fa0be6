//! An online detector of squares (a block followed at once by itself) that can undo.
//!
//! Digits are packed 32 to a word. Blocks of under 32 digits are compared directly at every step.
//! Longer ones are foreseen, in the manner of Main and Lorentz, at each scale L = 16, 32, 64, …:
//!
//! The second half of a square of period p in 2L..4L contains a stretch of L digits that ends at a
//! multiple of L. So whenever the length is such a multiple, look for the last L digits p places
//! back. A match fixes where that square would end, and one comparison there settles it. Without
//! squares, two matches are more than L apart, so each look finds at most two, in O(L) time.

/// A growing sequence that can tell whether it ends in a repeat.
pub(super) trait Sequence {
    fn length(&self) -> usize;
    /// Appends a digit from 1 to 3, and returns the length of a block that now repeats at the end.
    fn add_digit(&mut self, digit: u8) -> Option<usize>;
    fn take_back(&mut self) -> u8;
}

const SMALLEST_SCALE: usize = 16;
/// Zero digits before the sequence, so that a word can be read at any place. No digit equals them.
const MARGIN: usize = 64;

/// A square that will end at `due`, if the digits keep agreeing.
struct Forecast {
    made_at: u32,
    due: u32,
    period: u32,
}

pub(super) struct Squares {
    /// Two bits a digit, the earliest in the lowest bits. Bits past the end are left over.
    words: Vec<u64>,
    length: usize,
    /// For each scale, in the order made.
    forecasts: Vec<Vec<Forecast>>,
    /// A bit for each length at which a forecast may be due. Bits of undone ones do no harm.
    alarms: Vec<u64>,
}

impl Squares {
    pub(super) fn with_capacity(capacity: usize) -> Self {
        Squares {
            words: vec![0; (MARGIN + capacity) / 32 + 2],
            length: 0,
            forecasts: (0..(capacity / SMALLEST_SCALE).max(1).ilog2() + 1)
                .map(|_| Vec::new())
                .collect(),
            alarms: vec![0; capacity / 64 + 1],
        }
    }

    pub(super) fn digits(&self) -> impl Iterator<Item = u8> {
        (MARGIN..MARGIN + self.length).map(|at| (self.words[at / 32] >> (at % 32 * 2)) as u8 & 3)
    }

    /// The 32 digits before `end`, the last in the highest bits.
    #[inline]
    fn word_before(&self, end: usize) -> u64 {
        let start = MARGIN + end - 32;
        let pair =
            u128::from(self.words[start / 32 + 1]) << 64 | u128::from(self.words[start / 32]);
        (pair >> (start % 32 * 2)) as u64
    }

    /// How many of the last digits, up to `most`, equal those `period` places back.
    #[inline]
    fn agreement(&self, period: usize, most: usize) -> usize {
        let mut agreed = 0;
        while agreed < most {
            let end = self.length - agreed;
            let difference = self.word_before(end) ^ self.word_before(end - period);
            if difference != 0 {
                return most.min(agreed + difference.leading_zeros() as usize / 2);
            }
            agreed += 32;
        }
        most
    }

    fn short_square(&self) -> Option<usize> {
        let last = self.word_before(self.length);
        let mut before = self.word_before(self.length.saturating_sub(32));
        let mut shifted = last;
        (1..2 * SMALLEST_SCALE).find(|period| {
            shifted = shifted << 2 | before >> 62;
            before <<= 2;
            (last ^ shifted) >> (64 - 2 * period) == 0
        })
    }

    fn long_square(&self) -> Option<usize> {
        if self.alarms[self.length / 64] >> (self.length % 64) & 1 == 0 {
            return None;
        }
        self.forecasts
            .iter()
            .enumerate()
            .find_map(|(level, forecasts)| {
                let oldest = self.length.saturating_sub((4 * SMALLEST_SCALE) << level);
                (forecasts.iter().rev())
                    .take_while(|forecast| forecast.made_at as usize >= oldest)
                    .filter(|forecast| forecast.due as usize == self.length)
                    .map(|forecast| forecast.period as usize)
                    .find(|&period| self.agreement(period, period) == period)
            })
    }

    /// How many scales divide the length.
    fn levels(&self) -> usize {
        (self.length.trailing_zeros() + 1).saturating_sub(SMALLEST_SCALE.ilog2()) as usize
    }

    fn forecast(&mut self, level: usize) {
        let scale = SMALLEST_SCALE << level;
        let periods = 2 * scale..(4 * scale).min(self.length - scale + 1);
        let wanted = self.word_before(self.length) >> 32;
        for first in periods.clone().step_by(16) {
            // One word holds the last 16 digits as they stand at each of 16 periods.
            let window = self.word_before(self.length - first);
            let mut hits = (0..16).fold(0u32, |hits, step| {
                hits | u32::from((window >> (32 - 2 * step)) as u32 == wanted as u32) << step
            });
            while hits != 0 {
                let period = first + hits.trailing_zeros() as usize;
                hits &= hits - 1;
                // An agreement of 2L or more was already seen, L digits ago.
                let agreed = self.agreement(period, 2 * scale);
                let due = self.length + period - agreed;
                if (scale..2 * scale).contains(&agreed)
                    && periods.contains(&period)
                    && due / 64 < self.alarms.len()
                {
                    self.alarms[due / 64] |= 1 << (due % 64);
                    let made_at = self.length as u32;
                    let due = due as u32;
                    let period = period as u32;
                    self.forecasts[level].push(Forecast {
                        made_at,
                        due,
                        period,
                    });
                }
            }
        }
    }
}

impl Sequence for Squares {
    fn length(&self) -> usize {
        self.length
    }

    fn add_digit(&mut self, digit: u8) -> Option<usize> {
        let word = (MARGIN + self.length) / 32;
        let shift = (MARGIN + self.length) % 32 * 2;
        self.words[word] = self.words[word] & !(3 << shift) | u64::from(digit) << shift;
        self.length += 1;
        let square = self.short_square().or_else(|| self.long_square());
        if square.is_none() {
            (0..self.levels()).for_each(|level| self.forecast(level));
        }
        square
    }

    fn take_back(&mut self) -> u8 {
        let digit = (self.word_before(self.length) >> 62) as u8;
        let levels = self.levels();
        for forecasts in &mut self.forecasts[..levels] {
            while forecasts
                .pop_if(|forecast| forecast.made_at as usize == self.length)
                .is_some()
            {}
        }
        self.length -= 1;
        digit
    }
}

#[test]
fn agrees_with_direct_comparison_while_copying_and_undoing() {
    let mut random = crate::spec::Random::new(2661);
    let mut packed = Squares::with_capacity(3000);
    let mut plain = Vec::new();
    let mut long_squares = 0;
    let mut period = 1;
    for _ in 0..150_000 {
        // Copying from far back makes the long squares that a random walk would never meet.
        let digit = if period <= plain.len() {
            plain[plain.len() - period]
        } else {
            random.below(3) as u8 + 1
        };
        let square = plain.add_digit(digit);
        assert_eq!(packed.add_digit(digit), square, "after {plain:?}");
        if square.is_some() || plain.len() == 3000 {
            long_squares += usize::from(square > Some(64));
            for _ in 0..plain.len().min(if plain.len() == 3000 {
                2900
            } else {
                1 + random.below(3)
            }) {
                assert_eq!(packed.take_back(), plain.take_back());
            }
            period = 1 + random.below(plain.len().min(600) + 3);
        }
    }
    assert!(
        long_squares > 100,
        "only {long_squares} long squares were met"
    );
}
