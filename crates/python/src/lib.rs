//! `baldosa._native`. It checks what Python gives it, and wires it to the other crates.
//!
//! Its types are in `python/baldosa/_native.pyi`.

mod batch;
mod levels;
mod messages;
mod replays;
mod spec;
mod v1;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use super::batch::{Batch, Snapshot};
    #[pymodule_export]
    use super::levels::{game_named, games, generate_levels, read_levels};
    #[pymodule_export]
    use super::replays::read_replay;
    #[pymodule_export]
    use super::v1::{OtherLevel, built_in_board, games_with_v1, one_hot, report, restart, schema};

    #[pymodule_export]
    const MAX_POOL: u32 = baldosa_arcade::MAX_POOL;
    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
