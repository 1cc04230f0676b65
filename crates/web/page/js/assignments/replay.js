// A game of the student's program, to watch and step through, with what it printed on each tick.

/** @import { Command, Frame, Stack, Status } from "../protocol.js" */
/** @import { Checked } from "./check.js" */
import { loadArt } from "../board/art.js";
import { BoardView } from "../board/view.js";
import { h, iconButton, render } from "../dom.js";
import { Connection } from "../room/connection.js";
import { Panels } from "../room/panels.js";
import { ReplayControls } from "../room/replay-controls.js";
import { findGame, identity, post, t } from "../server.js";

/**
 * It starts paused on the tick at which the game went wrong, if there is one, and otherwise plays.
 * @param {string} gameId
 * @param {Checked} checked
 * @param {AbortSignal} signal
 */
export async function replayView(gameId, { result, prints, isSearch }, signal) {
  const game = findGame(gameId);
  if (!game || result.replay === null) return false;
  const [art, { code }] = await Promise.all([
    loadArt(game.id),
    post("rooms/file", new Blob([result.replay]), { ...identity(), replay: "replay.json" }),
  ]);
  // A room that nobody joins closes by itself.
  if (signal.aborted) return false;
  const send = (/** @type {Command} */ command) => connection.send(command);
  const [board, panels] = [new BoardView(art, 1, signal), new Panels(art)];
  const [controls, speed, printed] = [new ReplayControls(send), h("output", {}), h("pre", {})];
  /** @type {Stack[]} */
  let stacks = [];
  /** @type {Status | undefined} */
  let status;

  const onFrame = (/** @type {Frame} */ frame, /** @type {boolean} */ isFirst) => {
    const tick = result.failure?.tick ?? null;
    if (!status && tick !== null) {
      send({ do: "pause" });
      send({ do: "seek", tick });
    }
    stacks = isFirst ? [] : stacks;
    stacks.push(...(frame.stacks ?? []));
    status = frame.status ?? status;
    if (!status) return;
    board.show(frame, stacks, [], true);
    panels.show(frame, stacks);
    controls.show(status, frame.tick);
    speed.textContent = `×${status.speed}`;
    printed.textContent = prints[isSearch ? 0 : frame.tick] ?? "";
  };
  // This listener is added first, so that it runs before the connection closes.
  signal.addEventListener("abort", () => send({ do: "leave" }));
  const onClose = (/** @type {string} */ reason) =>
    render(controls.element, h("small", {}, reason));
  const connection = new Connection(code, { onFrame, onDisconnect() {}, onClose }, signal);

  const slower = iconButton("minus", t("slower"), () => send({ do: "speed", by: -1 }));
  const faster = iconButton("plus", t("faster"), () => send({ do: "speed", by: 1 }));
  controls.element.append(h("span", { class: "speed" }, slower, speed, faster));
  const heading = isSearch ? t("search-prints") : t("prints");
  const element = h(
    "div",
    { class: "watch" },
    board.element,
    prints.some(Boolean) && h("section", { class: "prints" }, h("small", {}, heading), printed),
    controls.element,
    h("div", { class: "panels" }, panels.element),
  );
  element.addEventListener("keydown", (event) => controls.onKeyDown(event));
  return element;
}
