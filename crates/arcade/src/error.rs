//! Why something that a user asked for cannot be done.

use std::io::{self, ErrorKind};
use std::path::Path;

use baldosa_core::scene::Board;
use baldosa_core::{Diagnostics, Message, msg, text};

#[derive(Debug)]
pub enum Error {
    /// The request itself is wrong.
    Usage(Message),
    /// A file cannot be read or written.
    File(Message),
    /// A level, sheet or replay is not valid.
    Invalid(Box<FileDiagnostics>),
}

/// A file's diagnostics, with what is needed to show them.
#[derive(Debug, Default)]
pub struct FileDiagnostics {
    pub name: String,
    pub text: String,
    pub diagnostics: Diagnostics,
    pub board: Option<Board>,
}

impl Error {
    pub fn invalid(name: &str, text: &str, diagnostics: impl Into<Diagnostics>) -> Self {
        let (name, text) = (name.to_owned(), text.to_owned());
        Self::Invalid(Box::new(FileDiagnostics {
            name,
            text,
            diagnostics: diagnostics.into(),
            board: None,
        }))
    }

    pub fn reading(path: &Path, error: &io::Error) -> Self {
        Self::File(msg!("cannot-read", path = path, cause = io_cause(error)))
    }

    pub fn writing(path: &Path, error: &io::Error) -> Self {
        Self::File(msg!("cannot-write", path = path, cause = io_cause(error)))
    }

    /// The error in one line.
    pub fn message(&self) -> Message {
        match self {
            Self::Usage(message) | Self::File(message) => message.clone(),
            Self::Invalid(file) => {
                let first = Message::list(
                    file.diagnostics.iter().take(1).map(|first| first.message.clone()),
                );
                msg!("fault-in", name = file.name.as_str(), fault = first)
            }
        }
    }
}

/// Decodes the bytes of a user's file. `name` is for errors.
pub fn decode(name: &str, bytes: &[u8]) -> Result<String, Error> {
    text::decode(bytes).map_err(|diagnostic| Error::invalid(name, "", diagnostic))
}

/// An I/O error in the user's language, if it is a common one.
pub fn io_cause(error: &io::Error) -> Message {
    match error.kind() {
        ErrorKind::NotFound => msg!("io-not-found"),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => msg!("io-denied"),
        ErrorKind::IsADirectory => msg!("io-is-a-folder"),
        ErrorKind::NotADirectory | ErrorKind::AlreadyExists => msg!("io-not-a-folder"),
        ErrorKind::StorageFull => msg!("io-disk-full"),
        _ => error.to_string().into(),
    }
}
