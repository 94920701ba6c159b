/** The kinds of part. Each has a file here, and one of the same name in the service. */

import { backprop } from "./backprop.js";
import { classify } from "./classify.js";
import { margin } from "./margin.js";
import { separate } from "./separate.js";
import { trace } from "./trace.js";
import { wire } from "./wire.js";

/** @type {Record<string, import("../part.js").Kind>} */
export const KINDS = { trace, classify, separate, margin, backprop, wire };
