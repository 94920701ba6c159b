/** The models that have loaded. models/others.js lists all but the perceptron. */

import { computed } from "../../vendor/signals.js";
import { scene } from "../state/run/player.js";
import { perceptron } from "./perceptron/presenter.js";

export const PRESENTERS =
  /** @type {Record<Settings["model"], import("./shared/presenter.js").Presenter<any>>} */ (
    /** @type {unknown} */ ({ perceptron })
  );

export const presenter = computed(() => PRESENTERS[scene.value.settings.model]);
