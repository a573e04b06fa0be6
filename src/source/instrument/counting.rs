//! How often each point of a program is reached, and what comes of one test going the other way.

use std::ops::Range;
use std::sync::Arc;

use super::markers::parted;
use super::probes::{MOST_POINTS, Probes, Runtime};
use super::runs::Runs;
use super::watches::Watch;
use crate::control::{CancelToken, Cutoff};
use crate::error::Result;
use crate::run::{Builder, Ending, Flavor, Limits, Source, WarmProgram};
use crate::source::outline::{Dialect, Outline};

/// A build that counts.
pub(crate) struct Counted {
    program: Arc<WarmProgram>,
    points: usize,
    /// So many points take about a fifth of a second.
    pub usual_fuel: u64,
}

/// What one run of it showed.
#[derive(Clone)]
pub(crate) struct Counts {
    /// For each point, the number of binary digits in how often it was reached.
    pub levels: Vec<u8>,
    /// What the watches saw, each with its line, in order.
    pub warnings: Vec<(Watch, usize)>,
    /// Whether it was stopped for want of fuel.
    pub ran_dry: bool,
    /// None if it did not end cleanly.
    pub output: Option<Vec<u8>>,
}

/// A run in which one test of a condition went the other way.
pub(crate) struct Flipped {
    /// The condition. None if the run made fewer tests than the number that was asked for.
    pub point: Option<usize>,
    /// None if it ran out of fuel.
    pub output: Option<Vec<u8>>,
}

impl Counts {
    /// How many points were reached in all, to within a factor of two.
    pub(crate) fn work(&self) -> u64 {
        self.levels
            .iter()
            .map(|&level| (1 << level.min(48)) >> 1)
            .sum()
    }
}

impl Counted {
    /// None if the source does not build with probes in it.
    pub(crate) fn build(
        builder: &Builder,
        source: &Source,
        outline: &Outline,
    ) -> Result<Option<Counted>> {
        let mut texts = Vec::from([true, false].map(|watched| {
            let mut probes = Probes::new(outline);
            probes.hit_each();
            probes.zero_locals();
            probes.flip_each();
            if watched {
                probes.watch();
            }
            probes.with(Runtime::Count)
        }));
        texts.dedup();
        if outline.points.len() < MOST_POINTS {
            for text in texts.into_iter() {
                if let Some(program) = builder.warm(&source.with_text(text), Flavor::Quick)? {
                    let usual_fuel = if outline.dialect == Dialect::Python {
                        1 << 20
                    } else {
                        1 << 25
                    };
                    return Ok(Some(Counted {
                        program,
                        points: outline.points.len(),
                        usual_fuel,
                    }));
                }
            }
        }
        Ok(None)
    }

    fn read(&self, mixed: &[u8], is_clean: bool) -> Counts {
        let (output, markers) = parted(mixed);
        let mut counts = Counts {
            levels: vec![0; self.points],
            warnings: Vec::new(),
            ran_dry: false,
            output: None,
        };
        for marker in markers {
            let [number] = marker.numbers().map(|number| number as usize);
            match (marker.tag, counts.levels.get_mut(number)) {
                (b'h', Some(level)) => *level = level.saturating_add(1),
                (b'w', _) => counts.warnings.push((Watch::Inexact, number)),
                (b'o', _) => counts.warnings.push((Watch::SortedAsText, number)),
                (b'x', _) => counts.ran_dry = true,
                _ => {}
            }
        }
        counts.output = (is_clean && !counts.ran_dry).then_some(output);
        counts
    }
}

/// One thread's runs of a build that counts.
pub(crate) struct Counter<'a> {
    counted: &'a Counted,
    runs: Runs,
}

impl<'a> Counter<'a> {
    pub(crate) fn new(counted: &'a Counted, limits: Limits, cancel: &CancelToken) -> Self {
        Counter {
            counted,
            runs: Runs::new(&counted.program, limits, cancel),
        }
    }

    /// For runs with a test flipped, which may do anything.
    pub(crate) fn of_flips(self) -> Self {
        Counter {
            runs: self.runs.of_edits(),
            ..self
        }
    }

    /// The counts of a warm run, which a crash leaves none of.
    pub(crate) fn warm(
        &mut self,
        input: &[u8],
        fuel: u64,
        cutoff: Cutoff,
    ) -> Result<Option<Counts>> {
        let outputs = self.runs.each([(format!("0,{fuel}"), input)], cutoff)?;
        let mixed = (outputs.len() == 1).then(|| outputs.get(0)).flatten();
        Ok(mixed.map(|mixed| self.counted.read(mixed, true)))
    }

    /// A run for each of these tests, which are numbered from 1 as the program makes them. Those that crash are left out.
    pub(crate) fn flipped(
        &mut self,
        input: &[u8],
        tests: Range<u64>,
        fuel: u64,
        cutoff: Cutoff,
    ) -> Result<Vec<Flipped>> {
        let outputs = self
            .runs
            .each(tests.map(|test| (format!("{test},{fuel}"), input)), cutoff)?;
        let read = |mixed| {
            let (output, markers) = parted(mixed);
            let flip = markers.iter().find(|marker| marker.tag == b'f');
            Flipped {
                point: flip
                    .map(|marker| marker.numbers::<1>()[0] as usize)
                    .filter(|&point| point < self.counted.points),
                output: markers
                    .iter()
                    .all(|marker| marker.tag != b'x')
                    .then_some(output),
            }
        };
        Ok((0..outputs.len())
            .filter_map(|index| outputs.get(index))
            .map(read)
            .collect())
    }

    /// Those of a run in a new process, up to wherever it ended.
    pub(crate) fn cold(&self, input: &[u8], fuel: u64, cutoff: Cutoff) -> Result<Option<Counts>> {
        let run = self.runs.cold(&format!("0,{fuel}"), input, cutoff)?;
        Ok((run.ending != Ending::CutOff)
            .then(|| self.counted.read(&run.output, run.ending == Ending::Clean)))
    }
}
