// The bar above the board: the title, and the buttons to leave, sit, pause, zoom, mute and set the
// speed.

/** @import { Status } from "../protocol.js" */
/** @import { Send } from "../server.js" */
/** @import { Room } from "./connection.js" */
import { button, h, iconButton, render } from "../dom.js";
import { icon } from "../icons.js";
import { pref, setPref } from "../prefs.js";
import { isFromEditor, t } from "../server.js";
import { sitLabel } from "./seats.js";

/**
 * Leaves the room, and returns to the screen that most likely opened it.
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
  #speedControls;
  #pause;
  /** @type {Status | undefined} */
  #status;

  /**
   * @param {Room} room
   * @param {() => void} toggleZoom
   * @param {() => void} pause
   */
  constructor({ send }, toggleZoom, pause) {
    this.#back = iconButton("back", t("leave"), () => this.#status && leave(send, this.#status));
    this.#back.dataset.back = "";
    this.#sit = button(t("sit"), () => send({ do: "sit", hand: 0 }), { class: "primary" });
    const slower = iconButton("minus", t("slower"), () => send({ do: "speed", by: -1 }));
    const faster = iconButton("plus", t("faster"), () => send({ do: "speed", by: 1 }));
    this.#speedControls = h("div", { class: "speed" }, slower, this.#speed, faster);
    this.#pause = iconButton("pause", t("pause"), pause);
    const zoom = iconButton("zoom", t("zoom"), toggleZoom);
    render(
      this.element,
      this.#back,
      this.#title,
      this.#sit,
      this.#speedControls,
      zoom,
      this.#sound,
      this.#pause,
    );
    // These buttons never take the focus, or they would capture Space and Enter from the game.
    this.element.addEventListener("mousedown", (event) => event.preventDefault());
    this.#showSound();
  }

  /** @param {Status} status */
  show(status) {
    this.#status = status;
    const canControl = status.isHost || status.mine.length > 0;
    // The game's name has its own span, which small screens hide.
    const { title } = status;
    const levelStart = title.indexOf("·") + 2;
    render(this.#title, h("span", {}, title.slice(0, levelStart)), title.slice(levelStart));
    this.#speed.textContent = `×${status.speed}`;
    this.#speedControls.hidden = status.speed === null || !canControl;
    render(this.#sit, sitLabel(status));
    this.#sit.hidden = !sitLabel(status) || status.phase !== "running";
    // A player leaves from the pause dialog, so that a stray tap cannot end the game.
    this.#back.hidden = status.mine.length > 0;
    this.#pause.hidden = !canControl || Boolean(status.replay);
  }

  toggleSound() {
    setPref("sound", pref("sound") === "on" ? "off" : "on");
    this.#showSound();
  }

  #showSound() {
    render(this.#sound, icon(pref("sound") === "on" ? "sound" : "mute"));
    this.#sound.ariaPressed = String(pref("sound") === "on");
  }
}
