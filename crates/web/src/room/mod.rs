//! A room: one game or replay, its clock, and the pages that share it.

mod command;
mod company;
mod frame;
#[cfg(feature = "fuzzing")]
pub mod fuzzing;
mod orders;
mod show;

use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use baldosa_arcade::store::Store;
use baldosa_arcade::{Clock, Outing, Receipt};
use baldosa_core::{Event, Message, Size, msg};
use baldosa_paint::{Drawing, Window};
use tokio::sync::watch;

use crate::{Limits, SharedStore, lock};
pub(crate) use command::Command;
use company::Company;
pub(crate) use company::{Identity, Visit};
pub(crate) use frame::{Bulletin, Frame, Phase, Results, Status};
pub(crate) use show::Show;

/// However fast the game or the commands, frames come no closer than this.
const FRAME: Duration = Duration::from_millis(16);
/// Of a larger board, pages get the part around the first seat.
const MOST_CELLS: Size = Size::new(64, 64);
const MOST_EVENTS: usize = 8;

/// A room that is asked for.
pub(crate) struct Plan {
    pub(crate) show: Show,
    pub(crate) opener: Identity,
    /// Whether it is listed, and waits for the host to begin.
    pub(crate) invites: bool,
}

pub(crate) enum Letter {
    Join(Visit, Identity),
    Command(Visit, Command),
    Gone(Visit),
    Close,
}

pub(crate) struct Room {
    show: Show,
    company: Company,
    phase: Phase,
    round: u32,
    /// Whether it is for people to play in, rather than only to watch.
    takes_players: bool,
    starts_on_arrival: bool,
    seats_asked_for: usize,
    results: Option<Results>,
    problems: Vec<Message>,

    clock: Clock,
    /// Of several jumps that are asked for at once, only the last is made.
    jump: Option<u64>,
    events: Vec<Event>,
    window: Window,
    has_news: bool,
    last_tick: Instant,
    last_frame: Instant,
    last_letter: Instant,

    limits: Limits,
    store: SharedStore,
}

/// What a page calls a saved replay.
pub(crate) fn replay_name(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

impl Room {
    pub(crate) fn new(
        Plan { show, opener, invites }: Plan,
        limits: Limits,
        store: SharedStore,
    ) -> Self {
        let (seats, now) = (show.now().seats(), Instant::now());
        let people = seats.iter().filter(|seat| seat.is_person()).count();
        Self {
            seats_asked_for: seats.len(),
            company: Company::new(seats.len(), opener, people, limits.seat_kept),
            show,
            phase: Phase::Waiting,
            round: 0,
            takes_players: people > 0,
            starts_on_arrival: !invites,
            results: None,
            problems: Vec::new(),
            clock: Clock::default(),
            jump: None,
            events: Vec::new(),
            window: Window::default(),
            has_news: true,
            last_tick: now,
            last_frame: now,
            last_letter: now,
            limits,
            store,
        }
    }

    /// Runs until the room closes. It says why, and what it then failed to save.
    pub(crate) fn run(
        mut self,
        letters: &Receiver<Letter>,
        board: &watch::Sender<Bulletin>,
    ) -> (Message, Vec<Message>) {
        let ending = 'open: loop {
            let wake = [self.next_beat(), self.next_news()]
                .into_iter()
                .flatten()
                .fold(self.expiry(), Instant::min);
            let first = letters.recv_timeout(wake.saturating_duration_since(Instant::now()));
            for letter in first.into_iter().chain(letters.try_iter()) {
                self.last_letter = Instant::now();
                match letter {
                    Letter::Join(visit, identity) => self.welcome(visit, identity),
                    Letter::Command(visit, command) => self.obey(visit, command),
                    Letter::Gone(visit) => self.miss(visit),
                    Letter::Close => break 'open msg!("web-server-stopped"),
                }
            }
            let now = Instant::now();
            if self.company.is_deserted() || self.expiry() <= now {
                break msg!("web-room-expired");
            }
            if self.next_beat().is_some_and(|beat| beat <= now) {
                self.beat();
                self.publish(board);
                self.conclude();
            } else if self.next_news().is_some_and(|news| news <= now) {
                self.publish(board);
            }
        };
        self.save(Outing::leave);
        (ending, self.problems)
    }

    fn expiry(&self) -> Instant {
        let Limits { empty_room, idle_room, .. } = self.limits;
        self.last_letter + if self.company.host().is_none() { empty_room } else { idle_room }
    }

    /// Nothing is played for an empty room.
    fn next_beat(&self) -> Option<Instant> {
        (matches!(self.phase, Phase::Countdown(_) | Phase::Running)
            && self.company.host().is_some())
        .then(|| self.clock.next_tick.max(self.last_tick + FRAME))
    }

    /// When there is something to show, other than a tick.
    fn next_news(&self) -> Option<Instant> {
        let soon = self.has_news.then_some(self.last_frame + FRAME);
        soon.or_else(|| self.company.next_overdue(self.last_frame))
    }

    /// Counts down, or plays the ticks that are due.
    fn beat(&mut self) {
        self.last_tick = Instant::now();
        if let Phase::Countdown(count @ 2..) = self.phase {
            self.phase = Phase::Countdown(count - 1);
            self.clock.next_tick += Clock::BEAT;
            return;
        }
        self.phase = Phase::Running;
        self.company.credit();
        self.clock.run(|| {
            self.show.tick(&mut self.events);
            (!self.show.is_at_end()).then(|| self.show.now().tick_length())
        });
    }

    /// Saving waits for the disk, so the last tick has been shown first.
    fn conclude(&mut self) {
        if self.show.is_at_end() {
            let receipt = self.save(Outing::conclude);
            (self.phase, self.results) = match &self.show {
                Show::Game(outing) => (Phase::Over, Some(Results::of(outing, receipt))),
                Show::Replay(_) => (Phase::Paused, None),
            };
            self.has_news = true;
        }
    }

    fn save(&mut self, how: fn(&mut Outing, &mut dyn Store) -> Receipt) -> Receipt {
        let Show::Game(outing) = &mut self.show else { return Receipt::default() };
        outing.player = Some(self.company.signature());
        let mut receipt = how(outing, &mut **lock(&self.store));
        self.problems = std::mem::take(&mut receipt.problems);
        receipt
    }

    fn publish(&mut self, board: &watch::Sender<Bulletin>) {
        let jump = self.jump.take();
        if let (Some(tick), Show::Replay(playback)) = (jump, &mut self.show) {
            playback.seek(tick);
        }
        let (scene, now) = (self.show.scene(), self.show.now());
        self.window = self.window.follow(scene.board.size(), MOST_CELLS, scene.focus[0]);
        let stale = self.events.len().saturating_sub(MOST_EVENTS);
        let frame = Frame {
            game: now.level.game,
            tick: now.ticks(),
            glide: if jump.is_some() {
                Duration::ZERO
            } else {
                self.clock.scaled(now.tick_length())
            },
            drawing: Drawing::of(&scene.board, self.window),
            focus: scene.focus,
            panels: scene.panels,
            prompts: scene.prompts,
            events: self.events.drain(..).skip(stale).collect(),
            status: self.status(),
        };
        board.send_replace(Bulletin::Frame(Arc::new(frame)));
        (self.has_news, self.last_frame) = (false, Instant::now());
    }

    fn can_grow(&self) -> bool {
        self.phase == Phase::Waiting
            && matches!(&self.show, Show::Game(outing) if outing.takes(self.company.seats + 1))
    }

    fn status(&self) -> Status {
        let game = self.show.now().level.game;
        Status {
            title: self.show.title(),
            round: self.round,
            phase: self.phase,
            speed: self.show.now().bots_drive().then(|| self.clock.speed()),
            takes_players: self.takes_players,
            can_grow: self.can_grow(),
            restarts_campaign: self.show.is_in_campaign(),
            seats: self.show.seats(),
            guests: self.company.guests(),
            host: self.company.host(),
            replay: match &self.show {
                Show::Replay(own) => {
                    Some((own.verdict.ticks, game.outcome_name(own.verdict.outcome)))
                }
                Show::Game(_) => None,
            },
            results: self.results.clone(),
            problems: self.problems.clone(),
        }
    }
}
