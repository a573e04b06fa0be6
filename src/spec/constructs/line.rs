//! A line of fields, with its condition. `perm` is such a line, and so is `text`.

use super::Item;
use super::field::Field;
use crate::error::Result;
use crate::spec::arguments::{Offer, Sort};
use crate::spec::description::{Condition, Label};
use crate::spec::enumeration::Walk;
use crate::spec::export::Python;
use crate::spec::expr::Interval;
use crate::spec::extent::Extent;
use crate::spec::indented::WritesPython;
use crate::spec::parse::Parser;
use crate::spec::read::{Read, Reader};
use crate::spec::slots::Slots;
use crate::spec::spelling::Joins;
use crate::spec::spelling::end_line;
use crate::spec::starter::Starter;
use crate::spec::survey::Survey;
use crate::spec::syntax::Construct;
use crate::spec::write::{MOST_THINGS, Writer};
use crate::words::input as say;

/// How often a line is written again after a dead end. Looking ahead cannot meet every condition, such as one on `gcd`.
const TRIES: usize = 8;
const TRIES_FOR_A_CONDITION: usize = 2000;

#[derive(Clone, Debug, Default)]
pub(crate) struct Line {
    label: Label,
    /// Marks the line, for a function's arguments.
    slot: usize,
    /// Whether it is one string to a function, and may hold a word with spaces.
    is_text: bool,
    pub fields: Vec<Field>,
    pub condition: Option<Condition>,
    /// As in a block, for the fields.
    tails: Vec<Extent>,
}

impl Line {
    pub(crate) fn parse(parser: &mut Parser, label: Label) -> Result<Line> {
        Line::parse_fields(parser, label, false)
    }

    pub(super) fn parse_text(parser: &mut Parser, label: Label) -> Result<Item> {
        if parser.at_line_end() {
            return Err(parser.lexer.error(say::expected_field()));
        }
        Line::parse_fields(parser, label, true).map(Item::from)
    }

    pub(super) fn parse_permutation(parser: &mut Parser, label: Label) -> Result<Item> {
        let fields = vec![Field::parse_permutation(parser, &label)?];
        Ok(Line {
            label,
            slot: parser.lexer.slots.add_marker(),
            fields,
            condition: parser.condition()?,
            ..Line::default()
        }
        .into())
    }

    fn parse_fields(parser: &mut Parser, label: Label, is_text: bool) -> Result<Line> {
        let mut line = Line {
            label,
            is_text,
            slot: parser.lexer.slots.add_marker(),
            ..Line::default()
        };
        // `""` alone is an empty line.
        let start = parser.lexer.at;
        if !(parser.lexer.eat("\"\"") && parser.at_line_end()) {
            parser.lexer.at = start;
        }
        let mut touches = false;
        while !parser.at_line_end() {
            if !line.fields.is_empty() && !touches {
                line.condition = parser.condition()?;
                if line.condition.is_some() {
                    break;
                }
            }
            let at = parser.lexer.at;
            let first = line.fields.len();
            line.fields.extend(Field::parse(parser, is_text, touches)?);
            if let [.., before, next] = &mut line.fields[..=first] {
                before
                    .precede(next, touches, &mut parser.lexer.slots)
                    .map_err(|reason| parser.lexer.error_at(at, reason))?;
            }
            let lexer = &mut parser.lexer;
            touches = !lexer.text[..lexer.at].ends_with(char::is_whitespace)
                && lexer
                    .peek()
                    .is_some_and(|letter| letter == '"' || letter.is_alphabetic());
            // Between two fields, `""` keeps a bound apart from a name.
            if touches
                && lexer.eat("\"\"")
                && !lexer
                    .peek()
                    .is_some_and(|letter| letter.is_alphabetic() || letter == '_')
            {
                return Err(lexer.error(say::expected_field()));
            }
        }
        Ok(line)
    }

    /// Its words, if it holds nothing but fixed ones.
    pub(super) fn literals(&self) -> Option<Vec<String>> {
        let is_plain = |field: &Field| field.is_literal() && field.joins == Joins::NONE;
        let is_fixed =
            self.condition.is_none() && !self.fields.is_empty() && self.fields.iter().all(is_plain);
        is_fixed.then(|| self.fields.iter().map(|field| field.name.clone()).collect())
    }

    pub(super) fn extent(&self) -> Extent {
        self.tails[0]
    }

    /// The fields, in runs that are one token each.
    fn tokens(&self) -> impl Iterator<Item = &[Field]> {
        self.fields.chunk_by(|before, _| before.joins.after)
    }
}

/// Reads something that is one string to the arguments which take this slot.
fn read_as_string(
    reader: &mut Reader,
    slot: usize,
    read: impl FnOnce(&mut Reader) -> Read,
) -> Read {
    let before = reader.at;
    let text = reader.text;
    read(reader)?;
    let after = reader.at;
    reader.tell(|sink| sink.string(slot, text[before..after].trim_ascii_start()));
    Ok(())
}

impl Line {
    /// The place of the first of two numbers in a row that range over the same things.
    fn pair(&self, names: &[i128]) -> Option<usize> {
        let top = |field: &Field| {
            let (_, high) = field.bounds()?;
            if !field.is_integer() {
                return None;
            }
            high.value(names)
                .filter(|&top| Some(top) != high.value(&vec![0; names.len()]))
        };
        self.fields
            .windows(2)
            .position(|pair| top(&pair[0]).is_some() && top(&pair[0]) == top(&pair[1]))
    }

    /// Notes a repeated line with two numbers that name the same things, whose count is then a size.
    fn survey_pairs(&self, survey: &mut Survey) {
        let ranges = &survey.slots.ranges;
        let alone = |slot: usize| {
            Vec::from_iter(
                (0..ranges.len()).map(|other| if other == slot { ranges[slot].1 } else { 0 }),
            )
        };
        let mut named = self
            .fields
            .iter()
            .filter_map(Field::bounds)
            .flat_map(|(_, high)| high.slots());
        let vertices = named.find(|&slot| {
            survey.is_repeated
                && ranges[slot].1 <= MOST_THINGS as i128
                && self.pair(&alone(slot)).is_some()
        });
        if let Some(vertices) = vertices {
            survey.parts.pairs = true;
            if !survey.sizes.contains(&vertices) && !survey.slots[vertices].is_index {
                survey.sizes.push(vertices);
            }
        }
    }

    /// The slots and the range of such a pair, if the writer would draw it as a graph's edges.
    fn pair_to_shape(&self, writer: &Writer) -> Option<([usize; 2], Interval)> {
        if !writer.wants_pairs(self.fields.last()?.slot) {
            return None;
        }
        let [first, second, ..] = &self.fields[self.pair(&writer.names)?..] else {
            return None;
        };
        let (low, high) = first.bounds()?;
        Some(([first.slot, second.slot], writer.range(low, high)?))
    }
}

impl Construct for Line {
    fn measure(&mut self, ranges: &[Interval]) -> Extent {
        self.tails = Extent::tails(self.fields.iter_mut().map(|field| field.measure(ranges)));
        self.extent()
    }

    #[inline]
    fn read(&self, reader: &mut Reader) -> Read {
        let before = reader.at;
        let read_token = |reader: &mut Reader, parts: &[Field]| match parts {
            [only] => only.read(reader),
            _ => read_as_string(reader, parts[0].token, |reader| {
                parts.iter().try_for_each(|part| part.read(reader))
            }),
        };
        let read_all = |reader: &mut Reader| {
            self.tokens()
                .try_for_each(|parts| read_token(reader, parts))
        };
        match self.is_text {
            true => read_as_string(reader, self.slot, read_all)?,
            false => reader.bracketed(self.slot, read_all)?,
        }
        reader.end_line();
        reader.check(self.condition.as_ref(), before, |condition| {
            say::condition_fails(condition)
        })
    }

    fn write(&self, writer: &mut Writer) -> Option<()> {
        if let Some((slots, range)) = self.pair_to_shape(writer) {
            writer.draw_pairs(slots, range);
        }
        let tries = if self.condition.is_some() {
            TRIES_FOR_A_CONDITION
        } else {
            TRIES
        };
        writer.retry(tries, |writer| {
            self.fields
                .iter()
                .try_for_each(|field| writer.at(field.at, |writer| field.write(writer)))?;
            end_line(writer.text);
            writer.check(self.condition.as_ref()).or_else(|| {
                writer.unused.reject();
                None
            })
        })
    }

    #[inline]
    fn enumerate(&self, walk: &mut Walk, after: Extent) -> Option<()> {
        for (field, tail) in self.fields.iter().zip(&self.tails[1..]) {
            field.enumerate(walk, after.plus(*tail))?;
        }
        end_line(walk.text);
        walk.check(self.condition.as_ref())
    }

    fn start(&self, starter: &mut Starter) {
        let tokens = Vec::from_iter(self.tokens());
        let named = Vec::from_iter(self.fields.iter().filter(|it| !it.is_literal()));
        starter.latest.clear();
        match (&tokens[..], &named[..]) {
            (_, []) => starter.line("input()"),
            (_, [first, ..]) if self.is_text => {
                let name = starter.name(first.slot, &first.name);
                starter.line(format_args!("{name} = input()"));
                starter.latest.push(name);
            }
            ([[only]], _) => {
                let name = starter.name(only.slot, &only.name);
                starter.line(match (&only.list, only.python_type()) {
                    (None, "str") => format!("{name} = input().strip()"),
                    (None, kind) => format!("{name} = {kind}(input())"),
                    (Some(_), "str") => format!("{name} = input().split()"),
                    (Some(_), kind) => format!("{name} = list(map({kind}, input().split()))"),
                });
                starter.latest.push(name);
            }
            _ if tokens.iter().all(
                |it| matches!(it, [only] if only.list.is_none() && only.python_type() == "int"),
            ) =>
            {
                starter.latest = named
                    .iter()
                    .map(|it| starter.name(it.slot, &it.name))
                    .collect();
                starter.line(format!(
                    "{} = map(int, input().split())",
                    starter.latest.join(", ")
                ));
            }
            _ => {
                starter.line("words = input().split()");
                for parts in tokens {
                    Field::start_token(parts, starter);
                }
            }
        }
    }

    fn export(&self, python: &mut Python) {
        self.fields.iter().for_each(|field| field.export(python));
        python.check(self.condition.as_ref());
        python.line("reader.end_line()");
    }

    fn survey(&self, survey: &mut Survey) {
        self.survey_pairs(survey);
        self.fields.iter().for_each(|field| field.survey(survey));
    }

    fn offers(&self, slots: &Slots) -> Vec<Offer> {
        let mut offers = Vec::new();
        for parts in self.tokens() {
            let own = parts.iter().flat_map(|field| field.offers(slots));
            match parts {
                [_] => offers.extend(own),
                _ => offers.extend(
                    own.map(Offer::aside)
                        .chain([Offer::new(parts[0].token, Sort::String)]),
                ),
            }
        }
        let whole = match &self.label {
            _ if self.is_text => Some(Offer::new(self.slot, Sort::String)),
            Some(_) => Offer::together(&offers, self.slot),
            None => return offers,
        };
        offers
            .into_iter()
            .map(Offer::aside)
            .chain(whole.map(|whole| whole.labelled(&self.label)))
            .collect()
    }
}
