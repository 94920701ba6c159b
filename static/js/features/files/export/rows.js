/** The points and the steps as rows of text, with every digit. */

import { catalogue } from "../../../domain/catalogue.js";
import { _ } from "../../../domain/i18n.js";
import { toText } from "../../../domain/numbers/decimal.js";
import { NO_NAMES } from "../../../domain/scene/scene.js";
import { seesColumns } from "../../../domain/scene/setup.js";
import {
  classNames,
  columnNames,
  featureNames,
  labelText,
  numbered,
} from "../../../domain/scene/symbols.js";
import { PRESENTERS } from "../../../models/presenters.js";
import { examinedAt, locate, updateMadeAt } from "../../../state/run/moment.js";
import { Timeline } from "../../../state/run/timeline.js";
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
      classes[y],
      NO_NAMES.classes[y],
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
    ...classNames(scene).map((name, y) => /** @type {const} */ ([name, NO_NAMES.classes[y]])),
  ]);
  return (text) => known.get(text) ?? inEnglish(text);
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
  const { record } = PRESENTERS[scene.settings.model];
  const isOnline = scene.settings.rule === "online";
  const hasPoint = byPoint || isOnline;
  // What the model sees in the columns' place, which is what a score is made of.
  const { settings } = run.start.model;
  const symbols = seesColumns(settings) ? [] : featureNames(settings);
  const derived = [...symbols.keys()].filter((i) => !/^x[₁₂]$/.test(symbols[i]));
  const about = hasPoint
    ? [
        _("Point"),
        ...columnNames(scene),
        ...derived.map((i) => symbols[i]),
        _("Class"),
        "y",
        _("Score"),
        "ŷ",
      ]
    : [_("Wrong after")];
  const rows = [
    [_("Epoch"), _("Updates"), ...about, ...record(run.start.model, null).map(([name]) => name)],
  ];
  const most = Math.min(MOST_STEPS, Math.floor(MOST_CELLS / rows[0].length));
  /** @type {(y: number) => string} */
  const label = (y) => labelText(y, labels).replace("−", "-");
  try {
    for (let count = 1; ; count++) {
      const step = run.start.step + count;
      const at = await reach(run, byPoint ? { visits: count } : { step, visit: 0 }, signal);
      const hasEnded = byPoint ? at.visits < count : at.step < step;
      if (hasEnded || count > most) return { rows, isWhole: hasEnded };
      const update = updateMadeAt(at);
      const index = update && isOnline ? update.causes[0] : examinedAt(run, at.visits);
      const [{ x, y }, scorer] = [scene.points[index], update?.before ?? at.model];
      const [side, inputs] = [scorer.predict(x), derived.length ? scorer.exactInputs(x) : []];
      const seen = [
        index + 1,
        ...x,
        ...derived.map((i) => toText(inputs[i])),
        classNames(scene)[y],
        label(y),
        toText(scorer.score(x)),
        side ? label(Number(side > 0)) : "",
      ];
      const learned = record(at.model, hasPoint ? index : null, update?.metrics).map(
        ([, value]) => value,
      );
      rows.push(
        [at.epoch, at.step, ...(hasPoint ? seen : [update?.metrics.errors]), ...learned].map(
          String,
        ),
      );
    }
  } finally {
    run.close();
  }
}
