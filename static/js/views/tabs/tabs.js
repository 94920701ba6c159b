/** The views under the step card, one at a time. */

import { html } from "../../../vendor/lit-html.js";
import { signal } from "../../../vendor/signals.js";
import { _ } from "../../i18n.js";
import { openTab, tabNames } from "../models/looks.js";
import { element } from "../mount.js";
import { reportUnloaded } from "../notices.js";
import { tab } from "../selection.js";
import { progress } from "./progress.js";

/** @type {Record<typeof tab.value, string>} */
const TITLES = {
  progress: _("Progress"),
  neuron: _("Neuron"),
  bars: _("Weights"),
  draw: _("Draw"),
  confusion: _("Confusion"),
  network: _("Network"),
  hidden: _("Hidden space"),
  gram: _("Gram matrix"),
  table: _("Table"),
  weights: _("Weight space"),
  theory: _("Theory"),
};

const views = signal(
  /** @type {Partial<Record<typeof tab.value, () => unknown>>} */ ({ progress }),
);

// The first screen does not wait for the other tabs.
import("./other-tabs.js").then(({ OTHER_TABS }) => {
  views.value = { progress, ...OTHER_TABS };
}, reportUnloaded);

/** @type {(event: KeyboardEvent) => void} */
function moveByKey(event) {
  const names = tabNames.value;
  const at = names.indexOf(openTab.value);
  const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % names.length, Home: 0, End: -1 }[
    event.key
  ];
  if (to === undefined) return;
  event.preventDefault();
  tab.value = names.at(to) ?? tab.value;
  element(`tab-${tab.value}`).focus();
}

export const tabs = () => html`
  <div role="tablist" aria-label=${_("Views")} @keydown=${moveByKey}>
    ${tabNames.value.map(
      (name) => html`<button
        id="tab-${name}"
        role="tab"
        aria-selected=${name === openTab.value}
        aria-controls="panel"
        tabindex=${name === openTab.value ? 0 : -1}
        @click=${() => {
          tab.value = name;
        }}
      >${TITLES[name]}</button>`,
    )}
  </div>
  <div id="panel" class="panel-${openTab.value}" role="tabpanel" aria-labelledby="tab-${openTab.value}">
    ${views.value[openTab.value]?.() ?? html`<p class="muted">${_("Loading…")}</p>`}
  </div>`;
