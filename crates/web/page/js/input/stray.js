// Keeps input that was meant for something else from pressing buttons: keys and touches that began
// before a dialog opened, and the second half of a double click.

/** Input with gaps shorter than this is one run of steering, or one double tap. */
const GAP_MILLISECONDS = 500;
/** Someone who never pauses between keys can use the dialog after this long. */
const LONGEST_IGNORED_MILLISECONDS = 3000;
/** In CSS pixels. */
const DOUBLE_TAP_DISTANCE = 24;

let lastInput = -Infinity;
let ignoredUntil = 0;
/**
 * The keys that have been pressed since the latest dialog opened.
 * @type {Set<string>}
 */
const freshKeys = new Set();
/**
 * The latest press of a pointer.
 * @type {{isTouch: boolean, isStray: boolean} | undefined}
 */
let press;
/** @type {{event: MouseEvent, control: Element} | undefined} */
let lastClick;

/** Call this when a dialog opens. It ignores the keys and touches that are already down. */
export function ignoreHeldInput() {
  freshKeys.clear();
  if (press) press.isStray = true;
}

/** Call this when a dialog opens that the user did not ask for, and may not have noticed yet. */
export function ignoreOngoingInput() {
  ignoredUntil = performance.now() + LONGEST_IGNORED_MILLISECONDS;
}

/** Records an input, and returns whether it continues what the user was doing before a dialog. */
export function continuesInput() {
  const now = performance.now();
  if (now - lastInput > GAP_MILLISECONDS || !isDialogOpen()) ignoredUntil = 0;
  lastInput = now;
  return now < ignoredUntil;
}

function isDialogOpen() {
  return document.querySelector("dialog[open]") !== null;
}

/** @param {Event} event */
function discard(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  // A gamepad's buttons arrive as made-up key events, and have been checked already.
  if (!event.isTrusted || event.ctrlKey || event.metaKey || event.altKey) return;
  const isOngoing = continuesInput() && !["Escape", "KeyP"].includes(event.code);
  if (!event.repeat && !isOngoing) freshKeys.add(event.code);
  else if (isDialogOpen() && (isOngoing || !freshKeys.has(event.code))) discard(event);
}

/** @param {MouseEvent} event */
function onClick(event) {
  // A click that a key or a gamepad makes has no count.
  if (event.detail === 0 || !(event.target instanceof Element)) return;
  const control = event.target.closest("button, a, [role=spinbutton]");
  if (press?.isStray && event.target.closest("dialog")) return discard(event);
  if (control && isSecondClickOnAnother(event, control)) return discard(event);
  lastClick = control ? { event, control } : undefined;
}

/**
 * Whether the first click of a double click has put a different control under the pointer.
 * @param {MouseEvent} event
 * @param {Element} control
 */
function isSecondClickOnAnother({ detail, timeStamp, clientX, clientY }, control) {
  if (!lastClick) return false;
  const { event: first, control: firstControl } = lastClick;
  // Some phones count every tap as a first click.
  const isDoubleTap =
    press?.isTouch &&
    timeStamp - first.timeStamp < GAP_MILLISECONDS &&
    Math.hypot(clientX - first.clientX, clientY - first.clientY) < DOUBLE_TAP_DISTANCE;
  const name = (/** @type {Element} */ { id, ariaLabel, textContent }) =>
    id || ariaLabel || textContent;
  const isSame = control === firstControl || name(control) === name(firstControl);
  return (detail === 2 || Boolean(isDoubleTap)) && !isSame;
}

export function ignoreStrayInput() {
  const options = { capture: true };
  addEventListener("keydown", onKeyDown, options);
  addEventListener("click", onClick, options);
  addEventListener("pointerup", continuesInput, options);
  addEventListener(
    "pointerdown",
    ({ pointerType }) => {
      press = { isTouch: pointerType !== "mouse", isStray: continuesInput() };
    },
    options,
  );
}
