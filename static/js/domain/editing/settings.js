/** Changing the settings, the start, the textbook and the notation. */

import { carriesOver } from "../classifiers/model-types.js";
import { areSame, defaultsFor, differences, ruleOf } from "../scene/settings.js";
import { bookSettings } from "../scene/textbooks.js";
import { settingsFrom, without, withSettings } from "./choices.js";
import { changed, continued, restarted } from "./workspace.js";

/** @import { Choices, Notation } from "./choices.js" */
/** @import { Action, Change, State } from "./workspace.js" */

/** @type {(state: State, changes: Partial<Settings>) => Choices} */
const own = ({ workspace: { choices, scene } }, changes) =>
  withSettings(choices, "user", changes, scene);

/** @param {string[]} names */
const areLimits = (names) => names.every((name) => ["max_epochs", "max_updates"].includes(name));

/**
 * Takes other choices. The run stays, learns on or starts over, by what they change.
 * @type {(state: State, choices: Choices, about: string[], restarts?: boolean) => Change | null}
 */
function choose(state, choices, about, restarts = false) {
  const { workspace, runs, isLesson } = state;
  const { settings: was, resume } = workspace.scene;
  const settings = { ...settingsFrom(choices, workspace.scene), picks: was.picks };
  if (areSame(settings, was)) {
    if (JSON.stringify(choices) === JSON.stringify(workspace.choices)) return null;
    return { workspace: { ...workspace, choices }, keeps: [...runs.keys()], about };
  }
  const isLimit = areLimits(Object.keys(differences(settings, was)));
  const [{ status }] = runs;
  if (restarts || isLesson || !carriesOver(was, settings))
    return restarted(state, { choices }, about);
  if (isLimit && status !== "converged") {
    const { max_epochs, max_updates } = settings;
    if (resume && (resume.epochs >= max_epochs || resume.updates >= (max_updates ?? Infinity)))
      return restarted(state, { choices }, about);
    // Another limit only makes the same run longer or shorter, so it is shown at the same place.
    const next = { ...changed(workspace, { choices }), scene: { ...workspace.scene, settings } };
    return {
      workspace: next,
      seek: runs.map(({ visits }) => ({ visits })),
      about: [...about, "run"],
    };
  }
  return (status === "running" ? continued : restarted)(state, { choices }, about);
}

/** @type {(changes: Partial<Settings>) => Action} */
export const changeSettings = (changes) => (state) =>
  choose(state, own(state, changes), Object.keys(changes));

/** @type {(name: keyof Settings) => Action} */
export const resetSetting = (name) => (state) =>
  changeSettings({ [name]: defaultsFor(state.workspace.scene.settings.model)[name] })(state);

/** `changes` are what the model needs in order to be of use. @type {(model: Settings["model"], changes?: Partial<Settings>) => Action} */
export const chooseModel = (model, changes) => (state) => {
  const choices = own(state, { model, ...changes });
  const settings = settingsFrom(choices, state.workspace.scene);
  // A network that cannot learn is only worth going back to if it has been wired.
  const isIdle = ruleOf(settings).stop === "at_once" && !settings.layers;
  const mended = { ...choices, user: without(choices.user, isIdle ? ["activation"] : []) };
  return choose(state, mended, ["model"]);
};

/** A new start can only be seen from the start. @type {(changes: Partial<Settings>) => Action} */
export const chooseStart = (changes) => (state) => {
  const { model, hidden, activation, features } = state.workspace.scene.settings;
  const choices = own(state, changes);
  // Wiring a network makes its shape the user's too, so that both stay for other points.
  const shape = changes.layers ? { model, hidden, activation, ...(features && { features }) } : {};
  const isCleared = changes.weights === null || changes.layers === null;
  const about = isCleared ? [] : [...Object.keys(changes), "start"];
  const example = without(choices.example, Object.keys(shape));
  return choose(state, { ...choices, example, user: { ...choices.user, ...shape } }, about, true);
};

/** @type {(line: {weights: number[], bias: number}) => Action} */
export const dragStart = (line) => (state) => {
  const { choices, scene } = state.workspace;
  const dragged = withSettings(choices, "dragged", { start: "given", ...line }, scene);
  return restarted(state, { choices: dragged }, ["start"]);
};

/** A cure is for a run from the start, unless all that the run lacks is time. @type {(cure: Partial<Settings>) => Action} */
export const applyCure = (cure) => (state) => {
  const names = Object.keys(cure);
  // A run that was edited on its way may be lost even at settings that are right.
  if (!areLimits(names)) return restarted(state, { choices: own(state, cure) }, names);
  return changeSettings(cure)(state);
};

/** Its rule and notation take the place of any others. The user's own come back when it leaves. @type {(textbook: string | null) => Action} */
export const chooseTextbook = (textbook) => (state) => {
  const { choices, scene } = state.workspace;
  const rule = Object.keys(bookSettings(textbook, scene.settings.model));
  const own = { ...choices.shelved, ...choices.user };
  const [example, user] = [choices.example, own].map((layer) =>
    without(layer, textbook ? [...rule, "labels", "bias_as"] : []),
  );
  const layers = { example, user, shelved: without(own, Object.keys(user)) };
  return choose(state, { ...choices, textbook, isWorkedExample: false, ...layers }, [], true);
};

/** @type {(notation: Notation) => Action} */
export const chooseNotation = (notation) => (state) => {
  const { choices } = state.workspace;
  const [habit, user] = [choices.habit, choices.user].map((each) => ({ ...each, ...notation }));
  return choose(state, { ...choices, habit, user }, []);
};
