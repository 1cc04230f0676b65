// Shares a level, a replay and a challenge by link.

import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import {
  clickButton,
  expect,
  panelValue,
  playPuzzle,
  solveFirstPuzzle,
  test,
  waitUntilRunning,
} from "./fixtures.js";

const NAME = "<img src=x>ñ";
const links = async (page) => {
  await clickButton(page, "Share");
  await page.locator(".sharing").waitFor();
  return page.locator(".sharing code").allTextContents();
};

for (const isSite of process.env.SITE ? [false, true] : [false]) {
  test.describe(isSite ? "on the site" : "under serve", () => {
    test.use({ isSite });

    test("a friend takes up a challenge and watches the replay", async ({ openPage, server }) => {
      const page = await openPage();
      await solveFirstPuzzle(page, server);
      await page.getByLabel("Sign it").fill(NAME);
      const score = await page.locator(".total b").textContent();
      const [challenge, replay] = await links(page);
      expect(server.run("replay", "--verify", replay)).toContain(score);

      const friend = await openPage({ hash: new URL(challenge).hash, expectedErrors: /422/ });
      await expect(friend.locator(".linked")).toContainText(`${NAME} scored ${score}`);
      await clickButton(friend, "Play");
      await expect(panelValue(friend, "To beat")).toHaveText(score);
      await playPuzzle(friend, server);
      await expect(friend.locator(".note")).toContainText(`You matched ${score}`);

      await friend.goto(server.link);
      await clickButton(friend, "Open a link");
      await friend.getByLabel("Paste it here").fill(replay.slice(0, -9));
      await clickButton(friend, "Open");
      await expect(friend.getByRole("alert")).toContainText("cut short");
      await friend
        .getByLabel("Paste it here")
        .fill(`look: (${replay.replace(/^[^#]*/, "https://a.example/")}).`);
      await friend.keyboard.press("Enter");
      await clickButton(friend, "Watch");
      await expect(friend.locator(".position")).toContainText("clean");
    });

    test("a level goes by link, or by file if it is too long @slow", async ({ openPage }) => {
      const page = await openPage({ hash: "#/editor/workshop" });
      await clickButton(page, "Start from…");
      await clickButton(page, "2. Across the brook");
      const text = page.getByLabel("The file's text");
      await expect(text).toHaveValue(/brook/);
      const [level, [link]] = [await text.inputValue(), await links(page)];

      const friend = await openPage({ hash: new URL(link).hash });
      await clickButton(friend, "Play");
      await waitUntilRunning(friend);
      await friend.goto(link);
      await clickButton(friend, "Open in the editor");
      await expect(friend.getByLabel("The file's text")).toHaveValue(level);

      await page.keyboard.press("Escape");
      const long = `${level}# ${randomBytes(9000).toString("base64")}\n`;
      await text.fill(long);
      expect(await links(page)).toEqual([]);
      const [file] = await Promise.all([
        page.waitForEvent("download"),
        clickButton(page, "Save as a file"),
      ]);
      expect(readFileSync(await file.path(), "utf8")).toBe(long);
    });
  });
}
