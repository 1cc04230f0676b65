//! The scripted partners of the cooperation benchmark. Each is `crew` with one habit.
//!
//! Published results depend on how they play, so a change here changes the benchmark.

use baldosa_core::{Cell, Rng};

use super::distance_map::UNREACHABLE;
use super::forecast::Forecast;
use super::navigation::go;
use super::task::{Source, Task};
use crate::action::Action;
use crate::builder::{Builder, Hands};
use crate::limits::{MAX_CREW, TICKS_PER_SECOND};
use crate::map::Ground;
use crate::piece::{Material, PieceKind};
use crate::world::UseEffect;

/// The names of those to train with, and of those that are held out for testing.
pub(crate) const PARTNERS: [&[&str]; 2] = [
    &["slow", "wood-only", "supplier", "blocker", "follower"],
    &["loner", "placer", "sloppy", "napper"],
];

/// `blocker` and `napper` work for this long, and then do not for as long.
const SHIFT_TICKS: u32 = 4 * TICKS_PER_SECOND;
/// Near its slot, `sloppy` lets go of a piece on one action in this many.
const SLOPPY_ODDS: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Habit {
    Slow,
    WoodOnly,
    Supplier,
    Blocker,
    Follower,
    Loner,
    Placer,
    Sloppy,
    Napper,
}

impl Habit {
    pub(super) fn named(name: &str) -> Option<Self> {
        use Habit::*;
        let all = [Slow, WoodOnly, Supplier, Blocker, Follower, Loner, Placer, Sloppy, Napper];
        PARTNERS.concat().into_iter().zip(all).find(|&(known, _)| known == name).map(|(_, it)| it)
    }

    /// The fewest ticks from one action to the next.
    pub(super) fn pace(self) -> u32 {
        if self == Self::Slow { 4 } else { 2 }
    }

    /// Whether it goes for a piece that belongs on `handle`, or that is only to be cleared away.
    /// It does what no mate could reach, whatever its habit, so that the level can be won.
    pub(super) fn fetches(
        self,
        forecast: &Forecast<'_>,
        kind: PieceKind,
        source: Source,
        handle: Option<Cell>,
    ) -> bool {
        let is_willing = match (self, source) {
            (Self::WoodOnly, _) => kind.material == Material::Wood,
            (Self::Supplier, Source::Rack(_)) => !kind.heavy,
            (Self::Placer, Source::Rack(_)) | (Self::Sloppy, Source::Placed(_)) => false,
            (Self::Loner, _) => return !matches!(source, Source::Loose(_)),
            (Self::Supplier | Self::Follower, _) => false,
            _ => true,
        };
        let place = if let Source::Loose(_) = source { handle } else { None };
        is_willing || !can_mate_reach(forecast, place.unwrap_or(source.cell()))
    }

    /// The action that the habit puts in the place of the usual one, if any. `tasks` has every
    /// seat's.
    pub(super) fn action(
        self,
        forecast: &Forecast<'_>,
        tasks: &[Option<Task>; MAX_CREW],
        rng: &mut Rng,
    ) -> Option<Action> {
        let (world, me, task) = (&forecast.world, forecast.me(), tasks[forecast.seat.index]);
        let is_off_duty = world.time / SHIFT_TICKS % 2 == 1 && world.map.is_safe(me.cell);
        let is_mate_waiting = || super::controls::is_needed(forecast);
        let decision = match (self, task) {
            (Self::Napper, _) if is_off_duty => return Some(Action::Wait),
            (Self::Blocker, None | Some(Task::Fetch { .. })) if is_off_duty => {
                let (goal, _) =
                    forecast.others().find_map(|(seat, _)| tasks[seat]?.target(world))?;
                let blocks =
                    |pose: &Builder, _| world.map.access_cells(goal).any(|it| it == pose.cell);
                go(forecast, goal, blocks, Action::Wait)
            }
            (Self::Follower, None) if !is_mate_waiting() => {
                let (_, mate) = forecast.others().next()?;
                go(forecast, mate.cell, |pose, _| pose.cell.manhattan(mate.cell) == 2, Action::Wait)
            }
            (Self::Supplier, Some(Task::Deliver(slot)))
                if matches!(me.hands, Hands::Carrying(_)) =>
            {
                let handle =
                    Some(world.slots[slot].handle).filter(|&it| can_mate_reach(forecast, it))?;
                let is_by_site = |cell: Cell| {
                    world.map.sides(cell).any(|side| world.map.at(side) == world.map.at(handle))
                };
                let drops = |pose: &Builder, _| {
                    world.map.at(pose.cell) == Ground::Floor
                        && is_by_site(pose.cell)
                        && world.use_effect(pose) == Some(UseEffect::Drop)
                };
                go(forecast, handle, drops, Action::Use)
            }
            (Self::Sloppy, Some(Task::Deliver(slot)))
                if me.cell.manhattan(world.slots[slot].handle) <= 1
                    && world.use_effect(me) == Some(UseEffect::SetDown)
                    && rng.one_in(SLOPPY_ODDS) =>
            {
                Some(Action::Use.into())
            }
            _ => None,
        };
        decision.map(|decision| decision.action)
    }
}

fn can_mate_reach(forecast: &Forecast<'_>, cell: Cell) -> bool {
    forecast.others().any(|(_, mate)| forecast.distance(mate.cell, cell) < UNREACHABLE)
}
