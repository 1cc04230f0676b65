// Tests that slips, haste and second thoughts in the level editor lose no work.

import { basename } from "node:path";
import { board, diagnostics, download, text } from "./editor.js";
import { chooseFile, clickButton, expect, test } from "./fixtures.js";

const SHED = `format = 1
name = { en = "Shed", es = "Galpón" }
scoring = 5
seconds = 90
map = '''
#a####
1AAA.%
2....!
'''

[stars]
2 = [10, 20]

[racks]
a = { shape = "bar", material = "wood", turns = 1 }

[[structure]]
name = { en = "Shelf", es = "Estante" }
site = "A"
blueprint = "xxx"
wood = "x"
`;

/** The rack is too far from the site for the time limit. */
const HOPELESS = SHED.replace("seconds = 90", "seconds = 1").replace(
  /#a####\n.*\n.*\n/,
  "#a##########\n..........2.\n..........1.\n.......AAA%!\n",
);

const fileName = (page) => page.getByRole("textbox", { name: "File name" });

async function openShed(openPage, level = SHED) {
  const page = await openPage({ hash: "#/editor/workshop" });
  await text(page).fill(level);
  await expect(diagnostics(page)).toHaveText("The level is valid.");
  return page;
}

async function openFile(page, name, content) {
  await clickButton(page, "Start from…");
  await chooseFile(page, "A file", { name, mimeType: "text/plain", buffer: Buffer.from(content) });
}

/** Holds back the answers to requests until the returned function is called. */
async function holdAnswers(page, url) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(url, (route) => released.then(() => route.continue()));
  return release;
}

test("the editor keeps an erased rack's and hazard's settings until they are removed", async ({
  openPage,
}) => {
  const level = `${SHED.replace("2....!", "2...~!")}\n[lava]\nflood_seconds = 9\n`;
  const page = await openShed(openPage, level);
  const grid = board(page, 6, 1);
  for (const cell of ["0,1", "2,4"]) await grid.drag(cell, { button: "right" });
  await expect(text(page)).toHaveValue(/#\.####\n.*\n2\.{4}!/);
  await page.getByRole("region", { name: "racks still needed" }).getByRole("button").click();
  await grid.drag("0,1");
  await clickButton(page, "lava");
  await grid.drag("2,4");
  await expect(text(page)).toHaveValue(level);

  await grid.drag("2,4", { button: "right" });
  await clickButton(page, "Settings");
  await page.getByRole("region", { name: "not on the map" }).getByLabel("lava").click();
  await expect(text(page)).toHaveValue(SHED);
});

test("the editor refuses a stray letter in a star score, and an empty name", async ({
  openPage,
  server,
}) => {
  const page = await openShed(openPage);
  await clickButton(page, "Settings");
  const star = page.getByLabel("3 stars, crew of 2");
  for (const key of ["End", "e", "Tab"]) await star.press(key);
  await expect(page.getByRole("alert")).toContainText("takes a whole number");
  await expect(star).toHaveValue("20");

  const name = page.getByLabel("name, in English").first();
  await name.fill(" ");
  await name.press("Enter");
  await expect(page.getByRole("alert")).toContainText("cannot be empty");
  await expect(name).toHaveValue("Shed");
  await expect(text(page)).toHaveValue(SHED);

  for (const typed of ["", " .toml"]) {
    await fileName(page).fill(typed);
    expect(basename(await download(page, server.home))).toBe("my-level.toml");
    await expect(fileName(page)).toHaveValue("my-level");
  }
});

test("undo in the editor keeps the file's name, unless it brings back another file", async ({
  openPage,
}) => {
  const page = await openPage({ hash: "#/editor/snake" });
  await board(page, 20).drag("4,4");
  await expect(text(page)).toHaveValue(/^4,4/);
  await fileName(page).fill("garden");
  await clickButton(page, "Undo");
  await expect(text(page)).toHaveValue(/^;/);
  await expect(fileName(page)).toHaveValue("garden");

  await openFile(page, "maze.txt", "7,7\n;\n;\n");
  await expect(fileName(page)).toHaveValue("maze");
  await fileName(page).fill("labyrinth");
  await clickButton(page, "Undo");
  await expect(fileName(page)).toHaveValue("garden");
  await clickButton(page, "Redo");
  await expect(fileName(page)).toHaveValue("labyrinth");
});

test("a broken file opens in its own game's editor", async ({ openPage }) => {
  for (const [game, content] of [
    ["Workshop", SHED.replace("}", "")],
    ["Vacuum", "+------+\n|(O)oo|\n+------+\n"],
  ]) {
    const page = await openPage({ hash: "#/editor/snake" });
    await openFile(page, "broken.txt", content);
    await expect(page.getByRole("link", { name: game, exact: true })).toHaveAttribute(
      "aria-current",
      "page",
    );
    await expect(text(page)).toHaveValue(content);
  }
});

test("a sofa that is cut in the editor becomes two sofas", async ({ openPage }) => {
  const page = await openPage({ hash: "#/editor/vacuum" });
  await text(page).fill(
    "+---------------+\n|[#############]|\n|(O)ooo         |\n+---------------+",
  );
  await expect(diagnostics(page)).toHaveText("The level is valid.");
  await board(page, 5).drag("0,2", { button: "right" });
  await expect(text(page)).toHaveValue(/\|\[####\] · \[####\]\|/);
});

test("the editor keeps a proof while a game is watched, even one that has not ended", async ({
  openPage,
}) => {
  const page = await openShed(openPage, HOPELESS);
  const release = await holdAnswers(page, /editor\/proof/);
  await clickButton(page, "Prove");
  await clickButton(page, "Watch");
  await clickButton(page, "Leave");
  await expect(page.locator(".verdict.busy")).toBeVisible();
  release();
  await clickButton(page, "Watch it lose");
  await clickButton(page, "Leave");
  await clickButton(page, "Use what is suggested");
  await expect(text(page)).toHaveValue(/seconds = 90/);
});

for (const isHasty of [false, true]) {
  const pace = isHasty ? "before the server answers" : "one answer at a time";
  test(`keys paint straight lines past the editor's edges, ${pace}`, async ({ openPage }) => {
    const page = await openShed(openPage);
    const release = await holdAnswers(page, /editor\/survey/);
    if (!isHasty) release();
    await page.getByRole("application").focus();
    for (const key of ["Up", "Right", "Right", "Up", "Up", "Left", "Left", "Left", "Left"]) {
      const before = await text(page).inputValue();
      await page.keyboard.press(`Arrow${key}`);
      await page.keyboard.press("Space");
      if (!isHasty) await expect(text(page)).not.toHaveValue(before);
    }
    release();
    const map = "#####\n    #\n  ###\n  #a####\n  1AAA.%\n  2....!\n";
    await expect(text(page)).toHaveValue(SHED.replace(/#a####\n.*\n.*\n/, map));
  });
}

test("letters typed into the editor's lists and numbers are not shortcuts", async ({
  openPage,
}) => {
  const page = await openShed(openPage);
  const material = page.getByRole("combobox", { name: "material" });
  for (const [letter, value] of Object.entries({ m: "metal", b: "brick" })) {
    await material.focus();
    await page.keyboard.press(letter);
    await expect(
      page.getByRole("button", { name: new RegExp(`^slot:.*${value}`) }),
    ).not.toHaveCount(0);
    await material.blur();
  }
  await clickButton(page, "Settings");
  await page.getByLabel(/^time limit/).press("l");
  await expect(page.getByRole("button", { name: "Pencil" })).toHaveAttribute(
    "aria-pressed",
    "true",
  );
});

test("on a phone, the editor fits its fields and buttons, and scrolls to a proof", async ({
  openPage,
}) => {
  const viewport = { width: 740, height: 360 };
  const device = { locale: "es", viewport, hasTouch: true, isMobile: true };
  const page = await openPage({ hash: "#/editor/workshop", ...device });
  await page.locator("textarea").fill(SHED);
  await clickButton(page, "Ajustes");
  const settings = page.locator(".sections:visible");
  expect(await settings.evaluate((list) => list.scrollWidth - list.clientWidth)).toBe(0);
  await page.setViewportSize({ width: 360, height: 740 });
  const toolbarHeight = async () => (await page.locator(".toolbar").boundingBox()).height;
  const oneRow = await toolbarHeight();
  await clickButton(page, "Pintar");
  await page
    .getByRole("button", { name: /^hueco:/ })
    .first()
    .click();
  expect(await toolbarHeight()).toBe(oneRow);
  await page.evaluate(() => scrollTo(0, 0));
  await clickButton(page, "Comprobar");
  await expect(page.locator(".proof-line").first()).toBeInViewport();
});
