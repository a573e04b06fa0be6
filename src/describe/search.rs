//! The layout that reads every sample and keeps closest to the statement's words.

use super::candidates::{
    CONTRARY, Cost, LIKELY, POSSIBLE, STATED, Situation, UNLIKELY, may_count, speaks_of_cases,
};
use super::fitting::{Fit, Lines, kind_of};
use super::formula::Term;
use super::layout::{Column, Field, Kind, Layout, Rows};
use super::parts::{Height, LONGEST_CLOSING, Part};
use super::patterns::pattern;
use crate::spec::Expr;

/// How many layouts are tried on the samples, at most.
const MOST_TRIES: usize = 1200;
/// The search is repeated with each of these as the most that a layout may cost, so that the dear layouts
/// after one early choice do not use up its tries. None dearer than the last is worth showing.
const BUDGETS: [Cost; 3] = [2, 6, 14];
/// From this cost on, the samples have said more of a layout than the statement has.
const DOUBTFUL_COST: Cost = 5;
const MOST_BLOCKS: usize = 16;

pub(super) struct Found {
    pub layout: Layout,
    /// The part at which it is least sure, unless it is sure of all.
    pub unsure: Option<usize>,
    /// The parts that it found no line for.
    pub unused: Vec<usize>,
}

/// A layout so far.
#[derive(Clone, Default)]
struct Path {
    layout: Layout,
    cost: Cost,
    /// The next part, and how many of its names have a line.
    next: (usize, usize),
    /// The dearest step, and its part.
    dearest: (Cost, usize),
    unused: Vec<usize>,
}

struct Search<'s> {
    parts: &'s [Part],
    samples: Vec<Lines<'s>>,
    is_open_ended: bool,
    /// Whether the statement says that the input is one test case after another.
    is_all_cases: bool,
    tries: usize,
    budget: Cost,
    /// With its cost and its oddness together.
    best: Option<(Cost, Path)>,
    /// Whether another layout is as good.
    is_tied: bool,
    /// The furthest part that a layout reached.
    reached: usize,
}

fn speaks_of_an_end(words: &str) -> bool {
    pattern!(
        "마지막|종료|끝|(?i:\\bends?\\b|terminat|last line|final line|followed by a line|stop)"
    )
    .is_match(words)
}

fn speaks_of_uncounted_cases(words: &str) -> bool {
    pattern!(
        "여러 (?:개의 )?테스트|(?i:(?:several|multiple|one or more) (?:test|case|data|string))"
    )
    .is_match(words)
}

/// Whether a part only tells of the line that closes the input. One that brings new names is data.
fn is_the_closing(part: &Part, layout: &Layout) -> bool {
    layout.closing.is_some()
        && !layout.blocks.is_empty()
        && speaks_of_an_end(&part.phrase)
        && part.names.is_empty()
}

/// `words` are all that is said of the input. The error is the part at which every layout failed.
pub(super) fn find(
    parts: &[Part],
    words: &str,
    samples: &[Lines],
    stated_closing: Option<String>,
) -> Result<Found, usize> {
    let mut search = Search {
        parts,
        samples: Vec::new(),
        is_open_ended: true,
        is_all_cases: speaks_of_uncounted_cases(words),
        tries: 0,
        budget: 0,
        best: None,
        is_tied: false,
        reached: 0,
    };
    let closing = if samples.is_empty() {
        stated_closing.clone()
    } else if speaks_of_an_end(words) {
        closing_line(samples)
    } else {
        None
    };
    let is_closing_stated = closing.is_some() && stated_closing.is_some();
    if let Some(closing) = closing {
        search.samples = samples
            .iter()
            .map(|lines| lines[..lines.len() - 1].to_vec())
            .collect();
        let layout = Layout {
            closing: Some(closing),
            ..Layout::default()
        };
        search.deepen(&Path {
            layout,
            ..Path::default()
        });
    }
    search.samples = samples.to_vec();
    search.is_open_ended = pattern!("EOF|파일의 끝|입력이 끝날|여러 (?:개의 )?(?:테스트|줄)|최대 {c} ?줄|(?i:end of (?:the )?(?:file|input)|(?:several|multiple) (?:test|line|case))").is_match(words);
    search.deepen(&Path {
        cost: if is_closing_stated { UNLIKELY } else { STATED },
        ..Path::default()
    });
    let Some((
        _,
        Path {
            mut layout,
            cost,
            dearest,
            unused,
            ..
        },
    )) = search.best
    else {
        return Err(search.reached);
    };
    take_tokens(&mut layout, samples);
    link_lengths(&mut layout);
    let is_unsure = search.is_tied
        || cost >= DOUBTFUL_COST
        || samples.is_empty() && (cost > LIKELY || needs_a_sample(&layout, words));
    Ok(Found {
        layout,
        unsure: is_unsure.then_some(dearest.1),
        unused,
    })
}

/// Gives each column its tokens in the samples, and the kind that they show.
fn take_tokens(layout: &mut Layout, samples: &[Lines]) {
    let closing = usize::from(layout.closing.is_some());
    for lines in samples {
        let seen = Fit::of_whole(layout, &lines[..lines.len() - closing]).map(|fit| {
            Vec::from_iter(
                fit.seen
                    .iter()
                    .map(|(column, tokens)| (*column, tokens.join(" "))),
            )
        });
        for (column, token) in seen.into_iter().flatten() {
            layout.columns[column].seen.push(token);
        }
    }
    for column in layout
        .columns
        .iter_mut()
        .filter(|it| it.length.is_none() && it.kind != Kind::Text)
    {
        column.kind = kind_of(&column.seen).unwrap_or(column.kind);
    }
}

/// Gives a word the earlier number that is its length in every sample.
fn link_lengths(layout: &mut Layout) {
    /// One shorter word may be as long as a number is great by chance.
    const TELLING_LENGTH: usize = 4;
    for word in 0..layout.columns.len() {
        let column = &layout.columns[word];
        let lengths = Vec::from_iter(column.seen.iter().map(|it| it.chars().count()));
        let is_telling = lengths
            .iter()
            .any(|&it| it != lengths[0] || it >= TELLING_LENGTH);
        let is_its_length = |&count: &usize| {
            let numbers = layout.columns[count].seen.iter().map(|it| it.parse().ok());
            layout.sees(word, count) && numbers.eq(lengths.iter().copied().map(Some))
        };
        if column.is_wordy() && column.length.is_none() && is_telling {
            layout.columns[word].length = (0..word).rfind(is_its_length).map(Expr::Name);
        }
    }
}

/// What it costs to give a part no line.
fn cost_of_passing_over(part: &Part, layout: &Layout, has_no_sample: bool) -> Cost {
    match (&part.height, part.names.is_empty()) {
        _ if is_the_closing(part, layout) => STATED,
        (Height::Counted(_), true) if has_no_sample => CONTRARY + POSSIBLE,
        (Height::Counted(_), true) => UNLIKELY,
        (_, true) if has_no_sample => UNLIKELY,
        (_, true) => LIKELY,
        (_, false) => UNLIKELY + 1,
    }
}

/// How unusual a whole layout is, though each of its lines may fit the statement's words.
fn oddness(layout: &Layout) -> Cost {
    let is_idle = |at: &usize| {
        let block = layout.place(*at).0;
        let may_be_listed = |(later, it): (usize, &Column)| {
            layout.place(later).0 > block && it.term.as_ref().is_none_or(Term::is_element)
        };
        let has_later_lines = layout.columns.iter().enumerate().any(may_be_listed);
        has_later_lines && !layout.is_count(*at) && may_count(&layout.columns[*at])
    };
    let idle_counts = layout.scalars().into_iter().filter(is_idle).count() as Cost;
    let has_lines_after_cases = layout.blocks.len() > 2
        && layout.cases.as_ref().is_none_or(|(start, _)| *start > 1)
        && speaks_of_cases(
            &layout
                .columns
                .first()
                .map_or(String::new(), |it| it.phrase.clone()),
        );
    POSSIBLE * idle_counts + CONTRARY * Cost::from(has_lines_after_cases)
}

/// Whether its spacing or its end is of a kind that statements leave to their samples.
fn needs_a_sample(layout: &Layout, words: &str) -> bool {
    let is_unclear = |at: usize| {
        let column = &layout.columns[at];
        let is_a_table = layout.sizes(at).len() > 1
            && !pattern!("공백|빈 ?칸|정수|space|integers").is_match(words);
        let is_a_guess = column.term.is_none()
            && !layout.is_single(at)
            && matches!(layout.place(at).1, Field::One(_))
            && !words.contains("하나씩");
        is_a_table || is_a_guess || layout.block_of(at).rows == Rows::Open
    };
    (0..layout.columns.len()).any(is_unclear)
        || matches!(layout.cases, Some((_, Rows::Open)))
        || pattern!("종료|끝[난낸]|여러 개의 테스트|(?i:terminat)").is_match(words)
        || layout
            .blocks
            .iter()
            .any(|it| matches!(it.rows, Rows::Counted(Expr::Number(_))))
}

/// The line that ends every sample, if it may be there only for that.
fn closing_line(samples: &[Lines]) -> Option<String> {
    let last = samples.first()?.last()?;
    let is_shared = samples
        .iter()
        .all(|lines| lines.len() > 1 && lines.last() == Some(last));
    let is_plain = last.len() == 1
        || last
            .iter()
            .filter(|it| !["0", "-1", "0.0"].contains(it))
            .count()
            <= 1;
    (is_shared && is_plain && last.len() <= LONGEST_CLOSING).then(|| last.join(" "))
}

impl Search<'_> {
    fn is_hopeless(&self, cost: Cost) -> bool {
        // A step may cost less than nothing.
        let is_outdone = |(best, _): &(Cost, Path)| cost > best + POSSIBLE;
        self.tries > MOST_TRIES || cost > self.budget || self.best.as_ref().is_some_and(is_outdone)
    }

    fn deepen(&mut self, start: &Path) {
        for budget in BUDGETS {
            (self.tries, self.budget) = (0, budget);
            self.extend(start);
            if self
                .best
                .as_ref()
                .is_some_and(|(best, _)| best + POSSIBLE <= budget)
            {
                return;
            }
        }
    }

    fn extend(&mut self, path: &Path) {
        self.tries += 1;
        if self.is_hopeless(path.cost) || path.layout.blocks.len() > MOST_BLOCKS {
            return;
        }
        let fits: Option<Vec<Fit>> = self
            .samples
            .iter()
            .map(|lines| Fit::of_start(&path.layout, lines))
            .collect();
        let Some(fits) = fits else { return };
        let (index, _) = path.next;
        let steps = self.steps(path, &fits);
        self.reached = self
            .reached
            .max(index.min(self.parts.len().saturating_sub(1)));
        if index >= self.parts.len() {
            self.finish(path);
        }
        for step in steps {
            self.extend(&step);
        }
    }

    /// The paths that are one step longer, from the cheapest.
    fn steps(&self, path: &Path, fits: &[Fit]) -> Vec<Path> {
        let (index, named) = path.next;
        let untold = Part::default();
        let part = self.parts.get(index).unwrap_or(&untold);
        let mut steps = Vec::new();
        let mut step = |cost: Cost, change: &dyn Fn(&mut Path)| {
            if !self.is_hopeless(path.cost + cost) {
                let mut next = Path {
                    cost: path.cost + cost,
                    dearest: path.dearest.max((cost, index)),
                    ..path.clone()
                };
                change(&mut next);
                steps.push(next);
            }
        };
        let has_lines_left = fits.is_empty() && index < self.parts.len()
            || fits.iter().any(|fit| !fit.rest.is_empty());
        if has_lines_left && !is_the_closing(part, &path.layout) {
            let index_if_told = (index < self.parts.len()).then_some(index);
            let situation = Situation {
                layout: &path.layout,
                part,
                index: index_if_told,
                is_last: index + 1 >= self.parts.len(),
                names: &part.names[named..],
                fits,
                is_open_ended: self.is_open_ended,
            };
            for candidate in situation.candidates() {
                step(
                    candidate.cost
                        + if index_if_told.is_some() {
                            STATED
                        } else {
                            UNLIKELY
                        },
                    &|next| {
                        next.layout.blocks.push(candidate.block.clone());
                        next.layout.columns.extend(candidate.columns.clone());
                        next.next = match candidate.names_left {
                            0 => (index + 1, 0),
                            left => (index, part.names.len() - left),
                        };
                    },
                );
            }
            if named == 0 && path.layout.cases.is_none() {
                for (cost, cases) in self.case_counts(path, part) {
                    step(cost, &|next| {
                        next.layout.cases = Some((next.layout.blocks.len(), cases.clone()))
                    });
                }
            }
        }
        if index < self.parts.len() && named == 0 {
            let cost = cost_of_passing_over(part, &path.layout, fits.is_empty());
            step(cost, &|next| {
                next.next = (index + 1, 0);
                next.unused
                    .extend((!part.names.is_empty()).then_some(index));
            });
        }
        steps.sort_by_key(|it| it.cost);
        steps
    }

    /// How many test cases there may be, if they begin with this part.
    fn case_counts(&self, path: &Path, part: &Part) -> impl Iterator<Item = (Cost, Rows)> {
        let layout = &path.layout;
        let counted = layout.scalars().last().map(|&count| {
            let is_stated = part.opens_case || speaks_of_cases(&layout.columns[count].phrase);
            (
                if is_stated { STATED } else { UNLIKELY },
                Rows::Counted(Expr::Name(count)),
            )
        });
        let open = (
            if self.is_open_ended { STATED } else { CONTRARY },
            Rows::Open,
        );
        counted
            .into_iter()
            .chain(layout.blocks.is_empty().then_some(open))
    }

    fn finish(&mut self, path: &Path) {
        let layout = &path.layout;
        let Some(last) = layout.blocks.last() else {
            return;
        };
        let is_open = match &layout.cases {
            // Cases of one line are tried as one block.
            Some((start, _))
                if start + usize::from(last.rows == Rows::One) >= layout.blocks.len() =>
            {
                return;
            }
            Some((_, cases)) => *cases == Rows::Open,
            None => last.rows == Rows::Open,
        };
        if layout.closing.is_some() && !is_open
            || self
                .samples
                .iter()
                .any(|lines| Fit::of_whole(layout, lines).is_none())
        {
            return;
        }
        // A closing line reads as one more case too, and a single case as an input that has no cases.
        let is_left_open = is_open && layout.closing.is_none();
        let cost = path.cost + if is_left_open { LIKELY } else { STATED };
        let first_open = layout
            .cases
            .as_ref()
            .map_or(layout.blocks.len() - 1, |(start, _)| *start);
        let has_a_stray_head = is_open && self.is_all_cases && first_open > 0;
        let score = cost + oddness(layout) + UNLIKELY * Cost::from(has_a_stray_head);
        match &self.best {
            Some((least, _)) if *least < score => {}
            Some((least, best)) if *least == score => {
                let lengths = |layout: &Layout| {
                    Vec::from_iter(layout.columns.iter().map(|it| it.length.clone()))
                };
                self.is_tied |= best.layout.blocks != layout.blocks
                    || best.layout.cases != layout.cases
                    || lengths(&best.layout) != lengths(layout);
            }
            _ => {
                self.best = Some((
                    score,
                    Path {
                        cost,
                        ..path.clone()
                    },
                ));
                self.is_tied = false;
            }
        }
    }
}
