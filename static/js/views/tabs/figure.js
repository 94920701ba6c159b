/** A tab's canvas, which is drawn only while its tab is open. */
import { signal } from "../../../vendor/signals.js";
import { openTab } from "../models/looks.js";
import { keepDrawn } from "../plot/pen.js";

/**
 * @param {import("../selection.js").Tab} name
 * @param {string} label
 */
export function figure(name, label) {
  const box = document.createElement("div");
  const canvas = box.appendChild(document.createElement("canvas"));
  box.className = "figure";
  canvas.role = "img";
  canvas.ariaLabel = label;
  canvas.dataset.testid = `${name}-figure`;
  const size = signal({ width: 1, height: 1 });
  /** @param {(pen: import("../plot/pen.js").Pen) => void} draw */
  const drawWith = (draw) =>
    keepDrawn(canvas, size, (pen) => openTab.value === name && size.value.width > 1 && draw(pen));
  return { box, canvas, size, drawWith };
}
