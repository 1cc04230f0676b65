// Why progress, rankings and replays are not being kept, if they are not.

/** @import { StorageProblem } from "./site/database.js" */
import { h } from "./dom.js";
import { notify } from "./notifications.js";
import { catalog, t } from "./server.js";

/** @type {StorageProblem} */
let browserProblem = null;

/** @param {StorageProblem} problem */
export function setStorageProblem(problem) {
  const isNew = problem !== browserProblem;
  browserProblem = problem;
  // Before the catalog has loaded there are no words for it, and the home screen will tell.
  if (isNew && problem && catalog) notify(describe(problem));
}

/** @param {StorageProblem} problem */
function describe(problem) {
  return problem === "full" ? t("storage-full") : t("storage-refused");
}

export function storageWarning() {
  const text = browserProblem ? describe(browserProblem) : catalog.problem;
  return text && h("p", { class: "problem" }, text);
}
