//! A replay on screen, with pause, step and rewind.

use std::time::Instant;

use baldosa_arcade::{Clock, Playback};
use baldosa_core::msg;
use baldosa_core::scene::Color;
use crossterm::event::KeyCode;

use crate::Context;
use crate::app::{Next, Screen};
use crate::canvas::Canvas;
use crate::list::lower_case;
use crate::scene_view::SceneView;
use crate::speed;

const LEAP_TICKS: u64 = 50;

pub(crate) struct Viewer {
    playback: Playback,
    paused: bool,
    clock: Clock,
    view: SceneView,
}

impl Viewer {
    pub(crate) fn new(playback: Playback) -> Self {
        Self { playback, paused: false, clock: Clock::default(), view: SceneView::default() }
    }

    fn step_to(&mut self, tick: u64) {
        self.playback.seek(tick);
        self.paused = true;
    }
}

impl Screen for Viewer {
    fn draw(&mut self, canvas: &mut Canvas<'_>) {
        let (now, verdict) = (self.playback.now(), &self.playback.verdict);
        let state = match (self.playback.is_at_end(), self.paused) {
            (true, _) => now.level.game.outcome_name(verdict.outcome),
            (false, true) => msg!("tui-paused"),
            (false, false) => speed::label(&self.clock).into(),
        };
        let status = canvas.text(
            &msg!("tui-replay-at", state = state, tick = now.ticks(), ticks = verdict.ticks),
            Color::TEXT,
        );
        canvas.title(&now.level.heading(), self.view.toast(canvas).and(status));
        let keys = [
            ("P", "tui-pause"),
            ("←→", "tui-step"),
            ("↑↓", "tui-leap"),
            ("R", "tui-rewind"),
            ("+-", "tui-speed"),
            ("Q", "tui-leave"),
        ];
        canvas.help(&keys.map(|(key, label)| (key, msg!(label))));
        let scene = now.scene();
        self.view.draw(canvas, &scene, scene.focus[0], |_| String::new());
    }

    fn press(&mut self, key: KeyCode, _: &mut Context) -> Next {
        let tick = self.playback.now().ticks();
        match lower_case(key) {
            KeyCode::Esc | KeyCode::Char('q') => return Next::Back,
            KeyCode::Char('p' | ' ') => self.paused = !self.paused,
            KeyCode::Left => self.step_to(tick.saturating_sub(1)),
            KeyCode::Right => self.step_to(tick + 1),
            KeyCode::Up | KeyCode::PageUp => self.playback.seek(tick.saturating_sub(LEAP_TICKS)),
            KeyCode::Down | KeyCode::PageDown => self.playback.seek(tick + LEAP_TICKS),
            KeyCode::Char('r') | KeyCode::Home => self.playback.seek(0),
            KeyCode::End => self.playback.seek(u64::MAX),
            other => speed::press(&mut self.clock, other),
        }
        Next::Stay
    }

    fn deadline(&self) -> Option<Instant> {
        (!self.paused && !self.playback.is_at_end()).then_some(self.clock.next_tick)
    }

    fn wake(&mut self, _: &mut Context) {
        let mut events = Vec::new();
        self.clock.run(|| {
            self.playback.step(&mut events);
            (!self.playback.is_at_end()).then(|| self.playback.now().tick_length())
        });
        self.view.announce(&events);
    }

    fn pause(&mut self) {
        self.paused = true;
    }
}
