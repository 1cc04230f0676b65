// Gives each test its own server and store, and pages that fail the test on any console error.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { SceneTracker } from "./scene.js";

export { expect };

const PROGRAM = process.env.BALDOSA;

export const PHONE = { viewport: { width: 390, height: 740 }, hasTouch: true, isMobile: true };

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  server: async ({}, use) => {
    const home = mkdtempSync(join(tmpdir(), "baldosa-"));
    const env = { ...process.env, BALDOSA_HOME: home, TZ: "UTC" };
    const child = spawn(PROGRAM, ["serve", "--no-open", "--port", "0"], {
      env,
      stdio: ["ignore", "pipe", "inherit"],
    });
    const exited = once(child, "exit");
    const [firstOutput] = await once(child.stdout, "data");
    const stop = (signal = "SIGINT") => {
      child.kill(signal);
      return exited;
    };
    const run = (...args) =>
      execFileSync(PROGRAM, ["--lang", "en", ...args], { env, encoding: "utf8" });
    await use({ link: String(firstOutput).match(/http:\S+/)[0], home, run, stop });
    await stop();
    rmSync(home, { recursive: true });
  },

  /** Opens a page as a new device, or as a known device if its `context` is given. */
  openPage: async ({ browser, server }, use) => {
    const [errors, contexts] = [[], []];
    await use(async ({ hash = "", context, beforeLoad, expectedErrors, ...device } = {}) => {
      contexts.push(context ?? (await browser.newContext({ locale: "en", ...device })));
      const page = await contexts.at(-1).newPage();
      const report = (text) => expectedErrors?.test(text) || errors.push(text);
      page.on(
        "console",
        (line) => ["error", "warning"].includes(line.type()) && report(line.text()),
      );
      page.on("pageerror", (error) => report(error.stack));
      page.on("request", (request) => request.url().includes(server.link) || report(request.url()));
      page.scene = new SceneTracker(page);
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
