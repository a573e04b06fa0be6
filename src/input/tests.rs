//! The five things that a description gives, each held against another.

use std::collections::HashSet;
use std::io::Write;
use std::process::{Command, Stdio};

use super::{Enumerator, Layout, Random, Shape, Shrunk, Spec, Step, Style, Trial, shrink};
use crate::error::Result;

/// Every construct of the language.
pub(crate) const DESCRIPTIONS: [&str; 14] = [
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
            Step::Input => inputs.push(text),
            Step::Working => {}
            Step::Done => break,
        }
    }
    inputs
}

#[test]
fn generated_and_enumerated_inputs_are_valid_and_exact() {
    for spec in DESCRIPTIONS.map(|text| Spec::parse(text).unwrap()) {
        let drawn = (0..400).map(|seed| {
            spec.draw(&mut Random::new(seed), STYLES[seed as usize % 4])
                .unwrap()
        });
        let (drawn, listed) = (
            Vec::from_iter(drawn),
            all_inputs(Enumerator::new(&spec), 1000),
        );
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
    ];
    for spec in small.map(|text| Spec::parse(text).unwrap()) {
        let (all, shape) = (
            all_inputs(Enumerator::new(&spec), usize::MAX),
            |text: &[u8]| spec.shape(text).unwrap(),
        );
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
            || self.spec.shape(text).ok(),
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
        ("S:[^a]", 1, 4),
        ("S:[\\d]", 1, 5),
        ("S:[a-z]+", 1, 8),
        ("A:1..9\":\"B:1..9", 1, 7),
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
                String::from_utf8(spec.draw(&mut Random::new(seed), Style::Small).unwrap())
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
                .draw(&mut Random::new(seed), Style::Largest)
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
                &area.draw(&mut Random::new(seed), Style::Extreme).unwrap(),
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
            .shape(&spec.draw(&mut Random::new(1), Style::Largest).unwrap())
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
