// A room's screen: it connects, fetches the game's art, and passes frames on to the table.

/** @import { Frame } from "../protocol.js" */
import { artOf } from "../board/art.js";
import { Dialog } from "../dialog.js";
import { h } from "../dom.js";
import { gameNamed, Refusal, t } from "../server.js";
import { Link } from "./link.js";
import { Table } from "./table.js";

/**
 * @param {AbortSignal} left
 * @param {string} code
 */
export async function roomScreen(left, code) {
  const screen = h("main", { class: "room" });
  const banner = h("p", { class: "banner", role: "status" }, t("reconnecting"));
  /** @type {Table | undefined} */
  let table;
  /** Frames wait here, in order, while the art is on its way. */
  let queue = Promise.resolve();
  /** Each frame builds on the last, so after one is lost only a new connection will do. */
  let isInStep = false;
  const startOver = (/** @type {unknown} */ error) => {
    if (!(error instanceof Refusal)) reportError(error);
    isInStep = false;
    if (!left.aborted) link.drop();
  };

  const show = async (/** @type {Frame} */ frame, /** @type {boolean} */ isFirst) => {
    isInStep ||= isFirst;
    if (!isInStep) return;
    const game = gameNamed(frame.status?.game);
    if (!table && game) {
      const art = await artOf(game.id);
      if (left.aborted) return;
      table = new Table(
        { code: code.toUpperCase(), game, art, send: (command) => link.send(command), left },
        screen,
      );
    }
    banner.remove();
    if (!left.aborted) table?.show(frame, isFirst);
  };
  // This comes before the link hangs up.
  left.addEventListener("abort", () => table?.isAtStake || link.send({ do: "leave" }));
  const link = new Link(
    code,
    {
      frame(frame, isFirst) {
        queue = queue.then(() => show(frame, isFirst)).catch(startOver);
      },
      dropped() {
        table?.halt();
        screen.append(banner);
      },
      closed(reason) {
        table?.halt();
        banner.remove();
        const home = h("a", { class: "button primary", href: "#/", "data-back": true }, t("home"));
        new Dialog().show("notice", h("p", { role: "alert" }, reason), home);
      },
    },
    left,
  );
  return screen;
}
