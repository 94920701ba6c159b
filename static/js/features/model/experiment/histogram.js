/** A histogram whose bars are buttons. */

import { html, nothing } from "../../../../vendor/lit-html.js";
import { roundDown } from "../../../canvas/geometry.js";
import { _, ngettext } from "../../../domain/i18n.js";
import { formatNumber, formatRoughly } from "../../../domain/numbers/format.js";

const MOST_BARS = 16;
const MOST_TICKS = 5;

/** Of values in rising order. @type {(sorted: number[], part: number) => number} */
export function quantile(sorted, part) {
  const at = part * (sorted.length - 1);
  return (sorted[Math.floor(at)] + sorted[Math.ceil(at)]) / 2;
}

/**
 * Round bins for all but the highest values, which share a last one.
 * @type {(values: number[], isWhole: boolean) => {first: number, width: number, count: number, isOpen: boolean}}
 */
export function binsFor(values, isWhole) {
  const sorted = values.toSorted((a, b) => a - b);
  const [low, high] = [sorted[0], sorted[Math.ceil(0.97 * (sorted.length - 1))]];
  const width = Math.max(
    roundDown((2.5 * (high - low)) / (MOST_BARS - 2) || 0.01),
    Number(isWhole),
  );
  const first = Math.floor(low / width + 1e-9);
  const count = Math.floor(high / width + 1e-9) - first + 1;
  const isOpen = Math.floor(sorted[sorted.length - 1] / width + 1e-9) - first >= count;
  return { first, width, count: count + Number(isOpen), isOpen };
}

/**
 * @template Run
 * @param {object} chart
 * @param {string} chart.title
 * @param {Run[]} chart.runs
 * @param {(run: Run) => number} chart.of
 * @param {ReturnType<typeof binsFor>} chart.bins
 * @param {Run | undefined} chart.shown The run on the plot.
 * @param {(run: Run) => void} chart.open
 */
export function histogram({ title, runs, of, bins: { first, width, count, isOpen }, shown, open }) {
  /** @type {Run[][]} */
  const bars = Array.from({ length: count }, () => []);
  for (const run of runs)
    bars[Math.min(Math.floor(of(run) / width + 1e-9) - first, count - 1)].push(run);
  const tallest = Math.max(...bars.map(({ length }) => length));
  /** @param {number} i */
  const edge = (i) => formatNumber(Number(((first + i) * width).toPrecision(10)));
  const stride = Math.ceil((count - 1) / (MOST_TICKS - 1));
  const buttons = bars.map((held, i) => {
    const values = {
      from: edge(i),
      to: edge(i + 1),
      runs: ngettext("{n} run", "{n} runs", held.length),
    };
    const isLast = isOpen && i === count - 1;
    const label = isLast
      ? _("{from} or more: {runs}", values)
      : _("From {from} to under {to}: {runs}", values);
    const place = shown ? held.indexOf(shown) : -1;
    // The last bar always has a label, so the one before it keeps its distance.
    const hasTick = !i || i === count - 1 || (i % stride === 0 && count - 1 - i >= 0.7 * stride);
    const tick = hasTick ? `${edge(i)}${isLast ? "+" : ""}` : nothing;
    // Another click opens the bar's next run.
    return html`<button aria-label=${label} title=${label} aria-current=${place >= 0} ?disabled=${!held.length}
      .style=${`--height: ${held.length / tallest}`} @click=${() => open(held[(place + 1) % held.length])}><span>${tick}</span></button>`;
  });
  const sorted = runs.toSorted((a, b) => of(a) - of(b));
  const [least, most] = [sorted[0], sorted[sorted.length - 1]];
  /** @param {Run} run */
  const figure = (run) => ({ value: Number.isInteger(of(run)) ? of(run) : formatRoughly(of(run)) });
  /** @type {(run: Run, text: string) => unknown} */
  const extreme = (run, text) =>
    html`<button class="link" title=${_("Open this run")} aria-current=${run === shown} @click=${() => open(run)}>${text}</button>`;
  return html`<div class="histogram" role="group" aria-label=${title}>${buttons}</div>
    <p class="extremes">${extreme(least, _("minimum {value}", figure(least)))} ${extreme(most, _("maximum {value}", figure(most)))}</p>`;
}
