// Opens each preset and each lesson's scene in the page's own player, and keeps what it is told.
import { existsSync } from "node:fs";
import { configure } from "../../static/js/domain/config.js";
import { useTransport } from "../../static/js/engine/engine.js";
import { keyOf } from "../../static/js/engine/openings.js";
import { resultOf } from "../../static/js/engine/transport.js";

/** Run at 1× uses a network's first 200 updates in seconds. Any other model's last for minutes. */
const HURRIED_UPDATES = 1000;

/**
 * The replies by their keys.
 * @param {import("../../static/js/domain/config.js").Config} config
 * @param {string[]} scenes Link fragments.
 * @param {ReturnType<typeof import("../../static/js/engine/python.js").startService>} answer
 */
export async function recordOpenings(config, scenes, answer) {
  /** @type {Map<string, string>} */
  const replies = new Map();
  let calls = 0;
  configure(config);
  useTransport(async (name, request) => {
    const key = keyOf(name, request);
    calls++;
    if (!replies.has(key)) {
      const unhurried = name === "train" ? { ...request, seconds: 0.5 } : request;
      const reply = answer({ name, request: JSON.stringify(unhurried) });
      resultOf(name, reply);
      replies.set(key, reply.text);
    }
    return resultOf(name, { status: 200, text: replies.get(key) ?? "" });
  });
  async function untilQuiet() {
    for (let before = -1; before !== calls; ) {
      before = calls;
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
  }

  Object.assign(globalThis, { matchMedia: () => ({ matches: true }), cancelAnimationFrame() {} });
  const { generate } = await import("../../static/js/engine/engine.js");
  const { OPENING, readLink } = await import("../../static/js/domain/links/link.js");
  const { modelType, registeredTypes } = await import(
    "../../static/js/domain/classifiers/model-types.js"
  );
  const player = await import("../../static/js/state/run/player.js");
  await import("../../static/js/state/run/analysis.js");
  for (const name of Object.keys(config.models)) {
    const path = `static/js/models/${name}/model.js`;
    if (existsSync(path)) registeredTypes[name] = (await import(`../../${path}`)).type;
  }

  (await import("../../static/js/models/classes/many-types.js")).registerManyClasses();

  const presets = Object.entries(config.presets).flatMap(([name, { schemas }]) => [
    `preset=${name}`,
    ...(schemas?.red.enum?.[2] ? [`preset=${name}&classes=all`] : []),
  ]);
  for (const fragment of new Set([OPENING, ...presets, ...scenes])) {
    const { scene, cursors } = await readLink(fragment, generate);
    player.load(scene);
    player.seek(cursors[0], cursors[1]);
    await untilQuiet();
    if (modelType(scene.settings).updateMs) player.timeline.value.fetchAround(HURRIED_UPDATES);
    await untilQuiet();
  }
  return replies;
}
