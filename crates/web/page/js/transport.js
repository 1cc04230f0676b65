// How the page reaches the engine: over HTTP and WebSockets, unless the static site says otherwise.

/** @import { Command, Identity, RoomMessage } from "./protocol.js" */

/**
 * @typedef {object} Transport
 * @property {(path: string, query: string, body?: Blob) => Promise<{status: number, json: string}>} request
 * It rejects if the engine cannot be reached.
 * @property {(code: string, query: string, identity: Identity, listener: ChannelListener) => Channel} connect
 */

/** @typedef {{send: (command: Command) => void, close: () => void}} Channel A line to a room. */
/** @typedef {{onMessage: (message: RoomMessage) => void, onLost: () => void}} ChannelListener */

/**
 * The server sends a message at least every two seconds, so a longer silence means a lost
 * connection.
 */
const TIMEOUT_MILLISECONDS = 7000;

/**
 * Builds a URL of the server's API. It is relative to the page, so that it includes the access
 * token in the path.
 * @param {string} path
 */
export function apiUrl(path) {
  return new URL(`api/${path}`, location.href).href;
}

/** @type {Transport} */
export const httpTransport = {
  async request(path, query, body) {
    const response = await fetch(apiUrl(`${path}?${query}`), body && { method: "POST", body });
    return { status: response.status, json: await response.text() };
  },

  connect(code, query, identity, { onMessage, onLost }) {
    const path = `rooms/${encodeURIComponent(code)}/socket?${query}&${new URLSearchParams(identity)}`;
    const socket = new WebSocket(apiUrl(path).replace(/^http/, "ws"));
    let timer = setTimeout(onLost, TIMEOUT_MILLISECONDS);
    socket.onclose = onLost;
    socket.onmessage = ({ data }) => {
      clearTimeout(timer);
      timer = setTimeout(onLost, TIMEOUT_MILLISECONDS);
      onMessage(JSON.parse(data));
    };
    return {
      send(command) {
        if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(command));
      },
      close() {
        clearTimeout(timer);
        socket.onclose = socket.onmessage = null;
        socket.close();
      },
    };
  },
};
