//! Stands in for the kernel's rules where a program cannot be confined.

use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

#[derive(Debug)]
pub(super) enum Rules {}

impl Rules {
    pub(super) fn new() -> Option<Self> {
        None
    }

    pub(super) fn apply(&self, _: &mut Command, _: &Path, _: &[PathBuf]) -> io::Result<()> {
        match *self {}
    }
}
