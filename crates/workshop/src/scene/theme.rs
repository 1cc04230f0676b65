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
            pit: Tile::new("chasm", ["░░", "~~"], Color(0x585858)).on(Color(0x000000)),
        },
        Self {
            name: "village",
            floors: [Color(0x30281c), Color(0x382f21)],
            wall: Color(0x87875f),
            obstacle: Tile::new("hay", ["∩∩", "^^"], Color(0xd7c25f)),
            pit: WATER,
        },
    ];

    /// The tile of any ground but a rack, whose look is its piece's.
    pub(super) fn tile(&self, ground: Ground, cell: Cell) -> Tile {
        let shade = (cell.row + cell.col) as usize % 2;
        match ground {
            Ground::Floor | Ground::Rack(_) => {
                Tile::new("floor", ["  "; 2], Color::FAINT).on(self.floors[shade])
            }
            Ground::Site(_) => Tile::new("site", ["· ", ". "], Color(0x5f5faf)).on(SITE),
            Ground::Outside => Tile::new("outside", ["  "; 2], Color::FAINT),
            Ground::Wall => Tile::new("wall", ["██", "%%"], self.wall),
            Ground::Obstacle => self.obstacle.on(self.floors[shade]),
            Ground::Pit => self.pit,
            Ground::Counter => {
                Tile::new("counter", ["╥╥", "TT"], Color(0xf0e0c0)).on(Color(0x875f00))
            }
            Ground::Bin => Tile::new("bin", ["\\/"; 2], Color::TEXT).on(Color(0x4e4e4e)),
            Ground::Bell => Tile::new("bell", ["Ω)", "A)"], Color::NOTICE).on(Color(0x4e3c10)),
        }
    }
}
