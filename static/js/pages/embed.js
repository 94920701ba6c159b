/** Starts a playground inside another site's page. */
import { html } from "../../vendor/lit-html.js";
import { _ } from "../i18n.js";
import { pageAddress } from "../leaving.js";
import { mount } from "../views/mount.js";
import { CONTROLS, offers } from "../views/offers.js";
import { SETTING_CONTROLS } from "../views/setting-controls.js";
import { startStage } from "./stage.js";

document.body.classList.add(
  ...CONTROLS.filter(([name]) => offers(name)).map(([name]) => `with-${name}`),
);
await startStage();

/** @type {(event: Event & {currentTarget: HTMLAnchorElement}) => void} */
function aim({ currentTarget }) {
  currentTarget.hash = location.hash;
}

mount(
  "header-actions",
  () =>
    html`<a href=${pageAddress("./") + location.hash} target="_blank" @pointerdown=${aim} @click=${aim}>${_("Open in full")}</a>`,
);
if (offers("settings")) {
  const { model, own, learning_rate, rule } = SETTING_CONTROLS;
  mount("model-panel", () => [model(), own(), learning_rate(), rule()]);
}
