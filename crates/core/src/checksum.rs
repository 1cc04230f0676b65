//! A running checksum of fixed-width values, the same on every platform.

use std::fmt;
use std::hash::Hasher;

use fnv::FnvHasher;

use crate::Cell;

/// 64-bit FNV-1a over little-endian 64-bit numbers and length-prefixed text.
#[derive(Default)]
pub struct Checksum(FnvHasher);

impl Clone for Checksum {
    fn clone(&self) -> Self {
        Self(FnvHasher::with_key(self.0.finish()))
    }
}

impl Checksum {
    pub fn number(&mut self, number: impl Into<u64>) -> &mut Self {
        self.0.write(&number.into().to_le_bytes());
        self
    }

    pub fn cell(&mut self, cell: Cell) -> &mut Self {
        self.number(cell.row as u16).number(cell.col as u16)
    }

    pub fn text(&mut self, text: &str) -> &mut Self {
        self.number(text.len() as u64).0.write(text.as_bytes());
        self
    }
}

/// Sixteen hexadecimal digits.
impl fmt::Display for Checksum {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0.finish())
    }
}
