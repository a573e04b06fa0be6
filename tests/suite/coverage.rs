//! A report claims no more than the work that was done.

use serde_json::Value;

use crate::home::{Home, boj_readme, companion, needs};

#[test]
fn samples_are_not_the_limits_and_a_judges_data_is() {
    needs!("python3");
    let home = Home::new();
    home.write(
        "task.json",
        companion(
            "https://codeforces.com/problemset/problem/1/A",
            "1\n",
            "6\n",
        ),
    )
    .write("oj/test/sample-1.in", "1\n")
    .write("oj/test/sample-1.out", "6\n")
    .write("kattis/problem.yaml", "name: Six")
    .write("kattis/data/sample/1.in", "1\n")
    .write("kattis/data/sample/1.ans", "6\n")
    .write("six.py", "print(6)");
    for command in [
        "import task.json --into a",
        "import oj --into b",
        "new c --sample oj/test/sample-1.in oj/test/sample-1.out",
        "import kattis --into d",
    ] {
        home.run(command).says(0, &[]);
    }
    for folder in ["a", "b", "c", "d"] {
        let report = home.json(0, &format!("judge ./{folder} six.py"));
        assert!(
            report["largest_input"]["at_limits"] == false && report["samples_only"] == true,
            "{folder}"
        );
    }
    home.run("judge ./a six.py")
        .says(0, &["Accepted  but on the samples only"]);
    assert_eq!(
        home.json(0, "judge ./a six.py six.py")["programs"][0]["reason"],
        "samples only"
    );

    home.write("kattis/data/secret/1.in", "2\n")
        .write("kattis/data/secret/1.ans", "6\n")
        .run("import kattis --into e")
        .says(0, &[]);
    assert_eq!(
        home.json(0, "judge ./e six.py")["largest_input"]["at_limits"],
        true
    );
}

#[test]
fn the_limits_follow_from_the_tests_that_were_answered() {
    needs!("gcc");
    let home = Home::new();
    let echo = |condition: &str| {
        format!(
            "#include <stdio.h>\nint main() {{ volatile int n; scanf(\"%d\", &n); while ({condition}); printf(\"%d\", n); }}"
        )
    };
    home.write("echo.c", echo("0"))
        .write("slow.c", echo("n > 12"));
    let flags = |most| format!("echo.c --ref slow.c --spec N:1..{most} --time-limit 0.2");
    assert_eq!(
        home.json(0, &format!("judge {}", flags(12)))["largest_input"]["at_limits"],
        true
    );
    assert_eq!(
        home.json(0, &format!("judge {}", flags(90)))["largest_input"]["at_limits"],
        false
    );
    home.run(&format!("find {} --runs 60 --time 60", flags(90)))
        .says(0, &["1 tokens that sum to 12."]);
}

#[test]
fn nothing_that_a_stall_caused_is_cached() {
    needs!("python3");
    let home = Home::with_own_cache();
    // The reference waits on the largest input, as it would if it were held up, for as long as a file is there.
    let gate = home.path("gate/closed");
    let reference = format!(
        "import os, time\nn = int(input())\nif n == 5 and os.path.exists({gate:?}):\n    time.sleep(60)\nprint(n)"
    );
    home.write("slow.py", reference)
        .write("gate/closed", "")
        .write("mine.py", "print(int(input()) % 5)");
    let judge = "judge mine.py --ref slow.py --spec N:1..5 --time-limit 0.01";
    assert_eq!(home.json(0, judge)["largest_input"]["at_limits"], false);
    std::fs::remove_file(gate).unwrap();
    assert_eq!(home.json(1, judge)["failure"]["input"], "5\n");
}

#[test]
fn a_search_with_inputs_set_aside_is_not_exhaustive() {
    needs!("python3");
    let home = Home::new();
    home.stock(91001, &[])
        .write(
            "hub/백준/Silver/91001. 문제/README.md",
            boj_readme(91001, "그 수를 출력한다."),
        )
        .write("hub/백준/Silver/91001. 문제/a.py", "print(input())")
        .write(
            "hub/백준/Silver/91001. 문제/b.py",
            "print(int(input()) % 3)",
        )
        .write("91001.py", "print(int(input()) * 4 % 3)");
    home.run("library add stock").says(0, &[]);
    home.run("library add hub").says(0, &[]);
    assert_eq!(
        home.json(0, "find 91001.py --spec N:1..3 --runs 20")["exhaustive"],
        false
    );
}

#[test]
fn a_slow_compiler_costs_why_no_edits_and_an_unfinished_why_concludes_nothing() {
    needs!("gcc", "python3");
    let home = Home::with_own_cache();
    let source = program!("coverage/read_then_print.c");
    home.write("twice.py", "print(2 * int(input()))")
        .write("a.c", source)
        .write("in", "4");
    home.script(
        "slow/gcc",
        "case \"$*\" in *Main.c*) sleep 4;; esac\nexec /usr/bin/gcc \"$@\"",
    );
    let why = |file: &str, time| {
        format!("why {file} --ref twice.py --spec N:1..99 --input in --time {time}")
    };
    let slowly = home
        .run_with_tools(&["slow"], &format!("{} --json", why("a.c", 3.5)))
        .says(1, &[])
        .json();
    assert_eq!(slowly["lines"][0]["line"], 5, "{slowly}");

    let long = "n = int(input())\n".to_owned()
        + &"n = n * 3 % 11 + (n - 1) // 2\n".repeat(200)
        + "print(-1)";
    let hurried = home
        .write("long.py", long)
        .run(&why("long.py", 0.001))
        .says(1, &["did not finish"]);
    assert!(
        !hurried.out.contains("No line stands out"),
        "{}",
        hurried.out
    );
    assert_eq!(home.json(1, &why("long.py", 0.001))["finished"], false);
}

#[test]
fn an_invalid_input_is_run_with_the_validators_own_reason_and_no_verdict() {
    needs!("python3", "g++");
    let home = Home::new();
    let validator = program!("coverage/invalid_input_run_with/validator.cpp");
    home.write("v.cpp", validator)
        .write("words.py", "print(len(input().split()))")
        .write("blank", " \n");
    for (program, printed) in [
        ("print(len(input().split(' ')))", "2\n"),
        ("print(input().split()[0])", ""),
    ] {
        let run = home
            .write("a.py", program)
            .json(0, "run a.py --ref words.py --validator v.cpp --input blank");
        assert_eq!(
            (
                &run["verdict"],
                run["actual"].as_str(),
                run["expected"].as_str()
            ),
            (&Value::Null, Some(printed), Some("0\n"))
        );
        assert!(
            run["invalid"].as_str().unwrap().contains("a lone blank"),
            "{run}"
        );
    }
    home.feed("run 2661 words.py", "81\n")
        .says(0, &["No verdict", "proves nothing", "80"]);
}

#[test]
fn the_own_header_reads_exponents_and_carriage_returns_as_testlib_does() {
    needs!("g++");
    let home = Home::new();
    let validator = program!("coverage/own_header_reads_exponents/validator.cpp");
    home.write("p/problem.toml", "format = 1\nvalidator = 'v.cpp'")
        .write("p/v.cpp", validator);
    for (input, code) in [
        ("1e-5 0.5\nab\n", 0),
        ("0.5 0.5\na\rb\n", 0),
        ("0.5 1e-5\nab\n", 1),
        ("1e 0.5\nab\n", 1),
        ("0x0 0.5\nab\n", 1),
        ("0.5 0.5\nab\r\n", 1),
    ] {
        home.feed("validate ./p --strict", input).says(code, &[]);
    }
}

#[test]
fn a_description_too_large_to_draw_is_refused_and_drawing_can_be_cancelled() {
    let home = Home::new();
    home.run("gen --spec 'graph 10^6 10^7 connected simple'")
        .says(2, &["64 MB"]);
    let mut parts = banrye::Overrides::default();
    parts.spec = Some("N:10^5..10^6; A:1..10^9 * N where A[1] == 7 and A[2] == 7".to_owned());
    let problem = banrye::Problem::from_parts("rare", &parts).unwrap();
    let token = banrye::CancelToken::new();
    token.cancel();
    let control = banrye::Control::default().cancelled_by(&token);
    let drawn = banrye::Workspace::in_folders(banrye::Folders::under(home.path("state")))
        .generate(&problem, 1, &control);
    assert_eq!(drawn.unwrap_err().kind(), banrye::ErrorKind::Interrupted);
}
