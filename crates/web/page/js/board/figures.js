// Animates what the players have built, for a moment after they win.

/** @import { Figure } from "../protocol.js" */
/** @import { BoardRenderer } from "./board-renderer.js" */

export const FIGURE_MILLISECONDS = 2500;
const SPARKLES = 18;
const SPARKLE_COLOURS = ["#ffcb3d", "#fff", "#a5d64c", "#f57fb4", "#5cc4f2"];

/**
 * Offsets are in cells. `pivot` is the height that the figure turns about: 0 is its top, 1 its base.
 * @typedef {{right?: number, up?: number, angle?: number, stretch?: number, alpha?: number, pivot?: number}} Pose
 */

/** Rises from 0 to 1 and falls back, so that a motion begins and ends at rest. */
const swell = (/** @type {number} */ time) => Math.sin(Math.PI * time);
/**
 * @param {number} time
 * @param {number} cycles
 */
const wave = (time, cycles) => Math.sin(2 * Math.PI * cycles * time);

/**
 * Goes off to the right, and comes back from the left.
 * @param {number} time
 * @param {number} cells
 * @returns {Pose}
 */
function roundTrip(time, cells) {
  const away = time < 0.6 ? (time / 0.6) ** 2 : -(((1 - time) / 0.4) ** 2);
  return { right: cells * away, alpha: Math.min(1, 4 * (1 - Math.abs(away))) };
}

/**
 * The pose of each motion at a time from 0 to 1.
 * @type {Record<string, (time: number) => Pose>}
 */
const MOTIONS = {
  hop: (time) => ({ up: 0.8 * Math.abs(wave(time, 1.5)), stretch: 1 + 0.07 * wave(time, 3) }),
  sail: (time) => ({ ...roundTrip(time, 7), up: 0.2 * wave(time, 3), angle: 0.1 * wave(time, 2) }),
  drive: (time) => ({ ...roundTrip(time, 12), up: 0.07 * Math.abs(wave(time, 8)) }),
  walk: (time) => ({
    right: 2.5 * wave(time, 1),
    up: 0.3 * Math.abs(wave(time, 4)),
    angle: 0.08 * wave(time, 4),
  }),
  fly: (time) => ({
    right: 2 * swell(time) * wave(time, 1),
    up: 1.5 * swell(time),
    stretch: 1 + 0.16 * swell(time) * wave(time, 5),
    pivot: 0.5,
  }),
  spin: (time) => ({ angle: 2 * Math.PI * (1 - Math.cos(Math.PI * time)), pivot: 0.5 }),
  sway: (time) => ({ angle: 0.2 * swell(time) * wave(time, 3) }),
  swing: (time) => ({ angle: 0.45 * swell(time) * wave(time, 3), pivot: 0 }),
  grow: (time) => ({ stretch: 1 + swell(time) * (0.25 + 0.08 * wave(time, 4)) }),
};

/**
 * Draws a figure in place of the things on its cells.
 * @param {CanvasRenderingContext2D} context
 * @param {BoardRenderer} renderer
 * @param {Figure} figure
 * @param {number} time From 0 to 1.
 */
export function drawFigure(context, renderer, { cells, motion }, time) {
  const { cell } = renderer.sprites;
  const { picture, left, top } = renderer.pictureOfThings(cells);
  const { width, height } = picture;
  const { right = 0, up = 0, angle = 0, stretch = 1, alpha = 1, pivot = 1 } = MOTIONS[motion](time);
  context.resetTransform();
  context.translate(left + width / 2 + right * cell, top + height * pivot - up * cell);
  context.rotate(angle);
  context.scale(1, stretch);
  context.globalAlpha = alpha;
  context.drawImage(picture, -width / 2, -height * pivot);

  context.resetTransform();
  for (let index = 0; index < SPARKLES; index++) {
    const age = (2 * time + index / SPARKLES) % 1;
    const reach = (0.35 + 0.4 * age) * Math.max(width, height);
    const [x, y] = [Math.cos(2.4 * index), Math.sin(2.4 * index)];
    context.globalAlpha = swell(age) * Math.min(1, 4 * swell(time));
    context.fillStyle = SPARKLE_COLOURS[index % SPARKLE_COLOURS.length];
    context.beginPath();
    context.arc(
      left + width / 2 + x * reach,
      top + height / 2 + y * reach,
      cell / 6,
      0,
      2 * Math.PI,
    );
    context.fill();
  }
}
