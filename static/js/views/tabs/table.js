/** The Table tab: the run as textbooks print it. Clicking a row seeks. */

import { html, nothing } from "../../../vendor/lit-html.js";
import { computed, effect, signal } from "../../../vendor/signals.js";
import { _ } from "../../i18n.js";
import { known, moment, scene, seek, setup, timeline } from "../../run/player.js";
import { chips } from "../fields.js";
import { LongList } from "../long-list.js";
import { look, openTab } from "../models/looks.js";
import { hovered, labels, mark } from "../selection.js";
import { confusion } from "./confusion.js";
import { countsAreAlpha, everyEpoch, everyPoint, everyUpdate, updateCounts } from "./sheets.js";
import { gate, truthTable } from "./truth-table.js";

/** @typedef {"steps" | "other" | "counts" | "truth" | "confusion"} Choice */

/** Each rule's usual rows, and its other ones. */
const LISTINGS = {
  online: {
    steps: { name: _("All points"), list: everyPoint },
    other: { name: _("Updates"), list: everyUpdate },
  },
  batch: {
    steps: { name: _("Epochs"), list: everyEpoch },
    other: { name: _("All points"), list: everyPoint },
  },
};

const MOST_IN_CAPTION = 12;

// In pixels, as the style sheet sets a row.
const DIGIT_WIDTH = 7.3;
const COLUMN_GAP = 6;

const list = new LongList("table-rows", 26);
const chosen = signal(/** @type {Choice} */ ("steps"));

/** @type {import("../../../vendor/signals.js").Signal<Partial<Record<Choice, {name: string, list: import("./sheets.js").Listing}>>>} */
const listings = computed(() => {
  const { rule } = scene.value.settings;
  // A model that learns from every point has no rows without an update, and equal counts.
  if (look.value.learnsFromAll)
    return rule === "batch" ? LISTINGS.batch : { steps: LISTINGS.online.steps };
  const counts = { name: countsAreAlpha() ? _("Counts α") : _("Counts"), list: updateCounts };
  return { ...LISTINGS[rule], counts };
});
/** The last choice. With other than two columns the confusion matrix has a tab of its own. */
const extra = computed(() => (gate.value ? "truth" : setup.value.width === 2 && "confusion"));
const shown = computed(() => {
  const exists = chosen.value === extra.value || listings.value[chosen.value];
  return exists ? chosen.value : "steps";
});

const sheet = computed(() => {
  known.value;
  return listings.value[shown.value]?.list(timeline.value, moment.value, labels.value);
});

// The list follows the step on show, and a point that is hovered over elsewhere.
const followed = computed(() => {
  if (openTab.value !== "table" || !sheet.value) return null;
  const pointed =
    shown.value === "counts" ? timeline.value.indices.indexOf(hovered.value ?? -1) : -1;
  return Math.min(pointed < 0 ? sheet.value.current : pointed, sheet.value.count - 1);
});
effect(() => {
  const [index, followsPointer] = [followed.value, shown.value === "counts"];
  if (index === null || (followsPointer && document.querySelector("#table-rows:hover"))) return;
  queueMicrotask(() => list.reveal(index));
});

/** Columns widen to their longest text and never narrow, so that they keep still. */
let columns = { of: /** @type {unknown[]} */ ([]), widths: /** @type {number[]} */ ([]) };

/** @type {(cells: string[]) => void} */
function makeRoomFor(cells) {
  const of = [timeline.value, shown.value];
  if (of.some((part, index) => part !== columns.of[index])) columns = { of, widths: [] };
  // Punctuation and spaces are about half as wide as digits.
  const widths = cells.map((text) => text.length - 0.5 * (text.match(/[ .,()]/g)?.length ?? 0));
  columns.widths = widths.map((width, index) => Math.max(width, columns.widths[index] ?? 0));
}

/** @type {(sheet: import("./sheets.js").Sheet, index: number) => unknown} */
function row({ row, current, reached }, index) {
  const found = row(index);
  if (typeof found === "number") {
    timeline.value.peekAt(found);
    return html`<div class="sheet-row ahead" role="row"><span role="cell">…</span></div>`;
  }
  const { cells, point, strong, target } = found;
  makeRoomFor(cells);
  const classes = [
    strong && "strong",
    index >= reached && "ahead",
    point !== null && point === hovered.value && "marked",
  ];
  return html`<div
    class="sheet-row ${classes.filter(Boolean).join(" ")}"
    role="row"
    aria-rowindex=${index + 2}
    aria-current=${index === current ? "step" : nothing}
    @click=${() => target && seek(target)}
    @pointerenter=${mark(point)}
    @pointerleave=${mark(null)}
  >${cells.map((cell) => html`<span role="cell">${cell}</span>`)}</div>`;
}

function countsCaption() {
  const { indices } = timeline.value;
  const counts = timeline.value.counts(moment.value.step);
  const since = scene.value.resume ? _("Counted since the last edit.") : "";
  const vector =
    counts && countsAreAlpha() && indices.length <= MOST_IN_CAPTION
      ? `α = (${indices.map((i) => counts[i]).join(", ")})`
      : "";
  return vector || since ? html`<p class="caption"><b>${vector}</b> ${since}</p>` : nothing;
}

/** @type {(sheet: import("./sheets.js").Sheet) => unknown} */
function sheetView(sheet) {
  makeRoomFor(sheet.headings);
  const rows = list.view(sheet.count, (index) => row(sheet, index));
  const widths = columns.widths.map((width) => Math.ceil(width * DIGIT_WIDTH));
  const tracks = widths.map((width) => `minmax(${width}px, ${width + 30}fr)`).join(" ");
  const least = `${widths.reduce((sum, width) => sum + width + COLUMN_GAP, 10)}px`;
  const survey = () => timeline.value.survey();
  return html`<div class="sheet" @wheel=${{ handleEvent: survey, passive: true }} @pointerdown=${survey}>
    <div class="table" role="table" aria-label=${_("Table")} aria-rowcount=${sheet.count + 1} .style=${`--columns: ${tracks}; min-width: ${least}`}>
      <div class="sheet-row head" role="row" aria-rowindex="1">
        ${sheet.headings.map((heading) => html`<span role="columnheader">${heading}</span>`)}
      </div>
      ${rows}
    </div>
  </div>`;
}

export function table() {
  const options = /** @type {[Choice, string][]} */ (
    Object.entries(listings.value).map(([choice, { name }]) => [choice, name])
  );
  if (extra.value) options.push([extra.value, gate.value ? _("Truth table") : _("Confusion")]);
  return html`
    ${options.length > 1 ? chips(_("Rows"), chosen, options, shown.value) : nothing}
    ${shown.value === "counts" ? countsCaption() : nothing}
    ${sheet.value ? sheetView(sheet.value) : gate.value ? truthTable(gate.value) : confusion()}`;
}
