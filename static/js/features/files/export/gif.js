/** The run as an animated GIF. The page itself is taken through the run, and then put back. */

import { GIFEncoder, nearestColorIndex } from "../../../../vendor/gifenc.js";
import { along } from "../../../domain/numbers/vectors.js";
import { COLOURS } from "../../../domain/scene/classes.js";
import { holdAddress } from "../../../state/kept/address.js";
import { animate, animationBetween, freezeAt } from "../../../state/run/animation.js";
import {
  destinations,
  load,
  moments,
  scene,
  seek,
  timeline,
  waiting,
} from "../../../state/run/player.js";
import { palette } from "../../../ui/theme.js";
import { bitmap, imageSize } from "./images.js";
import { waitFor } from "./wait-for.js";

const WIDTH = 720;
const MOST_UPDATES = 5000;

/** Up to this many updates are each played in full. Of more, some are sampled. */
const MOST_PLAYED = 30;
const MOST_SAMPLED = 150;
const KEYFRAMES = [0.2, 0.4, 0.52, 0.62, 0.7, 0.78, 0.88];
const [FRAME_MS, REST_MS, END_MS] = [80, 400, 2000];

/** How much of an ink is over a ground. `OWN` begins with the steps of the probabilities' shades. */
const FINE = [0.06, 0.14, 0.22, 0.3, 0.4, 0.5, 0.62, 0.75, 0.88, 1];
const OWN = [0.04, 0.08, 0.115, 0.15, 0.185, 0.24, 0.3, 0.45, 0.6, 0.8, 1];
const COARSE = [0.15, 0.3, 0.55, 0.8, 1];

/** Each ink over each ground. One table for all frames keeps the colours from flickering. */
function colourTable() {
  const colours = palette.value;
  /** @type {(...names: (keyof typeof colours)[]) => number[][]} */
  const channels = (...names) =>
    names.map((name) => colours[name].match(/\d+/g)?.map(Number) ?? []);
  const classes = COLOURS.slice(0, scene.value.settings.class_count);
  const areas = channels(...classes.map((name) => /** @type {const} */ (`${name}-area`)));
  const [surface, own] = [channels("surface"), channels(...classes)];
  const grounds = [...surface, ...areas];
  /** @type {(grounds: number[][], inks: number[][], parts: number[]) => number[][]} */
  const blends = (under, inks, parts) =>
    under.flatMap((ground) =>
      inks.flatMap((ink) => parts.map((part) => along(ground, ink, part).map(Math.round))),
    );
  if (classes.length === 2) {
    const inks = channels("ink", "muted", "red", "blue", "second", "third", "pinned");
    return [...grounds, ...blends(grounds, inks, FINE)];
  }
  // A GIF has 256 colours, so a class's ink is blended finely only with its own ground.
  return [
    ...grounds,
    ...areas.flatMap((area, y) => blends([area], [own[y]], OWN)),
    ...blends(grounds, channels("ink"), [0.06, ...COARSE]),
    ...blends(surface, [...own, ...channels("muted", "third", "pinned")], COARSE),
  ];
}

/**
 * The library's own mapping drops low bits, which makes pale grounds flicker.
 * @type {(table: number[][]) => (pixels: Uint8ClampedArray) => Uint8Array}
 */
function indexer(table) {
  /** @type {Map<number, number>} */
  const known = new Map();
  return (pixels) => {
    const colours = new Int32Array(pixels.buffer);
    return new Uint8Array(colours.length).map((_none, i) => {
      const index =
        known.get(colours[i]) ?? nearestColorIndex(table, [...pixels.subarray(4 * i, 4 * i + 3)]);
      if (colours[i] !== colours[i - 1]) known.set(colours[i], index);
      return index;
    });
  };
}

/**
 * From the start to the end, or to update 5,000 or the one on show if the run is longer.
 * @type {(of: Scene, progressed: (part: number) => void, signal: AbortSignal) => Promise<Uint8Array<ArrayBuffer>>}
 */
export async function gif(of, progressed, signal) {
  const [own, shown] = [scene.value, destinations.value];
  const release = holdAddress();
  if (of !== own) load(of);
  const run = timeline.value;
  /** @type {(step: number) => Promise<void>} */
  const goTo = (step) => {
    seek({ step, visit: null });
    return waitFor(() => !waiting.value.length, run, signal);
  };
  try {
    await goTo(Math.max(run.start.step + MOST_UPDATES, shown[0].step));
    const count = Math.max(...moments.value.map(({ step }) => step)) - run.start.step;
    const [encoder, table, size] = [GIFEncoder(), colourTable(), imageSize()];
    const indexed = indexer(table);
    let isFirst = true;
    /** @type {(delay: number) => Promise<void>} */
    const captureFrame = async (delay) => {
      const ctx = bitmap(WIDTH, size);
      const { data, width, height } = ctx.getImageData(0, 0, ctx.canvas.width, ctx.canvas.height);
      encoder.writeFrame(indexed(data), width, height, {
        delay,
        palette: isFirst ? table : undefined,
      });
      isFirst = false;
      await new Promise((resolve) => setTimeout(resolve));
      signal.throwIfAborted();
    };
    const stops = Math.min(count, MOST_SAMPLED);
    for (let stop = 0; stop <= stops; stop++) {
      const from = moments.value;
      await goTo(run.start.step + Math.round((stop * count) / (stops || 1)));
      const played =
        stop && count <= MOST_PLAYED && animationBetween(run, from, moments.value, Infinity);
      for (const part of played ? KEYFRAMES : []) {
        if (played) freezeAt(played, part);
        await captureFrame(FRAME_MS);
      }
      animate(null);
      await captureFrame(stop === stops ? END_MS : played || !stop ? REST_MS : FRAME_MS);
      progressed(stop / (stops || 1));
    }
    encoder.finish();
    return encoder.bytes();
  } finally {
    if (timeline.value === run) {
      load(own);
      seek(shown[0], shown[1]);
    }
    release();
  }
}
