use super::clauses::Row;
use super::flaw::Flaw;
use super::measures::Measures;
use super::rules::RuleSearch;
use super::subjects::Subjects;
use crate::jury::{Case, InputOrigin};
use crate::spec::Spec;
use crate::words::Lang;

/// The rule for a program that fails where `fails` says, given the input's numbers. The answer is their sum.
fn rule(spec: &str, fails: impl Fn(&[i64]) -> bool, lang: Lang) -> Option<String> {
    let spec = Spec::parse(spec).unwrap();
    let numbers = |input: &[u8]| {
        Vec::from_iter(
            String::from_utf8_lossy(input)
                .split_whitespace()
                .map(|token| token.parse::<i64>().unwrap()),
        )
    };
    let cases = Vec::from_iter((0..400).map(|seed| {
        let input = spec.generate(seed).unwrap();
        let answer = numbers(&input).iter().sum::<i64>().to_string();
        Case::new(input, InputOrigin::Description).answered(Some(answer.into()))
    }));
    let mut measures = Measures::new(Subjects::new(Some(&spec), &Vec::from_iter(&cases)));
    let rows = Vec::from_iter(cases.iter().map(|case| {
        let values = measures.subjects.read(case).unwrap();
        Row {
            numbers: measures.take(&values),
            fails: fails(&numbers(&case.input)),
        }
    }));
    Some(
        RuleSearch::new(&measures, &rows)
            .exact()?
            .text(&measures)
            .get(lang)
            .to_owned(),
    )
}

const LIST: &str = "N:1..6; A:-9..9 * N";

#[test]
fn the_simplest_rule_is_said_with_the_problems_names() {
    let english = |spec, fails: fn(&[i64]) -> bool| rule(spec, fails, Lang::En).unwrap();
    assert_eq!(english(LIST, |all| all[0] == 1), "N = 1");
    assert_eq!(
        english(LIST, |all| all[1..].iter().all(|&value| value < 0)),
        "every value of A is negative"
    );
    assert_eq!(
        english(LIST, |all| (2..all.len())
            .any(|at| all[1..at].contains(&all[at]))),
        "two values of A are equal"
    );
    assert_eq!(
        english("R:1..9 C:1..9", |all| all[0] > all[1] && all[0] % 2 == 1),
        "R is odd and R > C"
    );
    assert_eq!(
        english("a:0..2000000000 b:0..2000000000 c:0..2000000000", |all| all
            .iter()
            .sum::<i64>()
            > i32::MAX.into()),
        "the answer is at least 2^31"
    );
    assert_eq!(
        english("T:1..3; repeat T { x:1..5 y:1..5 }", |all| all[1..]
            .chunks(2)
            .any(|pair| pair[0] == pair[1])),
        "x = y in some place"
    );
    assert_eq!(
        rule(LIST, |all| all[1..].contains(&0), Lang::Ko).unwrap(),
        "A의 어떤 값이 0"
    );
}

#[test]
fn failures_with_no_pattern_get_no_rule() {
    assert_eq!(
        rule(
            LIST,
            |all| all
                .iter()
                .fold(7, |hash, value| (hash * 31 + value + 9) % 1009)
                % 3
                == 0,
            Lang::En
        ),
        None
    );
}

#[test]
fn a_flaw_is_what_every_wrong_output_shares() {
    let flaw = |yours: fn(i64) -> String| {
        let texts = Vec::from_iter((1..=20).map(|right| (yours(right), right.to_string())));
        Flaw::of(&Vec::from_iter(
            texts.iter().map(|(yours, right)| (&yours[..], &right[..])),
        ))
    };
    assert_eq!(
        flaw(|right| (right - 1).to_string()),
        Some(Flaw::Offset(-1))
    );
    assert_eq!(flaw(|right| (right * 2).to_string()), Some(Flaw::TooLarge));
    assert_eq!(
        flaw(|right| (right + right * right * 10007).to_string()),
        Some(Flaw::SameRemainder(10007))
    );
    assert_eq!(
        flaw(|right| format!("[1, 2]\n{right}")),
        Some(Flaw::PrintsMore)
    );
    assert_eq!(
        flaw(|right| format!("{right}.0")),
        Some(Flaw::OtherSpelling)
    );
    assert_eq!(flaw(|_| "0".into()), Some(Flaw::Constant("0".into())));
    assert_eq!(flaw(|right| (right + right % 2 * 4 - 2).to_string()), None);
}
