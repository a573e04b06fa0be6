//! Where a program's time or memory goes.

use std::time::Duration;

use super::markers::parted;
use super::probes::{Probes, Runtime};
use super::runs::run_cold;
use crate::control::Cutoff;
use crate::error::Result;
use crate::run::{Builder, Built, Cold, Ending, Flavor, Limits, Program, Source};
use crate::source::outline::Outline;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Meter {
    Time,
    Memory,
}

/// A build that charges what it uses to its points.
pub(crate) struct Profiled {
    program: Program,
    points: usize,
}

/// What one run charged to one point.
#[derive(Clone, Copy, Default)]
pub(crate) struct Charge {
    pub count: u64,
    /// Nanoseconds or bytes, from each time that it was reached until the next point was.
    pub spent: f64,
    /// How far through the run it was last reached, from 0 to 1.
    pub seen: f64,
}

pub(crate) struct Profile {
    /// For each point.
    pub charges: Vec<Charge>,
    pub finished: bool,
    /// If it was stopped within one statement that it had not run before, that statement's point.
    pub stuck_at: Option<usize>,
}

impl Profiled {
    /// None if the source does not build with probes in it.
    pub(crate) fn build(
        builder: &Builder,
        source: &Source,
        outline: &Outline,
    ) -> Result<Option<Profiled>> {
        let mut probes = Probes::new(outline);
        probes.hit_each();
        Ok(
            match builder.build(
                &source.with_text(probes.with(Runtime::Profile)),
                Flavor::Reference,
            )? {
                Built::Ready(program) => Some(Profiled {
                    program,
                    points: outline.points.len(),
                }),
                Built::DoesNotCompile(_) => None,
            },
        )
    }

    /// It stops itself after `limits.time`, or near `limits.memory_mb` if that is what is measured.
    pub(crate) fn run(
        &self,
        cold: &Cold,
        input: &[u8],
        meter: Meter,
        limits: Limits,
    ) -> Result<Profile> {
        let bytes = if meter == Meter::Memory {
            limits.memory_mb << 20
        } else {
            0
        };
        let roomy = Limits {
            time: limits.time + Duration::from_millis(600),
            memory_mb: 2 * limits.memory_mb + 64,
            ..limits
        };
        let run = run_cold(
            cold,
            &self.program,
            &format!("{},{bytes}", limits.time.as_millis()),
            input,
            roomy,
            Cutoff::NEVER,
        )?;
        let mut profile = Profile {
            charges: vec![Charge::default(); self.points],
            finished: false,
            stuck_at: None,
        };
        for marker in parted(&run.output).1 {
            let [first, second, spent, seen] = marker.numbers();
            match (marker.tag, profile.charges.get_mut(first as usize)) {
                (b'h', Some(_)) => profile.stuck_at = Some(first as usize),
                (b'p', Some(charge)) => {
                    *charge = Charge {
                        count: second as u64,
                        spent: spent as f64,
                        seen: seen as f64,
                    }
                }
                (b'e', _) => {
                    profile
                        .charges
                        .iter_mut()
                        .for_each(|charge| charge.seen /= first.max(1) as f64);
                    profile.finished = second == 1;
                    // A runtime that is refused one great block has used no memory for it.
                    let was_refused = run.ending == Ending::OutOfMemory
                        || String::from_utf8_lossy(&run.errors).contains("MemoryError");
                    profile.stuck_at = if was_refused
                        && profile
                            .charges
                            .iter()
                            .all(|charge| charge.spent < bytes as f64 / 4.0)
                    {
                        profile.stuck_at
                    } else {
                        None
                    };
                }
                _ => {}
            }
        }
        Ok(profile)
    }
}
