//! The stack of screens, and the loop that sleeps until a key or a tick is due.

use std::io;
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use baldosa_core::msg;
use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};

use crate::Context;
use crate::canvas::{Canvas, ENTER};
use crate::terminal::{Terminal, TerminalEvent};

/// The arcade is laid out for 80×24, but also fits a slightly smaller window.
const MIN_COLUMNS: usize = 76;
const MIN_ROWS: usize = 23;
/// However fast a game runs, the screen is not drawn more often than this.
const FRAME: Duration = Duration::from_millis(16);
/// How often the saver is checked while it has something to write.
const SAVER_CHECK: Duration = Duration::from_millis(100);

pub(crate) trait Screen {
    fn draw(&mut self, canvas: &mut Canvas<'_>);

    /// Handles a key that was pressed or is repeating.
    fn press(&mut self, key: KeyCode, context: &mut Context) -> Transition;

    /// Handles every key event. Override it to get releases too.
    fn key(&mut self, event: KeyEvent, _at: Instant, context: &mut Context) -> Transition {
        if event.kind == KeyEventKind::Release {
            Transition::Stay
        } else {
            self.press(event.code, context)
        }
    }

    fn wants_mouse(&self) -> bool {
        false
    }

    fn click(&mut self, _column: usize, _row: usize, _context: &mut Context) {}

    fn lose_focus(&mut self, _context: &mut Context) {}

    /// When [`Self::wake`] is due. Without a deadline the arcade sleeps until the next key.
    fn deadline(&self) -> Option<Instant> {
        None
    }

    fn wake(&mut self, _context: &mut Context) {}

    /// Called before each drawing, to take what other threads have sent.
    fn update(&mut self) {}

    /// Called when the window has become too small to show the screen, or the program is suspended.
    fn pause(&mut self, _context: &mut Context) {}

    /// Called whenever the screen comes to the top of the stack.
    fn enter(&mut self, _context: &mut Context) {}

    /// Called when the screen is removed from the stack.
    fn leave(&mut self, _context: &mut Context) {}
}

pub(crate) enum Transition {
    Stay,
    Open(Box<dyn Screen>),
    Back,
}

pub(crate) fn run(
    terminal: &mut Terminal,
    first: Box<dyn Screen>,
    context: &mut Context,
) -> io::Result<Option<i32>> {
    let mut app = App { screens: Vec::new(), problems_seen: 0, is_covered: false };
    app.go(Transition::Open(first), context);
    let ending = app.run(terminal, context);
    app.close(context);
    ending
}

fn is_too_small(columns: usize, rows: usize) -> bool {
    columns < MIN_COLUMNS || rows < MIN_ROWS
}

/// Windows reports AltGr as Ctrl+Alt.
fn has_control(key: KeyEvent) -> bool {
    key.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT) == KeyModifiers::CONTROL
}

struct App {
    screens: Vec<Box<dyn Screen>>,
    /// How many of the context's problems the player has seen.
    problems_seen: usize,
    /// Whether a notice hides the screen.
    is_covered: bool,
}

impl App {
    fn run(&mut self, terminal: &mut Terminal, context: &mut Context) -> io::Result<Option<i32>> {
        while let Some(top) = self.screens.last_mut() {
            // The saver answers before it stops being busy, so asking first misses no answer.
            let saver_check = context.saver.is_busy().then(|| Instant::now() + SAVER_CHECK);
            top.update();
            terminal.capture_mouse(top.wants_mouse())?;
            let drawn = terminal
                .screen
                .draw(|frame| self.draw(&mut Canvas::new(frame.buffer_mut(), context)))?;
            if is_too_small(drawn.area.width.into(), drawn.area.height.into()) {
                self.screens.last_mut().into_iter().for_each(|top| top.pause(context));
            }

            let first = match self.deadline().into_iter().chain(saver_check).min() {
                Some(deadline) => terminal
                    .events
                    .recv_timeout(deadline.saturating_duration_since(Instant::now()).max(FRAME)),
                None => terminal.events.recv().map_err(RecvTimeoutError::from),
            };
            if matches!(first, Err(RecvTimeoutError::Disconnected)) {
                break;
            }
            for wake in Vec::from_iter(first.into_iter().chain(terminal.events.try_iter())) {
                match wake {
                    TerminalEvent::Event(Event::Key(key), _) if has_control(key) => {
                        self.on_control_key(key, terminal, context);
                    }
                    TerminalEvent::Event(event, at) => self.handle(event, at, context),
                    TerminalEvent::Suspend => {
                        self.screens.last_mut().into_iter().for_each(|top| {
                            top.lose_focus(context);
                            top.pause(context);
                        });
                        terminal.suspend()?;
                    }
                    TerminalEvent::Signal(signal) => return Ok(Some(signal)),
                    TerminalEvent::Failure(error) => return Err(error),
                }
            }
            if self.deadline().is_some_and(|deadline| deadline <= Instant::now())
                && let Some(top) = self.screens.last_mut()
            {
                top.wake(context);
            }
        }
        Ok(None)
    }

    fn deadline(&self) -> Option<Instant> {
        self.screens.last().filter(|_| !self.is_covered)?.deadline()
    }

    fn draw(&mut self, canvas: &mut Canvas<'_>) {
        let Some(top) = self.screens.last_mut() else { return };
        let too_small = is_too_small(canvas.width, canvas.height);
        let problem = canvas.context.problems.get(self.problems_seen).cloned();
        self.is_covered = too_small || problem.is_some();
        if too_small {
            canvas.notice(&msg!("tui-too-small", columns = MIN_COLUMNS, rows = MIN_ROWS));
        } else if let Some(problem) = problem {
            canvas.notice(&problem);
            canvas.help(&[(ENTER, msg!("tui-go-on"))]);
        } else {
            top.draw(canvas);
            canvas.context.saver.problem().iter().for_each(|problem| canvas.warning(problem));
        }
    }

    fn handle(&mut self, event: Event, at: Instant, context: &mut Context) {
        let Some(top) = self.screens.last_mut() else { return };
        match event {
            Event::Key(key) if self.is_covered => {
                let dismisses = key.kind == KeyEventKind::Press
                    && matches!(key.code, KeyCode::Enter | KeyCode::Esc | KeyCode::Char(' '));
                self.problems_seen =
                    context.problems.len().min(self.problems_seen + usize::from(dismisses));
            }
            Event::Key(key) => {
                let next = top.key(key, at, context);
                self.go(next, context);
            }
            Event::Mouse(mouse) if mouse.kind == MouseEventKind::Down(MouseButton::Left) => {
                top.click(mouse.column.into(), mouse.row.into(), context);
            }
            Event::FocusLost => top.lose_focus(context),
            _ => {}
        }
    }

    /// In raw mode the terminal turns no key into a signal, so the usual ones are handled here.
    fn on_control_key(&mut self, key: KeyEvent, terminal: &Terminal, context: &mut Context) {
        match key.code {
            _ if key.kind != KeyEventKind::Press => {}
            // Most terminals send the same code for Ctrl-\ and Ctrl-4.
            KeyCode::Char('c' | '\\' | '4') => self.close(context),
            KeyCode::Char('z') => terminal.ask_to_suspend(),
            _ => {}
        }
    }

    fn go(&mut self, next: Transition, context: &mut Context) {
        match next {
            Transition::Stay => return,
            Transition::Open(screen) => self.screens.push(screen),
            Transition::Back => {
                self.screens.pop().into_iter().for_each(|mut screen| screen.leave(context))
            }
        }
        self.screens.last_mut().into_iter().for_each(|top| top.enter(context));
    }

    fn close(&mut self, context: &mut Context) {
        self.screens.drain(..).rev().for_each(|mut screen| screen.leave(context));
    }
}
