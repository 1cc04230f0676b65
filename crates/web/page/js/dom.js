// DOM helpers and small shared components. Strings become text nodes, and are never parsed as HTML.

/** @import { Entry, Game } from "./protocol.js" */
import { icon } from "./icons.js";
import { t } from "./server.js";

/**
 * @typedef {Node | string | false | null | undefined} Child
 * @typedef {Record<string, string | number | boolean | null | undefined>} Attributes
 */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...(Child | Child[])} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === true) element.setAttribute(name, "");
    else if (value || value === 0) element.setAttribute(name, String(value));
  }
  render(element, ...children);
  return element;
}

/**
 * @param {Element} element
 * @param {...(Child | Child[])} children
 */
export function render(element, ...children) {
  element.replaceChildren(...children.flat().flatMap((child) => (child ? [child] : [])));
}

/**
 * @param {Child | Child[]} label
 * @param {() => unknown} onClick
 * @param {Attributes} [attributes]
 */
export function button(label, onClick, attributes) {
  const element = h("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", onClick);
  return element;
}

/**
 * @param {Parameters<typeof icon>[0]} name
 * @param {string} label
 * @param {() => unknown} onClick
 */
export function iconButton(name, label, onClick) {
  return button(icon(name), onClick, { class: "round", title: label, "aria-label": label });
}

/**
 * @param {number} earned
 * @param {number} max
 */
export function stars(earned, max) {
  const icons = Array.from({ length: max }, (_, index) =>
    icon("star", index < earned ? "earned" : ""),
  );
  return h(
    "span",
    { class: "stars", role: "img", "aria-label": t("stars", { earned, most: max }) },
    icons,
  );
}

/**
 * @param {Game} game
 * @param {(number | null)[]} earned The stars of each level, or `null` for one that is locked.
 */
export function starCount(game, earned) {
  const sum = earned.reduce((/** @type {number} */ sum, count) => sum + (count ?? 0), 0);
  const max = game.levels.length * game.stars;
  return h(
    "span",
    { class: "star-count", role: "img", "aria-label": t("stars", { earned: sum, most: max }) },
    icon("star", "earned"),
    `${sum}/${max}`,
  );
}

/** @param {boolean} followsEscape Whether the Escape key follows the link. */
export function backLink(followsEscape, href = "#/") {
  const attributes = { class: "button round", href, "aria-label": t("back") };
  return h("a", { ...attributes, "data-back": followsEscape }, icon("back"));
}

/**
 * Opens the browser's file picker.
 * @param {string} accept
 * @param {(file: File) => unknown} onPick
 */
export function pickFile(accept, onPick) {
  const picker = h("input", { type: "file", accept, hidden: true });
  picker.addEventListener("cancel", () => picker.remove());
  picker.addEventListener("change", () => {
    picker.remove();
    for (const file of picker.files ?? []) onPick(file);
  });
  document.body.appendChild(picker).click();
}

/**
 * Has the browser save a text as a file.
 * @param {string} name
 * @param {string} text
 */
export function downloadFile(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  h("a", { href, download: name }).click();
  // The browser may show a save dialog before it reads the URL.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Builds a screen with a title and a back link.
 * @param {string} title
 * @param {Child} aside
 * @param {...(Child | Child[])} body
 */
export function page(title, aside, ...body) {
  return h(
    "main",
    { class: "page" },
    h("header", { class: "bar" }, backLink(true), h("h1", {}, title), aside),
    ...body,
  );
}

/**
 * Formats an RFC 3339 time in the browser's time zone. Any other text is kept as it is.
 * @param {string} time
 */
export function localTime(time) {
  const date = new Date(time);
  if (Number.isNaN(date.getTime())) return time;
  return date.toLocaleString(document.documentElement.lang, {
    dateStyle: "medium",
    timeStyle: "short",
  });
}

/**
 * @param {Entry[]} entries
 * @param {number} [highlighted] The index of the entry to highlight.
 */
export function rankingTable(entries, highlighted) {
  const row = (/** @type {Entry} */ entry, /** @type {number} */ index) =>
    h(
      "li",
      { "aria-current": index === highlighted && "true", title: localTime(entry.playedAt) },
      h("span", { class: "medal" }, String(index + 1)),
      h("span", { class: "player-name" }, entry.name),
      h("b", {}, String(entry.score)),
      h("small", {}, entry.time),
    );
  return h("ol", { class: "ranking" }, entries.map(row));
}

/**
 * Builds a labelled text input that reports every change as it is typed.
 * @param {string} label
 * @param {Attributes} attributes
 * @param {(text: string) => void} onChange
 */
export function textField(label, attributes, onChange) {
  const input = h("input", {
    type: "text",
    autocomplete: "off",
    spellcheck: "false",
    ...attributes,
  });
  input.addEventListener("input", () => onChange(input.value));
  return h("label", { class: "field" }, h("span", {}, label), input);
}
