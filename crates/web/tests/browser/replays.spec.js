// Replays: from the store or a file, scrubbed and taken over.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { choose, expect, figure, press, running, setUp, test } from "./arcade.js";

test("a file is scrubbed, taken over, and then kept as a replay but not ranked", async ({
  visit,
  server,
}) => {
  const { score, ticks } = JSON.parse(
    server.run("run", "snake", "--level", "2", "--seed", "1", "--json", "--record", server.home),
  );
  const page = await visit({ hash: "#/replays" });
  await choose(page, "Open a file", join(server.home, "snake-nivel2-1.json"));
  await running(page);
  await page.keyboard.press("End");
  await expect(figure(page, "Score")).toHaveText(String(score));
  await expect(page.getByRole("button", { name: "Take over" })).toBeDisabled();
  await page.getByRole("slider").fill("30");
  await press(page, "One tick back");
  await page.sight.until(() => page.sight.tick === 29);
  await page.reload();
  await expect(page.locator(".place")).toHaveText(`Tick 29 of ${ticks}`);

  const length = await figure(page, "Length").textContent();
  await press(page, "Take over");
  await expect(page.locator(".tag")).toHaveText("You");
  await expect(figure(page, "Length")).toHaveText(length);
  await expect(page.getByRole("heading", { name: "Crashed" })).toBeVisible();
  expect(server.run("rankings")).toContain("No game has been ranked");
  await press(page, "Watch the replay");
  await expect(page.locator(".place")).toContainText("Tick");
  const [kept] = readdirSync(join(server.home, "replays"));
  expect(server.run("replay", "--verify", join(server.home, "replays", kept))).toContain("crashed");
});

test("a file that is no replay is refused by name", async ({ visit }) => {
  const page = await visit({ hash: "#/replays", expects: /422/ });
  await choose(page, "Open a file", {
    name: "<i>.json",
    mimeType: "text/plain",
    buffer: Buffer.from("{}"),
  });
  await expect(page.getByRole("alert")).toHaveText("<i>.json: this is not a Baldosa replay");
});

test("a game under way is saved when the server is stopped", async ({ visit, server }) => {
  const page = await visit({ hash: "#/game/vacuum" });
  await setUp(page, 5);
  await press(page, "Play");
  await running(page);
  expect(await server.stop()).toEqual([0, null]);
  await expect(page.getByRole("alert")).toHaveText("The server has stopped.");
  expect(readdirSync(join(server.home, "replays"))).toEqual([
    expect.stringMatching(/vacuum-house/),
  ]);
});
