/** The two ways in which an action changes the scene: the run learns on, or it starts over. */

import { batch, effect, signal } from "../../../vendor/signals.js";
import { _ } from "../../domain/i18n.js";
import { layersFit } from "../../domain/scene/scene.js";
import { notice, notify } from "../notices.js";
import { moment, moments, pause, scene, timeline } from "../run/player.js";
import { commit, past, undo } from "./history.js";

/**
 * Where the run stands, for an edited scene to learn on from. Compared runs start over instead.
 * @type {(points: Point[]) => Scene["resume"]}
 */
function resumePoint(points) {
  const { update, model, epoch, step } = moment.value;
  const { resume, pinned } = scene.value;
  if (pinned) return null;
  if (update) return { parameters: model.parameters(points), epochs: epoch, updates: step };
  return resume && { ...resume, parameters: timeline.value.start.model.parameters(points) };
}

/** @type {(settings: Settings | null) => boolean} */
export const isManual = (settings) => settings?.order === "manual";

/**
 * The scene with `changes`, for a new timeline. That starts with no picks, except that a pinned
 * run keeps its own while the points stay, and two manual runs share theirs.
 * @type {(changes: Partial<Scene>) => Scene}
 */
function changed(changes) {
  const next = { ...scene.value, ...changes };
  const layers = layersFit(next) ? next.settings.layers : null;
  const kept = (next.points === scene.value.points && next.pinned?.picks) || [];
  return {
    ...next,
    settings: { ...next.settings, layers, picks: isManual(next.settings) ? kept : [] },
    pinned: next.pinned && { ...next.pinned, picks: kept },
  };
}

/** @type {(changes: Partial<Scene>) => void} */
export const continueRun = (changes) =>
  commit(changed({ ...changes, resume: resumePoint(changes.points ?? scene.value.points) }));

/** In a lesson a setting is changed to see what it does to the whole run, so the run starts over. */
export const restartsOnChange = signal(false);

/** Says what was discarded, until the next change or step. @param {string} text */
export function offerUndo(text) {
  notify(text, { action: { label: _("Undo that"), run: undo } });
  const [own, stack, { visits }] = [notice.value, past.value, moment.value];
  const stop = effect(() => {
    if (notice.value === own && past.value === stack && moment.value.visits <= visits) return;
    if (notice.value === own) notice.value = null;
    queueMicrotask(stop);
  });
}

export const hasRun = () =>
  Boolean(scene.value.resume) || moments.value.some(({ visits }) => visits);

/** @type {(changes: Partial<Scene>, how?: Omit<NonNullable<Parameters<typeof commit>[1]>, "at">) => void} */
export function restartRun(changes, how) {
  const [{ points, source }, hadRun] = [scene.value, hasRun()];
  batch(() => {
    pause();
    commit(changed({ ...changes, resume: null }), how);
  });
  if (how?.box && !source && points.length) offerUndo(_("Your points were taken off the plot."));
  else if (hadRun && !restartsOnChange.value) offerUndo(_("The run has started over."));
}
