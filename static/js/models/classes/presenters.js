/** How the page presents each model for three classes or more. */

import { PRESENTERS } from "../presenters.js";

/** TEMPORARY. @type {(model: Settings["model"]) => import("../shared/presenter.js").Presenter<any>} */
export const manyPresenter = (model) => ({
  title: PRESENTERS[model].title,
  stages: PRESENTERS.perceptron.stages,
  explainPoint: () => [],
  explainBatch: () => [],
  explainRule: () => [],
  equation: () => "",
  whyBlank: () => "",
  summary: () => ["", ""],
  tabs: () => ["progress", "table"],
  charts: ["errors"],
  columns: () => [],
  cells: () => [],
  record: () => [],
});
