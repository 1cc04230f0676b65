//! Confines a program to a scratch folder and its language's files. See `docs/sandbox.md`.

mod installation;
#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
#[path = "linux.rs"]
mod kernel;
#[cfg(not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))))]
#[path = "unsupported.rs"]
mod kernel;

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use baldosa_arcade::external::{Cause, SourceLanguage};
use baldosa_core::{Message, msg};
use installation::Installation;

pub(crate) const MOST_THREADS: u32 = 64;

/// The JVM sizes itself for the whole machine unless it is told otherwise.
const JAVA_FLAGS: [&str; 3] = ["-Xmx512m", "-XX:+UseSerialGC", "-XX:-UsePerfData"];

#[derive(Debug)]
pub struct Sandbox {
    rules: kernel::Rules,
    /// Each language's, found when it is first needed.
    installations: [OnceLock<Option<Installation>>; 3],
}

impl Sandbox {
    /// It fails if this machine cannot enforce all of it.
    pub fn new() -> Result<Self, Message> {
        let rules = kernel::Rules::new().ok_or_else(|| msg!("sandbox-missing"))?;
        Ok(Self { rules, installations: Default::default() })
    }

    /// A command that runs confined in `scratch`, and may also read the folders `readable`.
    pub(crate) fn command(
        &self,
        words: &[OsString],
        scratch: &Path,
        readable: &[&Path],
    ) -> Result<Command, Cause> {
        let name = &*words[0].to_string_lossy();
        let mut readable = Vec::from_iter(readable.iter().map(PathBuf::from));
        let mut command = match Installation::language_of(name) {
            None => Command::new(crate::process::locate(name.as_ref(), Some(scratch))),
            Some(language) => {
                let found = self.installations[language as usize]
                    .get_or_init(|| Installation::find(language));
                let missing = || Cause::CannotStart(msg!("bot-no-interpreter", program = name));
                let installation = found.as_ref().ok_or_else(missing)?;
                readable.extend_from_slice(&installation.folders);
                let mut command = Command::new(installation.program(name));
                if language == SourceLanguage::Java {
                    let prefix = if name == "javac" { "-J" } else { "" };
                    command.args(JAVA_FLAGS.map(|flag| format!("{prefix}{flag}")));
                    command.arg(format!("{prefix}-Djava.io.tmpdir={}", scratch.display()));
                }
                command
            }
        };
        // The user's own variables may hold passwords.
        command.args(&words[1..]).current_dir(scratch).env_clear();
        command.envs(["HOME", "TMPDIR"].map(|name| (name, scratch.as_os_str())));
        let fixed = [
            ("PATH", "/usr/local/bin:/usr/bin:/bin"),
            ("LANG", "C.UTF-8"),
            ("OMP_NUM_THREADS", "1"),
        ];
        command.envs(fixed.map(|(name, value)| (name, OsStr::new(value))));
        self.rules.apply(&mut command, scratch, &readable).map_err(|error| {
            Cause::CannotStart(msg!("bot-cannot-start", program = name, cause = error.to_string()))
        })?;
        Ok(command)
    }
}
