// Tests the menus and the settings.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { clickButton, expect, setUpLevel, test, waitUntilRunning } from "./fixtures.js";

async function pressKeys(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test("the keyboard alone goes from home into a game and back", async ({ openPage }) => {
  const page = await openPage();
  await expect(page.getByRole("link", { name: /^Snake Eat/ })).toBeFocused();
  await pressKeys(page, "ArrowRight", "Enter");
  await expect(page.getByRole("button", { name: /^1\. / })).toBeFocused();
  await pressKeys(page, "ArrowRight", "ArrowRight", "Enter");
  await expect(page.getByRole("button", { name: "Play", exact: true })).toBeFocused();
  await pressKeys(page, "ArrowUp", "ArrowUp", "ArrowUp", "ArrowUp", "ArrowRight");
  await expect(page.getByRole("spinbutton", { name: "Sight" })).toHaveAttribute(
    "aria-valuetext",
    "1",
  );
  await pressKeys(page, "ArrowDown", "ArrowDown", "ArrowDown", "ArrowDown");
  await expect(page.getByRole("button", { name: "Play", exact: true })).toBeFocused();
  await pressKeys(page, "Enter");
  await waitUntilRunning(page);
  expect(page.scene.findSprite("unseen")).toBeDefined();

  await pressKeys(page, "Escape");
  await expect(page.getByRole("button", { name: "Resume" })).toBeFocused();
  await pressKeys(page, "ArrowDown", "ArrowDown", "ArrowDown", "Enter");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Vacuum");
  await pressKeys(page, "Escape");
  await clickButton(page, "Español");
  await page.getByRole("link", { name: "Repeticiones" }).press("Enter");
  await expect(page.getByRole("button", { name: /Aspiradora.*abandonada/ })).toBeFocused();
});

test("a generated level is played with the seed of its preview", async ({ openPage, server }) => {
  const page = await openPage({ hash: "#/game/vacuum" });
  await clickButton(page, "A new level");
  await page.getByRole("spinbutton", { name: "Difficulty" }).press("ArrowLeft");
  await expect(page.getByRole("heading", { name: "New level, difficulty 1" })).toBeVisible();
  const request = page.waitForRequest(/api\/levels/);
  await clickButton(page, "Another");
  const seed = new URL((await request).url()).searchParams.get("seed");
  await clickButton(page, "Play");
  await waitUntilRunning(page);
  await server.stop();
  const [saved] = readdirSync(join(server.home, "replays"));
  const { start } = JSON.parse(readFileSync(join(server.home, "replays", saved)));
  const level = server.run("generate", "vacuum", "--difficulty", "1", "--seed", seed);
  expect([start.level, start.text.trim()]).toEqual(["generated-1", level.trim()]);
});

for (const [reducedMotion, isStill] of [
  ["reduce", true],
  ["no-preference", false],
]) {
  test(`with motion set to ${reducedMotion}, a paused board is ${isStill ? "still" : "animated"}`, async ({
    openPage,
  }) => {
    const page = await openPage({ hash: "#/game/snake", reducedMotion });
    await setUpLevel(page, 1);
    await clickButton(page, "Invite others to watch");
    await page.getByRole("button", { name: "Start" }).waitFor();
    const distinctFrames = await page.locator(".board > canvas").evaluate(async (canvas) => {
      const seen = new Set();
      for (let frame = 0; frame < 20; frame++) {
        await new Promise(requestAnimationFrame);
        if (frame > 5) seen.add(canvas.toDataURL());
      }
      return seen.size;
    });
    expect(distinctFrames === 1).toBe(isStill);
  });
}
