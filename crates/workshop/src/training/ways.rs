//! Finds what a builder could usefully do next, and the shortest walk there. A walk ignores other
//! builders, slides and the timing of hazards.

use baldosa_core::training::Way;
use baldosa_core::{Cell, Dir};

use super::needs::Needs;
use crate::builder::{Builder, Hands};
use crate::cells::CellSet;
use crate::level::Slot;
use crate::map::Ground;
use crate::piece::Piece;
use crate::world::KnownWorld;

/// The steps added to a way that stops short, at a counter, a pit or a door's control.
const DETOUR_STEPS: u32 = Way::FAR / 2;

pub(super) enum Goal {
    /// The builder has nothing to do, or can only wait.
    None,
    /// Go to a useful rack, a piece that lies about, or a mate who needs help with a heavy one.
    Fetch(Way),
    /// Bring the piece in hand to a slot, with so many turns and flips.
    Deliver { way: Way, turns: usize },
    /// Bring a spare piece to a bin or to its rack.
    Discard(Option<Way>),
}

pub(super) struct Ways<'a> {
    world: &'a KnownWorld<'a>,
    needs: &'a Needs<'a>,
    /// Whether a way may lead to where two builders work together: a counter or a pit to pass a
    /// piece over, a door's control, or a mate who grips a heavy piece. Shaping uses such ways.
    /// Observations do not, because finding them is what a learner has to learn.
    cooperates: bool,
    /// The floor. If the ways cooperate, it lacks the doors that are shut.
    floor: CellSet,
    has_shut_doors: bool,
}

impl<'a> Ways<'a> {
    pub(super) fn new(world: &'a KnownWorld<'a>, needs: &'a Needs<'a>, cooperates: bool) -> Self {
        let mut floor = world.map.safe_floor().clone();
        floor.extend(world.map.cells_of(Ground::is_floor));
        let shut_doors = world.shut_doors().filter(|_| cooperates);
        let has_shut_doors = shut_doors.inspect(|&door| floor.remove(door)).count() > 0;
        Self { world, needs, cooperates, floor, has_shut_doors }
    }

    pub(super) fn goal(&self, seat: usize) -> Goal {
        let me = &self.world.crew[seat];
        match me.hands {
            _ if me.away > 0 => Goal::None,
            Hands::Empty => self.fetch(me).map_or(Goal::None, Goal::Fetch),
            Hands::Helping(leader) => self.goal(leader.into()),
            Hands::Wielding(..) | Hands::Fading(_) => Goal::None,
            Hands::Carrying(piece) | Hands::Gripping(piece, _) | Hands::Leading(piece, _) => {
                match self.needs.has_useful_piece(seat) {
                    true => self.deliver(me, piece).unwrap_or(Goal::None),
                    false => Goal::Discard(self.discard(me, piece)),
                }
            }
        }
    }

    /// The way to the nearest mate, and that mate.
    pub(super) fn to_mate(&self, seat: usize) -> Option<(Option<Way>, &'a Builder)> {
        let (crew, from) = (self.world.crew, self.world.crew[seat].cell);
        let mates = crew.iter().enumerate().filter(|&(other, it)| other != seat && it.away == 0);
        let ways = mates.map(|(_, mate)| (self.walk(from, [mate.cell]), mate));
        ways.min_by_key(|(way, _)| way.map_or(u32::MAX, |way| way.steps))
    }

    /// Whether a loose piece is useful, and is on a counter or where nobody could have carried it.
    pub(super) fn has_been_passed(&self, cell: Cell, piece: Piece) -> bool {
        let is_cut_off = || {
            let mut floor = self.floor.clone();
            floor.extend(self.world.shut_doors());
            self.search(&floor, cell, self.world.racks(|kind| kind == piece.kind).collect())
                .is_none()
        };
        self.needs.useful_loose.contains(cell) && (!self.world.map.is_floor(cell) || is_cut_off())
    }

    fn fetch(&self, me: &Builder) -> Option<Way> {
        let (world, map) = (self.world, self.world.map);
        let grippers = world.crew.iter().filter(|mate| self.cooperates && mate.hands.is_gripping());
        if let Some(way) = self.reach(me, grippers.map(|mate| mate.cell)) {
            // A builder can help from two steps away.
            let steps = way.steps.saturating_sub(2);
            return Some(if steps == 0 { Way::HERE } else { Way { steps, ..way } });
        }
        // A useful piece is left to others by a builder who could only put it back on a counter.
        let is_mine = |&(cell, piece): &(Cell, Piece)| {
            map.is_floor(cell)
                || !self.needs.useful_loose.contains(cell)
                || self.reach(me, self.needs.open_slots(piece.kind).map(|it| it.handle)).is_some()
        };
        let mut things = CellSet::from_iter(world.loose.iter().filter(is_mine).map(|it| it.0));
        things.extend(self.needs.useful_racks());
        if things.contains(me.ahead()) {
            return Some(Way::HERE);
        }
        things.extend(world.misplaced().flat_map(|placed| placed.cells()));
        self.reach(me, things.iter())
    }

    fn deliver(&self, me: &Builder, piece: Piece) -> Option<Goal> {
        let to_slot = |slot: &Slot| {
            let (turns, handle) = slot.turns_to_fit(piece)?;
            Some((self.reach(me, [handle])?, turns.len()))
        };
        let ways = self.needs.open_slots(piece.kind).filter_map(to_slot);
        let nearest = ways.min_by_key(|&(way, turns)| way.steps + turns as u32);
        let (way, turns) = nearest.or_else(|| {
            let is_crossing = |&cell: &Cell| match self.world.map.at(cell) {
                Ground::Counter => !self.world.loose.has(cell),
                ground => ground == Ground::Pit,
            };
            let crossings = self.world.map.fixtures(|_| true).chain(self.world.map.unstable());
            let way =
                self.face(me, crossings.filter(|cell| self.cooperates && is_crossing(cell)))?;
            Some((Way { steps: way.steps + DETOUR_STEPS, ..way }, 0))
        })?;
        Some(Goal::Deliver { way, turns })
    }

    fn discard(&self, me: &Builder, piece: Piece) -> Option<Way> {
        let bins = self.world.map.fixtures(|ground| ground == Ground::Bin);
        self.face(me, bins.chain(self.world.racks(|kind| kind == piece.kind)))
    }

    /// The way to face one of some fixtures.
    fn face(&self, me: &Builder, fixtures: impl Iterator<Item = Cell>) -> Option<Way> {
        let fixtures = CellSet::from_iter(fixtures);
        match fixtures.contains(me.ahead()) {
            true => Some(Way::HERE),
            false => self.reach(me, fixtures.iter()),
        }
    }

    /// Like `walk`, but if a shut door bars the way, it leads to a control that nobody else is at.
    fn reach(&self, me: &Builder, goals: impl IntoIterator<Item = Cell>) -> Option<Way> {
        let (world, goals) = (self.world, CellSet::from_iter(goals));
        goals.iter().next()?;
        if !self.has_shut_doors {
            return self.search(&self.floor, me.cell, goals);
        }
        let mut open_floor = self.floor.clone();
        open_floor.extend(world.shut_doors());
        let through = self.search(&open_floor, me.cell, goals.clone())?;
        let round = self.search(&self.floor, me.cell, goals);
        // A door always opens from its far side.
        let can_leave = |door: Cell| {
            let admits = |dir: Dir| {
                world.footing(door, 0).admits(dir)
                    && self.floor.contains(door.step(dir.opposite()))
                    && self.walk(me.cell, [door.step(dir.opposite())]).is_some()
            };
            me.cell == door || Dir::STRAIGHT.into_iter().any(admits)
        };
        if round.is_some() || world.shut_doors().any(can_leave) {
            return round.or(Some(through));
        }
        let controls = world.shut_doors().flat_map(|door| world.controls(door));
        let is_free = |&control: &Cell| {
            world.crew.iter().all(|mate| mate == me || world.control_at(mate) != Some(control))
        };
        let way = match world.control_at(me) {
            Some(_) => Way::HERE,
            None => self.walk(me.cell, controls.filter(is_free))?,
        };
        Some(Way { steps: way.steps + DETOUR_STEPS, ..way })
    }

    /// The way to the nearest goal. Turning to face a fixture counts as stepping onto it.
    fn walk(&self, from: Cell, goals: impl IntoIterator<Item = Cell>) -> Option<Way> {
        self.search(&self.floor, from, goals.into_iter().collect())
    }

    /// Spreads from the goals over `floor`, a whole row at a time, until it is beside `from`.
    fn search(&self, floor: &CellSet, from: Cell, mut reached: CellSet) -> Option<Way> {
        if reached.contains(from) {
            return Some(Way::HERE);
        }
        (1..).find_map(|steps| {
            let is_nearer = |dir: Dir| u8::from(reached.contains(from.step(dir))) << dir as u8;
            match Dir::STRAIGHT.into_iter().map(is_nearer).sum() {
                0 if reached.spread(floor, self.world.map.size().rows as usize) => None,
                0 => Some(None),
                first_steps => Some(Some(Way { steps, first_steps })),
            }
        })?
    }
}
