//! Finding out, once, how large inputs can be had from a problem's validator.

use std::fs;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::generator::Generator;
use super::maker::{Attempt, Drawer, MOST_BYTES};
use super::programs::{Jury, lazily};
use crate::control::Cutoff;
use crate::error::{Error, Result};
use crate::input::{Care, Made, Model, Recipe, Trace};
use crate::run::{Drawn, Key, Program, Session};

const PLAN: &str = "plan.json";
const EXAMPLE_SEEDS: u64 = 40;
/// Longer examples teach no more, and slow the learning.
const LONGEST_EXAMPLE: usize = 1 << 14;
const BLIND_DRAWS: u64 = 60;
const SMALL_PATIENCE: Duration = Duration::from_secs(2);
/// No more sizes are tried after this long.
const MOST_TIME: Duration = Duration::from_secs(15);
/// A size at which every shape shows, and which costs nothing.
const MODEST: i128 = 40;

/// How to get inputs that the validator accepts.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Plan {
    /// The least that has worked.
    pub care: Care,
    /// The greatest that all sizes can be at once, if that is less than their reads say.
    pub ceiling: Option<i64>,
    /// Whether the ceiling is a limit that the validator checks by itself.
    pub ceiling_is_limit: bool,
    /// Whether a size's read states no real bound, so that it must never pass the ceiling.
    pub boundless: bool,
    pub longest_word: Option<i64>,
}

pub(super) struct Study {
    pub model: Model,
    pub plan: Plan,
    /// The input of `Recipe::plain(1)`, if it was made on the way.
    pub first: Mutex<Option<Made>>,
}

impl Jury<'_> {
    /// None if there is no validator that can draw. That too is kept in the cache.
    pub(super) fn study(&self) -> Result<Option<&Study>> {
        let study = lazily(&self.study, || {
            let Some(referee) = self.problem.drawing_validator() else {
                return Ok(None);
            };
            let examples = self.examples()?;
            let source = referee.source.text()?;
            let mut key = Key::new("study");
            key.add(&source)
                .add(self.builder.toolchain_of(&referee.source));
            examples.iter().for_each(|example| _ = key.add(example));

            let mut fresh = None;
            let Ok(entry) = self
                .builder
                .setup
                .cache()?
                .entry::<std::convert::Infallible>(&key, |folder| {
                    fresh = self.study_anew(&examples, &source)?;
                    let plan = serde_json::to_vec(&fresh.as_ref().map(|study| study.plan))
                        .map_err(std::io::Error::from)?;
                    fs::write(folder.join(PLAN), plan)
                        .map_err(Error::at(folder))
                        .map(Ok)
                })?;
            let plan = fs::read(entry.folder.join(PLAN)).map_err(Error::at(&entry.folder))?;
            let plan =
                serde_json::from_slice::<Option<Plan>>(&plan).map_err(std::io::Error::from)?;
            let Some(plan) = plan.filter(|_| fresh.is_none()) else {
                return Ok(fresh);
            };
            let model = self
                .reader()?
                .map(|reader| self.learn(reader, &examples))
                .transpose()?
                .flatten();
            Ok(model.map(|model| Study {
                model,
                plan,
                first: Mutex::default(),
            }))
        });
        study.map(Option::as_ref)
    }

    fn examples(&self) -> Result<Vec<Vec<u8>>> {
        let stored = self
            .problem
            .inputs
            .tests
            .iter()
            .filter(|test| !test.printed);
        let mut examples = stored
            .map(|test| self.fixed_input(test))
            .collect::<Result<Vec<_>>>()?;
        let seeds = Vec::from_iter(
            (1..=EXAMPLE_SEEDS).filter(|_| !self.problem.inputs.generators.is_empty()),
        );
        examples.extend(
            Generator::new(self)
                .run_each(&seeds, Cutoff::NEVER)?
                .into_iter()
                .flatten(),
        );
        examples.sort_by_key(Vec::len);
        let short = examples.partition_point(|example| example.len() <= LONGEST_EXAMPLE);
        examples.truncate(short.max(6));
        examples.retain(|example| example.len() <= 32 * LONGEST_EXAMPLE);
        Ok(examples)
    }

    /// None if the validator accepts nothing, or does not end.
    fn learn(&self, reader: &Program, examples: &[Vec<u8>]) -> Result<Option<Model>> {
        let mut session = Session::new(reader, self.cancel());
        let mut trace = Trace::default();
        for example in examples {
            match session.record(example, SMALL_PATIENCE)? {
                Drawn::Accepted(record) => trace.add(&record, true),
                Drawn::Stalled => return Ok(None),
                _ => {}
            }
        }
        // Blind draws vary what a generator may always print the same, such as a size.
        let nothing = Model::default();
        let mut drawer = Drawer {
            session,
            model: &nothing,
            longest_word: None,
            patience: SMALL_PATIENCE,
        };
        for seed in 0..BLIND_DRAWS {
            match drawer.attempt(
                Recipe::plain(seed).capped(2 + i128::from(seed % 8)),
                Care::Loose,
                LONGEST_EXAMPLE,
            )? {
                Attempt::Made(made, _) => {
                    if let Drawn::Accepted(record) =
                        drawer.session.record(&made.text, SMALL_PATIENCE)?
                    {
                        trace.add(&record, false);
                    }
                }
                Attempt::Stalled => break,
                _ => {}
            }
        }
        Ok((!trace.is_empty()).then(|| Model::learn(&trace)))
    }

    fn study_anew(&self, examples: &[Vec<u8>], source: &str) -> Result<Option<Study>> {
        let Some(reader) = self.reader()? else {
            return Ok(None);
        };
        let Some(model) = self.learn(reader, examples)? else {
            return Ok(None);
        };
        let mut ladder = Ladder {
            drawer: Drawer::new(reader, self, &model, None),
            literals: literals(source),
            started: Instant::now(),
        };
        let climbed = ladder.climb()?;
        Ok(climbed.map(|(plan, first)| Study {
            model,
            plan,
            first: Mutex::new(Some(first)),
        }))
    }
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
struct Ladder<'a> {
    drawer: Drawer<'a>,
    literals: Vec<i128>,
    started: Instant,
}

impl Ladder<'_> {
    /// The first care from this one on that gives an input with this cap; or else the sizes that failed.
    fn at(&mut self, cap: i128, care: Care) -> Result<Result<(Care, Made), i128>> {
        let mut widest = cap;
        for care in care
            .onwards()
            .take_while(|_| self.started.elapsed() < MOST_TIME)
        {
            match self
                .drawer
                .attempt(Recipe::plain(1).capped(cap), care, MOST_BYTES)?
            {
                Attempt::Made(made, _) => return Ok(Ok((care, made))),
                Attempt::Rejected(size) => widest = size,
                Attempt::TooLarge(size) => return Ok(Err(size)),
                Attempt::Stalled => break,
            }
        }
        Ok(Err(widest))
    }

    fn climb(&mut self) -> Result<Option<(Plan, Made)>> {
        let mut modest = None;
        let small = [MODEST, 9, 4, 2]
            .into_iter()
            .flat_map(|cap| (1..=3).map(move |seed| Recipe::plain(seed).capped(cap)));
        for (recipe, care) in
            small.flat_map(|recipe| Care::Loose.onwards().map(move |care| (recipe, care)))
        {
            match self.drawer.attempt(recipe, care, MOST_BYTES)? {
                Attempt::Made(made, boundless) => {
                    modest = Some((recipe.cap, care, made, boundless))
                }
                Attempt::Stalled => return Ok(None),
                _ => continue,
            }
            break;
        }
        let Some((least, care, fallback, boundless)) = modest else {
            return Ok(None);
        };
        let longest_word = self.longest_word(care)?;
        let plan = |care, ceiling: Option<i128>, ceiling_is_limit| Plan {
            care,
            ceiling: ceiling.map(|it| it as i64),
            ceiling_is_limit,
            boundless,
            longest_word,
        };

        let mut failed = i128::MAX;
        if !boundless {
            match self.at(failed, care)? {
                Ok((care, made)) => return Ok(Some((plan(care, None, false), made))),
                Err(size) => failed = size,
            }
        }
        // A limit that is checked after the read stands somewhere in the source, or its root does.
        let roots = self.literals.iter().map(|literal| literal.isqrt());
        let mut caps: Vec<i128> = self
            .literals
            .iter()
            .copied()
            .chain(roots)
            .chain([failed / 4, failed / 30, 1000, 200])
            .collect();
        caps.sort_unstable_by(|a, b| b.cmp(a));
        caps.dedup();
        for cap in caps
            .into_iter()
            .filter(|&cap| least < cap && cap < failed.min(10_000_001))
        {
            let Ok((care, made)) = self.at(cap, care)? else {
                continue;
            };
            let is_limit = matches!(
                self.drawer
                    .attempt(Recipe::plain(1).capped(cap + 1), care, MOST_BYTES)?,
                Attempt::Rejected(_)
            );
            if is_limit || !boundless {
                return Ok(Some((plan(care, Some(cap), is_limit), made)));
            }
            break;
        }
        Ok(Some((plan(care, Some(least), false), fallback)))
    }

    /// The limit on words whose reads state none, if a number in the source turns out to be it.
    fn longest_word(&mut self, care: Care) -> Result<Option<i64>> {
        let literals = if self.drawer.model.has_open_words() {
            self.literals.clone()
        } else {
            Vec::new()
        };
        for literal in literals {
            let mut accepts = |length: i128| {
                self.drawer.longest_word = Some(length);
                let attempt =
                    self.drawer
                        .attempt(Recipe::plain(1).with_long_words(), care, MOST_BYTES);
                attempt.map(|attempt| matches!(attempt, Attempt::Made(..)))
            };
            if accepts(literal)? && !accepts(literal + 1)? {
                self.drawer.longest_word = Some(literal);
                return Ok(Some(literal as i64));
            }
        }
        self.drawer.longest_word = None;
        Ok(None)
    }
}
