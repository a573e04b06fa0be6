//! The compile cache.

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
