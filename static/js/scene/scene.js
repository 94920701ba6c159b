/** The scene: one immutable value that decides a whole run. */
import { config } from "../config.js";
import { draws } from "./randomness.js";
import { DEFAULTS } from "./settings.js";

/**
 * @typedef {import("./settings.js").Settings} Settings
 
 *
 * @typedef {{x: number[], y: number, test: boolean}} Point `y` is 0 for red and 1 for blue.
 * @typedef {{preset: string, recipe: import("../config.js").Recipe | null}} Source
 * @typedef {{parameters: string[], epochs: number, updates: number}} Resume
 *
 * @typedef {object} Scene
 * @property {Point[]} points
 * @property {Source | null} source The preset that gave the points, until they are edited.
 * @property {Settings} settings
 * @property {Resume | null} resume Where the run stood when the scene was edited.
 * @property {Settings | null} pinned The settings of a second run on the same points.
 */

export const RED = 0;
export const BLUE = 1;
export const COLUMNS = 2;
export const OPENING_PRESET = "clusters";

/** @type {Scene} */
export const EMPTY_SCENE = {
  points: [],
  source: null,
  settings: DEFAULTS,
  resume: null,
  pinned: null,
};

/** @type {(data: import("../config.js").Dataset) => Point[]} */
export const pointsOf = (data) => [
  ...data.x.map((x, row) => ({ x, y: data.y[row], test: false })),
  ...data.x_test.map((x, row) => ({ x, y: data.y_test[row], test: true })),
];

/** @type {(preset: string) => Scene} */
export function presetScene(preset) {
  const { data, recipe, settings } = config.presets[preset];
  return {
    ...EMPTY_SCENE,
    points: pointsOf(data),
    source: { preset, recipe },
    settings: { ...DEFAULTS, ...settings },
  };
}

/**
 * For each row that training sees, its index among all the points.
 * @type {(points: Point[]) => number[]}
 */
export const trainingIndices = (points) =>
  [...points.keys()].filter((index) => !points[index].test);

/**
 * The start that the settings choose. A random one has two decimals, within ±1.
 * @type {(settings: Settings) => {weights: number[], bias: number}}
 */
export function chosenStart({ start, seed, weights, bias, learn_bias, features }) {
  const width = features?.length ?? COLUMNS;
  if (start === "given") return { weights: weights ?? Array(width).fill(0), bias };
  const [drawnBias, ...drawn] = draws(seed, 0, width + 1).map((word) => ((word % 201) - 100) / 100);
  return { weights: drawn, bias: learn_bias ? drawnBias : bias };
}

/**
 * The scene, and then the pinned run as a scene of its own.
 * @type {(scene: Scene) => Scene[]}
 */
export const runsOf = (scene) =>
  scene.pinned
    ? [scene, { ...scene, settings: scene.pinned, resume: null, pinned: null }]
    : [scene];
