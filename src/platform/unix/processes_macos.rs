//! What `libproc` says of a process.

use std::fs;
use std::io;
use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;
use std::sync::LazyLock;
use std::time::Duration;

use super::tree::Sample;

/// The unit of `ru_maxrss`.
pub(super) const PEAK_BYTES: u64 = 1;
/// The kinds of list, from `sys/proc_info.h`.
const PROC_PGRP_ONLY: u32 = 2;
const PROC_UID_ONLY: u32 = 4;
const PROC_PPID_ONLY: u32 = 6;

/// The unit of a task's times. Under Rosetta `mach_timebase_info` would give Intel's, though the ticks are Arm's.
static TICKS_A_SECOND: LazyLock<u64> = LazyLock::new(|| {
    let mut ticks = 1_000_000_000_u64;
    let mut size = size_of::<u64>();
    // SAFETY: the name ends in a zero, and the call is told the number's size.
    unsafe {
        libc::sysctlbyname(
            c"hw.tbfrequency".as_ptr(),
            (&raw mut ticks).cast(),
            &mut size,
            std::ptr::null_mut(),
            0,
        )
    };
    ticks.max(1)
});

pub(super) fn own_executable() -> io::Result<PathBuf> {
    std::env::current_exe()
}

fn listed(kind: u32, owner: i32) -> Vec<i32> {
    let mut all = [0; 4096];
    // SAFETY: the call fills at most as many bytes of the array as it is told that there are.
    let bytes = unsafe {
        libc::proc_listpids(
            kind,
            owner as u32,
            all.as_mut_ptr().cast(),
            size_of_val(&all) as i32,
        )
    };
    all.into_iter()
        .take(bytes.max(0) as usize / size_of::<i32>())
        .filter(|&process| process > 0)
        .collect()
}

pub(super) fn children(process: i32) -> Vec<i32> {
    listed(PROC_PPID_ONLY, process)
}

pub(super) fn members(group: i32) -> Vec<i32> {
    listed(PROC_PGRP_ONLY, group)
}

/// # Safety
/// `Facts` must be the structure of this flavour, which is plain integers.
unsafe fn facts<Facts>(process: i32, flavour: i32) -> Option<Facts> {
    let size = size_of::<Facts>() as i32;
    // SAFETY: zero is valid for such a type, and the call is told its size.
    unsafe {
        let mut facts = std::mem::zeroed::<Facts>();
        (libc::proc_pidinfo(process, flavour, 0, (&raw mut facts).cast(), size) == size)
            .then_some(facts)
    }
}

/// The user's processes whose working folder is this one.
pub(super) fn working_in(folder: &fs::Metadata) -> Vec<i32> {
    let is_there = |&process: &i32| {
        // SAFETY: this is the flavour's own structure.
        let folders =
            unsafe { facts::<libc::proc_vnodepathinfo>(process, libc::PROC_PIDVNODEPATHINFO) };
        folders
            .map(|folders| folders.pvi_cdir.vip_vi.vi_stat)
            .is_some_and(|own| (own.vst_dev, own.vst_ino) == (folder.dev() as u32, folder.ino()))
    };
    listed(PROC_UID_ONLY, folder.uid() as i32)
        .into_iter()
        .filter(is_there)
        .collect()
}

/// macOS does not divide shared pages.
pub(super) fn share_of_memory(_: i32) -> Option<u64> {
    None
}

/// `system` starts its child with an address space of its own.
pub(super) fn have_one_memory(_: i32, _: i32) -> bool {
    false
}

pub(super) fn usage(process: i32) -> Option<Sample> {
    // SAFETY: this is the flavour's own structure.
    let task: libc::proc_taskinfo = unsafe { facts(process, libc::PROC_PIDTASKINFO) }?;
    Some(Sample {
        processes: 1,
        system_calls: task.pti_syscalls_unix.try_into().unwrap_or(0),
        time: Duration::from_secs_f64(
            (task.pti_total_user + task.pti_total_system) as f64 / *TICKS_A_SECOND as f64,
        ),
        memory_kb: task.pti_resident_size / 1024,
        busy: task.pti_numrunning > 0,
    })
}

/// macOS keeps no count of those that have ended.
pub(super) fn calls_of_children() -> u64 {
    0
}
