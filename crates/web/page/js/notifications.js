// Short messages that appear over everything else, and go away by themselves.

import { h } from "./dom.js";

const SHOWN_MILLISECONDS = 4500;

const element = h("div", { class: "notifications", role: "status", popover: "manual" });

/** @param {string} text */
export function notify(text) {
  const line = element.appendChild(h("p", {}, text));
  setTimeout(() => line.remove(), SHOWN_MILLISECONDS);
  raiseNotifications();
}

/** Of dialogs and popovers, the one that was shown last is on top. */
export function raiseNotifications() {
  if (element.childElementCount > 0) document.body.appendChild(element).showPopover?.();
}
