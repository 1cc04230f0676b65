//! A running program and its pipes. No call here waits for longer than it is told.
//!
//! The pipes are asynchronous only so that they can time out. They are driven on the caller's own
//! thread, since handing each line to another would cost more than the rest of a tick.

use std::io::{self, PipeReader};
use std::path::{Path, PathBuf};
use std::process::{ExitStatus, Stdio};
use std::time::{Duration, Instant};

use baldosa_arcade::external::{Cause, LONGEST_LINE, SourceLanguage};
use baldosa_arcade::io_cause;
use baldosa_core::msg;
use tempfile::TempDir;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::process::{Child, ChildStdin, ChildStdout, Command};
use tokio::runtime::{Builder, Runtime};
use tokio::time::timeout;

use crate::process_group::ProcessGroup;
use crate::sandbox::MOST_THREADS;
use crate::usage::Usage;

/// The shortest timeout that still lets the pipes be polled.
const SHORTEST_WAIT: Duration = Duration::from_millis(1);
/// How long to wait for the exit of a program that has closed its output or been killed.
const EXIT_WAIT: Duration = Duration::from_secs(1);
/// How often a confined program's threads are counted.
const THREAD_COUNT_INTERVAL: Duration = Duration::from_millis(10);

/// A program that is ready to start.
pub(crate) struct Launch {
    pub(crate) command: std::process::Command,
    /// A folder of its own, which is deleted when it ends.
    pub(crate) scratch: Option<TempDir>,
    pub(crate) is_confined: bool,
}

pub(crate) struct Process {
    pipes: Pipes,
    tree: ProcessTree,
    runtime: PipeRuntime,
    /// `None` if it may have any number of threads.
    next_thread_count: Option<Instant>,
    pub(crate) scratch: Option<TempDir>,
}

/// Dropping it waits for nothing. On Windows a pipe is read on a thread, which stays blocked for as
/// long as any process holds the other end.
struct PipeRuntime(Option<Runtime>);

impl PipeRuntime {
    fn block_on<T>(&self, work: impl Future<Output = T>) -> T {
        self.0.as_ref().expect("it is taken only when dropped").block_on(work)
    }
}

impl Drop for PipeRuntime {
    fn drop(&mut self) {
        self.0.take().into_iter().for_each(Runtime::shutdown_background);
    }
}

struct Pipes {
    /// `None` once the program has closed it.
    input: Option<ChildStdin>,
    output: ChildStdout,
    unsent: Vec<u8>,
    unread: Vec<u8>,
}

/// The program, and every process that it starts.
struct ProcessTree {
    leader: Child,
    /// `None` once it has been killed.
    group: Option<ProcessGroup>,
    status: Option<ExitStatus>,
}

impl Process {
    /// Also returns the pipe of its standard error.
    pub(crate) fn start(launch: Launch) -> Result<(Self, PipeReader), Cause> {
        let program = launch.command.get_program().to_string_lossy().into_owned();
        Self::spawn(launch).map_err(|error| {
            let cause = match SourceLanguage::of_file(&program) {
                Some(language) => {
                    let interpreter = language.interpreter();
                    msg!("bot-needs-an-interpreter", interpreter = interpreter, program = &*program)
                }
                None => io_cause(&error),
            };
            Cause::CannotStart(msg!("bot-cannot-start", program = program, cause = cause))
        })
    }

    fn spawn(Launch { command, scratch, is_confined }: Launch) -> io::Result<(Self, PipeReader)> {
        let runtime = PipeRuntime(Some(Builder::new_current_thread().enable_all().build()?));
        let (log, errors) = io::pipe()?;
        let mut command = Command::from(command);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(errors);
        let (mut leader, group) = runtime.block_on(async { ProcessGroup::spawn(&mut command) })?;
        let (input, output) = (leader.stdin.take(), leader.stdout.take().expect("it is piped"));
        let pipes = Pipes { input, output, unsent: Vec::new(), unread: Vec::new() };
        let tree = ProcessTree { group: Some(group), leader, status: None };
        let next_thread_count = is_confined.then(Instant::now);
        Ok((Self { pipes, tree, runtime, next_thread_count, scratch }, log))
    }

    /// What the pipe does not take at once is sent while waiting for the answer.
    pub(crate) fn send(&mut self, line: &str) {
        self.pipes.unsent.extend(line.bytes().chain([b'\n']));
        self.runtime.block_on(async { timeout(SHORTEST_WAIT, self.pipes.flush()).await.ok() });
    }

    /// Its next line, if that comes in time.
    pub(crate) fn receive(&mut self, limit: Duration) -> Result<Option<Vec<u8>>, Cause> {
        self.check_threads()?;
        let Self { pipes, tree, runtime, .. } = self;
        runtime.block_on(async {
            let exchange = async {
                loop {
                    tokio::select! {
                        biased;
                        line = pipes.exchange() => break line,
                        // Its children may hold the pipe open, and its last line may be in it.
                        () = tree.wait(), if tree.status.is_none() => {}
                    }
                }
            };
            match timeout(limit.max(SHORTEST_WAIT), exchange).await {
                Ok(Err(Cause::Exited(_))) => {
                    timeout(EXIT_WAIT, tree.wait()).await.ok();
                    Err(exited(tree.status))
                }
                Ok(line) => line.map(Some),
                Err(_) if tree.status.is_some() => pipes.last_line(tree.status).await.map(Some),
                Err(_) => Ok(None),
            }
        })
    }

    fn check_threads(&mut self) -> Result<(), Cause> {
        if self.next_thread_count.is_some_and(|due| due <= Instant::now()) {
            self.next_thread_count = Some(Instant::now() + THREAD_COUNT_INTERVAL);
            if self.id().and_then(Usage::of).is_some_and(|usage| usage.threads > MOST_THREADS) {
                self.tree.kill();
                return Err(Cause::Exited(msg!("bot-too-many-threads", most = MOST_THREADS)));
            }
        }
        Ok(())
    }

    pub(crate) fn is_running(&mut self) -> bool {
        matches!(self.tree.leader.try_wait(), Ok(None))
    }

    /// `None` once it has ended.
    pub(crate) fn id(&self) -> Option<u32> {
        self.tree.leader.id()
    }

    pub(crate) fn cpu_time(&self) -> Option<Duration> {
        Some(Usage::of(self.id()?)?.cpu_time)
    }

    pub(crate) fn has_unended_line(&self) -> bool {
        !self.pipes.unread.is_empty() && !self.pipes.unread.contains(&b'\n')
    }

    pub(crate) fn has_unsent_input(&self) -> bool {
        !self.pipes.unsent.is_empty()
    }

    pub(crate) fn close_input(&mut self) {
        self.pipes.input = None;
    }

    /// Sends a last line, closes its input, and waits for it to end.
    pub(crate) fn finish(mut self, line: &str, limit: Duration) {
        self.send(line);
        let Self { pipes, tree, runtime, .. } = &mut self;
        let shutdown = async {
            pipes.flush().await;
            pipes.input = None;
            tree.wait().await;
        };
        runtime.block_on(async { timeout(limit, shutdown).await.ok() });
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.tree.kill();
        self.runtime.block_on(async { timeout(EXIT_WAIT, self.tree.wait()).await.ok() });
    }
}

/// With no status, the program closed its output and kept running.
fn exited(status: Option<ExitStatus>) -> Cause {
    Cause::Exited(match status.map(|status| status.code().ok_or(status)) {
        None => msg!("bot-closed-output"),
        Some(Ok(code)) => msg!("bot-exited", status = code),
        Some(Err(status)) => msg!("bot-killed", signal = status.to_string()),
    })
}

/// Platforms differ on which folder a relative path to a program starts from.
pub(crate) fn locate(program: &Path, folder: Option<&Path>) -> PathBuf {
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

    /// It reads only once all input has been written, so that unsent lines cannot pile up.
    async fn exchange(&mut self) -> Result<Vec<u8>, Cause> {
        self.flush().await;
        self.read_line().await
    }

    async fn read_line(&mut self) -> Result<Vec<u8>, Cause> {
        loop {
            match self.unread.iter().take(LONGEST_LINE + 1).position(|&byte| byte == b'\n') {
                Some(end) => return Ok(self.unread.drain(..=end).collect()),
                None if self.unread.len() > LONGEST_LINE => return Err(Cause::LineTooLong),
                None => self.unread.reserve(4 << 10),
            }
            if !matches!(self.output.read_buf(&mut self.unread).await, Ok(1..)) {
                return Err(exited(None));
            }
        }
    }

    /// What a program that has ended left in the pipe, which one of its children may still hold
    /// open.
    async fn last_line(&mut self, status: Option<ExitStatus>) -> Result<Vec<u8>, Cause> {
        let line = timeout(SHORTEST_WAIT, self.read_line()).await;
        line.ok().and_then(Result::ok).ok_or_else(|| exited(status))
    }
}

impl ProcessTree {
    /// Waits for the leader to exit, and then kills the rest.
    async fn wait(&mut self) {
        self.status = Some(self.leader.wait().await.unwrap_or_default());
        self.kill();
    }

    fn kill(&mut self) {
        if let Some(group) = self.group.take() {
            group.kill();
            self.leader.start_kill().ok();
        }
    }
}
