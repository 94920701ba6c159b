/** Starts the playground. */

import { OPENING } from "../domain/links/link.js";
import { headerActions } from "../features/controls/header/header.js";
import { dataPanel } from "../features/data/data-panel/data-panel.js";
import { connectDropAndPaste } from "../features/files/import/open.js";
import { modelPanel } from "../features/model/model-panel/model-panel.js";
import { rememberedBook } from "../features/model/textbooks/textbook-menu.js";
import { keepOwnScene } from "../state/kept/navigation.js";
import { scene } from "../state/run/player.js";
import { onceLoaded } from "../state/screen/deferred.js";
import { isUntouched, openingScene } from "../state/screen/first-visit.js";
import { mount } from "../ui/mount.js";
import { startStage } from "./stage.js";

const isPlainVisit = !location.hash;
await startStage(
  ["why", "charts", "data", "model"],
  OPENING + (rememberedBook.value && `&textbook=${rememberedBook.value}`),
);
if (isPlainVisit) openingScene.value = scene.value;
mount("header-actions", headerActions);
mount("data-panel", dataPanel);
mount("model-panel", modelPanel);
connectDropAndPaste();
addEventListener(
  "pagehide",
  () => isUntouched.value || keepOwnScene("sessionStorage", location.hash),
);
if (isPlainVisit) requestAnimationFrame(() => setTimeout(onceLoaded("offerRecentScenes")));
