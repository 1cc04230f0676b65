// Moves the focus by the arrow keys, so that every menu works by keyboard or gamepad alone.

const FOCUSABLE = "a[href], button:enabled, input:not([hidden]), [tabindex='0']";
/** @type {Record<string, [number, number] | undefined>} */
const WAYS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };

/** The dialog in front, or else the screen. */
function scope() {
  return [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
}

/** @param {Element} within */
function focusables(within) {
  const all = /** @type {NodeListOf<HTMLElement>} */ (within.querySelectorAll(FOCUSABLE));
  return [...all].filter((element) => element.getClientRects().length > 0);
}

/**
 * False if nothing there is the obvious first, such as the main button.
 * @param {Element} within
 */
export function focusFirst(within) {
  const all = focusables(within);
  const first =
    all.find((element) => element.matches("[data-first]")) ??
    all.find((element) => element.matches(".primary"));
  const isBelow = first && first.getBoundingClientRect().top > innerHeight * 0.8;
  first?.focus({ preventScroll: within.matches("dialog") || !isBelow });
  return first !== undefined;
}

/**
 * The nearest thing that lies that way, with what is straight ahead counted as nearer.
 * @param {Element} from
 * @param {[number, number]} way
 */
function neighbour(from, [dx, dy]) {
  const own = from.getBoundingClientRect();
  const cost = (/** @type {HTMLElement} */ element) => {
    const box = element.getBoundingClientRect();
    const gaps = [
      box.left - own.right,
      own.left - box.right,
      box.top - own.bottom,
      own.top - box.bottom,
    ];
    const ahead = gaps[[dx > 0, dx < 0, dy > 0, dy < 0].indexOf(true)];
    const aside = Math.max(0, ...(dx ? gaps.slice(2) : gaps.slice(0, 2)));
    return ahead < -8 ? Infinity : ahead + 3 * aside;
  };
  const others = focusables(scope()).filter(
    (element) => element !== from && cost(element) < Infinity,
  );
  const nearest = others.sort((a, b) => cost(a) - cost(b)).at(0);
  // A row of choices is entered at its main one.
  const row = nearest?.closest(".choices");
  return (
    (!row?.contains(from) && others.find((own) => row?.contains(own) && own.matches(".primary"))) ||
    nearest
  );
}

/** @param {KeyboardEvent} event */
function steer(event) {
  if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
  const [from, way] = [document.activeElement, WAYS[event.key]];
  const all = focusables(scope());
  const place = all.indexOf(/** @type {HTMLElement} */ (from));
  const isTyping = from instanceof HTMLInputElement && from.type === "text";
  // These have their own use for the arrows.
  if (from?.matches("textarea, select, [type=number]")) return;
  if (event.key === "Escape") {
    all.find((element) => element.matches("[data-back]"))?.click();
  } else if (event.key === "Enter" && isTyping) {
    if (scope() === document.body || !focusFirst(scope())) from.blur();
  } else if (!way || (way[0] && from instanceof HTMLInputElement)) {
    return;
  } else if (!from || place < 0) {
    all[0]?.focus();
  } else {
    // At the end of a row, left and right go on in reading order.
    (neighbour(from, way) ?? all[place + way[0]])?.focus();
  }
  event.preventDefault();
}

export function steerMenus() {
  addEventListener("keydown", steer);
}
