//! `why` as a tutor: the condition, the trap, the first wrong value, larger fixes, and steps that can be read.

use serde_json::Value;

use crate::home::{Home, needs};
use crate::why::{marked_line, page_data, why};

const LIST: &str = "N:1..8; A:0..9 * N";

#[track_caller]
fn assert_trap(
    kind: &str,
    program: (&str, &str),
    reference: &str,
    spec: &str,
    input: &str,
) -> Value {
    let report = why(&Home::new(), program, reference, spec, input, "--fix");
    let trap = &report["traps"][0];
    assert_eq!(
        (&trap["kind"], &trap["line"]),
        (&kind.into(), &marked_line(program.1).into()),
        "{report}"
    );
    assert_eq!(report["lines"][0]["line"], trap["line"]);
    assert!(report["fix"]["source"].is_string(), "{report}");
    report
}

#[test]
fn traps_of_python_are_named_and_cured() {
    needs!("python3");
    let seats = "N:1..3 M:1..4; repeat M { r:0..N-1 c:0..2 }";
    assert_trap(
        "shared-rows",
        ("a.py", program!("mistakes/shared_rows.py")),
        program!("mistakes/seats.py"),
        seats,
        "2 1\n0 0\n",
    );
    assert_trap(
        "round-to-even",
        ("a.py", program!("mistakes/halves.py")),
        "print((sum(map(int, input().split())) + 1) // 2)",
        "a:0..99 b:0..99",
        "0 1\n",
    );
    let chatty = assert_trap(
        "debug-output",
        ("a.py", program!("mistakes/chatty.py")),
        "n = int(input()); print(n * (n + 1) * (2 * n + 1) // 6)",
        "N:1..300",
        "1\n",
    );
    assert_eq!(chatty["condition"]["text"], "every input");
    let unreduced = assert_trap(
        "missing-modulus",
        ("a.py", program!("mistakes/unreduced.py")),
        "print(pow(3, int(input()), 10007))",
        "N:1..60",
        "9\n",
    );
    assert_eq!(unreduced["condition"]["text"], "N ≥ 9");
}

#[test]
fn traps_of_the_other_languages_are_named_and_cured() {
    needs!("python3", "gcc", "g++", "javac", "node");
    assert_trap(
        "scanned-grid",
        ("a.c", program!("mistakes/spreading.c")),
        program!("mistakes/spreading.py"),
        "N:1..5; matrix N N 0..1",
        "3\n1 0 0\n0 0 0\n0 0 0\n",
    );
    assert_trap(
        "early-division",
        ("a.cpp", program!("mistakes/percent.cpp")),
        "p, w = map(int, input().split()); print(100 * w // p)",
        "P:1..99 W:0..P",
        "2 1\n",
    );
    assert_trap(
        "boxed-equality",
        ("Main.java", program!("mistakes/Boxed.java")),
        "a, b = input().split(); print(int(a == b))",
        "a:126..131 b:126..131",
        "128 128\n",
    );
    let best = assert_trap(
        "first-extreme",
        ("a.js", program!("mistakes/best.js")),
        "input(); print(max(map(int, input().split())))",
        "N:1..4; A:-9..9 * N",
        "1\n-1\n",
    );
    assert_eq!(best["condition"]["text"], "every value of A is negative");
}

#[test]
fn a_wrong_idea_is_traced_to_the_condition_that_turns_wrongly() {
    needs!("python3", "gcc", "javac", "node");
    let anagrams = "a, b = input().split(); print('yes' if sorted(a) == sorted(b) else 'no')";
    for (name, source, input) in [
        ("a.py", program!("mistakes/same_letters.py"), "ac bb\n"),
        ("a.c", program!("mistakes/same_letters.c"), "aab abb\n"),
        (
            "Main.java",
            program!("mistakes/SameLetters.java"),
            "ac bb\n",
        ),
        ("a.js", program!("mistakes/same_letters.js"), "aab abb\n"),
    ] {
        let spec = "a:[a-c]{1,5} b:[a-c]{1,5}";
        let report = why(&Home::new(), (name, source), anagrams, spec, input, "");
        let first = &report["lines"][0];
        assert_eq!(first["line"], marked_line(source), "{report}");
        assert!(
            first["reason"].as_str().unwrap().contains("wrong turn"),
            "{report}"
        );
    }
}

#[test]
fn a_wrong_formula_is_traced_to_the_line_that_works_it_out() {
    needs!("python3");
    let source = program!("mistakes/other_formula.py");
    let reference = "n = int(input()); print(n * (n + 1) * (2 * n + 1) // 6)";
    let report = why(
        &Home::new(),
        ("a.py", source),
        reference,
        "N:1..300",
        "3\n",
        "",
    );
    assert_eq!(report["lines"][0]["line"], marked_line(source), "{report}");
    assert!(
        report["lines"][0]["reason"]
            .as_str()
            .unwrap()
            .contains("`cells`")
    );
}

#[test]
fn neither_the_test_of_a_flag_nor_its_namesake_is_blamed() {
    needs!("python3");
    let source = program!("mistakes/flag_printed.py");
    let reference = "n = int(input()); print('yes' if all(n % d for d in range(2, n)) else 'no')";
    let report = why(
        &Home::new(),
        ("a.py", source),
        reference,
        "N:2..999",
        "9\n",
        "",
    );
    let lines = Vec::from_iter(
        report["lines"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| &it["line"]),
    );
    assert_eq!(lines, [marked_line(source)], "{report}");
}

#[test]
fn a_program_that_reads_one_case_of_many_gets_its_loop() {
    needs!("python3");
    assert_trap(
        "one-case",
        ("a.py", program!("mistakes/first_case.py")),
        "for line in open(0): a, b = map(int, line.split()); print(a * b)",
        "repeat 1..5 { a:1..9 b:1..9 }",
        "1 2\n3 4\n",
    );
}

#[test]
fn a_condition_needs_no_source() {
    needs!("python3", "rustc");
    let report = why(
        &Home::new(),
        ("a.rs", program!("mistakes/ties.rs")),
        "print(input())",
        LIST,
        "2\n4 4\n",
        "",
    );
    let condition = &report["condition"];
    assert_eq!(condition["text"], "two values of A are equal");
    assert!(
        condition["failing"].as_u64() > Some(20) && condition["passing"].as_u64() > Some(20),
        "{condition}"
    );
    assert_eq!(
        report["patterns"][0],
        "When it is wrong, your answer is too small, and never too large."
    );
}

#[test]
fn a_table_is_paired_with_the_references_across_a_shift_and_gets_its_missing_term() {
    needs!("python3", "g++");
    let home = Home::new();
    let source = program!("mistakes/stairs.py");
    home.write("a.py", source)
        .write("ref.cpp", program!("mistakes/stairs.cpp"))
        .write("in", "3\n1 9 1\n");
    let command = "why a.py --ref ref.cpp --spec 'N:1..9; A:1..9 * N' --input in --time 200";
    let report = home.json(1, &format!("{command} --fix"));
    assert_eq!(
        report["divergence"],
        serde_json::json!({"variable": "best[3]", "line": marked_line(source), "yours": "2", "right": "9"})
    );
    assert!(
        report["fix"]["source"]
            .as_str()
            .unwrap()
            .contains("best[i - 1]"),
        "{report}"
    );
    home.run(command).says(
        1,
        &[
            "Line 5 sets `best[3]` to 2, where the right program has 9.",
            "[2]",
            "[9]",
        ],
    );

    // A reference with nothing like it gives no such claim.
    home.write(
        "ref.py",
        "input()\na = b = 0\nfor x in input().split(): a, b = b, max(b, a + int(x))\nprint(b)",
    );
    assert_eq!(
        home.json(1, &command.replace("ref.cpp", "ref.py"))["divergence"],
        Value::Null
    );
}

#[test]
fn a_fix_may_be_two_edits_a_moved_statement_or_a_guard() {
    needs!("python3");
    let fix = |source, reference, spec, input| {
        let report = why(
            &Home::new(),
            ("a.py", source),
            reference,
            spec,
            input,
            "--fix",
        );
        report["fix"]["source"]
            .as_str()
            .unwrap_or_else(|| panic!("{report}"))
            .to_owned()
    };
    let slips = program!("mistakes/two_slips.py");
    let counting = "input(); a = list(map(int, input().split())); print(sum(x <= 3 for x in a), sum(x >= 7 for x in a))";
    assert_eq!(
        fix(slips, counting, LIST, "1\n3\n"),
        slips.replace("< 3", "<= 3").replace("> 7", ">= 7")
    );
    let moved = fix(
        program!("mistakes/late_test.py"),
        program!("mistakes/late_test_ref.py"),
        LIST,
        "1\n0\n",
    );
    assert!(moved.contains("total += 1\n    if value == 0:"), "{moved}");
    let primes =
        "n = int(input()); print('yes' if n > 1 and all(n % k for k in range(2, n)) else 'no')";
    let guarded = fix(program!("mistakes/lonely.py"), primes, "N:1..500", "1\n");
    assert!(
        guarded.contains("if n == 1:\n    print(\"no\")"),
        "{guarded}"
    );
}

fn recorded(name: &str, source: &str) -> Value {
    let home = Home::new();
    why(
        &home,
        (name, source),
        "print(input())",
        "N:2..9",
        "2",
        "--html why.html",
    );
    page_data(&home, "why.html")["explanation"].take()
}

fn sentences(run: &Value) -> Vec<&str> {
    run["steps"]
        .as_array()
        .unwrap()
        .iter()
        .map(|step| step["text"].as_str().unwrap())
        .collect()
}

fn names(step: &Value) -> Vec<&str> {
    step["panels"][0]["variables"]
        .as_array()
        .unwrap()
        .iter()
        .map(|it| it["name"].as_str().unwrap())
        .collect()
}

#[test]
fn steps_show_structs_and_keys_fold_a_filling_and_give_the_rounds() {
    needs!("python3", "g++");
    let run = recorded("a.cpp", program!("mistakes/steps.cpp"));
    let told = sentences(&run);
    for wanted in [
        "Line 10: fills far",
        "Line 12: edges[0] = {to: 2, cost: 7}",
        "Line 13: three = (1, 2, 2)",
        "Line 15: ages[kim] = 2",
    ] {
        assert!(told.contains(&wanted), "{wanted}: {told:?}");
    }
    let rounds = &run["own"]["rounds"];
    assert_eq!(rounds["title"], "After each round of the loop on line 16");
    let row = |round: usize| {
        Vec::from_iter(
            rounds["boards"][round]["variables"][0]["rows"][1]
                .as_array()
                .unwrap()
                .iter()
                .map(|cell| cell[0].as_str().unwrap()),
        )
    };
    assert_eq!(
        [row(0), row(1), row(2)],
        [
            ["999", "999", "999", "…"],
            ["998", "999", "999", "…"],
            ["997", "998", "999", "…"]
        ]
    );
}

#[test]
fn a_constructor_and_a_return_keep_to_their_own_frames() {
    needs!("python3", "javac");
    let java = recorded("Main.java", program!("mistakes/Steps.java"));
    let told = sentences(&java);
    let inside = told
        .iter()
        .position(|text| text.starts_with("Line 7"))
        .unwrap();
    assert_eq!(names(&java["steps"][inside]), ["given"]);
    assert_eq!(
        told[inside + 1],
        "Line 13: back from the call · point = (4)"
    );

    let python = recorded("a.py", program!("mistakes/steps.py"));
    let told = sentences(&python);
    let returning = told
        .iter()
        .position(|text| text.starts_with("Line 2"))
        .unwrap();
    assert_eq!(names(&python["steps"][returning]), ["x"]);
    assert_eq!(
        told[returning..returning + 2],
        [
            "Line 2: return 2 * x",
            "Line 7: back from the call · found[0] = 6"
        ]
    );
}

#[test]
fn any_problem_with_a_reference_is_explained_by_it() {
    needs!("python3");
    let home = Home::new();
    let solution = "a, b = map(int, input().split())\ntotal = a + b\nprint(total)\n";
    home.write("sum.py", solution)
        .run("new sum --spec 'a:1..9 b:1..9' --ref sum.py")
        .says(0, &[]);
    assert_eq!(home.run("show ./sum --solution").says(0, &[]).out, solution);
    home.feed("explain ./sum", "2 3\n")
        .says(0, &["Line 2: total = 5", "Line 3: prints 5"]);
    assert_eq!(
        home.feed("explain ./sum --json", "2 3\n").json()["steps"][1]["text"],
        "Line 2: total = 5"
    );
    home.feed("explain ./sum", "2 30\n")
        .says(2, &["from 1 to 9"]);
    home.add_problem(2.0, 256)
        .feed("explain ./add", "2 3\n")
        .says(2, &["no reference solution"]);
}
