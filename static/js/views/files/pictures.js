/** The plot as a picture to take away, with its captions written underneath. */
import { _, sentences } from "../../i18n.js";
import { formatNumber } from "../../numbers/format.js";
import { moment, scene } from "../../run/player.js";
import { keptTally, tally } from "../../run/tally.js";
import { look } from "../models/looks.js";
import { plotSize } from "../plot/camera.js";
import { caveat } from "../plot/captions.js";
import { isLifted } from "../plot/lift.js";
import { write } from "../plot/pen.js";
import { drawPlane } from "../plot/plot.js";
import { drawSpace } from "../plot/space.js";
import { classNames } from "../symbols.js";
import { palette } from "../theme.js";
import { SvgPen } from "./svg-pen.js";

/** @typedef {import("../plot/pen.js").Pen} Pen */

const [LINE, MARGIN, FONT] = [20, 10, "13px"];
const SHARP_WIDTH = 1800;

/** @returns {{text: string, colour: keyof typeof palette.value}[]} */
function captionLines() {
  const { model, epoch, step } = moment.value;
  const { wrong, all } = tally.value.training;
  const { equation, whyBlank, keptName = "" } = look.value;
  /** @type {(each: typeof model) => string} */
  const boundary = (each) => whyBlank(each) || equation(each, (value) => formatNumber(value, 7, 4));
  const [red, blue] = classNames(scene.value);
  const legend = scene.value.names
    ? _("Triangles are “{red}”, and discs “{blue}”.", { red, blue })
    : "";
  const frames = tally.value.test.all ? _("Squares frame test points.") : "";
  const kept =
    model.kept &&
    _("{name}, {n} wrong: {equation}", {
      name: keptName,
      n: keptTally.value?.training.wrong ?? 0,
      equation: boundary(model.kept),
    });
  return /** @type {const} */ ([
    { text: boundary(model), colour: "ink" },
    { text: kept ?? "", colour: "third" },
    { text: scene.value.pinned ? _("Dashed amber: the pinned run.") : "", colour: "pinned" },
    {
      text: _("Epoch {epoch}, update {step}: {wrong} of {all} wrong.", { epoch, step, wrong, all }),
      colour: "muted",
    },
    { text: sentences([legend, frames]), colour: "muted" },
    { text: caveat(), colour: "muted" },
  ]).filter(({ text }) => text);
}

/** @type {(width: number, height: number) => Pen} */
const blankPen = (width, height) =>
  /** @type {Pen} */ (
    Object.assign(document.createElement("canvas"), { width, height }).getContext("2d", {
      willReadFrequently: true,
    })
  );

const ruler = blankPen(1, 1);

/** The captions, broken to the plot's width. */
function captions() {
  write(ruler, "", [0, 0], { colour: "", font: FONT });
  return captionLines().flatMap(({ text, colour }) => {
    const lines = [""];
    for (const word of text.match(/[\u3000-\u9fff]|[^ \u3000-\u9fff]* ?/g) ?? []) {
      if (ruler.measureText(lines.at(-1) + word).width > plotSize.value.width - 2 * MARGIN)
        lines.push("");
      lines[lines.length - 1] += word;
    }
    return lines.filter(Boolean).map((line) => ({ text: line, colour }));
  });
}

export const pictureSize = () => ({
  width: plotSize.value.width,
  height: plotSize.value.height + LINE * captions().length + MARGIN,
});

/** @type {(pen: Pen, size: import("../plot/pen.js").Size) => void} */
function draw(pen, { width, height }) {
  const [colours, bottom] = [palette.value, plotSize.value.height];
  pen.lineJoin = "round";
  pen.fillStyle = colours.surface;
  pen.fillRect(0, 0, width, height);
  (isLifted.value ? drawSpace : drawPlane)(pen);
  pen.fillStyle = colours.surface;
  pen.fillRect(0, bottom, width, height - bottom + 1);
  for (const [i, { text, colour }] of captions().entries()) {
    write(pen, text, [MARGIN, bottom + MARGIN / 2 + LINE * (i + 0.5)], {
      colour: colours[colour],
      align: "left",
      font: FONT,
    });
  }
}

/** @type {(pixelsAcross: number, size?: import("../plot/pen.js").Size) => Pen} */
export function bitmap(pixelsAcross, size = pictureSize()) {
  const scale = pixelsAcross / size.width;
  const pen = blankPen(pixelsAcross, Math.floor(size.height * scale));
  pen.scale(scale, scale);
  draw(pen, size);
  return pen;
}

/** @returns {Promise<Blob>} */
export const png = () =>
  new Promise((resolve) =>
    bitmap(SHARP_WIDTH).canvas.toBlob((blob) => resolve(blob ?? new Blob())),
  );

export function svg() {
  const [pen, size] = [new SvgPen(), pictureSize()];
  draw(/** @type {Pen} */ (/** @type {unknown} */ (pen)), size);
  return pen.finish(size);
}
