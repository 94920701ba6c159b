/** The rule of the user's textbook, which outlasts a change of points and a visit. */

import { readStored, writeStored } from "../storage.js";

const KEY = "textbook-rule";

/** As part of a link's fragment. */
let rule = readStored("localStorage", KEY) ?? "";

/** @param {Partial<Settings>} settings */
export function rememberRule(settings) {
  rule = Object.entries(settings)
    .map((pair) => `&${pair.join("=")}`)
    .join("");
  writeStored("localStorage", KEY, rule || null);
}

/** @param {string} fragment */
export const withBooksRule = (fragment) => fragment + rule;

/** Those of these settings that are the book's. @type {(settings: Settings) => Partial<Settings>} */
export const booksOwn = (settings) =>
  Object.fromEntries(
    Object.entries(settings).filter((pair) => `${rule}&`.includes(`&${pair.join("=")}&`)),
  );
