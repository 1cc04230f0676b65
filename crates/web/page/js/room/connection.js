// The WebSocket connection to a room. It reconnects automatically.

/** @import { Art } from "../board/art.js" */
/** @import { Command, Frame, Game, RoomMessage } from "../protocol.js" */
/** @import { Send } from "../server.js" */
import { apiUrl, identity } from "../server.js";

/**
 * The server sends a message at least every two seconds, so a longer silence means a lost
 * connection.
 */
const TIMEOUT_MILLISECONDS = 7000;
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
  /** @type {WebSocket | undefined} */
  #socket;
  #timer = 0;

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
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(command));
  }

  #connect() {
    const url = apiUrl(`rooms/${encodeURIComponent(this.#code)}/socket`, identity());
    const socket = new WebSocket(url.href.replace(/^http/, "ws"));
    let isFirst = true;
    socket.onclose = () => this.reconnect();
    socket.onmessage = ({ data }) => {
      this.#setTimer(TIMEOUT_MILLISECONDS, () => this.reconnect());
      /** @type {RoomMessage} */
      const message = JSON.parse(data);
      if ("closed" in message) {
        this.#close();
        this.#listener.onClose(message.closed);
      } else if ("tick" in message) {
        this.#listener.onFrame(message, isFirst);
        isFirst = false;
      }
    };
    this.#socket = socket;
    this.#setTimer(TIMEOUT_MILLISECONDS, () => this.reconnect());
  }

  /** Closes the socket, and opens a new one after a short delay. */
  reconnect() {
    this.#close();
    this.#listener.onDisconnect();
    this.#setTimer(RETRY_MILLISECONDS, () => this.#connect());
  }

  #close() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = undefined;
  }

  /**
   * @param {number} milliseconds
   * @param {() => void} callback
   */
  #setTimer(milliseconds, callback) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(callback, milliseconds);
  }
}
