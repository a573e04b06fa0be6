//! Programs that are one function, as on Programmers.

use serde_json::json;

use crate::home::{Home, needs, runner_here};

const SMALLEST: &str = "--ref ref.py --function solution --spec 'n:1..9 k:1..n; nums:1..99 * n'";

fn home() -> Home {
    let home = Home::new();
    home.write(
        "ref.py",
        "def solution(k, nums):\n    return sorted(nums)[:k]\n",
    );
    home
}

#[test]
fn a_counterexample_is_a_call_in_the_programs_own_language() {
    needs!("python3", "node", "g++", "javac");
    let programs = [
        (
            "a.py",
            program!("functions/chatty.py"),
            "solution([2, 10], 1)",
        ),
        (
            "a.js",
            program!("functions/chatty.js"),
            "solution(1, [2, 10])",
        ),
        (
            "a.cpp",
            program!("functions/types.cpp"),
            "solution(1, {2, 10})",
        ),
        (
            "A.java",
            program!("functions/Types.java"),
            "solution(1L, new int[]{2, 10})",
        ),
    ];
    for (name, source, call) in programs {
        let home = home();
        let found = home
            .write(name, source)
            .json(1, &format!("find {name} {SMALLEST} --runs 3000"));
        let seen = json!([
            found["call"],
            found["expected"],
            found["actual"],
            found["minimal"],
            found["runner"]
        ]);
        assert_eq!(
            seen,
            json!([
                call,
                "[2]\n",
                "[10]\n",
                "proved",
                runner_here(name, "same-process")
            ]),
            "{found}"
        );
        assert!(
            found["printed"].as_str().unwrap().starts_with("seen"),
            "{found}"
        );
        let replayed = home
            .feed(
                &format!("run {name} {} --json", SMALLEST.replace("ref.py", name)),
                call,
            )
            .says(0, &[])
            .json();
        assert_eq!(replayed["actual"], "[10]\n");
    }
}

#[test]
fn every_type_passes_both_ways_in_every_language() {
    needs!("python3", "node", "g++", "javac");
    // The name of each parameter, its description, and its type in C++ and in Java.
    let types = [
        ("a", "a:-9*10^15..9*10^15", "long long", "long"),
        ("b", "b:-9.99..9.99 * 2", "vector<double>", "double[]"),
        (
            "c",
            "c = repeat 2 { n:0..2; flags:bool * n }",
            "vector<vector<bool>>",
            "boolean[][]",
        ),
        (
            "d",
            "d = repeat 2 { text s:[a가\\\"\\\\ ]{1,9} }",
            "vector<string>",
            "List<String>",
        ),
    ];
    for (name, spec, cpp, java) in types {
        let home = Home::new();
        home.write("same.py", format!("def solution({name}):\n    return {name}\n"))
            .write("same.js", format!("function solution({name}) {{ return {name}; }}\n"))
            .write("same.cpp", format!("#include <string>\n#include <vector>\nusing namespace std;\n{cpp} solution({cpp} {name}) {{ return {name}; }}\n"))
            .write("Same.java", format!("import java.util.*;\npublic class Solution {{ public {java} solution({java} {name}) {{ return {name}; }} }}\n"))
            .write("spec", spec);
        for (program, reference) in [
            ("same.js", "same.cpp"),
            ("Same.java", "same.py"),
            ("same.cpp", "same.py"),
        ] {
            let found = home.json(
                0,
                &format!(
                    "find {program} --ref {reference} --spec ./spec --function solution --runs 200"
                ),
            );
            assert_eq!(
                (&found["runner"], &found["stepped_down"]),
                (&json!(runner_here(program, "same-process")), &json!(false)),
                "{found}"
            );
        }
    }
}

#[test]
fn the_calling_code_leaves_a_programs_names_and_numbers_alone() {
    needs!("python3", "node", "g++");
    let cases = [
        (
            "a.js",
            "function process(n) { return 2 ** n; }\nconst solution = (n) => process(n);\n",
            "2 ** n",
            0,
        ),
        ("a.cpp", program!("functions/macros.cpp"), "'main('", 0),
        (
            "a.py",
            "def solution(n):\n    return 5000000001 / 5\n",
            "10 ** 9",
            1,
        ),
    ];
    for (name, source, right, code) in cases {
        let home = Home::new();
        home.write(name, source)
            .write("ref.py", format!("def solution(n):\n    return {right}\n"))
            .write("in", "solution(60)");
        home.json(
            code,
            &format!("run {name} --ref ref.py --function solution --input in"),
        );
    }
}

#[test]
fn results_compare_as_values() {
    needs!("python3");
    let home = Home::new();
    let cases = [
        ("5", "5.0", 0, ""),
        ("0.3", "0.1 + 0.2", 0, ""),
        ("[1, 2]", "(1, 2)", 0, ""),
        ("10**17 + 1", "1e17", 1, "should be 100000000000000001"),
        ("10**40", "10**40 + 1", 1, "The result should be"),
        ("'a b'", "'a  b'", 1, "should be \"a b\""),
        (
            "[[1], [2]]",
            "[[1], ['2']]",
            1,
            "item [1][0] should be an integer, but it is a string",
        ),
        ("[1, 2]", "[1, 2, 3]", 1, "should have 2 items"),
        ("True", "1", 1, "should be a boolean"),
        ("[1]", "{1}", 1, "set"),
        ("1", "print(1)", 1, "Is a `return` missing?"),
        ("1", "exit()", 1, "ended before the function returned"),
        (
            "None",
            "None",
            2,
            "ref.py, line 1: the reference returned `null`",
        ),
    ];
    for (right, given, code, part) in cases {
        home.write("ref.py", format!("def f(n):\n    return {right}\n"))
            .write("a.py", format!("\ndef f(n):\n    return {given}\n"));
        let run = home
            .feed("run a.py --ref ref.py --spec n:1..9 --function f", "1")
            .says(code, &[part]);
        assert_eq!(
            run.out.contains("2 │ def f(n)"),
            ["string", "boolean", "set", "missing", "ended"]
                .iter()
                .any(|sign| part.contains(sign)),
            "{run:?}"
        );
    }
}

#[test]
fn line_numbers_are_the_users_own() {
    needs!("python3", "node", "g++", "javac");
    let home = home();
    let crashes = [
        ("a.py", "def solution(k, nums):\n    return [nums[k + 9]]\n"),
        (
            "a.js",
            "function solution(k, nums) {\n  return nums[99].length;\n}\n",
        ),
        (
            "a.cpp",
            "#include <vector>\nint solution(int k, std::vector<int> nums) { return nums.at(99); }\n",
        ),
        (
            "A.java",
            "class Solution {\n  int solution(int k, int[] nums) { return nums[99]; }\n}\n",
        ),
    ];
    for (name, source) in crashes {
        let ran = home
            .write(name, source)
            .feed(&format!("run {name} {SMALLEST} --json"), "1 1\n5\n")
            .says(1, &[])
            .json();
        assert_eq!(
            (&ran["verdict"], &ran["line"]),
            (&json!("RE"), &json!(2)),
            "{ran}"
        );
        assert!(
            !ran["stderr"]
                .as_str()
                .unwrap()
                .to_lowercase()
                .contains("banrye"),
            "{ran}"
        );
    }
    for (name, source) in [
        (
            "b.cpp",
            "#include <vector>\nint solution(int k, std::vector<int> nums) {\n  return k;\n",
        ),
        (
            "B.java",
            "class Solution {\n  int solution(int k, int[] nums) {\n    return k; }\n",
        ),
    ] {
        let judged = home
            .write(name, source)
            .json(1, &format!("judge {name} {SMALLEST}"));
        let messages = judged["compiler_output"].as_str().unwrap();
        assert!(
            judged["verdict"] == "CE"
                && messages.contains(&format!("{name}:3"))
                && !messages.to_lowercase().contains("banrye"),
            "{judged}"
        );
    }
}

#[test]
fn why_finds_the_line_of_a_function_and_its_fix() {
    needs!("python3", "node");
    let programs = [
        ("a.py", program!("functions/kept.py")),
        ("a.js", program!("functions/kept.js")),
    ];
    for (name, source) in programs {
        let home = home();
        let report = home.write(name, source).json(
            1,
            &format!("why {name} {SMALLEST} --runs 500 --fix --html why.html"),
        );
        assert_eq!(report["lines"][0]["line"], 4, "{report}");
        assert!(
            !report["fix"]["source"]
                .as_str()
                .unwrap()
                .to_lowercase()
                .contains("banrye"),
            "{report}"
        );
        assert!(home.read("why.html").contains("solution(1, [1])"));
    }
}

#[test]
fn a_function_that_does_not_fit_its_description_is_pointed_at() {
    needs!("python3", "node", "g++");
    let home = home();
    let cases = [
        (
            "a.py",
            "def solution(k, numbers):\n    return k\n",
            "k:1..9; nums:1..9 * 2",
            vec![
                "a.py, line 1, column 17",
                "names nothing `numbers`",
                "k, nums",
            ],
        ),
        (
            "a.cpp",
            "\nint solution(int k) { return k; }\n",
            "k:1..10^10; nums:1..9 * 2",
            vec![
                "a.cpp, line 2, column 14",
                "1..10^10",
                "`int` holds only",
                "line 1, column 1",
            ],
        ),
        (
            "a.cpp",
            "int solution(int nums) { return 1; }\n",
            "k:1..9; nums:1..9 * 2",
            vec!["column 14", "a list of integers"],
        ),
        (
            "a.cpp",
            "void solution(int k) {}\n",
            "k:1..9; nums:1..9 * 2",
            vec!["column 1", "returns nothing"],
        ),
        (
            "a.cpp",
            "int solution(int *nums) { return 1; }\n",
            "k:1..9; nums:1..9 * 2",
            vec!["`int*` cannot be passed"],
        ),
        (
            "a.js",
            "function solution(k) { return k; }\n",
            "k:1..10^18; nums:1..9 * 2",
            vec!["a.js, line 1, column 19", "2^53"],
        ),
        (
            "a.py",
            "def answer(k):\n    return k\n",
            "k:1..9; nums:1..9 * 2",
            vec!["a.py defines no function `solution`"],
        ),
        (
            "a.py",
            "def solution(k):\n    return k\n",
            "nums:1..9 * 2; k:1..avg(nums)",
            vec![
                "column 21",
                "no function `avg`",
                "len, sum, min, max, count",
            ],
        ),
    ];
    for (name, source, spec, parts) in cases {
        home.write(name, source)
            .run(&format!(
                "find {name} --ref ref.py --function solution --spec '{spec}' --runs 9"
            ))
            .says(2, &parts);
    }
}

#[test]
fn a_function_without_the_flag_is_told_about_it() {
    needs!("python3", "g++", "javac");
    let home = home();
    home.add_problem(2.0, 128);
    let programs = [
        ("a.py", program!("functions/deep.py")),
        ("a.cpp", "int solution(int a, int b) { return a + b; }\n"),
        (
            "A.java",
            "class Solution { public int solution(int a, int b) { return a + b; } }\n",
        ),
    ];
    for (name, source) in programs {
        home.write(name, source)
            .run(&format!("judge ./add {name}"))
            .says(1, &["add --function solution"]);
    }
    home.run("find a.py --ref ref.py --spec n:1..9 --runs 9")
        .says(2, &["add --function solution"]);
    let whole = home
        .write(
            "b.py",
            "def solution(a, b):\n    return a - b\nprint(solution(*map(int, input().split())))\n",
        )
        .run("judge ./add b.py");
    assert!(!whole.says(1, &[]).out.contains("--function"));
}

const README: &str = "# [level 1] 이어 붙이기 - 77 \n\n[문제 링크](https://school.programmers.co.kr/learn/courses/30/lessons/77)\n\n\
    <p>예를 들어</p><table><tr><th>x</th></tr><tr><td>9</td></tr></table>\n<h5><strong>[입출력 예]</strong></h5>\n\
    <table><thead><tr><th>word</th><th>n</th><th>result</th></tr></thead><tbody>\
    <tr><td><code>a&lt;b</code></td><td>1,000</td><td>[\"a&lt;b\", \"1000\"]</td></tr>\
    <tr><td>12</td><td>3</td><td>[\"12\", \"3\"]</td></tr><tr><td>x</td><td>4</td><td>[\"x\", ...]</td></tr></tbody></table>\
    <h5>입출력 예 설명</h5><table><tr><th>y</th></tr><tr><td>8</td></tr></table>\n";

#[test]
fn a_programmers_readme_gives_samples_that_a_search_can_go_on_from() {
    needs!("python3");
    let home = Home::new();
    home.write("lv1/README.md", README)
        .run("import lv1")
        .says(0, &["Sample 3 was left out"]);
    assert_eq!(
        home.read("77/tests/sample_1.in"),
        "solution(\"a<b\", 1000)\n"
    );
    assert_eq!(home.read("77/tests/sample_2.in"), "solution(\"12\", 3)\n");
    home.write(
        "77/ref.py",
        "def solution(word, n):\n    return [word, str(n)]\n",
    )
    .write(
        "wrong.py",
        "def solution(word, n):\n    return [word, str(n % 1000)]\n",
    );
    let judged = home.json(0, "judge ./77 77/ref.py");
    assert_eq!(
        json!([
            judged["title"],
            judged["total_tests"],
            judged["largest_input"]["at_limits"]
        ]),
        json!(["이어 붙이기", 2, false])
    );
    assert_eq!(
        home.json(1, "judge ./77 wrong.py")["failure"]["call"],
        "solution(\"a<b\", 1000)"
    );
    let found = home.json(
        1,
        "find ./77 wrong.py --ref 77/ref.py --spec 'word:[a-z]{1,9} n:1..10^6' --runs 999",
    );
    assert_eq!(found["call"], "solution(\"a\", 1000)");
    home.run("export ./77 --to oj out")
        .says(2, &["asks for a function"]);
    home.write("none/README.md", "# 77\nprogrammers.co.kr\n")
        .run("import none")
        .says(2, &["no table of samples"]);
}

#[test]
fn a_new_problem_keeps_its_function() {
    needs!("python3");
    let home = home();
    home.write("in", "solution(2, [3, 1, 2])")
        .write("out", "[1, 2]");
    home.run(&format!("new least {SMALLEST} --sample in out"))
        .says(0, &[]);
    assert!(
        home.read("least/problem.toml")
            .contains("function = \"solution\"")
    );
    home.run("judge ./least ref.py").says(0, &["Accepted"]);
}
