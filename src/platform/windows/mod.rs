//! Windows.
//!
//! Each job is a job object, which banrye itself watches. The system ends all its processes when its
//! handle is closed, so none that has run outlives banrye, however that ends. A process is made
//! suspended and then put in its object: if banrye is killed between the two, it stays suspended.
#![allow(unsafe_code)]

pub(super) mod files;
mod object;
pub(super) mod places;
mod plain;
pub(super) mod probe;
mod running;
pub(super) mod server;
pub(super) mod signal;
pub(super) mod streams;
pub(super) mod warden;

use windows_sys::Win32::System::LibraryLoader::{GetModuleHandleA, GetProcAddress};

use super::job::Backend;

pub(crate) fn backend() -> Backend {
    // SAFETY: both names end in a zero, and ntdll is in every process.
    let version = unsafe {
        GetProcAddress(
            GetModuleHandleA(c"ntdll.dll".as_ptr().cast()),
            c"wine_get_version".as_ptr().cast(),
        )
    };
    version.map_or(Backend::Windows, |_| Backend::Wine)
}
