//! A program in a real pseudo-terminal of 80×24, with its screen as text.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, PtyPair, PtySize};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(120);

fn extent(cells: u16) -> std::num::NonZeroU16 {
    cells.try_into().unwrap()
}

pub(crate) struct Terminal {
    pty: PtyPair,
    child: Box<dyn Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    /// All that the program has written.
    pub(crate) bytes: Vec<u8>,
    modes_before: String,
}

impl Terminal {
    pub(crate) fn baldosa(home: &Path, words: &str) -> Self {
        Self::start(Self::command(env!("CARGO_BIN_EXE_baldosa").as_ref(), home, words))
    }

    pub(crate) fn command(program: &Path, home: &Path, words: &str) -> CommandBuilder {
        let mut command = CommandBuilder::new(program);
        command.args(words.split_whitespace());
        command.cwd(home);
        command.env_remove("NO_COLOR");
        command.env("BALDOSA_HOME", home);
        for (name, value) in [("TERM", "xterm-256color"), ("LANGUAGE", "en"), ("LC_ALL", "C.UTF-8")]
        {
            command.env(name, value);
        }
        command
    }

    pub(crate) fn start(command: CommandBuilder) -> Self {
        let pty = portable_pty::native_pty_system().openpty(PtySize::default()).unwrap();
        let modes_before = format!("{:?}", pty.master.get_termios());
        let child = pty.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) =
            (pty.master.try_clone_reader().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let mut buffer = [0; 1 << 16];
            while let Ok(count @ 1..) = reader.read(&mut buffer) {
                sender.send(buffer[..count].to_vec()).ok();
            }
        });
        let keys = pty.master.take_writer().unwrap();
        Self {
            pty,
            child,
            keys,
            output,
            parser: vt100::Parser::new(extent(24), extent(80), 0),
            bytes: Vec::new(),
            modes_before,
        }
    }

    /// Reads output until it pauses, and returns whether there was any.
    pub(crate) fn read(&mut self, wait: Duration) -> bool {
        let before = self.bytes.len();
        let mut wait = wait;
        while let Ok(chunk) = self.output.recv_timeout(wait) {
            self.parser.process(&chunk);
            self.bytes.extend(chunk);
            wait = Duration::from_millis(3);
        }
        self.bytes.len() > before
    }

    pub(crate) fn screen(&self) -> String {
        self.parser.screen().contents()
    }

    #[track_caller]
    pub(crate) fn until(&mut self, what: &str, holds: impl Fn(&str) -> bool) -> &mut Self {
        let began = Instant::now();
        while !holds(&self.screen()) {
            assert!(began.elapsed() < PATIENCE, "never saw {what}:\n{}", self.screen());
            self.read(Duration::from_millis(50));
        }
        self
    }

    #[track_caller]
    pub(crate) fn sees(&mut self, text: &str) -> &mut Self {
        self.until(text, |screen| screen.contains(text))
    }

    pub(crate) fn has_taken_the_screen(&self) -> bool {
        self.parser.screen().alternate_screen()
    }

    /// Waits until `is_up` returns true or the program exits, and returns whether it exited.
    pub(crate) fn settles(&mut self, is_up: impl Fn(&Self) -> bool) -> bool {
        let began = Instant::now();
        while !is_up(self) && self.child.try_wait().unwrap().is_none() {
            assert!(began.elapsed() < PATIENCE, "it never settled:\n{}", self.screen());
            self.read(Duration::from_millis(20));
        }
        self.child.try_wait().unwrap().is_some()
    }

    /// Waits for a label followed by a number.
    #[track_caller]
    pub(crate) fn sees_figure(&mut self, label: &str, figure: &str) -> &mut Self {
        let shows = |screen: &str| {
            screen.split(label).skip(1).any(|rest| rest.split_whitespace().next() == Some(figure))
        };
        self.until(&format!("{label} {figure}"), shows)
    }

    pub(crate) fn types(&mut self, keys: &str) -> &mut Self {
        self.keys.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Taps a key, each time waiting for the builder to move, until the screen is as wanted.
    #[track_caller]
    pub(crate) fn taps_until(&mut self, key: &str, done: impl Fn(&Self) -> bool) -> &mut Self {
        let began = Instant::now();
        let builder = |session: &Self| ["1↑", "←1", "1▲", "1►"].map(|glyph| session.find(glyph));
        while !done(self) {
            let (before, tapped) = (builder(self), Instant::now());
            self.types(key);
            // A mate may be in the way, and then the tap is tried again.
            while builder(self) == before && tapped.elapsed() < Duration::from_secs(3) {
                self.read(Duration::from_millis(50));
            }
            assert!(began.elapsed() < PATIENCE, "{key} led nowhere:\n{}", self.screen());
        }
        self
    }

    /// Returns the row and column of `text` on the board, ignoring the panels to its right.
    pub(crate) fn find(&self, text: &str) -> Option<(usize, usize)> {
        let mut rows = self.parser.screen().rows(0, 42).enumerate();
        rows.find_map(|(row, line)| Some((row, line[..line.find(text)?].chars().count())))
    }

    pub(crate) fn resize(&mut self, rows: u16, cols: u16) -> &mut Self {
        self.parser.screen_mut().set_size(extent(rows), extent(cols));
        self.pty.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    pub(crate) fn signal(&mut self, name: &str) -> &mut Self {
        let kill = format!("kill -{name} {}", self.child.process_id().unwrap());
        assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        self
    }

    /// Waits for the program to exit, checks that it restored the terminal, and returns its status.
    #[track_caller]
    pub(crate) fn ends(&mut self) -> u32 {
        let began = Instant::now();
        while self.child.try_wait().unwrap().is_none() {
            assert!(began.elapsed() < PATIENCE, "it never ended:\n{}", self.screen());
            self.read(Duration::from_millis(20));
        }
        self.read(Duration::from_millis(200));
        let (screen, written) = (self.parser.screen(), String::from_utf8_lossy(&self.bytes));
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert_eq!(
            written.matches("\x1b[>3u").count(),
            written.matches("\x1b[<1u").count(),
            "keyboard flags"
        );
        assert_eq!(format!("{:?}", self.pty.master.get_termios()), self.modes_before);
        self.child.wait().unwrap().exit_code()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if self.child.try_wait().is_ok_and(|status| status.is_none()) {
            self.child.kill().ok();
        }
    }
}
