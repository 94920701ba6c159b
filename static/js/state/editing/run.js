/** Changing the run itself: its picks, its pinned twin, and Reset. */

import { batch } from "../../../vendor/signals.js";
import { _ } from "../../domain/i18n.js";
import { areSame } from "../../domain/scene/settings.js";
import { notify } from "../notices.js";
import { moments, pause, scene, stepOnTo, timeline, waiting } from "../run/player.js";
import { isManual, offerUndo, restartRun } from "./changes.js";
import { commit, temporary } from "./history.js";

/**
 * Under `order: manual`, learns from this point next. Picks after the moment on show are dropped.
 * @type {(index: number) => void}
 */
export function pickPoint(index) {
  const { settings, pinned } = scene.value;
  const row = timeline.value.indices.indexOf(index);
  if (row < 0) return notify(_("Test points are never learned from."));
  const going = moments.value.filter(
    ({ status }, run) => status === "running" && isManual(run ? pinned : settings),
  );
  if (!going.length) return notify(_("No point is wrong, so the run has ended."));
  const made = waiting.value.length ? undefined : Math.max(...going.map(({ visits }) => visits));
  const picks = [...settings.picks.slice(0, made), row];
  const next = {
    settings: { ...settings, picks },
    pinned: pinned && isManual(pinned) ? { ...pinned, picks } : pinned,
  };
  batch(() => {
    commit({ ...scene.value, ...next }, { at: moments.value });
    stepOnTo(picks.length);
  });
}

/**
 * Keeps the run as it is set now, to play beside the run with `changes`.
 * @type {(changes?: Partial<Settings>) => void}
 */
export function pin(changes) {
  const { settings, resume } = scene.value;
  // A ready pair differs in one thing, so an order that it has to change is changed for both.
  const order = changes?.order ?? settings.order;
  const picks = resume || order !== settings.order ? [] : settings.picks;
  const pinned = { ...settings, order, picks };
  // A dragged start is pinned with the rest, so Reset leaves it alone until the comparison ends.
  const beforeComparing = { settings, beforeDrag: temporary.value.beforeDrag };
  restartRun(
    { pinned, settings: { ...settings, ...changes } },
    { temporary: { beforeComparing, beforeDrag: null } },
  );
}

/** Goes back to the settings that the user had before comparing. In a link, those are the pinned ones. */
export function unpin() {
  const { settings, pinned } = scene.value;
  const { settings: own, beforeDrag } = temporary.value.beforeComparing ?? {
    settings: pinned ?? settings,
    beforeDrag: null,
  };
  const run = [settings, pinned].findIndex(
    (each) => each && areSame({ ...each, picks: [] }, { ...own, picks: [] }),
  );
  const how = { temporary: { beforeComparing: null, beforeDrag } };
  const next = { ...scene.value, settings: (run && pinned) || settings, pinned: null };
  if (run < 0) restartRun({ settings: own, pinned: null }, how);
  else commit(next, { ...how, at: [moments.value[run]] });
  if (run) offerUndo(_("The settings from before the comparison are back."));
}

/** Also puts back a start that was dragged. Like any change, it can be undone. */
export function reset() {
  const [{ resume, settings }, { beforeDrag }] = [scene.value, temporary.value];
  const hasMoved = waiting.value.length || moments.value.some(({ visits }) => visits);
  pause();
  if (resume || beforeDrag || settings.picks.length) {
    restartRun({ settings: { ...settings, ...beforeDrag } }, { temporary: { beforeDrag: null } });
  } else if (hasMoved) {
    commit(scene.value);
  }
}
