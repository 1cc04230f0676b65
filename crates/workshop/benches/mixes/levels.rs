//! Draws small levels that put a random mix of hazards between a rack and a site.
//!
//! Unlike the game's generator, this never asks a bot, so a level may be impossible to win.

use std::sync::Arc;

use baldosa_core::generator::read_without_warnings;
use baldosa_core::{Cell, Rng, Size, Stream};
use baldosa_workshop::{Level, Workshop};

pub(crate) const PIECES: [&str; 3] = ["plain", "fragile", "heavy"];

pub(crate) struct Mix {
    pub(crate) level: Arc<Level>,
    /// One of [`PIECES`].
    pub(crate) piece: &'static str,
}

/// The first level from this seed that has no error and no warning.
pub(crate) fn draw(seed: u64) -> Mix {
    let mut rng = Rng::new(seed, Stream::Level);
    let piece = rng.pick(&PIECES);
    loop {
        if let Some(level) = read_without_warnings::<Workshop>(&candidate(piece, &mut rng)) {
            return Mix { level, piece };
        }
    }
}

fn candidate(piece: &str, rng: &mut Rng) -> String {
    let (rows, hazards) = (3 + rng.index(3), 1 + rng.index(3));
    let mut hall = Hall::new(rows, rng);
    for _ in 0..hazards {
        hall.add_hazard();
    }
    let map = hall.finish();
    let tables = ["[darkness]\n", "[heat]\n", "[mirages]\n"];
    let tables = String::from_iter(tables.into_iter().filter(|_| rng.one_in(8)));
    let rack = if piece == "plain" { String::new() } else { format!(", {piece} = true") };
    let heavy = if piece == "heavy" { "heavy = 'xy'" } else { "" };
    format!(
        "format = 1\nname = {{ en = 'Mix', es = 'Mezcla' }}\nscoring = 9\nseconds = 240\n\
         map = '''\n{map}\n'''\n{tables}\
         [racks]\na = {{ shape = 'bar', material = 'wood'{rack} }}\n\
         [[structure]]\nname = {{ en = 'Planks', es = 'Tablas' }}\nsite = 'A'\n\
         blueprint = '''\nxxx\nyyy\n'''\nwood = 'xy'\n{heavy}\n"
    )
}

/// A walled hall that grows from left to right. Row 0 is its top wall.
struct Hall<'a> {
    columns: Vec<Vec<char>>,
    rows: usize,
    /// Whether a barrier that only pieces can cross has been added.
    is_split: bool,
    rng: &'a mut Rng,
}

impl<'a> Hall<'a> {
    fn new(rows: usize, rng: &'a mut Rng) -> Self {
        let mut hall = Self { columns: Vec::new(), rows, is_split: false, rng };
        hall.add_columns(1, '#');
        hall.add_columns(4, '.');
        let rack = hall.any_row();
        hall.columns[0][rack] = 'a';
        hall.columns[2][1] = '1';
        hall
    }

    /// Adds a band of one hazard across the hall, and some floor beyond it.
    fn add_hazard(&mut self) {
        let (first, width, row) = (self.columns.len(), 2 + self.rng.index(4), self.any_row());
        match self.rng.index(16) {
            0 => self.add_barrier(width.min(3), '_'),
            1 => self.add_barrier(1, '='),
            2 => self.add_doorway(row, '|', 'P'),
            3 | 4 => {
                let gate = self.rng.pick(&['X', 'Y']);
                self.add_doorway(row, gate, '@');
            }
            5 | 6 => {
                self.add_columns(width + 1, '_');
                let last_row = self.rows.min(row + self.rng.index(2));
                for (index, column) in self.columns[first..].iter_mut().enumerate() {
                    column[row..=last_row].fill(if index == 0 { 'M' } else { '-' });
                }
            }
            _ => {
                let floor = self
                    .rng
                    .pick(&['*', '*', 'O', 'O', '+', '+', '~', 'G', 'T', '<', 'V', ':', 'S']);
                self.add_columns(width, floor);
                for _ in 0..self.rng.index(width + self.rows) {
                    let (column, row) = (first + self.rng.index(width), self.any_row());
                    self.columns[column][row] = self.rng.pick(&['#', '#', '#', '_', '?']);
                }
            }
        }
        let gap = 1 + self.rng.index(3);
        self.add_columns(gap, '.');
    }

    fn add_barrier(&mut self, width: usize, symbol: char) {
        self.add_columns(width, symbol);
        self.is_split = true;
    }

    /// Adds a wall with a doorway, and puts two of its controls somewhere before it.
    fn add_doorway(&mut self, row: usize, doorway: char, control: char) {
        let wall = self.columns.len();
        self.add_columns(1, '#');
        self.columns[wall][row] = doorway;
        // Buttons are set in the walls, and plates lie beside them.
        let inset = usize::from(control == 'P');
        for row in [inset, self.rows + 1 - inset] {
            self.put(row, control);
        }
    }

    /// Adds the site, the second builder, and sometimes a creature or a hammer.
    fn finish(mut self) -> String {
        for (row, symbol) in [(0, 'H'), (self.rows, 'W'), (self.rows, 'R')] {
            if self.rng.one_in(8) {
                self.put(row, symbol);
            }
        }
        let site = self.columns.len();
        self.add_columns(3, '.');
        self.add_columns(1, '#');
        self.columns[site..site + 3].iter_mut().for_each(|column| column[1..=2].fill('A'));
        self.columns[if self.is_split { site } else { 2 }][3] = '2';
        let size = Size::new(self.rows as i16 + 2, self.columns.len() as i16);
        size.draw(|Cell { row, col }| self.columns[col as usize][row as usize]).join("\n")
    }

    fn add_columns(&mut self, count: usize, symbol: char) {
        let column = [vec!['#'], vec![symbol; self.rows], vec!['#']].concat();
        self.columns.extend(std::iter::repeat_n(column, count));
    }

    /// Puts a symbol on `row`, in a random column that has plain floor there or beside it.
    fn put(&mut self, row: usize, symbol: char) {
        let floor = row.clamp(1, self.rows);
        let is_free = |column: &[char]| column[floor] == '.' && ".#".contains(column[row]);
        let free = (0..self.columns.len()).filter(|&column| is_free(&self.columns[column]));
        if let Some(column) = self.rng.choose(free) {
            self.columns[column][row] = symbol;
        }
    }

    fn any_row(&mut self) -> usize {
        1 + self.rng.index(self.rows)
    }
}
