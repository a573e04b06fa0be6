//! A collection of 10,000 problems.

use crate::bench::{Bench, Target, in_turns, ms, on_one_core, row};
use crate::find::{loop_rate, rate_row, search_rate};

pub fn collection(bench: &Bench) {
    for id in 30_000..40_000 {
        let metadata = format!(
            "title: \"문제 {id}\"\ntimeLimitMs: 1000\nmemoryLimitMb: 256\nisSpecialJudge: false\n"
        );
        bench.write(&format!("stock/testcase/boj/{id}/metadata.yaml"), metadata);
    }
    bench.write(
        "stock/testcase/boj/35000/correct_a.cpp",
        bench.read("stretch.cpp"),
    );
    bench.write(
        "stock/testcase/boj/35000/generator_a.cpp",
        bench.read("stretch_generator.cpp"),
    );
    bench.write("7", "7").run("banrye library add stock");

    let timed = |work, ours: &str, (beside, theirs): (&str, &str), rounds, most| {
        let (ours, theirs) = in_turns(rounds, || bench.drain(ours), || bench.drain(theirs));
        row(
            work,
            &ms(ours),
            &format!("{beside}: {}", ms(theirs)),
            (ours / theirs, "×"),
            Target::AtMost(most),
        );
    };
    let [with, without] = ["data", "none"].map(|data| {
        format!(
            "env XDG_DATA_HOME={} banrye solve 2661 < 7",
            bench.path(data).display()
        )
    });
    timed(
        "`solve 2661`, with the collection added",
        &with,
        ("without", &without),
        501,
        1.1,
    );
    timed(
        "`show` on one of its problems, by number",
        "banrye show 37777",
        ("`solve 2661`", "banrye solve 2661 < 7"),
        501,
        1.1,
    );
    timed(
        "`list`",
        "banrye list",
        ("`grep -r`", "grep -r title: stock"),
        21,
        1.0,
    );

    let generator = bench.build("stretch_generator.cpp");
    let program = bench.build("stretch.cpp");
    let afresh = |seed| {
        bench.write("in", bench.output(&format!("{generator} {seed}")));
        // One program stands for both the reference and the user's.
        assert_eq!(
            bench.output(&format!("{program} < in")),
            bench.output(&format!("{program} < in"))
        );
    };
    let (ours, theirs) = on_one_core(|| {
        (
            search_rate(bench, "35000 stretch.cpp --jobs 1"),
            loop_rate(afresh),
        )
    });
    rate_row(
        "`find` on one of its problems, on one core",
        ours,
        ("afresh", theirs),
        Target::AtLeast(10.0),
    );
}
