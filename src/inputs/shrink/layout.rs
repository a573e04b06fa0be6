//! Guessing an input's structure from examples, for shrinking without a description.
//!
//! A layout is a run of sections, each some lines of some width, where a number of lines or a width
//! may follow an earlier number. The search takes the simplest layout that fits every example. It
//! is only a guess, so whatever is made from it must pass the problem's validator.

use std::ops::Range;

use crate::spec::{Items, List, Shape, Token, Value};

const MOST_SECTIONS: usize = 7;
const MOST_TRIES: usize = 4000;
/// The widest single line whose numbers may count what follows.
const HEADER_WIDTH: usize = 8;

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

impl Example {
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
            if matches!(
                (section.height, section.width),
                (Height::One, Width::Fixed(..=HEADER_WIDTH))
            ) {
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
                    .map(|line| crate::spec::render(&example.shape.tokens[line.clone()]))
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
            sections: vec![Section {
                height: Height::ToTheEnd,
                width: Width::Any,
                columns: Vec::new(),
            }],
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
        let header = |section: &Section| match (section.height, section.width) {
            (Height::One, Width::Fixed(width @ ..=HEADER_WIDTH)) => width,
            _ => 0,
        };
        let names = (0..self.sections.iter().map(header).sum())
            .rev()
            .take(HEADER_WIDTH);
        let forms = [(1, 0), (1, -1), (1, 1), (2, 0)].into_iter();
        let counts: Vec<Count> = forms
            .flat_map(|(scale, offset)| {
                names.clone().map(move |name| Count {
                    name,
                    scale,
                    offset,
                })
            })
            .collect();
        let mut seen: Vec<usize> = examples
            .iter()
            .zip(starts)
            .filter_map(|(example, line)| Some(example.lines.get(line)?.len()))
            .collect();
        seen.sort_unstable();
        seen.dedup();
        let counted = counts.iter().copied().map(Width::Counted);
        let widths: Vec<Width> = counted
            .chain(seen.into_iter().take(3).map(Width::Fixed))
            .chain([Width::Prefixed])
            .chain(ragged.then_some(Width::Any))
            .collect();
        for height in counts
            .iter()
            .copied()
            .map(Height::Counted)
            .chain([Height::One])
        {
            let fits_any = |layout: &mut Layout, width| {
                layout.sections.push(Section {
                    height,
                    width,
                    columns: Vec::new(),
                });
                let fits = examples.iter().all(|example| {
                    example
                        .place(&layout.sections, layout.first_line(), &mut Vec::new())
                        .is_some()
                });
                layout.sections.pop();
                fits
            };
            // Only the most telling width that fits is worth going on with.
            let Some(width) = fits_any(self, Width::Any)
                .then(|| widths.iter().copied().find(|&width| fits_any(self, width)))
                .flatten()
            else {
                continue;
            };
            self.sections.push(Section {
                height,
                width,
                columns: Vec::new(),
            });
            if self.extend(examples, depth - 1, ragged, tries) {
                return true;
            }
            self.sections.pop();
        }
        false
    }

    /// Finds the columns that hold labels, and those that hold words of a stated length.
    fn study_columns(&mut self, examples: &[Example]) {
        let fitted: Vec<_> = examples
            .iter()
            .filter_map(|example| Some((example, example.fit(self)?.0)))
            .collect();
        for (index, section) in self.sections.iter_mut().enumerate() {
            let width = if let Width::Fixed(width) = section.width {
                width
            } else {
                1
            };
            for column in 0..width {
                // Each value, with the header numbers before it, those on its own line included.
                let mut values: Vec<(&Token, Vec<Option<usize>>)> = Vec::new();
                for (example, placed) in fitted
                    .iter()
                    .flat_map(|(example, all)| all.iter().map(move |placed| (example, placed)))
                {
                    let lines = example.lines[placed.lines.clone()]
                        .iter()
                        .filter(|_| placed.section == index);
                    let tokens = lines.flat_map(|line| {
                        line.clone()
                            .skip(column + usize::from(section.width == Width::Prefixed))
                            .step_by(width)
                    });
                    for token in tokens.take(200) {
                        let own = (token - column..token)
                            .filter(|_| section.height == Height::One && width <= HEADER_WIDTH);
                        let names = placed
                            .names
                            .iter()
                            .copied()
                            .chain(own)
                            .map(|name| example.whole(name));
                        values.push((&example.shape.tokens[token], names.collect()));
                    }
                }
                let names = values.first().map_or(0, |(_, names)| names.len());
                let printed = |token: &Token| {
                    String::from_utf8_lossy(&crate::spec::render(std::slice::from_ref(token)))
                        .trim_end()
                        .chars()
                        .count()
                };
                let varies = |name: usize| {
                    values
                        .iter()
                        .any(|(_, names)| names[name] != values[0].1[name])
                };
                let length = (0..names).find(|&name| {
                    varies(name)
                        && values
                            .iter()
                            .all(|(token, names)| names[name] == Some(printed(token)))
                });
                let words =
                    length.is_some() || values.iter().any(|(token, _)| token.units().is_none());
                let first = values
                    .iter()
                    .filter_map(|(token, _)| token.units())
                    .min()
                    .unwrap_or(1)
                    .min(1);
                let room = |name: usize| {
                    values
                        .iter()
                        .map(|(token, names)| {
                            Some(names[name]? as i128 - 1 + first - token.units()?)
                        })
                        .min()
                        .flatten()
                };
                let label = (0..names).find(|&name| {
                    !words
                        && first >= 0
                        && varies(name)
                        && room(name).is_some_and(|room| (0..=1).contains(&room))
                });
                section.columns.push(Column {
                    label: label.map(|name| (name, first)),
                    length,
                    words,
                    least: if first < 0 { i128::MIN } else { first },
                });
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
                for at in values {
                    let column = section
                        .columns
                        .get((at - line.start) % section.columns.len().max(1))
                        .copied()
                        .unwrap_or_default();
                    if let Some((name, first)) = column.label {
                        (tokens[at].label_of, tokens[at].least) = (names.get(name).copied(), first);
                    }
                    if column.words && matches!(section.width, Width::Fixed(_))
                        || column.length.is_some()
                    {
                        let word =
                            String::from_utf8_lossy(&crate::spec::render(&tokens[at..at + 1]))
                                .trim_end()
                                .into();
                        tokens[at].value = Value::Word(word);
                    }
                    if tokens[at].units().is_none() {
                        let count = column.length.and_then(|name| names.get(name).copied());
                        lists.push(List::new(count, Items::Letters(at..at + 1)));
                    }
                }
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
            line.clone()
                .skip(usize::from(section.width == Width::Prefixed))
                .enumerate()
                .all(|(place, at)| {
                    let column = section
                        .columns
                        .get(place % section.columns.len().max(1))
                        .copied()
                        .unwrap_or_default();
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
