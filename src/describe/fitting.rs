//! Reading a sample by a layout, which may still lack its end.

use super::layout::{Block, Field, Kind, Layout, Rows};

/// A sample's lines that are not blank, as tokens.
pub(super) type Lines<'s> = Vec<Vec<&'s str>>;

pub(super) fn lines(sample: &str) -> Lines<'_> {
    let tokens = sample
        .lines()
        .map(|line| Vec::from_iter(line.split_whitespace()));
    tokens.filter(|line| !line.is_empty()).collect()
}

pub(super) struct Fit<'s> {
    layout: &'s Layout,
    /// The lines that are left.
    pub rest: &'s [Vec<&'s str>],
    /// Each column's latest value.
    pub values: Vec<i128>,
    /// Each token that was read, or each line of text, with its column.
    pub seen: Vec<(usize, &'s [&'s str])>,
}

impl<'s> Fit<'s> {
    /// Reads the blocks once each, as far as the first test case goes.
    pub(super) fn of_start(layout: &'s Layout, lines: &'s [Vec<&'s str>]) -> Option<Fit<'s>> {
        let mut fit = Fit::new(layout, lines);
        layout
            .blocks
            .iter()
            .try_for_each(|block| fit.block(block))?;
        Some(fit)
    }

    pub(super) fn of_whole(layout: &'s Layout, lines: &'s [Vec<&'s str>]) -> Option<Fit<'s>> {
        let mut fit = Fit::new(layout, lines);
        let (start, cases) = layout.cases.clone().unwrap_or((0, Rows::One));
        let (head, body) = layout.blocks.split_at(start);
        head.iter().try_for_each(|block| fit.block(block))?;
        fit.repeat(&cases, |fit, _| {
            body.iter().try_for_each(|block| fit.block(block))
        })?;
        fit.rest.is_empty().then_some(fit)
    }

    fn new(layout: &'s Layout, rest: &'s [Vec<&'s str>]) -> Fit<'s> {
        Fit {
            layout,
            rest,
            values: vec![0; layout.columns.len()],
            seen: Vec::new(),
        }
    }

    fn repeat(
        &mut self,
        rows: &Rows,
        mut round: impl FnMut(&mut Self, usize) -> Option<()>,
    ) -> Option<()> {
        let count = match rows {
            Rows::One => 1,
            Rows::Counted(count) => count
                .count(&self.values)
                .filter(|&count| count <= self.rest.len())?,
            Rows::Open => self.rest.len(),
        };
        for number in 1..=count {
            if *rows == Rows::Open && self.rest.is_empty() {
                break;
            }
            round(self, number)?;
        }
        Some(())
    }

    fn block(&mut self, block: &Block) -> Option<()> {
        self.repeat(&block.rows, |fit, number| fit.line(block, number))
    }

    fn line(&mut self, block: &Block, number: usize) -> Option<()> {
        // An empty list has a blank line, or none.
        if let [Field::List(_, count)] = &block.forms[0].fields[..]
            && count.count(&self.values) == Some(0)
        {
            return Some(());
        }
        let (line, rest) = self.rest.split_first()?;
        self.rest = rest;
        let form = block
            .forms
            .iter()
            .find(|form| form.key.as_ref().is_none_or(|key| key == line[0]))?;
        let mut tokens = &line[usize::from(form.key.is_some())..];
        for field in &form.fields {
            let column = &self.layout.columns[field.column()];
            let count = match field {
                Field::One(_) if column.kind == Kind::Text => {
                    self.seen
                        .push((field.column(), std::mem::take(&mut tokens)));
                    continue;
                }
                Field::One(_) => 1,
                Field::List(_, count) => count.count(&self.values)?,
                Field::Triangle(_) => number,
            };
            for token in tokens.split_off(..count)? {
                if column
                    .length
                    .as_ref()
                    .is_some_and(|length| length.count(&self.values) != Some(token.chars().count()))
                {
                    return None;
                }
                self.values[field.column()] = token.parse().unwrap_or(-1);
                self.seen
                    .push((field.column(), std::slice::from_ref(token)));
            }
        }
        tokens.is_empty().then_some(())
    }
}

/// What these tokens are. `None` if there are none.
pub(super) fn kind_of(tokens: &[String]) -> Option<Kind> {
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let mut decimals = None;
    for token in tokens {
        let unsigned = token.strip_prefix('-').unwrap_or(token);
        let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, "0"));
        let is_padded = whole.len() > 1 && whole.starts_with('0');
        if !is_digits(whole) || !is_digits(fraction) || is_padded || fraction.len() > 18 {
            return Some(Kind::Word);
        }
        if unsigned.contains('.') {
            decimals = decimals.max(Some(fraction.len() as u32));
        }
    }
    (!tokens.is_empty()).then_some(decimals.map_or(Kind::Integer, Kind::Real))
}
