//! A series of boards as an animated GIF.

use std::collections::{BTreeMap, HashMap};
use std::io;
use std::ops::RangeInclusive;
use std::time::Duration;

use baldosa_core::scene::Scene;
use baldosa_core::{Cell, Size};
use color_quant::NeuQuant;
use resvg::tiny_skia::Pixmap;

use crate::drawing::Drawing;
use crate::easel::Easel;
use crate::window::Window;

const CELL: u16 = 24;
const LONGEST_SIDE: u16 = 960;
/// Of a larger board, the part around the first seat is filmed.
const MOST_CELLS: Size = Size::new(64, 64);
/// A longer game is sped up to fit, and so is one whose frames would have too many cells in all.
const FRAMES: RangeInclusive<u64> = 50..=1200;
const MOST_CELLS_IN_ALL: u64 = 1_000_000;
/// How many frames the colours are chosen from.
const SAMPLES: u64 = 12;
/// The last place of the palette, which leaves a pixel as it was.
const UNCHANGED: u8 = 255;
const LAST_FRAME: Duration = Duration::from_secs(2);

/// Films ticks 0 to `ticks`. `at` gives a tick's scene and length, and is asked in rising order,
/// twice over.
pub fn gif(
    art: &[&str],
    ticks: u64,
    mut at: impl FnMut(u64) -> (Scene, Duration),
) -> io::Result<Vec<u8>> {
    let cells = at(0).0.board.size().area() as u64;
    let frames = (MOST_CELLS_IN_ALL / cells.max(1)).clamp(*FRAMES.start(), *FRAMES.end());
    let evenly =
        |most: u64| (0..ticks).step_by(ticks.div_ceil(most).max(1) as usize).chain([ticks]);
    let (mut window, mut easel) = (Window::default(), None);
    let mut shoot = |tick| {
        let (Scene { board, focus, .. }, length) = at(tick);
        let focus = focus.first().copied().unwrap_or(Cell::default());
        window = window.follow(board.size(), MOST_CELLS, focus);
        let drawing = Drawing::of(&board, window);
        let easel = easel
            .get_or_insert_with(|| Easel::fitting(art, drawing.cells.size(), CELL, LONGEST_SIDE));
        (easel.paint(&drawing), length)
    };

    let samples = Vec::from_iter(evenly(SAMPLES).map(|tick| shoot(tick).0));
    let (mut palette, width) = (Palette::of(&samples), samples[0].width() as usize);
    let (wide, high) = (width as u16, samples[0].height() as u16);
    let mut film = gif::Encoder::new(Vec::new(), wide, high, &palette.colors.color_map_rgb())
        .map_err(io::Error::other)?;
    film.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;

    let mut shown = vec![UNCHANGED; width * usize::from(high)];
    let (mut clock, mut hundredths) = (Duration::ZERO, 0);
    for tick in evenly(frames) {
        let (picture, length) = shoot(tick);
        let pixels = palette.places(&picture);
        clock += if tick == ticks { LAST_FRAME } else { length };
        // Delays are whole hundredths of a second, so each makes up for the rounding of the last.
        let delay = (clock.as_millis() / 10 - hundredths) as u16;
        hundredths += u128::from(delay);
        film.write_frame(&gif::Frame { delay, ..change(&shown, &pixels, width) })
            .map_err(io::Error::other)?;
        shown = pixels;
    }
    film.into_inner().map_err(io::Error::other)
}

/// The least rectangle that turns one picture into the next.
fn change(old: &[u8], new: &[u8], width: usize) -> gif::Frame<'static> {
    let changed =
        (0..new.len()).filter(|&at| old[at] != new[at]).map(|at| (at % width, at / width));
    let [left, top, right, bottom] = changed
        .map(|(x, y)| [x, y, x, y])
        .reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])])
        .unwrap_or_default();
    let inside = (top..=bottom).flat_map(|y| (left..=right).map(move |x| y * width + x));
    gif::Frame {
        left: left as u16,
        top: top as u16,
        width: (right - left + 1) as u16,
        height: (bottom - top + 1) as u16,
        transparent: Some(UNCHANGED),
        buffer: inside.map(|at| if old[at] == new[at] { UNCHANGED } else { new[at] }).collect(),
        ..gif::Frame::default()
    }
}

/// One palette for the whole film, so that what stands still keeps its colour.
struct Palette {
    colors: NeuQuant,
    nearest: HashMap<[u8; 4], u8>,
}

impl Palette {
    fn of(samples: &[Pixmap]) -> Self {
        let mut counts = BTreeMap::<[u8; 4], usize>::new();
        for &pixel in samples.iter().flat_map(|sample| sample.data().as_chunks().0) {
            *counts.entry(pixel).or_default() += 1;
        }
        // Weighed by the root of its area, a cherry gets its colours beside a whole lawn.
        let weighed =
            counts.into_iter().flat_map(|(pixel, count)| std::iter::repeat_n(pixel, count.isqrt()));
        let colors = NeuQuant::new(1, UNCHANGED.into(), &Vec::from_iter(weighed.flatten()));
        Self { colors, nearest: Default::default() }
    }

    fn places(&mut self, picture: &Pixmap) -> Vec<u8> {
        let place = |&pixel: &[u8; 4]| {
            *self.nearest.entry(pixel).or_insert_with(|| self.colors.index_of(&pixel) as u8)
        };
        picture.data().as_chunks().0.iter().map(place).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_frame_holds_only_what_changed() {
        let frame = change(&[0; 9], &[0, 0, 0, 0, 7, 0, 0, 0, 8], 3);
        assert_eq!([frame.left, frame.top, frame.width, frame.height], [1, 1, 2, 2]);
        assert_eq!(*frame.buffer, [7, UNCHANGED, UNCHANGED, 8]);
    }
}
