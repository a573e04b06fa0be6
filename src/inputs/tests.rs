//! The five things that a description gives, each held against another.

use std::collections::HashSet;
use std::io::Write;
use std::process::{Command, Stdio};

use super::enumerate::{Advance, Enumerator};
use super::recipes::Recipe;
use super::recipes::Style;
use super::shrink::{Layout, Shrunk, Trial, shrink};
use crate::control::CancelToken;
use crate::error::Result;
use crate::spec::{Random, Shape, Spec};

/// Every construct of the language.
pub(crate) const DESCRIPTIONS: [&str; 45] = [
    "N:2..9; P = perm N where P[1] != 1",
    "N:1..30; repeat N { l:1..2*N r:l+1..2*N } unique(l, r)",
    "N:2..90; A:1..99 * N distinct where sum(A) <= 99",
    "N:1..1000 M:0..N",
    "N:1..50; A:-10^9..10^9 * N distinct sorted",
    "x:0.00..9.99 y:-1.5..x",
    "N:1..20; S:[a-z]{N} T:[가-힣0-9]{1,100}",
    "N:2..9 M:0..20; repeat M { u:1..N v:1..N where u != v }",
    "T:1..5; repeat T { N:1..8; A:1..2*N * N; repeat N-1 { B:min(N,3)..max(4,N^2)/2+1 } }",
    "repeat 1..20 { A:0..9 B:0..9 }; \"0 0\"",
    "repeat 1..20 { A:1..9 B:1..9 where A < B or A % 2 == 0 }",
    "Q:1..30; repeat Q { \"push\" X:1..Q | \"pop\" }",
    "N:1..9 M:2..9; grid N M [.#] once [SE]",
    "N:1..30; perm N",
    "N:1..30; tree N",
    "N:2..12 M:N-1..N*(N-1)/2; graph N M connected simple w:1..100",
    "N:2..12 M:0..30; graph N M directed acyclic",
    "T:1..20; repeat T { N:1..60; A:1..N * N } where sum(N) <= 60",
    "T:1..9; repeat T { N:1..9 M:1..9; grid N M [.#] } where sum(N*M) <= 40 and sum(N) <= 20",
    "repeat 1..30 { S:[ab]{1,20} } where sum(len(S)) <= 20; \"0\"",
    "T:1..5; repeat T { N:1..5; repeat N { S:[ab]{1,9} } } where sum(len(S)) <= 30",
    "N:1..9 K:1..90; repeat N { x:1..10 } where sum(x) == K",
    "N:1..30; P:1..i * N-1 as i",
    "N:1..9; repeat N as i { A:0..9 * i }",
    "N:1..20; A:i..2*i * N distinct sorted as i",
    "N:1..200; repeat N { x:0..9 y:0..9 } distinct",
    "N:1..20; repeat N { u:1..5 v:1..5 where u != v } distinct sorted",
    "N:1..9; repeat N { name:[ab]{1,3} score:-5..5 } distinct(name) descending(score)",
    "N:1..9; repeat N { a:1..99 b:1..99 where a < b } unique(a, b)",
    "N:1..9; matrix N N 1..9 symmetric diagonal 0",
    "N:3..9 M:3..9; A = matrix N M 0..2 border 1 once 9 where 1 <= count(A, 2) <= 3 or N + M == 6",
    "N:3..9; G = grid N N [.#] border [#] once [S] where count(G, \".\") >= N - 3",
    "N:1..9; grid N N [YN] symmetric diagonal [N]",
    "N:1..40; S:[()]{N} balanced",
    "S:[()[\\]a]{1,30} balanced",
    "S:[a-z]{1,50}; K:1..len(S)",
    "N:1..20 K:1..500; A:1..50 * N where sum(A) == K; x:min(A)..max(A)",
    "N:1..12; A:-9..9 * N distinct descending where sum(A) <= 0 and max(A) <= 7; B:0..3 * N where count(B, 3) == 1",
    "N:1..20; perm N from 0; tree N from 0 rooted w:1..9",
    "N:2..9 M:N-1..20; graph N M connected loopless from 0",
    "repeat 1..5 { text S:[a-c ]{1,30}\".\" }; \"END\"",
    "N:1..9; repeat N { H:0..23{2}\":\"M:0..59{2} c:[a-h]r:1..8 } sorted",
    "d:1..9\"\"rest:[0-9]{0,50}; \"\"; flag:bool moves:(\"up\"|\"down\") * d",
    "N:1..9; A:0..9 * N; B:0..9-A[i] * N as i; x:-9..9 y:1..9 where gcd(abs(x), y) == 1",
    "N:2..6; G = grid N N [01] once [2]; x:1..N y:1..N where G[x][y] != \"1\"",
];
const STYLES: [Style; 4] = [Style::Small, Style::Mixed, Style::Largest, Style::Extreme];

pub(super) fn all_inputs(mut enumerator: Enumerator, most: usize) -> Vec<Vec<u8>> {
    let mut inputs = Vec::new();
    // An enumerator may meet dead ends for a very long time, and a test must not wait for ever.
    for _ in 0..most.min(10_000) * 100 {
        if inputs.len() == most {
            break;
        }
        let mut text = Vec::new();
        match enumerator.step(&mut text) {
            Advance::Input => inputs.push(text),
            Advance::Working => {}
            Advance::Done => break,
        }
    }
    inputs
}

#[test]
fn generated_and_enumerated_inputs_are_valid_and_exact() {
    for spec in DESCRIPTIONS.map(|text| Spec::parse(text).unwrap()) {
        let drawn = (0..400).map(|seed| {
            spec.draw(
                &mut Random::new(seed),
                STYLES[seed as usize % 4],
                &CancelToken::new(),
            )
            .unwrap()
        });
        let drawn = Vec::from_iter(drawn);
        let listed = all_inputs(Enumerator::new(&spec), 1000);
        assert!(
            HashSet::<_>::from_iter(&drawn).len() > 100,
            "{}",
            spec.text()
        );
        assert_eq!(
            HashSet::<_>::from_iter(&listed).len(),
            1000,
            "{}",
            spec.text()
        );
        for input in drawn.iter().chain(&listed) {
            let exact = spec.shape(input).map(|shape| shape.text()).ok();
            assert_eq!(
                exact.as_ref(),
                Some(input),
                "{}: {}",
                spec.text(),
                input.escape_ascii()
            );
        }
    }
}

#[test]
fn the_enumerator_lists_as_many_inputs_as_counting_says() {
    let counts = [
        ("N:1..4 M:0..N", 2 + 3 + 4 + 5),
        ("N:0..3; A:-2..2 * N", 1 + 5 + 25 + 125),
        ("A:1..7 * 3 distinct sorted", 35),
        ("A:1..4 * 3 sorted", 20),
        ("x:-0.5..1.0", 16),
        ("S:[abc]{1,3}", 3 + 9 + 27),
        ("repeat 2 { u:1..3 v:1..3 where u != v }", 36),
        ("repeat 0..2 { A:0..2 }; \"0\"", 1 + 2 + 4),
        ("repeat 3 { \"push\" X:1..2 | \"pop\" }", 27),
        ("grid 2 2 [.#] once [SE]", 12 * 4),
        ("N:1..5; perm N", 1 + 2 + 6 + 24 + 120),
        // Cayley's 16 trees, in each order of their edges and each direction of each.
        ("tree 4", 16 * 6 * 8),
        ("graph 3 3 simple", 6 * 8),
        ("graph 3 2 directed acyclic", 36 - 6),
        ("N:10^18..10^18+2", 3),
        ("N:1..5 where N > 7", 0),
        // The compositions of 1 to 5, of which there are 2^(n−1) each.
        ("T:1..5; repeat T { N:1..9 } where sum(N) <= 5", 31),
        ("N:1..9; A:1..9 * N where sum(A) == 6", 32),
        (
            "repeat 0..9 { S:[ab]{1,9} } where sum(len(S)) <= 3",
            1 + 2 + 8 + 32,
        ),
        ("N:1..6; P:1..i * N-1 as i", 1 + 1 + 2 + 6 + 24 + 120),
        ("repeat 3 { x:0..1 y:0..2 } distinct", 6 * 5 * 4),
        ("repeat 3 { x:0..1 y:0..2 } distinct sorted", 20),
        ("repeat 2 { x:0..2 y:0..1 } distinct(x)", 6 * 4),
        ("repeat 2 { a:1..5 b:a..5 } unique(a, b)", 10 * 3),
        ("matrix 3 3 1..4 symmetric diagonal 0", 64),
        ("matrix 3 5 0..1 border 1 once 9", 3 * 4),
        ("grid 3 4 [.#] border [#]", 4),
        // Catalan's numbers.
        ("S:[()]{1,10} balanced", 1 + 2 + 5 + 14 + 42),
        ("S:[()<>]{4} balanced", 2 * 4),
        ("S:[ab]{1,3}; K:1..len(S)", 2 + 4 * 2 + 8 * 3),
        ("A:0..2 * 4 where count(A, 2) == 1", 4 * 8),
        ("A:1..4 * 2; x:min(A)..max(A)", 4 + 6 * 2 + 4 * 3 + 2 * 4),
        ("tree 4 from 0 rooted", 16 * 6),
        ("text S:[a ]{1,5}", 1 + 1 + 2 + 3 + 5),
        ("H:0..23{2}\":\"M:0..59{2}", 24 * 60),
        ("A:bool * 3 sorted", 4),
        ("A:0..2 * 2; B:0..A[i] * 2 as i", 36),
    ];
    for (text, count) in counts {
        let inputs = all_inputs(Enumerator::new(&Spec::parse(text).unwrap()), usize::MAX);
        assert_eq!(
            [inputs.len(), HashSet::<_>::from_iter(&inputs).len()],
            [count; 2],
            "{text}"
        );
    }
}

/// This is what `proved` rests on.
#[test]
fn a_bound_passes_over_nothing_smaller() {
    let small = [
        "N:1..3; A:-3..3 * N",
        "K:1..3 N:K..4; repeat K { A:1..4 }",
        "repeat 1..3 { \"a\" X:0..2 | \"bcd\" }; \"0 0\"",
        "x:-1.2..1.2 S:[ab]{1,3}",
        "N:1..3 M:0..2; graph N M w:0..1",
        "T:1..3; repeat T { N:1..3; A:-1..1 * N } where sum(N) <= 4",
        "N:1..4 K:1..9; A:1..4 * N where sum(A) == K",
        "N:1..3; matrix N N 1..3 symmetric diagonal 0; w:(\"a\"|\"long\"|\"7\")",
        "d:1..3\"\"r:[01]{0,3} K:0..len(r)",
        "A:0..2 * 2; repeat sum(A) { x:0..1 }",
    ];
    for spec in small.map(|text| Spec::parse(text).unwrap()) {
        let all = all_inputs(Enumerator::new(&spec), usize::MAX);
        let shape = |text: &[u8]| spec.shape(text).unwrap();
        for best in all.iter().step_by(all.len() / 25).map(|text| shape(text)) {
            let mut bounded = Enumerator::new(&spec);
            bounded.bound(best.size());
            let listed = HashSet::<_>::from_iter(all_inputs(bounded, usize::MAX));
            assert!(
                all.iter()
                    .all(|text| listed.contains(text) || !shape(text).is_smaller_than(&best)),
                "{}",
                spec.text()
            );
        }
    }
}

#[test]
fn smallest_means_tokens_then_sum_then_the_first_difference() {
    let ascending = [
        "9", "0 0", "0 1", "0 -1", "1 0", "-1 0", "1 a", "1 b", "0 abc", "0 0 0",
    ]
    .map(|text| Shape::plain(text.as_bytes()));
    assert!(
        ascending
            .windows(2)
            .all(|pair| pair[0].is_smaller_than(&pair[1]) && !pair[1].is_smaller_than(&pair[0]))
    );
}

/// A program that fails on the valid inputs for which `breaks` holds.
pub(super) struct Failing<'a> {
    pub spec: &'a Spec,
    /// If there is one, the shrinker is told nothing of the description.
    pub layout: Option<Layout>,
    pub breaks: fn(&[&str]) -> bool,
}

impl Trial for Failing<'_> {
    fn read(&mut self, text: &[u8]) -> Option<Shape> {
        self.layout.as_ref().map_or_else(
            || self.spec.mended_shape(text).ok(),
            |layout| Some(layout.shape(text)),
        )
    }

    fn fails(&mut self, shape: &Shape) -> Result<bool> {
        let text = String::from_utf8(shape.text()).unwrap();
        let exact = self
            .spec
            .shape(text.as_bytes())
            .is_ok_and(|read| read.text() == text.as_bytes());
        Ok(exact && (self.breaks)(&Vec::from_iter(text.split_whitespace())))
    }

    fn time_is_up(&self) -> bool {
        false
    }

    fn suggestions(&mut self, _: &[u8]) -> Vec<Vec<u8>> {
        Vec::new()
    }
}

#[test]
fn shrinking_reaches_the_smallest_with_or_without_the_description() {
    type Case = (&'static str, fn(&[&str]) -> bool, &'static str);
    let cases: [Case; 5] = [
        (
            "N:1..60; A:-10^9..10^9 * N",
            |tokens| {
                tokens
                    .iter()
                    .any(|token| token.parse::<i64>().unwrap() > 777)
            },
            "1\n778\n",
        ),
        (
            "T:1..9; repeat T { N:1..9; A:0..99 * N }",
            |tokens| tokens.contains(&"0"),
            "1\n1\n0\n",
        ),
        (
            "N:1..9 M:1..9; grid N M [.#]",
            |tokens| tokens.iter().any(|row| row.contains("#.#")),
            "1 3\n#.#\n",
        ),
        (
            "N:1..30; perm N",
            |tokens| tokens[1..].windows(2).any(|pair| pair == ["2", "1"]),
            "2\n2 1\n",
        ),
        (
            "N:2..40; tree N",
            |tokens| {
                tokens[1..]
                    .iter()
                    .any(|end| tokens[1..].iter().filter(|other| *other == end).count() > 2)
            },
            "4\n1 2\n1 3\n1 4\n",
        ),
    ];
    for (text, breaks, smallest) in cases {
        let spec = Spec::parse(text).unwrap();
        let inputs = Vec::from_iter((0..200).map(|seed| spec.generate(seed).unwrap()));
        for layout in [
            None,
            Some(Layout::infer(&Vec::from_iter(
                inputs[..32].iter().map(Vec::as_slice),
            ))),
        ] {
            let mut trial = Failing {
                spec: &spec,
                layout,
                breaks,
            };
            let failing = inputs
                .iter()
                .filter(|input| trial.fails(&Shape::plain(input)).unwrap());
            let longest = failing.max_by_key(|input| input.len()).unwrap();
            let Shrunk {
                smallest: shrunk,
                finished,
            } = shrink(trial.read(longest).unwrap(), &mut trial).unwrap();
            assert_eq!(
                (String::from_utf8(shrunk.text()).unwrap(), finished),
                (smallest.to_owned(), true),
                "{text}"
            );
        }
    }
}

#[test]
fn a_malformed_description_is_pointed_into() {
    let cases = [
        ("N:1..", 1, 6),
        ("N:1..1e9", 1, 7),
        ("N:1..9\nA:1..M", 2, 6),
        ("N:5..1", 1, 3),
        ("N:1..9; repeat N { A:1..9", 1, 26),
        ("A:1..9 * 3; B:1..A", 1, 18),
        ("S:[z-a]", 1, 3),
        ("A:1..9 * 3 where A[0] == 1", 1, 20),
        ("S:[^a]", 1, 4),
        ("S:[\\d]", 1, 5),
        ("S:[a-z]+", 1, 8),
        ("A:1..99\"\"B:1..9", 1, 10),
        ("A:1..9 * 3\"]\"", 1, 11),
        ("A:1..9 * 3; K:1..avg(A)", 1, 18),
        ("N:1..9 where sum(N) < 9", 1, 14),
        ("repeat 3 { x:1..9 }; y:1..x", 1, 27),
        ("repeat 3 { x:1..9 } distinct(y)", 1, 30),
        ("A:1..9 * 3; K:1..9 where count(A, K) > 0", 1, 26),
        ("S:[a-z ]{1,9}", 1, 3),
        ("S:[ab]{2} balanced", 1, 11),
        ("perm 3 from 2", 1, 13),
        ("M:0..100{2}", 1, 10),
        ("N:1..100,000", 1, 9),
        ("N:1..10^99", 1, 11),
        ("repeat 1..5 { A:1..9 }; B:1..9", 1, 1),
    ];
    for (text, line, column) in cases {
        let message = Spec::parse(text).unwrap_err().to_string();
        assert!(
            message.contains(&format!("line {line}, column {column}:")),
            "{text}: {message}"
        );
    }
}

#[test]
fn the_exported_validator_agrees() {
    const HARNESS: &str = "import io, json, sys\ncode, inputs = json.load(sys.stdin)\ncode = compile(code, 'v', 'exec')\n\
        for text in inputs:\n    sys.stdin = io.TextIOWrapper(io.BytesIO(text.encode()))\n    \
        try: exec(code, {})\n    except SystemExit as end: print(end.code)";
    let mut random = Random::new(42);
    for spec in DESCRIPTIONS.map(|text| Spec::parse(text).unwrap()) {
        let altered = |seed: u64| {
            let mut letters = Vec::from_iter(
                String::from_utf8(
                    spec.draw(&mut Random::new(seed), Style::Small, &CancelToken::new())
                        .unwrap(),
                )
                .unwrap()
                .chars(),
            );
            let at = random.below(letters.len());
            letters.splice(
                at..at + random.below(2),
                "0123 \n-S".chars().nth(random.below(10)),
            );
            String::from_iter(letters)
        };
        let inputs = Vec::from_iter((0..300).map(altered));
        let python = Command::new("python3")
            .args(["-c", HARNESS])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn();
        let Ok(mut python) = python else {
            assert!(
                std::env::var_os("CI").is_none(),
                "python3 is missing, and CI skips nothing"
            );
            _ = writeln!(
                std::io::stderr(),
                "skipped the_exported_validator_agrees: python3 is missing"
            );
            return;
        };
        serde_json::to_writer(
            python.stdin.take().unwrap(),
            &(spec.python_validator(), &inputs),
        )
        .unwrap();
        let codes = String::from_utf8(python.wait_with_output().unwrap().stdout).unwrap();
        assert!(
            codes.lines().count() == inputs.len() && codes.contains("42") && codes.contains("43")
        );
        for (input, code) in inputs.iter().zip(codes.lines()) {
            let exact = spec
                .shape(input.as_bytes())
                .is_ok_and(|shape| shape.text() == input.as_bytes());
            assert_eq!(code == "42", exact, "{}: {input:?}", spec.text());
        }
    }
}

#[test]
fn the_largest_input_is_the_largest_that_the_conditions_allow() {
    for (description, opening) in [
        ("N:1..1000 K:1..1000 where K < N", "1000 999\n"),
        (
            "A:-10^38..10^38 where A != 0",
            "100000000000000000000000000000000000000\n",
        ),
        ("N:1..1000 where N % 7 == 0; A:0..9 * N", "994\n"),
        (
            "N:1..100 K:1..10^9; A:1..50 * N distinct",
            "50 1000000000\n",
        ),
    ] {
        for seed in 1..=5 {
            let input = Spec::parse(description)
                .unwrap()
                .draw(&mut Random::new(seed), Style::Largest, &CancelToken::new())
                .unwrap();
            assert!(
                input.starts_with(opening.as_bytes()),
                "{}",
                String::from_utf8_lossy(&input)
            );
        }
    }
    let area =
        Spec::parse("N:1..10^5 M:1..10^5 where N * M <= 10^5; A:0..1 * N; B:0..1 * M").unwrap();
    for seed in 1..=5 {
        let mut numbers = Vec::new();
        assert!(
            area.numbers(
                &area
                    .draw(&mut Random::new(seed), Style::Extreme, &CancelToken::new())
                    .unwrap(),
                &mut numbers
            )
            .is_ok()
        );
        let (n, m) = (numbers[0], numbers[1]);
        assert!((n + 1) * m > 100_000 && n * (m + 1) > 100_000, "{n} {m}");
    }
}

#[test]
fn an_overflow_shrinks_to_a_few_large_numbers() {
    for (description, fewest) in [
        ("N:1..1000; A:1..10^9 * N", 3),
        ("N:1..1000; A:1..10^9 * N distinct sorted", 3),
        ("T:1..3; repeat T { N:1..1000; A:-10^8..-1 * N }", 23),
    ] {
        let spec = Spec::parse(description).unwrap();
        let breaks = |tokens: &[&str]| {
            tokens
                .iter()
                .map(|it| it.parse::<i64>().unwrap().abs())
                .sum::<i64>()
                >> 31
                > 0
        };
        let start = spec
            .shape(
                &spec
                    .draw(&mut Random::new(1), Style::Largest, &CancelToken::new())
                    .unwrap(),
            )
            .unwrap();
        let shrunk = shrink(
            start,
            &mut Failing {
                spec: &spec,
                layout: None,
                breaks,
            },
        )
        .unwrap()
        .smallest;
        assert_eq!(shrunk.size().tokens, 1 + fewest, "{description}");
    }
}

#[test]
fn short_cases_never_spell_a_long_closing_line() {
    let spec = Spec::parse("repeat 1..4 { A:0..1 }; \"0 0\"").unwrap();
    let generated = (0..200).map(|seed| spec.generate(seed).unwrap());
    for input in generated.chain(all_inputs(Enumerator::new(&spec), 100)) {
        assert!(spec.validate(&input).is_ok(), "{}", input.escape_ascii());
    }
}

/// RandomValues would all but never meet these.
#[test]
fn a_tight_condition_is_met_at_the_first_attempt() {
    for text in [
        "T:1..10^4; repeat T { N:1..10^4; A:1..N * N } where sum(N) <= 10^4",
        "N:1..999 K:1..10^9; A:1..10^6 * N where sum(A) == K",
        "A:1..10^9 * 500 distinct where sum(A) == 10^6",
        "repeat 300 { x:0..10^9 } where sum(x) == 12345678",
        "repeat 2500 { x:1..50 y:1..50 } distinct sorted",
        "repeat 1022 { S:[ab]{1,9} } distinct",
        "N:1..10^4; repeat N { x:0..9 y:0..9 } distinct",
        "repeat 500 { a:1..1000 b:1..1000 } unique(a, b)",
        "A:0..9 * 1000 where count(A, 9) == 1 and min(A) == 3",
        "N:1..999; S:[()]{N} balanced",
        "A = matrix 40 40 0..2 border 1 once 9 where 2 <= count(A, 2) <= 10",
    ] {
        let spec = Spec::parse(text).unwrap();
        for seed in 0..24 {
            let mut input = Vec::new();
            assert!(
                spec.attempt(
                    &mut Random::new(seed),
                    STYLES[seed as usize % 4],
                    &mut input,
                    &CancelToken::new()
                ),
                "{text}: {seed}"
            );
            assert!(
                spec.validate(&input).is_ok(),
                "{text}: {}",
                input.escape_ascii()
            );
        }
    }
}

#[test]
fn every_construct_has_valid_shaped_inputs() {
    for spec in DESCRIPTIONS.map(|text| Spec::parse(text).unwrap()) {
        let recipes = Recipe::usual(spec.parts(), 1);
        let made: Vec<_> = recipes
            .iter()
            .filter_map(|&recipe| spec.make(recipe, 1 << 20, &CancelToken::new()))
            .collect();
        assert!(made.len() * 2 > recipes.len(), "{}", spec.text());
        for input in made {
            assert!(
                spec.validate(&input.text).is_ok(),
                "{}: {}",
                spec.text(),
                input.text.escape_ascii()
            );
        }
    }
}

#[test]
fn a_bounded_sum_is_one_long_case_and_many_short_ones() {
    let spec = Spec::parse("T:1..2000; repeat T { N:1..2000; A:1..10^9 * N } where sum(N) <= 2000")
        .unwrap();
    let recipes = Recipe::usual(spec.parts(), 1).into_iter().map(|recipe| {
        spec.make(recipe, 1 << 20, &CancelToken::new())
            .unwrap()
            .text
    });
    let drawn = (0..12).map(|seed| {
        spec.draw(&mut Random::new(seed), Style::Largest, &CancelToken::new())
            .unwrap()
    });
    for inputs in [Vec::from_iter(recipes), Vec::from_iter(drawn)] {
        let is_varied = |input: &Vec<u8>| {
            HashSet::<_>::from_iter(input.split(u8::is_ascii_whitespace)).len() > 1000
        };
        assert!(
            inputs
                .iter()
                .any(|input| input.starts_with(b"1\n2000\n") && is_varied(input))
        );
        assert!(inputs.iter().any(|input| input.starts_with(b"2000\n1\n")));
    }
}

#[test]
fn the_largest_inputs_share_a_bound_every_way_and_fill_a_tight_one() {
    let cases: [(&str, &[&str]); 5] = [
        (
            "T:1..99; repeat T { N:1..400 M:1..400; A:1..9 * N; B:1..9 * M } where sum(N+M) <= 400",
            &["1\n200 200\n", "1\n399 1\n", "1\n1 399\n"],
        ),
        (
            "T:1..99; repeat T { N:1..400 M:1..400; grid N M [.#] } where sum(N*M) <= 400",
            &["1\n20 20\n", "1\n400 1\n", "1\n1 400\n"],
        ),
        (
            "N:1..1000; repeat N { l:1..2*N r:l+1..2*N } unique(l, r)",
            &["1000\n"],
        ),
        (
            "N:1..1000; repeat N { l:1..2*N r:1..2*N where l > r } unique(l, r)",
            &["1000\n"],
        ),
        (
            "N:2..10^5; A:1..10^9 * N distinct where sum(A) <= 5050",
            &["100\n"],
        ),
    ];
    for (text, beginnings) in cases {
        let spec = Spec::parse(text).unwrap();
        let recipes = Recipe::usual(spec.parts(), 1)
            .into_iter()
            .filter_map(|recipe| Some(spec.make(recipe, 1 << 20, &CancelToken::new())?.text));
        let drawn = (0..48).map(|seed| {
            spec.draw(&mut Random::new(seed), Style::Largest, &CancelToken::new())
                .unwrap()
        });
        for inputs in [Vec::from_iter(recipes), Vec::from_iter(drawn)] {
            for beginning in beginnings {
                assert!(
                    inputs
                        .iter()
                        .any(|input| input.starts_with(beginning.as_bytes())),
                    "{text}: {beginning}"
                );
            }
        }
    }
}

#[test]
fn no_beginning_of_a_valid_input_is_refused_for_good() {
    for text in DESCRIPTIONS
        .into_iter()
        .chain(["S:[ab]{200}", "text S:[ab ]{200}"])
    {
        let spec = Spec::parse(text).unwrap();
        let input = spec
            .draw(&mut Random::new(1), Style::Largest, &CancelToken::new())
            .unwrap();
        for cut in 0..input.len().min(300) {
            let beginning = &input[..cut];
            let fault = str::from_utf8(beginning)
                .ok()
                .and_then(|_| spec.numbers(beginning, &mut Vec::new()).err());
            assert!(
                fault.is_none_or(|fault| fault.may_be_cut(beginning)),
                "{text}: {cut}"
            );
        }
    }
}

#[test]
fn each_construct_shrinks_to_its_smallest() {
    type Case = (&'static str, fn(&[&str]) -> bool, &'static str);
    let cases: [Case; 10] = [
        (
            "T:1..9; repeat T { N:1..40; A:0..99 * N } where sum(N) <= 40",
            |tokens| tokens.contains(&"0"),
            "1\n1\n0\n",
        ),
        (
            "N:1..30; P:1..i * N-1 as i",
            |tokens| tokens[1..].contains(&"3"),
            "4\n1 1 3\n",
        ),
        (
            "N:1..9; repeat N as i { A:0..9 * i }",
            |tokens| tokens[1..].contains(&"9"),
            "1\n9\n",
        ),
        (
            "N:1..9; matrix N N 1..9 symmetric diagonal 0",
            |tokens| tokens[1..].iter().any(|cell| *cell > "6"),
            "2\n0 7\n7 0\n",
        ),
        (
            "N:3..9 M:3..9; matrix N M 0..5 border 1",
            |tokens| tokens[2..].contains(&"5"),
            "3 3\n1 1 1\n1 5 1\n1 1 1\n",
        ),
        (
            "N:2..60; S:[()]{N} balanced",
            |tokens| tokens[1].contains("((("),
            "6\n((()))\n",
        ),
        (
            "S:[a-z]{1,50}; K:1..len(S)",
            |tokens| tokens[0].len().to_string() == tokens[1],
            "a\n1\n",
        ),
        (
            "N:1..20 K:1..500; A:1..50 * N where sum(A) == K",
            |tokens| tokens.len() > 4,
            "3 3\n1 1 1\n",
        ),
        ("text S:[a-z ]{1,60}", |tokens| tokens.len() > 2, "a a a\n"),
        (
            "N:1..9; repeat N { H:0..23{2}\":\"M:0..59{2} w:(\"left\"|\"up\") }",
            |tokens| tokens.iter().any(|token| token.contains(":3")),
            "1\n00:30 up\n",
        ),
    ];
    for (text, breaks, smallest) in cases {
        let spec = Spec::parse(text).unwrap();
        let mut trial = Failing {
            spec: &spec,
            layout: None,
            breaks,
        };
        let inputs = (0..200).map(|seed| spec.shape(&spec.generate(seed).unwrap()).unwrap());
        let longest = inputs
            .filter(|input| trial.fails(input).unwrap())
            .max_by_key(|input| input.text().len())
            .unwrap();
        let shrunk = shrink(longest, &mut trial).unwrap().smallest;
        assert_eq!(
            String::from_utf8(shrunk.text()).unwrap(),
            smallest,
            "{text}"
        );
    }
}

#[test]
fn a_condition_that_nothing_satisfies_is_pointed_at() {
    for (text, column) in [
        ("N:1..5; K:1..10^9 where K < 0", 25),
        ("T:3..9; repeat T { N:2..9 } where sum(N) <= 5", 35),
        ("N:1..9; A:1..9 * N where sum(A) == 100", 26),
        ("x:1..9; A:1..3 * 4 distinct", 9),
        ("x:1..2 S:[()]{3} balanced", 8),
    ] {
        let message = Spec::parse(text)
            .unwrap()
            .generate(1)
            .unwrap_err()
            .to_string();
        assert!(
            message.contains(&format!("line 1, column {column}:")) && message.contains("satisfies"),
            "{text}: {message}"
        );
    }
}

#[test]
fn a_new_word_can_still_be_a_name() {
    let words = "as from text matrix border diagonal symmetric balanced len sum count bool descending unique rooted loopless abs gcd";
    for word in words.split(' ') {
        let text = "W:1..3 x:W..min(W,9)+1; A:1..9 * W distinct W:W..3; tree W W:1..2; grid W W[.#]; repeat W { W:1..2 where W < 9 }";
        let [named, plain] = [word, "W"].map(|name| {
            Spec::parse(&text.replace('W', name))
                .unwrap()
                .generate(7)
                .unwrap()
        });
        assert_eq!(named, plain, "{word}");
    }
}

#[test]
fn names_give_a_function_its_arguments() {
    let cases = [
        ("n:1..9; A:0..9 * n", "2\n3 4\n", "A n", "[[3,4],2]"),
        (
            "repeat 2 { x:0..9 y:0.0..9.9 }",
            "1 2.5\n3 4.0\n",
            "x y",
            "[[1,3],[2.5,4.0]]",
        ),
        (
            "jobs = repeat 2 { x:0..9 y:0..9 }",
            "1 2\n3 4\n",
            "jobs",
            "[[[1,2],[3,4]]]",
        ),
        (
            "rows = repeat 2 { k:0..2; A:0..9 * k }",
            "0\n\n2\n3 4\n",
            "rows",
            "[[[],[3,4]]]",
        ),
        (
            "board = grid 2 2 [.#]; m = matrix 1 2 0..9",
            ".#\n##\n5 6\n",
            "board m",
            r###"[[".#","##"],[[5,6]]]"###,
        ),
        (
            "edges = tree 3 from 0 w:1..9; p = perm 2",
            "0 1 5\n1 2 6\n2 1\n",
            "edges p",
            "[[[0,1,5],[1,2,6]],[2,1]]",
        ),
        (
            "t = H:0..23{2}\":\"M:0..59{2}; ok:bool",
            "09:05\ntrue\n",
            "t H ok",
            r#"["09:05",9,true]"#,
        ),
        (
            "ops = repeat 2 { text \"I\" x:1..9 | text \"D\" }",
            "I 5\nD\n",
            "ops",
            r#"[["I 5","D"]]"#,
        ),
        (
            "pairs = repeat 1 { name:[a\\\"]{2} n:1..9 }",
            "a\" 5\n",
            "pairs",
            r#"[[["a\"","5"]]]"#,
        ),
    ];
    for (text, input, names, expected) in cases {
        let spec = Spec::parse(text).unwrap();
        let wanted = Vec::from_iter(names.split(' ').map(|name| {
            spec.offers()
                .into_iter()
                .rfind(|offer| offer.name() == name)
                .unwrap()
        }));
        let mut json = Vec::new();
        spec.write_arguments(input.as_bytes(), &mut spec.sink(&wanted), &mut json)
            .unwrap();
        assert_eq!(String::from_utf8(json).unwrap(), expected, "{text}");
    }
}

#[test]
fn nested_counts_do_not_multiply_past_the_roomy_size() {
    let spec = Spec::parse("N:1..1000; repeat N { repeat 1 { K:1..10^6; A:1..9 * K } }").unwrap();
    let input = spec
        .draw(&mut Random::new(1), Style::Largest, &CancelToken::new())
        .unwrap();
    assert!(input.starts_with(b"1000\n1000000\n") && input.len() < 12 << 20);
}
