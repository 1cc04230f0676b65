//! The level file, eight lines of eight `.` or `$`, and the ways to make one.

use baldosa_core::editor::{self, Edit};
use baldosa_core::generator::Difficulty;
use baldosa_core::{Cell, Diagnostic, Message, Rng, Size, Span, msg};

pub(crate) const SIZE: Size = Size::new(8, 8);

/// A bit for each cell that has a coin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CoinSet(u64);

fn bit(cell: Cell) -> u64 {
    if SIZE.contains(cell) { 1 << (cell.row * SIZE.cols + cell.col) } else { 0 }
}

impl CoinSet {
    pub(crate) fn has(self, cell: Cell) -> bool {
        self.0 & bit(cell) != 0
    }

    pub(crate) fn set(&mut self, cell: Cell, has_coin: bool) {
        self.0 = if has_coin { self.0 | bit(cell) } else { self.0 & !bit(cell) };
    }

    pub(crate) fn count(self) -> u32 {
        self.0.count_ones()
    }

    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> {
        SIZE.cells().filter(move |&cell| self.has(cell))
    }

    fn text(self) -> String {
        SIZE.draw(|cell| if self.has(cell) { '$' } else { '.' }).join("\n") + "\n"
    }
}

/// Reads any board that can be drawn, even one that cannot be played.
pub(crate) fn parse(text: &str) -> Result<CoinSet, Diagnostic> {
    let error = |row: i16| {
        Diagnostic::error("bad-row", msg!("coins-bad-row")).at(Span::new(row as usize + 1, 1, 1))
    };
    let (mut lines, mut coins) = (text.trim_end().lines().map(str::trim), CoinSet::default());
    for row in 0..SIZE.rows {
        let is_row = |line: &&str| line.len() == 8 && line.trim_matches(['.', '$']).is_empty();
        let line = lines.next().filter(is_row).ok_or_else(|| error(row))?;
        line.chars()
            .zip(0..)
            .for_each(|(symbol, col)| coins.set(Cell::new(row, col), symbol == '$'));
    }
    lines.next().map_or(Ok(coins), |_| Err(error(SIZE.rows)))
}

pub(crate) fn read(text: &str) -> Result<CoinSet, Diagnostic> {
    match parse(text)? {
        CoinSet(0 | u64::MAX) => Err(Diagnostic::error("no-game", msg!("coins-no-game"))),
        coins => Ok(coins),
    }
}

pub(crate) fn generate(rng: &mut Rng, difficulty: Difficulty) -> String {
    let mut coins = CoinSet::default();
    while coins.count() < difficulty.select([3, 6, 10, 15, 21]) {
        coins.0 |= 1 << rng.below(u64::BITS);
    }
    coins.text()
}

pub(crate) fn edit(text: &str, edit: &Edit) -> Result<String, Message> {
    let mut coins = parse(text).map_err(|_| editor::unreadable())?;
    match edit {
        Edit::Paint { tool, cells } if tool == "floor" || tool == "coin" => {
            cells.iter().for_each(|&cell| coins.set(cell, tool == "coin"));
        }
        Edit::Paint { tool: name, .. } | Edit::Set { key: name, .. } => {
            return Err(editor::unknown(name));
        }
        Edit::Tune(_) => {}
    }
    Ok(coins.text())
}
