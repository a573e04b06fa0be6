//! Which memory is the program's: its live data, and not its runtime's, banrye's or a shared page twice.

use crate::home::{BANRYE, Home, needs};

#[test]
fn a_runtime_and_its_garbage_are_not_charged_but_live_data_is() {
    needs!("javac", "node");
    let home = Home::new();
    home.add_problem(10.0, 8);
    let java = program!("memory/runtime_garbage_not_charged/java.java");
    let arrays = "const rows = []; for (let i = 0; i < 2000; i++) rows[i % KEPT] = Array(1 << 15).fill(i); console.log(3);";
    let buffers = "const rows = []; for (let i = 0; i < 2000; i++) rows[i % KEPT] = new Int32Array(1 << 16).fill(i); console.log(3);";
    // A row is a quarter of a megabyte.
    for (file, source, too_many) in [
        ("a.java", java, "180"),
        ("a.js", arrays, "180"),
        ("a.js", buffers, "300"),
    ] {
        home.write(file, source.replace("KEPT", "16"))
            .run(&format!("judge ./add {file}"))
            .says(0, &["do not count"]);
        home.write(file, source.replace("KEPT", too_many))
            .run(&format!("judge ./add {file}"))
            .says(1, &["Memory Limit Exceeded"]);
    }
}

#[test]
fn banryes_own_code_is_not_charged_however_it_was_installed() {
    needs!("gcc", "dd");
    let home = Home::new();
    let source = program!("memory/banryes_own_code_not/source.c");
    home.add_problem(2.0, 4)
        .write("tiny.c", source.replace("SIZE", "1"))
        .write("over.c", source.replace("SIZE", "(4 << 20)"));
    // Linux may cache a file in blocks as large as the writes that made it.
    for block in ["128K", "1M", "8M"] {
        home.other("dd", &format!("'if={BANRYE}' of={block} bs={block}"))
            .says(0, &[]);
        home.other("chmod", &format!("+x {block}")).says(0, &[]);
        let copy = home.path(block).display().to_string();
        let tiny = home.other(&copy, "judge ./add tiny.c --json");
        let test = &tiny.says(0, &[]).json()["tests"][0];
        assert!(test["memory_kb"].as_u64().unwrap() < 3000, "{test}");
        home.other(&copy, "judge ./add over.c")
            .says(1, &["Memory Limit Exceeded"]);
    }
}

#[test]
fn shared_pages_count_once_and_a_pool_of_processes_runs() {
    needs!("python3");
    let home = Home::new();
    let forks = program!("memory/shared_pages_count_once/forks.py");
    home.add_problem(5.0, 64)
        .write("a.py", forks.replace("COPY", "pass"))
        .run("judge ./add a.py")
        .says(0, &[]);
    home.write("a.py", forks.replace("COPY", "table += b'2'"))
        .run("judge ./add a.py")
        .says(1, &["Memory Limit"]);
    home.write("a.py", program!("memory/shared_pages_count_once/a.py"));
    home.run("judge ./add a.py").says(0, &[]);
    home.assert_nothing_is_left();
}

#[test]
fn processes_that_end_while_their_memory_is_read_leave_no_page_counted_twice() {
    needs!("gcc");
    let home = Home::new();
    home.add_problem(10.0, 64);
    let source = program!("memory/processes_end_while_their/source.c");
    home.write("a.c", source)
        .run("judge ./add a.c")
        .says(0, &[]);
}

#[test]
fn processes_that_keep_freeing_a_little_are_charged_for_the_rest() {
    needs!("gcc");
    let home = Home::new();
    home.add_problem(60.0, 128);
    let source = program!("memory/processes_keep_freeing_little/source.c");
    home.write("a.c", source)
        .run("judge ./add a.c")
        .says(1, &["Memory Limit"]);
}

#[test]
fn a_child_in_its_parents_address_space_adds_no_memory() {
    needs!("gcc");
    let home = Home::new();
    home.add_problem(10.0, 64);
    let source = program!("memory/child_parents_address_space/source.c");
    home.write("a.c", source)
        .run("judge ./add a.c")
        .says(0, &[]);
}
