/** The plain address opens a calm screen. A few rarer controls wait for the first change. */

import { computed, signal } from "../../../vendor/signals.js";
import { scene } from "../run/player.js";

/** The scene that the plain address gave, if that is how the page was opened. */
export const openingScene = signal(/** @type {Scene | null} */ (null));

export const isUntouched = computed(() => scene.value === openingScene.value);
