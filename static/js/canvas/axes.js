/** The grid, the axes and their numbers. */

import { formatInFull, roundTo } from "../domain/numbers/format.js";
import { roundDown } from "./geometry.js";
import { drawText, hairline } from "./shapes.js";

const WIDEST_SPACING = 125;
const LONGEST_NAME = 40;

/**
 * Round numbers from `low` to `high`, at most `widest` apart.
 * @type {(low: number, high: number, widest: number) => number[]}
 */
export function ticks(low, high, widest) {
  const step = roundDown(widest);
  const first = Math.ceil(low / step);
  const length = Math.floor(high / step) - first + 1;
  return Array.from({ length }, (_, i) =>
    roundTo((first + i) * step, Math.floor(Math.log10(step))),
  );
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {import("./camera.js").Camera} camera
 * @param {import("../ui/theme.js").Palette} palette
 * @param {string[]} names
 */
export function drawAxes(ctx, camera, palette, names) {
  const { box, width, height } = camera;
  const [across, up] = camera.scales.map((scale) => Math.min(WIDEST_SPACING, width / 3) / scale);
  const style = { colour: palette.muted };
  let free = 24;
  for (const x of ticks(box.x - box.width / 2, box.x + box.width / 2, across)) {
    const [left] = camera.toPixel([x, 0]);
    hairline(ctx, [left, 0], [left, height], x ? palette.grid : palette.axis);
    const text = formatInFull(x);
    const room = 3.5 * text.length;
    if (left - room > free && left + room < width - 26) {
      drawText(ctx, text, [left, height - 11], style);
      free = left + room + 6;
    }
  }
  for (const y of ticks(box.y - box.height / 2, box.y + box.height / 2, up)) {
    const [, top] = camera.toPixel([0, y]);
    hairline(ctx, [0, top], [width, top], y ? palette.grid : palette.axis);
    if (top > 28 && top < height - 24)
      drawText(ctx, formatInFull(y), [8, top], { ...style, align: "left" });
  }
  const title = { ...style, font: "600 12px" };
  const [first, second] = names.map((name) =>
    name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 1)}…` : name,
  );
  // A name longer than a symbol needs a line of its own.
  drawText(ctx, first, [width - 8, height - (first.length > 3 ? 27 : 12)], {
    ...title,
    align: "right",
  });
  drawText(ctx, second, [8, 14], { ...title, align: "left" });
}
