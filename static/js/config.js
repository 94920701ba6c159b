/** What the server declares and the page follows: see app/web/page_config.py. */

/**
 * @typedef {object} Schema The part of JSON Schema that settings use.
 * @property {string} [type]
 * @property {unknown} [default]
 * @property {string[]} [enum]
 * @property {string} [const]
 * @property {number} [minimum]
 * @property {number} [exclusiveMinimum]
 * @property {number} [maximum]
 * @property {number} [maxItems]
 * @property {Schema} [items]
 * @property {Schema[]} [anyOf]
 *
 * @typedef {{x: number[][], y: number[], x_test: number[][], y_test: number[], columns?: string[], classes?: string[], rows?: number[]}} Dataset
 * @typedef {{size?: number, noise?: number, red?: string, blue?: string, data_seed: number, test_share: number}} Recipe
 *
 * @typedef {object} Preset
 * @property {string} title
 * @property {string} about
 * @property {Dataset} [data] Real data is fetched when it is chosen.
 * @property {string} [credit] Real data's source.
 * @property {Record<string, Schema>} [schemas] Of real data's recipe.
 * @property {Partial<import("./scene/settings.js").Settings>} settings
 * @property {Recipe | null} recipe Null where the points are fixed.
 *
 * @typedef {object} Config
 * @property {"playground" | "lessons" | "embed" | "practice"} page
 * @property {import("./teaching/lessons.js").Lesson[]} lessons Only on their page.
 * @property {import("./teaching/exercise.js").Problem | null} problem Only on the practice page.
 * @property {Record<string, Schema>} settings
 * @property {Record<string, Partial<import("./scene/settings.js").Settings>>} models Their own defaults.
 * @property {Record<string, Schema>} recipe
 * @property {Record<string, Preset>} presets
 * @property {{points: number, columns: number, cells: number, bytes: number, value: number, places: number, wholeDigits: number}} limits
 * @property {Record<string, string | string[]>} messages Translations, by English text.
 */

/** @type {Config} */
export const config = JSON.parse(document.getElementById("config")?.textContent ?? "");
