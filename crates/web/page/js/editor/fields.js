// A field that a game offers, as the control that suits what it takes.

/** @import { Field } from "../protocol.js" */
import { h } from "../dom.js";

/** @param {Field} field */
function control({ key, takes }) {
  const own = { "data-key": key };
  switch (takes.kind) {
    case "flag":
      return h("input", { ...own, type: "checkbox" });
    case "number":
      return h("input", { ...own, type: "number", min: takes.min, max: takes.max });
    case "line":
      return h("input", { ...own, type: "text", autocomplete: "off" });
    case "word":
      return h(
        "select",
        own,
        takes.words.map(([value, name]) => h("option", { value }, name)),
      );
  }
}

/** Hands over what is half typed in a field, as leaving it would. */
export function finishTyping() {
  document.querySelector("[data-typing]")?.dispatchEvent(new Event("change"));
}

export class FieldRow {
  #control;

  /**
   * @param {Field} field
   * @param {(value: string) => void} changed
   */
  constructor(field, changed) {
    const own = control(field);
    this.#control = own;
    this.element = h(
      "label",
      { class: `knob ${field.takes.kind}` },
      h("span", {}, field.label),
      own,
    );
    own.addEventListener("input", () => own.toggleAttribute("data-typing", true));
    own.addEventListener("change", () => {
      own.removeAttribute("data-typing");
      changed(own.type === "checkbox" ? String(own.matches(":checked")) : own.value);
    });
    own.addEventListener("blur", () => own.removeAttribute("data-typing"));
  }

  /** @param {string} value */
  show(value) {
    if (this.#control.hasAttribute("data-typing")) return;
    const isFlag = this.#control.type === "checkbox";
    Object.assign(this.#control, isFlag ? { checked: value === "true" } : { value });
  }
}
