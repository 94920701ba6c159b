/** A tab's canvas, which is drawn only while its tab is open. */

import { signal } from "../../../vendor/signals.js";
import { autoDraw } from "../../canvas/surface.js";
import { throttledEffect } from "../../state/run/throttling.js";
import { openTab } from "./open-tab.js";

/**
 * @param {import("../../state/screen/selection.js").Tab} name
 * @param {string} label
 * @param {string} [style] `plane` frames it as a plot of its own.
 * @param {{value: boolean}} [isElsewhere] Whether it is on show outside its tab.
 */
export function figure(name, label, style = "", isElsewhere = { value: false }) {
  const box = document.createElement("div");
  const canvas = box.appendChild(document.createElement("canvas"));
  box.className = `figure ${style}`;
  canvas.role = "img";
  canvas.ariaLabel = label;
  canvas.dataset.testid = `${name}-figure`;
  const size = signal({ width: 1, height: 1 });
  /** @param {(ctx: CanvasRenderingContext2D) => void} draw */
  const drawWith = (draw, follow = throttledEffect) =>
    autoDraw(
      canvas,
      size,
      (ctx) => (openTab.value === name || isElsewhere.value) && size.value.width > 1 && draw(ctx),
      follow,
    );
  return { box, canvas, size, drawWith };
}
