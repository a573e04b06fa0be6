//! A toolchain's failure, age or packages are never charged to the program.

use crate::home::{BANRYE, Home, needs, on_path};

const JAVA: &str =
    "public class Main { public static void main(String[] words) { System.out.println(3); } }";

/// `./add`, as a problem of BOJ's.
fn on_boj() -> Home {
    let home = Home::new();
    home.add_problem(5.0, 128).write(
        "add/problem.toml",
        "format = 1\ntime_limit = 5\nurl = 'https://www.acmicpc.net/problem/91001'",
    );
    home
}

#[test]
fn java_runs_behind_a_version_manager() {
    needs!("javac");
    let home = Home::new();
    let javac = on_path("javac").unwrap().canonicalize().unwrap();
    home.add_problem(5.0, 128)
        .write("Main.java", JAVA)
        .write("home/.chosen", javac.parent().unwrap().to_str().unwrap());
    home.script(
        "home/manager/choose",
        "tool=$1; shift\nexec \"$(cat \"$HOME/.chosen\")/$tool\" \"$@\"",
    );
    for tool in ["java", "javac"] {
        home.script(
            &format!("home/shims/{tool}"),
            &format!("exec choose {tool} \"$@\""),
        );
    }
    home.run_with_tools(&["home/shims", "home/manager"], "judge ./add Main.java")
        .says(0, &["Accepted"]);
}

#[test]
fn a_runtime_that_cannot_start_gives_no_verdict_and_no_tick() {
    needs!("javac", "node", "python3");
    let home = Home::new();
    home.add_problem(5.0, 128)
        .write("Main.java", JAVA)
        .write("a.js", "console.log(3)")
        .write("a.py", "print(3)");
    home.settings(
        "[languages.java]\nrun = ['java', '-XX:+NoSuchOption', '{class}']\n[languages.javascript]\nrun = ['node', '--no-such-option', '{source}']\n\
        [languages.kotlin]\ncompile = ['false']\n[languages.go]\ncompile = ['false']",
    );
    for file in ["Main.java", "a.js"] {
        assert_eq!(
            home.json(2, &format!("judge ./add {file}"))["error"]["kind"],
            "toolchain"
        );
    }
    assert!(!home.path("data/banrye/record.sqlite3").exists());
    // Its exit code is the one by which a checker rejects.
    home.write("a.py", "print(4)")
        .run("judge ./add a.py --checker Main.java")
        .says(2, &["even an empty program"]);
    home.run("doctor")
        .says(0, &["✗ java ", "✗ javascript", "✓ python"]);
}

#[test]
fn a_program_that_is_killed_from_outside_gets_no_verdict() {
    needs!("python3");
    let home = Home::new();
    home.add_problem(5.0, 128)
        .write("a.py", "import os\nos.kill(os.getpid(), 9)")
        .run("judge ./add a.py")
        .says(2, &["killed from outside"]);
}

#[test]
fn installed_packages_are_not_on_boj() {
    needs!("python3");
    let home = on_boj();
    home.other("python3", "-m venv --without-pip env")
        .says(0, &[]);
    let packages = home
        .other(
            "env/bin/python",
            "-c 'import site; print(site.getsitepackages()[0])'",
        )
        .out;
    home.write(&format!("{}/numbers_kit.py", packages.trim()), "three = 3")
        .write(
            "a.py",
            "import numbers_kit\nprint(numbers_kit.three)\nexit()",
        );
    home.run_with_tools(&["env/bin"], "judge ./add a.py")
        .says(1, &["Runtime Error", "`numbers_kit`", "standard library"]);
    home.write("b.py", "print(3)\nexit()")
        .run_with_tools(&["env/bin"], "judge ./add b.py --ref a.py")
        .says(0, &[]);
    home.add_problem(5.0, 128)
        .run_with_tools(&["env/bin"], "judge ./add a.py")
        .says(0, &[]);
}

#[test]
fn what_an_older_python_lacks_is_no_verdict() {
    needs!("pypy3");
    let home = on_boj();
    let version = home.other("pypy3", "--version").out;
    if !crate::home::can_use("a Python 3.9", version.starts_with("Python 3.9.")) {
        return;
    }
    let judge = |source: &str| {
        home.write("a.py", source)
            .run("judge ./add a.py --compiler pypy")
    };
    judge("match 1:\n    case 1:\n        print(3)").says(2, &["Python 3.10", "no verdict"]);
    judge("from itertools import pairwise\nprint(3)").says(2, &["Python 3.10", "no verdict"]);
    judge("match 1\n    case 1:\n        print(3)").says(1, &["Compilation Error"]);
    judge("from itertools import pairwize\nprint(3)").says(1, &["Runtime Error"]);
}

#[test]
fn a_newer_gcc_takes_what_bojs_does() {
    let Some(gcc) = on_path("x86_64-conda-linux-gnu-g++") else {
        crate::home::can_use("conda-forge's g++", false);
        return;
    };
    let home = on_boj();
    home.settings(&format!("[languages.'c++17']\ncompile = [{gcc:?}, '{{source}}', '-o', '{{program}}', '-O2', '-static', '-std={{standard}}']"));
    let judge = |source: &str| home.write("a.cpp", source).run("judge ./add a.cpp");
    judge(program!("toolchains/newer_gcc_takes_what/program.cpp")).says(0, &[]);
    judge("#include <cstdio>\nint main() { uint64_t n = 3; }").says(1, &["Compilation Error"]);
}

#[test]
fn char_is_signed_wherever_the_compiler_would_have_it_otherwise() {
    needs!("gcc");
    let home = on_boj();
    home.script("arm/gcc", "exec /usr/bin/gcc -funsigned-char \"$@\"")
        .write(
            "a.c",
            "#include <stdio.h>\nint main() { char c = -1; printf(\"%d\", c + 4); }",
        );
    home.run_with_tools(&["arm"], "judge ./add a.c")
        .says(0, &[]);
}

#[test]
fn an_address_sanitizer_that_hangs_does_not_hide_undefined_behaviour() {
    needs!("gcc");
    let home = on_boj();
    home.write(
        "hangs/hang.h",
        "#include <unistd.h>\n__attribute__((constructor)) static void hang(void) { pause(); }",
    );
    let hang = home.path("hangs/hang.h").display().to_string();
    home.script("hangs/gcc", &format!("case \"$*\" in *address*) set -- -include {hang} \"$@\";; esac\nexec /usr/bin/gcc \"$@\""));
    home.write("a.c", program!("toolchains/overflow.c"));
    home.run_with_tools(&["hangs"], "judge ./add a.c")
        .says(1, &["line 4", "signed integer overflow"]);
}

#[test]
fn typed_arrays_count_toward_the_memory_limit_and_their_garbage_does_not() {
    needs!("node");
    let home = Home::new();
    home.add_problem(10.0, 64);
    let judge = |code, source: &str| {
        home.write("a.js", source).json(code, "judge ./add a.js")["verdict"].take()
    };
    assert_eq!(
        judge(
            1,
            "const a = new Uint8Array(150 << 20).fill(3); console.log(a[9]);"
        ),
        "MLE"
    );
    assert_eq!(
        judge(
            1,
            "const a = Array.from({ length: 150 }, () => new Int32Array(1 << 18).fill(3)); console.log(a[9][9]);"
        ),
        "MLE"
    );
    assert_eq!(
        judge(
            0,
            "const a = new Uint8Array(110 << 20).fill(3); for (let i = 0; i < 200; i++) a.slice(0, 1 << 18); console.log(a[9]);"
        ),
        "AC"
    );
}

#[test]
fn an_error_that_is_no_mistake_in_the_code_says_what_to_do() {
    needs!("javac", "python3");
    let home = on_boj();
    home.write("Main.java", JAVA.replace("3", "new Three().value"))
        .write("Three.java", "public class Three { int value = 3; }");
    home.run("judge ./add Main.java")
        .says(1, &["Compilation Error", "Copy the class from Three.java"]);
    home.write(
        "a.py",
        "#include <iostream>\nusing namespace std;\nint main() {}",
    )
    .run("judge ./add a.py")
    .says(1, &["looks like C/C++"]);
    home.write("a.py", "print(4)").write(
        "check.py",
        "import sys\nraise ValueError(open(sys.argv[2]).read())",
    );
    home.run("judge ./add a.py --checker check.py")
        .says(2, &["the checker check.py failed", "ValueError"]);
}

#[test]
fn a_mistake_in_every_version_is_not_laid_on_an_old_one() {
    needs!("python3", "pypy3", "mcs");
    let home = Home::new();
    home.add_problem(5.0, 256);
    for source in ["return f'{1}'", "print(sep='', 'half')"] {
        home.write("a.py", source)
            .run("judge ./add a.py")
            .says(1, &["Compilation Error"]);
    }
    home.write("a.py", "print(pairwise)")
        .run("judge ./add a.py --compiler pypy")
        .says(1, &["NameError"]);
    home.write(
        "a.cs",
        "class P { static int F() { } static void Main() { } }",
    )
    .run("judge ./add a.cs")
    .says(1, &["CS0161"]);
    home.write(
        "a.cs",
        "class P { static void Main() { int[] a = [1, 2]; } }",
    )
    .run("judge ./add a.cs")
    .says(2, &["Mono"]);
}

#[test]
fn doctor_ticks_only_what_it_saw_hold() {
    needs!("gcc");
    let home = Home::new();
    // It runs a command in which asking for a seccomp filter or for Landlock fails.
    let without = program!("toolchains/doctor_ticks_only_what/without.c");
    home.write("without.c", without)
        .other("gcc", "without.c -o without")
        .says(0, &[]);
    let found = home
        .other(
            home.path("without").to_str().unwrap(),
            &format!("'{BANRYE}' doctor --json"),
        )
        .json();
    assert_eq!(
        found["protections"],
        serde_json::json!({"limits": true, "files": false, "network": false, "signals": false})
    );
}
