//! One diagnosis from start to end.

use std::sync::OnceLock;
use std::time::Duration;

use super::clock::Clock;
use super::condition::Behaviour;
use super::cost::{self, Cost};
use super::divergence::first_wrong_value;
use super::fixing::{Fixer, Fixing, Mended};
use super::flips::wrong_turns;
use super::inquiry::Inquiry;
use super::observer::is_right;
use super::ranking::{CERTAIN, MOST_LINES, Ranking};
use super::reference::roomy;
use super::samples::Samples;
use super::steps::RunSteps;
use super::traps::{Leads, Scene};
use super::trials::{Prepared, Trials};
use super::vetting::Vet;
use super::{Condition, Divergence, Fix, Growth, Suspect, Trap, cases, evidence, growth, signs};
use crate::control::Progress;
use crate::error::Result;
use crate::judge::make_tests;
use crate::jury::Case;
use crate::run::Ending;
use crate::source::instrument::{Traced, dialect_of};
use crate::source::outline::{Edit, Outline};
use crate::threads::join;
use crate::verdict::Verdict;
use crate::words::{Text, why as say};

/// The shares of the time, in hundredths, for counting steps on the samples, for tracing and for flipping tests.
const SAMPLING_PERCENT: u32 = 12;
const TRACING_PERCENT: u32 = 15;
const FLIPPING_PERCENT: u32 = 8;
/// The first wrong value is often worked out rightly from something that is missing, so its line counts for less than an edit's.
const DIVERGENCE_WEIGHT: f64 = 0.25;

#[derive(Clone, Default)]
pub(crate) struct Diagnosis {
    pub condition: Option<Condition>,
    /// What else all the failures have in common.
    pub patterns: Vec<Text>,
    pub traps: Vec<Trap>,
    pub divergence: Option<Divergence>,
    pub lines: Vec<Suspect>,
    /// Whether the program's lines could be compared, so that finding none says something.
    pub is_examined: bool,
    /// Whether the time ended with edits still to be tried.
    pub is_cut_short: bool,
    /// The passing input that is most like the failing one.
    pub nearest: Option<Case>,
    pub growth: Option<Growth>,
    pub fix: Option<Fix>,
    pub steps: Option<RunSteps>,
    pub notes: Vec<Text>,
}

/// A diagnosis of a program whose source has been taken apart, as it goes on.
struct Examination<'a, 't> {
    inquiry: &'a Inquiry<'a>,
    outline: &'a Outline<'t>,
    behaviour: &'a Behaviour,
    /// Hears of each finding.
    tell: &'a dyn Fn(&Diagnosis),
    diagnosis: Diagnosis,
    ranking: Ranking,
    traced: OnceLock<Result<Option<Traced>>>,
}

impl Inquiry<'_> {
    /// It looks for a fix only if it is given a way to vet one. `tell` hears of the diagnosis whenever that has grown.
    pub(crate) fn diagnose(
        &self,
        vet: Option<Vet>,
        tell: &dyn Fn(&Diagnosis),
    ) -> Result<Diagnosis> {
        let jury = self.submission.jury;
        jury.control.tell(Progress::Studying);
        let clock = Clock::start(self.time);
        let mut diagnosis = Diagnosis::default();
        let behaviour = std::thread::scope(|scope| {
            scope.spawn(|| self.submission.counted().is_ok());
            let behaviour = Behaviour::observe(self)?;
            diagnosis.condition = behaviour.condition.clone();
            diagnosis.patterns = behaviour
                .tendency
                .clone()
                .into_iter()
                .chain(behaviour.flaw.as_ref().map(|flaw| flaw.text()))
                .collect();
            tell(&diagnosis);
            Ok::<_, crate::error::Error>(behaviour)
        })?;
        if let Some(parsed) = self.submission.parsed() {
            let outline = &parsed.outline();
            let mut examination = Examination {
                inquiry: self,
                outline,
                behaviour: &behaviour,
                tell,
                diagnosis,
                ranking: Ranking::default(),
                traced: OnceLock::new(),
            };
            let fixing = examination.run(clock.left().max(self.time / 2), vet)?;
            diagnosis = examination.diagnosis;
            fixing
                .into_iter()
                .for_each(|fixing| diagnosis.take_fix(fixing, self, outline));
        } else {
            self.look_from_outside(clock, &mut diagnosis)?;
        }
        jury.cancel().check()?;
        Ok(diagnosis)
    }

    /// What the crash or the time shows, in any language.
    fn look_from_outside(&self, clock: Clock, diagnosis: &mut Diagnosis) -> Result<()> {
        let language = &self.submission.program.language;
        diagnosis.notes.push(match dialect_of(language) {
            Some(_) => say::cannot_parse(),
            None => say::other_language(&language.name),
        });
        if self.failure.timed_out() {
            diagnosis.growth = growth::measure(self, clock)?.growth;
        }
        let mut ranking = Ranking::default();
        evidence::weigh_crash(self, &mut ranking);
        diagnosis.lines = ranking.suspects();
        Ok(())
    }

    /// Half of the time goes to finding the edit, and the rest to vetting it.
    pub(super) fn second_edit(&self, behaviour: &Behaviour, vet: Vet) -> Result<Fixing> {
        let Some(parsed) = self.submission.parsed() else {
            return Ok(Fixing::NoneFound);
        };
        let inquiry = &Inquiry {
            time: self.time / 2,
            ..*self
        };
        let mut examination = Examination {
            inquiry,
            outline: &parsed.outline(),
            behaviour,
            tell: &|_| {},
            diagnosis: Diagnosis::default(),
            ranking: Ranking::default(),
            traced: OnceLock::new(),
        };
        Ok(examination
            .run(self.time / 3, Some(vet))?
            .unwrap_or(Fixing::NoneFound))
    }
}

impl Diagnosis {
    /// A fix says more of its line than any other evidence but a trap. With one, the search for lines no longer counts as unfinished.
    fn put_first(&mut self, line: Option<usize>) {
        let Some(line) = line else { return };
        self.is_cut_short = false;
        self.notes.retain(|note| *note != say::unfinished());
        if self.traps.iter().any(|trap| trap.explains_all) {
            return;
        }
        let known = self
            .lines
            .extract_if(.., |suspect| suspect.line == line)
            .next();
        self.lines.insert(
            0,
            known.unwrap_or(Suspect {
                line,
                reason: say::changed_by_the_fix(),
            }),
        );
        self.lines.truncate(MOST_LINES);
    }

    fn take_fix(&mut self, fixing: Fixing, inquiry: &Inquiry, outline: &Outline) {
        match fixing {
            Fixing::Found(Mended {
                source,
                inputs,
                line,
            }) => {
                self.put_first(line);
                let name = inquiry.submission.program.source.file_name();
                let diff = unified_diff(name, outline.text, &source);
                self.fix = Some(Fix {
                    source,
                    diff,
                    inputs,
                });
            }
            Fixing::NoneFound if inquiry.is_costly() && !inquiry.hangs() => {
                self.notes.push(say::no_quick_fix())
            }
            Fixing::NoneFound => self.notes.push(say::no_fix()),
            Fixing::OutOfTime => {
                self.notes.push(say::no_fix_in_time());
            }
        }
    }
}

impl Examination<'_, '_> {
    /// Fills in the diagnosis within `time`, and then looks for a fix if there is a way to vet one.
    fn run(&mut self, time: Duration, vet: Option<Vet>) -> Result<Option<Fixing>> {
        let Examination {
            inquiry,
            outline,
            behaviour,
            ..
        } = *self;
        let clock = Clock::start(time);
        evidence::weigh_crash(inquiry, &mut self.ranking);
        let cost = if inquiry.is_costly() || inquiry.hangs() {
            cost::measure(inquiry, outline, clock.share(80), &mut self.ranking)?
        } else {
            Cost::default()
        };
        let is_merely_slow = inquiry.is_costly()
            && (!cost.is_endless && !inquiry.is_small() || cost.growth.is_some());
        self.diagnosis.growth = cost.growth.clone();

        // The first builds are not counted against the time, or a slow compiler would leave none for the edits.
        let left = clock.left().max(time / 3);
        let mut edits = outline.edits(&inquiry.mismatch());
        let (samples, prepared) = self.sample_and_build(&edits, is_merely_slow, left)?;
        let clock = Clock::start(left - left / 100 * SAMPLING_PERCENT);
        let is_stale = !is_merely_slow && cases::each_passes_alone(inquiry, clock.share(20))?;
        let signs = signs::gather(inquiry, behaviour, &samples, &cost, is_stale);
        let scene = Scene {
            outline,
            signs: &signs,
            edits: &edits,
        };
        if signs.overflows_its_stack()
            && signs.is_small
            && let Some(line) = scene.recursive_call()
        {
            let weight = evidence::CRASH_WEIGHT + f64::EPSILON;
            self.ranking.add(line, weight, say::recursion_never_stops());
        }
        let (leads, cures) = Leads::find(&scene);
        edits.extend(cures);

        let mut trials = Trials::new(inquiry, outline, &samples, &edits, prepared);
        if is_merely_slow {
            trials.try_on_the_slow_input(&leads.unshown_cures(), clock)?;
        } else {
            self.look_for_causes(&samples, &leads, &mut trials, clock)?;
            self.diagnosis
                .notes
                .extend(is_stale.then(say::cases_pass_alone));
        }
        self.conclude(&leads, &trials)?;

        let Some(vet) = vet else { return Ok(None) };
        self.fix(&leads, &mut trials, is_merely_slow, vet).map(Some)
    }

    fn fix(
        &self,
        leads: &Leads,
        trials: &mut Trials,
        is_merely_slow: bool,
        vet: Vet,
    ) -> Result<Fixing> {
        let Examination {
            inquiry,
            outline,
            behaviour,
            ..
        } = *self;
        let jury = inquiry.submission.jury;
        make_tests(jury)?;
        jury.control.tell(Progress::Fixing);
        let mut fixer = Fixer {
            inquiry,
            outline,
            observations: &behaviour.observations,
            leads,
            ranking: &self.ranking,
            vet,
            clock: Clock::start(inquiry.time),
            cases: None,
            refuted: Vec::new(),
        };
        if is_merely_slow {
            let mending = (0..trials.edits.len()).filter(|&index| {
                trials.scores[index]
                    .as_ref()
                    .is_some_and(|score| score.mended > 0)
            });
            fixer.by_cures(trials, &Vec::from_iter(mending.chain(leads.shown_cures())))
        } else {
            fixer.by_edits(trials)
        }
    }

    fn sample_and_build(
        &mut self,
        edits: &[Edit],
        is_merely_slow: bool,
        time: Duration,
    ) -> Result<(Samples, Option<Prepared>)> {
        let Examination {
            inquiry,
            outline,
            behaviour,
            ..
        } = *self;
        let (samples, prepared) = std::thread::scope(|scope| {
            let prepared = scope.spawn(|| {
                (!is_merely_slow)
                    .then(|| Prepared::new(inquiry, outline, edits))
                    .transpose()
            });
            (
                Samples::of(
                    inquiry,
                    &behaviour.observations,
                    time / 100 * SAMPLING_PERCENT,
                ),
                join(prepared),
            )
        });
        let samples = samples?;
        if !is_merely_slow {
            self.diagnosis.notes.extend(samples.trouble.clone());
        }
        self.diagnosis.is_examined = samples.trouble.is_none();
        self.diagnosis.nearest = samples.nearest_passing(inquiry)?;
        Ok((samples, prepared?))
    }

    /// The traps' cures, the first wrong value, the wrong turns, and then the small edits.
    fn look_for_causes(
        &mut self,
        samples: &Samples,
        leads: &Leads,
        trials: &mut Trials,
        clock: Clock,
    ) -> Result<()> {
        let Examination {
            inquiry, outline, ..
        } = *self;
        trials.try_cures(&leads.urgent_cures(), clock.share(40))?;
        self.diagnosis.traps = leads
            .confirmed(&trials.scores)
            .into_iter()
            .filter(|(trap, _)| trap.explains_all)
            .map(|(trap, _)| trap)
            .collect();
        (self.tell)(&self.diagnosis);
        let left = clock.left();
        self.look_for_a_wrong_value(samples)?;
        let turns = if trials.is_settled() || inquiry.has_first_edit {
            Vec::new()
        } else {
            wrong_turns(
                inquiry,
                outline,
                samples,
                Clock::start(inquiry.time / 100 * FLIPPING_PERCENT),
            )?
        };
        evidence::weigh_turns(&turns, &mut self.ranking);
        trials.try_all(
            Clock::start(clock.left().max(left / 2)),
            &self.ranking,
            &leads.last_resorts(),
        )?;
        if trials.untried_for_lines() > 0 && self.diagnosis.is_examined {
            self.diagnosis.is_cut_short = true;
            self.diagnosis.notes.push(say::unfinished());
        }
        evidence::weigh_edits(trials, &turns, &mut self.ranking);
        evidence::weigh_silence(outline, samples, &mut self.ranking);
        evidence::weigh_form(
            outline,
            samples,
            self.behaviour.flaw.as_ref(),
            &mut self.ranking,
        );
        evidence::weigh_coverage(outline, samples, &mut self.ranking);
        if !trials.is_settled() {
            evidence::name_turns(turns, &mut self.ranking);
        }
        if inquiry.failure.verdict() == Verdict::WrongAnswer
            && inquiry.submission.jury.problem.checking.function.is_none()
            && leads.confirmed(&trials.scores).is_empty()
        {
            evidence::weigh_origin(outline, samples, &mut self.ranking);
        }
        Ok(())
    }

    fn look_for_a_wrong_value(&mut self, samples: &Samples) -> Result<()> {
        let Examination {
            inquiry, outline, ..
        } = *self;
        // With a checker, the reference's values are only one of the right ones.
        let has_one_answer = inquiry.submission.jury.problem.checking.checker.is_none();
        if has_one_answer
            && !inquiry.has_first_edit
            && inquiry.failure.execution.ending == Ending::Clean
        {
            let traced = &self.traced;
            let own = || traced_build(traced, inquiry, outline);
            self.diagnosis.divergence = first_wrong_value(
                inquiry,
                outline,
                &own,
                samples,
                inquiry.time / 100 * TRACING_PERCENT,
            )?;
            (self.tell)(&self.diagnosis);
        }
        if let Some(divergence) = self
            .diagnosis
            .divergence
            .as_ref()
            .filter(|it| !it.is_never_set)
        {
            self.ranking.add(
                divergence.line,
                DIVERGENCE_WEIGHT,
                say::sets_first_wrong(&divergence.variable),
            );
        }
        Ok(())
    }

    fn conclude(&mut self, leads: &Leads, trials: &Trials) -> Result<()> {
        for (trap, quality) in leads.confirmed(&trials.scores) {
            // Where a small edit mends everything and the cure only a part, the program has something else wrong with it.
            let weight = if trap.explains_all || !trials.is_settled() {
                CERTAIN
            } else {
                quality.max(evidence::CRASH_WEIGHT + f64::EPSILON)
            };
            self.ranking.add(trap.line, weight, trap.why.clone());
            if self
                .diagnosis
                .traps
                .iter()
                .all(|known| known.kind != trap.kind)
            {
                self.diagnosis.traps.push(trap);
            }
        }
        self.diagnosis.lines = self.ranking.suspects();
        if self.inquiry.wants_steps {
            self.diagnosis.steps = self.steps()?;
            self.diagnosis
                .notes
                .extend(self.diagnosis.steps.is_none().then(say::cannot_step));
        }
        (self.tell)(&self.diagnosis);
        Ok(())
    }

    /// None if the program cannot be built to record its steps, or then does something else.
    fn steps(&self) -> Result<Option<RunSteps>> {
        let Inquiry {
            submission,
            failure,
            ..
        } = *self.inquiry;
        let Some(traced) = traced_build(&self.traced, self.inquiry, self.outline)? else {
            return Ok(None);
        };
        let limits = if self.inquiry.is_costly() {
            submission.limits
        } else {
            roomy(submission.limits)
        };
        let Some(steps) =
            RunSteps::record(submission.jury, traced, self.outline, &failure.case, limits)?
        else {
            return Ok(None);
        };
        let is_mended = failure.execution.ending == Ending::Clean
            && steps.is_whole
            && is_right(submission.jury, &failure.case, Some(&steps.output))?;
        Ok((!is_mended).then_some(steps))
    }
}

fn traced_build<'a>(
    cell: &'a OnceLock<Result<Option<Traced>>>,
    inquiry: &Inquiry,
    outline: &Outline,
) -> Result<Option<&'a Traced>> {
    let submission = inquiry.submission;
    let built = cell.get_or_init(|| {
        Traced::build(
            &submission.jury.builder,
            &submission.program.source,
            outline,
        )
    });
    built.as_ref().map(Option::as_ref).map_err(Clone::clone)
}

/// The change to a file, as `diff -U2` prints it.
fn unified_diff(name: &str, before: &str, after: &str) -> String {
    let patch = diffy::DiffOptions::new()
        .set_context_len(2)
        .set_original_filename(name.to_owned())
        .set_modified_filename(name.to_owned())
        .create_patch(before, after);
    let formatter = diffy::PatchFormatter::new().suppress_blank_empty(false);
    // As text, the formatter would garble a Korean name that needs quotes. A vector takes every write.
    let mut bytes = Vec::new();
    _ = formatter.write_patch_into(&patch, &mut bytes);
    String::from_utf8_lossy(&bytes).into_owned()
}

#[test]
fn a_fix_is_shown_as_a_unified_diff() {
    assert_eq!(
        unified_diff("풀이.py", "a\nb\n\nc\nd", "a\nb\n\ne\nd"),
        "--- 풀이.py\n+++ 풀이.py\n@@ -2,4 +2,4 @@\n b\n \n-c\n+e\n d\n\\ No newline at end of file\n"
    );
    assert!(unified_diff("풀이\\1.py", "a\n", "b\n").starts_with("--- \"풀이\\\\1.py\"\n"));
}
