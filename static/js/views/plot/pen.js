/** A canvas that stays sharp at any size and density, and the few shapes that plots are made of. */
import { effect, signal } from "../../../vendor/signals.js";

/**
 * @typedef {CanvasRenderingContext2D} Pen
 * @typedef {{width: number, height: number}} Size In CSS pixels.
 */

const density = signal(devicePixelRatio);

function watchDensity() {
  density.value = devicePixelRatio;
  const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
  query.addEventListener("change", watchDensity, { once: true });
}
watchDensity();

const fontsLoaded = signal(0);
document.fonts.addEventListener("loadingdone", () => fontsLoaded.value++);

const FAMILY = getComputedStyle(document.body).fontFamily;

/**
 * Keeps `size` at the canvas's size, and calls `draw` whenever that or a signal it read changes.
 * @param {HTMLCanvasElement} canvas
 * @param {import("../../../vendor/signals.js").Signal<Size>} size
 * @param {(pen: Pen) => void} draw
 * @returns {() => void} Stops it.
 */
export function keepDrawn(canvas, size, draw) {
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  const measure = () => {
    const { width, height } = canvas.getBoundingClientRect();
    if (width && height) size.value = { width, height };
  };
  measure();
  const observer = new ResizeObserver(measure);
  observer.observe(canvas);
  const stop = effect(() => {
    fontsLoaded.value;
    const { width, height } = size.value;
    const [columns, rows] = [width, height].map((length) => Math.round(length * density.value));
    if (canvas.width !== columns || canvas.height !== rows) {
      canvas.width = columns;
      canvas.height = rows;
    }
    pen.setTransform(columns / width, 0, 0, rows / height, 0, 0);
    pen.clearRect(0, 0, width, height);
    pen.lineJoin = "round";
    draw(pen);
  });
  return () => {
    stop();
    observer.disconnect();
  };
}

/** @type {(pen: Pen, pixels: number[][]) => void} */
export function trace(pen, pixels) {
  pen.beginPath();
  for (const [x, y] of pixels) pen.lineTo(x, y);
}

/** @type {(pen: Pen, pixels: number[][], colour: string) => void} */
export function fill(pen, pixels, colour) {
  trace(pen, pixels);
  pen.fillStyle = colour;
  pen.fill();
}

/** @type {(pen: Pen, pixels: number[][], colour: string, width?: number, dashes?: number[]) => void} */
export function stroke(pen, pixels, colour, width = 1, dashes = []) {
  trace(pen, pixels);
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.setLineDash(dashes);
  pen.stroke();
  pen.setLineDash([]);
}

/** @type {(pen: Pen, from: number[], to: number[], colour: string, width: number) => void} */
export function arrow(pen, from, to, colour, width) {
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  if (length < 1) return;
  const head = Math.min(5 + 2.6 * width, length);
  const [dx, dy] = [0, 1].map((axis) => ((to[axis] - from[axis]) / length) * head);
  const neck = [to[0] - dx, to[1] - dy];
  stroke(pen, [from, neck], colour, width);
  const barbs = [0.42, -0.42].map((side) => [neck[0] - side * dy, neck[1] + side * dx]);
  fill(pen, [to, ...barbs], colour);
}

/**
 * @param {Pen} pen
 * @param {string} text
 * @param {number[]} pixel
 * @param {{colour: string, align?: CanvasTextAlign, font?: string, halo?: string}} look
 */
export function write(pen, text, [x, y], { colour, align = "center", font = "11px", halo }) {
  pen.font = `${font} ${FAMILY}`;
  pen.textAlign = align;
  pen.textBaseline = "middle";
  if (halo) {
    pen.strokeStyle = halo;
    pen.lineWidth = 3;
    pen.strokeText(text, x, y);
  }
  pen.fillStyle = colour;
  pen.fillText(text, x, y);
}

/**
 * Adds a circle to the current path.
 * @type {(pen: Pen, pixel: number[], radius: number) => void}
 */
export function circle(pen, [x, y], radius) {
  pen.moveTo(x + radius, y);
  pen.arc(x, y, radius, 0, 2 * Math.PI);
}

/**
 * Small hollow discs that say "drag me".
 * @type {(pen: Pen, pixels: number[][], palette: import("../theme.js").Palette) => void}
 */
export function handles(pen, pixels, palette) {
  pen.beginPath();
  for (const pixel of pixels) circle(pen, pixel, 4.5);
  pen.fillStyle = palette.surface;
  pen.fill();
  pen.strokeStyle = palette.ink;
  pen.lineWidth = 2;
  pen.stroke();
}
