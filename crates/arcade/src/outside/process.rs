//! A running program and its pipes. No call here waits for longer than it is told.
//!
//! The pipes are asynchronous only so that they can time out. They are driven on the caller's own
//! thread, since handing each line to another would cost more than the rest of a tick.

use std::io::{self, PipeReader};
use std::path::{Path, PathBuf};
use std::process::{ExitStatus, Stdio};
use std::time::Duration;

use baldosa_core::msg;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::process::{Child, ChildStdin, ChildStdout, Command};
use tokio::runtime::{Builder, Runtime};
use tokio::time::timeout;

use super::{Cause, Program};

pub(super) const LONGEST_LINE: usize = 64 << 10;
/// The shortest wait in which the pipes are looked at.
const GLANCE: Duration = Duration::from_millis(1);
/// For a program that has closed its output, or been killed, to be seen to end.
const DYING: Duration = Duration::from_secs(1);

pub(super) struct Process {
    pipes: Pipes,
    family: Family,
    runtime: Runtime,
}

struct Pipes {
    /// `None` once the program has closed it.
    input: Option<ChildStdin>,
    output: ChildStdout,
    unsent: Vec<u8>,
    unread: Vec<u8>,
}

/// The program, and all that it starts.
struct Family {
    head: Child,
    /// The head's id, until the family has been ended.
    group: Option<u32>,
    status: Option<ExitStatus>,
}

impl Process {
    /// With the pipe of its standard error.
    pub(super) fn start(program: &Program) -> Result<(Self, PipeReader), Cause> {
        Self::spawn(program).map_err(|error| {
            const RUNNERS: [(&str, &str); 4] =
                [(".py", "python3"), (".mjs", "node"), (".js", "node"), (".java", "java")];
            let program = &*program.words[0];
            let cause = match RUNNERS.iter().find(|(ending, _)| program.ends_with(ending)) {
                Some(&(_, runner)) => {
                    msg!("bot-needs-a-runner", runner = runner, program = program)
                }
                None => crate::error::cause(&error),
            };
            Cause::CannotStart(msg!("bot-cannot-start", program = program, cause = cause))
        })
    }

    fn spawn(Program { words, folder, .. }: &Program) -> io::Result<(Self, PipeReader)> {
        let runtime = Builder::new_current_thread().enable_all().build()?;
        let (log, errors) = io::pipe()?;
        let mut command = Command::new(locate(words[0].as_ref(), folder.as_deref()));
        command.args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(errors);
        if let Some(folder) = folder {
            command.current_dir(folder);
        }
        #[cfg(unix)]
        command.process_group(0);
        let mut head = runtime.block_on(async { command.spawn() })?;
        let (input, output) = (head.stdin.take(), head.stdout.take().expect("it is piped"));
        let pipes = Pipes { input, output, unsent: Vec::new(), unread: Vec::new() };
        let family = Family { group: head.id(), head, status: None };
        Ok((Self { pipes, family, runtime }, log))
    }

    /// What the pipe does not take at once is sent while waiting for the answer.
    pub(super) fn send(&mut self, line: &str) {
        self.pipes.unsent.extend(line.bytes().chain([b'\n']));
        self.runtime.block_on(async { timeout(GLANCE, self.pipes.flush()).await.ok() });
    }

    /// Its next line, if that comes in time.
    pub(super) fn receive(&mut self, patience: Duration) -> Result<Option<Vec<u8>>, Cause> {
        let Self { pipes, family, runtime } = self;
        runtime.block_on(async {
            let exchange = async {
                loop {
                    tokio::select! {
                        biased;
                        line = pipes.exchange() => break line,
                        // Its children may hold the pipe open, and its last line may be in it.
                        () = family.outlive(), if family.status.is_none() => {}
                    }
                }
            };
            match timeout(patience.max(GLANCE), exchange).await {
                Ok(Err(Cause::Exited(_))) => {
                    timeout(DYING, family.outlive()).await.ok();
                    Err(Cause::Exited(family.status))
                }
                Ok(line) => line.map(Some),
                Err(_) if family.status.is_some() => pipes.last_line(family.status).await.map(Some),
                Err(_) => Ok(None),
            }
        })
    }

    /// Sends a last line, closes its input, and waits for it to end.
    pub(super) fn finish(mut self, line: &str, patience: Duration) {
        self.send(line);
        let Self { pipes, family, runtime } = &mut self;
        let farewell = async {
            pipes.flush().await;
            pipes.input = None;
            family.outlive().await;
        };
        runtime.block_on(async { timeout(patience, farewell).await.ok() });
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.family.end();
        self.runtime.block_on(async { timeout(DYING, self.family.outlive()).await.ok() });
    }
}

/// Platforms differ on which folder a relative path to a program starts from.
fn locate(program: &Path, folder: Option<&Path>) -> PathBuf {
    let is_path = program.components().nth(1).is_some();
    folder.filter(|_| is_path).map_or_else(|| program.to_owned(), |folder| folder.join(program))
}

impl Pipes {
    async fn flush(&mut self) {
        while let Some(input) = self.input.as_mut().filter(|_| !self.unsent.is_empty()) {
            match input.write(&self.unsent).await {
                Ok(sent @ 1..) => drop(self.unsent.drain(..sent)),
                _ => self.input = None,
            }
        }
        self.unsent.clear();
    }

    /// An answer counts only once its question has been taken, so unsent lines cannot pile up.
    async fn exchange(&mut self) -> Result<Vec<u8>, Cause> {
        self.flush().await;
        self.read_line().await
    }

    async fn read_line(&mut self) -> Result<Vec<u8>, Cause> {
        loop {
            match self.unread.iter().take(LONGEST_LINE + 1).position(|&byte| byte == b'\n') {
                Some(end) => return Ok(self.unread.drain(..=end).collect()),
                None if self.unread.len() > LONGEST_LINE => return Err(Cause::EndlessLine),
                None => self.unread.reserve(4 << 10),
            }
            if !matches!(self.output.read_buf(&mut self.unread).await, Ok(1..)) {
                return Err(Cause::Exited(None));
            }
        }
    }

    /// What a program that has ended left in the pipe, which a stray child may still hold.
    async fn last_line(&mut self, status: Option<ExitStatus>) -> Result<Vec<u8>, Cause> {
        let line = timeout(GLANCE, self.read_line()).await;
        line.ok().and_then(Result::ok).ok_or(Cause::Exited(status))
    }
}

impl Family {
    /// Waits for the head to end, and then ends the rest.
    async fn outlive(&mut self) {
        self.status = Some(self.head.wait().await.unwrap_or_default());
        self.end();
    }

    fn end(&mut self) {
        if let Some(group) = self.group.take() {
            kill_group(group, self.status.is_none());
            self.head.start_kill().ok();
        }
    }
}

#[cfg(unix)]
fn kill_group(group: u32, _head_lives: bool) {
    use rustix::process::{Pid, Signal, kill_process_group};
    Pid::from_raw(group as i32).and_then(|group| kill_process_group(group, Signal::KILL).ok());
}

/// Here a tree is known only by its living head.
#[cfg(not(unix))]
fn kill_group(head: u32, head_lives: bool) {
    if head_lives {
        let words = ["/F", "/T", "/PID", &head.to_string()];
        std::process::Command::new("taskkill").args(words).output().ok();
    }
}
