//! A session whose clients are browser pages. It takes their messages, limits the frame rate, and
//! expires when it is not used.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use baldosa_arcade::{Save, Saved, Viewpoint};
use baldosa_core::{Cell, Control, Input, Size};
use baldosa_paint::{Drawing, Window};
use baldosa_session::{ClientId, Command, Content, Effect, Phase, Session, Setup, Time};

use crate::snapshot::View;
use crate::{Api, Snapshot, wire};

/// The shortest time between two frames, however fast the game runs or commands arrive.
const FRAME: Duration = Duration::from_millis(16);
/// Pages get only this much of a larger board, around the seat that they follow.
const MAX_WINDOW: Size = Size::new(64, 64);
/// A frame has only the latest few events.
const MAX_EVENTS: usize = 8;

/// What a room is opened with.
pub struct RoomSetup {
    pub(crate) content: Content,
    /// Whether others are invited. Such a room waits for its host to start the game.
    pub is_listed: bool,
}

impl RoomSetup {
    /// Whether drawing it, or seeking in it, can keep a core busy.
    pub fn is_large(&self) -> bool {
        let area = || self.content.current().scene().board.size().area();
        match &self.content {
            // Only a draft from the editor is unranked when a room opens, and only it can be huge.
            Content::Game(playthrough) => !playthrough.is_ranked() && area() > 2_500,
            Content::Replay { playback, .. } => playback.result.ticks > 100_000 || area() > 10_000,
        }
    }
}

pub enum ClientEvent {
    Join(wire::Identity),
    Command(wire::Command),
    Disconnect,
}

pub struct Room {
    api: Arc<Api>,
    session: Session,
    windows: BTreeMap<Viewpoint, Window>,
    saves: Vec<Save>,
    /// Seeking can be slow, so only the last seek before each frame is made.
    pending_seek: Option<(ClientId, u64)>,
    /// Whether a command has changed the tick since the last frame.
    has_jumped: bool,
    has_changes: bool,
    last_advance: Time,
    last_frame: Time,
    last_client_event: Time,
}

impl Room {
    pub fn new(api: Arc<Api>, setup: RoomSetup, opener: wire::Identity, now: Time) -> Self {
        let setup = Setup {
            content: setup.content,
            opener: opener.into(),
            waits_for_players: setup.is_listed,
            seat_grace_period: api.limits.seat_grace_period,
        };
        Self {
            api,
            session: Session::new(setup, now),
            windows: BTreeMap::new(),
            saves: Vec::new(),
            pending_seek: None,
            has_jumped: false,
            has_changes: true,
            last_advance: now,
            last_frame: now,
            last_client_event: now,
        }
    }

    pub fn handle(&mut self, client: ClientId, event: ClientEvent, now: Time) {
        self.last_client_event = now;
        let command = match event {
            ClientEvent::Join(identity) => Command::Join(identity.into()),
            ClientEvent::Disconnect => Command::Disconnect,
            ClientEvent::Command(command) => match self.session_command(client, command) {
                Some(command) => command,
                None => return,
            },
        };
        // Input changes nothing on screen before the next tick, unless it picks a cell or swaps
        // seats.
        self.has_changes |= match command {
            Command::Input { input, .. } => {
                matches!(input, Input::Pick(_) | Input::Hold(Control::SWAP))
            }
            _ => true,
        };
        let is_host = self.session.host() == Some(client);
        match command {
            Command::Seek(tick) if is_host => self.pending_seek = Some((client, tick)),
            Command::TakeOver(_) if is_host => {
                self.seek(now);
                self.send(client, command, now);
            }
            _ => self.send(client, command, now),
        }
    }

    /// When [`Self::advance`] next has something to do, or else when the room expires.
    pub fn next_deadline(&self) -> Time {
        [self.next_advance(), self.next_frame()]
            .into_iter()
            .flatten()
            .fold(self.expiry(), Time::min)
    }

    /// Plays the ticks that are due while `has_time` holds, and calls `publish` if there is
    /// something new to show.
    pub fn advance(
        &mut self,
        now: Time,
        has_time: impl Fn() -> bool,
        publish: impl FnOnce(Snapshot),
    ) {
        if self.next_advance().is_some_and(|due| due <= now) {
            self.last_advance = now;
            let effects = self.session.advance_while(now, has_time);
            self.keep_saves(effects);
            publish(self.snapshot(now));
        } else if self.next_frame().is_some_and(|due| due <= now) {
            publish(self.snapshot(now));
        }
    }

    /// Whether everyone has left, or nobody has used the room for too long.
    pub fn has_expired(&self, now: Time) -> bool {
        self.session.is_deserted() || self.expiry() <= now
    }

    /// What is to be written to the store. Pass the outcome of each try to [`Self::on_saved`].
    pub fn take_saves(&mut self) -> Vec<Save> {
        std::mem::take(&mut self.saves)
    }

    pub fn on_saved(&mut self, saved: Saved) {
        self.session.on_saved(saved);
        // While ticks are being played, the next one's frame shows any change.
        self.has_changes |=
            self.session.phase() != Phase::Running || self.session.current().is_waiting();
    }

    /// Returns what is still to be written, including a game in progress.
    pub fn close(mut self) -> Vec<Save> {
        let effects = self.session.close();
        self.keep_saves(effects);
        self.saves
    }

    /// Returns `None` for a command that is to be ignored.
    fn session_command(&self, client: ClientId, command: wire::Command) -> Option<Command> {
        let controls = self.session.current().level.game.about.controls;
        let id = |name: String| controls.iter().map(|control| control.id).find(|&id| id == name);
        let people = self.session.seats_of(client).len();
        Some(match command {
            wire::Command::Hold { hand, control } => {
                Command::Input { person: hand, input: Input::Hold(id(control)?) }
            }
            wire::Command::Release { hand, control } => {
                Command::Input { person: hand, input: Input::Release(id(control)?) }
            }
            wire::Command::Pick { cell: wire::Cell(row, col) } => {
                let (cell, window) =
                    (Cell::new(row, col), self.windows.get(&self.session.viewpoint(client))?);
                let is_shown = row >= 0 && col >= 0 && window.size.contains(cell - window.corner);
                is_shown.then_some(Command::Input { person: 0, input: Input::Pick(cell) })?
            }
            wire::Command::Sit { hand } => {
                hand.is_none_or(|hand| hand == people).then_some(Command::Sit)?
            }
            wire::Command::Stand { hand } => hand
                .is_none_or(|hand| Some(hand) == people.checked_sub(1))
                .then_some(Command::Stand)?,
            wire::Command::Name { name } => Command::Name(name),
            wire::Command::Play => Command::Play,
            wire::Command::Pause => Command::Pause,
            wire::Command::Speed { by } => Command::Speed(by.into()),
            // Before the first tick there is nothing to undo, and a level can be slow to generate.
            wire::Command::Restart if self.session.has_progress() => Command::Restart,
            wire::Command::Restart => {
                (self.session.phase() == Phase::Paused).then_some(Command::Play)?
            }
            wire::Command::Next => Command::NextLevel,
            wire::Command::AcceptOffer => Command::AcceptOffer,
            wire::Command::EndCampaign => Command::EndCampaign,
            wire::Command::Sign { name } => Command::RenameEntry(name),
            wire::Command::Seek { tick } => Command::Seek(tick),
            wire::Command::TakeOver { seat } => Command::TakeOver(seat),
            wire::Command::Leave => Command::Leave,
        })
    }

    fn send(&mut self, client: ClientId, command: Command, now: Time) {
        let tick = self.session.current().ticks();
        let effects = self.session.handle(client, command, now);
        self.has_jumped |= self.session.current().ticks() != tick;
        self.keep_saves(effects);
    }

    fn seek(&mut self, now: Time) {
        if let Some((client, tick)) = self.pending_seek.take() {
            self.send(client, Command::Seek(tick), now);
        }
    }

    /// A room has no external bots, so saving is the only effect that it meets.
    fn keep_saves(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            if let Effect::Save(save) = effect {
                self.saves.push(*save);
            }
        }
    }

    fn expiry(&self) -> Time {
        let limits = self.api.limits;
        self.last_client_event
            + if self.session.has_clients() { limits.idle_room } else { limits.empty_room }
    }

    fn next_advance(&self) -> Option<Time> {
        self.session.next_deadline().map(|due| due.max(self.last_advance + FRAME))
    }

    fn next_frame(&self) -> Option<Time> {
        self.has_changes.then_some(self.last_frame + FRAME)
    }

    fn snapshot(&mut self, now: Time) -> Snapshot {
        self.seek(now);
        let events = self.session.take_events();
        let events = &events[events.len().saturating_sub(MAX_EVENTS)..];
        let (mut snapshot, mut views) = (Snapshot::default(), BTreeMap::new());
        for client in self.session.clients() {
            let viewpoint = self.session.viewpoint(client);
            let view = views.entry(viewpoint).or_insert_with(|| {
                let frame = self.session.frame(client);
                let (scene, window) = (frame.scene, self.windows.entry(viewpoint).or_default());
                *window = window.follow(
                    scene.board.size(),
                    MAX_WINDOW,
                    scene.focus[viewpoint.unwrap_or(0)],
                );
                Arc::new(View {
                    game: frame.game,
                    tick: frame.tick,
                    glide: if self.has_jumped { Duration::ZERO } else { frame.tick_length },
                    drawing: Drawing::of(&scene.board, *window),
                    pointers: scene.board.pointers,
                    figures: scene.board.figures,
                    focus: scene.focus,
                    panels: scene.panels,
                    prompts: scene.prompts,
                    events: events.to_vec(),
                    status: frame.status,
                })
            });
            snapshot.views.insert(client, view.clone());
        }
        (self.has_changes, self.has_jumped, self.last_frame) = (false, false, now);
        snapshot
    }
}
