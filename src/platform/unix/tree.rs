//! The warden's descendants: what they use, and how they end.
//!
//! On Linux orphans fall to the warden. The portable back end knows them by the job's group, by having
//! seen them while their parent lived, or by their working folder.

use std::collections::BTreeSet;
use std::path::Path;
use std::time::Duration;

use rustix::process::{
    Pid, Signal, getpgid, getpgrp, getpid, kill_process, kill_process_group,
    test_kill_process_group,
};

use super::is_portable;
use super::processes::{
    PEAK_BYTES, children, have_one_memory, members, share_of_memory, usage, working_in,
};
use crate::platform::job::MOST_PROCESSES;

#[derive(Default)]
pub(super) struct Sample {
    pub processes: usize,
    pub time: Duration,
    pub memory_kb: u64,
    /// Only macOS counts those of the living.
    pub system_calls: u64,
    /// Whether any thread is running, ready to run, or waiting for the disk.
    pub busy: bool,
}

/// One job's processes.
pub(super) struct Tree {
    first: Pid,
    /// Those of the last sample.
    known: BTreeSet<i32>,
    /// What the kernel counted for those that have ended.
    pub time: Duration,
    pub memory_kb: u64,
    /// The wait status of the first.
    pub status: Option<i32>,
}

fn kill_with_its_group(process: Pid) {
    // A group dies at one stroke, which a fork loop cannot outrun.
    if let Some(group) = getpgid(Some(process))
        .ok()
        .filter(|&group| group != getpgrp())
    {
        _ = kill_process_group(group, Signal::KILL);
    }
    _ = kill_process(process, Signal::KILL);
}

/// The sum of the processes' shares. Each comes with its resident kilobytes.
///
/// Shares are read one by one, and pages that a process gives up meanwhile, as by ending, are counted
/// again for the rest. So what it has given up by the end is taken off its own share.
fn memory_counted_once(residents: &[(i32, u64)]) -> u64 {
    let mut shares = Vec::new();
    for (index, &(process, resident_kb)) in residents.iter().enumerate() {
        let is_counted = residents[..index]
            .iter()
            .any(|&(earlier, _)| have_one_memory(earlier, process));
        if !is_counted {
            let unknown_kb = if is_portable() { resident_kb } else { 0 };
            let share_kb = share_of_memory(process).unwrap_or(unknown_kb);
            shares.push((process, resident_kb, share_kb));
        }
    }
    let still_held = |(process, resident_kb, share_kb): (i32, u64, u64)| {
        let now_kb = usage(process).map_or(0, |one| one.memory_kb);
        let given_up_kb = resident_kb.saturating_sub(now_kb);
        share_kb.saturating_sub(given_up_kb).min(now_kb)
    };
    shares.into_iter().map(still_held).sum()
}

impl Tree {
    pub(super) fn of(first: Pid) -> Tree {
        Tree {
            first,
            known: BTreeSet::new(),
            time: Duration::ZERO,
            memory_kb: 0,
            status: None,
        }
    }

    /// What the living use. The memory is exact only if it is over `most_kb`, and otherwise may be too high.
    pub(super) fn sample(&mut self, most_kb: u64) -> Sample {
        let mut all = Sample::default();
        let mut residents = Vec::new();
        let mut unseen = children(getpid().as_raw_pid());
        let before = std::mem::take(&mut self.known);
        if is_portable() {
            unseen.extend(before.into_iter().chain(members(self.first.as_raw_pid())));
        }
        while let Some(process) = unseen.pop()
            && all.processes <= MOST_PROCESSES
        {
            let Some(one) = usage(process) else {
                continue;
            };
            if !self.known.insert(process) {
                continue;
            }
            all.processes += one.processes;
            all.time += one.time;
            all.memory_kb += one.memory_kb;
            all.system_calls += one.system_calls;
            all.busy |= one.busy;
            residents.push((process, one.memory_kb));
            unseen.extend(children(process));
        }
        self.known.extend(unseen);
        // That counts a page once for each process that shares it. The true sum is slow to read.
        if all.memory_kb > most_kb && all.processes > 1 {
            all.memory_kb = memory_counted_once(&residents);
        }
        all
    }

    /// Collects the children that have ended, after waiting for one if `block`. False once none is left.
    pub(super) fn collect(&mut self, mut block: bool) -> bool {
        loop {
            // SAFETY: `rusage` is plain integers, for which zero is valid, and both pointers are to locals.
            let (child, status, usage) = unsafe {
                let mut status = 0;
                let mut usage = std::mem::zeroed::<libc::rusage>();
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
            self.memory_kb = self
                .memory_kb
                .max(usage.ru_maxrss as u64 * PEAK_BYTES / 1024);
            if child == self.first.as_raw_pid() {
                self.status = Some(status);
            }
            block = false;
        }
    }

    /// Kills every descendant. Killing the warden's children again and again reaches the orphans that fall to it.
    pub(super) fn end_all(&mut self) {
        if is_portable() && (self.known.len() > 1 || test_kill_process_group(self.first).is_ok()) {
            self.end_known();
        }
        while self.collect(false) {
            children(getpid().as_raw_pid())
                .into_iter()
                .filter_map(Pid::from_raw)
                .for_each(kill_with_its_group);
            self.collect(true);
        }
    }

    /// Kills those that work in this folder. It looks at every process, which is slow.
    pub(super) fn end_those_in(&mut self, folder: &Path) {
        self.known
            .extend(folder.metadata().iter().flat_map(working_in));
        self.end_known();
    }

    /// Kills those that the warden cannot wait for, until none holds any memory.
    fn end_known(&mut self) {
        for _ in 0..1000 {
            // Linux's count is rough, and a small process can seem to hold none, so each is killed first.
            let held_kb = self.sample(u64::MAX).memory_kb;
            self.known
                .iter()
                .copied()
                .filter_map(Pid::from_raw)
                .for_each(kill_with_its_group);
            if held_kb == 0 {
                break;
            }
            std::thread::sleep(Duration::from_millis(1));
        }
    }
}
