// How the page reaches the engine: over HTTP and WebSockets, unless the static site says otherwise.

/** @import { Command, Identity, RoomMessage } from "./protocol.js" */

/**
 * @typedef {object} Transport
 * @property {(path: string, query: string, body?: Blob | string) => Promise<{status: number, json: string}>} request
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

/** @param {string} path */
function openSocket(path) {
  return new WebSocket(apiUrl(path).replace(/^http/, "ws"));
}

/**
 * The socket for a student's answers, which the server closes when it is idle.
 * @type {{socket: WebSocket, query: string} | undefined}
 */
let idleCheckSocket;

/**
 * @param {string} query
 * @param {string} body
 * @returns {Promise<{status: number, json: string}>}
 */
function answerCheck(query, body) {
  const idle = idleCheckSocket?.query === query ? idleCheckSocket.socket : undefined;
  const socket = idle?.readyState === WebSocket.OPEN ? idle : openSocket(`checks/socket?${query}`);
  idleCheckSocket = undefined;
  return new Promise((resolve, reject) => {
    socket.onclose = reject;
    socket.onmessage = ({ data }) => {
      idleCheckSocket = { socket, query };
      resolve(JSON.parse(data));
    };
    if (socket === idle) socket.send(body);
    else socket.onopen = () => socket.send(body);
  });
}

/** @type {Transport} */
export const httpTransport = {
  async request(path, query, body) {
    if (path === "checks/answer") return answerCheck(query, String(body));
    const options = body ? { method: "POST", body } : undefined;
    const response = await fetch(apiUrl(`${path}?${query}`), options);
    return { status: response.status, json: await response.text() };
  },

  connect(code, query, identity, { onMessage, onLost }) {
    const path = `rooms/${encodeURIComponent(code)}/socket?${query}&${new URLSearchParams(identity)}`;
    const socket = openSocket(path);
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
