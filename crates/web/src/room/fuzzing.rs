//! A room with no socket and no clock, for `fuzz/`.

use std::sync::{Arc, Mutex};

use baldosa_arcade::store::Store;
use baldosa_arcade::{Outing, Playback};
use baldosa_core::Translator;
use tokio::sync::watch;

use super::{Bulletin, Command, Identity, Phase, Plan, Room, Show, Visit};
use crate::Limits;
use crate::wire::Wire;

/// What befalls a room.
pub enum Happening<'a> {
    Join(Visit),
    Gone(Visit),
    Message(Visit, &'a str),
    Beat,
}

/// Runs a room through these, and words each frame for every page in it.
pub fn endure<'a>(
    show: Result<Outing, Playback>,
    happenings: impl Iterator<Item = Happening<'a>>,
    store: Box<dyn Store + Send>,
    translator: &Translator,
) {
    let identity = |visit: Visit| -> Identity {
        let ids =
            serde_json::json!({ "device": (visit / 2).to_string(), "tab": visit.to_string() });
        serde_json::from_value(ids).expect("an identity")
    };
    let show = show.map_or_else(|own| Show::Replay(own.into()), |own| Show::Game(own.into()));
    let plan = Plan { show, opener: identity(0), invites: true };
    let mut room = Room::new(plan, Limits::default(), Arc::new(Mutex::new(store)));
    let (board, bulletins) = watch::channel(Bulletin::Opening);
    room.welcome(0, identity(0));
    for happening in happenings {
        match happening {
            Happening::Join(visit) => room.welcome(visit, identity(visit)),
            Happening::Gone(visit) => room.miss(visit),
            Happening::Message(visit, text) => {
                serde_json::from_str::<Command>(text)
                    .into_iter()
                    .for_each(|own| room.obey(visit, own));
            }
            Happening::Beat if room.next_beat().is_some() => {
                room.phase = Phase::Running;
                room.company.credit();
                room.show.tick(&mut room.events);
                room.conclude();
            }
            Happening::Beat => {}
        }
    }
    room.publish(&board);
    if let Bulletin::Frame(frame) = &*bulletins.borrow() {
        for visit in (0..4).filter(|&visit| frame.status.guest(visit).is_some()) {
            Wire::new(translator).frame(frame, None, visit);
        }
    }
    room.save(Outing::leave);
}
