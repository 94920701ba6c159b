/** Share → As an exercise: the teacher's choices, and then the links to hand out and to keep. */

import { html, nothing } from "../../../vendor/lit-html.js";
import { signal } from "../../../vendor/signals.js";
import { UserError } from "../../domain/errors.js";
import { _, ngettext } from "../../domain/i18n.js";
import {
  CHOICES,
  LIMITS,
  obstacleTo,
  readExercise,
  writeExercise,
} from "../../domain/links/exercise-link.js";
import { readTypedNumber } from "../../domain/numbers/parse.js";
import { biasAs } from "../../domain/scene/notation.js";
import { labels } from "../../state/editing/display.js";
import { pageAddress, sharedAddress } from "../../state/kept/navigation.js";
import { scene, stepSize, timeline } from "../../state/run/player.js";
import { readStored, writeStored } from "../../state/storage.js";
import { copy } from "../../ui/clipboard.js";
import { openDialog } from "../../ui/dialog.js";
import { fold } from "../../ui/fields.js";
import { sheetsFor } from "../teaching/homework/sheets.js";
import { frameFor, onlyHere, qrCode } from "./handing-out.js";

const TITLE = _("As an exercise");
const STEPS = _("Steps to work");
const DRAFT = "exercise-draft";

/** What was typed outlasts a stray click that closes the dialog. @returns {Record<string, string>} */
const draft = () => ({
  steps: "5",
  each: stepSize.value === "point" ? "point" : "update",
  ...JSON.parse(readStored("sessionStorage", DRAFT) ?? '{"feedback": "on"}'),
});

/** @type {(form: HTMLFormElement) => Record<string, string>} */
const valuesOf = (form) =>
  Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, String(value)]));

/** Throws a `UserError` if the run has too little to work. @param {Record<string, string>} values */
async function fragmentFor(values) {
  const steps = readTypedNumber(values.steps, CHOICES.steps, STEPS);
  // A rate that was left open is fixed now, so that it is the same on every student's points.
  const run = timeline.value;
  if (!run.learningRate.value) await run.opened;
  const settings = { ...run.scene.settings, learning_rate: run.learningRate.value };
  const fragment = await writeExercise({
    title: values.title.trim(),
    text: values.text.trim(),
    steps,
    each: values.each === "point" ? "point" : "update",
    feedback: "feedback" in values,
    own: values.own === "true",
    scene: { ...run.scene, settings },
    labels: labels.value,
    biasAs: biasAs.value,
  });
  const [{ questions }] = await sheetsFor(await readExercise(fragment), [
    { student: "1", answers: [] },
  ]);
  if (questions.length < steps)
    throw new UserError(
      ngettext(
        "This run has only {n} step to work.",
        "This run has only {n} steps to work.",
        questions.length,
      ),
    );
  return fragment;
}

/** @type {(fragment: string, title: string) => Promise<void>} */
async function showLinks(fragment, title) {
  const address = `${sharedAddress("exercise")}#${fragment}`;
  const [outcome, code] = [signal(""), signal(/** @type {unknown} */ (nothing))];
  /** @param {string} id */
  const copying = (id) => async () => {
    outcome.value = (await copy(id)) ? _("Copied.") : _("Select the code and copy it.");
  };
  const frame = html`<textarea id="embed-code" class="code" rows="4" readonly aria-label=${_("Code to embed")} .value=${frameFor(address, title || _("Exercise"), { width: "100%", height: "680" })}></textarea>
    <button @click=${copying("embed-code")}>${_("Copy the code")}</button>`;
  openDialog(
    TITLE,
    () => html`<p>${_("Give this link to your students. Keep it yourself too: marking needs it.")}</p>
      <div class="row">
        <input id="exercise-link" class="grow" type="text" readonly aria-label=${_("Link")} .value=${address} />
        <button class="primary" @click=${copying("exercise-link")}>${_("Copy")}</button>
      </div>
      <p role="status" class="muted">${outcome.value}</p>
      ${onlyHere()}
      <p><a href="${pageAddress("exercise")}#${fragment}" target="_blank">${_("Try it as a student, or print the worksheet")}</a></p>
      <p><a href="${pageAddress("grade")}#${fragment}" target="_blank">${_("Mark hand-in codes, or print the key")}</a></p>
      <div>${fold(_("QR code of the link"), code.value)} ${fold(_("Embed in a page"), frame)}</div>
      <p><button @click=${show}>${_("Change the exercise")}</button></p>
      <p class="muted">${_("Any change makes a new link. Mark each code with the link that its student was given.")}</p>`,
  );
  code.value = await qrCode(address);
}

export function show() {
  const [obstacle, earlier, problem] = [obstacleTo(scene.value), draft(), signal("")];
  if (obstacle) return void openDialog(TITLE, () => html`<p>${obstacle}</p>`);
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  async function make(event) {
    event.preventDefault();
    try {
      const values = valuesOf(event.target);
      const fragment = await fragmentFor(values);
      if (!lifetime.aborted) await showLinks(fragment, values.title);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      problem.value = error.message;
    }
  }
  /** @type {(event: Event & {currentTarget: HTMLFormElement}) => void} */
  const keep = ({ currentTarget }) =>
    void writeStored("sessionStorage", DRAFT, JSON.stringify(valuesOf(currentTarget)));
  /** @type {(label: string, name: string, options: string[][]) => unknown} */
  const menu = (label, name, options) => html`<label class="field"><span>${label}</span>
    <select name=${name}>${options.map(([value, text]) => html`<option value=${value} ?selected=${value === earlier[name]}>${text}</option>`)}</select></label>`;
  const isBatch = scene.value.settings.rule === "batch";
  const lifetime = openDialog(
    TITLE,
    () => html`<form class="stack" @submit=${make} @input=${keep}>
      <label class="field"><span>${_("Title")}</span><input type="text" name="title" maxlength=${LIMITS.title} value=${earlier.title ?? ""} /></label>
      <label class="field"><span>${_("Instructions")}</span><textarea name="text" rows="2" maxlength=${LIMITS.text} .defaultValue=${earlier.text ?? ""}></textarea></label>
      <div class="pairs">
        <label class="field"><span>${STEPS}</span><input type="text" name="steps" inputmode="numeric" autocomplete="off" value=${earlier.steps} /></label>
        ${
          isBatch
            ? nothing
            : menu(_("A step is"), "each", [
                ["update", _("an update")],
                ["point", _("any point, in turn")],
              ])
        }
      </div>
      ${menu(_("Points"), "own", [
        ["false", _("This scene’s, for everyone")],
        ["true", _("Other ones for each student number")],
      ])}
      <label class="check"><input type="checkbox" name="feedback" ?checked=${"feedback" in earlier} />${_("Give feedback on each answer at once")}</label>
      <p class="muted">${_("Students work from the start weights, in this scene’s rule and notation.")}
        <b>${_("The playground can solve any exercise, so this is homework and not an exam.")}</b></p>
      <div class="row"><p class="grow problem" role="alert">${problem.value}</p><button class="primary">${_("Make the link")}</button></div>
    </form>`,
  );
}
