//! Other stress testers, on one problem with the same reference and the same wrong program.

use crate::bench::{Bench, Target, find, median, ms, row, seconds};
use crate::find::{rate_row, search_rate};

const ROUNDS: usize = 5;
const OURS: &str = "--ref stretch.cpp --spec 'N:1..100; A:-1000..1000 * N'";

/// A peer's name, and how to have it try a program on up to so many inputs.
type Peer = (&'static str, fn(&Bench, &str, usize));

const PEERS: [Peer; 2] = [
    ("oj", |bench, source, runs| {
        let [generator, reference, program] =
            ["stretch_generator.cpp", "stretch.cpp", source].map(|source| bench.build(source));
        // With `--hack` it goes on until one input fails, so a right program is tried by `oj test`.
        match source {
            "right.cpp" => {
                bench.output(&format!("oj generate-input -d saved -c {reference} {generator} {runs}"));
                bench.output(&format!("oj test -d saved -c {program}"));
            }
            _ => _ = bench.output(&format!(
                "oj generate-input -d saved --hack-actual {program} --hack-expected {reference} {generator} 1"
            )),
        }
    }),
    ("quicktest", |bench, source, runs| {
        let files = format!("-t {source} -c stretch.cpp -g stretch_generator.cpp");
        let home = bench.path("").display().to_string();
        bench.output(&format!(
            "env HOME={home} quicktest cmp {files} --tc {runs} --break-bad --save-bad"
        ));
    }),
];

/// The tokens of the failing input that a peer saved, which is then cleared away.
fn saved_tokens(bench: &Bench) -> f64 {
    let folders = ["saved", "test_cases"].map(|folder| bench.path(folder));
    let files = folders
        .iter()
        .flat_map(std::fs::read_dir)
        .flatten()
        .flatten();
    let longest = files
        .map(|file| {
            std::fs::read_to_string(file.path())
                .unwrap()
                .split_whitespace()
                .count()
        })
        .max();
    folders
        .iter()
        .for_each(|folder| _ = std::fs::remove_dir_all(folder));
    longest.unwrap_or(0) as f64
}

pub fn peers(bench: &Bench) {
    bench.write(
        "right.cpp",
        bench.read("stretch.cpp") + "// the user's copy\n",
    );
    let our_rate = search_rate(bench, &format!("right.cpp {OURS} --time 5"));
    let mut our_tokens = 0.0;
    let from_nothing = |seed| {
        ["cache", "data"]
            .iter()
            .for_each(|folder| _ = std::fs::remove_dir_all(bench.path(folder)));
        seconds(|| {
            let result = bench.json(&format!("find stretch_wrong.cpp {OURS} --seed {seed}"));
            our_tokens = result["input"].as_str().unwrap().split_whitespace().count() as f64;
        })
    };
    let our_time = median((1..=ROUNDS).map(from_nothing).collect());

    for (name, stress) in PEERS {
        if find(name).is_none() {
            println!("| `{name}` is not installed | | | | |");
            continue;
        }
        let try_right = |runs| {
            saved_tokens(bench);
            seconds(|| stress(bench, "right.cpp", runs))
        };
        let few = try_right(10);
        let many = try_right(1010);
        saved_tokens(bench);
        rate_row(
            "Runs a second",
            our_rate,
            (&format!("`{name}`"), 1000.0 / (many - few)),
            Target::None,
        );
        let first_failure = |_| {
            (
                seconds(|| stress(bench, "stretch_wrong.cpp", 100_000)),
                saved_tokens(bench),
            )
        };
        let (times, tokens): (Vec<f64>, Vec<f64>) = (0..ROUNDS).map(first_failure).unzip();
        assert!(!tokens.contains(&0.0), "{name} saved no failing input");
        let time = median(times);
        let tokens = median(tokens);
        let beside = format!("`{name}`: {}", ms(time));
        row(
            "From sources to a failure",
            &ms(our_time),
            &beside,
            (time / our_time, "× faster"),
            Target::None,
        );
        let ours = format!("{our_tokens} tokens");
        let beside = format!("`{name}`: {tokens} tokens");
        row(
            "The input reported",
            &ours,
            &beside,
            (tokens / our_tokens, "× smaller"),
            Target::None,
        );
    }
}
