/** Where each point goes on the plot. Two columns are the plane itself, and columns.js projects any other number. */

import { computed } from "../../../../vendor/signals.js";
import { columnNames } from "../../../domain/scene/symbols.js";
import { scene, scenePoints, setup } from "../../../state/run/player.js";
import { deferred } from "../../../state/screen/deferred.js";

export const isProjected = computed(() => setup.value.width !== 2);

const projection = computed(() => (isProjected.value ? deferred.value?.projection : undefined));

export const showsDistance = computed(() => projection.value?.showsDistance.value ?? false);
export const showsSlice = computed(() => setup.value.width > 2 && !showsDistance.value);

export const axisNames = computed(
  () => projection.value?.axisNames.value ?? columnNames(scene.value),
);

export const places = computed(
  () => projection.value?.places.value ?? scenePoints.value.map(({ x }) => x),
);

/** A box around the places. Null for the plane itself. */
export const frame = computed(() => projection.value?.frame.value ?? null);

/**
 * A classifier as the plot's axes see it, or null if they cannot show it.
 * @type {(whole: Classifier | null | undefined) => Classifier | null | undefined}
 */
export const onPlot = (whole) =>
  whole && projection.value ? projection.value.onPlot(whole) : whole;
