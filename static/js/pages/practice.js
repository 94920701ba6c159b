/** Starts the practice page. */
import { html } from "../../vendor/lit-html.js";
import { config } from "../config.js";
import { _ } from "../i18n.js";
import { exercise } from "../teaching/exercise.js";
import { element, mount } from "../views/mount.js";
import { siteControls, siteLinks } from "../views/site.js";

const { problem } = config;

mount("header-actions", () => [siteLinks(), siteControls()]);
if (problem) mount("exercise", exercise(problem, element("exercise").dataset.playground ?? ""));
else if (element("practice-actions"))
  mount(
    "practice-actions",
    () => html`<button class="primary" @click=${() => print()}>${_("Print")}</button>`,
  );
