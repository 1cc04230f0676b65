// Several people in one game: on two devices, on one keyboard, with a gamepad, on a phone.

import { expect, figure, press, running, setUp, test } from "./arcade.js";
import { step } from "./sight.js";

const PHONE = { viewport: { width: 390, height: 740 }, hasTouch: true, isMobile: true };

/** Does something on one page, and sees a builder move one way on another. */
async function moves({ sight }, builder, way, act) {
  const goal = String(step(sight.cellOf(builder), way));
  const arrival = sight.until(() =>
    sight.trail.some(([id, cell]) => id === builder && String(cell) === goal),
  );
  sight.trail.length = 0;
  await act();
  await arrival;
}

test("a friend joins a Workshop room, drops, is covered by a bot, and gets the seat back", async ({
  visit,
}) => {
  const host = await visit({ hash: "#/game/workshop" });
  await setUp(host, 1, { Bot: "random", Time: "double" });
  await press(host, "Play with friends");
  const hash = new URL(await host.locator(".invitation code").textContent()).hash;

  const friend = await visit();
  await friend.getByRole("link", { name: /The clearing/ }).click();
  // The card is renewed on every letter, and a phone shuts its keyboard if the field is touched.
  const field = friend.getByLabel("Your name");
  await field.evaluate((own) => own.addEventListener("focus", () => own.dataset.focused++));
  await field.evaluate((own) => Object.assign(own.dataset, { focused: 0 }));
  await field.pressSequentially("<b>Bea</b>", { delay: 40 });
  await expect(friend.locator("dialog")).toContainText("Watching: <b>Bea</b>");
  await expect(field).toHaveAttribute("data-focused", "1");
  await press(friend, "Take a seat");
  await expect(host.locator("dialog .who").last()).toHaveText("<b>Bea</b>");
  await expect(friend.getByRole("button", { name: "Start" })).toHaveCount(0);
  await press(host, "Start");
  await running(friend);
  await moves(host, 1, "up", () => friend.keyboard.press("w"));
  await moves(friend, 0, "up", () => host.keyboard.press("w"));

  await friend.close();
  await expect(host.locator(".news")).toContainText("<b>Bea</b> dropped");
  const left = String(host.sight.cellOf(1));
  await host.sight.until(() => String(host.sight.cellOf(1)) !== left);

  const back = await visit({ hash, context: friend.context() });
  await expect(host.locator(".news")).toContainText("<b>Bea</b> is in the game");
  await running(back);
  expect(back.sight.status.mine).toEqual([1]);
  const { tick } = host.sight;
  await host.sight.until(() => host.sight.tick > tick + 1);
  const [way] = host.sight.way(1, (names) =>
    /^(\S+-floor|site)(?!.*(obstacle|rack|bin|bell))/.test(names),
  );
  await moves(host, 1, way, () =>
    back.keyboard.press({ up: "w", left: "a", down: "s", right: "d" }[way]),
  );
});

test("a page whose connection breaks comes back by itself", async ({ visit }) => {
  const wires = [];
  let outage = Promise.resolve();
  const connect = async (wire) => {
    await outage;
    wires.push([wire, wire.connectToServer()]);
  };
  const before = (page) => page.routeWebSocket(/socket/, connect);
  const page = await visit({ hash: "#/game/vacuum", before });
  await setUp(page, 5);
  await press(page, "Play");
  await running(page);
  outage = expect(page.getByText("Connection lost")).toBeVisible();
  for (const end of wires[0]) await end.close();
  await outage;
  await press(page, "Resume");
  const steps = await figure(page, "Steps").textContent();
  await expect(figure(page, "Steps")).not.toHaveText(steps);
});

test("a room whose art fails to load tries again", async ({ visit }) => {
  const host = await visit({ hash: "#/game/snake" });
  await setUp(host, 1);
  await press(host, "Invite others to watch");
  const { hash } = new URL(await host.locator(".invitation code").textContent());
  const before = (page) => page.route(/api\/art/, (route) => route.abort(), { times: 1 });
  const friend = await visit({ hash, before, expects: /ERR_FAILED/ });
  await expect(friend.locator("dialog")).toContainText("Waiting for Guest");
});

test("two share the keyboard, with a key remapped, and a third has a gamepad", async ({
  visit,
}) => {
  const before = (page) =>
    page.addInitScript(() => {
      window.pad = {
        axes: [0, 0],
        buttons: Array.from({ length: 16 }, () => ({ pressed: false })),
      };
      navigator.getGamepads = () => [null, window.pad];
    });
  const page = await visit({ hash: "#/settings", before });
  await page.locator("#workshop-up-1").press("Enter");
  await page.keyboard.press("p");
  await expect(page.locator("#workshop-up-1")).toHaveText("That key is not free");
  await page.keyboard.press("i");
  await page.reload();
  await expect(page.locator("#workshop-up-1")).toHaveText("I");

  await page.getByRole("link", { name: "Back" }).click();
  await page.getByRole("link", { name: /Workshop/ }).click();
  await setUp(page, 1, { "People here": "3" });
  const hold = (button, pressed) =>
    page.evaluate(
      ([n, pressed]) => Object.assign(window.pad.buttons[n], { pressed }),
      [button, pressed],
    );
  await page.getByRole("button", { name: "Play", exact: true }).focus();
  await hold(0, true);
  await running(page);
  await hold(0, false);
  await moves(page, 0, "up", () => page.keyboard.press("w"));
  await moves(page, 1, "up", () => page.keyboard.press("i"));
  await moves(page, 2, "up", () => page.evaluate(() => window.pad.axes.splice(1, 1, -1)));
  await hold(9, true);
  await expect(page.getByRole("heading", { name: "Paused" })).toBeVisible();
});

test("a phone plays Workshop by touch, in Spanish, with nothing off the screen", async ({
  visit,
}) => {
  const page = await visit({ ...PHONE, locale: "es-AR" });
  const { sight } = page;
  await page.getByRole("link", { name: /Taller/ }).tap();
  await page.getByRole("button", { name: /^1\. / }).tap();
  for (const _ of ["novice", "idle"]) await page.getByRole("spinbutton", { name: "Bot" }).tap();
  await page.getByRole("button", { name: "Jugar", exact: true }).tap();
  await running(page);
  for (const part of [".pad", ".actions", ".board > canvas", ".panels", ".prompts", ".bar"]) {
    await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  }
  const push = (way) => page.locator(`.pad .${way}`).tap();
  await sight.walk(0, (names) => names.includes("rack"), push);
  await page.getByRole("button", { name: "usar" }).tap();
  await sight.until(() =>
    sight.stacks[sight.actors.find(([id]) => id === 0)[2]].some(
      ({ name }) => name === "token-wood",
    ),
  );
  await page.getByRole("button", { name: "Pausa" }).tap();
  await page.getByRole("button", { name: "Salir" }).tap();
  await expect(page.getByRole("heading", { name: "Bosque" })).toBeVisible();
});
