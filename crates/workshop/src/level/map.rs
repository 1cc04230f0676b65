//! The floor plan: what stands on each cell, and how builders get about on it.

use baldosa_core::{Cell, Diagnostic, Grid, Message, Size, msg};

use super::table::{Picture, Source};
use super::{MAX_SITE_CELLS, Rack};
use crate::{MAX_CREW, hazards};

pub(crate) const MAX_SIZE: Size = Size::new(48, 64);
/// The symbols of the sites, in order.
pub(super) const SITES: [(u8, &str); 4] = [(0, "A"), (1, "B"), (2, "C"), (3, "D")];
pub(super) const SYMBOLS: [(Ground, char); 8] = [
    (Ground::Floor, '.'),
    (Ground::Wall, '#'),
    (Ground::Obstacle, '^'),
    (Ground::Pit, '_'),
    (Ground::Counter, '='),
    (Ground::Bin, '%'),
    (Ground::Bell, '!'),
    (Ground::Outside, ' '),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ground {
    Floor,
    Site(u8),
    Outside,
    Wall,
    /// A wall with the look of its scene: a tree, a rock, a barrel.
    Obstacle,
    Pit,
    Counter,
    Bin,
    Bell,
    /// By its place among the level's racks.
    Rack(u8),
}

impl Ground {
    #[inline]
    pub(crate) fn is_floor(self) -> bool {
        matches!(self, Self::Floor | Self::Site(_))
    }

    /// Whether a thrown piece passes over it.
    #[inline]
    pub(crate) fn is_low(self) -> bool {
        self.is_floor() || matches!(self, Self::Pit | Self::Counter)
    }

    /// Whether `use` acts on it.
    pub(crate) fn is_fixture(self) -> bool {
        matches!(self, Self::Counter | Self::Bin | Self::Bell | Self::Rack(_))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Map {
    ground: Grid<Ground>,
    fixtures: Vec<Cell>,
    /// One for each seat.
    pub(crate) starts: Vec<Cell>,
}

impl Map {
    pub(super) fn read(
        picture: &Picture,
        racks: &[Rack],
        plans: &mut [hazards::Plan],
        source: &dyn Source,
    ) -> Self {
        let fault = |code, message, cell| {
            source.report(Diagnostic::error(code, message).at(picture.span(cell)).on([cell]))
        };
        let mut starts = [None; MAX_CREW];
        let ground = Grid::from_fn(picture.symbols.size(), |cell| {
            let symbol = picture.symbols[cell];
            if let Some(ground) = fixed_ground(symbol, racks) {
                return ground;
            }
            if let Some(start) =
                symbol.to_digit(10).and_then(|n| starts.get_mut((n as usize).checked_sub(1)?))
            {
                if start.replace(cell).is_some() {
                    fault(
                        "duplicate-start",
                        msg!("workshop-duplicate-start", seat = symbol.to_string()),
                        cell,
                    );
                }
            } else if let Some(plan) =
                plans.iter_mut().find(|plan| plan.about.symbols.contains(symbol))
            {
                plan.cells.push((cell, symbol));
                if plan.cells.len() == plan.about.most + 1 {
                    let message = msg!(
                        "workshop-too-many",
                        symbol = symbol.to_string(),
                        most = plan.about.most
                    );
                    fault("too-large", message, cell);
                }
            } else {
                fault("unknown-symbol", unknown_symbol(symbol), cell);
            }
            Ground::Floor
        });

        if let Some(gap) = starts.iter().position(Option::is_none)
            && let Some(&beyond) = starts[gap..].iter().flatten().next()
        {
            fault("too-few-starts", msg!("workshop-missing-start", seat = gap + 1), beyond);
        }
        let mut sites = ground.iter().filter(|(_, ground)| matches!(ground, Ground::Site(_)));
        if let Some((cell, _)) = sites.nth(MAX_SITE_CELLS) {
            fault("too-large", msg!("workshop-sites-too-large", most = MAX_SITE_CELLS), cell);
        }
        drop(sites);
        let fixtures = ground.size().cells().filter(|&cell| ground[cell].is_fixture()).collect();
        Self { ground, fixtures, starts: starts.into_iter().flatten().collect() }
    }

    pub(crate) fn size(&self) -> Size {
        self.ground.size()
    }

    #[inline]
    pub(crate) fn at(&self, cell: Cell) -> Ground {
        self.ground.get(cell).copied().unwrap_or(Ground::Outside)
    }

    #[inline]
    pub(crate) fn is_floor(&self, cell: Cell) -> bool {
        self.at(cell).is_floor()
    }

    /// The floor cells that share a side with `cell`.
    pub(crate) fn sides(&self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        cell.neighbours().into_iter().filter(|&side| self.is_floor(side))
    }

    /// The cells of the racks, counters, bins and bells that are `wanted`.
    pub(crate) fn fixtures(&self, wanted: impl Fn(Ground) -> bool) -> impl Iterator<Item = Cell> {
        self.fixtures.iter().copied().filter(move |&cell| wanted(self.at(cell)))
    }

    /// Whether one floor cell is at most two steps from another: the reach of a heavy piece.
    #[inline]
    pub(crate) fn within_two_steps(&self, a: Cell, b: Cell) -> bool {
        match a.manhattan(b) {
            0 | 1 => true,
            2 => self.sides(a).any(|between| between.manhattan(b) == 1),
            _ => false,
        }
    }
}

fn fixed_ground(symbol: char, racks: &[Rack]) -> Option<Ground> {
    let plain = SYMBOLS.iter().find(|&&(_, own)| own == symbol).map(|&(ground, _)| ground);
    let site = || {
        SITES.iter().find(|(_, name)| name.starts_with(symbol)).map(|&(site, _)| Ground::Site(site))
    };
    let rack =
        || racks.iter().position(|rack| rack.symbol == symbol).map(|rack| Ground::Rack(rack as u8));
    plain.or_else(site).or_else(rack)
}

fn unknown_symbol(symbol: char) -> Message {
    if symbol.is_ascii_lowercase() {
        return msg!("workshop-undefined-rack", symbol = symbol.to_string());
    }
    let plain = SYMBOLS.iter().filter(|(_, own)| *own != ' ').map(|(_, own)| own.to_string());
    let others =
        ["1-4", "A-D", "a-z"].into_iter().chain(hazards::ROSTER.map(|about| about.symbols));
    let known = plain.chain(others.map(str::to_owned)).collect::<Vec<_>>().join(" ");
    msg!("workshop-unknown-symbol", symbol = symbol.to_string(), known = known)
}
