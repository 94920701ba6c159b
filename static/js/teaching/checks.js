/** Whether the playground is in the state that a lesson's card asks for. */
import { analysis } from "../run/analysis.js";
import { atEnd, moment, scene } from "../run/player.js";
import { tally } from "../run/tally.js";
import { openTab } from "../views/models/looks.js";
import { isLifted } from "../views/plot/lift.js";
import { pixels } from "../views/tabs/draw.js";

/** @typedef {Record<string, unknown>} Check Each value is one to equal, or has a `min`. */

/** What a check can ask about, besides the settings. @type {Record<string, () => unknown>} */
const STATE = {
  status: () => moment.value.status,
  ended: () => atEnd.value,
  updates: () => moment.value.step,
  wrong: () => tally.value.training.wrong,
  points: () => scene.value.points.length,
  classes: () => scene.value.points.map(({ y }) => y).join(""),
  edited: () => scene.value.resume !== null,
  separable: () => analysis.value?.separable,
  tab: () => openTab.value,
  lifted: () => isLifted.value,
  drawn: () => pixels.value !== null,
};

/** @type {(check: Check) => boolean} */
export const holds = (check) =>
  Object.entries(check).every(([name, wanted]) => {
    const value = STATE[name] ? STATE[name]() : Reflect.get(scene.value.settings, name);
    const least = /** @type {{min?: number}} */ (wanted).min;
    return least === undefined ? String(value) === String(wanted) : value >= least;
  });
