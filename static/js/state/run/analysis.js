/** What theory says about the scene's points, kept up to date while they are edited. */

import { computed, effect, signal } from "../../../vendor/signals.js";
import { config } from "../../domain/config.js";
import { UserError } from "../../domain/errors.js";
import { clamp } from "../../domain/numbers/vectors.js";
import { trainingIndices } from "../../domain/scene/scene.js";
import { call } from "../../engine/engine.js";
import { scene, scenePoints, setup, timeline } from "./player.js";
import { isSecret } from "./projector.js";

/**
 * @typedef {object} AnalysisInput
 * @property {Point[]} points
 * @property {Features} features
 * @property {boolean} standardise
 * @property {number} width
 * @property {number} classCount
 * @property {number | null} frozen The bias, if it is frozen. Many classes' are in `rule`, and this is then 0.
 * @property {string} rule The settings that bear on the verdict and the bound, as JSON.
 *
 * @typedef {Schemas["Analysis"] & AnalysisInput} Analysis Its rows have been turned into indices of `points`.
 */

/** A result stays this long after its input has changed, so that it does not flicker during a drag. */
const GRACE_MS = 400;
const PAUSE_MS = 50;
const RETRY_MS = [1000, 3000, 10_000, 30_000];

/** @type {Schemas["Analysis"]} */
const UNKNOWN = { separable: null, conflict: [], inseparable_classes: [], solved: false };

const latest = signal(/** @type {Analysis | null} */ (null));

/** @param {number} value */
const allowed = (value) => clamp(value, -config().limits.value, config().limits.value);

const rule = computed(() => {
  const { tie, dead_zone, correction, learning_rate, multiclass, class_tie, learn_bias } =
    setup.value;
  const { model } = timeline.value.start;
  const biases = learn_bias ? null : model.classLines?.map(({ bias }) => allowed(bias));
  return JSON.stringify({
    tie,
    dead_zone,
    correction,
    multiclass,
    class_tie,
    ...(dead_zone && { learning_rate }),
    ...(biases && { bias: biases }),
  });
});
const frozen = computed(() => {
  const { model } = timeline.value.start;
  if (scene.value.settings.learn_bias) return null;
  return model.classLines ? 0 : model.bias;
});
const classCount = computed(() => setup.value.class_count);
const features = computed(() => scene.value.settings.features);
const standardise = computed(() => setup.value.standardise);
const width = computed(() => setup.value.width);
/** Counts the times that the same question was asked again. */
const attempts = signal(0);
export const retryAnalysis = () => attempts.value++;

const input = computed(() => ({
  attempt: attempts.value,
  points: scenePoints.value,
  features: features.value,
  standardise: standardise.value,
  width: width.value,
  classCount: classCount.value,
  frozen: frozen.value,
  rule: rule.value,
}));

/** Null while there is no result yet, or none to be told. One about another space would mislead, even for a moment. */
export const analysis = computed(() => {
  const [found, asked] = [latest.value, input.value];
  const names = /** @type {const} */ (["features", "standardise", "width", "classCount"]);
  return !isSecret.value && names.every((name) => found?.[name] === asked[name]) ? found : null;
});

let asking = false;
let expiry = 0;
let failures = 0;
let retry = 0;

/** @type {(asked: AnalysisInput, signal?: AbortSignal) => Promise<Analysis | null>} */
async function analyse(asked, signal) {
  const indices = trainingIndices(asked.points);
  if (!indices.length) return null;
  const reply = await call(
    "analyze",
    {
      x: indices.map((index) => asked.points[index].x),
      y: /** @type {Schemas["AnalyzeRequest"]["y"]} */ (
        indices.map((index) => asked.points[index].y)
      ),
      ...(asked.classCount > 2 && { class_count: asked.classCount }),
      settings: {
        features: asked.features,
        standardise: asked.standardise,
        learn_bias: asked.frozen === null,
        bias: allowed(asked.frozen ?? 0),
        ...JSON.parse(asked.rule),
      },
    },
    signal,
  ).catch((error) => {
    if (signal?.aborted) return null;
    if (error instanceof UserError) return UNKNOWN;
    throw error;
  });
  if (!reply) return null;
  // A solve that ran out of time would only do so again, but a call that failed may go through.
  failures = reply === UNKNOWN ? failures + 1 : 0;
  clearTimeout(retry);
  if (RETRY_MS[failures - 1]) retry = setTimeout(retryAnalysis, RETRY_MS[failures - 1]);
  /** @type {(rows: number[]) => number[]} */
  const toIndices = (rows) => rows.map((row) => indices[row]);
  const widest = reply.widest && {
    ...reply.widest,
    support: toIndices(reply.widest.support),
  };
  return { ...reply, ...asked, conflict: toIndices(reply.conflict), widest };
}

/**
 * The first of some sets of features in whose space the points are separable.
 * @type {(candidates: AnalysisInput["features"][]) => Promise<AnalysisInput["features"] | undefined>}
 */
export async function firstThatSeparates(candidates) {
  const asked = input.value;
  for (const features of candidates) {
    if ((await analyse({ ...asked, features }))?.separable) return features;
  }
}

function expireSoon() {
  expiry ||= setTimeout(() => {
    expiry = 0;
    latest.value = null;
  }, GRACE_MS);
}

/** One call at a time, always for the newest input. */
async function ask() {
  expireSoon();
  if (asking) return;
  asking = true;
  for (let asked = null; asked !== input.value; ) {
    asked = input.value;
    const began = performance.now();
    // A call that is too late to be shown must not hold up the next.
    const stop = new AbortController();
    const timer = setInterval(() => asked !== input.value && stop.abort(), GRACE_MS);
    const found = await analyse(asked, stop.signal).finally(() => clearInterval(timer));
    const isCurrent = asked === input.value;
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
  input.value;
  queueMicrotask(ask);
});
