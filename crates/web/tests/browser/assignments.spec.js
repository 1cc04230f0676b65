// Writing, running and checking code in the page.

import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { chooseFile, clickButton, expect, PHONE, test } from "./fixtures.js";

const DATA = "crates/cli/tests/assignments";
const TINY = resolve(DATA, "tiny.toml");

/** Chromium tries to style the text that replaces a selection, and the page's policy refuses. */
const STYLE = /Applying inline style/;

const editor = (page) => page.getByRole("textbox", { name: "Your code" });
const feedback = (page) => page.locator(".feedback");

async function openTiny(openPage, options) {
  const page = await openPage({ hash: "#/assignments", expectedErrors: STYLE, ...options });
  await chooseFile(page, "Open a teacher's assignment", TINY);
  await expect(page.getByRole("heading", { name: "Tiny <b>" })).toBeVisible();
  return page;
}

async function run(page, source) {
  await editor(page).fill(source);
  await editor(page).press("Control+Enter");
}

/** Opens a source as a file, and expects the mark that `grade` gives it, for each step and in all. */
async function expectSameMarks(page, server, assignment, file, source) {
  writeFileSync(join(server.home, file), source);
  const graded = JSON.parse(server.run("grade", assignment, file, "--json", "--no-sandbox"));
  await chooseFile(page, "Open a file", join(server.home, file));
  await expect(page.getByText(`Opened ${file}`)).toBeVisible();
  await clickButton(page, "Check all");
  await expect(page.locator(".total")).toHaveText(`Mark: ${graded.mark} of ${graded.max}`, {
    timeout: 150_000,
  });
  for (const { title, mark, max } of graded.steps)
    await expect(page.getByRole("button", { name: `${title} · ${mark}/${max}` })).toBeVisible();
  return graded;
}

test("code is kept as it is typed, shows its prints and errors, and cannot hang the page", async ({
  openPage,
}) => {
  const page = await openTiny(openPage);
  await clickButton(page, "JavaScript");
  await expect(editor(page)).toContainText("function choose");
  await run(
    page,
    'const choose = (v) => console.log("<i>", [v.position]) ?? (v.tick ? "up" : "wait");',
  );
  await expect(feedback(page)).toContainText("The first was on tick 1.");
  await expect(feedback(page)).toContainText("Mind the walls.");
  await expect(page.locator(".position")).toHaveText("Tick 1 of 5");
  await clickButton(page, "One tick on");
  await expect(page.locator(".position")).toHaveText("Tick 2 of 5");
  await expect(page.locator(".prints pre")).toHaveText("<i> [ (0, 0) ]");

  await run(page, "let a;\nlet b = ;");
  await expect(feedback(page)).toContainText("bot.js, line 2: SyntaxError");
  await run(page, "function choose() { for (;;); }");
  await clickButton(page, "Stop");
  await clickButton(page, "Run step 1");
  await expect(feedback(page)).toContainText("endless loop");

  await page.reload();
  await expect(editor(page)).toHaveText("function choose() { for (;;); }");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    clickButton(page, "Download"),
  ]);
  expect(download.suggestedFilename()).toBe("bot.js");
  expect(readFileSync(await download.path(), "utf8")).toBe("function choose() { for (;;); }");
});

test("a build with no code tools offers JavaScript on a phone, and says how to add the rest", async ({
  openPage,
}) => {
  const page = await openTiny(openPage, {
    ...PHONE,
    expectedErrors: /404/,
    beforeLoad: (page) =>
      page.route(/codemirror|pyodide/, (route) => route.fulfill({ status: 404 })),
  });
  await expect(page.getByText("cargo xtask code-tools")).toBeVisible();
  await run(page, 'const choose = () => "right";');
  await expect(feedback(page)).toContainText("6 of 6 points");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
    PHONE.viewport.width,
  );
});

test("Python gets the marks of grade under serve @slow", async ({ openPage, server }) => {
  test.slow();
  const page = await openPage({ hash: "#/assignments/vacuum-basics" });
  const solution = readFileSync(`${DATA}/vacuum-basics/solution.py`, "utf8");
  expect((await expectSameMarks(page, server, "vacuum-basics", "a.py", solution)).mark).toBe(100);
});

test.describe("on the site", () => {
  test.skip(!process.env.SITE);
  test.use({ isSite: true });

  test("a student's code cannot reach the page's data or the network", async ({
    openPage,
    server,
  }) => {
    const page = await openTiny(openPage, {
      expectedErrors: /Content Security Policy|^undefined$/,
    });
    await clickButton(page, "JavaScript");
    await expect(editor(page)).toContainText("function choose");
    const probes = [
      "indexedDB.databases()",
      "caches.keys()",
      "localStorage.length",
      "navigator.storage.getDirectory()",
      `fetch("${server.link}", { mode: "no-cors" })`,
      `import("${server.link}service-worker.js")`,
      "Math.PI",
    ];
    const attempts = probes.map((probe) => `(async () => ${probe})()`).join();
    await run(
      page,
      `async function choose() {
        throw new Error(origin + (await Promise.allSettled([${attempts}])).map((p) => p.status[0]).join(""));
      }`,
    );
    await expect(feedback(page)).toContainText("Error: nullrrrrrrf");
  });

  test("searches get the marks of grade, and Python then works offline", async ({
    openPage,
    server,
  }) => {
    test.slow();
    const expectedErrors = /ERR_CONNECTION_REFUSED|fetching the script|Applying inline style/;
    const page = await openPage({ expectedErrors });
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.goto(`${server.link}#/assignments/vacuum-search`);
    const read = (file) => readFileSync(`${DATA}/vacuum-search/${file}`, "utf8");
    const [mistake] = JSON.parse(read("mistakes.json"));
    const wrong = mistake.replace.reduce(
      (text, pair) => text.replace(...pair),
      read("solution.py"),
    );
    const { mark } = await expectSameMarks(page, server, "vacuum-search", "a.py", wrong);
    expect(mark).toBeGreaterThan(0);
    expect(mark).toBeLessThan(100);

    await server.stop();
    await page.reload();
    await clickButton(page, "Introduction");
    await run(page, "def depth_first(problem):\n  while True: problem.successors(problem.start)");
    await expect(feedback(page)).toContainText("it called successors", { timeout: 90_000 });
  });
});
