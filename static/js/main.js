/** Starts the page. */

import { connectAddress } from "./address.js";
import { comparison } from "./views/compare.js";
import { dataPanel } from "./views/data-panel.js";
import { connectDropAndPaste } from "./views/files/open.js";
import { headerActions } from "./views/header.js";
import { modelPanel } from "./views/model-panel.js";
import { mount } from "./views/mount.js";
import { notices } from "./views/notices.js";
import { captions, plotNotes } from "./views/plot/captions.js";
import { connectPlot } from "./views/plot/plot.js";
import { connectSpace } from "./views/plot/space.js";
import { pointsTable } from "./views/points-table.js";
import { connectShortcuts } from "./views/shortcuts.js";
import { status } from "./views/status.js";
import { steadyStepCard, stepCard } from "./views/step-card.js";
import { tabs } from "./views/tabs/tabs.js";
import { toolbar } from "./views/toolbar.js";
import { transport } from "./views/transport.js";

mount("notices", notices);
await connectAddress();

mount("header-actions", headerActions);
mount("toolbar", toolbar);
mount("captions", captions);
mount("plot-notes", plotNotes);
mount("transport", transport);
mount("status", status);
mount("comparison", comparison);
mount("step-card", stepCard);
mount("tabs", tabs);
mount("data-panel", dataPanel);
mount("model-panel", modelPanel);
mount("points-table", pointsTable);
connectPlot();
connectSpace();
steadyStepCard();
connectShortcuts();
connectDropAndPaste();
