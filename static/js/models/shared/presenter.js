/** What the page needs in order to word and chart a model. */

/** @import { StepMetrics, Update } from "../../state/run/update.js" */

/** @typedef {string | {view: unknown, text: string}} Cell In the table. Markup comes with a text that is as wide. */

/**
 * @template {Classifier} Model
 * @typedef {object} Presenter
 * @property {ModelType} [type] How it is evaluated. A plain linear model needs none.
 * @property {string} title
 * @property {string} [idea] Said in place of the verdict, by a model that is not bound to a line.
 * @property {string[]} stages The step card's. The `explain` functions give the first four's texts.
 * @property {(model: Model) => number[]} [lines] How many lines each stage has room for, if not the usual.
 * @property {(scene: Scene, model: Model, index: number, update: Update<Model> | null, labels: Labels, diverged: boolean) => unknown[]} explainPoint
 * @property {(scene: Scene, update: Update<Model>) => unknown[]} explainBatch
 * @property {(scene: Scene, model: Model, labels: Labels) => unknown[]} explainRule Before any step.
 * @property {(scene: Scene, model: Model, before: Model | null) => unknown} [explainKept]
 * @property {string} [keptName]
 * @property {(model: Model, format: (value: Numeric) => string, inFull?: boolean) => string} equation
 * @property {(model: Model) => string} [aside] Written under the equation.
 * @property {(model: Model) => string} whyBlank Why every score is the bias, if it is.
 * @property {(model: Model, points: Scene["points"]) => string[]} summary A label and a text, for Compare.
 * @property {(model: Model) => import("../../state/screen/selection.js").Tab[]} tabs
 * @property {("errors" | "epochs" | "weights" | "loss")[]} charts
 * @property {(model: Model, points: Point[]) => number} [loss] The mean, for a model that charts it.
 * @property {(model: Model, byPoint: boolean) => Cell[]} columns The table's, for the parameters.
 * @property {(model: Model, point: number | null, metrics?: StepMetrics) => string[]} cells
 * @property {(model: Model, point: number | null, metrics?: StepMetrics) => string[][]} record
 *   For an exported table: each parameter's name, and its value in full.
 * @property {(moment: import("../../state/run/moment.js").Moment, usual: () => string[]) => string[] | undefined} [explainStatus]
 *   A headline and its reasons, where the model has words of its own.
 * @property {(analysis: import("../../state/run/analysis.js").Analysis | null) => string} [verdict] In place of a line's.
 * @property {(moment: import("../../state/run/moment.js").Moment) => string} [statusNote] Ends the status.
 * @property {(update: Update<Model>) => string} [narrate] For a screen reader, in place of the equation.
 * @property {(settings: Settings) => Presenter<Model> | undefined} [variant] Takes its place under some settings.
 * @property {(score: number, d: number, settings: Settings) => number} [pointLoss] Of a line that descends a loss.
 * @property {[string, (model: Model, point: Point) => Numeric][]} [working] The table's columns between a point's score and its update.
 * @property {boolean} [hasMargins] Whether it asks for a d·score of 1.
 * @property {(model: Model, x: number[]) => number | undefined} [chanceOfBlue] Where the score is a log-odds.
 * @property {boolean} [shadesByProbability]
 * @property {string} [advice] For a run that has reached its epoch limit.
 * @property {(model: Model) => number[]} [markerScales] How many times its usual size each point is drawn.
 */

export {};
