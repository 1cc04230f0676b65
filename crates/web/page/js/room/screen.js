// A room's screen. It connects, loads the game's art, and passes frames to the view.

/** @import { Frame } from "../protocol.js" */
import { loadArt } from "../board/art.js";
import { Dialog } from "../dialog.js";
import { h } from "../dom.js";
import { findGame, t, UserError } from "../server.js";
import { Connection } from "./connection.js";
import { RoomView } from "./view.js";

/**
 * @param {AbortSignal} signal
 * @param {string} code
 */
export async function roomScreen(signal, code) {
  const screen = h("main", { class: "room" });
  const banner = h("p", { class: "banner", role: "status" }, t("reconnecting"));
  /** @type {RoomView | undefined} */
  let view;
  /** Frames wait here, in order, while the art loads. */
  let queue = Promise.resolve();
  /** Each frame holds only changes, so after a lost frame the page needs a new connection. */
  let isInSync = false;
  const resync = (/** @type {unknown} */ error) => {
    if (!(error instanceof UserError)) reportError(error);
    isInSync = false;
    if (!signal.aborted) connection.reconnect();
  };

  const show = async (/** @type {Frame} */ frame, /** @type {boolean} */ isFirst) => {
    isInSync ||= isFirst;
    if (!isInSync) return;
    const game = findGame(frame.status?.game);
    if (!view && game) {
      const art = await loadArt(game.id);
      if (signal.aborted) return;
      const send = connection.send.bind(connection);
      view = new RoomView({ code: code.toUpperCase(), game, art, send, signal }, screen);
    }
    banner.remove();
    if (!signal.aborted) view?.show(frame, isFirst);
  };
  // This listener is added first, so that it runs before the connection closes.
  signal.addEventListener("abort", () => view?.shouldKeepSeat || connection.send({ do: "leave" }));
  const connection = new Connection(
    code,
    {
      onFrame(frame, isFirst) {
        queue = queue.then(() => show(frame, isFirst)).catch(resync);
      },
      onDisconnect() {
        view?.onDisconnect();
        screen.append(banner);
      },
      onClose(reason) {
        view?.onDisconnect();
        banner.remove();
        const home = h("a", { class: "button primary", href: "#/", "data-back": true }, t("home"));
        new Dialog().show("notice", h("p", { role: "alert" }, reason), home);
      },
    },
    signal,
  );
  return screen;
}
