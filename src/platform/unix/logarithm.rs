//! A module of the program, and not of the library. SQLite calls `log`, for which alone the system's libm
//! would be loaded at every start.
#![allow(unsafe_code)]

// SAFETY: it has the type and the meaning of the function whose name it takes.
#[unsafe(no_mangle)]
extern "C" fn log(value: f64) -> f64 {
    libm::log(value)
}
