/** The page's one modal dialog. */
import { html, keyed, render } from "../../vendor/lit-html.js";
import { effect } from "../../vendor/signals.js";
import { _ } from "../i18n.js";
import { icon } from "./icons.js";
import { element } from "./mount.js";

const dialog = /** @type {HTMLDialogElement} */ (element("dialog"));
let stopDrawing = () => {};

export const closeDialog = () => dialog.close();

/** @type {(title: string, view: () => unknown) => void} */
export function openDialog(title, view) {
  stopDrawing();
  stopDrawing = effect(() => {
    const content = html`<div class="dialog-body">
      <div class="heading">
        <h2 id="dialog-title">${title}</h2>
        <button class="square quiet" aria-label=${_("Close")} @click=${closeDialog}>${icon("close")}</button>
      </div>
      ${view()}
    </div>`;
    render(keyed(view, content), dialog);
  });
  dialog.showModal();
}

// Only the backdrop belongs to the dialog itself: its body covers the rest.
dialog.addEventListener("click", ({ target }) => target === dialog && closeDialog());
