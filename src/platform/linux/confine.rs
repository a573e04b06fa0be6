//! What a program may not do: use the network, write outside its folder, or signal other processes.

use std::io;
use std::path::Path;

use landlock::{
    ABI, Access, AccessFs, AccessNet, Ruleset, RulesetAttr, RulesetCreated, RulesetCreatedAttr,
    Scope, path_beneath_rules,
};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

use crate::platform::job::Protections;

pub(crate) fn protections() -> Protections {
    // SAFETY: with no attributes and the version flag, the call only returns a number.
    let landlock =
        unsafe { libc::syscall(libc::SYS_landlock_create_ruleset, 0usize, 0usize, 1u32) };
    // SAFETY: the call takes no pointer, and changes nothing.
    let seccomp = unsafe { libc::prctl(libc::PR_GET_SECCOMP) } >= 0;
    Protections {
        limits: std::fs::exists("/proc/self/stat").unwrap_or(false),
        files: landlock >= 1,
        network: seccomp,
        signals: landlock >= 6,
        landlock_abi: (landlock > 0).then_some(landlock),
    }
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
    let open = writable.into_iter().chain([Path::new("/dev/null")]);
    ruleset
        .scope(Scope::Signal)
        .ok()?
        .create()
        .ok()?
        .add_rules(path_beneath_rules(open, writes))
        .ok()
}

/// Refuses Internet sockets to this process and all that it starts. Landlock alone lets UDP through.
pub(super) fn deny_network() {
    use libc::{BPF_ABS, BPF_JEQ, BPF_JMP, BPF_K, BPF_LD, BPF_RET, BPF_W};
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
    let mut filter = [
        step(
            load,
            std::mem::offset_of!(libc::seccomp_data, nr) as u32,
            0,
            0,
        ),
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

/// Sets a limit of this process, as high as its own hard limit allows.
pub(super) fn limit(resource: Resource, most: u64) -> io::Result<()> {
    let maximum = getrlimit(resource).maximum;
    Ok(setrlimit(
        resource,
        Rlimit {
            current: Some(most.min(maximum.unwrap_or(u64::MAX))),
            maximum,
        },
    )?)
}
