//! The session, driven by commands and times alone.

mod daily;
mod phases;
mod replays;
mod results;
mod rivals;
mod saving;
mod seats;
mod store;

use std::time::Duration;

use baldosa_arcade::{GameEntry, LevelSource, Options, Save};
use baldosa_core::Input;
use baldosa_session::{
    ClientId, Command, Content, Effect, Identity, Phase, Playthrough, Seeds, Session, Setup,
    Status, Time,
};
use store::MemoryStore;

const GRACE_PERIOD: Duration = Duration::from_secs(120);
/// From the start of a countdown to the first tick, in milliseconds.
const COUNTDOWN: u64 = 1950;

/// A front end with a pretend clock, which saves to memory.
struct Driver {
    session: Session,
    now: Time,
    store: MemoryStore,
    /// The saves that have failed, to be tried again.
    failed: Vec<Save>,
}

/// The device's name is also the person's.
fn identity(device: &str, tab: &str) -> Identity {
    Identity { device: device.to_owned(), tab: tab.to_owned(), name: device.to_owned() }
}

fn game(levels: &[LevelSource], first: Option<usize>, options: &Options) -> Content {
    Content::game(Playthrough::new(levels, first, options, Seeds::Fixed(1)).unwrap())
}

fn built_in(id: &str) -> Vec<LevelSource> {
    LevelSource::built_in(GameEntry::named(id).unwrap())
}

fn people(count: usize) -> Options {
    Options { humans: Some(count), ..Options::default() }
}

/// Settings with which the vacuum's random walk cleans any room by itself.
fn patient_vacuum() -> Vec<(String, String)> {
    let settings = [("empty-bag", "auto"), ("cat", "off"), ("battery", "unlimited")];
    settings.map(|(key, value)| (key.into(), value.into())).into()
}

impl Driver {
    /// Opens a session, which client 0 joins from device `a`.
    fn open(content: Content, waits_for_players: bool) -> Self {
        let (opener, now) = (identity("a", "1"), Time::ZERO);
        let setup = Setup { content, opener, waits_for_players, seat_grace_period: GRACE_PERIOD };
        let mut driver = Self {
            session: Session::new(setup, now),
            now,
            store: MemoryStore::default(),
            failed: Vec::new(),
        };
        driver.join(0, "a", "1");
        driver
    }

    /// The first level of a game, with one person.
    fn solo(id: &str) -> Self {
        Self::open(game(&built_in(id), Some(0), &people(1)), false)
    }

    fn join(&mut self, client: ClientId, device: &str, tab: &str) -> &mut Self {
        self.send(client, Command::Join(identity(device, tab)))
    }

    fn send(&mut self, client: ClientId, command: Command) -> &mut Self {
        let effects = self.session.handle(client, command, self.now);
        self.carry_out(effects)
    }

    /// Lets time pass, and wakes the session at each of its deadlines.
    fn wait(&mut self, milliseconds: u64) -> &mut Self {
        let end = self.now + Duration::from_millis(milliseconds);
        while self.session.next_deadline().is_some_and(|deadline| deadline <= end) {
            self.step();
        }
        self.now = end;
        self
    }

    /// Goes to the next deadline.
    fn step(&mut self) -> &mut Self {
        self.now = self.now.max(self.session.next_deadline().expect("a deadline"));
        let effects = self.session.advance(self.now);
        self.carry_out(effects)
    }

    fn tap(&mut self, control: &'static str) -> &mut Self {
        self.send(0, Command::Input { person: 0, input: Input::Tap(control) })
    }

    /// Presses the first key, in a game that waits for one.
    fn set_off(&mut self) -> &mut Self {
        if self.session.current().is_waiting() { self.tap("right") } else { self }
    }

    fn play_to_end(&mut self) -> &mut Self {
        self.set_off();
        while self.session.phase().is_live() {
            self.step();
        }
        self
    }

    fn close(&mut self) -> &mut Self {
        let effects = self.session.close();
        self.carry_out(effects)
    }

    fn carry_out(&mut self, effects: Vec<Effect>) -> &mut Self {
        for effect in effects {
            let Effect::Save(save) = effect else { panic!("{effect:?}") };
            let saved = save.write(&mut self.store);
            self.failed.retain(|older| !older.is_same_match(&save));
            self.failed.extend((!saved.problems.is_empty()).then_some(*save));
            self.session.on_saved(saved);
        }
        self
    }

    fn retry(&mut self) -> &mut Self {
        let saves = self.failed.drain(..).map(|save| Effect::Save(Box::new(save))).collect();
        self.carry_out(saves)
    }

    fn phase_and_tick(&self) -> (Phase, u64) {
        (self.session.phase(), self.session.current().ticks())
    }

    fn status(&self) -> Status {
        self.session.status(0)
    }
}
