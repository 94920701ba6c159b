/** Starts the playground. */

import { _ } from "../domain/i18n.js";
import { OPENING } from "../domain/links/link.js";
import { headerActions } from "../features/controls/header/header.js";
import { dataPanel } from "../features/data/data-panel/data-panel.js";
import { connectDropAndPaste } from "../features/files/import/open.js";
import { modelPanel } from "../features/model/model-panel/model-panel.js";
import { withBooksRule } from "../state/editing/textbook.js";
import { keepOwnScene } from "../state/kept/navigation.js";
import { listRecentScenes, recentScenes } from "../state/kept/scene-storage.js";
import { notify } from "../state/notices.js";
import { scene } from "../state/run/player.js";
import { onceLoaded } from "../state/screen/deferred.js";
import { openingScene } from "../state/screen/first-visit.js";
import { mount } from "../ui/mount.js";
import { startStage } from "./stage.js";

const isPlainVisit = !location.hash;
await startStage(["why", "charts", "data", "model"], withBooksRule(OPENING));
if (isPlainVisit) openingScene.value = scene.value;
mount("header-actions", headerActions);
mount("data-panel", dataPanel);
mount("model-panel", modelPanel);
connectDropAndPaste();
addEventListener("pagehide", keepOwnScene);
if (isPlainVisit) {
  await listRecentScenes();
  const action = { label: _("Recent scenes"), run: onceLoaded("showRecentScenes") };
  if (recentScenes.value.length) notify(_("Go on with your own points?"), { action });
}
