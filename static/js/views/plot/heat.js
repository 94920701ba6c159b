/** A function of the plane as a small picture: blue where it is positive, and red where negative. */

const SIDE = 28;

const sheet = /** @type {OffscreenCanvasRenderingContext2D} */ (
  new OffscreenCanvas(SIDE, SIDE).getContext("2d")
);

/**
 * The places of a picture's pixels, in a square about `centre`.
 * @type {(centre: number[], span: number) => number[][]}
 */
export const samples = ([x, y], span) =>
  Array.from({ length: SIDE * SIDE }, (_, i) => [
    x + (((i % SIDE) + 0.5) / SIDE - 0.5) * span,
    y - ((Math.floor(i / SIDE) + 0.5) / SIDE - 0.5) * span,
  ]);

/**
 * @param {import("./pen.js").Pen} pen
 * @param {import("../theme.js").Palette} palette
 * @param {number[]} values Row by row, a square number of them. The largest in size, or `least`, gets full colour.
 * @param {number[]} frame Left, top and side, in pixels.
 */
export function drawHeat(pen, palette, values, [left, top, side], least = 1e-300) {
  const colours = [palette.red, palette.blue].map(
    (colour) => colour.match(/\d+/g)?.map(Number) ?? [],
  );
  const largest = Math.max(least, ...values.map(Math.abs));
  const count = Math.sqrt(values.length);
  const image = sheet.createImageData(count, count);
  for (const [i, value] of values.entries()) {
    image.data.set(colours[Number(value > 0)], 4 * i);
    image.data[4 * i + 3] = (190 * Math.abs(value)) / largest;
  }
  sheet.putImageData(image, 0, 0);
  pen.save();
  pen.beginPath();
  pen.roundRect(left, top, side, side, side / 7);
  pen.fillStyle = palette.surface;
  pen.fill();
  pen.clip();
  pen.imageSmoothingEnabled = count === SIDE;
  pen.drawImage(sheet.canvas, 0, 0, count, count, left, top, side, side);
  pen.restore();
}
