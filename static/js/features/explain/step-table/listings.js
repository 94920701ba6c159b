/** What the Table tab can list: a row for each point examined, update, epoch or point. */

import { countErrors } from "../../../domain/classifiers/error-counts.js";
import { _ } from "../../../domain/i18n.js";
import { decimal, multiply } from "../../../domain/numbers/decimal.js";
import {
  formatBriefly,
  formatNumber,
  formatOpening,
  formatVector,
} from "../../../domain/numbers/format.js";
import { hasManyClasses } from "../../../domain/scene/classes.js";
import { ruleOf, stepVaries } from "../../../domain/scene/settings.js";
import { labelText } from "../../../domain/scene/symbols.js";
import { classCell } from "../../../models/classes/phrases.js";
import { presenter } from "../../../models/presenters.js";
import { sizeColumns, sizeValues } from "../../../models/step-size/columns.js";
import { examinedAt, locate, updateMadeAt } from "../../../state/run/moment.js";

import { setup } from "../../../state/run/player.js";

import { classColumns, classesCell } from "./class-columns.js";
import { workingColumns } from "./working.js";

/** @import { Cell } from "../../../models/shared/presenter.js" */
/** @import { Update } from "../../../state/run/update.js" */
/** @import { Moment, Target } from "../../../state/run/moment.js" */
/** @import { Timeline } from "../../../state/run/timeline.js" */

/**
 * @typedef {object} Row
 * @property {Cell[]} cells
 * @property {number | null} point
 * @property {boolean} strong Whether the weights changed.
 * @property {Target} [target] Where a click on it leads.
 * @property {() => void} [choose] What a click on it does instead.
 *
 * @typedef {object} Listing
 * @property {Cell[]} headings
 * @property {number} count
 * @property {number} current The row of the step on show.
 * @property {number} reached How many rows the run has come to.
 * @property {(index: number) => Row | number} row A number is an update that must be fetched first.
 *
 * @typedef {(timeline: Timeline, moment: Moment, labels: Labels) => Listing} BuildListing
 */

const MOST_JOINED = 8;

/** A point with more columns goes by its number. */
const MOST_COLUMNS = 3;

/** @type {(timeline: Timeline, byPoint: boolean) => Cell[]} */
const parameterHeadings = ({ start: { model } }, byPoint) => [
  ...sizeColumns(model.settings).map(({ name, y }) =>
    y === undefined ? name : classCell(y, name),
  ),
  ...presenter.value.columns(model, byPoint),
];

/** @type {(model: Classifier, point: number | null, update: Update | null) => Cell[]} */
const parameterCells = (model, point, update) => [
  ...sizeValues(model.settings, update).map((size) => (size === null ? "" : formatBriefly(size))),
  ...presenter.value.cells(model, point, update?.metrics),
];

/** @type {(timeline: Timeline, hasPoint: boolean) => string[]} */
const workingHeadings = ({ scene }, hasPoint) =>
  workingColumns(scene.settings, hasPoint).map(({ heading }) => heading);

/** @type {(scene: Scene, index: number | null, model: Classifier, update: Update | null) => string[]} */
const workingCells = ({ settings, points }, index, model, update) =>
  workingColumns(settings, index !== null)
    .map(({ of }) => of(model, points[index ?? 0], update))
    .map((value) => (value === null ? "" : formatBriefly(value)));

/** Of two classes. −1 is undecided. @type {(y: number, labels: Labels) => string} */
const classText = (y, labels) => (y < 0 ? "·" : labelText(y, labels));

/** @type {(timeline: Timeline) => Cell[]} */
function pointHeadings(timeline) {
  const { settings } = timeline.start.model;
  const outcome = hasManyClasses(settings)
    ? classColumns.headings(settings)
    : [_("Score"), "ŷ", "y"];
  return [
    _("Point"),
    ...outcome,
    ...workingHeadings(timeline, true),
    ...parameterHeadings(timeline, true),
  ];
}

/** @type {(timeline: Timeline, index: number, model: Classifier, update: Update | null, labels: Labels) => Cell[]} */
function pointCells({ scene }, index, model, update, labels) {
  const { x, y } = scene.points[index];
  const outcome = hasManyClasses(model.settings)
    ? classColumns.cells(model, scene.points[index], update)
    : [formatBriefly(model.score(x)), classText(model.classOf(x), labels), labelText(y, labels)];
  return [
    x.length > MOST_COLUMNS ? `#${index + 1}` : formatVector(x, formatBriefly),
    ...outcome,
    ...workingCells(scene, index, model, update),
  ];
}

/** @type {(moment: Moment) => number} */
const visitOnShow = (moment) => updateMadeAt(moment)?.visits ?? moment.visits;

/** @type {BuildListing} */
export const everyPoint = (timeline, moment, labels) => ({
  headings: [_("Ep."), ...pointHeadings(timeline)],
  count: timeline.frontier.visits,
  current: visitOnShow(moment) - 1,
  reached: moment.visits,
  row(index) {
    const target = { visits: index + 1 };
    const at = locate(timeline, target);
    if (typeof at === "number") return at;
    const update = updateMadeAt(at);
    const point =
      update && timeline.scene.settings.rule === "online"
        ? update.causes[0]
        : examinedAt(timeline, at.visits);
    const seen = pointCells(timeline, point, update?.before ?? at.model, update, labels);
    return {
      cells: [String(at.epoch), ...seen, ...parameterCells(at.model, point, update)],
      point,
      strong: !!update,
      target,
    };
  },
});

/** @type {BuildListing} */
export const everyUpdate = (timeline, { step }, labels) => ({
  headings: [_("No."), ...pointHeadings(timeline)],
  count: timeline.frontier.step - timeline.start.step,
  current: step - timeline.start.step - 1,
  reached: step - timeline.start.step,
  row(index) {
    const target = { step: timeline.start.step + index + 1, visit: null };
    const update = timeline.update(target.step);
    if (!update) return target.step;
    const [point] = update.causes;
    const seen = pointCells(timeline, point, update.before, update, labels);
    return {
      cells: [String(target.step), ...seen, ...parameterCells(update.after, point, update)],
      point,
      strong: true,
      target,
    };
  },
});

/** @type {BuildListing} */
export function everyEpoch(timeline, moment, labels) {
  const { scene, indices, frontier } = timeline;
  const size = indices.length || 1;
  const points = size > MOST_JOINED ? null : indices.map((index) => scene.points[index]);
  const isMany = hasManyClasses(scene.settings);
  /** @type {(classes: number[]) => Cell} */
  const joined = (classes) =>
    isMany ? classesCell(classes) : classes.map((y) => classText(y, labels)[0]).join("");
  return {
    headings: [
      _("Epoch"),
      ...(points ? [...(isMany ? [] : [_("Scores")]), "ŷ", "y"] : [_("Mistakes")]),
      ...workingHeadings(timeline, false),
      ...parameterHeadings(timeline, false),
    ],
    count: Math.floor(frontier.visits / size),
    current: Math.ceil(visitOnShow(moment) / size) - 1,
    reached: Math.floor(moment.visits / size),
    row(index) {
      const target = { visits: (index + 1) * size };
      const at = locate(timeline, target);
      if (typeof at === "number") return at;
      const update = updateMadeAt(at);
      const model = update?.before ?? at.model;
      const seen = points
        ? [
            ...(isMany ? [] : [points.map(({ x }) => formatBriefly(model.score(x))).join(", ")]),
            joined(points.map(({ x }) => model.classOf(x))),
            joined(points.map(({ y }) => y)),
          ]
        : [
            String(
              index
                ? timeline.metrics.series.errors.at(index - 1)
                : countErrors(scene.points, model).training.wrong,
            ),
          ];
      const cells = [
        String(at.epoch),
        ...seen,
        ...workingCells(scene, null, model, update),
        ...parameterCells(at.model, null, update),
      ];
      return { cells, point: null, strong: !!update, target };
    },
  };
}

/** @type {BuildListing} */
export function updateCounts(timeline, moment, labels) {
  const { scene, indices } = timeline;
  const counts = timeline.counts(moment.step);
  return {
    headings: [
      _("No."),
      _("Point"),
      "y",
      _("Updates caused"),
      ...(countsAreAlpha() ? ["α = n·η"] : []),
    ],
    count: indices.length,
    current: indices.indexOf(moment.passed ?? moment.update?.causes[0] ?? -1),
    reached: indices.length,
    row(index) {
      if (!counts) return moment.step;
      const point = indices[index];
      const { x, y } = scene.points[point];
      const cells = [
        String(point + 1),
        formatOpening(x),
        hasManyClasses(scene.settings) ? classesCell([y]) : labelText(y, labels),
        String(counts[point]),
        ...(countsAreAlpha() ? [alphaText(counts[point], scene.settings)] : []),
      ];
      return { cells, point, strong: counts[point] > 0 };
    },
  };
}

/** A kernel's α are its parameters, and where steps differ in size α is no multiple of a count. */
export const countsAreAlpha = () =>
  !presenter.value.markerScales &&
  !stepVaries(setup.value) &&
  ruleOf(setup.value).coefficient === "perceptron";

/** The dual form's α, for a point that has caused this many updates. @type {(count: number, settings: Settings) => string} */
export const alphaText = (count, { learning_rate }) =>
  formatNumber(multiply(decimal(count), decimal(learning_rate ?? 0)));
