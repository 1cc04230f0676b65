//! The system calls that a confined program may make. Any other fails as not implemented, which C
//! libraries take as a reason to try an older call.
//!
//! Left out are, among others: sockets, signals to others, new processes, shared memory, and changes
//! to a file's owner, mode or times, which Landlock does not restrict.

use std::collections::BTreeMap;

use libc::*;
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule,
};

#[rustfmt::skip]
const ALWAYS: &[c_long] = &[
    // Files, which Landlock restricts, and pipes
    SYS_read, SYS_readv, SYS_pread64, SYS_write, SYS_writev, SYS_pwrite64, SYS_lseek, SYS_close,
    SYS_close_range, SYS_dup, SYS_dup3, SYS_pipe2, SYS_fstat, SYS_newfstatat, SYS_statx, SYS_statfs,
    SYS_fstatfs, SYS_faccessat, SYS_faccessat2, SYS_readlinkat, SYS_getdents64, SYS_getcwd, SYS_chdir,
    SYS_fchdir, SYS_mkdirat, SYS_unlinkat, SYS_renameat, SYS_renameat2, SYS_ftruncate, SYS_fsync,
    SYS_fdatasync, SYS_umask,
    // Waiting
    SYS_ppoll, SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait, SYS_eventfd2,
    SYS_futex, SYS_nanosleep, SYS_clock_nanosleep, SYS_sched_yield, SYS_restart_syscall,
    // Memory
    SYS_brk, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_membarrier,
    // Its own process and threads
    SYS_execve, SYS_exit, SYS_exit_group, SYS_set_tid_address, SYS_set_robust_list, SYS_rseq,
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_sigaltstack,
    SYS_setitimer,
    // Questions
    SYS_getpid, SYS_getppid, SYS_gettid, SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid, SYS_capget,
    SYS_getrusage, SYS_times, SYS_sysinfo, SYS_uname, SYS_getcpu, SYS_sched_getaffinity,
    SYS_clock_gettime, SYS_clock_getres, SYS_gettimeofday, SYS_getrandom,
];

/// Older forms of those, which ARM64 never had.
#[rustfmt::skip]
#[cfg(target_arch = "x86_64")]
const OLDER: &[c_long] = &[
    SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_getdents, SYS_mkdir, SYS_rmdir, SYS_unlink,
    SYS_rename, SYS_dup2, SYS_pipe, SYS_poll, SYS_select, SYS_epoll_wait, SYS_arch_prctl, SYS_time,
    SYS_alarm, SYS_pause, SYS_getrlimit, SYS_getpgrp,
];
#[cfg(target_arch = "aarch64")]
const OLDER: &[c_long] = &[];

/// The bits of a socket's type that are not flags.
const SOCKET_KIND: c_int = 0xf;

/// An argument's index, a mask, and what the argument's bits under that mask must be.
type Bits = (u8, u32, u32);

fn bits(argument: u8, mask: c_int, value: c_int) -> Bits {
    (argument, mask as u32, value as u32)
}

fn any_of(argument: u8, values: &[u32]) -> Vec<Bits> {
    values.iter().map(|&value| (argument, u32::MAX, value)).collect()
}

/// Before its third version, Landlock lets a file be emptied by opening it only to read.
fn no_emptying_by_readers(flags: u8) -> Vec<Bits> {
    vec![bits(flags, O_TRUNC, 0), bits(flags, O_ACCMODE, O_WRONLY), bits(flags, O_ACCMODE, O_RDWR)]
}

/// The calls that are allowed if any of their conditions holds.
fn conditional() -> Vec<(c_long, Vec<Bits>)> {
    let file_controls = [F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL];
    let device_controls = [TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX];
    let not_counted = MAP_SHARED | MAP_GROWSDOWN;
    vec![
        (SYS_clone, vec![bits(0, CLONE_THREAD, CLONE_THREAD)]),
        // Anonymous memory that is shared, or that grows like a stack, would escape the limit.
        (SYS_mmap, vec![bits(3, not_counted, 0), bits(3, MAP_ANONYMOUS | MAP_GROWSDOWN, 0)]),
        // Java needs a pair of sockets in order to read files. A stream can reach only its other end.
        (SYS_socketpair, vec![bits(1, SOCKET_KIND, SOCK_STREAM)]),
        (SYS_openat, no_emptying_by_readers(2)),
        #[cfg(target_arch = "x86_64")]
        (SYS_open, no_emptying_by_readers(1)),
        (SYS_fcntl, any_of(1, &file_controls.map(|control| control as u32))),
        (SYS_ioctl, any_of(1, &device_controls.map(|control| control as u32))),
        (SYS_prctl, any_of(0, &[PR_SET_NAME as u32, PR_GET_NAME as u32])),
        // The process 0 is the caller.
        (SYS_prlimit64, any_of(0, &[0])),
    ]
}

pub(super) fn filter() -> Result<BpfProgram, BackendError> {
    let rule = |(argument, mask, value): Bits| {
        let comparison = SeccompCmpOp::MaskedEq(mask.into());
        let condition =
            SeccompCondition::new(argument, SeccompCmpArgLen::Dword, comparison, value.into());
        SeccompRule::new(vec![condition?])
    };
    let mut calls = BTreeMap::from_iter(ALWAYS.iter().chain(OLDER).map(|&call| (call, Vec::new())));
    for (call, conditions) in conditional() {
        calls.insert(call, conditions.into_iter().map(rule).collect::<Result<_, _>>()?);
    }
    let (refuse, processor) =
        (SeccompAction::Errno(ENOSYS as u32), std::env::consts::ARCH.try_into()?);
    SeccompFilter::new(calls, refuse, SeccompAction::Allow, processor)?.try_into()
}
