/** Starts what the playground, the lessons and an embedded playground have in common. */
import { nothing } from "../../vendor/lit-html.js";
import { connectAddress } from "../address.js";
import { comparison } from "../views/compare.js";
import { mount } from "../views/mount.js";
import { connectNarration } from "../views/narration.js";
import { notices } from "../views/notices.js";
import { offers } from "../views/offers.js";
import { captions, plotNotes } from "../views/plot/captions.js";
import { connectPlot } from "../views/plot/plot.js";
import { connectSpace } from "../views/plot/space.js";
import { connectShortcuts } from "../views/shortcuts.js";
import { status } from "../views/status.js";
import { steadyStepCard, stepCard } from "../views/step-card.js";
import { tabs } from "../views/tabs/tabs.js";
import { toolbar } from "../views/toolbar.js";
import { transport } from "../views/transport.js";

/** @type {(opening?: string) => Promise<void>} `opening` stands in for an address with no fragment. */
export async function startStage(opening) {
  mount("notices", notices);
  await connectAddress(opening);
  mount("captions", captions);
  mount("plot-notes", plotNotes);
  mount("status", status);
  mount("toolbar", () => (offers("tools") ? toolbar() : nothing));
  if (offers("playback")) mount("transport", transport);
  if (offers("card")) {
    mount("comparison", comparison);
    mount("step-card", stepCard);
    steadyStepCard();
  }
  if (offers("tabs")) mount("tabs", tabs);
  connectPlot();
  connectSpace();
  connectShortcuts();
  connectNarration();
}
