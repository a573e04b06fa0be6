//! What macOS needs, as far as Linux can show it: clang with libc++, and the portable back end.

use crate::home::{Home, Run, needs};

/// With the flags that Apple's clang is given, but for the linker's.
fn with_clang() -> Home {
    let mac: toml::Value =
        toml::from_str(include_str!("../../src/run/languages.macos.toml")).unwrap();
    let setting = |(language, compiler): (&str, &str)| {
        let flags = mac["languages"][language]["compile"].as_array().unwrap()[1..]
            .iter()
            .map(ToString::to_string);
        let flags = Vec::from_iter(flags.filter(|flag| !flag.contains("-Wl,"))).join(", ");
        format!("[languages.\"{language}\"]\ncompile = [{compiler}, {flags}]\n")
    };
    let home = Home::new();
    home.add_problem(5.0, 256).settings(
        &[("c", "'clang'"), ("c++17", "'clang++', '-stdlib=libc++'")]
            .map(setting)
            .concat(),
    );
    home
}

#[test]
fn clang_searches_a_program_written_for_gcc_in_a_fork_server() {
    needs!("clang++");
    let source = program!("other_systems/clang_searches_program_written/source.cpp");
    let found = with_clang()
        .write("2661.cpp", source)
        .json(1, "find 2661.cpp --runs 20 --jobs 1");
    let seen = ["input", "kind", "runner"].map(|name| found[name].as_str());
    assert_eq!(
        seen,
        ["7\n", "out_of_range", "fork-server"].map(Some),
        "{found}"
    );
}

#[test]
fn clang_gives_the_verdicts_that_gcc_does() {
    needs!("clang++", "g++");
    let unsynced = program!("other_systems/clang_gives_verdicts_gcc/unsynced.cpp");
    let programs = [
        ("a.cpp", format!("{unsynced} cout << a + b * __gcd(-a, -a) * -1; }}"), "AC"),
        // What cout holds comes out first.
        ("a.cpp", format!("{unsynced} putchar('\\n'); cout << a + b; }}"), "AC"),
        ("a.cpp", format!("{unsynced} cout << 3 << flush; cout << b % (a - 1); }}"), "RE"),
        ("a.c", "int v[] = {2, 3, 1};\nint by(int *a, int *b) { return *a < *b; }\nmain() { qsort(v, 3, 4, by); printf(\"%d\", *v); }".into(), "AC"),
        ("a.c", "#include <stdio.h>\nvoid qsort(int n) { printf(\"%d\", n); }\nint main() { qsort(3); }".into(), "AC"),
        ("a.cpp", format!("int queue;\n{unsynced} cout << __gcd(a, b) + __lg(4) + queue; }}"), "AC"),
("a.cpp", "int main() { return x; }".into(), "CE"),
("a.c", "int f() {\nint main() { return 0; }".into(), "CE"),
("a.cpp", "#include <bits/stdc+.h>".into(), "CE"),
    ];
    let clang = with_clang();
    let gcc = Home::new();
    gcc.add_problem(5.0, 256);
    for (name, source, verdict) in programs {
        let [by_clang, by_gcc] = [&clang, &gcc].map(|home| {
            home.write(name, &source)
                .run(&format!("judge ./add {name} --json"))
                .json()
        });
        assert_eq!(
            [&by_clang["verdict"], &by_gcc["verdict"]],
            [verdict; 2],
            "{source}\n{by_clang}"
        );
        assert_eq!(
            by_clang["failure"]["kind"], by_gcc["failure"]["kind"],
            "{source}"
        );
    }
}

#[test]
fn what_only_gcc_takes_is_no_verdict() {
    needs!("clang++");
    let home = with_clang();
    for source in [
        "#include <ext/pb_ds/assoc_container.hpp>\nint main() {}",
        "main() {}",
        "#include <iostream>\nint index;\nint main() {}",
        program!("other_systems/what_only_gcc_takes/program.cpp"),
        "#include <iostream>\nusing namespace std;\nint sort;\nint main() { return sort; }",
        "int n = 2; int main() { int all[n] = {0}; return all[0]; }",
        program!("other_systems/what_only_gcc_takes/program_2.cpp"),
    ] {
        home.write("a.cpp", source)
            .run("judge ./add a.cpp")
            .says(2, &["no verdict"]);
    }
}

#[test]
fn python_on_a_thread_behaves_as_it_does_on_linux() {
    needs!("python3");
    let home = Home::new();
    home.add_problem(5.0, 256);
    let down = "def down(n):\n    try: return down(n + 1)\n    except RecursionError: return n\n";
    for body in [
        &format!(
            "{down}print(down(0), __name__, sys.argv[1:]); sys.setrecursionlimit(500); print(down(0), sys.getrecursionlimit())"
        ),
        program!("other_systems/python_thread_behaves_does/program.py"),
        "def f(): return [][0]\nf()",
        "print(3); sys.exit('no')",
        "out = open(1, 'w'); out.write('4')",
    ] {
        home.write(
            "a.py",
            format!("import sys\nsys.setrecursionlimit(1000)\n{body}"),
        );
        let [portable, linux] = ["portable", "linux"].map(|backend| {
            let mut command = home.program(env!("CARGO_BIN_EXE_banrye"), "judge ./add a.py --json");
            let failure =
                Run::of(command.env("BANRYE_BACKEND", backend).spawn().unwrap()).json()["failure"]
                    .clone();
            ["actual", "kind", "line", "stderr"].map(|name| failure.get(name).cloned().expect(name))
        });
        assert_eq!(portable, linux, "{body}");
    }
}
