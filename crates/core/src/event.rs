//! What a game reports as it plays, for toasts and sounds.

use crate::Cell;

/// Something that happened on a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    /// The id of the message that describes it, which gets the argument `$points`.
    pub id: &'static str,
    pub cell: Cell,
    pub points: i32,
}

impl Event {
    pub const fn new(id: &'static str, cell: Cell) -> Self {
        Self { id, cell, points: 0 }
    }
}

/// The category of an event, which decides its sound and its look.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Cue {
    Gain,
    Success,
    Knock,
    Whoosh,
    Notice,
    Mishap,
}

/// Where events go. `()` drops them at no cost.
pub trait Events {
    /// False if events are dropped, so that a game can skip the work of making them.
    const LISTENS: bool = true;
    fn emit(&mut self, event: Event);
    /// Counts something that a seat did, for training. `kind` is an index into
    /// [`Schema::events`](crate::training::Schema::events).
    #[inline]
    fn tally(&mut self, _seat: usize, _kind: usize) {}
}

impl Events for () {
    const LISTENS: bool = false;
    #[inline]
    fn emit(&mut self, _: Event) {}
}

impl Events for Vec<Event> {
    fn emit(&mut self, event: Event) {
        self.push(event);
    }
}
