// Tests the level editor, from a blank board to a played game and a saved file.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { board, diagnostics, download, text } from "./editor.js";
import { chooseFile, clickButton, expect, test, waitUntilRunning } from "./fixtures.js";

test("a dead end is marked while it is drawn, and the fixed level passes check", async ({
  openPage,
  server,
}) => {
  const page = await openPage({ hash: "#/editor/snake" });
  const grid = board(page, 20);
  await clickButton(page, "Line");
  await grid.drag("4,3 4,8");
  await grid.drag("6,3 6,8");
  await clickButton(page, "cherry");
  await grid.drag("12,12");
  await expect(diagnostics(page)).toHaveText("The level is valid.");
  const unmarked = await grid.redness("5,6");

  await clickButton(page, "wall");
  await grid.drag("5,8", { hold: true });
  await expect(diagnostics(page)).toContainText("Dead end");
  await page.mouse.up();
  await expect(page.getByRole("button", { name: "Play", exact: true })).toBeDisabled();
  expect(await grid.redness("5,6")).toBeGreaterThan(unmarked + 40);

  await grid.drag("5,8", { button: "right" });
  await expect(diagnostics(page)).toHaveText("The level is valid.");
  expect(await grid.redness("5,6")).toBe(unmarked);
  await page.reload();
  await clickButton(page, "Undo");
  await expect(diagnostics(page)).toContainText("Dead end");
  await page.keyboard.press("Control+y");
  await page.getByRole("textbox", { name: "File name" }).fill("jardín 1");
  expect(server.run("check", await download(page, server.home))).toMatch(/jardín 1\.txt.*: valid/);
});

test("a vacuum level is made with the mouse, keys and text, and then played @slow", async ({
  openPage,
  server,
}) => {
  const page = await openPage({ hash: "#/editor/vacuum" });
  await expect(diagnostics(page)).toContainText("nothing to do");
  await text(page).fill("+---------+\n|(O) ? ###|\n|   ###ooo|\n+---------+\n");
  await page.getByRole("button", { name: /line 2$/ }).click();
  await page.keyboard.type("ooo");
  await expect(diagnostics(page)).toContainText("cannot enter this dirty cell");

  await clickButton(page, "Settings");
  await page.getByLabel("width").fill("5");
  await clickButton(page, "Paint");
  await expect(text(page)).toHaveValue(/^\+-{15}\+/);
  await board(page, 5).drag("0,2", { button: "right" });
  await clickButton(page, "sofa");
  for (const key of ["b", "ArrowRight", " ", "ArrowRight", " "]) {
    await page.getByRole("application").press(key);
  }
  await expect(text(page)).toHaveValue(/\|\(O\)ooo · \[####\]\|/);

  await clickButton(page, "Play");
  await expect(page.getByRole("heading", { name: /All clean|Battery empty/ })).toBeVisible();
  expect(page.scene.findSprite("sofa")).toBeDefined();
  await clickButton(page, "Leave");
  await expect(text(page)).toHaveValue(/\[####\]/);
  expect(server.run("rankings")).toContain("No game has been ranked");
  expect(readdirSync(join(server.home, "replays"))).toHaveLength(1);
});

test("a Workshop level is edited, proved, given the suggested limits and played", async ({
  openPage,
  server,
}) => {
  const page = await openPage({ hash: "#/editor/workshop" });
  await text(page).press("Control+Home");
  await page.keyboard.type("# My first\n");
  const grid = board(page, 15, 1);
  await page.getByLabel("material").selectOption("metal");
  await page
    .getByRole("button", { name: /^slot:.*metal/ })
    .first()
    .click();
  await grid.drag("2,9");
  await clickButton(page, "Turn the piece");
  await grid.drag("4,9");
  await page.getByRole("region", { name: "racks still needed" }).getByRole("button").click();
  await grid.drag("0,4");
  await clickButton(page, "presses");
  await grid.drag("7,12");
  await clickButton(page, "Settings");
  const field = page.getByRole("region", { name: "presses" }).getByRole("spinbutton").first();
  await field.fill("40");
  await field.press("Enter");
  await expect(text(page)).toHaveValue(/\[presses\]\n\w+ = 40/);
  await page.getByLabel("name, in English").first().fill("Half typed");
  const [saved] = await Promise.all([
    page.waitForEvent("download"),
    page.keyboard.press("Control+s"),
  ]);
  expect(readFileSync(await saved.path(), "utf8")).toContain('en = "Half typed"');
  await page.getByLabel(/^time limit/).fill("1");
  await clickButton(page, "Prove");
  await expect(diagnostics(page)).toContainText("Not proved.");
  await clickButton(page, "Use what is suggested");
  await expect(text(page)).toHaveValue(/seconds = 90/);
  await clickButton(page, "Prove");
  await expect(diagnostics(page)).toContainText(/Proved.*won 20 of 20; median score \d+/);

  const file = await download(page, server.home);
  expect(readFileSync(file, "utf8")).toMatch(/^# My first\n.*\[stars\]/s);
  expect(server.run("check", "--prove", file)).toContain("valid, and won");
  await clickButton(page, "Watch");
  await expect(page.getByRole("heading", { name: "Built" })).toBeVisible();
  await page.keyboard.press("Escape");
  await clickButton(page, "Play");
  await waitUntilRunning(page);
  // The step is to the left, because the bot may be on the cell below.
  await page.keyboard.press("a");
  await expect.poll(() => page.scene.cellOf(0)).toEqual([3, 2]);
});

test("each built-in level downloads unchanged after it is opened @slow", async ({
  openPage,
  server,
}) => {
  const folders = {
    snake: "snake/src/niveles",
    vacuum: "vacuum/src/rooms",
    "vacuum-puzzle": "vacuum/src/puzzle/rooms",
    workshop: "workshop/src/levels",
    "snake-versus": "snake/src/versus/arenas",
  };
  for (const { id, levels } of JSON.parse(server.run("list", "--json")).games) {
    const page = await openPage({ hash: `#/editor/${id}`, reducedMotion: "reduce" });
    for (const [index, { name }] of levels.entries()) {
      await clickButton(page, "Start from…");
      await page.getByRole("button", { name: new RegExp(`^${index + 1}\\. `) }).click();
      const file = await download(page, server.home);
      if (name === "random") {
        expect(server.run("check", file)).toContain(": valid");
        continue;
      }
      const source = `crates/${folders[id]}/${name}.${file.split(".").at(-1)}`;
      expect(readFileSync(file, "utf8")).toBe(readFileSync(source, "utf8"));
    }
  }
});

test("a UTF-16 file opens in its game's editor, and its text is not read as HTML", async ({
  openPage,
}) => {
  const page = await openPage({ hash: "#/editor/snake" });
  const room = "<img src=x> ñ\n+------+\n|(O)<b>|\n+------+\n";
  const buffer = Buffer.from(`\ufeff${room.replaceAll("\n", "\r\n")}`, "utf16le");
  await clickButton(page, "Start from…");
  await chooseFile(page, "A file", { name: "<i>.TXT", mimeType: "text/plain", buffer });
  await expect(page.getByRole("link", { name: "Vacuum", exact: true })).toHaveAttribute(
    "aria-current",
    "page",
  );
  await expect(text(page)).toHaveValue(room);
  await expect(diagnostics(page)).toContainText("<b>");

  await clickButton(page, "Start from…");
  await clickButton(page, "New level, difficulty 2");
  await expect(diagnostics(page)).toHaveText("The level is valid.");
  const tab = await openPage({ hash: "#/editor/vacuum", context: page.context() });
  await clickButton(tab, "Undo");
  await expect(text(tab)).toHaveValue(room);
});
