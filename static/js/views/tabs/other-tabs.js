/** Every tab's view but the first one's. */
import { bars } from "./bars.js";
import { confusion } from "./confusion.js";
import { draw } from "./draw.js";
import { gram } from "./gram.js";
import { hiddenSpace } from "./hidden-space.js";
import { network } from "./network.js";
import { neuron } from "./neuron.js";
import { table } from "./table.js";
import { theory } from "./theory.js";
import { weightSpace } from "./weight-space.js";

export const OTHER_TABS = {
  bars,
  confusion,
  draw,
  gram,
  hidden: hiddenSpace,
  network,
  neuron,
  table,
  theory,
  weights: weightSpace,
};
