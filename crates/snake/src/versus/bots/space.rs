//! Flood fills of a position, in which each cell of a body opens once its tail will have left it.

use arrayvec::ArrayVec;
use baldosa_core::training::Way;
use baldosa_core::{Cell, Dir};

use crate::versus::arena::Arena;
use crate::versus::cell_set::CellSet;
use crate::versus::position::Position;
use crate::versus::view::View;

/// The steps to a food that cannot be reached.
const UNREACHABLE: u32 = u32::MAX;

/// The cells that a flood has not reached, and that are free after so many steps.
#[derive(Clone)]
pub(super) struct Space<'a> {
    position: &'a Position,
    open: CellSet,
    steps: usize,
}

/// How the board divides between a snake and its rivals, by who can get to each cell first.
pub(super) struct Territory {
    pub(super) own: CellSet,
    pub(super) of_rivals: CellSet,
    /// To the nearest food that the snake gets to first.
    pub(super) steps_to_food: u32,
}

impl<'a> Space<'a> {
    /// The space as it is for the next move.
    pub(super) fn new(arena: &Arena, position: &'a Position) -> Self {
        let mut open = arena.floor;
        for (_, snake) in position.living() {
            snake.body.iter().for_each(|&cell| open.remove(cell));
        }
        let mut space = Self { position, open, steps: 0 };
        space.move_tails();
        space
    }

    fn move_tails(&mut self) {
        self.steps += 1;
        for (_, snake) in self.position.living() {
            let tail = snake.length().checked_sub(self.steps);
            let has_left = |&tail: &usize| tail == 0 || snake.body[tail - 1] != snake.body[tail];
            tail.filter(has_left).into_iter().for_each(|tail| self.open.insert(snake.body[tail]));
        }
    }

    /// The moves that do not kill a snake by themselves.
    pub(super) fn safe_moves(&self, seat: usize) -> ArrayVec<Dir, 4> {
        let (position, snake) = (self.position, &self.position.snakes[seat]);
        let is_safe = |&dir: &Dir| {
            let cell = snake.head().step(dir);
            let survives = || position.cost_of(cell) < snake.health || position.food.contains(cell);
            self.open.contains(cell) && survives()
        };
        Dir::STRAIGHT.into_iter().filter(is_safe).collect()
    }

    /// A rival that could move to the same cell, and would not lose by it.
    pub(super) fn contesting_rival(&self, seat: usize, cell: Cell) -> Option<usize> {
        let length = self.position.snakes[seat].length();
        let mut rivals = self.position.rivals_of(seat);
        let found = rivals.find(|(_, it)| it.head().manhattan(cell) == 1 && it.length() >= length);
        found.map(|(rival, _)| rival)
    }

    /// The steps from `first` to the nearest food, if no other snake moved its head.
    pub(super) fn steps_to_food(&self, first: Cell) -> u32 {
        let (mut space, mut reached) = (self.clone(), CellSet::from_iter([first]));
        while reached.and(&self.position.food).is_empty() {
            space.open = space.open.without(&reached);
            space.move_tails();
            let new = reached.neighbours_in(&space.open);
            if new.is_empty() {
                return UNREACHABLE;
            }
            reached = reached.or(&new);
        }
        (space.steps - self.steps) as u32
    }

    /// Floods from every head at once, with the snake's first step limited to `first` if it is given.
    /// A cell that two reach together goes to the longer snake, or to neither.
    pub(super) fn territory(mut self, seat: usize, first: Option<Cell>) -> Territory {
        let (position, snake) = (self.position, &self.position.snakes[seat]);
        let rivals = position.rivals_of(seat).map(|(_, rival)| rival);
        let longest = rivals.clone().map(|rival| rival.length()).max().unwrap_or(0);
        let nothing = CellSet::default();
        let mut territory =
            Territory { own: nothing, of_rivals: nothing, steps_to_food: UNREACHABLE };
        let anywhere = || CellSet::from_iter([snake.head()]).neighbours_in(&self.open);
        let mut own = first.map_or_else(anywhere, |first| CellSet::from_iter([first]));
        let mut of_rivals =
            CellSet::from_iter(rivals.map(|it| it.head())).neighbours_in(&self.open);
        loop {
            let reached = own.or(&of_rivals);
            if reached.is_empty() {
                return territory;
            }
            let won = if snake.length() > longest { own } else { own.without(&of_rivals) };
            let lost = if snake.length() < longest { of_rivals } else { of_rivals.without(&own) };
            if territory.steps_to_food == UNREACHABLE && !won.and(&position.food).is_empty() {
                territory.steps_to_food = self.steps as u32;
            }
            (territory.own, territory.of_rivals) =
                (territory.own.or(&won), territory.of_rivals.or(&lost));
            self.open = self.open.without(&reached);
            self.move_tails();
            (own, of_rivals) = (won.neighbours_in(&self.open), lost.neighbours_in(&self.open));
        }
    }
}

/// The shortest way to a food, round the walls and the bodies as they will be after one move.
pub(in crate::versus) fn way_to_food(view: &View<'_>) -> Option<Way> {
    let open = &Space::new(view.arena(), view.position).open;
    let exits =
        |cell: Cell| Dir::STRAIGHT.into_iter().filter(move |&dir| open.contains(cell.step(dir)));
    let head = view.snake().is_alive().then(|| view.snake().head())?;
    Way::search(head, exits, |cell| view.position.food.contains(cell))
}
