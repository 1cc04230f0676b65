// The static site: the engine in a worker, the browser's storage, offline use and updates.

import { readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import {
  chooseFile,
  clickButton,
  expect,
  playPuzzle,
  setUpLevel,
  solveFirstPuzzle,
  test,
  waitUntilRunning,
} from "./fixtures.js";

const GOLDEN = "crates/arcade/tests/golden";

test.use({ isSite: true });

const puzzleStars = (page) => page.locator('.game[href$="puzzle"] .star-count');
const appFolder = (page) => page.evaluate(() => document.scripts[0].src.match(/app-\w+/)[0]);
const isInstalled = (page) => page.evaluate(() => navigator.serviceWorker.controller !== null);

async function exportTo(page, server, name) {
  await page.goto(`${server.link}#/settings`);
  const [file] = await Promise.all([page.waitForEvent("download"), clickButton(page, "Export")]);
  await file.saveAs(join(server.home, name));
}

async function openWithFullStorage(openPage, server) {
  const page = await openPage({ serviceWorkers: "block", expectedErrors: /Service Worker/ });
  const [devtools, { origin }] = [await page.context().newCDPSession(page), new URL(server.link)];
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  return { page, makeRoom: () => devtools.send("Storage.overrideQuotaForOrigin", { origin }) };
}

/** Replaces the served site with a version that has other files. */
function publishUpdate({ folder }) {
  const old = readdirSync(folder).find((name) => name.startsWith("app-"));
  renameSync(join(folder, old), join(folder, "app-new"));
  for (const file of ["index.html", "service-worker.js"].map((name) => join(folder, name)))
    writeFileSync(file, readFileSync(file, "utf8").replaceAll(old, "app-new"));
}

test("every golden replay verifies in the site, and an altered one does not", async ({
  openPage,
}) => {
  const page = await openPage();
  await page.locator(".games").waitFor();
  const names = readdirSync(GOLDEN).filter((name) => name.endsWith(".json"));
  const texts = names.map((name) => readFileSync(join(GOLDEN, name), "utf8"));
  const altered = texts[0].replace(/"seed": /, "$&1");
  const verdicts = await page.evaluate(
    async (texts) => {
      const { post } = await import(new URL("../server.js", document.scripts[0].src));
      const query = { replay: "golden", device: "a", tab: "a" };
      const verdict = (text) =>
        post("rooms/file", new Blob([text]), query).then(() => "ok", String);
      return Promise.all(texts.map(verdict));
    },
    [altered, ...texts],
  );
  expect(names.length).toBeGreaterThan(30);
  expect(verdicts).toEqual([expect.stringContaining("checksums"), ...names.map(() => "ok")]);
});

test("the site generates the levels that the program does", async ({ openPage, server }) => {
  const page = await openPage();
  await page.locator(".games").waitFor();
  for (const game of ["snake", "vacuum", "vacuum-puzzle", "workshop"]) {
    const { text } = await page.evaluate(async (game) => {
      const { get } = await import(new URL("../server.js", document.scripts[0].src));
      return get(`levels/${game}/generated-4`, { seed: "5000000001" });
    }, game);
    const native = server.run("generate", game, "--difficulty", "4", "--seed", "5000000001");
    expect(text.trim()).toBe(native.trim());
  }
});

test("two tabs keep each other's games, which go to the program and back @slow", async ({
  openPage,
  server,
}) => {
  const one = await openPage();
  const other = await openPage({ context: one.context() });
  for (const page of [one, other]) {
    await page.bringToFront();
    await solveFirstPuzzle(page, server);
    await page.getByLabel("Sign it").fill(page === one ? "One" : "Other");
    await expect(page.locator("[aria-current] .player-name")).toHaveText(/^O/);
  }
  await expect(other.locator("dialog .player-name")).toHaveText(["One", "Other"]);
  await one.reload();
  await expect(one.getByRole("alert")).toContainText("among your replays");
  await exportTo(one, server, "from-site.json");

  expect(server.run("import", "from-site.json")).toContain(
    "ranked games: 2, levels with stars: 1, replays: 2",
  );
  expect(server.run("rankings")).toMatch(/1\. One.*2\. Other/s);
  for (const replay of readdirSync(join(server.home, "replays")))
    expect(server.run("replay", "--verify", join("replays", replay))).toContain("clean");
  server.run("export", "from-program.json");

  const fresh = await openPage({ hash: "#/settings" });
  await chooseFile(fresh, "Import", join(server.home, "from-program.json"));
  await expect(fresh.getByRole("status")).toContainText("Imported");
  await fresh.goto(`${server.link}#/rankings`);
  await fresh.reload();
  await expect(fresh.locator(".player-name")).toHaveText(["One", "Other"]);
  await fresh.goto(`${server.link}#/replays`);
  await fresh.locator(".records button").first().click();
  await fresh.locator(".position", { hasText: "clean" }).waitFor();
  await fresh.keyboard.press("Home");
  await clickButton(fresh, "Take over");
  await expect(fresh.locator("main")).toHaveAttribute("data-role", "player");
});

test("a full storage is told, and what was played is stored once there is room", async ({
  openPage,
  server,
}) => {
  const { page, makeRoom } = await openWithFullStorage(openPage, server);
  await solveFirstPuzzle(page, server);
  await expect(page.locator("dialog .problem")).toContainText("storage is full");
  await makeRoom();
  await clickButton(page, "Play again");
  await playPuzzle(page, server);
  await expect(page.locator("dialog .problem")).toHaveCount(0);
  await page.goto(`${server.link}#/rankings`);
  await page.reload();
  await expect(page.locator(".player-name")).toHaveCount(2);
});

test("an import that does not fit is not called done", async ({ openPage, server }) => {
  const { page } = await openWithFullStorage(openPage, server);
  await page.goto(`${server.link}#/settings`);
  await chooseFile(page, "Import", "crates/cli/tests/commands/backup-1.json");
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await expect(page.getByText("Imported")).toHaveCount(0);
});

test("opened as a file, it says that it needs a web server", async ({ page, server }) => {
  await page.goto(pathToFileURL(join(server.folder, "index.html")).href);
  await expect(page.locator("body")).toContainText("must be put on a web server");
});

test("a refused storage is told, and the game can still be played and exported", async ({
  openPage,
  server,
}) => {
  const app = readdirSync(server.folder).find((name) => name.startsWith("app-"));
  const worker = join(server.folder, app, "js/site/worker.js");
  const refuse = 'indexedDB.open = () => { throw new DOMException("", "SecurityError"); };';
  writeFileSync(worker, refuse + readFileSync(worker, "utf8"));
  const page = await openPage();
  await expect(page.locator(".problem")).toContainText("does not let Baldosa save");
  await solveFirstPuzzle(page, server);
  await exportTo(page, server, "rescued.json");
  expect(server.run("import", "rescued.json")).toContain("ranked games: 1");
});

test("it can be installed, works offline, and an update waits for the next load", async ({
  openPage,
  server,
}) => {
  const page = await openPage({ expectedErrors: /ERR_CONNECTION_REFUSED|fetching the script/ });
  await expect.poll(() => isInstalled(page)).toBe(true);
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  const old = await appFolder(page);

  await page.goto(`${server.link}#/game/vacuum-puzzle`);
  await setUpLevel(page, 1);
  await clickButton(page, "Play");
  await waitUntilRunning(page);
  publishUpdate(server);
  await page.evaluate(async () => {
    const { serviceWorker } = navigator;
    const changed = new Promise((resolve) =>
      serviceWorker.addEventListener("controllerchange", resolve),
    );
    await (await serviceWorker.ready).update();
    await changed;
  });
  await server.stop();
  const newTab = await openPage({
    context: page.context(),
    expectedErrors: /ERR_CONNECTION_REFUSED|fetching the script/,
  });
  expect([await appFolder(page), await appFolder(newTab)]).toEqual([old, "app-new"]);
  await newTab.close();

  await playPuzzle(page, server);
  // A proof loads the engine again, which must still be the old one.
  await page.goto(`${server.link}#/editor/snake`);
  await clickButton(page, "Start from…");
  await page.locator(".levels button").first().click();
  await clickButton(page, "Prove");
  await expect(page.getByText("Proved: the bot won")).toBeVisible();

  await page.goto(`${server.link}#/`);
  await page.reload();
  await expect(puzzleStars(page)).toHaveText("3/36");
  expect(await appFolder(page)).toBe("app-new");
  await expect.poll(() => page.evaluate(async () => (await caches.keys()).length)).toBe(1);
});

test("the editor answers during a proof, and bots play in the site", async ({
  openPage,
  server,
}) => {
  const page = await openPage({ hash: "#/editor/workshop" });
  await clickButton(page, "Start from…");
  await page.locator(".levels button").last().click();
  await clickButton(page, "Prove");
  await expect(page.getByText("The bots are playing…")).toBeVisible();
  await clickButton(page, "Watch");
  await page.scene.waitUntil(() => page.scene.tick > 10);
  expect(page.workers()).toHaveLength(2);

  await page.goto(`${server.link}#/game/workshop`);
  await setUpLevel(page, 1);
  await clickButton(page, "Play with friends");
  await expect(page.getByRole("alert")).toContainText("baldosa serve --lan");
});
