/** The teacher's page: marks hand-in codes, and prints the key. */

import { html, nothing } from "../../../../vendor/lit-html.js";
import { computed, effect, signal } from "../../../../vendor/signals.js";
import { UserError } from "../../../domain/errors.js";
import { _, ngettext, sentences } from "../../../domain/i18n.js";
import { readExercise } from "../../../domain/links/exercise-link.js";
import { studentNumber } from "../../../domain/links/hand-in.js";
import { formatRoughly } from "../../../domain/numbers/format.js";
import { biasAs } from "../../../domain/scene/notation.js";
import { readStored, writeStored } from "../../../state/storage.js";
import { delays } from "../../../ui/delays.js";
import { download } from "../../../ui/download.js";
import { chips, setter } from "../../../ui/fields.js";
import { csv } from "../../files/export/table-formats.js";
import { figure } from "./figure.js";
import { commonCauses, linesWithNoCode, MOST_CODES, markCodes, sortCodes } from "./marking.js";
import { lineOf, sheetsFor } from "./sheets.js";
import { pointList, rule, stepTable } from "./statement.js";

/** @import { Assignment } from "../../../domain/links/exercise-link.js" */
/** @import { Result, Unmarked } from "./marking.js" */

/** Students' codes are kept through a reload, but not beyond this tab. @param {string} key */
function kept(key) {
  const text = signal(readStored("sessionStorage", key) ?? "");
  effect(() => void writeStored("sessionStorage", key, text.value));
  return text;
}

const [link, pasted, keyFor] = ["grade-link", "grade-codes", "grade-key"].map(kept);
const shows = signal(/** @type {"marks" | "key"} */ ("marks"));
const assignment = signal(/** @type {Assignment | null} */ (null));
const results = signal(/** @type {Result[]} */ ([]));
const key = signal(/** @type {import("./sheets.js").Sheet | null} */ (null));
const failure = signal("");

const sorted = computed(() =>
  assignment.value ? sortCodes(assignment.value, pasted.value) : { codes: [], unmarked: [] },
);

/** Does some work whenever what `inputs` reads has changed, and calls off the work before. @type {<T>(inputs: () => T, work: (given: T, signal: AbortSignal) => Promise<void>) => void} */
function follow(inputs, work) {
  effect(() => {
    const [given, stop] = [inputs(), new AbortController()];
    queueMicrotask(() =>
      work(given, stop.signal).catch((error) => {
        if (stop.signal.aborted) return;
        if (!(error instanceof UserError)) throw error;
        failure.value = error.message;
      }),
    );
    return () => stop.abort();
  });
}

export function connectGradePage() {
  document.title = `${_("Mark homework")} · ${document.title}`;
  const takeLink = () => {
    if (!location.hash) return;
    link.value = location.href.replace(/\/grade\b/, "/exercise");
    history.replaceState(null, "", location.pathname + location.search);
  };
  takeLink();
  addEventListener("hashchange", takeLink);
  follow(
    () => link.value.trim(),
    async (text, signal) => {
      [assignment.value, failure.value] = [null, ""];
      const found = text ? await readExercise(text) : null;
      if (!signal.aborted) [biasAs.value, assignment.value] = [found?.biasAs ?? "b", found];
    },
  );
  follow(
    () => ({ given: assignment.value, codes: sorted.value.codes }),
    async ({ given, codes }, signal) => {
      results.value = [];
      if (!given || codes.length > MOST_CODES) return;
      for await (const all of markCodes(given, codes, signal))
        if (!signal.aborted) results.value = all;
    },
  );
  follow(
    () => ({
      given: shows.value === "key" && assignment.value,
      student: studentNumber(keyFor.value),
    }),
    async ({ given, student }, signal) => {
      key.value = null;
      if (given && (student || !given.own))
        [key.value] = await sheetsFor(given, [{ student, answers: [] }], { key: true, signal });
    },
  );
}

/** @type {(label: string, text: typeof link, rows?: number) => unknown} */
function field(label, text, rows) {
  const take = (/** @type {import("../../../ui/fields.js").InputChange} */ { target }) =>
    setter(text)(target.value);
  const control = rows
    ? html`<textarea class="code" rows=${rows} spellcheck="false" .value=${text.value} @input=${take}></textarea>`
    : html`<input type="text" autocomplete="off" spellcheck="false" .value=${text.value} @input=${take} />`;
  return html`<label class="field on-screen"><span>${label}</span>${control}</label>`;
}

const HEADINGS = [
  _("Student number"),
  _("Beside the code"),
  _("Marks"),
  _("Out of"),
  _("First mistake"),
  _("Likely cause"),
  _("Note"),
];

/** @param {Result} result */
const cellsOf = ({ code, marks, outOf, firstMistake, cause, spared, isReplaced }) => [
  code.student,
  code.beside,
  String(marks),
  String(outOf),
  String(firstMistake ?? ""),
  cause ? sentences([cause.name, cause.advice]) : "",
  sentences([
    isReplaced ? _("A duplicate number: a later code has other answers.") : "",
    spared > 1
      ? _("Worth a look: after the slip, {n} of the key’s updates needed no work.", { n: spared })
      : "",
  ]),
];

function save() {
  const left = sorted.value.unmarked.map(({ code, why }) => [
    code.student,
    code.beside,
    "",
    "",
    "",
    "",
    why,
  ]);
  download(
    "marks.csv",
    csv([HEADINGS, ...results.value.map(cellsOf), ...left], [0, 1]),
    "text/csv",
  );
}

/** Columns that no row fills are left out. @type {(id: string, headings: string[], rows: string[][]) => unknown} */
function table(id, headings, rows) {
  const used = [...headings.keys()].filter((column) => rows.some((row) => row[column]));
  return html`<div class="scrolls" tabindex="0"><table class="marks" data-testid=${id}>
    <thead><tr>${used.map((column) => html`<th scope="col">${headings[column]}</th>`)}</tr></thead>
    <tbody>${rows.map((row) => html`<tr>${used.map((column) => html`<td><bdi>${row[column]}</bdi></td>`)}</tr>`)}</tbody>
  </table></div>`;
}

/** @param {Unmarked[]} unmarked */
const unmarkedList = (
  unmarked,
) => html`<h3>${ngettext("{n} code was not marked", "{n} codes were not marked", unmarked.length)}</h3>
  ${table(
    "unmarked",
    [_("Line"), ...HEADINGS.slice(0, 2), _("Reason")],
    unmarked.map(({ code, why }) => [String(code.line), code.student, code.beside, why]),
  )}`;

function marks() {
  const [{ codes, unmarked }, done] = [sorted.value, results.value];
  if (codes.length > MOST_CODES)
    return html`<p role="alert" class="problem">${_("At most {limit} codes can be marked at once.", { limit: MOST_CODES })}</p>`;
  if (!codes.length && !unmarked.length)
    return pasted.value.trim()
      ? html`<p role="status">${_("No hand-in code was found. Each begins with PP1-.")}</p>`
      : nothing;
  const counted = done.filter(({ isReplaced }) => !isReplaced);
  const mean = counted.reduce((sum, { marks }) => sum + marks, 0) / (counted.length || 1);
  const isDone = done.length === codes.length;
  const summary = isDone
    ? ngettext(
        "{n} student, with a mean mark of {mean}.",
        "{n} students, with a mean mark of {mean}.",
        counted.length,
        { mean: formatRoughly(mean, 3) },
      )
    : _("Marking: {done} of {all}…", { done: done.length, all: codes.length });
  const bare = linesWithNoCode(pasted.value);
  const list = bare.slice(0, 30).join(", ") + (bare.length > 30 ? ", …" : "");
  const causes = commonCauses(done).map(([name, count]) => [name, String(count)]);
  return html`<div class="heading"><p role="status" data-testid="summary"><b>${summary}</b></p>
      ${isDone ? html`<button class="primary on-screen" @click=${save}>${_("Save as CSV")}</button>` : nothing}</div>
    ${bare.length ? html`<p class="muted">${_("Lines with no code: {list}", { list })}</p>` : nothing}
    ${unmarked.length ? unmarkedList(unmarked) : nothing}
    ${causes.length ? html`<h3>${_("The most common first mistakes")}</h3>${table("causes", [_("Likely cause"), _("Students")], causes)}` : nothing}
    ${isDone && done.length ? html`<h3>${_("Marks")}</h3>${table("marks", HEADINGS, done.map(cellsOf))}` : nothing}`;
}

/** @param {Assignment} given */
function answerKey(given) {
  const sheet = key.value;
  const lines = sheet?.questions.map((question) => question.key?.after ?? []) ?? [];
  return html`${given.own ? field(_("Student number"), keyFor) : nothing}
    ${
      sheet
        ? html`<div class="heading"><h3>${_("Answer key")} <bdi>${given.own ? studentNumber(keyFor.value) : ""}</bdi></h3>
            <button class="primary on-screen" @click=${() => window.print()}>${_("Print")}</button></div>
          ${rule(given, sheet)} ${stepTable(sheet, lines, true)}
          <div class="bench">${figure(sheet.scene.points, { line: lineOf(sheet, lines.at(-1) ?? sheet.start) })} ${pointList(given, sheet)}</div>`
        : nothing
    }`;
}

export function gradePage() {
  const given = assignment.value;
  const codes = () => [field(_("Hand-in codes, in any text or CSV"), pasted, 5), marks()];
  return html`<h2 class="on-screen">${_("Mark homework")}</h2>
    <p class="muted on-screen">${_("To set an exercise, open a scene in the playground and choose Share, then As an exercise. Marks are worked out again from each student’s answers, and nothing is stored on a server.")}</p>
    ${field(_("The exercise’s link"), link)}
    <div role="status" class="delays">${delays()}</div>
    ${failure.value ? html`<p role="alert" class="problem">${failure.value}</p>` : nothing}
    ${
      given
        ? html`<h2><bdi>${given.title || _("Exercise")}</bdi></h2><div class="on-screen">${chips(
            _("Show"),
            shows,
            [
              ["marks", _("Marks")],
              ["key", _("Answer key")],
            ],
          )}</div>`
        : nothing
    }
    ${given && shows.value === "key" ? answerKey(given) : codes()}`;
}
