// The dialogs of a room: the lobby, the welcome for a late joiner, the pause menu and the results.

/** @import { Child } from "../dom.js" */
/** @import { Results, Stack, Status } from "../protocol.js" */
/** @import { Panels } from "./panels.js" */
/** @import { Room } from "./connection.js" */
/** @import { RoomSound } from "./sound.js" */
import { FIGURE_MILLISECONDS } from "../board/figures.js";
import { Dialog } from "../dialog.js";
import { button, h } from "../dom.js";
import { ignoreOngoingInput } from "../input/stray.js";
import { pref } from "../prefs.js";
import { catalog, openRoom, t } from "../server.js";
import { volumeControls } from "../sound/volumes.js";
import { leave } from "./bar.js";
import { resultsContent, shareGame } from "./results.js";
import {
  displayName,
  invitation,
  isSafeToLeave,
  nameField,
  seatButtons,
  seatList,
  sitButton,
  sitLabel,
} from "./seats.js";

/** The results are delayed so that the last board can be seen. */
const RESULTS_DELAY_MILLISECONDS = 1100;

export class RoomDialogs {
  /** Whether the only player at this device has asked for the pause that comes next. */
  expectsPause = false;
  /** Whether the results should wait until what was built has stopped moving. */
  waitsForFigures = false;

  #dialog = new Dialog();
  #room;
  #panels;
  #sound;
  #invitation;
  /** @type {"menu" | "invitation" | "confirmation"} */
  #pausePage = "menu";
  /**
   * Whether this page came after the lobby, and has yet to choose between playing and watching.
   * @type {boolean | undefined}
   */
  #isJoining;
  #resultsTimer = 0;
  /** Shows the dialog for the latest status again. */
  #update = () => {};

  /**
   * @param {Room} room
   * @param {Panels} panels
   * @param {RoomSound} sound
   */
  constructor(room, panels, sound) {
    this.#room = room;
    this.#panels = panels;
    this.#sound = sound;
    /** @type {HTMLElement | undefined} */
    let cached;
    this.#invitation = () => {
      cached ??= invitation(room);
      return cached;
    };
    const { signal } = room;
    signal.addEventListener("abort", () => this.close());
    for (const type of ["gamepadconnected", "gamepaddisconnected"])
      addEventListener(type, () => this.#dialog.isOpen && this.#update(), { signal });
  }

  /**
   * @param {Status} status
   * @param {Stack[]} stacks
   */
  show(status, stacks) {
    const { phase, results, replay } = status;
    this.#update = () => this.show(status, stacks);
    this.#isJoining ??=
      status.takesPlayers && phase !== "waiting" && Boolean(sitLabel(status) || !pref("name"));
    this.#isJoining &&= status.mine.length === 0 && !status.isQueued;
    clearTimeout(this.#resultsTimer);
    if (phase === "saving") return;
    if (phase === "waiting") this.#showLobby(status);
    else if (this.#isJoining) this.#showWelcome(status);
    else if (phase === "paused" && !replay) this.#showPause(status);
    else if (!results) this.close();
    else if (this.#dialog.isOpen) this.#showResults(status, results, stacks);
    else {
      this.#resultsTimer = setTimeout(
        () => {
          this.#sound.play(results.won ? "won" : "lost");
          ignoreOngoingInput();
          this.#showResults(status, results, stacks);
        },
        // The route of a bot that showed the way stays in view as long as a figure does.
        this.waitsForFigures || results.stars === null
          ? FIGURE_MILLISECONDS
          : RESULTS_DELAY_MILLISECONDS,
      );
    }
  }

  close() {
    clearTimeout(this.#resultsTimer);
    this.#pausePage = "menu";
    this.#dialog.close();
  }

  /**
   * @param {string} label
   * @param {"play" | "restart" | "next" | "accept-offer" | "end-campaign"} command
   * @param {boolean} [isPrimary]
   */
  #commandButton(label, command, isPrimary) {
    return button(label, () => this.#room.send({ do: command }), {
      id: command,
      class: isPrimary && "primary",
    });
  }

  /**
   * A campaign's results come first, so that the player can sign it. Escape presses this button
   * only when leaving loses nothing.
   * @param {Status} status
   */
  #leaveButton(status) {
    const { send } = this.#room;
    const onClick = () =>
      status.canEndCampaign && status.isHost ? send({ do: "end-campaign" }) : leave(send, status);
    return button(t("leave"), onClick, { id: "leave", "data-back": isSafeToLeave(status) });
  }

  /** @param {Status} status */
  #showLobby(status) {
    const room = this.#room;
    const seats = [nameField(room), ...seatList(status), ...seatButtons(room, status)];
    this.#dialog.show(
      "lobby",
      heading(t("room", { code: room.code }), status),
      h(
        "div",
        { class: "columns" },
        h("div", { class: "column" }, seats),
        status.isHost && this.#invitation(),
      ),
      buttonRow(
        sitButton(room, status),
        status.isHost ? this.#commandButton(t("start"), "play", true) : waitingForHost(status),
        this.#leaveButton(status),
      ),
    );
  }

  /** @param {Status} status */
  #showWelcome(status) {
    const sit = sitButton(this.#room, status);
    const watch = () => {
      this.#isJoining = false;
      this.#update();
    };
    this.#dialog.show(
      "welcome",
      heading(t("join"), status),
      h("div", { class: "column" }, nameField(this.#room), seatList(status)),
      buttonRow(
        sit,
        button(sit ? t("only-watch") : t("watch"), watch, {
          id: "watch",
          class: !sit && "primary",
          "data-back": true,
        }),
      ),
    );
  }

  /** @param {Status} status */
  #showPause(status) {
    const { isHost, mine, seats, watchers, restartsCampaign } = status;
    if (!this.#dialog.isOpen && !this.expectsPause) ignoreOngoingInput();
    this.expectsPause = false;
    const turnTo = (/** @type {"menu" | "invitation" | "confirmation"} */ page) => {
      this.#pausePage = page;
      this.#update();
    };
    const label = restartsCampaign ? t("restart-campaign") : t("restart");
    const restart = this.#commandButton(label, status.canEndCampaign ? "end-campaign" : "restart");
    if (this.#pausePage === "confirmation" && isHost) {
      this.#dialog.show(
        "confirmation",
        h("h2", {}, t("restart-shared")),
        h("p", { class: "muted" }, t("restart-about")),
        buttonRow(
          button(t("keep-playing"), () => turnTo("menu"), { id: "keep", class: "primary" }),
          restart,
        ),
      );
      return;
    }
    const isShared = seats.filter(({ holder }) => holder).length > 1;
    this.#dialog.show(
      "pause",
      h("h2", {}, t("paused")),
      (seats.length > 1 || watchers.length > 0) && seatList(status),
      this.#pausePage === "invitation" && this.#invitation(),
      (isHost || mine.length > 0) && this.#commandButton(t("resume"), "play", true),
      isHost && (isShared ? button(label, () => turnTo("confirmation"), { id: "ask" }) : restart),
      sitButton(this.#room, status),
      seatButtons(this.#room, status),
      this.#pausePage !== "invitation" &&
        catalog.hosting !== "site" &&
        button(t("show-link"), () => turnTo("invitation")),
      this.#leaveButton(status),
      volumeControls(),
    );
  }

  /**
   * @param {Status} status
   * @param {Results} results
   * @param {Stack[]} stacks
   */
  #showResults(status, results, stacks) {
    const { replay, hasNext, isMidway, offer } = results;
    const isNextFirst = hasNext && results.stars !== null;
    const restartLabel = status.restartsCampaign ? t("restart-campaign") : t("again");
    this.#dialog.show(
      `results ${results.won ? "won" : "lost"}`,
      resultsContent(this.#room, status, results, this.#panels, stacks),
      buttonRow(
        sitButton(this.#room, status),
        !status.isHost && waitingForHost(status),
        status.isHost && hasNext && this.#commandButton(t("next"), "next", isNextFirst),
        status.isHost && !isMidway && this.#commandButton(restartLabel, "restart", !isNextFirst),
        status.isHost && offer && this.#commandButton(offer, "accept-offer"),
        replay &&
          isSafeToLeave(status) &&
          button(t("see-replay"), () => openRoom("rooms/saved", undefined, { replay })),
        replay && button(t("share"), () => shareGame(results, replay), { id: "share" }),
        this.#leaveButton(status),
      ),
    );
  }
}

/**
 * @param {string} text
 * @param {Status} status
 */
function heading(text, { title }) {
  return h("header", {}, h("h2", {}, text), h("p", { class: "muted" }, title));
}

/** @param {...Child} buttons */
function buttonRow(...buttons) {
  return h("div", { class: "button-row" }, buttons);
}

/** @param {Status} status */
function waitingForHost({ host }) {
  const text = host === null ? t("no-players") : t("host-starts", { name: displayName(host) });
  return h("p", { class: "muted" }, text);
}
