//! Judging on a loaded machine. It is a program of its own, so that no other test runs beside its load.

#[expect(dead_code, reason = "the other tests use the rest")]
#[path = "../suite/home.rs"]
mod home;

use home::{BANRYE, Home, needs, signal};
use rustix::process::Signal;

#[test]
fn waiting_for_a_busy_processor_is_not_a_time_out() {
    needs!("gcc", "taskset");
    let home = Home::new();
    let spin = "#include <stdio.h>\n#include <time.h>\nint main() { while (clock() < CLOCKS_PER_SEC / 4); puts(\"3\"); }";
    home.add_problem(0.5, 128)
        .write("a.c", spin)
        .run("judge ./add a.c")
        .says(0, &[]);
    let core = rustix::thread::sched_getcpu();
    let hog = || {
        home.program(
            "taskset",
            &format!("-c {core} timeout 60 sh -c 'while :; do :; done'"),
        )
        .spawn()
        .unwrap()
    };
    let hogs: Vec<_> = (0..8).map(|_| hog()).collect();
    let run = home.other(
        "taskset",
        &format!("-c {core} '{BANRYE}' judge ./add a.c --json"),
    );
    for mut hog in hogs {
        signal(&hog, Signal::TERM);
        hog.wait().unwrap();
    }
    assert_eq!(run.json()["verdict"], "AC");
}
