//! One field of a line: a number, a word or a fixed word; alone, as a list, or as a part of a token.

use super::number::Number;
use super::order::Order;
use super::word::Word;
use crate::error::Result;
use crate::spec::arguments::{Offer, Sort};
use crate::spec::description::Label;
use crate::spec::enumeration::Walk;
use crate::spec::export::{Python, expr, literal};
use crate::spec::expr::{Expr, Interval, Operator};
use crate::spec::extent::Extent;
use crate::spec::indented::WritesPython;
use crate::spec::parse::Parser;
use crate::spec::read::{Read, Reader};
use crate::spec::scope::{Binding, Each};
use crate::spec::shape::Items;
use crate::spec::slots::{NEVER, Origin, Slots};
use crate::spec::spelling::Joins;
use crate::spec::spelling::join;
use crate::spec::starter::Starter;
use crate::spec::survey::Survey;
use crate::spec::syntax::Construct;
use crate::spec::write::Writer;
use crate::words::{Text, input as say};

#[derive(Clone, Debug)]
pub(crate) struct Field {
    pub name: String,
    /// Its offset in the description.
    pub(super) at: usize,
    /// Holds a number's value, or a word's length.
    pub slot: usize,
    /// Marks the token that it is the first part of, for a function's arguments.
    pub(super) token: usize,
    kind: Kind,
    pub(super) list: Option<List>,
    pub(super) joins: Joins,
    /// What one value can amount to.
    pub(super) each: Extent,
}

#[derive(Clone, Debug)]
enum Kind {
    Number(Number),
    Word(Word),
    /// Its name is its text.
    Literal,
}

#[derive(Clone, Debug)]
pub(super) struct List {
    pub count: Expr,
    pub order: Order,
    /// The slot of `as i`.
    pub index: Option<usize>,
}

impl Field {
    /// What Python makes of its tokens with.
    pub(super) fn python_type(&self) -> &'static str {
        match &self.kind {
            Kind::Number(number) => match number.sort((0, 0)) {
                Sort::Integer(..) => "int",
                Sort::Real => "float",
                _ => "str",
            },
            _ => "str",
        }
    }

    /// Writes the Python that takes one token, or one list, off the line's `words`.
    pub(super) fn start_token(parts: &[Field], starter: &mut Starter) {
        let Some(field) = parts.iter().find(|it| !it.is_literal()) else {
            return starter.line("words.pop(0)");
        };
        let one = match field.python_type() {
            kind if parts.len() == 1 && kind != "str" => format!("{kind}(words.pop(0))"),
            _ => "words.pop(0)".to_owned(),
        };
        let value = match &field.list {
            Some(list) => format!("[{one} for _ in range({})]", starter.count(&list.count)),
            None => one,
        };
        // A part of a token is no count.
        let name = starter.name(
            if parts.len() == 1 {
                field.slot
            } else {
                usize::MAX
            },
            &field.name,
        );
        starter.line(format_args!("{name} = {value}"));
        starter.latest.push(name);
    }

    /// One field, or one for each word in quotes.
    pub(super) fn parse(parser: &mut Parser, in_text: bool, is_joined: bool) -> Result<Vec<Field>> {
        let at = parser.lexer.at;
        if parser.lexer.peek() == Some('"') {
            let words = parser.lexer.quoted()?;
            let mut literal =
                |word| Field::new(word, at, Kind::Literal, parser.lexer.slots.add_marker());
            return Ok(words.split_whitespace().map(&mut literal).collect());
        }
        let name = parser.lexer.name();
        if name.is_empty() || !parser.lexer.eat(":") {
            let is_bare = name.is_empty()
                && parser
                    .lexer
                    .peek()
                    .is_some_and(|letter| letter.is_ascii_digit());
            return Err(parser.lexer.error_at(
                at,
                if is_bare {
                    say::needs_quotes()
                } else {
                    say::expected_field()
                },
            ));
        }
        parser.lexer.blanks();

        let outer = parser.lexer.scope.len();
        let index = Field::index_ahead(parser);
        let mut kind = match parser.lexer.peek() {
            Some('[') => Kind::Word(Word::parse(parser, in_text, is_joined)?),
            _ => Kind::Number(Number::parse(parser)?),
        };
        parser.lexer.scope.truncate(outer);
        let origin = kind.bounds().map_or(Origin::Marker, |(low, high)| {
            Origin::Between(low.clone(), high.clone())
        });
        let slot = parser.lexer.slots.add(origin, (at, 0));
        let list = Field::parse_list(parser, index)?;
        if let Kind::Word(word) = &mut kind {
            word.finish(parser, slot, list.is_some(), at)?;
        }
        let field = Field {
            list,
            ..Field::new(name, at, kind, slot)
        };
        Ok(vec![field.bound(parser)])
    }

    pub(super) fn parse_permutation(parser: &mut Parser, label: &Label) -> Result<Field> {
        let at = parser.lexer.at;
        let count = parser.size()?;
        let first = parser.first_number()?.unwrap_or(1);
        let last = if first == 1 {
            count.clone()
        } else {
            parser
                .lexer
                .binary(Operator::Subtract, count.clone(), Expr::Number(1))?
        };
        let slot = parser
            .lexer
            .slots
            .add(Origin::Between(Expr::Number(first), last.clone()), NEVER);
        let field = Field {
            list: Some(List {
                count,
                order: Order {
                    distinct: true,
                    ..Order::ANY
                },
                index: None,
            }),
            ..Field::new(
                label.as_ref().map_or("perm", |label| &label.0),
                at,
                Kind::Number(Number::integer(Expr::Number(first), last)),
                slot,
            )
        };
        Ok(if label.is_some() {
            field.bound(parser)
        } else {
            field
        })
    }

    fn new(name: &str, at: usize, kind: Kind, slot: usize) -> Field {
        Field {
            name: name.to_owned(),
            at,
            slot,
            token: slot,
            kind,
            list: None,
            joins: Joins::NONE,
            each: Extent::default(),
        }
    }

    /// A list's bounds may name the index that is declared after them, so this looks past the bounds.
    /// If it finds one, it puts it in scope and gives its slot.
    fn index_ahead(parser: &mut Parser) -> Option<usize> {
        let start = parser.lexer.at;
        let declares = parser
            .lexer
            .rest()
            .split([';', '\n'])
            .next()?
            .contains("as");
        let mut look = || {
            parser.lexer.skip_word();
            parser.lexer.blanks();
            if !parser.lexer.eat("*") {
                return None;
            }
            let count = parser.size().ok()?;
            Order::parse(parser);
            Some((count, parser.index_name().ok()??))
        };
        let found = declares.then(&mut look).flatten();
        parser.lexer.at = start;
        let (count, name) = found?;
        let slot = parser.lexer.slots.add_index(&count, NEVER);
        parser.lexer.scope.push(Binding {
            name,
            single: Some((slot, Each::Number(0))),
            ..Binding::default()
        });
        Some(slot)
    }

    fn parse_list(parser: &mut Parser, index: Option<usize>) -> Result<Option<List>> {
        let end = parser.lexer.at;
        parser.lexer.blanks();
        if !parser.lexer.eat("*") {
            parser.lexer.at = end;
            return Ok(None);
        }
        let count = parser.size()?;
        let before = Order::parse(parser);
        parser.index_name()?;
        let after = Order::parse(parser);
        let order = Order {
            distinct: before.distinct | after.distinct,
            sorted: before.sorted | after.sorted,
            descending: before.descending | after.descending,
        };
        Ok(Some(List {
            count,
            order,
            index,
        }))
    }

    /// Puts its name in scope.
    fn bound(self, parser: &mut Parser) -> Field {
        let mut binding = Binding {
            name: self.name.clone(),
            ..Binding::default()
        };
        match (&self.kind, &self.list) {
            (Kind::Number(number), None) => binding.single = Some((self.slot, number.meaning())),
            (Kind::Number(number), Some(_)) => binding.many = Some((self.slot, number.meaning())),
            (Kind::Word(word), None) => {
                (binding.many, binding.length) =
                    (Some(word.letters_meaning()), Some(Expr::Name(self.slot)))
            }
            _ => {}
        }
        if let Some(List { count, order, .. }) = &self.list {
            parser
                .lexer
                .slots
                .make_list(self.slot, count.clone(), parser.lexer.at, order.distinct);
            binding.length = Some(count.clone());
        }
        parser.lexer.scope.push(binding);
        self
    }

    /// Checks that the next field can follow this one, and joins the two if they touch.
    pub(super) fn precede(
        &mut self,
        next: &mut Field,
        touches: bool,
        slots: &mut Slots,
    ) -> Result<(), Text> {
        if !touches {
            return if self.has_spaces() {
                Err(say::text_is_last())
            } else {
                Ok(())
            };
        } else if self.list.is_some() || next.list.is_some() {
            return Err(say::list_touches());
        }
        let runs_on = |letter: char| match &self.kind {
            Kind::Number(number) => number.may_run_into(letter, slots.ranges[self.slot]),
            Kind::Word(word) => word.may_run_into(letter),
            Kind::Literal => false,
        };
        let openers = match &next.kind {
            Kind::Number(number) => number.first_letters(slots.ranges[next.slot]),
            Kind::Word(word) => word.first_letters(),
            Kind::Literal => next.name.chars().take(1).collect(),
        };
        let may_vanish = matches!(&self.kind, Kind::Word(word) if word.may_be_empty());
        if openers.into_iter().any(runs_on)
            || may_vanish && !next.is_literal()
            || next.has_spaces() && !self.is_literal()
        {
            return Err(say::parts_run_together());
        }
        (self.joins.after, next.joins.before) = (true, true);
        self.token = slots.add_marker();
        Ok(())
    }

    pub(super) fn is_literal(&self) -> bool {
        matches!(self.kind, Kind::Literal)
    }

    pub(super) fn is_number(&self) -> bool {
        matches!(self.kind, Kind::Number(_))
    }

    pub(super) fn has_spaces(&self) -> bool {
        matches!(&self.kind, Kind::Word(word) if word.has_spaces())
    }

    /// Those of a single number.
    pub(crate) fn bounds(&self) -> Option<(&Expr, &Expr)> {
        match (&self.kind, &self.list) {
            (Kind::Number(_), None) => self.kind.bounds(),
            _ => None,
        }
    }

    pub(crate) fn is_integer(&self) -> bool {
        matches!(&self.kind, Kind::Number(number) if matches!(number.meaning(), Each::Number(0)))
    }

    /// What to call its value, or the one at this place of so many.
    pub(super) fn title(&self, place: Option<(usize, usize)>) -> Text {
        place.map_or(Text::verbatim(&self.name), |(index, count)| {
            say::nth(&self.name, index, count)
        })
    }

    fn read_list(&self, list: &List, reader: &mut Reader) -> Read {
        let count = reader.count(&list.count)?;
        let first = reader.position();
        if let Some(index) = list.index {
            reader.keep_index(index, &list.count);
        }
        reader.bracketed(self.slot, |reader| match &self.kind {
            Kind::Number(number) => number.read_list(self, list, count, reader),
            Kind::Word(word) => word.read_list(self, list, count, reader),
            Kind::Literal => Ok(()),
        })?;
        reader.keep_list(Some(&list.count), || {
            Items::Tokens((first..first + count).map(|at| at..at + 1).collect())
        });
        Ok(())
    }
}

impl Kind {
    /// Those of a number, or of a word's length.
    fn bounds(&self) -> Option<(&Expr, &Expr)> {
        match self {
            Kind::Number(number) => Some((&number.low, &number.high)),
            Kind::Word(word) => Some((&word.low, &word.high)),
            Kind::Literal => None,
        }
    }
}

impl Construct for Field {
    fn measure(&mut self, ranges: &[Interval]) -> Extent {
        self.each = match &self.kind {
            Kind::Number(number) => number.extent(ranges[self.slot]),
            Kind::Word(word) => word.extent(ranges[self.slot]),
            Kind::Literal => Extent::literal(&self.name),
        };
        self.list.as_ref().map_or(self.each, |list| {
            self.each.repeated(list.count.interval(ranges))
        })
    }

    #[inline]
    fn read(&self, reader: &mut Reader) -> Read {
        if let Some(list) = &self.list {
            return self.read_list(list, reader);
        }
        reader.keep_source(self.slot);
        match &self.kind {
            Kind::Number(number) => number.read_single(self, reader)?,
            Kind::Word(word) => word.read_single(self, reader)?,
            Kind::Literal => {
                reader.literal(&self.name, self.joins)?;
                reader.trail.push_word(self.slot, self.name.as_bytes());
                reader.tell(|sink| sink.string(self.slot, self.name.as_bytes()));
            }
        }
        if let Some(token) = reader.last_kept() {
            token.is_joined = self.joins.after;
        }
        Ok(())
    }

    fn write(&self, writer: &mut Writer) -> Option<()> {
        let count = self
            .list
            .as_ref()
            .map_or(Some(1), |list| writer.count(&list.count))?;
        match (&self.kind, &self.list) {
            _ if count == 0 => writer
                .description
                .slots
                .total(self.slot, &[], &mut writer.names)?,
            (Kind::Number(number), None) => number.write_single(self.slot, writer)?,
            (Kind::Number(number), Some(list)) => {
                number.write_list(self.slot, list, count, writer)?
            }
            (Kind::Word(word), None) => word.write_single(self.slot, writer)?,
            (Kind::Word(word), Some(list)) => word.write_list(self.slot, list, count, writer)?,
            (Kind::Literal, _) => {
                writer.text.extend(self.name.bytes().chain([b' ']));
                writer.trail.push_word(self.slot, self.name.as_bytes());
            }
        }
        if self.joins.after {
            join(writer.text);
        }
        Some(())
    }

    #[inline]
    fn enumerate(&self, walk: &mut Walk, after: Extent) -> Option<()> {
        match (&self.kind, &self.list) {
            (Kind::Number(number), None) => number.enumerate_single(self.slot, walk, after)?,
            (Kind::Number(number), Some(list)) => number.enumerate_list(self, list, walk, after)?,
            (Kind::Word(word), None) => word.enumerate_single(self.slot, walk, after)?,
            (Kind::Word(word), Some(list)) => word.enumerate_list(self, list, walk, after)?,
            (Kind::Literal, _) => {
                walk.literal(&self.name, after)?;
                walk.trail.push_word(self.slot, self.name.as_bytes());
            }
        }
        if self.joins.after {
            join(walk.text);
        }
        Some(())
    }

    fn start(&self, starter: &mut Starter) {
        Field::start_token(std::slice::from_ref(self), starter);
    }

    fn export(&self, python: &mut Python) {
        let slot = self.slot;
        let one = match &self.kind {
            Kind::Number(number) => number.python(slot),
            Kind::Word(word) => word.python(slot),
            Kind::Literal => format!("reader.literal({slot}, {})", literal(&self.name)),
        };
        if self.joins.before {
            python.line("reader.is_joined = True");
        }
        match (&self.list, &self.kind) {
            (
                Some(List {
                    count,
                    order,
                    index,
                }),
                _,
            ) => {
                let index = index.map_or("_".to_owned(), |index| format!("v{index}"));
                python.line(format_args!(
                    "values = [{one} for {index} in times({})]",
                    expr(count)
                ));
                python.line(format_args!("check_list(values, {})", order.python()));
                python.total(slot, "values");
            }
            (None, Kind::Word(word)) => word.export_single(slot, &one, python),
            (None, _) => python.line(format_args!("v{slot} = {one}")),
        }
    }

    fn survey(&self, survey: &mut Survey) {
        match &self.kind {
            Kind::Word(_) => survey.word(self.slot),
            Kind::Number(_) if self.list.is_none() && survey.slots[self.slot].is_size => {
                survey.sizes.push(self.slot)
            }
            _ => survey.parts.lists |= survey.is_repeated || self.list.is_some(),
        }
    }

    fn offers(&self, slots: &Slots) -> Vec<Offer> {
        let offer = match &self.kind {
            Kind::Literal => return vec![Offer::new(self.slot, Sort::String)],
            Kind::Number(number) => Offer::new(self.slot, number.sort(slots.ranges[self.slot])),
            Kind::Word(_) => Offer::new(self.slot, Sort::String),
        };
        let offer = offer.labelled(&Some((self.name.clone(), self.at)));
        vec![match &self.list {
            Some(_) => offer.in_list(self.slot),
            None if matches!(self.kind, Kind::Number(_)) && slots[self.slot].is_size => {
                offer.aside()
            }
            None => offer,
        }]
    }
}
