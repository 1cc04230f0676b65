// The cards in front of a game that is not running: the lobby, the pause and the results.

/** @import { Results, Stack, Status } from "../protocol.js" */
/** @import { Send } from "../server.js" */
/** @import { Panels } from "./panels.js" */
/** @import { Room } from "./link.js" */
import { Dialog } from "../dialog.js";
import { button, h, rankingTable, stars, textField } from "../dom.js";
import { pref, setPref } from "../prefs.js";
import { arcade, openRoom, t } from "../server.js";
import { play } from "../sound.js";
import { leave } from "./bar.js";
import { invitation, isAlone, isDone, named, seatButtons, seatList } from "./seats.js";

/** The last board stays in view, and keys that are still being hit are not taken as answers. */
const LINGER_MILLISECONDS = 1100;

export class Cards {
  #dialog = new Dialog();
  #room;
  #panels;
  #invitation;
  #isInviting = false;
  #lingering = 0;

  /**
   * @param {Room} room
   * @param {Panels} panels
   */
  constructor(room, panels) {
    this.#room = room;
    this.#panels = panels;
    /** @type {HTMLElement | undefined} */
    let made;
    this.#invitation = () => {
      made ??= invitation(room);
      return made;
    };
    room.left.addEventListener("abort", () => this.close());
  }

  /**
   * @param {Status} status
   * @param {Stack[]} stacks
   */
  show(status, stacks) {
    const { phase, results, replay } = status;
    clearTimeout(this.#lingering);
    if (phase === "waiting") this.#lobby(status);
    else if (phase === "paused" && !replay) this.#pause(status);
    else if (!results) this.close();
    else if (this.#dialog.isOpen) this.#results(status, results, stacks);
    else {
      this.#lingering = setTimeout(() => {
        play(results.won ? "won" : "lost");
        this.#results(status, results, stacks);
      }, LINGER_MILLISECONDS);
    }
  }

  close() {
    clearTimeout(this.#lingering);
    this.#isInviting = false;
    this.#dialog.close();
  }

  /**
   * @param {string} label
   * @param {"play" | "restart" | "next"} order
   * @param {boolean} [isPrimary]
   */
  #order(label, order, isPrimary) {
    return button(label, () => this.#room.send({ do: order }), {
      id: order,
      class: isPrimary && "primary",
    });
  }

  /** @param {Status} status */
  #lobby(status) {
    const room = this.#room;
    const name = textField(
      t("name"),
      { id: "name", value: pref("name"), maxlength: arcade.longestName },
      (name) => {
        setPref("name", name);
        room.send({ do: "name", name });
      },
    );
    const start = this.#order(t("start"), "play", true);
    start.disabled =
      status.takesPlayers && !status.seats.some(({ holder }) => holder?.away === false);
    const seats = h("div", { class: "column" }, name, seatList(status), seatButtons(room, status));
    this.#dialog.show(
      "lobby",
      h(
        "header",
        {},
        h("h2", {}, t("room", { code: room.code })),
        h("p", { class: "quiet" }, status.title),
      ),
      h("div", { class: "columns" }, seats, status.isHost && this.#invitation()),
      h(
        "div",
        { class: "choices" },
        status.isHost ? start : waiting(status),
        leaveButton(this.#room.send, status),
      ),
    );
  }

  /** @param {Status} status */
  #pause(status) {
    const { isHost, mine, seats, watchers, restartsCampaign } = status;
    const invite = () => {
      this.#isInviting = true;
      this.#pause(status);
    };
    this.#dialog.show(
      "pause",
      h("h2", {}, t("paused")),
      (seats.length > 1 || watchers.length > 0) && seatList(status),
      this.#isInviting && this.#invitation(),
      (isHost || mine.length > 0) && this.#order(t("resume"), "play", true),
      isHost && this.#order(restartsCampaign ? t("restart-campaign") : t("restart"), "restart"),
      seatButtons(this.#room, status),
      !this.#isInviting && button(t("show-link"), invite),
      leaveButton(this.#room.send, status),
    );
  }

  /**
   * @param {Status} status
   * @param {Results} results
   * @param {Stack[]} stacks
   */
  #results(status, results, stacks) {
    const { game, send } = this.#room;
    const { own, replay, hasNext } = results;
    const figure = (/** @type {string} */ label, /** @type {string} */ value) =>
      this.#panels.row({ icon: null, label, value }, stacks);
    const items = h(
      "div",
      { class: "column items" },
      results.rows.map((row) => this.#panels.row(row, stacks)),
      h("div", { class: "total" }, figure(t("total"), String(results.total))),
      h(
        "div",
        { class: "quiet" },
        figure(t("time"), results.time),
        figure(t("seed"), results.seed),
      ),
    );
    const sign = (/** @type {string} */ name) => {
      send({ do: "sign", name });
      if (!isAlone(status) || status.mine.length > 1) return;
      setPref("name", name);
      send({ do: "name", name });
    };
    const best =
      results.best.length > 0 &&
      h(
        "div",
        { class: "column" },
        h("h3", {}, t("best")),
        rankingTable(results.best, own?.place),
        own &&
          results.total !== 0 &&
          status.hasPlayed &&
          textField(
            t("sign"),
            { id: "sign", value: own.name, maxlength: arcade.longestName * status.seats.length },
            sign,
          ),
      );
    const again = status.restartsCampaign ? t("restart-campaign") : t("again");
    this.#dialog.show(
      `results ${results.won ? "won" : "lost"}`,
      h(
        "header",
        {},
        (game.stars > 1 || results.won) && stars(results.stars, game.stars),
        h("h2", {}, results.outcome),
      ),
      h("div", { class: "columns" }, items, best),
      status.problems.map((problem) => h("p", { class: "problem" }, problem)),
      h(
        "div",
        { class: "choices" },
        !status.isHost && waiting(status),
        status.isHost && hasNext && this.#order(t("next"), "next", true),
        status.isHost && !results.isMidway && this.#order(again, "restart", !hasNext),
        replay &&
          isDone(status) &&
          button(t("see-replay"), () => openRoom("rooms/saved", undefined, { replay })),
        leaveButton(this.#room.send, status),
      ),
    );
  }
}

/** @param {Status} status */
function waiting({ host }) {
  return h("p", { class: "quiet" }, t("host-starts", { name: named(host) }));
}

/**
 * Escape presses it only where nothing would be lost.
 * @param {Send} send
 * @param {Status} status
 */
function leaveButton(send, status) {
  return button(t("leave"), () => leave(send, status), {
    id: "leave",
    "data-back": isDone(status),
  });
}
