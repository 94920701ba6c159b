/** Keeps a tab's undo and redo through a reload, another language, and a trip to another page. */

import { batch, effect, untracked } from "../../../vendor/signals.js";
import { config } from "../../domain/config.js";
import { nextTask, SLICE } from "../../domain/slices.js";
import { Database, newId } from "../database.js";
import { future, past, snapshot, workspace } from "../editing/history.js";
import { readStored, writeStored } from "../storage.js";
import { TAB } from "./navigation.js";

/** @import { Entry } from "../editing/history.js" */

const KEPT_MS = 30 * 24 * 3600 * 1000;

/** Each change saves the history anew, so that of a large scene is cut short. */
const [MOST_POINTS, FEWEST_ENTRIES] = [100_000, 3];

/** @type {Database<{id: string, at: number, past: Entry[], present: Entry, future: Entry[]}>} */
const histories = new Database("perceptron-playground-undo-2", "histories");

/** @type {(entry: Entry) => Entry} */
const storable = ({ moments: _moments, ...entry }) => entry;

/** @type {(stack: Entry[]) => Entry[]} */
function latest(stack) {
  let points = 0;
  const firstLeftOut = stack.findLastIndex(({ workspace: { scene } }, i) => {
    if (scene.points !== stack[i + 1]?.workspace.scene.points) points += scene.points.length;
    return points > MOST_POINTS && i < stack.length - FEWEST_ENTRIES;
  });
  return stack.slice(firstLeftOut + 1).map(storable);
}

/** A tab that has a history must wait for this before the user can change the scene. */
export async function connectSavedHistory() {
  const tab = readStored("sessionStorage", TAB) ?? newId();
  writeStored("sessionStorage", TAB, tab);
  const { page } = config();
  const id = `${page} ${tab}`;
  const saved = await histories.get(id);
  if (saved) {
    const [left, shown] = [saved.present.workspace, workspace.value];
    batch(() => {
      if (JSON.stringify(left.scene) === JSON.stringify(shown.scene))
        [past.value, future.value, workspace.value] = [
          saved.past,
          saved.future,
          { ...left, scene: shown.scene },
        ];
      // Another scene opened over the one that was left is one step of undo, but another card is not.
      else if (page === "playground") past.value = [...saved.past, saved.present];
    });
  }
  function save() {
    const stacks = { past: latest(past.value), future: latest(future.value) };
    // Without storage, the history lasts as long as the page.
    histories.put({ id, present: storable(snapshot()), ...stacks }).catch(() => {});
  }
  effect(() => {
    if (!past.value.length && !future.value.length) return;
    // Copying many points takes long, so it is kept apart from drawing them.
    if (workspace.peek().scene.points.length > SLICE) nextTask().then(save);
    else untracked(save);
  });
  document.addEventListener("visibilitychange", save);
  histories.deleteBefore(Date.now() - KEPT_MS);
}
