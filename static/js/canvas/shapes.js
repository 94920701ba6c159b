/** The few shapes that plots are made of. */

const FAMILY = getComputedStyle(document.body).fontFamily;

/** @type {(ctx: CanvasRenderingContext2D, pixels: number[][]) => void} */
function trace(ctx, pixels) {
  ctx.beginPath();
  for (const [x, y] of pixels) ctx.lineTo(x, y);
}

/** @type {(ctx: CanvasRenderingContext2D, colour: string, width: number, dashes?: number[]) => void} */
export function strokePath(ctx, colour, width, dashes = []) {
  ctx.strokeStyle = colour;
  ctx.lineWidth = width;
  ctx.setLineDash(dashes);
  ctx.stroke();
  ctx.setLineDash([]);
}

/** @type {(ctx: CanvasRenderingContext2D, pixels: number[][], colour: string) => void} */
export function fill(ctx, pixels, colour) {
  trace(ctx, pixels);
  ctx.fillStyle = colour;
  ctx.fill();
}

/** @type {(ctx: CanvasRenderingContext2D, pixels: number[][], colour: string, width?: number, dashes?: number[]) => void} */
export function stroke(ctx, pixels, colour, width = 1, dashes = []) {
  trace(ctx, pixels);
  strokePath(ctx, colour, width, dashes);
}

/** @type {(ctx: CanvasRenderingContext2D, from: number[], to: number[], colour: string) => void} */
export const hairline = (ctx, from, to, colour) => stroke(ctx, [from, to], colour);

/** @type {(ctx: CanvasRenderingContext2D, from: number[], to: number[], colour: string, width: number) => void} */
export function arrow(ctx, from, to, colour, width) {
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  if (length < 1) return;
  const head = Math.min(5 + 2.6 * width, length);
  const [dx, dy] = [0, 1].map((axis) => ((to[axis] - from[axis]) / length) * head);
  const neck = [to[0] - dx, to[1] - dy];
  stroke(ctx, [from, neck], colour, width);
  const barbs = [0.42, -0.42].map((side) => [neck[0] - side * dy, neck[1] + side * dx]);
  fill(ctx, [to, ...barbs], colour);
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {string} text
 * @param {number[]} pixel
 * @param {{colour: string, align?: CanvasTextAlign, font?: string, halo?: string}} style
 */
export function drawText(ctx, text, [x, y], { colour, align = "center", font = "11px", halo }) {
  ctx.font = `${font} ${FAMILY}`;
  ctx.textAlign = align;
  ctx.textBaseline = "middle";
  if (halo) {
    ctx.strokeStyle = halo;
    ctx.lineWidth = 3;
    ctx.strokeText(text, x, y);
  }
  ctx.fillStyle = colour;
  ctx.fillText(text, x, y);
}

/**
 * Adds a circle to the current path.
 * @type {(ctx: CanvasRenderingContext2D, pixel: number[], radius: number) => void}
 */
export function circle(ctx, [x, y], radius) {
  ctx.moveTo(x + radius, y);
  ctx.arc(x, y, radius, 0, 2 * Math.PI);
}

/** @type {(ctx: CanvasRenderingContext2D, pixels: number[][], radius: number, colour: string) => void} */
export function discs(ctx, pixels, radius, colour) {
  ctx.beginPath();
  for (const pixel of pixels) circle(ctx, pixel, radius);
  ctx.fillStyle = colour;
  ctx.fill();
}

/**
 * Small hollow discs that say "drag me". Selected ones are solid, and have a halo.
 * @type {(ctx: CanvasRenderingContext2D, pixels: number[][], palette: import("../ui/theme.js").Palette, areSelected?: boolean) => void}
 */
export function handles(ctx, pixels, palette, areSelected) {
  ctx.globalAlpha = 0.2;
  if (areSelected) discs(ctx, pixels, 16, palette.ink);
  ctx.globalAlpha = 1;
  discs(ctx, pixels, 4.5, areSelected ? palette.ink : palette.surface);
  strokePath(ctx, palette.ink, 2);
}
