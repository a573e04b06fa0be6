//! Inputs as people really save them, inputs that are wrong, and outputs that cannot be written.

use std::io::{Read, Write};
use std::process::Stdio;

use crate::home::{BANRYE, Home, Run, needs};

#[test]
fn untidy_files_read_like_the_clean_one() {
    let wide = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
    };
    let files: [Vec<u8>; 9] = [
        "\u{feff}3\n3 30 34\n".into(),
        wide("\u{feff}3\r\n3 30 34\r\n", u16::to_le_bytes),
        wide("\u{feff}3\r\n3 30 34\r\n", u16::to_be_bytes),
        "3\r\n3 30 34\r\n".into(),
        "3\r3\t30\t34\r".into(),
        "3\n3\u{a0}30\u{3000}34\n".into(),
        b"3\n3\xa1\xa130 34\n".into(),
        "\n\n 3 \n\n3 30 34\n\n\n".into(),
        "3\n3 30 34".into(),
    ];
    let home = Home::new();
    let clean = home
        .write("out", "34330\n")
        .feed("explain 16496", "3\n3 30 34\n")
        .out;
    for file in files {
        assert_eq!(home.feed("solve 16496", &file).out, "34330\n", "{file:?}");
        assert_eq!(home.feed("explain 16496", &file).out, clean);
        home.feed("check 16496 - out", &file).says(0, &[]);
        home.feed("validate 16496", &file).says(0, &[]);
        home.feed("validate 16496 --strict", &file)
            .says(1, &["line "]);
    }
}

#[test]
fn nul_bytes_with_no_mark_are_named_as_the_cause() {
    let home = Home::new();
    home.feed("solve 2661", b"7\0\r\0\n\0")
        .says(2, &["line 1, column 2", "NUL byte", "UTF-16"]);
    home.write("2661.py", b"p\0r\0")
        .run("judge 2661.py --lang ko")
        .says(2, &["2661.py", "NUL 바이트"]);
}

#[test]
fn an_output_is_compared_as_the_bytes_that_it_is() {
    let home = Home::new();
    home.write("in", "1")
        .feed("check 2661 in -", b"1\0")
        .says(1, &["Wrong Answer"]);
    home.feed("check 2661 in -", b"\xff\xfe1\0")
        .says(1, &["Wrong Answer", "byte-order mark"]);
}

#[test]
fn a_parsers_error_has_its_place_in_the_users_language() {
    let home = Home::new();
    home.write("p/problem.toml", "format = 1\n titel = 'x'");
    home.run("show ./p --lang ko")
        .says(2, &["2번째 줄 2번째 칸", "\"unknown field `titel`"]);
    home.write("q/metadata.yaml", "title: No\ntimeLimitMs: soon")
        .run("show ./q --lang ko")
        .says(2, &["2번째 줄 14번째 칸", "YAML"]);
    home.write("q/metadata.yaml", "title: 1984")
        .run("show ./q")
        .says(0, &["1984"]);
}

#[test]
fn a_wrong_value_is_named_with_its_place() {
    let home = Home::new();
    let cases: [(&str, &str, &[&str]); 9] = [
        ("12886", "1 2", &["line 1, column 4", "C"]),
        ("12886", "1 2 3\n4", &["line 2, column 1", "4"]),
        ("12886", "1 둘 3", &["line 1, column 3", "B", "둘"]),
        ("12886", "1 0 3", &["line 1, column 3", "from 1 to"]),
        ("2661", "7.0", &["line 1, column 1", "integer"]),
        ("2661", "", &["line 1, column 1", "N"]),
        ("16496", "3\r\n1 -2 3", &["line 2, column 3", "-2"]),
        ("16936", "3\n1 2 7", &["line 2, column", "chain"]),
        ("1422", "3 2\n1\n2\n3", &["line 1, column 3", "from 3 to"]),
    ];
    for (id, input, parts) in cases {
        assert_eq!(
            home.feed(&format!("solve {id}"), input).says(2, parts).out,
            ""
        );
        home.feed(&format!("validate {id}"), input).says(1, parts);
        home.feed(&format!("explain {id} --html page.html"), input)
            .says(2, parts);
        assert!(!home.path("page.html").exists());
    }
}

#[test]
fn each_limit_is_stated() {
    let home = Home::new();
    home.feed("validate 2661", "81").says(1, &["from 1 to 80"]);
    home.feed("solve 2661", "81").says(0, &["1213"]);
    home.feed("solve 2661", "100000001")
        .says(2, &["from 1 to 10^8"]);
    home.feed("solve 2661 --method leaf", "19")
        .says(2, &["stops at 18", "fast"]);
    home.feed("solve 11729 --move 8", "3")
        .says(2, &["no such move"]);
}

#[test]
fn a_gigabyte_of_digits_is_refused_without_being_read() {
    let home = Home::new();
    for (id, start, endless) in [
        ("2661", "", "9"),
        ("16496", "1000000\n", "7"),
        ("16496", "5\n", "1 "),
    ] {
        let mut child = home
            .program(BANRYE, &format!("solve {id}"))
            .stdin(Stdio::piped())
            .spawn()
            .unwrap();
        let mut pipe = child.stdin.take().unwrap();
        let chunk = endless.repeat((1 << 16) / endless.len());
        pipe.write_all(start.as_bytes()).unwrap();
        let taken = (0..1 << 14)
            .take_while(|_| pipe.write_all(chunk.as_bytes()).is_ok())
            .count();
        drop(pipe);
        assert!(taken < 32, "{taken} chunks were read");
        assert!(Run::of(child).says(2, &["column"]).err.len() < 400);
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let home = Home::new();
    let mut child = home.write("in", "40").start("solve 11729 in");
    let mut start = [0; 14];
    child.stdout.take().unwrap().read_exact(&mut start).unwrap();
    assert_eq!(&start, b"1099511627775\n");
    assert_eq!(Run::of(child).says(0, &[]).err, "");
}

#[test]
fn a_full_disk_is_an_error() {
    let home = Home::new();
    home.write("in", "7");
    for arguments in [
        "solve 2661 in",
        "solve 11729 in --method recursive",
        "gen 2661",
        "list --json",
        "explain 2661 in",
    ] {
        let full = std::fs::File::options()
            .write(true)
            .open("/dev/full")
            .unwrap();
        Run::of(
            home.program(BANRYE, arguments)
                .stdout(full)
                .spawn()
                .unwrap(),
        )
        .says(2, &["no space left"]);
    }
}

#[test]
fn lines_that_end_in_cr_alone_are_lines() {
    needs!("python3");
    let home = Home::new();
    home.add_problem(2.0, 64)
        .write("add/tests/sample_1.in", "1\r2\r")
        .write("add/tests/sample_1.out", "3\r2\r");
    home.write(
        "a.py",
        "a, b = int(input()), int(input())\nprint(a + b)\nprint(b)",
    )
    .run("judge ./add a.py")
    .says(0, &[]);
}

#[test]
fn a_file_in_place_of_standard_input_is_named() {
    needs!("gcc", "python3", "node");
    let home = Home::new();
    home.add_problem(2.0, 128);
    let c = program!("bad_input/file_place_standard_input/c.c");
    for (file, source) in [
        ("a.c", &*c.replace("WHEN", "1")),
        ("a.py", "open('in.txt')"),
        ("a.js", "require('fs').readFileSync('in.txt')"),
    ] {
        home.write(file, source)
            .run(&format!("judge ./add {file}"))
            .says(1, &["opens the file `in.txt`"]);
    }
    assert!(
        !home
            .write("a.c", c.replace("WHEN", "!BOJ"))
            .run("judge ./add a.c")
            .says(1, &[])
            .out
            .contains("opens the file")
    );
    home.write(
        "a.js",
        "console.log(eval(require('fs').readFileSync('./dev/stdin', 'utf8').replace(' ', '+')))",
    );
    home.run("judge ./add a.js").says(0, &[]);
}

#[test]
fn a_folder_that_cannot_be_written_is_named_with_its_variable() {
    needs!("python3");
    let home = Home::with_own_cache();
    home.add_problem(2.0, 64)
        .write("a.py", "print(3)")
        .write("file", "");
    for variable in ["XDG_CACHE_HOME", "TMPDIR"] {
        let mut command = home.program(BANRYE, "judge ./add a.py");
        Run::of(command.env(variable, home.path("file")).spawn().unwrap()).says(2, &[variable]);
    }
}
