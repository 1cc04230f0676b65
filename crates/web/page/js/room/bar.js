// The bar above the board: the title, the speed, the sound and the way out.

/** @import { Status } from "../protocol.js" */
/** @import { Send } from "../server.js" */
/** @import { Room } from "./link.js" */
import { button, fill, h, iconButton } from "../dom.js";
import { icon } from "../icons.js";
import { pref, setPref } from "../prefs.js";
import { isFromEditor, t } from "../server.js";
import { canSit } from "./seats.js";

/**
 * Goes back to where the room was most likely opened from.
 * @param {Send} send
 * @param {Status} status
 */
export function leave(send, status) {
  send({ do: "leave" });
  const menu = status.replay ? "#/replays" : status.isHost ? `#/game/${status.game}` : "#/";
  location.replace(isFromEditor() ? `#/editor/${status.game}` : menu);
}

export class TopBar {
  element = h("header", { class: "bar" });
  #title = h("h1", {});
  #speed = h("output", {});
  #sound = iconButton("sound", `${t("sound")} (V)`, () => this.toggleSound());
  #back;
  #sit;
  #speeds;
  #pause;
  /** @type {Status | undefined} */
  #status;

  /**
   * @param {Room} room
   * @param {() => void} flipZoom
   */
  constructor({ send }, flipZoom) {
    this.#back = iconButton("back", t("leave"), () => this.#status && leave(send, this.#status));
    this.#back.dataset.back = "";
    this.#sit = button(t("sit"), () => send({ do: "sit" }), { class: "primary" });
    const slower = iconButton("minus", t("slower"), () => send({ do: "speed", by: -1 }));
    const faster = iconButton("plus", t("faster"), () => send({ do: "speed", by: 1 }));
    this.#speeds = h("div", { class: "speed" }, slower, this.#speed, faster);
    this.#pause = iconButton("pause", t("pause"), () => send({ do: "pause" }));
    const zoom = iconButton("zoom", t("zoom"), flipZoom);
    fill(
      this.element,
      this.#back,
      this.#title,
      this.#sit,
      this.#speeds,
      zoom,
      this.#sound,
      this.#pause,
    );
    // A button that kept the focus would take the game's Space and Enter.
    this.element.addEventListener("mousedown", (event) => event.preventDefault());
    this.#showSound();
  }

  /** @param {Status} status */
  show(status) {
    this.#status = status;
    const hasASay = status.isHost || status.mine.length > 0;
    // A small screen leaves out the game's name.
    const level = status.title.indexOf("·") + 2;
    fill(this.#title, h("span", {}, status.title.slice(0, level)), status.title.slice(level));
    this.#speed.textContent = `×${status.speed}`;
    this.#speeds.hidden = status.speed === null || !hasASay;
    this.#sit.hidden = status.mine.length > 0 || !canSit(status) || status.phase !== "running";
    // A slip of the finger must not cost a game, so a player leaves from the pause card.
    this.#back.hidden = status.mine.length > 0;
    this.#pause.hidden = !hasASay || Boolean(status.replay);
  }

  toggleSound() {
    setPref("sound", pref("sound") === "on" ? "off" : "on");
    this.#showSound();
  }

  #showSound() {
    fill(this.#sound, icon(pref("sound") === "on" ? "sound" : "mute"));
    this.#sound.ariaPressed = String(pref("sound") === "on");
  }
}
