//! The library's front door does what the command line does, in folders of the caller's choice.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use banrye::{
    CancelToken, Claim, Control, ErrorKind, Folders, Lang, Minimal, Overrides, Problem, Progress,
    Search, Source, Verdict, Workspace,
};

use crate::home::{Home, Run, needs};

const TWICE: &str = "print(2 * int(input()))";

fn workspace(home: &Home) -> Workspace {
    Workspace::in_folders(Folders::under(home.path("mine")))
}

fn program(home: &Home, name: &str, source: &str) -> Source {
    Source::file(home.write(name, source).path(name))
}

/// A problem whose answer is twice its input.
fn twice(home: &Home, spec: &str) -> Problem {
    let mut parts = Overrides::default();
    parts.reference = Some(home.write("ref.py", TWICE).path("ref.py"));
    parts.spec = Some(spec.to_owned());
    Problem::from_parts("twice", &parts).unwrap()
}

fn runs(count: u64) -> Search {
    let mut search = Search::default();
    search.time = Duration::MAX;
    search.runs = Some(count);
    search
}

#[test]
fn a_collections_problem_is_judged_and_the_report_holds_the_failure() {
    needs!("python3");
    let home = Home::new();
    home.write("stock/91001/correct.py", TWICE)
        .write("stock/91001/sample_1.in", "2\n");
    home.write("stock/91001/testcase_big.txt", "50\n");
    let workspace = workspace(&home);
    let control = home.control();
    let survey = workspace
        .add_collection(home.path("stock").to_str().unwrap(), None, &control)
        .unwrap();
    assert_eq!(
        (
            survey.problems,
            workspace.list("91001").unwrap().problems[0].handle()
        ),
        (1, "stock:91001".into())
    );
    let problem = workspace.problem("91001").unwrap();

    let report = workspace
        .judge(&problem, &program(&home, "a.py", "print(4)"), &control)
        .unwrap();
    let failure = report.failure.as_ref().unwrap();
    assert_eq!(
        (report.verdict, failure.test.as_deref()),
        (Verdict::WrongAnswer, Some("testcase_big"))
    );
    let object = serde_json::to_value(&report).unwrap();
    assert_eq!(
        [&object["failure"]["input"], &object["failure"]["expected"]],
        ["50\n", "100\n"]
    );
    assert!(
        object["failure"]["reason"]["ko"]
            .as_str()
            .unwrap()
            .contains("100")
    );
    assert!(
        failure
            .input_file
            .as_ref()
            .unwrap()
            .starts_with(home.path("mine/cache"))
    );

    let report = workspace
        .judge(&problem, &program(&home, "b.py", "def"), &control)
        .unwrap();
    assert_eq!(report.verdict, Verdict::CompileError);
    assert!(
        report
            .compilation
            .messages
            .get(Lang::En)
            .contains("SyntaxError")
    );

    let run = workspace
        .run(
            &problem,
            &program(&home, "c.py", "\n1 // 0"),
            b"7",
            &control,
        )
        .unwrap()
        .run
        .unwrap();
    assert_eq!(
        (run.crash.as_deref(), run.line),
        (Some("ZeroDivisionError"), Some(2))
    );
}

#[test]
fn a_search_tells_all_inputs_from_some_and_saves_where_it_was_told() {
    needs!("python3");
    let home = Home::new();
    let workspace = workspace(&home);
    let problem = twice(&home, "N:1..200");
    let find = |source, count| {
        workspace
            .find(
                &problem,
                &program(&home, "a.py", source),
                &runs(count),
                &home.control(),
            )
            .unwrap()
    };
    assert_eq!(find(TWICE, 1000).claim, Claim::AllInputsPass);
    assert_eq!(find(TWICE, 50).claim, Claim::NoneFound);
    assert_eq!(find("def", 50).claim, Claim::DoesNotCompile);
    let report = find("print(2 * int(input()) % 100)", 1000);
    assert_eq!(report.claim, Claim::Fails(Minimal::Proved));
    let saved = report.failure.unwrap().input_file.unwrap();
    assert!(saved.starts_with(home.path("mine/data")) && std::fs::read(saved).unwrap() == b"50\n");
}

#[test]
fn cancelling_one_search_leaves_another_alone() {
    needs!("python3");
    let home = Home::new();
    let workspace = workspace(&home);
    let problem = twice(&home, "N:1..10^9");
    let right = program(&home, "a.py", TWICE);
    let token = CancelToken::new();
    let events = Arc::new(Mutex::new(Vec::new()));
    let stop = token.clone();
    let heard = events.clone();
    let control = Control::default()
        .cancelled_by(&token)
        .on_progress(move |event| {
            heard.lock().unwrap().push(event);
            if matches!(event, Progress::Searching { runs: 100.., .. }) {
                stop.cancel();
            }
        });
    let (stopped, finished) = std::thread::scope(|scope| {
        let stopped = scope.spawn(|| {
            workspace
                .find(&problem, &right, &runs(1_000_000), &control)
                .unwrap()
        });
        let finished = workspace
            .find(&problem, &right, &runs(20_000), &home.control())
            .unwrap();
        (stopped.join().unwrap(), finished)
    });
    assert!(stopped.effort.interrupted && stopped.effort.runs < 1_000_000);
    assert_eq!(
        (finished.effort.interrupted, finished.effort.runs),
        (false, 20_000)
    );
    assert_eq!(events.lock().unwrap()[0], Progress::Compiling);
    assert_eq!(
        workspace
            .judge(&problem, &right, &control)
            .unwrap_err()
            .kind(),
        ErrorKind::Interrupted
    );
}

/// The short forms use the user's own folders, so this runs itself again in a home of its own.
#[test]
fn the_library_judges_and_searches() {
    const INSIDE: &str = "BANRYE_TEST_INSIDE_A_HOME";
    let home = Home::new();
    if std::env::var_os(INSIDE).is_none() {
        let mut again = home.program(
            std::env::current_exe().unwrap(),
            "--exact workspace::the_library_judges_and_searches",
        );
        Run::of(again.env(INSIDE, "1").spawn().unwrap()).says(0, &["1 passed"]);
        return;
    }
    let problem = Problem::open(&home.add_problem(2.0, 64).path("add")).unwrap();
    let program = home.path("three");
    home.write("three", "#!/bin/sh\necho 3")
        .other("chmod", "+x three")
        .says(0, &[]);
    assert_eq!(
        banrye::judge(&problem, &program).unwrap(),
        Verdict::Accepted
    );
    let mut search = runs(50);
    search.cold = true;
    let found = search
        .find(&Problem::built_in("29158").unwrap(), &program)
        .unwrap()
        .unwrap();
    assert_eq!(
        (&found.input[..], found.minimal),
        (&b"3\n"[..], Minimal::Proved)
    );
}
