// The view of a room: the board, and the bar, panels, hints and dialogs around it.

/** @import { Frame, Prompt, Stack, Status } from "../protocol.js" */
/** @import { Room } from "./connection.js" */
import { BoardView } from "../board/view.js";
import { h, render } from "../dom.js";
import { MUTE_KEY, PAUSE_KEYS } from "../input/keys.js";
import { LocalPlayers } from "../input/local-players.js";
import { actionButtons, directionPad, enableBoardPointer } from "../input/touch.js";
import { notify } from "../notifications.js";
import { prefChanges } from "../prefs.js";
import { TopBar } from "./bar.js";
import { RoomDialogs } from "./dialogs.js";
import { keyHelp, promptLines } from "./hints.js";
import { Panels } from "./panels.js";
import { ReplayControls } from "./replay-controls.js";
import { isAlone, isSafeToLeave, memberNotifications, nameTags, seatList } from "./seats.js";
import { RoomSound } from "./sound.js";

export class RoomView {
  #room;
  #screen;
  #board;
  #players;
  #bar;
  #panels;
  #sound;
  #dialogs;
  #replayControls;
  #countdown = h("div", { class: "countdown", "aria-live": "polite" });
  #problems = h("div", { class: "problems", "aria-live": "polite" });
  #promptLines = h("div", { class: "prompts" });
  #members = h("div", { class: "members" });
  #keyHelp = h("div", { class: "key-help" });

  /** @type {Stack[]} */
  #stacks = [];
  /** @type {Prompt[]} */
  #prompts = [];
  /** @type {Status | undefined} */
  #status;

  /**
   * @param {Room} room
   * @param {HTMLElement} screen
   */
  constructor(room, screen) {
    const { game, art, send, signal } = room;
    this.#room = room;
    this.#screen = screen;
    this.#board = new BoardView(art, game.legibleCell, signal);
    this.#players = new LocalPlayers(game, send, signal);
    this.#bar = new TopBar(
      room,
      () => this.#board.toggleZoom(),
      () => this.#pause(),
    );
    this.#panels = new Panels(art);
    this.#sound = new RoomSound(room);
    this.#dialogs = new RoomDialogs(room, this.#panels, this.#sound);
    this.#replayControls = new ReplayControls(send);
    this.#board.element.append(this.#countdown, this.#problems);
    enableBoardPointer(this.#board, game, this.#players, send);
    render(
      screen,
      this.#bar.element,
      this.#board.element,
      h("aside", { class: "panels" }, this.#panels.element, this.#members),
      h("footer", {}, this.#promptLines, this.#keyHelp, this.#replayControls.element),
      directionPad(game, this.#players),
      actionButtons(game, art, this.#players),
    );
    document.addEventListener("keydown", (event) => this.#onKeyDown(event), { signal });
    document.addEventListener(
      "visibilitychange",
      () => document.hidden && this.pauseIfOnlyPlayer(),
      { signal },
    );
    prefChanges.addEventListener("change", () => this.#showKeys(), { signal });
    addEventListener("pagehide", () => this.pauseIfOnlyPlayer(), { signal });
  }

  /**
   * @param {Frame} frame
   * @param {boolean} isFirst Whether it is a connection's first frame, which renumbers stacks.
   */
  show(frame, isFirst) {
    if (isFirst) this.#stacks = [];
    this.#stacks.push(...(frame.stacks ?? []));
    const status = frame.status ?? this.#status;
    if (!status) return;
    if (status.round !== this.#status?.round) {
      this.#board.reset();
      this.#panels.reset();
    }
    // The view does not zoom in until the countdown ends, so that players can see the layout.
    this.#board.show(frame, this.#stacks, status.mine, status.phase !== "countdown");
    this.#countdown.classList.toggle("at-bottom", this.#board.isFocusInTopHalf);
    this.#countdown.classList.toggle("in-middle", this.#room.game.hasRivals);
    if (frame.status || status.isInterval)
      this.#board.labels.showNameTags(nameTags(status, frame.focus));
    this.#panels.show(frame, this.#stacks);
    this.#replayControls.show(status, frame.tick);
    this.#prompts = frame.prompts ?? this.#prompts;
    if (frame.prompts || frame.status) this.#showPrompts(status);
    if (this.#prompts.length > 0) this.#promptLines.classList.add("reserved");
    for (const event of frame.events ?? []) this.#sound.playEvent(event);
    if (frame.status) this.#showStatus(this.#status, frame.status);
  }

  /** @param {Status} status */
  #showPrompts(status) {
    const { below, bySeat } = promptLines(this.#room.game, this.#prompts, status);
    render(this.#promptLines, below);
    this.#board.labels.showPrompts(status.phase === "running" ? bySeat : []);
  }

  /** Names the keys again, as more is learned of the keyboard's layout. */
  #showKeys() {
    if (!this.#status) return;
    this.#showPrompts(this.#status);
    render(this.#keyHelp, keyHelp(this.#room.game, this.#status, this.#players));
  }

  /** The game's title, if navigating away should keep the seat, as a lost connection does. */
  get gameToKeep() {
    const status = this.#status;
    return status?.mine.length && !isSafeToLeave(status) ? status.title : undefined;
  }

  /** Stops input and music, and closes the dialogs, when the connection is lost. */
  onDisconnect() {
    this.#players.isEnabled = false;
    this.#players.releaseAll();
    this.#sound.stopMusic();
    this.#dialogs.close();
  }

  /**
   * @param {Status | undefined} old
   * @param {Status} status
   */
  #showStatus(old, status) {
    this.#status = status;
    const { phase, count, mine, replay } = status;
    Object.assign(this.#screen.dataset, {
      phase,
      role: replay ? "replay" : mine.length ? "player" : "watcher",
    });
    this.#players.count = mine.length;
    this.#players.isEnabled = phase === "countdown" || phase === "running";
    if (!this.#players.isEnabled) this.#players.releaseAll();
    this.#bar.show(status);
    this.#sound.follow(status);
    render(this.#members, !replay && !isAlone(status) && seatList(status));
    render(this.#keyHelp, keyHelp(this.#room.game, status, this.#players));
    // Someone who opens a game that is already paused was not steering in it.
    if (!old) this.#dialogs.expectsPause = phase === "paused";
    this.#dialogs.waitsForFigures = this.#board.hasFigures;
    this.#dialogs.show(status, this.#stacks);
    if (count !== old?.count) {
      render(this.#countdown, count !== undefined && h("b", {}, String(count)));
      if (this.#players.isEnabled) this.#sound.play(count ? "count" : "go");
    }
    render(
      this.#problems,
      status.problems.map((problem) => h("p", {}, problem)),
    );
    for (const text of old ? memberNotifications(old, status) : []) notify(text);
  }

  /** @param {KeyboardEvent} event */
  #onKeyDown(event) {
    const status = this.#status;
    const isTyping = event.target instanceof HTMLInputElement && event.target.type === "text";
    if (
      !status ||
      isTyping ||
      event.defaultPrevented ||
      event.ctrlKey ||
      event.metaKey ||
      event.altKey
    )
      return;
    const speedChange = { "+": 1, "=": 1, "-": -1 }[event.key];
    // A gamepad's start button arrives as a key event with no code.
    const isPause = PAUSE_KEYS.includes(event.code || event.key);
    if (event.code === MUTE_KEY) this.#bar.toggleSound();
    else if (speedChange) this.#room.send({ do: "speed", by: speedChange });
    else if (status.replay) return this.#replayControls.onKeyDown(event);
    else if (!isPause || !(status.isHost || status.mine.length)) return;
    else if (event.repeat) event.preventDefault();
    else if (this.#players.isEnabled) this.#pause();
    else if (status.phase === "paused") this.#room.send({ do: "play" });
    else return;
    event.preventDefault();
  }

  #pause() {
    this.#dialogs.expectsPause = this.#players.count <= 1;
    this.#room.send({ do: "pause" });
  }

  /** Call this when the game goes out of sight. It goes on if someone else is playing. */
  pauseIfOnlyPlayer() {
    const { others = [], mine = [] } = this.#status ?? {};
    if (mine.length && others.every(({ isSeated, away }) => away || !isSeated))
      this.#room.send({ do: "pause" });
  }
}
