//! Tests at a problem's limits: from a validator, and from a description.

use crate::home::{Home, needs};

/// A validator with this body, which has no `testlib.h` to be built against.
fn validator(body: &str) -> String {
    format!(
        "#include \"testlib.h\"\n#include <set>\nint main(int argc, char **argv) {{\nregisterValidation(argc, argv);\n{body}\ninf.readEof();\n}}"
    )
}

const LIST: &str = "int n = inf.readInt(1, 50000, \"n\"); inf.readEoln();\ninf.readInts(n, 1, 100000, \"a\"); inf.readEoln();";
const SUM: &str = "input(); print(sum(map(int, input().split())))";
const WRAPPED_SUM: &str =
    "input(); print((sum(map(int, input().split())) + 2**31) % 2**32 - 2**31)";

/// A problem in `p` whose generator prints only short lists of digits.
fn sum_problem(validator_body: &str, references: &[&str]) -> Home {
    let home = Home::new();
    let generator = program!("limits/sum_problem/generator.py");
    home.write("p/generator.py", generator)
        .write("p/validator.cpp", validator(validator_body));
    for (number, reference) in references.iter().enumerate() {
        home.write(&format!("p/correct_{number}.py"), reference);
    }
    home.write("right.py", SUM).write("wraps.py", WRAPPED_SUM);
    home
}

#[test]
fn a_validators_limits_are_tested_and_a_failure_there_shrinks() {
    needs!("python3", "g++");
    let home = sum_problem(LIST, &[SUM]);
    let right = home.json(0, "judge ./p right.py");
    assert_eq!(
        right["largest_input"],
        serde_json::json!({"bytes": 350_006, "at_limits": true})
    );
    let wrong = home.json(1, "judge ./p wraps.py");
    assert_eq!(wrong["verdict"], "WA");
    assert!(wrong["notes"].to_string().contains("made from the limits"));
    home.run("gen ./p --size max").says(0, &["50000\n"]);

    home.write(
        "short.py",
        "n = int(input()); print(sum(list(map(int, input().split()))[:300]))",
    );
    let found = home.json(1, "find ./p short.py --runs 3000");
    assert!(
        found["input"].as_str().unwrap().starts_with("301\n1 1 1 "),
        "{found}"
    );
}

#[test]
fn the_limits_are_not_claimed_for_a_number_whose_read_states_none() {
    needs!("python3", "g++");
    let home = Home::new();
    home.write(
        "v.cpp",
        validator("int n = inf.readInt(); ensure(1 <= n && n <= 1000000000); inf.readEoln();"),
    )
    .write("a.py", "print(input())");
    let judged = home.json(0, "judge a.py --ref a.py --validator v.cpp");
    assert_eq!(judged["largest_input"]["at_limits"], false);
}

#[test]
fn a_program_is_not_blamed_where_the_references_disagree() {
    needs!("python3", "g++");
    let home = sum_problem(LIST, &[SUM, WRAPPED_SUM]);
    home.run("judge ./p wraps.py").says(
        0,
        &["not tested at the problem's limits", "were not counted"],
    );
}

#[test]
fn a_validators_inputs_that_the_reference_fails_on_are_left_out_with_a_note() {
    needs!("python3", "g++");
    let home = Home::new();
    let picky = "assert int(input()) != 2; print(sum(map(int, input().split())))";
    home.write("v.cpp", validator(LIST))
        .write("picky.py", picky)
        .write("right.py", SUM);
    home.run("judge right.py --ref picky.py --validator v.cpp")
        .says(0, &["no output was compared on those"]);
}

#[test]
fn a_quick_test_that_the_reference_crashes_on_is_noted_from_the_cache_too() {
    needs!("python3");
    let home = Home::new();
    home.write("picky.py", "n = int(input()); assert n != 77; print(n)")
        .write("right.py", "print(input())");
    for _ in 0..2 {
        home.run("judge right.py --ref picky.py --spec N:1..1000")
            .says(0, &["no output was compared on those"]);
    }
}

#[test]
fn a_validator_that_cannot_draw_leaves_a_caveat() {
    needs!("python3", "g++");
    // It accepts only what the generator prints, and hangs on anything longer.
    let hangs = "int n = inf.readInt(1, 50000, \"n\"); inf.readEoln();\nfor (volatile int i = n; i > 9;) {}\ninf.readInts(n, 1, 100000, \"a\"); inf.readEoln();";
    let home = sum_problem(hangs, &[SUM]);
    home.run("judge ./p wraps.py")
        .says(0, &["not tested at the problem's limits"]);
}

#[test]
fn a_validator_alone_gives_trees_words_and_limits_that_it_checks_later() {
    needs!("g++");
    let home = Home::new();
    let tree = program!("limits/validator_alone_gives_trees/tree.cpp");
    let word = "inf.readToken(\"[a-c]{1,777}\", \"s\"); inf.readEoln();";
    let late = "int n = inf.readInt(); ensure(1 <= n && n <= 4321); inf.readEoln();\ninf.readInts(n, 7, 7, \"a\"); inf.readEoln();";
    let odd = "int n = inf.readInt(1, 500, \"n\"); ensure(n % 2 == 1); inf.readEoln();\ninf.readInts(n, 7, 7, \"a\"); inf.readEoln();";
    for (body, tokens, bytes) in [
        (odd, 500, 1002),
        (tree, 5999, 20_000),
        (word, 1, 778),
        (late, 4322, 8647),
    ] {
        let made = home
            .write("v.cpp", validator(body))
            .json(0, "gen --validator v.cpp --size max");
        let input = made["input"].as_str().unwrap();
        assert_eq!(input.split_whitespace().count(), tokens, "{body}");
        assert!(input.len() >= bytes, "{body}");
    }
}

#[test]
fn a_validator_gives_binary_trees_distinct_words_and_what_chance_must_meet() {
    needs!("python3", "g++");
    let home = Home::new();
    let tree = program!("limits/validator_gives_binary_trees/tree.cpp");
    let chain = program!("limits/validator_gives_binary_trees/chain.py");
    let words = program!("limits/validator_gives_binary_trees/words.cpp");
    let binary = program!("limits/validator_gives_binary_trees/binary.py");
    for (body, generator, lines) in [(tree, chain, 701), (words, binary, 200_001)] {
        home.write("p/validator.cpp", validator(body))
            .write("p/generator.py", generator)
            .write("p/correct.py", "print(0)");
        let made = home.json(0, "gen ./p --size max");
        assert_eq!(
            made["input"].as_str().unwrap().lines().count(),
            lines,
            "{body}"
        );
    }
}

#[test]
fn tokens_that_only_a_seek_parts_are_drawn_apart() {
    needs!("g++");
    let home = Home::new();
    home.write(
        "v.cpp",
        validator("do inf.readInt(100, 999, \"n\"); while (!inf.seekEof());"),
    );
    let made = home.json(0, "gen --validator v.cpp --size max");
    assert!(
        made["input"].as_str().unwrap().starts_with("999\n"),
        "{made}"
    );
}

#[test]
fn a_search_hunts_for_the_most_extreme_answer() {
    needs!("python3", "g++");
    let home = Home::new();
    let product = "inf.readInt(6, 6, \"n\"); inf.readEoln(); long long all = 1;\nfor (int a : inf.readInts(6, 1, 100, \"a\")) all *= a;\ninf.readEoln(); ensure(all <= 1000000000);";
    let answer = "import math; input(); all = math.prod(map(int, input().split()))\n";
    home.write("v.cpp", validator(product))
        .write("ref.py", format!("{answer}print(all)"))
        .write("a.py", format!("{answer}print(min(1e9, all))"));
    assert_eq!(
        home.json(1, "find a.py --ref ref.py --validator v.cpp --runs 200000")["expected"],
        "1000000000\n"
    );
}

#[test]
fn the_own_header_reads_as_strictly_as_testlib() {
    needs!("python3", "g++");
    let home = sum_problem(LIST, &[SUM]);
    home.feed("validate ./p --strict", "2\n1 100000\n")
        .says(0, &[]);
    home.feed("validate ./p", "2\n1 100001\n")
        .says(1, &["name=a", "[1, 100000]", "line 2"]);
    for input in [
        "2\n1 02\n",
        "2\n1 +2\n",
        "2\n1  2\n",
        "2\n1 2",
        "2\n1 2\n\n",
        "2\n1\n2\n",
    ] {
        home.feed("validate ./p --strict", input).says(1, &[]);
    }
}

#[test]
fn a_description_gives_the_shapes_that_chance_does_not() {
    needs!("python3");
    let home = Home::new();
    let depths = "n = int(input()); depth = {1: 0}\nfor u, v in sorted(sorted(map(int, input().split())) for _ in range(n - 1)): depth[v] = depth.get(u, 0) + 1\n";
    home.write("ref.py", format!("{depths}print(max(depth.values()))"));
    home.write(
        "shallow.py",
        format!("{depths}print(min(2500, max(depth.values())))"),
    );
    let judged = home.json(
        1,
        "judge shallow.py --ref ref.py --spec 'N:1..3000; tree N'",
    );
    assert_eq!(judged["failure"]["expected"], "2999\n");
}

#[test]
fn several_numbers_lose_a_digit_at_once() {
    needs!("python3", "g++");
    let home = Home::new();
    home.write("p/correct.py", "print(0)")
        .write("p/testcase.txt", "1000 10001\n");
    home.write("p/validator.cpp", validator("inf.readInt(1, 100000, \"a\"); inf.readSpace();\ninf.readInt(1, 100000, \"b\"); inf.readEoln();"));
    home.write(
        "a.py",
        "a, b = input().split(); print(int(len(a) > 1 and b == a + '1'))",
    );
    assert_eq!(home.json(1, "find ./p a.py --runs 10")["input"], "10 101\n");
}

#[test]
fn the_limits_are_not_claimed_where_a_brute_force_gave_no_answer() {
    needs!("python3");
    let home = Home::new();
    home.write(
        "slow.py",
        "n = int(input())\nwhile n == 10 ** 9: pass\nprint(n)",
    )
    .write("a.py", "print(input())");
    for (reference, at_limits) in [("slow.py", false), ("a.py", true)] {
        let judged = home.json(
            0,
            &format!("judge a.py --ref {reference} --spec N:1..10^9 --time-limit 0.1"),
        );
        assert_eq!(judged["largest_input"]["at_limits"], at_limits);
    }
}
