// Draws sprites on a canvas at one cell size, and applies their animations.

/** @import { Sprite } from "../protocol.js" */
/** @import { Art } from "./art.js" */
import { UNITS } from "./art.js";

/**
 * The inputs of an animation. `progress` rises from 0 to 1 while an actor moves to its next cell.
 * @typedef {{seconds: number, progress: number, heading: number}} AnimationState
 * @typedef {{lift?: number, sway?: number, angle?: number, scale?: number, alpha?: number, scroll?: number}} Pose
 */

/** @type {AnimationState} */
export const AT_REST = { seconds: 0, progress: 0, heading: 0 };

/**
 * The animation for each value of `data-motion` in the art. None of them changes a sprite at
 * `AT_REST`.
 * @type {Record<string, (moment: AnimationState) => Pose>}
 */
const MOTIONS = {
  bob: ({ seconds }) => ({ lift: Math.sin(seconds * 3.5) * 0.05 }),
  pulse: ({ seconds }) => ({ alpha: 0.75 + Math.cos(seconds * 10) * 0.25 }),
  shake: ({ seconds }) => ({ sway: Math.sin(seconds * 45) * 0.025 }),
  throb: ({ seconds }) => ({ scale: 1 + Math.sin(seconds * 6) * 0.05 }),
  spin: ({ seconds }) => ({ angle: seconds * 1.2 }),
  flow: ({ seconds }) => ({ scroll: seconds * 1.5 }),
  drift: ({ seconds }) => ({ scroll: seconds * 0.15 }),
  waddle: ({ seconds, progress }) => {
    const swing = Math.sin(progress * Math.PI);
    return { lift: swing * 0.07, angle: swing * Math.sin(seconds * 14) * 0.12 };
  },
  steer: ({ heading }) => ({ angle: heading }),
};

/**
 * Rounds a cell's side down to an even number of pixels, so that its centre is on a whole pixel.
 * @param {number} pixels
 */
export function evenCellSize(pixels) {
  return 2 * Math.max(1, Math.floor(pixels / 2));
}

export class SpriteRenderer {
  /** @type {Map<string, HTMLCanvasElement>} */
  #rasters = new Map();
  #margin;

  /**
   * @param {Art} art
   * @param {number} cell In pixels.
   */
  constructor(art, cell) {
    this.art = art;
    this.cell = evenCellSize(cell);
    this.#margin = Math.ceil(cell / 4);
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Sprite} sprite
   * @param {number} x The top left corner of the sprite's cell, in pixels.
   * @param {number} y
   * @param {AnimationState} [animation]
   * @param {number} [percent]
   */
  draw(context, sprite, x, y, animation = AT_REST, percent = sprite.percent) {
    const { cell } = this;
    const raster = this.#raster(sprite.name);
    const pose = MOTIONS[this.art.motionOf(sprite.name) ?? ""]?.(animation) ?? {};
    const scale = (percent / 100) * (pose.scale ?? 1);
    const scaleX = sprite.mirrored ? -scale : scale;
    const centreX = x + cell * (0.5 + sprite.shift[0] / UNITS + (pose.sway ?? 0));
    const centreY = y + cell * (0.5 + sprite.shift[1] / UNITS - (pose.lift ?? 0));
    context.globalAlpha = pose.alpha ?? 1;
    for (let quarter = 0; quarter < 4; quarter++) {
      if (!(sprite.turns & (1 << quarter))) continue;
      const angle = (quarter * Math.PI) / 2 + (pose.angle ?? 0);
      // Rounding makes a quarter turn exact, which keeps the pixels sharp.
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)].map((n) => Math.round(n * 1e4) / 1e4);
      context.setTransform(cos * scaleX, sin * scaleX, -sin * scale, cos * scale, centreX, centreY);
      if (pose.scroll) this.#drawScrolled(context, raster, pose.scroll % 1);
      else context.drawImage(raster, -raster.width / 2, -raster.height / 2);
    }
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {HTMLCanvasElement} raster
   * @param {number} fraction How much has scrolled off the top and wrapped to the bottom.
   */
  #drawScrolled(context, raster, fraction) {
    const [cell, margin] = [this.cell, this.#margin];
    const top = Math.floor(fraction * cell);
    const [rest, corner] = [cell - top, -cell / 2];
    context.drawImage(raster, margin, margin + top, cell, rest, corner, corner, cell, rest);
    if (top) context.drawImage(raster, margin, margin, cell, top, corner, corner + rest, cell, top);
  }

  /** @param {string} name */
  #raster(name) {
    const raster = this.#rasters.get(name) ?? this.art.rasterise(name, this.cell, this.#margin);
    this.#rasters.set(name, raster);
    return raster;
  }
}
