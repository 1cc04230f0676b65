// A replay's controls: play, step, scrub and take over.

/** @import { Status } from "../protocol.js" */
/** @import { Send } from "../server.js" */
import { button, fill, h, iconButton } from "../dom.js";
import { icon } from "../icons.js";
import { t } from "../server.js";

/** A drag asks for no more jumps than this allows, and always for its last. */
const SEEK_MILLISECONDS = 50;

export class Transport {
  element = h("div", { class: "transport", hidden: true });
  #slider = h("input", { type: "range", min: 0, value: 0, "aria-label": t("time") });
  #toggle = iconButton("play", t("play"), () => this.#playOrPause());
  #place = h("span", { class: "place" });
  #seats = h("span", { class: "take-over" });
  #send;
  /** @type {Status | undefined} */
  #status;
  /** @type {number | undefined} */
  #wanted;
  #timer = 0;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    const back = iconButton("back", t("step-back"), () => this.#step(-1));
    const on = iconButton("on", t("step-on"), () => this.#step(1));
    fill(this.element, back, this.#toggle, on, this.#slider, this.#place, this.#seats);
    this.#slider.addEventListener("input", () => this.#seek(this.#slider.valueAsNumber));
  }

  /**
   * @param {Status} status
   * @param {number} tick
   */
  show(status, tick) {
    const { replay, seats, phase, isHost } = status;
    this.element.hidden = !replay;
    if (!replay) return;
    if (status !== this.#status) {
      fill(this.#toggle, icon(phase === "running" ? "pause" : "play"));
      this.#toggle.title = this.#toggle.ariaLabel = phase === "running" ? t("pause") : t("play");
      this.element.inert = !isHost;
    }
    if (!this.#status) {
      const label = (/** @type {number} */ seat) =>
        seats.length > 1 ? t("take-seat", { seat: seat + 1 }) : t("take-over");
      fill(
        this.#seats,
        seats.map((_, seat) => button(label(seat), () => this.#send({ do: "take-over", seat }))),
      );
    }
    this.#status = status;
    this.#slider.max = String(replay.ticks);
    if (tick === this.#wanted || phase === "running") this.#wanted = undefined;
    this.#slider.value = String(this.#wanted ?? tick);
    this.#place.textContent =
      t("tick", { tick, ticks: replay.ticks }) +
      (tick === replay.ticks ? ` · ${replay.outcome}` : "");
    for (const seat of this.#seats.children)
      seat.toggleAttribute("disabled", tick === replay.ticks);
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const by = {
      ArrowLeft: -1,
      ArrowRight: 1,
      PageUp: -50,
      PageDown: 50,
      Home: -Infinity,
      End: Infinity,
    }[event.code];
    if (by) this.#step(by);
    else if (
      event.code === "KeyP" ||
      (event.code === "Space" && !(event.target instanceof HTMLButtonElement))
    )
      this.#playOrPause();
    else return;
    event.preventDefault();
  }

  #playOrPause() {
    this.#send({ do: this.#status?.phase === "running" ? "pause" : "play" });
  }

  /** @param {number} by */
  #step(by) {
    this.#slider.valueAsNumber = Math.max(
      0,
      Math.min(Number(this.#slider.max), this.#slider.valueAsNumber + by),
    );
    this.#seek(this.#slider.valueAsNumber);
  }

  /** @param {number} tick */
  #seek(tick) {
    this.#wanted = tick;
    if (this.#timer) return;
    this.#send({ do: "pause" });
    this.#send({ do: "seek", tick });
    this.#timer = setTimeout(() => {
      this.#timer = 0;
      if (this.#wanted !== undefined && this.#wanted !== tick) this.#seek(this.#wanted);
    }, SEEK_MILLISECONDS);
  }
}
