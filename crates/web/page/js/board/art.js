// A game's SVG sheets, and their sprites as pixels of any size.

import { get } from "../server.js";

/** A cell's side in the art's own units. */
export const UNITS = 64;
/** Each sprite has a place this wide in its sheet's strip, with its cell in the middle. */
const PLACE = 2 * UNITS;

/** @typedef {{strip: HTMLImageElement, place: number, places: number, motion: string | null}} Figure */

/** @type {Map<string, Promise<Art>>} */
const loaded = new Map();

/** @param {string} game */
export function artOf(game) {
  const art = loaded.get(game) ?? load(game);
  loaded.set(game, art);
  art.catch(() => loaded.delete(game));
  return art;
}

/** @param {string} game */
async function load(game) {
  const sheets = await get(`art/${game}`);
  return new Art(new Map((await Promise.all(sheets.map(layOut))).flat()));
}

/**
 * Sets a sheet's sprites side by side in one image.
 * @param {string} sheet
 * @returns {Promise<[string, Figure][]>}
 */
async function layOut(sheet) {
  const root = new DOMParser().parseFromString(sheet, "image/svg+xml").documentElement;
  const groups = [...root.children].filter((child) => child.tagName === "g");
  const margin = (PLACE - UNITS) / 2;
  const uses = groups.map(
    ({ id }, place) => `<use href="#${id}" x="${place * PLACE + margin}" y="${margin}"/>`,
  );
  const size = `width="${groups.length * PLACE}" height="${PLACE}" viewBox="0 0 ${groups.length * PLACE} ${PLACE}"`;
  const text = `<svg xmlns="http://www.w3.org/2000/svg" ${size}><defs>${root.innerHTML}</defs>${uses.join("")}</svg>`;
  const strip = new Image();
  strip.src = URL.createObjectURL(new Blob([text], { type: "image/svg+xml" }));
  await strip.decode();
  const places = groups.length;
  return groups.map((group, place) => [
    group.id,
    { strip, place, places, motion: group.getAttribute("data-motion") },
  ]);
}

/**
 * @param {HTMLCanvasElement} canvas
 * @returns {CanvasRenderingContext2D}
 */
export function contextOf(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

export class Art {
  #figures;

  /** @param {Map<string, Figure>} figures */
  constructor(figures) {
    this.#figures = figures;
  }

  /** @param {string} name */
  has(name) {
    return this.#figures.has(name);
  }

  /** @param {string} name */
  motionOf(name) {
    return this.#figures.get(name)?.motion ?? null;
  }

  /**
   * A sprite on a square canvas, with a margin for what reaches out of its cell.
   * @param {string} name
   * @param {number} cell An even number of pixels.
   * @param {number} margin
   */
  raster(name, cell, margin) {
    const canvas = document.createElement("canvas");
    canvas.width = canvas.height = cell + 2 * margin;
    const figure = this.#figures.get(name);
    if (figure) {
      const place = (cell * PLACE) / UNITS;
      const corner = margin - (place - cell) / 2;
      const left = corner - figure.place * place;
      contextOf(canvas).drawImage(figure.strip, left, corner, figure.places * place, place);
    }
    return canvas;
  }

  /**
   * A sprite as an illustration for a page.
   * @param {string} name
   * @param {number} width The most CSS pixels that it will be shown at.
   */
  illustration(name, width) {
    const margin = Math.round((width * Math.max(devicePixelRatio, 1.5)) / 8);
    const canvas = this.raster(name, 6 * margin, margin);
    canvas.className = "illustration";
    canvas.ariaHidden = "true";
    return canvas;
  }
}
