//! A program and every process that it starts, so that all can be killed together.
//!
//! The group does not get the Ctrl-C that is typed in Baldosa's terminal.

use std::io;

use tokio::process::{Child, Command};

#[cfg(unix)]
pub(crate) struct ProcessGroup(Option<rustix::process::Pid>);

#[cfg(unix)]
impl ProcessGroup {
    pub(crate) fn spawn(command: &mut Command) -> io::Result<(Child, Self)> {
        let leader = command.process_group(0).spawn()?;
        let id = leader.id().and_then(|id| rustix::process::Pid::from_raw(id as i32));
        Ok((leader, Self(id)))
    }

    pub(crate) fn kill(self) {
        use rustix::process::{Signal, kill_process_group};
        self.0.and_then(|id| kill_process_group(id, Signal::KILL).ok());
    }
}

/// Windows kills a job's processes when its handle is closed, even if Baldosa itself is killed.
#[cfg(windows)]
pub(crate) struct ProcessGroup(win32job::Job);

#[cfg(windows)]
impl ProcessGroup {
    pub(crate) fn spawn(command: &mut Command) -> io::Result<(Child, Self)> {
        use windows_sys::Win32::System::Threading::CREATE_NEW_PROCESS_GROUP;
        let mut limits = win32job::ExtendedLimitInfo::new();
        let job = win32job::Job::create_with_limit_info(limits.limit_kill_on_job_close())?;
        let mut leader =
            command.creation_flags(CREATE_NEW_PROCESS_GROUP).kill_on_drop(true).spawn()?;
        let handle = leader.raw_handle().expect("it has not been waited for");
        match job.assign_process(handle as isize) {
            // A program that has already ended cannot join a job.
            Err(error) if leader.try_wait()?.is_none() => Err(error.into()),
            _ => Ok((leader, Self(job))),
        }
    }

    pub(crate) fn kill(self) {
        drop(self.0);
    }
}
