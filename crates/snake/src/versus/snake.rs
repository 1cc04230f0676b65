//! One snake, and the ways in which it can die.

use baldosa_core::{Cell, Dir};

pub(super) const FULL_HEALTH: u8 = 100;
pub(super) const START_LENGTH: usize = 3;

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Snake {
    /// From the head. The last segments share a cell at the start, and after a meal.
    pub(super) body: Vec<Cell>,
    pub(super) health: u8,
    /// Its last move, which it repeats when it is given none.
    pub(super) heading: Dir,
    pub(super) death: Option<Death>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Death {
    pub(super) cause: Cause,
    /// The number of turns that had been played once it died.
    pub(super) turn: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    Starved,
    Hazard,
    Wall,
    Itself,
    /// It ran into the body of the snake in this seat.
    Body(u8),
    /// It met the head of a snake at least as long. If it met several, this is the longest one's seat.
    HeadOn(u8),
}

impl Cause {
    /// The id of the event, which is also that of its message.
    pub(super) fn event(self) -> &'static str {
        match self {
            Self::Starved => "snake-versus-starved",
            Self::Hazard => "snake-versus-hazard",
            Self::Wall => "snake-versus-hit-wall",
            Self::Itself => "snake-versus-hit-self",
            Self::Body(_) => "snake-versus-hit-rival",
            Self::HeadOn(_) => "snake-versus-head-on",
        }
    }

    /// The name that outcomes, stats and views give it.
    #[inline]
    pub(super) fn id(self) -> &'static str {
        match self {
            Self::Starved => "starved",
            Self::Hazard => "hazard",
            Self::Wall => "hit-wall",
            Self::Itself => "hit-self",
            Self::Body(_) => "hit-rival",
            Self::HeadOn(_) => "head-on",
        }
    }
}

/// A copy has as much room to grow as the original, so that a turn never allocates.
impl Clone for Snake {
    fn clone(&self) -> Self {
        let mut copy = Self::with_room_for(self.body.capacity());
        copy.clone_from(self);
        copy
    }

    #[inline]
    fn clone_from(&mut self, source: &Self) {
        self.body.clone_from(&source.body);
        (self.health, self.heading, self.death) = (source.health, source.heading, source.death);
    }
}

impl Snake {
    /// It has no body until it is [placed](Self::place).
    pub(super) fn with_room_for(segments: usize) -> Self {
        Self { body: Vec::with_capacity(segments), health: 0, heading: Dir::Up, death: None }
    }

    #[inline]
    pub(super) fn place(&mut self, start: Cell) {
        self.body.clear();
        self.body.extend([start; START_LENGTH]);
        (self.health, self.heading, self.death) = (FULL_HEALTH, Dir::Up, None);
    }

    #[inline]
    pub(super) fn is_alive(&self) -> bool {
        self.death.is_none()
    }

    #[inline]
    pub(super) fn head(&self) -> Cell {
        self.body[0]
    }

    #[inline]
    pub(super) fn length(&self) -> usize {
        self.body.len()
    }

    /// Its head, or the cell before if it died in a wall, which may be off the board.
    #[inline]
    pub(super) fn last_cell_on_floor(&self) -> Cell {
        let is_in_wall = self.death.is_some_and(|death| death.cause == Cause::Wall);
        if is_in_wall { self.head().step(self.heading.opposite()) } else { self.head() }
    }

    /// How many of its segments lie on a cell.
    #[inline]
    pub(super) fn segments_on(&self, cell: Cell) -> usize {
        self.body.iter().filter(|&&segment| segment == cell).count()
    }

    /// Whether this move would take its head into its own neck.
    #[inline]
    pub(super) fn is_backward(&self, dir: Dir) -> bool {
        self.body.get(1) == Some(&self.head().step(dir))
    }
}
