// Tests opening, seeking, taking over and saving replays.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import {
  chooseFile,
  clickButton,
  expect,
  panelValue,
  setUpLevel,
  test,
  waitUntilRunning,
} from "./fixtures.js";

test("a replay that is taken over midway is saved, but not ranked", async ({
  openPage,
  server,
}) => {
  const { score, ticks } = JSON.parse(
    server.run("run", "snake", "--level", "2", "--seed", "1", "--json", "--record", server.home),
  );
  const page = await openPage({ hash: "#/replays" });
  await chooseFile(page, "Open a file", join(server.home, "snake-nivel2-1.json"));
  await waitUntilRunning(page);
  await page.keyboard.press("End");
  await expect(panelValue(page, "Score")).toHaveText(String(score));
  await expect(page.getByRole("button", { name: "Take over" })).toBeDisabled();
  await page.getByRole("slider").fill("30");
  await clickButton(page, "One tick back");
  await page.scene.waitUntil(() => page.scene.tick === 29);
  await page.reload();
  await expect(page.locator(".position")).toHaveText(`Tick 29 of ${ticks}`);

  const length = await panelValue(page, "Length").textContent();
  await clickButton(page, "Take over");
  await expect(page.locator(".prompts")).toContainText("Press a direction");
  await expect(panelValue(page, "Length")).toHaveText(length);
  await page.keyboard.press("ArrowUp");
  await expect(page.getByRole("heading", { name: "Crashed" })).toBeVisible();
  expect(server.run("rankings")).toContain("No game has been ranked");
  await clickButton(page, "Watch the replay");
  await expect(page.locator(".position")).toContainText("Tick");
  const [saved] = readdirSync(join(server.home, "replays"));
  expect(server.run("replay", "--verify", join(server.home, "replays", saved))).toContain(
    "crashed",
  );
});

test("a file that is not a replay gets an error with its name", async ({ openPage }) => {
  const page = await openPage({ hash: "#/replays", expectedErrors: /422/ });
  await chooseFile(page, "Open a file", {
    name: "<i>.json",
    mimeType: "text/plain",
    buffer: Buffer.from("{}"),
  });
  await expect(page.getByRole("alert")).toHaveText("<i>.json: this is not a Baldosa replay");
});

test("a game in progress is saved when the server is stopped", async ({ openPage, server }) => {
  const page = await openPage({ hash: "#/game/vacuum" });
  await setUpLevel(page, 5);
  await clickButton(page, "Play");
  await waitUntilRunning(page);
  expect(await server.stop()).toEqual([0, null]);
  await expect(page.getByRole("alert")).toHaveText("The server has stopped.");
  expect(readdirSync(join(server.home, "replays"))).toEqual([
    expect.stringMatching(/vacuum-house/),
  ]);
});
