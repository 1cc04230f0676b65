//! Old names of renamed items, kept so that programs written for release 0.1.0 still compile.
#![allow(deprecated)]

use std::sync::Arc;

use crate::generator::{self, Difficulty};
use crate::observe::{self, PaddedGrid};
use crate::scene::{Board, Row, Sprite, Stack, Tile};
use crate::{
    Action, Cell, Diagnostic, Game, Input, InputBuffer, Message, Setting, Stream, Translator, text,
};

#[deprecated = "renamed to `InputBuffer`"]
pub type Keypad<A> = InputBuffer<A>;
#[deprecated = "renamed to `PresetContext`"]
pub type Occasion = crate::PresetContext;
#[deprecated = "renamed to `Section`"]
pub type Drawer = crate::editor::Section;
#[deprecated = "renamed to `Rollout`"]
pub type Rehearsal<G> = generator::Rollout<G>;
#[deprecated = "renamed to `PaddedGrid`"]
pub type Canvas<const N: usize> = PaddedGrid<N>;

#[deprecated = "renamed to `read_without_warnings`"]
pub fn flawless<G: Game>(text: &str) -> Option<Arc<G::Level>> {
    generator::read_without_warnings::<G>(text)
}

#[deprecated = "renamed to `fraction_byte`"]
pub fn share(part: u64, whole: u64) -> u8 {
    observe::fraction_byte(part, whole)
}

#[deprecated = "renamed to `check_size`"]
pub fn at_most(text: &str, kib: usize) -> Result<(), Diagnostic> {
    text::check_size(text, kib)
}

#[deprecated = "renamed to `paste_error`"]
pub fn pasting_fault(line: &str) -> Option<Message> {
    text::paste_error(line)
}

impl Board {
    #[deprecated = "renamed to `palette_indices`"]
    pub fn places(&self, cell: Cell) -> [u16; 3] {
        self.palette_indices(cell)
    }
}

impl Difficulty {
    #[deprecated = "renamed to `select`"]
    pub fn of<T: Copy>(self, values: [T; 5]) -> T {
        self.select(values)
    }
}

impl<A: Action> InputBuffer<A> {
    #[deprecated = "renamed to `push`"]
    pub fn hear(&mut self, input: Input, is_move: impl Fn(A) -> bool) {
        self.push(input, is_move);
    }
}

impl<const N: usize> PaddedGrid<N> {
    #[deprecated = "renamed to `copy_view`"]
    pub fn shoot(&self, focus: Cell, out: &mut [[u8; N]]) {
        self.copy_view(focus, out);
    }
}

impl Row {
    #[deprecated = "renamed to `stat`"]
    pub fn figure(label: Message, value: impl Into<Message>) -> Self {
        Self::stat(label, value)
    }
}

impl Setting {
    #[deprecated = "renamed to `menu_values`"]
    pub fn offers(&self) -> impl Iterator<Item = &'static str> {
        self.menu_values()
    }
}

impl Stack {
    #[deprecated = "renamed to `extended`"]
    pub fn under(self, sprites: impl IntoIterator<Item = impl Into<Sprite>>) -> Self {
        self.extended(sprites)
    }
}

impl Stream {
    #[deprecated = "renamed to `NextEpisode`"]
    #[expect(non_upper_case_globals)]
    pub const Sequel: Self = Self::NextEpisode;
}

impl Tile {
    #[deprecated = "renamed to `with_sprites`"]
    pub const fn drawn(self, sprites: Stack) -> Self {
        self.with_sprites(sprites)
    }
}

impl Translator {
    #[deprecated = "renamed to `translate`"]
    pub fn say(&self, message: &Message) -> String {
        self.translate(message)
    }
}
