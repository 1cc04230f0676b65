//! How a tile is put together from a game's art.

use std::hash::{Hash, Hasher};

use serde::Serialize;

use crate::Dir;

/// One drawing of a game's art, and how it is laid on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Sprite {
    /// The `id` of a group in one of the game's SVG sheets.
    pub name: &'static str,
    /// It is drawn once for each bit: upright, then a quarter turn clockwise further each time.
    pub turns: u8,
    /// Left to right, before it is turned.
    pub mirrored: bool,
    pub percent: u8,
    /// To the right and down, in 64ths of a cell.
    pub shift: [i8; 2],
}

impl Sprite {
    pub const fn new(name: &'static str) -> Self {
        Self { name, turns: 1, mirrored: false, percent: 100, shift: [0; 2] }
    }

    pub const fn turned(self, quarters: u8) -> Self {
        Self { turns: 1 << (quarters % 4), ..self }
    }

    /// Turned so that its top is toward one of the straight directions.
    pub const fn toward(self, dir: Dir) -> Self {
        self.turned([0, 2, 3, 1][dir as usize % 4])
    }

    /// Draws a copy facing each direction for which `wants` is true, as for the edges of a wall.
    pub fn on_sides(self, wants: impl Fn(Dir) -> bool) -> Self {
        let sides = Dir::STRAIGHT.into_iter().filter(|&dir| wants(dir));
        Self { turns: sides.fold(0, |turns, dir| turns | self.toward(dir).turns), ..self }
    }

    pub const fn mirrored(self, mirrored: bool) -> Self {
        Self { mirrored, ..self }
    }

    pub const fn scaled(self, percent: u8) -> Self {
        Self { percent, ..self }
    }

    pub const fn shifted(self, shift: [i8; 2]) -> Self {
        Self { shift, ..self }
    }
}

impl From<&'static str> for Sprite {
    fn from(name: &'static str) -> Self {
        Self::new(name)
    }
}

/// The sprites of one tile, from the bottom.
#[derive(Clone, Copy, Debug, Eq)]
pub struct Stack {
    len: u8,
    sprites: [Sprite; Self::CAPACITY],
}

impl Stack {
    const CAPACITY: usize = 12;
    pub const EMPTY: Self = Self { len: 0, sprites: [Sprite::new(""); Self::CAPACITY] };

    pub const fn of(name: &'static str) -> Self {
        Self::EMPTY.and(Sprite::new(name))
    }

    /// Adds a sprite on top, unless its `turns` is empty.
    pub const fn and(mut self, sprite: Sprite) -> Self {
        if sprite.turns != 0 {
            self.sprites[self.len as usize] = sprite;
            self.len += 1;
        }
        self
    }

    /// Adds all of these sprites on top.
    pub fn extended(self, sprites: impl IntoIterator<Item = impl Into<Sprite>>) -> Self {
        sprites.into_iter().fold(self, |stack, sprite| stack.and(sprite.into()))
    }

    /// Scales and shifts every sprite.
    pub fn placed(self, percent: u8, shift: [i8; 2]) -> Self {
        Self::EMPTY.extended(self.into_iter().map(|sprite| sprite.scaled(percent).shifted(shift)))
    }

    fn as_slice(&self) -> &[Sprite] {
        &self.sprites[..self.len.into()]
    }
}

// Comparing the unused slots too would double the cost of serving a game.
impl PartialEq for Stack {
    fn eq(&self, other: &Self) -> bool {
        self.as_slice() == other.as_slice()
    }
}

impl Hash for Stack {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.as_slice().hash(hasher);
    }
}

impl From<Sprite> for Stack {
    fn from(sprite: Sprite) -> Self {
        Self::EMPTY.and(sprite)
    }
}

impl IntoIterator for Stack {
    type Item = Sprite;
    type IntoIter = std::iter::Take<std::array::IntoIter<Sprite, { Self::CAPACITY }>>;

    fn into_iter(self) -> Self::IntoIter {
        self.sprites.into_iter().take(self.len.into())
    }
}

impl Serialize for Stack {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.as_slice().serialize(serializer)
    }
}

/// Embeds SVG sheets from the calling crate's `art` folder: `art!("crew", "scenes/cave")`.
#[macro_export]
macro_rules! art {
    ($($sheet:literal),* $(,)?) => {
        &[$(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/art/", $sheet, ".svg"))),*]
    };
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_edge_is_turned_clockwise_to_each_side_that_wants_it() {
        let turns = |sides: &[Dir]| Sprite::new("edge").on_sides(|dir| sides.contains(&dir)).turns;
        assert_eq!([Dir::Up, Dir::Right, Dir::Down, Dir::Left].map(|d| turns(&[d])), [1, 2, 4, 8]);
        assert_eq!(turns(&[Dir::Up, Dir::Left]), 9);
    }

    #[test]
    fn an_edge_on_no_side_is_left_out() {
        let wall = Stack::of("wall");
        assert_eq!(wall.and(Sprite::new("edge").on_sides(|_| false)), wall);
    }
}
