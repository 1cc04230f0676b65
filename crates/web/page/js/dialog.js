// Cards that stand in front of a screen.

/** @import { Child } from "./dom.js" */
import { button, fill, h } from "./dom.js";
import { focusFirst } from "./input/menus.js";
import { t } from "./server.js";

/** A click follows this soon after a finger lifts. */
const CLICK_MILLISECONDS = 30;

export class Dialog {
  #element = h("dialog", { tabindex: -1 });

  /** While a button is down the card stays as it is, or the click would be lost. */
  #isPressed = false;
  /** @type {(() => void) | undefined} */
  #overdue;

  constructor() {
    this.#element.addEventListener("pointerdown", () => {
      this.#isPressed = true;
      const lifted = new AbortController();
      const catchUp = () => {
        lifted.abort();
        setTimeout(() => {
          this.#isPressed = false;
          this.#overdue?.();
        }, CLICK_MILLISECONDS);
      };
      for (const kind of ["pointerup", "pointercancel", "blur"])
        addEventListener(kind, catchUp, { signal: lifted.signal });
    });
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
    this.#overdue = this.#isPressed && element.open ? () => this.show(kind, ...content) : undefined;
    if (this.#overdue) return;
    const focused = element.open && element.className === kind ? document.activeElement : null;
    element.className = kind;
    element.toggleAttribute("data-again", focused !== null);
    const fresh = h("div", {}, ...content);
    const twin = focused?.id ? fresh.querySelector(`#${CSS.escape(focused.id)}`) : null;
    if (twin && focused instanceof HTMLInputElement) graft(focused, twin, element);
    else {
      fill(element, [...fresh.childNodes]);
      if (!element.open) document.body.appendChild(element).showModal();
      if (twin instanceof HTMLElement) twin.focus();
      else if (!focusFirst(element)) element.focus();
    }
    element.ariaLabel = element.querySelector("h2")?.textContent ?? null;
  }

  close() {
    this.#overdue = undefined;
    this.#element.close();
    this.#element.remove();
  }
}

/**
 * Renews all around a field without moving it, which would shut a phone's keyboard and break a
 * letter that takes two keys, such as á.
 * @param {Element} kept
 * @param {Element} twin Its like in the new content.
 * @param {Element} root
 */
function graft(kept, twin, root) {
  const [parent, twinParent] = [kept.parentElement, twin.parentElement];
  if (kept === root || !parent || !twinParent) return;
  for (const old of [...parent.childNodes]) if (old !== kept) old.remove();
  const siblings = [...twinParent.childNodes];
  kept.before(...siblings.slice(0, siblings.indexOf(twin)));
  kept.after(...siblings.slice(siblings.indexOf(twin) + 1));
  graft(parent, twinParent, root);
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
