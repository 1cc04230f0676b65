// What the browser keeps of a student's work, and the files that they open.

import { readStorage, writeStorage } from "../prefs.js";
import { catalog, post, t, UserError } from "../server.js";

/** @typedef {"python" | "javascript"} CodeLanguage */

/** In the page's address, this stands for the teacher's file that was opened last. */
export const OWN_ASSIGNMENT = "file";

/** @type {Map<string, string>} What storage has refused, so that it lasts while the page does. */
const unsaved = new Map();

/** @param {string} key */
export function readWork(key) {
  return unsaved.get(key) ?? readStorage("localStorage", key);
}

/**
 * Returns false if the browser would not keep it.
 * @param {string} key
 * @param {string} value
 */
export function saveWork(key, value) {
  const isSaved = writeStorage("localStorage", key, value);
  if (isSaved) unsaved.delete(key);
  else unsaved.set(key, value);
  return isSaved;
}

/**
 * @param {string} assignment
 * @param {CodeLanguage} language
 */
export function codeKey(assignment, language) {
  return `code ${assignment} ${language}`;
}

/** @param {File} file */
export function readText(file) {
  if (file.size > 2 * catalog.draftBytes)
    throw new UserError(t("text-too-large", { name: file.name, kib: catalog.draftBytes / 2 ** 9 }));
  return post("assignments/file", file);
}

/**
 * @param {File} file
 * @returns {CodeLanguage}
 */
export function languageOf({ name }) {
  if (/\.py(\.txt)?$/i.test(name)) return "python";
  if (/\.m?js(\.txt)?$/i.test(name)) return "javascript";
  throw new UserError(t("wrong-code-file"));
}
