/**
 * A link that names a step and no rate means the safe rate. So its weights never depend on how the
 * service chooses a better one.
 */

import { destinations, scene, timelines } from "../run/player.js";

/** @type {(base: Scene, rates: (number | null | undefined)[]) => Scene} */
function withRates(base, [own, other]) {
  if (!own && !other) return base;
  /** @type {(settings: Settings, rate?: number | null) => Settings} */
  const at = (settings, rate) => (rate ? { ...settings, learning_rate: rate } : settings);
  return {
    ...base,
    settings: at(base.settings, own),
    pinned: base.pinned && at(base.pinned, other),
  };
}

/** The scene as a link must name it. */
export const sceneForLink = () =>
  withRates(
    scene.value,
    timelines.value.map(
      ({ learningRate: { value: rate }, safeRate }, i) =>
        destinations.value[i].step && safeRate && rate,
    ),
  );

/** For a link that has just been put on show. @type {(link: Link, showAgain: (link: Link) => void) => Promise<void>} */
export async function keepSafeRates(link, showAgain) {
  const { scene: shown, cursors } = link;
  // Only a link written by hand has a step that no run reaches. It asks for the end.
  const stepped = timelines.value.map((run, i) => {
    const { step } = cursors[i];
    const most = run.start.step + run.scene.settings.max_epochs * run.epochLength;
    return !run.learningRate.value && step && step <= most ? run : null;
  });
  await Promise.all(stepped.map((run) => run?.opened));
  const rates = stepped.map((run) => run?.safeRate);
  if (scene.value === shown && rates.some(Boolean))
    showAgain({ ...link, scene: withRates(shown, rates) });
}
