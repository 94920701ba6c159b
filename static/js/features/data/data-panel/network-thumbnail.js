/** A small picture of a network, for a preset whose one point would show nothing. */

import { html, svg } from "../../../../vendor/lit-html.js";

/** @param {number[]} widths */
export function networkThumbnail(widths) {
  const columns = widths.map((units, column) =>
    Array.from({ length: units }, (_none, row) => [
      48 * (column / (widths.length - 1) - 0.5),
      20 * (row - (units - 1) / 2),
    ]),
  );
  const edges = columns.flatMap((units, column) =>
    units.flatMap((from) => columns[column + 1]?.map((to) => `M${from}L${to}`) ?? []),
  );
  return html`<svg class="thumbnail" viewBox="-32 -32 64 64" stroke="var(--muted)" aria-hidden="true">
    <path d=${edges.join("")} />
    ${columns.flat().map(([x, y]) => svg`<circle cx=${x} cy=${y} r="5" fill="var(--surface)" />`)}
  </svg>`;
}
