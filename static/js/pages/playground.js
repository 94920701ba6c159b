/** Starts the playground. */
import { keepOwnScene } from "../leaving.js";
import { dataPanel } from "../views/data-panel.js";
import { connectDropAndPaste } from "../views/files/open.js";
import { headerActions } from "../views/header.js";
import { modelPanel } from "../views/model-panel.js";
import { mount } from "../views/mount.js";
import { pointsTable } from "../views/points-table.js";
import { startStage } from "./stage.js";

await startStage();
mount("header-actions", headerActions);
mount("data-panel", dataPanel);
mount("model-panel", modelPanel);
mount("points-table", pointsTable);
connectDropAndPaste();
addEventListener("pagehide", keepOwnScene);
