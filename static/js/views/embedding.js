/** Which controls an embedded playground shows. Any other page shows them all. */
import { config } from "../config.js";
import { _ } from "../i18n.js";

export const CONTROLS = /** @type {const} */ ([
  ["playback", _("Step and Run")],
  ["tools", _("Editing points")],
  ["status", _("Status and figures")],
  ["card", _("Step card")],
  ["tabs", _("Charts and tables")],
  ["settings", _("Model settings")],
]);

/** @typedef {(typeof CONTROLS)[number][0]} Control */

/** @type {Control[]} */
export const USUAL_CONTROLS = ["playback", "tools", "status"];

export const isEmbedded = config.page === "embed";

const chosen = new URLSearchParams(location.search).get("controls")?.split(",") ?? USUAL_CONTROLS;

/** @type {(control: Control) => boolean} */
export const offers = (control) => !isEmbedded || chosen.includes(control);
