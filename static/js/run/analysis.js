/** What theory says about the scene's points, kept up to date while they are edited. */
import { computed, effect, signal } from "../../vendor/signals.js";
import { UserError } from "../notices.js";
import { trainingIndices } from "../scene/scene.js";
import { analyze } from "./api.js";
import { scene, setup, timeline } from "./player.js";

/**
 * @typedef {object} Findings The reply of /api/analyze.
 * @property {boolean | null} separable
 * @property {"same_spot" | "overlap" | "frozen_bias" | null} [reason]
 * @property {number[]} conflict
 * @property {number | null} [margin]
 * @property {{weights: number[], bias: number, support: number[]} | null} [widest]
 * @property {number | null} [mistake_bound]
 * @property {number} [radius]
 * @property {number} [gamma]
 * @property {boolean} solved
 *
 * @typedef {object} Question
 * @property {import("../scene/scene.js").Point[]} points
 * @property {import("../models/features.js").Features} features
 * @property {boolean} standardise
 * @property {number} width
 * @property {number | null} frozen The bias, if it is frozen.
 * @property {import("../scene/settings.js").Settings["tie"]} tie
 *
 * @typedef {Findings & Question} Analysis Its rows have been turned into indices of `points`.
 */

/** An answer outlives its question by this long, so that it does not flicker during a drag. */
const GRACE_MS = 400;
const PAUSE_MS = 50;

/** @type {Findings} */
const UNKNOWN = { separable: null, conflict: [], solved: false };

const latest = signal(/** @type {Analysis | null} */ (null));

const points = computed(() => scene.value.points);
const tie = computed(() => scene.value.settings.tie);
const frozen = computed(() =>
  scene.value.settings.learn_bias ? null : timeline.value.start.model.bias,
);
const features = computed(() => scene.value.settings.features);
const standardise = computed(() => setup.value.standardise);
const width = computed(() => setup.value.width);
const question = computed(() => ({
  points: points.value,
  features: features.value,
  standardise: standardise.value,
  width: width.value,
  frozen: frozen.value,
  tie: tie.value,
}));

/** Null while there is no answer yet. One about another space would mislead, even for a moment. */
export const analysis = computed(() => {
  const [found, asked] = [latest.value, question.value];
  const names = /** @type {const} */ (["features", "standardise", "width"]);
  return names.every((name) => found?.[name] === asked[name]) ? found : null;
});

let asking = false;
let expiry = 0;

/** @type {(asked: Question) => Promise<Analysis | null>} */
async function answer(asked) {
  const indices = trainingIndices(asked.points);
  if (!indices.length) return null;
  const findings = await analyze({
    x: indices.map((index) => asked.points[index].x),
    y: indices.map((index) => asked.points[index].y),
    // Only a frozen bias's sign matters, and its size may be past the API's limit.
    settings: {
      features: asked.features,
      standardise: asked.standardise,
      tie: asked.tie,
      learn_bias: asked.frozen === null,
      bias: Math.sign(asked.frozen ?? 0),
    },
  }).catch((error) => {
    if (error instanceof UserError) return UNKNOWN;
    throw error;
  });
  /** @type {(rows: number[]) => number[]} */
  const toIndices = (rows) => rows.map((row) => indices[row]);
  const widest = findings.widest && {
    ...findings.widest,
    support: toIndices(findings.widest.support),
  };
  return { ...findings, ...asked, conflict: toIndices(findings.conflict), widest };
}

/**
 * The first of some sets of features in whose space the points are separable.
 * @type {(candidates: Question["features"][]) => Promise<Question["features"] | undefined>}
 */
export async function firstThatSeparates(candidates) {
  const asked = question.value;
  for (const features of candidates) {
    if ((await answer({ ...asked, features }))?.separable) return features;
  }
}

function expireSoon() {
  expiry ||= setTimeout(() => {
    expiry = 0;
    latest.value = null;
  }, GRACE_MS);
}

/** One call at a time, always for the newest question. */
async function ask() {
  expireSoon();
  if (asking) return;
  asking = true;
  for (let asked = null; asked !== question.value; ) {
    asked = question.value;
    const began = performance.now();
    const found = await answer(asked);
    const isCurrent = asked === question.value;
    if (isCurrent || performance.now() - began < GRACE_MS) {
      clearTimeout(expiry);
      expiry = 0;
      latest.value = found;
    }
    if (!isCurrent) {
      expireSoon();
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    }
  }
  asking = false;
}

effect(() => {
  question.value;
  queueMicrotask(ask);
});
