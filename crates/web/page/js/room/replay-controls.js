// A replay's controls: play, pause, step, seek and take over.

/** @import { Status } from "../protocol.js" */
/** @import { Send } from "../server.js" */
import { button, h, iconButton, render } from "../dom.js";
import { icon } from "../icons.js";
import { t } from "../server.js";

/** Dragging the slider seeks at most once in this time. The final position is always sent. */
const SEEK_MILLISECONDS = 50;

export class ReplayControls {
  element = h("div", { class: "replay-controls", hidden: true });
  #slider = h("input", { type: "range", min: 0, value: 0, "aria-label": t("time") });
  #toggle = iconButton("play", t("play"), () => this.#playOrPause());
  #position = h("span", { class: "position" });
  #takeOverButtons = h("span", { class: "take-over" });
  #send;
  /** @type {Status | undefined} */
  #status;
  /** @type {number | undefined} */
  #seekTarget;
  #timer = 0;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    const back = iconButton("back", t("step-back"), () => this.#step(-1));
    const forward = iconButton("forward", t("step-on"), () => this.#step(1));
    const buttons = [back, this.#toggle, forward];
    render(this.element, buttons, this.#slider, this.#position, this.#takeOverButtons);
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
      render(this.#toggle, icon(phase === "running" ? "pause" : "play"));
      this.#toggle.title = this.#toggle.ariaLabel = phase === "running" ? t("pause") : t("play");
      this.element.inert = !isHost;
    }
    if (!this.#status) {
      const label = (/** @type {number} */ seat) =>
        seats.length > 1 ? t("take-seat", { seat: seat + 1 }) : t("take-over");
      render(
        this.#takeOverButtons,
        seats.map((_, seat) => button(label(seat), () => this.#send({ do: "take-over", seat }))),
      );
    }
    this.#status = status;
    this.#slider.max = String(replay.ticks);
    if (tick === this.#seekTarget || phase === "running") this.#seekTarget = undefined;
    this.#slider.value = String(this.#seekTarget ?? tick);
    this.#position.textContent =
      t("tick", { tick, ticks: replay.ticks }) +
      (tick === replay.ticks ? ` · ${replay.outcome}` : "");
    for (const seat of this.#takeOverButtons.children)
      seat.toggleAttribute("disabled", tick === replay.ticks);
  }

  /** @param {KeyboardEvent} event */
  onKeyDown(event) {
    const ticks = {
      ArrowLeft: -1,
      ArrowRight: 1,
      PageUp: -50,
      PageDown: 50,
      Home: -Infinity,
      End: Infinity,
    }[event.code];
    if (ticks) this.#step(ticks);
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

  /** @param {number} ticks */
  #step(ticks) {
    this.#slider.valueAsNumber = Math.max(
      0,
      Math.min(Number(this.#slider.max), this.#slider.valueAsNumber + ticks),
    );
    this.#seek(this.#slider.valueAsNumber);
  }

  /** @param {number} tick */
  #seek(tick) {
    this.#seekTarget = tick;
    if (this.#timer) return;
    this.#send({ do: "pause" });
    this.#send({ do: "seek", tick });
    this.#timer = setTimeout(() => {
      this.#timer = 0;
      if (this.#seekTarget !== undefined && this.#seekTarget !== tick) this.#seek(this.#seekTarget);
    }, SEEK_MILLISECONDS);
  }
}
