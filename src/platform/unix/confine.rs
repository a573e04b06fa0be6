//! What a program may not do: use the network, write outside its folder, or signal other processes.

use std::io;
use std::path::Path;

use landlock::{
    ABI, Access, AccessFs, AccessNet, Ruleset, RulesetAttr, RulesetCreated, RulesetCreatedAttr,
    Scope, path_beneath_rules,
};
use rustix::process::{PidfdFlags, Signal, getpid, pidfd_open};

use super::wire::TARGET;

/// Something that a job must not be able to do.
#[derive(Clone, Copy)]
pub(super) enum Breach {
    Write,
    /// Landlock before ABI 3 lets this through.
    Truncate,
    Socket,
    Signal,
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
    deny_network();
    Ok(rustix::process::set_child_subreaper(Some(getpid()))?)
}

/// What a job's first process does between fork and exec.
pub(super) fn submit_to(rules: Option<RulesetCreated>) -> io::Result<()> {
    rustix::process::set_parent_process_death_signal(Some(Signal::KILL))?;
    rules.map_or(Ok(()), |rules| {
        rules.restrict_self().map(drop).map_err(io::Error::other)
    })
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

/// The Landlock rules for one job, as far as the kernel has them. Its standard streams are files in
/// memory and pipes, which Landlock leaves alone, so `/dev/stdout` still opens.
pub(super) fn rules(writable: Option<&Path>) -> Option<RulesetCreated> {
    let writes = AccessFs::from_write(ABI::V3);
    let ruleset = Ruleset::default()
        .handle_access(writes)
        .ok()?
        .handle_access(AccessNet::from_all(ABI::V4))
        .ok()?;
    // Semaphores, which Python's `multiprocessing` needs, are files in `/dev/shm`.
    let semaphores = writable.map(|_| Path::new("/dev/shm"));
    let open = writable
        .into_iter()
        .chain(semaphores)
        .chain([Path::new("/dev/null")]);
    ruleset
        .scope(Scope::Signal)
        .ok()?
        .create()
        .ok()?
        .add_rules(path_beneath_rules(open, writes))
        .ok()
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

/// Refuses Internet sockets to this process and all that it starts. Landlock alone lets UDP through.
fn deny_network() {
    let Some(own_calls) = OWN_CALLS else { return };
    use libc::{BPF_ABS, BPF_JEQ, BPF_JGE, BPF_JMP, BPF_K, BPF_LD, BPF_RET, BPF_W};
    let step = |code: u32, k: u32, jt: u8, jf: u8| libc::sock_filter {
        code: code as u16,
        jt,
        jf,
        k,
    };
    let (load, equals, answer) = (
        BPF_LD | BPF_W | BPF_ABS,
        BPF_JMP | BPF_JEQ | BPF_K,
        BPF_RET | BPF_K,
    );
    // A jump's two numbers are how many steps it skips if the test holds, and if it does not.
    let mut filter = [
        step(
            load,
            std::mem::offset_of!(libc::seccomp_data, arch) as u32,
            0,
            0,
        ),
        step(equals, own_calls, 0, 6),
        step(
            load,
            std::mem::offset_of!(libc::seccomp_data, nr) as u32,
            0,
            0,
        ),
        step(BPF_JMP | BPF_JGE | BPF_K, X32_BIT, 4, 0),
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
