// Measures the static site on a slow device. `cargo xtask site-speed` runs it.
//
// Chromium's own throttle leaves workers at full speed. So the whole browser is stopped for three
// quarters of the time instead.

import { spawn } from "node:child_process";
import { chromium } from "@playwright/test";
import { clickButton, setUpLevel } from "../browser/fixtures.js";
import { startSite } from "../browser/hosts.js";

const SECONDS = 30;
const TICKS_A_SECOND = 8;
const SLOWER = `
import os, signal, sys, time
while True:
    for sign, seconds in (signal.SIGSTOP, 0.009), (signal.SIGCONT, 0.003):
        os.killpg(int(sys.argv[1]), sign)
        time.sleep(seconds)
`;

/** Notes in the page when each tick arrives, and the longest pause between two of its frames. */
function startMeasuring() {
  Object.assign(window, { arrivals: new Map(), longestPause: 0 });
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener("message", ({ data: { message } }) => {
        if (message?.tick && !arrivals.has(message.tick))
          arrivals.set(message.tick, performance.now());
      });
    }
  };
  const onFrame = (before) =>
    requestAnimationFrame(() => {
      window.longestPause = Math.max(longestPause, performance.now() - before);
      onFrame(performance.now());
    });
  onFrame(performance.now());
}

/** Runs `work` at a quarter of the speed, and returns the page's longest pause meanwhile. */
async function slowly(work) {
  const group = browserServer.process().pid;
  await page.evaluate(() => Object.assign(window, { longestPause: 0 }) && arrivals.clear());
  const slower = spawn("python3", ["-c", SLOWER, group]);
  await work().finally(() => slower.once("exit", () => process.kill(-group, "SIGCONT")).kill());
  return Math.round(await page.evaluate(() => longestPause));
}

const site = await startSite();
const browserServer = await chromium.launchServer({
  executablePath: process.env.CHROMIUM,
  host: "127.0.0.1",
});
const browser = await chromium.connect(browserServer.wsEndpoint());
const page = await browser.newPage({ locale: "en" });
await page.addInitScript(startMeasuring);

await page.goto(`${site.link}#/settings`);
await page.getByRole("spinbutton", { name: "Open every level" }).press("ArrowRight");
await page.goto(`${site.link}#/game/workshop`);
await setUpLevel(page, 27, { Seats: "4", Bot: "crew" });
await clickButton(page, "Play");
await page.waitForFunction(() => arrivals.size > 0);
const pauseInGame = await slowly(() => page.waitForTimeout(SECONDS * 1000));
const arrivals = await page.evaluate(() => [...window.arrivals]);
const [[firstTick, start], [lastTick, end]] = [arrivals[0], arrivals.at(-1)];
const pace = ((lastTick - firstTick) * 1000) / (end - start);
console.log(
  `Level 27 with three bots: ${pace.toFixed(2)} ticks a second, of ${TICKS_A_SECOND};`,
  `longest pause ${pauseInGame} ms`,
);

await page.goto(`${site.link}#/editor/workshop`);
await clickButton(page, "Start from…");
await page.locator(".levels button").last().click();
await page.waitForTimeout(2000);
const pauseInProof = await slowly(async () => {
  await clickButton(page, "Prove");
  await page.waitForTimeout(SECONDS * 1000);
});
console.log(`Proving level 27: longest pause ${pauseInProof} ms`);

await browserServer.close();
site.stop();
site.remove();
process.exitCode = Number(pace < 0.99 * TICKS_A_SECOND);
