// The content of the results dialog: the itemised score, and the ranking with the player's name.

/** @import { Results, Shareable, Stack, Status } from "../protocol.js" */
/** @import { Panels } from "./panels.js" */
/** @import { Room } from "./connection.js" */
import { button, h, rankingTable, stars, textField } from "../dom.js";
import { pref, setPref } from "../prefs.js";
import { catalog, get, t } from "../server.js";
import { copyText, showShareDialog } from "../share.js";
import { storageWarning } from "../storage-problem.js";

/**
 * @param {Room} room
 * @param {Status} status
 * @param {Results} results
 * @param {Panels} panels
 * @param {Stack[]} stacks
 */
export function resultsContent({ game, send }, status, results, panels, stacks) {
  const ownEntry = results.own;
  const statRow = (/** @type {string} */ label, /** @type {string} */ value) =>
    panels.row({ icon: null, label, value }, stacks);
  const items = h(
    "div",
    { class: "column items" },
    results.rows.map((row) => panels.row(row, stacks)),
    results.total !== null &&
      h("div", { class: "total" }, statRow(results.totalLabel, String(results.total))),
    h(
      "div",
      { class: "muted" },
      statRow(t("time"), results.time),
      statRow(t("seed"), results.seed),
    ),
  );
  const sign = (/** @type {string} */ name) => {
    send({ do: "sign", name });
    // Only an entry that names one person gives that person's name.
    if (
      status.mine.length > 1 ||
      status.others.some(({ isSeated }) => isSeated) ||
      name.includes(",")
    )
      return;
    setPref("name", name);
    send({ do: "name", name });
  };
  const best =
    results.best.length > 0 &&
    h(
      "div",
      { class: "column" },
      h("h3", {}, t("best")),
      rankingTable(results.best, ownEntry?.place),
      ownEntry &&
        Boolean(results.total) &&
        status.hasPlayed &&
        textField(
          t("sign"),
          {
            id: "sign",
            value: ownEntry.name,
            maxlength: catalog.longestName * status.seats.length,
          },
          sign,
        ),
    );
  const hasStars = game.stars > 1 || Boolean(results.stars);
  return [
    h(
      "header",
      {},
      hasStars && results.stars !== null && stars(results.stars, game.stars),
      h("h2", {}, results.outcome),
    ),
    results.notes.length > 0 && h("p", { class: "note" }, results.notes.join(" ")),
    h("div", { class: "columns" }, items, best),
    results.shareLine && shareLine(results.shareLine),
    catalog.hosting === "site" && storageWarning(),
    ...status.problems.map((problem) => h("p", { class: "problem" }, problem)),
  ];
}

/**
 * Shows a line of text with a button that copies it.
 * @param {string} text
 */
function shareLine(text) {
  const line = h("p", {}, text);
  const copy = button(t("copy"), () => copyText(line), { id: "copy" });
  return h("div", { class: "share" }, line, copy);
}

/**
 * Offers a finished game as a challenge, if its score is the player's own, and as a replay.
 * @param {Results} results
 * @param {string} replay
 */
export async function shareGame({ stars }, replay) {
  /** @type {[string, Shareable][]} */
  const items = [[t("share-replay"), await get("links/replay", { replay })]];
  if (stars !== null)
    items.unshift([
      t("share-challenge"),
      await get("links/challenge", { replay, name: pref("name") }),
    ]);
  showShareDialog(items);
}
