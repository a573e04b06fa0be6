//! Ctrl-C, and the names of the exceptions that end a program.

use std::process::ExitStatus;
use std::sync::Mutex;
use std::time::Duration;

use windows_sys::Win32::Foundation as status;
use windows_sys::Win32::System::Console::{CTRL_CLOSE_EVENT, SetConsoleCtrlHandler};

use crate::control::CancelToken;
use crate::error::Result;
use crate::platform::job::End;
use crate::threads::lock;

static TOKEN: Mutex<Option<CancelToken>> = Mutex::new(None);

/// The console calls it on a thread of its own.
extern "system" fn cancel(event: u32) -> i32 {
    lock(&TOKEN).iter().for_each(CancelToken::cancel);
    // When the window is closed, the process is ended as soon as this returns. It cleans up meanwhile.
    if event == CTRL_CLOSE_EVENT {
        std::thread::sleep(Duration::from_secs(4));
    }
    1
}

/// From now on Ctrl-C and Ctrl-Break do not end the process, but cancel this token.
pub(crate) fn cancel_on_signals(token: &CancelToken) -> Result<()> {
    let is_first = lock(&TOKEN).replace(token.clone()).is_none();
    // SAFETY: the handler is a function that stays for good.
    if is_first && unsafe { SetConsoleCtrlHandler(Some(cancel), 1) } == 0 {
        return Err(std::io::Error::last_os_error().into());
    }
    Ok(())
}

/// An exception that nothing handles becomes the exit code.
pub(super) fn end_of(exit: ExitStatus) -> End {
    let kind = match exit.code().unwrap_or(-1) {
        status::STATUS_ACCESS_VIOLATION | status::STATUS_HEAP_CORRUPTION => "Segfault",
        status::STATUS_STACK_OVERFLOW => "StackOverflow",
        status::STATUS_INTEGER_DIVIDE_BY_ZERO | status::STATUS_INTEGER_OVERFLOW => "DivisionByZero",
        status::STATUS_ILLEGAL_INSTRUCTION | status::STATUS_BREAKPOINT => "IllegalInstruction",
        // The universal C runtime's `abort` fails fast with this.
        status::STATUS_STACK_BUFFER_OVERRUN => "Abort",
        status::STATUS_DLL_NOT_FOUND
        | status::STATUS_ENTRYPOINT_NOT_FOUND
        | status::STATUS_INVALID_IMAGE_FORMAT
        | status::STATUS_DLL_INIT_FAILED => {
            return End::NotStarted(
                std::io::Error::from_raw_os_error(status::ERROR_DLL_NOT_FOUND as i32).to_string(),
            );
        }
        code => return End::Exit(code),
    };
    End::Crash(kind.to_owned())
}
