// Gives each test its own server and store, and pages that fail the test on any console error.

import { test as base, expect } from "@playwright/test";
import { puzzleKeys, startServer, startSite } from "./hosts.js";
import { SceneTracker } from "./scene.js";

export { expect };

export const PHONE = { viewport: { width: 390, height: 740 }, hasTouch: true, isMobile: true };

export const test = base.extend({
  isSite: [false, { option: true }],

  server: async ({ isSite }, use) => {
    const server = await (isSite ? startSite() : startServer());
    await use(server);
    await server.stop();
    server.remove();
  },

  /** Opens a page as a new device, or as a known device if its `context` is given. */
  openPage: async ({ browser, server, isSite }, use) => {
    const [errors, contexts] = [[], []];
    await use(async ({ hash = "", context, beforeLoad, expectedErrors, ...device } = {}) => {
      contexts.push(context ?? (await browser.newContext({ locale: "en", ...device })));
      const page = await contexts.at(-1).newPage();
      const report = (text) => expectedErrors?.test(text) || errors.push(text);
      page.on(
        "console",
        (line) => ["error", "warning"].includes(line.type()) && report(line.text()),
      );
      page.on("pageerror", (error) => report(error.stack || error.message));
      const isOurs = (url) => url.startsWith("blob:") || url.includes(new URL(server.link).origin);
      page.on("request", (request) => isOurs(request.url()) || report(request.url()));
      page.scene = new SceneTracker(page);
      if (isSite) await page.scene.listenToWorker(page);
      await beforeLoad?.(page);
      await page.goto(server.link + hash);
      return page;
    });
    for (const context of contexts) await context.close();
    expect(errors).toEqual([]);
  },
});

export function clickButton(page, name) {
  return page.getByRole("button", { name, exact: true }).click();
}

/** Clicks a button that opens a file picker, and chooses the file. */
export async function chooseFile(page, name, file) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), clickButton(page, name)]);
  await chooser.setFiles(file);
}

/** Opens a level's setup dialog from the map, and sets its spin buttons to the given values. */
export async function setUpLevel(page, level, options = {}) {
  await page.getByRole("button", { name: new RegExp(`^${level}\\. `) }).click();
  for (const [name, value] of Object.entries(options)) {
    const spinButton = page.getByRole("spinbutton", { name, exact: true });
    while ((await spinButton.getAttribute("aria-valuetext")) !== value)
      await spinButton.press("ArrowRight");
  }
}

export function waitUntilRunning(page) {
  return expect(page.locator("main")).toHaveAttribute("data-phase", "running");
}

/** Locates the value beside a label in the panels. */
export function panelValue(page, label) {
  return page.locator(".panels .row", { hasText: label }).locator("b");
}

/** Plays the first vacuum puzzle to its results, by the moves that its solver makes. */
export async function solveFirstPuzzle(page, server) {
  await page.goto(`${server.link}#/game/vacuum-puzzle`);
  await setUpLevel(page, 1);
  await clickButton(page, "Play");
  await playPuzzle(page, server);
}

export async function playPuzzle(page, server) {
  await waitUntilRunning(page);
  for (const key of puzzleKeys(server)) await page.keyboard.press(key);
  await expect(page.getByRole("img", { name: "3 of 3 stars" })).toBeVisible();
  // The results ignore clicks that come at once.
  await page.waitForTimeout(600);
}
