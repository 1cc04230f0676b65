//! Wanderers are goats that get in the way, charge at builders and steal loose pieces.

use arrayvec::ArrayVec;
use baldosa_core::scene::{Color, Sprite, Tile};
use baldosa_core::{Cell, Dir};

use super::parts::{Activity, WARNING_TICKS, warning};
use super::{
    Creature, DrawContext, Hazard, HazardConfig, HazardContext, HazardDef, HazardSetting, Overlay,
    Request, Requests,
};
use crate::cells::line;
use crate::event::EventKind;
use crate::limits::TICKS_PER_SECOND;
use crate::map::{Map, SymbolRole};
const STEP_TICKS: HazardSetting = HazardSetting { key: "step_ticks", default: 4, range: 1..=40 };
const CHARGE_CELLS: HazardSetting =
    HazardSetting { key: "charge_cells", default: 4, range: 0..=12 };
const CALM_SECONDS: HazardSetting =
    HazardSetting { key: "calm_seconds", default: 4, range: 1..=30 };
const MAX_COUNT: usize = 8;
pub(super) const DEF: HazardDef = HazardDef {
    max_count: MAX_COUNT,
    takes_turns: true,
    ..HazardDef::new(
        "wanderers",
        &[('W', SymbolRole::Spawn)],
        &[STEP_TICKS, CHARGE_CELLS, CALM_SECONDS],
    )
};
/// After a shove a goat stands still for this long, so that the dropped piece can be recovered.
const DAZE_TICKS: u8 = 2 * TICKS_PER_SECOND as u8;
const FIRST_ACTOR: u32 = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Wanderers {
    herd: ArrayVec<Goat, MAX_COUNT>,
    step_ticks: u8,
    charge_cells: u8,
    calm_ticks: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Goat {
    cell: Cell,
    facing: Dir,
    mood: Mood,
    /// Ticks until it will charge again.
    calm: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mood {
    /// Walking about, with the ticks until its next step.
    Strolling(u8),
    /// About to charge, with the ticks of warning left and the cells that it will run.
    Pawing(u8, u8),
    /// Running, with the cells left to run.
    Charging(u8),
}

impl Goat {
    /// The cells that it is about to run through, and in how many ticks it sets off.
    fn charge(self) -> (impl Iterator<Item = Cell> + Clone, u32) {
        let (wait, cells) = self.timing();
        (line(self.cell, self.facing).take(cells.into()), wait.into())
    }

    /// The ticks until it charges, and the cells that it will run. Both are 0 while it strolls.
    #[inline]
    fn timing(self) -> (u8, u8) {
        match self.mood {
            Mood::Strolling(_) => (0, 0),
            Mood::Pawing(ticks, cells) => (ticks, cells),
            Mood::Charging(cells) => (0, cells),
        }
    }
}

impl Wanderers {
    pub(super) fn new(config: &HazardConfig, _: &Map) -> Self {
        let step_ticks = config.setting(&STEP_TICKS) as u8;
        let calm = config.ticks(&CALM_SECONDS) as u8;
        let goat = |cell| Goat { cell, facing: Dir::Left, mood: Mood::Strolling(step_ticks), calm };
        let herd = config.cells_of("W").map(goat).collect();
        Self {
            herd,
            step_ticks,
            charge_cells: config.setting(&CHARGE_CELLS) as u8,
            calm_ticks: calm,
        }
    }

    fn calmed(&self, goat: Goat, pause: u8) -> Goat {
        Goat { mood: Mood::Strolling(pause), calm: self.calm_ticks, ..goat }
    }

    /// Prepares to charge at a builder who is in a straight line, or else takes a step.
    fn stroll(&self, goat: Goat, context: &mut HazardContext<'_>) -> Goat {
        let map = context.map;
        let lane = |dir| {
            line(goat.cell, dir)
                .take(self.charge_cells.into())
                .take_while(|&cell| map.is_safe(cell))
        };
        let in_sight = |&dir: &Dir| lane(dir).any(|cell| context.builder_on(cell).is_some());
        let in_line = |cell: Cell| cell.row == goat.cell.row || cell.col == goat.cell.col;
        if goat.calm == 0
            && context.crew.iter().any(|builder| in_line(builder.cell))
            && let Some(facing) = Dir::STRAIGHT.into_iter().find(in_sight)
        {
            let mood = Mood::Pawing(WARNING_TICKS as u8, lane(facing).count() as u8);
            return Goat { facing, mood, ..goat };
        }
        let open = context.exits(self, goat.cell);
        let snack = open.iter().copied().find(|&dir| context.loose.has(goat.cell.step(dir)));
        let onward = context.onward(&open, goat.facing);
        let way = snack.or(onward).or_else(|| context.rng.choose(open.iter().copied()));
        let goat = Goat { mood: Mood::Strolling(self.step_ticks), ..goat };
        way.map_or(goat, |facing| Goat { cell: goat.cell.step(facing), facing, ..goat })
    }
}

impl Hazard for Wanderers {
    fn force(&mut self, context: &mut HazardContext<'_>, requests: &mut Requests) {
        for index in 0..self.herd.len() {
            let goat = self.herd[index];
            let Mood::Charging(cells) = goat.mood else { continue };
            let ahead = goat.cell.step(goat.facing);
            self.herd[index] = match context.builder_on(ahead) {
                Some(seat) if cells > 0 => {
                    requests.push(Request::Shove(seat, goat.facing));
                    self.calmed(goat, DAZE_TICKS)
                }
                _ if cells > 0 && context.exits(self, goat.cell).contains(&goat.facing) => {
                    Goat { cell: ahead, mood: Mood::Charging(cells - 1), ..goat }
                }
                _ => self.calmed(goat, self.step_ticks),
            };
        }
    }

    fn advance(&mut self, context: &mut HazardContext<'_>, requests: &mut Requests) {
        for index in 0..self.herd.len() {
            let goat = &mut self.herd[index];
            goat.calm = goat.calm.saturating_sub(1);
            match &mut goat.mood {
                Mood::Strolling(1) => self.herd[index] = self.stroll(self.herd[index], context),
                &mut Mood::Pawing(1, cells) => goat.mood = Mood::Charging(cells),
                Mood::Strolling(ticks) | Mood::Pawing(ticks, _) => *ticks -= 1,
                Mood::Charging(_) => {}
            }
            let cell = self.herd[index].cell;
            if context.loose.has(cell) {
                requests.push(Request::Destroy(cell, EventKind::Stolen));
            }
        }
    }

    #[inline]
    fn stands_on(&self, cell: Cell) -> bool {
        self.herd.iter().any(|goat| goat.cell == cell)
    }

    #[inline(always)]
    fn creatures(&self, show: &mut impl FnMut(Creature)) {
        for goat in &self.herd {
            let charges = Some(goat.timing().1);
            let (activity, wait) = match goat.mood {
                Mood::Strolling(ticks) => (Activity::Strolling, ticks),
                Mood::Pawing(ticks, _) => (Activity::Pawing, ticks),
                Mood::Charging(_) => (Activity::Charging, 0),
            };
            let Goat { cell, facing, calm, .. } = *goat;
            show(Creature { cell, facing, charges, activity, wait, calm });
        }
    }

    /// A goat that is pushed aside cancels its charge, because the warning showed another lane.
    fn give_way(&mut self, from: Cell, to: Cell) {
        if let Some(index) = self.herd.iter().position(|goat| goat.cell == from) {
            self.herd[index] = self.calmed(Goat { cell: to, ..self.herd[index] }, self.step_ticks);
        }
    }

    fn remove_creatures(&mut self) {
        self.herd.clear();
    }

    fn threatens(&self, cell: Cell, ticks: u32) -> bool {
        self.herd.iter().any(|goat| {
            let (mut lane, begins) = goat.charge();
            (begins.saturating_sub(2)..=begins + u32::from(self.charge_cells)).contains(&ticks)
                && lane.any(|lane_cell| lane_cell == cell)
        })
    }

    fn draw(&self, _: &DrawContext<'_>, overlay: &mut Overlay<'_>) {
        const LANES: [[&str; 2]; 4] = [["↑↑", "^^"], ["↓↓", "vv"], ["««", "<<"], ["»»", ">>"]];
        for (&goat, id) in self.herd.iter().zip(FIRST_ACTOR..) {
            let lane = warning("lane", LANES[goat.facing as usize])
                .with_sprites(Sprite::new("lane").toward(goat.facing).into());
            goat.charge().0.for_each(|cell| overlay.mark(cell, lane));
            let tile = match goat.mood {
                Mood::Strolling(_) => {
                    Tile::new("goat", ["¥m", "Ym"], Color::NIGHT).on(Color(0xeeeeee))
                }
                _ => Tile::new("goat-charging", ["¥!", "Y!"], Color(0xffffff)).on(Color(0xd70000)),
            };
            overlay.creature(id, goat.cell, goat.facing, tile);
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::scenario::Scenario;

    /// The goat stands still for its first second, then looks for someone to charge at.
    fn yard(map: &str) -> Scenario {
        Scenario::with(map, "[wanderers]\nstep_ticks = 8\ncalm_seconds = 1")
    }

    #[test]
    fn a_goat_warns_for_a_second_then_shoves_and_steals() {
        let mut scenario = yard("#a### .1.W# #####");
        scenario.play("^ u").wait(6);
        assert!(scenario.shows_tile("lane"));
        scenario.wait(9).shows("#a### .1W.# #####").wait(1).shows("#a### 1*W.# #####");
        scenario.wait(32).shows("#a### 1.W.# #####".replace(".W", "W.").as_str());
        assert_eq!(scenario.state.counters.lost, 1);
    }

    #[test]
    fn stepping_out_of_the_lane_dodges_the_charge() {
        yard("#.### .1..W").wait(9).play("^").wait(11).shows("#1### W....");
    }

    #[test]
    fn a_builder_shoved_into_a_pit_loses_the_piece_and_is_back_in_three_seconds() {
        let mut scenario = yard("#a## _1W# #.##");
        scenario.play("^ u").wait(15).shows("#a## _.W# #.##").wait(22);
        assert_eq!((scenario.state.counters.lost, scenario.state.crew[0].away), (1, 1));
        assert_eq!(scenario.wait(1).state.crew[0].away, 0);
    }

    #[test]
    fn pushing_a_goat_swaps_places() {
        yard("1W").play("> > >").shows("1W").play(">").shows("W1");
    }

    #[test]
    fn a_creature_pushed_from_a_trap_goes_to_the_nearest_floor_that_it_may_walk_on() {
        for trap in ['~', '*', 'O', '+', 'G', 'T', 'P', '>'] {
            for (creature, table) in [('W', "wanderers"), ('R', "automatons")] {
                let map = format!("1{trap}{creature}# #### PP|#");
                let mut scenario = Scenario::with(&map, &format!("[{table}]\nstep_ticks = 40"));
                scenario.play("> > > > > > >").shows("W.1#");
            }
        }
    }
}
