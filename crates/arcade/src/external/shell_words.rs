//! Splits commands into words, and quotes words, as this platform's shell does.

/// The command that Python's installer provides on this platform.
pub const PYTHON: &str = if cfg!(windows) { "py" } else { "python3" };

/// `None` if a quote is left open. On Windows a backslash is part of a path, not an escape.
pub(super) fn split(command: &str) -> Option<Vec<String>> {
    if cfg!(windows) { shlex::split(&command.replace('\\', r"\\")) } else { shlex::split(command) }
}

/// One word of a command for the user's shell.
pub fn quoted(word: &str) -> String {
    if !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || "-_./=".contains(c)) {
        word.to_owned()
    } else if cfg!(windows) {
        format!("\"{}\"", word.replace('"', "\"\""))
    } else {
        // A command line holds no NUL, which is all that quoting refuses.
        shlex::try_quote(word).unwrap_or_default().into_owned()
    }
}
