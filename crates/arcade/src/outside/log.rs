//! Drains a program's standard error, so that it never blocks, and keeps the end of it.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, PipeReader, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use baldosa_core::text;

use super::Cause;
use crate::Error;

const TAIL_BYTES: usize = 4 << 10;
const FILE_BYTES: usize = 8 << 20;
/// A child that left the program's group may hold the pipe open for ever.
const LAST_WORDS: Duration = Duration::from_millis(500);

type Tail = Arc<Mutex<VecDeque<u8>>>;

#[derive(Default)]
pub(super) struct Log {
    tail: Tail,
    path: Option<PathBuf>,
    /// Hangs up when the pipe has been read to its end.
    drained: Option<Receiver<()>>,
}

impl Log {
    /// With a `folder`, it is also written to a new file there.
    pub(super) fn drain(
        mut pipe: PipeReader,
        folder: Option<&Path>,
        label: &str,
    ) -> Result<Self, Cause> {
        let (file, path) = folder.map(|folder| create(folder, label)).transpose()?.unzip();
        let (tail, (working, drained)) = (Tail::default(), mpsc::channel());
        let mut sink = Sink { tail: tail.clone(), file, room: FILE_BYTES };
        let copy = move || {
            io::copy(&mut pipe, &mut sink).ok();
            drop(working);
        };
        thread::Builder::new()
            .spawn(copy)
            .map_err(|error| Cause::CannotStart(error.to_string().into()))?;
        Ok(Self { tail, path, drained: Some(drained) })
    }

    /// Its last whole lines, and its file. The program must have ended.
    pub(super) fn close(self) -> (String, Option<PathBuf>) {
        self.drained.and_then(|drained| drained.recv_timeout(LAST_WORDS).ok());
        let mut tail = self.tail.lock().unwrap_or_else(PoisonError::into_inner);
        let bytes = &*tail.make_contiguous();
        let cut = bytes.trim_ascii_end().iter().position(|&byte| byte == b'\n');
        let bytes =
            cut.filter(|_| bytes.len() == TAIL_BYTES).map_or(bytes, |end| &bytes[end + 1..]);
        let text = text::decode(bytes).unwrap_or_else(|_| String::from_utf8_lossy(bytes).into());
        (text.trim_end().to_owned(), self.path)
    }
}

/// `LABEL.log`, or else `LABEL~2.log`, and so on.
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
    file: Option<File>,
    /// Bytes that the file still takes.
    room: usize,
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let kept = &bytes[..bytes.len().min(self.room)];
        self.room -= kept.len();
        // A full disk must not cost the bot its game.
        self.file.take_if(|file| file.write_all(kept).is_err());
        let mut tail = self.tail.lock().unwrap_or_else(PoisonError::into_inner);
        tail.extend(bytes);
        let excess = tail.len().saturating_sub(TAIL_BYTES);
        tail.drain(..excess);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
