//! The search, beside a loop that starts the program afresh for each input.

use std::time::{Duration, Instant};

use banrye::Problem;

use crate::bench::{Bench, Target, median, on_one_core, row};

/// How many times a second the work can be done. It is given a number that differs each time.
pub fn loop_rate(mut work: impl FnMut(u64)) -> f64 {
    let started = Instant::now();
    let runs = (1..)
        .map(&mut work)
        .take_while(|()| started.elapsed() < Duration::from_secs(3))
        .count()
        + 1;
    runs as f64 / started.elapsed().as_secs_f64()
}

/// The runs a second of a search that finds nothing.
pub fn search_rate(bench: &Bench, arguments: &str) -> f64 {
    let result = bench.json(&format!("find {arguments}"));
    assert_eq!(result["found"], false, "{result}");
    result["runs"].as_f64().unwrap() / result["search_seconds"].as_f64().unwrap()
}

pub fn rate_row(work: &str, ours: f64, (beside, theirs): (&str, f64), target: Target) {
    row(
        work,
        &format!("{ours:.0} runs/s"),
        &format!("{beside}: {theirs:.0} runs/s"),
        (ours / theirs, "×"),
        target,
    );
}

pub fn rates(bench: &Bench) {
    let problem = Problem::built_in("12886").unwrap();
    let random = |seed| problem.generate(seed).unwrap();
    let small =
        |seed| format!("{} {} {}\n", 1 + seed % 53, 1 + seed % 47, 1 + seed % 43).into_bytes();
    let programs = [
        ("C, small", "stones.c", 100.0),
        ("C++, small", "stones.cpp", 100.0),
        ("C++, a BFS with a 2 MB table", "stones_bfs.cpp", 15.0),
        ("Python, small", "stones.py", 300.0),
        ("Java, small", "Stones.java", 100.0),
        ("JavaScript, small", "stones.js", 50.0),
    ];
    for (work, source, least) in programs {
        let program = bench.build(source);
        let afresh = |input: Vec<u8>| {
            let mut answer = Vec::new();
            problem.solve(&input, None, &mut answer).unwrap();
            assert_eq!(
                bench
                    .write("in", input)
                    .output(&format!("{program} < in"))
                    .trim()
                    .as_bytes(),
                answer.trim_ascii()
            );
        };
        let ours = on_one_core(|| search_rate(bench, &format!("12886 {source} --jobs 1")));
        let theirs = on_one_core(|| loop_rate(|seed| afresh(random(seed))));
        rate_row(work, ours, ("afresh", theirs), Target::AtLeast(least));
        // Only this program's own time depends on the input, so it is also held to the search's mix.
        if source == "stones_bfs.cpp" {
            let mixed = |seed: u64| {
                if seed.is_multiple_of(4) {
                    random(seed)
                } else {
                    small(seed)
                }
            };
            let theirs = on_one_core(|| loop_rate(|seed| afresh(mixed(seed))));
            rate_row(
                "The same, with 3 inputs in 4 small",
                ours,
                ("afresh", theirs),
                Target::AtLeast(least),
            );
        }
    }
    // Both sides do the same runs, so the cold ones among them weigh the same.
    for (work, source, runs) in [
        ("Two jobs, C++", "stones.cpp", 3_000_000),
        ("Two jobs, Python", "stones.py", 300_000),
    ] {
        let rate = |jobs| {
            search_rate(
                bench,
                &format!("12886 {source} --runs {runs} --time 600 --jobs {jobs}"),
            )
        };
        let (two, one) = (0..3).map(|_| (rate(2), rate(1))).unzip();
        rate_row(
            work,
            median(two),
            ("one job", median(one)),
            Target::AtLeast(1.7),
        );
    }
}

/// The resident megabytes of a process and all of its descendants.
fn resident(process: &str) -> f64 {
    let read = |path: String| std::fs::read_to_string(path).unwrap_or_default();
    let status = read(format!("/proc/{process}/status"));
    let own = status
        .split_once("VmRSS:")
        .and_then(|(_, rest)| rest.split_whitespace().next()?.parse().ok())
        .unwrap_or(0.0);
    let threads = std::fs::read_dir(format!("/proc/{process}/task"))
        .into_iter()
        .flatten()
        .flatten();
    let children: String = threads
        .map(|thread| read(format!("{}/children", thread.path().display())))
        .collect();
    own / 1024.0 + children.split_whitespace().map(resident).sum::<f64>()
}

/// Ten minutes for each language, side by side, on programs that never free what they take.
pub fn memory(bench: &Bench) {
    let leaks = [
        (
            "stones.cpp",
            "int a, b, c;",
            "int a, b, c; char *volatile lost = new char[50000]; lost[49999] = 1;",
        ),
        (
            "stones.py",
            "units =",
            "lost = [bytes(50000)]\nlost.append(lost)\nunits =",
        ),
        (
            "Stones.java",
            "static int gcd",
            "static int[] lost = new int[12500]; static int gcd",
        ),
        (
            "stones.js",
            "const gcd",
            "lost = Array(6000).fill(1); const gcd",
        ),
    ];
    let mut searches = leaks.map(|(source, old, new)| {
        bench.write(source, bench.read(source).replace(old, new));
        let mut command = bench.command(&format!("banrye find 12886 {source} --time 600 --jobs 1"));
        (
            source,
            command.stdout(std::process::Stdio::null()).spawn().unwrap(),
            Vec::new(),
        )
    });
    for _ in 0..118 {
        std::thread::sleep(Duration::from_secs(5));
        searches
            .iter_mut()
            .for_each(|(_, child, samples)| samples.push(resident(&child.id().to_string())));
    }
    for (source, mut child, samples) in searches {
        assert!(child.wait().unwrap().success());
        let early = median(samples[12..24].to_vec());
        let late = median(samples[106..].to_vec());
        let beside = format!("the second minute: {early:.0} MB");
        row(
            &format!("The tenth minute, `{source}`"),
            &format!("{late:.0} MB"),
            &beside,
            (late / early, "×"),
            Target::AtMost(1.1),
        );
    }
}

pub fn exhaustive(bench: &Bench) {
    let result = bench.json("find 12886 stones.cpp --time 3600");
    assert!(
        result["exhaustive"] == true && result["enumerated"] == 125_000_000,
        "{result}"
    );
    let minutes = result["search_seconds"].as_f64().unwrap() / 60.0;
    row(
        "All 125,000,000 inputs of 12886, C++",
        &format!("{} runs", result["runs"]),
        "",
        (minutes, " min"),
        Target::AtMost(10.0),
    );
}
