// Turns keyboard, gamepad and touch input into commands for the players at this device.

/** @import { Game } from "../protocol.js" */
/** @import { Send } from "../server.js" */
/** @import { ButtonChange } from "./gamepads.js" */
import { COMMON_EFFECTS } from "../sound/common-effects.js";
import { playEffect } from "../sound/effects.js";
import { connectedGamepads, gamepads } from "./gamepads.js";
import { actionControls, bindingOf, DIRECTIONS } from "./keys.js";

/** How many people this device can steer: two by keyboard or one by touch, and one per gamepad. */
export function localCapacity() {
  const isTouchOnly =
    matchMedia("(pointer: coarse)").matches && !matchMedia("(any-pointer: fine)").matches;
  return (isTouchOnly ? 1 : 2) + connectedGamepads().length;
}

export class LocalPlayers {
  /** The number of players at this device. */
  count = 0;
  /** Whether input goes to the game, and not to a menu. */
  isEnabled = false;

  #send;
  /**
   * The held controls, by the key, button or pointer that holds each one.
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
        const binding = this.isEnabled && this.count > 0 && bindingOf(game, event.code);
        if (!binding || event.ctrlKey || event.metaKey || event.altKey) return;
        event.preventDefault();
        this.hold(event.code, Math.min(binding.keySet, this.count - 1), binding.control.id);
      },
      { signal },
    );
    document.addEventListener("keyup", (event) => this.release(event.code), { signal });
    // A window that has lost the focus gets no keyup events.
    addEventListener("blur", () => this.releaseAll(), { signal });
    gamepads.addEventListener(
      "button",
      (event) => {
        const { pad, button, down } = /** @type {CustomEvent<ButtonChange>} */ (event).detail;
        const control = DIRECTIONS.includes(button)
          ? button
          : actionControls(game)[Number(button)]?.id;
        if (!down) this.release(`${pad} ${button}`);
        if (!down || !this.isEnabled || this.count === 0 || button === "start") return;
        event.preventDefault();
        // The first players use the keyboard, so gamepads are assigned from the last player.
        if (control) this.hold(`${pad} ${button}`, Math.max(0, this.count - 1 - pad), control);
      },
      { signal },
    );
  }

  /**
   * @param {string} source
   * @param {number} player
   * @param {string} control
   */
  hold(source, player, control) {
    if (this.#held.get(source)?.control === control) return;
    this.release(source);
    this.#held.set(source, { hand: player, control });
    this.#send({ do: "hold", hand: player, control });
    if (!DIRECTIONS.includes(control)) playEffect(COMMON_EFFECTS.press);
  }

  /** @param {string} source */
  release(source) {
    const held = this.#held.get(source);
    if (held) this.#send({ do: "release", ...held });
    this.#held.delete(source);
  }

  /**
   * @param {number} player
   * @param {string} control
   */
  tap(player, control) {
    this.hold("tap", player, control);
    this.release("tap");
  }

  releaseAll() {
    for (const source of this.#held.keys()) this.release(source);
  }
}
