/** Changing the run itself: its picks, its pinned twin, and Reset. */

import { UserError } from "../errors.js";
import { _ } from "../i18n.js";
import { trainingIndices } from "../scene/scene.js";
import { areSame } from "../scene/settings.js";
import { settingsFrom, withSettings } from "./choices.js";
import { isManual, restarted } from "./workspace.js";

/** @import { Action } from "./workspace.js" */

/** Under `order: manual`, learns from this point next. Picks after the moment on show are dropped. @type {(index: number) => Action} */
export const pickPoint =
  (index) =>
  ({ workspace, runs, isWaiting }) => {
    const { points, settings, pinned } = workspace.scene;
    const row = trainingIndices(points).indexOf(index);
    if (row < 0) throw new UserError(_("Test points are never learned from."));
    const going = runs.filter(
      ({ status }, i) => status === "running" && isManual(i ? pinned : settings),
    );
    if (!going.length)
      throw new UserError(_("The run has ended. Press Back or Reset to choose again."));
    const made = isWaiting ? undefined : Math.max(...going.map(({ visits }) => visits));
    const picks = [...settings.picks.slice(0, made), row];
    const other = pinned && isManual(pinned) ? { ...pinned, picks } : pinned;
    const scene = { ...workspace.scene, settings: { ...settings, picks }, pinned: other };
    return { workspace: { ...workspace, scene, isEdited: true }, keeps: [...runs.keys()] };
  };

/** Keeps the run as it is set now, to play beside the run with `changes`. @type {(changes?: Partial<Settings>) => Action} */
export const pin =
  (changes = {}) =>
  (state) => {
    const { choices: beforeComparing, scene } = state.workspace;
    const { dragged, user } = beforeComparing;
    // A dragged start is pinned with the rest, so Reset leaves it alone until the comparison ends.
    const starts = { ...user.starts, ...dragged.starts };
    const both = { ...beforeComparing, user: { ...user, starts }, dragged: {} };
    const choices = withSettings(both, "user", changes, scene);
    // A ready pair differs in one thing, so an order that it has to change is changed for both.
    const { order } = settingsFrom(choices, scene);
    const pinned =
      order === scene.settings.order ? both : withSettings(both, "user", { order }, scene);
    return restarted(state, { choices, pinned, beforeComparing });
  };

/** Goes back to the settings that the user had before comparing. In a link, those are the pinned ones. @returns {Action} */
export const unpin = () => (state) => {
  const { scene, pinned, beforeComparing } = state.workspace;
  const choices = beforeComparing ?? pinned;
  if (!choices) return null;
  const own = settingsFrom(choices, scene);
  const both = [scene.settings, scene.pinned ?? own];
  const run = both.findIndex((settings) => areSame({ ...settings, picks: [] }, own));
  const change = restarted(state, { choices, pinned: null, beforeComparing: null });
  const told = run
    ? {
        note: _("The settings from before the comparison are back."),
        about: ["settings", "comparison", "run"],
      }
    : { about: ["comparison"] };
  if (run < 0) return { ...change, ...told };
  const workspace = { ...change.workspace, scene: { ...scene, settings: both[run], pinned: null } };
  return { workspace, keeps: [run], ...told };
};

/** Also puts back a start that was dragged. @returns {Action} */
export const reset = () => (state) => {
  const { workspace, runs, isWaiting } = state;
  const { scene, choices } = workspace;
  if (scene.resume || choices.dragged.starts || scene.settings.picks.length)
    return restarted(state, { choices: { ...choices, dragged: {} } });
  const hasMoved = isWaiting || runs.some(({ visits }) => visits);
  return hasMoved ? { workspace, restarts: true, about: ["run"] } : null;
};
