// Plays Snake Versus with a friend on a phone and against bots, and opens a tournament's report.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { clickButton, expect, PHONE, setUpLevel, test, waitUntilRunning } from "./fixtures.js";

const GAME = "#/game/snake-versus";

test("two friends play from two devices, and each is told their own result", async ({
  openPage,
}) => {
  const host = await openPage({ hash: GAME });
  await setUpLevel(host, 1, { "Best of": "1" });
  await clickButton(host, "Play with friends");
  await expect(host.locator(".invitation code")).toBeVisible();
  const friend = await openPage({ hash: new URL(host.url()).hash, ...PHONE });
  await clickButton(friend, "Take a seat");
  await expect(host.locator("dialog .person")).toHaveCount(2);
  await clickButton(host, "Start");
  await waitUntilRunning(friend);

  // Nobody steers, so both go straight on until they meet the wall.
  const results = [host, friend].map((page) => page.locator("dialog header h2"));
  for (const result of results) await expect(result).toHaveText(/^(Won|Hit a wall|Draw)$/);
  const outcomes = await Promise.all(results.map((result) => result.textContent()));
  expect(["Draw,Draw", "Hit a wall,Won"]).toContain(String(outcomes.sort()));
  await expect(friend.locator("dialog")).toContainText("Hit a wall");
});

test.describe("on the static site", () => {
  test.use({ isSite: true });

  test("a person plays rounds against the search, and sees how each snake died", async ({
    openPage,
  }) => {
    const page = await openPage({ hash: GAME });
    await setUpLevel(page, 2, { Bot: "search", "Best of": "3" });
    await clickButton(page, "Play");
    await expect(page.locator(".prompts")).toContainText(
      "Snake 1 hit a wall. Snake 2 wins the round",
    );
    await expect(page.locator(".prompts")).toContainText("Round 2");
    await expect(page.locator(".name-tag")).toHaveText("You");
    await expect(page.locator("dialog")).toContainText("Snake 2 wins the game");
  });
});

test("a tournament's report fetches nothing, and its games play in the page", async ({
  page,
  server,
}) => {
  const [file, fetched] = [join(server.home, "report.html"), []];
  const flags = "--seed 1 --episodes 2 --bot greedy --bot flood-fill --report";
  server.run("tournament", "snake-versus", ...flags.split(" "), file);
  page.on("request", (request) => request.url().startsWith("data:") || fetched.push(request.url()));
  page.on("console", (line) => fetched.push(line.text()));
  await page.goto(pathToFileURL(file).href);
  for (const name of ["Standings", "Head to head", "Time per move"])
    await expect(page.getByRole("heading", { name })).toBeVisible();

  const game = page.getByRole("article").first();
  const [board, counter] = [game.locator(".board"), game.getByRole("status")];
  const [end, [ticks]] = [await board.innerHTML(), (await counter.textContent()).split("/")];
  await game.getByRole("button", { name: "Play" }).click();
  await expect(counter).toHaveText(new RegExp(`^[3-9]/${ticks}$`));
  await game.getByRole("button", { name: "Pause" }).click();
  expect(await board.innerHTML()).not.toBe(end);
  await game.getByRole("slider").fill(ticks);
  expect(await board.innerHTML()).toBe(end);

  const [replay] = await Promise.all([
    page.waitForEvent("download"),
    game.getByRole("link").click(),
  ]);
  expect(server.run("replay", "--verify", await replay.path())).toContain(ticks);
  expect(fetched).toEqual([pathToFileURL(file).href]);
});
