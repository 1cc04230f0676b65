//! The board in play, and the rule of one tick. Nothing here is hidden or random.

use baldosa_core::{Dir, Event, Events};

use crate::consumable::{Consumable, PowerUp};
use crate::level::{Ground, Level, Start};
use crate::spot::{SIZE, Spot, Spots};

const START_LENGTH: u16 = 3;
/// Room for the longest snake, which is as long as the board has cells.
const RING: usize = 512;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Action {
    /// Straight on.
    #[default]
    Wait,
    Turn(Dir),
}

impl baldosa_core::Action for Action {
    const ALL: &[(Self, &str)] = &[
        (Self::Wait, "wait"),
        (Self::Turn(Dir::Up), "up"),
        (Self::Turn(Dir::Down), "down"),
        (Self::Turn(Dir::Left), "left"),
        (Self::Turn(Dir::Right), "right"),
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Crash {
    Wall,
    Body,
}

impl Crash {
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::Wall => "wall",
            Self::Body => "body",
        }
    }

    pub(crate) fn message(self) -> &'static str {
        match self {
            Self::Wall => "snake-hit-wall",
            Self::Body => "snake-hit-body",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Ring([Spot; RING]);

impl Default for Ring {
    fn default() -> Self {
        Self([Spot::default(); RING])
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Field {
    pub(crate) ground: Spots<Ground>,
    /// How many times the snake lies on each spot: more than once after a swan.
    pub(crate) coils: Spots<u8>,
    /// The body, as a ring that ends at `front`.
    ring: Ring,
    front: u16,
    pub(crate) length: u16,
    /// The cells of the play area, which the snake does not outgrow.
    longest: u16,
    /// Cells still to grow.
    pub(crate) growth: u16,
    pub(crate) heading: Dir,
    effects: [u8; 3],
    /// The last power-up eaten.
    pub(crate) look: Option<PowerUp>,
    pub(crate) score: i64,
    /// How many were eaten of each consumable.
    pub(crate) meals: [u32; 8],
    pub(crate) items_left: u16,
    pub(crate) crash: Option<Crash>,
}

impl Field {
    pub(crate) fn new(level: &Level, start: Start) -> Self {
        let mut field = Self::default();
        field.reset(level, start);
        field
    }

    /// Begins again in place, which spares moving the arrays about.
    pub(crate) fn reset(&mut self, level: &Level, start: Start) {
        self.ground = level.ground;
        self.coils = Spots::default();
        self.ring = Ring::default();
        (self.front, self.length, self.longest) = (0, 0, level.play_area.len() as u16);
        self.growth = START_LENGTH.min(self.longest) - start.length;
        (self.heading, self.items_left) = (start.heading, level.items);
        (self.effects, self.look, self.score, self.meals, self.crash) = Default::default();
        let mut spot = start.tail;
        for _ in 0..start.length {
            self.push_head(spot);
            spot = spot.step(start.heading);
        }
    }

    /// Moves the snake one cell, and returns what it ate.
    #[inline]
    pub(crate) fn advance(
        &mut self,
        action: Action,
        events: &mut impl Events,
    ) -> Option<Consumable> {
        if self.is_over() {
            return None;
        }
        if let Action::Turn(dir) = action
            && dir != self.heading.opposite()
        {
            self.heading = dir;
        }
        let next = self.head().step(self.heading);
        self.crash = self.obstacle(next);
        if let Some(crash) = self.crash {
            events.emit(Event::new(crash.message(), next.cell()));
            return None;
        }

        let doubled = self.effect_left(PowerUp::PaintCan) > 0;
        self.effects = self.effects.map(|left| left.saturating_sub(1));
        if self.growth > 0 {
            self.growth -= 1;
        } else {
            let tail = self.tail();
            self.coils[tail] -= 1;
            self.length -= 1;
        }
        self.push_head(next);

        let Ground::Item(item) = self.ground[next] else { return None };
        let points = item.points() * if doubled { 2 } else { 1 };
        self.eat(next, item, points);
        events.emit(Event { id: "snake-ate", cell: next.cell(), points });
        Some(item)
    }

    /// What the head would hit on entering `spot` on this tick.
    #[inline]
    pub(crate) fn obstacle(&self, spot: Spot) -> Option<Crash> {
        let leaving = u8::from(self.growth == 0 && spot == self.tail());
        if self.ground[spot] == Ground::Wall {
            Some(Crash::Wall)
        } else if self.coils[spot] > leaving && self.effect_left(PowerUp::Swan) == 0 {
            Some(Crash::Body)
        } else {
            None
        }
    }

    fn eat(&mut self, spot: Spot, item: Consumable, points: i32) {
        self.ground[spot] = Ground::Floor;
        self.items_left -= 1;
        self.meals[item as usize] += 1;
        self.score += i64::from(points);
        self.growth = (self.growth + item.growth()).min(self.longest - self.length);
        if let Some(power_up) = item.power_up() {
            self.effects[power_up as usize] = PowerUp::TICKS;
            self.look = Some(power_up);
        }
    }

    #[inline]
    fn push_head(&mut self, spot: Spot) {
        self.front = self.front.wrapping_add(1);
        self.ring.0[usize::from(self.front) % RING] = spot;
        self.coils[spot] += 1;
        self.length += 1;
    }

    /// Puts a consumable on a free spot.
    pub(crate) fn serve(&mut self, spot: Spot, item: Consumable) {
        self.ground[spot] = Ground::Item(item);
        self.items_left += 1;
    }

    pub(crate) fn is_free(&self, spot: Spot) -> bool {
        self.ground[spot] == Ground::Floor && self.coils[spot] == 0
    }

    #[inline]
    pub(crate) fn is_over(&self) -> bool {
        self.crash.is_some() || self.items_left == 0
    }

    #[inline]
    pub(crate) fn segment(&self, behind_head: u16) -> Spot {
        self.ring.0[usize::from(self.front.wrapping_sub(behind_head)) % RING]
    }

    #[inline]
    pub(crate) fn head(&self) -> Spot {
        self.segment(0)
    }

    #[inline]
    pub(crate) fn tail(&self) -> Spot {
        self.segment(self.length - 1)
    }

    /// The snake from its tail to its head.
    pub(crate) fn body(&self) -> impl Iterator<Item = Spot> {
        (0..self.length).rev().map(|behind_head| self.segment(behind_head))
    }

    #[inline]
    pub(crate) fn effect_left(&self, power_up: PowerUp) -> u8 {
        self.effects[power_up as usize]
    }

    pub(crate) fn eaten(&self) -> u32 {
        self.meals.iter().sum()
    }

    /// The points that the meals so far are worth without paint.
    pub(crate) fn plain_score(&self) -> i64 {
        let worth =
            |item: Consumable| i64::from(item.points()) * i64::from(self.meals[item as usize]);
        Consumable::all().map(worth).sum()
    }

    pub(crate) fn audit(&self, level: &Level) -> Result<(), &'static str> {
        let spots = || SIZE.cells().map(Spot::of);
        let mut coils = Spots::filled(0);
        self.body().for_each(|spot| coils[spot] += 1);
        let items = spots().filter(|&spot| matches!(self.ground[spot], Ground::Item(_))).count();
        let mut links = self.body().zip(self.body().skip(1));
        let swan_eaten = self.meals[Consumable::Swan as usize] > 0;
        let walled = |ground: &Spots<Ground>, spot| ground[spot] == Ground::Wall;
        baldosa_core::audit([
            (coils == self.coils, "the grid agrees with the body"),
            (links.all(|(a, b)| a.cell().manhattan(b.cell()) == 1), "the body is connected"),
            (self.body().all(|spot| self.ground[spot] == Ground::Floor), "the body is on floor"),
            (swan_eaten || spots().all(|spot| coils[spot] <= 1), "only a swan crosses the body"),
            (items == usize::from(self.items_left), "the consumables are counted"),
            (spots().all(|s| walled(&self.ground, s) == walled(&level.ground, s)), "walls stay"),
            (
                (self.plain_score()..=2 * self.plain_score()).contains(&self.score),
                "points are earned",
            ),
        ])
    }
}
