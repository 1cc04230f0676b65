//! The arcade in a terminal. It draws scenes and forwards keys, and has no game-specific code.
//!
//! This crate is internal to Baldosa, not a stable interface.
#![doc(hidden)]

mod app;
mod canvas;
mod celebration;
mod driver;
mod key_timing;
mod keyboard;
mod list;
mod scene_view;
mod screens;
mod terminal;

use std::io;

use baldosa_arcade::Playback;
use baldosa_arcade::external::Failure;
use baldosa_arcade::store::Store;
use baldosa_core::{Message, Texts, Translator};
use baldosa_host::Saver;
use baldosa_paint::{ColorDepth, Painter};
use baldosa_session::Playthrough;

pub const TEXTS: Texts = baldosa_core::texts!();
/// How many people one keyboard has keys for.
pub const MAX_PEOPLE: usize = 2;

/// The first screen. Leaving it ends the program.
pub enum Start {
    Menu,
    Play(Box<Playthrough>),
    Replay(Box<Playback>),
}

/// What every screen shares.
pub struct Context {
    pub translator: Translator,
    /// All messages, kept so that a translator for another language can be built.
    pub texts: Vec<Texts>,
    pub ascii: bool,
    pub colors: ColorDepth,
    pub saver: Saver,
    /// Problems in reading saved data. The arcade shows them, and adds any new ones that occur.
    pub problems: Vec<Message>,
    /// Failures of external bots, to print with their logs once the terminal is restored.
    pub failures: Vec<Failure>,
    /// Warnings about external bots that never answered, also printed once the terminal is
    /// restored.
    pub warnings: Vec<Message>,
    /// The latest result of a daily level, also printed then, so that it can be copied.
    pub share_line: Option<Message>,
    /// Whether the player quit in order to continue in a browser.
    pub wants_browser: bool,
}

impl Context {
    fn painter(&self) -> Painter<'_> {
        Painter { translator: &self.translator, ascii: self.ascii }
    }

    /// Reads from the store. On an error, it records the problem and returns the default.
    fn read<T: Default>(&mut self, read: impl FnOnce(&dyn Store) -> Result<T, Message>) -> T {
        let result = read(&*self.saver.store.lock());
        result.map_err(|problem| self.problems.push(problem)).unwrap_or_default()
    }
}

/// Runs the arcade until the player leaves or a signal ends it, and returns that signal's number.
pub fn run(start: Start, context: &mut Context) -> io::Result<Option<i32>> {
    let mut terminal = terminal::Terminal::enter()?;
    let first: Box<dyn app::Screen> = match start {
        Start::Menu => Box::new(screens::Home::default()),
        Start::Play(playthrough) => Box::new(screens::Play::new(*playthrough, context)),
        Start::Replay(playback) => Box::new(screens::Viewer::new(*playback, context)),
    };
    app::run(&mut terminal, first, context)
}
