//! The snake's body: its two ends, and the way from one to the other.

use baldosa_core::Dir;

use crate::spot::Spot;

/// Room for the longest snake, which is as long as the board has cells.
const RING: usize = 512;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Body {
    pub(crate) head: Spot,
    pub(crate) tail: Spot,
    /// The places in the ring of the tail's link, and of the next one that the head will leave.
    rear: usize,
    front: usize,
    /// The direction from each segment to the next, in two bits, so that a state stays small.
    links: [u8; RING / 4],
}

impl Body {
    #[inline]
    pub(crate) fn on(spot: Spot) -> Self {
        Self { head: spot, tail: spot, rear: 0, front: 0, links: [0; RING / 4] }
    }

    #[inline]
    pub(crate) fn length(&self) -> u16 {
        self.front.wrapping_sub(self.rear) as u16 + 1
    }

    #[inline]
    fn link(&self, place: usize) -> Dir {
        match self.links[place % RING / 4] >> (place % 4 * 2) & 3 {
            0 => Dir::Up,
            1 => Dir::Down,
            2 => Dir::Left,
            _ => Dir::Right,
        }
    }

    /// Where the tail goes next, if it is not the head too.
    #[inline]
    pub(crate) fn tail_heading(&self) -> Dir {
        self.link(self.rear)
    }

    #[inline]
    pub(crate) fn extend(&mut self, dir: Dir) {
        let place = self.front % RING;
        let (links, shift) = (&mut self.links[place / 4], place % 4 * 2);
        *links = *links & !(3 << shift) | (dir as u8) << shift;
        (self.front, self.head) = (self.front.wrapping_add(1), self.head.step(dir));
    }

    #[inline]
    pub(crate) fn retract(&mut self) {
        (self.tail, self.rear) = (self.tail.step(self.tail_heading()), self.rear.wrapping_add(1));
    }

    #[cold]
    pub(crate) fn returns_to_tail(&self) -> bool {
        self.spots().skip(1).any(|spot| spot == self.tail)
    }

    /// From the tail to the head.
    pub(crate) fn spots(&self) -> impl Iterator<Item = Spot> {
        let step = |spot: &mut Spot, offset| {
            Some(std::mem::replace(spot, spot.step(self.link(self.rear.wrapping_add(offset)))))
        };
        (0..self.length().into()).scan(self.tail, step)
    }
}
