/** The practice page. It moves between problems without a reload, which would start Python again. */

import { html, keyed, nothing } from "../../../../vendor/lit-html.js";
import { computed, effect, signal } from "../../../../vendor/signals.js";
import { config } from "../../../domain/config.js";
import { UserError } from "../../../domain/errors.js";
import { _ } from "../../../domain/i18n.js";
import { call } from "../../../engine/engine.js";
import { delays } from "../../../ui/delays.js";
import { exercise } from "./problem.js";
import { sheetTable, statement } from "./sheet.js";

const NEW_SEEDS = 100_000;
const LAST_SEED = config().settings.seed.maximum ?? 0;
const SITE_TITLE = document.title;

/** By the address's `sheet`. @type {Map<string | null, string>} */
const SHEETS = new Map([
  [null, _("Work it here")],
  ["worksheet", _("Worksheet")],
  ["key", _("Answer key")],
]);

/** The address's query, which is given a seed if it has none. */
function readQuery() {
  const query = new URLSearchParams(location.search);
  if (query.get("seed")) return query;
  query.set("seed", String(Math.floor(Math.random() * NEW_SEEDS)));
  history.replaceState(null, "", `?${query}`);
  return query;
}

const query = signal(readQuery());
const sheet = computed(() => query.value.get("sheet"));
const seed = computed(() => {
  const text = query.value.get("seed") ?? "";
  const isValid = /^\d{1,10}$/.test(text) && Number(text) <= LAST_SEED && SHEETS.has(sheet.value);
  return isValid ? Number(text) : null;
});
const heading = computed(() => (sheet.value ? SHEETS.get(sheet.value) : _("Practice")));

const loaded = signal(
  /** @type {{problem: Schemas["PracticeProblem"], exercise: () => unknown} | null} */ (null),
);
const failure = signal("");

function followAddress() {
  query.value = readQuery();
}

/** @type {(label: unknown, changes: Record<string, string | null>, isCurrent?: boolean) => unknown} */
function link(label, changes, isCurrent) {
  const entries = Object.entries({ ...Object.fromEntries(query.value), ...changes });
  const href = `?${new URLSearchParams(/** @type {string[][]} */ (entries.filter(([, value]) => value)))}`;
  /** @param {MouseEvent} event */
  const follow = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    history.pushState(null, "", href);
    followAddress();
  };
  return html`<a href=${href} aria-current=${isCurrent ? "page" : nothing} @click=${follow}>${label}</a>`;
}

const noProblem = () => html`<h2>${_("This link names no problem")}</h2>
  <p>${_("Its seed must be a whole number from 0 to {most}, and its sheet, if it has one, worksheet or key.", { most: LAST_SEED })}</p>
  <p>${link(_("Another problem"), { seed: null, sheet: null })}</p>`;

function body() {
  if (!loaded.value) return failure.value ? html`<p role="alert">${failure.value}</p>` : nothing;
  const { problem, exercise } = loaded.value;
  const work = sheet.value
    ? sheetTable(problem, sheet.value === "key")
    : html`<div id="exercise" class="stack">${keyed(problem, exercise())}</div>`;
  return html`${sheet.value === "worksheet" ? html`<p class="name-line">${_("Name:")}</p>` : nothing}
    ${statement(problem)} ${work}`;
}

export function practice() {
  if (seed.value === null) return noProblem();
  // Only its own address leads to the key.
  const offered = [...SHEETS].filter(([name]) => name !== "key" || sheet.value === "key");
  const print = html`<button class="primary" @click=${() => window.print()}>${_("Print")}</button>`;
  return html`<h2>${heading.value} · ${_("Problem {n}", { n: seed.value })}</h2>
    <nav class="row" aria-label=${_("Practice")}>
      ${offered.map(([name, label]) => link(label, { sheet: name }, name === sheet.value))}
      ${link(_("Another problem"), { seed: null })} ${sheet.value && loaded.value ? print : nothing}
    </nav>
    <div role="status" class="delays">${delays()}</div>
    ${body()}`;
}

/** @type {(seed: number, signal: AbortSignal) => Promise<void>} */
async function load(seed, signal) {
  try {
    const { problem, fragment } = await call("practice", { seed }, signal);
    loaded.value = { problem, exercise: exercise(problem, fragment) };
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof UserError)) throw error;
    failure.value = error.message;
  }
}

export function connectPractice() {
  addEventListener("popstate", followAddress);
  effect(() => {
    if (seed.value !== null) document.title = `${heading.value} ${seed.value} · ${SITE_TITLE}`;
  });
  effect(() => {
    const [wanted, stop] = [seed.value, new AbortController()];
    [loaded.value, failure.value] = [null, ""];
    if (wanted !== null) queueMicrotask(() => load(wanted, stop.signal));
    return () => stop.abort();
  });
}
