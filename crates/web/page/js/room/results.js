// The content of the results dialog: the itemised score, and the ranking with the player's name.

/** @import { Results, Stack, Status } from "../protocol.js" */
/** @import { Panels } from "./panels.js" */
/** @import { Room } from "./connection.js" */
import { button, h, rankingTable, stars, textField } from "../dom.js";
import { notify } from "../notifications.js";
import { setPref } from "../prefs.js";
import { catalog, t } from "../server.js";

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
    h("div", { class: "total" }, statRow(t("total"), String(results.total))),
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
        results.total !== 0 &&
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
    ...status.problems.map((problem) => h("p", { class: "problem" }, problem)),
  ];
}

/**
 * Shows a line of text with a button that copies it.
 * @param {string} text
 */
function shareLine(text) {
  const line = h("p", {}, text);
  const copy = () => {
    getSelection()?.selectAllChildren(line);
    // `navigator.clipboard` does not exist on a page that is served over a local network.
    if (document.execCommand("copy")) notify(t("copied"));
  };
  return h("div", { class: "share" }, line, button(t("copy"), copy, { id: "copy" }));
}
