// The rankings and the replays: the same ones as in the terminal.

/** @import { Child } from "../dom.js" */
/** @import { Ranking, SavedReplay } from "../protocol.js" */
import { artOf } from "../board/art.js";
import { button, h, page, pickFile, rankingTable } from "../dom.js";
import { icon } from "../icons.js";
import { arcade, ask, gameNamed, openRoom, Refusal, t } from "../server.js";

/** @param {string | undefined} game */
async function cover(game) {
  return game && gameNamed(game) && (await artOf(game)).illustration("cover", 64);
}

/**
 * A long list, fetched a part at a time.
 * @template Item
 * @param {string} path
 * @param {(item: Item) => Promise<HTMLElement>} card
 * @param {string} whenEmpty
 * @returns {Promise<Child[]>}
 */
async function list(path, card, whenEmpty) {
  const cards = h("div", { class: "records" });
  const fetchMore = async () => {
    /** @type {{items: Item[], total: number}} */
    const { items, total } = await ask(path, { from: String(cards.childElementCount) });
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
  return page(t("rankings"), null, await list("rankings", card, t("no-rankings")));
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
  const card = async (/** @type {SavedReplay} */ { name, error, game, title, outcome, score }) => {
    const when = name.replace(/^(\d{4}-\d\d-\d\d)-(\d\d)(\d\d)\d\d-.*/, "$1 $2:$3");
    const words = h(
      "span",
      {},
      h("b", {}, title ?? name),
      h("small", {}, error ?? `${outcome} · ${score}`),
      !error && h("small", {}, when),
    );
    const open = () => openRoom("rooms/saved", "", { replay: name });
    return button([await cover(game), words], open, { class: "card", disabled: Boolean(error) });
  };
  const choose = button([icon("film"), t("open-file")], () => pickFile(".json", openFile));
  return page(t("replays"), choose, await list("replays", card, t("no-replays")));
}
