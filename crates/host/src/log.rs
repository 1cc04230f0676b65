//! Drains a program's standard error, so that it never blocks, and keeps the end of it.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, PipeReader, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use baldosa_arcade::Error;
use baldosa_arcade::external::{Cause, Log};
use baldosa_core::text;

const TAIL_BYTES: usize = 4 << 10;
/// The tail keeps only the start of a longer line, so that one line cannot push out a traceback.
const LINE_BYTES: usize = 1 << 10;
const FILE_BYTES: usize = 8 << 20;
/// How long to wait for the pipe's end. A child that left the process group may never close it.
const DRAIN_TIME: Duration = Duration::from_millis(500);

type Tail = Arc<Mutex<VecDeque<u8>>>;

pub(crate) struct LogReader {
    tail: Tail,
    is_stopped: Arc<AtomicBool>,
    path: Option<PathBuf>,
    /// Disconnects when the pipe has been read to its end.
    drained: Receiver<()>,
}

impl LogReader {
    /// With a `folder`, the log is also written to a new file there.
    pub(crate) fn start(
        mut pipe: PipeReader,
        folder: Option<&Path>,
        label: &str,
    ) -> Result<Self, Cause> {
        let (file, path) = folder.map(|folder| create(folder, label)).transpose()?.unzip();
        let (tail, (working, drained)) = (Tail::default(), mpsc::channel());
        let is_stopped = Arc::<AtomicBool>::default();
        let mut sink = Sink {
            tail: tail.clone(),
            is_stopped: is_stopped.clone(),
            file,
            bytes_left: FILE_BYTES,
            line: LineLimit::default(),
        };
        let copy = move || {
            io::copy(&mut pipe, &mut sink).ok();
            drop(working);
        };
        thread::Builder::new()
            .spawn(copy)
            .map_err(|error| Cause::CannotStart(error.to_string().into()))?;
        Ok(Self { tail, is_stopped, path, drained })
    }

    /// Returns the last lines, and drops whatever the program writes from now on.
    pub(crate) fn stop(&self) -> String {
        self.is_stopped.store(true, Ordering::Relaxed);
        let mut tail = self.tail.lock().unwrap_or_else(PoisonError::into_inner);
        let bytes = &*tail.make_contiguous();
        let cut = bytes.trim_ascii_end().iter().position(|&byte| byte == b'\n');
        let bytes =
            cut.filter(|_| bytes.len() == TAIL_BYTES).map_or(bytes, |end| &bytes[end + 1..]);
        let text = text::decode(bytes).unwrap_or_else(|_| String::from_utf8_lossy(bytes).into());
        text.trim_end().to_owned()
    }

    /// Call this once the program has ended.
    pub(crate) fn close(self) -> Log {
        self.drained.recv_timeout(DRAIN_TIME).ok();
        Log { last_lines: self.stop(), file: self.path }
    }
}

/// Creates `LABEL.log`, or if that exists `LABEL~2.log`, and so on.
fn create(folder: &Path, label: &str) -> Result<(File, PathBuf), Cause> {
    let (mut path, mut copy) = (folder.join(format!("{label}.log")), 1);
    loop {
        copy += 1;
        match File::create_new(&path) {
            Ok(file) => return Ok((file, path)),
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
                path = folder.join(format!("{label}~{copy}.log"));
            }
            Err(error) => return Err(Cause::CannotStart(Error::writing(&path, &error).message())),
        }
    }
}

struct Sink {
    tail: Tail,
    is_stopped: Arc<AtomicBool>,
    file: Option<File>,
    /// How many more bytes may be written to the file.
    bytes_left: usize,
    line: LineLimit,
}

#[derive(Default)]
struct LineLimit {
    length: usize,
    is_cut: bool,
}

impl LineLimit {
    /// Whether the next byte is within the limit. A line is never cut inside a UTF-8 character.
    fn keeps(&mut self, byte: u8) -> bool {
        if matches!(byte, b'\n' | b'\r') {
            *self = Self::default();
        } else if !self.is_cut {
            let starts_character = byte & 0xc0 != 0x80;
            self.is_cut = self.length >= LINE_BYTES && starts_character;
            self.length += 1;
        }
        !self.is_cut
    }
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.is_stopped.load(Ordering::Relaxed) {
            return Ok(bytes.len());
        }
        let kept = &bytes[..bytes.len().min(self.bytes_left)];
        self.bytes_left -= kept.len();
        // If the disk is full, the file is given up and the game goes on.
        self.file.take_if(|file| file.write_all(kept).is_err());
        let mut tail = self.tail.lock().unwrap_or_else(PoisonError::into_inner);
        tail.extend(bytes.iter().filter(|&&byte| self.line.keeps(byte)));
        let excess = tail.len().saturating_sub(TAIL_BYTES);
        tail.drain(..excess);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
