//! A description's text into its syntax. `docs/input-language.md` gives the grammar.

use super::constructs::{Choice, Item, Line, OPENERS};
use super::description::Guide;
use super::description::{Condition, Description, Label};
use super::expr::Expr;
use super::lexer::Lexer;
use super::slots::Slots;
use super::syntax::{Block, Construct};
use crate::error::{Error, ErrorKind, Result};
use crate::words::input as say;

const MOST_BYTES: usize = 1 << 16;

pub(crate) fn parse(text: &str) -> Result<(Description, Block)> {
    if text.len() > MOST_BYTES {
        return Err(Error::new(
            ErrorKind::Spec,
            say::description_too_long(MOST_BYTES >> 10),
        ));
    }
    let mut parser = Parser {
        lexer: Lexer::new(text),
        conditions: Vec::new(),
        block_start: 0,
    };
    let mut block = parser.block()?;
    if parser.lexer.peek().is_some() {
        return Err(parser.lexer.error(say::stray_brace()));
    }
    let Lexer {
        mut slots,
        is_interlinked,
        ..
    } = parser.lexer;
    let mut guides = Vec::new();

    for (condition, at, from) in parser.conditions {
        Guide::install(condition, at, from, &mut slots, &mut guides);
    }
    mark_case_counts(&mut slots);
    block.measure(&slots.ranges);
    Ok((
        Description {
            text: text.to_owned(),
            slots,
            guides,
            is_interlinked,
        },
        block,
    ))
}

/// Finds the numbers that count cases whose sizes share a bounded sum.
fn mark_case_counts(slots: &mut Slots) {
    for slot in 0..slots.len() {
        let Some(tally) = slots.tally(slot) else {
            continue;
        };
        let sums_sizes = tally.term.slots().iter().any(|&term| slots[term].is_size);
        let owner = tally.owner;
        if slots[slot].guides.is_empty() || !sums_sizes || !slots[owner].is_index {
            continue;
        }
        let Some(rounds) = &slots[owner].collection else {
            continue;
        };
        for count in [rounds.most.slots(), vec![owner]].concat() {
            slots[count].counts_cases = true;
        }
    }
}

pub(crate) struct Parser<'a> {
    pub lexer: Lexer<'a>,
    /// Each with its offset, and that of its block.
    conditions: Vec<(Expr, usize, usize)>,
    block_start: usize,
}

impl Parser<'_> {
    fn skip_line_ends(&mut self) {
        self.lexer.blanks();
        while self.lexer.eat("\n") || self.lexer.eat(";") {
            self.lexer.blanks();
        }
    }

    pub(crate) fn at_line_end(&mut self) -> bool {
        self.lexer.blanks();
        matches!(self.lexer.peek(), None | Some('\n' | ';' | '}' | '|'))
    }

    fn block(&mut self) -> Result<Block> {
        let mut block = Block::default();
        self.skip_line_ends();
        while !matches!(self.lexer.peek(), None | Some('}')) {
            let at = self.lexer.at;
            let item = self.alternatives()?;
            match block.items.last_mut().filter(|last| last.is_open_ended()) {
                Some(last) => {
                    if !last.close_with(&item) {
                        return Err(self.needs_closing_line(&block));
                    }
                }
                None => {
                    block.items.push(item);
                    block.places.push(at);
                }
            }
            self.skip_line_ends();
        }
        if block.items.is_empty() {
            return Err(self.lexer.error(say::expected_field()));
        }
        Ok(block)
    }

    fn needs_closing_line(&self, block: &Block) -> Error {
        self.lexer.error_at(
            block.places.last().copied().unwrap_or(0),
            say::needs_closing_line(),
        )
    }

    fn check_closed(&self, block: Block) -> Result<Block> {
        match block.items.last() {
            Some(last) if last.is_open_ended() => Err(self.needs_closing_line(&block)),
            _ => Ok(block),
        }
    }

    /// Parses something that may never be reached, so that its conditions steer nothing before it.
    pub(crate) fn apart<T>(&mut self, parse: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let outer = std::mem::replace(&mut self.block_start, self.lexer.at);
        let inner = parse(self)?;
        self.block_start = outer;
        Ok(inner)
    }

    /// A block in braces. Its names are left in scope.
    pub(crate) fn braced(&mut self) -> Result<Block> {
        self.lexer.blanks();
        self.lexer.expect("{")?;
        self.lexer.descend()?;
        let block = self.apart(Self::block)?;
        self.lexer.expect("}")?;
        self.lexer.ascend();
        self.check_closed(block)
    }

    fn alternatives(&mut self) -> Result<Item> {
        let outer = self.lexer.scope.len();
        let mut blocks = Vec::new();
        loop {
            let at = self.lexer.at;
            let conditions = self.conditions.len();
            let braced = self.lexer.peek() == Some('{');
            let mut block = if braced {
                self.braced()?
            } else {
                Block {
                    items: vec![self.item()?],
                    places: vec![at],
                    tails: Vec::new(),
                }
            };
            if !self.at_line_end() {
                return Err(self.lexer.error(say::expected_line_end()));
            }
            let more = self.lexer.eat("|");
            if !more && !braced && blocks.is_empty() {
                return Ok(block.items.remove(0));
            }
            for (_, _, from) in &mut self.conditions[conditions..] {
                *from = at.max(*from);
            }
            self.lexer.scope.truncate(outer);
            blocks.push(self.check_closed(block)?);
            if !more {
                return Ok(Choice(blocks).into());
            }
            self.skip_line_ends();
        }
    }

    fn item(&mut self) -> Result<Item> {
        let label = self.label();
        match OPENERS.iter().find(|(word, _)| self.lexer.keyword(word)) {
            Some((_, parse)) => parse(self, label),
            None if self.at_line_end() => Err(self.lexer.error(say::expected_field())),
            None => Line::parse(self, label).map(Item::from),
        }
    }

    fn label(&mut self) -> Label {
        let start = self.lexer.at;
        let name = self.lexer.name();
        self.lexer.blanks();
        if name.is_empty() || !self.lexer.eat("=") {
            self.lexer.at = start;
            return None;
        }
        self.lexer.blanks();
        Some((name.to_owned(), start))
    }

    /// An integer that decides how much input follows.
    pub(crate) fn size(&mut self) -> Result<Expr> {
        self.lexer.blanks();
        let start = self.lexer.at;
        let size = self.lexer.integer()?;
        if matches!(size, Expr::Number(..0)) {
            return Err(self.lexer.error_at(start, say::negative_count()));
        }
        self.lexer.slots.mark_size(&size);
        Ok(size)
    }

    pub(crate) fn check_range(&self, start: usize, low: &Expr, high: &Expr) -> Result<()> {
        match (low, high) {
            (Expr::Number(low), Expr::Number(high)) if low > high => {
                Err(self.lexer.error_at(start, say::empty_range()))
            }
            _ => Ok(()),
        }
    }

    /// `low..high`, and its decimals.
    pub(crate) fn range(&mut self) -> Result<(Expr, Expr, u32)> {
        let start = self.lexer.at;
        let low = self.lexer.arithmetic()?;
        self.lexer.expect("..")?;
        let high = self.lexer.arithmetic()?;
        let (low, high, decimals) = self.lexer.align(low, high)?;
        self.check_range(start, &low, &high)?;
        Ok((low, high, decimals))
    }

    /// The number of the first vertex or value: 0 or 1 after `from`, if that comes next.
    pub(crate) fn first_number(&mut self) -> Result<Option<i128>> {
        if !self.lexer.keyword("from") {
            return Ok(None);
        }
        let start = self.lexer.at;
        match self.lexer.integer()? {
            Expr::Number(first @ (0 | 1)) => Ok(Some(first)),
            _ => Err(self.lexer.error_at(start, say::from_zero_or_one())),
        }
    }

    /// The name after `as`, if that comes next.
    pub(crate) fn index_name(&mut self) -> Result<Option<String>> {
        if !self.lexer.keyword("as") {
            return Ok(None);
        }
        self.lexer.is_interlinked = true;
        match self.lexer.name() {
            "" => Err(self.lexer.error(say::expected_index())),
            name => Ok(Some(name.to_owned())),
        }
    }

    /// The condition after `where`, if that comes next.
    pub(crate) fn condition(&mut self) -> Result<Option<Condition>> {
        if !self.lexer.keyword("where") {
            return Ok(None);
        }
        let at = self.lexer.at;
        let expr = self.lexer.condition()?;
        self.conditions.push((expr.clone(), at, self.block_start));
        let text = self.lexer.text[at..self.lexer.at].trim().to_owned();
        Ok(Some(Condition { expr, text, at }))
    }

    /// Has the values before a construct chosen so that it can be written at all.
    pub(crate) fn imply(&mut self, condition: Expr, at: usize) {
        self.lexer.is_interlinked = true;
        self.conditions.push((condition, at, self.block_start));
    }
}
