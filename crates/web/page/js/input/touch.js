// Touch and mouse controls: a direction pad, action buttons, and taps or swipes on the board.

/** @import { Art } from "../board/art.js" */
/** @import { BoardView } from "../board/view.js" */
/** @import { Control, Game } from "../protocol.js" */
/** @import { Send } from "../server.js" */
/** @import { LocalPlayers } from "./local-players.js" */
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { actionControls, DIRECTIONS, PICK } from "./keys.js";

// In CSS pixels.
const DEAD_ZONE = 12;
const SWIPE_DISTANCE = 28;

/** @param {Game} game */
function directionsOf(game) {
  return DIRECTIONS.filter((direction) => game.controls.some(({ id }) => id === direction));
}

/**
 * Returns the game's direction that is nearest to a vector. A game has four or eight directions.
 * @param {Game} game
 * @param {number} right
 * @param {number} down
 */
function directionOf(game, right, down) {
  const directions = directionsOf(game);
  const turns = Math.atan2(right, -down) / (2 * Math.PI) + 1;
  return directions[Math.round(turns * directions.length) % directions.length];
}

/**
 * Tracks each pointer from when it is pressed on `element` until it is released.
 * @param {HTMLElement} element
 * @param {(event: PointerEvent, source: string) => void} onMove
 * @param {(source: string) => void} onRelease
 */
function trackPointers(element, onMove, onRelease) {
  element.addEventListener("pointerdown", (event) => {
    element.setPointerCapture(event.pointerId);
    onMove(event, `pointer ${event.pointerId}`);
  });
  element.addEventListener("pointermove", (event) => {
    if (element.hasPointerCapture(event.pointerId)) onMove(event, `pointer ${event.pointerId}`);
  });
  element.addEventListener("lostpointercapture", (event) =>
    onRelease(`pointer ${event.pointerId}`),
  );
  element.addEventListener("contextmenu", (event) => event.preventDefault());
}

/**
 * Builds the direction pad. A thumb can slide from one direction to the next without lifting.
 * @param {Game} game
 * @param {LocalPlayers} players
 */
export function directionPad(game, players) {
  const arrows = directionsOf(game).map((direction) =>
    h("i", { class: direction }, icon("forward")),
  );
  const pad = h("div", { class: "dpad", "aria-hidden": "true" }, arrows);
  const onMove = (/** @type {PointerEvent} */ event, /** @type {string} */ source) => {
    const { left, top, width, height } = pad.getBoundingClientRect();
    const [right, down] = [event.clientX - left - width / 2, event.clientY - top - height / 2];
    if (Math.hypot(right, down) < DEAD_ZONE) return;
    pad.dataset.direction = directionOf(game, right, down);
    players.hold(source, 0, pad.dataset.direction);
  };
  trackPointers(pad, onMove, (source) => {
    delete pad.dataset.direction;
    players.release(source);
  });
  return pad;
}

/**
 * @param {Game} game
 * @param {Art} art
 * @param {LocalPlayers} players
 */
export function actionButtons(game, art, players) {
  const actionButton = (/** @type {Control} */ { id, label }) => {
    const picture = art.has(`control-${id}`) && art.illustration(`control-${id}`, 48);
    const element = h("button", { type: "button", tabindex: -1 }, picture, h("small", {}, label));
    trackPointers(
      element,
      (_, source) => players.hold(source, 0, id),
      (source) => players.release(source),
    );
    return element;
  };
  return h("div", { class: "actions" }, actionControls(game).map(actionButton));
}

/**
 * A click picks a cell if the game has that control. Otherwise, a swipe moves one step.
 * @param {BoardView} view
 * @param {Game} game
 * @param {LocalPlayers} players
 * @param {Send} send
 */
export function enableBoardPointer(view, game, players, send) {
  if (game.controls.some(({ id }) => id === PICK)) {
    view.element.classList.add("pickable");
    view.element.addEventListener("pointerdown", (event) => {
      const cell = view.cellAt(event);
      if (cell) send({ do: "pick", cell });
    });
    return;
  }
  /** @type {PointerEvent | undefined} */
  let start;
  const onMove = (/** @type {PointerEvent} */ event) => {
    start ??= event;
    const [right, down] = [event.clientX - start.clientX, event.clientY - start.clientY];
    if (event.pointerType === "mouse" || Math.hypot(right, down) < SWIPE_DISTANCE) return;
    players.tap(0, directionOf(game, right, down));
    start = event;
  };
  trackPointers(view.element, onMove, () => {
    start = undefined;
  });
}
