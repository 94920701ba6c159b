/** The Table's columns for three classes or more. What a step did comes before the many numbers. */

import { _ } from "../../../domain/i18n.js";
import { formatBriefly, formatNumber } from "../../../domain/numbers/format.js";
import { ruleOf } from "../../../domain/scene/settings.js";
import { classCell, classesUpTo } from "../../../models/classes/phrases.js";

/** @import { Multiclass } from "../../../models/classes/multiclass.js" */
/** @import { Cell } from "../../../models/shared/presenter.js" */

/** Some classes' markers. −1 is undecided. @type {(classes: number[]) => Cell} */
export function classesCell(classes) {
  const cells = classes.map((y) => (y < 0 ? { view: "·", text: "·" } : classCell(y)));
  return { view: cells.map(({ view }) => view), text: cells.map(({ text }) => text).join("") };
}

/** Whether a point moves only some of the classes, and does so at once. @param {Setup} settings */
const movesSome = (settings) => settings.rule === "online" && !ruleOf(settings).loss;

export const classColumns = {
  /** @type {(settings: Setup) => Cell[]} */
  headings: (settings) => [
    "ŷ",
    "y",
    ...(movesSome(settings) ? ["+", "−"] : []),
    ...classesUpTo(settings.class_count).map((y) => classCell(y, _("score"))),
  ],

  /** @type {(model: Classifier, point: Point, update: import("../../../state/run/update.js").Update | null) => Cell[]} */
  cells(model, { x, y }, update) {
    const coefficients = update?.coefficients ?? [];
    const moved = (movesSome(model.settings) ? [1, -1] : []).map((side) =>
      classesCell([...coefficients.keys()].filter((each) => side * coefficients[each] > 0)),
    );
    const scores = /** @type {Multiclass} */ (model)
      .classScores(x)
      .map((score) =>
        ruleOf(model.settings).loss ? formatNumber(score, 4, 3) : formatBriefly(score),
      );
    return [classesCell([model.classOf(x)]), classesCell([y]), ...moved, ...scores];
  },
};
