/** The Import dialog: takes a file or pasted cells, and previews a table before it is used. */

import { html, live, nothing } from "../../../../vendor/lit-html.js";
import { signal } from "../../../../vendor/signals.js";
import { config } from "../../../domain/config.js";
import { UserError } from "../../../domain/errors.js";
import { _ } from "../../../domain/i18n.js";
import { contentsOf } from "../../../domain/scene/scene.js";
import { withTestShare } from "../../../domain/scene/test-share.js";
import { MANY_ROWS, nextTask } from "../../../domain/slices.js";
import { importPoints } from "../../../state/editing/actions.js";
import { halt } from "../../../state/run/player.js";
import { closeDialog, openDialog } from "../../../ui/dialog.js";
import { checkbox, selectField, setter } from "../../../ui/fields.js";
import { looksLikeScene, openScene } from "../scene-file/scene-file.js";
import { Grid } from "./grid.js";
import { preview } from "./preview.js";
import { TableImport } from "./table-import.js";

/** Any other can be typed in the Data panel. @type {[number, string][]} */
const SHARES = [0, 10, 20, 25, 30, 40, 50].map((percent) => [percent / 100, `${percent}%`]);

/** What has been typed stays in the box until it has been used. */
const typed = signal("");

/** @type {(problem?: string) => void} */
function ask(problem) {
  const choose = () => {
    const input = Object.assign(document.createElement("input"), { type: "file" });
    input.addEventListener("change", () => input.files?.length && show(input.files[0]));
    input.click();
  };
  openDialog(
    _("Import"),
    () => html`${problem ? html`<p class="problem" role="alert">${problem}</p>` : nothing}
      <p>${_("A table has a row for each point: its numbers, words or sentence, and then its class. CSV, TSV, plain text, .xlsx, ARFF and libsvm all work, and so does a saved scene.")}</p>
      <button class="primary" @click=${choose}>${_("Choose a file")}</button>
      <label class="field">
        <span>${_("Or paste cells from a spreadsheet, or type them")}</span>
        <textarea rows="5" spellcheck="false" placeholder=${"3  3  +1\n4  3  +1\n1  1  −1"} .value=${live(typed.value)}
          @input=${(/** @type {import("../../../ui/fields.js").InputChange} */ { target }) => Object.assign(typed, { value: target.value })}></textarea>
      </label>
      ${typed.value.trim() ? html`<button @click=${previewTyped}>${_("Preview")}</button>` : nothing}
      <p class="muted">${_("You can also drop a file on the plot.")} ${config().site ? _("The table is read in this browser, and is sent nowhere.") : _("The table is sent to the server to be read, and is not stored there.")}</p>`,
  );
}

const previewTyped = () => review(new TextEncoder().encode(typed.value).buffer, true);

/** @type {(bytes: ArrayBuffer, isTyped?: boolean) => void} */
function review(bytes, isTyped = false) {
  const tableImport = new TableImport(bytes);
  const grid = new Grid(tableImport);
  const [standardise, testShare] = [signal(false), signal(0)];
  const accept = async () => {
    const result = tableImport.result.value;
    if (tableImport.busy.value) return;
    if (!result)
      return document.querySelector("dialog .problem")?.scrollIntoView({ block: "nearest" });
    const { points, names } = contentsOf(result);
    const shared =
      result.y_test.length || !testShare.value ? points : withTestShare(points, testShare.value, 0);
    if (isTyped) typed.value = "";
    closeDialog();
    if (points.length > MANY_ROWS) await nextTask();
    importPoints({ points: shared, names }, standardise.value);
  };
  /** @param {import("./table-import.js").Imported} result */
  const options = ({
    y_test,
  }) => html`${checkbox(_("Standardise the columns"), standardise.value, setter(standardise))}
    ${y_test.length ? nothing : selectField({ label: _("Test share"), value: testShare.value, options: SHARES, choose: setter(testShare) })}`;
  const status = () => {
    if (tableImport.busy.value) return _("Reading…");
    return tableImport.problem.value?.answers.length ? _("Answer the question first.") : "";
  };
  const lifetime = openDialog(
    _("Import"),
    () => html`${preview(tableImport, grid, options)}
      <div class="row actions">
        <p class="muted grow" id="import-status" role="status">${status()}</p>
        <button @click=${() => ask()}>${_("Another table")}</button>
        <button class="primary" aria-describedby="import-status" aria-disabled=${tableImport.result.value && !tableImport.busy.value ? nothing : "true"} @click=${accept}>${_("Use these points")}</button>
      </div>`,
    "wide import",
  );
  lifetime.addEventListener("abort", () => tableImport.close());
  tableImport.choose({});
}

/** @type {(file?: Blob) => Promise<void>} */
export async function show(file) {
  halt();
  if (!file) return ask();
  try {
    if (await looksLikeScene(file)) return await openScene(file).then(closeDialog);
    const limit = config().limits.bytes;
    if (file.size > limit)
      return ask(_("This file is larger than the limit of {size} MB.", { size: limit / 1e6 }));
    review(await file.arrayBuffer());
  } catch (error) {
    if (!(error instanceof UserError || error instanceof DOMException)) throw error;
    ask(
      error instanceof UserError
        ? error.message
        : _("This file could not be read. Is it a folder?"),
    );
  }
}
