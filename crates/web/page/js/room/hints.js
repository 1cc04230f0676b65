// The game's prompts and the key bindings.

/** @import { LocalPlayers } from "../input/local-players.js" */
/** @import { Control, Game, Prompt, Status } from "../protocol.js" */
import { button, h } from "../dom.js";
import { actionControls, keyHint, PICK } from "../input/keys.js";
import { t } from "../server.js";
import { seatNumber } from "./seats.js";

/**
 * @param {Game} game
 * @param {readonly string[]} controls
 * @param {number} player
 * @param {number} playerCount
 */
function keyCaps(game, controls, player, playerCount) {
  const names = controls.map((id) =>
    id === PICK ? t("click") : keyHint(game, id, player, playerCount),
  );
  return names.flatMap((name) => (name ? [h("kbd", {}, name)] : []));
}

/**
 * Builds the prompts that are for everyone or for a player at this device. In a game of several
 * seats, a player's own prompt goes `bySeat`, and all others go `below` the board.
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
      seat !== null && mine.length > 1 && seatNumber(seat),
      caps,
      h("span", {}, text),
    );
    element.style.setProperty("--colour", color);
    return element;
  };
  /** @type {{below: HTMLElement[], bySeat: [number, HTMLElement][]}} */
  const lines = { below: [], bySeat: [] };
  for (const prompt of prompts.filter(({ text }) => text)) {
    const { seat } = prompt;
    if (seat !== null && !mine.includes(seat)) continue;
    if (seat !== null && seats.length > 1) lines.bySeat.push([seat, line(prompt)]);
    else lines.below.push(line(prompt));
  }
  return lines;
}

/**
 * Builds a line of key hints for each player at the keyboard. An action's hint is also a button.
 * @param {Game} game
 * @param {Status} status
 * @param {LocalPlayers} players
 */
export function keyHelp(game, { mine }, players) {
  const line = (/** @type {number} */ seat, /** @type {number} */ player) => {
    const entry = (/** @type {[string, Control[]]} */ [label, controls]) => {
      const ids = controls.map(({ id }) => id);
      const caps = keyCaps(game, ids, player, mine.length);
      if (caps.length === 0) return false;
      if (!actionControls(game).includes(controls[0])) {
        // A lone player can use both key sets, so the movement hint shows both.
        const secondSet =
          mine.length === 1 && label === game.controls[0].label && keyCaps(game, ids, 1, 2);
        return h("span", {}, caps, secondSet && ["/", ...secondSet], label);
      }
      return button([...caps, label], () => players.tap(player, controls[0].id), { tabindex: -1 });
    };
    const labels = [...new Set(game.controls.map(({ label }) => label))];
    const entries = labels.map((label) =>
      entry([label, game.controls.filter((control) => control.label === label)]),
    );
    return h("p", {}, mine.length > 1 && seatNumber(seat), entries);
  };
  return mine.slice(0, 2).map(line);
}
