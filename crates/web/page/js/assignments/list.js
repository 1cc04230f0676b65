// The list of assignments.

/** @import { AssignmentListing } from "../protocol.js" */
import { loadArt } from "../board/art.js";
import { button, h, page, pickFile } from "../dom.js";
import { icon } from "../icons.js";
import { get, post, t } from "../server.js";
import { assignmentScreen } from "./screen.js";
import { OWN_ASSIGNMENT, readText, readWork, saveWork } from "./work.js";

/**
 * @param {AssignmentListing} assignment
 * @param {number} index
 */
async function card({ id, game, title, steps }, index) {
  return h(
    "a",
    { class: "card", href: `#/assignments/${id}`, "data-autofocus": index === 0 },
    (await loadArt(game)).illustration("cover", 130),
    h("div", {}, h("h2", {}, title), h("small", {}, steps.join(" · "))),
  );
}

/** @param {File} file */
async function openAssignment(file) {
  const assignment = await readText(file);
  await post("assignments/handout", { assignment, language: "python" });
  saveWork("assignment", assignment);
  location.assign(`#/assignments/${OWN_ASSIGNMENT}`);
}

/**
 * @param {AbortSignal} signal
 * @param {string} id If it is given, the screen is that assignment's.
 */
export async function assignmentsScreen(signal, id) {
  if (id) return assignmentScreen(signal, id);
  const own = { class: "button", href: `#/assignments/${OWN_ASSIGNMENT}` };
  return page(
    t("assignments"),
    null,
    h("p", { class: "muted" }, t("assignments-about")),
    h("div", { class: "assignments" }, await Promise.all((await get("assignments")).map(card))),
    h(
      "div",
      { class: "button-row" },
      readWork("assignment") && h("a", own, icon("code"), t("own-assignment")),
      button([icon("folder"), t("open-assignment")], () => pickFile(".toml,.txt", openAssignment)),
    ),
  );
}
