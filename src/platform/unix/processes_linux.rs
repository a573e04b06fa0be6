//! What `/proc` says of a process.

use std::fs;
use std::io;
use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;
use std::time::Duration;

use super::tree::Sample;

/// The unit of `ru_maxrss`.
pub(super) const PEAK_BYTES: u64 = 1024;

/// It stays this executable even if the file is replaced.
pub(super) fn own_executable() -> io::Result<PathBuf> {
    Ok("/proc/self/exe".into())
}

/// The fields of a `stat` file after the command's name, the first being the state.
fn stat(path: &str) -> Option<Vec<String>> {
    let text = fs::read(path).ok()?;
    let after_name = &text[text.iter().rposition(|&byte| byte == b')')? + 1..];
    Some(
        String::from_utf8_lossy(after_name)
            .split_whitespace()
            .map(str::to_owned)
            .collect(),
    )
}

fn numbered(folder: &str) -> impl Iterator<Item = i32> + use<> {
    fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .filter_map(|entry| entry.file_name().to_str()?.parse().ok())
}

/// The processes whose `stat` has this number in this field.
fn all_with(field: usize, wanted: i32) -> Vec<i32> {
    let number = |other: i32| {
        stat(&format!("/proc/{other}/stat"))?
            .get(field)?
            .parse::<i32>()
            .ok()
    };
    numbered("/proc")
        .filter(|&other| number(other) == Some(wanted))
        .collect()
}

pub(super) fn children(process: i32) -> Vec<i32> {
    if !fs::exists("/proc/thread-self/children").unwrap_or(false) {
        return all_with(1, process);
    }
    let listed =
        |thread| fs::read_to_string(format!("/proc/{process}/task/{thread}/children")).ok();
    let lists: Vec<String> = numbered(&format!("/proc/{process}/task"))
        .filter_map(listed)
        .collect();
    lists
        .iter()
        .flat_map(|list| list.split_whitespace())
        .filter_map(|child| child.parse().ok())
        .collect()
}

pub(super) fn members(group: i32) -> Vec<i32> {
    all_with(2, group)
}

/// The processes whose working folder is this one.
pub(super) fn working_in(folder: &fs::Metadata) -> Vec<i32> {
    let is_there = |process: &i32| {
        fs::metadata(format!("/proc/{process}/cwd"))
            .is_ok_and(|own| (own.dev(), own.ino()) == (folder.dev(), folder.ino()))
    };
    numbered("/proc").filter(is_there).collect()
}

/// A process's resident kilobytes, with each shared page divided among those who share it.
pub(super) fn share_of_memory(process: i32) -> Option<u64> {
    let text = fs::read_to_string(format!("/proc/{process}/smaps_rollup")).ok()?;
    text.split_once("\nPss:")?
        .1
        .split_whitespace()
        .next()?
        .parse()
        .ok()
}

/// Whether two processes are in one address space, as a child of `system` is until it starts its program.
pub(super) fn have_one_memory(one: i32, other: i32) -> bool {
    /// From `linux/kcmp.h`.
    const KCMP_VM: libc::c_int = 1;
    // SAFETY: this kind of comparison takes only numbers, and changes nothing.
    unsafe { libc::syscall(libc::SYS_kcmp, one, other, KCMP_VM, 0_usize, 0_usize) == 0 }
}

/// One process's use, with the time of the children that it has waited for.
pub(super) fn usage(process: i32) -> Option<Sample> {
    let fields = stat(&format!("/proc/{process}/stat")).filter(|fields| fields.len() > 21)?;
    let number = |index: usize| fields[index].parse::<u64>().unwrap_or(0);
    let is_busy = |fields: &[String]| {
        fields
            .first()
            .is_some_and(|state| state == "R" || state == "D")
    };
    let ticks = (11..=14).map(number).sum::<u64>();
    Some(Sample {
        processes: 1,
        system_calls: 0,
        time: Duration::from_secs_f64(
            ticks as f64 / rustix::param::clock_ticks_per_second() as f64,
        ),
        memory_kb: number(21) * rustix::param::page_size() as u64 / 1024,
        busy: is_busy(&fields)
            || numbered(&format!("/proc/{process}/task")).any(|thread| {
                stat(&format!("/proc/{process}/task/{thread}/stat"))
                    .is_some_and(|fields| is_busy(&fields))
            }),
    })
}

/// The reads and writes of all the children that this process has waited for. Linux adds them to the process's own
/// count and not to its thread's, and a warden has one thread.
pub(super) fn calls_of_children() -> u64 {
    let calls = |path: &str| -> Option<u64> {
        let text = fs::read_to_string(path).ok()?;
        let count = |name: &str| {
            text.split_once(name)?
                .1
                .split_whitespace()
                .next()?
                .parse::<u64>()
                .ok()
        };
        Some(count("syscr:")? + count("syscw:")?)
    };
    let both = calls("/proc/self/io").zip(calls("/proc/thread-self/io"));
    both.map_or(0, |(all, own)| all.saturating_sub(own))
}
