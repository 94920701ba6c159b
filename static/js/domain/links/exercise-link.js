/** An exercise as a link's fragment. docs/links.md describes it. */

import { UserError } from "../errors.js";
import { _ } from "../i18n.js";
import { readValue } from "../numbers/parse.js";
import { boxAround } from "../scene/box.js";
import { applies } from "../scene/settings.js";
import { tagOf } from "./hash.js";
import { readLink, writeLink } from "./link.js";

/**
 * @typedef {object} Assignment
 * @property {string} id Ties hand-in codes and own problems to it.
 * @property {string} title
 * @property {string} text The teacher's instructions.
 * @property {number} steps
 * @property {"point" | "update"} each
 * @property {boolean} feedback Whether each answer is checked at once.
 * @property {boolean} own Whether each student number gets points of its own.
 * @property {Scene} scene
 * @property {Labels} labels
 * @property {import("../scene/notation.js").BiasNotation} biasAs
 */

const VERSION = "1";

export const LIMITS = { title: 100, text: 1000, steps: 30, points: 200, columns: 10 };

/** @type {Record<string, Schema>} */
export const CHOICES = {
  steps: { type: "integer", minimum: 1, maximum: LIMITS.steps },
  each: { enum: ["point", "update"] },
  feedback: { type: "boolean" },
  own: { type: "boolean" },
};

/** Why a scene cannot be worked by hand, if it cannot. @param {Scene} scene */
export function obstacleTo({ points, settings }) {
  const training = points.filter(({ test }) => !test);
  if (!training.length) return _("Add some points to learn from first.");
  if (!applies(settings, "weights"))
    return _("An exercise needs a model that is one line. A kernel or a network is not.");
  return training.length > LIMITS.points || training[0].x.length > LIMITS.columns
    ? _("An exercise can have at most {points} points of {columns} columns.", LIMITS)
    : "";
}

/** Chat apps end a link at a bracket or a quote. @param {string} text */
const escaped = (text) =>
  encodeURIComponent(text.replace(/\p{Cs}/gu, "")).replace(
    /[!'()*~]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`,
  );

/** @type {(assignment: Omit<Assignment, "id">) => Promise<string>} */
export async function writeExercise({ title, text, scene, labels, biasAs, ...choices }) {
  const points = scene.points.filter(({ test }) => !test);
  const run = await writeLink({
    scene: { ...scene, points, source: null, resume: null, pinned: null },
    cursors: [{ step: 0, visit: null }],
    by: "update",
    view: boxAround(points),
    lift: null,
    axes: [0, 0],
    display: { labels, bias_as: biasAs },
  });
  const rest = [
    `title=${escaped(title)}`,
    ...(text ? [`text=${escaped(text)}`] : []),
    ...Object.keys(CHOICES).map((name) => `${name}=${Reflect.get(choices, name)}`),
    run,
  ].join("&");
  return `exercise=${VERSION}&id=${tagOf(rest, 5)}&${rest}`;
}

/** From a link or its fragment. Throws a `UserError` if it cannot be opened whole. @type {(link: string) => Promise<Assignment>} */
export async function readExercise(link) {
  const parts = new URLSearchParams(link.trim().replace(/^[^#]*#/, ""));
  /** @param {string} name */
  const take = (name) => {
    const text = parts.get(name) ?? "";
    parts.delete(name);
    return text;
  };
  const [version, id, title, text] = ["exercise", "id", "title", "text"].map(take);
  if (!version)
    throw new UserError(
      _("This is not an exercise’s link. A teacher makes one in the playground, under Share."),
    );
  try {
    if (version !== VERSION) throw new UserError(_("It needs a newer version of the playground."));
    if (!/^[0-9A-Z]{5}$/.test(id) || !parts.has("points") || parts.has("preset"))
      throw new UserError(_("Its points are incomplete."));
    const choices = Object.entries(CHOICES).map(([name, schema]) => [
      name,
      readValue(take(name), schema, name),
    ]);
    const { scene, display = {} } = await readLink(String(parts), () =>
      Promise.reject(new TypeError("no preset")),
    );
    if (obstacleTo(scene)) throw new UserError(obstacleTo(scene));
    const { labels = "binary", bias_as: biasAs = "b" } = display;
    return { id, title, text, ...Object.fromEntries(choices), scene, labels, biasAs };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    throw new UserError(
      _("This link is mistyped or was cut short. {cause}", { cause: error.message }),
    );
  }
}
