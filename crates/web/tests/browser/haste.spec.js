// Tests what a hasty player does alone: double clicks, held keys, Back, and a server that fails.

import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { clickButton, expect, setUpLevel, test, waitUntilRunning } from "./fixtures.js";

test("Back pauses the game, and a link leads back to it", async ({ openPage }) => {
  const page = await openPage({ hash: "#/game/workshop" });
  await setUpLevel(page, 1);
  await clickButton(page, "Play");
  await waitUntilRunning(page);
  await page.goBack();
  await page.getByRole("link", { name: "Back to your game: Workshop · The clearing" }).click();
  await expect(page.getByRole("heading", { name: "Paused" })).toBeVisible();
  await clickButton(page, "Leave");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Workshop");
  await expect(page.locator(".kept-game")).toHaveCount(0);
});

test("a double click or a held Enter opens one dialog and one room", async ({ openPage }) => {
  const page = await openPage({ hash: "#/game/snake" });
  const opened = [];
  page.on("request", (request) => request.method() === "POST" && opened.push(request));
  await page.getByRole("button", { name: /^1\. / }).dblclick();
  await expect(page.locator("dialog")).toHaveCount(1);
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: /^1\. / }).focus();
  await page.keyboard.down("Enter");
  await expect(page.getByRole("button", { name: "Play", exact: true })).toBeFocused();
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await page.getByRole("button", { name: "Invite others to watch" }).dblclick();
  await expect(page.getByRole("button", { name: "Start" })).toBeVisible();
  expect(opened).toHaveLength(1);
});

test("every replay is listed once, in local time, however Show more is clicked", async ({
  openPage,
  server,
}) => {
  server.run("run", "snake", "--level", "1", "--seed", "1", "--record", server.home);
  mkdirSync(join(server.home, "replays"));
  const add = (minute) =>
    copyFileSync(
      join(server.home, "snake-nivel1-1.json"),
      join(server.home, "replays", `2030-01-01-01${String(minute).padStart(2, "0")}00-snake.json`),
    );
  for (let minute = 0; minute < 55; minute++) add(minute);
  const page = await openPage({ hash: "#/replays", timezoneId: "America/Argentina/Buenos_Aires" });
  const [more, times] = [
    page.getByRole("button", { name: "Show more" }),
    page.locator(".card small:last-child"),
  ];
  await expect(times.first()).toHaveText(/Dec 31, 2029.*10:54\sPM/);
  add(59);
  await more.evaluate((button) => [button.click(), button.click()]);
  await expect(times).toHaveCount(47);
  await more.click();
  await expect(more).toBeHidden();
  await expect(times).toHaveCount(55);
  expect(new Set(await times.allTextContents()).size).toBe(55);
});

test("a random room is played as its preview shows it", async ({ openPage, server }) => {
  const page = await openPage({ hash: "#/game/vacuum" });
  await setUpLevel(page, 2);
  const response = page.waitForResponse(/api\/levels/);
  await page.getByRole("spinbutton", { name: "Random room" }).press("ArrowRight");
  const { text } = await (await response).json();
  await clickButton(page, "Play");
  await waitUntilRunning(page);
  await server.stop();
  const [saved] = readdirSync(join(server.home, "replays"));
  expect(JSON.parse(readFileSync(join(server.home, "replays", saved))).start.text).toBe(text);
});

test("remapping a key says what became of the action that had it", async ({ openPage }) => {
  const page = await openPage({ hash: "#/settings" });
  await page.locator("#workshop-up-0").click();
  await page.keyboard.press("s");
  await expect(page.locator(".notifications")).toHaveText(
    "S was the key for “down” (person 1), which now has W.",
  );
});

test("a save that fails is shown until it has been made", async ({ openPage, server }) => {
  writeFileSync(join(server.home, "replays"), "a file in the folder's place");
  const page = await openPage({ hash: "#/game/snake" });
  await setUpLevel(page, 1);
  await clickButton(page, "Play");
  await waitUntilRunning(page);
  await page.keyboard.press("ArrowUp");
  await expect(page.locator("dialog .problem")).toContainText("Not saved yet");
  await clickButton(page, "Play again");
  await expect(page.locator(".prompts")).toContainText("Press a direction");
  await expect(page.locator(".problems")).toContainText("Not saved yet");
  rmSync(join(server.home, "replays"));
  await expect(page.locator(".problems")).toBeEmpty();
});

test("the list of rooms goes on after a failed request", async ({ openPage }) => {
  const visitor = await openPage({ expectedErrors: /ERR_FAILED/ });
  await visitor.getByRole("link", { name: /^Snake Eat/ }).waitFor();
  const failure = visitor.waitForEvent("requestfailed");
  await visitor.route(/api\/rooms/, (route) => route.abort(), { times: 1 });
  await failure;
  const host = await openPage({ hash: "#/game/snake" });
  await setUpLevel(host, 1);
  await clickButton(host, "Invite others to watch");
  await expect(visitor.locator(".open-rooms a")).toContainText("to watch");
});

test("a game whose server has vanished can be left", async ({ openPage, server }) => {
  const page = await openPage({
    hash: "#/game/workshop",
    expectedErrors: /ERR_CONNECTION|WebSocket/,
  });
  await setUpLevel(page, 1);
  await clickButton(page, "Play");
  await waitUntilRunning(page);
  await server.stop("SIGKILL");
  await page.getByRole("link", { name: "Leave" }).click();
  await expect(page.getByRole("button", { name: "Try again" })).toBeVisible();
});
