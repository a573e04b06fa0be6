//! What `why` takes, beside the time that it is given.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::bench::{Bench, Target, row, seconds};

/// The default of `--time`.
const BUDGET: f64 = 10.0;
/// The seconds after the counterexample within which the first finding is due.
const FOR_THE_CONDITION: f64 = 2.0;
const SPEC: &str = "N:2..12 M:2..12; grid N M [.#]";

pub fn why(bench: &Bench) {
    bench.write("in", "2 2\n..\n#.\n");
    for name in ["maze.c", "maze.cpp", "Maze.java", "maze.js", "maze.py"] {
        // Each is made wrong in the same place, and anew, so that nothing of it is in the cache.
        let wrong = |edition: &str| {
            let comment = if name.ends_with(".py") {
                '#'.to_string()
            } else {
                "//".to_owned()
            };
            bench.write(
                &format!("wrong/{name}"),
                bench.read(name).replace("nx < m", "nx < m - 1")
                    + &format!("{comment} {edition}\n"),
            );
        };
        let ask = |command: &str, more: &str| {
            bench.json(&format!(
                "{command} wrong/{name} --ref maze.c --spec '{SPEC}' --input in {more}"
            ))
        };
        wrong("the headers and the drivers are built once");
        ask("why", "--fix");
        wrong("the condition");
        let waited = wait_for_the_condition(
            bench,
            &format!("banrye why wrong/{name} --ref maze.c --spec '{SPEC}' --input in"),
        );
        row(
            &format!("When it fails, `{name}`"),
            &format!("{waited:.1} s"),
            &format!("its time: {FOR_THE_CONDITION} s"),
            (waited / FOR_THE_CONDITION, "×"),
            Target::AtMost(1.0),
        );
        for (work, more, budget) in [
            ("The lines", "", BUDGET),
            ("The lines and a fix", "--fix", 2.0 * BUDGET),
        ] {
            wrong(work);
            let took = seconds(|| {
                let report = ask("why", more);
                let line = report["lines"][0]["line"].as_u64().unwrap() as usize;
                assert!(
                    bench
                        .read(name)
                        .lines()
                        .nth(line - 1)
                        .unwrap()
                        .contains("nx < m")
                );
                assert_eq!(report["fix"].is_null(), more.is_empty());
            });
            row(
                &format!("{work}, `{name}`"),
                &format!("{took:.1} s"),
                &format!("its time: {budget} s"),
                (took / budget, "×"),
                Target::AtMost(1.0),
            );
        }
    }
}

/// The seconds from the counterexample's being printed until it is said when the program fails.
fn wait_for_the_condition(bench: &Bench, command: &str) -> f64 {
    let mut child = bench
        .command(command)
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap())
        .lines()
        .map(Result::unwrap);
    lines.next();
    let waited = seconds(|| assert!(lines.any(|line| line == "When it fails")));
    lines.count();
    child.wait().unwrap();
    waited
}
