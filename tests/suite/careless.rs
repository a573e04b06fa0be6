//! Programs that loop, leak, fork and scribble. Each gets its verdict, and leaves nothing behind.

use rustix::process::Signal;
use serde_json::Value;

use crate::home::{Home, Run, can_use, eventually, is_portable, needs, signal};

const HEADERS: &str = "#include <signal.h>\n#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n\
    #include <sys/socket.h>\n#include <unistd.h>\n";

#[track_caller]
fn judge(home: &Home, file: &str, source: &str, verdict: &str) -> Value {
    let result = home
        .write(file, source)
        .json((verdict != "AC").into(), &format!("judge ./add {file}"));
    assert_eq!(result["verdict"], verdict, "{:.2000}", result.to_string());
    home.assert_nothing_is_left();
    result
}

#[track_caller]
fn judge_c(main: &str, verdict: &str) -> Value {
    judge(
        Home::new().add_problem(0.5, 64),
        "a.c",
        &format!("{HEADERS}int main() {{ {main} }}"),
        verdict,
    )
}

#[test]
fn an_endless_loop() {
    needs!("gcc");
    judge_c(
        "signal(SIGTERM, SIG_IGN); signal(SIGXCPU, SIG_IGN); for (;;);",
        "TLE",
    );
}

#[test]
fn a_sleep() {
    needs!("gcc");
    assert!(
        judge_c("sleep(600);", "TLE")["failure"]["reason"]
            .as_str()
            .unwrap()
            .contains("slept")
    );
}

#[test]
fn endless_output() {
    needs!("gcc");
    judge_c(r#"for (;;) puts("3");"#, "OLE");
    let errors =
        judge_c(r#"for (;;) fputs("debug debug debug\n", stderr);"#, "TLE")["failure"]["stderr"]
            .clone();
    assert!((1000..40_000).contains(&errors.as_str().unwrap().len()));
}

#[test]
fn endless_allocation() {
    needs!("gcc", "python3", "javac", "node");
    judge_c(
        "for (;;) { volatile char *block = malloc(4096); *block = 1; }",
        "MLE",
    );
    let home = Home::new();
    home.add_problem(10.0, 64);
    judge(
        &home,
        "a.py",
        "kept = []\nwhile True: kept.append([1] * 10000)",
        "MLE",
    );
    judge(
        &home,
        "a.js",
        "const kept = []; for (;;) kept.push(Array(10000).fill(1));",
        "MLE",
    );
    let java = "class Main { public static void main(String[] x) { var kept = new java.util.ArrayList<int[]>(); for (;;) kept.add(new int[10000]); } }";
    judge(&home, "a.java", java, "MLE");
}

#[test]
fn recursion_a_million_deep() {
    needs!("gcc", "python3", "javac", "node");
    let home = Home::new();
    home.add_problem(5.0, 256);
    let c = program!("careless/recursion_million_deep/c.c");
    judge(&home, "a.c", &format!("{HEADERS}{c}"), "AC");
    let python = program!("careless/recursion_million_deep/python.py");
    judge(&home, "a.py", python, "AC");
    judge(
        &home,
        "a.js",
        "const down = (n) => (n ? down(n - 1) : 3); console.log(down(1e6));",
        "AC",
    );
    let java = program!("careless/recursion_million_deep/java.java");
    judge(&home, "a.java", java, "AC");
}

#[test]
fn not_reading_a_large_input() {
    needs!("python3");
    judge(
        Home::new()
            .add_problem(2.0, 64)
            .write("add/tests/sample_1.in", "1 ".repeat(3 << 20)),
        "a.py",
        "print(3)",
        "AC",
    );
}

#[test]
fn java_that_makes_a_gigabyte_of_garbage() {
    needs!("javac");
    let source = program!("careless/java_makes_gigabyte_garbage/source.java");
    judge(Home::new().add_problem(10.0, 64), "a.java", source, "AC");
}

#[test]
fn a_child_left_behind() {
    needs!("gcc");
    judge_c(
        r#"if (!fork()) { setsid(); if (!fork()) sleep(600); return 0; } puts("3");"#,
        "AC",
    );
}

/// Each generation ends as soon as it has forked, so one look at the processes misses the next.
#[test]
fn a_descendant_born_while_the_others_are_ended() {
    needs!("gcc");
    let home = Home::new();
    home.add_problem(2.0, 64);
    for test in 2..=20 {
        home.write(&format!("add/tests/{test}.in"), format!("{test} 0\n"))
            .write(&format!("add/tests/{test}.out"), "3\n");
    }
    for first in ["", "close(2);"] {
        let source = format!(
            r#"{HEADERS}int main() {{
                if (fork()) return puts("3") < 0;
                {first}
                for (int i = 0; i < 6; i++) {{ setsid(); usleep(300); if (fork()) return 0; }}
                sleep(600);
            }}"#
        );
        judge(&home, "a.c", &source, "AC");
    }
}

#[test]
fn forking_in_a_loop() {
    needs!("gcc");
    let result = judge_c(
        "for (int i = 0; i < 400; i++) if (!fork()) break; sleep(600);",
        "RE",
    );
    assert_eq!(result["failure"]["kind"], "TooManyProcesses");
}

#[test]
fn writing_outside_its_folder_or_opening_a_socket() {
    needs!("gcc");
    let home = Home::new();
    let protections = home.add_problem(2.0, 64).json(0, "doctor")["protections"].clone();
    if is_portable() {
        let denials = ["files", "network", "signals"].map(|name| protections[name] == true);
        return assert_eq!(
            (&protections["limits"], denials),
            (&true.into(), [false; 3])
        );
    }
    if !can_use(
        "Landlock or seccomp",
        protections["files"] == true && protections["network"] == true,
    ) {
        return;
    }
    let main = format!(
        r#"int denied = !fopen("{}", "w") && socket(AF_INET, SOCK_DGRAM, 0) < 0;
        int allowed = fopen("scratch.txt", "w") && fopen("/dev/null", "w") && fopen("/dev/stderr", "w");
        fputs(denied && allowed && !getenv("XDG_DATA_HOME") ? "3" : "0", fopen("/dev/stdout", "w"));"#,
        home.write("notes.txt", "mine").path("notes.txt").display()
    );
    judge(
        &home,
        "a.c",
        &format!("{HEADERS}int main() {{ {main} }}"),
        "AC",
    );
    assert_eq!(home.read("notes.txt"), "mine");
}

#[test]
fn bytes_and_escapes_are_shown_as_text() {
    needs!("gcc");
    let home = Home::new();
    let main = r#"int main() { puts("\xff\xfe\033[2J"); fputs("\033]0;title\a", stderr); }"#;
    judge(
        home.add_problem(2.0, 64),
        "a.c",
        &format!("{HEADERS}{main}"),
        "WA",
    );
    assert!(
        !home
            .run("judge ./add a.c")
            .says(1, &[r"\xff\xfe\x1b[2J", r"\x1b]0;title\x07"])
            .out
            .contains('\x1b')
    );
}

#[test]
fn a_compile_that_never_ends() {
    needs!("gcc");
    let home = Home::new();
    home.add_problem(2.0, 64)
        .settings("[languages.c]\ncompile_seconds = 1");
    let source = program!("careless/includes_itself.c");
    assert!(
        judge(&home, "a.c", source, "CE")["compiler_output"]
            .as_str()
            .unwrap()
            .contains("stopped after 1 s")
    );
}

#[test]
fn a_signal_leaves_nothing_behind() {
    needs!("gcc");
    let source = format!(
        r#"{HEADERS}int main() {{ fopen("litter", "w"); if (!fork()) setsid(); sleep(600); }}"#
    );
    for (command, sent) in [
        ("judge", Signal::INT),
        ("judge", Signal::TERM),
        ("find", Signal::INT),
        ("judge", Signal::KILL),
    ] {
        let home = Home::new();
        let child = home
            .write("2661.c", &source)
            .start(&format!("{command} 2661.c --time-limit 300"));
        eventually("the program forked", || {
            home.processes()
                .iter()
                .filter(|name| name.ends_with("/Main\0"))
                .count()
                > 1
        });
        signal(&child, sent);
        Run::of(child).says(if sent == Signal::KILL { -1 } else { 130 }, &[]);
        eventually("the supervisors ended", || {
            sent != Signal::KILL || home.processes().is_empty()
        });
        home.assert_nothing_is_left();
    }
}
