//! The two kinds of generated room.

pub(crate) mod home;
pub(crate) mod random;
