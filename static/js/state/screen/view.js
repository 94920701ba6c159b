/** The part of the plane that the plot must show. A wider or taller plot shows more around it. */

import { signal } from "../../../vendor/signals.js";
import { BLANK } from "../../domain/scene/box.js";

export const view = signal(BLANK);

/** With other than two columns: the one along each axis, counted from 1, or 0 for the default. */
export const axes = signal([0, 0]);

/** From where the 3-D view is seen: its turn and tilt, in degrees. Null shows the plane. */
export const lift = signal(/** @type {number[] | null} */ (null));
