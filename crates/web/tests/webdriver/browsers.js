// Plays in Firefox and WebKit, which Playwright cannot drive as a system installs them.
// `cargo xtask browsers` runs it on a virtual screen, where keys are pressed through X11.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { after, before, describe, test } from "node:test";
import { Builder, By, until } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { puzzleKeys, startServer, startSite } from "../browser/hosts.js";

const PATIENCE = 60_000;
const SCREENSHOTS = "target/browser-tests/webdriver";
const BROWSERS = {
  firefox: { driver: "geckodriver", capabilities: { browserName: "firefox" } },
  webkit: { driver: "WebKitWebDriver", capabilities: { browserName: "MiniBrowser" } },
};
/** A virtual screen has no graphics card, and WebKit's painter crashes on the emulated one. */
const ENVIRONMENT = { ...process.env, WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1" };
/** X11's codes for the keys that have these letters on a US keyboard. */
const KEY_CODES = { w: 25, a: 38, s: 39, d: 40, y: 29, u: 30, b: 56, n: 57, z: 52 };

/** Runs in the page. WebKit's screenshots of a single element are empty, so it cuts one out. */
async function countColours(screenshot, css) {
  const bytes = Uint8Array.from(atob(screenshot), (letter) => letter.charCodeAt(0));
  const { x, y, width, height } = document.querySelector(css).getBoundingClientRect();
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  context.drawImage(await createImageBitmap(new Blob([bytes])), -x, -y);
  return new Set(new Uint32Array(context.getImageData(0, 0, width, height).data.buffer)).size;
}

for (const [name, { driver, capabilities }] of Object.entries(BROWSERS)) {
  for (const [hosting, start] of Object.entries({ site: startSite, serve: startServer })) {
    describe(`${name}, ${hosting}`, () => {
      let [host, driverProcess, browser] = [];
      const find = (css) => browser.wait(until.elementLocated(By.css(css)), PATIENCE);
      const click = async (css) => (await find(css)).click();
      const textOf = (css) =>
        browser.executeScript((css) => document.querySelector(css)?.textContent ?? "", css);
      const sees = (css, pattern) =>
        browser.wait(async () => pattern.test(await textOf(css)), PATIENCE, `${css}: ${pattern}`);
      const press = (key) => execFileSync("xdotool", ["key", String(KEY_CODES[key] ?? key)]);
      const open = (hash) => browser.executeScript((hash) => location.assign(hash), hash);
      const screenshot = async (what) =>
        writeFileSync(
          `${SCREENSHOTS}/${name}-${hosting}-${what}.png`,
          await browser.takeScreenshot(),
          "base64",
        );
      const play = async (game) => {
        await open(`#/game/${game}`);
        await browser.navigate().refresh();
        await click(".level-button");
        // The dialog's buttons move when its preview arrives.
        await find("dialog canvas");
        await click("#play");
        await find("main[data-phase=running]");
      };

      before(async () => {
        mkdirSync(SCREENSHOTS, { recursive: true });
        const port = await findFreePort();
        [host, driverProcess] = [
          await start(),
          spawn(driver, [`--port=${port}`], { stdio: "ignore", env: ENVIRONMENT }),
        ];
        const url = `http://127.0.0.1:${port}`;
        await waitForServer(url, PATIENCE);
        browser = await new Builder().usingServer(url).withCapabilities(capabilities).build();
        await browser.manage().window().setRect({ x: 0, y: 0, width: 1200, height: 860 });
        await browser.get(host.link);
        await find(".games");
        // With no window manager, keys go to the window under the pointer.
        execFileSync("xdotool", ["mousemove", "8", "500", "click", "1"]);
        await screenshot("home");
      });

      after(async () => {
        await browser?.quit();
        driverProcess.kill();
        await host.stop();
        host.remove();
      });

      for (const [layout, keys] of [
        ["us", "WASD"],
        ["fr", "ZQSD"],
        ["es", "WASD"],
      ]) {
        test(`a puzzle is solved on the keyboard "${layout}", whose keys are named`, async () => {
          execFileSync("setxkbmap", [layout]);
          await play("vacuum-puzzle");
          const [first, ...rest] = puzzleKeys(host);
          for (const key of [first, "z", first]) press(key);
          await sees(".key-help", new RegExp(`^${keys}`));
          rest.forEach(press);
          await find('dialog.won [aria-label="3 of 3 stars"]');
        });
      }

      test("the stars outlast a reload", async () => {
        await open("#/game/vacuum-puzzle");
        await browser.navigate().refresh();
        await sees(".star-count", /^3\//);
      });

      test("Snake is steered into a wall, and ranked", async () => {
        await play("snake");
        for (const key of ["Up", "Left"]) press(key);
        await find("dialog.lost .ranking");
        await screenshot("snake");
      });

      test("the vacuum is handed to a bot, which cleans the room", async () => {
        await play("vacuum");
        for (const key of ["Tab", "Tab", "Tab", "plus", "plus", "plus"]) press(key);
        await sees(".prompts", /planner/);
        await sees(".speed output", /8/);
        await screenshot("vacuum");
        await browser.wait(async () => press("e") && (await textOf("dialog.won")), PATIENCE);
      });

      test("a builder walks to a rack and takes a piece", async () => {
        await play("workshop");
        for (const key of "wwwwaaaaaaa") {
          press(key);
          await browser.sleep(300);
        }
        await sees(".bubble", /take a/);
        press("space");
        await sees(".panels", /In hand/);
        await screenshot("workshop");
        const png = await browser.takeScreenshot();
        const colours = await browser.executeScript(countColours, png, ".pictures canvas");
        assert.ok(colours > 20, "the blueprint is blank");
      });

      test("a level is painted and proved, and outlasts a reload", async () => {
        const text = async () => (await find("textarea")).getAttribute("value");
        await open("#/editor/snake");
        await click(".file button");
        await click(".levels button");
        await browser.wait(async () => (await text()).length > 40, PATIENCE);
        const before = await text();
        await browser
          .actions()
          .move({ origin: await find(".editor canvas[tabindex]"), x: 30, y: 30 })
          .click()
          .perform();
        await browser.wait(async () => (await text()) !== before, PATIENCE);
        const edited = await text();
        await click(".test-buttons button");
        await sees("main", /Proved: the bot won/);
        await screenshot("editor");
        await browser.navigate().refresh();
        assert.equal(await text(), edited);
      });
    });
  }
}
