//! A game on screen: turns keys into the session's commands, and draws its frames.

use std::time::{Duration, Instant};

use baldosa_core::scene::{Actor, Color, Tile};
use baldosa_core::{Cell, Control, Dir, Input, msg};
use baldosa_paint::{Line, Span};
use baldosa_session::{Command, Content, Frame, Phase, Playthrough, Results, Status};
use crossterm::event::{KeyCode, KeyEvent, KeyEventKind};

use super::pause::{Choice, PauseMenu};
use super::results::{Answer, ResultsDialog};
use crate::Context;
use crate::app::{Screen, Transition};
use crate::canvas::{Canvas, ENTER};
use crate::celebration;
use crate::driver::{Driver, speed_label};
use crate::keyboard::Keyboard;
use crate::scene_view::SceneView;

const TITLE_AND_FRAME_ROWS: usize = 3;
/// The results are delayed this long, so that the final board is visible and a late key press does
/// not dismiss them.
const RESULTS_DELAY: Duration = Duration::from_millis(900);

/// What is shown over the board. While an overlay is open, it receives all keys.
enum Overlay {
    None,
    /// The game waits while a person moves this cursor to pick a cell.
    Cursor(Cell),
    Pause(PauseMenu),
    ResultsDueAt(Instant),
    Results(Box<ResultsDialog>),
}

pub(crate) struct Play {
    driver: Driver,
    overlay: Overlay,
    keyboard: Keyboard,
    view: SceneView,
    last_wake: Instant,
}

impl Play {
    pub(crate) fn new(playthrough: Playthrough, context: &mut Context) -> Self {
        let driver = Driver::start(Content::game(playthrough), context);
        let controls = driver.session.current().level.game.about.controls;
        let keyboard = Keyboard::new(controls, driver.people().len());
        let (overlay, view, last_wake) = (Overlay::None, SceneView::default(), Instant::now());
        Self { driver, overlay, keyboard, view, last_wake }
    }

    /// The cell to keep in view, given the cell of each seat.
    fn focus(&self, cells: &[Cell]) -> Cell {
        let followed = Vec::from_iter(self.driver.people().iter().map(|&seat| cells[seat]));
        match (&self.overlay, &followed[..]) {
            (Overlay::Cursor(cursor), _) => *cursor,
            (_, [a, b]) => Cell::new((a.row + b.row) / 2, (a.col + b.col) / 2),
            _ => *followed.first().unwrap_or(&cells[0]),
        }
    }

    fn send_input(&mut self, person: usize, input: Input, context: &mut Context) {
        if input.pressed() == Some(Control::PICK) {
            let seat = self.driver.people()[person];
            self.overlay = Overlay::Cursor(self.driver.frame().scene.focus[seat]);
        } else {
            self.driver.send(Command::Input { person, input }, context);
        }
    }

    fn pick(&mut self, cell: Cell, context: &mut Context) {
        self.send_input(0, Input::Pick(cell), context);
        self.overlay = Overlay::None;
    }

    fn move_cursor(&mut self, cursor: Cell, key: KeyCode, context: &mut Context) {
        let control = self.keyboard.binding(key).map(|(_, id)| id);
        if let Some(dir) = Dir::ALL.into_iter().find(|dir| Some(dir.name()) == control) {
            if self.driver.frame().scene.board.size().contains(cursor.step(dir)) {
                self.overlay = Overlay::Cursor(cursor.step(dir));
            }
        } else if control == Some(Control::PICK) {
            self.pick(cursor, context);
        } else if key == KeyCode::Esc {
            self.overlay = Overlay::None;
        } else if let Some(choice) = Choice::of(key) {
            self.open_pause_menu(choice, context);
        }
    }

    fn open_pause_menu(&mut self, choice: Choice, context: &mut Context) {
        self.driver.send(Command::Pause, context);
        self.overlay = Overlay::Pause(PauseMenu::on(choice));
    }

    fn choose(&mut self, choice: Choice, context: &mut Context) -> Transition {
        match choice {
            Choice::Resume => self.resume_with(Command::Play, context),
            // The results come first, so that the player can put a name to the campaign.
            _ if self.driver.status().can_end_campaign => {
                self.driver.send(Command::EndCampaign, context);
                self.overlay = Overlay::ResultsDueAt(Instant::now());
            }
            Choice::Restart => self.resume_with(Command::Restart, context),
            Choice::Leave => return Transition::Back,
        }
        Transition::Stay
    }

    /// Closes the overlay, and sends a command that resumes the match or starts another.
    fn resume_with(&mut self, command: Command, context: &mut Context) {
        if !matches!(command, Command::Play) {
            self.view = SceneView::default();
        }
        self.overlay = Overlay::None;
        self.driver.send(command, context);
    }

    fn show_results(&mut self, results: Results) {
        self.overlay = Overlay::Results(Box::new(ResultsDialog::new(results)));
    }

    fn draw_help(&self, canvas: &mut Canvas<'_>, status: &Status) {
        let people = self.driver.people();
        let mut general = vec![("P".to_owned(), msg!("tui-pause"))];
        general.extend(status.speed.map(|_| ("+-".to_owned(), msg!("tui-speed"))));
        general.extend(people.is_empty().then(|| ("R".to_owned(), msg!("tui-again"))));
        general.push(("Q".to_owned(), msg!("tui-leave")));
        for person in (0..people.len().max(1)).rev() {
            let has_mates = status.seats.len() > 1;
            let mut entries = self.keyboard.help(person, has_mates, |name| canvas.translate(name));
            if let (Some((keys, _)), 2) = (entries.first_mut(), people.len()) {
                *keys = format!("{}: {keys}", person + 1);
            }
            // Two people's keys take a row each, and the title bar then names the pause key.
            entries.extend(general.iter().filter(|_| people.len() < 2).cloned());
            canvas.help(&entries);
        }
    }

    /// The right side of the title bar.
    fn status_line(&self, canvas: &Canvas<'_>, status: &Status) -> Line {
        let line = match (status.phase, status.speed) {
            (Phase::Countdown(count), _) => {
                let text = format!(" {} ", canvas.translate(&msg!("tui-countdown", count = count)));
                Span { background: Some(Color::NOTICE), ..Span::colored(text, Color::NIGHT).bold() }
                    .into()
            }
            (_, Some(speed)) => {
                canvas.text(&msg!("tui-speed-is", speed = speed_label(speed)), Color::FAINT)
            }
            _ if self.driver.people().len() > 1 => canvas.key_hint("P", &msg!("tui-pause")),
            _ => Line::default(),
        };
        self.view.toast(canvas).and(line)
    }
}

impl Screen for Play {
    fn draw(&mut self, canvas: &mut Canvas<'_>) {
        let Frame { game, mut scene, status, .. } = self.driver.frame();
        canvas.title(&status.title, self.status_line(canvas, &status));
        // In a window one row short, the whole board matters more than the keys.
        if canvas.height != scene.board.size().rows as usize + TITLE_AND_FRAME_ROWS {
            self.draw_help(canvas, &status);
        }
        match self.overlay {
            Overlay::ResultsDueAt(time) => {
                celebration::draw(&mut scene.board, time.saturating_duration_since(Instant::now()));
            }
            Overlay::Results(_) => canvas.replace_help::<&str>(&[]),
            Overlay::Cursor(cell) => {
                canvas.replace_help(&[
                    ("↑←↓→", msg!("tui-move-cursor")),
                    (ENTER, msg!("tui-go-there")),
                    ("Esc", msg!("tui-cancel")),
                ]);
                let glyph = if scene.board.cell_width == 3 { "[+]" } else { "[]" };
                let tile = Tile::new("cursor", [glyph; 2], Color::NIGHT).on(Color::TEXT);
                scene.board.actors.push(Actor::new(u32::MAX, cell, tile));
            }
            _ => {}
        }
        let (focus, painter) = (self.focus(&scene.focus), canvas.painter);
        self.view.draw(canvas, &scene, focus, |prompt| {
            let person = self.driver.people().iter().position(|&seat| Some(seat) == prompt.seat);
            let keys = |person| {
                self.keyboard.names(prompt.controls, person, |name| painter.translate(name))
            };
            person.map(keys).unwrap_or_default()
        });

        match (&self.overlay, status.phase) {
            // Rivals start on all sides, and the number would hide one. The title bar has it too.
            (Overlay::None, Phase::Countdown(count)) if !game.is_per_seat => {
                self.view.count(canvas, count, focus)
            }
            (Overlay::Pause(menu), _) => menu.draw(canvas, status.restarts_campaign),
            (Overlay::Results(dialog), _) => dialog.draw(canvas, game, status.restarts_campaign),
            _ => {}
        }
    }

    fn key(&mut self, event: KeyEvent, at: Instant, context: &mut Context) -> Transition {
        let is_release = event.kind == KeyEventKind::Release;
        let is_live = matches!(self.overlay, Overlay::None);
        match self.keyboard.input(event, at) {
            Some((person, input)) if is_live || is_release => {
                self.send_input(person, input, context)
            }
            _ if is_release || is_live && self.keyboard.binding(event.code).is_some() => {}
            _ => return self.press(event.code, context),
        }
        Transition::Stay
    }

    fn press(&mut self, key: KeyCode, context: &mut Context) -> Transition {
        let is_watching = self.driver.people().is_empty();
        match &mut self.overlay {
            Overlay::None => match Choice::of(key) {
                Some(choice) if is_watching && choice != Choice::Resume => {
                    return self.choose(choice, context);
                }
                // A player is asked to confirm, so that a mistyped key does not end the game.
                Some(choice) => self.open_pause_menu(choice, context),
                None if is_watching && key == KeyCode::Char(' ') => self.pause(context),
                None => self.driver.press_speed_key(key, context),
            },
            &mut Overlay::Cursor(cursor) => self.move_cursor(cursor, key, context),
            Overlay::Pause(menu) => {
                if let Some(choice) = menu.press(key) {
                    return self.choose(choice, context);
                }
            }
            Overlay::ResultsDueAt(_) => {}
            Overlay::Results(dialog) => match dialog.press(key) {
                // The name is saved key by key, so that Ctrl-C keeps what was typed.
                Some(Answer::Name(name)) => {
                    self.driver.send(Command::Name(name.clone()), context);
                    self.driver.send(Command::RenameEntry(name), context);
                }
                Some(Answer::NextLevel) => self.resume_with(Command::NextLevel, context),
                Some(Answer::Offer) => self.resume_with(Command::AcceptOffer, context),
                Some(Answer::Restart) => self.resume_with(Command::Restart, context),
                Some(Answer::Leave) => return self.choose(Choice::Leave, context),
                None => {}
            },
        }
        Transition::Stay
    }

    fn wants_mouse(&self) -> bool {
        let controls = self.driver.session.current().level.game.about.controls;
        controls.iter().any(|control| control.id == Control::PICK)
            && !self.driver.people().is_empty()
    }

    fn click(&mut self, column: usize, row: usize, context: &mut Context) {
        if let (Overlay::None, Phase::Running) | (Overlay::Cursor(_), _) =
            (&self.overlay, self.driver.session.phase())
            && let Some(cell) = self.view.cell_at(column, row)
        {
            self.pick(cell, context);
        }
    }

    /// Called when the window loses focus: the releases of any held keys will go to another window.
    fn lose_focus(&mut self, context: &mut Context) {
        self.keyboard.release_all();
        self.driver.send(Command::ReleaseAll, context);
    }

    fn deadline(&self) -> Option<Instant> {
        match self.overlay {
            Overlay::None => self.driver.deadline(),
            Overlay::ResultsDueAt(time) => Some(time.min(self.last_wake + celebration::FRAME)),
            _ => None,
        }
    }

    fn wake(&mut self, context: &mut Context) {
        self.last_wake = Instant::now();
        if let Overlay::ResultsDueAt(time) = self.overlay {
            let results = self.driver.status().results.filter(|_| time <= self.last_wake);
            let share_line = results.as_ref().and_then(|results| results.share_line.clone());
            context.share_line = share_line.or(context.share_line.take());
            return results.into_iter().for_each(|results| self.show_results(results));
        }
        for (person, input) in self.keyboard.stopped_repeating(Instant::now()) {
            self.send_input(person, input, context);
        }
        self.driver.advance(context);
        self.view.announce(&self.driver.session.take_events());
        if matches!(self.driver.session.phase(), Phase::Saving | Phase::Over) {
            let has_figures = !self.driver.frame().scene.board.figures.is_empty();
            let delay = if has_figures { celebration::LENGTH } else { RESULTS_DELAY };
            self.overlay = Overlay::ResultsDueAt(Instant::now() + delay);
        }
    }

    fn update(&mut self) {
        self.driver.take_answers();
        // A save that failed at first may bring the ranking later.
        if matches!(&self.overlay, Overlay::Results(dialog) if !dialog.has_ranking())
            && let Some(results) = self.driver.status().results
        {
            self.show_results(results);
        }
    }

    fn pause(&mut self, context: &mut Context) {
        if matches!(self.overlay, Overlay::None) {
            self.open_pause_menu(Choice::Resume, context);
        }
    }

    fn leave(&mut self, context: &mut Context) {
        self.driver.close(context);
    }
}
