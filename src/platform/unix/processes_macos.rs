//! What `libproc` says of a process.

use std::io;
use std::path::PathBuf;
use std::time::Duration;

use super::tree::Sample;

/// The unit of `ru_maxrss`.
pub(super) const PEAK_BYTES: u64 = 1;
/// The kinds of list, from `sys/proc_info.h`.
const PROC_PGRP_ONLY: u32 = 2;
const PROC_PPID_ONLY: u32 = 6;

unsafe extern "C" {
    /// Gives the nanoseconds in a tick, as a numerator and a denominator.
    safe fn mach_timebase_info(fraction: &mut [u32; 2]) -> i32;
}

pub(super) fn own_executable() -> io::Result<PathBuf> {
    std::env::current_exe()
}

fn listed(kind: u32, owner: i32) -> Vec<i32> {
    let mut all = [0; 512];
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

/// macOS does not divide shared pages.
pub(super) fn share_of_memory(_: i32) -> Option<u64> {
    None
}

pub(super) fn usage(process: i32) -> Option<Sample> {
    let size = size_of::<libc::proc_taskinfo>() as i32;
    // SAFETY: the structure is plain integers, for which zero is valid, and the call is told its size.
    let (filled, task) = unsafe {
        let mut task = std::mem::zeroed::<libc::proc_taskinfo>();
        (
            libc::proc_pidinfo(
                process,
                libc::PROC_PIDTASKINFO,
                0,
                (&raw mut task).cast(),
                size,
            ),
            task,
        )
    };
    // The times are in ticks, which are nanoseconds only on Intel processors.
    let mut fraction = [1, 1];
    mach_timebase_info(&mut fraction);
    (filled == size).then(|| Sample {
        processes: 1,
        time: Duration::from_nanos(
            (task.pti_total_user + task.pti_total_system) * u64::from(fraction[0])
                / u64::from(fraction[1]),
        ),
        memory_kb: task.pti_resident_size / 1024,
        busy: task.pti_numrunning > 0,
    })
}
