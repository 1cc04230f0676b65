//! Any game as a batch of environments: actions go in, and observations and rewards come out.
//!
//! This crate is internal to Baldosa, not a stable interface.
#![doc(hidden)]

mod batch;
mod config;
mod env;
mod episode;
mod extras;
mod levels;
mod outputs;
mod shaping;
mod shard;
mod snapshot;
pub mod v1;
mod workers;

pub use batch::{Envs, open};
pub use config::EnvConfig;
pub use env::Env;
pub use levels::LevelChoice;
pub use outputs::Outputs;
pub use shard::{KeepGoing, next_seed};
pub use snapshot::Snapshot;
