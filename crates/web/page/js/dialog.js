// Cards that stand in front of a screen.

/** @import { Child } from "./dom.js" */
import { button, fill, h } from "./dom.js";
import { focusFirst } from "./input/menus.js";
import { t } from "./server.js";

export class Dialog {
  #element = h("dialog", {});

  constructor() {
    // Escape presses the `data-back` button, if there is one, and does nothing else.
    this.#element.addEventListener("cancel", (event) => event.preventDefault());
  }

  get isOpen() {
    return this.#element.open;
  }

  /**
   * Showing the same kind again keeps the focus, and what is being typed.
   * @param {string} kind
   * @param {...(Child | Child[])} content
   */
  show(kind, ...content) {
    const element = this.#element;
    const focused = element.open && element.className === kind ? document.activeElement : null;
    element.className = kind;
    element.toggleAttribute("data-again", focused !== null);
    fill(element, ...content);
    element.ariaLabel = element.querySelector("h2")?.textContent ?? null;
    if (!element.open) document.body.appendChild(element).showModal();
    const twin = focused?.id ? document.getElementById(focused.id) : null;
    if (twin && focused instanceof HTMLInputElement) {
      twin.replaceWith(focused);
      focused.focus();
    } else if (twin) twin.focus();
    else focusFirst(element);
  }

  close() {
    this.#element.close();
    this.#element.remove();
  }
}

/**
 * Tells the player why something that they asked for was not done.
 * @param {unknown} error
 */
export function complain(error) {
  const dialog = new Dialog();
  dialog.show(
    "notice",
    h("h2", {}, t("trouble")),
    h("p", { role: "alert" }, error instanceof Error ? error.message : String(error)),
    button(t("close"), () => dialog.close(), { class: "primary", "data-back": true }),
  );
}
