// Tests the page that `compare --report` writes.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "./fixtures.js";

test("a report fetches nothing, and its worst game is a replay that verifies", async ({
  page,
  server,
}) => {
  const [file, fetched] = [join(server.home, "report.html"), []];
  const flags = "--level flat --seed 1 --episodes 3 --bot nearest --bot random --report";
  server.run("compare", "vacuum", ...flags.split(" "), file);
  page.on("request", (request) => request.url().startsWith("data:") || fetched.push(request.url()));
  page.on("console", (line) => fetched.push(line.text()));
  await page.goto(pathToFileURL(file).href);
  for (const name of ["Scores", "Dirt left", "nearest", "random"]) {
    await expect(page.getByRole("img", { name, exact: true })).toBeVisible();
  }

  const game = page.getByRole("article").last();
  const [replay] = await Promise.all([
    page.waitForEvent("download"),
    game.getByRole("link").click(),
  ]);
  const [score] = (await game.textContent()).match(/score -?\d+/);
  await expect(game).toContainText(`baldosa replay ${replay.suggestedFilename()}`);
  expect(server.run("replay", "--verify", await replay.path())).toContain(score);
  expect(fetched).toEqual([pathToFileURL(file).href]);
});
