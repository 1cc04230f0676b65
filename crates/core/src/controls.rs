//! What a person can do in a game, and the keys that do it.

use crate::{Cell, Message, msg};

/// A key that sits in the same place on Spanish and English keyboards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// A lower-case letter or a digit.
    Char(char),
    Up,
    Down,
    Left,
    Right,
    Space,
    Enter,
    Tab,
}

impl Key {
    /// A name for scripts: `w`, `up`, `space`.
    pub fn id(self) -> String {
        match self {
            Self::Char(c) => c.to_string(),
            other => format!("{other:?}").to_lowercase(),
        }
    }

    /// The label printed on the key.
    pub fn name(self) -> Message {
        match self {
            Self::Char(c) => c.to_ascii_uppercase().to_string().into(),
            Self::Up => "↑".into(),
            Self::Down => "↓".into(),
            Self::Left => "←".into(),
            Self::Right => "→".into(),
            Self::Space => msg!("key-space"),
            Self::Enter => msg!("key-enter"),
            Self::Tab => "Tab".into(),
        }
    }
}

#[derive(Debug)]
pub struct Control {
    /// An action's name, or a command of the game's own.
    pub id: &'static str,
    /// The message that key help shows. Adjacent controls with the same label share an entry.
    pub label: &'static str,
    /// The keys of the first and second person at a keyboard. One person alone has both sets.
    pub keys: [&'static [Key]; 2],
}

impl Control {
    /// Moves a person to the next seat. The session handles it, so games never receive it.
    pub const SWAP: &str = "swap";
    /// Lets a person point at a cell, which arrives as [`Input::Pick`]. The front end handles it.
    pub const PICK: &str = "pick";

    pub const fn new(id: &'static str, label: &'static str, keys: [&'static [Key]; 2]) -> Self {
        Self { id, label, keys }
    }

    pub const UP: Self = Self::new("up", "control-move", [&[Key::Char('w')], &[Key::Up]]);
    pub const LEFT: Self = Self::new("left", "control-move", [&[Key::Char('a')], &[Key::Left]]);
    pub const DOWN: Self = Self::new("down", "control-move", [&[Key::Char('s')], &[Key::Down]]);
    pub const RIGHT: Self = Self::new("right", "control-move", [&[Key::Char('d')], &[Key::Right]]);
}

/// What a person did to a control. A front end sends only the kinds that its device can detect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Tap(&'static str),
    /// The second of two quick taps, on a device that reports no releases.
    DoubleTap(&'static str),
    /// The key is still down, on a device that reports no releases.
    Repeat(&'static str),
    /// The key went down, and a [`Input::Release`] will follow.
    Hold(&'static str),
    Release(&'static str),
    Pick(Cell),
}

impl Input {
    pub fn control(self) -> Option<&'static str> {
        match self {
            Self::Repeat(id) | Self::Release(id) => Some(id),
            _ => self.pressed(),
        }
    }

    /// The control, if this input is a fresh press of it.
    pub fn pressed(self) -> Option<&'static str> {
        match self {
            Self::Tap(id) | Self::DoubleTap(id) | Self::Hold(id) => Some(id),
            Self::Repeat(_) | Self::Release(_) | Self::Pick(_) => None,
        }
    }
}
