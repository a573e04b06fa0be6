//! Programs that a careless judge gets wrong: right ones that it blames, and wrong ones that it accepts.

use crate::home::{BANRYE, Home, Run, needs};

#[test]
fn a_runtime_and_its_garbage_are_not_charged_but_live_data_is() {
    needs!("javac", "node");
    let home = Home::new();
    home.add_problem(10.0, 8);
    let java = "class Main { static int[][] rows = new int[KEPT][]; public static void main(String[] x) {\n\
        for (int i = 0; i < 4000; i++) rows[i % KEPT] = new int[1 << 16]; System.out.println(3); } }";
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
    let source = "#include <stdio.h>\nvolatile char block[SIZE];\n\
        int main() { for (int at = 0; at < SIZE; at += 4096) block[at] = 1; puts(\"3\"); }";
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
fn python_reads_and_prints_an_integer_of_any_length() {
    needs!("python3");
    let home = Home::new();
    home.add_problem(10.0, 256)
        .write("a.py", "print(len(str(int('7' * 5000))) - 4997)");
    home.run("judge ./add a.py").says(0, &[]);
}

#[test]
fn shared_pages_count_once_and_a_pool_of_processes_runs() {
    needs!("python3");
    let home = Home::new();
    let forks = "import os, time\ntable = b'1' * (60 << 20)\nfor _ in range(6):\n    if not os.fork():\n        COPY\n        time.sleep(1)\n        os._exit(0)\nfor _ in range(6): os.wait()\nprint(3)";
    home.add_problem(5.0, 64)
        .write("a.py", forks.replace("COPY", "pass"))
        .run("judge ./add a.py")
        .says(0, &[]);
    home.write("a.py", forks.replace("COPY", "table += b'2'"))
        .run("judge ./add a.py")
        .says(1, &["Memory Limit"]);
    home.write("a.py", "from multiprocessing import Pool\nwith Pool(2) as pool: print(sum(pool.map(int, input().split())))");
    home.run("judge ./add a.py").says(0, &[]);
    home.assert_nothing_is_left();
}

#[test]
fn processes_that_end_while_their_memory_is_read_leave_no_page_counted_twice() {
    needs!("gcc");
    let home = Home::new();
    home.add_problem(10.0, 64);
    let source = r#"#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>
char table[56 << 20];
int main() {
    memset(table, 1, sizeof table);
    for (int round = 0; round < 20; round++) {
        for (int i = 0; i < 12; i++) if (!fork()) { usleep(30000); _exit(0); }
        while (wait(0) > 0);
    }
    printf("%d", 2 + table[getpid()]);
}"#;
    home.write("a.c", source)
        .run("judge ./add a.c")
        .says(0, &[]);
}

#[test]
fn processes_that_keep_freeing_a_little_are_charged_for_the_rest() {
    needs!("gcc");
    let home = Home::new();
    home.add_problem(60.0, 128);
    let source = r#"#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>
char table[100 << 20], own[8 << 20];
int main() {
    memset(table, 1, sizeof table);
    for (int i = 0; i < 12; i++) if (!fork()) {
        memset(own, 1, sizeof own);
        for (int round = 0; round < 500; round++) {
            void *spare = mmap(0, 1 << 20, PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_POPULATE, -1, 0);
            usleep(10000);
            munmap(spare, 1 << 20);
            usleep(10000);
        }
        _exit(own[getpid()]);
    }
    while (wait(0) > 0);
    printf("%d", 2 + table[getpid()]);
}"#;
    home.write("a.c", source)
        .run("judge ./add a.c")
        .says(1, &["Memory Limit"]);
}

#[test]
fn a_child_in_its_parents_address_space_adds_no_memory() {
    needs!("gcc");
    let home = Home::new();
    home.add_problem(10.0, 64);
    let source = r#"#include <stdio.h>
#include <string.h>
#include <unistd.h>
char table[40 << 20];
int main() {
    memset(table, 1, sizeof table);
    if (!vfork()) { usleep(300000); _exit(0); }
    printf("%d", 2 + table[getpid()]);
}"#;
    home.write("a.c", source)
        .run("judge ./add a.c")
        .says(0, &[]);
}

#[test]
fn any_damage_to_the_cache_is_mended() {
    needs!("gcc", "python3");
    let home = Home::with_own_cache();
    let source = "#include <stdio.h>\nint main() { int n; if (scanf(\"%d\", &n) == 1) printf(\"%d\", n * FACTOR); }";
    home.write("right.c", source.replace("FACTOR", "2"))
        .write("wrong.c", source.replace("FACTOR", "n"));
    home.write("ref.py", "print(2 * int(input()))");
    let judge = |file, code| {
        home.json(code, &format!("judge {file} --ref ref.py --spec N:2..5"))["total_tests"].clone()
    };
    for damage in [
        "-name Main -exec truncate -s 99 {} +",
        "-name *.out -exec truncate -s 0 {} +",
        "-name *.in -delete",
        "-name *.out -exec sed -i s/8/9/ {} +",
    ] {
        assert_eq!([judge("right.c", 0), judge("wrong.c", 1)], [4, 4]);
        home.other("find", &format!("cache -type f {damage}"))
            .says(0, &[]);
    }
    assert_eq!([judge("right.c", 0), judge("wrong.c", 1)], [4, 4]);

    home.write("stock/1/correct.py", "")
        .write("stock/2/correct.py", "")
        .run("library add stock")
        .says(0, &[]);
    home.other("find", "cache/banrye/indexes -type f -exec sed -i $d {} +")
        .says(0, &[]);
    home.run("library list").says(0, &["problems: 2"]);
}

#[test]
fn a_test_too_large_for_the_reference_still_shows_a_time_out() {
    needs!("python3");
    let home = Home::new();
    home.write(
        "slow.py",
        "n = int(input())\nwhile n == 10 ** 9: pass\nprint(n)",
    )
    .write("fast.py", "print(input())");
    let judge = |file| {
        home.run(&format!(
            "judge {file} --ref slow.py --spec N:1..10^9 --time-limit 0.1"
        ))
    };
    judge("slow.py").says(1, &["Time Limit Exceeded", "1000000000"]);
    judge("fast.py").says(0, &["too slow for"]);
}

#[test]
fn a_reference_that_never_prints_judges_nothing() {
    needs!("python3");
    let home = Home::new();
    home.write("ref.py", "def solve(n): return n")
        .write("a.py", "def solve(n): return 0")
        .write("b.py", "print(1)");
    for command in ["judge a.py", "find a.py --runs 50", "find b.py --runs 50"] {
        home.run(&format!("{command} --ref ref.py --spec N:1..99"))
            .says(2, &["never prints"]);
    }
    home.write("ref.py", "if int(input()) > 50: print(1)")
        .run("judge ref.py --ref ref.py --spec N:1..99")
        .says(0, &[]);
}

#[test]
fn only_bojs_problems_and_the_users_own_give_languages_extras() {
    needs!("python3");
    let home = Home::new();
    for place in ["boj/91001", "koi/2020/1"] {
        home.write(
            &format!("stock/testcase/{place}/metadata.yaml"),
            "timeLimitMs: 300",
        );
        home.write(&format!("stock/testcase/{place}/sample_1.in"), "1")
            .write(&format!("stock/testcase/{place}/sample_1.out"), "1");
    }
    home.write("kattis/problem.yaml", "limits: {time_limit: 0.3}")
        .write("kattis/data/sample/1.in", "1")
        .write("kattis/data/sample/1.ans", "1");
    home.run("library add stock").says(0, &[]);
    home.run("import kattis --into imported").says(0, &[]);
    home.write(
        "a.py",
        "import time\nwhile time.process_time() < 0.6: pass\nprint(1)",
    );
    for (problem, code) in [
        ("91001", 0),
        ("stock:koi/2020/1", 1),
        ("stock/testcase/koi/2020/1", 1),
        ("imported", 1),
    ] {
        home.run(&format!("judge {problem} a.py")).says(code, &[]);
    }
}

#[test]
fn node_has_bojs_stack_on_bojs_problems() {
    needs!("node");
    let home = Home::new();
    home.write(
        "2661.js",
        "const down = (n) => (n ? 1 + down(n - 1) : 0); down(1.5e6); console.log(1);",
    );
    home.feed("run 2661.js --memory-limit 512", "1")
        .says(1, &["StackSizeExceeded"]);
}

#[test]
fn a_changed_protocol_makes_a_new_test_set() {
    needs!("python3");
    let home = Home::new();
    home.write("p/ref.py", "print(input())")
        .write("a.py", "print(1)")
        .write("p/tests/one.in", "1")
        .write("p/tests/two.in", "2");
    home.write("p/v.py", "exit(0 if input() == '1' else 42)");
    for (protocol, code) in [("testlib", 0), ("kattis", 1)] {
        let manifest = format!(
            "format = 1\nreference = 'ref.py'\nvalidator = 'v.py'\nvalidator_protocol = '{protocol}'"
        );
        home.write("p/problem.toml", manifest)
            .run("judge ./p a.py")
            .says(code, &["was left out"]);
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
fn another_sites_number_is_not_bojs() {
    let home = Home::new();
    for (path, reason) in [
        ("swea_2661.py", "whose numbers are not BOJ's"),
        (
            "SWEA/D3/2661. 농작물/a.py",
            "problem swea/2661 has no reference",
        ),
        ("프로그래머스/2/2661.py", "whose numbers are not BOJ's"),
    ] {
        home.write(path, "")
            .run(&format!("judge '{path}'"))
            .says(2, &[reason]);
    }
    needs!("python3");
    home.write("boj-and-swea/2661.py", "")
        .run("judge boj-and-swea/2661.py")
        .says(1, &["2661 Good Sequences"]);
}

#[test]
fn a_file_in_place_of_standard_input_is_named() {
    needs!("gcc", "python3", "node");
    let home = Home::new();
    home.add_problem(2.0, 128);
    let c = "#include <stdio.h>\nint main() {\n#if WHEN\nfreopen(\"in.txt\", \"r\", stdin);\n#endif\nputs(\"4\"); }";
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

#[test]
fn doctor_ticks_only_what_it_saw_hold() {
    needs!("gcc");
    let home = Home::new();
    // It runs a command in which asking for a seccomp filter or for Landlock fails.
    let without = "#include <linux/filter.h>\n#include <linux/seccomp.h>\n#include <sys/prctl.h>\n#include <sys/syscall.h>\n#include <unistd.h>\n\
        int main(int argc, char **argv) { struct sock_filter steps[] = { BPF_STMT(BPF_LD | BPF_W | BPF_ABS, 0),\n\
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_seccomp, 1, 0), BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_landlock_create_ruleset, 0, 1),\n\
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | 38), BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW) };\n\
        struct sock_fprog filter = {5, steps}; prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);\n\
        return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) || execv(argv[1], argv + 1); }";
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

#[test]
fn gen_keeps_to_its_size_and_refuses_quickly_what_cannot() {
    let home = Home::new();
    home.run("gen --spec 'repeat 1000 { repeat 1000 { S:[a]{100} } }'")
        .says(2, &["smallest input", "64 MB"]);
    let bytes = home
        .run("gen --size max --spec 'N:1..5*10^6; A:10^17..10^18 * N'")
        .says(0, &[])
        .out
        .len();
    assert!((60 << 20..=64 << 20).contains(&bytes), "{bytes}");
}
