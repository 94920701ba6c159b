/** The step's size in the Table and its exports. */

import { sizesSteps } from "../../domain/scene/settings.js";
import { classesUpTo } from "../classes/phrases.js";
import { sharesSize, sizesOf } from "./steps.js";

/**
 * @typedef {object} SizeColumn
 * @property {string} name
 * @property {number} [y] The class, where each has a size of its own.
 * @property {(update: import("../../state/run/update.js").Update) => number} read
 */

/** None where every step has the size η. A batch has many τ, which are on the card. @type {(settings: Setup) => SizeColumn[]} */
export function sizeColumns(settings) {
  /** @type {SizeColumn[]} */
  const rate = settings.decay === "none" ? [] : [{ name: "η/k", read: ({ rate }) => rate }];
  if (!sizesSteps(settings) || settings.rule === "batch") return rate;
  /** @type {SizeColumn[]} */
  const sizes = sharesSize(settings)
    ? [{ name: "τ", read: (update) => Math.max(...sizesOf(update)) }]
    : classesUpTo(settings.class_count).map((y) => ({
        name: "τ",
        y,
        read: (update) => sizesOf(update)[y],
      }));
  return [...rate, ...sizes];
}

/** Without the noise of rounding. Null where there was no update. @type {(settings: Setup, update: import("../../state/run/update.js").Update | null) => (number | null)[]} */
export const sizeValues = (settings, update) =>
  sizeColumns(settings).map(({ read }) => update && Number(read(update).toPrecision(12)));
