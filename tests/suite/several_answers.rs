//! Where another output may be right too, a difference is no verdict.

use crate::home::{Home, boj_readme, companion, needs, programmers_readme};

const SPLIT_LOW: &str = "n = int(input())\nprint(n)\nprint(0, n)";
const SPLIT_HIGH: &str = "n = int(input())\nprint(n)\nprint(n - 1, 1)";

fn lent(output: &str, programs: &[&str]) -> Home {
    let home = Home::new();
    home.write(
        "hub/백준/Silver/91001. 문제/README.md",
        boj_readme(91001, output),
    );
    for (number, program) in programs.iter().enumerate() {
        home.write(&format!("hub/백준/Silver/91001. 문제/{number}.py"), program);
    }
    home.run("library add hub").says(0, &[]);
    home
}

#[test]
fn another_way_to_the_same_result_is_no_verdict_and_another_result_is_wrong() {
    needs!("python3");
    let home = lent(
        "첫째 줄에 합을, 둘째 줄에 그 두 수를 출력한다.",
        &[SPLIT_LOW],
    );
    home.write("91001.py", SPLIT_HIGH).write("in", "4");
    for command in ["find --runs 50", "judge", "run --input in"] {
        home.run(&format!("{command} 91001.py --spec N:1..9"))
            .says(2, &["several right answers", "no verdict"]);
    }
    home.run("judge 91001.py --spec N:1..9 --compare tokens")
        .says(1, &["Wrong Answer"]);

    let found = home
        .write("91001.py", SPLIT_HIGH.replace("print(n)", "print(n % 7)"))
        .json(1, "find 91001.py --spec N:1..9 --runs 50");
    assert_eq!(
        (found["input"].as_str(), found["minimal"].as_str()),
        (Some("7\n"), Some("local"))
    );
}

#[test]
fn accepted_programs_that_differ_are_a_sign_and_those_that_agree_are_not() {
    needs!("python3");
    let third = "print(int(input()) + 100)";
    let home = lent(
        "더 큰 수를 출력한다.",
        &["print(int(input()) + 1)", "print(int(input()) * 2)"],
    );
    home.write("91001.py", third)
        .run("find 91001.py --spec N:1..9 --runs 50")
        .says(2, &["several right answers"]);
    let home = lent(
        "다음 수를 출력한다.",
        &["print(int(input()) + 1)", "print(1 + int(input()))"],
    );
    assert_eq!(
        home.write("91001.py", third)
            .json(1, "find 91001.py --spec N:1..9 --runs 50")["minimal"],
        "proved"
    );
}

#[test]
fn accepted_programs_that_differ_on_large_inputs_alone_let_no_third_answer_pass() {
    needs!("python3");
    let past_49 = |answer: &str| format!("n = int(input())\nprint(n if n < 50 else {answer})");
    let home = lent("수를 출력한다.", &[&past_49("n"), &past_49("n + 1")]);
    home.write("91001.py", past_49("-777")).write("in", "70");
    for command in ["judge", "find --runs 100", "run --input in"] {
        home.run(&format!("{command} 91001.py --spec N:1..99"))
            .says(2, &["no verdict"]);
    }
    home.write("91001.py", past_49("1 + n"))
        .run("judge 91001.py --spec N:1..99")
        .says(0, &["Accepted"]);
}

#[test]
fn a_statement_may_ask_for_one_of_the_possible_answers() {
    needs!("python3");
    for output in [
        "가능한 답 중 하나를 출력한다.",
        "조건을 만족하는 수열을 하나 출력한다.",
    ] {
        lent(output, &[SPLIT_LOW])
            .write("91001.py", SPLIT_HIGH)
            .run("find 91001.py --spec N:2..9 --runs 20")
            .says(2, &["no verdict"]);
    }
}

#[test]
fn a_boj_import_gains_the_built_in_problems_tests() {
    needs!("python3");
    let home = Home::new();
    home.write(
        "task.json",
        companion("https://www.acmicpc.net/problem/16936", "2\n1 2\n", "1 2\n"),
    )
    .run("import task.json --into mine")
    .says(0, &[]);
    home.write("a.py", "print(1, 2)")
        .run("judge ./mine a.py")
        .says(1, &["Wrong Answer"]);
}

#[test]
fn so_it_is_for_a_function_in_a_repository_and_once_imported() {
    needs!("python3");
    let home = Home::new();
    let folder = "'프로그래머스/1/90001. 함수'";
    home.write(
        "프로그래머스/1/90001. 함수/README.md",
        programmers_readme(90001, "약수를 아무거나 return 합니다.", ["6", "2"]),
    );
    home.run(&format!("import {folder}")).says(0, &[]);
    for problem in [folder, "./90001"] {
        let judge = |result: &str| {
            home.write("a.py", format!("def solution(n):\n    return {result}"))
                .run(&format!("judge {problem} a.py"))
        };
        judge("2").says(0, &[]);
        judge("3").says(2, &["several right answers"]);
        judge("n // 0").says(1, &["Runtime Error"]);
    }
}

#[test]
fn an_import_takes_its_sites_usual_rule_and_says_so() {
    needs!("python3");
    let home = Home::new();
    for (number, (site, answer, rule, outputs)) in [
        (
            "codeforces.com",
            "0.500000000000",
            "float:",
            [("0.5", 0), ("0.7", 1)],
        ),
        ("codeforces.com", "YES", "nocase", [("Yes", 0), ("No", 1)]),
        (
            "codeforces.com",
            "Word",
            "tokens",
            [("Word", 0), ("word", 1)],
        ),
        ("atcoder.jp", "Yes", "tokens", [("Yes", 0), ("YES", 1)]),
    ]
    .into_iter()
    .enumerate()
    {
        home.write(
            "task.json",
            companion(&format!("https://{site}/a"), "1\n", answer),
        );
        home.run(&format!("import task.json --into p{number}"))
            .says(0, &["usual rule", rule]);
        for (output, code) in outputs {
            home.write("a.py", format!("print('{output}')"))
                .run(&format!("judge ./p{number} a.py"))
                .says(code, &[]);
        }
    }
}

#[test]
fn a_boj_import_gains_the_collections_checker_and_tests() {
    needs!("python3", "g++");
    let home = Home::new();
    home.write(
        "task.json",
        companion(
            "https://www.acmicpc.net/problem/91001",
            "3\n",
            "0.33333333333333333333\n",
        ),
    )
    .run("import task.json")
    .says(0, &[]);
    home.write("right.py", "print(1 / int(input()))")
        .write("lazy.py", "print(1 / 3)");
    home.run("judge ./91001 right.py").says(2, &["no verdict"]);
    let checker = program!("several_answers/boj_import_gains_collections/checker.cpp");
    home.stock(
        91001,
        &[
            ("correct.py", "print(f'{1 / int(input()):.12f}')"),
            ("testcase_1.txt", "4\n"),
            ("checker.cpp", checker),
        ],
    );
    home.run("library add stock").says(0, &[]);
    home.run("judge ./91001 right.py").says(0, &[]);
    assert_eq!(
        home.json(1, "judge 91001 lazy.py")["failure"]["input"],
        "4\n"
    );
}

#[test]
fn each_test_of_a_package_keeps_its_own_tolerance() {
    needs!("python3");
    let home = Home::new();
    home.write("pack/problem.yaml", "name: Half")
        .write(
            "pack/data/secret/loose/testdata.yaml",
            "output_validator_flags: float_tolerance 0.1",
        )
        .write("pack/data/secret/loose/1.in", "1\n")
        .write("pack/data/secret/loose/1.ans", "0.5\n")
        .write(
            "pack/data/secret/tight/testdata.yaml",
            "output_validator_flags: float_tolerance 0.0001",
        )
        .write("pack/data/secret/tight/1.in", "3\n")
        .write("pack/data/secret/tight/1.ans", "1.5\n")
        .run("import pack --into half")
        .says(0, &[]);
    home.write(
        "a.py",
        "n = int(input())\nprint(n / 2 + (0.05 if n == 1 else 0))",
    )
    .run("judge ./half a.py")
    .says(0, &[]);
    assert_eq!(
        home.write("a.py", "print(int(input()) / 2 + 0.05)")
            .json(1, "judge ./half a.py")["failure"]["input"],
        "3\n"
    );
}
