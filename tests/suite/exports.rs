//! `export`, held against the tools that read its formats.

use crate::home::{BUILT_IN, Home, in_checkout, needs};

#[test]
fn oj_test_accepts_the_exported_folder() {
    needs!("oj", "python3");
    let home = Home::new();
    home.run("export 16936 --to oj test").says(0, &[]);
    let oj = |program: &str| {
        home.other(
            "cp",
            &format!("{} a.py", in_checkout(&format!("problems/16936/{program}"))),
        )
        .says(0, &[]);
        home.other("oj", "test -c 'python3 a.py'")
    };
    oj("export/solution.py").says(0, &["test success"]);
    oj("mistakes/float_division.py").says(1, &["test failed"]);
}

/// All but the statement, which has a test of its own.
fn verify(home: &Home, package: &str) {
    home.other(
        "verifyproblem",
        &format!("{package} -p config data validators submissions"),
    )
    .says(0, &["0 errors"]);
}

#[test]
fn every_built_in_problem_passes_verifyproblem() {
    needs!("verifyproblem", "python3", "g++");
    let home = Home::new();
    for id in BUILT_IN {
        home.run(&format!("export {id} --to kattis boj{id}"))
            .says(0, &[]);
        verify(&home, &format!("boj{id}"));
    }
}

#[test]
fn a_testlib_checker_goes_into_the_package() {
    needs!("verifyproblem", "python3");
    let home = Home::new();
    let checker = program!("exports/testlib_checker_goes_into/checker.py");
    home.write("ref.py", "print(1, int(input()) - 1)")
        .write("check.py", checker)
        .write("in", "5")
        .write("out", "2 3");
    home.run("new own --ref ref.py --spec N:2..6 --checker check.py --sample in out")
        .says(0, &[]);
    home.run("export own --to kattis parts").says(0, &[]);
    verify(&home, "parts");
}

#[test]
fn an_export_comes_back_whole() {
    needs!("python3");
    let home = Home::new();
    for format in ["oj", "kattis"] {
        let tests = home.json(0, &format!("export 12886 --to {format} {format}"))["tests"].clone();
        assert_eq!(
            home.json(0, &format!("import {format} --into back-{format}"))["problems"][0]["tests"],
            tests
        );
        let program = in_checkout("problems/12886/mistakes/sum_is_enough.py");
        home.run(&format!("judge back-{format} {program}"))
            .says(1, &["Wrong Answer"]);
        home.run(&format!("export 12886 --to {format} {format}"))
            .says(2, &["already exists"]);
    }
}

#[test]
fn a_korean_statement_is_attached_and_not_garbled() {
    needs!("verifyproblem", "python3");
    let home = Home::new();
    home.write("ref.py", "print(int(input()) / 3)")
        .write("in", "3")
        .write("out", "1.0");
    home.run(
        "new own --title 나누기 --ref ref.py --spec N:2..6 --compare float:1e-6,0 --sample in out",
    )
    .says(0, &[]);
    home.write("own/statement.md", "셋으로 나누세요.")
        .run("export own --to kattis third")
        .says(0, &["attachment"]);
    assert!(home.read("third/problem.yaml").contains("나누기"));
    assert!(
        home.read("third/problem_statement/problem.en.tex")
            .contains("See the attachment")
    );
    assert_eq!(
        home.read("third/attachments/statement.ko.md"),
        "셋으로 나누세요."
    );
    verify(&home, "third");
}

#[test]
fn every_built_in_statement_compiles_with_latex() {
    needs!("verifyproblem", "lualatex");
    let home = Home::new();
    for id in BUILT_IN {
        home.run(&format!("export {id} --to kattis boj{id}"))
            .says(0, &[]);
        home.other("verifyproblem", &format!("boj{id} -p statement"))
            .says(0, &["0 errors"]);
    }
}
