//! Finding out, once, how large inputs can be had from a problem's validator.

use std::fs;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::generator::Generator;
use super::maker::{Attempt, Drawer};
use super::official::Role;
use super::programs::{Jury, Lazy, lazily};
use crate::control::Cutoff;
use crate::error::{Error, Result};
use crate::input::{Care, MOST_BYTES, Model, Recipe, Trace};
use crate::run::{Drawn, Key, Program, Session};
use crate::words::problem as say;

const FINDING: &str = "finding.json";
const EXAMPLE_SEEDS: u64 = 40;
/// Longer examples teach no more, and slow the learning.
const LONGEST_EXAMPLE: usize = 1 << 14;
const BLIND_DRAWS: u64 = 60;
/// Far more processor time than a small input takes.
const SMALL_PATIENCE: Duration = Duration::from_secs(3);
/// No more sizes are tried once the draws come to this many bytes, which take some 15 s. A count and not the
/// clock ends them, so that a busy machine finds the same.
const MOST_WORK: usize = 6 * MOST_BYTES;
/// Sizes that cost nothing. Some problems take only odd ones, or only those at a power of two.
const MODEST: [i128; 7] = [40, 31, 32, 9, 4, 3, 2];

/// How to get inputs that the validator accepts.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Plan {
    /// A size at which it has worked.
    pub modest: i64,
    /// Whether a size's read states no real bound, so that it must never pass the ceiling.
    pub boundless: bool,
    pub longest_word: Option<i64>,
}

pub(super) struct Study {
    pub model: Model,
    pub plan: Plan,
    source: String,
    /// What all that is found out depends on.
    identity: String,
    ceiling: Lazy<Ceiling>,
}

/// The greatest that all sizes can be at once, with random values.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Ceiling {
    pub size: i64,
    /// Whether the validator rejects one more.
    pub is_limit: bool,
    /// Whether more makes the input too long, or the validator too slow, whatever the values are.
    pub is_hard: bool,
}

impl Study {
    fn ceiling_key(&self) -> Key {
        let mut key = Key::new("ceiling");
        key.add(&self.identity);
        key
    }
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
            let mut key = Key::new("study of a validator");
            key.add(Recipe::EDITION);
            key.add(&source)
                .add(self.builder.toolchain_of(&referee.source));
            examples.iter().for_each(|example| _ = key.add(example));

            let learn = || -> Result<Option<Model>> {
                Ok(self
                    .reader()?
                    .map(|reader| self.learn(reader, &examples))
                    .transpose()?
                    .flatten())
            };
            let mut learned = None;
            let plan = self.remembered(&key, || {
                learned = learn()?;
                learned
                    .as_ref()
                    .map_or(Ok(None), |model| self.ladder(model, None, &source)?.plan())
            })?;
            let Some(plan) = plan else { return Ok(None) };
            let model = learned.map_or_else(learn, |model| Ok(Some(model)))?;
            Ok(model.map(|model| Study {
                model,
                plan,
                source,
                identity: key.name(),
                ceiling: Lazy::new(),
            }))
        });
        study.map(Option::as_ref)
    }

    /// Finding it may take several draws of the largest size.
    pub(super) fn ceiling(&self, study: &Study) -> Result<Ceiling> {
        let find = || {
            self.ladder(&study.model, study.plan.longest_word, &study.source)?
                .ceiling(study.plan)
        };
        lazily(&study.ceiling, || {
            self.remembered(&study.ceiling_key(), find)
        })
        .copied()
    }

    /// The same, if that costs nothing or cannot be done without.
    pub(super) fn known_ceiling(&self, study: &Study) -> Result<Option<Ceiling>> {
        let is_known = study.plan.boundless
            || study.ceiling.get().is_some()
            || self
                .builder
                .setup
                .cache()?
                .find(&study.ceiling_key())
                .is_some();
        is_known.then(|| self.ceiling(study)).transpose()
    }

    fn remembered<T: Serialize + DeserializeOwned>(
        &self,
        key: &Key,
        find: impl FnOnce() -> Result<T>,
    ) -> Result<T> {
        let Ok(entry) = self
            .builder
            .setup
            .cache()?
            .entry_if::<std::convert::Infallible>(
                key,
                |folder| {
                    let found = serde_json::to_vec(&find()?).map_err(std::io::Error::from)?;
                    fs::write(folder.join(FINDING), found)
                        .map_err(Error::at(folder))
                        .map(Ok)
                },
                || self.has_not_stalled(),
            )?;
        let found = fs::read(entry.folder.join(FINDING)).map_err(Error::at(&entry.folder))?;
        Ok(serde_json::from_slice(&found).map_err(std::io::Error::from)?)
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
                Drawn::Endless => return Ok(None),
                Drawn::Stalled => {
                    self.note_stall();
                    return Ok(None);
                }
                _ => {}
            }
        }
        // Blind draws vary what a generator may always print the same, such as a size.
        let nothing = Model::default();
        let mut drawer = Drawer::new(reader, self, &nothing, None);
        drawer.session = session;
        drawer.patience = SMALL_PATIENCE;
        for seed in 0..BLIND_DRAWS {
            match drawer.attempt(
                Recipe::plain(seed).capped(2 + i128::from(seed % 8)),
                Care::Loose,
                LONGEST_EXAMPLE,
            )? {
                Attempt::Made(made, _) => {
                    match drawer.session.record(&made.text, SMALL_PATIENCE)? {
                        Drawn::Accepted(record) => trace.add(&record, false),
                        Drawn::Stalled => self.note_stall(),
                        _ => {}
                    }
                }
                Attempt::Stalled => break,
                _ => {}
            }
        }
        Ok((!trace.is_empty()).then(|| Model::learn(&trace)))
    }

    fn ladder<'a>(
        &'a self,
        model: &'a Model,
        longest_word: Option<i64>,
        source: &str,
    ) -> Result<Ladder<'a>> {
        let reader = self
            .reader()?
            .ok_or_else(|| Role::Validator.error(say::validator_cannot_draw()))?;
        Ok(Ladder {
            drawer: Drawer::new(reader, self, model, longest_word),
            literals: literals(source),
        })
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
}

impl Ladder<'_> {
    fn has_time(&self) -> bool {
        self.drawer.work < MOST_WORK
    }

    /// None if no small input is accepted.
    fn plan(&mut self) -> Result<Option<Plan>> {
        let shapes = Recipe::usual(self.drawer.model.parts(), 1);
        let recipes = MODEST
            .into_iter()
            .flat_map(|cap| shapes.iter().take(4).map(move |shape| shape.capped(cap)));
        self.drawer.patience = SMALL_PATIENCE;
        for (recipe, care) in recipes.flat_map(|recipe| Care::ALL.map(|care| (recipe, care))) {
            match self.drawer.attempt(recipe, care, MOST_BYTES)? {
                Attempt::Made(_, boundless) => {
                    return Ok(Some(Plan {
                        modest: recipe.cap as i64,
                        boundless,
                        longest_word: self.longest_word(care)?,
                    }));
                }
                Attempt::Stalled => break,
                _ if !self.has_time() => break,
                _ => {}
            }
        }
        Ok(None)
    }

    /// What comes of random values with this cap, with as much care as it takes.
    fn at(&mut self, cap: i128) -> Result<Attempt> {
        self.drawer.persist(Recipe::plain(1).capped(cap))
    }

    fn ceiling(&mut self, plan: Plan) -> Result<Ceiling> {
        let (failed, is_hard) = match if plan.boundless {
            Attempt::TooLarge(i128::MAX)
        } else {
            self.at(i128::MAX)?
        } {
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
            if !self.has_time() {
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
    fn longest_word(&mut self, care: Care) -> Result<Option<i64>> {
        let literals = if self.drawer.model.has_open_words() {
            self.literals.clone()
        } else {
            Vec::new()
        };
        for literal in literals {
            if !self.has_time() {
                break;
            }
            let mut accepts = |length: i128| {
                self.drawer.longest_word = Some(length);
                let attempt =
                    self.drawer
                        .attempt(Recipe::plain(1).with_long_words(), care, MOST_BYTES);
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
