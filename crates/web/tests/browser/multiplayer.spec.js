// Tests games with several people, reconnection, gamepads and touch.

import {
  clickButton,
  expect,
  PHONE,
  panelValue,
  setUpLevel,
  test,
  waitUntilRunning,
} from "./fixtures.js";
import { neighbour } from "./scene.js";

/** Runs an action, and waits until the given page shows the builder move in that direction. */
async function expectMove({ scene }, builder, direction, action) {
  const goal = String(neighbour(scene.cellOf(builder), direction));
  const arrival = scene.waitUntil(() =>
    scene.actorHistory.some(([id, cell]) => id === builder && String(cell) === goal),
  );
  scene.actorHistory.length = 0;
  await action();
  await arrival;
}

test("a friend joins a Workshop room, disconnects, is replaced by a bot, and gets the seat back", async ({
  openPage,
}) => {
  const host = await openPage({ hash: "#/game/workshop" });
  await setUpLevel(host, 1, { Bot: "random", Time: "double" });
  await clickButton(host, "Play with friends");
  const hash = new URL(await host.locator(".invitation code").textContent()).hash;

  const friend = await openPage();
  await friend.getByRole("link", { name: /The clearing/ }).click();
  // The dialog updates on every letter. A phone would close its keyboard if the field lost focus.
  const field = friend.getByLabel("Your name");
  await field.evaluate((input) => input.addEventListener("focus", () => input.dataset.focused++));
  await field.evaluate((input) => Object.assign(input.dataset, { focused: 0 }));
  await field.pressSequentially("<b>Bea</b>", { delay: 40 });
  await expect(friend.locator("dialog")).toContainText("Watching: <b>Bea</b>");
  await expect(field).toHaveAttribute("data-focused", "1");
  await clickButton(friend, "Take a seat");
  await expect(host.locator("dialog .player-name").last()).toHaveText("<b>Bea</b>");
  await expect(friend.getByRole("button", { name: "Start" })).toHaveCount(0);
  await clickButton(host, "Start");
  await waitUntilRunning(friend);
  await expectMove(host, 1, "up", () => friend.keyboard.press("w"));
  await expectMove(friend, 0, "up", () => host.keyboard.press("w"));

  await friend.close();
  await expect(host.locator(".notifications")).toContainText("<b>Bea</b> dropped");
  const lastCell = String(host.scene.cellOf(1));
  await host.scene.waitUntil(() => String(host.scene.cellOf(1)) !== lastCell);

  const rejoined = await openPage({ hash, context: friend.context() });
  await expect(host.locator(".notifications")).toContainText("<b>Bea</b> is in the game");
  await waitUntilRunning(rejoined);
  expect(rejoined.scene.status.mine).toEqual([1]);
  const { tick } = host.scene;
  await host.scene.waitUntil(() => host.scene.tick > tick + 1);
  const [direction] = host.scene.findPath(1, (names) =>
    /^(\S+-floor|site)(?!.*(obstacle|rack|bin|bell))/.test(names),
  );
  await expectMove(host, 1, direction, () =>
    rejoined.keyboard.press({ up: "w", left: "a", down: "s", right: "d" }[direction]),
  );
});

test("a page reconnects after it loses its connection", async ({ openPage }) => {
  const sockets = [];
  let outage = Promise.resolve();
  const connect = async (socket) => {
    await outage;
    sockets.push([socket, socket.connectToServer()]);
  };
  const beforeLoad = (page) => page.routeWebSocket(/socket/, connect);
  const page = await openPage({ hash: "#/game/vacuum", beforeLoad });
  await setUpLevel(page, 5);
  await clickButton(page, "Play");
  await waitUntilRunning(page);
  outage = expect(page.getByText("Connection lost")).toBeVisible();
  for (const end of sockets[0]) await end.close();
  await outage;
  await clickButton(page, "Resume");
  const steps = await panelValue(page, "Steps").textContent();
  await expect(panelValue(page, "Steps")).not.toHaveText(steps);
});

test("a room whose art fails to load tries again", async ({ openPage }) => {
  const host = await openPage({ hash: "#/game/snake" });
  await setUpLevel(host, 1);
  await clickButton(host, "Invite others to watch");
  const { hash } = new URL(await host.locator(".invitation code").textContent());
  const beforeLoad = (page) => page.route(/api\/art/, (route) => route.abort(), { times: 1 });
  const friend = await openPage({ hash, beforeLoad, expectedErrors: /ERR_FAILED/ });
  await expect(friend.locator("dialog")).toContainText("Waiting for Guest");
});

test("two players share the keyboard, with one key remapped, and a third uses a gamepad", async ({
  openPage,
}) => {
  const beforeLoad = (page) =>
    page.addInitScript(() => {
      window.pad = {
        axes: [0, 0],
        buttons: Array.from({ length: 16 }, () => ({ pressed: false })),
      };
      navigator.getGamepads = () => [null, window.pad];
    });
  const page = await openPage({ hash: "#/settings", beforeLoad });
  await page.locator("#workshop-up-1").press("Enter");
  await page.keyboard.press("p");
  await expect(page.locator("#workshop-up-1")).toHaveText("That key is not free");
  await page.keyboard.press("i");
  await page.reload();
  await expect(page.locator("#workshop-up-1")).toHaveText("I");

  await page.getByRole("link", { name: "Back" }).click();
  await page.getByRole("link", { name: /Workshop/ }).click();
  await setUpLevel(page, 1, { "People here": "3" });
  const hold = (button, pressed) =>
    page.evaluate(
      ([n, pressed]) => Object.assign(window.pad.buttons[n], { pressed }),
      [button, pressed],
    );
  await page.getByRole("button", { name: "Play", exact: true }).focus();
  await hold(0, true);
  await waitUntilRunning(page);
  await hold(0, false);
  await expectMove(page, 0, "up", () => page.keyboard.press("w"));
  await expectMove(page, 1, "up", () => page.keyboard.press("i"));
  await expectMove(page, 2, "up", () => page.evaluate(() => window.pad.axes.splice(1, 1, -1)));
  await hold(9, true);
  await expect(page.getByRole("heading", { name: "Paused" })).toBeVisible();
});

test("a phone plays Workshop by touch, in Spanish, with nothing off the screen", async ({
  openPage,
}) => {
  const page = await openPage({ ...PHONE, locale: "es-AR" });
  const { scene } = page;
  await page.getByRole("link", { name: /Taller/ }).tap();
  await page.getByRole("button", { name: /^1\. / }).tap();
  for (const _ of ["aprendiz", "quieto"]) await page.getByRole("spinbutton", { name: "Bot" }).tap();
  await page.getByRole("button", { name: "Jugar", exact: true }).tap();
  await waitUntilRunning(page);
  for (const part of [".dpad", ".actions", ".board > canvas", ".panels", ".prompts", ".bar"]) {
    await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  }
  const move = (direction) => page.locator(`.dpad .${direction}`).tap();
  await scene.walkTo(0, (names) => names.includes("rack"), move);
  await page.getByRole("button", { name: "usar" }).tap();
  await scene.waitUntil(() =>
    scene.stacks[scene.actors.find(([id]) => id === 0)[2]].some(({ name }) =>
      name.startsWith("wood-"),
    ),
  );
  await page.getByRole("button", { name: "Pausa" }).tap();
  await page.getByRole("button", { name: "Salir" }).tap();
  await expect(page.getByRole("heading", { name: "Bosque" })).toBeVisible();
});
