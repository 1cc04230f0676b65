//! Standard output and error: their colours, their failures, and the exit status.

use std::env;
use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, IsTerminal, Stdout, Write};

use anstream::{AutoStream, ColorChoice};
use baldosa_arcade::{Error, FileDiagnostics};
use baldosa_core::scene::Color;
use baldosa_core::{Message, Translator, msg};
use baldosa_paint::{ColorDepth, Line, Painter, Span};

pub(crate) const INVALID: u8 = 1;
pub(crate) const FAILED: u8 = 2;
/// The colour of a check that has passed.
pub(crate) const GOOD: Color = Color(0x3fa53f);

/// Why a command ends early.
pub(crate) enum Exit {
    Error(Error),
    Output(io::Error),
    /// Everything has been reported already, so only the exit status remains.
    Status(u8),
}

impl Exit {
    /// With the status that a shell gives a program that the signal ended.
    pub(crate) fn by_signal(signal: i32) -> Self {
        Self::Status(128 + signal as u8)
    }
}

impl From<Error> for Exit {
    fn from(error: Error) -> Self {
        Self::Error(error)
    }
}

impl From<io::Error> for Exit {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

pub(crate) struct Console {
    pub(crate) translator: &'static Translator,
    pub(crate) ascii: bool,
    pub(crate) colors: ColorDepth,
    out: BufWriter<AutoStream<Stdout>>,
}

impl Console {
    pub(crate) fn new(translator: Translator) -> Self {
        let colors = colors(AutoStream::choice(&io::stdout()));
        let ascii = io::stdout().is_terminal() && locale_lacks_unicode();
        // Lines are made without colours when there should be none, so the stream need not strip
        // them.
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

    pub(crate) fn print_raw(&mut self, text: impl Display) -> io::Result<()> {
        writeln!(self.out, "{text}")
    }

    /// Prints text that holds escape codes, or the text alone where there are no colours.
    pub(crate) fn print_styled(&mut self, text: impl Display) -> io::Result<()> {
        match self.colors {
            ColorDepth::None => {
                write!(self.out, "{}", anstream::adapter::strip_str(&text.to_string()))
            }
            _ => write!(self.out, "{text}"),
        }
    }

    pub(crate) fn flush(&mut self) -> Result<(), Exit> {
        Ok(self.out.flush()?)
    }

    pub(crate) fn diagnostic_lines(&self, file: &FileDiagnostics) -> Vec<Line> {
        self.painter().diagnostics(&file.name, &file.text, file.board.as_ref(), &file.diagnostics)
    }

    /// Writes to standard error, after all that was printed before.
    pub(crate) fn print_error(&mut self, lines: impl IntoIterator<Item = Line>) {
        self.out.flush().ok();
        let colors = colors(AutoStream::choice(&io::stderr()));
        let mut stderr = AutoStream::always(io::stderr());
        lines.into_iter().try_for_each(|line| writeln!(stderr, "{}", line.ansi(colors))).ok();
    }

    pub(crate) fn warn(&mut self, message: &Message) {
        self.print_error_as(&msg!("severity-warning"), Color::NOTICE, message);
    }

    /// Warns from any thread, in plain text.
    pub(crate) fn warning_printer(&self) -> impl Fn(&Message) + Send + Sync + use<> {
        let painter = self.painter();
        move |message| {
            let [word, text] =
                [&msg!("severity-warning"), message].map(|message| painter.translate(message));
            writeln!(io::stderr(), "{word}: {text}").ok();
        }
    }

    fn print_error_as(&mut self, word: &Message, color: Color, message: &Message) {
        self.print_error([Line::from(Span::colored(self.translate(word), color).bold())
            .and(format!(": {}", self.translate(message)))]);
    }

    /// Says why a command stopped, and returns the exit status.
    pub(crate) fn report(&mut self, exit: Exit) -> u8 {
        let message = match exit {
            Exit::Status(status) => {
                return self.flush().map_or_else(|exit| self.report(exit).max(status), |()| status);
            }
            // The reader, such as `head`, has closed the pipe on purpose.
            Exit::Output(error) if error.kind() == ErrorKind::BrokenPipe => return 0,
            Exit::Output(error) => msg!("cli-output-failed", cause = error.to_string()),
            Exit::Error(Error::Usage(message) | Error::File(message)) => message,
            Exit::Error(Error::Invalid(file)) => {
                self.print_error(self.diagnostic_lines(&file));
                return INVALID;
            }
        };
        self.print_error_as(&msg!("severity-error"), Color::BAD, &message);
        FAILED
    }
}

fn colors(choice: ColorChoice) -> ColorDepth {
    match env::var("COLORTERM").as_deref() {
        _ if choice == ColorChoice::Never => ColorDepth::None,
        Ok("truecolor" | "24bit") => ColorDepth::TrueColor,
        _ => ColorDepth::Palette256,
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
