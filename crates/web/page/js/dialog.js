// Modal dialogs.

/** @import { Child } from "./dom.js" */
import { button, h, render } from "./dom.js";
import { focusFirst } from "./input/menus.js";
import { ignoreHeldInput } from "./input/stray.js";
import { raiseNotifications } from "./notifications.js";
import { t } from "./server.js";

/** A click event arrives within this time after the pointer is released. */
const CLICK_MILLISECONDS = 30;

export class Dialog {
  #element = h("dialog", { tabindex: -1 });

  /** Updates wait while a pointer is down, because replacing a button would lose its click. */
  #isPressed = false;
  /** @type {(() => void) | undefined} */
  #pendingUpdate;

  constructor() {
    this.#element.addEventListener("pointerdown", () => {
      this.#isPressed = true;
      const listeners = new AbortController();
      const onRelease = () => {
        listeners.abort();
        setTimeout(() => {
          this.#isPressed = false;
          this.#pendingUpdate?.();
        }, CLICK_MILLISECONDS);
      };
      for (const type of ["pointerup", "pointercancel", "blur"])
        addEventListener(type, onRelease, { signal: listeners.signal });
    });
    // Escape presses the `data-back` button, if there is one, and does nothing else.
    this.#element.addEventListener("cancel", (event) => event.preventDefault());
  }

  get isOpen() {
    return this.#element.open;
  }

  /**
   * Opens or updates the dialog. An update with the same CSS class keeps the focus and any text
   * that is being typed.
   * @param {string} className
   * @param {...(Child | Child[])} content
   */
  show(className, ...content) {
    const element = this.#element;
    this.#pendingUpdate =
      this.#isPressed && element.open ? () => this.show(className, ...content) : undefined;
    if (this.#pendingUpdate) return;
    const focused = element.open && element.className === className ? document.activeElement : null;
    if (!focused) ignoreHeldInput();
    element.className = className;
    element.toggleAttribute("data-rerender", focused !== null);
    const newContent = h("div", {}, ...content);
    const replacement = focused?.id ? newContent.querySelector(`#${CSS.escape(focused.id)}`) : null;
    if (replacement && focused instanceof HTMLInputElement)
      replaceAround(focused, replacement, element);
    else {
      render(element, [...newContent.childNodes]);
      if (!element.open) {
        document.body.appendChild(element).showModal();
        raiseNotifications();
      }
      if (replacement instanceof HTMLElement) replacement.focus();
      else if (!focusFirst(element)) element.focus();
    }
    element.ariaLabel = element.querySelector("h2")?.textContent ?? null;
  }

  close() {
    this.#pendingUpdate = undefined;
    this.#element.close();
    this.#element.remove();
  }
}

/**
 * Replaces everything around an input without detaching it. Detaching it would close a phone's
 * keyboard, and interrupt a letter that takes two keys, such as á.
 * @param {Element} kept
 * @param {Element} replacement The matching element in the new content.
 * @param {Element} root
 */
function replaceAround(kept, replacement, root) {
  const [parent, replacementParent] = [kept.parentElement, replacement.parentElement];
  if (kept === root || !parent || !replacementParent) return;
  for (const old of [...parent.childNodes]) if (old !== kept) old.remove();
  const siblings = [...replacementParent.childNodes];
  kept.before(...siblings.slice(0, siblings.indexOf(replacement)));
  kept.after(...siblings.slice(siblings.indexOf(replacement) + 1));
  replaceAround(parent, replacementParent, root);
}

/**
 * Shows a dialog that explains why the user's request failed.
 * @param {unknown} error
 */
export function showError(error) {
  showNotice(t("trouble"), error instanceof Error ? error.message : String(error));
}

/**
 * @param {string} title
 * @param {string} text
 */
export function showNotice(title, text) {
  const dialog = new Dialog();
  dialog.show(
    "notice",
    h("h2", {}, title),
    h("p", { role: "alert" }, text),
    button(t("close"), () => dialog.close(), { class: "primary", "data-back": true }),
  );
}
