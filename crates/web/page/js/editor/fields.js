// Shows each of a game's editor fields as the form control that suits its kind.

/** @import { Field } from "../protocol.js" */
import { h } from "../dom.js";

/** @param {Field} field */
function createControl({ key, takes }) {
  const attributes = { "data-key": key };
  switch (takes.kind) {
    case "flag":
      return h("input", { ...attributes, type: "checkbox" });
    case "number":
      return h("input", { ...attributes, type: "number", min: takes.min, max: takes.max });
    case "line":
      return h("input", { ...attributes, type: "text", autocomplete: "off" });
    case "word":
      return h(
        "select",
        attributes,
        takes.words.map(([value, name]) => h("option", { value }, name)),
      );
  }
}

/** Submits the text that is being typed in a field, as if the field had lost the focus. */
export function commitPendingInput() {
  document.querySelector("[data-typing]")?.dispatchEvent(new Event("change"));
}

export class FieldRow {
  #control;

  /**
   * @param {Field} field
   * @param {(value: string) => void} onChange
   */
  constructor(field, onChange) {
    const input = createControl(field);
    this.#control = input;
    this.element = h(
      "label",
      { class: `editor-field ${field.takes.kind}` },
      h("span", {}, field.label),
      input,
    );
    input.addEventListener("input", () => input.toggleAttribute("data-typing", true));
    input.addEventListener("change", () => {
      input.removeAttribute("data-typing");
      onChange(input.type === "checkbox" ? String(input.matches(":checked")) : input.value);
    });
    input.addEventListener("blur", () => input.removeAttribute("data-typing"));
  }

  /** @param {string} value */
  show(value) {
    if (this.#control.hasAttribute("data-typing")) return;
    const isFlag = this.#control.type === "checkbox";
    Object.assign(this.#control, isFlag ? { checked: value === "true" } : { value });
  }
}
