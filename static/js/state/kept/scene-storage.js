/** The user's own scenes, kept in this browser: the recent ones, and those too large for a link. */

import { signal } from "../../../vendor/signals.js";
import { Database } from "../database.js";

/**
 * @typedef {object} Recent
 * @property {string} id
 * @property {number} at
 * @property {string} hash Its address, with the `#`.
 * @property {number} digest Of its points.
 * @property {Partial<Settings>} example The settings that are to leave with its points.
 * @property {number} count Its points.
 * @property {Point[]} sample A few of them, in two columns, for a picture.
 */

/** What stands in the address for a large scene, before its id. */
export const STORED = "#too_large_for_a_link=";

/** Large scenes do not count, and stay until the user deletes them: no link holds them. */
export const MOST_RECENT = 50;
const MOST_SAMPLED = 60;

/** @type {Database<{id: string, at: number, fragment: string}>} */
export const largeScenes = new Database("perceptron-playground", "scenes");

/** @type {Database<Recent>} */
const recents = new Database("perceptron-playground-recent-1", "scenes");

/** Newest first. */
export const recentScenes = signal(/** @type {Recent[]} */ ([]));

/** @type {(recent: Recent) => boolean} */
const isLarge = ({ hash }) => hash.startsWith(STORED);

/** @type {(text: string) => number} */
function digestOf(text) {
  let digest = 0;
  for (let i = 0; i < text.length; i++)
    digest = (131 * digest + text.charCodeAt(i)) % (2 ** 45 - 55);
  return digest;
}

/** Of scenes with the same points, the newest stands for all. */
export async function listRecentScenes() {
  const all = (await recents.all()).reverse();
  const keys = all.map(({ digest }) => digest);
  const distinct = all.filter((_recent, i) => keys.indexOf(keys[i]) === i);
  const oldest = distinct.filter((recent) => !isLarge(recent)).slice(MOST_RECENT);
  recentScenes.value = distinct.filter((recent) => !oldest.includes(recent));
  // Another tab's address may still name an earlier copy of a large scene.
  for (const recent of all)
    if (!recentScenes.value.includes(recent) && !isLarge(recent)) recents.delete(recent.id);
}

/** @type {(recent: Pick<Recent, "id" | "hash" | "example">, fragment: string, points: Point[]) => Promise<unknown>} */
export function saveRecentScene(recent, fragment, points) {
  const digest = digestOf(new URLSearchParams(fragment).get("points") ?? "");
  const stride = Math.ceil(points.length / MOST_SAMPLED);
  const sample = points
    .filter((_point, index) => index % stride === 0)
    .map((point) => ({ ...point, x: [point.x[0], point.x[1] ?? 0] }));
  return recents.put({ ...recent, digest, count: points.length, sample }).catch(() => {});
}

/** @param {Recent} recent */
export async function deleteRecentScene({ digest }) {
  for (const copy of await recents.all()) {
    if (copy.digest !== digest) continue;
    if (isLarge(copy)) await largeScenes.delete(copy.hash.slice(STORED.length));
    await recents.delete(copy.id);
  }
  await listRecentScenes();
}
