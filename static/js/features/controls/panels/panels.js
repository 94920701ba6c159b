/** On a small screen, the bar that chooses the one panel beside the plot. */

import { html, nothing } from "../../../../vendor/lit-html.js";
import { effect } from "../../../../vendor/signals.js";
import { _ } from "../../../domain/i18n.js";
import { isEmbedded } from "../../../state/screen/controls.js";
import { isCompact, panel } from "../../../state/screen/layout.js";
import { element, mount } from "../../../ui/mount.js";

/** @import { Panel } from "../../../state/screen/layout.js" */

/** @type {Record<Panel, string>} */
const TITLES = {
  read: _("Read"),
  why: _("Why"),
  charts: _("Charts"),
  data: _("Data"),
  model: _("Model"),
};

/** An embed this narrow has room for its plot only while no panel is open. */
const isNarrowEmbed = () => isEmbedded && innerWidth < 520;

/** @type {(names: Panel[]) => unknown} */
function bar(names) {
  if (!isCompact.value || names.length < (isNarrowEmbed() ? 1 : 2)) return nothing;
  /** @type {(name: Panel) => () => void} */
  const open = (name) => () => {
    panel.value = isNarrowEmbed() && panel.value === name ? null : name;
  };
  return names.map(
    (name) =>
      html`<button data-opens=${name} aria-pressed=${name === panel.value} @click=${open(name)}>${TITLES[name]}</button>`,
  );
}

/** @param {Panel[]} names The page's panels. The first opens. */
export function connectPanels(names) {
  const page = element("page");
  panel.value = isNarrowEmbed() ? null : (names[0] ?? null);
  mount("panels", () => bar(names));
  effect(() => {
    page.classList.toggle("compact", isCompact.value);
    page.dataset.panel = panel.value ?? "";
  });
  // Every panel is as tall as the step card needs, so that the plot keeps still between them.
  new ResizeObserver(([{ contentRect }]) => {
    const needed = `${Math.ceil(contentRect.height)}px`;
    if (contentRect.height) requestAnimationFrame(() => page.style.setProperty("--why", needed));
  }).observe(element("why"));
}
