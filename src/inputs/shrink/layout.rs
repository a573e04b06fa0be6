//! Guessing an input's structure from examples, for shrinking without a description.
//!
//! A layout is a run of sections, each some lines of some width, where a number of lines or a width
//! may follow an earlier number. The search takes the simplest layout that fits every example. It
//! is only a guess, so whatever is made from it must pass the problem's validator.

use std::ops::Range;

use crate::spec::{Items, List, Shape, Token, Value, render};

const MOST_SECTIONS: usize = 7;
const MOST_TRIES: usize = 4000;
/// The widest single line whose numbers may count what follows.
const HEADER_WIDTH: usize = 8;

/// How a count may follow from a header number: its scale and its offset, the likeliest first.
const FORMS: [(usize, isize); 4] = [(1, 0), (1, -1), (1, 1), (2, 0)];
/// How many of the widths that the examples' next lines have are tried as fixed ones.
const MOST_FIXED_WIDTHS: usize = 3;
/// A column is judged by this many values of each section.
const SAMPLED_VALUES: usize = 200;

/// `scale` times the header number `name`, plus `offset`.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Count {
    name: usize,
    scale: usize,
    offset: isize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Width {
    Fixed(usize),
    Counted(Count),
    /// The line's first token counts the others.
    Prefixed,
    Any,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Height {
    One,
    Counted(Count),
    ToTheEnd,
}

#[derive(Clone, Debug)]
struct Section {
    height: Height,
    width: Width,
    /// What is known of each column. A section of varying width has one entry for all.
    columns: Vec<Column>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Column {
    /// The header number that the values are labels of, and the first label.
    label: Option<(usize, i128)>,
    /// The header number that is each word's length.
    length: Option<usize>,
    /// Whether the values are words, though some may look like numbers.
    words: bool,
    /// 1 if every value was positive, 0 if none was negative, and otherwise the least that there is.
    least: i128,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Cases {
    One,
    /// The first line says how many.
    Counted,
    /// They run to the last line, which closes them.
    Closed,
    ToTheEnd,
}

#[derive(Clone, Debug)]
pub(crate) struct Layout {
    cases: Cases,
    sections: Vec<Section>,
}

struct Example {
    shape: Shape,
    lines: Vec<Range<usize>>,
}

/// A section as it stands in one example: its lines, and the tokens of the header numbers before it.
struct Placed {
    section: usize,
    lines: Range<usize>,
    names: Vec<usize>,
}

/// A value in a column, with the header numbers before it.
struct Cell<'a> {
    token: &'a Token,
    names: Vec<Option<usize>>,
}

fn as_word(token: &Token) -> String {
    String::from_utf8_lossy(&render(std::slice::from_ref(token)))
        .trim_end()
        .to_owned()
}

impl Section {
    fn new(height: Height, width: Width) -> Section {
        Section {
            height,
            width,
            columns: Vec::new(),
        }
    }

    /// How many of its numbers may count what follows.
    fn header_width(&self) -> usize {
        match (self.height, self.width) {
            (Height::One, Width::Fixed(width @ ..=HEADER_WIDTH)) => width,
            _ => 0,
        }
    }

    fn column_count(&self) -> usize {
        if let Width::Fixed(width) = self.width {
            width
        } else {
            1
        }
    }

    /// The tokens of one of its lines, but for a count that opens it, each with its column.
    fn values(&self, line: &Range<usize>) -> impl Iterator<Item = (usize, Column)> {
        let first = line.start + usize::from(self.width == Width::Prefixed);
        let columns = self.columns.iter().copied().cycle();
        (first..line.end).zip(columns.chain(std::iter::repeat(Column::default())))
    }

    /// Marks the labels and the words in one of its lines. A word's letters become a list.
    fn mark_values(
        &self,
        line: &Range<usize>,
        names: &[usize],
        tokens: &mut [Token],
        lists: &mut Vec<List>,
    ) {
        for (at, column) in self.values(line) {
            if let Some((name, first)) = column.label {
                (tokens[at].label_of, tokens[at].least) = (names.get(name).copied(), first);
            }
            if column.words && matches!(self.width, Width::Fixed(_)) || column.length.is_some() {
                tokens[at].value = Value::Word(as_word(&tokens[at]).into());
            }
            if tokens[at].units().is_none() {
                let count = column.length.and_then(|name| names.get(name).copied());
                lists.push(List::new(count, Items::Letters(at..at + 1)));
            }
        }
    }
}

impl Column {
    fn learn(cells: &[Cell]) -> Column {
        let names = 0..cells.first().map_or(0, |cell| cell.names.len());
        let mut varying = names.filter(|&name| {
            cells
                .iter()
                .any(|cell| cell.names[name] != cells[0].names[name])
        });
        let is_length = |&name: &usize| {
            cells
                .iter()
                .all(|cell| cell.names[name] == Some(as_word(cell.token).chars().count()))
        };
        let length = varying.clone().find(is_length);
        let words = length.is_some() || cells.iter().any(|cell| cell.token.units().is_none());
        let first = cells
            .iter()
            .filter_map(|cell| cell.token.units())
            .fold(1, i128::min);
        // Labels come up to their count, or to one short of it.
        let is_bound = |&name: &usize| {
            let room =
                |cell: &Cell| Some(cell.names[name]? as i128 - 1 + first - cell.token.units()?);
            matches!(cells.iter().map(room).min(), Some(Some(0..=1)))
        };
        let label = if words || first < 0 {
            None
        } else {
            varying.find(is_bound)
        };
        Column {
            label: label.map(|name| (name, first)),
            length,
            words,
            least: if first < 0 { i128::MIN } else { first },
        }
    }
}

impl Example {
    /// The first values of one column. In a header, the numbers to their left count as before them.
    fn cells(&self, section: &Section, placed: &Placed, column: usize) -> Vec<Cell<'_>> {
        let first = column + usize::from(section.width == Width::Prefixed);
        let lines = self.lines[placed.lines.clone()].iter();
        let tokens =
            lines.flat_map(|line| line.clone().skip(first).step_by(section.column_count()));
        let is_header = section.height == Height::One && section.column_count() <= HEADER_WIDTH;
        let to_its_left = if is_header { column } else { 0 };
        let cell = |at: usize| {
            let names = placed.names.iter().copied().chain(at - to_its_left..at);
            Cell {
                token: &self.shape.tokens[at],
                names: names.map(|name| self.whole(name)).collect(),
            }
        };
        tokens.take(SAMPLED_VALUES).map(cell).collect()
    }

    fn new(text: &[u8]) -> Self {
        let shape = Shape::plain(text);
        let mut lines = Vec::new();
        let mut start = 0;
        for (at, _) in shape
            .tokens
            .iter()
            .enumerate()
            .filter(|(_, token)| token.breaks > 0)
        {
            lines.push(start..at + 1);
            start = at + 1;
        }
        Example { shape, lines }
    }

    fn whole(&self, token: usize) -> Option<usize> {
        match self.shape.tokens[token].value {
            Value::Number { units, decimals: 0 } => units.try_into().ok(),
            _ => None,
        }
    }

    fn count(&self, count: Count, names: &[usize]) -> Option<usize> {
        self.whole(*names.get(count.name)?)?
            .checked_mul(count.scale)?
            .checked_add_signed(count.offset)
    }

    /// Lays one case's sections over the lines from `line` on, and returns the line after them.
    fn place(
        &self,
        sections: &[Section],
        mut line: usize,
        placed: &mut Vec<Placed>,
    ) -> Option<usize> {
        let mut names = Vec::new();
        for (index, section) in sections.iter().enumerate() {
            let height = match (section.height, section.width) {
                // An empty list leaves a blank line, which holds no tokens.
                (_, Width::Counted(count)) if self.count(count, &names)? == 0 => 0,
                (Height::One, _) => 1,
                (Height::Counted(count), _) => self.count(count, &names)?,
                (Height::ToTheEnd, _) => self.lines.len().checked_sub(line)?,
            };
            let lines = line..line.checked_add(height)?;
            let fits = |tokens: &Range<usize>| match section.width {
                Width::Fixed(width) => tokens.len() == width,
                Width::Counted(count) => self.count(count, &names) == Some(tokens.len()),
                Width::Prefixed => self.whole(tokens.start) == Some(tokens.len() - 1),
                Width::Any => true,
            };
            if !self.lines.get(lines.clone())?.iter().all(fits) {
                return None;
            }
            placed.push(Placed {
                section: index,
                lines: lines.clone(),
                names: names.clone(),
            });
            if section.header_width() > 0 {
                names.extend(self.lines[line].clone());
            }
            line = lines.end;
        }
        Some(line)
    }

    /// Every section in place, and each case's tokens, if the layout fits the whole example.
    fn fit(&self, layout: &Layout) -> Option<(Vec<Placed>, Vec<Range<usize>>)> {
        let end = self
            .lines
            .len()
            .checked_sub(usize::from(layout.cases == Cases::Closed))?;
        let mut placed = Vec::new();
        let mut cases = Vec::new();
        let mut line = layout.first_line();
        while line < end && (layout.cases != Cases::One || cases.is_empty()) {
            let next = self
                .place(&layout.sections, line, &mut placed)
                .filter(|&next| next > line)?;
            cases.push(self.lines[line].start..self.lines[next - 1].end);
            line = next;
        }
        let counted = || {
            self.lines
                .first()
                .is_some_and(|first| first.len() == 1 && self.whole(0) == Some(cases.len()))
        };
        (line == end && (layout.cases != Cases::Counted || counted())).then_some((placed, cases))
    }
}

impl Layout {
    /// The simplest layout that fits all these inputs. At worst it is lines of any width.
    pub(crate) fn infer(inputs: &[&[u8]]) -> Layout {
        let examples: Vec<Example> = inputs.iter().map(|text| Example::new(text)).collect();
        let mut tries = MOST_TRIES;
        let all = [Cases::One, Cases::Counted, Cases::Closed, Cases::ToTheEnd];
        let same_last_line = |pair: &[Example]| {
            let last = |example: &Example| {
                example
                    .lines
                    .last()
                    .map(|line| render(&example.shape.tokens[line.clone()]))
            };
            last(&pair[0]) == last(&pair[1])
        };
        let closed = examples.windows(2).all(same_last_line);
        // Layouts that explain every line's width come before those with ragged lines, and those that
        // count every line come before those that run to the end.
        let passes = [false, true]
            .into_iter()
            .flat_map(|ragged| [(ragged, &all[..2]), (ragged, &all[2..])]);
        let kinds = passes.flat_map(|(ragged, kinds)| {
            (1..=MOST_SECTIONS)
                .flat_map(move |depth| kinds.iter().map(move |&cases| (cases, depth, ragged)))
        });
        let found = kinds
            .filter(|&(cases, ..)| closed || cases != Cases::Closed)
            .find_map(|(cases, depth, ragged)| {
                let mut layout = Layout {
                    cases,
                    sections: Vec::new(),
                };
                tries = tries.max(MOST_TRIES / 20);
                layout
                    .extend(&examples, depth, ragged, &mut tries)
                    .then_some(layout)
            });
        let mut layout = found.unwrap_or_else(Layout::lines);
        layout.study_columns(&examples);
        layout
    }

    fn lines() -> Layout {
        Layout {
            cases: Cases::One,
            sections: vec![Section::new(Height::ToTheEnd, Width::Any)],
        }
    }

    fn first_line(&self) -> usize {
        usize::from(self.cases == Cases::Counted)
    }

    /// Adds up to `depth` sections until the layout fits.
    fn extend(
        &mut self,
        examples: &[Example],
        depth: usize,
        ragged: bool,
        tries: &mut usize,
    ) -> bool {
        let starts = examples
            .iter()
            .map(|example| example.place(&self.sections, self.first_line(), &mut Vec::new()));
        let Some(starts) = starts.collect::<Option<Vec<usize>>>() else {
            return false;
        };
        if !self.sections.is_empty() && examples.iter().all(|example| example.fit(self).is_some()) {
            return true;
        }
        if depth == 0 || *tries == 0 {
            return false;
        }
        *tries -= 1;
        let counts = self.counts();
        let mut seen: Vec<usize> = examples
            .iter()
            .zip(starts)
            .filter_map(|(example, line)| Some(example.lines.get(line)?.len()))
            .collect();
        seen.sort_unstable();
        seen.dedup();
        let counted = counts.iter().copied().map(Width::Counted);
        let widths: Vec<Width> = counted
            .chain(seen.into_iter().take(MOST_FIXED_WIDTHS).map(Width::Fixed))
            .chain([Width::Prefixed])
            .chain(ragged.then_some(Width::Any))
            .collect();
        for height in counts
            .iter()
            .copied()
            .map(Height::Counted)
            .chain([Height::One])
        {
            if !self.takes(Section::new(height, Width::Any), examples) {
                continue;
            }
            // Only the most telling width that fits is worth going on with.
            let Some(&width) = widths
                .iter()
                .find(|&&width| self.takes(Section::new(height, width), examples))
            else {
                continue;
            };
            self.sections.push(Section::new(height, width));
            if self.extend(examples, depth - 1, ragged, tries) {
                return true;
            }
            self.sections.pop();
        }
        false
    }

    /// The counts that the latest header numbers allow.
    fn counts(&self) -> Vec<Count> {
        let numbers: usize = self.sections.iter().map(Section::header_width).sum();
        let names = || (0..numbers).rev().take(HEADER_WIDTH);
        FORMS
            .into_iter()
            .flat_map(|(scale, offset)| {
                names().map(move |name| Count {
                    name,
                    scale,
                    offset,
                })
            })
            .collect()
    }

    /// Whether this section can come next in every example.
    fn takes(&mut self, section: Section, examples: &[Example]) -> bool {
        self.sections.push(section);
        let fits = examples.iter().all(|example| {
            example
                .place(&self.sections, self.first_line(), &mut Vec::new())
                .is_some()
        });
        self.sections.pop();
        fits
    }

    /// Finds the columns that hold labels, and those that hold words of a stated length.
    fn study_columns(&mut self, examples: &[Example]) {
        let mut all: Vec<(&Example, Placed)> = Vec::new();
        for example in examples {
            let placed = example.fit(self).map(|(placed, _)| placed);
            all.extend(placed.into_iter().flatten().map(|placed| (example, placed)));
        }
        for (index, section) in self.sections.iter_mut().enumerate() {
            for column in 0..section.column_count() {
                let own = all.iter().filter(|(_, placed)| placed.section == index);
                let cells: Vec<Cell> = own
                    .flat_map(|(example, placed)| example.cells(section, placed, column))
                    .collect();
                section.columns.push(Column::learn(&cells));
            }
        }
    }

    /// The input's tokens and lists, as this layout has them.
    pub(crate) fn shape(&self, text: &[u8]) -> Shape {
        let example = Example::new(text);
        let Some((placed, cases)) = example.fit(self) else {
            return Layout::lines().shape(text);
        };
        let mut tokens = example.shape.tokens.clone();
        let mut lists = Vec::new();
        let singles = |tokens: Range<usize>| Items::Tokens(tokens.map(|at| at..at + 1).collect());
        if self.cases != Cases::One {
            lists.push(List::new(
                (self.cases == Cases::Counted).then_some(0),
                Items::Tokens(cases),
            ));
        }
        for Placed {
            section,
            lines,
            mut names,
        } in placed
        {
            let section = &self.sections[section];
            let lines = &example.lines[lines];
            if section.height == Height::One {
                names.extend(
                    lines
                        .first()
                        .cloned()
                        .unwrap_or_default()
                        .take(HEADER_WIDTH),
                );
            }
            let counted = |count: Count, items| List {
                count: Some(names[count.name]),
                stride: count.scale,
                is_growing: false,
                items,
            };
            match section.height {
                Height::One => {}
                Height::Counted(count) => lists.push(counted(count, Items::Tokens(lines.to_vec()))),
                Height::ToTheEnd => lists.push(List::new(None, Items::Tokens(lines.to_vec()))),
            }
            for line in lines {
                let values = line.start + usize::from(section.width == Width::Prefixed)..line.end;
                match section.width {
                    Width::Fixed(_) => {}
                    Width::Counted(count) => lists.push(counted(count, singles(line.clone()))),
                    Width::Prefixed => {
                        lists.push(List::new(Some(line.start), singles(values.clone())))
                    }
                    Width::Any => lists.push(List::new(None, singles(line.clone()))),
                }
                section.mark_values(line, &names, &mut tokens, &mut lists);
            }
        }
        Shape {
            tokens,
            lists,
            ..Shape::default()
        }
    }

    /// Whether an input has this layout, with no number on the other side of zero from all the examples',
    /// and no label past its count. With no validator, that is all that can be asked of a made-up input.
    pub(crate) fn resembles(&self, text: &[u8]) -> bool {
        let example = Example::new(text);
        let Some((placed, cases)) = example.fit(self) else {
            return false;
        };
        let line_fits = |section: &Section, names: &[usize], line: &Range<usize>| {
            section.values(line).all(|(at, column)| {
                let last = column.label.and_then(|(name, first)| {
                    Some(example.whole(*names.get(name)?)? as i128 - 1 + first)
                });
                example.shape.tokens[at].units().is_none_or(|value| {
                    column.words
                        || value >= column.least && last.is_none_or(|last| value <= last + 1)
                })
            })
        };
        !cases.is_empty()
            && placed.iter().all(|it| {
                example.lines[it.lines.clone()]
                    .iter()
                    .all(|line| line_fits(&self.sections[it.section], &it.names, line))
            })
    }
}
