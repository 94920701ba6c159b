/** The user's recent scenes, to open again or to delete. */

import { html, nothing } from "../../../../vendor/lit-html.js";
import { config } from "../../../domain/config.js";
import { _, ngettext } from "../../../domain/i18n.js";
import { openLink, readAddress } from "../../../state/kept/address.js";
import {
  deleteRecentScene,
  listRecentScenes,
  MOST_RECENT,
  recentScenes,
} from "../../../state/kept/scene-storage.js";
import { closeDialog, openDialog } from "../../../ui/dialog.js";
import { icon } from "../../../ui/icons.js";
import { thumbnail } from "../../../ui/thumbnails.js";

/** @param {import("../../../state/kept/scene-storage.js").Recent} recent */
function row(recent) {
  const when = new Date(recent.at).toLocaleString(config().language, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  async function open() {
    closeDialog();
    const link = await readAddress(recent.hash);
    if (link) openLink(link, recent.example);
  }
  const remove = () =>
    confirm(_("Delete this scene? It is kept nowhere else.")) && deleteRecentScene(recent);
  return html`<div class="heading">
    <div class="examples grow">
      <button class="preset" @click=${open}>
        ${thumbnail(recent.sample)}
        <span><b>${ngettext("{n} point", "{n} points", recent.count)}</b> ${when}</span>
      </button>
    </div>
    <button class="square quiet" aria-label=${_("Delete the scene of {when}", { when })} @click=${remove}>${icon("close")}</button>
  </div>`;
}

export async function showRecentScenes() {
  await listRecentScenes();
  openDialog(
    _("Recent scenes"),
    () => html`${recentScenes.value.map(row)}
      ${recentScenes.value.length ? nothing : html`<p>${_("Points that you place, type or import will be here.")}</p>`}
      <p class="muted">${_("This browser keeps your latest {n} scenes, and every scene that is too large for a link.", { n: MOST_RECENT })}</p>`,
  );
}
