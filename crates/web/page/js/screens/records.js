// The rankings and the replays: the same ones as in the terminal.

/** @import { Child } from "../dom.js" */
/** @import { ListPart, Ranking, SavedReplay } from "../protocol.js" */
import { artOf } from "../board/art.js";
import { button, h, page, pickFile, rankingTable } from "../dom.js";
import { icon } from "../icons.js";
import { arcade, gameNamed, get, openRoom, Refusal, t } from "../server.js";

/** @param {string} game */
async function cover(game) {
  return gameNamed(game) && (await artOf(game)).illustration("cover", 64);
}

/**
 * A long list, fetched a part at a time.
 * @template Item
 * @param {(query: {from: string}) => Promise<ListPart<Item>>} fetchPart
 * @param {(item: Item) => Promise<HTMLElement>} card
 * @param {string} whenEmpty
 * @returns {Promise<Child[]>}
 */
async function list(fetchPart, card, whenEmpty) {
  const cards = h("div", { class: "records" });
  const fetchMore = async () => {
    const { items, total } = await fetchPart({ from: String(cards.childElementCount) });
    cards.append(...(await Promise.all(items.map(card))));
    more.hidden = cards.childElementCount >= total;
  };
  const more = button(t("more"), fetchMore);
  await fetchMore();
  cards.firstElementChild?.setAttribute("data-first", "");
  return cards.childElementCount
    ? [cards, h("div", { class: "choices" }, more)]
    : [h("p", { class: "empty" }, whenEmpty)];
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
  const cards = await list((query) => get("rankings", query), card, t("no-rankings"));
  return page(t("rankings"), null, cards);
}

/** @param {File} file */
function openFile(file) {
  const { name, size } = file;
  if (size <= arcade.replayBytes) return openRoom("rooms/file", file, { replay: name });
  return Promise.reject(
    new Refusal(t("file-too-large", { name, mib: arcade.replayBytes / 2 ** 20 })),
  );
}

export async function replaysScreen() {
  const card = async (/** @type {SavedReplay} */ replay) => {
    const { name } = replay;
    if ("error" in replay) {
      const reason = h("span", {}, h("b", {}, name), h("small", {}, replay.error));
      return h("button", { type: "button", class: "card", disabled: true }, reason);
    }
    const when = name.replace(/^(\d{4}-\d\d-\d\d)-(\d\d)(\d\d)\d\d-.*/, "$1 $2:$3");
    const words = h(
      "span",
      {},
      h("b", {}, replay.title),
      h("small", {}, `${replay.outcome} · ${replay.score}`),
      h("small", {}, when),
    );
    const open = () => openRoom("rooms/saved", undefined, { replay: name });
    return button([await cover(replay.game), words], open, { class: "card" });
  };
  const choose = button([icon("film"), t("open-file")], () => pickFile(".json", openFile));
  const cards = await list((query) => get("replays", query), card, t("no-replays"));
  return page(t("replays"), choose, cards);
}
