//! The cache of builds and test sets.

use crate::home::{Home, Run, needs};

const SOURCE: &str =
    "#include <stdio.h>\n#include \"lib/outer.h\"\nint main() { printf(\"%d\", ANSWER); }";

fn home() -> Home {
    let home = Home::with_own_cache();
    home.add_problem(2.0, 128).write("a.c", SOURCE);
    home.write("lib/outer.h", "#include \"inner.h\"")
        .write("lib/inner.h", "#define ANSWER 3");
    home
}

#[test]
fn a_program_is_compiled_again_only_if_something_changed() {
    needs!("gcc");
    let home = home();
    let compiled =
        |code, flags| home.json(code, &format!("judge ./add a.c {flags}"))["compiled"] == true;
    assert!(compiled(0, "") && !compiled(0, ""));
    assert!(compiled(0, "--compiler c99"));
    home.write("lib/inner.h", "#define ANSWER 4");
    assert!(compiled(1, ""));
    home.write("lib/inner.h", "#define ANSWER 3");
    assert!(!compiled(0, ""));
    home.settings("[languages.c]\ncompile = ['./cc', '{source}', '-o', '{program}']");
    for version in ["1", "22"] {
        home.write("cc", format!("#!/bin/sh\n# {version}\nexec gcc \"$@\""))
            .other("chmod", "+x cc")
            .says(0, &[]);
        assert!(compiled(0, "") && !compiled(0, ""));
    }
}

#[test]
fn several_banryes_share_a_cache_that_is_too_small() {
    needs!("gcc");
    let home = home();
    home.settings("cache_mb = 2");
    (0..5)
        .for_each(|number| _ = home.write(&format!("{number}.c"), format!("{SOURCE} // {number}")));
    let all: Vec<_> = (0..10)
        .map(|number| home.start(&format!("judge ./add {}.c", number / 2)))
        .collect();
    all.into_iter()
        .for_each(|child| _ = Run::of(child).says(0, &["Accepted"]));
    home.run("judge ./add a.c").says(0, &[]);
    let kilobytes: u32 = home
        .other("du", "-sk --apparent-size cache")
        .out
        .split('\t')
        .next()
        .unwrap()
        .parse()
        .unwrap();
    assert!(kilobytes < 2200, "{kilobytes} KB");
}

#[test]
fn any_damage_to_the_cache_is_mended() {
    needs!("gcc", "python3");
    let home = Home::with_own_cache();
    let source = program!("cache/any_damage_cache_mended/source.c");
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
