// The dialog that passes on a level, a replay or a challenge: as a link, or else as a file.

/** @import { Shareable } from "./protocol.js" */
import { Dialog } from "./dialog.js";
import { button, downloadFile, h } from "./dom.js";
import { icon } from "./icons.js";
import { notify } from "./notifications.js";
import { catalog, t } from "./server.js";

/**
 * Copies an element's text, and leaves it selected in case the browser refuses.
 * @param {HTMLElement} element
 */
export function copyText(element) {
  getSelection()?.selectAllChildren(element);
  // `navigator.clipboard` does not exist on a page that is served over a local network.
  if (document.execCommand("copy")) notify(t("copied"));
}

/**
 * @param {[title: string, Shareable][]} items They all have the same file.
 */
export function showShareDialog(items) {
  const dialog = new Dialog();
  const [[, { fileName, fileText }]] = items;
  const section = (/** @type {[string, Shareable]} */ [title, { fragment }]) => {
    if (!fragment) return [h("h3", {}, title), h("p", { class: "muted" }, t("link-too-long"))];
    const link = h("code", {}, (catalog.link ?? location.href.split(/[?#]/)[0]) + fragment);
    const copy = button(t("copy"), () => copyText(link), { class: "primary" });
    return [h("h3", {}, title), h("div", { class: "share" }, link, copy)];
  };
  const note = {
    site: t("link-from-site"),
    "private-server": t("link-from-private-server"),
    "shared-server": t("link-from-shared-server"),
  }[catalog.hosting];
  dialog.show(
    "sharing",
    h("h2", {}, t("share")),
    ...items.map(section),
    items.some(([, { fragment }]) => fragment) && h("p", { class: "muted" }, note),
    h(
      "div",
      { class: "button-row" },
      button([icon("download"), t("save-file")], () => downloadFile(fileName, fileText)),
      button(t("close"), () => dialog.close(), { "data-back": true }),
    ),
  );
}
