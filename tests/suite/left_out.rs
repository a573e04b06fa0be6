//! Nothing of a problem is dropped without a word, and an import keeps all that a verdict needs.

use serde_json::json;

use crate::home::{BANRYE, Home, Run, needs, on_path};

/// A Kattis package in `k` that asks for three times a number, and a program that is right only for 1.
fn package(yaml: &str, files: &[(&str, &str)]) -> Home {
    let home = Home::new();
    let tests = [
        ("data/sample/a.in", "1\n"),
        ("data/sample/a.ans", "3\n"),
        ("data/secret/b.in", "40\n"),
        ("data/secret/b.ans", "120\n"),
    ];
    for (name, text) in [("problem.yaml", yaml)].iter().chain(&tests).chain(files) {
        home.write(&format!("k/{name}"), text);
    }
    home.write("three.py", "print(3)");
    home
}

#[test]
fn a_validator_gets_its_arguments_and_constants() {
    needs!("python3");
    let validator =
        "import sys\nsys.exit(42 if int(sys.argv[1]) <= int(input()) <= {{most}} else 43)";
    let files = [
        ("input_validators/v.py", validator),
        ("data/test_group.yaml", "input_validator_args: [1]"),
    ];
    let home = package("constants: {most: 50}", &files);
    home.run("import k --into p").says(0, &[]);
    assert_eq!(
        home.json(1, "judge p three.py")["notes"]
            .as_array()
            .unwrap()
            .len(),
        1
    );
    for (input, code) in [("0", 1), ("50", 0), ("51", 1)] {
        home.feed("validate p", input).says(code, &[]);
    }
    home.write(
        "k/data/secret/b.yaml",
        "input_validator_args: [9]\nargs: [fast]",
    )
    .write("k/data/secret/b.files/x.in", "");
    home.run("import k --into q")
        .says(0, &["tests: 2", "arguments differ", "b.files", "b.yaml"]);
}

#[test]
fn a_kattis_checker_sees_every_output_and_its_message_is_shown() {
    needs!("python3");
    let checker = "import sys\nif sys.stdin.read().split() == [sys.argv[4]]: sys.exit(42)\nopen(sys.argv[3] + 'judgemessage.txt', 'w').write('say seven')\nsys.exit(43)";
    let home = package(
        "validation: custom\nvalidator_flags: seven",
        &[("output_validators/c.py", checker)],
    );
    home.run("import k --into p").says(0, &[]);
    home.run("judge p three.py")
        .says(1, &["test 1 of 2", "say seven"]);
    home.write("a.py", "print('seven')")
        .run("judge p a.py")
        .says(0, &[]);
}

#[test]
fn the_next_reference_or_the_stored_answers_stand_in() {
    needs!("python3", "g++");
    let modern = "#include <iostream>\nconsteval int three() { return 3; }\nint main() { int n; std::cin >> n; std::cout << three() * n; }";
    let right = ("submissions/accepted/z.py", "print(3 * int(input()))");
    let cases: [(&[_], _); 3] = [
        (&[("submissions/accepted/a.cpp", modern)], "Wrong Answer"),
        (
            &[("submissions/accepted/a.py", "print 3"), right],
            "a.py does not compile",
        ),
        (
            &[
                ("submissions/accepted/a.py", "import given"),
                ("include/python3/given.py", ""),
            ],
            "could not be used",
        ),
    ];
    for (index, (files, said)) in cases.into_iter().enumerate() {
        let home = package("", files);
        home.run("import k --into p").says(0, &[]);
        home.run("judge p three.py")
            .says(1, &["Wrong Answer", said]);
        assert_eq!(home.feed("solve p", "5").out.trim() == "15", index < 2);
    }
}

#[test]
fn without_the_references_compiler_the_stored_answers_are_used() {
    needs!("python3", "sh");
    let home = Home::new();
    home.write("p/correct.cs", "")
        .write("p/sample_1.in", "1")
        .write("p/sample_1.out", "1");
    home.write(
        "one",
        format!("#!{}\necho 1", on_path("sh").unwrap().display()),
    )
    .other("chmod", "+x one")
    .says(0, &[]);
    let mut bare = home.program(BANRYE, "judge ./p one");
    Run::of(bare.env("PATH", home.path("tmp")).spawn().unwrap())
        .says(0, &["stored tests", "apt install mono-mcs"]);
}

#[test]
fn an_empty_answer_is_an_answer_and_cphs_extras_are_told_of() {
    needs!("python3");
    let home = Home::new();
    let tests = json!([{"input": "0\n", "output": "\n"}, {"input": "1\n", "output": ""}]);
    home.write("a.prob", json!({"name": "로컬: 빈칸", "local": true, "tests": tests, "customCheckerPath": "mine.py"}).to_string());
    home.run("import a.prob").says(
        0,
        &["./빈칸;", "mine.py was left out", "sample_2 has no answer"],
    );
    home.write("a.py", "print('junk')")
        .run("judge 빈칸 a.py")
        .says(1, &["Wrong Answer", "sample_1"]);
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

#[test]
fn a_description_and_a_checker_alone_ask_for_a_reference() {
    let home = Home::new();
    home.write("a.py", "")
        .run("find a.py --spec N:1..5 --checker a.py")
        .says(2, &["needs a reference", "--ref"]);
}
