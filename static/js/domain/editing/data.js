/** Putting other points in the place of the scene's: a preset, a table, a link, or none. */

import { config } from "../config.js";
import { boxAround } from "../scene/box.js";
import { opensOnDiagram } from "../scene/display.js";
import { contentsOf, presetScene, widthOf } from "../scene/scene.js";
import { areSame } from "../scene/settings.js";
import { adopted, refitted, settingsFrom, without } from "./choices.js";
import { exampleOf, hasRun, restarted, workspaceOf } from "./workspace.js";

/** @import { Choices, Layer, Notation } from "./choices.js" */
/** @import { Action, Change, State, Workspace } from "./workspace.js" */

/** @typedef {Pick<Scene, "points" | "names" | "source">} Data */

/** @type {(state: State, data: Data) => Change["screen"]} */
export const framing = ({ workspace: { scene } }, { points, names }) => ({
  box: boxAround(points),
  ...(String(names?.columns) !== String(scene.names?.columns) && { axes: [0, 0] }),
});

/** Starts over on other points. @type {(state: State, data: Data, adapt: (choices: Choices) => Choices, endsComparison?: boolean) => Change} */
function replaced(state, { points, names, source }, adapt, endsComparison) {
  const { workspace } = state;
  const data = { points, names, source };
  const [pinned, beforeComparing] = [workspace.pinned, workspace.beforeComparing].map((each) =>
    each && !endsComparison ? adapt(each) : null,
  );
  const choices = adapt(workspace.choices);
  const change = restarted(state, { ...data, choices, pinned, beforeComparing, isEdited: false });
  // The second click of a double one would hide what the first has said, and spend an undo.
  const isOnShow =
    points.length === workspace.scene.points.length &&
    JSON.stringify(change.workspace.scene) === JSON.stringify(workspace.scene);
  const screen = { ...framing(state, data), diagram: opensOnDiagram(source) };
  return { ...(isOnShow && !hasRun(state) ? { workspace } : change), screen };
}

/** What the last points brought leaves, and what these bring takes its place. @type {(data: Data, example: Layer) => (choices: Choices) => Choices} */
const bringing = (data, example) => (choices) => {
  const user = without(choices.user, Object.keys(without(example, ["starts"])));
  return refitted(
    { ...choices, isWorkedExample: false, example, fitted: {}, user, dragged: {} },
    data,
  );
};

/** @returns {Action} */
export const clear = () => (state) => {
  const data = { points: [], names: null, source: null };
  return replaced(state, data, bringing(data, {}));
};

/** A worked example starts from the defaults, so that its numbers are its book's. @type {(name: string, drawn?: AnyDataset) => Action} */
export const loadPreset = (name, drawn) => (state) => {
  const [data, preset] = [presetScene(name, drawn), config().presets[name]];
  const bring = bringing(data, exampleOf(data));
  if (preset.recipe || !Object.keys(preset.settings).length) return replaced(state, data, bring);
  /** @param {Choices} choices */
  const worked = (choices) =>
    adopted({ ...bring(choices), isWorkedExample: true }, data.settings, data);
  return replaced(state, data, worked, true);
};

/** Another sample of the same preset. @type {(source: NonNullable<Scene["source"]>, drawn: AnyDataset) => Action} */
export const loadSample = (source, drawn) => (state) => {
  const data = { ...contentsOf(drawn), source: { ...source, target: drawn.target } };
  const hasSameColumns = widthOf(data) === widthOf(state.workspace.scene);
  return replaced(state, data, hasSameColumns ? (choices) => choices : bringing(data, {}));
};

/** @type {(table: Pick<Scene, "points" | "names">, standardise: boolean) => Action} */
export const importPoints = (table, standardise) => (state) => {
  const data = { ...table, source: null };
  const change = replaced(state, data, bringing(data, exampleOf(data, { standardise })));
  return { ...change, about: ["standardise"] };
};

/**
 * The change that opens a link. `kept` is what this browser knows of where its settings came from.
 * @type {(link: Link, habit: Notation, kept?: {example?: Partial<Settings>, origins?: Omit<Workspace, "scene">}) => Change}
 */
export function opening(link, habit, { example, origins } = {}) {
  const { scene, cursors, view: box, axes, lift, by, display: panes = {} } = link;
  const fits =
    origins && areSame({ ...scene.settings, picks: [] }, settingsFrom(origins.choices, scene));
  const workspace = fits
    ? { ...origins, scene, isEdited: false }
    : workspaceOf(link, habit, example);
  return { workspace, restarts: true, seek: cursors, screen: { box, axes, lift, by, panes } };
}
