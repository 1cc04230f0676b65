//! Standard output and error: their colours, their failures, and the exit status.

use std::env;
use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Stdout, Write};

use anstream::{AutoStream, ColorChoice};
use baldosa_arcade::{Error, FileDiagnostics};
use baldosa_core::scene::Color;
use baldosa_core::{Message, Translator, msg};
use baldosa_paint::{Colors, Line, Painter, Span};

pub(crate) const INVALID: u8 = 1;
pub(crate) const FAILED: u8 = 2;

/// Why a command ends early.
pub(crate) enum Stop {
    Error(Error),
    Output(io::Error),
    /// All has been said; only the status is left.
    Status(u8),
}

impl Stop {
    /// With the status that a shell gives a program that the signal ended.
    pub(crate) fn by_signal(signal: i32) -> Self {
        Self::Status(128 + signal as u8)
    }
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Error(error)
    }
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

pub(crate) struct Console {
    pub(crate) translator: &'static Translator,
    pub(crate) ascii: bool,
    pub(crate) colors: Colors,
    out: BufWriter<AutoStream<Stdout>>,
}

impl Console {
    pub(crate) fn new(translator: Translator) -> Self {
        let colors = colors(AutoStream::choice(&io::stdout()));
        let ascii = io::stdout().is_terminal() && locale_lacks_unicode();
        // Colours are left out where they are made, so the stream need not look for them.
        Self {
            translator: Box::leak(Box::new(translator)),
            ascii,
            colors,
            out: BufWriter::new(AutoStream::always(io::stdout())),
        }
    }

    /// It outlives any borrow of the console, so threads can draw while the console prints.
    pub(crate) fn painter(&self) -> Painter<'static> {
        Painter { translator: self.translator, ascii: self.ascii }
    }

    pub(crate) fn translate(&self, message: &Message) -> String {
        self.painter().translate(message)
    }

    pub(crate) fn heading(&self, message: &Message) -> Line {
        self.painter().heading(message)
    }

    pub(crate) fn print(&mut self, lines: impl IntoIterator<Item = Line>) -> io::Result<()> {
        lines.into_iter().try_for_each(|line| writeln!(self.out, "{}", line.ansi(self.colors)))
    }

    pub(crate) fn print_as_is(&mut self, text: impl Display) -> io::Result<()> {
        writeln!(self.out, "{text}")
    }

    /// Prints text that holds escape codes, or the text alone where there are no colours.
    pub(crate) fn print_styled(&mut self, text: impl Display) -> io::Result<()> {
        match self.colors {
            Colors::None => write!(self.out, "{}", anstream::adapter::strip_str(&text.to_string())),
            _ => write!(self.out, "{text}"),
        }
    }

    pub(crate) fn flush(&mut self) -> Result<(), Stop> {
        Ok(self.out.flush()?)
    }

    pub(crate) fn faults(&self, faults: &FileDiagnostics) -> Vec<Line> {
        self.painter().diagnostics(
            &faults.name,
            &faults.text,
            faults.board.as_ref(),
            &faults.diagnostics,
        )
    }

    /// Writes to standard error, after all that was printed before.
    pub(crate) fn tell(&mut self, lines: impl IntoIterator<Item = Line>) {
        self.out.flush().ok();
        let colors = colors(AutoStream::choice(&io::stderr()));
        let mut stderr = AutoStream::always(io::stderr());
        lines.into_iter().try_for_each(|line| writeln!(stderr, "{}", line.ansi(colors))).ok();
    }

    pub(crate) fn warn(&mut self, message: &Message) {
        self.tell_as(&msg!("severity-warning"), Color::NOTICE, message);
    }

    /// Warns from any thread, in plain text.
    pub(crate) fn warner(&self) -> impl Fn(&Message) + Send + Sync + use<> {
        let painter = self.painter();
        move |message| {
            let [word, text] =
                [&msg!("severity-warning"), message].map(|own| painter.translate(own));
            writeln!(io::stderr(), "{word}: {text}").ok();
        }
    }

    fn tell_as(&mut self, word: &Message, color: Color, message: &Message) {
        self.tell([Line::from(Span::colored(self.translate(word), color).bold())
            .and(format!(": {}", self.translate(message)))]);
    }

    /// Says why a command stopped, and returns the exit status.
    pub(crate) fn report(&mut self, stop: Stop) -> u8 {
        let message = match stop {
            Stop::Status(status) => {
                return self.flush().map_or_else(|stop| self.report(stop).max(status), |()| status);
            }
            // Whoever was reading has all that they want.
            Stop::Output(error) if error.kind() == ErrorKind::BrokenPipe => return 0,
            Stop::Output(error) => msg!("cli-output-failed", cause = error.to_string()),
            Stop::Error(Error::Usage(message) | Error::File(message)) => message,
            Stop::Error(Error::Invalid(faults)) => {
                self.tell(self.faults(&faults));
                return INVALID;
            }
        };
        self.tell_as(&msg!("severity-error"), Color::BAD, &message);
        FAILED
    }
}

fn colors(choice: ColorChoice) -> Colors {
    match env::var("COLORTERM").as_deref() {
        _ if choice == ColorChoice::Never => Colors::None,
        Ok("truecolor" | "24bit") => Colors::True,
        _ => Colors::Palette256,
    }
}

/// Whether the locale names a character set other than UTF-8.
fn locale_lacks_unicode() -> bool {
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"]
        .into_iter()
        .find_map(|name| env::var(name).ok().filter(|value| !value.is_empty()));
    locale.is_some_and(|locale| match locale.split_once('.') {
        Some((_, charset)) => !charset.to_ascii_lowercase().starts_with("utf"),
        None => locale == "C" || locale == "POSIX",
    })
}
