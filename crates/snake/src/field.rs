//! The board in play, and the rule of one tick. Nothing here is hidden or random.

use std::hint::select_unpredictable;

use baldosa_core::{Dir, Event, Events};

use crate::body::Body;
use crate::consumable::{Consumable, PowerUp};
use crate::event::{Crash, EventKind};
use crate::level::{Level, Start};
use crate::spot::{SIZE, Spot, Spots};
use crate::square::{BODY, FLOOR, Ground, HEAD, TAIL, WALL};

const START_LENGTH: u16 = 3;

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Field {
    pub(crate) squares: Spots<u8>,
    body: Body,
    /// How many segments lie on top of others, after a swan.
    crossings: u16,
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
    #[inline]
    pub(crate) fn new(level: &Level, start: Start) -> Self {
        let longest = level.play_area.len() as u16;
        let mut field = Self {
            squares: level.squares,
            body: Body::on(start.tail),
            crossings: 0,
            longest,
            growth: START_LENGTH.min(longest) - 1,
            heading: start.heading,
            effects: [0; 3],
            look: None,
            score: 0,
            meals: [0; 8],
            items_left: level.items,
            crash: None,
        };
        field.squares[start.tail] = HEAD;
        (1..start.length).for_each(|_| field.slide());
        field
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
        // Random play defeats the branch predictor, so this takes no branch.
        let wanted = if let Action::Turn(dir) = action { dir } else { self.heading };
        self.heading =
            select_unpredictable(wanted == self.heading.opposite(), self.heading, wanted);
        let next = self.head().step(self.heading);
        self.crash = self.obstacle(next);
        if let Some(crash) = self.crash {
            events.emit(EventKind::Crashed(crash).at(next.cell()));
            return None;
        }

        let doubled = self.effect_left(PowerUp::PaintCan) > 0;
        if self.has_effects() {
            self.effects = self.effects.map(|left| left.saturating_sub(1));
        }
        let ground = self.ground(next);
        self.slide();

        let Ground::Item(item) = ground else { return None };
        let points = item.points() * if doubled { 2 } else { 1 };
        self.eat(item, points);
        events.emit(Event { points, ..EventKind::Ate.at(next.cell()) });
        Some(item)
    }

    /// Whether the snake can go this way on this tick, and live.
    #[inline]
    pub(crate) fn is_open(&self, dir: Dir) -> bool {
        dir != self.heading.opposite() && self.obstacle(self.head().step(dir)).is_none()
    }

    /// The directions that do not end the game on this tick.
    pub(crate) fn open_dirs(&self) -> impl Iterator<Item = Dir> {
        Dir::STRAIGHT.into_iter().filter(|&dir| self.is_open(dir))
    }

    /// Returns a copy on which these moves have been played.
    pub(crate) fn after(&self, moves: &[Dir]) -> Self {
        let mut field = self.clone();
        for &dir in moves {
            field.advance(Action::Turn(dir), &mut ());
        }
        field
    }

    /// What the head would hit on entering `spot` on this tick.
    #[inline]
    pub(crate) fn obstacle(&self, spot: Spot) -> Option<Crash> {
        match self.squares[spot] {
            WALL => Some(Crash::Wall),
            ..BODY => None,
            TAIL..HEAD if self.growth == 0 => None,
            _ => (self.effect_left(PowerUp::Swan) == 0).then_some(Crash::Body),
        }
    }

    /// The head goes straight on, and the tail follows unless the snake is growing.
    #[inline(always)]
    fn slide(&mut self) {
        self.squares[self.body.head] = BODY + self.heading as u8;
        let is_crossed = self.is_tail_crossed();
        self.body.extend(self.heading);
        if self.growth > 0 {
            self.growth -= 1;
        } else {
            match is_crossed {
                true => self.crossings -= 1,
                false => self.squares[self.body.tail] = FLOOR,
            }
            self.body.retract();
        }
        self.crossings += u16::from(self.squares[self.body.head] >= BODY);
        if !self.is_tail_crossed() {
            self.squares[self.body.tail] = TAIL + self.body.tail_heading() as u8;
        }
        self.squares[self.body.head] = HEAD;
    }

    #[inline]
    fn is_tail_crossed(&self) -> bool {
        self.crossings > 0 && self.body.returns_to_tail()
    }

    fn eat(&mut self, item: Consumable, points: i32) {
        self.items_left -= 1;
        self.meals[item as usize] += 1;
        self.score += i64::from(points);
        self.growth = (self.growth + item.growth()).min(self.longest - self.length());
        if let Some(power_up) = item.power_up() {
            self.effects[power_up as usize] = PowerUp::TICKS;
            self.look = Some(power_up);
        }
    }

    #[inline]
    pub(crate) fn ground(&self, spot: Spot) -> Ground {
        Ground::from_code(self.squares[spot])
    }

    /// Puts a consumable on a free spot.
    pub(crate) fn serve(&mut self, spot: Spot, item: Consumable) {
        self.squares[spot] = Ground::Item(item).code();
        self.items_left += 1;
    }

    pub(crate) fn is_free(&self, spot: Spot) -> bool {
        self.squares[spot] == FLOOR
    }

    #[inline]
    pub(crate) fn is_over(&self) -> bool {
        self.crash.is_some() || self.items_left == 0
    }

    #[inline]
    pub(crate) fn head(&self) -> Spot {
        self.body.head
    }

    #[inline]
    pub(crate) fn length(&self) -> u16 {
        self.body.length()
    }

    /// The snake from its tail to its head.
    pub(crate) fn body(&self) -> impl Iterator<Item = Spot> {
        self.body.spots()
    }

    #[inline]
    pub(crate) fn effect_left(&self, power_up: PowerUp) -> u8 {
        self.effects[power_up as usize]
    }

    #[inline]
    pub(crate) fn has_effects(&self) -> bool {
        self.effects != [0; 3]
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
        let items = spots().filter(|&spot| matches!(self.ground(spot), Ground::Item(_))).count();
        let covered = spots().filter(|&spot| coils[spot] > 0).count() as u16;
        let is_lone_tail = |spot| spot == self.body.tail && spot != self.head() && coils[spot] == 1;
        let agrees = |spot| match self.squares[spot] {
            ..BODY => coils[spot] == 0,
            square => coils[spot] > 0 && (TAIL..HEAD).contains(&square) == is_lone_tail(spot),
        };
        let swan_eaten = self.meals[Consumable::Swan as usize] > 0;
        baldosa_core::audit([
            (spots().all(agrees), "the grid agrees with the body"),
            (self.body().last() == Some(self.head()), "the body is connected"),
            (covered + self.crossings == self.length(), "the crossings are counted"),
            (swan_eaten || self.crossings == 0, "only a swan crosses the body"),
            (items == usize::from(self.items_left), "the consumables are counted"),
            (
                spots().all(|s| (self.squares[s] == WALL) == (level.squares[s] == WALL)),
                "walls stay",
            ),
            (
                (self.plain_score()..=2 * self.plain_score()).contains(&self.score),
                "points are earned",
            ),
        ])
    }
}
