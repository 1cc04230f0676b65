// A spin button: it cycles through a few values, by its arrows or by the left and right keys.

import { h } from "./dom.js";
import { icon } from "./icons.js";

/**
 * @param {string} label
 * @param {[value: string, text: string][]} choices
 * @param {string} value
 * @param {(value: string) => void} onChange
 * @param {{wraps?: boolean}} [options] Without `wraps`, it stops at the first and last values.
 */
export function spinButton(label, choices, value, onChange, { wraps = true } = {}) {
  let index = Math.max(
    0,
    choices.findIndex(([choice]) => choice === value),
  );
  const [previous, next] = [h("i", {}, icon("back")), h("i", {}, icon("forward"))];
  const valueText = h("b", {});
  const attributes = {
    class: "spin-button",
    id: `spin-button ${label}`.replaceAll(" ", "-"),
    role: "spinbutton",
    tabindex: 0,
    "aria-label": label,
  };
  const element = h("div", attributes, h("span", {}, label), previous, valueText, next);
  const update = () => {
    valueText.textContent = choices[index][1];
    element.ariaValueText = choices[index][1];
    element.ariaValueNow = String(index);
  };
  const cycle = (/** @type {number} */ step) => {
    if (!wraps && !choices[index + step]) return;
    index = (index + step + choices.length) % choices.length;
    update();
    onChange(choices[index][0]);
  };
  element.addEventListener("click", ({ target }) =>
    cycle(previous.contains(/** @type {Node} */ (target)) ? -1 : 1),
  );
  element.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1, Enter: 1, " ": 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    cycle(step);
  });
  update();
  return element;
}
