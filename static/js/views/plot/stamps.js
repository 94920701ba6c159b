/**
 * Draws thousands of small marks. A canvas takes several microseconds for each path, so here each kind
 * of mark is drawn once, and its pixels are copied to every place.
 */
import { recent } from "../../recent.js";

/**
 * @typedef {import("./pen.js").Pen} Pen
 * @typedef {{reach: number, draw: (pen: Pen) => void, places: number[][]}} Kind Drawn about (0, 0).
 */

/** @type {(width: number, height: number) => Pen} */
const blank = (width, height) =>
  /** @type {Pen} */ (
    Object.assign(document.createElement("canvas"), { width, height }).getContext("2d", {
      willReadFrequently: true,
    })
  );

/** Room around the sheet, so that no mark has to be clipped pixel by pixel. */
const MARGIN = 96;

const scratch = blank(2 * MARGIN, 2 * MARGIN);

/**
 * A mark's pixels that are not clear: each one's place in the sheet, and its colour.
 * @type {(kind: Kind, density: number, stride: number) => number[][]}
 */
function stampOf({ draw, reach }, density, stride) {
  const half = Math.min(Math.ceil(reach * density), MARGIN / 2);
  scratch.resetTransform();
  scratch.clearRect(0, 0, 2 * half, 2 * half);
  scratch.setTransform(density, 0, 0, density, half, half);
  scratch.lineJoin = "round";
  draw(scratch);
  const pixels = new Int32Array(scratch.getImageData(0, 0, 2 * half, 2 * half).data.buffer);
  const inked = [...pixels.keys()].filter((i) => pixels[i] >>> 24 > 24);
  return [
    inked.map((i) => (Math.floor(i / (2 * half)) - half) * stride + (i % (2 * half)) - half),
    inked.map((i) => pixels[i]),
  ];
}

/** @type {(width: number, height: number) => {pen: Pen, image: ImageData}} */
const sheetOf = recent(1, (width, height) => ({
  pen: blank(width, height),
  image: new ImageData(width + 2 * MARGIN, height + 2 * MARGIN),
}));

/**
 * One colour laid over another. Each is four bytes of red, green, blue and opacity.
 * @type {(under: number, over: number) => number}
 */
function blended(under, over) {
  const below = under >>> 24;
  const above = over >>> 24;
  const opacity = above + (((255 - above) * below) >> 8);
  const part = ((above << 8) / opacity) | 0;
  const redBlue = ((over & 0xff00ff) * part + (under & 0xff00ff) * (256 - part)) >>> 8;
  const green = ((over & 0xff00) * part + (under & 0xff00) * (256 - part)) >>> 8;
  return (opacity << 24) | (redBlue & 0xff00ff) | (green & 0xff00);
}

/** An SVG has no pixels to stamp, and an enlarged picture has marks too large for it. @param {Pen} pen */
export const canStamp = (pen) => Boolean(pen.canvas) && pen.getTransform().a < 3.6;

/** @type {(pen: Pen, kinds: Kind[]) => void} */
export function stamp(pen, kinds) {
  const { width, height } = pen.canvas;
  const density = pen.getTransform().a;
  const sheet = sheetOf(width, height);
  const [pixels, stride] = [new Int32Array(sheet.image.data.buffer).fill(0), sheet.image.width];
  for (const kind of kinds.filter(({ places }) => places.length)) {
    const [offsets, colours] = stampOf(kind, density, stride);
    for (const place of kind.places) {
      const x = Math.round(place[0] * density);
      const y = Math.round(place[1] * density);
      if (!(Math.min(x, y, width - x, height - y) > -MARGIN / 2)) continue;
      const centre = (y + MARGIN) * stride + x + MARGIN;
      for (let i = 0; i < offsets.length; i++) {
        const at = centre + offsets[i];
        pixels[at] =
          pixels[at] && colours[i] >>> 24 < 250 ? blended(pixels[at], colours[i]) : colours[i];
      }
    }
  }
  sheet.pen.putImageData(sheet.image, -MARGIN, -MARGIN);
  pen.drawImage(sheet.pen.canvas, 0, 0, width / density, height / pen.getTransform().d);
}
