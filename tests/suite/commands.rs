//! `list`, `show`, `solve`, `validate`, `gen`, `check`, and what every command shares.

use serde_json::json;

use crate::home::{BANRYE, BUILT_IN, Home, Run, needs};

#[test]
fn solve_prints_the_answer_and_nothing_else() {
    let home = Home::new();
    let cases = [
        ("2661", "7", "1213121\n"),
        ("좋은수열", "3", "121\n"),
        ("16936 --method dfs", "6\n4 8 6 3 12 9", "9 3 6 12 4 8\n"),
        ("stone-groups", "10 15 35", "1\n"),
        ("16496", "2\n0 0", "0\n"),
        ("1422", "2 3\n9\n10", "91010\n"),
        ("11729", "2", "3\n1 2\n1 3\n2 3\n"),
        ("1914", "21", "2097151\n"),
        ("12886 --moves", "1 2 3", "1\n3 1 2 2 2\n"),
        ("12886 --moves", "1 1 7", "-1\n"),
        ("11729 --count", "40", "1099511627775\n"),
        ("1914 --move 4", "3", "1 3\n"),
        ("1914 --pegs 3", "3", "1: 3\n2: 2 1\n3:\n"),
        ("29158 --cards", "93", "93: 3 31\n64: 2 2 2 2 2 2\n"),
    ];
    for (arguments, input, answer) in cases {
        let run = home.feed(&format!("solve {arguments}"), input);
        assert_eq!(
            (run.code, &*run.out, &*run.err),
            (0, answer, ""),
            "{arguments}"
        );
    }
    let object = home.feed("solve 11729 --json", "1").json();
    assert_eq!(
        object,
        json!({"problem": "11729", "method": "blocks", "output": "1\n1 3\n"})
    );
}

#[test]
fn every_problem_is_listed_and_shown_in_both_languages() {
    let home = Home::new();
    home.run("list").says(0, &BUILT_IN);
    assert_eq!(
        home.json(0, "list 하노이")["problems"]
            .as_array()
            .unwrap()
            .len(),
        2
    );
    for id in BUILT_IN {
        let korean = home.json(0, &format!("show {id} --lang ko"));
        let english = home.json(0, &format!("show {id}"));
        assert!(korean["statement"].as_str().unwrap().contains("입력"));
        assert!(english["statement"].as_str().unwrap().contains("Input"));
        for sample in english["samples"].as_array().unwrap() {
            assert_eq!(
                home.feed(&format!("solve {id}"), sample["input"].as_str().unwrap())
                    .out,
                sample["output"]
            );
        }
    }
}

#[test]
fn gen_gives_valid_inputs_that_depend_only_on_the_seed() {
    let home = Home::new();
    for id in BUILT_IN {
        for size in ["", "--size small", "--size max"] {
            let input = home
                .run(&format!("gen {id} --seed 5 {size}"))
                .says(0, &[])
                .out;
            home.feed(&format!("validate {id} --strict"), &input)
                .says(0, &["valid"]);
            assert_eq!(home.run(&format!("gen {id} --seed 5 {size}")).out, input);
        }
    }
    assert!(home.run("gen 16496 --size max").out.starts_with("1000\n"));
    assert_eq!(home.run("gen 2661 --size max").out, "80\n");
    // These bytes are the same on every machine.
    assert_eq!(
        home.run("gen --spec 'N:1..9; A:-99..99 * N' --seed 8 --size small")
            .out,
        "7\n11 7 -7 -7 -11 10 -8\n"
    );
}

#[test]
fn check_says_why_in_the_problems_terms() {
    let home = Home::new();
    let cases = [
        ("11729", "2", "3\n1 2\n1 2\n2 3", "disc 2"),
        ("11729", "2", "3\n1 3\n1 2\n3 2", "peg 3"),
        ("2661", "6", "121212", "block `12`"),
        ("2661", "3", "123", "smallest"),
        ("16936", "3\n1 2 4", "1 4 2", "neither"),
        ("12886", "1 2 3", "0", "(1 2 3) → (2 2 2)"),
        ("16496", "2\n3 31", "313", "331"),
        ("29158", "93", "222535", "[3 31]"),
    ];
    for (id, input, output, reason) in cases {
        home.write("in", input)
            .feed(&format!("check {id} in -"), output)
            .says(1, &["Wrong Answer", reason]);
    }
}

#[test]
fn outputs_compare_as_on_boj() {
    let home = Home::new();
    home.write("in", "1\n");
    let cases = [
        ("1\n1 3\n", "AC"),
        ("1 \r\n1 3  \r\n\n\n", "AC"),
        ("1\n1 3", "AC"),
        ("1 1\n3\n", "AC"),
        ("1\n1  3\n", "PE"),
        ("1\n1\t3\n", "PE"),
        (" 1\n1 3\n", "PE"),
        ("1\n\n1 3\n", "PE"),
        ("1\n1 03\n", "WA"),
        ("1.0\n1 3\n", "WA"),
        ("1\n1 3 3\n", "WA"),
        ("", "WA"),
    ];
    for (output, verdict) in cases {
        let run = home
            .feed("check 11729 in - --json", output)
            .says((verdict != "AC").into(), &[]);
        assert_eq!(run.json()["verdict"], verdict, "{output:?}");
    }
    home.feed("check 11729 in -", "1 1 3").says(0, &["layout"]);
}

#[test]
fn the_locale_chooses_the_language() {
    let home = Home::new();
    home.write("in", "1").write("out", "2");
    let in_korea = |arguments| {
        Run::of(
            home.program(BANRYE, arguments)
                .env("LC_ALL", "ko_KR.UTF-8")
                .spawn()
                .unwrap(),
        )
    };
    in_korea("check 2661 in out").says(1, &["틀렸습니다"]);
    in_korea("check 2661 in out --lang en").says(1, &["Wrong Answer"]);
    in_korea("find --help").says(0, &["사용법:", "반례"]);
    in_korea("solve").says(2, &["오류: 빠진 인자"]);
}

#[test]
fn failing_to_do_the_job_is_exit_code_2() {
    let home = Home::new();
    let cases = [
        ("", "usage"),
        ("slove 2661", "usage"),
        ("solve 2661 --method magic", "usage"),
        ("solve 9999999", "problem"),
        ("solve 2661 absent.txt", "io"),
        ("solve 2661", "input"),
        ("gen --spec N:1..", "spec"),
    ];
    for (arguments, kind) in cases {
        assert_eq!(
            home.json(2, arguments)["error"]["kind"],
            kind,
            "{arguments}"
        );
        assert_eq!(home.run(arguments).says(2, &["error: "]).out, "");
    }
}

#[test]
fn completions_and_the_man_page_cover_the_commands() {
    needs!("bash");
    let home = Home::new();
    home.write("banrye.bash", home.run("completions bash").out);
    let script = "source banrye.bash; COMP_WORDS=(banrye find --co); COMP_CWORD=2; _banrye banrye --co find; echo ${COMPREPLY[@]}";
    home.write("try.bash", script)
        .other("bash", "try.bash")
        .says(0, &["--compiler", "--cold"]);
    home.run("completions zsh")
        .says(0, &["#compdef banrye", "--watch"]);
    home.run("completions fish").says(0, &["-l listen"]);
    home.run("man")
        .says(0, &[".TH banrye", "BANRYE LIBRARY ADD", r"\-\-seed"]);
}

#[test]
fn gen_keeps_to_its_size_and_refuses_quickly_what_cannot() {
    let home = Home::new();
    home.run("gen --spec 'repeat 1000 { repeat 1000 { S:[a]{100} } }'")
        .says(2, &["smallest input", "64 MB"]);
    let bytes = home
        .run("gen --size max --spec 'N:1..5*10^6; A:10^17..10^18 * N'")
        .says(0, &[])
        .out
        .len();
    assert!((60 << 20..=64 << 20).contains(&bytes), "{bytes}");
}
