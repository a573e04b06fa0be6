//! The warden's own side: it starts each job, holds it to its limits, and leaves nothing behind.

use std::fs::{self, File};
use std::io::{self, IoSliceMut, Read};
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, AsRawFd, OwnedFd};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::{FdFlags, fcntl_dupfd_cloexec, fcntl_setfd};
use rustix::net::{RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags, recvmsg};
use rustix::process::{self as system, Pid, Resource, Rlimit};

#[cfg(target_os = "linux")]
use super::confine;
use super::is_portable;
use super::processes::calls_of_children;
use super::signal::signal_name;
use super::tree::{Sample, Tree};
use super::wire::{BEGIN, MOST_FILES, PROBE, ROLE, receive, send};
use crate::platform::errors::Errors;
use crate::platform::job::{End, Finished, Job, MOST_PROCESSES, Purpose};

/// A descriptor above 3, 4 and 5, where a job's files are to go.
const CLEAR_OF_TARGETS: i32 = 32;

// SAFETY: the loader calls each entry of this section once before `main`, and `take_over` has the
// type that it expects. This is what lets any program that links the library serve as a warden.
#[cfg_attr(target_os = "linux", unsafe(link_section = ".init_array"))]
#[cfg_attr(
    target_os = "macos",
    unsafe(link_section = "__DATA,__mod_init_func,mod_init_funcs")
)]
#[used]
static HOOK: extern "C" fn() = take_over;

/// Makes sure that the linker keeps the hook.
pub(super) fn link() {
    std::hint::black_box(&HOOK);
}

extern "C" fn take_over() {
    if let Some(role) = std::env::var_os(ROLE) {
        let outcome = match role == PROBE {
            #[cfg(target_os = "linux")]
            true => confine::try_breaches(),
            #[cfg(not(target_os = "linux"))]
            true => Ok(()),
            false => serve(),
        };
        std::process::exit(i32::from(outcome.is_err()));
    }
}

fn serve() -> io::Result<()> {
    if is_portable() {
        close_inherited_files();
    }
    // A signal to every process, as `pkill banrye` sends, must not end it before it has cleaned up.
    // A handler, unlike ignoring, is not passed on to the programs.
    for signal in [libc::SIGINT, libc::SIGTERM, libc::SIGHUP, libc::SIGPIPE] {
        signal_hook::flag::register(
            signal,
            std::sync::Arc::<std::sync::atomic::AtomicBool>::default(),
        )?;
    }
    #[cfg(target_os = "linux")]
    if !is_portable() {
        confine::take_charge()?;
    }
    #[cfg(target_os = "linux")]
    super::footprint::split_mapped_files();
    limit(Resource::Core, 0)?;
    let socket = UnixStream::from(io::stdin().as_fd().try_clone_to_owned()?);
    loop {
        let mut tag = [0];
        let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(MOST_FILES))];
        let mut control = RecvAncillaryBuffer::new(&mut space);
        if recvmsg(
            &socket,
            &mut [IoSliceMut::new(&mut tag)],
            &mut control,
            RecvFlags::empty(),
        )?
        .bytes
            == 0
        {
            return Ok(());
        }
        // Anything else is a cutoff that came after its job had ended.
        if let (BEGIN, Some(RecvAncillaryMessage::ScmRights(files))) =
            (tag[0], control.drain().next())
        {
            let job = receive(&socket)?;
            // Copied so that no program inherits them.
            let files = files
                .map(|file| fcntl_dupfd_cloexec(file, CLEAR_OF_TARGETS))
                .collect::<Result<_, _>>()?;
            let finished = match own_folder() {
                Ok(folder) => run(&job, files, &socket, folder.path()).unwrap_or_else(|error| {
                    Finished::never_ran(End::NotStarted(error.to_string()))
                }),
                Err(error) => Finished::never_ran(End::NoFolder(error.kind().to_string())),
            };
            send(&socket, &finished)?;
        }
    }
}

/// macOS marks a new pipe to be closed on exec only in a second step, so another thread's may have come along.
fn close_inherited_files() {
    let listed = fs::read_dir("/dev/fd").into_iter().flatten().flatten();
    let files: Vec<i32> = listed
        .filter_map(|entry| entry.file_name().to_str()?.parse().ok())
        .collect();
    for file in files.into_iter().filter(|&file| file > 2) {
        // SAFETY: this runs before `main`, on the only thread, and nothing in the process owns these.
        unsafe { libc::close(file) };
    }
}

/// Sets a limit of this process, as high as its own hard limit allows.
pub(super) fn limit(resource: Resource, most: u64) -> io::Result<()> {
    /// Which means no limit on macOS, where a greater number is refused.
    const MOST: u64 = i64::MAX as u64;
    let maximum = system::getrlimit(resource).maximum;
    Ok(system::setrlimit(
        resource,
        Rlimit {
            current: Some(most.min(maximum.unwrap_or(MOST))),
            maximum,
        },
    )?)
}

/// A job's folder. It holds only a link by which `./dev/stdin` opens, as it does on BOJ.
fn own_folder() -> io::Result<tempfile::TempDir> {
    let folder = tempfile::Builder::new()
        .prefix("banrye-")
        .permissions(fs::Permissions::from_mode(0o700))
        .tempdir()?;
    std::os::unix::fs::symlink("/dev", folder.path().join("dev"))?;
    Ok(folder)
}

fn run(job: &Job, files: Vec<OwnedFd>, socket: &UnixStream, folder: &Path) -> io::Result<Finished> {
    let output = File::from(files[1].try_clone()?);
    let (errors, error_end) = io::pipe()?;
    rustix::io::ioctl_fionbio(&errors, true)?;
    let calls_before = calls_of_children();
    let started = Instant::now();
    let first = Pid::from_child(&command(job, files, error_end, folder)?.spawn()?);
    let mut errors = ErrorPipe {
        pipe: Some(errors),
        kept: Errors::default(),
    };
    let mut tree = Tree::of(first);
    let mut peak = Sample::default();
    let stopped = supervise(
        job,
        exit_notice(first),
        &output,
        socket,
        &mut errors,
        &mut tree,
        &mut peak,
    );
    let wall = started.elapsed();
    tree.end_all();
    errors.drain_the_rest();
    if is_portable() {
        end_strays(job, &mut tree, &mut errors, folder);
    }
    let errors = errors.kept.text(job, folder);
    if fs::remove_file(folder.join("dev"))
        .and_then(|()| fs::remove_dir(folder))
        .is_err()
    {
        unlock(folder);
    }
    let end = stopped.unwrap_or_else(|| match tree.status.unwrap_or(0) {
        status if libc::WIFEXITED(status) => End::Exit(libc::WEXITSTATUS(status)),
        status => End::Crash(signal_name(libc::WTERMSIG(status)).to_owned()),
    });
    let memory_kb = if end == End::Memory {
        tree.memory_kb.max(peak.memory_kb)
    } else {
        tree.memory_kb
    };
    Ok(Finished {
        end,
        // The kernel tells only of those that were waited for.
        time: if is_portable() {
            tree.time.max(peak.time)
        } else {
            tree.time
        },
        wall,
        memory_kb,
        system_calls: calls_of_children()
            .saturating_sub(calls_before)
            .max(peak.system_calls),
        bytes_read: 0,
        errors,
        output: Vec::new(),
    })
}

/// Ends those that left both their group and their parent unseen, and are known by holding the pipe.
///
/// One look is not enough, as it misses a process that forks and ends while the list is read.
fn end_strays(job: &Job, tree: &mut Tree, errors: &mut ErrorPipe, folder: &Path) {
    /// One that has left the folder too is never found.
    const MOST_LOOKS: usize = 100;
    // What a server's programs start may have closed all but the standard streams, none of which is the pipe.
    if job.purpose == Purpose::Serve {
        tree.end_those_in(folder);
    }
    for _ in 0..MOST_LOOKS {
        if errors.pipe.is_none() {
            break;
        }
        tree.end_those_in(folder);
        std::thread::sleep(Duration::from_millis(1));
        errors.drain_the_rest();
    }
}

fn set_environment(command: &mut Command, job: &Job, folder: &Path) {
    command
        .env_clear()
        .env("PATH", "/usr/local/bin:/usr/bin:/bin")
        .env("LANG", "C.UTF-8")
        .env("HOME", folder)
        .env("TMPDIR", folder);
    command
        .env("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1")
        .env("UBSAN_OPTIONS", "print_stacktrace=1");
    if cfg!(target_os = "macos") {
        // Or else a vector that grows is charged for the blocks that it has freed.
        command.env("MallocLargeCache", "0");
        // Or else it tells of a double free only on a terminal.
        command.env("MallocDebugReport", "stderr");
    }
    command.envs(job.environment.iter().map(|(name, value)| (name, value)));
}

fn command(
    job: &Job,
    files: Vec<OwnedFd>,
    errors: io::PipeWriter,
    folder: &Path,
) -> io::Result<Command> {
    let mut files = files.into_iter();
    let mut command = Command::new(&job.argv[0]);
    command.args(&job.argv[1..]).current_dir(folder);
    set_environment(&mut command, job, folder);
    command
        .stdin(files.next().map_or_else(Stdio::null, Stdio::from))
        .stdout(files.next().map_or_else(Stdio::null, Stdio::from));
    // With a spare end of the pipe, a process that only redirects its error stream still holds it.
    let spare = match job.purpose {
        Purpose::Run | Purpose::Serve if is_portable() => {
            Some(fcntl_dupfd_cloexec(&errors, CLEAR_OF_TARGETS)?)
        }
        _ => None,
    };
    match &job.purpose {
        Purpose::Run => command.stderr(errors),
        Purpose::Serve => command.stderr(Stdio::null()),
        Purpose::Compile(sources) => command
            .current_dir(sources)
            .stdout(errors.try_clone()?)
            .stderr(errors),
    };
    #[cfg(target_os = "linux")]
    let mut confinement = if is_portable() {
        None
    } else {
        Some(confine::Confinement::of(job, folder))
    };
    let extra: Vec<OwnedFd> = files.collect();
    let stack = job.stack_mb << 20;
    let file_bytes = job.file_bytes;
    let prepare = move || {
        system::setsid()?;
        limit(Resource::Stack, stack)?;
        limit(Resource::Fsize, file_bytes)?;
        #[cfg(target_os = "linux")]
        if let Some(confinement) = confinement.take() {
            confinement.enter()?;
        }
        if let Some(spare) = &spare {
            fcntl_setfd(spare, FdFlags::empty())?;
        }
        for (target, file) in (3..).zip(&extra) {
            // SAFETY: whatever the target was, this child is about to exec and does not use it again.
            if unsafe { libc::dup2(file.as_raw_fd(), target) } < 0 {
                return Err(io::Error::last_os_error());
            }
        }
        Ok(())
    };
    // SAFETY: the warden has one thread, so its child may do anything between fork and exec.
    unsafe { command.pre_exec(prepare) };
    Ok(command)
}

/// A descriptor that can be read once the process has ended, if the back end has such.
fn exit_notice(_process: Pid) -> Option<OwnedFd> {
    #[cfg(target_os = "linux")]
    if !is_portable() {
        return system::pidfd_open(_process, system::PidfdFlags::empty()).ok();
    }
    None
}

/// Waits for the job's first process to end, or returns the limit that the job broke.
fn supervise(
    job: &Job,
    exit: Option<OwnedFd>,
    output: &File,
    socket: &UnixStream,
    errors: &mut ErrorPipe,
    tree: &mut Tree,
    peak: &mut Sample,
) -> Option<End> {
    let tick = Duration::from_millis(if job.purpose == Purpose::Serve { 50 } else { 8 });
    let patience = Timespec::try_from(if exit.is_some() || job.purpose == Purpose::Serve {
        tick
    } else {
        Duration::from_millis(1)
    })
    .unwrap_or_default();
    let started = Instant::now();
    let mut sampled = Instant::now();
    let mut idle = Duration::ZERO;
    loop {
        let watched = [
            Some(socket.as_fd()),
            exit.as_ref().map(AsFd::as_fd),
            errors.pipe.as_ref().map(AsFd::as_fd),
        ];
        let mut watched: Vec<PollFd> = watched
            .into_iter()
            .flatten()
            .map(|file| PollFd::from_borrowed_fd(file, PollFlags::IN))
            .collect();
        _ = poll(&mut watched, Some(&patience));
        if !watched[0].revents().is_empty() {
            return Some(End::CutOff);
        }
        tree.collect(false);
        if tree.status.is_some() {
            return None;
        }
        let waiting_for_us = errors.drain();
        if sampled.elapsed() < tick {
            continue;
        }
        let now = tree.sample(job.memory_mb << 10);
        if !now.busy && !waiting_for_us {
            // If the warden itself was kept waiting, it cannot tell what the job did meanwhile.
            idle += sampled.elapsed().min(2 * tick);
        }
        sampled = Instant::now();
        peak.memory_kb = peak.memory_kb.max(now.memory_kb);
        peak.system_calls = peak.system_calls.max(now.system_calls);
        peak.time = now.time + tree.time;
        let breaches = [
            (now.processes > MOST_PROCESSES, End::Processes),
            (now.memory_kb > job.memory_mb << 10, End::Memory),
            (
                output
                    .metadata()
                    .is_ok_and(|file| file.len() > job.output_bytes),
                End::Output,
            ),
            (peak.time > job.time, End::Time),
            (idle > job.idle, End::Idle),
            (started.elapsed() / 100 > job.idle, End::Starved),
        ];
        if let Some((_, end)) = breaches.into_iter().find(|(broken, _)| *broken) {
            return Some(end);
        }
    }
}

struct ErrorPipe {
    pipe: Option<io::PipeReader>,
    kept: Errors,
}

impl ErrorPipe {
    /// Reads what is there, and says whether there was anything.
    fn drain(&mut self) -> bool {
        let mut buffer = [0; 1 << 16];
        let length = match self.pipe.as_mut().map(|pipe| pipe.read(&mut buffer)) {
            Some(Ok(length @ 1..)) => length,
            Some(Ok(0)) => return self.pipe.take().is_none(),
            _ => return false,
        };
        self.kept.add(&buffer[..length]);
        true
    }

    /// Reads on to the end, but not for ever, as a process that got away may go on writing.
    fn drain_the_rest(&mut self) {
        (0..1000).take_while(|_| self.drain()).for_each(drop);
    }
}

/// Gives back the permissions that a program took from its own folders, so that they can be removed.
fn unlock(folder: &Path) {
    _ = fs::set_permissions(folder, fs::Permissions::from_mode(0o700));
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            unlock(&entry.path());
        }
    }
}
