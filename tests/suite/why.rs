//! `why`: the line at fault, the usual traps, a fix, and the steps.

use serde_json::Value;

use crate::home::{Home, in_checkout, needs, on_path};

const LIST: &str = "N:1..8; A:0..9 * N";
/// The length of the longest stretch that never falls.
const LONGEST: &str = program!("why/longest.py");

/// The same in each language, with `<` for `<=` on the line that is marked.
const STRICT: [(&str, &str, &str); 5] = [
    ("python3", "a.py", program!("why/strict.py")),
    ("gcc", "a.c", program!("why/strict.c")),
    ("g++", "a.cpp", program!("why/strict.cpp")),
    ("javac", "Main.java", program!("why/Strict.java")),
    ("node", "a.js", program!("why/strict.js")),
];

pub fn marked_line(source: &str) -> usize {
    1 + source
        .lines()
        .position(|line| line.ends_with(" here"))
        .unwrap()
}

/// `why` on a given input, with time enough for any machine.
pub fn why(
    home: &Home,
    (name, source): (&str, &str),
    reference: &str,
    spec: &str,
    input: &str,
    more: &str,
) -> Value {
    home.write(name, source)
        .write("ref.py", reference)
        .write("in", input);
    home.json(
        1,
        &format!("why {name} --ref ref.py --spec '{spec}' --input in --time 200 {more}"),
    )
}

#[track_caller]
fn assert_blames(report: &Value, source: &str, words: &str) {
    let first = &report["lines"][0];
    let is_right = first["line"] == marked_line(source)
        && first["reason"].as_str().unwrap_or_default().contains(words);
    assert!(
        is_right,
        "{source}\n{}\n{}",
        report["lines"], report["notes"]
    );
}

pub fn page_data(home: &Home, name: &str) -> Value {
    let page = home.read(name);
    serde_json::from_str(
        page.split("id=\"data\">")
            .nth(1)
            .unwrap()
            .split("</script>")
            .next()
            .unwrap(),
    )
    .unwrap()
}

fn shows_the_line_the_fix_and_the_steps(language: usize) {
    let (tool, name, source) = STRICT[language];
    needs!("python3", tool);
    let home = Home::new();
    let report = why(
        &home,
        (name, source),
        LONGEST,
        LIST,
        "3\n4 7 7\n",
        "--fix --html why.html",
    );
    assert_blames(&report, source, "A small change here makes all");
    assert_eq!(
        report["fix"]["source"],
        source.replace("] < a[i]", "] <= a[i]"),
        "{}",
        report["notes"]
    );
    assert!(report["fix"]["diff"].as_str().unwrap().contains("\n+ "));
    assert_eq!(home.read(name), source);
    let near = report["nearest"]["input"].as_str().unwrap();
    assert_eq!(
        near.split_whitespace()
            .zip(["3", "4", "7", "7"])
            .filter(|(a, b)| a != b)
            .count(),
        1,
        "{near}"
    );

    let run = &page_data(&home, "why.html")["explanation"];
    let steps = run["steps"].as_array().unwrap();
    let wrong = &steps[run["own"]["firstWrong"].as_u64().unwrap() as usize];
    assert_eq!(wrong["panels"][2]["wrong"], "2\n");
    assert!(
        source
            .lines()
            .nth(wrong["line"].as_u64().unwrap() as usize)
            .unwrap()
            .contains("longest(")
    );
    let value = |step: &Value, name: &str| {
        step["panels"][0]["variables"]
            .as_array()
            .unwrap()
            .iter()
            .find(|it| it["name"] == name)
            .map(|it| it["rows"][0].clone())
    };
    let returning = steps
        .iter()
        .rfind(|step| value(step, "best").is_some())
        .unwrap();
    assert_eq!(
        returning["panels"][1]["frames"].as_array().unwrap().len(),
        2
    );
    let list = value(returning, "a").unwrap();
    assert_eq!([&list[0][0], &list[1][0], &list[2][0]], ["4", "7", "7"]);
    let best = &value(returning, "best").unwrap()[0];
    let setting = &steps[best[2].as_u64().unwrap() as usize];
    assert!(
        setting["text"].as_str().unwrap().ends_with("best = 2"),
        "{setting}"
    );
    assert!(
        source
            .lines()
            .nth(setting["line"].as_u64().unwrap() as usize)
            .unwrap()
            .contains("best = ")
    );
}

#[test]
fn in_python() {
    shows_the_line_the_fix_and_the_steps(0);
}

#[test]
fn in_c() {
    shows_the_line_the_fix_and_the_steps(1);
}

#[test]
fn in_cpp() {
    shows_the_line_the_fix_and_the_steps(2);
}

#[test]
fn in_java() {
    shows_the_line_the_fix_and_the_steps(3);
}

#[test]
fn in_javascript() {
    shows_the_line_the_fix_and_the_steps(4);
}

#[test]
fn the_usual_traps_are_named_at_their_lines() {
    needs!("python3", "javac", "node");
    let home = Home::new();
    let square = "n = int(input()); print(n * n)";
    let read =
        "const a = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/).map(Number);\n";
    let traps = [
        ("a.py", program!("why/deep.py").to_owned(), "print(input())", "N:1..5000", "4000", "recursion limit"),
        ("a.py", "def down(n):\n    return n and down(n - 1) + 1  # here\nprint(down(int(input()) ** 2))\n".to_owned(), "print(int(input()) ** 2)", "N:1..50", "40", "recursion limit"),
("a.py", "n = int(input())\nhalf = n * 2 / 2  # here\nprint(half)\n".to_owned(), "print(input())", "N:1..99", "7", "printed as 7.0"),
        ("Main.java", program!("why/prints_each.java").to_owned(), square, "N:1..10^6", "46341", "overflows"),
        ("a.js", format!("{read}const area = a[0] * a[0]; // here\nconsole.log(String(area));\n"), square, "N:1..10^9", "94906267", "2^53"),
        ("a.js", format!("{read}a.sort(); // here\nconsole.log(a[0]);\n"), "print(min(map(int, input().split())))", "A:1..99 B:1..99", "2 10", "as strings"),
        ("a.py", program!("why/total_not_reset.py").to_owned(), "for _ in range(int(input())): print(sum(map(int, input().split())))", "T:1..5; repeat T { A:0..9 B:0..9 }", "2\n1 2\n3 4", "case before"),
    ];
    for (name, source, reference, spec, input, words) in traps {
        assert_blames(
            &why(&home, (name, &source), reference, spec, input, ""),
            &source,
            words,
        );
    }
}

#[test]
fn an_endless_loop_is_told_from_a_slow_one() {
    needs!("python3", "gcc");
    let home = Home::new();
    let endless = program!("why/endless.c");
    let report = why(
        &home,
        ("a.c", endless),
        "print((int(input()) + 1) // 2)",
        "N:0..50",
        "3",
        "--time-limit 0.2",
    );
    assert_blames(&report, endless, "does not end");
    assert_eq!(report["growth"], Value::Null);

    let slow = program!("why/slow_lookup.py");
    let report = why(
        &home,
        ("a.py", slow),
        "print(input())",
        "K:1..200000",
        "200000",
        "--time-limit 0.1",
    );
    assert_blames(&report, slow, "looks through the whole list");
    assert_eq!(report["growth"]["of"], "K");
    assert!(
        report["growth"]["summary"]
            .as_str()
            .unwrap()
            .ends_with("at K = 200,000.")
    );
}

#[test]
fn memory_is_traced_to_the_line_that_takes_it() {
    needs!("python3", "g++");
    let home = Home::new();
    let python = program!("why/many_rows.py");
    let cpp = program!("why/fills_table.cpp");
    for (name, source, words) in [("a.py", python, " MB"), ("a.cpp", cpp, "takes the memory")] {
        assert_blames(
            &why(
                &home,
                (name, source),
                "print(input())",
                "N:1..9000",
                "9000",
                "--memory-limit 32",
            ),
            source,
            words,
        );
    }
}

#[test]
fn a_fix_that_only_fits_the_small_inputs_is_not_offered() {
    needs!("python3");
    let home = Home::new();
    let twice_wrong = "n = int(input())\nprint(min(n, 900000) + 1)\n";
    let report = why(
        &home,
        ("a.py", twice_wrong),
        "print(input())",
        "N:1..10^9",
        "5",
        "--fix",
    );
    assert_eq!(
        (&report["lines"][0]["line"], &report["fix"]),
        (&2.into(), &Value::Null)
    );
    assert!(report["notes"].to_string().contains("small edits fixes it"));
}

#[test]
fn what_cannot_be_looked_into_gets_the_counterexample_and_the_reason() {
    needs!("python3", "gcc", "rustc");
    let home = Home::new();
    let macros = program!("why/macros.c");
    let shy = "import sys\nprint(input() if len(sys.argv) > 1 else 0)\n";
    let rust = "fn main() {\n    let none: Vec<u8> = Vec::new();\n    println!(\"{}\", none[0]); // here\n}\n";
    for (name, source, reason) in [
        ("a.c", macros, "not examined"),
        ("a.py", shy, "passes this input"),
        ("a.rs", rust, "only what the crash"),
    ] {
        let report = why(&home, (name, source), "print(input())", "N:1..9", "5", "");
        assert_eq!(report["input"], "5\n");
        assert!(
            report["notes"].to_string().contains(reason),
            "{name}: {report}"
        );
        assert_eq!(
            report["lines"][0]["line"].as_u64(),
            (name == "a.rs").then_some(3)
        );
    }
}

#[test]
fn judge_and_find_end_with_a_why_that_works() {
    needs!("python3");
    let home = Home::new();
    home.write("a.py", STRICT[0].2)
        .write("ref.py", LONGEST)
        .write("in", "1\n5\n");
    for (command, more) in [("judge", ""), ("find", "--runs 300")] {
        let told = home
            .run(&format!(
                "{command} a.py --ref ref.py --spec '{LIST}' {more}"
            ))
            .says(1, &[]);
        let last = told
            .out
            .lines()
            .last()
            .unwrap()
            .trim()
            .strip_prefix("banrye why ")
            .unwrap();
        home.run(&format!("why {last} --runs 300 --lang ko")).says(
            1,
            &[
                "살펴볼 곳\n  4 │ if a[i - 1]",
                "통과하는 입력 중 가장 비슷한 것",
            ],
        );
    }
    home.run(&format!("why a.py --ref ref.py --spec '{LIST}' --input in"))
        .says(0, &["passes this input"]);
    home.feed(
        &format!("why a.py --ref ref.py --spec '{LIST}' --input -"),
        "9\n",
    )
    .says(2, &["from 1 to 8"]);

    // Stored tests alone will do.
    home.add_problem(2.0, 256)
        .write("sum.py", "a, b = map(int, input().split())\nprint(a * b)\n");
    assert_eq!(
        home.json(1, "why ./add sum.py --time 200")["lines"][0]["line"],
        2
    );
}

#[test]
fn a_long_run_is_folded_round_its_first_wrong_token() {
    needs!("python3");
    let home = Home::new();
    let source = "for i in range(int(input())):\n    print(i if i != 1500 else -1)\n";
    why(
        &home,
        ("a.py", source),
        "for i in range(int(input())): print(i)",
        "N:1..3000",
        "3000",
        "--html why.html",
    );
    let run = &page_data(&home, "why.html")["explanation"];
    let steps = run["steps"].as_array().unwrap();
    assert!(steps.len() <= 600 && run["notes"][0].as_str().unwrap().contains("6,000 steps"));
    assert_eq!(
        steps[run["own"]["firstWrong"].as_u64().unwrap() as usize]["text"],
        "Line 2: prints -1"
    );
    assert_eq!(steps.last().unwrap()["text"], "Line 2: prints 2999");
}

#[test]
fn the_steps_show_a_sized_vector_and_never_run_the_programs_own_repr() {
    needs!("python3", "g++");
    let home = Home::new();
    let cpp = program!("why/values.cpp");
    let python = program!("why/values.py");
    for (name, source, parts) in [
        ("a.cpp", cpp, ["a[1] = 7", "s = 합"]),
        ("a.py", python, ["[node]", "prints 0"]),
    ] {
        why(
            &home,
            (name, source),
            "print(input())",
            "N:2..9",
            "2",
            "--html why.html",
        );
        let steps = page_data(&home, "why.html")["explanation"]["steps"].to_string();
        assert!(
            parts.iter().all(|part| steps.contains(part)) && !steps.contains("__repr__"),
            "{steps}"
        );
    }
}

#[test]
fn the_page_works_in_a_browser() {
    needs!("python3", "node", "chromium");
    if !crate::home::can_use(
        "playwright-core",
        std::path::Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("node_modules/playwright-core")
            .is_dir(),
    ) {
        return;
    }
    let home = Home::new();
    let source = program!("why/markup.py");
    home.write("<img src=x onerror=alert(1)>.py", source)
        .write("ref.py", "print(input())");
    for lang in ["en", "ko"] {
        home.run(&format!("why '<img src=x onerror=alert(1)>.py' --ref ref.py --spec N:1..9 --runs 9 --fix --lang {lang} --html pages/why-{lang}.html")).says(1, &[]);
    }
    let arguments = format!(
        "{} '{}' pages",
        in_checkout("tests/browser/pages.mjs"),
        on_path("chromium").unwrap().display()
    );
    home.other("node", &arguments).says(0, &["2 pages work"]);
}
