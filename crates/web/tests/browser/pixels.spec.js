// Checks that the page and the Rust renderer (crates/paint) draw a board in the same way.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { chooseFile, expect, test } from "./fixtures.js";

/** The side of a cell in pixels, in `show --png` and in `replay --gif`. */
const CELL = { png: 48, gif: 24 };

/** Pictures are compared by the mean colour of blocks this wide, to even out antialiasing. */
const BLOCK = 6;

/** The largest difference allowed in any block, out of 255. */
const TOLERANCE = 20;

const FEATURES = {
  turned: ({ sprites }) => sprites.some(({ turns }) => turns !== 1),
  mirrored: ({ sprites }) => sprites.some(({ mirrored }) => mirrored),
  scaled: ({ sprites }) => sprites.some(({ percent }) => percent !== 100),
  shifted: ({ sprites }) => sprites.some(({ shift }) => shift[0] !== 0 && shift[1] !== 0),
  tethered: ({ actors, stacks }) => actors.some(([, , , tether]) => stacks[tether].length > 0),
  trimmed: ({ board }) => board.trimmed,
};

/**
 * Each case is a game, a level, a tick, and the features that its board must have. No starting
 * board has a shifted sprite, so some cases are later ticks, which only a GIF can show.
 *
 * The page draws animated ground after all the static ground, which it caches. So where an animated
 * sprite overlaps the next cell, as the smoke of Workshop's level 27 does, the two pictures differ.
 */
const CASES = [
  ["snake", "3", 0, ["turned", "scaled", "tethered", "trimmed"]],
  ["vacuum", "flat", 0, ["turned", "mirrored", "trimmed"]],
  ["workshop", "9", 0, ["turned", "mirrored", "scaled"]],
  ["workshop", "23", 0, ["turned", "scaled"]],
  ["workshop", "25", 0, ["turned", "scaled"]],
  ["snake", "1", 60, ["tethered"]],
  ["workshop", "3", 22, ["shifted"]],
];

/** Runs in the page. Finds the block where a canvas differs most from an image's last frame. */
async function worstBlock(canvas, { base64, format, block }) {
  const data = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  const decoder = new ImageDecoder({ data, type: `image/${format}` });
  await Promise.all([decoder.tracks.ready, decoder.completed]);
  const { image } = await decoder.decode({
    frameIndex: decoder.tracks.selectedTrack.frameCount - 1,
  });
  const [width, height] = [image.displayWidth, image.displayHeight];
  if (canvas.width !== width || canvas.height !== height) {
    throw new Error(`the canvas is ${canvas.width}×${canvas.height}, not ${width}×${height}`);
  }
  const [actual, expected] = [canvas, image].map((source) => {
    const context = new OffscreenCanvas(width, height).getContext("2d");
    // The Rust renderer fills its image with the page's background colour.
    context.fillStyle = getComputedStyle(document.documentElement).backgroundColor;
    context.fillRect(0, 0, width, height);
    context.drawImage(source, 0, 0);
    return context.getImageData(0, 0, width, height).data;
  });
  let worst = { difference: 0 };
  for (let top = 0; top < height; top += block) {
    for (let left = 0; left < width; left += block) {
      for (let channel = 0; channel < 3; channel++) {
        let sum = 0;
        for (let y = top; y < top + block; y++) {
          for (let x = left; x < left + block; x++) {
            const index = 4 * (y * width + x) + channel;
            sum += actual[index] - expected[index];
          }
        }
        const difference = Math.abs(sum) / block ** 2;
        if (difference > worst.difference) worst = { difference, left, top };
      }
    }
  }
  return worst;
}

for (const [game, level, tick, features] of CASES) {
  test(`${game} level ${level} at tick ${tick} looks the same in the page and in Rust`, async ({
    openPage,
    server,
  }, testInfo) => {
    const format = tick === 0 ? "png" : "gif";
    const [folder, picture] = [join(server.home, "run"), testInfo.outputPath(`rust.${format}`)];
    const setup = [game, "--level", level, "--seed", "1"];
    server.run("run", ...setup, "--max-ticks", String(tick || 1), "--record", folder);
    const replay = join(folder, readdirSync(folder)[0]);
    if (format === "png") server.run("show", ...setup, "--png", picture);
    else server.run("replay", replay, "--gif", picture);

    const page = await openPage({ hash: "#/replays", reducedMotion: "reduce" });
    const { scene } = page;
    await chooseFile(page, "Open a file", replay);
    await page.getByRole("slider").press(tick === 0 ? "Home" : "End");
    await scene.waitUntil(() => scene.tick === tick && scene.status.phase !== "running");

    const { board, actors, stacks } = scene;
    const used = [...board.cells.flat(), ...actors.flatMap((actor) => actor.slice(2))];
    const sprites = used.flatMap((stack) => stacks[stack]);
    for (const feature of features) {
      const isCovered = FEATURES[feature]({ board, actors, stacks, sprites });
      expect(isCovered, `this case no longer covers "${feature}"; choose another`).toBe(true);
    }

    // The page turns an actor toward its last move, and a reload makes it forget that move.
    await page.reload();
    const cell = CELL[format];
    const [width, height] = [board.cols, board.rows].map((side) => (side - board.trimmed) * cell);
    const size = { width: `${width}px`, height: `${height}px` };
    await page.locator(".board").evaluate(({ style }, size) => Object.assign(style, size), size);
    const canvas = page.getByRole("img", { name: "The board" });
    await expect(canvas).toHaveJSProperty("width", width);

    const base64 = readFileSync(picture, "base64");
    const worst = await canvas.evaluate(worstBlock, { base64, format, block: BLOCK });
    const where = `the block at pixel ${worst.left}, ${worst.top}`;
    expect(worst.difference, where).toBeLessThan(TOLERANCE);
  });
}
