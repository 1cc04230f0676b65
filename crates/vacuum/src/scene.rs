//! Builds the vacuum's scene. As text, the board is the room file in colour.

use baldosa_core::scene::{
    Actor, Board, Color, Frame, Layer, Panel, Prompt, Row, Scene, Sprite, Stack, Tile,
};
use baldosa_core::{Cell, Dir, Message, Size, msg};

use crate::room::{self, Furniture, Ground, Layout, MAX_DIRT};
use crate::rules::Action;
use crate::settings::FullBag;
use crate::view::View;

const FLOOR_COLORS: [Color; 2] = [Color(0x1c1c22), Color(0x23232b)];
pub(crate) const VACUUM: Tile =
    Tile::new("vacuum", [room::VACUUM[0]; 2], Color::NIGHT).on(Color(0x5fd7ff));
const CAT: Tile = Tile::new("cat", [room::CAT; 2], Color::NIGHT).on(Color(0xff9fd7));
const UNSEEN: Tile = Tile::new("unseen", ["░░░", ":::"], Color(0x2a2a30)).on(Color::NIGHT);
pub(crate) const UNREACHABLE: Tile =
    Tile::new("unreachable", [">X<"; 2], Color::TEXT).on(Color(0xa83232));
const TARGET: Color = Color(0x2f5fa8);
pub(crate) const LONGEST_SOFA: usize = 8;

pub(crate) fn tile(ground: Ground) -> Tile {
    const SPRITES: [&str; 5] = ["floor", "dirt-1", "dirt-2", "dirt-3", "dirt-4"];
    const COLORS: [u32; 5] = [0x62626e, 0xd7d787, 0xffd75f, 0xff9f3f, 0xff5f5f];
    let glyph = ground.glyph();
    match ground {
        Ground::Floor(dirt) => {
            let level = usize::from(dirt);
            Tile::new(
                SPRITES[level],
                [glyph, if dirt == 0 { " . " } else { glyph }],
                Color(COLORS[level]),
            )
        }
        Ground::Furniture(Furniture::SOLID) => {
            Tile::new("wall", [glyph; 2], Color(0x9a8f84)).on(Color(0x55504b))
        }
        Ground::Furniture(_) => {
            Tile::new("cabinet", [glyph; 2], Color(0xd9a873)).on(Color(0x5f4028))
        }
    }
}

/// The kind of furniture that a cell is drawn as, which is inferred from its characters.
#[derive(Clone, Copy, PartialEq, Eq)]
enum FurnitureKind {
    Wall,
    Table,
    Sofa,
    Cabinet,
}

impl FurnitureKind {
    fn at(cell: Cell, ground_at: &impl Fn(Cell) -> Option<Ground>) -> Option<Self> {
        let strokes = |cell| ground_at(cell).filter(|s| matches!(s, Ground::Furniture(_)));
        let glyph = strokes(cell)?.glyph();
        // `###` is the middle of a sofa if its run ends in a bracket on both sides.
        let ends_in = |dir, end| {
            let row = std::iter::successors(Some(cell), |cell| Some(cell.step(dir)));
            let mut glyphs = row.take(LONGEST_SOFA).map_while(strokes).map(Ground::glyph);
            glyphs.find(|&glyph| glyph != "###") == Some(end)
        };
        Some(match glyph {
            "###" if ends_in(Dir::Left, "[##") && ends_in(Dir::Right, "##]") => Self::Sofa,
            "###" => Self::Wall,
            "[##" | "##]" => Self::Sofa,
            _ if glyph.contains(['[', ']']) => Self::Cabinet,
            _ => Self::Table,
        })
    }
}

/// Returns the sprites of a visible cell: its floor, and the dirt or furniture on it.
fn sprites(cell: Cell, ground: Ground, ground_at: &impl Fn(Cell) -> Option<Ground>) -> Stack {
    let floor = Stack::of(["floor", "floor-2"][(cell.row + cell.col) as usize % 2]);
    let Some(kind) = FurnitureKind::at(cell, ground_at) else {
        return if ground.dirt() == 0 { floor } else { floor.extended(tile(ground).sprites) };
    };
    let ends = |dir| FurnitureKind::at(cell.step(dir), ground_at) != Some(kind);
    match kind {
        FurnitureKind::Wall => Stack::of("wall").and(Sprite::new("wall-edge").on_sides(ends)),
        FurnitureKind::Table => {
            Stack::of("table").and(Sprite::new("table-edge").on_sides(ends)).extended(
                [(5, "table-mug"), (4, "table-book")]
                    .into_iter()
                    .find_map(|(odds, sprite)| cell.is_one_in(odds).then_some(sprite)),
            )
        }
        FurnitureKind::Sofa => {
            let arms = [("[##", false), ("##]", true)].into_iter();
            let arm = arms.filter(|&(end, _)| end == ground.glyph());
            floor
                .extended(["sofa"])
                .extended(arm.map(|(_, right)| Sprite::new("sofa-arm").mirrored(right)))
        }
        FurnitureKind::Cabinet => {
            floor.extended([if cell.is_one_in(3) { "plant" } else { "cabinet" }])
        }
    }
}

pub(crate) fn board(
    size: Size,
    ground_at: impl Fn(Cell) -> Option<Ground>,
    vacuum: Option<(Cell, Tile)>,
    cat: Option<Cell>,
) -> Board {
    let ground_at = |cell| size.contains(cell).then(|| ground_at(cell)).flatten();
    let mut board = Board::new(size, 3, Frame::Plain);
    for cell in size.cells() {
        let tile = ground_at(cell)
            .map_or(UNSEEN, |ground| tile(ground).with_sprites(sprites(cell, ground, &ground_at)));
        let floor = FLOOR_COLORS[(cell.row + cell.col) as usize % 2];
        board.put(Layer::Ground, cell, tile.on(tile.background.unwrap_or(floor)));
    }
    board.actors.extend(vacuum.map(|(cell, tile)| Actor::new(0, cell, tile)));
    board.actors.extend(cat.map(|cell| Actor::new(1, cell, CAT)));
    board
}

pub(crate) fn sketch(layout: &Layout) -> Board {
    let vacuum = layout.vacuum.map(|cell| (cell, VACUUM));
    board(layout.grid.size(), |cell| Some(layout.grid[cell]), vacuum, layout.cat)
}

pub(crate) fn of(view: &View<'_>) -> Scene {
    let counts = view.counts;
    let dirt = (1..=MAX_DIRT).rev();
    let dirt = dirt.map(|level| {
        Row::legend(
            tile(Ground::Floor(level)).over(Stack::of("floor")),
            msg!("vacuum-dirt-level", level = level),
        )
    });
    let others = [
        Row::legend(VACUUM, msg!("vacuum-vacuum")),
        Row::legend(CAT, msg!("vacuum-cat")),
        Row::legend(
            tile(Ground::Furniture(Furniture::SOLID)).with_sprites(Stack::of("cabinet")),
            msg!("vacuum-furniture"),
        ),
    ];
    let panels = vec![
        Panel::Rows(vec![Row::stat(msg!("vacuum-steps"), counts.steps)]),
        Panel::Trend { label: msg!("vacuum-dirt-left"), value: counts.dirt_left },
        gauge(
            msg!("vacuum-battery"),
            view.battery_left().unwrap_or(0),
            view.config.battery,
            Color::GOOD,
        ),
        gauge(msg!("vacuum-bag"), counts.bag, view.config.bag, Color::NOTICE),
        Panel::Gap,
        Panel::Rows(dirt.chain(others).collect()),
    ];
    let full_bag = view.bag_is_full().then(|| match view.config.full_bag {
        FullBag::Auto => Prompt::new(msg!("vacuum-emptying"), Color::NOTICE),
        FullBag::Manual | FullBag::Stop => {
            Prompt::new(msg!("vacuum-full-bag"), Color::BAD).keys(0, &[Action::EMPTY_ID])
        }
    });
    let robot = if view.bag_is_full() { VACUUM.and(Sprite::new("bag-full")) } else { VACUUM };
    Scene {
        board: board(view.size(), |cell| view.ground(cell), Some((view.vacuum, robot)), view.cat()),
        panels,
        prompts: Vec::from_iter(full_bag),
        focus: vec![view.vacuum],
    }
}

fn gauge(label: Message, part: u64, whole: Option<u64>, color: Color) -> Panel {
    let Some(whole) = whole else {
        return Panel::Rows(vec![Row::stat(label, msg!("vacuum-unlimited"))]);
    };
    let row = Row::stat(label, msg!("part-of", part = part, whole = whole));
    Panel::Gauge { row: row.into(), part: part as u32, whole: whole as u32, color }
}

/// Marks the cell that the vacuum is heading for, with a glyph that still shows its dirt level.
pub(crate) fn mark_target(scene: &mut Scene, view: &View<'_>, cell: Cell) {
    let glyph =
        [">·<", ">o<", ">*<", ">O<", ">0<"][view.ground(cell).map_or(0, |s| s.dirt().into())];
    let ascii = if glyph.is_ascii() { glyph } else { ">.<" };
    scene.board.put(
        Layer::Marks,
        cell,
        Tile::new("target", [glyph, ascii], Color::TEXT).on(TARGET),
    );
}

/// Marks a cell that a person picked and the vacuum cannot reach, and says why.
pub(crate) fn mark_unreachable(scene: &mut Scene, view: &View<'_>, cell: Cell) {
    let reason = match view.ground(cell) {
        Some(Ground::Furniture(_)) => "vacuum-picked-furniture",
        _ => "vacuum-picked-unreachable",
    };
    scene.board.put(Layer::Marks, cell, UNREACHABLE);
    scene.prompts.push(Prompt::new(msg!(reason), Color::BAD));
}

pub(crate) fn summary(view: &View<'_>) -> Vec<Row> {
    let counts = view.counts;
    vec![
        Row::stat(
            msg!("vacuum-dirt-points", start = view.dirt_start(), left = counts.dirt_left),
            view.dirt_points(),
        ),
        Row::stat(msg!("vacuum-step-points", steps = counts.steps), -(counts.steps as i64)),
        Row::note(msg!("vacuum-bumps-and-bags", bumps = counts.bumps, bags = counts.bags_emptied)),
        Row::note(msg!("vacuum-cat-visits", visits = counts.cat_visits, dirt = counts.dirt_added)),
    ]
}
