// Finds and drives the parts of the level editor.

import { join } from "node:path";
import { clickButton } from "./fixtures.js";

export const text = (page) => page.getByRole("textbox", { name: "The file's text" });
export const diagnostics = (page) => page.locator(".diagnostics");

/** Helpers for a board `cols` wide, with `border` cells around it. Cells are `"ROW,COLUMN"`. */
export function board(page, cols, border = 0.5) {
  const canvas = page.getByRole("application");
  const fractionOf = (cell) =>
    cell.split(",").map((number) => (+number + border + 0.5) / (cols + 2 * border));
  return {
    async drag(cells, options) {
      const { x, y, width } = await canvas.boundingBox();
      for (const [index, cell] of cells.split(" ").entries()) {
        const [down, across] = fractionOf(cell);
        await page.mouse.move(x + across * width, y + down * width);
        if (index === 0) await page.mouse.down(options);
      }
      if (!options?.hold) await page.mouse.up(options);
    },
    redness: (cell) =>
      canvas.evaluate((element, [down, across]) => {
        const [x, y] = [across * element.width, down * element.width];
        const copy = new OffscreenCanvas(1, 1).getContext("2d");
        copy.drawImage(element, -Math.round(x), -Math.round(y));
        const [red, green] = copy.getImageData(0, 0, 1, 1).data;
        return red - green;
      }, fractionOf(cell)),
  };
}

export async function download(page, folder) {
  const [file] = await Promise.all([page.waitForEvent("download"), clickButton(page, "Download")]);
  const path = join(folder, file.suggestedFilename());
  await file.saveAs(path);
  return path;
}
