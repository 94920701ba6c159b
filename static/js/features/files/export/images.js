/** The plot as a picture to take away, with its captions written underneath. */

import { drawText } from "../../../canvas/shapes.js";
import { offscreenContext } from "../../../canvas/surface.js";
import { SvgContext } from "../../../canvas/svg-context.js";
import { UserError } from "../../../domain/errors.js";
import { _, sentences } from "../../../domain/i18n.js";
import { formatNumber } from "../../../domain/numbers/format.js";
import { classNames } from "../../../domain/scene/symbols.js";
import { presenter } from "../../../models/presenters.js";
import { errorCounts, keptErrorCounts } from "../../../state/run/error-counts.js";
import { moment, scene } from "../../../state/run/player.js";
import { palette } from "../../../ui/theme.js";
import { caveat } from "../../plot/plane/caveat.js";
import { isLifted } from "../../plot/plane/lift.js";
import { drawPlane } from "../../plot/plane/plot.js";
import { plotSize } from "../../plot/plane/viewport.js";
import { drawPlot3d } from "../../plot/plot-3d/plot-3d.js";

/** @import { Size } from "../../../canvas/geometry.js" */

const [LINE, MARGIN, FONT] = [20, 10, "13px"];
const SHARP_WIDTH = 1800;

/** @returns {{text: string, colour: keyof typeof palette.value}[]} */
function captionLines() {
  const { model, epoch, step } = moment.value;
  const { wrong, all } = errorCounts.value.training;
  const { equation, whyBlank, keptName = "" } = presenter.value;
  /** @type {(each: typeof model) => string} */
  const boundary = (each) => whyBlank(each) || equation(each, (value) => formatNumber(value, 7, 4));
  const [red, blue] = classNames(scene.value);
  const legend = scene.value.names
    ? _("Triangles are “{red}”, and discs “{blue}”.", { red, blue })
    : "";
  const frames = errorCounts.value.test.all ? _("Squares frame test points.") : "";
  const kept =
    model.kept &&
    _("{name}, {n} wrong: {equation}", {
      name: keptName,
      n: keptErrorCounts.value?.training.wrong ?? 0,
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

const measurer = offscreenContext(1, 1);

/** The captions, broken to the plot's width. */
function captions() {
  drawText(measurer, "", [0, 0], { colour: "", font: FONT });
  return captionLines().flatMap(({ text, colour }) => {
    const lines = [""];
    for (const word of text.match(/[\u3000-\u9fff]|[^ \u3000-\u9fff]* ?/g) ?? []) {
      if (measurer.measureText(lines.at(-1) + word).width > plotSize.value.width - 2 * MARGIN)
        lines.push("");
      lines[lines.length - 1] += word;
    }
    return lines.filter(Boolean).map((line) => ({ text: line, colour }));
  });
}

export const imageSize = () => ({
  width: plotSize.value.width,
  height: plotSize.value.height + LINE * captions().length + MARGIN,
});

/** @type {(ctx: CanvasRenderingContext2D, size: Size) => void} */
function draw(ctx, { width, height }) {
  const [colours, bottom] = [palette.value, plotSize.value.height];
  ctx.lineJoin = "round";
  ctx.fillStyle = colours.surface;
  ctx.fillRect(0, 0, width, height);
  (isLifted.value ? drawPlot3d : drawPlane)(ctx);
  ctx.fillStyle = colours.surface;
  ctx.fillRect(0, bottom, width, height - bottom + 1);
  for (const [i, { text, colour }] of captions().entries()) {
    drawText(ctx, text, [MARGIN, bottom + MARGIN / 2 + LINE * (i + 0.5)], {
      colour: colours[colour],
      align: "left",
      font: FONT,
    });
  }
}

/** Against fingerprinting, some browsers give noise for a canvas. Others only nudge it, unseen. */
function arePixelsReadable() {
  const [ctx, colour] = [offscreenContext(4, 4), [40, 120, 200, 255]];
  ctx.fillStyle = `rgb(${colour.slice(0, 3)})`;
  ctx.fillRect(0, 0, 4, 4);
  const { data } = ctx.getImageData(0, 0, 4, 4);
  return data.every((value, i) => Math.abs(value - colour[i % 4]) < 16);
}

/** @type {(pixelsAcross: number, size?: Size) => CanvasRenderingContext2D} */
export function bitmap(pixelsAcross, size = imageSize()) {
  if (!arePixelsReadable())
    throw new UserError(
      _(
        "This browser scrambles saved pictures, to protect your privacy. Save as SVG, or allow this site to read canvas data.",
      ),
    );
  const scale = pixelsAcross / size.width;
  const ctx = offscreenContext(pixelsAcross, Math.floor(size.height * scale));
  ctx.scale(scale, scale);
  draw(ctx, size);
  return ctx;
}

/** @returns {Promise<Blob>} */
export const png = () =>
  new Promise((resolve) =>
    bitmap(SHARP_WIDTH).canvas.toBlob((blob) => resolve(blob ?? new Blob())),
  );

export function svg() {
  const [ctx, size] = [new SvgContext(), imageSize()];
  draw(/** @type {CanvasRenderingContext2D} */ (/** @type {unknown} */ (ctx)), size);
  return ctx.finish(size);
}
