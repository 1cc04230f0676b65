// Gives each test a server with a store of its own, and pages that fail it on any console error.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { Sight } from "./sight.js";

export { expect };

const PROGRAM = process.env.BALDOSA;

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  server: async ({}, use) => {
    const home = mkdtempSync(join(tmpdir(), "baldosa-"));
    const env = { ...process.env, BALDOSA_HOME: home };
    const child = spawn(PROGRAM, ["serve", "--no-open", "--port", "0"], {
      env,
      stdio: ["ignore", "pipe", "inherit"],
    });
    const ended = once(child, "exit");
    const [greeting] = await once(child.stdout, "data");
    const stop = () => {
      child.kill("SIGINT");
      return ended;
    };
    const run = (...words) =>
      execFileSync(PROGRAM, ["--lang", "en", ...words], { env, encoding: "utf8" });
    await use({ link: String(greeting).match(/http:\S+/)[0], home, run, stop });
    await stop();
    rmSync(home, { recursive: true });
  },

  /** Opens a page on a new device, or in the `context` of one that is known. */
  visit: async ({ browser, server }, use) => {
    const [errors, contexts] = [[], []];
    await use(async ({ hash = "", context, before, expects, ...device } = {}) => {
      contexts.push(context ?? (await browser.newContext({ locale: "en", ...device })));
      const page = await contexts.at(-1).newPage();
      const report = (text) => expects?.test(text) || errors.push(text);
      page.on(
        "console",
        (line) => ["error", "warning"].includes(line.type()) && report(line.text()),
      );
      page.on("pageerror", (error) => report(error.stack));
      page.on("request", (request) => request.url().includes(server.link) || report(request.url()));
      page.sight = new Sight(page);
      await before?.(page);
      await page.goto(server.link + hash);
      return page;
    });
    for (const context of contexts) await context.close();
    expect(errors).toEqual([]);
  },
});

export function press(page, name) {
  return page.getByRole("button", { name, exact: true }).click();
}

/** Presses a button that asks for a file, and gives it one. */
export async function choose(page, name, file) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, name)]);
  await chooser.setFiles(file);
}

/** Opens a level's card from its map, and turns its dials to the values given. */
export async function setUp(page, level, dials = {}) {
  await page.getByRole("button", { name: new RegExp(`^${level}\\. `) }).click();
  for (const [name, value] of Object.entries(dials)) {
    const dial = page.getByRole("spinbutton", { name, exact: true });
    while ((await dial.getAttribute("aria-valuetext")) !== value) await dial.press("ArrowRight");
  }
}

export function running(page) {
  return expect(page.locator("main")).toHaveAttribute("data-phase", "running");
}

/** The figure beside a label in the panels. */
export function figure(page, label) {
  return page.locator(".panels .row", { hasText: label }).locator("b");
}
