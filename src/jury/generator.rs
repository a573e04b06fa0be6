//! Running a problem's generator programs.

use super::official::{Batches, Official};
use super::programs::Jury;
use super::spacing::ended;
use crate::control::Cutoff;
use crate::error::Result;
use crate::run::{Ending, Outputs, Request, Texts};
use crate::spec::Random;
use crate::words::problem as say;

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
            .description()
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
