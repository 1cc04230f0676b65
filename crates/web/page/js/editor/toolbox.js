// The palette and the level's settings, as the game offers them for the text that it has now.

/** @import { Art } from "../board/art.js" */
/** @import { Section, Survey, Tool } from "../protocol.js" */
/** @import { Draft } from "./draft.js" */
import { Brush } from "../board/brush.js";
import { still } from "../board/still.js";
import { button, fill, h } from "../dom.js";
import { icon } from "../icons.js";
import { t } from "../server.js";
import { FieldRow } from "./fields.js";

const ICON_PIXELS = 48;

/** A list of drawers. One that looks as it did keeps its elements, and so its focus. */
class Chest {
  element = h("div", { class: "chest" });
  /** @type {Map<string, {section: HTMLElement, rows: FieldRow[]}>} */
  #built = new Map();
  #changed;
  #toolButton;

  /**
   * @param {(key: string, value: string) => void} changed
   * @param {(tool: Tool) => HTMLElement} toolButton
   */
  constructor(changed, toolButton) {
    this.#changed = changed;
    this.#toolButton = toolButton;
  }

  /** @param {Section[]} drawers */
  show(drawers) {
    const [old, focused] = [this.#built, document.activeElement];
    this.#built = new Map();
    for (const drawer of drawers) {
      const look = JSON.stringify(drawer, (key, value) => (key === "value" ? null : value));
      const built = old.get(look) ?? this.#build(drawer);
      for (const [place, row] of built.rows.entries()) row.show(drawer.fields[place].value);
      this.#built.set(look, built);
    }
    for (const [look, { section }] of old) if (!this.#built.has(look)) section.remove();
    for (const [place, { section }] of [...this.#built.values()].entries()) {
      const there = this.element.children.item(place);
      if (there !== section) this.element.insertBefore(section, there);
    }
    const key = focused?.isConnected ? null : focused?.getAttribute("data-key");
    const twin = key && this.element.querySelector(`[data-key="${CSS.escape(key)}"]`);
    if (twin instanceof HTMLElement) twin.focus();
  }

  /** @param {Section} drawer */
  #build({ title, fields, tools }) {
    const rows = fields.map((own) => new FieldRow(own, (value) => this.#changed(own.key, value)));
    const section = h(
      "section",
      { "aria-label": title },
      h("h2", {}, title),
      rows.map((row) => row.element),
      tools.length > 0 && h("div", { class: "tools" }, tools.map(this.#toolButton)),
    );
    return { section, rows };
  }
}

export class Toolbox {
  /** @type {Tool | undefined} */
  tool;
  /** @type {Tool | undefined} */
  eraser;
  onPick = () => {};

  #caption = h("p", { class: "caption" });
  #tabs = h("div", { class: "tabs" });
  /** @type {Section[]} */
  #drawers = [];
  #palette;
  #settings;

  /**
   * @param {Art} art
   * @param {Draft} draft
   */
  constructor(art, draft) {
    const brush = new Brush(art, ICON_PIXELS * Math.max(1.5, devicePixelRatio));
    const toolButton = (/** @type {Tool} */ tool) => this.#toolButton(tool, brush);
    this.#palette = new Chest((key, value) => {
      draft.choices[key] = value;
      draft.refresh();
    }, toolButton);
    this.#settings = new Chest((key, value) => draft.edit({ key, value }), toolButton);
    fill(
      this.#tabs,
      button(t("paint"), () => this.#turnTo(true)),
      button(t("settings"), () => this.#turnTo(false)),
    );
    const parts = [this.#tabs, this.#palette.element, this.#settings.element, this.#caption];
    this.element = h("aside", { class: "toolbox" }, parts);
    this.#turnTo(true);
  }

  /** @param {Survey} survey */
  show({ palette, settings }) {
    const tools = palette.flatMap((drawer) => drawer.tools);
    const isPicked = (/** @type {Tool} */ { id }) => id === this.tool?.id;
    // A drawer's fields change its tools, and the one that takes the picked one's place is picked.
    const old = this.#drawers.find((own) => own.fields.length > 0 && own.tools.some(isPicked));
    const heir = palette.find(({ title }) => title === old?.title)?.tools;
    this.tool =
      tools.find(isPicked) ?? heir?.[old?.tools.findIndex(isPicked) ?? 0] ?? this.tool ?? tools[1];
    [this.eraser, this.#drawers] = [tools[0], palette];
    this.#palette.show(palette);
    // A text that is broken for a moment, as it is typed, leaves the settings where they were.
    if (settings.length > 0) this.#settings.show(settings);
    this.#settings.element.inert = settings.length === 0;
    this.#tabs.hidden = this.#settings.element.childElementCount === 0;
    this.#showPicked();
  }

  /** @param {boolean} palette */
  #turnTo(palette) {
    this.#palette.element.hidden = this.#caption.hidden = !palette;
    this.#settings.element.hidden = palette;
    for (const [place, tab] of [...this.#tabs.children].entries()) {
      tab.ariaPressed = String(palette === (place === 0));
    }
  }

  /**
   * @param {Tool} tool
   * @param {Brush} brush
   */
  #toolButton(tool, brush) {
    const board = { rows: 1, cols: 1, trimmed: false };
    const picture = still(
      brush,
      { board: { ...board, corner: [0, 0], cells: [[1, 0, 0]] }, actors: [] },
      [[], tool.icon],
    );
    const pick = () => {
      this.tool = tool;
      this.#showPicked();
    };
    const symbol = tool.symbol?.trim();
    const sign = tool.id === this.eraser?.id ? icon("eraser") : symbol && h("code", {}, symbol);
    const own = button([picture, sign], pick, { "aria-label": tool.name, "data-key": tool.id });
    own.addEventListener("pointerenter", () => this.#describe(tool));
    own.addEventListener("focus", () => this.#describe(tool));
    own.addEventListener("pointerleave", () => this.#describe(this.tool));
    return own;
  }

  #showPicked() {
    for (const own of this.#palette.element.querySelectorAll("button")) {
      own.ariaPressed = String(own.dataset.key === this.tool?.id);
    }
    this.#describe(this.tool);
    this.onPick();
  }

  /** @param {Tool | undefined} tool */
  #describe(tool) {
    fill(this.#caption, h("b", {}, tool?.name), h("small", {}, tool?.about));
  }
}
