//! The console, and line ends.

use std::borrow::Cow;
use std::io;
use std::os::windows::io::AsRawHandle;

use windows_sys::Win32::Globalization::GetUserDefaultUILanguage;
use windows_sys::Win32::System::Console::{
    ENABLE_VIRTUAL_TERMINAL_PROCESSING, GetConsoleMode, SetConsoleMode,
};

const LANG_KOREAN: u16 = 0x12;

/// It writes to a console in UTF-16, whatever the code page.
pub(crate) type Stdout = io::Stdout;

/// Makes the console take escape sequences.
pub(crate) fn prepare_console() {
    for stream in [io::stdout().as_raw_handle(), io::stderr().as_raw_handle()] {
        let mut mode = 0;
        // SAFETY: both calls only fail on a handle that is no console.
        unsafe {
            if GetConsoleMode(stream, &mut mode) != 0 {
                SetConsoleMode(stream, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
            }
        }
    }
}

/// Where the locale's variables say nothing.
pub(crate) fn system_speaks_korean() -> bool {
    // SAFETY: it takes nothing. The low ten bits of its answer are the language.
    unsafe { GetUserDefaultUILanguage() & 0x3ff == LANG_KOREAN }
}

/// A program's output with the line ends that it would have had on BOJ.
pub(crate) fn plain_lines(output: &[u8]) -> Cow<'_, [u8]> {
    if !output.contains(&b'\r') {
        return output.into();
    }
    let is_added = |at: usize| output[at..].starts_with(b"\r\n");
    (0..output.len())
        .filter(|&at| !is_added(at))
        .map(|at| output[at])
        .collect()
}

/// Standard output, which holds back no whole line.
pub(crate) fn unbuffered_stdout() -> io::Result<Stdout> {
    Ok(io::stdout())
}

/// A pipe's size is its maker's choice here.
pub(crate) fn widen_pipe(_: &Stdout) {}
