//! Paints the planes of an observation.

use baldosa_core::observe::fraction_byte;
use baldosa_core::training::{Planes, amount};
use baldosa_core::{Cell, Grid};

use super::features::{Plane, flags, hands_code, piece_codes};
use crate::builder::{Builder, Hands, Origin};
use crate::cells::line;
use crate::game::Workshop;
use crate::hazards::{Hazard, HazardState};
use crate::level::Level;
use crate::map::Ground;
use crate::piece::Piece;
use crate::state::State;
use crate::tick::CALL_TICKS;
use crate::view::{self, Terrain};
use crate::visibility::{Sight, Visibility};
use crate::world::KnownWorld;

const LYING: [Plane; 4] =
    [Plane::PieceShape, Plane::PieceMaterial, Plane::PieceTraits, Plane::PiecePose];
const ON_SITE: [Plane; 4] =
    [Plane::SiteShape, Plane::SiteMaterial, Plane::SiteTraits, Plane::SitePose];
const HELD: [Plane; 4] =
    [Plane::HeldShape, Plane::HeldMaterial, Plane::HeldTraits, Plane::HeldPose];

/// A level's ground, worked out in advance.
pub(crate) struct GroundCodes {
    codes: Grid<u8>,
    /// The cells whose code can change.
    changing: Vec<Cell>,
    /// Whether any hazard's cells change with the clock.
    is_timed: bool,
}

impl GroundCodes {
    fn new(level: &Level) -> Self {
        let state = State::new(level, 0, 0);
        let world = KnownWorld::full(level, &state);
        let changes = |ground: Ground| match ground {
            Ground::Rack(_) => level.hazards.iter().any(Hazard::affects_racks),
            _ => ground.spot().is_some_and(|spot| level.hazards[spot].period() != Some(1)),
        };
        Self {
            codes: Grid::from_fn(level.map.size(), |cell| view::terrain(&world, cell, 0) as u8),
            changing: level.map.cells_of(changes).collect(),
            is_timed: level.hazards.iter().any(|hazard| hazard.period().is_some_and(|it| it > 1)),
        }
    }
}

struct Painter<'a, 'p> {
    world: KnownWorld<'a>,
    state: &'a State,
    /// `None` if nothing is to be hidden.
    sight: Option<&'a Sight<'a>>,
    seat: usize,
    planes: &'a mut Planes<'p>,
}

pub(super) fn paint(
    game: &Workshop,
    state: &State,
    sight: Option<&Sight<'_>>,
    seat: usize,
    planes: &mut Planes<'_>,
) {
    let ground = game.cache.ground.get_or_init(|| GroundCodes::new(&game.level));
    let (world, sight) =
        (KnownWorld::full(&game.level, state), sight.filter(|_| game.level.hides_things));
    let mut painter = Painter { world, state, sight, seat, planes };
    painter.ground(ground);
    painter.fixtures();
    painter.sites();
    painter.loose_pieces();
    painter.hazards();
    painter.crew();
    painter.whole_game(game, ground.is_timed);
}

impl Painter<'_, '_> {
    fn visibility(&self, cell: Cell) -> Visibility {
        self.sight.map_or(Visibility::Clear, |sight| sight.at(cell))
    }

    fn shows_things(&self, cell: Cell) -> bool {
        self.planes.shows(cell) && self.visibility(cell).shows_things()
    }

    /// The code of a seat, counted from the observer's.
    fn seat_code(&self, seat: usize) -> u8 {
        let seats = self.state.crew.len();
        1 + ((seat + seats - self.seat) % seats) as u8
    }

    fn piece(&mut self, layer: [Plane; 4], cell: Cell, piece: Piece) {
        for (plane, code) in layer.into_iter().zip(piece_codes(piece)) {
            self.planes.set(plane, cell, code);
        }
    }

    fn ground(&mut self, ground: &GroundCodes) {
        let code = |cell| ground.codes.get(cell).copied().unwrap_or(Terrain::Wall as u8);
        match self.sight {
            None => self.planes.paint(Plane::Ground, code),
            Some(sight) => self.planes.paint(Plane::Ground, |cell| match sight.at(cell) {
                Visibility::Dark => Terrain::Unseen as u8,
                Visibility::Disguised => Terrain::Floor as u8,
                Visibility::GroundOnly | Visibility::Clear => code(cell),
            }),
        }
        for &cell in &ground.changing {
            if self.planes.shows(cell)
                && matches!(self.visibility(cell), Visibility::GroundOnly | Visibility::Clear)
            {
                let (terrain, ticks) = view::coming_terrain(&self.world, cell);
                self.planes.set(Plane::Ground, cell, terrain as u8);
                self.planes.set(Plane::Warning, cell, ticks);
            }
        }
    }

    fn fixtures(&mut self) {
        let world = self.world;
        for cell in world.map.fixtures(|_| true) {
            match world.map.at(cell) {
                _ if !self.shows_things(cell) => {}
                Ground::Rack(rack) => {
                    self.piece(LYING, cell, world.info.racks[usize::from(rack)].piece);
                }
                Ground::Bell if self.state.bell > 0 => {
                    self.planes.set(Plane::Ground, cell, Terrain::RungBell as u8);
                    self.planes.set(Plane::Timer, cell, self.state.bell);
                }
                _ => {}
            }
        }
    }

    /// A slot or a placed piece is described on its handle. Sites are always lit.
    fn sites(&mut self) {
        let world = self.world;
        for slot in world.slots {
            slot.cells.iter().for_each(|&cell| self.planes.set(Plane::Site, cell, 1));
            self.piece(ON_SITE, slot.handle, slot.piece);
        }
        for placed in world.placed {
            let code = match placed.fills {
                None => 2 + u8::from(placed.nailed),
                Some(_) => 4 + u8::from(world.is_done(placed)),
            };
            for cell in placed.cells() {
                self.planes.set(Plane::Site, cell, code);
                ON_SITE.into_iter().for_each(|plane| self.planes.set(plane, cell, 0));
            }
            self.piece(ON_SITE, placed.handle, placed.piece);
        }
    }

    fn loose_pieces(&mut self) {
        let (state, burns) = (self.state, self.state.hazards.iter().any(Hazard::ages_pieces));
        for ((cell, piece), age) in state.loose.iter().zip(state.loose.ages(state.time())) {
            if self.shows_things(cell) {
                self.piece(LYING, cell, piece);
                self.planes.set(Plane::PieceAge, cell, if burns { amount(age) } else { 0 });
            }
        }
        for flight in state.flights.iter() {
            if self.shows_things(flight.cell) {
                let codes = [
                    (Plane::Flight, 1 + flight.dir as u8),
                    (Plane::FlightKind, view::kind(flight.piece.kind)),
                    (Plane::FlightPose, view::pose_and_fragility(flight.piece)),
                    (Plane::FlightCells, flight.cells_left),
                    (Plane::Thrower, self.seat_code(flight.thrower.into())),
                ];
                codes
                    .into_iter()
                    .for_each(|(plane, code)| self.planes.set(plane, flight.cell, code));
            }
        }
    }

    fn hazards(&mut self) {
        let (world, state, mut order) = (self.world, self.state, 0);
        for (cell, spot) in world.map.landmarks().filter_map(|(cell, it)| Some((cell, it.spot()?)))
        {
            if self.shows_things(cell) {
                let HazardState { ticks, count } = state.hazards[spot].state(spot, world.time);
                self.planes.set(Plane::Timer, cell, amount(ticks));
                self.planes.set(Plane::Count, cell, count);
            }
        }
        state.hazards.creatures(|creature| {
            order += 1;
            let run = creature.charges.unwrap_or(0);
            for cell in line(creature.cell, creature.facing).take(run.into()) {
                if self.shows_things(cell) {
                    self.planes.set(Plane::Lane, cell, 1);
                }
            }
            if self.shows_things(creature.cell) {
                let codes = [
                    (Plane::Creature, 1 + creature.activity as u8),
                    (Plane::Facing, 1 + creature.facing as u8),
                    (Plane::CreatureOrder, order),
                    (Plane::CreatureWait, creature.wait),
                    (Plane::CreatureCalm, creature.calm),
                    (Plane::CreatureRun, run),
                ];
                codes
                    .into_iter()
                    .for_each(|(plane, code)| self.planes.set(plane, creature.cell, code));
            }
        });
    }

    fn crew(&mut self) {
        for (seat, builder) in self.state.crew.iter().enumerate() {
            match builder.away {
                0 => self.builder(seat, builder),
                ticks => self.planes.set(Plane::Away, self.world.map.starts[seat], ticks),
            }
        }
    }

    fn builder(&mut self, seat: usize, builder: &Builder) {
        let &Builder { cell, facing, hands, rest, slide, pushes, away: _, call } = builder;
        let codes = [
            (Plane::Builder, self.seat_code(seat)),
            (Plane::Facing, 1 + facing as u8),
            (Plane::Hands, hands_code(hands)),
            (Plane::Call, call.map_or(0, |call| CALL_TICKS + 1 - call.age)),
            (Plane::Partner, hands.partner().map_or(0, |partner| self.seat_code(partner))),
            (Plane::Fading, if let Hands::Fading(ticks) = hands { ticks } else { 0 }),
            (Plane::Rest, rest),
            (Plane::Slide, slide.map_or(0, |dir| 1 + dir as u8)),
            (Plane::Pushes, pushes),
        ];
        codes.into_iter().for_each(|(plane, code)| self.planes.set(plane, cell, code));
        if let Some(piece) = hands.piece() {
            self.piece(HELD, cell, piece);
        }
        if let Hands::Gripping(_, Origin::Loose(from) | Origin::Placed { handle: from, .. })
        | Hands::Wielding(_, from) = hands
        {
            let was_placed = matches!(hands, Hands::Gripping(_, Origin::Placed { .. }));
            self.planes.set(Plane::HeldFrom, from, self.seat_code(seat) + 4 * u8::from(was_placed));
        }
    }

    /// Fills the planes whose values belong to no cell.
    fn whole_game(&mut self, game: &Workshop, is_timed: bool) {
        let (state, counters) = (self.state, &self.state.counters);
        let (left, offset) =
            (game.last_tick - state.tick, if is_timed { state.clock_offset } else { 0 });
        let mistakes =
            [counters.wasted, counters.lost, counters.wrong_placements, counters.key_lost];
        let codes = [
            (Plane::Time, fraction_byte(left.into(), game.last_tick.into())),
            (Plane::TimeLow, left as u8),
            (Plane::HazardClock, (offset >> 8) as u8),
            (Plane::HazardClockLow, offset as u8),
            (Plane::Priority, self.seat_code(state.tick as usize % state.crew.len()) - 1),
            (Plane::Revealed, amount(state.revealed)),
            (Plane::Mistakes, flags(mistakes.map(|count| count > 0))),
        ];
        codes.into_iter().for_each(|(plane, code)| self.planes.fill(plane, code));
    }
}
