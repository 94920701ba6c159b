/** The views under the step card, one at a time. */

import { html } from "../../../vendor/lit-html.js";
import { _ } from "../../i18n.js";
import { openTab, tabNames } from "../models/looks.js";
import { element } from "../mount.js";
import { tab } from "../selection.js";
import { bars } from "./bars.js";
import { confusion } from "./confusion.js";
import { draw } from "./draw.js";
import { gram } from "./gram.js";
import { hiddenSpace } from "./hidden-space.js";
import { network } from "./network.js";
import { neuron } from "./neuron.js";
import { progress } from "./progress.js";
import { table } from "./table.js";
import { theory } from "./theory.js";
import { weightSpace } from "./weight-space.js";

/** @type {Record<typeof tab.value, {title: string, view: () => unknown}>} */
const TABS = {
  progress: { title: _("Progress"), view: progress },
  neuron: { title: _("Neuron"), view: neuron },
  bars: { title: _("Weights"), view: bars },
  draw: { title: _("Draw"), view: draw },
  confusion: { title: _("Confusion"), view: confusion },
  network: { title: _("Network"), view: network },
  hidden: { title: _("Hidden space"), view: hiddenSpace },
  gram: { title: _("Gram matrix"), view: gram },
  table: { title: _("Table"), view: table },
  weights: { title: _("Weight space"), view: weightSpace },
  theory: { title: _("Theory"), view: theory },
};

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
      >${TABS[name].title}</button>`,
    )}
  </div>
  <div id="panel" class="panel-${openTab.value}" role="tabpanel" aria-labelledby="tab-${openTab.value}">
    ${TABS[openTab.value].view()}
  </div>`;
