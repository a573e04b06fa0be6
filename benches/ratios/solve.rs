//! `solve`, beside the usual programs and the system's own tools.

use std::fmt::Write as _;
use std::hint::black_box;
use std::io::Write;

use banrye::algo::{factor, good_sequence, hanoi};
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

use crate::bench::{Bench, Target, in_turns, ms, row};

fn at_most(work: &str, beside: &str, (ours, theirs): (f64, f64), most: f64) {
    row(
        work,
        &ms(ours),
        &format!("{beside}: {}", ms(theirs)),
        (ours / theirs, "×"),
        Target::AtMost(most),
    );
}

fn start_up(bench: &Bench) {
    let nothing = bench.build("nothing.rs");
    let largest = |id| bench.output(&format!("banrye gen {id} --size max"));
    let inputs = [
        ("1422", largest("1422")),
        ("1914", largest("1914")),
        ("2661", largest("2661")),
        ("12886", largest("12886")),
        ("16496", largest("16496")),
        ("16936", largest("16936")),
        ("29158", (999_983u64 * 999_979).to_string()),
    ];
    for (id, input) in inputs {
        bench.write("in", input);
        let times = in_turns(
            501,
            || bench.run(&format!("banrye solve {id} < in")),
            || bench.run(&format!("{nothing} < in")),
        );
        at_most(
            &format!("{id}, at the judge's limits"),
            "an empty Rust program",
            times,
            3.0,
        );
    }
}

pub fn commands(bench: &Bench) {
    start_up(bench);
    let solve = |id: &str, input: &str| bench.drain(&format!("banrye solve {id} < {input}"));
    let memory = |work, id, input, most| {
        let megabytes = bench.gnu_time(&format!("banrye solve {id} < {input}")).1;
        row(work, "", "", (megabytes, " MB"), Target::AtMost(most));
    };
    ["20", "28", "4000", "1000000", "10000000"]
        .iter()
        .for_each(|n| _ = bench.write(n, n));

    let java = bench.build("Hanoi.java");
    let (ours, theirs) = in_turns(
        21,
        || solve("11729", "20"),
        || bench.drain(&format!("{java} < 20")),
    );
    row(
        "11729, N = 20",
        &ms(ours),
        &format!("the usual Java: {}", ms(theirs)),
        (theirs / ours, "× faster"),
        Target::AtLeast(25.0),
    );
    let times = in_turns(
        9,
        || solve("11729", "28"),
        || bench.drain("dd if=/dev/zero bs=64k count=16384 status=none"),
    );
    at_most("11729, N = 28, into a pipe", "`dd`", times, 1.15);
    memory("11729, N = 28, memory", "11729", "28", 16.0);

    let usual = bench.build("good_sequence.cpp");
    let times = in_turns(
        3,
        || solve("2661", "1000000"),
        || bench.drain(&format!("{usual} < 4000")),
    );
    at_most("2661, N = 10^6", "the usual C++ for N = 4,000", times, 0.25);
    at_most(
        "2661, N = 10^7",
        "N = 10^6",
        in_turns(5, || solve("2661", "10000000"), || solve("2661", "1000000")),
        15.0,
    );
    memory("2661, N = 10^7, memory", "2661", "10000000", 100.0);

    let mut random = SplitMix64::seed_from_u64(1);
    let mut prime = || {
        (100_000_000_000 + u128::from(random.next_u64()) % 899_000_000_000..)
            .find(|&n| factor::is_prime(n))
            .unwrap()
    };
    (0..30).for_each(|index| {
        _ = bench.write(
            &format!("product{index}"),
            format!("{}\n", prime() * prime()),
        )
    });
    let each =
        |command: &str| (0..30).for_each(|index| bench.run(&format!("{command} < product{index}")));
    at_most(
        "29158, 30 products of two 12-digit primes",
        "`factor`",
        in_turns(5, || each("banrye solve 29158"), || each("factor")),
        1.0,
    );

    let numbers = (0..1_000_000).fold(String::new(), |mut text, _| {
        _ = writeln!(text, "{}", random.next_u64() % 1_000_000_001);
        text
    });
    bench
        .write(
            "counted",
            format!("1000000\n{}", numbers.replace('\n', " ")),
        )
        .write("lines", numbers);
    at_most(
        "16496, 10^6 numbers",
        "`sort`",
        in_turns(
            7,
            || solve("16496", "counted"),
            || bench.drain("sort lines"),
        ),
        1.0,
    );
}

/// The library's traceable code, beside the same code with its observer's calls taken out.
pub fn tracing(_: &Bench) {
    fn moves(disc: u32, from: u8, to: u8, out: &mut impl Write) -> std::io::Result<()> {
        if disc > 0 {
            moves(disc - 1, from, 6 - from - to, out)?;
            out.write_all(&[b'0' + from, b' ', b'0' + to, b'\n'])?;
            moves(disc - 1, 6 - from - to, to, out)?;
        }
        Ok(())
    }
    fn extend(digits: &mut Vec<u8>, n: usize) -> bool {
        digits.len() == n
            || (1..=3).any(|digit| {
                digits.push(digit);
                let back = || digits.iter().rev();
                let repeats = (1..=digits.len() / 2)
                    .any(|block| back().take(block).eq(back().skip(block).take(block)));
                !repeats && extend(digits, n) || digits.pop().is_none()
            })
    }
    // Both write to the same memory, as its placement alone can change the time by a third.
    let text = std::cell::RefCell::new(Vec::new());
    let write = |work: &dyn Fn(&mut Vec<u8>)| {
        let mut text = text.borrow_mut();
        text.clear();
        work(&mut text);
        assert_eq!(text.len(), 4 * ((1 << 22) - 1));
    };
    let traceable = || write(&|text| hanoi::write_recursively(black_box(22), text).unwrap());
    let plain = || {
        write(&|text| {
            moves(
                black_box(22),
                1,
                3,
                &mut std::io::BufWriter::with_capacity(1 << 16, text),
            )
            .unwrap()
        })
    };
    at_most(
        "Hanoi's recursion, N = 22",
        "with no observer",
        in_turns(201, traceable, plain),
        1.1,
    );

    let traceable = || _ = black_box(good_sequence::by_backtracking(black_box(5000)));
    let plain = || assert!(extend(&mut Vec::new(), black_box(5000)));
    at_most(
        "2661's backtracking, N = 5,000",
        "with no observer",
        in_turns(31, traceable, plain),
        1.1,
    );
}
