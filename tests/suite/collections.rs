//! Collections in testcase.ac's format, made here from problems of our own.

use crate::home::{Home, needs};

/// How many vertices the first one reaches.
const REACH: &str = program!("collections/reach.py");
const GENERATOR: &str = program!("collections/generator.py");
/// It speaks testlib's protocol: 0 for valid, 3 for not.
const VALIDATOR: &str = program!("collections/validator.cpp");
/// Any two numbers with the right sum. Like many a real checker, it reads line ends strictly.
const CHECKER: &str = program!("collections/checker.cpp");

fn metadata(title: &str, special: bool) -> String {
    format!(
        "title: \"{title}\"\ntimeLimitMs: 2000\nmemoryLimitMb: 128\nisSpecialJudge: {special}\n"
    )
}

fn home() -> Home {
    let home = Home::new();
    let files = [
        ("91001/metadata.yaml", &*metadata("닿는 정점", false)),
        ("91001/correct_a.cpp", "this does not compile"),
        ("91001/correct_b.py", &REACH.replace("ROUNDS", "n")),
        ("91001/generator_a.py", GENERATOR),
        (
            "91001/singlegen_path.py",
            "print(9, 8)\nfor v in range(1, 9): print(v, v + 1)",
        ),
        ("91001/validator.cpp", VALIDATOR),
        ("91001/sample_1.in", "3 1\n1 2\n"),
        ("91001/sample_1.out", "2\n"),
        ("91002/metadata.yaml", &metadata("Two Parts", true)),
        ("91002/correct_a.py", "print(1, int(input()) - 1)"),
        ("91002/checker.cpp", CHECKER),
        ("91002/testcase_1.txt", "10\n"),
        ("91003/metadata.yaml", &metadata("Any Answer", true)),
        ("91003/correct_a.py", "print(1)"),
        ("91003/testcase_1.txt", "1\n"),
        ("91004/metadata.yaml", "title: fine\ntimeLimitMs: [soon\n"),
        ("91005/metadata.yaml", &metadata("Guess", false)),
        ("91005/interactor.cpp", ""),
        ("2661/metadata.yaml", &metadata("Another 2661", false)),
    ];
    files
        .iter()
        .for_each(|(name, text)| _ = home.write(&format!("stock/testcase/boj/{name}"), text));
    home
}

fn added() -> Home {
    let home = home();
    home.run("library add stock").says(
        0,
        &[
            "out of 6",
            "compiled and run on this machine",
            "91004/metadata.yaml: line 2",
        ],
    );
    home
}

#[test]
fn problems_are_found_by_number_and_by_title() {
    let home = added();
    home.run("list 닿는").says(0, &["91001"]);
    home.run("show 'two parts'").says(0, &["91002", "128 MB"]);
    home.run("show 2661").says(0, &["Good Sequences"]);
    home.run("show stock:2661").says(0, &["Another 2661"]);
    home.write(
        "stock/testcase/boj/91006/metadata.yaml",
        metadata("Newcomer", false),
    );
    home.write(
        "stock/testcase/boj/91002/metadata.yaml",
        metadata("Renamed", true),
    );
    home.run("list 9100")
        .says(0, &["Newcomer", "Renamed", "Skipped"]);
    home.run("library list").says(0, &["stock", "problems: 7"]);
    home.run("library remove stock").says(0, &["untouched"]);
    home.run("show 91001").says(2, &["no problem"]);
    assert!(home.path("stock/testcase/boj/91001/sample_1.in").exists());
}

#[test]
fn what_cannot_be_judged_truly_is_refused() {
    let home = added();
    home.write("a.py", "print(1)");
    home.run("judge 91003 a.py")
        .says(2, &["several right answers and no checker"]);
    home.run("find 91005 a.py").says(2, &["interactive"]);
    home.run("judge 91004 a.py")
        .says(2, &["metadata.yaml: line 2"]);
}

#[test]
fn all_of_a_problems_programs_take_part() {
    needs!("g++", "python3");
    let home = added();
    let listing = || home.other("find", "stock -printf '%p %s %T@\\n'").out;
    let before = listing();
    assert_eq!(
        home.feed("solve 91001", "\u{feff}4 2\r\n1 2\r\n4 2").out,
        "3\n"
    );
    home.feed("validate 91001", home.run("gen 91001 --seed 3").out)
        .says(0, &[]);
    home.feed("validate 91001", "3 1\n2 2\n")
        .says(1, &["FAIL edge"]);

    home.write("91001.py", REACH.replace("ROUNDS", "99"))
        .run("judge 91001.py")
        .says(0, &["tests: 42", "not BOJ's tests"]);
    home.run("find 91001.py --runs 300")
        .says(0, &["kept running"]);
    home.write("91001.py", REACH.replace("ROUNDS", "3"))
        .run("judge 91001.py")
        .says(1, &["singlegen_path"]);
    assert_eq!(listing(), before);
}

#[test]
fn an_input_shrinks_without_a_description() {
    needs!("g++", "python3");
    let home = added();
    std::fs::remove_file(home.path("stock/testcase/boj/91001/singlegen_path.py")).unwrap();
    let result = home
        .write("91001.py", REACH.replace("ROUNDS", "2"))
        .json(1, "find 91001.py --runs 1000");
    assert!(
        result["first_tokens"].as_u64() > Some(120) && result["minimal"] == "local",
        "{result}"
    );
    assert!(
        result["input"].as_str().unwrap().starts_with("4 3\n"),
        "{result}"
    );
}

#[test]
fn a_checker_decides_and_trailing_blanks_do_not_trip_it() {
    needs!("g++", "python3");
    let home = added();
    home.write("a.py", "print(5, 5, '')\nprint()")
        .run("judge 91002 a.py")
        .says(0, &[]);
    home.write("a.py", "print(5, 6)")
        .run("judge 91002 a.py")
        .says(1, &["the sum differs"]);
    home.write("in", "7")
        .feed("check 91002 in -", "3 4")
        .says(0, &[]);
}

#[test]
fn a_git_repository_is_cloned_updated_and_removed() {
    needs!("git");
    let home = home();
    let commit = || {
        home.other("git", "-C stock add -A").says(0, &[]);
        home.other(
            "git",
            "-C stock -c user.name=test -c user.email=test@example.com commit -qm Add",
        )
        .says(0, &[]);
    };
    home.other("git", "init -q stock").says(0, &[]);
    commit();
    home.run(&format!(
        "library add 'file://{}' --name remote",
        home.path("stock").display()
    ))
    .says(0, &["out of 6"]);
    home.write(
        "stock/testcase/boj/91006/metadata.yaml",
        metadata("Newcomer", false),
    );
    commit();
    home.run("show 91006").says(2, &[]);
    assert!(
        !home
            .run("library update")
            .says(0, &["out of 7"])
            .out
            .contains("compiled and run")
    );
    home.run("show remote:91006").says(0, &["Newcomer"]);
    home.run("library remove remote").says(0, &[]);
    home.run(&format!(
        "library add 'file://{}'",
        home.path("absent").display()
    ))
    .says(2, &["git failed"]);
    assert_eq!(
        std::fs::read_dir(home.path("data/banrye/libraries"))
            .unwrap()
            .count(),
        0
    );
}

#[test]
fn one_bad_collection_does_not_stop_the_others() {
    let home = added();
    home.write("a.py", "")
        .run("library add a.py")
        .says(2, &["not a folder"]);
    home.run("library add stock --name twin")
        .says(2, &["already added, as the collection `stock`"]);
    home.write("more/1/correct.py", "")
        .run("library add more")
        .says(0, &[]);
    std::fs::remove_dir_all(home.path("stock")).unwrap();
    home.run("library update")
        .says(2, &["stock: ", "more: 0 of its problems"]);
}

#[test]
fn a_generator_that_crashes_now_and_then_gets_another_seed() {
    needs!("python3");
    let home = Home::new();
    home.write("p/correct.py", "print(input())")
        .write("a.py", "print(input())");
    home.write(
        "p/generator.py",
        "import sys\nprint(100 // (int(sys.argv[1]) % 9))",
    );
    home.run("find ./p a.py --runs 40").says(0, &[]);
    home.run("find ./p a.py --runs 400 --gen p/generator.py")
        .says(2, &["generator", "ZeroDivisionError"]);
    home.write("p/generator.py", "exit(3)")
        .run("find ./p a.py --runs 40")
        .says(2, &["generator", "exit 3"]);
}

#[test]
fn every_test_and_generator_that_is_passed_over_is_named_every_time() {
    needs!("python3");
    let home = Home::new();
    let manifest = "format = 1\nreference = 'ref.py'\nvalidator = 'v.py'\ngenerators = ['good.py', 'broken.py']";
    home.write("p/problem.toml", manifest)
        .write("p/ref.py", "print(input())")
        .write("p/v.py", "assert int(input()) < 31");
    home.write("p/good.py", "import sys\nprint(sys.argv[1])")
        .write("p/broken.py", "def");
    home.write("p/tests/large.in", "99")
        .write("p/tests/answered.in", "98")
        .write("p/tests/answered.out", "98")
        .write("p/tests/stray.txt", "");
    for _ in 0..2 {
        let parts = [
            "test large was left out",
            "test answered was run",
            "broken.py does not compile",
            "10 of 40",
            "stray.txt",
        ];
        home.run("judge ./p p/ref.py").says(0, &parts);
    }
    home.run("find ./p p/ref.py --runs 60")
        .says(0, &["test large was left out", "broken.py"]);
}
