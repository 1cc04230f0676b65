// The connection to a room, which comes back by itself when it drops.

/** @import { Art } from "../board/art.js" */
/** @import { Command, Frame, Game, RoomMessage } from "../protocol.js" */
/** @import { Send } from "../server.js" */
import { address, identity } from "../server.js";

/** The server says something every two seconds. */
const SILENCE = 7000;
const RETRY = 700;

/** @typedef {{code: string, game: Game, art: Art, send: Send, left: AbortSignal}} Room */

/**
 * @typedef {object} Listener
 * @property {(frame: Frame, isFirst: boolean) => void} frame
 * @property {() => void} dropped
 * @property {(reason: string) => void} closed For good.
 */

export class Link {
  #code;
  #listener;
  /** @type {WebSocket | undefined} */
  #socket;
  #timer = 0;

  /**
   * @param {string} code
   * @param {Listener} listener
   * @param {AbortSignal} left
   */
  constructor(code, listener, left) {
    this.#code = code;
    this.#listener = listener;
    this.#connect();
    left.addEventListener("abort", () => this.#hangUp());
  }

  /** @param {Command} command */
  send(command) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(command));
  }

  #connect() {
    const url = address(`rooms/${encodeURIComponent(this.#code)}/socket`, identity());
    const socket = new WebSocket(url.href.replace(/^http/, "ws"));
    let isFirst = true;
    socket.onclose = () => this.drop();
    socket.onmessage = ({ data }) => {
      this.#after(SILENCE, () => this.drop());
      /** @type {RoomMessage} */
      const message = JSON.parse(data);
      if ("closed" in message) {
        this.#hangUp();
        this.#listener.closed(message.closed);
      } else if ("tick" in message) {
        this.#listener.frame(message, isFirst);
        isFirst = false;
      }
    };
    this.#socket = socket;
    this.#after(SILENCE, () => this.drop());
  }

  /** Hangs up, and soon connects anew. */
  drop() {
    this.#hangUp();
    this.#listener.dropped();
    this.#after(RETRY, () => this.#connect());
  }

  #hangUp() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = undefined;
  }

  /**
   * @param {number} milliseconds
   * @param {() => void} act
   */
  #after(milliseconds, act) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, milliseconds);
  }
}
