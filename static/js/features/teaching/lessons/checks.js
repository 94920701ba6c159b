/** Whether the playground is in the state that a lesson's card asks for. */

import { analysis } from "../../../state/run/analysis.js";
import { errorCounts } from "../../../state/run/error-counts.js";
import { atEnd, moment, scene } from "../../../state/run/player.js";
import { preview } from "../../../state/run/projector.js";
import { chosen } from "../../../state/screen/diagram.js";
import { partToLink } from "../../../state/screen/panes.js";
import { pixels } from "../../explain/digit-pad/digit-pad.js";
import { margins } from "../../explain/losses/losses.js";
import { gate } from "../../explain/step-table/truth-table.js";
import { isLifted } from "../../plot/plane/lift.js";
import { openTab } from "../../tabs/open-tab.js";

/** @typedef {Record<string, unknown>} Check Each value is one to equal, or has a `min`. */

/** What a check can ask about, besides the settings. @type {Record<string, () => unknown>} */
const STATE = {
  status: () => moment.value.status,
  ended: () => atEnd.value,
  updates: () => moment.value.step,
  wrong: () => errorCounts.value.training.wrong,
  points: () => scene.value.points.length,
  classes: () => scene.value.points.map(({ y }) => y).join(""),
  gate: () => gate.value?.map((index) => scene.value.points[index].y).join(""),
  edited: () => scene.value.resume !== null,
  separable: () => analysis.value?.separable,
  farthest_right: () => Math.max(...margins.value),
  farthest_wrong: () => -Math.min(...margins.value),
  tab: () => openTab.value,
  lifted: () => isLifted.value,
  stage: () => (preview.value?.stage ?? -1) + 1,
  chosen: () => chosen.value && partToLink(chosen.value),
  drawn: () => pixels.value !== null,
};

/** @type {(check: Check) => boolean} */
export const holds = (check) =>
  Object.entries(check).every(([name, wanted]) => {
    const value = STATE[name] ? STATE[name]() : Reflect.get(scene.value.settings, name);
    const least = /** @type {{min?: number}} */ (wanted).min;
    return least === undefined ? String(value) === String(wanted) : value >= least;
  });
