//! What a release printed and stored still holds. `tests/released/<commit>/` was made by that commit.
//!
//! | File | Holds |
//! |---|---|
//! | `home.json` | A user's files by path: settings, data, a problem folder and a collection |
//! | `json.json` | For each command, run in that home, its exit code and each JSON field with its type |
//! | `record.sqlite3`, `counterexamples/` | Those of the user's data, as they were |
//! | `browser.json` | What the page kept in the browser |

use rusqlite::Connection;
use serde_json::Value;

use crate::home::{Home, needs};

/// The home as the release left it. Two of its folders are named by a hash of where things are.
fn released_home() -> Home {
    let home = Home::new();
    let root = home.path("").canonicalize().unwrap().display().to_string();
    let hash = |text: String| blake3::hash(text.as_bytes()).to_hex()[..12].to_owned();
    let files: Value = serde_json::from_str(include_str!("../released/7a9912b/home.json")).unwrap();
    for (path, text) in files.as_object().unwrap() {
        let path = path
            .replace("{folder}", &hash(format!("{root}/twice")))
            .replace("{flags}", &hash(format!("{root}/ref.py\n\nN:1..1000")));
        home.write(&path, text.as_str().unwrap().replace("{home}", &root));
    }
    home
}

#[test]
fn every_json_field_keeps_its_name_and_its_type() {
    needs!("python3");
    let home = released_home();
    let commands: Value =
        serde_json::from_str(include_str!("../released/7a9912b/json.json")).unwrap();
    for (command, released) in commands.as_object().unwrap() {
        let result = home.json(released["exit"].as_i64().unwrap() as i32, command);
        for field in released["fields"].as_str().unwrap().split(' ') {
            let (pointer, kind) = field.split_once(':').unwrap();
            let found = match result.pointer(pointer) {
                // Whether there is anything to note is no part of the format.
                None if pointer == "/notes/0" && result["notes"].is_array() => continue,
                // Nor is whether there is a command to suggest.
                Some(Value::String(_)) if kind == "null" && pointer.ends_with("/explain") => {
                    continue;
                }
                None => "nothing",
                Some(Value::Null) => "null",
                Some(Value::Bool(_)) => "bool",
                Some(Value::Number(_)) => "number",
                Some(Value::String(_)) => "string",
                Some(Value::Array(_)) => "array",
                Some(Value::Object(_)) => "object",
            };
            assert_eq!(found, kind, "{pointer} of `{command}`");
        }
    }
}

#[test]
fn stored_folders_settings_and_counterexamples_open() {
    needs!("python3");
    let home = released_home();
    home.run("show twice")
        .says(0, &["두배", "1.5 s", "64 MB", "N:1..1000", "generator.py"]);
    home.run("judge twice right.snake").says(0, &["Accepted"]);
    home.run("library list").says(0, &["stock", "problems: 2"]);
    // Nothing says what made it, and this problem cannot validate it.
    home.run("judge 91001 wrong.py")
        .says(0, &["4fbb3ffa1a02.in", "not known what made it"]);
    assert!(
        home.json(1, "judge 91001 wrong.py --spec N:1..1000")["tests"][0]["name"]
            .as_str()
            .unwrap()
            .starts_with("saved_")
    );
    for (subject, input) in [
        ("twice wrong.py", "777\n"),
        ("wrong.py --ref ref.py --spec N:1..1000", "777\n"),
        ("29158.py", "2\n"),
    ] {
        let result = home.json(1, &format!("judge {subject}"));
        assert!(
            result["tests"][0]["name"]
                .as_str()
                .unwrap()
                .starts_with("saved_"),
            "{subject}"
        );
        assert_eq!(result["failure"]["input"], input);
    }
}

const RECORD: &str = "data/banrye/record.sqlite3";

fn home_with_a_record() -> Home {
    let home = Home::new();
    std::fs::create_dir(home.path("data")).unwrap();
    home.other(
        "cp",
        &format!(
            "-r {} data/banrye",
            crate::home::in_checkout("tests/released/aca1245")
        ),
    )
    .says(0, &[]);
    home
}

/// The schema's version, and all that schema 1 held of each verdict.
fn contents(home: &Home) -> (u32, Vec<String>) {
    let record = Connection::open(home.path(RECORD)).unwrap();
    assert_eq!(
        record
            .query_row("PRAGMA integrity_check", [], |row| row.get::<_, String>(0))
            .unwrap(),
        "ok"
    );
    let query = "SELECT json_array(verdicts.id, unix_ms, problem, handle, title, flags, program, language, verdict, time_ms, memory_kb, summary, text)
        FROM verdicts JOIN sources ON source = sources.id ORDER BY verdicts.id";
    let rows = record
        .prepare(query)
        .unwrap()
        .query_map([], |row| row.get(0))
        .unwrap()
        .map(Result::unwrap)
        .collect();
    (
        record
            .query_row("PRAGMA user_version", [], |row| row.get(0))
            .unwrap(),
        rows,
    )
}

#[test]
fn a_released_record_opens_whole_with_its_progress_and_counterexamples() {
    needs!("python3");
    let home = home_with_a_record();
    let (version, released) = contents(&home);
    assert_eq!((version, released.len()), (1, 5));
    assert_eq!(home.listed("--progress solved"), ["12886"]);
    assert_eq!(home.listed("--progress tried"), ["1914", "2661", "16496"]);
    assert_eq!(contents(&home), (3, released));
    let judged = home
        .write("2661.py", "print('121312'[: int(input())])")
        .json(1, "judge 2661.py");
    assert!(
        judged["tests"][0]["name"]
            .as_str()
            .unwrap()
            .starts_with("saved_")
    );
}

#[test]
fn a_kill_in_the_middle_of_its_migration_loses_nothing() {
    let home = home_with_a_record();
    let (_, released) = contents(&home);
    // While someone reads, the migration can write its journal and cannot commit.
    let reader = Connection::open(home.path(RECORD)).unwrap();
    reader
        .execute_batch("BEGIN; SELECT * FROM verdicts")
        .unwrap();
    let mut migrating = home.start("list");
    crate::home::eventually("the migration began", || {
        home.path(&format!("{RECORD}-journal")).exists()
    });
    migrating.kill().unwrap();
    migrating.wait().unwrap();
    drop(reader);
    assert_eq!(contents(&home), (1, released.clone()));

    // A limit on the size of files kills it later, with some of its pages written.
    let size = home.path(RECORD).metadata().unwrap().len();
    let limited = format!(
        "-c 'ulimit -f {}; exec \"$0\" list' {}",
        size / 512 + 8,
        crate::home::BANRYE
    );
    assert_eq!(home.other("sh", &limited).code, -1);
    assert!(home.path(RECORD).metadata().unwrap().len() > size);
    assert_eq!(home.listed("--progress solved"), ["12886"]);
    assert_eq!(contents(&home), (3, released));
}
