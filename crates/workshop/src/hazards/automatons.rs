//! Automatons patrol, and hunt loose pieces unless a builder gets there first.

use arrayvec::ArrayVec;
use baldosa_core::scene::{Color, Tile};
use baldosa_core::{Cell, Dir};

use super::parts::{Activity, WARNING_TICKS, warning};
use super::{
    Creature, DrawContext, Hazard, HazardConfig, HazardContext, HazardDef, HazardSetting, Overlay,
    Request, Requests,
};
use crate::cells::CellSet;
use crate::event::EventKind;
use crate::map::{Map, SymbolRole};

const STEP: HazardSetting = HazardSetting { key: "step_ticks", default: 3, range: 1..=40 };
const SCENT: HazardSetting = HazardSetting { key: "scent_cells", default: 16, range: 1..=64 };
const MAX_COUNT: usize = 8;
pub(super) const DEF: HazardDef = HazardDef {
    max_count: MAX_COUNT,
    takes_turns: true,
    ..HazardDef::new("automatons", &[('R', SymbolRole::Spawn)], &[STEP, SCENT])
};

const FIRST_ACTOR: u32 = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Automatons {
    squad: ArrayVec<Automaton, MAX_COUNT>,
    step_ticks: u8,
    scent_cells: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Automaton {
    cell: Cell,
    facing: Dir,
    /// Ticks until its next step, or until it takes its prey.
    wait: u8,
    /// The cell of the piece that it reaches for.
    prey: Option<Cell>,
}

impl Automatons {
    pub(super) fn new(config: &HazardConfig, _: &Map) -> Self {
        let step_ticks = config.setting(&STEP) as u8;
        let at = |cell| Automaton { cell, facing: Dir::Down, wait: step_ticks, prey: None };
        let squad = config.cells_of("R").map(at).collect();
        Self { squad, step_ticks, scent_cells: config.setting(&SCENT) as u8 }
    }

    fn idle(&self, automaton: Automaton) -> Automaton {
        Automaton { wait: self.step_ticks, prey: None, ..automaton }
    }

    /// Reaches for a piece beside it, or steps toward the nearest, or else patrols.
    fn next(&self, automaton: Automaton, context: &mut HazardContext<'_>) -> Automaton {
        let Automaton { cell, facing, .. } = automaton;
        let mut within_reach = [cell].into_iter().chain(cell.neighbours());
        if let Some(prey) = within_reach.find(|&cell| context.loose.has(cell)) {
            let facing =
                Dir::STRAIGHT.into_iter().find(|&dir| cell.step(dir) == prey).unwrap_or(facing);
            return Automaton { cell, facing, wait: WARNING_TICKS as u8, prey: Some(prey) };
        }
        let exits = context.exits(self, cell);
        let way = (self.scent(cell, &exits, context))
            .or_else(|| context.onward(&exits, facing))
            .or_else(|| context.rng.choose(exits.iter().copied()));
        self.idle(way.map_or(automaton, |facing| Automaton {
            cell: cell.step(facing),
            facing,
            ..automaton
        }))
    }

    /// The exit from `cell` that the scent of the loose pieces reaches first.
    fn scent(&self, cell: Cell, exits: &[Dir], context: &HazardContext<'_>) -> Option<Dir> {
        let is_near = |piece: Cell| piece.manhattan(cell) <= self.scent_cells.into();
        let mut near = context.loose.places().filter(|&piece| is_near(piece)).peekable();
        near.peek()?;
        let (mut wave, rows) = (CellSet::from_iter(near), context.map.size().rows as usize);
        for _ in 0..self.scent_cells {
            let reached = exits.iter().copied().find(|&dir| wave.contains(cell.step(dir)));
            if reached.is_some() || !wave.spread(context.map.safe_floor(), rows) {
                return reached;
            }
        }
        None
    }
}

impl Hazard for Automatons {
    fn advance(&mut self, context: &mut HazardContext<'_>, requests: &mut Requests) {
        for index in 0..self.squad.len() {
            let automaton = self.squad[index];
            self.squad[index] = match automaton {
                Automaton { prey: Some(prey), .. } if !context.loose.has(prey) => {
                    self.idle(automaton)
                }
                Automaton { prey: Some(prey), wait: 1, .. } => {
                    requests.push(Request::Destroy(prey, EventKind::Scrapped));
                    self.idle(automaton)
                }
                Automaton { wait: 1, .. } => self.next(automaton, context),
                Automaton { wait, .. } => Automaton { wait: wait - 1, ..automaton },
            };
        }
    }

    #[inline]
    fn stands_on(&self, cell: Cell) -> bool {
        self.squad.iter().any(|automaton| automaton.cell == cell)
    }

    #[inline(always)]
    fn creatures(&self, show: &mut impl FnMut(Creature)) {
        for &Automaton { cell, facing, wait, prey } in &self.squad {
            let activity = match prey {
                None => Activity::Patrolling,
                Some(prey) if prey == cell => Activity::ReachingUnderfoot,
                Some(_) => Activity::ReachingAhead,
            };
            show(Creature { cell, facing, charges: None, activity, wait, calm: 0 });
        }
    }

    fn give_way(&mut self, from: Cell, to: Cell) {
        if let Some(index) = self.squad.iter().position(|automaton| automaton.cell == from) {
            self.squad[index] = self.idle(Automaton { cell: to, ..self.squad[index] });
        }
    }

    fn remove_creatures(&mut self) {
        self.squad.clear();
    }

    fn loose_lifetime(&self) -> Option<u32> {
        Some(WARNING_TICKS)
    }

    fn draw(&self, _: &DrawContext<'_>, overlay: &mut Overlay<'_>) {
        for (automaton, id) in self.squad.iter().zip(FIRST_ACTOR..) {
            let tile = match automaton.prey {
                None => Tile::new("automaton", ["¤R", "oR"], Color::NIGHT).on(Color(0x00d7af)),
                Some(prey) => {
                    overlay.mark(prey, warning("hunted", ["•!", "*!"]));
                    Tile::new("automaton-reaching", ["¤!", "o!"], Color(0xffffff))
                        .on(Color(0xd70000))
                }
            };
            overlay.creature(id, automaton.cell, automaton.facing, tile);
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::scenario::Scenario;

    /// The automaton first moves when a piece has been left on the counter.
    fn hall() -> Scenario {
        let mut scenario = Scenario::with("a1=.#R ###...", "[automatons]\nstep_ticks = 4");
        scenario.play("< u > u");
        scenario
    }

    #[test]
    fn it_finds_its_way_to_a_piece_warns_for_a_second_and_takes_it() {
        let mut scenario = hall();
        assert!(scenario.wait(16).shows("a1*W#.").shows_tile("hunted"));
        assert_eq!(scenario.wait(7).shows("a1*W#.").wait(1).shows("a1=W#.").sheet().lost, 1);
    }

    #[test]
    fn a_builder_who_gets_there_first_keeps_the_piece() {
        let mut scenario = hall();
        assert!(scenario.wait(23).play("u").wait(8).holds(0));
        assert_eq!(scenario.sheet().lost, 0);
    }

    #[test]
    fn it_leaves_placed_pieces_alone_and_can_be_pushed_past() {
        assert_eq!(Scenario::new("AAA b1R").play("< u ^ u").wait(80).state.placed.len(), 1);
        Scenario::new("1R").play("> > > >").shows("W1");
    }
}
