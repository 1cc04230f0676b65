//! The look of each scene's floor and walls.

use baldosa_core::scene::{Color, Sprite, Stack, Tile};
use baldosa_core::{Cell, Dir, Region, msg};

use crate::map::{Ground, Map, SymbolRole};

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Theme {
    pub(crate) name: &'static str,
    art: Art,
    floors: [Color; 2],
    wall: Color,
    obstacle: Tile,
    pit: Tile,
}

/// The names of a scene's own sprites.
#[derive(Debug, PartialEq, Eq)]
struct Art {
    floors: [&'static str; 2],
    detail: &'static str,
    wall: &'static str,
    wall_face: &'static str,
    outside: &'static str,
    outside_detail: &'static str,
    island: &'static str,
}

macro_rules! art_of {
    ($scene:literal) => {
        Art {
            floors: [concat!($scene, "-floor"), concat!($scene, "-floor-2")],
            detail: concat!($scene, "-detail"),
            wall: concat!($scene, "-wall"),
            wall_face: concat!($scene, "-wall-face"),
            outside: concat!($scene, "-outside"),
            outside_detail: concat!($scene, "-outside-detail"),
            island: concat!($scene, "-island"),
        }
    };
}

/// The colour of sites. Like the walls' colours, it is in the 256-colour terminal palette.
pub(crate) const SITE: Color = Color(0x00005f);
const WATER: Tile = Tile::new("water", ["≈≈", "~~"], Color(0x5fafd7)).on(Color(0x005f87));
const CHASM: Tile = Tile::new("chasm", ["░░", "__"], Color(0x585858)).on(Color(0x000000));

impl Theme {
    pub(crate) const ALL: &[Self] = &[
        Self {
            name: "forest",
            art: art_of!("forest"),
            floors: [Color(0x1c2c18), Color(0x22341c)],
            wall: Color(0x005f00),
            obstacle: Tile::new("forest-obstacle", ["♣♣", "^^"], Color(0x6fbf4f)),
            pit: WATER,
        },
        Self {
            name: "cave",
            art: art_of!("cave"),
            floors: [Color(0x221e28), Color(0x292430)],
            wall: Color(0x5f5f87),
            obstacle: Tile::new("cave-obstacle", ["▲▲", "^^"], Color(0x9a8fb0)),
            pit: CHASM,
        },
        Self {
            name: "village",
            art: art_of!("village"),
            floors: [Color(0x30281c), Color(0x382f21)],
            wall: Color(0x87875f),
            obstacle: Tile::new("village-obstacle", ["∩∩", "^^"], Color(0xd7c25f)),
            pit: WATER,
        },
        Self {
            name: "desert",
            art: art_of!("desert"),
            floors: [Color(0x402e14), Color(0x483418)],
            wall: Color(0xaf8700),
            obstacle: Tile::new("desert-obstacle", ["ΨΨ", "^^"], Color(0x5faf5f)),
            pit: WATER,
        },
        Self {
            name: "volcano",
            art: art_of!("volcano"),
            floors: [Color(0x261a1a), Color(0x2e1f1e)],
            wall: Color(0x870000),
            obstacle: Tile::new("volcano-obstacle", ["▲▲", "^^"], Color(0xaf5f5f)),
            pit: CHASM,
        },
        Self {
            name: "glacier",
            art: art_of!("glacier"),
            floors: [Color(0x26343e), Color(0x2c3c48)],
            wall: Color(0xd7d7ff),
            obstacle: Tile::new("glacier-obstacle", ["♠♠", "^^"], Color(0xffffff)),
            pit: WATER,
        },
        Self {
            name: "factory",
            art: art_of!("factory"),
            floors: [Color(0x242628), Color(0x2c2e30)],
            wall: Color(0x5f8787),
            obstacle: Tile::new("factory-obstacle", ["╬╬", "^^"], Color(0x87afaf)),
            pit: CHASM,
        },
        Self {
            name: "vault",
            art: art_of!("vault"),
            floors: [Color(0x2c2238), Color(0x342842)],
            wall: Color(0x5f00af),
            obstacle: Tile::new("vault-obstacle", ["ΠΠ", "^^"], Color(0xd7af5f)),
            pit: WATER,
        },
        Self {
            name: "foundry",
            art: art_of!("foundry"),
            floors: [Color(0x2a2220), Color(0x332925)],
            wall: Color(0xaf5f00),
            obstacle: Tile::new("foundry-obstacle", ["ΦΦ", "^^"], Color(0xff8700)),
            pit: CHASM,
        },
    ];

    pub(crate) fn region(&self) -> Region {
        Region { name: msg!("workshop-scene", scene = self.name), island: self.art.island }
    }

    /// Bare floor, in the shade of any wall above it.
    fn floor(&self, map: &Map, cell: Cell) -> Tile {
        let shade = (cell.row + cell.col) as usize % 2;
        let floor = Tile::new(self.art.floors[shade], ["  "; 2], Color::FAINT);
        let is_shaded = matches!(map.at(cell.step(Dir::Up)), Ground::Wall | Ground::Rack(_));
        floor
            .on(self.floors[shade])
            .with_sprites(floor.sprites.extended(is_shaded.then_some("shade")))
    }

    /// The tile of a cell. Racks and hazards get plain floor here, and are drawn over it.
    pub(crate) fn tile(&self, map: &Map, cell: Cell) -> Tile {
        let (art, ground, floor) = (&self.art, map.at(cell), self.floor(map, cell));
        let beside = |dir| map.at(cell.step(dir));
        let edge = |name| {
            Sprite::new(name).on_sides(|dir| beside(dir) != ground && beside(dir) != Ground::Unseen)
        };
        let fixture = |sprite, glyphs, color, background| {
            Tile::new(sprite, glyphs, color).on(Color(background)).over(floor.sprites)
        };
        match ground {
            Ground::Floor => {
                floor.with_sprites(floor.sprites.extended(cell.is_one_in(11).then_some(art.detail)))
            }
            Ground::Rack(_) | Ground::HazardFloor(_) | Ground::HazardSolid(_) => floor,
            Ground::Unseen => Tile::new("dark", [" ·", " ,"], Color(0x303030)).on(Color(0x000000)),
            Ground::Site(_) => {
                Tile::new("site", ["· ", ". "], Color(0x5f5faf)).on(SITE).and(edge("site-edge"))
            }
            Ground::Outside => Tile::new(art.outside, ["  "; 2], Color::FAINT).with_sprites(
                Stack::of(art.outside).extended(cell.is_one_in(5).then_some(art.outside_detail)),
            ),
            Ground::Wall => {
                let face = (beside(Dir::Down) != Ground::Wall).then_some(art.wall_face);
                let sprites = Stack::of(art.wall).extended(face).and(edge("wall-edge"));
                Tile::new(art.wall, ["██", "%%"], self.wall).with_sprites(sprites)
            }
            Ground::Obstacle => {
                Tile { background: floor.background, ..self.obstacle }.over(floor.sprites)
            }
            Ground::Pit => self.pit.and(Sprite::new("bank").on_sides(|dir| {
                !matches!(beside(dir), Ground::Pit | Ground::Unseen)
                    && beside(dir).role() != Some(SymbolRole::Trap)
            })),
            Ground::Counter => fixture("counter", ["╥╥", "TT"], Color(0xf0e0c0), 0x875f00),
            Ground::Bin => fixture("bin", ["\\/"; 2], Color::TEXT, 0x4e4e4e),
            Ground::Bell => fixture("bell", ["Ω)", "A)"], Color::NOTICE, 0x4e3c10),
        }
    }
}
