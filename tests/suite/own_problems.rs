//! Any problem at all: from flags, and from a folder that `new` makes.

use crate::home::{Home, needs};

const LIST: &str = "--spec 'N:1..100; A:-1000..1000 * N'";
/// The greatest sum of a stretch that is not empty.
const SLOW: &str = program!("own_problems/slow.py");
/// It allows the empty stretch.
const MINE: &str = program!("own_problems/mine.py");

fn home() -> Home {
    let home = Home::new();
    home.write("slow.py", SLOW).write("mine.py", MINE);
    home
}

#[test]
fn a_reference_and_a_description_are_enough() {
    needs!("python3");
    let result = home().json(1, &format!("find mine.py --ref slow.py {LIST} --runs 1000"));
    assert!(
        result["input"] == "1\n-1\n" && result["minimal"] == "proved",
        "{result}"
    );
}

#[test]
fn without_a_validator_only_generated_inputs_are_reported() {
    needs!("python3");
    let home = home();
    home.write(
        "gen.py",
        program!("own_problems/without_validator_only_generated/gen.py"),
    );
    let result = home.json(1, "find mine.py --ref slow.py --gen gen.py --runs 200");
    assert!(
        result["input"] == "3\n-70 -70 -70\n" && result["minimal"] == "no",
        "{result}"
    );
}

#[test]
fn a_graph_shrinks_with_its_counts_in_step() {
    needs!("python3");
    let home = Home::new();
    let degrees = "n, m = map(int, input().split())\nends = [x for _ in range(m) for x in input().split()[:2]]\nmost = max(map(ends.count, ends))\n";
    home.write("ref.py", format!("{degrees}print(most)"))
        .write("mine.py", format!("{degrees}print(min(most, 6))"));
    let spec = "N:2..60 M:N-1..min(200,N*(N-1)/2); graph N M connected simple w:1..100";
    let input = home.json(
        1,
        &format!("find mine.py --ref ref.py --spec '{spec}' --runs 3000"),
    )["input"]
        .clone();
    assert!(input.as_str().unwrap().starts_with("8 7\n"), "{input}");
    banrye::Spec::parse(spec)
        .unwrap()
        .validate(input.as_str().unwrap().as_bytes())
        .unwrap();
}

#[test]
fn several_right_answers_need_a_tolerance_or_a_checker() {
    needs!("python3");
    let home = Home::new();
    home.write("third.py", "print(int(input()) / 3)")
        .write("short.py", "print('%.4f' % (int(input()) / 3))");
    let compare = |how, code| {
        home.json(
            code,
            &format!("find short.py --ref third.py --spec N:1..50 --runs 100 --compare {how}"),
        )
    };
    compare("float:1e-3", 0);
    compare("float:1e-6", 1);
    compare("tokens", 1);
    compare("float:x", 2);

    home.write("first.py", "print(1, int(input()) - 1)")
        .write("halves.py", "n = int(input())\nprint(n // 2, n // 2)");
    let checker = program!("own_problems/several_right_answers_need/checker.py");
    let find = |spec| {
        home.write("check.py", checker).run(&format!(
            "find halves.py --ref first.py --checker check.py --spec '{spec}' --runs 100"
        ))
    };
    find("N:2..12 where N % 2 == 0").says(0, &["All 6 inputs"]);
    find("N:2..12").says(1, &["bad sum", "1 │ 3"]);
}

#[test]
fn lines_compare_more_strictly_than_tokens() {
    needs!("python3");
    let home = Home::new();
    home.add_problem(2.0, 64)
        .write("add/tests/sample_1.out", "1 2\n")
        .write("a.py", "print(1)\nprint('', 2)");
    home.run("judge ./add a.py --compare tokens").says(0, &[]);
    home.write("a.py", "print(1)\nprint(2)")
        .run("judge ./add a.py --compare lines")
        .says(1, &["Presentation Error"]);
}

#[test]
fn a_slow_reference_confines_the_search() {
    needs!("python3");
    let home = Home::new();
    // The reference gets a fortieth of the time for one input, and the search ends by its runs.
    let count =
        "import time\nn = int(input())\nif n > 3: time.sleep(600)\nprint(sum(range(n + 1)))";
    home.write("count.py", count)
        .write("formula.py", "n = int(input())\nprint(n * (n + 1) // 2)");
    home.run("find formula.py --ref count.py --spec N:1..10^15 --runs 5 --time 200")
        .says(0, &["too slow for large inputs"]);
}

#[test]
fn the_problems_own_faults_are_never_the_users() {
    needs!("python3");
    let home = home();
    home.write("crash.py", "print(1 // (int(input()) - 2) * 0)")
        .write("zero.py", "print(0)")
        .write("broken.py", "def");
    home.write("fail.py", "raise SystemExit('no seed')");
    let cases = [
        (
            "--ref crash.py --spec N:1..5",
            "reference",
            "ZeroDivisionError",
        ),
        (
            "--ref broken.py --spec N:1..5",
            "reference",
            "does not compile",
        ),
        ("--ref zero.py --gen fail.py", "generator", "no seed"),
        (
            "--ref zero.py --spec 'N:1..5 where N > 7'",
            "spec",
            "no input satisfies",
        ),
        ("--ref zero.py --spec 'N:1..5; A:1..M'", "spec", "column 14"),
        ("--ref slow.py", "problem", "--spec"),
        (
            "--ref mine.py --spec 'N:1..1; A:1..5' --checker crash.py",
            "checker",
            "EOFError",
        ),
    ];
    for (flags, kind, cause) in cases {
        assert_eq!(
            home.run(&format!("find zero.py {flags} --json"))
                .says(2, &[cause])
                .json()["error"]["kind"],
            kind,
            "{flags}"
        );
    }
}

#[test]
fn new_makes_a_folder_that_every_command_takes() {
    needs!("python3");
    let home = home();
    home.write("1.in", "\u{feff}3\r\n2 -1 2")
        .write("1.out", "3");
    let new = format!(
        "new stretch --title '연속합' --ref slow.py {LIST} --sample 1.in 1.out --time-limit 1"
    );
    home.run(&new).says(0, &["banrye judge ./stretch"]);
    assert!(
        home.read("stretch/problem.toml").starts_with("# ")
            && home.read("stretch/problem.toml").contains("\nformat = 1\n")
    );
    home.run("show stretch")
        .says(0, &["연속합", "1 s", "2 -1 2"]);
    assert_eq!(
        home.feed("solve stretch", home.run("gen stretch --size small").out)
            .code,
        0
    );
    home.feed("validate stretch", "1\n1001")
        .says(1, &["line 2"]);
    let report = home
        .run("judge stretch slow.py")
        .says(0, &["stretch 연속합", "banrye find ./stretch"]);
    assert!(!report.out.contains("BOJ"));
    home.write("stretch/mine.py", MINE)
        .run("find stretch/mine.py --runs 1000")
        .says(1, &["2 │ -1"]);

    home.run(&new).says(2, &["already exists"]);
    home.run(&format!("{new} --force"))
        .says(0, &["stretch.old1"]);
    assert_eq!(home.read("stretch.old1/mine.py"), MINE);
}

#[test]
fn a_malformed_folder_is_named_with_its_line() {
    let home = Home::new();
    let cases = [
        ("format = 1\ntime_limit = 'fast'", "line 2"),
        ("format = 1\n\ntitel = 'x'", "line 3"),
        ("format = 1\nreference = 'absent.py'", "absent.py"),
        ("format = 2\nshape = 'new'", "newer banrye"),
        ("title = 'x'", "format = 1"),
    ];
    for (manifest, cause) in cases {
        home.write("p/problem.toml", manifest)
            .run("show ./p")
            .says(2, &["p/problem.toml", cause]);
    }
}

#[test]
fn a_careless_generator_is_not_the_programs_fault() {
    needs!("python3");
    let home = home();
    home.write("gen.py", "print(2)\nprint('1 2 ')")
        .write("strict.py", SLOW.replace("split()", "split(' ')"));
    home.run(&format!(
        "find strict.py --ref slow.py --gen gen.py {LIST} --runs 100"
    ))
    .says(0, &["same input for different seeds"]);
    home.run("find strict.py --ref slow.py --gen gen.py --runs 5")
        .says(1, &["ends in a space"]);
}

#[test]
fn with_no_reference_crashes_are_still_found() {
    needs!("python3");
    let home = Home::new();
    home.write("in", "3")
        .write("out", "3")
        .run("new echo --spec N:1..50 --sample in out")
        .says(0, &[]);
    home.write("crash.py", "print(list(range(40))[int(input())])")
        .write("unseen.py", "print(3)");
    home.run("judge echo crash.py").says(1, &["Runtime Error"]);
    let result = home.json(1, "find echo crash.py --runs 100");
    assert!(
        result["input"] == "40\n" && result["minimal"] == "local",
        "{result}"
    );
    home.run("judge echo unseen.py")
        .says(0, &["only crashes and broken limits"]);
    home.run("find echo unseen.py --runs 100")
        .says(2, &["could not be checked", "--ref"]);
}

#[test]
fn an_interactive_problem_is_refused_even_with_a_checker_and_no_reference() {
    let home = Home::new();
    home.write(
        "p/problem.toml",
        "format = 1\ninteractive = true\ninput = 'N:1..3'\nchecker = 'c.py'",
    );
    home.write("p/c.py", "")
        .write("a.py", "exit(1)")
        .run("find ./p a.py")
        .says(2, &["interactive"]);
}

const SKIPS_777: &str =
    "n = int(input())\nprint(sum(int(x) for x in input().split() if int(x) != 777))\n";

fn sum_problem() -> Home {
    let home = Home::new();
    home.write("ref.py", "input()\nprint(sum(map(int, input().split())))\n")
        .write("mine.py", SKIPS_777)
        .write("gen.py", program!("own_problems/sum_problem/gen.py"));
    home
}

#[test]
fn the_report_says_whether_the_generator_or_the_description_made_it() {
    needs!("python3");
    let both = "find mine.py --ref ref.py --gen gen.py --spec 'N:1..30; A:1..10^9 * N' --runs 300";
    let found = sum_problem().json(1, both);
    assert_eq!(
        (&found["made_by"], &found["input"]),
        (&"generator".into(), &"1\n777\n".into())
    );
    assert!(found["generator_seed"].is_u64());
    let home = sum_problem();
    home.write("mine.py", SKIPS_777.replace("777", "1"))
        .run(both)
        .says(1, &["The input description made this counterexample"]);
}

#[test]
fn with_a_generator_alone_the_smaller_input_is_shown_beside_its_own() {
    needs!("python3");
    let home = sum_problem();
    let found = home.json(1, "find mine.py --ref ref.py --gen gen.py --runs 50");
    assert!(found["input"].as_str().unwrap().split_whitespace().count() > 20);
    assert_eq!(
        std::fs::read_to_string(found["input_file"].as_str().unwrap()).unwrap(),
        found["input"]
    );
    assert_eq!(
        (&found["minimal"], &found["unchecked"]["input"]),
        (&"no".into(), &"1\n777\n".into())
    );
    home.run("find mine.py --ref ref.py --gen gen.py --runs 50")
        .says(
            1,
            &[
                "not known to be valid",
                "rests on the generator's own input",
            ],
        );
}

#[test]
fn a_bounded_sum_blames_no_right_program_and_accepts_no_quadratic_one() {
    needs!("python3");
    let home = Home::new();
    let program = |count: &str| {
        format!(
            "for _ in range(int(input())):\n    input()\n    a = input().split()\n    print({count})\n"
        )
    };
    home.write("ref.py", program("len(set(a))")).write(
        "slow.py",
        program("sum(a.index(x) == at for at, x in enumerate(a))"),
    );
    let problem = "--ref ref.py --time-limit 0.5 --spec 'T:1..10^5; repeat T { N:1..10^5; A:1..10^9 * N } where sum(N) <= 10^5'";
    assert_eq!(
        home.json(0, &format!("judge ref.py {problem}"))["largest_input"]["at_limits"],
        true
    );
    assert_eq!(
        home.json(1, &format!("judge slow.py {problem}"))["verdict"],
        "TLE"
    );
}

#[test]
fn nocase_compares_tokens_whatever_their_case() {
    needs!("python3");
    let home = Home::new();
    home.write("ref.py", "print('YES', 0.5)")
        .write("lower.py", "print('yes\\n0.5')")
        .write("near.py", "print('Yes 0.5001')");
    for (program, compare, code) in [
        ("lower", "tokens", 1),
        ("lower", "nocase", 0),
        ("near", "nocase", 1),
        ("near", "nocase,float:0.01", 0),
    ] {
        home.feed(
            &format!("run {program}.py --ref ref.py --spec N:1..2 --compare {compare}"),
            "1",
        )
        .says(code, &[]);
    }
}

#[test]
fn a_test_too_large_for_the_reference_still_shows_a_time_out() {
    needs!("python3");
    let home = Home::new();
    home.write(
        "slow.py",
        "n = int(input())\nwhile n == 10 ** 9: pass\nprint(n)",
    )
    .write("fast.py", "print(input())");
    let judge = |file| {
        home.run(&format!(
            "judge {file} --ref slow.py --spec N:1..10^9 --time-limit 0.1"
        ))
    };
    judge("slow.py").says(1, &["Time Limit Exceeded", "1000000000"]);
    judge("fast.py").says(0, &["too slow for"]);
}

#[test]
fn a_reference_that_never_prints_judges_nothing() {
    needs!("python3");
    let home = Home::new();
    home.write("ref.py", "def solve(n): return n")
        .write("a.py", "def solve(n): return 0")
        .write("b.py", "print(1)");
    for command in ["judge a.py", "find a.py --runs 50", "find b.py --runs 50"] {
        home.run(&format!("{command} --ref ref.py --spec N:1..99"))
            .says(2, &["never prints"]);
    }
    home.write("ref.py", "if int(input()) > 50: print(1)")
        .run("judge ref.py --ref ref.py --spec N:1..99")
        .says(0, &[]);
}

#[test]
fn a_checker_asks_for_a_reference_only_if_it_reads_the_answer() {
    needs!("python3");
    let home = Home::new();
    let search = "find a.py --spec N:1..5 --checker check.py";
    let checker = |other: u8| {
        format!(
            "import sys\nassert int(open(sys.argv[2]).read()) == int(open(sys.argv[{other}]).read())"
        )
    };
    home.write("a.py", "print(min(int(input()), 4))")
        .write("check.py", checker(3));
    home.run(search).says(2, &["--ref"]);
    assert_eq!(
        home.write("check.py", checker(1)).json(1, search)["input"],
        "5\n"
    );
}
