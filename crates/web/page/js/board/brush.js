// Lays sprites on a canvas at one size of cell, and gives them their motions.

/** @import { Sprite } from "../protocol.js" */
/** @import { Art } from "./art.js" */
import { UNITS } from "./art.js";

/**
 * What a motion goes by. `stride` rises from 0 to 1 while an actor walks to its next cell.
 * @typedef {{seconds: number, stride: number, heading: number}} Moment
 * @typedef {{lift?: number, sway?: number, angle?: number, scale?: number, alpha?: number, scroll?: number}} Pose
 */

/** @type {Moment} */
export const STILL = { seconds: 0, stride: 0, heading: 0 };

/**
 * The values of `data-motion` in the art. At `STILL`, each leaves a sprite as it is drawn.
 * @type {Record<string, (moment: Moment) => Pose>}
 */
const MOTIONS = {
  bob: ({ seconds }) => ({ lift: Math.sin(seconds * 3.5) * 0.05 }),
  pulse: ({ seconds }) => ({ alpha: 0.75 + Math.cos(seconds * 10) * 0.25 }),
  shake: ({ seconds }) => ({ sway: Math.sin(seconds * 45) * 0.025 }),
  throb: ({ seconds }) => ({ scale: 1 + Math.sin(seconds * 6) * 0.05 }),
  spin: ({ seconds }) => ({ angle: seconds * 1.2 }),
  flow: ({ seconds }) => ({ scroll: seconds * 1.5 }),
  drift: ({ seconds }) => ({ scroll: seconds * 0.15 }),
  waddle: ({ seconds, stride }) => {
    const swing = Math.sin(stride * Math.PI);
    return { lift: swing * 0.07, angle: swing * Math.sin(seconds * 14) * 0.12 };
  },
  steer: ({ heading }) => ({ angle: heading }),
};

/**
 * The side that a cell can have: an even number of pixels, so that its middle is a whole one.
 * @param {number} pixels
 */
export function evenCell(pixels) {
  return 2 * Math.max(1, Math.floor(pixels / 2));
}

export class Brush {
  /** @type {Map<string, HTMLCanvasElement>} */
  #rasters = new Map();
  #margin;

  /**
   * @param {Art} art
   * @param {number} cell In pixels.
   */
  constructor(art, cell) {
    this.art = art;
    this.cell = evenCell(cell);
    this.#margin = Math.ceil(cell / 4);
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Sprite} sprite
   * @param {number} x The corner of its cell, in pixels.
   * @param {number} y
   * @param {Moment} [moment]
   * @param {number} [percent]
   */
  lay(context, sprite, x, y, moment = STILL, percent = sprite.percent) {
    const { cell } = this;
    const raster = this.#raster(sprite.name);
    const pose = MOTIONS[this.art.motionOf(sprite.name) ?? ""]?.(moment) ?? {};
    const scale = (percent / 100) * (pose.scale ?? 1);
    const across = sprite.mirrored ? -scale : scale;
    const middleX = x + cell * (0.5 + sprite.shift[0] / UNITS + (pose.sway ?? 0));
    const middleY = y + cell * (0.5 + sprite.shift[1] / UNITS - (pose.lift ?? 0));
    context.globalAlpha = pose.alpha ?? 1;
    for (let quarter = 0; quarter < 4; quarter++) {
      if (!(sprite.turns & (1 << quarter))) continue;
      const angle = (quarter * Math.PI) / 2 + (pose.angle ?? 0);
      // Rounded, so that a quarter turn is exact and its pixels stay sharp.
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)].map((n) => Math.round(n * 1e4) / 1e4);
      context.setTransform(cos * across, sin * across, -sin * scale, cos * scale, middleX, middleY);
      if (pose.scroll) this.#scrolled(context, raster, pose.scroll % 1);
      else context.drawImage(raster, -raster.width / 2, -raster.height / 2);
    }
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {HTMLCanvasElement} raster
   * @param {number} share How much of the cell has gone off its top, to come back at its bottom.
   */
  #scrolled(context, raster, share) {
    const [cell, margin] = [this.cell, this.#margin];
    const [gone, corner] = [Math.floor(share * cell), -cell / 2];
    context.drawImage(
      raster,
      margin,
      margin + gone,
      cell,
      cell - gone,
      corner,
      corner,
      cell,
      cell - gone,
    );
    if (gone)
      context.drawImage(raster, margin, margin, cell, gone, corner, -corner - gone, cell, gone);
  }

  /** @param {string} name */
  #raster(name) {
    const raster = this.#rasters.get(name) ?? this.art.raster(name, this.cell, this.#margin);
    this.#rasters.set(name, raster);
    return raster;
  }
}
