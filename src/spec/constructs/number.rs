//! `N:1..9`, and lists of such numbers.

use super::among::Among;
use super::field::{Field, List};
use super::order::{Order, Seen};
use crate::error::Result;
use crate::spec::aggregates::{Fitting, made_distinct};
use crate::spec::arguments::Sort;
use crate::spec::digits::write_padded;
use crate::spec::distinct_rounds::Taken;
use crate::spec::enumeration::Walk;
use crate::spec::export::{expr, literal};
use crate::spec::expr::{Expr, Interval};
use crate::spec::extent::Extent;
use crate::spec::parse::Parser;
use crate::spec::provider::Role;
use crate::spec::random::Random;
use crate::spec::read::{Read, Reader};
use crate::spec::scope::Each;
use crate::spec::slots::{Fold, Slots};
use crate::spec::write::Writer;
use crate::words::input as say;

const MOST_WIDTH: i128 = 38;

#[derive(Clone, Debug)]
pub(super) struct Number {
    pub low: Expr,
    pub high: Expr,
    decimals: u32,
    /// How many digits its whole part has, with leading zeros. 0 for as many as it takes.
    width: u8,
    /// The most digits that its whole part can have.
    most_digits: usize,
    /// The words that are written in place of 0, 1, 2 and so on.
    among: Option<Among>,
    /// Whether its bounds name the index of a round or of a value.
    follows_index: bool,
}

fn whole_digits((low, high): Interval, decimals: u32) -> usize {
    let whole = low.unsigned_abs().max(high.unsigned_abs()) / 10u128.pow(decimals);
    whole.max(1).ilog10() as usize + 1
}

impl Number {
    pub(super) fn integer(low: Expr, high: Expr) -> Number {
        Number {
            low,
            high,
            decimals: 0,
            width: 0,
            most_digits: usize::MAX,
            among: None,
            follows_index: false,
        }
    }

    pub(super) fn parse(parser: &mut Parser) -> Result<Number> {
        if let Some(among) = Among::parse(&mut parser.lexer)? {
            let last = Expr::Number(among.words.len() as i128 - 1);
            return Ok(Number {
                among: Some(among),
                ..Number::integer(Expr::Number(0), last)
            });
        }
        let (low, high, decimals) = parser.range()?;
        let slots = &parser.lexer.slots;
        let follows_index = low
            .slots()
            .into_iter()
            .chain(high.slots())
            .any(|slot| slots[slot].is_index);
        let most_digits = whole_digits(
            (
                low.interval(&slots.ranges).0,
                high.interval(&slots.ranges).1,
            ),
            decimals,
        );
        let mut number = Number {
            decimals,
            follows_index,
            most_digits,
            ..Number::integer(low, high)
        };
        if parser.lexer.eat("{") {
            let at = parser.lexer.at;
            match parser.lexer.integer()? {
                Expr::Number(width) if (most_digits as i128..=MOST_WIDTH).contains(&width) => {
                    (number.width, number.most_digits) = (width as u8, width as usize)
                }
                _ => {
                    return Err(parser
                        .lexer
                        .error_at(at, say::bad_width(most_digits, MOST_WIDTH)));
                }
            }
            parser.lexer.expect("}")?;
        }
        Ok(number)
    }

    pub(super) fn meaning(&self) -> Each {
        self.among
            .as_ref()
            .map_or(Each::Number(self.decimals), |among| {
                Each::Word(among.words.clone())
            })
    }

    pub(super) fn sort(&self, range: Interval) -> Sort {
        self.among
            .as_ref()
            .map_or(Sort::number(range, self.decimals), Among::sort)
    }

    pub(super) fn extent(&self, range: Interval) -> Extent {
        self.among
            .as_ref()
            .map_or_else(|| Extent::number(range, self.decimals), Among::extent)
    }

    pub(super) fn first_letters(&self, (low, _): Interval) -> Vec<char> {
        match &self.among {
            Some(among) => among
                .words
                .iter()
                .filter_map(|word| word.chars().next())
                .collect(),
            None => ('0'..='9').chain((low < 0).then_some('-')).collect(),
        }
    }

    /// Whether this letter after it could be taken for more of it.
    pub(super) fn may_run_into(&self, letter: char, (low, high): Interval) -> bool {
        let nearest = low.max(high.min(0));
        let is_fixed = self.width > 0
            || self.decimals > 0
            || whole_digits((nearest, nearest), 0) == self.most_digits;
        self.among
            .as_ref()
            .map_or(letter.is_ascii_digit() && !is_fixed, |among| {
                among.may_run_into(letter)
            })
    }

    /// Appends a value, and a space.
    #[inline]
    pub(super) fn spell(&self, value: i128, text: &mut Vec<u8>) {
        match &self.among {
            Some(among) => text.extend_from_slice(among.words[value as usize].as_bytes()),
            None => write_padded(text, value, self.decimals, self.width),
        }
        text.push(b' ');
    }

    /// How much of a token's beginning is such a number.
    fn length_in(&self, token: &[u8]) -> usize {
        let digits = |from: usize, most: usize| {
            from + token[from..]
                .iter()
                .take(most)
                .take_while(|byte| byte.is_ascii_digit())
                .count()
        };
        let whole = digits(usize::from(token.starts_with(b"-")), self.most_digits);
        if self.decimals > 0 && token.get(whole) == Some(&b'.') {
            digits(whole + 1, self.decimals as usize)
        } else {
            whole
        }
    }

    #[inline]
    fn read_one(
        &self,
        field: &Field,
        range: Interval,
        place: Option<(usize, usize)>,
        reader: &mut Reader,
    ) -> Read<i128> {
        let value = match &self.among {
            Some(among) => among.read(field.slot, field.joins, reader, || field.title(place))?,
            None => {
                let token = reader.part(field.joins, |token| self.length_in(token));
                let value =
                    reader.number(range, &self.high, self.decimals, || field.title(place))?;
                if self.width > 0 {
                    if token
                        .iter()
                        .take_while(|&&byte| byte != b'.')
                        .filter(|byte| byte.is_ascii_digit())
                        .count()
                        != usize::from(self.width)
                    {
                        return Err(reader.mismatch(say::named(
                            field.title(place),
                            say::with_digits(self.width),
                        )));
                    }
                    reader
                        .last_kept()
                        .into_iter()
                        .for_each(|token| token.width = self.width);
                }
                reader.tell(|sink| sink.number(field.slot, value, self.decimals));
                value
            }
        };
        reader.trail.push(field.slot, value);
        Ok(value)
    }

    #[inline]
    pub(super) fn read_single(&self, field: &Field, reader: &mut Reader) -> Read {
        let mut range = reader.range(&self.low, &self.high)?;
        if let Some(mut view) = reader
            .mending()
            .filter(|view| !view.description.slots[field.slot].is_size)
        {
            range = view.window(field.slot, range).unwrap_or(range);
        }
        reader.names[field.slot] = self.read_one(field, range, None, reader)?;
        Ok(())
    }

    pub(super) fn read_list(
        &self,
        field: &Field,
        list: &List,
        count: usize,
        reader: &mut Reader,
    ) -> Read {
        let first = reader.numbers.len();
        let mut seen = Seen::new(list.order);
        let mut ranges = Vec::new();
        let mends = reader.mending().is_some() && self.among.is_none();
        for index in 1..=count {
            if let Some(slot) = list.index {
                reader.names[slot] = index as i128;
            }
            let range = reader.range(&self.low, &self.high)?;
            if mends {
                ranges.push(range);
            }
            let value = self.read_one(field, range, Some((index, count)), reader)?;
            seen.admit(value)
                .map_err(|breach| reader.fault(breach.in_list(&field.name, reader.last_token())))?;
        }
        if reader.description.slots.tallies(field.slot).is_empty() {
            return Ok(());
        }
        let mut values = reader.numbers[first..].to_vec();
        if let Some(mut view) = reader.mending()
            && mends
        {
            Fitting {
                values: &mut values,
                ranges,
                is_distinct: list.order.distinct,
                reserved: Vec::new(),
            }
            .fit(field.slot, &mut view, &mut Random::new(0));
            let tokens = reader
                .record
                .iter_mut()
                .flat_map(|record| record.shape.tokens.iter_mut().rev());
            tokens
                .zip(values.iter().rev())
                .for_each(|(token, &value)| token.set(value));
        }
        reader.total(field.slot, &values)
    }

    pub(super) fn write_single(&self, slot: usize, writer: &mut Writer) -> Option<()> {
        let window = writer.window(slot, writer.range(&self.low, &self.high)?)?;
        let drawn = if writer.description.slots[slot].is_size {
            writer.draw(Role::Size(Some(slot)), window)
        } else if self.among.is_some() {
            (writer.choose(window.1 as usize + 1) as i128).max(window.0)
        } else if self.follows_index {
            writer.draw(Role::Element, window)
        } else {
            writer.draw(Role::Single(slot), window)
        };
        let value = writer.settle(slot, drawn, window)?;
        writer.names[slot] = value;
        writer.trail.push(slot, value);
        self.spell(value, writer.text);
        Some(())
    }

    pub(super) fn write_list(
        &self,
        slot: usize,
        list: &List,
        count: usize,
        writer: &mut Writer,
    ) -> Option<()> {
        let slots = &writer.description.slots;
        let is_tallied = !slots.tallies(slot).is_empty();
        let (mut values, ranges) = if list.index.is_some() || slots[slot].is_size {
            self.draw_each(slot, list, count, writer)?
        } else {
            let range = writer.range(&self.low, &self.high)?;
            let needs_ranges = is_tallied || writer.unused.is_active();
            let ranges = vec![range; if needs_ranges { count } else { 0 }];
            (
                self.draw_together(count, range, list.order, writer)?,
                ranges,
            )
        };
        let is_free = list.order == Order::ANY && !is_tallied;
        if is_free {
            for (value, &range) in values.iter_mut().zip(&ranges) {
                *value = writer.unused_value(slot, *value, range)?;
            }
        }
        if is_tallied {
            writer.spend(count);
            let (mut view, random) = writer.view();
            let fitted = Fitting {
                values: &mut values,
                ranges: ranges.clone(),
                is_distinct: list.order.distinct,
                reserved: Vec::new(),
            }
            .fit(slot, &mut view, random);
            writer.blame_condition(fitted)?;
        }
        if is_tallied || list.order.descending {
            put_in_order(&mut values, &ranges, list.order)?;
        }
        for value in values {
            writer.trail.push(slot, value);
            self.spell(value, writer.text);
        }
        Some(())
    }

    /// Values of one range, in ascending order if any is asked for.
    fn draw_together(
        &self,
        count: usize,
        (low, high): Interval,
        order: Order,
        writer: &mut Writer,
    ) -> Option<Vec<i128>> {
        if self.among.is_some() && order == Order::ANY {
            return Some(
                (0..count)
                    .map(|_| writer.draw(Role::Choice, (low, high)))
                    .collect(),
            );
        }
        let mut values = writer.draw_list(count, (low, high));
        if order.distinct && !made_distinct(&mut values, low, high) {
            return None;
        }
        if order.sorted {
            values.sort_unstable();
        }
        Some(values)
    }

    /// Values whose ranges change with the index, or that are sizes; and those ranges.
    fn draw_each(
        &self,
        slot: usize,
        list: &List,
        count: usize,
        writer: &mut Writer,
    ) -> Option<(Vec<i128>, Vec<Interval>)> {
        let mut ranges = Vec::with_capacity(count);
        for index in 1..=count {
            list.index
                .into_iter()
                .for_each(|slot| writer.names[slot] = index as i128);
            ranges.push(writer.range(&self.low, &self.high)?);
        }
        // In order, each value must leave room for those after it.
        let mut open = ranges.clone();
        let step = i128::from(list.order.distinct);
        if list.order.sorted {
            for at in (1..count).rev() {
                match list.order.descending {
                    true => open[at - 1].0 = open[at - 1].0.max(open[at].0.saturating_add(step)),
                    false => open[at - 1].1 = open[at - 1].1.min(open[at].1.saturating_sub(step)),
                }
            }
        }
        let mut values = Vec::<i128>::new();
        let mut taken = Taken::default();
        for (mut low, mut high) in open {
            if list.order.sorted
                && let Some(last) = values.last()
            {
                if list.order.descending {
                    high = high.min(last.saturating_sub(step));
                } else {
                    low = low.max(last.saturating_add(step));
                }
            }
            if low > high {
                return None;
            }
            let role = if writer.description.slots[slot].is_size {
                Role::Size(Some(slot))
            } else {
                Role::Element
            };
            let mut value = writer.draw(role, (low, high));
            if list.order.distinct {
                value = taken.nearest_free(0, value, (low, high))?;
                taken.take(0, value);
            }
            values.push(value);
        }
        Some((values, ranges))
    }

    #[inline]
    fn enumerate_one(
        &self,
        slot: usize,
        range: Interval,
        walk: &mut Walk,
        rest: Extent,
    ) -> Option<i128> {
        let value = match &self.among {
            Some(among) => walk.one_of(&among.words, range, rest)?,
            None => walk.choose_number(range, self.decimals, rest)?,
        };
        self.spell(value, walk.text);
        walk.trail.push(slot, value);
        Some(value)
    }

    #[inline]
    pub(super) fn enumerate_single(
        &self,
        slot: usize,
        walk: &mut Walk,
        after: Extent,
    ) -> Option<()> {
        let window = walk.window(slot, walk.range(&self.low, &self.high)?)?;
        walk.names()[slot] = self.enumerate_one(slot, window, walk, after)?;
        Some(())
    }

    pub(super) fn enumerate_list(
        &self,
        field: &Field,
        list: &List,
        walk: &mut Walk,
        after: Extent,
    ) -> Option<()> {
        let count = walk.count(&list.count)?;
        let slots = &walk.description.slots;
        let keeps_values = list.order.distinct || !slots.tallies(field.slot).is_empty();
        let mut sum = self.sum_window(field.slot, count, slots, walk, after)?;
        let mut values = Vec::new();
        let mut last = None;
        for index in 1..=count {
            list.index
                .into_iter()
                .for_each(|slot| walk.names()[slot] = index as i128);
            let (mut low, mut high) = walk.range(&self.low, &self.high)?;
            if list.order.sorted
                && let Some(last) = last
            {
                if list.order.descending {
                    high = high.min(last);
                } else {
                    low = low.max(last);
                }
            }
            if let Some((least, most)) = sum {
                let left = (count - index) as i128;
                let each = slots.ranges[field.slot];
                low = low.max(least.saturating_sub(left.saturating_mul(each.1)));
                high = high.min(most.saturating_sub(left.saturating_mul(each.0)));
            }
            let value = self.enumerate_one(
                field.slot,
                (low, high),
                walk,
                after.plus(field.each.times(count - index)),
            )?;
            if list.order.distinct && values.contains(&value) {
                return None;
            }
            sum =
                sum.map(|(least, most)| (least.saturating_sub(value), most.saturating_sub(value)));
            last = Some(value);
            if keeps_values {
                values.push(value);
            }
        }
        slots.total(field.slot, &values, walk.names())
    }

    /// What the conditions leave a list's sum, if it is the list's only tally. None if that is nothing,
    /// or too much for the weight at hand.
    fn sum_window(
        &self,
        slot: usize,
        count: usize,
        slots: &Slots,
        walk: &mut Walk,
        after: Extent,
    ) -> Option<Option<Interval>> {
        let &[tally] = slots.tallies(slot) else {
            return Some(None);
        };
        if !matches!(slots.tally(tally)?.fold, Fold::Sum) {
            return Some(None);
        }
        let (low, high) = walk.window(tally, slots.ranges[tally])?;
        walk.afford(
            low.max(high.min(0))
                .unsigned_abs()
                .saturating_add(count as u128),
            after,
        )?;
        Some(Some((low, high)))
    }

    /// The Python that reads one value.
    pub(super) fn python(&self, slot: usize) -> String {
        match &self.among {
            Some(among) => format!("reader.one_of({slot}, {})", literal(&*among.words)),
            None => format!(
                "reader.number({slot}, {}, {}, {}, {}, {})",
                expr(&self.low),
                expr(&self.high),
                self.decimals,
                self.width,
                self.most_digits.min(40)
            ),
        }
    }
}

/// Sorts values that were drawn the other way round or have been changed. None if they then break a rule.
fn put_in_order(values: &mut [i128], ranges: &[Interval], order: Order) -> Option<()> {
    if order.sorted {
        values.sort_unstable();
    }
    if order.descending {
        values.reverse();
    }
    let mut seen = Seen::new(order);
    let are_within = values
        .iter()
        .zip(ranges)
        .all(|(value, (low, high))| (low..=high).contains(&value));
    (are_within && values.iter().all(|&value| seen.admit(value).is_ok())).then_some(())
}
