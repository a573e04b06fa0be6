//! One walk through a description, which writes the enumerator's next input or meets a dead end.

use super::description::{Condition, Description};
use super::digits::write_number;
use super::expr::{Expr, Interval};
use super::extent::Extent;
use super::letters::Letter;
use super::lookahead::{Later, Lookahead, View};
use super::random::Random;
use super::shape::Size;
use super::spelling::write_letter;
use super::trail::Trail;

/// The most decisions in one input. An enumeration that meets a longer one is not complete.
const MOST_DECISIONS: usize = 1 << 14;

#[derive(Clone, Copy)]
pub(crate) struct Decision {
    pub value: i128,
    /// The value to take next at this weight.
    pub next: Option<i128>,
}

/// What lasts from one walk to the next.
#[derive(Clone)]
pub(crate) struct State {
    pub weight: u128,
    pub next_weight: Option<u128>,
    pub path: Vec<Decision>,
    pub names: Vec<i128>,
    pub bound: Option<Size>,
    /// The most that each name can be, if the input is to stay within the bound's tokens.
    pub caps: Vec<i128>,
    /// Whether an input was passed over for its length.
    pub skipped: bool,
    pub lookahead: Lookahead,
}

/// The first of `low..=high` from `from` on, in the order 0, 1, −1, 2, −2, …
#[inline]
fn first_from(from: i128, low: i128, high: i128) -> Option<i128> {
    let positive = Some(
        if from < 0 {
            from.checked_neg()?.saturating_add(1)
        } else {
            from
        }
        .max(low),
    )
    .filter(|&value| value <= high);
    if low >= 0 {
        return positive;
    }
    let negative = Some((-from.abs().max(1)).min(high)).filter(|&value| value >= low);
    match (positive, negative) {
        (Some(positive), Some(negative)) if -negative < positive => Some(negative),
        _ => positive.or(negative),
    }
}

/// One walk through the description. Each method takes the extent of all that follows it.
pub(crate) struct Walk<'a> {
    pub description: &'a Description,
    pub trail: Trail,
    state: &'a mut State,
    pub text: &'a mut Vec<u8>,
    /// Present when the walk is a random probe.
    random: Option<&'a mut Random>,
    /// If set, a probe's values are at most this far from an end of their range.
    pub from_ends: Option<i128>,
    pub options: f64,
    pub depth: usize,
    weight: u128,
    tokens: u64,
    sum: u128,
}

impl<'a> Walk<'a> {
    pub(crate) fn new(
        description: &'a Description,
        state: &'a mut State,
        text: &'a mut Vec<u8>,
        random: Option<&'a mut Random>,
    ) -> Self {
        Walk {
            description,
            trail: Trail::default(),
            state,
            text,
            random,
            from_ends: None,
            options: 1.0,
            depth: 0,
            weight: 0,
            tokens: 0,
            sum: 0,
        }
    }

    #[inline]
    fn postpone(&mut self, weight: u128) {
        self.state.next_weight = Some(
            self.state
                .next_weight
                .map_or(weight, |next| next.min(weight)),
        );
    }

    /// Whether the finished input has the weight at hand.
    pub(crate) fn lands(&mut self) -> bool {
        if self.weight > self.state.weight {
            self.postpone(self.weight);
        }
        self.weight == self.state.weight
    }

    /// Decides on a value in `low..=high`.
    #[inline]
    pub(crate) fn decide(&mut self, low: i128, high: i128, rest: Extent) -> Option<i128> {
        if self.depth >= MOST_DECISIONS {
            (self.state.skipped, self.options) = (true, f64::INFINITY);
            return None;
        }
        if let Some(random) = &mut self.random {
            if low > high || self.options > 1e15 {
                return None;
            }
            (self.options, self.depth) = (
                self.options * (high.abs_diff(low) as f64 + 1.0),
                self.depth + 1,
            );
            let Some(reach) = self.from_ends else {
                return Some(random.between(low, high));
            };
            let offset = random.between(0, reach.min(high.saturating_sub(low)));
            return Some(if random.one_in(2) {
                low + offset
            } else {
                high - offset
            });
        }
        let floor = self.weight.saturating_add(rest.least_weight);
        let room = self
            .state
            .weight
            .checked_sub(floor)
            .map_or(-1, |room| room.min(i128::MAX as u128 - 1) as i128);
        if let Some(heavy) = first_from(room + 1, low, high) {
            self.postpone(floor.saturating_add(heavy.unsigned_abs()));
        }
        let (low, high) = (low.max(-room), high.min(room));
        let needed = self
            .state
            .weight
            .saturating_sub(self.weight.saturating_add(rest.most_weight));
        let path = &mut self.state.path;
        let planned = path.get(self.depth).map(|decision| decision.value);
        let value = first_from(planned.unwrap_or(needed.try_into().ok()?), low, high)?;
        if room < 0 {
            return None;
        }
        let decision = Decision {
            value,
            next: first_from(if value > 0 { -value } else { 1 - value }, low, high),
        };
        if planned == Some(value) {
            path[self.depth] = decision;
        } else {
            path.truncate(self.depth);
            path.push(decision);
        }
        (self.depth, self.weight) = (self.depth + 1, self.weight + value.unsigned_abs());
        Some(value)
    }

    /// Starts a token, and returns the greatest whole magnitude that the bound leaves it.
    #[inline]
    fn open_token(&mut self, rest: Extent) -> Option<i128> {
        (self.tokens, self.weight) = (self.tokens + 1, self.weight + 1);
        let Some(bound) = self.state.bound else {
            return Some(i128::MAX);
        };
        match self
            .tokens
            .saturating_add(rest.least_tokens)
            .cmp(&(bound.tokens as u64))
        {
            std::cmp::Ordering::Less => Some(i128::MAX),
            std::cmp::Ordering::Equal => Some(
                bound
                    .sum
                    .checked_sub(self.sum.saturating_add(rest.least_sum))?
                    .try_into()
                    .unwrap_or(i128::MAX),
            ),
            std::cmp::Ordering::Greater => None,
        }
    }

    /// A dead end if so much more weight, and then the rest, cannot have the weight at hand.
    pub(crate) fn afford(&mut self, weight: u128, rest: Extent) -> Option<()> {
        let least = self
            .weight
            .saturating_add(weight)
            .saturating_add(rest.least_weight);
        if self.random.is_none() && least > self.state.weight {
            self.postpone(least);
            return None;
        }
        Some(())
    }

    /// Decides on a number, which the caller writes.
    #[inline]
    pub(crate) fn choose_number(
        &mut self,
        (low, high): Interval,
        decimals: u32,
        rest: Extent,
    ) -> Option<i128> {
        let mut most = self.open_token(rest)?;
        let unit = 10i128.pow(decimals);
        if decimals > 0 {
            most = most.saturating_mul(unit).saturating_add(unit - 1);
        }
        let value = self.decide(low.max(-most), high.min(most), rest)?;
        self.sum = self
            .sum
            .saturating_add(if decimals > 0 { value / unit } else { value }.unsigned_abs());
        Some(value)
    }

    #[inline]
    pub(crate) fn number(&mut self, range: Interval, decimals: u32, rest: Extent) -> Option<i128> {
        let value = self.choose_number(range, decimals, rest)?;
        write_number(self.text, value, decimals);
        self.text.push(b' ');
        Some(value)
    }

    /// Decides on the place of one of these words, which the caller writes.
    pub(crate) fn one_of(
        &mut self,
        words: &[String],
        (low, high): Interval,
        rest: Extent,
    ) -> Option<i128> {
        self.open_token(rest)?;
        let place = self.decide(low, high, rest)?;
        self.sum = self
            .sum
            .saturating_add(Extent::literal(&words[place as usize]).least_sum);
        Some(place)
    }

    pub(crate) fn literal(&mut self, word: &str, rest: Extent) -> Option<()> {
        self.open_token(rest)?;
        self.sum = self.sum.saturating_add(Extent::literal(word).least_sum);
        self.text.extend(word.bytes().chain([b' ']));
        Some(())
    }

    /// Writes a word, and gives its length. `allow` is told each letter and how many follow it, and may refuse it.
    pub(crate) fn word(
        &mut self,
        alphabet: &[char],
        (low, high): Interval,
        rest: Extent,
        mut allow: impl FnMut(Letter, usize) -> bool,
    ) -> Option<i128> {
        let high = high.min(self.open_token(rest)?);
        let place = Extent::choice(alphabet.len() as u128 - 1);
        let length = self.decide(
            low,
            high,
            rest.plus(place.times(high.try_into().unwrap_or(usize::MAX))),
        )?;
        self.sum = self.sum.saturating_add(length as u128);
        for left in (0..usize::try_from(length).unwrap_or(usize::MAX)).rev() {
            let letter =
                self.decide(0, alphabet.len() as i128 - 1, rest.plus(place.times(left)))?;
            allow(letter as Letter, left)
                .then(|| write_letter(self.text, alphabet[letter as usize]))?;
        }
        self.text.push(b' ');
        Some(length)
    }

    #[inline]
    pub(crate) fn names(&mut self) -> &mut Vec<i128> {
        &mut self.state.names
    }

    #[inline]
    pub(crate) fn view(&mut self) -> View<'_> {
        View {
            lookahead: &mut self.state.lookahead,
            description: self.description,
            names: &mut self.state.names,
            later: Later::Anything,
        }
    }

    /// The part of a range that the bound and the conditions to come leave a slot.
    #[inline]
    pub(crate) fn window(&mut self, slot: usize, (low, high): Interval) -> Option<Interval> {
        let high = high.min(self.state.caps[slot]);
        self.view().window(slot, (low, high))
    }

    #[inline]
    pub(crate) fn range(&self, low: &Expr, high: &Expr) -> Option<Interval> {
        Some((
            low.value(&self.state.names)?,
            high.value(&self.state.names)?,
        ))
    }

    #[inline]
    pub(crate) fn check(&self, condition: Option<&Condition>) -> Option<()> {
        condition
            .is_none_or(|condition| condition.holds(&self.state.names))
            .then_some(())
    }

    /// The bound's tokens, if there is one.
    pub(crate) fn most_tokens(&self) -> Option<u64> {
        self.state.bound.map(|bound| bound.tokens as u64)
    }

    pub(crate) fn count(&mut self, expr: &Expr) -> Option<usize> {
        let count = expr.value(&self.state.names).filter(|&count| count >= 0)?;
        self.within_reach(count)
    }

    pub(crate) fn within_reach(&mut self, count: i128) -> Option<usize> {
        if count > MOST_DECISIONS as i128 {
            (self.state.skipped, self.options) = (true, f64::INFINITY);
            return None;
        }
        Some(count as usize)
    }
}
