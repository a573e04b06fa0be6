//! `serve`: who may reach it, how its jobs end, and its page in a real browser.

use std::io::{BufRead, BufReader};
use std::net::TcpStream;
use std::path::Path;

use rustix::process::Signal;
use serde_json::{Value, json};

use crate::client::{Served, last_line, whole};
use crate::home::{Home, can_use, eventually, in_checkout, needs, on_path, signal};
use crate::study::stocked;

fn serve(home: &Home) -> Served {
    home.write("work/notes.txt", "not a program");
    Served::of(home.start("serve work --json --no-open --port 0"))
}

/// A search that finds nothing for ten minutes. Gives its answer, and its number unless it was refused.
fn endless_search(served: &Served) -> (BufReader<TcpStream>, Option<i64>) {
    let program = json!({"text": "print(input())", "language": "python"});
    let work = json!({"kind": "find", "seconds": 600, "program": program, "own": {"reference": program, "spec": "N:1..10^18"}});
    let mut answer = served.begin("job", &work);
    let first = (&mut answer)
        .lines()
        .map(Result::unwrap)
        .find(|line| line.starts_with('{'));
    let number = serde_json::from_str::<Value>(&first.unwrap()).unwrap()["job"].as_i64();
    (answer, number)
}

fn is_searching(home: &Home) -> bool {
    home.processes()
        .iter()
        .any(|command| command.contains("python"))
}

#[test]
fn only_its_own_page_with_the_token_is_answered() {
    let home = Home::new();
    let served = serve(&home);
    let Served { host, token, .. } = &served;
    let port = host.rsplit(':').next().unwrap();
    let cases = [
        (format!("GET /?token={token}\nHost: {host}"), 200),
        (
            format!(
                "GET /page.js?token={token}\nHost: localhost:{port}\nOrigin: http://localhost:{port}"
            ),
            200,
        ),
        (format!("GET /\nHost: {host}"), 403),
        (format!("GET /page.js\nHost: {host}"), 403),
        (format!("GET /nothing\nHost: {host}"), 403),
        (format!("GET /api/problems?token=\nHost: {host}"), 403),
        (
            format!("GET /api/problems?token={}\nHost: {host}", &token[1..]),
            403,
        ),
        (format!("GET /?token={token}\nAccept: */*"), 403),
        (
            format!("GET /?token={token}\nHost: example.com:{port}"),
            403,
        ),
        (
            format!("GET /?token={token}\nHost: {host}\nOrigin: http://example.com"),
            403,
        ),
        (
            format!("GET /?token={token}\nHost: {host}\nOrigin: http://127.0.0.1:1"),
            403,
        ),
        (
            format!("GET /?token={token}\nHost: {host}\nOrigin: null"),
            403,
        ),
        // No body follows, so only an answer that does not wait for it can come.
        (
            format!("POST /api/job?token={token}\nHost: {host}\nContent-Length: 4194305"),
            413,
        ),
    ];
    for (head, status) in cases {
        let answer = whole(served.send(&head, ""));
        assert!(
            answer.starts_with(&format!("HTTP/1.0 {status}")),
            "{head}\n{answer}"
        );
        assert!(
            answer.contains("content-security-policy: default-src 'none'"),
            "{head}"
        );
        assert!(status == 200 || !answer.contains(token), "{head}");
    }
    assert_ne!(serve(&home).token, *token);
}

#[test]
fn nothing_outside_the_folder_is_opened() {
    let home = Home::new();
    home.add_problem(1.0, 64)
        .write("secret.py", "print('secret')")
        .write("work/2661.py", "print(1)");
    std::os::unix::fs::symlink(home.path("secret.py"), home.path("work/link.py")).unwrap();
    std::os::unix::fs::symlink(home.path("add"), home.path("work/linked")).unwrap();
    let served = serve(&home);
    let own = served.ask("file?path=2661.py", &Value::Null);
    assert_eq!(
        json!([own["text"], own["problem"]["handle"]]),
        json!(["print(1)", "2661"])
    );

    let absolute = |name| home.path(name).to_string_lossy().into_owned();
    for path in [
        "../secret.py",
        "link.py",
        "notes.txt",
        &absolute("secret.py"),
    ] {
        let judged = json!({"kind": "judge", "handle": "2661", "program": {"file": path, "language": "python"}});
        for answer in [
            served.ask(&format!("file?path={path}"), &Value::Null),
            served.ask("job", &judged),
        ] {
            assert!(answer["error"].is_object(), "{path}: {answer}");
        }
    }
    home.write("work/p/problem.toml", "format = 1\n");
    std::os::unix::fs::symlink(home.path("secret.py"), home.path("work/p/statement.md")).unwrap();
    assert_eq!(
        served.ask("files", &Value::Null)["files"],
        json!(["2661.py"])
    );
    for handle in [
        "./p",
        "./../add",
        "../add",
        "add",
        "./linked",
        &absolute("add"),
    ] {
        let answer = served.ask(&format!("problem?handle={handle}"), &Value::Null);
        assert!(answer["error"].is_object(), "{handle}: {answer}");
    }
    // The box for a description takes no file's name, as `--spec` does.
    home.write("work/spec", "N:7..7");
    assert!(served.ask("describe", &json!({"text": absolute("work/spec")}))["fault"].is_string());
}

#[test]
fn the_page_gets_the_command_lines_report() {
    needs!("python3");
    let home = Home::new();
    let served = serve(&home);
    let program = json!({"text": "print('1' * int(input()))", "language": "python"});
    let shown = served.ask(
        "job",
        &json!({"kind": "run", "handle": "2661", "program": program, "input": "2"}),
    );
    home.write("Main.py", program["text"].as_str().unwrap())
        .write("in", "2");
    let printed = home.json(1, "run 2661 Main.py --input in");
    assert_eq!(shown["report"]["verdict"], "Wrong Answer");
    assert!(
        shown["report"]["sentences"]
            .as_array()
            .unwrap()
            .contains(&printed["reason"]),
        "{shown}\n{printed}"
    );
}

#[test]
fn jobs_wait_are_refused_and_end_with_their_reader() {
    needs!("python3");
    let home = Home::new();
    let served = serve(&home);
    let mut jobs = Vec::from_iter((0..11).map(|_| endless_search(&served)));
    assert_eq!(jobs.pop().unwrap().1, None, "two run and eight wait");
    let (waiting, number) = jobs.pop().unwrap();
    assert!(
        waiting
            .lines()
            .map(Result::unwrap)
            .take(3)
            .any(|line| line.contains("Waiting")),
        "{number:?}"
    );
    eventually("a search began", || is_searching(&home));
    drop(jobs);
    // Places are freed one by one, so the job that gets the first is the one to go on with.
    let mut admitted = None;
    eventually("closed tabs ended their searches", || {
        if !is_searching(&home) {
            admitted = Some(endless_search(&served)).filter(|(_, number)| number.is_some());
        }
        admitted.is_some()
    });

    let (mut answer, number) = admitted.unwrap();
    (&mut answer)
        .lines()
        .map(Result::unwrap)
        .find(|line| line.contains("runs"));
    assert_eq!(served.ask("stop", &json!({"id": number}))["stopped"], true);
    assert!(last_line(answer)["report"].is_object());
}

#[test]
fn an_interrupt_leaves_no_process() {
    needs!("python3");
    let home = Home::new();
    let mut served = serve(&home);
    let _search = endless_search(&served);
    eventually("the search began", || is_searching(&home));
    signal(&served.child, Signal::INT);
    assert_eq!(served.child.wait().unwrap().code(), Some(130));
    home.assert_nothing_is_left();
}

fn has_playwright() -> bool {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("node_modules/playwright-core");
    can_use("playwright-core", folder.exists())
}

#[test]
fn nothing_that_is_typed_is_lost() {
    needs!("node", "chromium");
    if !has_playwright() {
        return;
    }
    let home = Home::new();
    home.write(
        "data/banrye/record.sqlite3",
        include_bytes!("../released/aca1245/record.sqlite3"),
    )
    .write("work/notes", "");
    let servers = [serve(&home), serve(&home)];
    let arguments = format!(
        "{} '{}' '{}' '{}' {}",
        in_checkout("tests/browser/drafts.mjs"),
        on_path("chromium").unwrap().display(),
        servers[0].url,
        servers[1].url,
        in_checkout("tests/released/aca1245/browser.json")
    );
    home.other("node", &arguments).says(0, &["nothing is lost"]);
}

#[test]
fn every_job_works_in_a_real_browser() {
    needs!("node", "chromium", "python3", "g++");
    if !has_playwright() {
        return;
    }
    let home = stocked();
    home.write("work/91001.py", "print(0)\n");
    let served = serve(&home);
    let arguments = format!(
        "{} '{}' '{}' work",
        in_checkout("tests/browser/study.mjs"),
        on_path("chromium").unwrap().display(),
        served.url
    );
    home.other("node", &arguments).says(0, &["every job works"]);
}

#[test]
fn whole_programs_can_be_typed_key_by_key() {
    needs!("node", "chromium");
    if !has_playwright() {
        return;
    }
    let home = Home::new();
    let served = serve(&home);
    let arguments = format!(
        "{} '{}' '{}' {}",
        in_checkout("tests/browser/typing.mjs"),
        on_path("chromium").unwrap().display(),
        served.url,
        in_checkout("tests/programs/typing/stars.cpp")
    );
    home.other("node", &arguments).says(0, &["every job works"]);
}

/// Collections that have not been added yet, a study list, and a group's programs.
fn before_a_week() -> Home {
    let home = Home::new();
    let right = "print(-(-int(input()) // 2))\n";
    for (id, title) in [(93001, "절반 구하기"), (93002, "절반")] {
        let manifest = format!(
            "format = 1\ntitle = \"{title}\"\ninput = \"N:1..99\"\nreference = \"right.py\"\n"
        );
        home.write(&format!("stock/testcase/boj/{id}/problem.toml"), manifest)
            .write(&format!("stock/testcase/boj/{id}/right.py"), right);
    }
    let statement = "$1 \\le N_1 \\le 10^2$일 때 `half`를 구하자.\n\n![](그림%201.svg) ![](https://example.com/far.png) ![](../outside.svg)\n";
    let picture = "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'/>";
    home.write("stock/testcase/boj/93001/statement.md", statement)
        .write("stock/testcase/boj/93001/그림 1.svg", picture)
        .write("stock/testcase/boj/outside.svg", picture);
    for arguments in [
        "init -q",
        "add .",
        "-c user.name=a -c user.email=a@example.com commit -qm all",
    ] {
        home.other("git", &format!("-C stock {arguments}"))
            .says(0, &[]);
    }
    for id in 93003..93150 {
        home.write(
            &format!("hub/백준/Silver/{id}. 문제/README.md"),
            crate::home::boj_readme(id, "수를 출력한다."),
        );
    }
    home.stock(93200, &[]);
    std::fs::create_dir(home.path("spare")).unwrap();
    std::fs::rename(
        home.path("stock/testcase/boj/93200"),
        home.path("spare/93200"),
    )
    .unwrap();
    home.write(
        "work/list.md",
        "# 1주차\n- 93001 절반 구하기\n- 백준 93002번\n- https://www.acmicpc.net/problem/99999\n",
    )
    .write("work/group/<b>kim/93001.py", right)
    .write(
        "work/group/lee/93001.py",
        "print(round(int(input()) / 2))\n",
    )
    .write("work/group/lee/boj_93002.py", right);
    home
}

/// `BANRYE_SCREENSHOTS` names a folder for a picture of each page.
fn a_week_of_study(language: &str, width: u32) {
    needs!("node", "chromium", "python3", "g++", "git");
    if !has_playwright() {
        return;
    }
    let home = before_a_week();
    let served = Served::of(home.start(&format!(
        "serve work --json --no-open --port 0 --lang {language}"
    )));
    let arguments = format!(
        "{} '{}' '{}' '{}' {language} {width} {}",
        in_checkout("tests/browser/week.mjs"),
        on_path("chromium").unwrap().display(),
        served.url,
        home.path(".").display(),
        std::env::var("BANRYE_SCREENSHOTS").unwrap_or_default()
    );
    home.other("node", &arguments).says(0, &["every job works"]);
}

#[test]
fn a_week_in_korean_on_a_wide_screen() {
    a_week_of_study("ko", 1280);
}

#[test]
fn a_week_in_english_on_a_wide_screen() {
    a_week_of_study("en", 1280);
}

#[test]
fn a_week_in_korean_on_a_phone() {
    a_week_of_study("ko", 360);
}

#[test]
fn a_week_in_english_on_a_phone() {
    a_week_of_study("en", 360);
}

#[test]
fn a_study_list_and_a_groups_table_are_in_the_terminal_too() {
    needs!("python3", "git");
    let home = before_a_week();
    home.run("library add stock").says(0, &[]);
    home.run("judge work/group --html table.html")
        .says(1, &["93001 93002", "lee Wrong Answer ✓", "table.html"]);
    assert!(
        home.read("table.html").contains("round(int(input())")
            && !home.read("table.html").contains("<b>")
    );
    home.run("judge work/group/lee/boj_93002.py").says(0, &[]);
    assert_eq!(
        home.listed("--from work/list.md"),
        ["93001", "93002", "99999"]
    );
    home.run("list --from work/list.md").says(
        0,
        &["Solved: 1 of 3", "banrye show 93001", "in no collection"],
    );
    home.write("empty.md", "nothing")
        .run("list --from empty.md")
        .says(2, &["empty.md", "names no problem"]);
}

#[test]
fn a_collection_is_changed_only_as_code_is_run() {
    let home = Home::new();
    home.stock(93001, &[]);
    let served = serve(&home);
    let Served { host, token, .. } = &served;
    let body =
        json!({"kind": "add", "source": home.path("stock"), "accepted": false, "mine": false})
            .to_string();
    let rest = format!(
        "Host: {host}\nContent-Type: application/json\nContent-Length: {}",
        body.len()
    );
    for head in [
        format!("POST /api/collection\n{rest}"),
        format!("POST /api/collection?token={token}\nOrigin: http://example.com\n{rest}"),
    ] {
        assert!(whole(served.send(&head, &body)).contains(" 403 "), "{head}");
    }
    assert_eq!(
        served.ask("collections", &Value::Null)["collections"],
        json!([])
    );
    whole(served.send(
        &format!("POST /api/collection?token={token}\n{rest}"),
        &body,
    ));
    assert_eq!(
        served.ask("collections", &Value::Null)["collections"][0]["name"],
        "stock"
    );
}
