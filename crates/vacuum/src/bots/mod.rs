//! The vacuum's built-in bots: one driver, and the strategies that choose where it goes.

mod annealer;
mod distances;
mod exact;
mod known_map;
mod search;
mod tour;

use baldosa_core::scene::Scene;
use baldosa_core::{Cell, Dir, Player, Review, Rng, Seat};

use crate::review;
use crate::room::MAX_DIRT;
use crate::rules::{Action, Vacuum};
use crate::settings::FullBag;
use crate::view::View;
use known_map::KnownMap;
use search::Search;
use tour::Tour;

pub(crate) const NAMES: &[&str] = &["random", "dirtiest", "nearest", "planner"];
/// A route of at least this length is kept when the cat adds dirt, because it is costly to find.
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
    /// The strategies in the order of `NAMES`, followed by `Manual`.
    const ALL: [Self; 5] =
        [Self::Random, Self::Dirtiest, Self::Nearest, Self::Planner, Self::Manual];

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|strategy| strategy.name() == Some(name))
    }

    pub(crate) fn name(self) -> Option<&'static str> {
        NAMES.get(self as usize).copied()
    }

    /// Whether it is a bot that looks for the dirt.
    pub(crate) fn plans(self) -> bool {
        !matches!(self, Self::Random | Self::Manual)
    }
}

pub(crate) struct Driver {
    pub(crate) strategy: Strategy,
    map: KnownMap,
    search: Search,
    tour: Tour,
    /// The cells still to enter, in reverse order so that the next one can be popped.
    route: Vec<Cell>,
    /// Where the route expects the vacuum to be.
    expected: Cell,
    /// Whether it empties a bag that would otherwise wait for a person.
    empties_bag: bool,
    rng: Rng,
}

impl Driver {
    pub(crate) fn new(strategy: Strategy, rng: Rng) -> Self {
        let (map, search, tour) = Default::default();
        let (route, expected, empties_bag) = Default::default();
        Self { strategy, map, search, tour, route, expected, empties_bag, rng }
    }

    pub(crate) fn switch(&mut self) {
        self.strategy = Strategy::ALL[(self.strategy as usize + 1) % Strategy::ALL.len()];
        self.route.clear();
    }

    /// Updates the map from this tick's view, and drops the route if it is out of date.
    pub(crate) fn observe(&mut self, view: &View<'_>) {
        let changed = self.map.update(view);
        let changed = changed && (view.config.sight.is_some() || self.route.len() < LONG_ROUTE);
        let blocked = view.cat().is_some_and(|cat| self.route.last() == Some(&cat));
        self.tour.pay_debt();
        if changed || blocked || view.vacuum != self.expected {
            self.route.clear();
        }
    }

    /// Returns the next action of the driver's strategy.
    pub(crate) fn drive(&mut self, view: &View<'_>) -> Action {
        match self.strategy {
            Strategy::Manual => Action::Wait,
            _ if view.can_clean() => Action::Clean,
            Strategy::Random => Action::Move(self.rng.pick(view.config.directions.all())),
            _ if view.bag_is_full() => Action::Wait,
            _ => {
                if self.route.is_empty() {
                    self.route =
                        self.route_to_dirt(view).or_else(|| self.explore(view)).unwrap_or_default();
                }
                self.follow_route(view)
            }
        }
    }

    /// Returns the next move toward `goal`, or `None` if the vacuum is there or cannot get there.
    pub(crate) fn move_toward(&mut self, goal: Cell, view: &View<'_>) -> Option<Action> {
        if goal == view.vacuum {
            return None;
        }
        if self.route.first() != Some(&goal) {
            let mut route_avoiding =
                |avoid| self.search.route(&self.map, view.vacuum, avoid, |cell| cell == goal);
            self.route = route_avoiding(view.cat()).or_else(|| route_avoiding(None))?;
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
        let Self { map, search, .. } = self;
        let (from, cat) = (view.vacuum, view.cat());
        if self.strategy == Strategy::Planner
            && let Some(stop) = self.tour.next_stop(map, search, from, &mut self.rng)
            && let Some(route) = search.route(map, from, cat, |cell| cell == stop)
        {
            return Some(route);
        }
        let highest = if self.strategy == Strategy::Dirtiest { MAX_DIRT } else { 1 };
        (1..=highest)
            .rev()
            .filter(|&level| map.has_dirt_of(level))
            .find_map(|level| search.route(map, from, cat, |cell| map.dirt(cell) >= level))
    }

    /// Finds a route to the nearest unchecked cell. If there is none, the cat must have left dirt
    /// out of sight, so a new round of exploration starts.
    fn explore(&mut self, view: &View<'_>) -> Option<Vec<Cell>> {
        view.config.sight?;
        let map = &self.map;
        let route = self.search.route(map, view.vacuum, view.cat(), |cell| map.is_unchecked(cell));
        if route.is_none() && view.cat().is_none() {
            self.map.restart_exploration(view);
        }
        route
    }
}

impl Player<Vacuum> for Driver {
    fn act(&mut self, view: &View<'_>, _: Seat) -> Action {
        if self.strategy != Strategy::Random {
            self.observe(view);
        }
        if self.empties_bag && view.config.full_bag == FullBag::Manual && view.bag_is_full() {
            return Action::Empty;
        }
        self.drive(view)
    }

    fn on_watched(&mut self) {
        self.empties_bag = true;
    }

    fn annotate(&self, view: &View<'_>, _: Seat, scene: &mut Scene) {
        if let Some(&target) = self.route.first().filter(|_| self.strategy == Strategy::Dirtiest) {
            crate::scene::mark_target(scene, view, target);
        }
    }

    fn review(&self, view: &View<'_>, _: Seat, review: &mut Review) {
        match self.strategy.name().filter(|_| self.strategy.plans()) {
            Some(bot) => review::withhold_star(bot, review),
            None => review::explain_flat_battery(view, review),
        }
    }
}
