//! Renders a series of boards as an animated GIF.

use std::collections::{BTreeMap, HashMap};
use std::io;
use std::ops::RangeInclusive;
use std::time::Duration;

use baldosa_core::scene::Scene;
use baldosa_core::{Cell, Size};
use color_quant::NeuQuant;
use resvg::tiny_skia::Pixmap;

use crate::drawing::Drawing;
use crate::renderer::Renderer;
use crate::window::Window;

const CELL: u16 = 24;
const MAX_SIDE: u16 = 960;
/// A board larger than this is cropped to the part around the first seat.
const MAX_WINDOW: Size = Size::new(64, 64);
/// The bounds of the frame limit, which is lower for a larger board. Longer games skip ticks to
/// fit.
const FRAMES: RangeInclusive<u64> = 50..=1200;
const MAX_TOTAL_CELLS: u64 = 1_000_000;
/// How many frames the colours are chosen from.
const SAMPLES: u64 = 12;
/// The last index of the palette is transparent, so it leaves a pixel as it was.
const UNCHANGED: u8 = 255;
const LAST_FRAME: Duration = Duration::from_secs(2);

/// Renders ticks 0 to `ticks` as a GIF. `at` returns a tick's scene and duration. It is called in
/// two passes, each in rising order: one to choose the palette and one to render the frames.
pub fn gif(
    art: &[&str],
    ticks: u64,
    mut at: impl FnMut(u64) -> (Scene, Duration),
) -> io::Result<Vec<u8>> {
    let cells = at(0).0.board.size().area() as u64;
    let frames = (MAX_TOTAL_CELLS / cells.max(1)).clamp(*FRAMES.start(), *FRAMES.end());
    let evenly =
        |count: u64| (0..ticks).step_by(ticks.div_ceil(count).max(1) as usize).chain([ticks]);
    let (mut window, mut renderer) = (Window::default(), None);
    let mut render_tick = |tick| {
        let (Scene { board, focus, .. }, duration) = at(tick);
        let focus = focus.first().copied().unwrap_or(Cell::default());
        window = window.follow(board.size(), MAX_WINDOW, focus);
        let drawing = Drawing::of(&board, window);
        let renderer = renderer
            .get_or_insert_with(|| Renderer::fitting(art, drawing.cells.size(), CELL, MAX_SIDE));
        (renderer.render(&drawing), duration)
    };

    let samples = Vec::from_iter(evenly(SAMPLES).map(|tick| render_tick(tick).0));
    let (mut palette, width) = (Palette::of(&samples), samples[0].width() as usize);
    let (cols, rows) = (width as u16, samples[0].height() as u16);
    let mut encoder = gif::Encoder::new(Vec::new(), cols, rows, &palette.colors.color_map_rgb())
        .map_err(io::Error::other)?;
    encoder.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;

    let mut shown = vec![UNCHANGED; width * usize::from(rows)];
    let (mut clock, mut hundredths) = (Duration::ZERO, 0);
    for tick in evenly(frames) {
        let (image, duration) = render_tick(tick);
        let pixels = palette.indices(&image);
        clock += if tick == ticks { LAST_FRAME } else { duration };
        // Delays are whole hundredths of a second, so each makes up for the rounding of the last.
        let delay = (clock.as_millis() / 10 - hundredths) as u16;
        hundredths += u128::from(delay);
        encoder
            .write_frame(&gif::Frame { delay, ..diff(&shown, &pixels, width) })
            .map_err(io::Error::other)?;
        shown = pixels;
    }
    encoder.into_inner().map_err(io::Error::other)
}

/// Returns a frame with the smallest rectangle that turns the old image into the new one.
fn diff(old: &[u8], new: &[u8], width: usize) -> gif::Frame<'static> {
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

/// One palette for the whole animation, so that unchanged pixels keep their colour.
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
        // Each colour is weighted by the square root of its count, so that a small sprite keeps its
        // colours next to a large background.
        let weighted =
            counts.into_iter().flat_map(|(pixel, count)| std::iter::repeat_n(pixel, count.isqrt()));
        let colors = NeuQuant::new(1, UNCHANGED.into(), &Vec::from_iter(weighted.flatten()));
        Self { colors, nearest: Default::default() }
    }

    fn indices(&mut self, image: &Pixmap) -> Vec<u8> {
        let index = |&pixel: &[u8; 4]| {
            *self.nearest.entry(pixel).or_insert_with(|| self.colors.index_of(&pixel) as u8)
        };
        image.data().as_chunks().0.iter().map(index).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_frame_holds_only_what_changed() {
        let frame = diff(&[0; 9], &[0, 0, 0, 0, 7, 0, 0, 0, 8], 3);
        assert_eq!([frame.left, frame.top, frame.width, frame.height], [1, 1, 2, 2]);
        assert_eq!(*frame.buffer, [7, UNCHANGED, UNCHANGED, 8]);
    }
}
