// Each game, played by keys and the mouse from the menu to its results.

import { expect, figure, press, running, setUp, test } from "./arcade.js";
import { ARROWS } from "./sight.js";

const NAME = "<img src=x>ñ";

test("Snake is steered to its food, and ranked where the terminal looks", async ({
  visit,
  server,
}) => {
  const page = await visit({ hash: "#/game/snake" });
  const { sight } = page;
  await setUp(page, 1, { Pace: "3" });
  await press(page, "Play");
  await expect(page.locator(".tag")).toHaveText("You");
  const isFood = (names) => /strawberry|banana|avocado|pear|cherry/.test(names);
  let hasEaten = false;
  while (!hasEaten) {
    const { tick } = sight;
    await page.keyboard.press(ARROWS[sight.way(0, isFood, /^grass(?!.*wall)/)[0]]);
    await sight.until(() => sight.tick > tick);
    hasEaten = sight.events?.some(({ cue }) => cue === "gain");
  }
  await expect(page.locator(".popup").first()).toHaveText(/^\+\d+$/);

  await expect(page.getByRole("heading", { name: "Crashed" })).toBeVisible();
  const score = Number(await page.locator(".total b").textContent());
  expect(score).toBeGreaterThanOrEqual(25);
  await page.getByLabel("Sign it").pressSequentially(NAME);
  await expect(page.locator("dialog .who")).toHaveText(NAME);
  expect(server.run("rankings")).toMatch(new RegExp(`${NAME} +${score}`));
  await page.goto(`${server.link}#/rankings`);
  await expect(page.locator(".who")).toHaveText(NAME);
});

test("the vacuum is driven, led by a click, handed to a bot and sped up", async ({ visit }) => {
  const page = await visit({ hash: "#/game/vacuum" });
  const { sight } = page;
  await setUp(page, 1, { Bot: "planner", Cat: "off", Bag: "unlimited" });
  await press(page, "Play");
  await page.locator(".count b").waitFor();
  await page.keyboard.press("Tab");
  await running(page);
  await expect(page.locator(".prompts")).toContainText("Driver: you");

  const [row, col] = sight.cellOf(0);
  await page.keyboard.press(row > 0 ? "w" : "s");
  await expect.poll(() => sight.cellOf(0)).toEqual([row > 0 ? row - 1 : 1, col]);
  const canvas = page.getByRole("img", { name: "The board" });
  const cell = (await canvas.boundingBox()).width / 15;
  await canvas.click({ position: { x: 7 * cell, y: 6 * cell } });
  await expect.poll(() => sight.cellOf(0)).toEqual([5, 6]);

  for (const driver of ["random", "dirtiest", "nearest", "planner"]) {
    await page.getByRole("button", { name: "driver" }).click();
    await expect(page.locator(".prompts")).toContainText(driver);
  }
  await press(page, "Faster");
  await expect(page.locator(".speed output")).toHaveText("×2");
  await expect(page.locator("dialog.won")).toBeVisible();
  await expect(figure(page, "Dirt left")).toHaveText("0");
  await expect(page.locator(".chart .line")).toHaveAttribute("d", /^M0,3 (\S+ ){20,}\S+,39h0$/);
});

test("Workshop's first level is built by keys, and its stars unlock the next", async ({
  visit,
}) => {
  test.slow();
  const page = await visit({ hash: "#/game/workshop" });
  const { sight } = page;
  const push = (way) => page.keyboard.press(ARROWS[way]);
  await expect(page.getByRole("button", { name: /^2\. / })).toBeDisabled();
  await setUp(page, 1, { Bot: "idle", Time: "double" });
  await press(page, "Play");
  await running(page);
  await expect(page.locator(".prompts")).toContainText("walk up to one of the racks");

  for (const shape of ["shape-bar-large", "shape-square", "shape-square"]) {
    await sight.walk(0, (names) => names.includes(shape), push);
    await expect(page.locator(".prompts")).toContainText("take a");
    await page.keyboard.press("Space");
    await expect(page.locator("figcaption", { hasText: "In hand" })).toBeVisible();
    // The marks come in reading order, which is the bar's and then the squares'.
    const mark = String(sight.find("handle"));
    await sight.walk(0, (_, cell) => String(cell) === mark, push);
    await sight.until(() => sight.on(sight.cellOf(0)).includes("preview-exact"));
    await page.keyboard.press("Space");
    await expect(page.locator(".popup.success").last()).toContainText("A perfect fit");
    await sight.until(() => String(sight.find("handle")) !== mark);
  }

  await expect(page.getByRole("img", { name: "3 of 3 stars" })).toBeVisible();
  await expect(page.locator(".items .row").first()).toHaveText("Structure300");
  await press(page, "Next level");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Workshop · Across the brook");
  await page.keyboard.press("Escape");
  await press(page, "Leave");
  await expect(page.getByRole("button", { name: /^2\. / })).toBeFocused();
  await expect(page.locator(".star-count")).toHaveText("3/81");
});
