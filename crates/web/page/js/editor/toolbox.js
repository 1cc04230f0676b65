// The palette and the level's settings, which the game derives from the current text.

import { drawPicture } from "../board/pictures.js";
/** @import { Art } from "../board/art.js" */
/** @import { Section, Survey, Tool } from "../protocol.js" */
/** @import { Draft } from "./draft.js" */
import { SpriteRenderer } from "../board/sprite-renderer.js";
import { button, h, render } from "../dom.js";
import { icon } from "../icons.js";
import { t } from "../server.js";
import { SectionList } from "./sections.js";

const ICON_PIXELS = 48;

export class Toolbox {
  /** @type {Tool | undefined} */
  tool;
  /** @type {Tool | undefined} */
  eraser;
  onSelect = () => {};

  #caption = h("p", { class: "caption" });
  #tabs = h("div", { class: "tabs" });
  /** @type {Section[]} */
  #sections = [];
  #palette;
  #settings;

  /**
   * @param {Art} art
   * @param {Draft} draft
   */
  constructor(art, draft) {
    const sprites = new SpriteRenderer(art, ICON_PIXELS * Math.max(1.5, devicePixelRatio));
    const toolButton = (/** @type {Tool} */ tool) => this.#toolButton(tool, sprites);
    this.#palette = new SectionList((key, value) => {
      draft.choices[key] = value;
      draft.refresh();
    }, toolButton);
    this.#settings = new SectionList((key, value) => draft.edit({ key, value }), toolButton);
    render(
      this.#tabs,
      button(t("paint"), () => this.#showTab(true)),
      button(t("settings"), () => this.#showTab(false)),
    );
    const parts = [this.#tabs, this.#palette.element, this.#settings.element, this.#caption];
    this.element = h("aside", { class: "toolbox" }, parts);
    this.#showTab(true);
  }

  /** @param {Survey} survey */
  show({ palette, settings }) {
    const tools = palette.flatMap((section) => section.tools);
    const isSelected = (/** @type {Tool} */ { id }) => id === this.tool?.id;
    // A section's fields can replace its tools. The selection then moves to the tool at the same
    // index.
    const old = this.#sections.find(
      (section) => section.fields.length > 0 && section.tools.some(isSelected),
    );
    const newTools = palette.find(({ title }) => title === old?.title)?.tools;
    this.tool =
      tools.find(isSelected) ??
      newTools?.[old?.tools.findIndex(isSelected) ?? 0] ??
      this.tool ??
      tools[1];
    [this.eraser, this.#sections] = [tools[0], palette];
    this.#palette.show(palette);
    // While the text cannot be parsed, the previous settings stay visible but are disabled.
    if (settings.length > 0) this.#settings.show(settings);
    this.#settings.element.inert = settings.length === 0;
    this.#tabs.hidden = this.#settings.element.childElementCount === 0;
    this.#showSelection();
  }

  /** @param {boolean} isPalette */
  #showTab(isPalette) {
    this.#palette.element.hidden = this.#caption.hidden = !isPalette;
    this.#settings.element.hidden = isPalette;
    for (const [index, tab] of [...this.#tabs.children].entries()) {
      tab.ariaPressed = String(isPalette === (index === 0));
    }
  }

  /**
   * @param {Tool} tool
   * @param {SpriteRenderer} sprites
   */
  #toolButton(tool, sprites) {
    const board = { rows: 1, cols: 1, trimmed: false };
    const picture = drawPicture(
      sprites,
      { board: { ...board, corner: [0, 0], cells: [[1, 0, 0]] }, actors: [] },
      [[], tool.icon],
    );
    const select = () => {
      this.tool = tool;
      this.#showSelection();
    };
    const symbol = tool.symbol?.trim();
    const overlay = tool.id === this.eraser?.id ? icon("eraser") : symbol && h("code", {}, symbol);
    const element = button([picture, overlay], select, {
      "aria-label": tool.name,
      "data-key": tool.id,
    });
    element.addEventListener("pointerenter", () => this.#describe(tool));
    element.addEventListener("focus", () => this.#describe(tool));
    element.addEventListener("pointerleave", () => this.#describe(this.tool));
    return element;
  }

  #showSelection() {
    for (const element of this.#palette.element.querySelectorAll("button")) {
      element.ariaPressed = String(element.dataset.key === this.tool?.id);
    }
    this.#describe(this.tool);
    this.onSelect();
  }

  /** @param {Tool | undefined} tool */
  #describe(tool) {
    render(this.#caption, h("b", {}, tool?.name), h("small", {}, tool?.about));
  }
}
