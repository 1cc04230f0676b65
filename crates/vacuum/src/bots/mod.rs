//! The vacuum's built-in bots: one driver, and the strategies that choose where it goes.

mod chart;
mod search;
mod tour;

use baldosa_core::scene::Scene;
use baldosa_core::{Cell, Dir, Player, Rng, Seat};

use crate::room::MAX_DIRT;
use crate::rules::{Action, Vacuum};
use crate::view::View;
use chart::Chart;
use search::Search;
use tour::Tour;

pub(crate) const NAMES: &[&str] = &["random", "dirtiest", "nearest", "planner"];
/// A route this long is not sought again for each of the cat's paw prints.
const LONG_ROUTE: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Strategy {
    Random,
    Dirtiest,
    Nearest,
    Planner,
    /// Leaves the driving to a person.
    Manual,
}

impl Strategy {
    /// In the order of the catalog's names, then by hand.
    const ALL: [Self; 5] =
        [Self::Random, Self::Dirtiest, Self::Nearest, Self::Planner, Self::Manual];

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|strategy| strategy.name() == Some(name))
    }

    pub(crate) fn name(self) -> Option<&'static str> {
        NAMES.get(self as usize).copied()
    }
}

pub(crate) struct Driver {
    pub(crate) strategy: Strategy,
    chart: Chart,
    search: Search,
    tour: Tour,
    /// The cells still to enter, the next one last.
    route: Vec<Cell>,
    /// Where the route expects the vacuum to be.
    expected: Cell,
    rng: Rng,
}

impl Driver {
    pub(crate) fn new(strategy: Strategy, rng: Rng) -> Self {
        let (chart, search, tour) = Default::default();
        Self { strategy, chart, search, tour, route: Vec::new(), expected: Cell::default(), rng }
    }

    pub(crate) fn switch(&mut self) {
        self.strategy = Strategy::ALL[(self.strategy as usize + 1) % Strategy::ALL.len()];
        self.route.clear();
    }

    /// Takes in this tick's view, and gives up a route that it has outdated.
    pub(crate) fn look(&mut self, view: &View<'_>) {
        let news = self.chart.update(view);
        let news = news && (view.setup.sight.is_some() || self.route.len() < LONG_ROUTE);
        let blocked = view.cat().is_some_and(|cat| self.route.last() == Some(&cat));
        self.tour.wait_a_tick();
        if news || blocked || view.vacuum != self.expected {
            self.route.clear();
        }
    }

    /// The next move by the driver's own strategy.
    pub(crate) fn drive(&mut self, view: &View<'_>) -> Action {
        match self.strategy {
            Strategy::Random => Action::Move(self.rng.pick(&Dir::ALL)),
            _ if self.strategy == Strategy::Manual || view.bag_is_full() => Action::Wait,
            _ => {
                if self.route.is_empty() {
                    self.route =
                        self.route_to_dirt(view).or_else(|| self.explore(view)).unwrap_or_default();
                }
                self.follow_route(view)
            }
        }
    }

    /// The next move toward `goal`, or `None` once the vacuum is there or cannot get there.
    pub(crate) fn lead_to(&mut self, goal: Cell, view: &View<'_>) -> Option<Action> {
        if goal == view.vacuum {
            return None;
        }
        if self.route.first() != Some(&goal) {
            let mut way =
                |avoid| self.search.route(&self.chart, view.vacuum, avoid, |cell| cell == goal);
            self.route = way(view.cat()).or_else(|| way(None))?;
        }
        Some(self.follow_route(view))
    }

    fn follow_route(&mut self, view: &View<'_>) -> Action {
        let next = self.route.pop_if(|&mut next| !view.bag_is_full() && Some(next) != view.cat());
        self.expected = next.unwrap_or(view.vacuum);
        let dir = Dir::ALL.into_iter().find(|&dir| Some(view.vacuum.step(dir)) == next);
        dir.map_or(Action::Wait, Action::Move)
    }

    fn route_to_dirt(&mut self, view: &View<'_>) -> Option<Vec<Cell>> {
        let Self { chart, search, .. } = self;
        let (from, cat) = (view.vacuum, view.cat());
        if self.strategy == Strategy::Planner
            && let Some(stop) = self.tour.next_stop(chart, search, from, &mut self.rng)
            && let Some(route) = search.route(chart, from, cat, |cell| cell == stop)
        {
            return Some(route);
        }
        let highest = if self.strategy == Strategy::Dirtiest { MAX_DIRT } else { 1 };
        (1..=highest)
            .rev()
            .filter(|&level| chart.has_dirt_of(level))
            .find_map(|level| search.route(chart, from, cat, |cell| chart.dirt(cell) >= level))
    }

    /// A route to the nearest cell not yet seen. When all are, the cat has been at work out of
    /// sight, and the rounds begin again.
    fn explore(&mut self, view: &View<'_>) -> Option<Vec<Cell>> {
        view.setup.sight?;
        let chart = &self.chart;
        let route =
            self.search.route(chart, view.vacuum, view.cat(), |cell| chart.is_unchecked(cell));
        if route.is_none() && view.cat().is_none() {
            self.chart.doubt_all(view);
        }
        route
    }
}

impl Player<Vacuum> for Driver {
    fn act(&mut self, view: &View<'_>, _: Seat) -> Action {
        if self.strategy != Strategy::Random {
            self.look(view);
        }
        self.drive(view)
    }

    fn annotate(&self, view: &View<'_>, _: Seat, scene: &mut Scene) {
        if let Some(&target) = self.route.first().filter(|_| self.strategy == Strategy::Dirtiest) {
            crate::scene::mark_target(scene, view, target);
        }
    }
}
