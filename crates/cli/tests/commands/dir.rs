//! Runs the command in a temporary folder.

use std::fs;
#[cfg(unix)]
use std::process::Stdio;

use serde_json::Value;
use tempfile::TempDir;

pub(crate) const LEVEL: &str = "4,4;5,5\n1,2,2;1,3,5\n3,6,8\n";

/// A folder to work in, which also holds the saved data.
pub(crate) struct TestDir(pub(crate) TempDir);

pub(crate) struct Answer {
    pub(crate) status: i32,
    pub(crate) out: String,
    pub(crate) err: String,
}

impl Answer {
    pub(crate) fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    pub(crate) fn field(&self, key: &str) -> Value {
        self.json().into_iter().map(|line| line[key].clone()).collect()
    }
}

impl TestDir {
    pub(crate) fn with(files: &[(&str, &str)]) -> Self {
        let dir = Self(TempDir::new().unwrap());
        files.iter().for_each(|(name, text)| dir.write(name, text));
        dir
    }

    pub(crate) fn write(&self, name: &str, text: &str) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap_or_default()
    }

    /// Starts a command, and sends it Ctrl-C once `is_due` returns true.
    #[cfg(unix)]
    pub(crate) fn interrupt(&self, words: &str, is_due: impl Fn() -> bool) -> std::process::Output {
        let child =
            self.command(words).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        eventually(is_due);
        std::process::Command::new("sh")
            .args(["-c", &format!("kill -INT {}", child.id())])
            .status()
            .unwrap();
        child.wait_with_output().unwrap()
    }

    pub(crate) fn command(&self, words: &str) -> std::process::Command {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_baldosa"));
        command
            .args(shlex::split(words).unwrap())
            .current_dir(self.0.path())
            .env("BALDOSA_HOME", "home");
        command.env("LANGUAGE", "en").env_remove("CLICOLOR_FORCE");
        command
    }

    pub(crate) fn feed(&self, words: &str, input: &str) -> Answer {
        let output =
            assert_cmd::Command::from(self.command(words)).write_stdin(input).output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Answer { status: output.status.code().unwrap(), out, err }
    }

    pub(crate) fn run(&self, words: &str) -> Answer {
        self.feed(words, "")
    }
}

/// The timeout is long, but only a failing test reaches it.
#[cfg(unix)]
pub(crate) fn eventually(holds: impl Fn() -> bool) {
    let held = (0..3000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(20));
        holds()
    });
    assert!(held);
}

pub(crate) fn run(words: &str) -> Answer {
    TestDir::with(&[]).run(words)
}
