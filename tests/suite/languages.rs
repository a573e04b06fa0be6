//! Each language with its real toolchain, and the settings that change the table.

use std::os::unix::fs::PermissionsExt;

use crate::home::{BANRYE, Home, Run, needs};

/// The program is accepted as it is; it crashes with `3` for `@`; and `broken` does not compile.
fn try_language(file: &str, flags: &str, source: &str, crash: (&str, Option<u64>)) {
    let home = Home::new();
    let judge = |text: &str, code| {
        home.write(file, text)
            .json(code, &format!("judge ./add {file} {flags}"))
    };
    home.add_problem(2.0, 128);
    assert_eq!(judge(&source.replace('@', "0"), 0)["verdict"], "AC");
    assert_eq!(judge(&source.replace('@', "1"), 1)["verdict"], "WA");
    let failure = &judge(&source.replace('@', "300000000"), 1)["failure"];
    assert_eq!(failure["verdict"], "RE");
    assert_eq!(
        (failure["kind"].as_str().unwrap(), failure["line"].as_u64()),
        crash,
        "{failure}"
    );
    // BOJ has no compile step for JavaScript.
    assert_eq!(
        judge("broken (", 1)["verdict"],
        if file.ends_with(".js") { "RE" } else { "CE" }
    );
}

const C: &str = program!("languages/c.c");
const PYTHON: &str = "a, b = map(int, input().split())\nprint(a + b + [0, 1][@])\n";

#[test]
fn c() {
    needs!("gcc");
    try_language("a.c", "", C, ("Segfault", Some(5)));
}

#[test]
fn cpp() {
    needs!("g++");
    let source = program!("languages/cpp/source.cpp");
    try_language("a.cpp", "", source, ("out_of_range", Some(3)));
}

#[test]
fn java() {
    needs!("javac");
    let source = program!("languages/java/source.java");
    try_language(
        "any_name.java",
        "",
        source,
        ("ArrayIndexOutOfBounds", Some(3)),
    );
}

#[test]
fn python() {
    needs!("python3");
    try_language("a.py", "", PYTHON, ("IndexError", Some(2)));
}

#[test]
fn pypy() {
    needs!("pypy3");
    try_language(
        "a.py",
        "--compiler pypy",
        &format!("import __pypy__\n{PYTHON}"),
        ("IndexError", Some(3)),
    );
}

#[test]
fn javascript() {
    needs!("node");
    let source = program!("languages/javascript/source.js");
    try_language("a.js", "", source, ("TypeError", Some(2)));
}

#[test]
fn rust() {
    needs!("rustc");
    let source = program!("languages/rust/source.rs");
    try_language("a.rs", "", source, ("IndexOutOfBounds", Some(3)));
}

#[test]
fn kotlin() {
    needs!("kotlinc");
    let source = program!("languages/kotlin/source.java");
    try_language("a.kt", "", source, ("ArrayIndexOutOfBounds", Some(4)));
}

#[test]
fn go() {
    needs!("go");
    let source = program!("languages/go/source.go");
    try_language("a.go", "", source, ("IndexOutOfBounds", Some(7)));
}

#[test]
fn csharp() {
    needs!("mcs", "mono");
    let source = program!("languages/csharp/source.java");
    try_language("a.cs", "", source, ("IndexOutOfRange", Some(2)));
    let home = Home::new();
    home.add_problem(2.0, 128)
        .write("a.cs", "System.Console.WriteLine(3);");
    home.run("judge ./add a.cs")
        .says(2, &["top-level statements"]);
}

#[test]
fn old_c_builds_under_a_strict_compiler() {
    needs!("gcc");
    let home = Home::new();
    let strict = "'-Werror=implicit-function-declaration', '-Werror=implicit-int'";
    home.settings(&format!(
        "[languages.c]\ncompile = ['gcc', {strict}, '{{source}}', '-o', '{{program}}']"
    ));
    home.add_problem(2.0, 128)
        .write("a.c", "main() { puts(\"3\"); }")
        .run("judge ./add a.c")
        .says(0, &["Accepted"]);
}

#[test]
fn a_missing_boost_is_no_compile_error() {
    needs!("g++");
    let home = Home::new();
    home.add_problem(2.0, 128)
        .write("a.cpp", "#include <boost/never_written.hpp>\nint main() {}");
    home.run("judge ./add a.cpp")
        .says(2, &["apt install libboost-dev"]);
}

#[test]
fn any_executable() {
    let home = Home::new();
    home.add_problem(2.0, 128)
        .write("sum", "#!/bin/sh\nread a b; echo $((a + b))\n");
    home.run("judge ./add sum").says(2, &["--compiler"]);
    std::fs::set_permissions(home.path("sum"), std::fs::Permissions::from_mode(0o755)).unwrap();
    home.run("judge ./add sum").says(0, &["Accepted"]);
}

#[test]
fn another_cpp_standard() {
    needs!("g++");
    let home = Home::new();
    home.add_problem(2.0, 128).write(
        "a.cpp",
        "#include <cstdio>\nconsteval int f() { return 3; }\nint main() { printf(\"%d\", f()); }",
    );
    home.run("judge ./add a.cpp")
        .says(1, &["Compilation Error", "a.cpp:2"]);
    home.run("judge ./add a.cpp --compiler c++20").says(0, &[]);
}

#[test]
fn java_that_boj_refuses_is_run_and_gets_bojs_verdict() {
    needs!("javac");
    let home = Home::new();
    let source = program!("languages/java_boj_refuses_run/source.java");
    home.add_problem(2.0, 128).write("풀이.java", source);
    assert!(
        !home
            .run("judge ./add 풀이.java")
            .says(0, &[])
            .out
            .contains("BOJ")
    );
    home.write(
        "add/problem.toml",
        "format = 1\nurl = 'https://www.acmicpc.net/problem/1000'",
    );
    home.run("judge ./add 풀이.java").says(
        1,
        &[
            "Compilation Error",
            "With that mended it passes",
            "package boj.gold;",
            "`Sum` must be named `Main`",
        ],
    );
    home.write("풀이.java", source.replace("Sum", "Main"))
        .run("judge ./add 풀이.java")
        .says(1, &["Runtime Error", "package boj.gold;"]);
    home.write("풀이.java", source.replace('3', "4"))
        .run("judge ./add 풀이.java")
        .says(1, &["Wrong Answer", "must be named `Main`"]);
}

#[test]
fn sources_as_people_save_them() {
    needs!("python3", "javac", "gcc");
    let home = Home::new();
    home.add_problem(2.0, 128)
        .write("add/tests/sample_1.out", "합\n");
    let sources = [
        ("py", "# 풀이\r\nprint('합')\r\n"),
        (
            "c",
            "// 풀이\r\n#include <stdio.h>\r\nint main() { puts(\"합\"); }\r\n",
        ),
        (
            "java",
            "// 풀이\r\nclass Main { public static void main(String[] x) { System.out.println(\"합\"); } }\r\n",
        ),
    ];
    for (extension, source) in sources {
        for bytes in [
            encoding_rs::EUC_KR.encode(source).0.to_vec(),
            format!("\u{feff}{source}").into_bytes(),
        ] {
            let path = format!("내 풀이/첫 번째.{extension}");
            home.write(&path, bytes)
                .run(&format!("judge ./add '{path}' --lang ko"))
                .says(0, &["맞았습니다!!"]);
        }
    }
}

#[test]
fn python_that_names_its_encoding() {
    needs!("python3");
    let home = Home::new();
    home.add_problem(2.0, 128)
        .write("add/tests/sample_1.out", "합\n");
    home.write(
        "a.py",
        encoding_rs::EUC_KR
            .encode("# -*- coding: cp949 -*-\nprint('합')")
            .0,
    );
    home.run("judge ./add a.py").says(0, &["Accepted"]);
}

#[test]
fn a_missing_compiler_is_no_compile_error() {
    let home = Home::new();
    home.write("2661.cpp", "int main() {}");
    let bare = |arguments| {
        Run::of(
            home.program(BANRYE, arguments)
                .env("PATH", home.path("tmp"))
                .spawn()
                .unwrap(),
        )
    };
    assert_eq!(
        bare("judge 2661.cpp --json")
            .says(2, &["apt install g++"])
            .json()["error"]["kind"],
        "toolchain"
    );
    bare("find 2661.cpp").says(2, &["apt install g++"]);
    bare("doctor").says(0, &["✗ c++17", "apt install g++", "no sandbox"]);
}

#[test]
fn a_broken_compiler_is_no_compile_error() {
    needs!("gcc", "g++", "clang");
    let home = Home::new();
    home.add_problem(2.0, 128)
        .write("right.c", "#include <stdio.h>\nint main() { puts(\"3\"); }");
    for (command, cause) in [
        ("'sh', '-c', 'exec /nowhere/cc'", "/nowhere/cc"),
        ("'sh', '-c', 'echo no licence >&2; exit 1'", "no licence"),
        ("'gcc', '-nostdinc', '{source}'", "stdio.h"),
        ("'gcc', '-nostdinc', '-I.', '{source}'", "stdio.h"),
        ("'clang', '-nostdinc', '{source}'", "stdio.h"),
    ] {
        home.settings(&format!("[languages.c]\ncompile = [{command}]"));
        home.run("judge ./add right.c")
            .says(2, &["not fully installed", cause]);
    }
    home.write(
        "right.cpp",
        "#include <iostream>\nint main() { std::cout << 3; }",
    );
    for compiler in ["g++", "clang++"] {
        home.settings(&format!(
            "[languages.'c++17']\ncompile = ['{compiler}', '-nostdinc++', '{{source}}']"
        ));
        home.run("judge ./add right.cpp")
            .says(2, &["not fully installed"]);
    }
    // These messages look like a broken toolchain's, but the fault is the source's.
    home.settings("")
        .write("no_main.c", "int x;")
        .write("no_header.c", "#include <conio.h>\nint main() {}");
    home.run("judge ./add no_main.c")
        .says(1, &["Compilation Error", "main"]);
    home.run("judge ./add no_header.c")
        .says(1, &["Compilation Error", "conio.h"]);
}

#[test]
fn settings_extend_and_change_the_table() {
    let home = Home::new();
    home.add_problem(0.05, 128).write("a.sh", "sleep 1; echo 3");
    let shell = "format = 1\n[extensions]\nsh = 'shell'\n[languages.shell]\nsource = 'Main.sh'\nrun = ['sh', '{source}']\n";
    home.settings(shell)
        .run("judge ./add a.sh")
        .says(1, &["Time Limit Exceeded"]);
    home.settings(&format!("{shell}extra_seconds = 20\n"))
        .run("judge ./add a.sh")
        .says(0, &[]);
    home.settings(&format!("{shell}extra_second = 20\n"))
        .run("judge ./add a.sh")
        .says(2, &["settings.toml", "line 7"]);
    home.settings("format = 2\nnew = 1")
        .run("doctor")
        .says(2, &["newer banrye"]);
}

#[test]
fn python_reads_and_prints_an_integer_of_any_length() {
    needs!("python3");
    let home = Home::new();
    home.add_problem(10.0, 256)
        .write("a.py", "print(len(str(int('7' * 5000))) - 4997)");
    home.run("judge ./add a.py").says(0, &[]);
}

#[test]
fn only_bojs_problems_and_the_users_own_give_languages_extras() {
    needs!("python3");
    let home = Home::new();
    for place in ["boj/91001", "koi/2020/1"] {
        home.write(
            &format!("stock/testcase/{place}/metadata.yaml"),
            "timeLimitMs: 300",
        );
        home.write(&format!("stock/testcase/{place}/sample_1.in"), "1")
            .write(&format!("stock/testcase/{place}/sample_1.out"), "1");
    }
    home.write("kattis/problem.yaml", "limits: {time_limit: 0.3}")
        .write("kattis/data/sample/1.in", "1")
        .write("kattis/data/sample/1.ans", "1");
    home.run("library add stock").says(0, &[]);
    home.run("import kattis --into imported").says(0, &[]);
    home.write(
        "a.py",
        "import time\nwhile time.process_time() < 0.6: pass\nprint(1)",
    );
    for (problem, code) in [
        ("91001", 0),
        ("stock:koi/2020/1", 1),
        ("stock/testcase/koi/2020/1", 1),
        ("imported", 1),
    ] {
        home.run(&format!("judge {problem} a.py")).says(code, &[]);
    }
}

#[test]
fn node_has_bojs_stack_on_bojs_problems() {
    needs!("node");
    let home = Home::new();
    home.write(
        "2661.js",
        "const down = (n) => (n ? 1 + down(n - 1) : 0); down(1.5e6); console.log(1);",
    );
    home.feed("run 2661.js --memory-limit 512", "1")
        .says(1, &["StackSizeExceeded"]);
}
