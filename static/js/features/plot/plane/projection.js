/**
 * Where each point goes on the plot. Two columns are the plane itself. Any other number is shown by
 * the signed distance to the boundary, or as a slice through two chosen columns.
 */

import { computed } from "../../../../vendor/signals.js";
import { Classifier, LinearModel } from "../../../domain/classifiers/classifier.js";
import { _ } from "../../../domain/i18n.js";
import { memoize } from "../../../domain/memoize.js";
import { principalComponent } from "../../../domain/numbers/principal-component.js";
import { rangesOf } from "../../../domain/numbers/vectors.js";
import { stretchedAround } from "../../../domain/scene/box.js";
import { standardised } from "../../../domain/scene/features.js";
import { flattened, scalingOf } from "../../../domain/scene/setup.js";
import { columnNames } from "../../../domain/scene/symbols.js";
import { scene, scenePoints, setup, timeline } from "../../../state/run/player.js";
import { drawnModel } from "../../../state/run/tween.js";
import { axes } from "../../../state/screen/view.js";

const width = computed(() => setup.value.width);
const scaling = computed(() => setup.value.scaling);

export const isProjected = computed(() => width.value !== 2);

/** The column along each axis, from 0, or −1 for the distance and the spread. */
export const chosenAxes = computed(() => {
  const [across, up] = axes.value.map((column) => (column > width.value ? -1 : column - 1));
  if (width.value === 1) return [across, -1];
  return across >= 0 && (up < 0 || up === across) ? [across, Number(!across)] : [across, up];
});

export const showsDistance = computed(() => isProjected.value && chosenAxes.value[0] < 0);
export const showsSlice = computed(() => width.value > 2 && !showsDistance.value);

/** What the axes show where they show no column. */
export const usualAxisNames = computed(() => [
  timeline.value.start.model.line ? _("distance to the boundary") : _("score"),
  width.value === 1 ? _("row") : _("spread of the points"),
]);

export const axisNames = computed(() => {
  const names = columnNames(scene.value);
  return isProjected.value
    ? chosenAxes.value.map((column, axis) => names[column] ?? usualAxisNames.value[axis])
    : names;
});

const spread = computed(() =>
  width.value === 1
    ? scenePoints.value.map((_point, index) => index + 1)
    : principalComponent(
        scenePoints.value.map(({ x }) => standardised(x, scaling.value, false)),
        scenePoints.value.map(({ y }) => y),
      ),
);

/** Only a flat boundary has a distance in closed form. Any other is shown by the score. */
const distances = computed(() => {
  const { line } = drawnModel.value;
  const length = line ? Math.hypot(...line.weights) : 1;
  return Array.from((line ?? drawnModel.value).estimates(scenePoints.value), (score) =>
    length ? score / length : 0,
  );
});

export const places = computed(() => {
  if (!isProjected.value) return scenePoints.value.map(({ x }) => x);
  const [across, up] = chosenAxes.value;
  return scenePoints.value.map(({ x }, index) => [
    x[across] ?? distances.value[index],
    x[up] ?? spread.value[index],
  ]);
});

/** A box around the places, with the boundary in its middle. Null for the plane itself. */
export const frame = computed(() => {
  if (!isProjected.value) return null;
  const [across, up] = rangesOf(places.value);
  const reach = Math.max(-across[0], across[1]);
  return stretchedAround([showsDistance.value ? [-reach, reach] : across, up]);
});

/** A classifier along two columns, with the others held still. */
class Slice extends Classifier {
  /**
   * @param {Classifier} whole
   * @param {number[]} columns
   * @param {number[]} rest A value for every column.
   */
  constructor(whole, columns, rest) {
    super(flattened(whole.settings), whole.bias);
    this.whole = whole.line ?? whole;
    this.columns = columns;
    this.rest = rest;
  }

  /** @param {number[]} place */
  estimate(place) {
    return this.whole.estimate(
      this.rest.map((value, column) => place[this.columns.indexOf(column)] ?? value),
    );
  }
}

/** @type {(whole: Classifier, columns: number[], rest: number[]) => Classifier} */
const sliceOf = memoize(8, (whole, columns, rest) => new Slice(whole, columns, rest));

/**
 * A classifier as the plot's axes see it. Distances are to one boundary, so they can show no other.
 * @type {(whole: Classifier | null | undefined) => Classifier | null | undefined}
 */
export function onPlot(whole) {
  if (!whole || !isProjected.value) return whole;
  if (!showsDistance.value)
    return sliceOf(whole, chosenAxes.value, scalingOf(scenePoints.value, width.value).mean);
  if (whole !== drawnModel.value) return null;
  const length = whole.line ? Math.hypot(...whole.line.weights) : 1;
  return new LinearModel(flattened(whole.settings), {
    weights: [length, 0],
    bias: length ? 0 : whole.bias,
  });
}
