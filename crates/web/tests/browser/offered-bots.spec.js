// `serve --bot NAME=COMMAND`: a person plays beside a program that the page knows only by name.

import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, clickButton, expect, setUpLevel, waitUntilRunning } from "./fixtures.js";
import { startServer } from "./hosts.js";

/** It stays loaded, walks up, and logs its process and each game that it is given. */
const BOT = `
import { appendFileSync } from "node:fs";
import { createInterface } from "node:readline";
for await (const text of createInterface({ input: process.stdin })) {
  const { tick, start, end, observation } = JSON.parse(text);
  if (start) appendFileSync(process.argv[2], process.pid + "\\n");
  const answer = start
    ? { setup: { window: 3, persistent: true } }
    : { action: "up", note: "sees " + observation?.action_mask.length };
  if (!end) console.log(JSON.stringify({ tick, ...answer }));
}`;

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the fixtures from this pattern.
  server: async ({}, use) => {
    const folder = await mkdtemp(join(tmpdir(), "baldosa-bot-"));
    const [script, log] = [join(folder, "secret-bot.mjs"), join(folder, "log")];
    writeFileSync(script, BOT);
    const command = `exec:"${process.execPath}" "${script}" "${log}"`;
    const server = await startServer(["--port", "0", "--bot", `Ada=${command}`]);
    await use({ ...server, command, games: () => readFileSync(log, "utf8").trim().split("\n") });
    await server.stop();
    server.remove();
    await rm(folder, { recursive: true });
  },
});

test("an offered program plays, gives its seat to a friend, and takes it back in the same process", async ({
  openPage,
  server,
}) => {
  const bodies = [];
  const beforeLoad = (page) => page.on("response", (it) => bodies.push(it.text().catch(String)));
  const host = await openPage({ hash: "#/game/workshop", beforeLoad });
  await setUpLevel(host, 1, { Bot: "Ada" });
  await clickButton(host, "Play with friends");
  const hash = new URL(await host.locator(".invitation code").textContent()).hash;
  await clickButton(host, "Start");
  await waitUntilRunning(host);
  await expect(host.locator("main")).toContainText("2: sees 10");

  const friend = await openPage({ hash });
  await clickButton(friend, "Take a seat");
  await expect(host.locator("main")).not.toContainText("sees 10");
  await friend.close();
  await expect(host.locator("main")).toContainText("2: sees 10");

  const games = server.games();
  expect([games.length, new Set(games).size]).toEqual([2, 1]);
  expect((await Promise.all(bodies)).join()).not.toContain("secret-bot");
});

test("a page cannot name a command, even the one that is offered", async ({ openPage, server }) => {
  const page = await openPage({ hash: "#/game/workshop", expectedErrors: /status of 4/ });
  await page.route("**/api/rooms**", (route) => {
    const request = route.request().postDataJSON();
    route.continue(request ? { postData: { ...request, bot: server.command } } : {});
  });
  await setUpLevel(page, 1);
  await clickButton(page, "Play");
  await expect(page.locator("body")).toContainText("no bot");
  expect(server.games).toThrow("ENOENT");
});

test("a page cannot name a Battlesnake's address", async ({ openPage }) => {
  let requests = 0;
  const bot = createServer((_, response) => response.end(String(++requests)));
  await once(bot.listen(0, "127.0.0.1"), "listening");
  const page = await openPage({ hash: "#/game/snake-versus", expectedErrors: /status of 4/ });
  await page.route("**/api/rooms**", (route) => {
    const [request, address] = [
      route.request().postDataJSON(),
      `http://127.0.0.1:${bot.address().port}`,
    ];
    route.continue(request ? { postData: { ...request, bot: address } } : {});
  });
  await setUpLevel(page, 1);
  await clickButton(page, "Play");
  await expect(page.locator("body")).toContainText("no bot");
  bot.close();
  expect(requests).toBe(0);
});
