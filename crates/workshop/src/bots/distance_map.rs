//! Typical distances in steps on the known map, ignoring the timing of hazards.
//!
//! Each distance field is computed on first use. It depends only on the map, the size of the crew and
//! which doors are shut, so bots share it wherever they all know the same map.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use baldosa_core::{Cell, Dir, Grid, Size};

use crate::cells::{CellSet, line};
use crate::map::Ground;
use crate::world::{KnownWorld, Pass};

/// The distance to an unreachable cell. Several can be added without overflow.
pub(super) const UNREACHABLE: u32 = u16::MAX as u32;
/// The costs in steps of opening a door, of passing a piece, and of dropping one on oil.
pub(super) const DOOR_COST: u32 = 24;
const PASS_COST: u32 = 12;
const DROP_RISK_COST: u32 = 12;

/// The steps between one place and every cell.
pub(super) struct DistanceField(Grid<u16>);

impl DistanceField {
    #[inline]
    pub(super) fn at(&self, cell: Cell) -> u32 {
        self.0.get(cell).map_or(UNREACHABLE, |&steps| steps.into())
    }
}

/// Adjacency lists: each cell has a linked list of the cells that it leads to.
#[derive(Clone)]
struct Graph {
    heads: Grid<Option<LinkId>>,
    links: Vec<(Cell, u32, Option<LinkId>)>,
}

/// A link's position in the list, from 1.
type LinkId = NonZeroU32;

impl Graph {
    fn new(size: Size) -> Self {
        Self { heads: Grid::filled(size, None), links: Vec::with_capacity(2 * size.area()) }
    }

    fn link(&mut self, from: Cell, to: Cell, steps: u32) {
        self.links.push((to, steps, self.heads[from]));
        self.heads[from] = LinkId::new(self.links.len() as u32);
    }

    /// Dijkstra's algorithm. Nearly all links are one step long, and the cells that they lead to
    /// stay in order in a plain queue, so only the others need a heap.
    fn shortest_paths(&self, seeds: impl Iterator<Item = Cell>) -> DistanceField {
        let mut field = Grid::filled(self.heads.size(), u16::MAX);
        let mut near = VecDeque::from_iter(seeds.map(|seed| (0, seed)));
        let mut far = BinaryHeap::<Reverse<(u32, Cell)>>::new();
        near.iter().for_each(|&(_, seed)| field[seed] = 0);
        loop {
            let is_first = |&mut (steps, _): &mut (u32, Cell)| {
                far.peek().is_none_or(|&Reverse((other, _))| steps <= other)
            };
            let first = near.pop_front_if(is_first).or_else(|| far.pop().map(|first| first.0));
            let Some((so_far, cell)) = first else { break };
            let mut link = self.heads[cell].filter(|_| so_far == u32::from(field[cell]));
            while let Some((to, steps, next)) = link.map(|link| self.links[link.get() as usize - 1])
            {
                if so_far + steps < field[to].into() {
                    field[to] = (so_far + steps) as u16;
                    match steps {
                        1 => near.push_back((so_far + 1, to)),
                        _ => far.push(Reverse((so_far + steps, to))),
                    }
                }
                link = next;
            }
        }
        DistanceField(field)
    }
}

#[derive(Default)]
struct CellFields {
    from: OnceLock<DistanceField>,
    to: OnceLock<DistanceField>,
    /// The fields of `relay_to`, for a light piece and for a heavy one.
    relays: [OnceLock<DistanceField>; 2],
    by_controls: OnceLock<Vec<(Cell, u32)>>,
}

/// The controls of one hazard, and the shut doors that any two of them open.
struct Opener {
    controls: Vec<Cell>,
    shut: Vec<Cell>,
}

pub(super) struct DistanceMap {
    revision: u32,
    shut: Vec<Cell>,
    openers: Vec<Opener>,
    /// The doors and gates that have controls, whether open or shut.
    pub(super) doors: CellSet,
    /// See [`KnownWorld::has_reactive_floor`].
    pub(super) has_reactive_floor: bool,
    forward: Graph,
    backward: Graph,
    fields: Grid<OnceLock<Box<CellFields>>>,
    passes: OnceLock<Vec<Pass>>,
    /// The floor that is not safe. `near_unsafe` adds the cells beside it, where waiting may help.
    pub(super) unsafe_floor: CellSet,
    pub(super) near_unsafe: CellSet,
}

/// A set-up's distance maps, one for each way that its doors have been.
#[derive(Default)]
pub(crate) struct SharedDistances(Mutex<Vec<Arc<DistanceMap>>>);

impl SharedDistances {
    fn maps(&self) -> MutexGuard<'_, Vec<Arc<DistanceMap>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn of(&self, world: &KnownWorld<'_>) -> Arc<DistanceMap> {
        let mut maps = self.maps();
        let known = maps.iter().find(|map| map.is_of(world)).cloned();
        known.unwrap_or_else(|| maps.push_mut(Arc::new(DistanceMap::new(world))).clone())
    }

    pub(crate) fn clear(&self) {
        self.maps().clear();
    }
}

impl DistanceMap {
    pub(super) fn is_of(&self, world: &KnownWorld<'_>) -> bool {
        self.revision == world.map.revision() && self.has_same_doors(world)
    }

    pub(super) fn has_same_doors(&self, world: &KnownWorld<'_>) -> bool {
        world.shut_doors().eq(self.shut.iter().copied())
    }

    pub(super) fn new(world: &KnownWorld<'_>) -> Self {
        let shut = Vec::from_iter(world.shut_doors());
        let (map, size) = (world.map, world.map.size());
        let (mut forward, mut backward) = (Graph::new(size), Graph::new(size));
        let mut link = |from, to, steps| {
            forward.link(from, to, steps);
            backward.link(to, from, steps);
        };
        for from in size.cells().filter(|&cell| map.is_floor(cell)) {
            for (to, step) in world.timeless_moves(from).filter_map(|step| Some((step.to?, step))) {
                let unseen_cost = u32::from(map.at(to) == Ground::Unseen);
                link(from, to, step.ticks + unseen_cost + DROP_RISK_COST * u32::from(step.drops));
            }
        }
        let (mut openers, mut doors) = (Vec::new(), CellSet::NONE);
        for (controls, doorways) in world.door_groups() {
            let shut = Vec::from_iter(doorways.iter().copied().filter(|door| shut.contains(door)));
            for &door in &shut {
                for &control in &controls {
                    let steps = door_cost(control, door);
                    map.access_cells(control).for_each(|stand| link(stand, door, steps));
                }
            }
            doors.extend(doorways);
            openers.push(Opener { controls, shut });
        }
        let unsafe_floor: CellSet =
            map.cells_of(Ground::is_floor).filter(|&cell| !map.is_safe(cell)).collect();
        let mut near_unsafe = unsafe_floor.clone();
        near_unsafe.spread(&CellSet::ALL, size.rows as usize);
        Self {
            revision: map.revision(),
            shut,
            openers,
            doors,
            has_reactive_floor: world.has_reactive_floor(),
            forward,
            backward,
            fields: Grid::from_fn(size, |_| OnceLock::new()),
            passes: OnceLock::new(),
            near_unsafe,
            unsafe_floor,
        }
    }

    #[inline]
    fn fields(&self, cell: Cell) -> &CellFields {
        self.fields[cell].get_or_init(Box::default)
    }

    /// The steps from a floor cell to every other.
    #[inline]
    pub(super) fn from(&self, cell: Cell) -> &DistanceField {
        self.fields(cell).from.get_or_init(|| self.forward.shortest_paths([cell].into_iter()))
    }

    /// The steps from every cell to where a builder can use what is on `cell`.
    #[inline]
    pub(super) fn to(&self, world: &KnownWorld<'_>, cell: Cell) -> &DistanceField {
        self.fields(cell).to.get_or_init(|| self.backward.shortest_paths(approaches(world, cell)))
    }

    /// The steps that a piece travels to a floor cell, if it may be passed on the way.
    pub(super) fn relay_to(
        &self,
        world: &KnownWorld<'_>,
        cell: Cell,
        heavy: bool,
    ) -> &DistanceField {
        self.fields(cell).relays[usize::from(heavy)].get_or_init(|| {
            let mut graph = self.backward.clone();
            for pass in self.passes(world).iter().filter(|pass| pass.takes(heavy)) {
                graph.link(pass.to, pass.from, PASS_COST);
            }
            graph.shortest_paths([cell].into_iter())
        })
    }

    /// The passes whose two ends are both safe floor that the crew can reach.
    pub(super) fn passes(&self, world: &KnownWorld<'_>) -> &[Pass] {
        self.passes.get_or_init(|| {
            let is_usable = |cell| world.map.is_safe(cell) && self.is_reachable(world, cell);
            let is_seen = |&cell: &Cell| world.map.at(cell) != Ground::Unseen;
            let origins =
                world.map.safe_floor().iter().filter(is_seen).filter(|&cell| is_usable(cell));
            origins.flat_map(|from| world.passes(from)).filter(|pass| is_usable(pass.to)).collect()
        })
    }

    /// Whether any of the crew can get to a floor cell.
    pub(super) fn is_reachable(&self, world: &KnownWorld<'_>, cell: Cell) -> bool {
        world.map.starts[..world.crew.len()]
            .iter()
            .any(|&start| self.from(start).at(cell) < UNREACHABLE)
    }

    /// Each control that opens a shut door, with the fewest steps from it, through such a door, to
    /// `target`.
    pub(super) fn by_controls(&self, world: &KnownWorld<'_>, target: Cell) -> &[(Cell, u32)] {
        self.fields(target).by_controls.get_or_init(|| {
            let field = self.to(world, target);
            let onward = |control, shut: &[Cell]| {
                let steps = shut.iter().map(|&door| door_cost(control, door) + field.at(door));
                Some((control, steps.min().filter(|&steps| steps < UNREACHABLE)?))
            };
            let each = self.openers.iter().flat_map(|Opener { controls, shut }| {
                controls.iter().filter_map(move |&control| onward(control, shut))
            });
            each.collect()
        })
    }
}

fn door_cost(control: Cell, door: Cell) -> u32 {
    DOOR_COST + u32::from(control.manhattan(door))
}

/// The cells from which a builder can get what is on `cell`. They need not stop on unsafe floor: a
/// piece on ice can be grabbed during a slide that begins far away.
pub(super) fn approaches(world: &KnownWorld<'_>, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
    let is_slick = |cell| world.footing(cell, 0).is_slick();
    let run_up = move |dir| {
        line(cell, dir).find(|&far| !is_slick(far)).filter(|&far| world.map.is_floor(far))
    };
    let run_ups = Dir::STRAIGHT.into_iter().filter(move |_| is_slick(cell)).filter_map(run_up);
    let sides = world.map.sides(cell).filter(move |_| !world.map.is_safe(cell));
    world.map.is_floor(cell).then_some(cell).into_iter().chain(sides).chain(run_ups)
}
