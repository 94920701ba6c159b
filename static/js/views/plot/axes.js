/** The grid, the axes and their numbers. */
import { formatInFull, roundTo } from "../../numbers/format.js";
import { roundDown } from "./geometry.js";
import { stroke, write } from "./pen.js";

const WIDEST_SPACING = 125;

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
 * @param {import("./pen.js").Pen} pen
 * @param {import("./camera.js").Camera} camera
 * @param {import("../theme.js").Palette} palette
 * @param {string[]} names
 */
export function drawAxes(pen, camera, palette, names) {
  const { box, width, height } = camera;
  const widest = Math.min(WIDEST_SPACING, width / 3) / camera.scale;
  const look = { colour: palette.muted };
  let free = 24;
  for (const x of ticks(box.x - box.width / 2, box.x + box.width / 2, widest)) {
    const [left] = camera.toPixel([x, 0]);
    stroke(
      pen,
      [
        [left, 0],
        [left, height],
      ],
      x ? palette.grid : palette.axis,
    );
    const text = formatInFull(x);
    const room = 3.5 * text.length;
    if (left - room > free && left + room < width - 26) {
      write(pen, text, [left, height - 11], look);
      free = left + room + 6;
    }
  }
  for (const y of ticks(box.y - box.height / 2, box.y + box.height / 2, widest)) {
    const [, top] = camera.toPixel([0, y]);
    stroke(
      pen,
      [
        [0, top],
        [width, top],
      ],
      y ? palette.grid : palette.axis,
    );
    if (top > 28 && top < height - 24)
      write(pen, formatInFull(y), [8, top], { ...look, align: "left" });
  }
  write(pen, names[0], [width - 8, height - 12], { ...look, align: "right", font: "600 12px" });
  write(pen, names[1], [8, 14], { ...look, align: "left", font: "600 12px" });
}
