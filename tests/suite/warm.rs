//! Warm runners must neither blame a right program nor hide a wrong one.

use serde_json::Value;

use crate::home::{Home, needs, runner_here};

/// Searches all of a problem whose answer is twice its input.
fn search(file: &str, source: &str, flags: &str, code: i32) -> Value {
    let home = Home::new();
    home.write(file, source)
        .write("twice.py", "print(2 * int(input()))");
    let run = home.run(&format!(
        "find {file} --ref twice.py --spec N:1..150 --runs 1000 --json {flags}"
    ));
    assert_eq!(run.code, code, "{source}\n{run:?}");
    home.assert_nothing_is_left();
    run.json()
}

/// Each program is right, however oddly it goes about it, and gets this runner.
fn assert_passes(file: &str, flags: &str, programs: &[(&str, String)]) {
    for (runner, source) in programs {
        let result = search(file, source, flags, 0);
        assert!(
            result["exhaustive"] == true && result["runner"] == runner_here(file, runner),
            "{source}\n{result}"
        );
    }
}

/// Each program is wrong at 77 alone, unless an earlier run has left it something.
fn assert_caught(file: &str, programs: &[String]) {
    for source in programs {
        let result = search(file, source, "--jobs 1", 1);
        assert!(
            result["input"] == "77\n" && result["minimal"] == "proved",
            "{source}\n{result}"
        );
    }
}

const SAME: &str = "same-process";
const FORK: &str = "fork-server";

fn cpp(globals: &str, main: &str) -> String {
    format!(
        "#include <bits/stdc++.h>\n#include <sys/mman.h>\n#include <unistd.h>\nusing namespace std;\n{globals}\nint main() {{ {main} }}"
    )
}

#[test]
fn right_cpp_passes() {
    needs!("g++", "python3");
    let programs = [
        (
            SAME,
            cpp(
                "int seen[1 << 20]; vector<int> all{1}; thread_local int calls;",
                "int n; cin >> n; all.push_back(n); cout << n * all.size() + seen[n * 999]++ + calls++;",
            ),
        ),
        (
            SAME,
            cpp(
                "struct Last { int n; ~Last() { cout << 2 * n; } } last;",
                "ios::sync_with_stdio(false); cin >> last.n; exit(0);",
            ),
        ),
        (
            SAME,
            cpp(
                "",
                "int n; cin >> n; cout << 2 * n << flush; cout << hex; fclose(stdin); fclose(stdout); _exit(0);",
            ),
        ),
        (
            SAME,
            cpp(
                "",
                "auto text = (char *)mmap(0, 9, PROT_READ, MAP_PRIVATE, 0, 0); printf(\"%d\", 2 * atoi(text) + (rand() != 1804289383));",
            ),
        ),
        (
            SAME,
            cpp(
                "",
                "int n; cin >> n; auto leak = (char *)calloc(1 << 22, 1); cout << 2 * n + leak[n]++;",
            ),
        ),
        (
            FORK,
            cpp(
                "",
                "int n; thread([&] { cin >> n; }).join(); cout << 2 * n;",
            ),
        ),
        (
            FORK,
            cpp("", "int n; ifstream(\"/dev/stdin\") >> n; cout << 2 * n;"),
        ),
    ];
    assert_passes("a.cpp", "", &programs);
}

#[test]
fn wrong_cpp_is_caught() {
    needs!("g++", "python3");
    let remembering = |globals, memory: &str| {
        cpp(
            globals,
            &format!(
                "int n; cin >> n; volatile int &kept = {memory}; if (n != 77) kept = 2; cout << n * kept;"
            ),
        )
    };
    let programs = [
        remembering("int table[1 << 20];", "table[654321]"),
        remembering("thread_local int own;", "own"),
        remembering("", "(new int[9000])[8000]"),
        cpp(
            "",
            "int n; cin >> n; if (n == 77) *(volatile int *)0 = 1; cout << 2 * n;",
        ),
        cpp("", "int n; cin >> n; cout << 2 * n; return n == 77;"),
    ];
    assert_caught("a.cpp", &programs);
}

#[test]
fn right_python_passes() {
    needs!("python3", "pypy3");
    let programs = [
        (SAME, program!("warm/right_python_passes/program.py")),
        (
            SAME,
            "import os\nos.write(1, b'%d' % (2 * int(os.read(0, 99))))",
        ),
        (
            SAME,
            "import sys\nprint(2 * int(open(0).read()))\nsys.stdout.close()",
        ),
        (SAME, program!("warm/right_python_passes/program_2.py")),
        (
            FORK,
            "import threading\nthreading.Thread(target=lambda: print(2 * int(input()))).start()",
        ),
        (
            FORK,
            "import atexit\natexit.register(print, 2 * int(input()))",
        ),
        (
            FORK,
            "import math\nmath.pi = math.pi - 1\nprint(int(math.pi) * int(input()))",
        ),
    ]
    .map(|(runner, source)| (runner, source.to_owned()));
    assert_passes("a.py", "", &programs);
    assert_passes("a.py", "--compiler pypy", &programs[..2]);
}

#[test]
fn pythons_cycles_do_not_outlive_their_run() {
    needs!("python3");
    let source = program!("warm/freed/stream_in_a_cycle.py");
    assert_passes("a.py", "", &[(SAME, source.to_owned())]);
}

#[test]
fn what_python_prints_as_it_frees_its_objects_is_seen() {
    needs!("python3");
    let programs = [
        program!("warm/freed/generator.py"),
        program!("warm/freed/except_star.py"),
        program!("warm/freed/async_with.py"),
        program!("warm/freed/del.py"),
        program!("warm/freed/own_stream.py"),
        program!("warm/freed/file_in_a_cycle.py"),
    ];
    assert_caught("a.py", &programs.map(str::to_owned));
}

#[test]
fn wrong_python_is_caught() {
    needs!("python3");
    let programs = [
        "n = int(input())\nif n != 77: two = 2\nprint(n * two)",
        program!("warm/wrong_python_caught/program.py"),
        program!("warm/wrong_python_caught/program_2.py"),
        "import math\nn = int(input())\nif n != 77: math.two = 2\nprint(n * math.two)",
        "import builtins\nn = int(input())\nif n != 77: builtins.two = 2\nprint(n * two)",
        "import os\nn = int(input())\nif n == 77: os._exit(0)\nprint(2 * n)",
    ];
    assert_caught("a.py", &programs.map(str::to_owned));
}

fn java(members: &str, main: &str) -> String {
    format!(
        "import java.io.*;\nimport java.util.*;\npublic class Main {{ {members}\npublic static void main(String[] x) throws Exception {{ {main} }} }}"
    )
}

#[test]
fn right_java_passes() {
    needs!("javac", "python3");
    let programs = [
        (
            SAME,
            java(
                "static Scanner in = new Scanner(System.in); static int sum;",
                "sum += in.nextInt(); System.out.print(2 * sum); System.out.close(); System.exit(0);",
            ),
        ),
        (
            SAME,
            java(
                "static class Other { static List<Integer> all = new ArrayList<>(List.of(0)); }",
                "Other.all.add(1); System.out.print(Other.all.size() * new Scanner(System.in).nextInt());",
            ),
        ),
        (
            SAME,
            java(
                "",
                "new Thread(null, () -> System.out.print(2 * new Scanner(System.in).nextInt()), \"deep\", 1 << 24).start();",
            ),
        ),
        (
            SAME,
            java(
                "",
                "try (var out = new PrintWriter(new FileOutputStream(FileDescriptor.out))) { out.print(2 * new Scanner(new FileInputStream(FileDescriptor.in)).nextInt()); }",
            ),
        ),
    ];
    assert_passes("a.java", "", &programs);
}

#[test]
fn wrong_java_is_caught() {
    needs!("javac", "python3");
    let read = "int n = new Scanner(System.in).nextInt();";
    let programs = [
        java(
            "",
            &format!(
                "{read} for (char c : (2 * n + (n == 77 ? \"\" : \"\\n\")).toCharArray()) System.out.write(c);"
            ),
        ),
        java(
            "static int two;",
            &format!("{read} if (n != 77) two = 2; System.out.print(n * two);"),
        ),
        java(
            "",
            &format!(
                "{read} if (n != 77) System.setProperty(\"two\", \"2\"); System.out.print(n * Integer.getInteger(\"two\", 0));"
            ),
        ),
        java(
            "",
            &format!(
                "{read} var out = new PrintWriter(System.out); out.print(2 * n); if (n != 77) out.flush();"
            ),
        ),
    ];
    assert_caught("a.java", &programs);
}

const READ: &str = "const n = Number(require('fs').readFileSync(0, 'utf8'));";

#[test]
fn right_javascript_passes() {
    needs!("node", "python3");
    let programs = [
        (SAME, format!("{READ} total = (typeof total === 'undefined' ? 0 : total) + n; console.log(2 * total); process.exit(0); console.log(1);")),
        (SAME, format!("{READ} Array.prototype.k = ([].k || 0) + 2; process.stdout.write(String(n * [].k));")),
        (SAME, "let all = []; require('readline').createInterface({input: process.stdin}).on('line', (line) => all.push(line)).on('close', () => console.log(2 * all[0]));".to_owned()),
        (SAME, "let text = ''; process.stdin.on('data', (part) => (text += part)).on('end', () => console.log(2 * text));".to_owned()),
    ];
    assert_passes("a.js", "", &programs);
}

#[test]
fn wrong_javascript_is_caught() {
    needs!("node", "python3");
    let programs = ["two", "Math.two", "Array.prototype.two"]
        .map(|name| format!("{READ} if (n != 77) {name} = 2; console.log(n * {name});"));
    assert_caught("a.js", &programs);
}

#[test]
fn a_hang_costs_one_run() {
    needs!("gcc", "python3");
    // The program outlasts a warm runner's patience at 20, though not the time limit, and is wrong at 77.
    let source = program!("warm/hang_costs_one_run/source.c");
    let result = search("a.c", source, "--time-limit 20", 1);
    assert!(
        result["input"] == "77\n" && result["runner"] != "cold",
        "{result}"
    );
}

#[test]
fn a_wild_write_over_the_runner_costs_one_run() {
    needs!("gcc", "python3");
    let result = search("a.c", program!("warm/wild_write.c"), "--jobs 1", 1);
    assert!(
        result["input"] == "77\n" && result["verdict"] == "RE",
        "{result}"
    );
}

#[test]
fn cold_uses_no_warm_runner() {
    needs!("gcc", "python3");
    let source = program!("warm/cold_uses_no_warm/source.c");
    let result = search("a.c", source, "--cold", 1);
    assert!(
        result["input"] == "9\n" && result["runner"] == "cold",
        "{result}"
    );
}

#[test]
fn python_recurses_exactly_as_deep_warm_as_cold() {
    needs!("python3");
    let down = "down = lambda k: down(k - 1) if k else 2\nn = int(input())";
    for (runner, start) in [
        (SAME, "base = 900"),
        (
            FORK,
            "import atexit, sys\nsys.setrecursionlimit(300)\nbase = 200",
        ),
    ] {
        let source = format!("{start}\n{down}\nprint(n * down(base + n))");
        let warm = search("a.py", &source, "", 1);
        assert!(
            warm["minimal"] == "proved" && warm["runner"] == runner,
            "{warm}"
        );
        // The failure was confirmed cold, and the input just before it must pass cold.
        let before = warm["input"]
            .as_str()
            .unwrap()
            .trim()
            .parse::<u32>()
            .unwrap()
            - 1;
        let home = Home::new();
        home.write("a.py", source)
            .write("twice.py", "print(2 * int(input()))");
        home.feed(
            "run a.py --ref twice.py --spec N:1..150",
            before.to_string(),
        )
        .says(0, &["Accepted"]);
    }
}

#[test]
fn pypy_recurses_no_deeper_warm_than_cold() {
    needs!("python3", "pypy3");
    let home = Home::new();
    home.write("a.py", program!("warm/pypy_recurses_no_deeper/a.py"))
        .write("ref.py", "print(0)");
    let find = "find a.py --compiler pypy --ref ref.py --spec 'A:1..8 B:1..20' --runs 9000";
    let warm = home.json(1, find);
    let cold = home.json(1, &format!("{find} --cold"));
    assert_eq!(warm["kind"], "RecursionError");
    assert_eq!(warm["runner"], "same-process");
    assert_eq!(warm["input"], cold["input"]);
}

#[test]
fn the_order_of_a_set_is_found_named_and_repeated() {
    needs!("python3");
    let home = Home::new();
    for (mine, right) in [
        ("print(*set(input()))", "print(*sorted(set(input())))"),
        (
            "print(*{c for c in input()})",
            "print(*sorted(set(input()))[::-1])",
        ),
    ] {
        let flags = "a.py --ref ref.py --spec 'S:[ab]{1,5}'";
        home.write("a.py", mine)
            .write("ref.py", right)
            .run(&format!("judge {flags}"))
            .says(1, &["order of a set"]);
        let result = home.json(1, &format!("find {flags} --runs 100"));
        assert!(
            result["flaky"] == false
                && result["reason"]
                    .as_str()
                    .unwrap()
                    .contains("order of a set"),
            "{result}"
        );
        home.feed(&format!("run {flags}"), result["input"].as_str().unwrap())
            .says(1, &["order of a set"]);
    }
}

#[test]
fn a_cold_program_is_not_blamed_by_a_warm_answer() {
    needs!("python3");
    let home = Home::new();
    // The reference is right only in a process of its own.
    home.write(
        "ref.py",
        "import sys\nprint(1 if sys._getframe().f_back is None else 2)",
    );
    home.write("one", "#!/bin/sh\necho 1")
        .other("chmod", "+x one")
        .says(0, &[]);
    home.run("find one --ref ref.py --spec N:1..80 --runs 20")
        .says(0, &[]);
}
