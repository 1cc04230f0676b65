//! The snake's body, stored as its two ends and a ring buffer of the directions between them.

use baldosa_core::Dir;

use crate::pos::Pos;

/// The ring buffer's capacity. It fits the longest snake, which covers every cell of the board.
const CAPACITY: usize = 512;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Body {
    pub(crate) head: Pos,
    pub(crate) tail: Pos,
    /// `rear` is the ring index of the tail's link, and `front` is where the next link is written.
    rear: usize,
    front: usize,
    /// The direction from each segment to the next, packed in two bits to keep the state small.
    links: [u8; CAPACITY / 4],
}

impl Body {
    #[inline]
    pub(crate) fn new(pos: Pos) -> Self {
        Self { head: pos, tail: pos, rear: 0, front: 0, links: [0; CAPACITY / 4] }
    }

    #[inline]
    pub(crate) fn length(&self) -> u16 {
        self.front.wrapping_sub(self.rear) as u16 + 1
    }

    #[inline]
    fn link(&self, index: usize) -> Dir {
        match self.links[index % CAPACITY / 4] >> (index % 4 * 2) & 3 {
            0 => Dir::Up,
            1 => Dir::Down,
            2 => Dir::Left,
            _ => Dir::Right,
        }
    }

    /// The direction in which the tail moves next. It is meaningless for a one-cell snake.
    #[inline]
    pub(crate) fn tail_heading(&self) -> Dir {
        self.link(self.rear)
    }

    #[inline]
    pub(crate) fn extend(&mut self, dir: Dir) {
        let index = self.front % CAPACITY;
        let (links, shift) = (&mut self.links[index / 4], index % 4 * 2);
        *links = *links & !(3 << shift) | (dir as u8) << shift;
        (self.front, self.head) = (self.front.wrapping_add(1), self.head.step(dir));
    }

    #[inline]
    pub(crate) fn retract(&mut self) {
        (self.tail, self.rear) = (self.tail.step(self.tail_heading()), self.rear.wrapping_add(1));
    }

    /// Whether another segment lies on the tail's cell.
    #[cold]
    pub(crate) fn returns_to_tail(&self) -> bool {
        self.positions().skip(1).any(|pos| pos == self.tail)
    }

    /// Iterates over the segments from the tail to the head.
    pub(crate) fn positions(&self) -> impl Iterator<Item = Pos> {
        let step = |pos: &mut Pos, offset| {
            Some(std::mem::replace(pos, pos.step(self.link(self.rear.wrapping_add(offset)))))
        };
        (0..self.length().into()).scan(self.tail, step)
    }
}
