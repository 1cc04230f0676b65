// Loads a game's SVG sprite sheets, and rasterises their sprites at any size.

import { get } from "../server.js";

/** The side of a cell in SVG units. */
export const UNITS = 64;
/** The width of one sprite's slot in a strip. The sprite's cell is in the middle of the slot. */
const SLOT = 2 * UNITS;

/** @typedef {{strip: HTMLImageElement, index: number, count: number, motion: string | null}} StripEntry */

/** @type {Map<string, Promise<Art>>} */
const cache = new Map();

/** @param {string} game */
export function loadArt(game) {
  const art = cache.get(game) ?? fetchArt(game);
  cache.set(game, art);
  art.catch(() => cache.delete(game));
  return art;
}

/** @param {string} game */
async function fetchArt(game) {
  const sheets = await get(`art/${game}`);
  return new Art(new Map((await Promise.all(sheets.map(buildStrip))).flat()));
}

/**
 * Lays out a sheet's sprites side by side in one image, which is called a strip.
 * @param {string} sheet
 * @returns {Promise<[string, StripEntry][]>}
 */
async function buildStrip(sheet) {
  const root = new DOMParser().parseFromString(sheet, "image/svg+xml").documentElement;
  const groups = [...root.children].filter((child) => child.tagName === "g");
  const margin = (SLOT - UNITS) / 2;
  const uses = groups.map(
    ({ id }, index) => `<use href="#${id}" x="${index * SLOT + margin}" y="${margin}"/>`,
  );
  const size = `width="${groups.length * SLOT}" height="${SLOT}" viewBox="0 0 ${groups.length * SLOT} ${SLOT}"`;
  const text = `<svg xmlns="http://www.w3.org/2000/svg" ${size}><defs>${root.innerHTML}</defs>${uses.join("")}</svg>`;
  const strip = new Image();
  strip.src = URL.createObjectURL(new Blob([text], { type: "image/svg+xml" }));
  await strip.decode();
  const count = groups.length;
  return groups.map((group, index) => [
    group.id,
    { strip, index, count, motion: group.getAttribute("data-motion") },
  ]);
}

/**
 * @param {HTMLCanvasElement} canvas
 * @returns {CanvasRenderingContext2D}
 */
export function context2d(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

export class Art {
  #entries;

  /** @param {Map<string, StripEntry>} entries */
  constructor(entries) {
    this.#entries = entries;
  }

  /** @param {string} name */
  has(name) {
    return this.#entries.has(name);
  }

  /** @param {string} name */
  motionOf(name) {
    return this.#entries.get(name)?.motion ?? null;
  }

  /**
   * Draws a sprite on a new square canvas, with a margin for the parts that overflow its cell.
   * @param {string} name
   * @param {number} cell An even number of pixels.
   * @param {number} margin
   */
  rasterise(name, cell, margin) {
    const canvas = document.createElement("canvas");
    canvas.width = canvas.height = cell + 2 * margin;
    const entry = this.#entries.get(name);
    if (entry) {
      const slot = (cell * SLOT) / UNITS;
      const corner = margin - (slot - cell) / 2;
      const left = corner - entry.index * slot;
      context2d(canvas).drawImage(entry.strip, left, corner, entry.count * slot, slot);
    }
    return canvas;
  }

  /**
   * Draws a sprite as a decorative image for a menu.
   * @param {string} name
   * @param {number} width The largest width at which it is displayed, in CSS pixels.
   */
  illustration(name, width) {
    const margin = Math.round((width * Math.max(devicePixelRatio, 1.5)) / 8);
    const canvas = this.rasterise(name, 6 * margin, margin);
    canvas.className = "illustration";
    canvas.ariaHidden = "true";
    return canvas;
  }
}
