//! The look of each scene's floor and walls.

use baldosa_core::Cell;
use baldosa_core::scene::{Color, Tile};

use crate::level::Ground;

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Theme {
    pub(crate) name: &'static str,
    floors: [Color; 2],
    wall: Color,
    obstacle: Tile,
    pit: Tile,
}

/// Like the walls' colours, it is one that a terminal with 256 colours has too.
pub(super) const SITE: Color = Color(0x00005f);
const WATER: Tile = Tile::new("water", ["≈≈", "~~"], Color(0x5fafd7)).on(Color(0x005f87));

const CHASM: Tile = Tile::new("chasm", ["░░", "__"], Color(0x585858)).on(Color(0x000000));

impl Theme {
    pub(crate) const ALL: &[Self] = &[
        Self {
            name: "forest",
            floors: [Color(0x1c2c18), Color(0x22341c)],
            wall: Color(0x005f00),
            obstacle: Tile::new("tree", ["♣♣", "^^"], Color(0x6fbf4f)),
            pit: WATER,
        },
        Self {
            name: "cave",
            floors: [Color(0x221e28), Color(0x292430)],
            wall: Color(0x5f5f87),
            obstacle: Tile::new("rock", ["▲▲", "^^"], Color(0x9a8fb0)),
            pit: CHASM,
        },
        Self {
            name: "village",
            floors: [Color(0x30281c), Color(0x382f21)],
            wall: Color(0x87875f),
            obstacle: Tile::new("hay", ["∩∩", "^^"], Color(0xd7c25f)),
            pit: WATER,
        },
        Self {
            name: "desert",
            floors: [Color(0x402e14), Color(0x483418)],
            wall: Color(0xaf8700),
            obstacle: Tile::new("cactus", ["ΨΨ", "^^"], Color(0x5faf5f)),
            pit: WATER,
        },
        Self {
            name: "volcano",
            floors: [Color(0x261a1a), Color(0x2e1f1e)],
            wall: Color(0x870000),
            obstacle: Tile::new("basalt", ["▲▲", "^^"], Color(0xaf5f5f)),
            pit: CHASM,
        },
        Self {
            name: "glacier",
            floors: [Color(0x26343e), Color(0x2c3c48)],
            wall: Color(0xd7d7ff),
            obstacle: Tile::new("fir", ["♠♠", "^^"], Color(0xffffff)),
            pit: WATER,
        },
        Self {
            name: "factory",
            floors: [Color(0x242628), Color(0x2c2e30)],
            wall: Color(0x5f8787),
            obstacle: Tile::new("machine", ["╬╬", "^^"], Color(0x87afaf)),
            pit: CHASM,
        },
        Self {
            name: "vault",
            floors: [Color(0x2c2238), Color(0x342842)],
            wall: Color(0x5f00af),
            obstacle: Tile::new("pillar", ["ΠΠ", "^^"], Color(0xd7af5f)),
            pit: WATER,
        },
        Self {
            name: "foundry",
            floors: [Color(0x2a2220), Color(0x332925)],
            wall: Color(0xaf5f00),
            obstacle: Tile::new("furnace", ["ΦΦ", "^^"], Color(0xff8700)),
            pit: CHASM,
        },
    ];

    pub(crate) fn floor(&self, cell: Cell) -> Color {
        self.floors[(cell.row + cell.col) as usize % 2]
    }

    /// Racks and hazards have looks of their own, and get plain floor here.
    pub(super) fn tile(&self, ground: Ground, cell: Cell) -> Tile {
        match ground {
            Ground::Floor | Ground::Rack(_) | Ground::Tricky(_) | Ground::Fitting(_) => {
                Tile::new("floor", ["  "; 2], Color::FAINT).on(self.floor(cell))
            }
            Ground::Unseen => Tile::new("dark", [" ·", " ,"], Color(0x303030)).on(Color(0x000000)),
            Ground::Site(_) => Tile::new("site", ["· ", ". "], Color(0x5f5faf)).on(SITE),
            Ground::Outside => Tile::new("outside", ["  "; 2], Color::FAINT),
            Ground::Wall => Tile::new("wall", ["██", "%%"], self.wall),
            Ground::Obstacle => self.obstacle.on(self.floor(cell)),
            Ground::Pit => self.pit,
            Ground::Counter => {
                Tile::new("counter", ["╥╥", "TT"], Color(0xf0e0c0)).on(Color(0x875f00))
            }
            Ground::Bin => Tile::new("bin", ["\\/"; 2], Color::TEXT).on(Color(0x4e4e4e)),
            Ground::Bell => Tile::new("bell", ["Ω)", "A)"], Color::NOTICE).on(Color(0x4e3c10)),
        }
    }
}
