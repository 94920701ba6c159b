/** The error counts at the moment on show. */

import { computed } from "../../../vendor/signals.js";
import { countErrors } from "../../domain/classifiers/error-counts.js";
import { moment, scene } from "./player.js";

const model = computed(() => moment.value.model);

export const errorCounts = computed(() => countErrors(scene.value.points, model.value));

/** Null unless the model keeps a second line. */
export const keptErrorCounts = computed(
  () => model.value.kept && countErrors(scene.value.points, model.value.kept),
);
