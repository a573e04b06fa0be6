//! What `find` claims must hold for a program that is started afresh, as a judge starts it.

use crate::home::{Home, needs};

/// A collection's problem whose input is one number from 1 to 10^6, and whose answer is that number.
fn echo_problem(home: &Home) -> &Home {
    home.write("p/correct.py", "print(input())")
        .write("p/metadata.yaml", "timeLimitMs: 100")
        .write("p/generator.py", "import random, sys\nrandom.seed(sys.argv[1])\nprint(random.randint(10 ** 5, 10 ** 6))")
        .write("p/validator.cpp", "#include <cstdio>\nint main() { int n; return scanf(\"%d\", &n) != 1 || n < 1 || n > 1000000; }")
}

#[test]
fn pypy_recurses_no_deeper_warm_than_cold() {
    needs!("python3", "pypy3");
    let home = Home::new();
    home.write("a.py", "def down(n): return down(n - 1) if n else 0\na, b = map(int, input().split())\nprint(down(250 * a if b == 1 else 0))")
        .write("ref.py", "print(0)");
    let find = "find a.py --compiler pypy --ref ref.py --spec 'A:1..8 B:1..20' --runs 9000";
    let (warm, cold) = (home.json(1, find), home.json(1, &format!("{find} --cold")));
    assert_eq!(warm["kind"], "RecursionError");
    assert_eq!(warm["runner"], "same-process");
    assert_eq!(warm["input"], cold["input"]);
}

#[test]
fn the_order_of_a_set_is_found_named_and_repeated() {
    needs!("python3");
    let home = Home::new();
    for (mine, right) in [
        ("print(*set(input()))", "print(*sorted(set(input())))"),
        (
            "print(*{c for c in input()})",
            "print(*sorted(set(input()))[::-1])",
        ),
    ] {
        let flags = "a.py --ref ref.py --spec 'S:[ab]{1,5}'";
        home.write("a.py", mine)
            .write("ref.py", right)
            .run(&format!("judge {flags}"))
            .says(1, &["order of a set"]);
        let result = home.json(1, &format!("find {flags} --runs 100"));
        assert!(
            result["flaky"] == false
                && result["reason"]
                    .as_str()
                    .unwrap()
                    .contains("order of a set"),
            "{result}"
        );
        home.feed(&format!("run {flags}"), result["input"].as_str().unwrap())
            .says(1, &["order of a set"]);
    }
}

#[test]
fn a_cold_program_is_not_blamed_by_a_warm_answer() {
    needs!("python3");
    let home = Home::new();
    // The reference is right only in a process of its own.
    home.write(
        "ref.py",
        "import sys\nprint(1 if sys._getframe().f_back is None else 2)",
    );
    home.write("one", "#!/bin/sh\necho 1")
        .other("chmod", "+x one")
        .says(0, &[]);
    home.run("find 2661 one --ref ref.py --runs 20")
        .says(0, &[]);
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
