/** The models that have loaded. models/others.js lists all but the perceptron. */

import { computed } from "../../vendor/signals.js";
import { hasManyClasses } from "../domain/scene/classes.js";
import { scene } from "../state/run/player.js";
import { deferred } from "../state/screen/deferred.js";
import { opening } from "./perceptron/opening.js";

export const PRESENTERS =
  /** @type {Record<Settings["model"], import("./shared/presenter.js").Presenter<any>>} */ (
    /** @type {unknown} */ ({ perceptron: opening })
  );

/** The same for three classes or more. */
export const MANY_PRESENTERS = /** @type {typeof PRESENTERS} */ ({});

/** @param {Settings} settings */
export function presenterOf(settings) {
  const own = (hasManyClasses(settings) ? MANY_PRESENTERS : PRESENTERS)[settings.model];
  return own?.variant?.(settings) ?? own;
}

export const presenter = computed(() => {
  // The perceptron's presenter is completed along with the deferred parts.
  deferred.value;
  return presenterOf(scene.value.settings);
});
