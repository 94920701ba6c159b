/** What the page calls each setting. */

import { _ } from "../i18n.js";

/** @type {Record<keyof Settings, string>} */
export const LABELS = {
  model: _("Model"),
  features: _("Features"),
  standardise: _("Standardise"),
  kernel: _("Kernel"),
  degree: _("Degree"),
  gamma: _("Sharpness γ"),
  hidden: _("Hidden units"),
  activation: _("Activation"),
  rule: _("Update after"),
  learning_rate: _("Learning rate η"),
  correction: _("A mistake moves w by"),
  dead_zone: _("Dead zone"),
  tolerance: _("Tolerance"),
  layers: _("Start weights"),
  tie: _("A score of exactly 0"),
  multiclass: _("After a mistake"),
  class_tie: _("Equal top scores"),
  class_count: _("Number of classes"),
  order: _("Order of points"),
  picks: _("Points chosen"),
  seed: _("Seed"),
  start: _("Start"),
  weights: _("Start weights"),
  bias: _("Start bias"),
  biases: _("Start bias"),
  learn_bias: _("Learn the bias"),
  max_epochs: _("Epoch limit"),
  arithmetic: _("Arithmetic"),
};
