//! Builds the puzzle's scene: the simulation's board, with the route and the passes still needed.

use baldosa_core::scene::{Board, Color, Layer, Panel, Prompt, Row, Scene, Sprite, Stack, Tile};
use baldosa_core::{Dir, Grid, msg};

use super::view::View;
use crate::room::{Ground, MAX_DIRT};
use crate::scene::{VACUUM, board, tile};

/// The background of a cell on the route, in a terminal.
const VISITED: Color = Color(0x1f3550);

/// The badge with each number of passes, from one.
const BADGES: [&str; MAX_DIRT as usize] = ["passes-1", "passes-2", "passes-3", "passes-4"];

/// Adds a badge with the number of passes to a tile of dirt that needs more than one.
fn with_badge(ground: Tile) -> Tile {
    let mut badges = (1..).zip(BADGES).skip(1);
    let badge = badges.find(|&(level, _)| Ground::Floor(level).glyph() == ground.glyph);
    badge.map_or(ground, |(_, name)| ground.and(Sprite::new(name)))
}

pub(super) fn with_badges(mut board: Board) -> Board {
    for cell in board.size().cells() {
        if let Some(ground) = board.tile(Layer::Ground, cell) {
            board.put(Layer::Ground, cell, with_badge(ground));
        }
    }
    board
}

/// The vacuum, which shows the passes that the dirt hidden under it still needs.
fn robot(dirt: u8) -> Tile {
    let Some(index) = usize::from(dirt).checked_sub(1) else { return VACUUM };
    let glyph = ["(1)", "(2)", "(3)", "(4)"][index];
    Tile { glyph, ascii: glyph, ..VACUUM.and(Sprite::new(BADGES[index])) }
}

/// Draws the route as dots on the floor, under any dirt.
fn draw_route(board: &mut Board, view: &View<'_>) {
    use Dir::*;
    // For each cell, a bit for each direction in which the route joins it to a neighbour.
    let mut links = Grid::filled(board.size(), 0u8);
    for (cell, dir) in view.route() {
        links[cell] |= 1 << dir as u8;
        links[cell.step(dir)] |= 1 << dir.opposite() as u8;
    }
    for (cell, &links) in links.iter().filter(|&(_, &links)| links != 0) {
        let Some(ground) = board.tile(Layer::Ground, cell) else { continue };
        let dots = |name, clockwise: [Dir; 4]| {
            let turn = |quarter: usize| (links >> clockwise[quarter] as u8 & 1) << quarter;
            Sprite { turns: (0..4).map(turn).sum(), ..Sprite::new(name) }
        };
        let mut floor_and_dirt = ground.sprites.into_iter();
        let sprites = (Stack::EMPTY.extended(floor_and_dirt.next()))
            .and(dots("route", [Up, Right, Down, Left]))
            .and(dots("route-diagonal", [UpRight, DownRight, DownLeft, UpLeft]))
            .extended(floor_and_dirt);
        board.put(Layer::Ground, cell, ground.with_sprites(sprites).on(VISITED));
    }
}

pub(super) fn of(view: &View<'_>) -> Scene {
    let (room, vacuum) = (&view.simulation, view.vacuum());
    let robot = Some((vacuum, robot(view.dirt(vacuum))));
    let mut board = with_badges(board(room.size(), |cell| room.ground(cell), robot, None));
    draw_route(&mut board, view);

    let grounds = view.level.room.layout.grid.values();
    let most_dirt = grounds.iter().map(|ground| ground.dirt()).max().unwrap_or(0);
    let legend = (1..=most_dirt).map(|passes| {
        let icon = with_badge(tile(Ground::Floor(passes)).over(Stack::of("floor")));
        Row::legend(icon, msg!("vacuum-puzzle-passes", passes = passes))
    });
    let panels = vec![
        moves_gauge(view),
        Panel::Rows(vec![
            Row::stat(msg!("vacuum-puzzle-three-stars"), view.marks.par),
            Row::stat(msg!("vacuum-puzzle-two-stars"), view.marks.two_stars),
            Row::stat(msg!("vacuum-dirt-left"), room.counts.dirt_left),
        ]),
        Panel::Gap,
        Panel::Rows(legend.collect()),
    ];
    let lesson = view.level.lesson.clone().unwrap_or_else(|| msg!("vacuum-puzzle-aim"));
    Scene { board, panels, prompts: vec![Prompt::new(lesson, Color::TEXT)], focus: vec![vacuum] }
}

/// The moves so far against par, in the colour of the stars that they would earn.
fn moves_gauge(view: &View<'_>) -> Panel {
    let (moves, par) = (view.state.moves(), view.marks.par);
    let row = Row::stat(msg!("vacuum-puzzle-moves"), msg!("part-of", part = moves, whole = par));
    let color = [Color::BAD, Color::NOTICE, Color::GOOD][usize::from(view.marks.stars(moves)) - 1];
    Panel::Gauge { row: row.into(), part: moves.min(par) as u32, whole: par as u32, color }
}

pub(super) fn summary(view: &View<'_>) -> Vec<Row> {
    let (room, moves) = (&view.simulation, view.state.moves());
    let dirt = msg!("vacuum-dirt-points", start = room.dirt_start(), left = room.counts.dirt_left);
    let moves_and_par = msg!("vacuum-puzzle-move-points", moves = moves, par = view.marks.par);
    vec![Row::stat(dirt, room.dirt_points()), Row::stat(moves_and_par, -(moves as i64))]
}
