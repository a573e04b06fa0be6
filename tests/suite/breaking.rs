//! What it takes to break a program that BOJ rejected, and to blame none that is right.

use crate::home::{Home, boj_readme, needs};

/// The collection's problem 91001, with these files.
fn stocked(files: &[(&str, &str)]) -> Home {
    let home = Home::new();
    home.stock(91001, files)
        .run("library add stock")
        .says(0, &[]);
    home
}

fn doubling() -> Home {
    stocked(&[
        ("validator.cpp", program!("breaking/number/validator.cpp")),
        ("correct_a.py", "print(2 * int(input()))"),
    ])
}

#[test]
fn judge_runs_the_smallest_inputs_of_a_validator() {
    needs!("python3", "g++");
    let home = doubling();
    home.write("a.py", "n = int(input()); print(2 * n + (n == 173))");
    let judged = home.json(1, "judge 91001 a.py");
    assert_eq!(judged["failure"]["input"], "173\n");
    // The validator refuses 174.
    home.write("b.py", "n = int(input()); print(2 * n + (n == 174))");
    assert!(home.json(0, "judge 91001 b.py")["small_inputs"].as_u64() > Some(0));
}

#[test]
fn a_validators_inputs_are_exhausted_and_a_failure_is_proved_smallest() {
    needs!("python3", "g++");
    let home = doubling();
    home.write("a.py", "n = int(input()); print(2 * n + (n == 174))");
    let found = home.json(0, "find 91001 a.py --runs 5000");
    assert!(
        found["exhaustive"] == true && found["enumerated"] == 200,
        "{found}"
    );
    home.write("b.py", "n = int(input()); print(2 * n + (n % 50 == 24))");
    let found = home.json(1, "find 91001 b.py --runs 5000");
    assert!(
        found["input"] == "74\n" && found["minimal"] == "proved",
        "{found}"
    );
}

#[test]
fn a_square_grid_shrinks_in_both_directions() {
    needs!("python3", "g++");
    let home = stocked(&[
        ("validator.cpp", program!("breaking/square/validator.cpp")),
        ("correct_a.py", program!("breaking/square/right.py")),
        (
            "sample_1.in",
            &format!("12\n{}", "101101110100\n".repeat(12)),
        ),
        ("sample_1.out", "84\n"),
    ]);
    home.write("a.py", program!("breaking/square/wrong_from_five.py"));
    let found = home.json(1, "find 91001 a.py --runs 100");
    assert_eq!(found["input"], format!("5\n{}", "00000\n".repeat(5)));
}

#[test]
fn the_scales_below_an_unreachable_limit_are_tested() {
    needs!("python3", "g++");
    let home = stocked(&[
        ("validator.cpp", program!("breaking/repeated/validator.cpp")),
        ("correct_a.py", program!("breaking/repeated/right.py")),
        ("sample_1.in", "3\n1 2 2\n"),
        ("sample_1.out", "2\n"),
    ]);
    home.write("a.py", program!("breaking/repeated/overflows.py"));
    assert_eq!(home.json(1, "judge 91001 a.py")["verdict"], "WA");
}

#[test]
fn input_for_each_line_is_too_slow_for_boj_alone() {
    needs!("python3", "pypy3");
    let home = Home::new();
    let folder = |url: &str| {
        format!(
            "format = 1\ntime_limit = 1\nurl = \"{url}\"\ninput = \"N:1..400000; repeat N {{ a:1..9 }}\"\nreference = \"right.py\""
        )
    };
    home.write(
        "p/problem.toml",
        folder("https://www.acmicpc.net/problem/91001"),
    )
    .write("p/right.py", program!("breaking/lines/right.py"))
    .write("a.py", program!("breaking/lines/by_input.py"));
    let judged = home.json(1, "judge ./p a.py");
    assert!(
        judged["verdict"] == "TLE" && judged["failure"]["line"] == 3,
        "{}",
        judged["failure"]["reason"]
    );
    assert!(
        judged["on_boj"]["system_calls"].as_u64() > Some(400_000)
            && judged["on_boj"]["limit_ms"] == 5000
    );
    for quick in ["p/right.py", "a.py --compiler pypy"] {
        assert!(home.json(0, &format!("judge ./p {quick}"))["on_boj"].is_null());
    }

    home.write("p/statement.ko.md", "시간 제한 1 초 (추가 시간 없음)");
    let reason = home.json(1, "judge ./p a.py")["failure"]["reason"].to_string();
    assert!(reason.contains(" 1 s"), "{reason}");

    std::fs::remove_file(home.path("p/statement.ko.md")).unwrap();
    home.write("p/problem.toml", folder("https://example.com/91001"));
    home.run("judge ./p a.py").says(0, &[]);
}

#[test]
fn a_flush_for_each_line_is_counted_and_one_near_the_limit_is_told() {
    needs!("python3", "g++");
    let home = Home::new();
    let folder = |most: u32| {
        format!(
            "format = 1\nurl = \"https://www.acmicpc.net/problem/91001\"\ninput = \"N:1..{most}\"\nreference = \"right.py\""
        )
    };
    home.write("p/problem.toml", folder(200_000))
        .write("p/right.py", program!("breaking/count_up/right.py"))
        .write("a.cpp", program!("breaking/count_up/flushes.cpp"));
    home.run("judge ./p a.cpp")
        .says(1, &["Time Limit Exceeded", "Line 5 uses `endl`"]);
    home.write("p/problem.toml", folder(70_000));
    home.run("judge ./p a.cpp")
        .says(0, &["it may time out on BOJ"]);
}

#[test]
fn counted_work_finds_the_list_that_makes_a_search_exponential() {
    needs!("python3", "gcc");
    let home = Home::new();
    home.write("right.py", program!("breaking/jumps/right.py"))
        .write("a.c", program!("breaking/jumps/no_memo.c"));
    let found = home.json(1, "find a.c --ref right.py --spec 'N:1..900; A:1..9 * N' --time-limit 0.2 --verdict tle --runs 400");
    assert!(
        found["verdict"] == "TLE" && found["input"].as_str().unwrap().contains("1 2 3 1 2 3"),
        "{found}"
    );
}

#[test]
fn a_known_verdict_gets_its_nearest_miss() {
    needs!("python3", "gcc");
    let home = Home::new();
    home.write("right.py", "print(input())")
        .write("a.c", program!("breaking/lucky/past_the_end.c"));
    let miss = |command: &str, flags: &str| {
        home.json(
            0,
            &format!("{command} a.c --ref right.py --spec N:1..50 {flags}"),
        )["nearest_miss"]
            .take()
    };
    assert!(miss("find", "--runs 99").is_null());
    for (command, flags, words) in [
        (
            "find",
            "--runs 99 --verdict re",
            "Line 6 has undefined behaviour",
        ),
        ("find", "--runs 99 --verdict tle", "% of the time limit"),
        ("judge", "--verdict mle", "% of the memory limit"),
    ] {
        let miss = miss(command, flags);
        assert!(miss.as_str().unwrap().contains(words), "{miss}");
    }
}

#[test]
fn a_reference_that_overflows_blames_nobody_and_the_search_goes_on() {
    needs!("python3", "g++");
    let home = stocked(&[
        (
            "generator_a.py",
            "import sys\nprint(int(sys.argv[1]) % 50 * 3000)",
        ),
        ("correct_a.cpp", program!("breaking/witnesses/wraps.cpp")),
    ]);
    home.write("a.py", "print(int(input()) ** 2)");
    home.run("judge 91001 a.py")
        .says(0, &["overflowed in an `int`"]);
    home.write("b.py", "n = int(input()); print(n * n + (n == 9000))");
    assert_eq!(
        home.json(1, "find 91001 b.py --runs 900")["input"],
        "9000\n"
    );
}

#[test]
fn a_reference_that_misreads_a_generated_input_blames_nobody() {
    needs!("python3", "g++");
    let home = stocked(&[
        (
            "generator_a.py",
            program!("breaking/witnesses/word_generator.py"),
        ),
        ("correct_a.cpp", program!("breaking/witnesses/misreads.cpp")),
    ]);
    home.write("a.py", "print(len(input()) + int(input()))");
    home.run("judge 91001 a.py")
        .says(0, &["A failure was set aside"]);
    home.write("b.py", "print(len(input()) - int(input()))");
    home.run("judge 91001 b.py").says(1, &["Wrong Answer"]);
}

#[test]
fn a_reference_that_reads_to_the_end_still_blames() {
    needs!("python3", "g++");
    let home = stocked(&[
        (
            "generator_a.py",
            "import sys\nprint(0, int(sys.argv[1]) % 2)",
        ),
        ("correct_a.cpp", program!("breaking/witnesses/greatest.cpp")),
        ("sample_1.in", "9 9\n"),
        ("sample_1.out", "9\n"),
    ]);
    home.write("a.py", "print(input().split()[0])");
    home.run("judge 91001 a.py").says(1, &["Wrong Answer"]);
}

#[test]
fn no_input_is_said_to_pass_that_the_reference_could_not_answer() {
    needs!("python3", "g++");
    let home = stocked(&[
        ("validator.cpp", program!("breaking/number/validator.cpp")),
        ("correct_a.py", "print(600 // (int(input()) - 20))"),
    ]);
    home.write("a.py", "print(600 // (int(input()) - 20))");
    assert_eq!(
        home.json(0, "find 91001 a.py --runs 5000")["exhaustive"],
        false
    );
}

#[test]
fn an_input_that_the_statements_limit_forbids_blames_nobody() {
    needs!("python3", "g++");
    let home = stocked(&[
        ("validator.cpp", program!("breaking/number/validator.cpp")),
        ("correct_a.py", "print(2 * int(input()))"),
        ("sample_1.in", "5\n"),
        ("sample_1.out", "10\n"),
    ]);
    home.write("a.py", "n = int(input()); print(2 * n + (n == 1))");
    home.run("judge 91001 a.py").says(1, &["Wrong Answer"]);

    let limit = "\n### 입력\n\n<p>N이 주어진다. (2 ≤ N ≤ 3×10<sup>2</sup>)</p>\n";
    home.write(
        "hub/백준/Silver/91001. 문제/README.md",
        boj_readme(91001, "두 배를 출력한다.") + limit,
    );
    home.run("library add hub").says(0, &[]);
    home.run("judge 91001 a.py")
        .says(0, &["breaks the statement's limit 2 ≤ n ≤ 300"]);
    home.write("b.py", "n = int(input()); print(2 * n + (n % 28 == 1))");
    let found = home.json(1, "find 91001 b.py --runs 900");
    assert_eq!(found["input"], "29\n");
}
