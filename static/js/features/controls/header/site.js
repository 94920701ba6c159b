/** What every page's header has: the way to the other pages, the language and the theme. */

import { html, nothing } from "../../../../vendor/lit-html.js";
import { signal } from "../../../../vendor/signals.js";
import { config } from "../../../domain/config.js";
import { _, isChinese } from "../../../domain/i18n.js";
import { follow, ownScene, pageAddress, switchLanguage } from "../../../state/kept/navigation.js";
import { icon } from "../../../ui/icons.js";
import { switchTheme, theme } from "../../../ui/theme.js";

/** The browser's Back can bring this page back as it was, after the scene has changed elsewhere. */
const own = signal(ownScene());
addEventListener("pageshow", () => Object.assign(own, { value: ownScene() }));

/** @type {(href: string, label: string) => unknown} */
export const siteLink = (href, label) =>
  html`<a class="site-link" href=${href} @click=${follow}>${label}</a>`;

export function siteLinks() {
  const { page } = config();
  // No other site may frame the playground.
  if (page === "lessons")
    return parent === window ? siteLink(pageAddress("./") + own.value, _("My scene")) : nothing;
  return page === "grade"
    ? siteLink(pageAddress("./") + own.value, _("Playground"))
    : siteLink(pageAddress("lessons"), _("Lessons"));
}

/** A language is offered under its own name. */
const [OTHER, OTHER_TAG, OTHER_NAME] = isChinese() ? ["en", "en", "EN"] : ["zh", "zh-Hans", "中文"];

export const languageButton = (inMenu = false) =>
  html`<button class=${inMenu ? "" : "quiet language"} lang=${OTHER_TAG} @click=${() => switchLanguage(OTHER)}>${icon("globe")}${OTHER_NAME}</button>`;

export const themeButton = (inMenu = false) =>
  html`<button class=${inMenu ? "" : "square quiet"} title=${_("Dark theme")} aria-label=${_("Dark theme")} aria-pressed=${theme.value === "dark"} @click=${switchTheme}>${inMenu ? _("Dark theme") : icon("moon")}</button>`;

export const siteControls = () => [languageButton(), themeButton()];
