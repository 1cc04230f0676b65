// The dialogs of a game that is not running: the lobby, the pause menu and the results.

/** @import { Results, Stack, Status } from "../protocol.js" */
/** @import { Send } from "../server.js" */
/** @import { Panels } from "./panels.js" */
/** @import { Room } from "./connection.js" */
import { Dialog } from "../dialog.js";
import { button, h, rankingTable, stars, textField } from "../dom.js";
import { pref, setPref } from "../prefs.js";
import { catalog, openRoom, t } from "../server.js";
import { playSound } from "../sound.js";
import { leave } from "./bar.js";
import { displayName, invitation, isAlone, isSafeToLeave, seatButtons, seatList } from "./seats.js";

/**
 * The results are delayed so that the last board can be seen, and late key presses hit no button.
 */
const RESULTS_DELAY_MILLISECONDS = 1100;

export class RoomDialogs {
  #dialog = new Dialog();
  #room;
  #panels;
  #invitation;
  #isInviting = false;
  #resultsTimer = 0;

  /**
   * @param {Room} room
   * @param {Panels} panels
   */
  constructor(room, panels) {
    this.#room = room;
    this.#panels = panels;
    /** @type {HTMLElement | undefined} */
    let cached;
    this.#invitation = () => {
      cached ??= invitation(room);
      return cached;
    };
    room.signal.addEventListener("abort", () => this.close());
  }

  /**
   * @param {Status} status
   * @param {Stack[]} stacks
   */
  show(status, stacks) {
    const { phase, results, replay } = status;
    clearTimeout(this.#resultsTimer);
    if (phase === "waiting") this.#showLobby(status);
    else if (phase === "paused" && !replay) this.#showPause(status);
    else if (!results) this.close();
    else if (this.#dialog.isOpen) this.#showResults(status, results, stacks);
    else {
      this.#resultsTimer = setTimeout(() => {
        playSound(results.won ? "won" : "lost");
        this.#showResults(status, results, stacks);
      }, RESULTS_DELAY_MILLISECONDS);
    }
  }

  close() {
    clearTimeout(this.#resultsTimer);
    this.#isInviting = false;
    this.#dialog.close();
  }

  /**
   * @param {string} label
   * @param {"play" | "restart" | "next"} command
   * @param {boolean} [isPrimary]
   */
  #commandButton(label, command, isPrimary) {
    return button(label, () => this.#room.send({ do: command }), {
      id: command,
      class: isPrimary && "primary",
    });
  }

  /** @param {Status} status */
  #showLobby(status) {
    const room = this.#room;
    const name = textField(
      t("name"),
      { id: "name", value: pref("name"), maxlength: catalog.longestName },
      (name) => {
        setPref("name", name);
        room.send({ do: "name", name });
      },
    );
    const start = this.#commandButton(t("start"), "play", true);
    start.disabled =
      status.takesPlayers && !status.seats.some(({ holder }) => holder?.away === false);
    const seats = h("div", { class: "column" }, name, seatList(status), seatButtons(room, status));
    this.#dialog.show(
      "lobby",
      h(
        "header",
        {},
        h("h2", {}, t("room", { code: room.code })),
        h("p", { class: "muted" }, status.title),
      ),
      h("div", { class: "columns" }, seats, status.isHost && this.#invitation()),
      h(
        "div",
        { class: "button-row" },
        status.isHost ? start : waitingForHost(status),
        leaveButton(this.#room.send, status),
      ),
    );
  }

  /** @param {Status} status */
  #showPause(status) {
    const { isHost, mine, seats, watchers, restartsCampaign } = status;
    const invite = () => {
      this.#isInviting = true;
      this.#showPause(status);
    };
    this.#dialog.show(
      "pause",
      h("h2", {}, t("paused")),
      (seats.length > 1 || watchers.length > 0) && seatList(status),
      this.#isInviting && this.#invitation(),
      (isHost || mine.length > 0) && this.#commandButton(t("resume"), "play", true),
      isHost &&
        this.#commandButton(restartsCampaign ? t("restart-campaign") : t("restart"), "restart"),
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
  #showResults(status, results, stacks) {
    const { game, send } = this.#room;
    const { own: ownEntry, replay, hasNext } = results;
    const statRow = (/** @type {string} */ label, /** @type {string} */ value) =>
      this.#panels.row({ icon: null, label, value }, stacks);
    const items = h(
      "div",
      { class: "column items" },
      results.rows.map((row) => this.#panels.row(row, stacks)),
      h("div", { class: "total" }, statRow(t("total"), String(results.total))),
      h(
        "div",
        { class: "muted" },
        statRow(t("time"), results.time),
        statRow(t("seed"), results.seed),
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
        rankingTable(results.best, ownEntry?.place),
        ownEntry &&
          results.total !== 0 &&
          status.hasPlayed &&
          textField(
            t("sign"),
            {
              id: "sign",
              value: ownEntry.name,
              maxlength: catalog.longestName * status.seats.length,
            },
            sign,
          ),
      );
    const restartLabel = status.restartsCampaign ? t("restart-campaign") : t("again");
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
        { class: "button-row" },
        !status.isHost && waitingForHost(status),
        status.isHost && hasNext && this.#commandButton(t("next"), "next", true),
        status.isHost &&
          !results.isMidway &&
          this.#commandButton(restartLabel, "restart", !hasNext),
        replay &&
          isSafeToLeave(status) &&
          button(t("see-replay"), () => openRoom("rooms/saved", undefined, { replay })),
        leaveButton(this.#room.send, status),
      ),
    );
  }
}

/** @param {Status} status */
function waitingForHost({ host }) {
  return h("p", { class: "muted" }, t("host-starts", { name: displayName(host) }));
}

/**
 * Escape presses this button only when leaving loses nothing.
 * @param {Send} send
 * @param {Status} status
 */
function leaveButton(send, status) {
  return button(t("leave"), () => leave(send, status), {
    id: "leave",
    "data-back": isSafeToLeave(status),
  });
}
