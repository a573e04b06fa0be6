//! Finding out how large the inputs that a validator draws can be.

use serde::{Deserialize, Serialize};

use super::drawer::{Attempt, Drawer, SMALL_PATIENCE};
use super::planner::Strictness;
use crate::error::Result;
use crate::inputs::{MOST_BYTES, Recipe};

/// No more sizes are tried once the draws come to this many bytes, which take some 15 s. A count and not the
/// clock ends them, so that a busy machine finds the same.
const MOST_WORK: usize = 6 * MOST_BYTES;

/// Sizes that cost nothing. Some problems take only odd ones, or only those at a power of two.
const MODEST: [i128; 7] = [40, 31, 32, 9, 4, 3, 2];

/// How to get inputs that the validator accepts.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Plan {
    /// A size at which it has worked.
    pub modest: i64,
    /// Whether a size's read states no real bound, so that it must never pass the ceiling.
    pub boundless: bool,
    pub longest_word: Option<i64>,
}

/// The greatest that all sizes can be at once, with random values.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Ceiling {
    pub size: i64,
    /// Whether the validator rejects one more.
    pub is_limit: bool,
    /// Whether more makes the input too long, or the validator too slow, whatever the values are.
    pub is_hard: bool,
}

/// The numbers in a source that could be a limit on a size, from the greatest.
fn literals(source: &str) -> Vec<i128> {
    let source = source.replace('\'', "");
    let words = source.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '.');
    let numbers = words.filter(|word| word.starts_with(|first: char| first.is_ascii_digit()));
    let values = numbers.filter_map(|word| {
        word.trim_end_matches(['L', 'l', 'U', 'u'])
            .parse::<f64>()
            .ok()
    });
    let mut all: Vec<i128> = values
        .filter(|value| (3.0..=1e7).contains(value))
        .map(|value| value as i128)
        .collect();
    all.sort_unstable_by(|a, b| b.cmp(a));
    all.dedup();
    all
}

/// Tries ever smaller sizes, until the validator accepts one.
pub(crate) struct SizeSearch<'a> {
    drawer: Drawer<'a>,
    literals: Vec<i128>,
}

impl<'a> SizeSearch<'a> {
    /// `source` is the validator's.
    pub(crate) fn new(drawer: Drawer<'a>, source: &str) -> Self {
        SizeSearch {
            drawer,
            literals: literals(source),
        }
    }
    fn may_go_on(&self) -> bool {
        self.drawer.work < MOST_WORK
    }

    /// None if no small input is accepted.
    pub(crate) fn plan(&mut self) -> Result<Option<Plan>> {
        let shapes = Recipe::usual(self.drawer.model.parts(), 1);
        let recipes = MODEST
            .into_iter()
            .flat_map(|cap| shapes.iter().take(4).map(move |shape| shape.capped(cap)));
        self.drawer.patience = SMALL_PATIENCE;
        for (recipe, strictness) in
            recipes.flat_map(|recipe| Strictness::ALL.map(|strictness| (recipe, strictness)))
        {
            match self.drawer.attempt(recipe, strictness, MOST_BYTES)? {
                Attempt::Made(_, boundless) => {
                    return Ok(Some(Plan {
                        modest: recipe.cap as i64,
                        boundless,
                        longest_word: self.longest_word(strictness)?,
                    }));
                }
                Attempt::Stalled => break,
                _ if !self.may_go_on() => break,
                _ => {}
            }
        }
        Ok(None)
    }

    /// What comes of random values with this cap, as strictly as it takes.
    fn at(&mut self, cap: i128) -> Result<Attempt> {
        self.drawer.persist(Recipe::plain(1).capped(cap))
    }

    pub(crate) fn ceiling(&mut self, plan: Plan) -> Result<Ceiling> {
        let uncapped = if plan.boundless {
            Attempt::TooLarge(i128::MAX)
        } else {
            self.at(i128::MAX)?
        };
        let (failed, is_hard) = match uncapped {
            Attempt::Made(..) => {
                return Ok(Ceiling {
                    size: i64::MAX,
                    is_limit: false,
                    is_hard: false,
                });
            }
            Attempt::Rejected { widest, .. } => (widest, false),
            Attempt::TooLarge(size) => (size, true),
            Attempt::Stalled => (1000, true),
        };
        // A limit that is checked after the read stands somewhere in the source, or its root does.
        // A size that must be odd or even may fail only by one.
        let roots = self.literals.iter().map(|literal| literal.isqrt());
        let mut caps: Vec<i128> = self
            .literals
            .iter()
            .copied()
            .chain(roots)
            .chain([failed - 1, failed / 4, failed / 30, 1000, 200])
            .collect();
        caps.sort_unstable_by(|a, b| b.cmp(a));
        caps.dedup();
        for cap in caps
            .into_iter()
            .filter(|&cap| i128::from(plan.modest) < cap && cap < failed.min(10_000_001))
        {
            if !self.may_go_on() {
                break;
            }
            if matches!(self.at(cap)?, Attempt::Made(..)) {
                let is_limit = matches!(self.at(cap + 1)?, Attempt::Rejected { .. });
                if is_limit || !plan.boundless {
                    return Ok(Ceiling {
                        size: cap as i64,
                        is_limit,
                        is_hard,
                    });
                }
                break;
            }
        }
        Ok(Ceiling {
            size: plan.modest,
            is_limit: false,
            is_hard,
        })
    }

    /// The limit on words whose reads state none, if a number in the source turns out to be it.
    fn longest_word(&mut self, strictness: Strictness) -> Result<Option<i64>> {
        let literals = if self.drawer.model.has_open_words() {
            self.literals.clone()
        } else {
            Vec::new()
        };
        for literal in literals {
            if !self.may_go_on() {
                break;
            }
            let mut accepts = |length: i128| {
                self.drawer.longest_word = Some(length);
                let attempt =
                    self.drawer
                        .attempt(Recipe::plain(1).with_long_words(), strictness, MOST_BYTES);
                attempt.map(|attempt| matches!(attempt, Attempt::Made(..)))
            };
            // The bound may be one that a length must stay below.
            let longest = if accepts(literal)? {
                literal
            } else {
                literal - 1
            };
            if accepts(longest)? && !accepts(longest + 1)? {
                self.drawer.longest_word = Some(longest);
                return Ok(Some(longest as i64));
            }
        }
        self.drawer.longest_word = None;
        Ok(None)
    }
}
