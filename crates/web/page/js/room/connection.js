// The connection to a room. It reconnects automatically.

/** @import { Art } from "../board/art.js" */
/** @import { Command, Frame, Game } from "../protocol.js" */
/** @import { Send } from "../server.js" */
/** @import { Channel } from "../transport.js" */
import { connectToRoom } from "../server.js";

const RETRY_MILLISECONDS = 700;

/** @typedef {{code: string, game: Game, art: Art, send: Send, signal: AbortSignal}} Room */

/**
 * @typedef {object} Listener
 * @property {(frame: Frame, isFirst: boolean) => void} onFrame
 * @property {() => void} onDisconnect
 * @property {(reason: string) => void} onClose The room has closed, and there will be no
 * reconnection.
 */

export class Connection {
  #code;
  #listener;
  /** @type {Channel | undefined} */
  #channel;
  #retryTimer = 0;

  /**
   * @param {string} code
   * @param {Listener} listener
   * @param {AbortSignal} signal
   */
  constructor(code, listener, signal) {
    this.#code = code;
    this.#listener = listener;
    this.#connect();
    signal.addEventListener("abort", () => this.#close());
  }

  /** @param {Command} command */
  send(command) {
    this.#channel?.send(command);
  }

  #connect() {
    let isFirst = true;
    this.#channel = connectToRoom(this.#code, {
      onLost: () => this.reconnect(),
      onMessage: (message) => {
        if ("closed" in message) {
          this.#close();
          this.#listener.onClose(message.closed);
        } else if ("tick" in message) {
          this.#listener.onFrame(message, isFirst);
          isFirst = false;
        }
      },
    });
  }

  /** Closes the channel, and opens a new one after a short delay. */
  reconnect() {
    this.#close();
    this.#listener.onDisconnect();
    this.#retryTimer = setTimeout(() => this.#connect(), RETRY_MILLISECONDS);
  }

  #close() {
    clearTimeout(this.#retryTimer);
    this.#channel?.close();
    this.#channel = undefined;
  }
}
