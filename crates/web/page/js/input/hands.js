// Turns keys, gamepads and fingers into the controls of the people at this device.

/** @import { Game } from "../protocol.js" */
/** @import { Send } from "../server.js" */
/** @import { Push } from "./gamepads.js" */
import { play } from "../sound.js";
import { gamepads } from "./gamepads.js";
import { actions, bindingOf, DIRECTIONS } from "./keys.js";

export class Hands {
  /** How many people play here. */
  count = 0;
  /** Whether the game takes input now, rather than a menu. */
  isLive = false;

  #send;
  /**
   * By the key, button or finger that holds it.
   * @type {Map<string, {hand: number, control: string}>}
   */
  #held = new Map();

  /**
   * @param {Game} game
   * @param {Send} send
   * @param {AbortSignal} signal
   */
  constructor(game, send, signal) {
    this.#send = send;
    document.addEventListener(
      "keydown",
      (event) => {
        const binding = this.isLive && this.count > 0 && bindingOf(game, event.code);
        if (!binding || event.ctrlKey || event.metaKey || event.altKey) return;
        event.preventDefault();
        this.hold(event.code, Math.min(binding.person, this.count - 1), binding.control.id);
      },
      { signal },
    );
    document.addEventListener("keyup", (event) => this.release(event.code), { signal });
    // The releases of what is held will go to another window.
    addEventListener("blur", () => this.releaseAll(), { signal });
    gamepads.addEventListener(
      "push",
      (event) => {
        const { pad, button, down } = /** @type {CustomEvent<Push>} */ (event).detail;
        const control = DIRECTIONS.includes(button) ? button : actions(game)[Number(button)]?.id;
        if (!down) this.release(`${pad} ${button}`);
        if (!down || !this.isLive || this.count === 0 || button === "start") return;
        event.preventDefault();
        // The keyboard serves the first people, so gamepads are dealt from the last.
        if (control) this.hold(`${pad} ${button}`, Math.max(0, this.count - 1 - pad), control);
      },
      { signal },
    );
  }

  /**
   * @param {string} source
   * @param {number} hand
   * @param {string} control
   */
  hold(source, hand, control) {
    if (this.#held.get(source)?.control === control) return;
    this.release(source);
    this.#held.set(source, { hand, control });
    this.#send({ do: "hold", hand, control });
    if (!DIRECTIONS.includes(control)) play("press");
  }

  /** @param {string} source */
  release(source) {
    const held = this.#held.get(source);
    if (held) this.#send({ do: "release", ...held });
    this.#held.delete(source);
  }

  /**
   * @param {number} hand
   * @param {string} control
   */
  tap(hand, control) {
    this.hold("tap", hand, control);
    this.release("tap");
  }

  releaseAll() {
    for (const source of this.#held.keys()) this.release(source);
  }
}
