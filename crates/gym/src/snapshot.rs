//! A copy of one environment in mid-episode.

use std::any::Any;
use std::sync::Arc;

use baldosa_core::Game;

use crate::episode::Episode;
use crate::levels::LoadedLevel;

/// It can be restored any number of times, in any batch with the same levels, seats and shaping.
pub struct Snapshot(pub(crate) Box<dyn Any + Send>);

/// What a [`Snapshot`] holds.
pub(crate) struct Saved<G: Game> {
    pub(crate) episode: Episode<G>,
    pub(crate) level: Arc<LoadedLevel<G>>,
}
