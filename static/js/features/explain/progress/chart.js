/** A line chart over a run: strong up to the moment on show, and faint beyond it. */

import { ticks } from "../../../canvas/axes.js";
import { discs, drawText, hairline, stroke } from "../../../canvas/shapes.js";
import { formatNumber } from "../../../domain/numbers/format.js";
import { clamp } from "../../../domain/numbers/vectors.js";

/** @import { Palette } from "../../../ui/theme.js" */

/**
 * @typedef {object} Series
 * @property {string} name
 * @property {keyof Palette} colour
 * @property {boolean} [dashed]
 * @property {boolean} [steady] Whether it changes seldom, and so stays a line where others blur.
 * @property {(position: number) => number} at
 * @property {number} last The last position that is known.
 * @property {number} now The position on show.
 *
 * @typedef {{first: number, series: Series[], whole: boolean}} Plot `whole`: it holds only counts.
 */

const MARGIN = { left: 38, right: 12, top: 8, bottom: 22 };
const WINDOW = 50;

export class Chart {
  /**
   * @param {Plot} plot
   * @param {import("../../../canvas/geometry.js").Size} size
   */
  constructor({ first, series, whole }, { width, height }) {
    this.first = first;
    this.series = series;
    this.whole = whole;
    this.right = width - MARGIN.right;
    this.bottom = height - MARGIN.bottom;
    // A long run is shown to the next doubling past the present, so that its start stays readable.
    const reached = Math.max(...series.map(({ now }) => now)) - first + 1;
    const known = Math.max(...series.map(({ last }) => last)) - first;
    const window = WINDOW * 2 ** Math.ceil(Math.log2(Math.max(reached / WINDOW, 1)));
    this.span = Math.max(known < 4 * WINDOW ? known : Math.min(known, window), 1);
  }

  /** @param {number} position */
  leftOf(position) {
    return MARGIN.left + ((position - this.first) / this.span) * (this.right - MARGIN.left);
  }

  /** @param {number} left */
  positionAt(left) {
    const part = (left - MARGIN.left) / (this.right - MARGIN.left);
    return this.first + Math.round(clamp(part, 0, 1) * this.span);
  }

  /**
   * Positions and values to join up. Where many share a pixel, only their extremes are kept.
   * @param {Series} series
   */
  #outline({ at, last }) {
    const end = Math.min(last, this.first + this.span);
    const stride = Math.ceil(this.span / Math.max(this.right - MARGIN.left, 1));
    const kept = [];
    for (let from = this.first; from <= end; from += stride) {
      let [low, high] = [at(from), at(from)];
      for (let position = from + 1; position < from + stride && position <= end; position++) {
        const value = at(position);
        if (value < low) low = value;
        if (value > high) high = value;
      }
      kept.push([from, low]);
      if (high > low) kept.push([from, high]);
    }
    return kept;
  }

  /**
   * @param {CanvasRenderingContext2D} ctx
   * @param {Palette} palette
   * @param {number[]} marked Positions to point out on the first series.
   */
  draw(ctx, palette, marked) {
    const outlines = this.series.map((series) => this.#outline(series));
    const values = outlines.flat().map(([, value]) => value);
    const low = Math.min(0, ...values);
    const range = Math.max(this.whole ? 3 : 0, ...values) - low || 1;
    /** @type {(place: number[]) => number[]} */
    const pixel = ([position, value]) => [
      this.leftOf(position),
      this.bottom - ((value - low) / range) * (this.bottom - MARGIN.top),
    ];
    const style = { colour: palette.muted };
    for (const value of ticks(low, low + range, Math.max(range / 2, 1e-300))) {
      const [, top] = pixel([0, value]);
      hairline(ctx, [MARGIN.left, top], [this.right, top], value ? palette.grid : palette.axis);
      const text =
        Math.abs(value) >= 10_000
          ? value.toExponential().replace("+", "").replace("-", "−")
          : formatNumber(value);
      drawText(ctx, text, [MARGIN.left - 5, top], { ...style, align: "right" });
    }
    const spacing = Math.max(this.span / 2.5, 1);
    for (const position of ticks(this.first, this.first + this.span, spacing)) {
      drawText(ctx, String(position), [this.leftOf(position), this.bottom + 13], style);
    }

    const backToFront = [...this.series.entries()]
      .reverse()
      .sort(([, a], [, b]) => Number(a.steady ?? 0) - Number(b.steady ?? 0));
    for (const [index, { colour, dashed, steady, at, now, last }] of backToFront) {
      const width = (this.span > 4 * WINDOW && !steady ? 1 : 1.8) + (colour === "pinned" ? 1.8 : 0);
      // Where many updates share a pixel the curve becomes a band, which is kept light.
      const strength = this.span > this.right && !steady ? 0.35 : 1;
      ctx.globalAlpha = 0.25 * strength;
      stroke(ctx, outlines[index].map(pixel), palette[colour], 1.2);
      ctx.globalAlpha = strength;
      const past = outlines[index].filter(([position]) => position <= now);
      stroke(ctx, past.map(pixel), palette[colour], width, dashed ? [4, 3] : []);
      ctx.globalAlpha = 1;
      if (now >= this.first && now <= last)
        discs(ctx, [pixel([now, at(now)])], width + 2, palette[colour]);
    }
    const markedPixels = marked.map((position) => pixel([position, this.series[0].at(position)]));
    discs(ctx, markedPixels, 3, palette.third);
  }
}
