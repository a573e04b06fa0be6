//! What the tests at a problem's limits cost.

use crate::bench::{BOJ_FLAGS, Bench, Target, in_turns, ms, on_one_core, row};

const VALIDATOR: &str = r#"#include "testlib.h"
int main(int argc, char **argv) {
    registerValidation(argc, argv);
    int n = inf.readInt(1, 1000000, "n");
    inf.readEoln();
    inf.readInts(n, -1000, 1000, "a");
    inf.readEoln();
    inf.readEof();
}
"#;

pub fn limits(bench: &Bench) {
    let reference = bench.read("stretch.cpp");
    bench
        .write("p/correct.cpp", &reference)
        .write("p/generator.cpp", bench.read("stretch_generator.cpp"))
        .write("p/validator.cpp", VALIDATOR);
    bench
        .write("p/sample_1.in", "2\n-3 -2\n")
        .write("p/sample_1.out", "-2\n");
    assert_eq!(
        bench.json("judge ./p stretch.cpp")["largest_input"]["at_limits"],
        true
    );

    bench.run("banrye export ./p --to oj tests");
    let program = bench.build("stretch.cpp");
    let inputs: Vec<_> = walk(&bench.path("tests"))
        .into_iter()
        .filter(|path| path.ends_with(".in"))
        .collect();
    let directly = || {
        inputs
            .iter()
            .for_each(|input| bench.run(&format!("{program} < {input}")))
    };
    let (ours, theirs) =
        on_one_core(|| in_turns(5, || bench.run("banrye judge ./p stretch.cpp"), directly));
    row(
        "Judging again, on one core",
        &ms(ours),
        &format!("its tests run directly: {}", ms(theirs)),
        (ours / theirs, "×"),
        Target::AtMost(1.2),
    );

    let make = "banrye gen --validator p/validator.cpp --size max";
    bench.write("largest.in", bench.output(make));
    let (ours, theirs) = in_turns(
        5,
        || bench.run(make),
        || bench.run("banrye validate ./p largest.in --strict"),
    );
    row(
        "Making and validating 10^6 numbers",
        &ms(ours),
        &format!("validating them: {}", ms(theirs)),
        (ours / theirs, "×"),
        Target::AtMost(5.0),
    );

    let mut edits = 0;
    let judge_anew = || {
        edits += 1;
        bench.write("p/correct.cpp", format!("{reference}// {edits}\n"));
        bench.write(
            "zero.cpp",
            reference.replace("best = -1000", "best = 0") + &format!("// {edits}\n"),
        );
        assert_eq!(bench.json("judge ./p zero.cpp")["verdict"], "WA");
    };
    let compile = || {
        ["zero.cpp", "p/correct.cpp"]
            .iter()
            .for_each(|source| bench.run(&format!("g++ {source} -std=gnu++17 {BOJ_FLAGS}")))
    };
    let (ours, theirs) = in_turns(5, judge_anew, compile);
    row(
        "A first `judge` that fails a sample",
        &ms(ours),
        &format!("compiling it and the reference: {}", ms(theirs)),
        (ours / theirs, "×"),
        Target::AtMost(1.5),
    );
    first_judging(bench, &reference);
}

/// A right program on a problem whose tests are still to be made.
fn first_judging(bench: &Bench, reference: &str) {
    let mut edits = 0;
    let judge_anew = || {
        edits += 1;
        for source in ["p/correct.cpp", "right.cpp"] {
            bench.write(source, format!("{reference}// {source}, {edits}\n"));
        }
        assert_eq!(bench.json("judge ./p right.cpp")["verdict"], "AC");
    };
    let compile = || {
        for source in ["right.cpp", "p/correct.cpp"] {
            bench.run(&format!("g++ {source} -std=gnu++17 {BOJ_FLAGS}"));
        }
    };
    let (ours, theirs) = in_turns(3, judge_anew, compile);
    row(
        "A first `judge` that passes",
        &ms(ours),
        &format!("compiling it and the reference: {}", ms(theirs)),
        (ours / theirs, "×"),
        Target::AtMost(1.5),
    );
}

fn walk(folder: &std::path::Path) -> Vec<String> {
    let paths = std::fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| {
            if path.is_dir() {
                walk(&path)
            } else {
                vec![path.display().to_string()]
            }
        })
        .collect()
}
