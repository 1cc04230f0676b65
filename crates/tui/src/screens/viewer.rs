//! A replay on screen, with pause, step and rewind.

use std::time::Instant;

use baldosa_arcade::Playback;
use baldosa_core::msg;
use baldosa_core::scene::Color;
use baldosa_session::{Command, Content, Frame, Phase};
use crossterm::event::KeyCode;

use crate::Context;
use crate::app::{Screen, Transition};
use crate::canvas::Canvas;
use crate::driver::{Driver, speed_label};
use crate::list::lower_case;
use crate::scene_view::SceneView;

const JUMP_TICKS: u64 = 50;

pub(crate) struct Viewer {
    driver: Driver,
    last_tick: u64,
    /// Whether the user paused it. The session also pauses when the replay ends.
    is_paused: bool,
    view: SceneView,
}

impl Viewer {
    pub(crate) fn new(playback: Playback, context: &mut Context) -> Self {
        let last_tick = playback.result.ticks;
        let driver = Driver::start(Content::replay(playback, baldosa_host::fresh_seed), context);
        Self { driver, last_tick, is_paused: false, view: SceneView::default() }
    }

    fn step_to(&mut self, tick: u64, context: &mut Context) {
        self.pause(context);
        self.driver.send(Command::Seek(tick), context);
    }

    /// A replay that has played to its end plays on after a jump back.
    fn jump_to(&mut self, tick: u64, context: &mut Context) {
        self.driver.send(Command::Seek(tick), context);
        if !self.is_paused && tick < self.last_tick {
            self.driver.send(Command::Play, context);
        }
    }
}

impl Screen for Viewer {
    fn draw(&mut self, canvas: &mut Canvas<'_>) {
        let Frame { tick, scene, status, .. } = self.driver.frame();
        let state = match (status.replay, status.speed) {
            (Some((_, outcome)), _) if tick >= self.last_tick => outcome,
            (_, Some(speed)) if status.phase == Phase::Running => speed_label(speed).into(),
            _ => msg!("tui-paused"),
        };
        let position = msg!("tui-replay-at", state = state, tick = tick, ticks = self.last_tick);
        let position = canvas.text(&position, Color::TEXT);
        canvas.title(&status.title, self.view.toast(canvas).and(position));
        let keys = [
            ("P", "tui-pause"),
            ("←→", "tui-step"),
            ("↑↓", "tui-leap"),
            ("R", "tui-rewind"),
            ("+-", "tui-speed"),
            ("Q", "tui-leave"),
        ];
        canvas.help(&keys.map(|(key, label)| (key, msg!(label))));
        self.view.draw(canvas, &scene, scene.focus[0], |_| String::new());
    }

    fn press(&mut self, key: KeyCode, context: &mut Context) -> Transition {
        let session = &self.driver.session;
        let (tick, is_playing) = (session.current().ticks(), session.phase().is_live());
        match lower_case(key) {
            KeyCode::Esc | KeyCode::Char('q') => return Transition::Back,
            KeyCode::Char('p' | ' ') if is_playing => self.pause(context),
            KeyCode::Char('p' | ' ') => {
                self.is_paused = false;
                self.driver.send(Command::Play, context);
            }
            KeyCode::Left => self.step_to(tick.saturating_sub(1), context),
            KeyCode::Right => self.step_to(tick + 1, context),
            KeyCode::Up | KeyCode::PageUp => self.jump_to(tick.saturating_sub(JUMP_TICKS), context),
            KeyCode::Down | KeyCode::PageDown => self.jump_to(tick + JUMP_TICKS, context),
            KeyCode::Char('r') | KeyCode::Home => self.jump_to(0, context),
            KeyCode::End => self.jump_to(u64::MAX, context),
            other => self.driver.press_speed_key(other, context),
        }
        Transition::Stay
    }

    fn deadline(&self) -> Option<Instant> {
        self.driver.deadline()
    }

    fn wake(&mut self, context: &mut Context) {
        self.driver.advance(context);
        self.view.announce(&self.driver.session.take_events());
    }

    fn pause(&mut self, context: &mut Context) {
        self.is_paused = true;
        self.driver.send(Command::Pause, context);
    }
}
