//! What judging costs, and how true its figures are.

use crate::bench::{BOJ_FLAGS, Bench, Target, in_turns, median, ms, on_one_core, row};

const TESTS: usize = 300;

pub fn judge(bench: &Bench) {
    for (folder, tests) in [("one", 1), ("many", TESTS)] {
        bench.write(&format!("{folder}/problem.toml"), "format = 1");
        for test in 1..=tests {
            bench.write(
                &format!("{folder}/tests/{test}.in"),
                format!("{test} {test} {test}\n"),
            );
            bench.write(&format!("{folder}/tests/{test}.out"), "1\n");
        }
    }
    let program = bench.build("stones.c");
    let directly =
        || (1..=TESTS).for_each(|test| bench.run(&format!("{program} < many/tests/{test}.in")));
    let (ours, theirs) =
        on_one_core(|| in_turns(7, || bench.run("banrye judge ./many stones.c"), directly));
    let ours = ours / TESTS as f64;
    let theirs = theirs / TESTS as f64;
    let beside = format!("run directly: {}", ms(theirs));
    row(
        "One test, on one core",
        &ms(ours),
        &beside,
        ((ours - theirs) * 1e3, " ms more"),
        Target::AtMost(2.0),
    );

    let mut edits = 0;
    let mut edit = || {
        edits += 1;
        bench.write(
            "edited.cpp",
            format!(
                "#include <bits/stdc++.h>\n{}// {edits}\n",
                bench.read("stones.cpp")
            ),
        );
        assert_eq!(bench.json("judge ./one edited.cpp")["compiled"], true);
    };
    edit();
    let (ours, theirs) = in_turns(7, &mut edit, || {
        bench.run(&format!("g++ edited.cpp -std=gnu++17 {BOJ_FLAGS}"))
    });
    let beside = format!("`g++` alone: {}", ms(theirs));
    row(
        "Compiling and judging with `bits/stdc++.h`",
        &ms(ours),
        &beside,
        (theirs / ours, "× faster"),
        Target::AtLeast(2.0),
    );
    let (ours, theirs) = in_turns(
        5,
        || assert_eq!(bench.json("judge ./one edited.cpp")["compiled"], false),
        edit,
    );
    row(
        "Judging it again, unchanged",
        &ms(ours),
        &format!("edited: {}", ms(theirs)),
        (theirs / ours, "× faster"),
        Target::None,
    );

    let reported = |source: &str| {
        let test = &bench.json(&format!("judge ./one {source}"))["tests"][0];
        (
            test["time_ms"].as_f64().unwrap() / 1e3,
            test["memory_kb"].as_f64().unwrap() / 1024.0,
        )
    };
    let hungry = bench.build("hungry.c");
    let pairs: Vec<_> = (0..9)
        .map(|_| (reported("hungry.c"), bench.gnu_time(&hungry)))
        .collect();
    let ours = median(pairs.iter().map(|pair| pair.0.0).collect());
    let theirs = median(pairs.iter().map(|pair| pair.1.0).collect());
    let off = |ours: f64, theirs: f64| ((ours / theirs - 1.0).abs() * 100.0, "% off");
    row(
        "Reported time",
        &ms(ours),
        &format!("GNU `time`: {}", ms(theirs)),
        off(ours, theirs),
        Target::AtMost(10.0),
    );
    let ours = pairs[0].0.1;
    let theirs = pairs[0].1.1;
    row(
        "Reported memory",
        &format!("{ours:.1} MB"),
        &format!("GNU `time`: {theirs:.1} MB"),
        off(ours, theirs),
        Target::AtMost(10.0),
    );
    let ours = reported("stones.c").1;
    let theirs = bench.gnu_time(&format!("{program} < one/tests/1.in")).1;
    row(
        "A tiny program's memory",
        &format!("{ours:.1} MB"),
        &format!("GNU `time`: {theirs:.1} MB"),
        (ours - theirs, " MB more"),
        Target::None,
    );

    // Hanoi's longest answer gives the program the most room to print in.
    bench.write("20", "20").write(
        "flood.py",
        "import os\nwhile True: os.write(1, b'1 2\\n' * 999), os.write(2, b'?' * 9999)",
    );
    let megabytes = bench.gnu_time("banrye run 11729 flood.py --input 20").1;
    row(
        "banrye's memory under endless output",
        "",
        "",
        (megabytes, " MB"),
        Target::AtMost(64.0),
    );
}
