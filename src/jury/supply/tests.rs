use super::{Coverage, RandomSource, Supply, Turn};
use crate::control::{Control, Cutoff};
use crate::folders::Folders;
use crate::jury::{InputOrigin, Jury};
use crate::problem::{Answers, Problem, Referee};
use crate::run::{Setup, Source};
use crate::spec::Spec;

fn with_supply(problem: &Problem, test: impl FnOnce(&mut Supply)) {
    let home = tempfile::tempdir().unwrap();
    let setup = Setup::new(Folders::under(home.path()));
    let control = Control::default();
    test(&mut Supply::new(&Jury::new(problem, &setup, &control)));
}

fn described(description: &str) -> Problem {
    let mut problem = Problem::blank("p");
    problem.inputs.spec = Some(Spec::parse(description).unwrap());
    problem
}

#[test]
fn a_slower_source_serves_on_its_turn_or_where_it_stands_alone() {
    use RandomSource::{Description, Generator, Validator};
    let sources = |problem: &Problem, expected| {
        let turns = [
            Turn::default(),
            Turn {
                generator: true,
                validator: true,
            },
        ];
        with_supply(problem, |supply| {
            assert_eq!(turns.map(|turn| supply.random_source(turn)), expected)
        });
    };
    let mut problem = described("N:1..9");
    sources(&problem, [Description, Description]);
    problem.inputs.generators.push(Source::file("generator.py"));
    problem.inputs.validator = Some(Referee::testlib(Source::file("validator.cpp")));
    sources(&problem, [Description, Generator]);
    problem.inputs.spec = None;
    sources(&problem, [Generator, Generator]);
    problem.answers = Answers::from_references(vec![Source::file("right.py")], false);
    sources(&problem, [Generator, Validator]);
    problem.inputs.generators.clear();
    sources(&problem, [Validator, Validator]);
}

#[test]
fn a_problem_with_few_inputs_is_tested_on_each_once() {
    with_supply(&described("N:1..3"), |supply| {
        let mut inputs = Vec::new();
        let mut keep = |case: crate::jury::Case| {
            assert_eq!(case.origin, InputOrigin::Description);
            inputs.push(case.input);
            Ok(())
        };
        supply.small_tests(&mut keep).unwrap();
        assert_eq!(inputs, [b"1\n", b"2\n", b"3\n"]);
        assert_eq!(supply.coverage(), Coverage::SmallTests);
    });
    with_supply(&described("N:1..3000"), |supply| {
        assert_eq!(supply.coverage(), Coverage::None)
    });
}

#[test]
fn inputs_round_a_failing_one_are_valid_answered_and_new() {
    let failing = b"2\n10 25\n";
    with_supply(&Problem::built_in("16496").unwrap(), |supply| {
        let wanted = super::Wanted {
            enumerated: 20,
            near: &[failing],
            neighbours: 100,
            rounds: &[0],
        };
        let mut seen = [failing.to_vec()].into();
        let cases = supply
            .small_inputs(
                wanted,
                &mut seen,
                &mut crate::spec::Random::new(1),
                Cutoff::NEVER,
            )
            .unwrap();
        for origin in [InputOrigin::Description, InputOrigin::Edited] {
            assert!(cases.iter().any(|case| case.origin == origin), "{origin:?}");
        }
        for case in cases {
            assert!(
                case.input != failing
                    && case.expected.is_some()
                    && supply.is_valid(&case.input).unwrap()
            );
        }
    });
}
