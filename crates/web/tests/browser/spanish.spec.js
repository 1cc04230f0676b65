// Tests that no English is left on any Spanish screen.

import { readdirSync, readFileSync } from "node:fs";
import { clickButton, expect, setUpLevel, test, waitUntilRunning } from "./fixtures.js";

/** Words that are the same in Spanish, the other language's name, and the short names of months. */
const SHARED =
  "tab num english español manual normal original ene feb mar abr may jun jul ago sept oct nov dic";

const words = (text) => text.toLowerCase().match(/\p{L}{3,}/gu) ?? [];

/** The words of the Spanish messages and level names, without the English ids that users type. */
function vocabulary(catalog) {
  const read = (folder, name) =>
    readdirSync("crates", { recursive: true })
      .filter((path) => path.includes(folder) && path.endsWith(name))
      .map((path) => readFileSync(`crates/${path}`, "utf8"))
      .join("\n");
  const messages = read("locales", "es.ftl").replace(/^#.*|^[\w-]+ =|\$\w+|\[[\w-]+\]/gm, " ");
  const names = read("src/levels", ".toml").match(/es = "[^"]*"/g);
  const known = new Set(words(messages + names));
  for (const { bots, settings } of catalog.games) {
    const values = settings.flatMap(({ values }) => values.map(([id]) => id));
    for (const id of [...bots.map(({ name }) => name), ...values, "enter", "space"])
      known.delete(id);
  }
  return new Set([...known, ...words(SHARED)]);
}

test("every screen is in Spanish @slow", async ({ openPage, server }) => {
  test.slow();
  const page = await openPage({ locale: "es" });
  const catalog = await (await page.request.get(`${server.link}api/arcade?lang=es`)).json();
  const known = vocabulary(catalog);
  const check = async (selector) => {
    await page.locator(selector).first().waitFor();
    const text = await page.evaluate(() => {
      const code = /http\S+|Sala [A-Z]{4}/g;
      const labels = [...document.querySelectorAll("[title], [aria-label]")];
      // biome-ignore lint/performance/useDomNodeTextContent: it must leave a gap between elements.
      const shown = document.body.innerText;
      const parts = [shown, ...labels.flatMap((at) => [at.title, at.ariaLabel])];
      return parts.join(" ").replace(code, "");
    });
    expect(words(text).filter((word) => !known.has(word))).toEqual([]);
  };
  await check(".games");
  for (const { id } of catalog.games) {
    await page.goto(`${server.link}#/game/${id}`);
    await check(".map");
    await setUpLevel(page, 1);
    await check("dialog");
    for (const spinButton of await page.getByRole("spinbutton").all()) {
      const first = await spinButton.getAttribute("aria-valuetext");
      if ((await spinButton.getAttribute("aria-label")) === "Personas aquí") continue;
      do {
        await spinButton.press("ArrowRight");
        await check("dialog");
      } while ((await spinButton.getAttribute("aria-valuetext")) !== first);
    }
    await page.getByRole("button", { name: /Jugar con amigos|Invitar/ }).click();
    await check(".lobby");
    await clickButton(page, "Empezar");
    await waitUntilRunning(page);
    await check(".key-help kbd");
    await page.keyboard.press(id === "snake" ? "ArrowUp" : "p");
    await check("dialog");
    await page.waitForTimeout(600);
    await clickButton(page, "Salir");
  }
  for (const screen of ["settings", "rankings", "replays"]) {
    await page.goto(`${server.link}#/${screen}`);
    await page.reload();
    await check(".card");
  }
  await page.locator("button.card").first().click();
  await check(".position");
  for (const { id } of catalog.games) {
    await page.goto(`${server.link}#/editor/${id}`);
    await page.reload();
    // The file's own keys are English in every language.
    await page.locator("textarea").evaluate((text) => text.parentElement.remove());
    await check("canvas");
  }
});
