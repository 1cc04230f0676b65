// A room's screen. It connects, loads the game's art, and passes frames to the view.

/** @import { Command, Frame } from "../protocol.js" */
import { loadArt } from "../board/art.js";
import { Dialog } from "../dialog.js";
import { h } from "../dom.js";
import { ignoreOngoingInput } from "../input/stray.js";
import { findGame, t, UserError } from "../server.js";
import { Connection } from "./connection.js";
import { setKeptGame } from "./kept-game.js";
import { RoomView } from "./view.js";

/**
 * @param {AbortSignal} signal
 * @param {string} code
 */
export async function roomScreen(signal, code) {
  const screen = h("main", { class: "room" });
  const banner = h(
    "div",
    { class: "banner" },
    h("p", { role: "status" }, t("reconnecting")),
    h("a", { class: "button", href: "#/" }, t("leave")),
  );
  const { hash } = location;
  /** Whether the player has left for good, or the room has closed. */
  let isOver = false;
  setKeptGame(undefined);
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
      const send = (/** @type {Command} */ command) => {
        isOver ||= command.do === "leave";
        connection.send(command);
      };
      view = new RoomView({ code: code.toUpperCase(), game, art, send, signal }, screen);
    }
    banner.remove();
    if (!signal.aborted) view?.show(frame, isFirst);
  };
  // This listener is added first, so that it runs before the connection closes.
  signal.addEventListener("abort", () => {
    const title = isOver ? undefined : view?.gameToKeep;
    if (title === undefined) return connection.send({ do: "leave" });
    view?.pauseIfOnlyPlayer();
    setKeptGame({ hash, title });
  });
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
        isOver = true;
        view?.onDisconnect();
        banner.remove();
        const home = h("a", { class: "button primary", href: "#/", "data-back": true }, t("home"));
        ignoreOngoingInput();
        new Dialog().show("notice", h("p", { role: "alert" }, reason), home);
      },
    },
    signal,
  );
  return screen;
}
