//! A job object: a process with all its descendants, and what they use.

use std::io;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::ptr::{null, null_mut};
use std::time::Duration;

use windows_sys::Win32::Foundation::{ERROR_INTERNAL_ERROR, HANDLE, WAIT_OBJECT_0};
use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::JobObjects as jobs;
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED, OpenProcess, PROCESS_QUERY_LIMITED_INFORMATION,
    PROCESS_SYNCHRONIZE, PROCESS_VM_READ, WaitForSingleObject,
};

use crate::platform::job::{Job, MOST_PROCESSES};

/// Memory that is committed and never touched, as a large global array's is, did not count on BOJ. So
/// the object allows this much more, and the limit itself is held against the working sets.
const UNTOUCHED_MB: u64 = 4096;

#[link(name = "ntdll")]
unsafe extern "system" {
    /// `ResumeThread` needs the first thread's handle, which the standard library does not give.
    fn NtResumeProcess(process: HANDLE) -> i32;
}

pub(super) struct JobObject {
    handle: OwnedHandle,
    pub first: Child,
}

#[repr(C)]
struct ProcessList {
    assigned: u32,
    listed: u32,
    ids: [usize; MOST_PROCESSES + 1],
}

fn succeeded(result: i32) -> io::Result<()> {
    if result == 0 {
        Err(io::Error::last_os_error())
    } else {
        Ok(())
    }
}

/// # Safety
/// The handle must be null, or a new one that nothing else closes.
unsafe fn owned(handle: HANDLE) -> io::Result<OwnedHandle> {
    succeeded((!handle.is_null()).into())?;
    // SAFETY: as the caller promises.
    Ok(unsafe { OwnedHandle::from_raw_handle(handle) })
}

/// A process's working set in kilobytes, and the most that it has been.
pub(super) fn working_set_kb(process: &impl AsRawHandle) -> (u64, u64) {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    // SAFETY: the handle is open, and the call is told the structure's size.
    unsafe {
        K32GetProcessMemoryInfo(
            process.as_raw_handle(),
            &mut counters,
            size_of_val(&counters) as u32,
        )
    };
    (
        counters.WorkingSetSize as u64 >> 10,
        counters.PeakWorkingSetSize as u64 >> 10,
    )
}

fn ends_within(process: &impl AsRawHandle, patience: Duration) -> bool {
    // SAFETY: the handle is open.
    unsafe {
        WaitForSingleObject(process.as_raw_handle(), patience.as_millis() as u32) == WAIT_OBJECT_0
    }
}

impl JobObject {
    pub(super) fn start(job: &Job, command: &mut Command) -> io::Result<JobObject> {
        let mut limits = jobs::JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags = jobs::JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
            | jobs::JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
            | jobs::JOB_OBJECT_LIMIT_ACTIVE_PROCESS
            | jobs::JOB_OBJECT_LIMIT_JOB_MEMORY;
        limits.BasicLimitInformation.ActiveProcessLimit = MOST_PROCESSES as u32 + 1;
        limits.JobMemoryLimit =
            usize::try_from((job.memory_mb + UNTOUCHED_MB) << 20).unwrap_or(usize::MAX);
        // SAFETY: the object is new and has no name, and the call is told the structure's size.
        let handle = unsafe {
            // Children inherit this, so that a crash opens no dialog.
            SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
            let handle = owned(jobs::CreateJobObjectW(null(), null()))?;
            succeeded(jobs::SetInformationJobObject(
                handle.as_raw_handle(),
                jobs::JobObjectExtendedLimitInformation,
                (&raw const limits).cast(),
                size_of_val(&limits) as u32,
            ))?;
            handle
        };
        // It starts nothing before it is in the object. Its own group keeps the console's Ctrl-C from it.
        command.creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP);
        let first = match command.spawn() {
            // Now and then Wine fails to lay out a new process's memory.
            Err(error) if error.raw_os_error() == Some(ERROR_INTERNAL_ERROR as i32) => {
                command.spawn()
            }
            started => started,
        }?;
        let object = JobObject { handle, first };
        // SAFETY: both handles are open.
        unsafe {
            succeeded(jobs::AssignProcessToJobObject(
                object.handle.as_raw_handle(),
                object.first.as_raw_handle(),
            ))?;
            succeeded((NtResumeProcess(object.first.as_raw_handle()) >= 0).into())?;
        }
        Ok(object)
    }

    /// # Safety
    /// `Answer` must be plain integers, laid out as this class's structure is.
    unsafe fn query<Answer>(&self, class: jobs::JOBOBJECTINFOCLASS) -> Answer {
        // SAFETY: zero is valid for such a type, and the call is told its size.
        unsafe {
            let mut answer = std::mem::zeroed::<Answer>();
            jobs::QueryInformationJobObject(
                self.handle.as_raw_handle(),
                class,
                (&raw mut answer).cast(),
                size_of::<Answer>() as u32,
                null_mut(),
            );
            answer
        }
    }

    /// Processor time over all its processes, living or not; and how many live.
    pub(super) fn account(&self) -> (Duration, usize) {
        // SAFETY: this is the class's own structure.
        let account: jobs::JOBOBJECT_BASIC_ACCOUNTING_INFORMATION =
            unsafe { self.query(jobs::JobObjectBasicAccountingInformation) };
        (
            Duration::from_nanos((account.TotalUserTime + account.TotalKernelTime) as u64 * 100),
            account.ActiveProcesses as usize,
        )
    }

    /// Over all its processes, living or not.
    pub(super) fn reads_and_writes(&self) -> u64 {
        // SAFETY: this is the class's own structure.
        let account: jobs::JOBOBJECT_BASIC_AND_IO_ACCOUNTING_INFORMATION =
            unsafe { self.query(jobs::JobObjectBasicAndIoAccountingInformation) };
        account.IoInfo.ReadOperationCount + account.IoInfo.WriteOperationCount
    }

    /// The working sets of those that live, or the most that the first has had.
    pub(super) fn memory_kb(&self) -> u64 {
        self.processes()
            .iter()
            .map(|process| working_set_kb(process).0)
            .sum::<u64>()
            .max(working_set_kb(&self.first).1)
    }

    fn processes(&self) -> Vec<OwnedHandle> {
        // SAFETY: this is the class's structure, with room for more ids.
        let list: ProcessList = unsafe { self.query(jobs::JobObjectBasicProcessIdList) };
        let rights = PROCESS_QUERY_LIMITED_INFORMATION | PROCESS_VM_READ | PROCESS_SYNCHRONIZE;
        // SAFETY: the handle is new.
        let open = |&id: &usize| unsafe { owned(OpenProcess(rights, 0, id as u32)) }.ok();
        list.ids
            .iter()
            .take(list.listed as usize)
            .filter_map(open)
            .collect()
    }

    /// Whether the first process ends within this time.
    pub(super) fn ends_within(&self, patience: Duration) -> bool {
        ends_within(&self.first, patience)
    }

    /// Ends every process, and waits until they have let go of their files.
    pub(super) fn end_all(&mut self) {
        let processes = self.processes();
        // SAFETY: the handle is open.
        unsafe { jobs::TerminateJobObject(self.handle.as_raw_handle(), 1) };
        // The first is not in the object if putting it there failed.
        _ = self.first.kill();
        _ = self.first.wait();
        for process in &processes {
            ends_within(process, Duration::from_secs(2));
        }
    }
}

impl Drop for JobObject {
    fn drop(&mut self) {
        self.end_all();
    }
}
