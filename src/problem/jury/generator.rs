//! Making random inputs.

use super::maker::Maker;
use super::official::{Batches, Official, Role};
use super::programs::Jury;
use super::spacing::ended;
use super::validator::Validator;
use crate::control::Cutoff;
use crate::error::Result;
use crate::input::{Random, Recipe, Style};
use crate::problem::Task;
use crate::run::{Ending, Outputs, Request, Texts};
use crate::words::problem as say;

/// A generator takes no size, so the smallest or the largest of this many of its inputs stands in.
const CHOICES: u32 = 24;
/// How many invalid inputs are put up with, in making a valid one.
const MOST_INVALID: u32 = 100;

pub(crate) struct Generator<'a> {
    jury: &'a Jury<'a>,
    /// One for each generator program, once they are used.
    batches: Vec<Batches>,
}

impl<'a> Generator<'a> {
    pub(crate) fn new(jury: &'a Jury<'a>) -> Self {
        Generator {
            jury,
            batches: Vec::new(),
        }
    }

    /// A valid input from a seed: by the description if there is one, and otherwise by a generator.
    pub(crate) fn generate(&self, seed: u64, style: Style) -> Result<Vec<u8>> {
        let problem = self.jury.problem;
        problem.require(Task::Generate)?;
        if problem.inputs.spec.is_none()
            && (style == Style::Largest || problem.inputs.generators.is_empty())
        {
            match self.by_validator(seed, style)? {
                Some(input) => return Ok(input),
                None if problem.inputs.generators.is_empty() => {
                    return Err(Role::Validator.error(say::validator_cannot_draw()));
                }
                None => {}
            }
        }
        let mut validator = Validator::new(self.jury);
        let mut random = Random::new(seed);
        let mut objection = None;
        let mut inputs = Vec::new();
        let choices = if problem.inputs.spec.is_some() || style == Style::Mixed {
            1
        } else {
            CHOICES
        };
        // Reading an input back takes many times its size in memory.
        let unambiguous = problem.as_built_in().is_none()
            && problem
                .inputs
                .spec
                .as_ref()
                .is_some_and(|spec| !spec.text().contains('|'));
        let is_surely_valid = |text: &[u8]| unambiguous && text.len() > 1 << 20;
        for attempt in 0..choices + MOST_INVALID {
            let mut text = Vec::new();
            match &problem.inputs.spec {
                Some(_)
                    if problem.attempt(
                        &mut random,
                        style.relaxed(attempt),
                        &mut text,
                        self.jury.cancel(),
                    ) => {}
                Some(spec) => {
                    text = spec.draw(&mut random, style.relaxed(attempt), self.jury.cancel())?
                }
                None => text = self.run(if attempt == 0 { seed } else { random.seed() })?,
            }
            self.jury.cancel().check()?;
            match validator.objection(&text)? {
                None if is_surely_valid(&text) || validator.fits(&text) => inputs.push(text),
                reason => objection = reason.or(objection),
            }
            if inputs.len() == choices as usize {
                break;
            }
        }
        inputs.sort_by_key(Vec::len);
        let chosen = if style == Style::Small {
            inputs.into_iter().next()
        } else {
            inputs.pop()
        };
        chosen.ok_or_else(|| {
            Role::Generator.error(say::only_invalid_inputs(objection.unwrap_or_default()))
        })
    }

    /// None if the validator gives no input.
    fn by_validator(&self, seed: u64, style: Style) -> Result<Option<Vec<u8>>> {
        let (mut maker, mut random) = (Maker::new(self.jury), Random::new(seed));
        let Some(parts) = maker.parts()? else {
            return Ok(None);
        };
        let recipes = match style {
            Style::Largest => Recipe::usual(parts, seed),
            Style::Small => (0..MOST_INVALID)
                .map(|_| Recipe::plain(random.word()).capped(6))
                .collect(),
            _ => (0..MOST_INVALID)
                .map(|_| Recipe::mixed(parts, 600, &mut random))
                .collect(),
        };
        let mut longest: Option<Vec<u8>> = None;
        for recipe in recipes {
            let Some(made) = maker.make(recipe)? else {
                continue;
            };
            let is_enough = style != Style::Largest || made.reached[0];
            let is_better = is_enough
                || longest
                    .as_ref()
                    .is_none_or(|longest| longest.len() < made.text.len());
            if is_better && Validator::new(self.jury).objection(&made.text)?.is_none() {
                longest = Some(made.text);
                if is_enough {
                    break;
                }
            }
        }
        Ok(longest)
    }

    /// What a generator program prints for a seed. The programs take the seeds in turn, and there
    /// must be one. The input is not yet validated.
    pub(crate) fn run(&self, seed: u64) -> Result<Vec<u8>> {
        let programs = self.jury.generator_programs()?;
        self.run_one(&programs[seed as usize % programs.len()], seed)
    }

    fn run_one(&self, generator: &Official, mut seed: u64) -> Result<Vec<u8>> {
        let mut spare_seeds = self.jury.problem.inputs.spare_seeds;
        loop {
            let request = Request {
                arguments: &[seed.to_string().into()],
                ..generator.request(&[])
            };
            let execution = self.jury.run(&generator.program, request)?;
            match execution.ending {
                Ending::Clean => return Ok(self.exact(execution.output)),
                Ending::Crashed(_) if spare_seeds > 0 => {
                    seed = Random::new(seed).seed();
                    spare_seeds -= 1;
                    self.jury.note(say::generator_reseeded(
                        generator.program.source.file_name(),
                    ));
                }
                _ => return Err(generator.failure(&execution, say::on_seed(seed))),
            }
        }
    }

    /// A generator's output, spaced as the description says if it can be read by one.
    fn exact(&self, printed: Vec<u8>) -> Vec<u8> {
        let shape = self
            .jury
            .problem
            .inputs
            .spec
            .as_ref()
            .and_then(|spec| spec.shape(&printed).ok());
        shape.map_or_else(|| ended(printed), |shape| shape.text())
    }

    /// [`Generator::run`] for many seeds, in their order. Those not reached by the cutoff give none.
    pub(crate) fn run_each(
        &mut self,
        seeds: &[u64],
        cutoff: Cutoff,
    ) -> Result<Vec<Option<Vec<u8>>>> {
        let jury = self.jury;
        let programs = jury.generator_programs()?;
        if self.batches.is_empty() {
            self.batches.extend(
                programs
                    .iter()
                    .map(|it| it.batches(it.limits, jury.cancel())),
            );
        }
        let mut inputs = vec![None; seeds.len()];
        for (turn, generator) in programs.iter().enumerate() {
            let places: Vec<usize> = (0..seeds.len())
                .filter(|&place| seeds[place] as usize % programs.len() == turn)
                .collect();
            let mut arguments = Texts::default();
            for &place in &places {
                arguments.push(itoa::Buffer::new().format(seeds[place]).as_bytes());
            }
            let mut outputs = Outputs::default();
            while outputs.len() < places.len() && !cutoff.reached() {
                let first = outputs.len();
                self.batches[turn].advance(&arguments, &mut outputs, cutoff)?;
                for (index, &place) in places.iter().enumerate().take(outputs.len()).skip(first) {
                    inputs[place] = Some(match outputs.get(index) {
                        Some(output) => self.exact(output.to_vec()),
                        None => self.run_one(generator, seeds[place])?,
                    });
                }
            }
        }
        Ok(inputs)
    }
}
