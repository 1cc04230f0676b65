// The toolbox's sections. They are updated in place, so that a field is never replaced mid-use.

/** @import { Section, Tool } from "../protocol.js" */
import { h, render } from "../dom.js";
import { FieldRow } from "./fields.js";

/**
 * @typedef {(key: string, value: string) => void} OnChange
 * @typedef {(tool: Tool) => HTMLElement} ToolButton
 */

/** A section with fixed fields, whose title, tools and values may change. */
class SectionView {
  #title = h("h2", {});
  #tools = h("div", { class: "tools" });
  #shownTools = "[]";
  #rows;
  #toolButton;

  /**
   * @param {Section} section
   * @param {OnChange} onChange
   * @param {ToolButton} toolButton
   */
  constructor({ fields, tools }, onChange, toolButton) {
    this.#toolButton = toolButton;
    this.#rows = fields.map((field) => new FieldRow(field, (value) => onChange(field.key, value)));
    const rows = this.#rows.map((row) => row.element);
    this.element = h("section", {}, this.#title, rows, tools.length > 0 && this.#tools);
  }

  /** @param {Section} section */
  show({ title, fields, tools }) {
    this.element.ariaLabel = this.#title.textContent = title;
    for (const [index, row] of this.#rows.entries()) row.show(fields[index].value);
    const toolsKey = JSON.stringify(tools);
    if (toolsKey !== this.#shownTools) render(this.#tools, tools.map(this.#toolButton));
    this.#shownTools = toolsKey;
  }
}

/**
 * A section is known by its fields without their values, or by its title if it has none.
 * @param {Section} section
 */
function identity({ title, fields }) {
  return fields.length > 0 ? JSON.stringify(fields.map(({ value, ...rest }) => rest)) : title;
}

export class SectionList {
  element = h("div", { class: "sections" });
  /** @type {Map<string, SectionView>} */
  #views = new Map();
  #onChange;
  #toolButton;

  /**
   * @param {OnChange} onChange
   * @param {ToolButton} toolButton
   */
  constructor(onChange, toolButton) {
    this.#onChange = onChange;
    this.#toolButton = toolButton;
  }

  /** @param {Section[]} sections */
  show(sections) {
    const [old, focused] = [this.#views, document.activeElement];
    this.#views = new Map();
    for (const section of sections) {
      const id = identity(section);
      const view = old.get(id) ?? new SectionView(section, this.#onChange, this.#toolButton);
      view.show(section);
      this.#views.set(id, view);
    }
    for (const [id, { element }] of old) if (!this.#views.has(id)) element.remove();
    for (const [index, { element }] of [...this.#views.values()].entries()) {
      const current = this.element.children.item(index);
      if (current !== element) this.element.insertBefore(element, current);
    }
    const key = focused?.isConnected ? null : focused?.getAttribute("data-key");
    const replacement = key && this.element.querySelector(`[data-key="${CSS.escape(key)}"]`);
    if (replacement instanceof HTMLElement) replacement.focus();
  }
}
