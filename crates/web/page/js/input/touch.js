// Controls for fingers and the mouse: a pad of directions, buttons, and the board itself.

/** @import { Art } from "../board/art.js" */
/** @import { BoardView } from "../board/view.js" */
/** @import { Control, Game } from "../protocol.js" */
/** @import { Send } from "../server.js" */
/** @import { Hands } from "./hands.js" */
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { actions, DIRECTIONS, PICK } from "./keys.js";

// In CSS pixels.
const DEAD_ZONE = 12;
const SWIPE = 28;

/**
 * The nearest of the game's directions, of which there are four or eight.
 * @param {Game} game
 * @param {number} right
 * @param {number} down
 */
function directionOf(game, right, down) {
  const own = DIRECTIONS.filter((way) => game.controls.some(({ id }) => id === way));
  const share = Math.atan2(right, -down) / (2 * Math.PI) + 1;
  return own[Math.round(share * own.length) % own.length];
}

/**
 * Follows each pointer from when it goes down on `element` until it lifts.
 * @param {HTMLElement} element
 * @param {(event: PointerEvent, source: string) => void} moved
 * @param {(source: string) => void} lifted
 */
function follow(element, moved, lifted) {
  element.addEventListener("pointerdown", (event) => {
    element.setPointerCapture(event.pointerId);
    moved(event, `pointer ${event.pointerId}`);
  });
  element.addEventListener("pointermove", (event) => {
    if (element.hasPointerCapture(event.pointerId)) moved(event, `pointer ${event.pointerId}`);
  });
  element.addEventListener("lostpointercapture", (event) => lifted(`pointer ${event.pointerId}`));
  element.addEventListener("contextmenu", (event) => event.preventDefault());
}

/**
 * A thumb can slide from one direction to the next without lifting.
 * @param {Game} game
 * @param {Hands} hands
 */
export function directionPad(game, hands) {
  const arrows = ["up", "right", "down", "left"].map((way) => h("i", { class: way }, icon("on")));
  const pad = h("div", { class: "pad", "aria-hidden": "true" }, arrows);
  const moved = (/** @type {PointerEvent} */ event, /** @type {string} */ source) => {
    const { left, top, width, height } = pad.getBoundingClientRect();
    const [right, down] = [event.clientX - left - width / 2, event.clientY - top - height / 2];
    if (Math.hypot(right, down) < DEAD_ZONE) return;
    pad.dataset.way = directionOf(game, right, down);
    hands.hold(source, 0, pad.dataset.way);
  };
  follow(pad, moved, (source) => {
    delete pad.dataset.way;
    hands.release(source);
  });
  return pad;
}

/**
 * @param {Game} game
 * @param {Art} art
 * @param {Hands} hands
 */
export function actionButtons(game, art, hands) {
  const one = (/** @type {Control} */ { id, label }) => {
    const picture = art.has(`control-${id}`) && art.illustration(`control-${id}`, 48);
    const element = h("button", { type: "button", tabindex: -1 }, picture, h("small", {}, label));
    follow(
      element,
      (_, source) => hands.hold(source, 0, id),
      (source) => hands.release(source),
    );
    return element;
  };
  return h("div", { class: "actions" }, actions(game).map(one));
}

/**
 * Pointing picks a cell, in a game that has that. In any other, a swipe is a step.
 * @param {BoardView} view
 * @param {Game} game
 * @param {Hands} hands
 * @param {Send} send
 */
export function pointAtBoard(view, game, hands, send) {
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
  const moved = (/** @type {PointerEvent} */ event) => {
    start ??= event;
    const [right, down] = [event.clientX - start.clientX, event.clientY - start.clientY];
    if (event.pointerType === "mouse" || Math.hypot(right, down) < SWIPE) return;
    hands.tap(0, directionOf(game, right, down));
    start = event;
  };
  follow(view.element, moved, () => {
    start = undefined;
  });
}
