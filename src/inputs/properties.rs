//! What must hold for any description, tried on descriptions that `proptest` makes up.

use std::collections::HashSet;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use super::enumerate::Enumerator;
use super::recipes::Style;
use super::shrink::shrink;
use super::tests::{Failing, all_inputs};
use crate::control::CancelToken;
use crate::spec::{Random, Spec};

fn range() -> impl Strategy<Value = String> {
    prop_oneof![
        (-20..20, 0..40).prop_map(|(low, width)| format!("{low}..{}", low + width)),
        (0..3, 1..19).prop_map(|(low, power)| format!("{low}..10^{power}")),
        select(vec![
            "1..N",
            "0..N-1",
            "M..M+N",
            "-N..N*N",
            "0.0..2.5",
            "-0.05..0.05"
        ])
        .prop_map(String::from),
    ]
}

fn count() -> impl Strategy<Value = &'static str> {
    select(vec!["N", "M", "N-1", "2", "N+M", "min(N,3)"])
}

/// One item, which may use the sizes `N` and `M` of the first line.
fn item() -> impl Strategy<Value = String> {
    let order = select(vec!["", "sorted"]);
    let rules = select(vec![
        "",
        "directed",
        "connected",
        "directed acyclic",
        "simple connected",
    ]);
    let single = prop_oneof![
        (range(), range()).prop_map(|(first, second)| format!("a:{first} b:{second}")),
        (range(), count(), order)
            .prop_map(|(range, count, order)| format!("A:{range} * {count} {order}")),
        count().prop_map(|count| format!("D:1..30 * {count} distinct")),
        select(vec!["!=", "<", ">="]).prop_map(|sign| format!("u:1..N v:0..N+1 where u {sign} v")),
        select(vec!["{N}", "{1,4}", ""]).prop_map(|length| format!("S:[ab가]{length}")),
        range().prop_map(|range| format!("\"push\" x:{range} | \"pop\"")),
        select(vec![
            "grid N 3 [.#]",
            "grid 2 N [01] once [SE]",
            "perm N",
            "tree N"
        ])
        .prop_map(String::from),
        select(vec![
            "P:1..i * N-1 as i",
            "matrix N N 1..9 symmetric diagonal 0",
            "S:[()]{2,8} balanced K:1..len(S)",
            "B:0..9 * N where sum(B) <= M; x:min(B)..max(B)",
            "repeat N { x:0..2 y:0..2 } distinct sorted",
            "repeat M { n:1..9; C:0..n * n } where sum(n) <= 9",
            "text S:[ab ]{1,9}",
            "h:0..23{2}\":\"m:0..59{2} f:bool",
        ])
        .prop_map(String::from),
        (rules, range()).prop_map(|(rules, range)| format!("graph N N-1 {rules} w:{range}")),
    ];
    single.prop_recursive(2, 6, 2, |inner| {
        (count(), prop::collection::vec(inner, 1..3))
            .prop_map(|(count, body)| format!("repeat {count} {{ {} }}", body.join("; ")))
    })
}

fn description() -> impl Strategy<Value = String> {
    (1..7, 0..7, prop::collection::vec(item(), 1..4))
        .prop_map(|(n, m, items)| format!("N:1..{n} M:0..{m}; {}", items.join("; ")))
}

fn is_exact(spec: &Spec, input: &[u8]) -> bool {
    spec.shape(input).is_ok_and(|shape| shape.text() == input)
}

proptest! {
    #![proptest_config(Config {
        cases: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn what_is_generated_reads_back_exactly(text in description(), seed: u64) {
        let spec = Spec::parse(&text).unwrap();
        for style in [Style::Small, Style::Mixed, Style::Largest, Style::Extreme] {
            let input = spec.draw(&mut Random::new(seed), style, &CancelToken::new()).unwrap();
            prop_assert!(is_exact(&spec, &input), "{}", input.escape_ascii());
        }
    }

    #[test]
    fn what_is_enumerated_is_exact_and_comes_once(text in description()) {
        let spec = Spec::parse(&text).unwrap();
        let inputs = all_inputs(Enumerator::new(&spec), 40);
        prop_assert!(inputs.iter().all(|input| is_exact(&spec, input)));
        prop_assert_eq!(HashSet::<_>::from_iter(&inputs).len(), inputs.len());
    }

    #[test]
    fn shrinking_keeps_an_input_valid_and_failing(text in description(), seed: u64) {
        let spec = Spec::parse(&text).unwrap();
        let start = spec.shape(&spec.draw(&mut Random::new(seed), Style::Small, &CancelToken::new()).unwrap()).unwrap();
        prop_assume!((4..80).contains(&start.size().tokens));
        let mut trial = Failing { spec: &spec, layout: None, breaks: |tokens| tokens.len() >= 4 };
        let smallest = shrink(start.clone(), &mut trial).unwrap().smallest;
        prop_assert!(is_exact(&spec, &smallest.text()));
        prop_assert!(smallest.size().tokens >= 4 && !start.is_smaller_than(&smallest));
    }
}
