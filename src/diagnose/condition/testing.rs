//! Finding a rule on some inputs, and holding it against new ones before it is said.

use std::time::Duration;

use super::clauses::{Row, Test};
use super::flaw::Flaw;
use super::measures::{Aspect, Measure, Measures};
use super::rules::{Rule, RuleSearch, Tally};
use super::subjects::Subjects;
use crate::diagnose::Condition;
use crate::diagnose::clock::Clock;
use crate::diagnose::inquiry::Inquiry;
use crate::diagnose::observer::{Observation, Observer, spread};
use crate::error::Result;
use crate::jury::Wanted;
use crate::run::Ending;
use crate::words::{Text, condition as say, grouped};

/// Each round of inputs gets this share of the time, and no less than the second.
const ROUND_PERCENT: u32 = 6;
const SHORTEST_ROUND: Duration = Duration::from_millis(500);
/// A rule that new inputs refute is looked for again among them all, so many times.
const MOST_TRIES: usize = 2;
/// The new inputs are the neighbours of so many failing and passing ones, which lie near the rule's edge, and drawn ones.
const MOST_NEAR: usize = 8;

/// With fewer inputs of a kind, a rule about them may be chance.
const FEWEST: usize = 8;
/// So many failures must have been found apart from one another. Neighbours of one failure share much that does not matter.
const FEWEST_INDEPENDENT: usize = 3;
/// A program fails on nearly everything if it passes no more than one input in so many.
const NEARLY_ALL_ODDS: usize = 20;
/// With fewer failures and no pass, "every input" would be a guess.
const ENOUGH_FOR_ALL: usize = 100;
/// A clause that holds one way only is worth saying if it settles this share of the inputs on the other side.
const ONE_SIDED_PERCENT: usize = 50;

/// What a program does on small inputs.
#[derive(Default)]
pub(in crate::diagnose) struct Behaviour {
    /// The failure that was asked about is the first.
    pub observations: Vec<Observation>,
    pub condition: Option<Condition>,
    /// What holds one way only, where no condition is exact.
    pub tendency: Option<Text>,
    pub flaw: Option<Flaw>,
    /// If the condition is that one number of the input has one of a few values, each of them.
    pub special_values: Vec<i128>,
    /// Whether a run in a new process has contradicted the observations.
    pub is_unfaithful: bool,
}

impl Behaviour {
    pub(in crate::diagnose) fn observe(inquiry: &Inquiry) -> Result<Behaviour> {
        let failure = inquiry.failure;
        let clock = || Clock::start((inquiry.time / 100 * ROUND_PERCENT).max(SHORTEST_ROUND));
        let mut observer = Observer::new(inquiry);
        let output =
            (failure.execution.ending == Ending::Clean).then(|| failure.execution.output.clone());
        let mut observations = vec![Observation {
            case: failure.case.clone(),
            output,
            passes: false,
        }];
        let near = [&failure.case.input[..]];
        let wanted = Wanted {
            enumerated: 200,
            near: &near,
            neighbours: 160,
            rounds: &[0, 1, 3, 6],
        };
        observations.extend(observer.on_new_inputs(wanted, clock())?);
        // Starting the problem's programs may have taken the whole round.
        if observations.len() < 2 * FEWEST {
            observations
                .extend(observer.on_new_inputs(wanted, Clock::start(3 * clock().length()))?);
        }
        let has_made_any = observations.len() > 1;
        observations.extend(observer.on_stored_tests(if has_made_any {
            clock().share(30)
        } else {
            Clock::start(inquiry.time / 3)
        })?);

        let mut behaviour = Behaviour {
            observations,
            ..Behaviour::default()
        };
        // A slow program fails by the size of its input, which its growth tells better.
        if has_made_any && (!inquiry.is_costly() || inquiry.hangs()) {
            behaviour.find_condition(inquiry, &mut observer, &clock)?;
        }
        // Where a checker takes other answers too, the reference's is nothing to compare with.
        if inquiry.submission.jury.problem.checking.checker.is_none()
            && !inquiry.is_costly()
            && !behaviour.is_unfaithful
        {
            behaviour.flaw = behaviour.common_flaw();
        }
        Ok(behaviour)
    }

    fn find_condition(
        &mut self,
        inquiry: &Inquiry,
        observer: &mut Observer,
        clock: &dyn Fn() -> Clock,
    ) -> Result<()> {
        let jury = inquiry.submission.jury;
        if self.independent_failures() < 2 * FEWEST {
            let near = Vec::from_iter(
                self.observations
                    .iter()
                    .filter(|it| !it.passes)
                    .map(|it| &it.case.input[..]),
            );
            let wanted = Wanted {
                enumerated: 2000,
                near: &spread(near, MOST_NEAR),
                neighbours: 40,
                rounds: &[0, 0, 0, 1, 1, 2, 2, 3, 4, 5],
            };
            let more = observer.on_new_inputs(wanted, clock())?;
            self.observations.extend(more);
        }
        let examples = Vec::from_iter(self.observations.iter().map(|it| &it.case));
        let spec = jury.problem.description().or_else(|| jury.sketch());
        let mut measures = Measures::new(Subjects::new(spec, &examples));
        let mut rows = rows_of(&mut measures, &self.observations);
        for _ in 0..MOST_TRIES {
            let search = RuleSearch::new(&measures, &rows);
            let exact = search.exact();
            let fresh = self.on_fresh_inputs(observer, clock())?;
            let is_confirmed = observer.are_confirmed(&fresh)?;
            let fresh_rows = rows_of(&mut measures, &fresh);
            self.observations.extend(fresh);
            if !is_confirmed {
                (self.tendency, self.is_unfaithful) = (None, true);
                return Ok(());
            }
            if let Some(rule) = &exact
                && self.bears_out(rule, rule.tally(&rows), rule.tally(&fresh_rows), &measures)
            {
                self.tendency = None;
                let gaps = Vec::from_iter(
                    rule.clauses
                        .iter()
                        .filter_map(|clause| clause.untested_edge(rows.iter().chain(&fresh_rows))),
                );
                self.condition = Some(exact_condition(
                    &gaps,
                    rule,
                    rule.tally(&rows),
                    rule.tally(&fresh_rows),
                    &measures,
                ));
                self.special_values = special_values(rule, &rows, &measures);
                return Ok(());
            }
            self.tendency = self.one_sided(&search, &fresh_rows, &measures);
            self.condition = self.nearly_always();
            if exact.is_none() || self.condition.is_some() {
                break;
            }
            rows.extend(fresh_rows);
        }
        Ok(())
    }

    fn on_fresh_inputs(&self, observer: &mut Observer, clock: Clock) -> Result<Vec<Observation>> {
        let some = |passes| {
            let mut inputs = Vec::from_iter(
                self.observations
                    .iter()
                    .filter(|it| it.passes == passes)
                    .map(|it| &it.case.input[..]),
            );
            inputs.sort_by_key(|input| input.len());
            spread(inputs, MOST_NEAR)
        };
        let near = [some(false), some(true)].concat();
        observer.on_new_inputs(
            Wanted {
                enumerated: 400,
                near: &near,
                neighbours: 20,
                rounds: &[0, 2, 5, 9, 14],
            },
            clock,
        )
    }

    fn independent_failures(&self) -> usize {
        self.observations
            .iter()
            .filter(|it| !it.passes && it.is_independent())
            .count()
    }

    /// A failure that only a few inputs can show, such as N = 1 where N is all of the input, leaves no new one to test on.
    /// So does a problem with few inputs. Such a rule must then be one that no input contradicts.
    fn bears_out(&self, rule: &Rule, found_on: Tally, fresh: Tally, measures: &Measures) -> bool {
        let subjects = &measures.subjects.all;
        let has_few_numbers = subjects[..subjects.len() - 1]
            .iter()
            .all(|subject| subject.depth == 0);
        let is_plain = |measure: usize| {
            matches!(measures.all[measure], Measure::Plain(_, Aspect::Value))
                && measures.depth(measure) == 0
        };
        let is_simple = rule
            .clauses
            .iter()
            .all(|clause| is_plain(clause.measure) && (has_few_numbers || rule.clauses.len() == 1));
        if found_on.failing == 0 || found_on.passing == 0 {
            false
        } else if fresh.failing.min(fresh.passing) >= FEWEST
            && self.independent_failures() >= FEWEST_INDEPENDENT
        {
            fresh.separates()
        } else {
            let is_ample = found_on.failing.min(found_on.passing) >= FEWEST * rule.clauses.len()
                && self.independent_failures() >= FEWEST;
            (is_simple && (has_few_numbers || self.independent_failures() > 0) || is_ample)
                && found_on.errors() + fresh.errors() == 0
        }
    }

    fn nearly_always(&self) -> Option<Condition> {
        let drawn = Vec::from_iter(self.observations.iter().filter(|it| it.is_independent()));
        let passed = drawn.iter().filter(|it| it.passes).count();
        if drawn.len() < FEWEST || NEARLY_ALL_ODDS * passed > drawn.len() {
            return None;
        }
        let passing = self.observations.iter().filter(|it| it.passes).count();
        let failing = self.observations.len() - passing;
        let text = if passing > 0 || failing < ENOUGH_FOR_ALL {
            say::nearly_every_input()
        } else {
            say::every_input()
        };
        Some(Condition {
            sentence: say::fails_on_all(&text),
            text,
            failing,
            passing,
        })
    }

    fn one_sided(&self, search: &RuleSearch, fresh: &[Row], measures: &Measures) -> Option<Text> {
        let is_telling = |errors: usize, side: usize| {
            side >= FEWEST && 100 * (side - errors) >= ONE_SIDED_PERCENT * side
        };
        let sufficient = search.sufficient().filter(|rule| {
            let tally = rule.tally(fresh);
            tally.false_alarms == 0
                && tally.missed > 0
                && is_telling(tally.missed, tally.failing)
                && tally.passing >= FEWEST
        });
        let necessary = search.necessary().filter(|rule| {
            let tally = rule.tally(fresh);
            tally.missed == 0
                && tally.false_alarms > 0
                && is_telling(tally.false_alarms, tally.passing)
                && tally.failing >= FEWEST
        });
        if self.independent_failures() < FEWEST {
            return None;
        }
        let always = sufficient.map(|rule| say::always_when(rule.text(measures)));
        always.or_else(|| necessary.map(|rule| say::only_when(rule.text(measures))))
    }

    /// None if it sometimes crashes instead.
    fn common_flaw(&self) -> Option<Flaw> {
        fn text(bytes: &Option<Vec<u8>>) -> Option<&str> {
            str::from_utf8(bytes.as_deref()?).ok()
        }
        let failing = self.observations.iter().filter(|it| !it.passes);
        let outputs: Vec<(&str, &str)> = failing
            .map(|it| text(&it.output).zip(text(&it.case.expected)))
            .collect::<Option<_>>()?;
        Flaw::of(&outputs)
    }
}

fn rows_of(measures: &mut Measures, observations: &[Observation]) -> Vec<Row> {
    let mut row = |observation: &Observation| {
        let values = measures.subjects.read(&observation.case)?;
        Some(Row {
            numbers: measures.take(&values),
            fails: !observation.passes,
        })
    };
    observations.iter().filter_map(&mut row).collect()
}

/// `gaps` says of each threshold whose edge no input met, where that lies.
fn exact_condition(
    gaps: &[Text],
    rule: &Rule,
    found_on: Tally,
    fresh: Tally,
    measures: &Measures,
) -> Condition {
    let text = rule.text(measures);
    let claim = if found_on.errors() + fresh.errors() == 0 {
        say::exactly(&text)
    } else {
        say::almost_exactly(&text)
    };
    let is_tested = fresh.failing.min(fresh.passing) > 0;
    let [failing, passing] = if is_tested {
        [fresh.failing, fresh.passing]
    } else {
        [
            found_on.failing + fresh.failing,
            found_on.passing + fresh.passing,
        ]
    };
    let sentence = if is_tested {
        Text::join(
            [
                &claim,
                &say::tested(grouped(fresh.failing), grouped(fresh.passing)),
            ],
            " ",
        )
    } else {
        Text::join([&claim, &say::seen_on(grouped(failing + passing))], " ")
    };
    Condition {
        text,
        sentence: Text::join(std::iter::once(&sentence).chain(gaps), " "),
        failing,
        passing,
    }
}

/// The values that one number of the input has where the program fails, if the rule is about it alone and they are few.
fn special_values(rule: &Rule, rows: &[Row], measures: &Measures) -> Vec<i128> {
    const MOST_VALUES: usize = 3;
    let measure = rule.clauses[0].measure;
    let is_about_it = rule
        .clauses
        .iter()
        .all(|clause| clause.measure == measure && !matches!(clause.test, Test::MultipleOf(_)));
    if !is_about_it
        || measures.is_of_answer(measure)
        || measures.depth(measure) > 0
        || !matches!(measures.all[measure], Measure::Plain(_, Aspect::Value))
    {
        return Vec::new();
    }
    let mut values = Vec::from_iter(
        rows.iter()
            .filter(|row| row.fails)
            .flat_map(|row| row.numbers[measure].clone()),
    );
    values.sort_unstable();
    values.dedup();
    if values.len() > MOST_VALUES || measures.kind(measure) != super::subjects::Kind::Integer {
        values.clear();
    }
    values
}
