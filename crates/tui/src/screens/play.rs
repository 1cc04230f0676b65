//! A match on screen, from its countdown to its results.

use std::time::{Duration, Instant};

use baldosa_arcade::{Clock, Outing};
use baldosa_core::scene::{Actor, Color, Tile};
use baldosa_core::{Cell, Control, Dir, Input, msg};
use baldosa_paint::{Line, Span};
use crossterm::event::{KeyCode, KeyEvent, KeyEventKind};

use super::pause::{Choice, Pause};
use super::results::{Results, Sequel};
use crate::Context;
use crate::app::{Next, Screen};
use crate::canvas::Canvas;
use crate::keyboard::Keyboard;
use crate::scene_view::SceneView;
use crate::speed;

const TITLE_AND_FRAME_ROWS: usize = 3;
/// The last board stays in view, and keys still being hit are not taken as answers.
const LINGER: Duration = Duration::from_millis(900);

enum Phase {
    Countdown(u8),
    Running,
    /// The game waits while a person moves a cursor to a cell.
    Picking(Cell),
    Paused(Pause),
    Ending(Results),
    Over(Results),
}

pub(crate) struct Play {
    outing: Outing,
    phase: Phase,
    keyboard: Keyboard,
    clock: Clock,
    view: SceneView,
}

impl Play {
    pub(crate) fn new(outing: Outing) -> Self {
        let people = outing.now.seats().iter().filter(|seat| seat.is_person()).count();
        let keyboard = Keyboard::new(outing.now.level.game.about.controls, people);
        let mut play = Self {
            outing,
            phase: Phase::Running,
            keyboard,
            clock: Clock::default(),
            view: SceneView::default(),
        };
        play.count_down();
        play
    }

    /// The seats of the people, in the order of their keys.
    fn people(&self) -> Vec<usize> {
        let seats = self.outing.now.seats();
        (0..seats.len()).filter(|&seat| seats[seat].is_person()).collect()
    }

    fn count_down(&mut self) {
        self.outing.now.ask_guests();
        let watching = self.people().is_empty();
        self.phase = if watching { Phase::Running } else { Phase::Countdown(Clock::COUNT) };
        self.clock.next_tick =
            Instant::now() + if watching { Clock::BEAT / 2 } else { Clock::BEAT };
    }

    fn focus(&self, cells: &[Cell]) -> Cell {
        let followed: Vec<Cell> = self.people().into_iter().map(|seat| cells[seat]).collect();
        match (&self.phase, &followed[..]) {
            (Phase::Picking(cursor), _) => *cursor,
            (_, [a, b]) => Cell::new((a.row + b.row) / 2, (a.col + b.col) / 2),
            _ => *followed.first().unwrap_or(&cells[0]),
        }
    }

    fn steer(&mut self, person: usize, input: Input) {
        let seat = self.people()[person];
        match input.pressed() {
            Some(Control::SWAP) => self.outing.now.swap_with_next(seat),
            Some(Control::PICK) => self.phase = Phase::Picking(self.outing.scene().focus[seat]),
            _ => self.outing.now.on_input(seat, input),
        }
    }

    fn pick(&mut self, cell: Cell) {
        self.steer(0, Input::Pick(cell));
        self.phase = Phase::Running;
    }

    fn move_cursor(&mut self, cursor: Cell, key: KeyCode) {
        let control = self.keyboard.binding(key).map(|(_, id)| id);
        if let Some(dir) = Dir::ALL.into_iter().find(|dir| Some(dir.name()) == control) {
            let size = self.outing.scene().board.size();
            self.phase = Phase::Picking(
                Some(cursor.step(dir)).filter(|&cell| size.contains(cell)).unwrap_or(cursor),
            );
        } else if control == Some(Control::PICK) {
            self.pick(cursor);
        } else if key == KeyCode::Esc {
            self.phase = Phase::Running;
        } else if let Some(choice) = Choice::of(key) {
            self.phase = Phase::Paused(Pause::on(choice));
        }
    }

    fn answer_pause(&mut self, choice: Choice, context: &mut Context) -> Next {
        match choice {
            Choice::Resume => self.count_down(),
            Choice::Restart => self.go_on(Sequel::Again, context),
            Choice::Leave => return Next::Back,
        }
        Next::Stay
    }

    fn go_on(&mut self, sequel: Sequel, context: &mut Context) {
        if sequel == Sequel::NextLevel {
            self.outing.next();
        } else {
            self.leave(context);
            self.outing.restart();
        }
        self.view = SceneView::default();
        self.count_down();
    }

    fn draw_help(&self, canvas: &mut Canvas<'_>) {
        let people = self.people();
        let mut general = vec![("P".to_owned(), msg!("tui-pause"))];
        general.extend(self.outing.now.bots_drive().then(|| ("+-".to_owned(), msg!("tui-speed"))));
        general.extend(people.is_empty().then(|| ("R".to_owned(), msg!("tui-again"))));
        general.push(("Q".to_owned(), msg!("tui-leave")));
        for person in (0..people.len().max(1)).rev() {
            let has_mates = self.outing.now.seats().len() > 1;
            let mut entries = self.keyboard.help(person, has_mates, |name| canvas.translate(name));
            if let (Some((keys, _)), 2) = (entries.first_mut(), people.len()) {
                *keys = format!("{}: {keys}", person + 1);
            }
            // Two people's keys take a row each, and the title bar then names the pause key.
            entries.extend(general.iter().filter(|_| people.len() < 2).cloned());
            canvas.help(&entries);
        }
    }

    fn status(&self, canvas: &Canvas<'_>) -> Line {
        let status = match self.phase {
            Phase::Countdown(count) => {
                let text = format!(" {} ", canvas.translate(&msg!("tui-countdown", count = count)));
                Span { background: Some(Color::NOTICE), ..Span::colored(text, Color::NIGHT).bold() }
                    .into()
            }
            _ if self.outing.now.bots_drive() => {
                canvas.text(&msg!("tui-speed-is", speed = speed::label(&self.clock)), Color::FAINT)
            }
            _ if self.people().len() > 1 => canvas.key_hint("P", &msg!("tui-pause")),
            _ => Line::default(),
        };
        self.view.toast(canvas).and(status)
    }
}

impl Screen for Play {
    fn draw(&mut self, canvas: &mut Canvas<'_>) {
        canvas.title(&self.outing.title(), self.status(canvas));
        let mut scene = self.outing.scene();
        // In a window one row short, the whole board matters more than the keys.
        if canvas.height != scene.board.size().rows as usize + TITLE_AND_FRAME_ROWS {
            self.draw_help(canvas);
        }
        match &self.phase {
            Phase::Over(_) => canvas.replace_help::<&str>(&[]),
            Phase::Picking(_) => {
                canvas.replace_help(&[
                    ("↑←↓→", msg!("tui-move-cursor")),
                    ("Enter", msg!("tui-go-there")),
                    ("Esc", msg!("tui-cancel")),
                ]);
            }
            _ => {}
        }
        if let Phase::Picking(cell) = self.phase {
            let glyph = if scene.board.cell_width == 3 { "[+]" } else { "[]" };
            let tile = Tile::new("cursor", [glyph; 2], Color::NIGHT).on(Color::TEXT);
            scene.board.actors.push(Actor::new(u32::MAX, cell, tile));
        }
        let (people, focus, painter) = (self.people(), self.focus(&scene.focus), canvas.painter);
        self.view.draw(canvas, &scene, focus, |prompt| {
            let person = people.iter().position(|&seat| Some(seat) == prompt.seat);
            person
                .map(|person| {
                    self.keyboard.names(prompt.controls, person, |name| painter.translate(name))
                })
                .unwrap_or_default()
        });

        match &self.phase {
            Phase::Countdown(count) => self.view.count(canvas, *count, focus),
            Phase::Paused(pause) => pause.draw(canvas, self.outing.restarts_campaign()),
            Phase::Over(results) => results.draw(canvas, &self.outing),
            _ => {}
        }
    }

    fn key(&mut self, event: KeyEvent, at: Instant, context: &mut Context) -> Next {
        let is_release = event.kind == KeyEventKind::Release;
        let is_live = matches!(self.phase, Phase::Countdown(_) | Phase::Running);
        match self.keyboard.input(event, at) {
            Some((person, input)) if is_live || is_release => self.steer(person, input),
            _ if is_release || is_live && self.keyboard.binding(event.code).is_some() => {}
            _ => return self.press(event.code, context),
        }
        Next::Stay
    }

    fn press(&mut self, key: KeyCode, context: &mut Context) -> Next {
        let watching = self.people().is_empty();
        match &mut self.phase {
            Phase::Countdown(_) | Phase::Running => match Choice::of(key) {
                Some(choice) if watching && choice != Choice::Resume => {
                    return self.answer_pause(choice, context);
                }
                // A slip of the finger must not cost a game, so these keys ask first.
                Some(choice) => self.phase = Phase::Paused(Pause::on(choice)),
                None if watching && key == KeyCode::Char(' ') => self.pause(),
                None if self.outing.now.bots_drive() => speed::press(&mut self.clock, key),
                None => {}
            },
            &mut Phase::Picking(cursor) => self.move_cursor(cursor, key),
            Phase::Paused(pause) => {
                if let Some(choice) = pause.press(key) {
                    return self.answer_pause(choice, context);
                }
            }
            Phase::Ending(_) => {}
            Phase::Over(results) => match results.press(key, &self.outing, context) {
                Some(Sequel::Leave) => return Next::Back,
                Some(sequel) => self.go_on(sequel, context),
                None => {}
            },
        }
        Next::Stay
    }

    fn wants_mouse(&self) -> bool {
        let picks = self
            .outing
            .now
            .level
            .game
            .about
            .controls
            .iter()
            .any(|control| control.id == Control::PICK);
        picks && !self.people().is_empty()
    }

    fn click(&mut self, column: usize, row: usize) {
        if let (Phase::Running | Phase::Picking(_), Some(cell)) =
            (&self.phase, self.view.cell_at(column, row))
        {
            self.pick(cell);
        }
    }

    /// The releases of the keys that are down will go to another window.
    fn lose_focus(&mut self) {
        for seat in self.people() {
            for control in self.outing.now.level.game.about.controls {
                self.outing.now.on_input(seat, Input::Release(control.id));
            }
        }
    }

    fn deadline(&self) -> Option<Instant> {
        matches!(self.phase, Phase::Countdown(_) | Phase::Running | Phase::Ending(_))
            .then_some(self.clock.next_tick)
    }

    fn wake(&mut self, context: &mut Context) {
        self.phase = match std::mem::replace(&mut self.phase, Phase::Running) {
            Phase::Countdown(count @ 2..) => {
                self.clock.next_tick = Instant::now() + Clock::BEAT;
                Phase::Countdown(count - 1)
            }
            Phase::Ending(results) => Phase::Over(results),
            _ => {
                let (now, mut events) = (&mut self.outing.now, Vec::new());
                self.clock.run(|| {
                    now.tick(&mut events);
                    now.outcome().is_none().then(|| now.tick_length())
                });
                self.view.announce(&events);
                if now.outcome().is_none() {
                    return;
                }
                context.failures.extend(now.failure.clone());
                context.remarks.extend(now.unanswered.clone());
                self.clock.next_tick = Instant::now() + LINGER;
                Phase::Ending(Results::new(self.outing.conclude(&mut *context.store), context))
            }
        };
    }

    fn pause(&mut self) {
        if matches!(self.phase, Phase::Countdown(_) | Phase::Running) {
            self.phase = Phase::Paused(Pause::on(Choice::Resume));
        }
    }

    fn leave(&mut self, context: &mut Context) {
        let receipt = self.outing.leave(&mut *context.store);
        context.problems.extend(receipt.problems);
    }
}
