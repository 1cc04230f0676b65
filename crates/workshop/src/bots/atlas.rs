//! How far things are in the long run, in steps, on the map as it is known.
//!
//! Each table is worked out when first asked for, and kept until the map or a door changes.

use std::cell::OnceCell;
use std::collections::VecDeque;

use baldosa_core::{Cell, Dir, Grid, Size};

use crate::cells::{Cells, line};
use crate::map::Ground;
use crate::shop::{Pass, Shop};

/// The distance to what cannot be reached. Sums of a few stay far from overflow.
pub(super) const FAR: u32 = u16::MAX as u32;
/// What it costs, in steps, to get a mate to a control, to hand a piece over, or to spill one.
pub(super) const DOOR_TOLL: u32 = 24;
const PASS_TOLL: u32 = 12;
const SPILL_TOLL: u32 = 12;

/// The steps between one place and every cell.
pub(super) struct Table(Grid<u16>);

impl Table {
    #[inline]
    pub(super) fn at(&self, cell: Cell) -> u32 {
        self.0.get(cell).map_or(FAR, |&steps| steps.into())
    }
}

/// For each cell, a linked list of the cells that it leads to.
#[derive(Clone)]
struct Graph {
    heads: Grid<Option<u32>>,
    links: Vec<(Cell, u32, Option<u32>)>,
}

impl Graph {
    fn new(size: Size) -> Self {
        Self { heads: Grid::filled(size, None), links: Vec::with_capacity(4 * size.area()) }
    }

    fn link(&mut self, from: Cell, to: Cell, steps: u32) {
        let next = self.heads[from].replace(self.links.len() as u32);
        self.links.push((to, steps, next));
    }

    /// Nearly all links are one step long, so a plain queue beats a heap.
    fn spread(&self, seeds: impl Iterator<Item = Cell>) -> Table {
        let mut table = Grid::filled(self.heads.size(), u16::MAX);
        let mut open = VecDeque::from_iter(seeds);
        open.iter().for_each(|&seed| table[seed] = 0);
        while let Some(cell) = open.pop_front() {
            let mut link = self.heads[cell];
            while let Some((to, steps, next)) = link.map(|link| self.links[link as usize]) {
                let steps = u32::from(table[cell]) + steps;
                if steps < table[to].into() {
                    table[to] = steps as u16;
                    open.push_back(to);
                }
                link = next;
            }
        }
        Table(table)
    }
}

#[derive(Default)]
struct Tables {
    from: OnceCell<Table>,
    to: OnceCell<Table>,
    /// For a light piece and a heavy one.
    hauls: [OnceCell<Table>; 2],
}

pub(super) struct Atlas {
    revision: u32,
    shut: Vec<Cell>,
    /// When a door or gate last opened or shut.
    pub(super) swung_at: Option<u32>,
    forward: Graph,
    backward: Graph,
    tables: Grid<OnceCell<Box<Tables>>>,
    passes: OnceCell<Vec<Pass>>,
    /// The floor that is not tame, and that with all beside it, where it may pay to wait.
    pub(super) wild: Cells,
    pub(super) verge: Cells,
}

impl Atlas {
    /// The atlas of `shop`, which is the `old` one if that still holds.
    pub(super) fn of(shop: &Shop<'_>, old: Option<Self>) -> Self {
        let shut = Vec::from_iter(shop.shut_doors());
        let swung_at = match old {
            Some(old) if old.shut != shut => Some(shop.time),
            Some(old) if old.revision == shop.map.revision() => return old,
            old => old.and_then(|old| old.swung_at),
        };
        let (map, size) = (shop.map, shop.map.size());
        let (mut forward, mut backward) = (Graph::new(size), Graph::new(size));
        let mut link = |from, to, steps| {
            forward.link(from, to, steps);
            backward.link(to, from, steps);
        };
        for from in size.cells().filter(|&cell| map.is_floor(cell)) {
            for (to, step) in shop.moves(from).filter_map(|step| Some((step.to?, step))) {
                let doubt = u32::from(map.at(to) == Ground::Unseen);
                link(from, to, step.ticks + doubt + SPILL_TOLL * u32::from(step.spills));
            }
        }
        for (control, door) in openers(shop, &shut) {
            map.stands(control).for_each(|stand| link(stand, door, toll(control, door)));
        }
        let wild: Cells =
            map.cells_of(Ground::is_floor).filter(|&cell| !map.is_tame(cell)).collect();
        Self {
            revision: map.revision(),
            shut,
            swung_at,
            forward,
            backward,
            tables: Grid::from_fn(size, |_| OnceCell::new()),
            passes: OnceCell::new(),
            verge: wild.spread(&Cells::ALL),
            wild,
        }
    }

    fn tables(&self, cell: Cell) -> &Tables {
        self.tables[cell].get_or_init(Box::default)
    }

    /// The steps from a floor cell.
    pub(super) fn from(&self, cell: Cell) -> &Table {
        self.tables(cell).from.get_or_init(|| self.forward.spread([cell].into_iter()))
    }

    /// The steps to where a builder gets at what is on `cell`.
    pub(super) fn to(&self, shop: &Shop<'_>, cell: Cell) -> &Table {
        self.tables(cell).to.get_or_init(|| self.backward.spread(approaches(shop, cell)))
    }

    /// The steps that a piece takes to a floor cell, if it may change hands on the way.
    pub(super) fn haul(&self, shop: &Shop<'_>, cell: Cell, heavy: bool) -> &Table {
        self.tables(cell).hauls[usize::from(heavy)].get_or_init(|| {
            let mut graph = self.backward.clone();
            for pass in self.passes(shop).iter().filter(|pass| pass.takes(heavy)) {
                graph.link(pass.to, pass.from, PASS_TOLL);
            }
            graph.spread([cell].into_iter())
        })
    }

    /// The passes between two safe cells, at both of which a builder could stand.
    pub(super) fn passes(&self, shop: &Shop<'_>) -> &[Pass] {
        self.passes.get_or_init(|| {
            let is_post = |cell| shop.map.is_tame(cell) && self.is_manned(shop, cell);
            let is_seen = |&cell: &Cell| shop.map.at(cell) != Ground::Unseen;
            let posts = shop.map.tame().iter().filter(is_seen).filter(|&cell| is_post(cell));
            posts.flat_map(|from| shop.passes(from)).filter(|pass| is_post(pass.to)).collect()
        })
    }

    /// Whether any of the crew can get to a floor cell.
    pub(super) fn is_manned(&self, shop: &Shop<'_>, cell: Cell) -> bool {
        shop.map.starts[..shop.crew.len()].iter().any(|&start| self.from(start).at(cell) < FAR)
    }

    /// Each control that opens a shut door, with the steps from there to the place of `table`.
    pub(super) fn by_controls(&self, shop: &Shop<'_>, table: &Table) -> Vec<(Cell, u32)> {
        let onward = |(control, door)| (control, toll(control, door) + table.at(door));
        openers(shop, &self.shut).map(onward).filter(|&(_, steps)| steps < FAR).collect()
    }
}

fn openers(shop: &Shop<'_>, doors: &[Cell]) -> impl Iterator<Item = (Cell, Cell)> {
    doors.iter().flat_map(|&door| shop.controls(door).map(move |control| (control, door)))
}

fn toll(control: Cell, door: Cell) -> u32 {
    DOOR_TOLL + u32::from(control.manhattan(door))
}

/// The cells from which a builder gets at what is on `cell`. Nobody need stop on wild floor:
/// what lies on ice can be snatched on a slide that begins far off.
pub(super) fn approaches(shop: &Shop<'_>, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
    let is_slick = |cell| shop.footing(cell, 0).is_slick();
    let run_up = move |dir| {
        line(cell, dir).find(|&far| !is_slick(far)).filter(|&far| shop.map.is_floor(far))
    };
    let run_ups = Dir::STRAIGHT.into_iter().filter(move |_| is_slick(cell)).filter_map(run_up);
    let sides = shop.map.sides(cell).filter(move |_| !shop.map.is_tame(cell));
    shop.map.is_floor(cell).then_some(cell).into_iter().chain(sides).chain(run_ups)
}
