// A choice among a few values, turned by its arrows or by the left and right keys.

import { h } from "./dom.js";
import { icon } from "./icons.js";

/**
 * @param {string} label
 * @param {[value: string, text: string][]} choices
 * @param {string} value
 * @param {(value: string) => void} changed
 */
export function dial(label, choices, value, changed) {
  let place = Math.max(
    0,
    choices.findIndex(([own]) => own === value),
  );
  const [less, shown, more] = [h("i", {}, icon("back")), h("b", {}), h("i", {}, icon("on"))];
  const attributes = {
    class: "dial",
    id: `dial ${label}`.replaceAll(" ", "-"),
    role: "spinbutton",
    tabindex: 0,
    "aria-label": label,
  };
  const element = h("div", attributes, h("span", {}, label), less, shown, more);
  const show = () => {
    shown.textContent = choices[place][1];
    element.ariaValueText = choices[place][1];
    element.ariaValueNow = String(place);
  };
  const turn = (/** @type {number} */ by) => {
    place = (place + by + choices.length) % choices.length;
    show();
    changed(choices[place][0]);
  };
  element.addEventListener("click", ({ target }) =>
    turn(less.contains(/** @type {Node} */ (target)) ? -1 : 1),
  );
  element.addEventListener("keydown", (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1, Enter: 1, " ": 1 }[event.key];
    if (!by) return;
    event.preventDefault();
    turn(by);
  });
  show();
  return element;
}
