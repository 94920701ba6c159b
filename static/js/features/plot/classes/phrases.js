/** What the caption and the probe both say of many classes. */

import { html } from "../../../../vendor/lit-html.js";
import { COLOURS } from "../../../domain/scene/classes.js";
import { ruleOf } from "../../../domain/scene/settings.js";
import { classNames } from "../../../domain/scene/symbols.js";
import { scene } from "../../../state/run/player.js";
import { marker } from "../../../ui/icons.js";

/** Whether softmax turns the scores into probabilities. @param {Setup} setup */
export const hasChances = (setup) =>
  Boolean(ruleOf(setup).loss) && setup.loss === "cross_entropy" && setup.activation !== "step";

/** @param {number} y */
export const namedClass = (y) =>
  html`<b class="class-name ${COLOURS[y]}">${marker(y)}<bdi>${classNames(scene.value)[y]}</bdi></b>`;
