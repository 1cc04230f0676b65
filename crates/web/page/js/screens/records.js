// The screens that list rankings and saved replays. The terminal shows the same records.

/** @import { Child } from "../dom.js" */
/** @import { ListPart, Ranking, SavedReplay } from "../protocol.js" */
import { loadArt } from "../board/art.js";
import { button, h, localTime, page, pickFile, rankingTable } from "../dom.js";
import { icon } from "../icons.js";
import { oneAtATime } from "../one-at-a-time.js";
import { catalog, findGame, get, openRoom, t, UserError } from "../server.js";

/** @param {string} game */
async function cover(game) {
  return findGame(game) && (await loadArt(game)).illustration("cover", 64);
}

/**
 * Builds a list that fetches one part at first, and the next each time that its button is pressed.
 * @template Item
 * @param {(query: {from: string}) => Promise<ListPart<Item>>} fetchPart
 * @param {(item: Item) => Promise<HTMLElement>} card
 * @param {(item: Item) => string} keyOf
 * @param {string} emptyText
 * @returns {Promise<Child[]>}
 */
async function pagedList(fetchPart, card, keyOf, emptyText) {
  const cards = h("div", { class: "records" });
  /** A game that is saved meanwhile moves every item down, so some may arrive twice. */
  const shown = new Set();
  let from = 0;
  const fetchMore = oneAtATime(async () => {
    const { items, total } = await fetchPart({ from: String(from) });
    const fresh = items.filter((item) => !shown.has(keyOf(item)));
    cards.append(...(await Promise.all(fresh.map(card))));
    for (const item of fresh) shown.add(keyOf(item));
    from += items.length;
    more.hidden = from >= total;
  });
  const more = button(t("more"), fetchMore);
  await fetchMore();
  cards.firstElementChild?.setAttribute("data-autofocus", "");
  return cards.childElementCount
    ? [cards, h("div", { class: "button-row" }, more)]
    : [h("p", { class: "empty" }, emptyText)];
}

export async function rankingsScreen() {
  const card = async (/** @type {Ranking} */ { game, title, settings, best }) =>
    h(
      "section",
      { class: "card", tabindex: 0 },
      h(
        "header",
        {},
        await cover(game),
        h("span", {}, h("b", {}, title), h("small", {}, settings)),
      ),
      rankingTable(best),
    );
  const cards = await pagedList(
    (query) => get("rankings", query),
    card,
    JSON.stringify,
    t("no-rankings"),
  );
  return page(t("rankings"), null, cards);
}

/** @param {File} file */
function openFile(file) {
  const { name, size } = file;
  if (size <= catalog.replayBytes) return openRoom("rooms/file", file, { replay: name });
  return Promise.reject(
    new UserError(t("file-too-large", { name, mib: catalog.replayBytes / 2 ** 20 })),
  );
}

export async function replaysScreen() {
  const card = async (/** @type {SavedReplay} */ replay) => {
    const { name } = replay;
    if ("error" in replay) {
      const reason = h("span", {}, h("b", {}, name), h("small", {}, replay.error));
      return h("button", { type: "button", class: "card", disabled: true }, reason);
    }
    const description = h(
      "span",
      {},
      h("b", {}, replay.title),
      h("small", {}, `${replay.outcome} · ${replay.score}`),
      h("small", {}, replay.playedAt ? localTime(replay.playedAt) : name),
    );
    const open = () => openRoom("rooms/saved", undefined, { replay: name });
    return button([await cover(replay.game), description], open, { class: "card" });
  };
  const choose = button([icon("film"), t("open-file")], () => pickFile(".json", openFile));
  const cards = await pagedList(
    (query) => get("replays", query),
    card,
    ({ name }) => name,
    t("no-replays"),
  );
  return page(t("replays"), choose, cards);
}
