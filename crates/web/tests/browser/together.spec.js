// Tests how people in one room can get in each other's way, and what keeps them from it.

import { clickButton, expect, PHONE, setUpLevel, test, waitUntilRunning } from "./fixtures.js";

const SIDEWAYS = { ...PHONE, viewport: { width: 740, height: 320 } };

/** Opens a Workshop lobby, and returns its host's page and the room's hash. */
async function openLobby(openPage, device = {}) {
  const host = await openPage({ hash: "#/game/workshop", ...device });
  await setUpLevel(host, 1, { Bot: "idle" });
  await clickButton(host, "Play with friends");
  await host.getByLabel("Your name").fill("Ana");
  return [host, new URL(host.url()).hash];
}

async function joinAs(openPage, hash, name, choice = "Take a seat") {
  const page = await openPage({ hash });
  await page.getByLabel("Your name").fill(name);
  await clickButton(page, choice);
  return page;
}

/** Stops a page's clock, so that a slow machine adds no gaps between inputs. `wait` moves it on. */
async function stopClock(page) {
  await page.evaluate(() => {
    window.now = performance.now();
    performance.now = () => window.now;
  });
  const wait = () =>
    page.evaluate(() => {
      window.now += 600;
    });
  return wait;
}

async function startPair(openPage, device) {
  const [host, hash] = await openLobby(openPage, device);
  const friend = await joinAs(openPage, hash, "Bea");
  await expect(host.locator("dialog .person")).toHaveCount(2);
  await clickButton(host, "Start");
  await waitUntilRunning(host);
  return { host, friend, hash };
}

test("a player who is still steering does not press the pause card, and a restart asks first", async ({
  openPage,
}) => {
  const { host, friend } = await startPair(openPage);
  const wait = await stopClock(host);
  await host.keyboard.down("ArrowDown");
  await friend.keyboard.press("p");
  await expect(host.getByRole("button", { name: "Resume" })).toBeFocused();
  await host.keyboard.down("ArrowDown");
  await host.keyboard.up("ArrowDown");
  for (const key of ["ArrowDown", "Enter", "Space"]) await host.keyboard.press(key);
  await expect(host.getByRole("button", { name: "Resume" })).toBeFocused();

  await wait();
  for (const key of ["ArrowDown", "Enter"]) await host.keyboard.press(key);
  await expect(host.getByRole("heading", { name: "Restart for everyone?" })).toBeVisible();
  expect(host.scene.status.round).toBe(0);
  await clickButton(host, "Restart");
  await friend.scene.waitUntil(() => friend.scene.status.round === 1);
});

test("a thumb that is still tapping does not press the pause card", async ({ openPage }) => {
  const { host, friend } = await startPair(openPage, PHONE);
  const wait = await stopClock(host);
  await host.locator(".dpad .up").tap();
  await friend.keyboard.press("p");
  await host.getByRole("button", { name: "Leave" }).tap();
  await wait();
  await host.getByRole("button", { name: "Resume" }).tap();
  await waitUntilRunning(host);
});

test("a late joiner is named and gets a seat, and everyone is told who comes and goes", async ({
  openPage,
}) => {
  const { host, friend, hash } = await startPair(openPage);
  const late = await joinAs(openPage, hash, "Cai", "Play the next game");
  await expect(host.locator(".notifications")).toContainText("Cai will join the next game.");
  await host.keyboard.press("p");
  await clickButton(host, "Restart");
  await expect(host.getByRole("heading", { name: "Restart for everyone?" })).toBeVisible();
  await clickButton(host, "Restart");
  await late.scene.waitUntil(() => late.scene.status.mine.length > 0);
  await expect(friend.locator(".notifications")).toContainText("Cai is in the game.");
  await host.keyboard.press("p");
  await clickButton(host, "Leave");
  await expect(friend.locator(".notifications")).toContainText("Ana left.");
  await expect(friend.locator(".notifications")).toContainText("You are the host now.");
});

test("a watcher cannot restart the game of a player who has dropped", async ({ openPage }) => {
  const [host, hash] = await openLobby(openPage);
  await clickButton(host, "Start");
  await waitUntilRunning(host);
  const watcher = await joinAs(openPage, hash, "Bea", "Just watch");
  await host.close();
  await expect(watcher.getByRole("heading", { name: "Paused" })).toBeVisible();
  await expect(watcher.getByRole("button", { name: /Restart|Resume/ })).toHaveCount(0);
});

test("a sideways phone can take one seat, even by a double tap, and no more", async ({
  openPage,
}) => {
  const [host, hash] = await openLobby(openPage);
  const phone = await openPage({ hash, ...SIDEWAYS });
  const sit = phone.getByRole("button", { name: "Take a seat" });
  await expect(sit).toBeInViewport({ ratio: 1 });
  await sit.hover();
  const { x, y, width, height } = await sit.boundingBox();
  await phone.touchscreen.tap(x + width - 4, y + height / 2);
  await sit.waitFor({ state: "detached" });
  await phone.touchscreen.tap(x + width - 4, y + height / 2);
  await expect(phone.getByRole("button", { name: "Give up a seat" })).toBeAttached();
  await expect(phone.getByRole("button", { name: "Add a person here" })).toHaveCount(0);

  await clickButton(host, "Add a person here");
  await expect(host.getByText("Connect a gamepad to add a person here.")).toBeVisible();
  expect([host.scene.status.mine, phone.scene.status.mine]).toEqual([[0, 2], [1]]);
});

test("a page reconnects to a room that has gained seats", async ({ openPage }) => {
  const [host, hash] = await openLobby(openPage);
  const sockets = [];
  const outage = { ended: Promise.resolve() };
  const beforeLoad = (page) =>
    page.routeWebSocket(/socket/, async (socket) => {
      await outage.ended;
      sockets.push(socket, socket.connectToServer());
    });
  const watcher = await openPage({ hash, beforeLoad });
  await watcher.getByLabel("Your name").waitFor();
  outage.ended = waitUntilRunning(host);
  for (const end of sockets.splice(0)) await end.close();
  for (const name of ["Bea", "Cai"]) await joinAs(openPage, hash, name);
  await expect(host.locator("dialog .person")).toHaveCount(3);
  await clickButton(host, "Start");
  await waitUntilRunning(watcher);
  await expect(watcher.locator(".members .person")).toHaveCount(3);
});
