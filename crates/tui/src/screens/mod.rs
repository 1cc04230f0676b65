//! The arcade's screens, one to a file.

mod home;
mod levels;
mod options;
mod pause;
mod play;
mod rankings;
mod replays;
mod results;
mod viewer;

pub(crate) use home::Home;
pub(crate) use play::Play;
pub(crate) use viewer::Viewer;
