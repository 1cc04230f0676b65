// The small parts that screens are made of. Text only ever becomes a text node.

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
  fill(element, ...children);
  return element;
}

/**
 * @param {Element} element
 * @param {...(Child | Child[])} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat().flatMap((child) => (child ? [child] : [])));
}

/**
 * @param {Child | Child[]} label
 * @param {() => unknown} act
 * @param {Attributes} [attributes]
 */
export function button(label, act, attributes) {
  const element = h("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", act);
  return element;
}

/**
 * @param {Parameters<typeof icon>[0]} name
 * @param {string} label
 * @param {() => unknown} act
 */
export function iconButton(name, label, act) {
  return button(icon(name), act, { class: "round", title: label, "aria-label": label });
}

/**
 * @param {number} earned
 * @param {number} most
 */
export function stars(earned, most) {
  const all = Array.from({ length: most }, (_, place) =>
    icon("star", place < earned ? "earned" : ""),
  );
  return h(
    "span",
    { class: "stars", role: "img", "aria-label": t("stars", { earned, most }) },
    all,
  );
}

/**
 * @param {Game} game
 * @param {(number | null)[]} earned The stars of each level, or `null` for one that is locked.
 */
export function starCount(game, earned) {
  const sum = earned.reduce((/** @type {number} */ sum, own) => sum + (own ?? 0), 0);
  const most = game.levels.length * game.stars;
  return h(
    "span",
    { class: "star-count", role: "img", "aria-label": t("stars", { earned: sum, most }) },
    icon("star", "earned"),
    `${sum}/${most}`,
  );
}

/** @param {boolean} byEscape Whether that key follows it. */
export function backLink(byEscape) {
  const attributes = { class: "button round", href: "#/", "aria-label": t("back") };
  return h("a", { ...attributes, "data-back": byEscape }, icon("back"));
}

/**
 * Has the browser ask for a file.
 * @param {string} accept
 * @param {(file: File) => unknown} take
 */
export function pickFile(accept, take) {
  const picker = h("input", { type: "file", accept, hidden: true });
  picker.addEventListener("cancel", () => picker.remove());
  picker.addEventListener("change", () => {
    picker.remove();
    for (const file of picker.files ?? []) take(file);
  });
  document.body.appendChild(picker).click();
}

/**
 * A screen with a title and a way back.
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
 * @param {Entry[]} entries
 * @param {number} [own] The place to point out.
 */
export function rankingTable(entries, own) {
  const line = (/** @type {Entry} */ entry, /** @type {number} */ place) =>
    h(
      "li",
      { "aria-current": place === own && "true", title: entry.day },
      h("span", { class: "medal" }, String(place + 1)),
      h("span", { class: "who" }, entry.name),
      h("b", {}, String(entry.score)),
      h("small", {}, entry.time),
    );
  return h("ol", { class: "ranking" }, entries.map(line));
}

/**
 * A line of text that is handed over as it is typed.
 * @param {string} label
 * @param {Attributes} attributes
 * @param {(text: string) => void} changed
 */
export function textField(label, attributes, changed) {
  const input = h("input", {
    type: "text",
    autocomplete: "off",
    spellcheck: "false",
    ...attributes,
  });
  input.addEventListener("input", () => changed(input.value));
  return h("label", { class: "field" }, h("span", {}, label), input);
}
