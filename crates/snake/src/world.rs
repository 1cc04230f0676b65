//! The board during a game, and the rules of one tick. Nothing here is hidden or random.

use std::hint::select_unpredictable;

use baldosa_core::{Dir, Event, Events};

use crate::body::Body;
use crate::consumable::{Consumable, PowerUp};
use crate::event::{Crash, EventKind, SeatEvent};
use crate::ground::{BODY, FLOOR, Ground, HEAD, TAIL, WALL};
use crate::level::{Level, Start};
use crate::pos::{Pos, PosMap, SIZE};
use crate::variant::Variant;

const START_LENGTH: u16 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Action {
    /// Keeps the current heading.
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
pub(crate) struct World {
    pub(crate) codes: PosMap<u8>,
    pub(crate) variant: Variant,
    /// A consumable that appeared under the snake. It gets its code once the tail has passed.
    covered: Option<(Pos, Consumable)>,
    body: Body,
    /// The number of segments that lie on top of others, which only a swan allows.
    crossings: u16,
    /// The number of cells in the play area. The snake never grows longer than this.
    max_length: u16,
    /// The number of cells that the snake has yet to grow.
    pub(crate) growth: u16,
    pub(crate) heading: Dir,
    /// The ticks left of each power-up's effect.
    effects: [u8; 3],
    /// The last power-up eaten, which decides how the snake is drawn.
    pub(crate) skin: Option<PowerUp>,
    pub(crate) score: i64,
    /// How many of each kind of consumable have been eaten.
    pub(crate) meals: [u32; 8],
    /// The consumables left to eat, including any that have yet to appear.
    pub(crate) items_left: u16,
    /// The cells moved so far, which measure time whatever the pace.
    pub(crate) moves: u64,
    pub(crate) crash: Option<Crash>,
}

impl World {
    /// In the original variant, the board starts with no consumable on it.
    #[inline]
    pub(crate) fn new(level: &Level, start: Start, variant: Variant) -> Self {
        let max_length = level.play_area.len() as u16;
        let mut world = Self {
            codes: level.codes,
            variant,
            covered: None,
            body: Body::new(start.tail),
            crossings: 0,
            max_length,
            growth: START_LENGTH.min(max_length) - 1,
            heading: start.heading,
            effects: [0; 3],
            skin: None,
            score: 0,
            meals: [0; 8],
            items_left: level.items.len() as u16,
            moves: 0,
            crash: None,
        };
        if variant == Variant::Original {
            level.items.iter().for_each(|&(pos, _)| world.codes[pos] = FLOOR);
        }
        world.codes[start.tail] = HEAD;
        (1..start.length).for_each(|_| world.slide());
        world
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
        // Random actions defeat the branch predictor, so the heading is chosen without a branch.
        let wanted = if let Action::Turn(dir) = action { dir } else { self.heading };
        self.heading =
            select_unpredictable(wanted == self.heading.opposite(), self.heading, wanted);
        let next = self.head().step(self.heading);
        self.crash = self.obstacle(next);
        if let Some(crash) = self.crash {
            events.emit(EventKind::Crashed(crash).at(next.cell()));
            events.tally(0, SeatEvent::Crashed as usize);
            return None;
        }

        let doubled = self.effect_left(PowerUp::PaintCan) > 0;
        if self.has_effects() {
            self.effects = self.effects.map(|left| left.saturating_sub(1));
        }
        let ground = self.ground(next);
        self.slide();
        self.moves += 1;
        if let Some((pos, item)) = self.covered {
            self.show_item(pos, item);
        }

        let Ground::Item(item) = ground else { return None };
        let points = item.points(self.variant) * if doubled { 2 } else { 1 };
        self.eat(item, points);
        events.emit(Event { points, ..EventKind::Ate.at(next.cell()) });
        events.tally(0, SeatEvent::Ate as usize);
        Some(item)
    }

    /// Whether the snake can move in this direction on this tick without crashing.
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
        let mut world = self.clone();
        for &dir in moves {
            world.advance(Action::Turn(dir), &mut ());
        }
        world
    }

    /// What the head would hit on entering `pos` on this tick.
    #[inline]
    pub(crate) fn obstacle(&self, pos: Pos) -> Option<Crash> {
        match self.codes[pos] {
            WALL => Some(Crash::Wall),
            ..BODY => None,
            TAIL..HEAD if self.growth == 0 && self.variant == Variant::Standard => None,
            _ => (self.effect_left(PowerUp::Swan) == 0).then_some(Crash::Body),
        }
    }

    /// Moves the head one cell forward. The tail follows unless the snake is growing.
    #[inline(always)]
    fn slide(&mut self) {
        self.codes[self.body.head] = BODY + self.heading as u8;
        let is_crossed = self.is_tail_crossed();
        self.body.extend(self.heading);
        if self.growth > 0 {
            self.growth -= 1;
        } else {
            match is_crossed {
                true => self.crossings -= 1,
                false => self.codes[self.body.tail] = FLOOR,
            }
            self.body.retract();
        }
        self.crossings += u16::from(self.codes[self.body.head] >= BODY);
        if !self.is_tail_crossed() {
            self.codes[self.body.tail] = TAIL + self.body.tail_heading() as u8;
        }
        self.codes[self.body.head] = HEAD;
    }

    #[inline]
    fn is_tail_crossed(&self) -> bool {
        self.crossings > 0 && self.body.returns_to_tail()
    }

    fn eat(&mut self, item: Consumable, points: i32) {
        self.items_left -= 1;
        self.meals[item as usize] += 1;
        self.score += i64::from(points);
        let (kept_growth, effect_ticks) = match self.variant {
            Variant::Standard => (self.growth, PowerUp::TICKS),
            Variant::Original => (0, 0),
        };
        self.growth =
            (kept_growth + item.growth(self.variant)).min(self.max_length - self.length());
        if let Some(power_up) = item.power_up() {
            self.effects[power_up as usize] = effect_ticks;
            self.skin = Some(power_up);
        }
    }

    #[inline]
    pub(crate) fn ground(&self, pos: Pos) -> Ground {
        Ground::from_code(self.codes[pos])
    }

    /// Puts a consumable on a floor cell, or under the snake if it is there.
    #[cold]
    pub(crate) fn show_item(&mut self, pos: Pos, item: Consumable) {
        self.covered = (!self.is_free(pos)).then_some((pos, item));
        if self.covered.is_none() {
            self.codes[pos] = Ground::Item(item).code();
        }
    }

    /// The consumables on the board in reading order, and then any that is under the snake.
    pub(crate) fn items(&self) -> impl Iterator<Item = (Pos, Consumable)> {
        let uncovered = SIZE.cells().map(Pos::of).filter_map(|pos| match self.ground(pos) {
            Ground::Item(item) => Some((pos, item)),
            Ground::Floor | Ground::Wall => None,
        });
        uncovered.chain(self.covered)
    }

    pub(crate) fn is_free(&self, pos: Pos) -> bool {
        self.codes[pos] == FLOOR
    }

    #[inline]
    pub(crate) fn is_over(&self) -> bool {
        self.crash.is_some() || self.items_left == 0
    }

    pub(crate) fn is_cleared(&self) -> bool {
        self.items_left == 0
    }

    #[inline]
    pub(crate) fn head(&self) -> Pos {
        self.body.head
    }

    #[inline]
    pub(crate) fn length(&self) -> u16 {
        self.body.length()
    }

    /// Iterates over the snake from its tail to its head.
    pub(crate) fn body(&self) -> impl Iterator<Item = Pos> {
        self.body.positions()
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

    /// The score so far without the paint can's bonus.
    pub(crate) fn base_score(&self) -> i64 {
        let points_for = |item: Consumable| {
            i64::from(item.points(self.variant)) * i64::from(self.meals[item as usize])
        };
        Consumable::all().map(points_for).sum()
    }

    pub(crate) fn audit(&self, level: &Level) -> Result<(), &'static str> {
        let positions = || SIZE.cells().map(Pos::of);
        let mut layers = PosMap::filled(0);
        self.body().for_each(|pos| layers[pos] += 1);
        let items = match self.variant {
            Variant::Standard => self.items_left,
            Variant::Original => self.items_left.min(1),
        };
        let covered = positions().filter(|&pos| layers[pos] > 0).count() as u16;
        let is_lone_tail = |pos| pos == self.body.tail && pos != self.head() && layers[pos] == 1;
        let agrees = |pos| match self.codes[pos] {
            ..BODY => layers[pos] == 0,
            code => layers[pos] > 0 && (TAIL..HEAD).contains(&code) == is_lone_tail(pos),
        };
        let swan_eaten = self.meals[Consumable::Swan as usize] > 0;
        baldosa_core::audit([
            (positions().all(agrees), "the grid agrees with the body"),
            (self.body().last() == Some(self.head()), "the body is connected"),
            (covered + self.crossings == self.length(), "the crossings are counted"),
            (swan_eaten || self.crossings == 0, "only a swan crosses the body"),
            (self.items().count() == usize::from(items), "the consumables are counted"),
            (self.covered.is_none_or(|(pos, _)| layers[pos] > 0), "only the snake covers an item"),
            (
                positions().all(|s| (self.codes[s] == WALL) == (level.codes[s] == WALL)),
                "walls stay",
            ),
            (
                (self.base_score()..=2 * self.base_score()).contains(&self.score),
                "points are earned",
            ),
        ])
    }
}
