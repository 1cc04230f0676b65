//! Generates gardens, rooms and mazes, each with mirror or rotational symmetry.

use baldosa_core::generator::{Difficulty, first_proved, first_valid};
use baldosa_core::{Cell, Dir, Grid, Rng, Size};

use crate::consumable::Consumable;
use crate::game::Snake;
use crate::ground::Ground;
use crate::level;
use crate::pos::{Pos, PosMap, SIZE};

const LAST: i16 = SIZE.rows - 1;
/// A level is rejected as too long if the planner needs more ticks than this to clear it.
const MAX_TICKS: u32 = 400;

pub(crate) fn write(rng: &mut Rng, difficulty: Difficulty) -> String {
    // The style is chosen once, before any retry. Otherwise most levels would have the style that
    // the planner clears most easily.
    let style = Style::choose(rng, difficulty);
    // The food is reduced each time that the planner fails to clear a candidate.
    let food_count =
        |failures: usize| style.food_count(difficulty).saturating_sub(5 * failures).max(8);
    let attempt = |failures| candidate(style, food_count(failures), rng, difficulty);
    first_proved::<Snake>(attempt, MAX_TICKS)
}

pub(crate) fn write_unproved(rng: &mut Rng, difficulty: Difficulty) -> String {
    let style = Style::choose(rng, difficulty);
    first_valid::<Snake>(|| candidate(style, style.food_count(difficulty), rng, difficulty))
}

#[derive(Clone, Copy)]
enum Style {
    /// An open lawn with this many hedges, plus their symmetric copies.
    Garden(usize),
    /// A grid of square rooms, `pitch` cells apart, with doors `door` cells wide. The generator
    /// tries to close `shut` percent of the doors. Doors as wide as a room give a maze.
    Lattice { pitch: i16, door: i16, shut: u32 },
}

impl Style {
    fn choose(rng: &mut Rng, difficulty: Difficulty) -> Self {
        match difficulty.number() {
            1 => Self::Garden(2),
            2 => rng.pick(&[Self::Garden(3), Self::Lattice { pitch: 7, door: 4, shut: 20 }]),
            3 => rng.pick(&[Self::Garden(7), Self::Lattice { pitch: 7, door: 2, shut: 20 }]),
            4 => rng.pick(&[
                Self::Lattice { pitch: 7, door: 2, shut: 90 },
                Self::Lattice { pitch: 3, door: 2, shut: 20 },
            ]),
            _ => rng.pick(&[
                Self::Lattice { pitch: 7, door: 2, shut: 90 },
                Self::Lattice { pitch: 3, door: 2, shut: 70 },
            ]),
        }
    }

    /// A maze gets less food, because a long snake cannot turn round in it.
    fn food_count(self, difficulty: Difficulty) -> usize {
        let most = if matches!(self, Self::Lattice { pitch: 3, .. }) { 14 } else { 17 };
        difficulty.select([8, 10, 12, 13, 17]).min(most)
    }
}

#[derive(Clone, Copy)]
enum Symmetry {
    Mirror,
    TwoMirrors,
    HalfTurn,
    QuarterTurn,
}

impl Symmetry {
    /// Returns a cell and its symmetric copies, some of which may coincide.
    fn copies(self, Cell { row, col }: Cell) -> [Cell; 4] {
        let (far_row, far_col) = (LAST - row, LAST - col);
        let others = match self {
            Self::Mirror => [(row, far_col); 3],
            Self::TwoMirrors => [(row, far_col), (far_row, col), (far_row, far_col)],
            Self::HalfTurn => [(far_row, far_col); 3],
            Self::QuarterTurn => [(col, far_row), (far_row, far_col), (far_col, row)],
        };
        [(row, col), others[0], others[1], others[2]].map(|(row, col)| Cell::new(row, col))
    }

    fn of(self, cells: impl IntoIterator<Item = Cell>) -> Vec<Cell> {
        cells.into_iter().flat_map(|cell| self.copies(cell)).collect()
    }
}

fn candidate(style: Style, food_count: usize, rng: &mut Rng, difficulty: Difficulty) -> String {
    use Symmetry::*;
    let (walls, symmetry) = match style {
        Style::Garden(hedges) => {
            let symmetry = rng.pick(&[TwoMirrors, QuarterTurn]);
            (garden(hedges, symmetry, rng), symmetry)
        }
        Style::Lattice { pitch, door, shut } => {
            let symmetry = rng.pick(&[Mirror, TwoMirrors, HalfTurn, QuarterTurn]);
            (lattice(pitch, door, shut, symmetry, rng), symmetry)
        }
    };
    let mut ground = PosMap::filled(Ground::Floor);
    for (cell, _) in walls.iter().filter(|&(_, &is_wall)| is_wall) {
        ground[Pos::of(cell)] = Ground::Wall;
    }
    place_items(&mut ground, food_count, symmetry, rng, difficulty);
    level::to_text(&ground)
}

/// Returns a garden's walls. Hedges stay two cells apart, so the snake can turn between them.
fn garden(hedges: usize, symmetry: Symmetry, rng: &mut Rng) -> Grid<bool> {
    const SHAPES: [[(i16, i16); 2]; 7] = [
        [(2, 2), (1, 1)],
        [(1, 3), (1, 1)],
        [(4, 1), (1, 1)],
        [(1, 5), (1, 1)],
        [(3, 1), (1, 3)],
        [(2, 1), (1, 4)],
        [(5, 1), (1, 2)],
    ];
    let (mut walls, mut planted) = (Grid::filled(SIZE, false), 0);
    for _ in 0..40 * hedges {
        let corner = Cell::new(rng.between(0..=LAST), rng.between(0..=LAST));
        let arms = rng.pick(&SHAPES).map(|(rows, cols)| Size::new(rows, cols));
        let hedge = Vec::from_iter(arms.into_iter().flat_map(Size::cells).map(|at| corner + at));
        let is_clear = |&cell: &Cell| {
            let mut around = Size::new(5, 5).cells().map(|at| cell + at - Cell::new(2, 2));
            SIZE.contains(cell) && around.all(|near| walls.get(near) != Some(&true))
        };
        if planted < hedges && hedge.iter().all(is_clear) {
            symmetry.of(hedge).into_iter().for_each(|cell| walls[cell] = true);
            planted += 1;
        }
    }
    walls
}

/// Returns a lattice's walls. Every room keeps at least two doors, so that none is a dead end.
fn lattice(pitch: i16, door: i16, shut: u32, symmetry: Symmetry, rng: &mut Rng) -> Grid<bool> {
    let on_line = |n: i16| n % pitch == pitch - 1;
    let in_door = |n: i16| (0..door).contains(&(n % pitch - (pitch - 1 - door) / 2));
    let mut walls = Grid::from_fn(SIZE, |Cell { row, col }| {
        on_line(row) && !in_door(col) || on_line(col) && !in_door(row)
    });
    let rooms = Size::new(SIZE.rows / pitch + 1, SIZE.cols / pitch + 1);
    let doorway = |room: Cell, dir: Dir| {
        let corner = Cell::new(room.row * pitch, room.col * pitch);
        let inside = Size::new(pitch - 1, pitch - 1).cells().map(move |at| corner + at);
        let beyond = inside.map(move |cell| cell.step(dir)).filter(|&cell| SIZE.contains(cell));
        beyond.filter(move |cell| {
            on_line(cell.row) && in_door(cell.col) || on_line(cell.col) && in_door(cell.row)
        })
    };
    let doorways =
        Grid::from_fn(rooms, |room| Dir::STRAIGHT.map(|dir| Vec::from_iter(doorway(room, dir))));
    for _ in 0..rooms.area() as u32 * 2 * shut / 100 {
        let room = Cell::new(rng.between(0..=rooms.rows - 1), rng.between(0..=rooms.cols - 1));
        let mut closing =
            symmetry.of(doorways[room][rng.pick(&Dir::STRAIGHT) as usize].iter().copied());
        closing.retain(|&cell| !std::mem::replace(&mut walls[cell], true));
        let has_two_doors = |doorways: &[Vec<Cell>; 4]| {
            doorways.iter().filter(|cells| cells.iter().any(|&cell| !walls[cell])).count() >= 2
        };
        let is_sound = || doorways.values().iter().all(has_two_doors) && is_connected(&walls);
        if !closing.is_empty() && !is_sound() {
            closing.into_iter().for_each(|cell| walls[cell] = false);
        }
    }
    walls
}

/// Whether all the floor is one region. It floods a whole row at a time, as bits.
fn is_connected(walls: &Grid<bool>) -> bool {
    let bits = |row: &[bool]| row.iter().fold(0, |bits, &is_wall| bits << 1 | u32::from(!is_wall));
    let floor = Vec::from_iter(walls.values().chunks(SIZE.cols as usize).map(bits));
    let mut reached = vec![0; floor.len()];
    let Some(first) = floor.iter().position(|&row| row != 0) else { return false };
    reached[first] = 1 << floor[first].trailing_zeros();
    let mut has_spread = true;
    while std::mem::take(&mut has_spread) {
        for row in (0..floor.len()).chain((0..floor.len()).rev()) {
            let at = |row: usize| reached.get(row).copied().unwrap_or(0);
            let sides = at(row) << 1 | at(row) >> 1 | at(row.wrapping_sub(1)) | at(row + 1);
            has_spread |= sides & floor[row] & !reached[row] != 0;
            reached[row] |= sides & floor[row];
        }
    }
    reached == floor
}

/// Places the foods and power-ups. Harder levels get the foods that grow the snake most.
fn place_items(
    ground: &mut PosMap<Ground>,
    food_count: usize,
    symmetry: Symmetry,
    rng: &mut Rng,
    difficulty: Difficulty,
) {
    let kinds =
        &Consumable::FOODS[difficulty.select([0, 0, 1, 1, 2])..difficulty.select([2, 4, 5, 5, 5])];
    let mut place = |item: Consumable, copies: usize, rng: &mut Rng| {
        let is_free = |cell: &Cell| ground[Pos::of(*cell)] == Ground::Floor;
        let cell = rng.choose(SIZE.cells().filter(is_free)).expect("most of a level is floor");
        let mut cells =
            Vec::from_iter(symmetry.copies(cell).into_iter().take(copies).filter(is_free));
        cells.dedup();
        cells.iter().for_each(|&cell| ground[Pos::of(cell)] = Ground::Item(item));
        cells.len()
    };
    let mut placed = 0;
    while placed < food_count {
        placed += place(rng.pick(kinds), 4, rng);
    }
    for _ in 0..difficulty.select([1, 1, 2, 2, 3]) {
        place(rng.pick(Consumable::POWER_UPS), 1, rng);
    }
}

#[cfg(test)]
mod tests {
    use baldosa_core::Stream;

    use super::*;

    #[test]
    fn flooding_by_rows_agrees_with_counting_regions() {
        let (mut rng, mut connected) = (Rng::new(0, Stream::Level), 0);
        for _ in 0..200 {
            let walls = Grid::from_fn(SIZE, |_| rng.one_in(6));
            let regions = SIZE.regions(|cell| !walls[cell], Cell::neighbours);
            assert_eq!(is_connected(&walls), regions.len() == 1);
            connected += usize::from(regions.len() == 1);
        }
        assert!((20..180).contains(&connected), "{connected}");
    }
}
