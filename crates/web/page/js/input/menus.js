// Moves the focus with the arrow keys, so that every menu works by keyboard or gamepad alone.

const FOCUSABLE = "a[href], button:enabled, input:not([hidden]), [tabindex='0']";
/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };

/** Returns the topmost open dialog, or else the whole page. */
function focusScope() {
  return [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
}

/** @param {Element} container */
function focusables(container) {
  const all = /** @type {NodeListOf<HTMLElement>} */ (container.querySelectorAll(FOCUSABLE));
  return [...all].filter((element) => element.getClientRects().length > 0);
}

/**
 * Focuses the autofocus element, or else the primary button. Returns false if there is neither.
 * @param {Element} container
 */
export function focusFirst(container) {
  const all = focusables(container);
  const first =
    all.find((element) => element.matches("[data-autofocus]")) ??
    all.find((element) => element.matches(".primary"));
  const isBelow = first && first.getBoundingClientRect().top > innerHeight * 0.8;
  first?.focus({ preventScroll: container.matches("dialog") || !isBelow });
  return first !== undefined;
}

/**
 * Finds the nearest focusable element in a direction, and prefers those straight ahead.
 * @param {Element} from
 * @param {[number, number]} direction
 */
function neighbour(from, [dx, dy]) {
  const origin = from.getBoundingClientRect();
  const cost = (/** @type {HTMLElement} */ element) => {
    const box = element.getBoundingClientRect();
    const gaps = [
      box.left - origin.right,
      origin.left - box.right,
      box.top - origin.bottom,
      origin.top - box.bottom,
    ];
    const ahead = gaps[[dx > 0, dx < 0, dy > 0, dy < 0].indexOf(true)];
    const sideways = Math.max(0, ...(dx ? gaps.slice(2) : gaps.slice(0, 2)));
    return ahead < -8 ? Infinity : ahead + 3 * sideways;
  };
  const others = focusables(focusScope()).filter(
    (element) => element !== from && cost(element) < Infinity,
  );
  const nearest = others.sort((a, b) => cost(a) - cost(b)).at(0);
  // Entering a row of buttons focuses its primary button.
  const row = nearest?.closest(".button-row");
  return (
    (!row?.contains(from) &&
      others.find((element) => row?.contains(element) && element.matches(".primary"))) ||
    nearest
  );
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
  const [from, direction] = [document.activeElement, ARROWS[event.key]];
  const all = focusables(focusScope());
  const index = all.indexOf(/** @type {HTMLElement} */ (from));
  const isTyping = from instanceof HTMLInputElement && from.type === "text";
  // These controls use the arrow keys themselves.
  if (from?.matches("textarea, select, [type=number], .code-editor")) return;
  if (event.key === "Escape") {
    all.find((element) => element.matches("[data-back]"))?.click();
  } else if (event.key === "Enter" && isTyping) {
    if (focusScope() === document.body || !focusFirst(focusScope())) from.blur();
  } else if (!direction || (direction[0] && from instanceof HTMLInputElement)) {
    return;
  } else if (!from || index < 0) {
    all[0]?.focus();
  } else if ([from, all[index + direction[1]]].every((element) => element?.role === "spinbutton")) {
    // Spin buttons take left and right, so up and down must reach those in other columns too.
    all[index + direction[1]].focus();
  } else {
    // At the end of a row, left and right continue in reading order.
    (neighbour(from, direction) ?? all[index + direction[0]])?.focus();
  }
  event.preventDefault();
}

export function enableMenuNavigation() {
  addEventListener("keydown", onKeyDown);
}
