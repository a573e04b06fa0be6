//! The page, with 10,000 problems and 10,000 submissions.

use std::process::Stdio;

use serde_json::{Value, json};

use crate::bench::{Bench, Target, in_turns, median, ms, row, seconds};
use crate::client::Served;

const COUNT: u32 = 10_000;

fn stock(bench: &Bench) {
    let words =
        "<p>첫째 줄에 수열의 길이가 주어지고, 둘째 줄에 그 수열이 주어진다.</p>\n".repeat(15);
    for id in 30_000..30_000 + COUNT {
        let readme = format!(
            "# [Silver I] 문제 {id} - {id}\n\n### 분류\n\n수학, 구현\n\n### 문제 설명\n\n{words}"
        );
        bench.write(&format!("hub/백준/Silver/{id}. 문제/README.md"), readme);
    }
    bench.run("banrye library add hub");
    bench.run("banrye judge 12886 stones.c");
    let copies = format!(
        "WITH RECURSIVE ids(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM ids WHERE n + 1 < {COUNT})
         INSERT INTO verdicts SELECT NULL, unix_ms, 30000 + n, 30000 + n, title, flags, program, language, verdict, time_ms, memory_kb, summary, source, author, samples_only FROM verdicts, ids"
    );
    rusqlite::Connection::open(bench.path("data/banrye/record.sqlite3"))
        .unwrap()
        .execute(&copies, [])
        .unwrap();
}

fn resident_mb(served: &Served) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", served.child.id())).unwrap();
    let figure = status
        .split("VmRSS:")
        .nth(1)
        .unwrap()
        .split_whitespace()
        .next();
    figure.unwrap().parse::<f64>().unwrap() / 1024.0
}

/// Each round has a new problem and a new program, and begins when the page has prepared the problem.
fn first_verdicts(bench: &Bench, served: &Served) -> (f64, f64) {
    let round = |number: u32| {
        let folder = format!("work/new-{number}");
        let unique = |name: &str| format!("{}// {number}\n", bench.read(name));
        bench
            .write(&format!("{folder}/metadata.yaml"), "timeLimitMs: 1000\n")
            .write(
                &format!("{folder}/correct_a.cpp"),
                unique("stretch.cpp") + "// reference\n",
            )
            .write(
                &format!("{folder}/generator_a.cpp"),
                unique("stretch_generator.cpp"),
            )
            .write("new.cpp", unique("stretch.cpp"));
        let work = |kind: &str, text: String| json!({"kind": kind, "handle": format!("./new-{number}"), "program": {"text": text, "language": "c++17"}});
        assert!(served.ask("job", &work("prepare", String::new()))["error"].is_null());
        let judging = seconds(|| {
            assert_eq!(
                served.ask("job", &work("judge", bench.read("new.cpp")))["report"]["accepted"],
                true
            )
        });
        (judging, seconds(|| drop(bench.build("new.cpp"))))
    };
    let (ours, theirs) = (0..5).map(round).unzip();
    (median(ours), median(theirs))
}

pub fn page(bench: &Bench) {
    stock(bench);
    bench
        .write("work/one/problem.toml", "format = 1\n")
        .write("work/one/tests/1.in", "1\n")
        .write("work/one/tests/1.out", "1\n");
    let served = Served::of(
        bench
            .command("banrye serve work --json --no-open --port 0")
            .stdout(Stdio::piped())
            .spawn()
            .unwrap(),
    );
    let ask = |path: &str| served.ask(path, &Value::Null);
    let judge = |handle: &str, language: &str, text: String| {
        let work = json!({"kind": "judge", "handle": handle, "program": {"text": text, "language": language}});
        assert_eq!(served.ask("job", &work)["report"]["accepted"], true);
    };
    let compare = |work: &str, (ours, theirs): (f64, f64), beside: &str, target| {
        row(
            work,
            &ms(ours),
            &format!("{beside}: {}", ms(theirs)),
            (ours / theirs, "×"),
            target,
        )
    };
    // The survey of what can be judged would take one of the cores.
    while ask("problems?readiness=judgeable")["isSurveying"] == true {
        std::thread::sleep(std::time::Duration::from_millis(200));
    }
    let grep = || bench.drain("grep -r 3777 hub");

    let opening = in_turns(
        21,
        || assert!(ask("problems?fresh=true")["solved"].as_u64() >= Some(COUNT.into())),
        grep,
    );
    compare("Opening the list", opening, "`grep -r`", Target::None);
    let search = in_turns(
        51,
        || assert_eq!(ask("problems?query=3777")["total"], 11),
        grep,
    );
    compare(
        "A search of the list",
        search,
        "`grep -r`",
        Target::AtMost(0.2),
    );
    let judging = in_turns(
        21,
        || judge("12886", "c", bench.read("stones.c")),
        || bench.run("banrye judge 12886 stones.c"),
    );
    compare(
        "Judging through the page",
        judging,
        "`judge`",
        Target::AtMost(1.1),
    );

    compare(
        "The first verdict on a problem that has been open",
        first_verdicts(bench, &served),
        "compiling alone",
        Target::AtMost(1.5),
    );
    let submit = |count: u32| {
        for number in 0..count {
            judge("./one", "python", format!("print(1)  # {count} {number}"));
            ask("submissions");
            ask("problems");
        }
        resident_mb(&served)
    };
    let before = submit(100);
    let after = submit(1000);
    row(
        "Memory after 1,000 more submissions",
        &format!("{after:.1} MB"),
        &format!("after 100: {before:.1} MB"),
        (after / before, "×"),
        Target::AtMost(1.1),
    );
}
