/** The dialog that lists the keys. */

import { html } from "../../../../vendor/lit-html.js";
import { _ } from "../../../domain/i18n.js";
import { openDialog } from "../../../ui/dialog.js";
import { checkbox } from "../../../ui/fields.js";
import { all, characterKeys, listShortcuts } from "./shortcuts.js";

const PLOT_KEYS = [
  [_("Move the cursor"), "← ↑ → ↓"],
  [_("Add, pick up or put down"), "Enter"],
  [_("Add the other colour"), "Shift+Enter"],
  [_("Next or previous point"), "N, Shift+N"],
  [_("Remove the point"), "Delete"],
  [_("Put the point back"), "Esc"],
  [_("Step"), "."],
  [_("Back"), ","],
  [_("Turn the 3-D view"), "← ↑ → ↓"],
  [_("Draw a digit: pen down or up"), "Enter"],
];

const PRESENTER_KEYS = [
  [_("Step"), "Page Down"],
  [_("Back"), "Page Up"],
  [_("Reveal"), "V"],
  [_("QR code"), "Q"],
  [_("Leave"), "T"],
];

/** @type {(rows: string[][]) => unknown} */
const list = (rows) =>
  html`<dl class="shortcuts">${rows.map(([label, key]) => html`<div><dt>${label}</dt><dd><kbd>${key}</kbd></dd></div>`)}</dl>`;

export const showShortcuts = () =>
  openDialog(
    listShortcuts.label,
    () => html`${list(all().map(({ label, keys }) => [label, keys[0]]))}
        <h3>${_("After Tab has reached the plot")}</h3>
        ${list(PLOT_KEYS)}
        <h3>${_("While presenting")}</h3>
        ${list(PRESENTER_KEYS)}
        ${checkbox(
          _("Use shortcuts that are a single character"),
          characterKeys.value === "on",
          (on) => {
            characterKeys.value = on ? "on" : "off";
          },
        )}`,
  );
