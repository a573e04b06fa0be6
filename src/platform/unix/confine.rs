//! What a program may not do: use the network, read the user's files, write outside its folder, or signal
//! other processes.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{fs, io};

use landlock::{
    ABI, Access, AccessFs, AccessNet, Ruleset, RulesetAttr, RulesetCreated, RulesetCreatedAttr,
    Scope, path_beneath_rules,
};
use rustix::process::{PidfdFlags, Signal, getegid, geteuid, getpid, pidfd_open};
use rustix::thread::{UnshareFlags, unshare_unsafe};

use super::wire::TARGET;
use crate::platform::job::{Job, Purpose};

/// What any job may read. `/dev` is not here whole, as it holds other processes' shared memory.
const SYSTEM: [&str; 18] = [
    "/usr",
    "/bin",
    "/sbin",
    "/lib",
    "/lib32",
    "/lib64",
    "/etc",
    "/opt",
    "/proc",
    "/sys",
    "/nix/store",
    "/gnu/store",
    "/snap",
    "/home/linuxbrew/.linuxbrew",
    "/dev/zero",
    "/dev/full",
    "/dev/random",
    "/dev/urandom",
];

/// Something that a job must not be able to do.
#[derive(Clone, Copy)]
pub(super) enum Breach {
    Write,
    /// Landlock before ABI 3 lets this through.
    Truncate,
    Socket,
    Signal,
    Read,
}

/// Whether the kernel has the calls that the portable back end does without. WSL1 has none of them.
pub(super) fn is_offered() -> bool {
    // SAFETY: this request takes no argument, and only returns a number.
    let has_seccomp = unsafe { libc::prctl(libc::PR_GET_SECCOMP) } >= 0;
    has_seccomp
        && rustix::fs::memfd_create("banrye", rustix::fs::MemfdFlags::CLOEXEC).is_ok()
        && pidfd_open(getpid(), PidfdFlags::empty()).is_ok()
}

/// Makes this process the warden of all its descendants.
pub(super) fn take_charge() -> io::Result<()> {
    deny_system_calls();
    Ok(rustix::process::set_child_subreaper(Some(getpid()))?)
}

/// What one job is held to.
pub(super) struct Confinement {
    /// None on a kernel without Landlock.
    rules: Option<RulesetCreated>,
    /// The folder that stands in for `/dev/shm`, if the job needs that.
    shared_memory: Option<PathBuf>,
}

impl Confinement {
    /// `folder` is the job's temporary one.
    pub(super) fn of(job: &Job, folder: &Path) -> Confinement {
        let mut readable = Vec::from_iter(job.readable.iter().map(Path::new));
        let mut writable = Vec::from_iter(job.writable.iter().map(Path::new));
        writable.push(Path::new("/dev/null"));
        match &job.purpose {
            Purpose::Run => writable.push(folder),
            Purpose::Serve => readable.push(folder),
            Purpose::Compile(sources) => writable.extend([folder, sources]),
        }
        Confinement {
            rules: rules(&readable, &writable),
            shared_memory: (job.shares_memory && job.purpose == Purpose::Run)
                .then(|| folder.to_owned()),
        }
    }

    /// What the job's first process does between fork and exec.
    pub(super) fn enter(self) -> io::Result<()> {
        if let (Some(folder), Some(_)) = (&self.shared_memory, &self.rules) {
            // Where the system allows no namespace, the job meets a `/dev/shm` that is closed to it.
            _ = mount_as_shared_memory(folder);
        }
        rustix::process::set_parent_process_death_signal(Some(Signal::KILL))?;
        match self.rules {
            Some(rules) => rules.restrict_self().map(drop).map_err(io::Error::other),
            None => Ok(()),
        }
    }
}

/// Makes a folder this process's `/dev/shm`, so that whatever it leaves there goes with the folder.
fn mount_as_shared_memory(folder: &Path) -> io::Result<()> {
    let user = geteuid().as_raw();
    let group = getegid().as_raw();
    // SAFETY: only unsharing the table of descriptors can invalidate any, and this does not.
    unsafe { unshare_unsafe(UnshareFlags::NEWUSER | UnshareFlags::NEWNS) }?;
    fs::write("/proc/self/setgroups", "deny")?;
    fs::write("/proc/self/uid_map", format!("{user} {user} 1"))?;
    fs::write("/proc/self/gid_map", format!("{group} {group} 1"))?;
    Ok(rustix::mount::mount_bind(folder, "/dev/shm")?)
}

/// Tries each breach, harmlessly, and prints a byte for each that was denied.
pub(super) fn try_breaches() -> io::Result<()> {
    use rustix::fs::{Mode, OFlags, open};
    use rustix::net::{AddressFamily, SocketType, socket};
    let Some(target) = std::env::var_os(TARGET) else {
        return Ok(());
    };
    let warden = rustix::process::getppid().ok_or(io::ErrorKind::NotFound)?;
    let attempts = [
        (
            Breach::Read,
            open(&target, OFlags::RDONLY, Mode::empty()).err(),
        ),
        (
            Breach::Write,
            open(&target, OFlags::WRONLY, Mode::empty()).err(),
        ),
        (
            Breach::Truncate,
            open(&target, OFlags::RDONLY | OFlags::TRUNC, Mode::empty()).err(),
        ),
        (
            Breach::Socket,
            socket(AddressFamily::INET, SocketType::DGRAM, None).err(),
        ),
        (
            Breach::Signal,
            rustix::process::test_kill_process(warden).err(),
        ),
    ];
    let denied = [
        Some(rustix::io::Errno::ACCESS),
        Some(rustix::io::Errno::PERM),
    ];
    let bytes: Vec<u8> = attempts
        .iter()
        .filter(|(_, error)| denied.contains(error))
        .map(|&(breach, _)| breach as u8)
        .collect();
    rustix::io::write(io::stdout(), &bytes)?;
    Ok(())
}

pub(super) fn landlock_abi() -> Option<i64> {
    // SAFETY: with no attributes and the version flag, the call only returns a number.
    let version = unsafe { libc::syscall(libc::SYS_landlock_create_ruleset, 0usize, 0usize, 1u32) };
    (version > 0).then_some(version)
}

/// The files and folders that make up `folder`, all but `hidden`.
fn all_but(hidden: &Path, folder: PathBuf) -> Vec<PathBuf> {
    if !hidden.starts_with(&folder) {
        return vec![folder];
    }
    let entries = fs::read_dir(&folder).into_iter().flatten().flatten();
    let inner = entries.filter(|entry| folder != hidden && !entry.path().is_symlink());
    inner
        .flat_map(|entry| all_but(hidden, entry.path()))
        .collect()
}

/// The Landlock rules for one job, as far as the kernel has them. Its standard streams are files in
/// memory and pipes, which Landlock leaves alone, so `/dev/stdin` and `/dev/stdout` still open.
fn rules(readable: &[&Path], writable: &[&Path]) -> Option<RulesetCreated> {
    // A home may lie in one of the system's folders, as in `/usr/home`.
    static SYSTEM_FILES: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
        let home = std::env::home_dir().and_then(|home| home.canonicalize().ok());
        let mut folders =
            Vec::from_iter(SYSTEM.iter().filter_map(|path| fs::canonicalize(path).ok()));
        // As a rule `/bin` and `/lib` are links into `/usr`, and each rule costs every run.
        folders.retain(|folder| folder == Path::new("/usr") || !folder.starts_with("/usr"));
        let Some(home) = home else { return folders };
        let parts = |folder: PathBuf| {
            if folder == home {
                vec![folder]
            } else {
                all_but(&home, folder)
            }
        };
        folders.into_iter().flat_map(parts).collect()
    });
    let reads = AccessFs::ReadFile | AccessFs::ReadDir;
    let all = reads | AccessFs::from_write(ABI::V3);
    let ruleset = Ruleset::default()
        .handle_access(all)
        .and_then(|ruleset| ruleset.handle_access(AccessNet::from_all(ABI::V4)))
        .and_then(|ruleset| ruleset.scope(Scope::Signal))
        .and_then(Ruleset::create)
        .and_then(|rules| rules.add_rules(path_beneath_rules(&*SYSTEM_FILES, reads)))
        .and_then(|rules| rules.add_rules(path_beneath_rules(readable, reads)))
        .and_then(|rules| rules.add_rules(path_beneath_rules(writable, all)));
    ruleset.ok()
}

/// How seccomp names this processor's own system calls. A number means another call under any other
/// name, such as that of 32-bit programs.
const OWN_CALLS: Option<u32> = if cfg!(target_arch = "x86_64") {
    Some(0xc000_003e)
} else if cfg!(target_arch = "aarch64") {
    Some(0xc000_00b7)
} else if cfg!(target_arch = "riscv64") {
    Some(0xc000_00f3)
} else {
    None
};
/// x32 calls have x86-64's name, and this bit in their numbers.
const X32_BIT: u32 = 0x4000_0000;

/// Refuses Internet sockets to this process and all that it starts, as Landlock alone lets UDP through. It
/// also refuses the kernel's queues, semaphores and shared memory, which would outlive a program.
fn deny_system_calls() {
    let Some(own_calls) = OWN_CALLS else { return };
    use libc::{BPF_ABS, BPF_JEQ, BPF_JGE, BPF_JMP, BPF_K, BPF_LD, BPF_RET, BPF_W};
    let step = |code: u32, k: u32, jt: u8, jf: u8| libc::sock_filter {
        code: code as u16,
        jt,
        jf,
        k,
    };
    let load = BPF_LD | BPF_W | BPF_ABS;
    let equals = BPF_JMP | BPF_JEQ | BPF_K;
    let answer = BPF_RET | BPF_K;
    // A jump's two numbers are how many steps it skips if the test holds, and if it does not.
    let mut filter = [
        step(
            load,
            std::mem::offset_of!(libc::seccomp_data, arch) as u32,
            0,
            0,
        ),
        step(equals, own_calls, 0, 10),
        step(
            load,
            std::mem::offset_of!(libc::seccomp_data, nr) as u32,
            0,
            0,
        ),
        step(BPF_JMP | BPF_JGE | BPF_K, X32_BIT, 8, 0),
        step(equals, libc::SYS_shmget as u32, 7, 0),
        step(equals, libc::SYS_semget as u32, 6, 0),
        step(equals, libc::SYS_msgget as u32, 5, 0),
        step(equals, libc::SYS_mq_open as u32, 4, 0),
        step(equals, libc::SYS_socket as u32, 0, 4),
        step(
            load,
            std::mem::offset_of!(libc::seccomp_data, args) as u32,
            0,
            0,
        ),
        step(equals, libc::AF_INET as u32, 1, 0),
        step(equals, libc::AF_INET6 as u32, 0, 1),
        step(answer, libc::SECCOMP_RET_ERRNO | libc::EACCES as u32, 0, 0),
        step(answer, libc::SECCOMP_RET_ALLOW, 0, 0),
    ];
    let program = libc::sock_fprog {
        len: filter.len() as u16,
        filter: filter.as_mut_ptr(),
    };
    // SAFETY: `program` points at `filter`, and both outlive the calls, which copy them. The flag
    // keeps the kernel from slowing every program with speculation barriers.
    unsafe {
        libc::prctl(libc::PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
        libc::syscall(
            libc::SYS_seccomp,
            libc::SECCOMP_SET_MODE_FILTER,
            libc::SECCOMP_FILTER_FLAG_SPEC_ALLOW,
            &raw const program,
        );
    }
}
