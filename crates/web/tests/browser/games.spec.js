// Plays each game with the keyboard and mouse, from the menu to the results.

import {
  clickButton,
  expect,
  PHONE,
  panelValue,
  setUpLevel,
  test,
  waitUntilRunning,
} from "./fixtures.js";
import { ARROWS } from "./scene.js";

const NAME = "<img src=x>ñ";

/** Keeps the arguments of every call to a canvas's method, in `window.calls`. */
function recordCalls(page, method) {
  return page.evaluate((method) => {
    const original = CanvasRenderingContext2D.prototype[method];
    window.calls = [];
    CanvasRenderingContext2D.prototype[method] = function (...args) {
      const { e: x, f: y } = this.getTransform();
      window.calls.push({ args, x: x / this.canvas.width, y: y / this.canvas.height });
      original.apply(this, args);
    };
  }, method);
}

test("Snake eats food, and its score is in both the page's and the terminal's rankings", async ({
  openPage,
  server,
}) => {
  const page = await openPage({ hash: "#/game/snake" });
  const { scene } = page;
  await setUpLevel(page, 1, { Pace: "3" });
  await clickButton(page, "Play");
  await expect(page.locator(".prompts")).toContainText("Press a direction");
  const isFood = (names) => /strawberry|banana|avocado|pear|cherry/.test(names);
  let hasEaten = false;
  while (!hasEaten) {
    const { tick } = scene;
    await page.keyboard.press(ARROWS[scene.findPath(0, isFood, /^grass(?!.*wall)/)[0]]);
    await scene.waitUntil(() => scene.tick > tick);
    hasEaten = scene.events?.some(({ cue }) => cue === "gain");
  }
  await expect(page.locator(".popup").first()).toHaveText(/^\+\d+$/);

  await expect(page.getByRole("heading", { name: "Crashed" })).toBeVisible();
  const score = Number(await page.locator(".total b").textContent());
  expect(score).toBeGreaterThanOrEqual(25);
  await page.getByLabel("Sign it").pressSequentially(NAME);
  await expect(page.locator("dialog .player-name")).toHaveText(NAME);
  expect(server.run("rankings")).toMatch(new RegExp(`${NAME} +${score}`));
  await page.goto(`${server.link}#/rankings`);
  await expect(page.locator(".player-name")).toHaveText(NAME);
});

test("the vacuum is moved by keys and by a click, handed to a bot and sped up", async ({
  openPage,
}) => {
  const page = await openPage({ hash: "#/game/vacuum" });
  const { scene } = page;
  await setUpLevel(page, 1, { Bot: "planner", "Ticks between cats": "off", Bag: "unlimited" });
  await clickButton(page, "Play");
  await page.locator(".countdown b").waitFor();
  await page.keyboard.press("Tab");
  await waitUntilRunning(page);
  await expect(page.locator(".prompts")).toContainText("Driver: you");

  const [row, col] = scene.cellOf(0);
  await page.keyboard.press(row > 0 ? "w" : "s");
  await expect.poll(() => scene.cellOf(0)).toEqual([row > 0 ? row - 1 : 1, col]);
  const canvas = page.getByRole("img", { name: "The board" });
  const cell = (await canvas.boundingBox()).width / 15;
  await canvas.click({ position: { x: 7 * cell, y: 6 * cell } });
  await expect.poll(() => scene.cellOf(0)).toEqual([5, 6]);

  for (const driver of ["random", "dirtiest", "nearest", "planner"]) {
    await page.getByRole("button", { name: "driver" }).click();
    await expect(page.locator(".prompts")).toContainText(driver);
  }
  await clickButton(page, "Faster");
  await expect(page.locator(".speed output")).toHaveText("×2");
  await expect(page.locator("dialog.won")).toBeVisible();
  await expect(panelValue(page, "Dirt left")).toHaveText("0");
  await expect(page.locator(".chart .line")).toHaveAttribute("d", /^M0,3 (\S+ ){20,}\S+,39h0$/);
});

test("Workshop's first level is built by keys, and its stars unlock the next", async ({
  openPage,
}) => {
  test.slow();
  const page = await openPage({ hash: "#/game/workshop" });
  const { scene } = page;
  const move = (direction) => page.keyboard.press(ARROWS[direction]);
  await expect(page.getByRole("button", { name: /^2\. / })).toBeDisabled();
  await setUpLevel(page, 1, { Bot: "idle", Time: "double" });
  await clickButton(page, "Play");
  await waitUntilRunning(page);
  await expect(page.locator(".bubble")).toContainText("walk up to one of the racks");

  await recordCalls(page, "translate");
  for (const shape of ["wood-bar-large", "wood-square", "wood-square"]) {
    await scene.walkTo(0, (names) => names.includes(shape), move);
    await expect(page.locator(".bubble")).toContainText("take a");
    await page.keyboard.press("Space");
    await expect(page.locator("figcaption", { hasText: "In hand" })).toBeVisible();
    // The handles are found in reading order, which is the bar's and then the squares'.
    const handle = String(scene.findSprite("handle"));
    await scene.walkTo(0, (_, cell) => String(cell) === handle, move);
    await scene.waitUntil(() => scene.spritesAt(scene.cellOf(0)).includes("preview-exact"));
    await page.keyboard.press("Space");
    await expect(page.locator(".popup.success").last()).toContainText("A perfect fit");
    await scene.waitUntil(() => String(scene.findSprite("handle")) !== handle);
  }

  await expect(page.getByRole("img", { name: "3 of 3 stars" })).toBeVisible();
  const places = await page.evaluate(() => calls.map(({ args }) => String(args)));
  expect(new Set(places).size, "the finished build moves").toBeGreaterThan(3);
  await expect(page.locator(".items .row").first()).toHaveText("Structure300");
  await clickButton(page, "Next level");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Workshop · Across the brook");
  await page.keyboard.press("Escape");
  await clickButton(page, "Leave");
  await expect(page.getByRole("button", { name: /^2\. / })).toBeFocused();
  await expect(page.locator(".star-count")).toHaveText("3/81");
  await expect(page.locator(".trophy canvas")).toHaveCount(1);
});

test("on a phone, arrows at the edge point to racks that are out of sight", async ({
  openPage,
}) => {
  const page = await openPage({ hash: "#/game/workshop", ...PHONE });
  await setUpLevel(page, 1, { Bot: "idle" });
  await clickButton(page, "Play");
  await waitUntilRunning(page);
  await expect(page.locator(".bubble")).toBeVisible();
  await expect(page.locator("kbd:visible")).toHaveCount(0);
  await expect(page.locator(".dpad .up svg")).toHaveCSS("padding-right", "0px");
  await recordCalls(page, "arc");
  const arrows = () => page.evaluate(() => calls.splice(0));
  await clickButton(page, "Whole board, or close up");
  await expect.poll(async () => (await arrows()).some(({ x }) => x > 0 && x < 0.2)).toBe(true);
  await clickButton(page, "Whole board, or close up");
  await expect.poll(arrows).toEqual([]);
});

test("the daily level is the command line's, and its result can be copied", async ({
  openPage,
  server,
}) => {
  const page = await openPage({ hash: "#/game/snake", permissions: ["clipboard-read"] });
  const response = page.waitForResponse(/api\/levels\/snake\/daily/);
  await page.getByRole("button", { name: /^Daily level/ }).click();
  const [date] = (await page.locator("dialog h2").textContent()).match(/\d{4}-\d\d-\d\d/);
  const level = server.run("generate", "snake", "--seed", date.replaceAll("-", ""));
  expect((await (await response).json()).text.trim()).toBe(level.trim());
  await clickButton(page, "Play");
  await waitUntilRunning(page);
  await page.keyboard.press("ArrowUp");
  await page.locator(".share").waitFor();
  await page.waitForTimeout(600);
  await clickButton(page, "Copy");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(
    `Baldosa · Snake · ${date} · ☆☆☆`,
  );
});
