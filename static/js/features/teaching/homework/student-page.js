/** The student's page: an exercise, worked one step at a time, which ends in a hand-in code. */

import { html, keyed, nothing } from "../../../../vendor/lit-html.js";
import { batch, computed, effect, signal } from "../../../../vendor/signals.js";
import { UserError } from "../../../domain/errors.js";
import { _, rich, sentences } from "../../../domain/i18n.js";
import { readExercise } from "../../../domain/links/exercise-link.js";
import { LONGEST_NUMBER, studentNumber, writeCode } from "../../../domain/links/hand-in.js";
import { readTypedNumber } from "../../../domain/numbers/parse.js";
import { biasAs, fromNotation, inNotation } from "../../../domain/scene/notation.js";
import { parameterNames } from "../../../domain/scene/symbols.js";
import { colourName } from "../../../models/shared/phrases.js";
import { copy } from "../../../ui/clipboard.js";
import { delays } from "../../../ui/delays.js";
import { setter } from "../../../ui/fields.js";
import { element } from "../../../ui/mount.js";
import { answerForm } from "../answers/answer-form.js";
import { figure } from "./figure.js";
import { causeAt, lineOf, sheetsFor } from "./sheets.js";
import { pointList, pointText, rule, stepTable } from "./statement.js";
import { keepStudent, keepWork, lastStudent, readWork } from "./work.js";

/** @import { Assignment } from "../../../domain/links/exercise-link.js" */
/** @import { Sheet } from "./sheets.js" */

const SITE_TITLE = document.title;

const assignment = signal(/** @type {Assignment | null} */ (null));
const student = signal("");
const sheet = signal(/** @type {Sheet | null} */ (null));
const work = signal(/** @type {import("./work.js").Work} */ ({ answers: [] }));
const failure = signal("");
const feedback = signal("");
const say = setter(feedback);
const isKept = signal(true);

/** An answer that was checked and found wrong, which the student may keep all the same. */
const refused = signal(/** @type {number[] | null} */ (null));
let isChecking = false;

/** @param {unknown} error */
function fail(error) {
  if (!(error instanceof UserError)) throw error;
  failure.value = error.message;
}

/** @type {(next: typeof work.value, remark?: string) => void} */
function record(next, remark = "") {
  batch(() => {
    [work.value, refused.value, feedback.value] = [next, null, remark];
    if (assignment.value && student.value)
      isKept.value = keepWork(assignment.value.id, student.value, next);
  });
}

/** @type {(answer: number[], remark?: string) => void} */
function accept(answer, remark) {
  record({ answers: [...work.value.answers, answer] }, remark);
  /** @type {HTMLElement | null} */ (element("exercise").querySelector("input, textarea"))?.focus({
    preventScroll: true,
  });
}

/** @type {(given: Assignment, answer: number[]) => Promise<void>} */
async function submit(given, answer) {
  if (!given.feedback) return accept(answer);
  if (isChecking) return;
  const [before, answers] = [work.value.answers, [...work.value.answers, answer]];
  isChecking = true;
  const [marked] = await sheetsFor(given, [{ student: student.value, answers }]).finally(() => {
    isChecking = false;
  });
  if (work.value.answers !== before) return;
  const cause = causeAt(marked, answers, before.length);
  if (!cause) return accept(answer, _("Step {n} is right.", { n: answers.length }));
  [feedback.value, refused.value] = [sentences([cause.name, cause.advice]), answer];
}

/** The last answer goes back into the fields. */
function takeBack() {
  const { answers } = work.value;
  record({
    answers: answers.slice(0, -1),
    drafts: inNotation(answers[answers.length - 1]).map(String),
  });
}

/** The line of what is in the fields, if that is all numbers. */
const drafted = computed(() => {
  try {
    const { drafts } = work.value;
    return (
      drafts &&
      fromNotation(drafts.map((text) => readTypedNumber(text, { minimum: -1e9, maximum: 1e9 }, "")))
    );
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
});

/** @type {(given: Assignment, shown: Sheet) => unknown} */
function question(given, shown) {
  const { answers, drafts } = work.value;
  const { epoch, rows } = shown.questions[answers.length];
  const values = {
    epoch,
    n: rows[0] + 1,
    place: pointText(shown, rows[0]),
    colour: colourName(shown.y[rows[0]]),
  };
  const text =
    shown.setup.rule === "batch"
      ? _("Epoch {epoch}: what are the weights after all the points?", { epoch })
      : rich(
          "Epoch {epoch}, point {n}: {place} is {colour}. What are the weights after it?",
          values,
        );
  const form = answerForm({
    question: answers,
    names: parameterNames(shown.setup),
    values: inNotation(answers.at(-1) ?? shown.start),
    drafts,
    typed: (texts) => record({ answers, drafts: texts }, feedback.value),
    label: given.feedback ? _("Check answer") : _("Next step"),
    answered: (typed) => void submit(given, fromNotation(typed)).catch(fail),
    refused: say,
  });
  return html`<p data-testid="question"><b>${_("Step {n} of {all}.", { n: answers.length + 1, all: shown.questions.length })}</b> ${text}</p>${form}`;
}

/** @param {Assignment} given */
function handIn(given) {
  const copyCode = async () =>
    say((await copy("hand-in")) ? _("Copied.") : _("Select the code and copy it."));
  return html`<p><b>${_("That was the last step.")}</b> ${_("Paste this code where your teacher asked for it. Nothing has been sent from here.")}</p>
    <textarea id="hand-in" class="code" rows="3" readonly aria-label=${_("Hand-in code")} .value=${writeCode(given.id, student.value, work.value.answers)}></textarea>
    <p><button class="primary" @click=${copyCode}>${_("Copy")}</button></p>`;
}

/** @type {(given: Assignment, shown: Sheet) => unknown} */
function task(given, shown) {
  const { answers } = work.value;
  const kept = refused.value;
  return html`<div id="exercise" class="task stack">
    ${answers.length < shown.questions.length ? question(given, shown) : handIn(given)}
    <div class="feedback" role="status" data-testid="feedback">${feedback.value && html`<p>${feedback.value}</p>`}</div>
    ${isKept.value ? nothing : html`<p class="problem">${_("This browser cannot keep your answers through a reload.")}</p>`}
    <div class="row">
      ${answers.length ? html`<button class="link" @click=${takeBack}>${_("Change the last answer")}</button>` : nothing}
      ${kept ? html`<button class="link" @click=${() => accept(kept)}>${_("Keep my answer and go on")}</button>` : nothing}
    </div>
  </div>`;
}

/** @param {Assignment} given */
function numberForm({ id, own }) {
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  function begin(event) {
    event.preventDefault();
    const form = new FormData(event.target);
    const number = studentNumber(String(form.get("number")));
    if (!number) return say(_("Type your student number first."));
    if (form.has("carries") && !readWork(id, number).answers.length)
      keepWork(id, number, work.value);
    keepStudent(id, number);
    student.value = number;
  }
  return html`<form class="task stack" @submit=${begin}>
    <div class="answer">
      <label class="field"><span>${_("Student number")}</span><input type="text" name="number" autocomplete="off" maxlength=${LONGEST_NUMBER} value=${lastStudent(id)} /></label>
      <button class="primary">${_("Begin")}</button>
    </div>
    ${!own && work.value.answers.length ? html`<label class="check"><input type="checkbox" name="carries" />${_("I mistyped my number: keep my answers")}</label>` : nothing}
    <p class="muted">${own ? _("Your points are drawn from your number, so type it exactly as your teacher has it.") : _("It goes into the code that you hand in.")}</p>
    <div class="feedback" role="status">${feedback.value && html`<p>${feedback.value}</p>`}</div>
  </form>`;
}

/** @type {(given: Assignment, shown: Sheet) => unknown} */
function problem(given, shown) {
  const answers = student.value ? work.value.answers : [];
  const lines = [
    shown.start,
    ...answers,
    ...(student.value && drafted.value ? [drafted.value] : []),
  ].map((values) => lineOf(shown, values));
  const drawing = figure(shown.scene.points, {
    line: lines[lines.length - 1],
    earlier: lines.at(-2),
    asked: shown.questions[answers.length]?.rows,
  });
  return html`${rule(given, shown)}
    <div class="bench">${drawing} ${student.value ? keyed(shown, task(given, shown)) : numberForm(given)}</div>
    ${stepTable(shown, answers)} <h3>${_("Points")}</h3> ${pointList(given, shown)}`;
}

export function studentPage() {
  const [given, shown] = [assignment.value, sheet.value];
  const alert = failure.value
    ? html`<p role="alert" class="problem">${failure.value}</p>`
    : nothing;
  if (!given) return alert;
  const who = html`<span class="muted">${_("Student number")} <bdi>${student.value}</bdi></span> <button class="link" @click=${() => setter(student)("")}>${_("Change number")}</button>`;
  return html`<div class="heading">
      <h2><bdi>${given.title || _("Exercise")}</bdi></h2>
      ${shown ? html`<button class="on-screen" @click=${() => window.print()}>${_("Print")}</button>` : nothing}
    </div>
    <p class="name-line on-paper">${_("Name:")}</p>
    ${given.own ? html`<p class="on-paper">${_("Student number")} <bdi>${student.value}</bdi></p>` : nothing}
    ${student.value ? html`<p class="on-screen">${who}</p>` : nothing}
    ${given.text ? html`<p class="instructions" dir="auto">${given.text}</p>` : nothing}
    <div role="status" class="delays">${delays()}</div>
    ${alert} ${shown ? problem(given, shown) : student.value || !given.own ? nothing : numberForm(given)}`;
}

async function follow() {
  [assignment.value, failure.value] = [null, ""];
  const given = await readExercise(location.hash);
  document.title = `${given.title || _("Exercise")} · ${SITE_TITLE}`;
  batch(() => {
    [biasAs.value, work.value] = [given.biasAs, { answers: [] }];
    [assignment.value, student.value] = [given, lastStudent(given.id)];
  });
}

/** Who the points are drawn for. Null while that is not known. */
const drawnFor = computed(() => (assignment.value?.own ? student.value || null : ""));

export function connectStudentPage() {
  addEventListener("hashchange", () => follow().catch(fail));
  follow().catch(fail);
  effect(() => {
    const [given, number] = [assignment.value, student.value];
    [feedback.value, refused.value] = ["", null];
    if (given && number) work.value = readWork(given.id, number);
  });
  effect(() => {
    const [given, number, stop] = [assignment.value, drawnFor.value, new AbortController()];
    sheet.value = null;
    if (!given || number === null) return;
    queueMicrotask(() =>
      sheetsFor(given, [{ student: number, answers: [] }], { signal: stop.signal }).then(
        ([found]) => setter(sheet)(found),
        (error) => stop.signal.aborted || fail(error),
      ),
    );
    return () => stop.abort();
  });
}
