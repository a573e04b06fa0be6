//! Verdicts, and the report that explains them.

use std::io::{BufRead, BufReader};

use rustix::process::Signal;

use crate::home::{BUILT_IN, Home, Run, in_checkout, needs, signal};

#[test]
fn every_kept_mistake_gets_its_verdict_and_its_hint() {
    needs!("gcc", "python3");
    let home = Home::new();
    for id in BUILT_IN {
        let folder = format!("{}/problems/{id}", env!("CARGO_MANIFEST_DIR"));
        let manifest: toml::Table = std::fs::read_to_string(format!("{folder}/problem.toml"))
            .unwrap()
            .parse()
            .unwrap();
        let mistakes = manifest["mistakes"].as_table().unwrap();
        assert!(mistakes.len() >= 4);
        assert_eq!(
            std::fs::read_dir(format!("{folder}/mistakes"))
                .unwrap()
                .count(),
            mistakes.len()
        );
        for (name, kept) in mistakes {
            let result = home.json(
                1,
                &format!(
                    "judge {}",
                    in_checkout(&format!("problems/{id}/mistakes/{name}"))
                ),
            );
            assert_eq!(
                result["verdict"].as_str(),
                kept["verdict"].as_str(),
                "{id} {name}"
            );
            let hints = result["failure"]["hints"].as_array().unwrap();
            assert!(
                hints
                    .iter()
                    .any(|hint| hint.as_str() == kept["en"].as_str()),
                "{id} {name}: {hints:?}"
            );
        }
    }
}

#[test]
fn every_problem_accepts_a_right_program() {
    needs!("python3");
    let home = Home::new();
    for id in BUILT_IN {
        let result = home.json(
            0,
            &format!(
                "judge {id} {}",
                in_checkout(&format!("problems/{id}/export/solution.py"))
            ),
        );
        let tests = result["tests"].as_array().unwrap();
        assert!(
            tests.len() >= 20
                && tests
                    .iter()
                    .all(|test| test["verdict"] == "AC" && test["memory_kb"].as_u64() > Some(0))
        );
    }
}

#[test]
fn the_report_shows_the_failure_and_a_command_that_replays_it() {
    needs!("gcc");
    let home = Home::new();
    let source = program!("judge/report_shows_failure_command/source.c");
    let parts = [
        "Wrong Answer",
        "1 │ 8",
        "1 │ 12131231",
        "1 │ 12131211\n    │       ^",
        "n is 8",
        "unused",
        "banrye explain 2661",
    ];
    let report = home
        .write("my code/boj_2661_dfs.c", source)
        .run("judge 'my code/boj_2661_dfs.c'")
        .says(1, &parts)
        .out;
    let replay = report
        .lines()
        .find_map(|line| line.trim().strip_prefix("banrye run"))
        .unwrap();
    home.run(&format!("run {replay}"))
        .says(1, &["12131211", "n is 8"]);
    home.feed("run 'my code/boj_2661_dfs.c'", "\u{feff}3\r\n")
        .says(0, &["Accepted", "121"]);
    home.feed("run 'my code/boj_2661_dfs.c'", "81")
        .says(0, &["No verdict", "from 1 to 80"]);
}

#[test]
fn long_output_is_clipped_round_the_difference() {
    needs!("python3");
    let home = Home::new();
    let lines = |wrong: u32| {
        (1..=50_000)
            .map(|line| format!("{}\n", line + u32::from(line == wrong)))
            .collect::<String>()
    };
    home.add_problem(2.0, 128)
        .write("add/tests/sample_1.out", lines(0))
        .write("a.py", format!("print('''{}''')", lines(31_000)));
    assert!(
        home.run("judge ./add a.py")
            .says(1, &["31000 │ 31001", "not shown"])
            .out
            .len()
            < 2000
    );
}

#[test]
fn sanitizers_find_the_overflow_behind_a_wrong_answer() {
    needs!("g++");
    let home = Home::new();
    let source = program!("judge/sanitizers_find_overflow_behind/source.cpp");
    home.add_problem(2.0, 128)
        .write("add/tests/sample_1.out", "4")
        .write("a.cpp", source);
    home.run("judge ./add a.cpp").says(
        1,
        &[
            "Wrong Answer",
            "line 3 of a.cpp",
            "signed integer overflow",
            "3 │ int big",
        ],
    );
}

#[test]
fn a_presentation_error_says_what_is_off() {
    needs!("python3");
    let home = Home::new();
    home.add_problem(2.0, 128).write("a.py", "print('', 3)");
    home.run("judge ./add a.py --lang ko")
        .says(1, &["출력 형식이 잘못되었습니다", "공백"]);
}

#[test]
fn processor_time_wall_time_and_memory_are_separate() {
    needs!("gcc");
    let home = Home::new();
    let source = program!("judge/processor_time_wall_time/source.c");
    let test = |size| {
        home.write("a.c", source.replace("SIZE", size))
            .json(0, "judge ./add a.c")["tests"][0]
            .clone()
    };
    home.add_problem(5.0, 128);
    let large = test("(40 << 20)");
    let tiny = test("1");
    assert!(
        (40_960..45_000).contains(&large["memory_kb"].as_u64().unwrap()),
        "{large}"
    );
    assert!(tiny["memory_kb"].as_u64().unwrap() < 3000, "{tiny}");
    assert!(
        tiny["wall_ms"].as_u64().unwrap() >= 400 + tiny["time_ms"].as_u64().unwrap() / 2,
        "{tiny}"
    );
    assert!(tiny["time_ms"].as_u64().unwrap() < 400, "{tiny}");
}

#[test]
fn watch_judges_again_on_every_save() {
    needs!("gcc");
    let home = Home::new();
    let source = "#include <stdio.h>\n#include \"answer.h\"\nint main() { puts(ANSWER); }";
    home.add_problem(2.0, 128)
        .write("a.c", source)
        .write("answer.h", "#define ANSWER \"4\"");
    let mut child = home.start("judge ./add a.c --watch --json");
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut verdict = || {
        serde_json::from_str::<serde_json::Value>(&lines.next().unwrap().unwrap()).unwrap()["verdict"].clone()
    };
    assert_eq!(verdict(), "WA");
    home.write("answer.h", "#define ANSWER \"3\" ");
    assert_eq!(verdict(), "AC");
    std::fs::rename(home.write("swap", "oops").path("swap"), home.path("a.c")).unwrap();
    assert_eq!(verdict(), "CE");
    signal(&child, Signal::INT);
    Run::of(child).says(130, &[]);
    home.assert_nothing_is_left();
}

#[test]
fn watch_notices_a_new_test_and_searches_again() {
    needs!("python3");
    for command in [
        "judge ./add a.py",
        "find ./add a.py --ref ref.py --spec 'A:1..3 B:1..3' --runs 20",
    ] {
        let home = Home::new();
        home.add_problem(2.0, 128)
            .write("a.py", "print(3)")
            .write("ref.py", "print(3)");
        let mut child = home.start(&format!("{command} --watch --json"));
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let mut is_wrong = || {
            lines
                .next()
                .unwrap()
                .unwrap()
                .contains("\"verdict\":\"WA\"")
        };
        assert!(!is_wrong());
        if command.starts_with("judge") {
            home.write("add/tests/more.out", "4\n")
                .write("add/tests/more.in", "2 2\n");
        } else {
            home.write("a.py", "print(44)");
        }
        assert!(is_wrong() || is_wrong());
        signal(&child, Signal::INT);
        Run::of(child).says(130, &[]);
    }
}
