/**
 * The projection of points with other than two columns: by the signed distance to the boundary, or
 * as a slice through two chosen columns. Many classes have no one boundary, and take discriminants.
 */

import { computed } from "../../../../vendor/signals.js";
import { Classifier, LinearModel } from "../../../domain/classifiers/classifier.js";
import { _ } from "../../../domain/i18n.js";
import { memoize } from "../../../domain/memoize.js";
import { discriminants } from "../../../domain/numbers/discriminants.js";
import { principalComponent } from "../../../domain/numbers/principal-component.js";
import { fitPlane } from "../../../domain/numbers/regression.js";
import { rangesOf } from "../../../domain/numbers/vectors.js";
import { stretchedAround } from "../../../domain/scene/box.js";
import { hasManyClasses } from "../../../domain/scene/classes.js";
import { arePlain, standardised } from "../../../domain/scene/features.js";
import { flattened } from "../../../domain/scene/setup.js";
import { columnNames } from "../../../domain/scene/symbols.js";
import { MANY_ROWS } from "../../../domain/slices.js";
import { Multiclass } from "../../../models/classes/multiclass.js";
import { replacements } from "../../../state/editing/history.js";
import { scene, scenePoints, setup, timeline } from "../../../state/run/player.js";
import { drawnModel } from "../../../state/run/tween.js";
import { axes } from "../../../state/screen/view.js";

const width = computed(() => setup.value.width);
const hasMany = computed(() => hasManyClasses(setup.value));
const givenNames = computed(() => scene.value.names);
const scaling = computed(() => setup.value.scaling);

/** The columns that the real sets are usually drawn on. */
const FAMILIAR = [
  ["petal length (cm)", "petal width (cm)"],
  ["body mass (g)", "bill depth (mm)"],
  ["mean radius", "mean texture"],
];
/** Two columns say too little of a wider table, and ones with fewer values would stack the points. */
const [MOST_COLUMNS, FEWEST_VALUES] = [32, 6];

/** Of many points, fits take about this many. */
const SAMPLED = 1000;

/** The golden ratio's steps fall in with no pattern in the rows. @type {(points: Point[]) => Point[]} */
const sampleOf = (points) =>
  points.length <= MANY_ROWS
    ? points
    : points.filter((_point, i) => (i * 0.618033988749895) % 1 < SAMPLED / points.length);

/** @type {(points: Point[], column: number) => number[]} */
const valuesOf = (points, column) => points.map(({ x }) => x[column]);

/**
 * The column that tells the classes apart best, and the one that adds most to it.
 * @type {(points: Point[], width: number) => number[] | null}
 */
function tellingColumns(points, width) {
  const columns = Array.from({ length: width }, (_none, column) => valuesOf(points, column));
  const varied = [...columns.keys()].filter((i) => new Set(columns[i]).size >= FEWEST_VALUES);
  if (varied.length < 2) return null;
  // Two classes need one indicator between them. More have one each, since their numbers mean nothing.
  const indicators = (hasMany.peek() ? [...new Set(points.map(({ y }) => y))] : [1]).map((own) =>
    points.map(({ y }) => Number(y === own)),
  );
  /** @type {(beside?: number) => number} */
  const best = (beside) => {
    const others = varied.filter((i) => i !== beside);
    const errors = others.map((i) =>
      indicators.reduce(
        (sum, classes) => sum + fitPlane(columns[beside ?? i], columns[i], classes).error,
        0,
      ),
    );
    return others[errors.indexOf(Math.min(...errors))];
  };
  const first = best();
  return [first, best(first)].sort((a, b) => a - b);
}

/** The two columns that a table opens on, if any. Edits leave them alone. */
export const usualColumns = computed(() => {
  replacements.value;
  if (width.value < 3 || width.value > MOST_COLUMNS) return null;
  const [points, names] = [scenePoints.peek(), givenNames.value];
  const familiar = FAMILIAR.map((pair) => pair.map((name) => names?.columns.indexOf(name) ?? -1));
  return (
    familiar.find((pair) => !pair.includes(-1)) ?? tellingColumns(sampleOf(points), width.value)
  );
});

/** The column along each axis, from 0, or −1 for the distance and the spread. */
export const chosenAxes = computed(() => {
  const [across, up] = axes.value.map((column) => (column > width.value ? -1 : column - 1));
  if (width.value === 1) return [hasMany.value ? 0 : across, -1];
  if (across < 0 && up < 0) return usualColumns.value ?? [across, up];
  return across >= 0 && (up < 0 || up === across) ? [across, Number(!across)] : [across, up];
});

const showsDistance = computed(() => chosenAxes.value[0] < 0);

/** Before there is a boundary, every distance to it would be 0. */
const isBlank = computed(() => drawnModel.value.line?.weights.some(Boolean) === false);

/** What the axes show where they show no column. */
export const usualAxisNames = computed(() => [
  hasMany.value
    ? _("discriminant {n}", { n: 1 })
    : timeline.value.start.model.line
      ? _("distance to the boundary")
      : _("score"),
  width.value === 1
    ? _("row")
    : hasMany.value
      ? _("discriminant {n}", { n: 2 })
      : _("spread of the points"),
]);

const axisNames = computed(() => {
  const names = columnNames(scene.value);
  const shown = chosenAxes.value.map((column, axis) => names[column] ?? usualAxisNames.value[axis]);
  return showsDistance.value && isBlank.value
    ? shown.with(0, _("from the red mean to the blue mean"))
    : shown;
});

const spread = computed(() =>
  (hasMany.value ? discriminants : principalComponent)(
    scenePoints.value.map(({ x }) => standardised(x, scaling.value, false)),
    scenePoints.value.map(({ y }) => y),
  ),
);

/** Only a flat boundary has a distance in closed form. Any other is shown by the score. */
const distances = computed(() => {
  if (isBlank.value || hasMany.value) return spread.value.map(([between]) => between);
  const { line } = drawnModel.value;
  const length = line ? Math.hypot(...line.weights) : 1;
  return Array.from(
    (line ?? drawnModel.value).estimates(scenePoints.value),
    (score) => (score - drawnModel.value.level) / length,
  );
});

const places = computed(() => {
  const [across, up] = chosenAxes.value;
  return scenePoints.value.map(({ x }, index) => [
    x[across] ?? distances.value[index],
    x[up] ?? (width.value === 1 ? index + 1 : spread.value[index][1]),
  ]);
});

/** A box around the places, with the boundary in its middle. */
const frame = computed(() => {
  const [across, up] = rangesOf(places.value);
  const reach = Math.max(-across[0], across[1]);
  return stretchedAround([showsDistance.value && !hasMany.value ? [-reach, reach] : across, up]);
});

/**
 * The whole point that a place on the plot stands for. The columns that are not shown are estimated
 * by least squares, so that the slice passes as near to the training points as a flat one can.
 */
const pointAt = computed(() => {
  const [columns, training] = [
    chosenAxes.value,
    sampleOf(scenePoints.value.filter(({ test }) => !test)),
  ];
  const [across, up] = columns.map((column) => valuesOf(training, column));
  const readers = Array.from({ length: width.value }, (_none, column) =>
    columns.includes(column)
      ? (/** @type {number[]} */ place) => place[columns.indexOf(column)]
      : fitPlane(across, up, valuesOf(training, column)).at,
  );
  return (/** @type {number[]} */ place) => readers.map((read) => read(place));
});

/** A classifier along two columns. */
class Slice extends Classifier {
  /**
   * @param {Classifier} whole
   * @param {(place: number[]) => number[]} pointAt
   */
  constructor(whole, pointAt) {
    super(flattened(whole.settings), whole.bias);
    this.level = whole.level;
    const sliced = whole.line ?? whole;
    this.estimate = (/** @type {number[]} */ place) => sliced.estimate(pointAt(place));
  }
}

/** The same for many classes. */
class ClassSlice extends Multiclass {
  #whole;

  /**
   * @param {Multiclass} whole
   * @param {(place: number[]) => number[]} pointAt
   */
  constructor(whole, pointAt) {
    super(whole.settings);
    this.#whole = whole;
    this.classEstimates = (/** @type {number[]} */ place) => whole.classEstimates(pointAt(place));
  }

  get classLines() {
    return this.#whole.classLines;
  }
}

/** @type {(whole: Classifier, pointAt: (place: number[]) => number[]) => Classifier} */
const sliceOf = memoize(8, (whole, pointAt) => {
  if (whole instanceof Multiclass) return new ClassSlice(whole, pointAt);
  const slice = new Slice(whole, pointAt);
  if (!whole.line || !arePlain(whole.settings.features)) return slice;
  // A flat boundary's slice is a line, which needs no tracing.
  const bias = slice.estimate([0, 0]);
  const weights = [slice.estimate([1, 0]) - bias, slice.estimate([0, 1]) - bias];
  return new LinearModel(slice.settings, { weights, bias, level: whole.level });
});

/**
 * A classifier as the plot's axes see it. Distances are to one boundary, so they can show no other.
 * @type {(whole: Classifier) => Classifier | null}
 */
function onPlot(whole) {
  if (!showsDistance.value) return sliceOf(whole, pointAt.value);
  if (whole !== drawnModel.value || hasMany.value) return null;
  const length = whole.line ? Math.hypot(...whole.line.weights) : 1;
  return new LinearModel(flattened(whole.settings), {
    weights: [length, 0],
    bias: length ? whole.level : whole.bias,
    level: whole.level,
  });
}

export const projection = { showsDistance, axisNames, places, frame, onPlot };
