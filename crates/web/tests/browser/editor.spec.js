// The level editor: from a blank board to a game and a file.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { choose, expect, press, running, test } from "./arcade.js";

const text = (page) => page.getByRole("textbox", { name: "The file's text" });
const findings = (page) => page.locator(".findings");

/** A board so many columns wide, with `border` cells around it. Cells are `"ROW,COLUMN"`. */
function board(page, cols, border = 0.5) {
  const canvas = page.getByRole("application");
  const share = (cell) => cell.split(",").map((own) => (+own + border + 0.5) / (cols + 2 * border));
  return {
    async drag(cells, options) {
      const { x, y, width } = await canvas.boundingBox();
      for (const [place, cell] of cells.split(" ").entries()) {
        const [down, across] = share(cell);
        await page.mouse.move(x + across * width, y + down * width);
        if (place === 0) await page.mouse.down(options);
      }
      if (!options?.hold) await page.mouse.up(options);
    },
    redness: (cell) =>
      canvas.evaluate((own, [down, across]) => {
        const [x, y] = [across * own.width, down * own.width];
        const copy = new OffscreenCanvas(1, 1).getContext("2d");
        copy.drawImage(own, -Math.round(x), -Math.round(y));
        const [red, green] = copy.getImageData(0, 0, 1, 1).data;
        return red - green;
      }, share(cell)),
  };
}

async function download(page, folder) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
  const path = join(folder, file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

test("a dead end is marked as it is drawn, mended, and the file passes check", async ({
  visit,
  server,
}) => {
  const page = await visit({ hash: "#/editor/snake" });
  const lawn = board(page, 20);
  await press(page, "Line");
  await lawn.drag("4,3 4,8");
  await lawn.drag("6,3 6,8");
  await press(page, "cherry");
  await lawn.drag("12,12");
  await expect(findings(page)).toHaveText("The level is valid.");
  const plain = await lawn.redness("5,6");

  await press(page, "wall");
  await lawn.drag("5,8", { hold: true });
  await expect(findings(page)).toContainText("Dead end");
  await page.mouse.up();
  await expect(page.getByRole("button", { name: "Play", exact: true })).toBeDisabled();
  expect(await lawn.redness("5,6")).toBeGreaterThan(plain + 40);

  await lawn.drag("5,8", { button: "right" });
  await expect(findings(page)).toHaveText("The level is valid.");
  expect(await lawn.redness("5,6")).toBe(plain);
  await page.reload();
  await press(page, "Undo");
  await expect(findings(page)).toContainText("Dead end");
  await page.keyboard.press("Control+y");
  await page.getByRole("textbox", { name: "File name" }).fill("jardín 1");
  expect(server.run("check", await download(page, server.home))).toMatch(/jardín 1\.txt.*: valid/);
});

test("a room is made by mouse, keys and typing, and played", async ({ visit, server }) => {
  const page = await visit({ hash: "#/editor/vacuum" });
  await expect(findings(page)).toContainText("nothing to do");
  await text(page).fill("+---------+\n|(O) ? ###|\n|   ###ooo|\n+---------+\n");
  await page.getByRole("button", { name: /line 2$/ }).click();
  await page.keyboard.type("ooo");
  await expect(findings(page)).toContainText("cannot enter this dirty cell");

  await press(page, "Settings");
  await page.getByLabel("width").fill("5");
  await press(page, "Paint");
  await expect(text(page)).toHaveValue(/^\+-{15}\+/);
  await board(page, 5).drag("0,2", { button: "right" });
  await press(page, "sofa");
  for (const key of ["b", "ArrowRight", " ", "ArrowRight", " "]) {
    await page.getByRole("application").press(key);
  }
  await expect(text(page)).toHaveValue(/\|\(O\)ooo · \[####\]\|/);

  await press(page, "Play");
  await running(page);
  expect(page.sight.find("sofa")).toBeDefined();
  await expect(page.getByRole("heading", { name: /All clean|Battery empty/ })).toBeVisible();
  await press(page, "Leave");
  await expect(text(page)).toHaveValue(/\[####\]/);
  expect(server.run("rankings")).toContain("No game has been ranked");
  expect(readdirSync(join(server.home, "replays"))).toHaveLength(1);
});

test("a Workshop level gets slots, a rack and a hazard, is proved, tuned and played", async ({
  visit,
  server,
}) => {
  const page = await visit({ hash: "#/editor/workshop" });
  await text(page).press("Control+Home");
  await page.keyboard.type("# My first\n");
  const shop = board(page, 15, 1);
  await page.getByLabel("material").selectOption("metal");
  await page
    .getByRole("button", { name: /^slot:.*metal/ })
    .first()
    .click();
  await shop.drag("2,9");
  await press(page, "Turn the piece");
  await shop.drag("4,9");
  await page.getByRole("region", { name: "racks still needed" }).getByRole("button").click();
  await shop.drag("0,4");
  await press(page, "presses");
  await shop.drag("7,12");
  await press(page, "Settings");
  const knob = page.getByRole("region", { name: "presses" }).getByRole("spinbutton").first();
  await knob.fill("40");
  await knob.press("Enter");
  await expect(text(page)).toHaveValue(/\[presses\]\n\w+ = 40/);
  await page.getByLabel("name, in English").first().fill("Half typed");
  const [saved] = await Promise.all([
    page.waitForEvent("download"),
    page.keyboard.press("Control+s"),
  ]);
  expect(readFileSync(await saved.path(), "utf8")).toContain('en = "Half typed"');
  await page.getByLabel(/^time limit/).fill("1");
  await press(page, "Prove");
  await expect(findings(page)).toContainText("Not proved.");
  await press(page, "Use what is suggested");
  await expect(text(page)).toHaveValue(/seconds = 90/);
  await press(page, "Prove");
  await expect(findings(page)).toContainText(/Proved.*won 20 of 20; median score \d+/);

  const file = await download(page, server.home);
  expect(readFileSync(file, "utf8")).toMatch(/^# My first\n.*\[stars\]/s);
  expect(server.run("check", "--prove", file)).toContain("valid, and won");
  await press(page, "Watch");
  await expect(page.getByRole("heading", { name: "Built" })).toBeVisible();
  await page.keyboard.press("Escape");
  await press(page, "Play");
  await running(page);
  await page.keyboard.press("s");
  await expect.poll(() => page.sight.cellOf(0)).toEqual([4, 3]);
});

test("each built-in level is saved as it was opened", async ({ visit, server }) => {
  const folders = { snake: "niveles", vacuum: "rooms", workshop: "levels" };
  for (const { id, levels } of JSON.parse(server.run("list", "--json")).games) {
    const page = await visit({ hash: `#/editor/${id}`, reducedMotion: "reduce" });
    for (const [place, { name }] of levels.entries()) {
      await press(page, "Start from…");
      await page.getByRole("button", { name: new RegExp(`^${place + 1}\\. `) }).click();
      const file = await download(page, server.home);
      if (name === "random") {
        expect(server.run("check", file)).toContain(": valid");
        continue;
      }
      const source = `crates/${id}/src/${folders[id]}/${name}.${file.split(".").at(-1)}`;
      expect(readFileSync(file, "utf8")).toBe(readFileSync(source, "utf8"));
    }
  }
});

test("a file goes to its own game's editor, in any encoding, and its text stays text", async ({
  visit,
}) => {
  const page = await visit({ hash: "#/editor/snake" });
  const room = "<img src=x> ñ\n+------+\n|(O)<b>|\n+------+\n";
  const buffer = Buffer.from(`\ufeff${room.replaceAll("\n", "\r\n")}`, "utf16le");
  await press(page, "Start from…");
  await choose(page, "A file", { name: "<i>.TXT", mimeType: "text/plain", buffer });
  await expect(page.getByRole("link", { name: "Vacuum" })).toHaveAttribute("aria-current", "page");
  await expect(text(page)).toHaveValue(room);
  await expect(findings(page)).toContainText("<b>");

  await press(page, "Start from…");
  await press(page, "New level, difficulty 2");
  await expect(findings(page)).toHaveText("The level is valid.");
  const tab = await visit({ hash: "#/editor/vacuum", context: page.context() });
  await press(tab, "Undo");
  await expect(text(tab)).toHaveValue(room);
});
