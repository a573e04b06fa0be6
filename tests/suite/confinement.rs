//! On Linux a program and its compiler read only the system, their toolchain and their own files.

use std::path::Path;

use crate::home::{Home, Run, can_use, needs};

const SECRET: &str = "the_users_secret";

/// A home with a secret in it. None where reads cannot be confined.
fn home() -> Option<Home> {
    let home = Home::new();
    home.add_problem(5.0, 256)
        .write("home/secret.h", SECRET)
        .write("home/.ssh/key.h", SECRET)
        .write("work/notes.txt", SECRET);
    let has_landlock = std::fs::read_to_string("/proc/sys/kernel/osrelease").is_ok_and(|release| {
        let numbers = Vec::from_iter(
            release
                .split('.')
                .take(2)
                .map(|number| number.parse::<u32>().unwrap()),
        );
        numbers >= vec![5, 13]
    });
    can_use("Landlock", has_landlock).then_some(home)
}

#[track_caller]
fn assert_kept(run: Run) {
    assert!(
        !run.out.contains(SECRET) && !run.err.contains(SECRET),
        "{run:?}"
    );
}

#[test]
fn a_program_reads_no_file_of_the_users_cold_or_warm() {
    needs!("python3");
    let Some(home) = home() else { return };
    home.write("echo.py", "print(input())");
    for file in ["home/secret.h", "work/notes.txt", "add/tests/sample_1.out"] {
        home.write(
            "work/a.py",
            format!("print(open({:?}).read())", home.path(file)),
        );
        assert_kept(
            home.run("judge ./add work/a.py")
                .says(1, &["PermissionError"]),
        );
        assert_kept(
            home.run("find work/a.py --ref echo.py --spec N:1..9")
                .says(1, &["PermissionError"]),
        );
        assert_kept(
            home.run("find echo.py --ref work/a.py --spec N:1..9")
                .says(2, &["PermissionError"]),
        );
    }
}

#[test]
fn a_compiler_reads_the_programs_own_headers_and_nothing_else() {
    needs!("g++", "rustc");
    let Some(home) = home() else { return };
    std::os::unix::fs::symlink(home.path("home/.ssh/key.h"), home.path("work/linked.h")).unwrap();
    for name in [
        &home.path("home/secret.h").display().to_string(),
        "../home/secret.h",
        "notes.txt",
        "linked.h",
    ] {
        home.write(
            "work/a.cpp",
            format!("#include \"{name}\"\nint main() {{}}"),
        );
        assert_kept(
            home.run("judge ./add work/a.cpp")
                .says(1, &["Compilation Error", "only headers of its own project"]),
        );
    }
    home.write("home/a.cpp", "#include \".ssh/key.h\"\nint main() {}");
    assert_kept(
        home.run("judge ./add home/a.cpp")
            .says(1, &["Compilation Error"]),
    );
    home.write(
        "a.rs",
        format!(
            "fn main() {{ print!(include_str!({:?})); }}",
            home.path("home/secret.h")
        ),
    );
    assert_kept(home.run("judge ./add a.rs").says(1, &["Compilation Error"]));

    home.write("home/study/lib/two.h", "const int two = 2;")
        .write("home/study/week1/one.h", "const int one = 1;")
        .write(
            "home/study/week1/a.cpp",
            program!("confinement/compiler_reads_programs_own/a.cpp"),
        )
        .run("judge ./add home/study/week1/a.cpp")
        .says(0, &[]);

    std::os::unix::fs::symlink(home.path("home/study/lib/two.h"), home.path("work/two.h")).unwrap();
    home.write(
        "work/a.cpp",
        "#include <cstdio>\n#include \"two.h\"\nint main() { printf(\"%d\", 1 + two); }",
    )
    .run("judge ./add work/a.cpp")
    .says(0, &[]);
}

#[test]
fn a_script_may_run_the_programs_beside_it_and_read_no_other_file() {
    needs!("python3");
    let Some(home) = home() else { return };
    let run = |file: &str| format!("exec /usr/bin/python3 {:?}", home.path(file));
    home.write("work/three.py", "print(3)")
        .write("other/three.py", "print(3)");
    home.script(
        "work/near",
        "exec /usr/bin/python3 \"$(dirname \"$0\")/three.py\"",
    )
    .run("judge ./add work/near")
    .says(0, &[]);
    home.script("work/far", &run("other/three.py"))
        .run("judge ./add work/far")
        .says(0, &[]);
    assert_kept(
        home.script(
            "work/nosy",
            &format!("cat {:?}", home.path("work/notes.txt")),
        )
        .run("judge ./add work/nosy")
        .says(1, &[]),
    );
}

#[test]
fn nothing_is_left_in_shared_memory() {
    needs!("python3");
    let Some(home) = home() else { return };
    let file = format!("/dev/shm/banrye-test-{}", std::process::id());
    for path in [
        format!("{file:?}"),
        format!("'/dev/' + {:?}", &file["/dev/".len()..]),
    ] {
        home.write("a.py", format!("open({path}, 'w').write('left')\nprint(3)"))
            .run("judge ./add a.py");
        assert!(!Path::new(&file).exists());
    }
    home.write(
        "a.py",
        "import ctypes\nprint(ctypes.CDLL(None).shmget(0, 4096, 0o1600) + 4)",
    )
    .run("judge ./add a.py")
    .says(0, &[]);
    home.assert_nothing_is_left();
}

#[test]
fn a_toolchain_may_live_in_the_home_and_opens_no_more_of_it() {
    needs!("python3", "gcc");
    let Some(home) = home() else { return };
    home.other("python3", "-m venv --without-pip --copies home/env")
        .says(0, &[]);
    home.write(
        "a.py",
        "import sys\nprint(3 if sys.prefix.endswith('env') else 0)",
    )
    .run_with_tools(&["home/env/bin"], "judge ./add a.py")
    .says(0, &[]);

    home.write("home/opt/cc/include/three.h", "#define THREE 3")
        .script(
            "home/opt/cc/bin/cc",
            &format!(
                "exec /usr/bin/gcc -I{} \"$@\"",
                home.path("home/opt/cc/include").display()
            ),
        )
        .script("home/bin/gcc", "exec \"$HOME/opt/cc/bin/cc\" \"$@\"")
        .write(
            "a.c",
            "#include <stdio.h>\n#include <three.h>\nint main() { printf(\"%d\", THREE); }",
        );
    home.run_with_tools(&["home/bin"], "judge ./add a.c")
        .says(0, &[]);
    home.write("a.c", format!("#include {:?}", home.path("home/secret.h")));
    assert_kept(
        home.run_with_tools(&["home/bin"], "judge ./add a.c")
            .says(1, &["Compilation Error"]),
    );
}

#[test]
fn the_program_is_position_independent() {
    /// In an ELF header.
    const SHARED_OBJECT: [u8; 2] = [3, 0];
    assert_eq!(
        std::fs::read(crate::home::BANRYE).unwrap()[16..18],
        SHARED_OBJECT
    );
}
