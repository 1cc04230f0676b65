//! The constants that most of the crate depends on.

use baldosa_core::Size;

pub(crate) const TICKS_PER_SECOND: u32 = 8;
pub(crate) const MAX_CREW: usize = 4;
/// The size of the largest map.
pub(crate) const MAX_SIZE: Size = Size::new(48, 64);
/// The number of the campaign's last level.
pub(crate) const LAST_LEVEL: u8 = 27;
