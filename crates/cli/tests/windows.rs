//! What only Windows does differently: consoles, job objects and its own hints.
//!
//! It has no test harness, because it is also the external bot that it tests with.

#[cfg(not(windows))]
fn main() {}

#[cfg(windows)]
fn main() {
    match std::env::args().nth(1).as_deref() {
        Some("bot") => windows::bot(),
        Some("sleeper") => windows::sleeper(),
        Some("send-ctrl-c") => windows::send_ctrl_c(),
        Some("--list") => {}
        _ => windows::run_all(),
    }
}

#[cfg(windows)]
mod windows {
    use std::io::{self, BufRead};
    use std::net::{TcpListener, TcpStream};
    use std::os::windows::process::CommandExt;
    use std::path::Path;
    use std::process::{Command, Stdio};
    use std::time::Duration;
    use std::{env, fs, thread};

    use tempfile::TempDir;
    use windows_sys::Win32::System::Console::{
        CTRL_C_EVENT, GenerateConsoleCtrlEvent, SetConsoleCtrlHandler,
    };
    use windows_sys::Win32::System::Threading::CREATE_NEW_CONSOLE;

    pub(crate) fn run_all() {
        let tests: [(&str, fn(&Path)); 4] = [
            ("a bot's children end with it", children_end),
            ("Ctrl-C fails no bot", ctrl_c_spares_bots),
            ("a double click serves the arcade", double_click),
            ("hints can be pasted into cmd", hints),
        ];
        for (name, test) in tests {
            test(TempDir::new().unwrap().path());
            println!("ok: {name}");
        }
    }

    fn baldosa(folder: &Path, words: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_baldosa"));
        command.args(words.split_whitespace()).current_dir(folder).env("BALDOSA_HOME", "home");
        command
    }

    fn myself(role: &str) -> Command {
        let mut command = Command::new(env::current_exe().unwrap());
        command.arg(role);
        command
    }

    fn with_bot(folder: &Path, flags: &str) -> Command {
        let bot = format!("exec:\"{}\" bot", env::current_exe().unwrap().display());
        let mut command = baldosa(folder, "run vacuum --level classic --json --start-time off");
        command.args(["--move-time", "off", "--bot", &bot]).args(flags.split_whitespace());
        command
    }

    fn eventually(holds: impl Fn() -> bool) {
        assert!((0..1200).any(|_| {
            thread::sleep(Duration::from_millis(50));
            holds()
        }));
    }

    /// Starts a child that holds its pipes open, and then waits on every tick.
    #[expect(clippy::zombie_processes, reason = "Baldosa is to end it")]
    pub(crate) fn bot() {
        myself("sleeper").spawn().unwrap();
        eventually(|| Path::new("port").exists());
        for (tick, line) in io::stdin().lock().lines().map_while(Result::ok).enumerate() {
            if !line.contains("\"end\"") {
                fs::write("playing", "").unwrap();
                thread::sleep(Duration::from_millis(50));
                println!(r#"{{"tick":{tick},"action":"wait"}}"#);
            }
        }
    }

    /// Listens on a port, which shows that it is alive.
    pub(crate) fn sleeper() {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        fs::write("port", listener.local_addr().unwrap().to_string()).unwrap();
        thread::sleep(Duration::from_secs(300));
    }

    fn children_end(folder: &Path) {
        let output = with_bot(folder, "--max-ticks 3").output().unwrap();
        assert!(String::from_utf8_lossy(&output.stdout).contains("\"ticks\":3"), "{output:?}");
        let address = fs::read_to_string(folder.join("port")).unwrap();
        eventually(|| TcpStream::connect(&address).is_err());
    }

    /// Runs in a console of its own, so that the Ctrl-C reaches nothing else.
    #[expect(unsafe_code)]
    pub(crate) fn send_ctrl_c() {
        let mut run = with_bot(Path::new("."), "");
        let run = run.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        eventually(|| Path::new("playing").exists());
        // SAFETY: neither call takes a pointer. The first makes this process ignore the event.
        unsafe {
            SetConsoleCtrlHandler(None, 1);
            GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0);
        }
        let output = run.wait_with_output().unwrap();
        let said = [output.stdout, output.stderr].concat();
        fs::write("said", format!("{:?} {}", output.status.code(), String::from_utf8_lossy(&said)))
            .unwrap();
    }

    fn ctrl_c_spares_bots(folder: &Path) {
        myself("send-ctrl-c")
            .current_dir(folder)
            .creation_flags(CREATE_NEW_CONSOLE)
            .status()
            .unwrap();
        let said = fs::read_to_string(folder.join("said")).unwrap();
        assert!(said.starts_with("Some(130)") && !said.contains("failed"), "{said}");
    }

    fn double_click(folder: &Path) {
        let mut program = baldosa(folder, "");
        // With no path, it finds no way to open a browser.
        program.env("PATH", "").creation_flags(CREATE_NEW_CONSOLE).stdout(Stdio::piped());
        let mut program = program.spawn().unwrap();
        let first = io::BufReader::new(program.stdout.take().unwrap()).lines().next();
        program.kill().and_then(|()| program.wait()).unwrap();
        assert!(first.unwrap().unwrap().contains("http://127.0.0.1:"));
    }

    fn hints(folder: &Path) {
        for words in ["compare --help", "run snake --bot nobody", "new-bot snake"] {
            let output = baldosa(folder, words).output().unwrap();
            let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
            assert!(text.contains("\"exec:py bot.py\"") && !text.contains("'exec"), "{text}");
        }
    }
}
