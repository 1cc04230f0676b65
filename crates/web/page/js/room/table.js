// A game as it is played or watched: the board, with all that stands around it.

/** @import { Frame, Prompt, Stack, Status } from "../protocol.js" */
/** @import { Room } from "./link.js" */
import { BoardView } from "../board/view.js";
import { fill, h } from "../dom.js";
import { Hands } from "../input/hands.js";
import { MUTE_KEY, PAUSE_KEYS } from "../input/keys.js";
import { actionButtons, directionPad, pointAtBoard } from "../input/touch.js";
import { play } from "../sound.js";
import { keyHelp, promptLines } from "./advice.js";
import { TopBar } from "./bar.js";
import { Cards } from "./cards.js";
import { Panels } from "./panels.js";
import { isAlone, isDone, nameTags, seatList, seatNews } from "./seats.js";
import { Transport } from "./transport.js";

const NEWS_MILLISECONDS = 4000;

export class Table {
  #room;
  #screen;
  #view;
  #hands;
  #bar;
  #panels;
  #cards;
  #transport;
  #count = h("div", { class: "count", "aria-live": "polite" });
  #news = h("div", { class: "news", role: "status" });
  #promptLines = h("div", { class: "prompts" });
  #company = h("div", { class: "company" });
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
    const { game, art, send, left } = room;
    this.#room = room;
    this.#screen = screen;
    this.#view = new BoardView(art, game.legibleCell, left);
    this.#hands = new Hands(game, send, left);
    this.#bar = new TopBar(room, () => this.#view.flipZoom());
    this.#panels = new Panels(art);
    this.#cards = new Cards(room, this.#panels);
    this.#transport = new Transport(send);
    this.#view.element.append(this.#count, this.#news);
    pointAtBoard(this.#view, game, this.#hands, send);
    fill(
      screen,
      this.#bar.element,
      this.#view.element,
      h("aside", { class: "panels" }, this.#panels.element, this.#company),
      h("footer", {}, this.#promptLines, this.#keyHelp, this.#transport.element),
      directionPad(game, this.#hands),
      actionButtons(game, art, this.#hands),
    );
    document.addEventListener("keydown", (event) => this.#press(event), { signal: left });
    document.addEventListener("visibilitychange", () => this.#lookAway(), { signal: left });
  }

  /**
   * @param {Frame} frame
   * @param {boolean} isFirst Each connection numbers its stacks anew.
   */
  show(frame, isFirst) {
    if (isFirst) this.#stacks = [];
    this.#stacks.push(...(frame.stacks ?? []));
    const status = frame.status ?? this.#status;
    if (!status) return;
    if (status.round !== this.#status?.round) {
      this.#view.cut();
      this.#panels.forget();
    }
    // The count shows the whole board, for people to find their way before the view closes in.
    this.#view.show(frame, this.#stacks, status.mine, status.phase !== "countdown");
    this.#count.classList.toggle("low", this.#view.isFocusHigh);
    if (frame.status) this.#view.signs.tag(nameTags(status, frame.focus));
    this.#panels.show(frame, this.#stacks);
    this.#transport.show(status, frame.tick);
    this.#prompts = frame.prompts ?? this.#prompts;
    if (frame.prompts || frame.status)
      fill(this.#promptLines, promptLines(this.#room.game, this.#prompts, status));
    if (this.#prompts.length > 0) this.#promptLines.classList.add("used");
    for (const { cue } of frame.events ?? []) play(cue);
    if (frame.status) this.#change(this.#status, frame.status);
  }

  /** Whether going away by the browser's own buttons should keep the seat, as a drop does. */
  get isAtStake() {
    return Boolean(this.#status?.mine.length && !isDone(this.#status));
  }

  /** The connection is gone. */
  halt() {
    this.#hands.isLive = false;
    this.#hands.releaseAll();
    this.#cards.close();
  }

  /**
   * @param {Status | undefined} old
   * @param {Status} status
   */
  #change(old, status) {
    this.#status = status;
    const { phase, count, mine, replay } = status;
    Object.assign(this.#screen.dataset, {
      phase,
      part: replay ? "replay" : mine.length ? "player" : "watcher",
    });
    this.#hands.count = mine.length;
    this.#hands.isLive = phase === "countdown" || phase === "running";
    if (!this.#hands.isLive) this.#hands.releaseAll();
    this.#bar.show(status);
    fill(this.#company, !replay && !isAlone(status) && seatList(status));
    fill(this.#keyHelp, keyHelp(this.#room.game, status, this.#hands));
    this.#cards.show(status, this.#stacks);
    if (count !== old?.count) {
      fill(this.#count, count !== undefined && h("b", {}, String(count)));
      if (this.#hands.isLive) play(count ? "count" : "go");
    }
    const problems = status.problems.filter((problem) => !old?.problems.includes(problem));
    for (const text of [...(old ? seatNews(old, status) : []), ...problems]) {
      const line = this.#news.appendChild(h("p", {}, text));
      setTimeout(() => line.remove(), NEWS_MILLISECONDS);
    }
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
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
    const by = { "+": 1, "=": 1, "-": -1 }[event.key];
    // A gamepad's start button comes as a key with no code.
    const isPause = PAUSE_KEYS.includes(event.code || event.key);
    if (event.code === MUTE_KEY) this.#bar.toggleSound();
    else if (by) this.#room.send({ do: "speed", by });
    else if (status.replay) return this.#transport.press(event);
    else if (!isPause || !(status.isHost || status.mine.length)) return;
    else if (event.repeat) event.preventDefault();
    else if (this.#hands.isLive) this.#room.send({ do: "pause" });
    else if (status.phase === "paused") this.#room.send({ do: "play" });
    else return;
    event.preventDefault();
  }

  /** Someone who plays alone can look away without losing. */
  #lookAway() {
    const { seats = [], mine = [] } = this.#status ?? {};
    const isOnlyPlayer = seats.every(
      ({ holder }, seat) => !holder || holder.away || mine.includes(seat),
    );
    if (document.hidden && mine.length && isOnlyPlayer) this.#room.send({ do: "pause" });
  }
}
