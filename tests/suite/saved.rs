//! A saved counterexample counts only for the problem that it was found on.

use crate::home::{Home, needs, programmers_readme};

const ABSOLUTE: &str = "print(abs(int(input())))";
const ECHO: &str = "print(input())";

fn first_test(home: &Home, code: i32, arguments: &str) -> String {
    home.json(code, arguments)["tests"][0]["name"]
        .as_str()
        .unwrap()
        .to_owned()
}

/// Its inputs are positive, and only its generator knows.
fn with_a_generator() -> Home {
    let home = Home::new();
    let generator = "import sys\nprint(int(sys.argv[1]) % 300 + 1)";
    home.stock(
        91001,
        &[("correct.py", ABSOLUTE), ("generator.py", generator)],
    )
    .run("library add stock")
    .says(0, &[]);
    home.write("91001.py", ECHO);
    home
}

#[test]
fn one_found_under_a_flag_counts_under_that_flag_alone() {
    needs!("python3");
    let home = with_a_generator();
    home.write("negative.py", "print(-5)");
    for flag in ["--spec N:-900..900", "--gen negative.py"] {
        home.run(&format!("find 91001.py --runs 50 {flag}"))
            .says(1, &[]);
        assert!(!first_test(&home, 0, "judge 91001.py").starts_with("saved_"));
        home.run("find 91001.py --runs 50").says(0, &[]);
        assert!(first_test(&home, 1, &format!("judge 91001.py {flag}")).starts_with("saved_"));
    }
    // The flag is the same, but what it names is not.
    home.write("negative.py", "print(5)")
        .run("judge 91001.py --gen negative.py")
        .says(0, &[]);
}

#[test]
fn one_that_nothing_vouches_for_blames_nobody() {
    needs!("python3");
    let home = with_a_generator();
    home.write("typed", "-3\n")
        .run("why 91001.py --input typed --time 0.1")
        .says(1, &[]);
    home.write("data/banrye/counterexamples/stock:91001/of_old.in", "-4\n");
    home.run("judge 91001.py")
        .says(0, &["Accepted", "of_old.in", "not known what made it"]);

    home.write("91001.py", "n = int(input())\nprint(n if n < 200 else 0)")
        .run("find 91001.py --runs 200")
        .says(1, &[]);
    assert!(first_test(&home, 1, "judge 91001.py").starts_with("saved_"));
}

#[test]
fn a_functions_is_saved_as_a_call() {
    needs!("python3");
    let home = Home::new();
    home.write(
        "hub/프로그래머스/1/90001. 함수/README.md",
        programmers_readme(90001, "절댓값을 return 합니다.", ["3", "3"]),
    )
    .write(
        "hub/프로그래머스/1/90001. 함수/함수.py",
        "def solution(n):\n    return abs(n)",
    )
    .write("mine.py", "def solution(n):\n    return n")
    .run("library add hub")
    .says(0, &[]);
    home.run("find programmers/90001 mine.py").says(
        0,
        &[
            "The statement may allow more",
            "The values of n are a guess",
        ],
    );

    let search = "find programmers/90001 mine.py --spec n:-900..900 --runs 50";
    let found = home.json(1, search);
    assert_eq!(
        std::fs::read_to_string(found["input_file"].as_str().unwrap()).unwrap(),
        "solution(-1)\n"
    );
    home.run("judge programmers/90001 mine.py")
        .says(0, &["Accepted"]);
    let again = home.json(1, search);
    assert_eq!(
        (&again["call"], &again["minimal"]),
        (&found["call"], &found["minimal"])
    );
    home.run(
        found["replay"]
            .as_str()
            .unwrap()
            .strip_prefix("banrye ")
            .unwrap(),
    )
    .says(1, &["solution(-1)"]);
}

#[test]
fn a_damaged_counterexample_blames_nobody() {
    needs!("python3");
    let home = Home::new();
    home.write("ref.py", "print(input()[0])")
        .write("gen.py", "print('7 8')")
        .write("a.py", "print(0)");
    let saved = home.json(1, "find a.py --ref ref.py --gen gen.py --runs 5")["input_file"].clone();
    std::fs::write(saved.as_str().unwrap(), "7").unwrap();
    home.write("a.py", "a, b = input().split()\nprint(a)");
    home.run("judge a.py --ref ref.py --gen gen.py")
        .says(0, &["has changed since it was saved"]);
}
