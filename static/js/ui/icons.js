/** Small pictures for buttons. Each sits beside a text or an accessible name. */

import { html, svg } from "../../vendor/lit-html.js";
import { COLOURS, cornersOf } from "../domain/scene/classes.js";

const PATHS = {
  undo: "M6 3 2.5 6.5 6 10M3 6.5h6.5a3.5 3.5 0 0 1 0 7H7",
  redo: "m10 3 3.5 3.5L10 10m3-3.5H6.5a3.5 3.5 0 0 0 0 7H9",
  close: "m4 4 8 8m0-8-8 8",
  plus: "M8 3v10M3 8h10",
  up: "m4 10 4-4 4 4",
  down: "m4 6 4 4 4-4",
  moon: "M13.5 9.5A6 6 0 0 1 6.5 2.5a5.7 5.7 0 1 0 7 7Z",
  download: "M8 2v8M4.5 7 8 10.5 11.5 7M2.5 13.5h11",
  menu: "M2.5 4h11m-11 4h11m-11 4h11",
  globe:
    "M8 1.8a6.2 6.2 0 1 0 0 12.4A6.2 6.2 0 0 0 8 1.8ZM2 8h12M8 2c-3.3 3.3-3.3 8.7 0 12 3.3-3.3 3.3-8.7 0-12Z",
  reset: "M3 3v10m10-10L6 8l7 5Z",
  fit: "M2 5.5V2h3.5m5 0H14v3.5m0 5V14h-3.5m-5 0H2v-3.5",
  enlarge: "M9.5 2.5h4v4m0-4L9 7M6.5 13.5h-4v-4m0 4L7 9",
  tick: "m3 8.5 3.5 3.5L13 4.5",
  play: "M4.5 3v10l8-5Z",
  pause: "M4 3h2.3v10H4Zm5.7 0H12v10H9.7Z",
};

/** @type {(name: keyof typeof PATHS) => unknown} */
export const icon = (name) =>
  html`<svg class="icon icon-${name}" viewBox="0 0 16 16" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;

/**
 * A point's marker for use inside an SVG.
 * @type {(y: number, cx: number, cy: number, r: number) => unknown}
 */
export const markerShape = (y, cx, cy, r) =>
  y === 1
    ? svg`<circle class="blue" cx=${cx} cy=${cy} r=${r} />`
    : svg`<path class=${COLOURS[y]} d="M${cornersOf(y, [cx, cy], r).join(" ")}Z" />`;

/** @type {(y: number) => unknown} */
export const marker = (y) =>
  html`<svg class="marker" viewBox="0 0 14 14" aria-hidden="true">${markerShape(y, 7, 7.3, 5.2)}</svg>`;
