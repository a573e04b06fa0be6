//! The search: what it finds, and what it claims.

use rustix::process::Signal;
use serde_json::{Value, json};

use crate::home::{Home, Run, eventually, in_checkout, needs, signal};

fn fields(result: &Value, names: &[&str]) -> Value {
    names.iter().map(|name| result[name].clone()).collect()
}

#[test]
fn the_readmes_example_fails_first_at_93() {
    needs!("rustc", "gcc");
    let result = Home::new().json(
        1,
        &format!("find {} --runs 10000", in_checkout("examples/29158.rs")),
    );
    assert_eq!(
        fields(
            &result,
            &[
                "found", "verdict", "input", "expected", "actual", "minimal", "runner", "flaky"
            ]
        ),
        json!([
            true,
            "WA",
            "93\n",
            "222553\n",
            "222535\n",
            "proved",
            "fork-server",
            false
        ])
    );
}

#[test]
fn kept_mistakes_give_their_smallest_counterexamples() {
    needs!("gcc", "python3");
    let cases = [
        ("12886/mistakes/sum_is_enough.py", "1 1 7\n"),
        ("1422/mistakes/repeats_the_front_card.py", "2 3\n1\n10\n"),
        ("16496/mistakes/keeps_all_zeros.py", "2\n0 0\n"),
        ("16496/mistakes/sorts_as_text.py", "2\n1 10\n"),
        ("16936/mistakes/one_start_only.py", "2\n2 1\n"),
        ("1914/mistakes/count_in_64_bits.c", "65\n"),
        ("2661/mistakes/never_retreats.py", "8\n"),
        ("29158/mistakes/no_cards_for_one.py", "2\n"),
    ];
    for (path, smallest) in cases {
        let result = Home::new().json(
            1,
            &format!(
                "find {} --runs 100000",
                in_checkout(&format!("problems/{path}"))
            ),
        );
        // Where one number alone has a billion values, there are too many smaller inputs to run.
        let minimal = if path.starts_with("1422") || path.starts_with("16496") {
            "local"
        } else {
            "proved"
        };
        assert_eq!(
            fields(&result, &["input", "minimal"]),
            json!([smallest, minimal]),
            "{path}"
        );
    }
}

#[test]
fn a_failure_that_needs_large_values_is_shrunk_but_not_called_proved() {
    needs!("gcc");
    let home = Home::new();
    let result = home.json(
        1,
        &format!(
            "find {} --runs 5000",
            in_checkout("problems/16936/mistakes/int_values.c")
        ),
    );
    assert_eq!(result["minimal"], "local");
    let input = result["input"].as_str().unwrap();
    assert!(
        input.starts_with("2\n") && input.len() <= "2\n1073741824 2147483648\n".len(),
        "{input}"
    );
    home.feed("validate 16936 --strict", input).says(0, &[]);
}

#[test]
fn a_time_out_is_never_proved_smallest() {
    needs!("gcc");
    let program = in_checkout("problems/2661/mistakes/checks_only_at_the_end.c");
    let result = Home::new().json(1, &format!("find {program} --runs 80 --time-limit 0.1"));
    assert!(
        result["verdict"] == "TLE" && result["minimal"] != "proved",
        "{result}"
    );
}

#[test]
fn only_trying_every_input_settles_it() {
    needs!("python3");
    let home = Home::new();
    let right = |id| in_checkout(&format!("problems/{id}/export/solution.py"));
    home.run(&format!("find {} --runs 1000", right(2661)))
        .says(0, &["All 80 inputs tried", "--cold"]);
    let result = home.json(0, &format!("find {} --runs 3000", right(12886)));
    assert_eq!(
        fields(&result, &["found", "exhaustive", "runs"]),
        json!([false, false, 3000])
    );
    home.run(&format!("find {} --runs 300", right(16936)))
        .says(0, &["does not settle"]);
}

#[test]
fn the_result_is_the_same_for_any_number_of_jobs() {
    needs!("gcc");
    let source = program!("find/result_same_any_number/source.c");
    let with_jobs = |jobs| {
        let home = Home::new();
        home.write("a.c", source.replace("WRONG", "5"))
            .write("ref.c", source.replace("WRONG", "99"));
        let flags = format!(
            "--ref ref.c --spec 'N:1..30; A:0..10^6 * N' --seed 9 --runs 60000 --jobs {jobs}"
        );
        fields(
            &home.json(1, &format!("find a.c {flags}")),
            &["input", "minimal", "runs", "first_tokens"],
        )
    };
    let alone = with_jobs(1);
    assert_eq!([with_jobs(2), with_jobs(5)], [alone.clone(), alone]);
}

#[test]
fn a_counterexample_is_saved_and_tried_first() {
    needs!("python3");
    let home = Home::new();
    let right = std::fs::read_to_string(format!(
        "{}/problems/29158/export/solution.py",
        env!("CARGO_MANIFEST_DIR")
    ))
    .unwrap();
    let rare = program!("find/rare_crash.py");
    home.write(
        "29158.py",
        format!("{rare}\n{}", right.replace("from __future__", "#")),
    );
    home.run("judge 29158.py").says(0, &[]);
    home.run("find 29158.py --runs 10000").says(
        1,
        &[
            "1 │ 777",
            "banrye find 29158 29158.py --seed 1",
            "banrye explain 29158",
        ],
    );
    let tests = home.json(1, "judge 29158.py")["tests"].clone();
    assert!(
        tests[0]["name"].as_str().unwrap().starts_with("saved_") && tests[0]["verdict"] == "RE"
    );
    assert_eq!(home.json(1, "find 29158.py --runs 1")["input"], "777\n");
}

#[test]
fn a_program_that_fails_only_sometimes_is_flaky() {
    needs!("gcc");
    let home = Home::new();
    let source = program!("find/program_fails_only_sometimes/source.c");
    home.write("a.c", source)
        .write("one.c", "#include <stdio.h>\nint main() { puts(\"1\"); }");
    let result = home.json(1, "find a.c --ref one.c --spec N:1..60 --runs 1000");
    assert!(
        result["flaky"] == true && result["minimal"] == "no",
        "{result}"
    );
}

#[test]
fn an_interruption_prints_the_best_so_far() {
    needs!("python3");
    let home = Home::new();
    // The program fails on every long input, and hangs on the short ones that only shrinking reaches.
    let source =
        "import os\nn = int(input())\nif n < 900: os.execv('/bin/sleep', ['sleep', '777'])";
    home.write("a.py", source)
        .write("p/ref.py", "print(1)")
        .write("p/gen.py", "print(1000)")
        .write("p/valid.py", "");
    home.write(
        "p/problem.toml",
        "format = 1\nreference = 'ref.py'\ngenerators = ['gen.py']\nvalidator = 'valid.py'",
    );
    let child = home.start("find ./p a.py --runs 10 --time-limit 300 --json");
    eventually("the program hung", || {
        home.processes()
            .iter()
            .any(|name| name.contains("sleep\x00777"))
    });
    signal(&child, Signal::INT);
    let result = Run::of(child).says(130, &[]).json();
    assert_eq!(
        fields(&result, &["found", "interrupted", "minimal"]),
        json!([true, true, "no"])
    );
    home.assert_nothing_is_left();
}

/// A collection's problem whose input is one number from 1 to 10^6, and whose answer is that number.
fn echo_problem(home: &Home) -> &Home {
    home.write("p/correct.py", "print(input())")
        .write("p/metadata.yaml", "timeLimitMs: 100")
        .write(
            "p/generator.py",
            "import random, sys\nrandom.seed(sys.argv[1])\nprint(random.randint(10 ** 5, 10 ** 6))",
        )
        .write(
            "p/validator.cpp",
            program!("find/echo_problem/validator.cpp"),
        )
}

#[test]
fn find_starts_where_judge_failed_and_shrinks_an_endless_loop() {
    needs!("python3", "g++");
    let home = Home::new();
    echo_problem(&home).write(
        "a.py",
        "n = int(input())\nwhile n > 500 and n % 2: pass\nprint(n)",
    );
    let failed = home.json(1, "judge ./p a.py")["failure"]["input"].clone();
    let result = home.json(1, "find ./p a.py --runs 1");
    let number = |input: &serde_json::Value| input.as_str().unwrap().trim().parse::<u32>().unwrap();
    assert!(
        result["verdict"] == "TLE" && number(&result["input"]) < number(&failed),
        "{result}"
    );
}

#[test]
fn scattered_failures_of_one_number_are_scanned_from_below() {
    needs!("python3", "g++");
    let home = Home::new();
    echo_problem(&home).write(
        "a.py",
        "n = int(input())\nprint(n + (n > 700 and n * n % 101 == 5))",
    );
    let first = (701..).find(|n| n * n % 101 == 5).unwrap();
    assert_eq!(
        home.json(1, "find ./p a.py --runs 2000")["input"],
        format!("{first}\n")
    );
}

#[test]
fn a_search_ends_though_the_problems_own_program_does_not_and_says_how_little_it_did() {
    needs!("python3", "g++");
    let home = Home::new();
    echo_problem(&home).write("p/singlegen.py", "import time\ntime.sleep(600)");
    home.run("find ./p p/correct.py --time 0.2 --jobs 1")
        .says(0, &["hardly ran"]);
    home.assert_nothing_is_left();
}

#[test]
fn a_report_begins_with_the_problem_and_ends_with_the_search_and_why() {
    needs!("python3");
    let home = Home::new();
    let report = home
        .write("2661.py", "print('1\\n\\n\\n')")
        .run("find 2661.py --runs 9 --lang ko")
        .says(1, &[])
        .out;
    let parts = [
        "2661 좋은수열",
        "틀렸습니다",
        "입력\n",
        "정답\n",
        "내 출력\n  1 │ 1\n",
        "banrye run",
        "banrye explain",
        "탐색 정보",
        "시드",
        "banrye why",
    ];
    let places = parts.map(|part| {
        report
            .find(part)
            .unwrap_or_else(|| panic!("{part} in {report}"))
    });
    assert!(
        places[0] == 0
            && places.is_sorted()
            && !report.contains("warm")
            && !report.contains("  2 │"),
        "{report}"
    );
}
