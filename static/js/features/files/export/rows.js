/** The points and the steps as rows of text, with every digit. */

import { catalogue } from "../../../domain/catalogue.js";
import { _ } from "../../../domain/i18n.js";
import { toText } from "../../../domain/numbers/decimal.js";
import { COLOURS, hasManyClasses } from "../../../domain/scene/classes.js";
import { NO_NAMES } from "../../../domain/scene/scene.js";
import { seesColumns } from "../../../domain/scene/setup.js";
import {
  classNames,
  columnNames,
  featureNames,
  labelText,
  numbered,
} from "../../../domain/scene/symbols.js";
import { classesUpTo, ofClass } from "../../../models/classes/phrases.js";
import { presenterOf } from "../../../models/presenters.js";
import { sizeColumns, sizeValues } from "../../../models/step-size/columns.js";
import { examinedAt, locate, updateMadeAt } from "../../../state/run/moment.js";
import { Timeline } from "../../../state/run/timeline.js";
import { workingColumns } from "../../explain/step-table/working.js";
import { waitFor } from "./wait-for.js";

const MOST_STEPS = 10_000;
/** Updates a second. */
const READING_PACE = 1000;
const MOST_CELLS = 500_000;

/** The last three headings are what Import knows this table by, in any language. @type {(scene: Scene) => string[][]} */
export function pointRows({ points, names }) {
  const { columns, classes } = names ?? NO_NAMES;
  return [
    [...columns, "set", "class", "colour"],
    ...points.map(({ x, y, test }) => [
      ...x.map(String),
      test ? "test" : "train",
      classes[y] ?? COLOURS[y],
      COLOURS[y],
    ]),
  ];
}

/** The English of a heading that has been translated, with any symbol at its end. @param {string} text */
function inEnglish(text) {
  for (const [english, translated] of Object.entries(catalogue)) {
    const [lead, name] = translated.split(/(\{name\})$/);
    if (name ? lead && text.startsWith(lead) : text === lead)
      return english.replace("{name}", text.slice(lead.length));
  }
  return text;
}

/**
 * For a format with few letters: what can stand for each name, and the English of any other text.
 * @type {(scene: Scene) => (text: string) => string}
 */
export function standIns(scene) {
  const known = new Map([
    ...columnNames(scene).map((name, i) => /** @type {const} */ ([name, numbered("x", i + 1)])),
    ...classNames(scene).map((name, y) => /** @type {const} */ ([name, COLOURS[y]])),
  ]);
  return (text) => {
    // One class's column has its name in brackets.
    const [, heading, name] = text.match(/^(.+?) \((.*)\)$/s) ?? [];
    const ofOne = known.has(name) ? `${inEnglish(heading)} (${known.get(name)})` : null;
    return known.get(text) ?? ofOne ?? inEnglish(text);
  };
}

/**
 * The columns that say what a point is and what a model makes of it.
 * @type {(scene: Scene, labels: Labels) => {headings: string[], cells: (model: Classifier, point: Point) => unknown[]}}
 */
function outcomeColumns(scene, labels) {
  const names = classNames(scene);
  if (hasManyClasses(scene.settings)) {
    const scores = classesUpTo(names.length).map((y) => ofClass(_("Score"), y));
    return {
      headings: [_("Class"), "y", ...scores, "ŷ", _("Predicted")],
      cells(model, { x, y }) {
        const own = /** @type {import("../../../models/classes/multiclass.js").Multiclass} */ (
          model
        );
        const [scores, guess] = [own.classScores(x).map((score) => toText(score)), own.classOf(x)];
        return [names[y], y, ...scores, guess < 0 ? "" : guess, names[guess] ?? ""];
      },
    };
  }
  /** @type {(y: number) => string} */
  const label = (y) => (y < 0 ? "" : labelText(y, labels).replace("−", "-"));
  return {
    headings: [_("Class"), "y", _("Score"), "ŷ"],
    cells: (model, { x, y }) => [
      names[y],
      label(y),
      toText(model.score(x)),
      label(model.classOf(x)),
    ],
  };
}

/** @type {(run: Timeline, target: import("../../../state/run/moment.js").Target, signal: AbortSignal) => Promise<import("../../../state/run/moment.js").Moment>} */
async function reach(run, target, signal) {
  for (;;) {
    const found = locate(run, target);
    if (typeof found !== "number") return found;
    const revision = run.revision.value;
    run.fetchAround(found, READING_PACE);
    await waitFor(() => run.revision.value > revision, run, signal);
  }
}

/**
 * A row for each point examined, or for each update, from the run's start.
 * @param {Scene} scene
 * @param {{byPoint: boolean, labels: Labels}} how
 * @param {AbortSignal} signal
 * @returns {Promise<{rows: string[][], isWhole: boolean}>}
 */
export async function stepRows(scene, { byPoint, labels }, signal) {
  const run = new Timeline(scene);
  const { record } = presenterOf(scene.settings);
  const isOnline = scene.settings.rule === "online";
  const hasPoint = byPoint || isOnline;
  // What the model sees in the columns' place, which is what a score is made of.
  const { settings } = run.start.model;
  const symbols = seesColumns(settings) ? [] : featureNames(settings);
  const derived = [...symbols.keys()].filter((i) => !/^x[₁₂]$/.test(symbols[i]));
  const outcome = outcomeColumns(scene, labels);
  const about = hasPoint
    ? [_("Point"), ...columnNames(scene), ...derived.map((i) => symbols[i]), ...outcome.headings]
    : [_("Wrong after")];
  const sizes = sizeColumns(settings).map(({ name, y }) =>
    y === undefined ? name : ofClass(name, y),
  );
  const working = workingColumns(scene.settings, hasPoint);
  const rows = [
    [
      _("Epoch"),
      _("Updates"),
      ...about,
      ...working.map(({ heading }) => heading),
      ...sizes,
      ...record(run.start.model, null).map(([name]) => name),
    ],
  ];
  const most = Math.min(MOST_STEPS, Math.floor(MOST_CELLS / rows[0].length));
  try {
    for (let count = 1; ; count++) {
      const step = run.start.step + count;
      const at = await reach(run, byPoint ? { visits: count } : { step, visit: 0 }, signal);
      const hasEnded = byPoint ? at.visits < count : at.step < step;
      if (hasEnded || count > most) return { rows, isWhole: hasEnded };
      const update = updateMadeAt(at);
      const index = update && isOnline ? update.causes[0] : examinedAt(run, at.visits);
      const [{ x }, scorer] = [scene.points[index], update?.before ?? at.model];
      const inputs = derived.length ? scorer.exactInputs(x) : [];
      const seen = [
        index + 1,
        ...x,
        ...derived.map((i) => toText(inputs[i])),
        ...outcome.cells(scorer, scene.points[index]),
      ];
      const worked = working
        .map(({ of }) => of(scorer, scene.points[index], update) ?? "")
        .map((value) => (typeof value === "object" ? toText(value) : value));
      const learned = record(at.model, hasPoint ? index : null, update?.metrics).map(
        ([, value]) => value,
      );
      rows.push(
        [
          at.epoch,
          at.step,
          ...(hasPoint ? seen : [update?.metrics.errors]),
          ...worked,
          ...sizeValues(settings, update).map((size) => size ?? ""),
          ...learned,
        ].map(String),
      );
    }
  } finally {
    run.close();
  }
}
