// The settings' buttons that export and import progress, rankings and replays.

import { button, downloadFile, h, pickFile } from "../dom.js";
import { icon } from "../icons.js";
import { notify } from "../notifications.js";
import { catalog, get, post, t, UserError } from "../server.js";
import { storageWarning } from "../storage-problem.js";

async function exportBackup() {
  const date = new Date().toISOString().slice(0, "YYYY-MM-DD".length);
  downloadFile(`baldosa-${date}.json`, await get("backup"));
}

/** @param {File} file */
async function importBackup(file) {
  const { name, size } = file;
  if (size > catalog.backupBytes)
    throw new UserError(t("backup-too-large", { name, mib: catalog.backupBytes / 2 ** 20 }));
  const { summary } = await post("backup", file, { name });
  const problem = storageWarning();
  if (problem) throw new UserError(problem.textContent);
  notify(t("imported", { summary }));
}

export function backupCard() {
  if (catalog.hosting === "shared-server") return undefined;
  return h(
    "section",
    { class: "card general" },
    h("h2", {}, t("saved-data")),
    storageWarning(),
    catalog.hosting === "site" && h("p", { class: "muted" }, t("saved-in-browser")),
    h("p", { class: "muted" }, t("backup-about")),
    h(
      "div",
      { class: "button-row" },
      button([icon("download"), t("export")], exportBackup),
      button([icon("folder"), t("import")], () => pickFile(".json", importBackup)),
    ),
  );
}
