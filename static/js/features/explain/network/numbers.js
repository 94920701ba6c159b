/** A network's numbers: all of them on a small one's diagram, or one unit's in a row. */

import { html, nothing, svg } from "../../../../vendor/lit-html.js";
import { signal } from "../../../../vendor/signals.js";
import { _ } from "../../../domain/i18n.js";
import { biasName, inOrder } from "../../../domain/scene/notation.js";
import { playing } from "../../../state/run/player.js";
import { magnification } from "../../../state/run/projector.js";
import { chosen, isStaged, widths } from "../../../state/screen/diagram.js";
import { choosing, isChosen } from "./choosing.js";
import { layoutOf, RADIUS } from "./layout.js";
import { brief, isBias, nameOf, step, symbolOf, textsOf, valuesOf } from "./step.js";

/** @import { Part } from "../../../state/screen/diagram.js" */
/** @typedef {ReturnType<typeof layoutOf>} Layout */

const LONGEST_NAME = 7;

/** The size of the box that the diagram fills. */
export const room = signal({ width: 0, height: 0 });

/** A unit's weights and its bias, in the notation's order. @type {(layer: number, unit: number) => Part[]} */
const weightsOf = (layer, unit) =>
  inOrder(
    Array.from({ length: widths.value[layer] + 1 }, (_none, input) => ({ layer, unit, input })),
  );

/** @param {Part} part */
function weightTexts(part) {
  const { before, after } = valuesOf(part);
  return [brief(before), after === null ? "" : `→ ${brief(after)}`];
}

/** @type {(part: Part, at: number[], values: string[], content: unknown) => unknown} */
function button(part, [x, y], values, content) {
  const choose = choosing(part);
  return svg`<g class="part" role="button" tabindex="0" transform="translate(${x} ${y})"
    aria-label="${nameOf(part)}: ${values.filter(Boolean).join(" ")}" aria-pressed=${isChosen(part)}
    @click=${choose} @dblclick=${choose} @keydown=${choose}>${content}</g>`;
}

/** @type {(layer: number, unit: number, at: number[]) => unknown} */
function unitView(layer, unit, at) {
  const { output, target, delta } = textsOf(layer, unit);
  const name = symbolOf(layer, unit);
  return button(
    { layer, unit, input: null },
    at,
    [output, target, delta],
    svg`<circle r=${RADIUS} />
      <text class="faint" y="-10">${name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 2)}…` : name}</text>
      <text class="strong ${layer < 0 ? "" : "output"}" y="6">${output}</text>
      <text class="faint target" y=${-RADIUS - 9}>${target}</text>
      <text class="strong delta" y=${RADIUS + 10}>${delta}</text>`,
  );
}

/** @type {(part: Part, at: number[], label: Layout["label"]) => unknown} */
function weightView(part, at, { width, height, lines }) {
  const [before, after] = weightTexts(part);
  const first = isBias(part) ? `${biasName()} ${before}` : before;
  const text = !after
    ? svg`<text>${first}</text>`
    : lines === 1
      ? svg`<text><tspan class="faint">${first}</tspan> <tspan class="strong after">${after}</tspan></text>`
      : svg`<text class="faint" y="-6">${first}</text><text class="strong after" y="6">${after}</text>`;
  return button(
    part,
    at,
    [before, after],
    svg`<rect class=${isBias(part) ? "bias" : ""} x=${-width / 2} y=${-height / 2} width=${width} height=${height} rx="6" />${text}`,
  );
}

/** @type {(from: number[], to: number[]) => string} */
const curve = ([x, y], [toX, toY]) =>
  `C${(x + toX) / 2} ${y} ${(x + toX) / 2} ${toY} ${toX} ${toY}`;

/** A chosen unit's sum comes along the edges into it, and its δ along those out of it. @param {Part} part */
const isMarked = (part) =>
  isChosen(part) ||
  isChosen({ ...part, input: null }) ||
  isChosen({ layer: part.layer - 1, unit: part.input ?? 0, input: null });

/** From a unit, through its label, to the next unit. A bias starts at its label. @type {(part: Part, at: number[], layout: Layout) => unknown} */
function edge(part, [x, y], { units, label }) {
  const [from, to] = [units[part.layer][part.input ?? 0], units[part.layer + 1][part.unit]];
  const [left, right] = [-1, 1].map((side) => [x + (side * label.width) / 2, y]);
  const start = from && [from[0] + RADIUS, from[1]];
  const path = `M${start ? `${start}${curve(start, left)}L` : ""}${right}${curve(right, [to[0] - RADIUS, to[1]])}`;
  return svg`<path class="edge ${isMarked(part) ? "marked" : ""}" d=${path} />
    ${start ? svg`<path class="flow" pathLength="1" d=${path} />` : nothing}`;
}

export function numberedNetwork() {
  const layout = layoutOf(widths.value, room.value, magnification.value);
  const columns = layout.units.map((places, column) => {
    const layer = column - 1;
    const stacks = places.map((_at, unit) =>
      column
        ? weightsOf(layer, unit).map((part, i) => ({ part, at: layout.labels[layer][unit][i] }))
        : [],
    );
    return svg`<g .style=${`--from-first: ${layer}; --from-last: ${layout.units.length - 1 - column}`}>
      ${stacks
        .flat()
        .toSorted((a, b) => Number(isMarked(a.part)) - Number(isMarked(b.part)))
        .map(({ part, at }) => edge(part, at, layout))}
      ${stacks.map((stack, unit) => [
        stack.map(({ part, at }) => weightView(part, at, layout.label)),
        unitView(layer, unit, places[unit]),
      ])}
    </g>`;
  });
  const [across, down] = [layout.width, layout.height].map((length) =>
    Math.floor(length * layout.scale),
  );
  return html`<svg class="numbered" data-testid="network-numbers" role="group" aria-label=${_("The network, with its numbers")}
    data-stage=${isStaged.value && !playing.value ? step.value.stage : nothing}
    width=${across} height=${down} viewBox="0 0 ${layout.width} ${layout.height}">${columns}</svg>`;
}

/** The chosen unit's output and δ, and each of its weights. */
export function numberedUnit() {
  if (!chosen.value || chosen.value.layer < 0) return nothing;
  const { layer, unit } = chosen.value;
  const { output, target, delta } = textsOf(layer, unit);
  /** @type {(part: Part, content: unknown) => unknown} */
  const chip = (part, content) =>
    html`<button class="part" title=${nameOf(part)} aria-pressed=${isChosen(part)} @click=${choosing(part)} @keydown=${choosing(part)}>${content}</button>`;
  const weights = weightsOf(layer, unit).map((part) => {
    const [before, after] = weightTexts(part);
    const name = isBias(part) ? biasName() : symbolOf(layer - 1, part.input ?? 0);
    return chip(part, html`<span class="muted">${name}:</span> ${before} <b>${after}</b>`);
  });
  return html`<div class="numbered-unit" data-testid="unit-numbers">
    ${chip({ layer, unit, input: null }, html`<b>${symbolOf(layer, unit)} = ${output}</b> <span class="muted">${target}</span> <b class="delta">${delta}</b>`)}
    ${weights}
  </div>`;
}
