//! `import`: other tools' formats in, and nothing of the user's harmed.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;

use serde_json::json;

use crate::home::{BANRYE, Home, Run, needs, on_path};

const SUM: &str = "print(sum(map(int, input().split())))";

fn task(name: &str) -> serde_json::Value {
    json!({
        "name": name, "group": "Practice", "url": "https://example.com/a", "timeLimit": 1500, "memoryLimit": 64,
        "tests": [{"input": "1 2\n", "output": "3\n"}, {"input": "5 5", "output": "10"}],
    })
}

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive
            .start_file(*name, zip::write::SimpleFileOptions::default())
            .unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

#[test]
fn samples_alone_are_enough_to_judge() {
    needs!("python3");
    let home = Home::new();
    let mut cph = task("Local: sum");
    (cph["url"], cph["srcPath"], cph["tests"][0]["id"]) =
        (json!("/code/sum.cpp"), json!("/code/sum.cpp"), json!(17));
    home.write("oj/test/sample-1.in", "1 2\r\n")
        .write("oj/test/sample-1.out", "3\r\n");
    home.write("task.json", format!("\u{feff}{}", task("A. Sum")))
        .write(".cph/.sum.cpp_1f.prob", cph.to_string());
    home.write("right.py", SUM).write("wrong.py", "print(4)");
    for (arguments, folder) in [
        ("oj --into from-oj", "from-oj"),
        ("task.json", "A-Sum"),
        (".cph/.sum.cpp_1f.prob", "sum"),
    ] {
        home.run(&format!("import {arguments}")).says(0, &[folder]);
        home.run(&format!("judge {folder} right.py"))
            .says(0, &["stored tests"]);
        home.run(&format!("judge {folder} wrong.py"))
            .says(1, &["Wrong Answer"]);
    }
    home.run("show A-Sum").says(0, &["1.5 s", "64 MB"]);
}

#[test]
fn a_kattis_package_brings_its_programs() {
    needs!("python3");
    let home = Home::new();
    let checker = program!("imports/kattis_package_brings_programs/checker.py");
    let files: [(&str, &[u8]); 7] = [
        (
            "sum/problem.yaml",
            b"problem_format_version: 2023-07\nname: {en: Last Digit}\nlimits: {time_limit: 3}",
        ),
        ("sum/data/sample/1.in", b"1 2\n"),
        ("sum/data/sample/1.ans", b"3\n"),
        ("sum/data/secret/big/1.in", b"20 3\n"),
        ("sum/data/secret/big/1.ans", b"23\n"),
        ("sum/submissions/accepted/sum.py", SUM.as_bytes()),
        ("sum/output_validator/check.py", checker.as_bytes()),
    ];
    home.write("digit.zip", zip(&files))
        .run("import digit.zip")
        .says(0, &["tests: 2"]);
    home.run("show digit").says(0, &["Last Digit", "3 s"]);
    home.write("a.py", "print(13)")
        .run("judge digit a.py")
        .says(0, &[]);
    home.write("a.py", "print(14)")
        .run("judge digit a.py")
        .says(1, &["checker"]);
}

#[test]
fn no_name_leads_outside_the_folder() {
    let home = Home::new();
    for name in [
        "../escaped.in",
        "data/sample/../../../escaped.in",
        "/escaped.in",
        "data\\..\\..\\escaped.in",
    ] {
        home.write("p.zip", zip(&[("problem.yaml", b""), (name, b"1")]))
            .run("import p.zip")
            .says(2, &["outside the folder"]);
    }
    home.write("linked/problem.yaml", "")
        .write("linked/data/sample/1.ans", "")
        .write("private.txt", "mine");
    std::os::unix::fs::symlink(
        home.path("private.txt"),
        home.path("linked/data/sample/1.in"),
    )
    .unwrap();
    home.run("import linked --into out").says(2, &["link"]);
    home.write("task.json", task("../../up").to_string())
        .run("import task.json")
        .says(0, &["./up"]);
    assert_eq!(
        home.other("ls", "-A").out,
        "linked\np.zip\nprivate.txt\ntask.json\ntmp\nup\n"
    );
}

#[test]
fn the_users_work_survives_any_import() {
    let home = Home::new();
    home.write("Sum/notes.txt", "mine")
        .write("task.json", task("Sum").to_string());
    home.run("import task.json").says(2, &["already exists"]);
    home.write("bad.json", "{\"name\": \"Sum\",\n \"tests\": 5}")
        .run("import bad.json --into Sum --force")
        .says(2, &["bad.json", "line 2"]);
    assert_eq!(home.other("ls", "-A Sum").out, "notes.txt\n");
    // A limit on the size of files ends the import halfway through writing.
    let mut large = task("Sum");
    large["tests"][1]["input"] = "1 ".repeat(100_000).into();
    home.write("large.json", large.to_string());
    assert_ne!(
        home.other(
            "sh",
            &format!(
                "-c 'ulimit -c 0; ulimit -f 50; exec \"$0\" import large.json --force' '{}'",
                crate::home::BANRYE
            )
        )
        .code,
        0
    );
    assert_eq!(home.other("ls", "-A Sum").out, "notes.txt\n");
    home.run("import task.json --force").says(0, &["Sum.old1"]);
    assert_eq!(home.read("Sum.old1/notes.txt"), "mine");
}

#[test]
fn what_is_too_large_or_too_new_is_refused() {
    let home = Home::new();
    home.write(
        "bomb.zip",
        zip(&[
            ("problem.yaml", b""),
            ("data/secret/1.in", &vec![b'0'; 65 << 20]),
        ]),
    );
    home.run("import bomb.zip")
        .says(2, &["data/secret/1.in", "64 MB"]);
    std::fs::File::create(home.path("huge.json"))
        .unwrap()
        .set_len(1 << 30)
        .unwrap();
    home.run("import huge.json").says(2, &["16 MB"]);
    home.write("new/problem.yaml", "problem_format_version: 2031-01")
        .run("import new --into p")
        .says(2, &["2031-01", "newer"]);
}

#[test]
fn the_browser_extension_is_heard_on_the_loopback_address() {
    let home = Home::new();
    let mut child = home.start("import --listen 0 --into contest");
    let mut errors = BufReader::new(child.stderr.take().unwrap());
    let mut line = String::new();
    errors.read_line(&mut line).unwrap();
    let address = line
        .split_whitespace()
        .nth(2)
        .unwrap()
        .trim_end_matches('.');
    assert!(address.starts_with("127.0.0.1:"), "{line}");
    let post = |headers: &str, length: usize, body: &str| {
        let mut stream = TcpStream::connect(address).unwrap();
        let mut reply = [0; 12];
        stream
            .write_all(
                format!("POST / HTTP/1.1\r\n{headers}Content-Length: {length}\r\n\r\n{body}")
                    .as_bytes(),
            )
            .unwrap();
        stream.read_exact(&mut reply).unwrap();
        String::from_utf8_lossy(&reply[9..]).into_owned()
    };
    assert_eq!(post("", 1 << 30, ""), "413");
    assert_eq!(post("Origin: https://example.com\r\n", 0, ""), "403");
    assert_eq!(post("", 2, "[]"), "400");
    home.write("contest/taken/notes.txt", "mine");
    for name in ["A", "taken", "B+", "B-"] {
        let mut task = task(name);
        task["batch"] = json!({"id": "one", "size": 4});
        assert_eq!(
            post(
                "Origin: chrome-extension://abc\r\n",
                task.to_string().len(),
                &task.to_string()
            ),
            "200"
        );
    }
    Run::of(child).says(
        0,
        &["contest/A", "contest/taken already exists", "contest/B-2"],
    );
    assert_eq!(home.read("contest/B/tests/sample_2.out"), "10");
}

#[test]
fn a_packages_tolerances_and_limits_come_over_exactly() {
    let home = Home::new();
    home.write("p/data/sample/1.in", "1")
        .write("p/data/sample/1.ans", "1000000 0.0005")
        .write("p/.timelimit", "3.5");
    home.write(
        "p/problem_statement/problem.tex",
        "\\problemname{Add}\n\\section*{Input}\nOne number.",
    );
    home.write("large_is_off", "1000100 0.0005")
        .write("small_is_off", "1000000 0");
    for (kind, codes) in [("absolute_", [1, 0]), ("relative_", [0, 1]), ("", [0, 0])] {
        home.write(
            "p/problem.yaml",
            format!("name: 1984\nvalidator_flags: float_{kind}tolerance 1e-3"),
        );
        home.run(&format!("import p --into {kind}q")).says(0, &[]);
        for (output, code) in ["large_is_off", "small_is_off"].into_iter().zip(codes) {
            home.run(&format!("check {kind}q p/data/sample/1.in {output}"))
                .says(code, &[]);
        }
    }
    assert!(
        !home
            .run("show q")
            .says(0, &["1984", "3.5 s", "Input"])
            .out
            .contains('\\')
    );
}

#[test]
fn a_folder_is_not_imported_over_itself() {
    needs!("python3");
    let home = Home::new();
    home.write("sum/test/1.in", "1 2")
        .write("sum/test/1.ans", "3")
        .write("sum/test/2.in", "2 2");
    home.write("sum/main.py", SUM)
        .run("import sum/test --force")
        .says(0, &["sum-problem"]);
    home.run("judge sum-problem sum/main.py")
        .says(0, &["tests: 2", "broken limits: 1"]);
}

#[test]
fn sweas_two_files_are_a_sample() {
    needs!("python3");
    let home = Home::new();
    home.write("1954/sample_input.txt", "\u{feff}2\r\n1\r\n5\r\n")
        .write("1954/sample_output.txt", "#1 2\r\n#2 6");
    home.write(
        "a.py",
        "for case in range(1, int(input()) + 1):\n    print(f'#{case}', int(input()) + 1)\n",
    );
    for (source, folder) in [("1954", "whole"), ("1954/sample_input.txt", "single")] {
        home.run(&format!("import {source} --into {folder}"))
            .says(0, &[]);
        home.run(&format!("judge ./{folder} a.py"))
            .says(0, &["Accepted"]);
    }
    home.write("half/input.txt", "1\n")
        .run("import half")
        .says(2, &["input.txt has no answers", "output.txt"]);
}

#[test]
fn a_kattis_package_ignores_case_unless_it_says_otherwise() {
    needs!("python3");
    for (flags, code) in [("", 0), ("float_tolerance 1e-6", 0), ("case_sensitive", 1)] {
        let home = Home::new();
        home.write(
            "p/problem.yaml",
            format!("name: P\nvalidator_flags: \"{flags}\"\n"),
        )
        .write("p/data/sample/1.in", "1\n")
        .write("p/data/sample/1.ans", "YES\n");
        home.run("import p --into q").says(0, &[]);
        home.write("a.py", "print('yes')")
            .run("judge ./q a.py")
            .says(code, &[]);
    }
}

/// A Kattis package in `k` that asks for three times a number, and a program that is right only for 1.
fn tripling_package(yaml: &str, files: &[(&str, &str)]) -> Home {
    let home = Home::new();
    let tests = [
        ("data/sample/a.in", "1\n"),
        ("data/sample/a.ans", "3\n"),
        ("data/secret/b.in", "40\n"),
        ("data/secret/b.ans", "120\n"),
    ];
    for (name, text) in [("problem.yaml", yaml)].iter().chain(&tests).chain(files) {
        home.write(&format!("k/{name}"), text);
    }
    home.write("three.py", "print(3)");
    home
}

#[test]
fn a_validator_gets_its_arguments_and_constants() {
    needs!("python3");
    let validator =
        "import sys\nsys.exit(42 if int(sys.argv[1]) <= int(input()) <= {{most}} else 43)";
    let files = [
        ("input_validators/v.py", validator),
        ("data/test_group.yaml", "input_validator_args: [1]"),
    ];
    let home = tripling_package("constants: {most: 50}", &files);
    home.run("import k --into p").says(0, &[]);
    assert_eq!(
        home.json(1, "judge p three.py")["notes"]
            .as_array()
            .unwrap()
            .len(),
        1
    );
    for (input, code) in [("0", 1), ("50", 0), ("51", 1)] {
        home.feed("validate p", input).says(code, &[]);
    }
    home.write(
        "k/data/secret/b.yaml",
        "input_validator_args: [9]\nargs: [fast]",
    )
    .write("k/data/secret/b.files/x.in", "");
    home.run("import k --into q")
        .says(0, &["tests: 2", "arguments differ", "b.files", "b.yaml"]);
}

#[test]
fn a_kattis_checker_sees_every_output_and_its_message_is_shown() {
    needs!("python3");
    let checker = program!("imports/kattis_checker_sees_every/checker.py");
    let home = tripling_package(
        "validation: custom\nvalidator_flags: seven",
        &[("output_validators/c.py", checker)],
    );
    home.run("import k --into p").says(0, &[]);
    home.run("judge p three.py")
        .says(1, &["test 1 of 2", "say seven"]);
    home.write("a.py", "print('seven')")
        .run("judge p a.py")
        .says(0, &[]);
}

#[test]
fn the_next_reference_or_the_stored_answers_stand_in() {
    needs!("python3", "g++");
    let modern = program!("imports/next_reference_or_stored/modern.cpp");
    let right = ("submissions/accepted/z.py", "print(3 * int(input()))");
    let cases: [(&[_], _); 3] = [
        (&[("submissions/accepted/a.cpp", modern)], "Wrong Answer"),
        (
            &[("submissions/accepted/a.py", "print 3"), right],
            "a.py does not compile",
        ),
        (
            &[
                ("submissions/accepted/a.py", "import given"),
                ("include/python3/given.py", ""),
            ],
            "could not be used",
        ),
    ];
    for (index, (files, said)) in cases.into_iter().enumerate() {
        let home = tripling_package("", files);
        home.run("import k --into p").says(0, &[]);
        home.run("judge p three.py")
            .says(1, &["Wrong Answer", said]);
        assert_eq!(home.feed("solve p", "5").out.trim() == "15", index < 2);
    }
}

#[test]
fn without_the_references_compiler_the_stored_answers_are_used() {
    needs!("python3", "sh");
    let home = Home::new();
    home.write("p/correct.cs", "")
        .write("p/sample_1.in", "1")
        .write("p/sample_1.out", "1");
    home.write(
        "one",
        format!("#!{}\necho 1", on_path("sh").unwrap().display()),
    )
    .other("chmod", "+x one")
    .says(0, &[]);
    let mut bare = home.program(BANRYE, "judge ./p one");
    Run::of(bare.env("PATH", home.path("tmp")).spawn().unwrap())
        .says(0, &["stored tests", "apt install mono-mcs"]);
}

#[test]
fn an_empty_answer_is_an_answer_and_cphs_extras_are_told_of() {
    needs!("python3");
    let home = Home::new();
    let tests = json!([{"input": "0\n", "output": "\n"}, {"input": "1\n", "output": ""}]);
    home.write("a.prob", json!({"name": "로컬: 빈칸", "local": true, "tests": tests, "customCheckerPath": "mine.py"}).to_string());
    home.run("import a.prob").says(
        0,
        &["./빈칸;", "mine.py was left out", "sample_2 has no answer"],
    );
    home.write("a.py", "print('junk')")
        .run("judge 빈칸 a.py")
        .says(1, &["Wrong Answer", "sample_1"]);
}
