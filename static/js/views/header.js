/** The buttons at the top of the page. */
import { html } from "../../vendor/lit-html.js";
import { _ } from "../i18n.js";
import { button, commands, tooltip } from "./commands.js";
import { icon } from "./icons.js";
import { listShortcuts } from "./shortcuts.js";
import { switchTheme, theme } from "./theme.js";

export const headerActions = () => html`
  ${button(listShortcuts, { picture: "keys", style: "quiet needs-keyboard" })}
  <button
    class="square quiet"
    title=${_("Dark theme")}
    aria-label=${_("Dark theme")}
    aria-pressed=${theme.value === "dark"}
    @click=${switchTheme}
  >${icon("moon")}</button>
  <button class="export" title=${tooltip(commands.export)} aria-label=${commands.export.label} @click=${commands.export.run}>${icon("download")}<span>${commands.export.label}</span></button>
  ${button(commands.share, { style: "primary" })}`;
