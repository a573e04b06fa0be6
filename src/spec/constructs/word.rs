//! `S:[a-z]{1,9}`, lists of such words, and a word with spaces in a line of `text`.

use std::borrow::Cow;
use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use super::brackets::Brackets;
use super::field::{Field, List};
use super::order::{Order, Seen};
use crate::error::Result;
use crate::spec::aggregates::Fitting;
use crate::spec::enumeration::Walk;
use crate::spec::export::{Python, expr, literal};
use crate::spec::expr::{Expr, Interval, Operator};
use crate::spec::extent::Extent;
use crate::spec::fault::Fault;
use crate::spec::indented::WritesPython;
use crate::spec::letters::{Letter, Letters};
use crate::spec::parse::Parser;
use crate::spec::provider::Role;
use crate::spec::read::{Read, Reader};
use crate::spec::scope::Each;
use crate::spec::shape::{Items, Token, Value};
use crate::spec::slots::{NEVER, Origin};
use crate::spec::spelling::Joins;
use crate::spec::spelling::write_letter;
use crate::spec::write::Writer;

/// How often a word is changed, for it to differ from those before it; and how often before its length is.
const MOST_CHANGES: usize = 2000;
const CHANGES_A_LENGTH: usize = 16;
use crate::words::{Text, excerpt, input as say};

/// The place of the space in an alphabet that has one.
const SPACE: Letter = 0;

#[derive(Clone, Debug)]
pub(super) struct Word {
    /// In ascending order.
    alphabet: Arc<[char]>,
    /// The bounds on its length.
    pub low: Expr,
    pub high: Expr,
    /// 0 for a later part of a token, and otherwise 1.
    shortest: i128,
    brackets: Option<Brackets>,
    /// The slot that stands for its letters.
    cells: usize,
}

impl Word {
    pub(super) fn parse(parser: &mut Parser, in_text: bool, is_joined: bool) -> Result<Word> {
        let alphabet = parser.lexer.letters(in_text)?;
        let start = parser.lexer.at;
        let mut low = Expr::Number(1);
        let mut high = Expr::Number(1);
        if parser.lexer.peek() == Some('+') {
            return Err(parser.lexer.error(say::needs_length()));
        } else if parser.lexer.eat("{") {
            low = parser.size()?;
            high = if parser.lexer.eat(",") || parser.lexer.eat("..") {
                parser.size()?
            } else {
                low.clone()
            };
            parser.lexer.expect("}")?;
            parser.check_range(start, &low, &high)?;
        }
        let is_optional = matches!(low, Expr::Number(0));
        if is_optional && !is_joined {
            return Err(parser.lexer.error_at(start, say::empty_word()));
        }
        let at = parser.lexer.at;
        let mut brackets = None;
        if parser.lexer.keyword("balanced") {
            brackets = Some(
                Brackets::of(&alphabet)
                    .ok_or_else(|| parser.lexer.error_at(at + 1, say::no_brackets()))?,
            );
        }
        if brackets.as_ref().is_some_and(Brackets::needs_even_length) {
            let is_even = Expr::binary(
                Operator::Equal,
                Expr::binary(Operator::Remainder, low.clone(), Expr::Number(2)),
                Expr::Number(0),
            );
            parser.imply(
                Expr::binary(
                    Operator::Or,
                    Expr::binary(Operator::Less, low.clone(), high.clone()),
                    is_even,
                ),
                start,
            );
        }
        Ok(Word {
            alphabet: alphabet.into(),
            low,
            high,
            shortest: i128::from(!is_optional),
            brackets,
            cells: 0,
        })
    }

    /// Gives its letters a slot, once its length has one.
    pub(super) fn finish(
        &mut self,
        parser: &mut Parser,
        slot: usize,
        is_list: bool,
        at: usize,
    ) -> Result<()> {
        if is_list && self.has_spaces() {
            return Err(parser.lexer.error_at(at, say::text_is_last()));
        }
        let slots = &mut parser.lexer.slots;
        slots[slot].is_size = true;
        self.cells = slots.add(
            Origin::Between(
                Expr::Number(0),
                Expr::Number(self.alphabet.len() as i128 - 1),
            ),
            NEVER,
        );
        slots.make_list(self.cells, Expr::Name(slot), parser.lexer.at, false);
        Ok(())
    }

    pub(super) fn letters_meaning(&self) -> (usize, Each) {
        (self.cells, Each::Letter(self.alphabet.clone()))
    }

    pub(super) fn has_spaces(&self) -> bool {
        self.alphabet[0] == ' '
    }

    pub(super) fn may_be_empty(&self) -> bool {
        self.shortest == 0
    }

    pub(super) fn first_letters(&self) -> Vec<char> {
        self.alphabet.to_vec()
    }

    /// Whether this letter after it could be taken for more of it.
    pub(super) fn may_run_into(&self, letter: char) -> bool {
        (self.low != self.high || self.has_spaces()) && self.alphabet.binary_search(&letter).is_ok()
    }

    pub(super) fn extent(&self, (low, high): Interval) -> Extent {
        Extent::word((low.max(self.shortest), high), self.alphabet.len())
    }

    /// The text of the next word, with single spaces in it if it has any.
    fn next_text<'a>(&self, joins: Joins, most: i128, reader: &mut Reader<'a>) -> Cow<'a, [u8]> {
        let own_part = |rest: &[u8]| {
            let text = rest.utf8_chunks().next().map_or("", |chunk| chunk.valid());
            let most = if self.has_spaces() {
                usize::MAX
            } else {
                most.try_into().unwrap_or(0)
            };
            text.chars()
                .take(most)
                .take_while(|letter| self.alphabet.binary_search(letter).is_ok())
                .map(char::len_utf8)
                .sum()
        };
        let first = reader.part(joins, own_part);
        if !self.has_spaces() || first.is_empty() {
            return first.into();
        }
        let line = reader.text[reader.start..]
            .split(|byte| b"\r\n".contains(byte))
            .next()
            .unwrap_or_default();
        let line = if joins.after {
            &line[..own_part(line)]
        } else {
            line
        }
        .trim_ascii_end();
        reader.at = reader.start + line.len();
        line.split(u8::is_ascii_whitespace)
            .filter(|word| !word.is_empty())
            .collect::<Vec<_>>()
            .join(&b' ')
            .into()
    }

    /// Gives the word, and its length.
    fn read_one<'a>(
        &self,
        field: &Field,
        place: Option<(usize, usize)>,
        reader: &mut Reader<'a>,
    ) -> Read<(Cow<'a, [u8]>, i128)> {
        let (least, most) = reader.range(&self.low, &self.high)?;
        let at = reader.position();
        let lengths = (least.max(self.shortest), most);
        let word = self.next_text(field.joins, most, reader);
        let length = check_word(&word, &self.alphabet, lengths, reader, || {
            field.title(place)
        })?;
        let is_tallied = !reader.description.slots.tallies(self.cells).is_empty();
        let mut items = Items::Letters(at..at + 1);
        if is_tallied || self.brackets.is_some() {
            let letters = places_of(&word, &self.alphabet);
            reader.total(
                self.cells,
                &Vec::from_iter(letters.iter().map(|&letter| letter.into())),
            )?;
            if let Some(brackets) = &self.brackets {
                let order = brackets.paired(&letters).map_err(|place| {
                    let offset = String::from_utf8_lossy(&word)
                        .char_indices()
                        .nth(place)
                        .map_or(0, |(offset, _)| offset);
                    Fault::new(
                        reader.start + offset,
                        say::unmatched(self.alphabet[usize::from(letters[place])]),
                    )
                })?;
                items = Items::Pairs { word: at, order };
            }
        }
        // Its own length counts its letters, so that a list of `len(S)` values is cut with it.
        let own = Expr::Name(field.slot);
        reader.names[field.slot] = length;
        reader.keep_list(
            if lengths.0 == lengths.1 {
                Some(&self.high)
            } else {
                place.is_none().then_some(&own)
            },
            || items,
        );
        reader.trail.push_word(field.slot, &word);
        reader.tell(|sink| sink.string(field.slot, &word));
        Ok((word, length))
    }

    pub(super) fn read_single(&self, field: &Field, reader: &mut Reader) -> Read {
        self.read_one(field, None, reader).map(drop)
    }

    pub(super) fn read_list(
        &self,
        field: &Field,
        list: &List,
        count: usize,
        reader: &mut Reader,
    ) -> Read {
        let mut seen = Seen::new(list.order);
        (1..=count).try_for_each(|index| {
            list.index
                .into_iter()
                .for_each(|slot| reader.names[slot] = index as i128);
            let (word, _) = self.read_one(field, Some((index, count)), reader)?;
            seen.admit(word)
                .map_err(|breach| reader.fault(breach.in_list(&field.name, reader.last_token())))
        })
    }

    fn lengths(&self, writer: &Writer) -> Option<Interval> {
        let (low, high) = writer.range(&self.low, &self.high)?;
        (high >= self.shortest).then_some((low.max(self.shortest), high))
    }

    fn draw(
        &self,
        slot: usize,
        count: usize,
        lengths: Interval,
        order: Order,
        writer: &mut Writer,
    ) -> Option<Vec<Vec<Letter>>> {
        let mut context = writer.context();
        context.is_repeated |= count > 1;
        let mut words = Vec::new();
        let mut seen = HashSet::new();
        for _ in 0..count {
            let length = writer
                .provider
                .number(Role::Size(Some(slot)), lengths, context);
            let length = usize::try_from(length).unwrap_or(usize::MAX);
            context.written = context.written.saturating_add(length);
            writer.fits(context.written <= writer.room.bytes)?;
            let mut word = writer.provider.word(length, self.alphabet.len(), context);
            if order.distinct {
                word = self.unlike(&seen, word, lengths, writer)?;
                seen.insert(word.clone());
            }
            words.push(word);
        }
        Some(words)
    }

    /// The word, changed from its end until it is none of these.
    fn unlike(
        &self,
        seen: &HashSet<Vec<Letter>>,
        mut word: Vec<Letter>,
        (least, most): Interval,
        writer: &mut Writer,
    ) -> Option<Vec<Letter>> {
        for attempt in 0..MOST_CHANGES {
            if !seen.contains(&word) {
                return Some(word);
            }
            // The words of this length may all be taken.
            if attempt % CHANGES_A_LENGTH == CHANGES_A_LENGTH - 1 {
                let length = word.len() as i128 + writer.random.pick(&[-1, 1, 1]);
                word.resize(length.clamp(least, most) as usize, 0);
            }
            let at = word.len().checked_sub(1 + attempt % word.len().max(1))?;
            word[at] = writer.random.below(self.alphabet.len()) as Letter;
        }
        writer.overflowed = true;
        None
    }

    /// Gives a drawn word its brackets, and takes out the spaces that may not be.
    fn refine(
        &self,
        word: &mut Vec<Letter>,
        (least, most): Interval,
        writer: &mut Writer,
    ) -> Option<()> {
        if let Some(brackets) = &self.brackets {
            let length = match word.len() {
                odd if odd % 2 == 1 && brackets.needs_even_length() => [odd - 1, odd + 1]
                    .into_iter()
                    .find(|&even| (least..=most).contains(&(even as i128)))?,
                length => length,
            };
            let nesting = if writer.context().failures == 0 {
                writer.habits.nesting
            } else {
                Letters::Random
            };
            *word = brackets.word(length, nesting, &mut writer.random)?;
        }
        if self.has_spaces() {
            // One letter in a large alphabet would leave most lines with no space at all.
            let random = &mut writer.random;
            let odds = random.pick(&[2, 3, 6, 6, usize::MAX]);
            if self.brackets.is_none() {
                for at in 0..word.len() {
                    let may_be_space = at > 0 && at + 1 < word.len() && word[at - 1] != SPACE;
                    word[at] = if may_be_space && random.one_in(odds) {
                        SPACE
                    } else {
                        word[at].max((!may_be_space).into())
                    };
                }
            }
        }
        Some(())
    }

    fn is_well_formed(&self, word: &[Letter]) -> bool {
        let is_spaced_well = || {
            word.split(|&letter| letter == SPACE)
                .all(|part| !part.is_empty())
        };
        (!self.has_spaces() || is_spaced_well())
            && self
                .brackets
                .as_ref()
                .is_none_or(|brackets| brackets.paired(word).is_ok())
    }

    /// Changes a word's last letters as little as it takes to make no round twice.
    fn make_unused(&self, slot: usize, word: &mut [Letter], writer: &mut Writer) -> Option<()> {
        let kinds = self.alphabet.len() as i128;
        let (head, tail) = word.split_at_mut(
            word.len()
                .saturating_sub((i128::MAX.ilog2() / (kinds.ilog2() + 1)) as usize),
        );
        if !head.is_empty() {
            let mut hasher = DefaultHasher::new();
            head.hash(&mut hasher);
            writer.unused_value(slot, hasher.finish().into(), (0, i128::MAX))?;
        }
        let code = tail
            .iter()
            .fold(0, |code, &letter| code * kinds + i128::from(letter));
        let mut code = writer.unused_value(slot, code, (0, kinds.pow(tail.len() as u32) - 1))?;
        for letter in tail.iter_mut().rev() {
            (*letter, code) = ((code % kinds) as Letter, code / kinds);
        }
        Some(())
    }

    fn spell(&self, slot: usize, word: &[Letter], writer: &mut Writer) {
        let start = writer.text.len();
        word.iter()
            .for_each(|&letter| write_letter(writer.text, self.alphabet[usize::from(letter)]));
        writer.trail.push_word(slot, &writer.text[start..]);
        writer.text.push(b' ');
    }

    pub(super) fn write_single(&self, slot: usize, writer: &mut Writer) -> Option<()> {
        let window = writer.window(slot, self.lengths(writer)?)?;
        let mut word = self.draw(slot, 1, window, Order::ANY, writer)?.pop()?;
        let length = writer.settle(slot, word.len() as i128, window)?;
        writer.fits(length <= writer.room.bytes.max(word.len()) as i128)?;
        word.resize(length as usize, word.last().copied().unwrap_or(0));
        self.refine(&mut word, window, writer)?;
        writer.names[slot] = word.len() as i128;
        if writer.unused.is_active() {
            self.make_unused(slot, &mut word, writer)?;
        }
        if !writer.description.slots.tallies(self.cells).is_empty() {
            let mut values: Vec<i128> = word.iter().map(|&letter| letter.into()).collect();
            let ranges = vec![(0, self.alphabet.len() as i128 - 1); word.len()];
            let (mut view, random) = writer.view();
            let reserved = Vec::from_iter(self.has_spaces().then_some(SPACE.into()));
            let fitted = Fitting {
                values: &mut values,
                ranges,
                is_distinct: false,
                reserved,
            }
            .fit(self.cells, &mut view, random);
            writer.blame_condition(fitted)?;
            word = values.into_iter().map(|value| value as Letter).collect();
        }
        if !self.is_well_formed(&word) {
            writer.unused.reject();
            return None;
        }
        self.spell(slot, &word, writer);
        Some(())
    }

    pub(super) fn write_list(
        &self,
        slot: usize,
        list: &List,
        count: usize,
        writer: &mut Writer,
    ) -> Option<()> {
        let mut words = Vec::new();
        let (batches, each) = if list.index.is_some() {
            (count, 1)
        } else {
            (1, count)
        };
        for index in 1..=batches {
            list.index
                .into_iter()
                .for_each(|slot| writer.names[slot] = index as i128);
            let lengths = self.lengths(writer)?;
            for mut word in self.draw(slot, each, lengths, list.order, writer)? {
                self.refine(&mut word, lengths, writer)?;
                words.push(word);
            }
        }
        if list.order.sorted && list.index.is_none() {
            words.sort_unstable_by(|a, b| {
                if list.order.descending {
                    b.cmp(a)
                } else {
                    a.cmp(b)
                }
            });
        }
        let mut seen = Seen::new(list.order);
        if !words.iter().all(|word| seen.admit(word).is_ok()) {
            return None;
        }
        words.iter().for_each(|word| self.spell(slot, word, writer));
        Some(())
    }

    /// Gives the word's letters, if anything asks for them.
    fn enumerate_one(
        &self,
        slot: usize,
        lengths: Interval,
        walk: &mut Walk,
        rest: Extent,
    ) -> Option<Vec<i128>> {
        let is_tallied = !walk.description.slots.tallies(self.cells).is_empty();
        let start = walk.text.len();
        let mut letters = Vec::new();
        let mut due = Vec::new();
        let mut last = SPACE;
        walk.names()[slot] = walk.word(&self.alphabet, lengths, rest, |letter, left| {
            if is_tallied {
                letters.push(i128::from(letter));
            }
            let is_stray = self.has_spaces()
                && letter == SPACE
                && (std::mem::replace(&mut last, letter) == SPACE || left == 0);
            last = letter;
            !is_stray
                && self
                    .brackets
                    .as_ref()
                    .is_none_or(|brackets| brackets.take(letter, &mut due, left))
        })?;
        walk.trail
            .push_word(slot, &walk.text[start..walk.text.len() - 1]);
        Some(letters)
    }

    fn enumerated_lengths(&self, walk: &Walk) -> Option<Interval> {
        walk.range(&self.low, &self.high)
            .map(|(low, high)| (low.max(self.shortest), high))
    }

    pub(super) fn enumerate_single(
        &self,
        slot: usize,
        walk: &mut Walk,
        after: Extent,
    ) -> Option<()> {
        let window = walk.window(slot, self.enumerated_lengths(walk)?)?;
        let letters = self.enumerate_one(slot, window, walk, after)?;
        walk.description
            .slots
            .total(self.cells, &letters, walk.names())
    }

    pub(super) fn enumerate_list(
        &self,
        field: &Field,
        list: &List,
        walk: &mut Walk,
        after: Extent,
    ) -> Option<()> {
        let count = walk.count(&list.count)?;
        let mut seen = Seen::new(list.order);
        (1..=count).try_for_each(|index| {
            list.index
                .into_iter()
                .for_each(|slot| walk.names()[slot] = index as i128);
            let start = walk.text.len();
            self.enumerate_one(
                field.slot,
                self.enumerated_lengths(walk)?,
                walk,
                after.plus(field.each.times(count - index)),
            )?;
            (list.order == Order::ANY || seen.admit(walk.text[start..].to_vec()).is_ok())
                .then_some(())
        })
    }

    /// The Python that reads one word.
    pub(super) fn python(&self, slot: usize) -> String {
        let pairs = self
            .brackets
            .as_ref()
            .map(|brackets| brackets.python(&self.alphabet))
            .unwrap_or_default();
        format!(
            "reader.word({slot}, {}, max({}, {}), {}, {})",
            literal(String::from_iter(&*self.alphabet)),
            expr(&self.low),
            self.shortest,
            expr(&self.high),
            literal(pairs)
        )
    }

    pub(super) fn export_single(&self, slot: usize, read: &str, python: &mut Python) {
        python.line(format_args!("word = {read}"));
        python.line(format_args!("v{slot} = len(word)"));
        python.total(
            self.cells,
            &format!(
                "[{}.index(letter) for letter in word]",
                literal(String::from_iter(&*self.alphabet))
            ),
        );
    }
}

/// The letters of a word that is known to have only those of the alphabet.
pub(super) fn places_of(word: &[u8], alphabet: &[char]) -> Vec<Letter> {
    String::from_utf8_lossy(word)
        .chars()
        .map(|letter| alphabet.partition_point(|&other| other < letter) as Letter)
        .collect()
}

/// Holds the word that has just been taken to an alphabet and a range of lengths, and gives its length.
pub(super) fn check_word(
    word: &[u8],
    alphabet: &[char],
    (least, most): Interval,
    reader: &mut Reader,
    name: impl Fn() -> Text,
) -> Read<i128> {
    let text = String::from_utf8_lossy(word);
    if let Some((offset, letter)) = text
        .char_indices()
        .find(|(_, letter)| alphabet.binary_search(letter).is_err())
    {
        let allowed = excerpt(String::from_iter(alphabet).as_bytes());
        return Err(Fault::new(
            reader.start + offset.min(word.len()),
            say::bad_letter(name(), allowed, letter),
        ));
    }
    let length = text.chars().count() as i128;
    if !(least..=most).contains(&length) {
        let wanted = if least == most {
            say::a_word_of(most)
        } else {
            say::a_word(least, most)
        };
        let mut fault = reader.mismatch(say::named(name(), wanted));
        // A word that is too short is at fault where it ends: that is where more was due.
        fault.at = if length < least {
            reader.at
        } else {
            reader.start
        };
        return Err(fault);
    }
    let least = alphabet
        .iter()
        .find(|&&letter| letter != ' ')
        .map_or(0, |&letter| u32::from(letter).into());
    reader.keep(|| Token {
        least,
        ..Token::new(Value::Word(text.into()))
    });
    Ok(length)
}
