//! The warden's descendants: what they use, and how they end.

use std::fs;
use std::time::Duration;

use rustix::process::{Pid, Signal, getpid, kill_process, kill_process_group};

/// More processes than this are a fork loop.
pub(super) const MOST_PROCESSES: usize = 64;

#[derive(Default)]
pub(super) struct Sample {
    pub processes: usize,
    pub time: Duration,
    pub memory_kb: u64,
    /// Whether any thread is running, ready to run, or waiting for the disk.
    pub busy: bool,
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

fn children(process: i32) -> Vec<i32> {
    let listed =
        |thread| fs::read_to_string(format!("/proc/{process}/task/{thread}/children")).ok();
    if fs::exists("/proc/thread-self/children").unwrap_or(false) {
        let lists: Vec<String> = numbered(&format!("/proc/{process}/task"))
            .filter_map(listed)
            .collect();
        return lists
            .iter()
            .flat_map(|list| list.split_whitespace())
            .filter_map(|child| child.parse().ok())
            .collect();
    }
    let parent = |other: i32| {
        stat(&format!("/proc/{other}/stat"))?
            .get(1)?
            .parse::<i32>()
            .ok()
    };
    numbered("/proc")
        .filter(|&other| parent(other) == Some(process))
        .collect()
}

/// A process's resident kilobytes, with each shared page divided among those who share it.
fn share_of_memory(process: i32) -> Option<u64> {
    let text = fs::read_to_string(format!("/proc/{process}/smaps_rollup")).ok()?;
    text.split_once("\nPss:")?
        .1
        .split_whitespace()
        .next()?
        .parse()
        .ok()
}

/// The memory is exact only if it is over `most_kb`, and otherwise may be too high.
pub(super) fn sample(most_kb: u64) -> Sample {
    let (mut sample, mut ticks) = (Sample::default(), 0);
    let mut seen = Vec::new();
    let mut unseen = children(getpid().as_raw_pid());
    while let Some(process) = unseen.pop().filter(|_| sample.processes <= MOST_PROCESSES) {
        let Some(fields) =
            stat(&format!("/proc/{process}/stat")).filter(|fields| fields.len() > 21)
        else {
            continue;
        };
        let number = |index: usize| fields[index].parse::<u64>().unwrap_or(0);
        let is_busy = |fields: &[String]| {
            fields
                .first()
                .is_some_and(|state| state == "R" || state == "D")
        };
        sample.processes += 1;
        // Its own user and system time, and that of the children that it has waited for.
        ticks += (11..=14).map(number).sum::<u64>();
        seen.push((
            process,
            number(21) * rustix::param::page_size() as u64 / 1024,
        ));
        sample.busy = sample.busy
            || is_busy(&fields)
            || numbered(&format!("/proc/{process}/task")).any(|thread| {
                stat(&format!("/proc/{process}/task/{thread}/stat"))
                    .is_some_and(|fields| is_busy(&fields))
            });
        unseen.extend(children(process));
    }
    sample.memory_kb = seen.iter().map(|&(_, resident)| resident).sum();
    // That counts a page once for each process that shares it. The true sum is slow to read.
    if sample.memory_kb > most_kb && seen.len() > 1 {
        sample.memory_kb = seen
            .iter()
            .map(|&(process, _)| share_of_memory(process).unwrap_or(0))
            .sum();
    }
    Sample {
        time: Duration::from_secs_f64(
            ticks as f64 / rustix::param::clock_ticks_per_second() as f64,
        ),
        ..sample
    }
}

/// What the kernel counted for the processes that have ended.
#[derive(Default)]
pub(super) struct Reaped {
    pub time: Duration,
    pub memory_kb: u64,
    /// The wait status of the job's first process.
    pub status: Option<i32>,
}

impl Reaped {
    /// Collects the children that have ended, after waiting for one if `block`. False once none is left.
    pub(super) fn collect(&mut self, first: Pid, mut block: bool) -> bool {
        loop {
            // SAFETY: `rusage` is plain integers, for which zero is valid, and both pointers are to locals.
            let (child, status, usage) = unsafe {
                let (mut status, mut usage) = (0, std::mem::zeroed::<libc::rusage>());
                (
                    libc::wait4(
                        -1,
                        &mut status,
                        if block { 0 } else { libc::WNOHANG },
                        &mut usage,
                    ),
                    status,
                    usage,
                )
            };
            if child <= 0 {
                return child == 0
                    || std::io::Error::last_os_error().kind() == std::io::ErrorKind::Interrupted;
            }
            for spent in [usage.ru_utime, usage.ru_stime] {
                self.time += Duration::new(spent.tv_sec as u64, spent.tv_usec as u32 * 1000);
            }
            self.memory_kb = self.memory_kb.max(usage.ru_maxrss as u64);
            if child == first.as_raw_pid() {
                self.status = Some(status);
            }
            block = false;
        }
    }

    /// Kills every descendant. Orphans fall to the warden, so killing its children again and again
    /// reaches those that left the group too.
    pub(super) fn end_all(&mut self, first: Pid) {
        while self.collect(first, false) {
            let (own, mut unseen) = (rustix::process::getpgrp(), children(getpid().as_raw_pid()));
            for child in unseen.drain(..).filter_map(Pid::from_raw) {
                // A group dies at one stroke, which a fork loop cannot outrun.
                if let Some(group) = rustix::process::getpgid(Some(child))
                    .ok()
                    .filter(|&group| group != own)
                {
                    _ = kill_process_group(group, Signal::KILL);
                }
                _ = kill_process(child, Signal::KILL);
            }
            self.collect(first, true);
        }
    }
}
