// The menus and the settings.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, press, running, setUp, test } from "./arcade.js";

async function keys(page, ...all) {
  for (const key of all) await page.keyboard.press(key);
}

test("the keyboard alone goes from home into a game and back", async ({ visit }) => {
  const page = await visit();
  await expect(page.getByRole("link", { name: /Snake/ })).toBeFocused();
  await keys(page, "ArrowRight", "Enter");
  await expect(page.getByRole("button", { name: /^1\. / })).toBeFocused();
  await keys(page, "ArrowRight", "ArrowRight", "Enter");
  await expect(page.getByRole("button", { name: "Play", exact: true })).toBeFocused();
  await keys(page, "ArrowUp", "ArrowRight");
  await expect(page.getByRole("spinbutton", { name: "Sight" })).toHaveAttribute(
    "aria-valuetext",
    "1",
  );
  await keys(page, "ArrowDown");
  await expect(page.getByRole("button", { name: "Play", exact: true })).toBeFocused();
  await keys(page, "Enter");
  await running(page);
  expect(page.sight.find("unseen")).toBeDefined();

  await keys(page, "Escape");
  await expect(page.getByRole("button", { name: "Resume" })).toBeFocused();
  await keys(page, "ArrowDown", "ArrowDown", "ArrowDown", "Enter");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Vacuum");
  await keys(page, "Escape");
  await press(page, "Español");
  await page.getByRole("link", { name: "Repeticiones" }).press("Enter");
  await expect(page.getByRole("button", { name: /Aspiradora.*abandonada/ })).toBeFocused();
});

test("a generated level is played as it was shown", async ({ visit, server }) => {
  const page = await visit({ hash: "#/game/vacuum" });
  await press(page, "A new level");
  await page.getByRole("spinbutton", { name: "Difficulty" }).press("ArrowLeft");
  await expect(page.getByRole("heading", { name: "New level, difficulty 1" })).toBeVisible();
  const asked = page.waitForRequest(/api\/levels/);
  await press(page, "Another");
  const seed = new URL((await asked).url()).searchParams.get("seed");
  await press(page, "Play");
  await running(page);
  await server.stop();
  const [kept] = readdirSync(join(server.home, "replays"));
  const { start } = JSON.parse(readFileSync(join(server.home, "replays", kept)));
  const level = server.run("generate", "vacuum", "--difficulty", "1", "--seed", seed);
  expect([start.level, start.text.trim()]).toEqual(["generated-1", level.trim()]);
});

test("sounds play until they are muted", async ({ visit }) => {
  const before = (page) =>
    page.addInitScript(() => {
      window.notes = 0;
      const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (at) {
        window.notes++;
        start.call(this, at);
      };
    });
  const page = await visit({ hash: "#/game/vacuum", before });
  const notes = () => page.evaluate(() => window.notes);
  await setUp(page, 5, { "People here": "0", Bot: "nearest" });
  await press(page, "Watch");
  await expect.poll(notes).toBeGreaterThan(0);
  await keys(page, "v");
  const [heard, { tick }] = [await notes(), page.sight];
  await page.sight.until(() => page.sight.tick > tick + 16);
  expect(await notes()).toBe(heard);
});

for (const [reducedMotion, isStill] of [
  ["reduce", true],
  ["no-preference", false],
]) {
  test(`with motion set to ${reducedMotion}, a paused board is ${isStill ? "still" : "alive"}`, async ({
    visit,
  }) => {
    const page = await visit({ hash: "#/game/snake", reducedMotion });
    await setUp(page, 1);
    await press(page, "Invite others to watch");
    await page.getByRole("button", { name: "Start" }).waitFor();
    const looks = await page.locator(".board > canvas").evaluate(async (canvas) => {
      const seen = new Set();
      for (let frame = 0; frame < 20; frame++) {
        await new Promise(requestAnimationFrame);
        if (frame > 5) seen.add(canvas.toDataURL());
      }
      return seen.size;
    });
    expect(looks === 1).toBe(isStill);
  });
}
