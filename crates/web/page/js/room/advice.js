// What stands under the board: the game's prompts, and the keys.

/** @import { Hands } from "../input/hands.js" */
/** @import { Control, Game, Prompt, Status } from "../protocol.js" */
import { button, h } from "../dom.js";
import { actions, hintFor, PICK } from "../input/keys.js";
import { t } from "../server.js";
import { seatNumber } from "./seats.js";

/**
 * @param {Game} game
 * @param {readonly string[]} controls
 * @param {number} hand
 * @param {number} hands
 */
function keyCaps(game, controls, hand, hands) {
  const names = controls.map((id) => (id === PICK ? t("click") : hintFor(game, id, hand, hands)));
  return names.flatMap((name) => (name ? [h("kbd", {}, name)] : []));
}

/**
 * The prompts for everyone, and those for the people here.
 * @param {Game} game
 * @param {Prompt[]} prompts
 * @param {Status} status
 */
export function promptLines(game, prompts, { mine, seats }) {
  const line = (/** @type {Prompt} */ { seat, controls, text, color }) => {
    const caps = seat === null ? [] : keyCaps(game, controls, mine.indexOf(seat), mine.length);
    const element = h(
      "p",
      { class: seat === null && "for-all" },
      seat !== null && seats.length > 1 && seatNumber(seat),
      caps,
      h("span", {}, text),
    );
    element.style.setProperty("--tone", color);
    return element;
  };
  return prompts
    .filter(({ seat, text }) => text && (seat === null || mine.includes(seat)))
    .map(line);
}

/**
 * A line of keys for each person at the keyboard. Those of actions can be clicked too.
 * @param {Game} game
 * @param {Status} status
 * @param {Hands} hands
 */
export function keyHelp(game, { mine }, hands) {
  const line = (/** @type {number} */ seat, /** @type {number} */ hand) => {
    const entry = (/** @type {[string, Control[]]} */ [label, controls]) => {
      const ids = controls.map(({ id }) => id);
      const caps = keyCaps(game, ids, hand, mine.length);
      if (caps.length === 0) return false;
      if (!actions(game).includes(controls[0])) {
        // One person alone has the second set of keys too, which is worth saying of the arrows.
        const others =
          mine.length === 1 && label === game.controls[0].label && keyCaps(game, ids, 1, 2);
        return h("span", {}, caps, others && ["/", ...others], label);
      }
      return button([...caps, label], () => hands.tap(hand, controls[0].id), { tabindex: -1 });
    };
    const labels = [...new Set(game.controls.map(({ label }) => label))];
    const entries = labels.map((label) =>
      entry([label, game.controls.filter((own) => own.label === label)]),
    );
    return h("p", {}, mine.length > 1 && seatNumber(seat), entries);
  };
  return mine.slice(0, 2).map(line);
}
