/** The views under the step card, one at a time. */
import { html } from "../../../vendor/lit-html.js";
import { _ } from "../../i18n.js";
import { element } from "../mount.js";
import { tab } from "../selection.js";
import { neuron } from "./neuron.js";
import { progress } from "./progress.js";
import { table } from "./table.js";
import { theory } from "./theory.js";
import { weightSpace } from "./weight-space.js";

/** @type {Record<typeof tab.value, {title: string, view: () => unknown}>} */
const TABS = {
  progress: { title: _("Progress"), view: progress },
  neuron: { title: _("Neuron"), view: neuron },
  table: { title: _("Table"), view: table },
  weights: { title: _("Weight space"), view: weightSpace },
  theory: { title: _("Theory"), view: theory },
};

const NAMES = /** @type {(typeof tab.value)[]} */ (Object.keys(TABS));

/** @type {(event: KeyboardEvent) => void} */
function moveByKey(event) {
  const at = NAMES.indexOf(tab.value);
  const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % NAMES.length, Home: 0, End: -1 }[
    event.key
  ];
  if (to === undefined) return;
  event.preventDefault();
  tab.value = NAMES.at(to) ?? tab.value;
  element(`tab-${tab.value}`).focus();
}

export const tabs = () => html`
  <div role="tablist" aria-label=${_("Views")} @keydown=${moveByKey}>
    ${NAMES.map(
      (name) => html`<button
        id="tab-${name}"
        role="tab"
        aria-selected=${name === tab.value}
        aria-controls="panel"
        tabindex=${name === tab.value ? 0 : -1}
        @click=${() => {
          tab.value = name;
        }}
      >${TABS[name].title}</button>`,
    )}
  </div>
  <div id="panel" class="panel-${tab.value}" role="tabpanel" aria-labelledby="tab-${tab.value}">
    ${TABS[tab.value].view()}
  </div>`;
