//! Making inputs, and telling the valid ones.

use super::{Desk, on_input, tidied};
use crate::input::{Random, Shape, Style, decode};
use crate::problem::jury::Official;
use crate::problem::{FixedTest, Protocol};
use crate::run::process::Watch;
use crate::run::{Answers, Ending, Texts};
use crate::words::{Error, ErrorKind, Result, Text, problem as say};

/// Text whose last line has its line end.
fn ended(mut text: Vec<u8>) -> Vec<u8> {
    text.extend(text.last().filter(|&&last| last != b'\n').map(|_| b'\n'));
    text
}

impl<'a> Desk<'a> {
    /// An input as a person saved it, in the exact form that a program expects; or why it is invalid.
    pub(crate) fn admit(&mut self, input: &[u8]) -> Result<Result<Vec<u8>>> {
        let text = decode(input);
        let forms = match &self.problem.spec {
            Some(spec) => {
                match self.problem.read(Some(spec), &text, &mut self.numbers).and_then(|()| spec.shape(&text))
                {
                    Ok(shape) => vec![shape.text()],
                    Err(fault) => return Ok(Err(fault.locate(&text))),
                }
            }
            // Blanks may be part of such an input, so only the validator can say which are too many.
            None => {
                let squeezed = Shape::plain(&tidied(&text)).text();
                let dense = squeezed
                    .split_inclusive(|&byte| byte == b'\n')
                    .filter(|line| line != b"\n")
                    .flatten()
                    .copied()
                    .collect();
                let mut forms = vec![tidied(&text), input.to_vec(), squeezed, dense];
                forms.dedup();
                forms
            }
        };
        let mut first = None;
        for form in forms {
            match self.validator_objects(&form)? {
                None => return Ok(Ok(form)),
                Some(reason) => _ = first.get_or_insert(reason),
            }
        }
        Ok(Err(Error::new(ErrorKind::Input, first.unwrap_or_default())))
    }

    /// Whether the description, and the problem's own code, allow these exact bytes.
    #[inline]
    pub(crate) fn fits(&mut self, text: &[u8]) -> bool {
        self.problem.read(self.problem.spec.as_ref(), text, &mut self.numbers).is_ok()
    }

    /// Why the validator rejects these exact bytes, if it does.
    pub(crate) fn validator_objects(&mut self, text: &[u8]) -> Result<Option<Text>> {
        let Some(validator) = self.jury.validator()? else { return Ok(None) };
        let execution = self.run(validator, text, &[])?;
        let valid = if self.problem.validator_protocol == Protocol::Kattis { 42 } else { 0 };
        match execution.ending {
            Ending::Clean | Ending::Crashed(_) if execution.code == Some(valid) => Ok(None),
            Ending::Clean | Ending::Crashed(_) => {
                let said = String::from_utf8_lossy(&execution.errors);
                Ok(Some(say::validator_rejects(said.trim().lines().next_back().unwrap_or_default())))
            }
            _ => Err(validator.failure(&execution, on_input(text))),
        }
    }

    /// Whether the validator accepts each input. It stops short if the watch gives up.
    pub(crate) fn validate_all(&mut self, inputs: &Texts, watch: Watch) -> Result<Vec<bool>> {
        let Some(validator) = self.jury.validator()? else { return Ok(vec![true; inputs.len()]) };
        let (mut outputs, mut valid) = (Answers::default(), Vec::new());
        while valid.len() < inputs.len() && !watch.abandoned() {
            match self.problem.validator_protocol {
                Protocol::Testlib => self.advance(validator, inputs, &mut outputs, watch)?,
                Protocol::Kattis => outputs.push(None),
            }
            for index in valid.len()..outputs.len() {
                valid.push(
                    outputs.get(index).is_some() || self.validator_objects(inputs.get(index))?.is_none(),
                );
            }
        }
        Ok(valid)
    }

    /// A valid input from a seed: by the description if there is one, and otherwise by a generator.
    pub(crate) fn generate(&mut self, seed: u64, style: Style) -> Result<Vec<u8>> {
        let (mut random, mut objection) = (Random::new(seed), None);
        // A generator takes no size, so the smallest or the largest of a few of its inputs stands in.
        let choices = if self.problem.spec.is_some() || style == Style::Mixed { 1 } else { 24 };
        let mut inputs = Vec::new();
        for attempt in 0..choices + 100 {
            let mut text = Vec::new();
            match &self.problem.spec {
                Some(_) if self.problem.attempt(&mut random, style.relaxed(attempt), &mut text) => {}
                Some(spec) => text = spec.draw(&mut random, style.relaxed(attempt))?,
                None => text = self.run_generator(if attempt == 0 { seed } else { random.word() >> 33 })?,
            }
            match self.validator_objects(&text)? {
                None if self.fits(&text) => inputs.push(text),
                reason => objection = reason.or(objection),
            }
            if inputs.len() == choices as usize {
                break;
            }
        }
        inputs.sort_by_key(Vec::len);
        let chosen = if style == Style::Small { inputs.into_iter().next() } else { inputs.pop() };
        chosen.ok_or_else(|| {
            Error::new(ErrorKind::Generator, say::only_invalid_inputs(objection.unwrap_or_default()))
        })
    }

    fn generator_for(&self, seed: u64) -> Result<&'a Official> {
        let generators = self.jury.generators()?;
        let none = || Error::new(ErrorKind::Problem, say::cannot_generate(&self.problem.id));
        generators.get(seed as usize % generators.len().max(1)).ok_or_else(none)
    }

    /// What the generator whose turn this seed is prints for it. It is not yet validated.
    pub(crate) fn run_generator(&mut self, seed: u64) -> Result<Vec<u8>> {
        let generator = self.generator_for(seed)?;
        let (mut seed, mut spare) = (seed, self.problem.spare_seeds);
        loop {
            let execution = self.run(generator, &[], &[seed.to_string().into()])?;
            match execution.ending {
                Ending::Clean => return Ok(self.exact(execution.output)),
                Ending::Crashed(_) if spare > 0 => {
                    (seed, spare) = (Random::new(seed).word() >> 33, spare - 1)
                }
                _ => return Err(generator.failure(&execution, say::on_seed(seed))),
            }
        }
    }

    /// A generator's output, spaced as the description says if it can be read by one.
    fn exact(&self, printed: Vec<u8>) -> Vec<u8> {
        let shape = self.problem.spec.as_ref().and_then(|spec| spec.shape(&printed).ok());
        shape.map_or_else(|| ended(printed), |shape| shape.text())
    }

    /// The same for many seeds, in their order.
    pub(crate) fn run_generators(&mut self, seeds: &[u64], watch: Watch) -> Result<Vec<Option<Vec<u8>>>> {
        let (mut inputs, count) = (vec![None; seeds.len()], self.jury.generators()?.len());
        for (turn, generator) in self.jury.generators()?.iter().enumerate() {
            let places: Vec<usize> =
                (0..seeds.len()).filter(|&place| seeds[place] as usize % count == turn).collect();
            let (mut arguments, mut outputs) = (Texts::default(), Answers::default());
            places
                .iter()
                .for_each(|&place| arguments.push(itoa::Buffer::new().format(seeds[place]).as_bytes()));
            while outputs.len() < places.len() && !watch.abandoned() {
                let first = outputs.len();
                self.advance(generator, &arguments, &mut outputs, watch)?;
                for (index, &place) in places.iter().enumerate().take(outputs.len()).skip(first) {
                    inputs[place] = Some(match outputs.get(index) {
                        Some(output) => self.exact(output.to_vec()),
                        None => self.run_generator(seeds[place])?,
                    });
                }
            }
        }
        Ok(inputs)
    }

    /// A fixed test's input in its exact form, if it is fit to judge by.
    ///
    /// An official sample is, whatever the validator says. A collection's other tests are passed
    /// over when they are invalid; in the user's own folder that is an error, as they can mend it.
    pub(crate) fn fixed_test(&mut self, test: &FixedTest) -> Result<Option<Vec<u8>>> {
        let input = self.fixed_input(test)?;
        if self.problem.spec.is_none()
            && (test.is_sample() && test.answer.is_some() || self.validator_objects(&input)?.is_none())
        {
            return Ok(Some(input));
        }
        match self.admit(&input)? {
            Err(error) if self.problem.spec.is_some() => Err(error.within(&test.input.name)),
            admitted => Ok(admitted.ok()),
        }
    }

    /// A fixed test's input as it is stored or printed, with its line ends made plain.
    pub(crate) fn fixed_input(&mut self, test: &FixedTest) -> Result<Vec<u8>> {
        if !test.printed {
            let mut text = test.input.text()?;
            text.retain(|&byte| byte != b'\r');
            return Ok(ended(text));
        }
        let printer = self.jury.printer(&test.input)?;
        let execution = self.run(&printer, &[], &[])?;
        match execution.ending {
            Ending::Clean => Ok(ended(execution.output)),
            _ => Err(printer.failure(&execution, say::on_test(&test.name))),
        }
    }
}
