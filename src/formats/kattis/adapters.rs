//! The `run` scripts that give a program Kattis's protocol. `PROGRAM` and `ARGUMENTS` in them are filled in.

use crate::problem::Protocol;

pub(super) const TESTLIB_VALIDATOR: &str = "PROGRAM ARGUMENTS && exit 42\nexit 43\n";
pub(super) const TESTLIB_CHECKER: &str = "cat > \"$3/output\"\nPROGRAM \"$1\" \"$3/output\" \"$2\" ARGUMENTS 2> \"$3/judgemessage.txt\"\n\
    case $? in\n0) exit 42 ;;\n1 | 2 | 4 | 7 | 8) exit 43 ;;\nesac\nexit 1\n";
pub(super) const TESTLIB_INTERACTOR: &str = "PROGRAM \"$1\" \"$3/output\" \"$2\" ARGUMENTS 2> \"$3/judgemessage.txt\"\n\
    case $? in\n0) exit 42 ;;\n1 | 2 | 4 | 7 | 8) exit 43 ;;\nesac\nexit 1\n";
/// For a program that has that protocol already.
pub(super) const UNCHANGED: &str = "exec PROGRAM \"$@\" ARGUMENTS\n";

pub(super) const COMPILED: &str = "\"$(dirname \"$0\")/program\"";
pub(super) const PYTHON: &str = "python3 \"$(dirname \"$0\")/Main.py\"";

/// The protocol of the checker or the interactor that a script starts, if it is one of these with no arguments.
pub(super) fn protocol_behind(script: &[u8]) -> Option<Protocol> {
    let is_it = |adapter: &str| {
        let adapter = format!("#!/bin/sh\n{}", adapter.replace(" ARGUMENTS", ""));
        [COMPILED, PYTHON]
            .iter()
            .any(|program| adapter.replace("PROGRAM", program).as_bytes() == script)
    };
    if is_it(TESTLIB_CHECKER) || is_it(TESTLIB_INTERACTOR) {
        Some(Protocol::Testlib)
    } else {
        is_it(UNCHANGED).then_some(Protocol::Kattis)
    }
}
