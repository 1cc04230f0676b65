//! The moves and passes that are typically possible, for the level checks and the bots.

use std::collections::BTreeMap;

use baldosa_core::{Cell, Dir};

use super::KnownWorld;
use crate::builder::Builder;
use crate::cells::line;
use crate::footing::Footing;
use crate::hazards::Device;
use crate::map::{Ground, SymbolRole};
use crate::motion::{Motion, STUN_TICKS, THROW_RANGE};

/// One step or fling, with any slide that follows.
#[derive(Clone, Copy)]
pub(crate) struct Move {
    /// Where the builder stops, or `None` if they fall.
    pub(crate) to: Option<Cell>,
    pub(crate) ticks: u32,
    /// Whether they drop their piece on the way.
    pub(crate) drops: bool,
}

/// A way to pass a piece to another builder, over a counter or by a throw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pass {
    pub(crate) from: Cell,
    pub(crate) dir: Dir,
    /// The cell on which the receiver stands.
    pub(crate) to: Cell,
    pub(crate) method: PassMethod,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PassMethod {
    /// The piece is left on the counter ahead.
    Counter,
    /// The piece is thrown onto this counter.
    Lob(Cell),
    /// The piece is thrown. If nobody catches it, `lands` says whether it stops on `to`.
    Throw { lands: bool },
}

impl Pass {
    /// Whether a piece can go this way. A heavy one cannot be thrown.
    pub(crate) fn takes(self, heavy: bool) -> bool {
        !heavy || self.method == PassMethod::Counter
    }
    /// The counter on which the piece waits, if it does.
    pub(crate) fn counter(self) -> Option<Cell> {
        match self.method {
            PassMethod::Counter => Some(self.from.step(self.dir)),
            PassMethod::Lob(counter) => Some(counter),
            PassMethod::Throw { .. } => None,
        }
    }
}

impl KnownWorld<'_> {
    /// The moves that a lone builder can make from `from` by waiting, without opening any door.
    pub(crate) fn moves(&self, from: Cell) -> impl Iterator<Item = Move> {
        self.moves_with(from, |cell| self.footing(cell, 0))
    }

    /// Like `moves`, but the same at any time: a fling assumes each cell's typical footing.
    pub(crate) fn timeless_moves(&self, from: Cell) -> impl Iterator<Item = Move> {
        self.moves_with(from, |cell| self.typical_footing(cell).footing)
    }

    fn moves_with(
        &self,
        from: Cell,
        footing_under_flings: impl Fn(Cell) -> Footing,
    ) -> impl Iterator<Item = Move> {
        let steps = Dir::STRAIGHT.into_iter().filter_map(move |dir| self.step(from, dir));
        let typical_footing = self.typical_footing(from);
        let flings = Dir::STRAIGHT.into_iter().filter_map(move |dir| {
            let Footing::Erupting(cells) = typical_footing.footing else { return None };
            let to =
                Motion::Fling(dir, cells).destination(from, self.map, &footing_under_flings)?;
            let ticks = typical_footing.wait.unwrap_or(0) + u32::from(STUN_TICKS);
            Some(Move { to: self.unless_gone(to), ticks, drops: false })
        });
        steps.chain(flings)
    }

    fn step(&self, from: Cell, dir: Dir) -> Option<Move> {
        let footing = |cell| self.typical_footing(cell).footing;
        let mut to = Motion::Step(dir).destination(from, self.map, footing)?;
        while let Some(slide) = Motion::Step(dir).slide_after(footing(to))
            && let Some(next) = Motion::Drift(slide).destination(to, self.map, footing)
        {
            to = next;
        }
        let typical_footing = self.typical_footing(to);
        let extra = match typical_footing.footing {
            Footing::Slow | Footing::Slick | Footing::Oily | Footing::Erupting(_) => 1,
            _ => typical_footing.wait.unwrap_or(0),
        };
        let ticks = u32::from(from.manhattan(to)) + extra;
        Some(Move {
            to: self.unless_gone(to),
            ticks,
            drops: typical_footing.footing == Footing::Oily,
        })
    }

    fn unless_gone(&self, cell: Cell) -> Option<Cell> {
        Some(cell).filter(|&cell| self.typical_footing(cell).footing != Footing::Gone)
    }

    /// The doors and gates that are now shut.
    pub(crate) fn shut_doors(&self) -> impl Iterator<Item = Cell> {
        self.map.doorways().filter(|&cell| matches!(self.footing(cell, 0), Footing::Latched(_)))
    }

    /// The plate that a builder stands on, or the button that they face.
    pub(crate) fn control_at(&self, builder: &Builder) -> Option<Cell> {
        let button = Some(builder.ahead()).filter(|&cell| !self.map.is_floor(cell));
        [builder.cell].into_iter().chain(button).find(|&cell| self.is_control(cell))
    }

    fn is_control(&self, cell: Cell) -> bool {
        matches!(self.device(cell), Some(Device::Plate | Device::Button { .. }))
    }

    /// The plates or buttons of the hazard that `cell` belongs to. Any two open its doors.
    pub(crate) fn controls(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let owner = |ground: Ground| ground.spot().map(|spot| spot.hazard);
        let hazard = owner(self.map.at(cell));
        self.map
            .cells_of(move |ground| owner(ground) == hazard)
            .filter(|&cell| self.is_control(cell))
    }

    /// For each hazard that has controls, those controls and the doors that they open.
    pub(crate) fn door_groups(&self) -> impl Iterator<Item = (Vec<Cell>, Vec<Cell>)> {
        let mut doorways = BTreeMap::<u8, Vec<Cell>>::new();
        let spots = self.map.landmarks().filter_map(|(_, ground)| ground.spot());
        for spot in spots.filter(|spot| spot.role == SymbolRole::Doorway) {
            doorways.entry(spot.hazard).or_default().push(spot.cell);
        }
        let groups =
            doorways.into_values().map(|doors| (Vec::from_iter(self.controls(doors[0])), doors));
        groups.filter(|(controls, _)| !controls.is_empty())
    }

    /// The passes that begin on the floor at `from`.
    pub(crate) fn passes(&self, from: Cell) -> Vec<Pass> {
        let map = self.map;
        let is_seen_floor = |cell| map.is_floor(cell) && map.at(cell) != Ground::Unseen;
        let mut passes = Vec::new();
        for dir in Dir::STRAIGHT.into_iter().filter(|&dir| !map.is_safe(from.step(dir))) {
            let via = |counter, method| {
                let sides = map.sides(counter).filter(move |&to| to != from && is_seen_floor(to));
                sides.map(move |to| Pass { from, dir, to, method })
            };
            let is_open = |&cell: &Cell| map.at(cell).is_open_above();
            let flight =
                Vec::from_iter(line(from, dir).take(THROW_RANGE.into()).take_while(is_open));
            let (Some(&first), Some(&last)) = (flight.first(), flight.last()) else { continue };
            let is_sure = map.at(last.step(dir)) != Ground::Unseen;
            if map.at(first) == Ground::Counter {
                passes.extend(via(first, PassMethod::Counter));
            }
            if map.at(last) == Ground::Counter && last != first && is_sure {
                passes.extend(via(last, PassMethod::Lob(last)));
            }
            for &to in flight.iter().filter(|&&to| is_seen_floor(to)) {
                if to == last || !(map.is_safe(to) && map.is_safe(to.step(dir))) {
                    let method = PassMethod::Throw { lands: to == last && is_sure };
                    passes.push(Pass { from, dir, to, method });
                }
            }
        }
        passes
    }
}
